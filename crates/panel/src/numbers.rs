//! A plot's numbers as a table, for those who cannot see it.

use crate::prelude::*;

const MAX_ON_A_LINE: usize = 21;
const MAX_OTHERS: usize = 200;
const MAX_ROWS: usize = 600;

fn sampled(places: Vec<Xy>, most: usize) -> Vec<Xy> {
    let shown: Vec<Xy> = places.into_iter().filter(is_finite).collect();
    let steps = linear_grid(0.0, shown.len() as f64 - 1.0, shown.len().min(most));
    steps.into_iter().map(|step| shown[step.round() as usize]).collect()
}

/// With more than these digits where the axis lies far from zero.
fn axis_value(axis: &Axis, value: f64, digits: usize) -> String {
    let (low, high) = axis.range();
    axis.spoken(value, &|value| significant(value, digits_down_to(value, (high - low) / 100.0).max(digits)))
}

/// A lattice of the cells that lie within the axes.
fn add_cells(table: &mut TextTable, figure: &Figure, Heat { grid, smooth, .. }: &Heat, name: &str) {
    let along = |axis: &Axis, (first, last): (f64, f64), count: usize| {
        let shares = linear_grid(axis.share(first), axis.share(last), count).into_iter().enumerate();
        let inside =
            shares.filter(|(_, share)| (-0.01..1.01).contains(share)).map(|(index, share)| [index as f64, share]);
        let kept = sampled(inside.collect(), if *smooth { 9 } else { 20 }).into_iter();
        kept.map(|[index, share]| (index as usize, axis_value(axis, axis.value(share), 3))).collect::<Vec<_>>()
    };
    let columns = along(&figure.x, grid.x, grid.columns);
    for (row, up) in along(&figure.y, grid.y, grid.rows()) {
        for (column, across) in &columns {
            let value = significant(grid.values[row * grid.columns + column], 5);
            table.push(None, vec![format!("{name} = {value}"), across.clone(), up.clone()]);
        }
    }
}

/// The lower and the upper edge of a band. Each of its pieces runs out along one and back along the other.
fn edges(outline: &[Xy]) -> [Vec<Xy>; 2] {
    let (mut lower, mut upper) = (Vec::new(), Vec::new());
    for piece in outline.split(|place| !is_finite(place)) {
        let (out, back) = piece.split_at(piece.len() / 2);
        lower.extend(out);
        upper.extend(back.iter().rev());
    }
    [lower, upper]
}

fn add_places(table: &mut TextTable, figure: &Figure, name: &str, places: &[Xy]) {
    for &[x, y] in places {
        table.push(None, vec![name.into(), axis_value(&figure.x, x, 5), axis_value(&figure.y, y, 5)]);
    }
}

pub fn of(figure: &Figure) -> TextTable {
    let title = |axis: &Axis, usual: &'static str| {
        if axis.title.trim().is_empty() { usual.to_owned() } else { axis.title.clone() }
    };
    let mut table = TextTable {
        title: figure.caption.clone(),
        columns: vec!["Series".into(), title(&figure.x, "across"), title(&figure.y, "up")],
        ..TextTable::default()
    };
    for mark in &figure.marks {
        let name = [&mark.name, &mark.label].into_iter().find(|name| !name.is_empty());
        let places = match (&mark.geometry, mark.tag) {
            (Geometry::Line(path), tag)
                if name.is_some() || tag.is_some() || legend(&mut figure.marks.iter()).is_empty() =>
            {
                sampled(path.clone(), MAX_ON_A_LINE)
            }
            (Geometry::Area(outline), _) if name.is_some() && outline.last().is_some_and(|last| !is_finite(last)) => {
                let name = name.map_or("", String::as_str);
                for (edge, places) in ["lower", "upper"].into_iter().zip(edges(outline)) {
                    add_places(&mut table, figure, &format!("{name}, {edge} edge"), &sampled(places, MAX_ON_A_LINE));
                }
                continue;
            }
            (Geometry::Dots(dots, _), _) => sampled(dots.iter().map(|dot| dot.at).collect(), MAX_OTHERS),
            (Geometry::Heat(heat), _) => {
                add_cells(&mut table, figure, heat, name.map_or("value", String::as_str));
                continue;
            }
            _ => continue,
        };
        let name = match (name, mark.tag) {
            (_, Some(Tag::Row(row))) => format!("point {}", row + 1),
            (Some(name), _) => name.clone(),
            (None, Some(Tag::Coefficient(j))) => format!("β{}", subscript(j)),
            (None, None) => if matches!(mark.geometry, Geometry::Dots(..)) { "points" } else { "line" }.into(),
        };
        add_places(&mut table, figure, &name, &places);
    }
    let cut = if table.rows.len() > MAX_ROWS { format!(", and only the first {MAX_ROWS}") } else { String::new() };
    table.title = format!("{} (long series are sampled evenly{cut})", table.title).trim().into();
    table.rows.truncate(MAX_ROWS);
    table
}
