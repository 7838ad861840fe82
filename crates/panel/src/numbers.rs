//! A plot's numbers as a table, for those who cannot see it.

use crate::prelude::*;
use fitscope_words::t;

const MAX_ON_A_LINE: usize = 21;
const MAX_OTHERS: usize = 200;
const MAX_ROWS: usize = 600;

fn sampled(places: Vec<Xy>, most: usize) -> Vec<Xy> {
    let shown: Vec<Xy> = places.into_iter().filter(is_finite).collect();
    let steps = linear_grid(0.0, shown.len() as f64 - 1.0, shown.len().min(most));
    steps.into_iter().map(|step| shown[step.round() as usize]).collect()
}

/// A lattice of the cells that lie within the axes.
fn add_cells(table: &mut TextTable, figure: &Figure, Heat { grid, smooth, .. }: &Heat, name: &str) {
    let along = |axis: &Axis, (first, last): (f64, f64), count: usize| {
        let shares = linear_grid(axis.share(first), axis.share(last), count).into_iter().enumerate();
        let inside =
            shares.filter(|(_, share)| (-0.01..1.01).contains(share)).map(|(index, share)| [index as f64, share]);
        let kept = sampled(inside.collect(), if *smooth { 9 } else { 20 }).into_iter();
        kept.map(|[index, share]| (index as usize, axis.reading(axis.value(share), 3))).collect::<Vec<_>>()
    };
    let columns = along(&figure.x, grid.x, grid.columns);
    for (row, up) in along(&figure.y, grid.y, grid.rows()) {
        for (column, across) in &columns {
            let value = significant(grid.values[row * grid.columns + column], 5);
            table.push(None, vec![format!("{name} = {value}"), across.clone(), up.clone()]);
        }
    }
}

/// One row for each x, and a column for each curve.
fn of_curves(figure: &Figure, curves: &[PlottedCurve]) -> TextTable {
    let columns =
        [figure.x.title_or(t!("numbers-across"))].into_iter().chain(curves.iter().map(|curve| curve.name.clone()));
    let mut table = TextTable { title: figure.y.title.clone(), columns: columns.collect(), ..TextTable::default() };
    let corners = |curve: &&PlottedCurve| curve.path.iter().filter(|place| is_finite(place)).count();
    let fullest = curves.iter().max_by_key(corners).map(|curve| curve.path.clone());
    for [x, _] in sampled(fullest.unwrap_or_default(), MAX_ON_A_LINE) {
        let value = |curve: &PlottedCurve| curve.at(figure, x).map_or(NO_VALUE.into(), |y| figure.y.reading(y, 5));
        table.push(None, [figure.x.reading(x, 5)].into_iter().chain(curves.iter().map(value)).collect());
    }
    table
}

/// One row for each dot or cell, and for the corners of lines that are no function of x.
fn of_places(figure: &Figure) -> TextTable {
    let mut table = TextTable::new(
        "",
        &[t!("numbers-series"), &figure.x.title_or(t!("numbers-across")), &figure.y.title_or(t!("numbers-up"))],
    );
    for mark in &figure.marks {
        let named = |usual: &str| if mark.name.is_empty() { usual.into() } else { mark.name.clone() };
        let (name, places) = match &mark.geometry {
            Geometry::Line(path) if figure.curves_of(mark).is_empty() => {
                let Some(name) = figure.name_of_line(mark) else { continue };
                (name, sampled(path.clone(), MAX_ON_A_LINE))
            }
            Geometry::Dots(dots, _) => {
                (named(t!("numbers-points")), sampled(dots.iter().map(|dot| dot.at).collect(), MAX_OTHERS))
            }
            Geometry::Heat(heat) => {
                add_cells(&mut table, figure, heat, &named(t!("numbers-value")));
                continue;
            }
            Geometry::Line(_)
            | Geometry::Area(_)
            | Geometry::Upright(_)
            | Geometry::Level(_)
            | Geometry::Squares(_)
            | Geometry::Text(..)
            | Geometry::Callout(_) => continue,
        };
        for [x, y] in places {
            table.push(None, vec![name.clone(), figure.x.reading(x, 5), figure.y.reading(y, 5)]);
        }
    }
    table
}

/// The curves, and then all else.
pub fn of(figure: &Figure) -> Vec<TextTable> {
    let mut tables = vec![of_curves(figure, &figure.curves()), of_places(figure)];
    tables.retain(|table| !table.rows.is_empty());
    for table in &mut tables {
        let is_cut = table.rows.len() > MAX_ROWS;
        let subject = format!("{} {}", figure.caption, table.title);
        table.title =
            t!("numbers-long-series-sampled", subject = subject.trim(), is_cut, count = MAX_ROWS).trim().into();
        table.rows.truncate(MAX_ROWS);
    }
    tables
}
