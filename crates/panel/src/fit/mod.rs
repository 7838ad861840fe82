//! The fit: the points, and what the model makes of them.

pub(crate) mod equation;
mod knots;
mod prediction;
pub(crate) mod regression;
mod tools;
pub(crate) mod verdict;

pub use equation::{digits as equation_digits, sum_of_terms};
use fitscope_words::{label, t};

use crate::prelude::*;
use fitscope_analysis::summary::Summary;
use fitscope_model::features::display_name;
use fitscope_scene::data_plot::{ACROSS, Groups, UP};

pub static PANEL: Panel = Panel {
    name: "fit",
    title: |_| t!("fit-fit"),
    shows: label!("fit-your-points-curve"),
    to_try: label!("fit-add-point-far"),
    topic: Topic::Choosing,
    applies: |_| true,
    tabs: |_| vec![Tab::new("fit", t!("fit-fit"), build)],
    options,
};

fn build(context: &Context) -> BuildResult {
    prediction::added(crate::methods::of(&context.scene.model).fit_builder()(context)?, context)
}

fn options(scene: &Scene) -> Vec<Control> {
    let mut options = Vec::new();
    if let (DataPlot::Map([across, up]), 3..) = (DataPlot::of(scene), scene.data.dimension()) {
        let names: Vec<String> = scene.data.inputs().iter().map(|name| display_name(name)).collect();
        let menus = [(ACROSS, t!("fit-across"), across), (UP, t!("fit-up"), up)];
        options.extend(menus.map(|(setting, label, input)| {
            Control::setting_index(setting, label, &names, 0, input).followed_by(Edit::frame(None))
        }));
    }
    options.push(Control::setting_count(equation::DIGITS, t!("fit-fewest-digits-equation"), equation::digits(scene)));
    options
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
    if let Some(unseen) = scene.table.as_ref().and_then(|table| table.unseen_level(&scene.data)) {
        content = with_caution(content, &unseen);
    }
    content.controls = tools::controls(scene);
    content.controls.extend(prediction::toggle(scene).into_iter().chain(scene.chosen_point_control()));
    content.new_inputs = prediction::boxes(scene);
    if scene.view.restrictions.hide_numbers {
        let PanelContent { sentence, is_caution, plots, controls, .. } = content;
        let sentence = if is_caution { sentence } else { t!("fit-fits-equation-errors").into() };
        content = PanelContent { sentence, is_caution, plots, controls, ..PanelContent::default() };
    }
    if data_plot == DataPlot::None {
        content.plots = content.plots.into_iter().map(|plot| plot.naming(scene, scene.table.is_some())).collect();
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
    let plot =
        Plot { handles, editor: Some(tools::editor(scene)), ..crate::data_plot::figure(scene, frame, marks).into() };
    content.plots = vec![plot.naming(scene, tools::selects(scene))];
    content
}

/// The training error, and beside it the test error if there are test rows.
pub(crate) fn errors(scene: &Scene, summary: &Summary) -> Vec<(String, String)> {
    let shown = |error: f64| {
        if scene.classifies() {
            percent(error)
        } else {
            significant(beyond_rounding(scene, error), error_digits(scene))
        }
    };
    let test = scene.data.test().map(|_| (t!("fit-test-error").into(), shown(summary.test_error)));
    [(t!("fit-training-error").into(), shown(summary.training_error()))].into_iter().chain(test).collect()
}

fn with_caution(content: PanelContent, words: &str) -> PanelContent {
    let PanelContent { sentence, instruction, claims, is_caution, .. } = PanelContent::caution(words);
    PanelContent { sentence, instruction, claims, is_caution, ..content }
}

/// A warning takes the sentence's place.
pub(crate) fn cautioned(content: PanelContent, warnings: &[fitscope_model::Warning]) -> PanelContent {
    match warnings.first() {
        Some(warning) => with_caution(content, &warning.message.to_string()),
        None => content,
    }
}

/// The points' colours name the lines, so only a level needs a name.
pub(crate) fn group_lines(context: &Context, groups: Groups) -> Result<Vec<Mark>, NoAnswer> {
    let name = if groups.along.is_some() { "" } else { t!("regression-fit") };
    Ok(context.group_lines(&context.scene.model, groups)?.into_iter().map(|line| line.width(2.5).named(name)).collect())
}
