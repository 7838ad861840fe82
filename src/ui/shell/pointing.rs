//! Pointing at a name, in a text or a legend, lights up the control, panel or curve that it names.

use super::definitions::element_at;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::scroll_into_view;
use fitscope_figure::Emphasis;
use fitscope_state::signals::put;
use leptos::ev;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

/// What can name something, and then what can be named.
const NAMES: &str = ".prose strong, .legend li, .sentence dfn, .prose dfn, .prose mtext";
const LABELS: &str = "main :is(.control label > span, .segments > fieldset > span, .control button, .tab, .bar h2, .readings dt, .check)";

fn words(element: &Element) -> String {
    element.text_content().unwrap_or_default().trim().to_lowercase()
}

fn labelled(name: &str) -> Option<Element> {
    let labels = document().query_selector_all(LABELS).ok()?;
    let label = (0..labels.length())
        .filter_map(|index| labels.get(index)?.dyn_into().ok())
        .find(|label| words(label) == name)?;
    label.closest(".control button, .tab, .readings div, .control, .panel").ok()?
}

pub fn listen() {
    let App { highlight, screen, .. } = *use_app();
    let lit = StoredValue::new_local(None::<Element>);
    let point = move |event: &Event| {
        let source = element_at(event, ".prose strong").or(element_at(event, NAMES));
        let name = source.as_ref().map(words).unwrap_or_default();
        let named = source.filter(|source| source.matches(".legend *") == Ok(false)).and_then(|_| labelled(&name));
        if let Some(old) = lit.get_value() {
            let _ = old.remove_attribute("data-lit");
        }
        if let Some(new) = &named {
            let _ = new.set_attribute("data-lit", "");
        }
        lit.set_value(named.clone());
        put(highlight.0, Emphasis { name, ..highlight.0.get_untracked() });
        named
    };
    window_event_listener(ev::pointerover, move |event| drop(point(&event)));
    window_event_listener(ev::focusin, move |event| drop(point(&event)));
    // On a phone the thing may be out of sight.
    window_event_listener(ev::click, move |event| {
        if let Some(named) = point(&event).filter(|_| element_at(&event, ".prose strong").is_some()) {
            if let Ok(Some(panel)) = named.closest(".panel") {
                put(screen.shows_fit, panel.matches(".fit") == Ok(true));
            }
            scroll_into_view(&named);
        }
    });
}
