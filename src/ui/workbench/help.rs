//! A panel's help: what it shows, what to try, how it works, and then its formulas.

use super::content::part;
use crate::ui::common::table::scrolling_table;
use crate::ui::common::terms::with_terms;
use fitscope_panel::glossary::{ENTRIES, marked};
use fitscope_panel::{Note, PanelContent};
use fitscope_state::tabs::VisibleTab;
use leptos::prelude::*;

fn text(label: &'static str, text: String) -> AnyView {
    view! { <p><b>{label}</b>{with_terms(text.into(), true)}</p> }.into_any()
}

fn note(note: Note) -> AnyView {
    match note {
        Note::Text(words) => text("", words),
        // A wide formula scrolls, and the keyboard must be able to do that too.
        Note::Math(markup) => {
            view! { <div class="math" role="group" aria-label="Formula" tabindex="0" inner_html=marked(&markup, true)></div> }.into_any()
        }
    }
}

/// Of tabs that show together, only the first introduces the panel.
#[component]
pub fn Help(tab: VisibleTab, is_open: RwSignal<bool>, is_first: bool) -> AnyView {
    let open = move || {
        let notes = part(tab, |content| {
            let mut notes = content.help.clone();
            notes.sort_by_key(|note| matches!(note, Note::Math(_)));
            notes
        });
        let words = part(tab, |content| {
            content.terms().into_iter().map(|entry| ENTRIES[entry].names[0]).collect::<Vec<_>>().join(", ")
        });
        let introduction = fitscope_panel::find(tab.panel)
            .filter(|_| is_first)
            .map(|panel| [text("", panel.shows.into()), text("Try this: ", panel.to_try.into())]);
        let shows_numbers = RwSignal::new(false);
        let tables = |content: &std::rc::Rc<PanelContent>| {
            content
                .plots
                .iter()
                .map(|plot| scrolling_table(fitscope_panel::numbers::of(&plot.figure)))
                .collect::<Vec<_>>()
        };
        view! {
            <div class="help" role="note" tabindex="0">
                {introduction}
                {move || notes.get().into_iter().map(note).collect_view()}
                {move || Some(words.get()).filter(|words| !words.is_empty()).map(|words| text("Words in this view: ", words))}
                <button hidden=move || tab.content.with(|content| content.plots.is_empty())
                    aria-expanded=move || shows_numbers.get().to_string()
                    on:click=move |_| shows_numbers.set(!shows_numbers.get())>"The plot’s numbers"</button>
                {move || shows_numbers.get().then(|| tab.content.with(tables))}
            </div>
        }
    };
    (move || is_open.get().then(open)).into_any()
}
