//! Writes each curve's name beside it, where there is most room.

use crate::curves::has_width;
use crate::labels::backed_text;
use crate::text::{first_columns, text_width};
use crate::{Align, Figure, Geometry, Layout, Mark, Primitive, Rect, Xy, clip};

const MAX_CHARACTERS: usize = 26;
/// How many places along a curve are tried.
const PLACES: usize = 24;
/// Of more dots than this, some stand for the rest.
const MAX_DOTS: usize = 1000;

impl Figure {
    /// Whether the mark's name is written on the plot. Small plots side by side share a legend instead.
    pub fn writes_name_of(&self, mark: &Mark) -> bool {
        #[expect(clippy::wildcard_enum_match_arm, reason = "only lines and rules are named on the plot")]
        let is_curve = match &mark.geometry {
            Geometry::Line(path) => has_width(path),
            Geometry::Level(_) | Geometry::Upright(_) => true,
            _ => false,
        };
        is_curve
            && self.caption.is_empty()
            && mark.label.is_empty()
            && mark.style.opacity > 0.5
            && !mark.name.is_empty()
            && first_columns(&mark.name, MAX_CHARACTERS) == mark.name
            && self.marks.iter().filter(|other| other.name == mark.name).count() == 1
    }
}

/// The visible pieces of a line or a rule, in pixels.
fn pieces(mark: &Mark, layout: &Layout) -> Vec<Vec<Xy>> {
    let area = layout.area;
    #[expect(clippy::wildcard_enum_match_arm, reason = "only lines and rules have pieces")]
    let path = match &mark.geometry {
        Geometry::Line(path) => path.iter().map(|&place| layout.pixel(place)).collect(),
        Geometry::Level(y) => [area.left, area.right].map(|across| [across, layout.pixel([1.0, *y])[1]]).into(),
        Geometry::Upright(x) => [area.bottom, area.top].map(|down| [layout.pixel([*x, 1.0])[0], down]).into(),
        _ => Vec::new(),
    };
    clip::line(&path, area)
}

/// Places along the pieces, about `step` pixels apart, each with the unit direction there.
fn walk(pieces: &[Vec<Xy>], step: f64) -> Vec<(Xy, Xy)> {
    let (mut places, mut next) = (Vec::new(), 0.0);
    for ends in pieces.iter().flat_map(|piece| piece.windows(2)) {
        let run = [ends[1][0] - ends[0][0], ends[1][1] - ends[0][1]];
        let length = run[0].hypot(run[1]);
        while next < length {
            let direction = run.map(|part| part / length);
            places.push(([0, 1].map(|axis| ends[0][axis] + next * direction[axis]), direction));
            next += step;
        }
        next -= length;
    }
    places
}

/// How much is drawn in each small square of the plot.
struct Ink {
    area: Rect,
    side: f64,
    columns: usize,
    cells: Vec<f64>,
}

impl Ink {
    fn of(figure: &Figure, layout: &Layout) -> Self {
        let (area, side) = (layout.area, 0.4 * layout.text_size);
        let [columns, rows] = [area.width(), area.height()].map(|length| (length / side) as usize + 1);
        let mut ink = Self { area, side, columns, cells: vec![0.0; columns * rows] };
        for mark in &figure.marks {
            #[expect(clippy::wildcard_enum_match_arm, reason = "a name may cover any other mark")]
            match &mark.geometry {
                // A slider's marker and its dots move, and the names must not run from them.
                Geometry::Upright(_) if mark.name.is_empty() => {}
                Geometry::Dots(dots, _) if dots.len() > 1 => {
                    let shown = dots.iter().step_by(dots.len().div_ceil(MAX_DOTS));
                    shown.for_each(|dot| ink.add(layout.pixel(dot.at), 6.0));
                }
                _ if mark.style.opacity > 0.5 => {
                    walk(&pieces(mark, layout), side).into_iter().for_each(|(at, _)| ink.add(at, 1.0));
                }
                _ => {}
            }
        }
        ink
    }

    fn cell(&self, pixel: Xy) -> [usize; 2] {
        let inside = [pixel[0].min(self.area.right) - self.area.left, pixel[1].min(self.area.bottom) - self.area.top];
        inside.map(|distance| (distance / self.side) as usize)
    }

    fn add(&mut self, pixel: Xy, weight: f64) {
        if self.area.contains(pixel, 0.0) {
            let [column, row] = self.cell(pixel);
            self.cells[row * self.columns + column] += weight;
        }
    }

    fn within(&self, rect: Rect, margin: f64) -> f64 {
        let [left, top] = self.cell([rect.left - margin, rect.top - margin]);
        let [right, bottom] = self.cell([rect.right + margin, rect.bottom + margin]);
        (top..=bottom).flat_map(|row| &self.cells[row * self.columns..][left..=right]).sum()
    }
}

/// The boxes that a name could take, on either side of the curve.
fn candidates(mark: &Mark, layout: &Layout) -> Vec<Rect> {
    let (area, size) = (layout.area, layout.text_size);
    let half = [0.5 * size * text_width(&mark.name) + 1.0, 0.5 * size];
    let mut visible = pieces(mark, layout);
    if visible.is_empty() && mark.arrows {
        visible.push(vec![[area.left, area.top], [area.right, area.top]]);
    }
    let places = walk(&visible, size);
    let beside = |&(at, [across, down]): &(Xy, Xy)| {
        let distance = down.abs() * half[0] + across.abs() * half[1] + 0.3 * size;
        [distance, -distance].map(|distance| {
            let x = (at[0] + distance * down).min(area.right - half[0]).max(area.left + half[0] + 1.0);
            let y = (at[1] - distance * across).min(area.bottom - half[1] - 1.0).max(area.top + 0.5 * half[1]);
            Rect { left: x - half[0], right: x + half[0], top: y - half[1], bottom: y + half[1] }
        })
    };
    places.iter().rev().step_by(places.len().div_ceil(PLACES).max(1)).flat_map(beside).collect()
}

/// The squared distance from the middle of a name to the nearest of a curve's places.
fn gap(rect: Rect, trace: &[(Xy, Xy)]) -> f64 {
    let [x, y] = [0.5 * (rect.left + rect.right), 0.5 * (rect.top + rect.bottom)];
    trace.iter().map(|(at, _)| (at[0] - x).powi(2) + (at[1] - y).powi(2)).fold(f64::INFINITY, f64::min)
}

/// Returns the boxes that the names took.
pub fn write(figure: &Figure, layout: &Layout, drawn: &mut Vec<Primitive>) -> Vec<Rect> {
    let named: Vec<&Mark> = figure.marks.iter().filter(|mark| figure.writes_name_of(mark)).collect();
    if named.is_empty() {
        return Vec::new();
    }
    let (ink, mut taken) = (Ink::of(figure, layout), Vec::<Rect>::new());
    // A fit changes shape under the hand, so its name keeps to the right, where it holds still.
    let pull = if layout.x.is_input { 120.0 } else { 6.0 };
    let traces: Vec<Vec<(Xy, Xy)>> = named.iter().map(|mark| walk(&pieces(mark, layout), layout.text_size)).collect();
    for (mark, own) in named.into_iter().zip(&traces) {
        let cost = |&rect: &Rect| {
            let covered = taken.iter().filter(|other| other.overlaps(rect)).count() as f64;
            let crowding = 4.0 * ink.within(rect, -0.5 * ink.side) + ink.within(rect, 0.7 * layout.text_size);
            let is_misleading = traces.iter().any(|other| gap(rect, other) < gap(rect, own));
            1e4 * covered
                + 40.0 * f64::from(is_misleading)
                + crowding
                + pull * (layout.area.right - rect.right) / layout.area.width()
        };
        let costed = candidates(mark, layout).into_iter().map(|rect| (cost(&rect), rect));
        if let Some((_, rect)) = costed.min_by(|a, b| a.0.total_cmp(&b.0)) {
            let middle = [0.5 * (rect.left + rect.right), 0.5 * (rect.top + rect.bottom)];
            let backing = Some(rect).filter(|_| !drawn.iter().any(|shape| matches!(shape, Primitive::Raster(_))));
            drawn.extend(backed_text(backing, middle, mark.name.clone(), Align::Middle, mark.style.colour));
            taken.push(rect);
        }
    }
    taken
}
