//! The gallery of views: for each panel a scene that it applies to, and a small picture of it there.

use crate::prelude::*;
use crate::{PANELS, described, fit, search};
use fitscope_numeric::random::{Purpose, Random};
use fitscope_results::JobRunner;
use fitscope_scene::control::Input;
use fitscope_scene::controls::all_controls;
use fitscope_scene::starters;
use fitscope_words::{Label, fault, label, t};

/// A picture is of at most this many rows, so that a whole gallery takes a moment.
const MAX_ROWS: usize = 60;

/// The fewest changes first, each as the controls that make it.
const SWITCHES: [&[(&str, &str)]; 10] = [
    &[],
    &[("penalty", "ridge")],
    &[("model", "linear")],
    &[("model", "linear"), ("penalty", "ridge")],
    &[("model", "linear"), ("penalty", "subset")],
    &[("model", "kernel_ridge")],
    &[("model", "local")],
    &[("model", "svm")],
    &[("model", "logistic")],
    &[("degree", "3")],
];

#[derive(Clone)]
pub struct Card {
    pub panel: &'static Panel,
    /// The scene once the card is chosen.
    pub scene: Scene,
    /// Makes it from that workspace's scene.
    pub switch: Edit,
    /// What choosing the card changes; empty if nothing.
    pub change: String,
}

/// Generated points give way to those with another number of inputs.
const SHAPES: [&[(&str, &str)]; 2] = [&[("shape", "sine")], &[("shape", "room")]];

/// It goes through the sidebar's controls, so it obeys the same locks.
fn using(steps: &'static [(&str, &str)]) -> Edit {
    Edit::checked(move |scene| {
        for (name, value) in steps {
            let control = all_controls(scene)
                .into_iter()
                .find(|control| control.name == *name)
                .ok_or(fault!("gallery-view-does-not"))?;
            *scene = control.edit(Input::Text((*value).into())).applied_to(scene)?;
        }
        Ok(())
    })
}

/// A card for each panel that can be reached from `current`, or else from the scene of another workspace.
pub fn cards(current: &Scene, others: &[Scene]) -> Vec<Card> {
    let may_leave = !others.is_empty() && !current.view.brief.restricts();
    let others = others.iter().filter(|other| other.workspace() != current.workspace() && may_leave);
    let switched = |scene: &Scene, first: &'static [(&str, &str)]| -> Vec<(Scene, Edit)> {
        let Ok(scene) = using(first).applied_to(scene) else { return Vec::new() };
        let reached = |steps| Some((using(steps).applied_to(&scene).ok()?, using(first).then(using(steps))));
        SWITCHES.into_iter().filter_map(reached).collect()
    };
    let mut reachable: Vec<(Scene, Edit)> = Vec::new();
    for scene in [current].into_iter().chain(others) {
        reachable.extend(switched(scene, &[]));
        if may_leave && !scene.classifies() && scene.generator.is_some() {
            reachable.extend(SHAPES.into_iter().flat_map(|shape| switched(scene, shape)));
        }
    }
    let card = |&panel: &&'static Panel| {
        let (scene, switch) = reachable.iter().find(|(scene, _)| panel.is_offered(scene))?.clone();
        let change = if scene.workspace() != current.workspace() {
            t!("gallery-opens", workspace = scene.workspace().label())
        } else if scene.data.dimension() != current.data.dimension() {
            t!("gallery-generates-points", count = grouped(scene.data.dimension()))
        } else if scene.model != current.model {
            t!("gallery-switches", described = described(&scene, &scene.model))
        } else {
            String::new()
        };
        Some(Card { panel, scene, switch, change })
    };
    PANELS.iter().filter(|panel| current.view.brief.shows_panel(panel.name)).filter_map(card).collect()
}

/// The views that a course uses every week. The gallery leads with them, in this order.
const WEEKLY: [&str; 12] = [
    "train-test",
    "error",
    "bias-variance",
    "compare",
    "coefficients",
    "residuals",
    "path",
    "landscape",
    "conditioning",
    "descent",
    "priors",
    "roc",
];

/// Words from lectures and textbooks that should also find a panel.
const OTHER_WORDS: [(&str, Label); 19] = [
    ("landscape", label!("gallery-search-words-landscape")),
    ("path", label!("gallery-search-words-path")),
    ("priors", label!("gallery-search-words-priors")),
    ("error", label!("gallery-search-words-error")),
    ("train-test", label!("gallery-search-words-train-test")),
    ("uncertainty", label!("gallery-search-words-uncertainty")),
    ("conditioning", label!("gallery-search-words-conditioning")),
    ("shrinkage", label!("gallery-search-words-shrinkage")),
    ("subsets", label!("gallery-search-words-subsets")),
    ("descent", label!("gallery-search-words-descent")),
    ("roc", label!("gallery-search-words-roc")),
    ("loss", label!("gallery-search-words-loss")),
    ("lift", label!("gallery-search-words-lift")),
    ("coefficients", label!("gallery-search-words-coefficients")),
    ("residuals", label!("gallery-search-words-residuals")),
    ("features", label!("gallery-search-words-features")),
    ("partial", label!("gallery-search-words-partial")),
    ("compare", label!("gallery-search-words-compare")),
    ("points", label!("gallery-search-words-points")),
];

/// Controls by name, with their values.
type Settings = &'static [(&'static str, &'static str)];

/// On most scenes these have no clear picture, so their cards show one that was chosen for them: its tab, and its controls.
const ILLUSTRATED: [(&str, &str, Settings); 6] = [
    ("landscape", "contours", &[("shape", "line"), ("degree", "2"), ("penalty", "lasso"), ("lambda", "4")]),
    ("descent", "iterates", &[("shape", "line"), ("degree", "2"), ("lambda", "0.01")]),
    ("priors", "posterior", &[("n", "5"), ("family", "legendre"), ("degree", "5"), ("lambda", "0.3")]),
    ("shrinkage", "factors", &[("lambda", "0.01")]),
    ("inversion", "digits", &[]),
    ("primal-dual", "unknowns", &[("degree", "5"), ("lambda", "0.01")]),
];

impl Card {
    /// The scene that its picture is of.
    pub fn subject(&self) -> Scene {
        let chosen = ILLUSTRATED.iter().find(|(name, ..)| *name == self.panel.name);
        let scene = chosen.and_then(|(_, tab, steps)| {
            using(steps).then(self.panel.choose_tab(tab)).applied_to(&starters::regression()).ok()
        });
        scene.unwrap_or_else(|| self.scene.clone())
    }

    /// Its place among the weekly views, if it is one.
    pub fn weekly(&self) -> Option<usize> {
        WEEKLY.iter().position(|name| *name == self.panel.name)
    }

    /// As [`search::rank`]: a word counts for most in the title.
    pub fn rank(&self, query: &str) -> Option<usize> {
        let Panel { name, title, shows, to_try, topic, tabs, .. } = self.panel;
        let tabs: Vec<&str> = tabs(&self.scene).iter().map(|tab| tab.title).collect();
        let others = OTHER_WORDS.iter().find(|(own, _)| own == name);
        let others = others.map(|(_, words)| format!("{words} {}", words.english())).unwrap_or_default();
        let rest = format!("{shows} {to_try} {} {}", topic.label(), self.scene.model.kind().key());
        search::rank(query, &[title(&self.scene), &format!("{name} {others} {}", tabs.join(" ")), &rest])
    }
}

/// A table's first cells.
fn as_figure(table: &TextTable) -> Figure {
    let rows = [&table.columns].into_iter().chain(table.rows.iter().map(|row| &row.cells)).take(5);
    let mut marks = Vec::new();
    for (cells, down) in rows.zip([4.5, 3.5, 2.5, 1.5, 0.5]) {
        let cell = |(text, across): (&String, f64)| {
            Mark::text([across, down], first_columns(text, 5), Align::End, Colour::Muted)
        };
        marks.extend(cells.iter().zip([1.0, 2.0, 3.0]).map(cell).chain([Mark::level(down - 0.5, Colour::Grid)]));
    }
    Figure::new(Axis::hidden((0.0, 3.1)), Axis::hidden((0.0, 5.0)), marks)
}

/// These are known by what they draw on the fit.
const SHOWN_ON_THE_FIT: [&str; 2] = ["folds", "compare"];

/// The panel's main plot, or the fit where the panel has nothing to show.
pub fn picture(panel: &Panel, scene: &Scene, runner: &JobRunner) -> Result<Figure, NoAnswer> {
    let mut small = scene.clone();
    if scene.data.whole_len() > MAX_ROWS {
        let rows = Random::new(0, Purpose::Shuffle).permutation(scene.data.whole_len());
        small.keep_rows(&rows[..MAX_ROWS]);
    }
    small.resampling.datasets = small.resampling.datasets.min(10);
    if panel.name == "compare" && small.pins.is_empty() {
        small.pins = small.sweep(small.swept_parameter(), 4).models(&small.model).into_iter().skip(2).take(2).collect();
    }
    let build = |tab: Tab| match (tab.build)(&Context::new(&small, runner, 1.8, false)) {
        Err(NoAnswer::Failed(_)) => Ok(PanelContent::default()),
        built => built.map(|content| content.with_truth(!scene.view.get(fitscope_scene::HIDE_TRUTH))),
    };
    let mut content =
        if panel.name == fit::PANEL.name { PanelContent::default() } else { build(panel.current_tab(&small))? };
    // A picture says more than the first cells of a table.
    for tab in (panel.tabs)(&small).into_iter().filter(|_| panel.name != fit::PANEL.name) {
        if content.plots.is_empty() {
            content = Some(build(tab)?).filter(|other| !other.plots.is_empty()).unwrap_or(content);
        }
    }
    let own = content.plots.pop().map(|plot| plot.figure).or(content.tables.first().map(as_figure));
    match own.filter(|_| !SHOWN_ON_THE_FIT.contains(&panel.name)) {
        Some(figure) => Ok(figure),
        None => fit::assemble(&small, &build(fit::PANEL.current_tab(&small))?, None, &[&content])
            .with_truth(false)
            .plots
            .pop()
            .map(|plot| plot.figure)
            .ok_or(nothing(fault!("gallery-there-no-fit"))),
    }
}
