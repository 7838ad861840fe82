//! A panel's help: what it shows, what to try, how it works, its formulas and its words.

use super::content::part;
use crate::ui::app::use_app;
use crate::ui::common::table::scrolling_table;
use crate::ui::common::terms::{explained, with_terms};
use crate::ui::common::widgets::{changing, folded};
use fitscope_panel::{Note, PanelContent, fit, numbers, spoken};
use fitscope_scene::controls::shown_sections;
use fitscope_state::tabs::VisibleTab;
use fitscope_words::t;
use leptos::prelude::*;
use std::rc::Rc;

fn text(label: &str, text: &str) -> AnyView {
    view! { <p><b>{label.to_owned()}</b>{with_terms(text)}</p> }.into_any()
}

fn note(note: Note) -> AnyView {
    match note {
        Note::Text(words) => text("", &words),
        // A wide formula scrolls, and the keyboard must be able to do that too.
        Note::Math(markup) => {
            view! { <div class="math" role="group" aria-label=t!("help-formula") tabindex="0" inner_html=markup></div> }
                .into_any()
        }
    }
}

/// The fit's include those of the sidebar.
fn words(tab: VisibleTab) -> AnyView {
    let bench = use_app().bench;
    let entries = Memo::new(move |_| {
        let sections = bench.scene(shown_sections).into_iter().filter(|_| tab.panel == fit::PANEL.name);
        let controls: Vec<_> = sections.flat_map(|section| [section.main, section.advanced].concat()).collect();
        tab.content.with(|content| content.terms(&controls))
    });
    folded(t!("help-words-view"), vec![changing(move || entries.get().into_iter().map(explained).collect())])
}

fn in_numbers(content: &Rc<PanelContent>) -> Vec<AnyView> {
    let figures = content.plots.iter().map(|plot| &plot.figure);
    figures
        .flat_map(|figure| {
            [text("", &spoken::shapes(figure))].into_iter().chain(numbers::of(figure).into_iter().map(scrolling_table))
        })
        .collect()
}

#[component]
pub fn Help(tab: VisibleTab, is_open: RwSignal<bool>) -> AnyView {
    let open = move || {
        let notes = part(tab, |content| {
            let mut notes = content.help.clone();
            notes.sort_by_key(|note| matches!(note, Note::Math(_)));
            notes
        });
        let introduction = fitscope_panel::find(tab.panel)
            .map(|panel| [text("", panel.shows.text()), text(&format!("{} ", t!("help-try")), panel.to_try.text())]);
        let shows_numbers = RwSignal::new(false);
        view! {
            <div class="help" role="note" tabindex="0">
                {introduction}
                {move || notes.get().into_iter().map(note).collect_view()}
                {words(tab)}
                <button hidden=move || tab.content.with(|content| content.plots.is_empty())
                    aria-expanded=move || shows_numbers.get().to_string()
                    on:click=move |_| shows_numbers.set(!shows_numbers.get())>{t!("help-plots-numbers")}</button>
                {move || shows_numbers.get().then(|| tab.content.with(in_numbers))}
            </div>
        }
    };
    (move || is_open.get().then(open)).into_any()
}
