//! The plane on which the points are shown, and the part of it that is in view.

use crate::table::{Encoding, dummies_of, level_of};
use crate::{Frame, Optional, Scene, Setting};
use fitscope_data::Dataset;
use fitscope_model::scaling::Scale;
use fitscope_numeric::stats::extent;

pub const ACROSS: Optional<usize> = Setting::index("input-across");
pub const UP: Optional<usize> = Setting::index("input-up");

/// As many as have colours of their own.
const MAX_LINES: usize = 7;
const PROBABILITIES: (f64, f64) = (-0.09, 1.09);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DataPlot {
    /// The target against the one input.
    Curve,
    /// Two inputs, seen from above.
    Map([usize; 2]),
    /// The target against a category, or against a number with a line for each category.
    Groups(Groups),
    /// A regression on more inputs has no such plane.
    None,
}

/// Where a category and the number beside it are among the inputs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Groups {
    pub along: Option<usize>,
    /// The category's first dummy column.
    pub first: usize,
    /// Of levels.
    pub count: usize,
}

impl Groups {
    fn of(scene: &Scene) -> Option<Self> {
        let table = scene.table.as_ref().filter(|_| !scene.classifies() || scene.model.offers().probabilities)?;
        let (along, first, levels) = match &table.encodings[..] {
            [Encoding::Dummies(levels), _] => (None, 0, levels),
            [Encoding::Dummies(levels), Encoding::Number | Encoding::Time(_), _] => (Some(levels.len() - 1), 0, levels),
            [Encoding::Number | Encoding::Time(_), Encoding::Dummies(levels), _] => (Some(0), 1, levels),
            _ => return None,
        };
        let has_colours = along.is_none() || levels.len() <= MAX_LINES;
        (levels.len() > 1 && has_colours).then_some(Self { along, first, count: levels.len() })
    }

    pub fn level(self, inputs: &[f64]) -> usize {
        level_of(&inputs[self.first..self.first + self.count - 1])
    }

    /// The inputs of a point in this group at this place across the plot.
    pub fn inputs(self, level: usize, across: f64) -> Vec<f64> {
        let mut inputs = dummies_of(level, self.count - 1);
        if let Some(along) = self.along {
            inputs.insert(along, across);
        }
        inputs
    }

    /// With no number to stand at, the rows spread evenly to both sides of their group's place.
    fn across(self, row: usize, inputs: &[f64]) -> f64 {
        let spread = || 0.4 * ((0.5 + 0.618_034 * row as f64).fract() - 0.5);
        self.along.map_or_else(|| self.level(inputs) as f64 + spread(), |along| inputs[along])
    }
}

fn padded(values: &[f64], share: f64, usual: f64) -> (f64, f64) {
    let Some((low, high)) = extent(values) else { return (-usual, usual) };
    let (low, high) = (low.clamp(-1e299, 1e299), high.clamp(-1e299, 1e299));
    let size = low.abs().max(high.abs());
    let room = if high - low > (1e-11 * size).max(1e-280) { share * (high - low) } else { usual.max(0.1 * size) };
    (low - room, high + room)
}

impl DataPlot {
    pub fn of(scene: &Scene) -> Self {
        if let Some(groups) = Groups::of(scene) {
            return Self::Groups(groups);
        }
        match scene.data.dimension() {
            1 => Self::Curve,
            2 => Self::Map([0, 1]),
            count if scene.classifies() => {
                let across = scene.view.get(ACROSS).filter(|&across| across < count).unwrap_or(0);
                let up = scene.view.get(UP).filter(|&up| up < count && up != across);
                Self::Map([across, up.unwrap_or(usize::from(across == 0))])
            }
            _ => Self::None,
        }
    }

    /// Whether it is a map that leaves out no input.
    pub fn is_whole_map(scene: &Scene) -> bool {
        scene.data.dimension() == 2 && matches!(Self::of(scene), Self::Map(_))
    }

    /// Whether the upright axis is the probability of +1, with the classes at 0 and 1.
    pub fn shows_probability(self, scene: &Scene) -> bool {
        matches!(self, Self::Curve | Self::Groups(_)) && scene.model.offers().probabilities
    }

    pub fn places(self, scene: &Scene) -> Vec<[f64; 2]> {
        self.places_of(scene, &scene.data)
    }

    /// The test rows', which follow the others in the numbering of points.
    pub fn test_places(self, scene: &Scene) -> Vec<[f64; 2]> {
        scene.data.test().map(|test| self.places_of(scene, test)).unwrap_or_default()
    }

    fn places_of(self, scene: &Scene, data: &Dataset) -> Vec<[f64; 2]> {
        let rows = data.x().rows().zip(data.y());
        let floor = if self.shows_probability(scene) { 0.0 } else { f64::MIN };
        match self {
            Self::Curve => rows.map(|(inputs, &target)| [inputs[0], target.max(floor)]).collect(),
            Self::Groups(groups) => rows
                .enumerate()
                .map(|(row, (inputs, &target))| [groups.across(row, inputs), target.max(floor)])
                .collect(),
            Self::Map(pair) => rows.map(|(inputs, _)| pair.map(|input| inputs[input])).collect(),
            Self::None => Vec::new(),
        }
    }

    /// Around the points, whatever the view says.
    pub fn data_frame(self, scene: &Scene) -> Frame {
        let whole = scene.data.whole();
        let column = |input: usize, share: f64, usual: f64| padded(&whole.x().column(input), share, usual);
        let (share, y) = match self.shows_probability(scene) {
            true => (0.1, PROBABILITIES),
            false => (0.05, padded(whole.y(), if scene.classifies() { 1.0 } else { 0.3 }, 1.6)),
        };
        match self {
            Self::Map([across, up]) => Frame { x: column(across, 0.1, 1.2), y: column(up, 0.1, 1.2) },
            Self::Groups(Groups { along: None, count, .. }) => Frame { x: (-0.5, count as f64 - 0.5), y },
            Self::Groups(Groups { along: Some(along), .. }) => Frame { x: column(along, share, 1.1), y },
            Self::Curve | Self::None => Frame { x: column(0, share, 1.1), y },
        }
    }

    pub fn frame(self, scene: &Scene) -> Frame {
        let Some(Frame { x, y }) = scene.view.frame else { return self.data_frame(scene) };
        // On one input the classes lie at heights that the method sets, and a frame from another method must not hide one.
        match self {
            Self::Curve | Self::Groups(_) if self.shows_probability(scene) => Frame { x, y: PROBABILITIES },
            Self::Curve if scene.classifies() => Frame { x, y: (y.0.min(-1.5), y.1.max(1.5)) },
            Self::Curve | Self::Map(_) | Self::Groups(_) | Self::None => Frame { x, y },
        }
    }

    /// Distances look right on a map whose two inputs are of like size, unless the model rescales them.
    pub fn keeps_aspect(self, scene: &Scene, frame: Frame) -> bool {
        matches!(self, Self::Map(_))
            && scene.model.scale != Scale::Inputs
            && (0.2..5.0).contains(&((frame.x.1 - frame.x.0) / (frame.y.1 - frame.y.0)))
    }
}
