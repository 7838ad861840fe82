//! The gallery of views: for each panel a scene that it applies to, and a small picture of it there.

use crate::prelude::*;
use crate::{PANELS, described, fit};
use fitscope_numeric::random::{Purpose, Random};
use fitscope_results::JobRunner;
use fitscope_scene::control::Input;
use fitscope_scene::controls::all_controls;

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
                .ok_or("That view does not apply here.")?;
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
    let scenes: Vec<&Scene> = [current].into_iter().chain(others).collect();
    let mut reachable: Vec<(Scene, Edit)> = scenes.iter().flat_map(|scene| switched(scene, &[])).collect();
    for scene in scenes.iter().filter(|scene| may_leave && !scene.classifies() && scene.generator.is_some()) {
        reachable.extend(SHAPES.into_iter().flat_map(|shape| switched(scene, shape)));
    }
    let card = |&panel: &&'static Panel| {
        let (scene, switch) = reachable.iter().find(|(scene, _)| panel.is_offered(scene))?.clone();
        let change = if scene.workspace() != current.workspace() {
            format!("Opens {}", scene.workspace().label())
        } else if scene.data.dimension() != current.data.dimension() {
            format!("Generates points with {}", counted(scene.data.dimension(), "input"))
        } else if scene.model != current.model {
            format!("Switches to: {}", described(&scene, &scene.model))
        } else {
            String::new()
        };
        Some(Card { panel, scene, switch, change })
    };
    PANELS.iter().filter(|panel| current.view.brief.shows_panel(panel.name)).filter_map(card).collect()
}

/// Words from lectures and textbooks that should also find a panel.
const OTHER_WORDS: [(&str, &str); 14] = [
    (
        "landscape",
        "diamond l1 l2 constraint circle ellipse contour sparse sparsity lasso ridge regularization regularisation loss surface",
    ),
    ("path", "sparse sparsity shrinkage l1 l2 lasso ridge trace regularization regularisation"),
    ("priors", "bayesian map laplace gaussian regularization regularisation"),
    ("error", "validation loocv leave-one-out k-fold tuning model selection hyperparameter"),
    ("train-test", "generalization generalisation complexity overfitting underfitting"),
    ("uncertainty", "confidence interval bootstrap bayesian gaussian process evidence"),
    ("conditioning", "collinearity multicollinearity singular svd"),
    ("shrinkage", "pca pcr svd principal components"),
    ("subsets", "feature selection forward stepwise sparse"),
    ("descent", "learning rate optimization optimisation"),
    ("roc", "confusion matrix auc sensitivity specificity precision recall decision boundary"),
    ("loss", "sigmoid logistic cross-entropy hinge"),
    ("lift", "kernel trick decision boundary"),
    ("coefficients", "standard error confidence interval p-value weights"),
];

impl Card {
    /// Whether every word of the query is in its name, its words or its tabs.
    pub fn matches(&self, query: &str) -> bool {
        let Panel { name, title, shows, to_try, topic, tabs, .. } = self.panel;
        let tabs: Vec<&str> = tabs(&self.scene).iter().map(|tab| tab.title).collect();
        let others = OTHER_WORDS.iter().find(|(own, _)| own == name).map_or("", |(_, words)| words);
        let text =
            format!("{name} {others} {} {shows} {to_try} {} {}", title(&self.scene), topic.label(), tabs.join(" "))
                .to_lowercase();
        let text = format!("{} {}", text.replace('λ', "λ lambda"), self.scene.model.kind().key());
        query.to_lowercase().split_whitespace().all(|word| text.contains(word))
    }
}

/// A table's first cells.
fn as_figure(table: &TextTable) -> Figure {
    let rows = [&table.columns].into_iter().chain(table.rows.iter().map(|row| &row.cells)).take(5);
    let mut marks = Vec::new();
    for (cells, down) in rows.zip([4.5, 3.5, 2.5, 1.5, 0.5]) {
        let cell = |(text, across): (&String, f64)| {
            Mark::text([across, down], &format!("{text:.5}"), Align::End, Colour::Muted)
        };
        marks.extend(cells.iter().zip([1.0, 2.0, 3.0]).map(cell).chain([Mark::level(down - 0.5, Colour::Grid)]));
    }
    Figure::new(Axis::hidden((0.0, 3.1)), Axis::hidden((0.0, 5.0)), marks)
}

/// The panel's main plot, or the fit where the panel has nothing to show.
pub fn picture(panel: &Panel, scene: &Scene, runner: &JobRunner) -> Result<Figure, NoAnswer> {
    let mut small = scene.clone();
    if scene.data.whole_len() > MAX_ROWS {
        let rows = Random::new(0, Purpose::Shuffle).permutation(scene.data.whole_len());
        small.keep_rows(&rows[..MAX_ROWS]);
    }
    small.resampling.datasets = small.resampling.datasets.min(10);
    let build = |panel: &Panel| match (panel.current_tab(&small).build)(&Context::new(&small, runner, 1.8, false)) {
        Err(NoAnswer::Failed(_)) => Ok(PanelContent::default()),
        built => built.map(|content| content.with_truth(!scene.view.get(fitscope_scene::HIDE_TRUTH))),
    };
    let mut content = if panel.name == fit::PANEL.name { PanelContent::default() } else { build(panel)? };
    match content.plots.pop().map(|plot| plot.figure).or(content.tables.first().map(as_figure)) {
        Some(figure) => Ok(figure),
        None => fit::assemble(&small, &build(&fit::PANEL)?, None, &[])
            .plots
            .pop()
            .map(|plot| plot.figure)
            .ok_or(nothing("There is no fit.")),
    }
}
