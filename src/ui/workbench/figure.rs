//! The page inside a `<fitscope-figure>`: the plots and the controls that it names.

use super::brief::brief_words;
use super::control::Controls;
use super::panel::{FitPanel, SidePanels};
use crate::ui::app::{App, use_app};
use fitscope_scene::controls::shown_sections;
use leptos::prelude::*;

#[component]
pub fn FigurePage() -> AnyView {
    let App { bench, excerpt, .. } = *use_app();
    let has_fit = excerpt.is_some_and(|excerpt| excerpt.shows_panel("fit"));
    let list = Signal::derive_local(move || {
        bench.scene(shown_sections).into_iter().flat_map(|section| section.main).collect()
    });
    view! {
        <main class="excerpt">
            <div class="stack words">{brief_words()}</div>
            <div class="plots-row">{has_fit.then(|| view! { <FitPanel /> })}<SidePanels /></div>
            <Controls list />
        </main>
    }
    .into_any()
}
