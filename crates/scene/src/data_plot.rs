//! The plane on which the points are shown, and the part of it that is in view.

use crate::{Frame, Optional, Scene, Setting};
use fitscope_data::Dataset;
use fitscope_model::scaling::Scale;
use fitscope_numeric::stats::extent;

pub const ACROSS: Optional<usize> = Setting::index("input-across");
pub const UP: Optional<usize> = Setting::index("input-up");

const PROBABILITIES: (f64, f64) = (-0.09, 1.09);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DataPlot {
    /// The target against the one input.
    Curve,
    /// Two inputs, seen from above.
    Map([usize; 2]),
    /// A regression on more inputs has no such plane.
    None,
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

    /// Whether the upright axis is the probability of +1, with the classes at 0 and 1.
    pub fn shows_probability(self, scene: &Scene) -> bool {
        self == Self::Curve && scene.model.offers().probabilities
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
        match self {
            Self::Curve if self.shows_probability(scene) => {
                rows.map(|(inputs, &label)| [inputs[0], label.max(0.0)]).collect()
            }
            Self::Curve => rows.map(|(inputs, &target)| [inputs[0], target]).collect(),
            Self::Map(pair) => rows.map(|(inputs, _)| pair.map(|input| inputs[input])).collect(),
            Self::None => Vec::new(),
        }
    }

    /// Around the points, whatever the view says.
    pub fn data_frame(self, scene: &Scene) -> Frame {
        let whole = scene.data.whole();
        let x = whole.x();
        match self {
            Self::Curve if self.shows_probability(scene) => {
                Frame { x: padded(&x.column(0), 0.1, 1.1), y: PROBABILITIES }
            }
            Self::Map([across, up]) => {
                Frame { x: padded(&x.column(across), 0.1, 1.2), y: padded(&x.column(up), 0.1, 1.2) }
            }
            Self::Curve | Self::None => Frame {
                x: padded(&x.column(0), 0.05, 1.1),
                y: padded(whole.y(), if scene.classifies() { 1.0 } else { 0.3 }, 1.6),
            },
        }
    }

    pub fn frame(self, scene: &Scene) -> Frame {
        let Some(Frame { x, y }) = scene.view.frame else { return self.data_frame(scene) };
        // On one input the classes lie at heights that the method sets, and a frame from another method must not hide one.
        match self {
            Self::Curve if self.shows_probability(scene) => Frame { x, y: PROBABILITIES },
            Self::Curve if scene.classifies() => Frame { x, y: (y.0.min(-1.5), y.1.max(1.5)) },
            Self::Curve | Self::Map(_) | Self::None => Frame { x, y },
        }
    }

    /// Distances look right on a map whose two inputs are of like size, unless the model rescales them.
    pub fn keeps_aspect(self, scene: &Scene, frame: Frame) -> bool {
        matches!(self, Self::Map(_))
            && scene.model.scale != Scale::Inputs
            && (0.2..5.0).contains(&((frame.x.1 - frame.x.0) / (frame.y.1 - frame.y.0)))
    }
}
