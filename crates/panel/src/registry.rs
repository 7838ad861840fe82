//! Every panel, and which of them a scene shows.

use crate::context::{BuildResult, Context};
use crate::{certainty, classes, fit, kernel, linear, local, methods, overfitting, penalty, svm, table};
use fitscope_choice::choices;
use fitscope_scene::SettingValue;
use fitscope_scene::control::Control;
use fitscope_scene::{Edit, Scene};
use fitscope_words::{Label, t};

choices! {
    /// The question that a panel answers.
    Topic {
        Choosing: "choosing", t!("registry-overfitting");
        Certainty: "certainty", t!("registry-how-sure");
        Solving: "solving", t!("registry-why-unstable");
        Coefficients: "coefficients", t!("registry-what-does-penalty");
        Kernels: "kernels", t!("registry-which-points-count");
        Margins: "margins", t!("registry-how-classes-separated");
        Data: "data", t!("registry-what-my-data");
    }
}

pub struct Panel {
    /// Its `data-panel`.
    pub name: &'static str,
    pub title: fn(&Scene) -> &'static str,
    /// What the student is looking at, and what to try. They are on its card and open its help.
    pub shows: Label,
    pub to_try: Label,
    pub topic: Topic,
    pub applies: fn(&Scene) -> bool,
    pub tabs: fn(&Scene) -> Vec<Tab>,
    /// Settings that are wanted now and then.
    pub options: fn(&Scene) -> Vec<Control>,
}

#[derive(Clone, Copy)]
pub struct Tab {
    pub name: &'static str,
    pub title: &'static str,
    pub build: fn(&Context) -> BuildResult,
    pub(crate) may_sample: bool,
}

impl Tab {
    pub const fn new(name: &'static str, title: &'static str, build: fn(&Context) -> BuildResult) -> Self {
        Self { name, title, build, may_sample: false }
    }

    /// For a tab that refits many times and points at no row, so that a sample of a long table can stand for it.
    pub(crate) const fn sampling(self) -> Self {
        Self { may_sample: true, ..self }
    }
}

/// A tab's `build`, whose code is fetched after the opening screen's. It waits until then.
macro_rules! later {
    ($build:path) => {
        fitscope_parts::from_part!(views, fn(&Context) -> BuildResult, $build).unwrap_or(|_| Err(NoAnswer::Waiting))
    };
}
pub(crate) use later;

/// All but the fit.
pub static PANELS: &[&Panel] = &[
    &overfitting::training_and_test_error::PANEL,
    &overfitting::bias_and_variance::PANEL,
    &overfitting::underfit_good_overfit::PANEL,
    &overfitting::cross_validation::PANEL,
    &overfitting::fold_by_fold::PANEL,
    &overfitting::learning_curve::PANEL,
    &classes::threshold::PANEL,
    &overfitting::compare_fits::PANEL,
    &certainty::how_sure_is_the_fit::PANEL,
    &overfitting::double_descent::PANEL,
    &svm::against_c::PANEL,
    &penalty::path::PANEL,
    &table::coefficients::PANEL,
    &linear::subsets::PANEL,
    &linear::shrinkage::PANEL,
    &linear::features::PANEL,
    &linear::landscape::PANEL,
    &linear::priors::PANEL,
    &certainty::least_squares_as_likelihood::PANEL,
    &linear::origin::PANEL,
    &penalty::conditioning::PANEL,
    &linear::matrices::PANEL,
    &linear::descent::PANEL,
    &linear::inversion::PANEL,
    &local::probe::PANEL,
    &local::windows::PANEL,
    &kernel::equivalent::PANEL,
    &kernel::dual::PANEL,
    &kernel::gram::PANEL,
    &kernel::primal_dual::PANEL,
    &classes::lift::PANEL,
    &classes::loss::PANEL,
    &svm::c_and_lambda::PANEL,
    &svm::two_losses::PANEL,
    &table::points::PANEL,
    &table::correlation::PANEL,
    &table::partial_effects::PANEL,
    &table::surface_in_3d::PANEL,
    &table::predicted::PANEL,
    &table::residuals::PANEL,
];

pub fn find(name: &str) -> Option<&'static Panel> {
    PANELS.iter().copied().chain([&fit::PANEL]).find(|panel| panel.name == name)
}

const SLOTS: usize = 3;

/// On a table, a fit with no penalty is there to be read, and has no path to follow.
fn usual_panels(scene: &Scene) -> [&'static str; 4] {
    let Some(table) = scene.table.as_ref().filter(|_| scene.model.has_tests()) else {
        return methods::of(&scene.model).default_panels();
    };
    let check = if scene.classifies() { "roc" } else { "residuals" };
    ["coefficients", check, if table.selection.inputs.len() > 1 { "partial" } else { "compare" }, "points"]
}

impl Panel {
    pub(crate) fn is_offered(&self, scene: &Scene) -> bool {
        (self.applies)(scene) && scene.view.brief.shows_panel(self.name)
    }

    /// Those that suit the scene, by topic.
    pub fn offered(scene: &Scene) -> Vec<&'static Self> {
        PANELS.iter().copied().filter(|panel| panel.is_offered(scene)).collect()
    }

    /// The panels beside the fit. A slot whose panel does not apply takes one of the model's own.
    pub fn beside(scene: &Scene) -> Vec<&'static Self> {
        let own = &usual_panels(scene);
        let offered = Self::offered(scene);
        let usable = |name: &str| offered.iter().copied().find(|panel| panel.name == name);
        let chosen = &scene.view.panels;
        let mut shown: Vec<&Self> = Vec::new();
        for slot in 0..scene.view.slots.unwrap_or(SLOTS).min(SLOTS) {
            let spare = own[slot..]
                .iter()
                .chain(own)
                .copied()
                .filter(|name| !chosen.iter().take(SLOTS).any(|taken| taken == name));
            let mut candidates = chosen
                .get(slot)
                .map(String::as_str)
                .into_iter()
                .chain(spare)
                .filter_map(usable)
                .chain(offered.iter().copied());
            let next = candidates.find(|panel| shown.iter().all(|other| other.name != panel.name));
            shown.extend(next);
        }
        shown
    }

    pub fn enlarged(scene: &Scene) -> Option<&'static Self> {
        find(scene.view.enlarged.as_deref()?).filter(|panel| panel.is_offered(scene))
    }

    /// The enlarged one, or else those beside the fit.
    pub fn shown(scene: &Scene) -> Vec<&'static Self> {
        Self::enlarged(scene).map_or_else(|| Self::beside(scene), |panel| vec![panel])
    }

    pub fn is_shown(&self, scene: &Scene) -> bool {
        Self::shown(scene).iter().any(|panel| panel.name == self.name)
    }

    pub fn enlarge(name: Option<&'static str>) -> Edit {
        Edit::new(move |scene| scene.view.enlarged = name.map(Into::into))
    }

    /// Shows it in this slot. If it was in another, the two change places.
    pub fn put_in(&'static self, slot: usize) -> Edit {
        Edit::new(move |scene| {
            let mut names: Vec<&str> = Self::beside(scene).iter().map(|panel| panel.name).collect();
            let slot = slot.min(names.len().saturating_sub(1));
            match names.iter().position(|&name| name == self.name) {
                Some(own) => names.swap(own, slot),
                None => names.iter_mut().skip(slot).take(1).for_each(|name| *name = self.name),
            }
            scene.view.panels = names.into_iter().map(Into::into).collect();
        })
    }

    fn arrange(scene: &mut Scene, panels: &[&Self]) {
        scene.view.panels = panels.iter().map(|panel| panel.name.into()).collect();
        scene.view.slots = Some(panels.len()).filter(|&count| count < SLOTS);
    }

    /// The others take its room.
    pub fn close(&'static self) -> Edit {
        Edit::new(move |scene| {
            let mut panels = Self::beside(scene);
            panels.retain(|panel| panel.name != self.name);
            Self::arrange(scene, &panels);
        })
    }

    /// Goes back to all the views, with this one among them: in a slot of its own, or else in the last.
    pub fn keep_beside(&'static self) -> Edit {
        Edit::new(move |scene| {
            let mut panels = Self::beside(scene);
            panels.retain(|panel| panel.name != self.name);
            panels.truncate(SLOTS - 1);
            panels.push(self);
            Self::arrange(scene, &panels);
            scene.view.enlarged = None;
        })
    }

    fn tab_setting(&self) -> String {
        format!("{}-tab", self.name)
    }

    pub fn current_tab(&self, scene: &Scene) -> Tab {
        let (tabs, chosen) = ((self.tabs)(scene), scene.view.settings.get(&self.tab_setting()));
        tabs.iter()
            .copied()
            .find(|tab| chosen.is_some_and(|chosen| *chosen == SettingValue::Text(tab.name.into())))
            .unwrap_or(tabs[0])
    }

    pub fn choose_tab(&self, name: &'static str) -> Edit {
        let setting = self.tab_setting();
        Edit::new(move |scene| {
            scene.view.settings.insert(setting.clone(), SettingValue::Text(name.into()));
        })
    }
}
