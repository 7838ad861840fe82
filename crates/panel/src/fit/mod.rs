//! The fit: the points, and what the model makes of them.

pub(crate) mod equation;
mod knots;
pub(crate) mod regression;
pub(crate) mod verdict;

pub use equation::{digits as equation_digits, sum_of_terms};

use crate::data_plot::Tool;
use crate::prelude::*;
use fitscope_analysis::summary::Summary;
use fitscope_model::features::display_name;
use fitscope_scene::data_plot::{ACROSS, UP};

use fitscope_scene::setting::{ANY, TOOL_SETTING};
use std::rc::Rc;

const TOOL: Optional<Tool> = Setting::choice(TOOL_SETTING);
const NEW_TARGET: Optional<f64> = Setting::number("reading", None, ANY);
const ADDS_TEST: Setting<bool> = Setting::flag("add-test");

pub static PANEL: Panel = Panel {
    name: "fit",
    title: |_| "Fit",
    shows: "Your points, and the curve or boundary that the model fits to them.",
    to_try: "Add a point far from the others, and watch the fit follow it.",
    topic: Topic::Choosing,
    applies: |_| true,
    tabs: |scene| vec![Tab::new("fit", "Fit", crate::methods::of(&scene.model).fit_builder())],
    options,
};

fn options(scene: &Scene) -> Vec<Control> {
    let mut options = Vec::new();
    if let (DataPlot::Map([across, up]), 3..) = (DataPlot::of(scene), scene.data.dimension()) {
        let names: Vec<String> = scene.data.inputs().iter().map(|name| display_name(name)).collect();
        let menus = [(ACROSS, "Across", across), (UP, "Up", up)];
        options.extend(menus.map(|(setting, label, input)| {
            Control::setting_index(setting, label, &names, 0, input).followed_by(Edit::frame(None))
        }));
    }
    options.push(Control::setting_count(equation::DIGITS, "Fewest digits in the equation", equation::digits(scene)));
    options
}

/// The target of a point that is added on a map.
fn new_target(scene: &Scene) -> f64 {
    scene.view.get(NEW_TARGET).unwrap_or_else(|| middle(scene.data.y()))
}

/// Under a sigmoid, the height of a click says which class it adds.
fn has_class_tools(scene: &Scene) -> bool {
    scene.classifies() && !DataPlot::of(scene).shows_probability(scene)
}

/// Each with its label. The first is the usual one.
fn offered_tools(scene: &Scene) -> Vec<(Tool, &'static str)> {
    let mut tools = match (places_points(scene), has_class_tools(scene)) {
        (false, _) => Vec::new(),
        (true, true) => vec![(Tool::Add, "● Add +1"), (Tool::AddNegative, "▲ Add −1")],
        (true, false) => vec![(Tool::Add, "Add")],
    };
    tools.extend(knots::are_free(scene).then_some((Tool::AddKnot, "Add a knot")));
    tools.extend((!tools.is_empty()).then_some((Tool::Erase, "Erase")));
    tools
}

fn tool(scene: &Scene) -> Tool {
    let offered: Vec<Tool> = offered_tools(scene).into_iter().map(|(tool, _)| tool).collect();
    scene.view.get(TOOL).filter(|tool| offered.contains(tool)).or(offered.first().copied()).unwrap_or(Tool::Add)
}

/// Not where a place on the plot does not settle all of a row's inputs.
fn places_points(scene: &Scene) -> bool {
    scene.data.dimension() <= 2 && scene.view.brief.frees(ControlId::Points)
}

/// The controls above the plot.
fn tools(scene: &Scene) -> Vec<Control> {
    let (mut controls, tools) = (Vec::new(), offered_tools(scene));
    if !tools.is_empty() {
        let options = tools.iter().map(|&(tool, label)| (tool.key().into(), label.into())).collect();
        let choose = fitscope_scene::control::always(move |scene, index: usize| scene.view.set(TOOL, tools[index].0));
        controls
            .push(Control::menu(TOOL.name, "A click will", options, tool(scene).key(), Box::new(choose)).segmented());
        controls.extend(
            scene
                .data
                .test()
                .filter(|_| places_points(scene))
                .map(|_| Control::setting_toggle(ADDS_TEST, "as a test point", scene)),
        );
    }
    if !scene.classifies() && scene.data.dimension() == 2 {
        let set = fitscope_scene::control::always(|scene, value: f64| scene.view.set(NEW_TARGET, value));
        controls.push(Control::number(
            NEW_TARGET.name,
            "with value",
            SliderScale::linear(-1e300, 1e300, 1.0),
            new_target(scene),
            set,
        ));
    }
    if scene.has_curve() {
        controls.push(Control::setting_toggle(regression::RESIDUALS, "Residuals", scene));
    }
    if DataPlot::of(scene) != DataPlot::None {
        controls.push(Control::button("fit-to-data", "Reset zoom", Edit::frame(None)));
    }
    controls
}

fn point_placer(scene: &Scene) -> Option<PlacePoint> {
    let label = match tool(scene) {
        _ if !scene.classifies() => new_target(scene),
        Tool::AddNegative => -1.0,
        Tool::Add | Tool::AddKnot | Tool::Erase => 1.0,
    };
    let (data, classifies) = (scene.data.clone(), scene.classifies());
    let (by_height, adds_test) = (!has_class_tools(scene), scene.view.get(ADDS_TEST) && data.test().is_some());
    let put = move |row: usize, [x, y]: Xy, other: bool| {
        let kept = data.row(row).map(|(_, target)| target);
        let new = if classifies && by_height {
            if y > 0.5 { 1.0 } else { -1.0 }
        } else if other && classifies {
            -label
        } else {
            label
        };
        let (inputs, target) = match (data.dimension(), classifies) {
            (1, false) => (vec![x], y),
            (1, true) => (vec![x], kept.unwrap_or(new)),
            _ => (vec![x, y], kept.unwrap_or(new)),
        };
        if adds_test && kept.is_none() {
            Edit::add_test_point(inputs, target)
        } else {
            Edit::put_point(row, inputs, target)
        }
    };
    places_points(scene).then(|| Rc::new(put) as PlacePoint)
}

/// Puts the newest points, axes and overlays on a page of results that may be a little older, so that the hand
/// never waits for a solver.
pub fn assemble(
    scene: &Scene,
    results: &PanelContent,
    diagnosis: Option<&PanelContent>,
    others: &[&PanelContent],
) -> PanelContent {
    let (data_plot, mut content) = (DataPlot::of(scene), results.clone());
    if let Some(diagnosis) = diagnosis.filter(|diagnosis| !diagnosis.claims.is_empty() && !content.is_caution) {
        let gaps = content
            .claims
            .iter()
            .filter(|claim| matches!(claim, Claim::CurveStops(_) | Claim::MapHasGaps(..)))
            .cloned();
        let PanelContent { sentence, instruction, claims, .. } = diagnosis.clone().claiming(gaps);
        content = PanelContent { sentence, instruction, claims, ..content };
    }
    content.controls = tools(scene);
    if scene.view.restrictions.hide_numbers {
        let PanelContent { sentence, is_caution, plots, controls, .. } = content;
        let sentence =
            if is_caution { sentence } else { "The fit’s equation and errors are hidden in this step.".into() };
        content = PanelContent { sentence, is_caution, plots, controls, ..PanelContent::default() };
    }
    if data_plot == DataPlot::None {
        return content;
    }
    let frame = data_plot.frame(scene);
    let mut marks = content.plots.pop().map(|plot| plot.figure.marks).unwrap_or_default();
    if others.iter().any(|other| other.fades_fit) {
        marks.iter_mut().for_each(|mark| mark.style.opacity *= 0.2);
    }
    let (knot_marks, mut handles) = knots::shown(scene, frame);
    marks.extend(knot_marks);
    for (index, other) in others.iter().enumerate() {
        let is_new = |mark: &&Mark| !others[..index].iter().any(|earlier| earlier.overlay.contains(mark));
        marks.extend(other.overlay.iter().filter(is_new).cloned());
        handles.extend(other.overlay_handles.iter().cloned());
    }
    marks.extend(crate::data_plot::points(scene, 1.0));
    let put = point_placer(scene);
    let is_untouched = scene.view.frame.is_none() && scene.view.brief == Default::default();
    let erases = tool(scene) == Tool::Erase;
    let add_other = (tool(scene) == Tool::AddKnot).then_some(knots::add as fn(Xy) -> Edit);
    let invites = put.is_some() && add_other.is_none() && !erases && (is_untouched || scene.data.is_empty());
    let places = Rc::new(if put.is_some() {
        [data_plot.places(scene), data_plot.test_places(scene)].concat()
    } else {
        Vec::new()
    });
    let editor = Some(Editor { places, put, add_other, erases, invites });
    content.plots = vec![Plot { figure: crate::data_plot::figure(scene, frame, marks), handles, editor }];
    content
}

/// The training error, and beside it the test error if there are test rows.
pub(crate) fn errors(scene: &Scene, summary: &Summary) -> Vec<(String, String)> {
    let shown = |error: f64| if scene.classifies() { percent(error) } else { short(beyond_rounding(scene, error)) };
    let test = scene.data.test().map(|_| ("Test error".into(), shown(summary.test_error)));
    [("Training error".into(), shown(summary.training_error()))].into_iter().chain(test).collect()
}

/// A warning takes the sentence's place.
pub(crate) fn cautioned(content: PanelContent, warnings: &[fitscope_model::Warning]) -> PanelContent {
    match warnings.first() {
        Some(warning) => {
            let PanelContent { sentence, instruction, claims, is_caution, .. } =
                PanelContent::caution(&warning.message);
            PanelContent { sentence, instruction, claims, is_caution, ..content }
        }
        None => content,
    }
}
