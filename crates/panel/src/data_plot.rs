//! The points as marks, and the axes of their plane.

use fitscope_choice::choices;
use fitscope_figure::{Axis, Colour, Dot, Figure, Mark, Marker, Tag, Xy};
use fitscope_model::features::display_name;
use fitscope_scene::data_plot::DataPlot;
use fitscope_scene::data_plot::Groups;
use fitscope_scene::table::Encoding;
use fitscope_scene::{Frame, Scene};
use fitscope_words::{label, t};

choices! {
    /// What a click on the fit does.
    Tool {
        Select: "select", t!("data-plot-select");
        Add: "add", t!("data-plot-add");
        AddNegative: "add-negative", t!("data-plot-add-class");
        AddKnot: "add-knot", t!("data-plot-add-knot");
        Erase: "erase", t!("data-plot-erase");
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

/// Dots told apart by their group, in colour and in shape. `places` has the test rows' too.
fn by_group(scene: &Scene, groups: Groups, places: &[Xy], radius: f64) -> Vec<Mark> {
    const SHAPES: [Marker; 4] = [Marker::Circle, Marker::Triangle, Marker::Square, Marker::Diamond];
    let (count, mut marks) = (scene.data.len(), Vec::new());
    for (level, name) in levels(scene, groups).iter().enumerate() {
        let dots = |rows: std::ops::Range<usize>| {
            let members = rows.filter(|&row| scene.data.row(row).is_some_and(|(own, _)| groups.level(own) == level));
            let dots = members.map(|row| Dot { at: places[row], radius, tag: Some(Tag::Row(row)) }).collect();
            Mark::sized(dots, group_colour(level)).shaped(SHAPES[level % SHAPES.len()])
        };
        marks.push(dots(0..count).named(name));
        let note = if level == 0 { t!("data-plot-test-points-hollow") } else { "" };
        marks.extend((places.len() > count).then(|| dots(count..places.len()).hollow().width(1.5).named(note)));
    }
    marks
}

/// Smaller as there are more.
pub fn point_radius(count: usize) -> f64 {
    (9.0 / (count.max(1) as f64).powf(0.24)).clamp(1.4, 4.5)
}

/// The names of the groups.
pub fn levels(scene: &Scene, groups: Groups) -> &[String] {
    let column = scene.shown_columns().into_iter().find(|column| column.cells.start == groups.first);
    column.map_or(&[], |column| column.encoding.levels())
}

pub fn group_colour(level: usize) -> Colour {
    Colour::Series(1 + level)
}

/// For one of the numbers in a row of the data, where the target follows the inputs.
pub fn axis(scene: &Scene, cell: usize, range: (f64, f64)) -> Axis {
    let Some(column) = scene.shown_columns().into_iter().find(|column| column.cells.contains(&cell)) else {
        return Axis::linear("", range);
    };
    let name = if cell < scene.data.dimension() { display_name(column.name) } else { column.name.into() };
    match column.encoding {
        Encoding::Number | Encoding::Classes(_) => Axis::linear(&name, range),
        Encoding::Time(scale) => Axis::dates(&name, *scale, range),
        Encoding::Dummies(levels) if levels.len() == 2 => Axis::named_over(&name, levels.clone(), range),
        Encoding::Dummies(levels) => Axis::named_over(
            &name,
            vec![t!("data-plot-others").into(), levels[1 + cell - column.cells.start].clone()],
            range,
        ),
    }
}

pub fn figure(scene: &Scene, frame: Frame, marks: Vec<Mark>) -> Figure {
    let plot = DataPlot::of(scene);
    let height = || match plot.shows_probability(scene) {
        true => Axis::linear(&t!("data-plot-probability", class_name = class_name(scene, 1.0)), frame.y),
        false => axis(scene, scene.data.dimension(), frame.y),
    };
    let (x, y) = match plot {
        DataPlot::Map([across, up]) => (axis(scene, across, frame.x), axis(scene, up, frame.y)),
        DataPlot::Groups(Groups { along: Some(along), .. }) => (axis(scene, along, frame.x), height()),
        DataPlot::Groups(groups) => {
            (Axis::named_over(&axis(scene, 0, frame.x).title, levels(scene, groups).into(), frame.x), height())
        }
        DataPlot::Curve | DataPlot::None => (axis(scene, 0, frame.x).of_input(), height()),
    };
    Figure { equal_aspect: plot.keeps_aspect(scene, frame), ..Figure::new(x, y, marks) }
}

/// `size` is 1 on the fit, and less in a small plot.
pub fn points(scene: &Scene, size: f64) -> Vec<Mark> {
    let plot = DataPlot::of(scene);
    let (places, radius) = (plot.places(scene), size * point_radius(scene.data.whole_len()));
    if let DataPlot::Groups(groups @ Groups { along: Some(_), .. }) = plot {
        return by_group(scene, groups, &[places, plot.test_places(scene)].concat(), radius);
    }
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
            hollow(Colour::Positive, &|label| label > 0.0).named(label!("data-plot-test-points-hollow")),
            hollow(Colour::Negative, &|label| label < 0.0).shaped(Marker::Triangle),
        ],
        false => vec![hollow(Colour::Text, &|_| true).named(label!("data-plot-test-points"))],
    });
    marks
}
