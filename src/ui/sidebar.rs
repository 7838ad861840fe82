//! The controls for the model and the data.

use super::control::controls;
use super::screen::Screen;
use crate::scene::controls::sections;
use leptos::prelude::*;

pub fn sidebar(screen: Screen) -> impl IntoView {
    let all = RwSignal::new_local(screen.scene.with_untracked(sections));
    Effect::new(move || all.set(screen.scene.with(sections)));
    let section = move |index: usize| {
        view! {
            <section>
                <h2>{all.with_untracked(|all| all[index].title)}</h2>
                {controls(Signal::derive_local(move || all.with(|all| all[index].main.clone())))}
                <p class="note">{move || (index == 1).then(|| screen.scene.with(|scene| scene.about.text.clone()))}</p>
                <details hidden=move || all.with(|all| all[index].advanced.is_empty())>
                    <summary>"Advanced"</summary>
                    {controls(Signal::derive_local(move || all.with(|all| all[index].advanced.clone())))}
                </details>
            </section>
        }
    };
    view! { <div class="sidebar">{section(0)} {section(1)}</div> }
}
