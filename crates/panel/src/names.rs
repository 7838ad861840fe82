//! What a term of the glossary, or a name that an author has written, stands for on the screen.

use crate::terms::TERMS;
use crate::{Panel, PanelContent, fit, glossary};
use fitscope_figure::MarkId;
use fitscope_scene::Scene;
use fitscope_scene::control::Control;
use fitscope_scene::controls::shown_sections;
use fitscope_words::{Label, in_english, label};
use std::rc::Rc;

/// The terms that are drawn somewhere, each with the names of its marks.
static DRAWN_TERMS: &[(Label, &[Label])] = &[
    (label!("term-bayes-error"), &[label!("learning-curve-bayes-error")]),
    (label!("term-bias"), &[label!("bias-and-variance-bias-legend")]),
    (label!("term-boundary"), &[label!("fit-boundary")]),
    (label!("term-disagreement"), &[label!("votes-disagreement")]),
    (label!("term-early-stopping"), &[label!("shrinkage-early-stopping")]),
    (label!("term-estimated-truth"), &[label!("resampling-estimated-truth-legend")]),
    (label!("term-evidence"), &[label!("evidence-log-evidence")]),
    (label!("term-gradient-descent"), &[label!("descent-descent")]),
    (label!("term-held-out"), &[label!("fold-by-fold-held-out")]),
    (label!("term-hinge-loss"), &[label!("loss-hinge")]),
    (label!("term-knot"), &[label!("knots-knots"), label!("path-knots")]),
    (
        label!("term-leave-one-out"),
        &[
            label!("minimum-leave-one-out"),
            label!("cross-validation-leave-one-out"),
            label!("double-descent-leave-one-out"),
        ],
    ),
    (label!("term-local-average"), &[label!("probe-local-average")]),
    (label!("term-majority-vote"), &[label!("votes-error-majority"), label!("votes-majority-vote")]),
    (label!("term-margin"), &[label!("fit-margin")]),
    (label!("term-noise"), &[label!("bias-and-variance-noise")]),
    (label!("term-objective"), &[label!("descent-objective-legend")]),
    (label!("term-principal-component"), &[label!("shrinkage-components")]),
    (label!("term-probe"), &[label!("map-probe-probe")]),
    (label!("term-resampled"), &[label!("bias-and-variance-resampled")]),
    (label!("term-residual"), &[label!("regression-residuals"), label!("surface-in-3d-residuals")]),
    (label!("term-ridge"), &[label!("shrinkage-ridge"), label!("double-descent-ridge")]),
    (
        label!("term-test-error"),
        &[
            label!("minimum-test-error"),
            label!("minimum-true-test-error"),
            label!("double-descent-test-error"),
            label!("resampling-true-test-legend"),
            label!("cross-validation-test-points"),
            label!("learning-curve-new-points"),
            label!("learning-curve-test-points"),
        ],
    ),
    (label!("term-test-point"), &[label!("data-plot-test-points"), label!("predicted-test-rows")]),
    (label!("term-threshold"), &[label!("threshold-legend")]),
    (
        label!("term-training-error"),
        &[
            label!("cross-validation-training"),
            label!("training-and-test-error-training-error"),
            label!("rates-training"),
        ],
    ),
    (label!("term-truth"), &[label!("regression-truth")]),
    (label!("term-variance"), &[label!("bias-and-variance-variance-legend")]),
    (label!("term-window"), &[label!("probe-window-legend")]),
];

/// By the ids that the page's `data-` attributes hold.
#[derive(Clone, Debug, PartialEq)]
pub enum ScreenPlace {
    Control(String),
    Panel(&'static str),
    Tab { panel: &'static str, tab: &'static str },
    Reading { panel: &'static str, index: usize },
}

/// The content that each panel shows, by the panel's name.
pub type ShownContents = [(&'static str, Rc<PanelContent>)];

pub fn marks_of_term(entry: usize) -> Vec<MarkId> {
    let drawn = DRAWN_TERMS.iter().filter(|(term, _)| TERMS.get(entry).is_some_and(|(own, _)| own == term));
    drawn.flat_map(|(_, names)| names.iter().map(|name| MarkId(name.key()))).collect()
}

fn is_called(label: &str, name: &str) -> bool {
    label.to_lowercase() == name.trim().to_lowercase()
}

pub fn marks_called(name: &str, shown: &ShownContents) -> Vec<MarkId> {
    let entries = shown.iter().flat_map(|(_, content)| content.legend()).filter(|entry| is_called(&entry.name, name));
    entries.map(|entry| entry.id).chain(glossary::named(name.trim()).into_iter().flat_map(marks_of_term)).collect()
}

fn control_called<'a>(name: &str, mut controls: impl Iterator<Item = &'a Control>) -> Option<ScreenPlace> {
    controls.find(|control| is_called(&control.label, name)).map(|control| ScreenPlace::Control(control.name.clone()))
}

fn in_scene(name: &str, scene: &Scene) -> Option<ScreenPlace> {
    let in_panel = |panel: &'static Panel| {
        let tabs = Some((panel.tabs)(scene)).filter(|tabs| tabs.len() > 1).unwrap_or_default();
        let tab = tabs.iter().find(|tab| is_called(tab.title, name));
        (is_called((panel.title)(scene), name).then_some(ScreenPlace::Panel(panel.name)))
            .or(tab.map(|tab| ScreenPlace::Tab { panel: panel.name, tab: tab.name }))
            .or_else(|| control_called(name, (panel.options)(scene).iter()))
    };
    let sections = shown_sections(scene);
    control_called(name, sections.iter().flat_map(|section| section.main.iter().chain(&section.advanced)))
        .or_else(|| [&fit::PANEL].into_iter().chain(Panel::shown(scene)).find_map(in_panel))
}

/// An author writes the name that they see. Their lesson may be in English on a screen that is not.
pub fn place_called(name: &str, scene: &Scene, shown: &ShownContents) -> Option<ScreenPlace> {
    let in_content = |(panel, content): &(&'static str, Rc<PanelContent>)| {
        let reading = content.readings.iter().position(|(label, _)| is_called(label, name));
        control_called(name, content.controls.iter()).or(reading.map(|index| ScreenPlace::Reading { panel, index }))
    };
    in_scene(name, scene).or_else(|| shown.iter().find_map(in_content)).or_else(|| in_english(|| in_scene(name, scene)))
}

/// The first that a text names in bold. A term is no name, though a control may be called by one.
pub fn first_place_in(html: &str, scene: &Scene) -> Option<ScreenPlace> {
    let names = html.split("<strong>").skip(1).filter_map(|part| Some(part.split_once("</strong>")?.0));
    names.filter(|name| !name.starts_with(char::is_lowercase)).find_map(|name| place_called(name, scene, &[]))
}
