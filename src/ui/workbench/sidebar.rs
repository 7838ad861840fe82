//! The left column: a lesson or a teacher's task, and the controls for the model and the data.

use super::brief::TaskBrief;
use super::control::Controls;
use crate::ui::app::{App, use_app};
use fitscope_choice::Choice;
use fitscope_scene::Scene;
use fitscope_scene::control::{Control, Widget};
use fitscope_scene::controls::shown_sections;
use fitscope_scene::section::Section;
use fitscope_state::signals::effect;
use fitscope_words::t;
use leptos::prelude::*;

/// The sliders of the model's first two parameters, which are those that the fit's advice names. With fewer than
/// two, the method comes too.
fn take_leading(scene: &Scene, sections: &mut [Section; 2]) -> Vec<Control> {
    let parameters = scene.model.parameters();
    let is_leading = |control: &mut Control| {
        matches!(control.widget, Widget::Slider { .. })
            && !control.is_locked
            && parameters.iter().take(2).any(|parameter| parameter.key() == control.name)
    };
    let mut leading: Vec<Control> = sections[0].main.extract_if(.., is_leading).collect();
    if leading.len() < 2 {
        leading.splice(0..0, sections[0].main.extract_if(.., |control| control.name == "model"));
    }
    leading
}

/// On a phone they stand with the fit, and not among the other controls.
pub(super) fn leading_controls(scene: &Scene) -> Vec<Control> {
    take_leading(scene, &mut shown_sections(scene))
}

/// In a lesson, a panel's slider stands with the sentence that asks for it.
pub(super) fn stands_in_step(control: &Control) -> bool {
    matches!(control.widget, Widget::Slider { .. })
}

/// What the student may move in a step of a lesson or in a question.
#[component]
pub fn StepControls() -> AnyView {
    let visible = use_app().bench.visible;
    let list = Signal::derive_local(move || {
        let mut sliders = Vec::<Control>::new();
        for control in
            visible.tabs.get().iter().skip(1).flat_map(|tab| tab.content.with(|content| content.controls.clone()))
        {
            if stands_in_step(&control) && sliders.iter().all(|other| other.name != control.name) {
                sliders.push(control);
            }
        }
        sliders
    });
    view! { <div class="step-controls"><Controls list /><Sections /></div> }.into_any()
}

#[component]
pub fn Sections() -> AnyView {
    let bench = use_app().bench;
    let all = RwSignal::new_local(shown_sections(&bench.snapshot()));
    let App { screen, navigation, .. } = *use_app();
    effect(move || {
        let mut sections = bench.scene(shown_sections);
        if screen.is_narrow.get() && navigation.is_in_workbench() {
            bench.scene(|scene| take_leading(scene, &mut sections));
        }
        all.set(sections);
    });
    let section = move |index: usize| {
        view! {
            <section hidden=move || all.with(|all| all[index].main.is_empty() && all[index].advanced.is_empty())>
                <h2>{all.with_untracked(|all| all[index].title)}</h2>
                <Controls list=Signal::derive_local(move || all.with(|all| all[index].main.clone())) />
                <p class="note about" dir="auto">{move || (index == 1).then(|| bench.scene(|scene| fitscope_scene::datasets::translated(&scene.about.text)))}</p>
                <details hidden=move || all.with(|all| all[index].advanced.is_empty())>
                    <summary>{t!("content-advanced")}</summary>
                    <Controls list=Signal::derive_local(move || all.with(|all| all[index].advanced.clone())) />
                </details>
            </section>
        }
    };
    view! { <div class="sections">{section(0)}{section(1)}</div> }.into_any()
}

/// Its children are the lesson, which has its own controls.
#[component]
pub fn Sidebar(children: Children) -> impl IntoView {
    let navigation = use_app().navigation;
    view! { <div class="sidebar"><TaskBrief />{children()}<Show when=move || navigation.is_in_workbench()><Sections /></Show></div> }
}
