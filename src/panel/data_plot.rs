//! The plane on which the points are shown.

use crate::choices;
use crate::data::Dataset;
use crate::figure::{Axis, Colour, Dot, Figure, Mark, Marker, Tag, Xy};
use crate::model::features::display_name;
use crate::numeric::stats::extent;
use crate::scene::{Frame, Optional, Scene, Setting};

pub const ACROSS: Optional<usize> = Setting::index("input-across");
pub const UP: Optional<usize> = Setting::index("input-up");

const PROBABILITIES: (f64, f64) = (-0.09, 1.09);

choices! {
    /// What a click on the fit does.
    Tool {
        Add: "add", "Add";
        AddNegative: "add-negative", "Add class −1";
        AddKnot: "add-knot", "Add a knot";
        Erase: "erase", "Erase";
    }
}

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

pub fn class_colour(label: f64) -> Colour {
    if label > 0.0 { Colour::Positive } else { Colour::Negative }
}

/// “+1”, or the class's own name if that is a word.
pub fn class_name(scene: &Scene, label: f64) -> String {
    let own = scene
        .about
        .classes
        .as_ref()
        .map(|names| &names[usize::from(label > 0.0)])
        .filter(|name| name.parse::<f64>().is_err());
    own.map_or(if label > 0.0 { "+1" } else { "−1" }.into(), |name| format!("{name:.24}"))
}

/// Dots told apart by the class of the row that each is tagged with.
pub fn by_class(scene: &Scene, places: &[Xy], radius: f64) -> Vec<Mark> {
    let class = |label: f64, name: &str, shape: Marker| {
        let members = places.iter().zip(scene.data.y()).enumerate().filter(|(_, (_, own))| **own == label);
        let dots = members.map(|(row, (&at, _))| Dot { at, radius, tag: Some(Tag::Row(row)) }).collect();
        Mark::sized(dots, class_colour(label)).shaped(shape).named(name)
    };
    let [negative, positive] = match &scene.about.classes {
        Some([negative, positive]) => [(negative, "−1"), (positive, "+1")].map(|(name, label)| {
            if name.parse::<f64>().is_ok() {
                format!("{label}: {} = {name}", scene.data.target())
            } else {
                format!("{name:.24} ({label})")
            }
        }),
        None => ["−1".into(), "+1".into()],
    };
    vec![class(1.0, &positive, Marker::Circle), class(-1.0, &negative, Marker::Triangle)]
}

/// Smaller as there are more.
pub fn point_radius(count: usize) -> f64 {
    (9.0 / (count.max(1) as f64).powf(0.24)).clamp(1.4, 4.5)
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

    pub fn places(self, scene: &Scene) -> Vec<Xy> {
        self.places_of(scene, &scene.data)
    }

    /// The test rows', which follow the others in the numbering of points.
    pub fn test_places(self, scene: &Scene) -> Vec<Xy> {
        scene.data.test().map(|test| self.places_of(scene, test)).unwrap_or_default()
    }

    fn places_of(self, scene: &Scene, data: &Dataset) -> Vec<Xy> {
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
            && scene.model.scale != crate::model::scaling::Scale::Inputs
            && (0.2..5.0).contains(&((frame.x.1 - frame.x.0) / (frame.y.1 - frame.y.0)))
    }

    pub fn figure(self, scene: &Scene, frame: Frame, marks: Vec<Mark>) -> Figure {
        let name = |input: usize| display_name(&scene.data.inputs()[input]);
        let (x, y) = match self {
            Self::Map([across, up]) => (Axis::linear(&name(across), frame.x), Axis::linear(&name(up), frame.y)),
            Self::Curve if self.shows_probability(scene) => (
                Axis::linear(&name(0), frame.x).of_input(),
                Axis::linear(&format!("probability of {}", class_name(scene, 1.0)), frame.y),
            ),
            Self::Curve | Self::None => {
                (Axis::linear(&name(0), frame.x).of_input(), Axis::linear(scene.data.target(), frame.y))
            }
        };
        Figure { equal_aspect: self.keeps_aspect(scene, frame), ..Figure::new(x, y, marks) }
    }

    /// `size` is 1 on the fit, and less in a small plot.
    pub fn points(self, scene: &Scene, size: f64) -> Vec<Mark> {
        let (places, radius) = (self.places(scene), size * point_radius(scene.data.whole_len()));
        let mut marks = if scene.classifies() {
            by_class(scene, &places, radius)
        } else {
            vec![Mark::tagged_dots(&places, radius, Tag::Row, Colour::Text)]
        };
        let Some(test) = scene.data.test() else { return marks };
        let held = self.test_places(scene);
        let hollow = |colour: Colour, belongs: &dyn Fn(f64) -> bool| {
            let dot = |row: usize| Dot { at: held[row], radius, tag: Some(Tag::Row(places.len() + row)) };
            Mark::sized((0..held.len()).filter(|&row| belongs(test.y()[row])).map(dot).collect(), colour)
                .hollow()
                .width(1.5)
        };
        marks.extend(match scene.classifies() {
            true => vec![
                hollow(Colour::Positive, &|label| label > 0.0).named("test points are hollow"),
                hollow(Colour::Negative, &|label| label < 0.0).shaped(Marker::Triangle),
            ],
            false => vec![hollow(Colour::Text, &|_| true).named("test points")],
        });
        marks
    }
}
