//! What the screen shows for a scene, once every job is done.

use crate::scheduler::TestBench;
use crate::support::*;
pub use fitscope_panel::claim::*;
pub use fitscope_panel::{Panel, PanelContent};
use fitscope_scene::control::Control;
use fitscope_scene::datasets::BUILT_IN;
use fitscope_scene::table_request::{options_of, requested_scene};
use fitscope_words::{Fault, sentences};

/// Every tab of an enlarged panel, by name.
pub fn tabs(scene: &Scene, panel: &'static str) -> Vec<(&'static str, Rc<PanelContent>)> {
    let (mut bench, scene) = (TestBench::default(), Panel::enlarge(Some(panel)).applied_to(scene).unwrap());
    let Some(panel) = Panel::enlarged(&scene) else { return Vec::new() };
    let shown = |tab: fitscope_panel::Tab| {
        // Changes that follow at once would be taken for a drag, in which a view is not refined.
        bench.scheduler = Default::default();
        bench.settle(&panel.choose_tab(tab.name).applied_to(&scene).unwrap());
        (tab.name, bench.scheduler.slots[1].content.clone())
    };
    (panel.tabs)(&scene).into_iter().map(shown).collect()
}

#[track_caller]
pub fn content(scene: &Scene, panel: &'static str, tab: &str) -> Rc<PanelContent> {
    let found = tabs(scene, panel).into_iter().find(|(name, _)| *name == tab);
    found.unwrap_or_else(|| panic!("{panel} has no tab {tab}")).1
}

#[track_caller]
pub fn control(scene: &Scene, panel: &'static str, tab: &str, name: &str) -> Control {
    content(scene, panel, tab).controls.iter().find(|control| control.name == name).unwrap().clone()
}

pub fn fit(scene: &Scene) -> Rc<PanelContent> {
    let (mut bench, mut scene) = (TestBench::default(), scene.clone());
    (scene.view.slots, scene.view.enlarged) = (Some(0), None);
    bench.settle(&scene);
    bench.scheduler.fit
}

pub fn equation(content: &PanelContent) -> String {
    content.equations[0].iter().map(|term| term.text.replace('\u{2009}', "")).collect::<Vec<_>>().join(" ")
}

#[track_caller]
pub fn assert_says(content: &PanelContent, words: &str) {
    assert!(content.caption().contains(words), "“{words}” is not in “{}”", content.caption());
}

#[track_caller]
pub fn assert_omits(content: &PanelContent, words: &str) {
    assert!(!content.caption().contains(words), "“{words}” is in “{}”", content.caption());
}

/// As the Data dialog would open it, with the options of `openTable`.
pub fn try_open(text: &str, options: Value) -> Result<(Scene, String), Fault> {
    let table = fitscope_data::table::read(text, options_of(&options)?)?;
    let (scene, notes) = requested_scene("table.csv", &table, &options)?;
    Ok((scene, sentences([sentences(table.doubts), sentences(table.notes), sentences(notes)])))
}

#[track_caller]
pub fn open(text: &str) -> Scene {
    try_open(text, json!({})).unwrap().0
}

pub fn built_in(name: &str) -> Scene {
    let dataset = BUILT_IN.iter().find(|dataset| dataset.name == name).unwrap();
    dataset.scene(&std::fs::read_to_string(format!("assets/{}", dataset.path())).unwrap()).unwrap()
}
