//! The points as marks, and the axes of their plane.

use fitscope_choice::choices;
use fitscope_figure::{Axis, Colour, Dot, Figure, Mark, Marker, Tag, Xy};
use fitscope_model::features::display_name;
use fitscope_scene::data_plot::DataPlot;
use fitscope_scene::{Frame, Scene};

choices! {
    /// What a click on the fit does.
    Tool {
        Add: "add", "Add";
        AddNegative: "add-negative", "Add class −1";
        AddKnot: "add-knot", "Add a knot";
        Erase: "erase", "Erase";
    }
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

pub fn figure(scene: &Scene, frame: Frame, marks: Vec<Mark>) -> Figure {
    let plot = DataPlot::of(scene);
    let name = |input: usize| display_name(&scene.data.inputs()[input]);
    let (x, y) = match plot {
        DataPlot::Map([across, up]) => (Axis::linear(&name(across), frame.x), Axis::linear(&name(up), frame.y)),
        DataPlot::Curve if plot.shows_probability(scene) => (
            Axis::linear(&name(0), frame.x).of_input(),
            Axis::linear(&format!("probability of {}", class_name(scene, 1.0)), frame.y),
        ),
        DataPlot::Curve | DataPlot::None => {
            (Axis::linear(&name(0), frame.x).of_input(), Axis::linear(scene.data.target(), frame.y))
        }
    };
    Figure { equal_aspect: plot.keeps_aspect(scene, frame), ..Figure::new(x, y, marks) }
}

/// `size` is 1 on the fit, and less in a small plot.
pub fn points(scene: &Scene, size: f64) -> Vec<Mark> {
    let plot = DataPlot::of(scene);
    let (places, radius) = (plot.places(scene), size * point_radius(scene.data.whole_len()));
    let mut marks = if scene.classifies() {
        by_class(scene, &places, radius)
    } else {
        vec![Mark::tagged_dots(&places, radius, Tag::Row, Colour::Text)]
    };
    let Some(test) = scene.data.test() else { return marks };
    let held = plot.test_places(scene);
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
