//! A plot's numbers as a table, for those who cannot see it.

use super::prelude::*;

const MOST_ON_A_LINE: usize = 21;
const MOST_OTHERS: usize = 200;
const MOST_ROWS: usize = 600;

fn thinned(places: Vec<Xy>, most: usize) -> Vec<Xy> {
    let shown: Vec<Xy> = places.into_iter().filter(is_finite).collect();
    let steps = linear_grid(0.0, shown.len() as f64 - 1.0, shown.len().min(most));
    steps.into_iter().map(|step| shown[step.round() as usize]).collect()
}

pub fn of(figure: &Figure) -> Table {
    let title = |axis: &Axis, usual: &'static str| {
        if axis.title.trim().is_empty() { usual.to_owned() } else { axis.title.clone() }
    };
    let mut table = Table {
        title: figure.caption.clone(),
        columns: vec!["Series".into(), title(&figure.x, "across"), title(&figure.y, "up")],
        ..Table::default()
    };
    for mark in &figure.marks {
        let name = [&mark.name, &mark.label].into_iter().find(|name| !name.is_empty());
        let places = match (&mark.geometry, mark.tag) {
            (Geometry::Line(path), tag) if name.is_some() || tag.is_some() || figure.legend().is_empty() => {
                thinned(path.clone(), MOST_ON_A_LINE)
            }
            (Geometry::Dots(dots, _), _) => thinned(dots.iter().map(|dot| dot.at).collect(), MOST_OTHERS),
            (Geometry::Heat(Heat { grid, smooth: false, ends, .. }), _) => {
                let cells = grid.values.iter().enumerate().step_by(grid.values.len().div_ceil(MOST_OTHERS).max(1));
                for (cell, &shade) in cells {
                    let along = |axis: &Axis, (first, last): (f64, f64), index: usize, count: usize| {
                        let share = index as f64 / (count.max(2) - 1) as f64;
                        axis.spoken(
                            axis.value(axis.share(first) + share * (axis.share(last) - axis.share(first))),
                            &short,
                        )
                    };
                    let name = format!("shade {} (1 is {})", significant(shade, 2), ends[1]);
                    table.push(
                        None,
                        vec![
                            name,
                            along(&figure.x, grid.x, cell % grid.columns, grid.columns),
                            along(&figure.y, grid.y, cell / grid.columns, grid.rows()),
                        ],
                    );
                }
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
        let digits = |value: f64| significant(value, 5);
        places.into_iter().for_each(|[x, y]| {
            table.push(None, vec![name.clone(), figure.x.spoken(x, &digits), figure.y.spoken(y, &digits)])
        });
    }
    table.rows.truncate(MOST_ROWS);
    table
}
