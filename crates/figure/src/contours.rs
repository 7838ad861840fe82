//! Values on a regular grid, and their level curves.

use crate::{BREAK, Xy};
use contour::ContourBuilder;

#[derive(Clone, Debug, PartialEq)]
pub struct Grid {
    /// The centres of the first and the last cell along each axis. Cells are evenly spaced on the screen.
    pub x: (f64, f64),
    pub y: (f64, f64),
    pub columns: usize,
    /// With x running fastest; not finite where there is no value.
    pub values: Vec<f64>,
}

impl Grid {
    pub fn new(xs: &[f64], ys: &[f64], values: Vec<f64>) -> Self {
        let ends = |all: &[f64]| (all.first().copied().unwrap_or(0.0), all.last().copied().unwrap_or(0.0));
        Self { x: ends(xs), y: ends(ys), columns: xs.len().max(1), values }
    }

    pub fn rows(&self) -> usize {
        self.values.len() / self.columns
    }

    /// The values of the cells within these ranges.
    pub fn within(&self, x: (f64, f64), y: (f64, f64)) -> Vec<f64> {
        let inside = |(first, last): (f64, f64), count: usize, (low, high): (f64, f64)| {
            (0..count).filter(move |&step| {
                (low..=high).contains(&(first + (last - first) * step as f64 / (count - 1) as f64))
            })
        };
        let cells =
            |row: usize| inside(self.x, self.columns, x).map(move |column| self.values[row * self.columns + column]);
        inside(self.y, self.rows(), y).flat_map(cells).collect()
    }

    pub fn map(&self, change: &dyn Fn(f64) -> f64) -> Self {
        Self { values: self.values.iter().map(|&value| change(value)).collect(), ..*self }
    }

    /// The curves on which the value is `level`, for linear axes, with breaks between them.
    pub fn contour(&self, level: f64) -> Vec<Xy> {
        let (columns, rows) = (self.columns, self.rows());
        let values: Vec<f64> =
            self.values.iter().map(|&value| if value.is_finite() { value } else { f64::MIN }).collect();
        let Ok(lines) = ContourBuilder::new(columns, rows, true).lines(&values, &[level]) else { return Vec::new() };
        // The library puts cell k at k + ½, and closes its rings around the outside and around missing values.
        let place = |column: f64, row: f64| {
            let inside = (0.0..=columns as f64 - 1.0).contains(&column) && (0.0..=rows as f64 - 1.0).contains(&row);
            let is_missing = |&(across, up): &(f64, f64)| {
                let cell =
                    (row + up).round() as usize * columns + ((column + across).round() as usize).min(columns - 1);
                self.values.get(cell).is_some_and(|value| !value.is_finite())
            };
            if !inside || [(-0.6, 0.0), (0.6, 0.0), (0.0, -0.6), (0.0, 0.6)].iter().any(is_missing) {
                return BREAK;
            }
            let along =
                |(low, high): (f64, f64), index: f64, count: usize| low + (high - low) * index / (count as f64 - 1.0);
            [along(self.x, column, columns), along(self.y, row, rows)]
        };
        let rings = lines.iter().flat_map(|line| &line.geometry().0);
        rings.flat_map(|ring| ring.0.iter().map(|point| place(point.x - 0.5, point.y - 0.5)).chain([BREAK])).collect()
    }
}
