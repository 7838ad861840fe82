//! A term's definition beside it, and the whole glossary.

use crate::ui::app::{App, use_app};
use crate::ui::common::terms::explained;
use crate::ui::common::widgets::*;
use fitscope_panel::glossary::{self, ENTRIES};
use fitscope_state::signals::{Turns, put};
use fitscope_words::t;
use leptos::ev;
use leptos::prelude::*;
use std::time::Duration;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

/// A pointer that only passes over a term, or crosses to its definition, changes nothing.
const PAUSE: Duration = Duration::from_millis(350);
const WIDTH: f64 = 300.0;

pub fn element_at(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// A marked term, or a letter of a formula.
fn term_at(event: &Event) -> Option<(Element, usize)> {
    let element = element_at(event, "[data-term], mi").filter(|_| element_at(event, "button").is_none())?;
    let entry = match element.get_attribute("data-term") {
        Some(index) => index.parse().ok().filter(|&index| index < ENTRIES.len()),
        None => glossary::of_letter(&element.text_content()?),
    };
    Some((element, entry?))
}

fn show(definition: RwSignal<Option<(usize, String)>>, term: Option<&(Element, usize)>) {
    let placed = |(element, entry): &(Element, usize)| {
        let (rect, root) = (element.get_bounding_client_rect(), document().document_element()?);
        let (width, height) = (f64::from(root.client_width()), window().inner_height().ok()?.as_f64()?);
        let side = match rect.bottom() + 150.0 < height {
            true => format!("top:{}px", rect.bottom() + 4.0),
            false => format!("bottom:{}px", height - rect.top() + 4.0),
        };
        Some((*entry, format!("width:{WIDTH}px;left:{}px;{side}", rect.left().min(width - WIDTH - 8.0).max(8.0))))
    };
    put(definition, term.and_then(placed));
}

pub fn listen() {
    let definition = use_app().definition;
    let turns = Turns::default();
    window_event_listener(ev::pointerover, move |event| {
        turns.next();
        if event.pointer_type() != "touch" && element_at(&event, ".definition").is_none() {
            let (own, term) = (turns.current(), term_at(&event).filter(|_| event.buttons() == 0));
            let follow = move || {
                if own.is_newest() {
                    show(definition, term.as_ref());
                }
            };
            set_timeout(follow, PAUSE);
        }
    });
    window_event_listener(ev::click, move |event| show(definition, term_at(&event).as_ref()));
    window_event_listener(ev::wheel, move |_| show(definition, None));
    window_event_listener(ev::touchmove, move |_| show(definition, None));
    window_event_listener(ev::keydown, move |event| {
        if event.key() == "Escape" && definition.with_untracked(Option::is_some) {
            show(definition, None);
            event.prevent_default();
        }
    });
}

/// The page behind a dialog cannot be reached, so it shows in whichever is in front.
#[component]
pub fn DefinitionTip(is_in_dialog: bool) -> AnyView {
    let App { definition, dialogs, .. } = *use_app();
    let shown = move || definition.get().filter(|_| dialogs.current().is_some() == is_in_dialog);
    let tip = |(entry, place): (usize, String)| view! { <div class="definition" style=place>{explained(entry)}</div> };
    view! { <div aria-live="polite">{move || shown().map(tip)}</div> }.into_any()
}

#[component]
pub fn GlossaryDialog() -> AnyView {
    let query = RwSignal::new(String::new());
    let found = move || {
        let all: Vec<AnyView> = glossary::found(&query.get()).into_iter().map(explained).collect();
        if all.is_empty() { vec![paragraph("note", t!("definitions-no-entry-word"))] } else { all }
    };
    focus_search();
    block("stack", vec![text_box(t!("definitions-search"), query, 1), changing(found)])
}
