//! What lies under a pointer.

use crate::{Dot, Figure, Geometry, Heat, Layout, Mark, Tag, Xy};
use fitscope_numeric::digits::short;
use fitscope_words::t;

/// How near a pointer must come to a mark, in pixels.
const REACH: f64 = 7.0;

impl Layout {
    pub fn distance(&self, place: Xy, pixel: Xy) -> f64 {
        let [x, y] = self.pixel(place);
        ((x - pixel[0]).powi(2) + (y - pixel[1]).powi(2)).sqrt()
    }

    fn distance_to_segment(&self, ends: &[Xy], pixel: Xy) -> f64 {
        let (a, b) = (self.pixel(ends[0]), self.pixel(ends[1]));
        let (run, to) = ([b[0] - a[0], b[1] - a[1]], [pixel[0] - a[0], pixel[1] - a[1]]);
        let share = ((run[0] * to[0] + run[1] * to[1]) / (run[0] * run[0] + run[1] * run[1])).clamp(0.0, 1.0);
        (to[0] - share * run[0]).hypot(to[1] - share * run[1])
    }

    /// The cell of a heat map that the pointer is on, in words.
    pub fn cell_at(&self, figure: &Figure, pixel: Xy) -> Option<String> {
        figure.marks.iter().filter(|_| self.area.contains(pixel, 0.0)).find_map(|mark| {
            let Geometry::Heat(Heat { grid, smooth: false, .. }) = &mark.geometry else { return None };
            let ends = [[grid.x.0, grid.y.0], [grid.x.1, grid.y.1]].map(|corner| self.pixel(corner));
            let index = |axis: usize, count: usize| {
                let share = (pixel[axis] - ends[0][axis]) / (ends[1][axis] - ends[0][axis]);
                ((share * (count - 1) as f64).round() as usize).min(count - 1)
            };
            let value = grid.values.get(index(1, grid.rows().max(1)) * grid.columns + index(0, grid.columns))?;
            let [across, up] = self.place(pixel);
            let names = [(&self.y, up), (&self.x, across)].map(|(axis, at)| axis.spoken(at, &|_| String::new()));
            let (name, value, [row, column]) = (&mark.name, short(*value), names);
            Some(if row.is_empty() {
                format!("{name}: {value}")
            } else {
                t!("hit-test-cell", name, row, column, value)
            })
        })
    }

    /// The nearest dot within reach, with its mark. A point of the data comes before what is drawn round it.
    pub fn dot_at<'a>(&self, figure: &'a Figure, pixel: Xy) -> Option<(&'a Mark, &'a Dot)> {
        let dots = figure.marks.iter().flat_map(|mark| {
            let own = if let Geometry::Dots(dots, _) = &mark.geometry { &dots[..] } else { &[] };
            own.iter().map(move |dot| (self.distance(dot.at, pixel) - 3.0, mark, dot))
        });
        let near = dots.filter(|(distance, ..)| *distance < REACH);
        let (_, mark, dot) = near.min_by(|a, b| a.2.tag.is_none().cmp(&b.2.tag.is_none()).then(a.0.total_cmp(&b.0)))?;
        Some((mark, dot))
    }

    /// The name of a smooth shading, and the nearest place where its value is known, with that value.
    pub fn shade_at<'a>(&self, figure: &'a Figure, pixel: Xy) -> Option<(&'a str, Xy, f64)> {
        figure.marks.iter().find_map(|mark| {
            let name = [&mark.name, &mark.label].into_iter().find(|name| !name.is_empty())?;
            let Geometry::Heat(Heat { grid, smooth: true, .. }) = &mark.geometry else { return None };
            let ends = [[grid.x.0, grid.y.0], [grid.x.1, grid.y.1]].map(|corner| self.pixel(corner));
            let steps = [grid.columns, grid.rows()].map(|count| count.max(2) as f64 - 1.0);
            let pitch = [0, 1].map(|axis| (ends[1][axis] - ends[0][axis]) / steps[axis]);
            let cell = [0, 1].map(|axis| ((pixel[axis] - ends[0][axis]) / pitch[axis]).round().clamp(0.0, steps[axis]));
            let value = grid.values.get(cell[1] as usize * grid.columns + cell[0] as usize)?;
            Some((name.as_str(), self.place([0, 1].map(|axis| ends[0][axis] + cell[axis] * pitch[axis])), *value))
        })
    }

    /// What the pointer is on: the nearest tagged mark, or both rows of a matrix's cell.
    pub fn tags_at(&self, figure: &Figure, pixel: Xy) -> Vec<Tag> {
        let (mut nearest, mut least) = (Vec::new(), REACH);
        let mut offer = |distance: f64, tags: &[Tag]| {
            if distance < least && !tags.is_empty() {
                (nearest, least) = (tags.to_vec(), distance);
            }
        };
        for mark in figure.marks.iter().filter(|_| self.area.contains(pixel, REACH)) {
            match &mark.geometry {
                Geometry::Dots(dots, _) => {
                    dots.iter().for_each(|dot| offer(self.distance(dot.at, pixel) - 3.0, dot.tag.as_slice()));
                }
                Geometry::Line(path) if mark.tag.is_some() => {
                    path.windows(2).for_each(|ends| offer(self.distance_to_segment(ends, pixel), mark.tag.as_slice()));
                }
                Geometry::Heat(heat) => {
                    let rows = self.place(pixel).map(|position| heat.rows.get(position.round() as usize));
                    offer(0.0, &rows.into_iter().flatten().map(|&row| Tag::Row(row)).collect::<Vec<_>>());
                }
                Geometry::Line(_)
                | Geometry::Area(_)
                | Geometry::Upright(_)
                | Geometry::Level(_)
                | Geometry::Squares(_)
                | Geometry::Text(..)
                | Geometry::Callout(_) => {}
            }
        }
        nearest
    }
}
