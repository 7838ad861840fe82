//! The lines of a figure that give one value for each x, so that they can be read out.

use crate::{Colour, Figure, Geometry, Mark, Tag, Xy, is_finite};
use fitscope_numeric::digits::subscript;
use fitscope_words::t;

pub struct PlottedCurve {
    pub name: String,
    pub colour: Colour,
    pub tag: Option<Tag>,
    pub path: Vec<Xy>,
}

/// Whether it has a piece that is not upright, as stems have not.
pub(crate) fn has_width(path: &[Xy]) -> bool {
    path.windows(2).any(|ends| ends.iter().all(is_finite) && ends[0][0] != ends[1][0])
}

fn is_function(path: &[Xy]) -> bool {
    let xs = || path.iter().filter(|place| is_finite(place)).map(|place| place[0]);
    has_width(path) && (xs().is_sorted() || xs().rev().is_sorted())
}

/// The lower and the upper edge of a band. Each of its pieces runs out along one and back along the other.
fn edges(outline: &[Xy]) -> [Vec<Xy>; 2] {
    let (mut lower, mut upper) = (Vec::new(), Vec::new());
    for piece in outline.split(|place| !is_finite(place)) {
        let (out, back) = piece.split_at(piece.len() / 2);
        lower.extend(out.iter().chain([&crate::BREAK]));
        upper.extend(back.iter().rev().chain([&crate::BREAK]));
    }
    [lower, upper]
}

impl Figure {
    /// `None` for one of a crowd, and for a line that only guides the eye.
    pub fn name_of_line(&self, mark: &Mark) -> Option<String> {
        let is_line = |other: &&Mark| matches!(other.geometry, Geometry::Line(_));
        let lines = || self.marks.iter().filter(is_line);
        if !mark.name.is_empty() {
            return (lines().filter(|other| other.name == mark.name).count() == 1).then(|| mark.name.clone());
        }
        let is_its_group = |dots: &&Mark| {
            matches!(dots.geometry, Geometry::Dots(..))
                && matches!(mark.style.colour, Colour::Series(_))
                && dots.style.colour == mark.style.colour
                && !dots.name.is_empty()
        };
        match mark.tag {
            _ if !mark.label.is_empty() => Some(mark.label.clone()),
            Some(Tag::Coefficient(j)) => Some(format!("β{}", subscript(j))),
            Some(Tag::Row(row)) => Some(t!("curves-point", row = row + 1)),
            None if lines().count() == 1 => Some(self.y.title_or(t!("curves-line"))),
            None => self.marks.iter().find(is_its_group).map(|dots| dots.name.clone()),
        }
    }

    /// The mark as curves: one for a line, two for a band, and none for anything else.
    pub fn curves_of(&self, mark: &Mark) -> Vec<PlottedCurve> {
        let curve = |name: String, path: Vec<Xy>| PlottedCurve { name, colour: mark.style.colour, tag: mark.tag, path };
        #[expect(clippy::wildcard_enum_match_arm, reason = "other marks are no functions of x")]
        match &mark.geometry {
            Geometry::Line(path) if is_function(path) => {
                self.name_of_line(mark).map(|name| curve(name, path.clone())).into_iter().collect()
            }
            Geometry::Area(outline) if !mark.name.is_empty() && outline.last().is_some_and(|last| !is_finite(last)) => {
                let edge =
                    |(is_upper, path): (bool, Vec<Xy>)| curve(t!("curves-edge", name = mark.name, is_upper), path);
                let both = [false, true].into_iter().zip(edges(outline));
                both.filter(|(_, path)| is_function(path)).map(edge).collect()
            }
            _ => Vec::new(),
        }
    }

    /// The heaviest first.
    pub fn curves(&self) -> Vec<PlottedCurve> {
        let mut marks: Vec<&Mark> = self.marks.iter().collect();
        marks.sort_by(|a, b| b.style.width.total_cmp(&a.style.width));
        marks.into_iter().flat_map(|mark| self.curves_of(mark)).collect()
    }
}

impl PlottedCurve {
    /// As it is drawn: straight between its corners on the figure's axes.
    pub fn at(&self, figure: &Figure, x: f64) -> Option<f64> {
        if let Some([_, y]) = self.path.iter().find(|place| place[0] == x && is_finite(place)) {
            return Some(*y);
        }
        let spans = |ends: &&[Xy]| ends.iter().all(is_finite) && (ends[0][0] < x) != (ends[1][0] < x);
        let ends = self.path.windows(2).find(spans)?;
        let [from, to] = [0, 1].map(|end| [figure.x.share(ends[end][0]), figure.y.share(ends[end][1])]);
        let share = (figure.x.share(x) - from[0]) / (to[0] - from[0]);
        Some(figure.y.value(from[1] + share * (to[1] - from[1]))).filter(|y| y.is_finite())
    }
}
