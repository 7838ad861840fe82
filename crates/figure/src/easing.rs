//! The pictures between two figures, so that the eye can follow a jump.

use crate::{Figure, Geometry, Mark, Xy, is_finite};

/// A figure with more corners and dots than this is too slow to draw a dozen times.
const MAX_PLACES: usize = 6000;

#[expect(clippy::wildcard_enum_match_arm, reason = "any other mark is drawn at once")]
fn places(mark: &Mark) -> usize {
    match &mark.geometry {
        Geometry::Line(path) | Geometry::Area(path) => path.len(),
        Geometry::Dots(dots, _) => dots.len(),
        Geometry::Heat(_) => MAX_PLACES,
        _ => 1,
    }
}

impl Figure {
    /// The corners of this figure's line that stands for the same thing as `mark`.
    fn counterpart(&self, mark: &Mark) -> Option<&[Xy]> {
        let is_same = |own: &&Mark| {
            (&own.name, own.tag, own.style, places(own)) == (&mark.name, mark.tag, mark.style, places(mark))
        };
        let mut alike = self.marks.iter().filter(is_same);
        let Geometry::Line(path) = &alike.next()?.geometry else { return None };
        alike.next().is_none().then_some(path)
    }

    /// Whether the axes or a curve have moved since `old`, and can be eased from there.
    pub fn eases_from(&self, old: &Self) -> bool {
        let has_moved = |mark: &Mark| match (&mark.geometry, old.counterpart(mark)) {
            (Geometry::Line(path), Some(before)) => {
                path.iter().zip(before).any(|(new, old)| is_finite(new) && new != old)
            }
            _ => false,
        };
        self.x.is_like(&old.x)
            && self.y.is_like(&old.y)
            && self.marks.iter().map(places).sum::<usize>() < MAX_PLACES
            && (self.x != old.x || self.y != old.y || self.marks.iter().any(has_moved))
    }

    /// With its axes and curves at `share` of the way from those of `old`.
    pub fn eased_from(&self, old: &Self, share: f64) -> Self {
        let mut eased =
            Self { x: self.x.eased_from(&old.x, share), y: self.y.eased_from(&old.y, share), ..self.clone() };
        for mark in &mut eased.marks {
            if let (Some(before), Geometry::Line(path)) = (old.counterpart(mark), &mut mark.geometry) {
                for (place, old) in path.iter_mut().zip(before).filter(|(_, old)| is_finite(old)) {
                    *place = [0, 1].map(|axis| old[axis] + share * (place[axis] - old[axis]));
                }
            }
        }
        eased
    }
}
