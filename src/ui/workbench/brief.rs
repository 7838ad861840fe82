//! A teacher's words above the controls, and the student's code in a class activity.

use crate::browser::host;
use crate::ui::app::{App, use_app};
use crate::ui::common::link::copy;
use crate::ui::common::rich_text::{rich_line, rich_text};
use crate::ui::common::widgets::*;
use fitscope_scene::{Edit, Scene, class_code};
use fitscope_words::t;
use leptos::prelude::*;

#[component]
pub fn OwnCode() -> AnyView {
    let bench = use_app().bench;
    let code = Memo::new(move |_| {
        bench.scene(|scene| (scene.view.brief.own_sample && scene.suits_a_class()).then(|| class_code::write(scene)))
    });
    changing(move || {
        let copied = RwSignal::new(String::new());
        let row = |code: String| {
            let shown =
                view! { <span>{t!("brief-your-code")}</span><b dir="ltr" data-code="">{code.clone()}</b> }.into_any();
            let copy = button("", t!("brief-copy"), move || copy(code.clone(), copied));
            block("row own-code", vec![shown, copy, status(copied), paragraph("note", t!("brief-send-it"))])
        };
        let none = || paragraph("note", t!("brief-no-code-can"));
        code.get().map(|code| code.map_or_else(none, row)).into_iter().collect()
    })
}

/// The title and the text of the scene's brief.
pub fn brief_words() -> AnyView {
    let bench = use_app().bench;
    let title = Memo::new(move |_| bench.scene(|scene| scene.view.brief.title.clone()));
    let task = Memo::new(move |_| bench.scene(|scene| scene.view.brief.task.clone()));
    view! {
        <Show when=move || !title.read().is_empty()><h3>{rich_line(title.into())}</h3></Show>
        <Show when=move || !task.read().is_empty()>{rich_text(task.into())}</Show>
    }
    .into_any()
}

#[component]
pub fn TaskBrief() -> AnyView {
    let App { bench, navigation, .. } = *use_app();
    let is_shown = Memo::new(move |_| bench.scene(Scene::is_task) && navigation.is_in_workbench());
    let label = Signal::derive(move || {
        if bench.scene(|scene| scene.view.brief.restricts()) { t!("brief-leave-task") } else { t!("brief-close-task") }
            .to_owned()
    });
    let leave = move || {
        block(
            "row",
            vec![live_button("", label, false, Box::new(move || bench.apply(&Edit::new(Scene::leave_task), None)))],
        )
    };
    view! { <Show when=move || is_shown.get()><div class="stack brief">{brief_words()}{(!host::is_embedded()).then(leave)}<OwnCode /></div></Show> }.into_any()
}
