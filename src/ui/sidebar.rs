//! The left column: a lesson or a teacher's task, and the controls for the model and the data.

use super::control::controls;
use super::screen::Screen;
use super::{form, study};
use crate::browser::host;
use crate::scene::controls::shown_sections;
use crate::scene::{Brief, Edit};
use leptos::prelude::*;

fn brief(screen: Screen) -> AnyView {
    let brief = Memo::new(move |_| {
        screen.scene.with(|scene| {
            Some(scene.view.brief.clone()).filter(|brief| *brief != Brief::default() && screen.study.is_away())
        })
    });
    form::changing(move || {
        let Some(Brief { title, task, .. }) = brief.get() else { return Vec::new() };
        let mut parts: Vec<AnyView> = (!title.is_empty())
            .then(|| form::heading(&title))
            .into_iter()
            .chain([form::paragraph("task", &task)])
            .collect();
        let leave = move || screen.apply(&Edit::new(|scene| scene.view.brief = Brief::default()), None);
        parts.extend(
            (!host::is_embedded()).then(|| form::block("row", vec![form::button("", "Leave this task", leave)])),
        );
        vec![form::block("stack brief", parts)]
    })
}

pub fn sidebar(screen: Screen) -> impl IntoView {
    let all = RwSignal::new_local(screen.scene.with_untracked(shown_sections));
    Effect::new(move || all.set(screen.scene.with(shown_sections)));
    let section = move |index: usize| {
        view! {
            <section hidden=move || all.with(|all| all[index].main.is_empty() && all[index].advanced.is_empty())>
                <h2>{all.with_untracked(|all| all[index].title)}</h2>
                {controls(Signal::derive_local(move || all.with(|all| all[index].main.clone())))}
                <p class="note about">{move || (index == 1).then(|| screen.scene.with(|scene| scene.about.text.clone()))}</p>
                <details hidden=move || all.with(|all| all[index].advanced.is_empty())>
                    <summary>"Advanced"</summary>
                    {controls(Signal::derive_local(move || all.with(|all| all[index].advanced.clone())))}
                </details>
            </section>
        }
    };
    view! { <div class="sidebar">{brief(screen)}{study::pane(screen)}<div class="sections">{section(0)}{section(1)}</div></div> }
}
