//! Pointing at a legend's entry, a term or a bold name lights up what it stands for.

use super::definitions::element_at;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::scroll_into_view;
use fitscope_figure::{Emphasis, MarkId};
use fitscope_panel::names::{self, ScreenPlace};
use fitscope_state::signals::put;
use leptos::ev;
use leptos::prelude::*;
use web_sys::{Element, Event};

fn element_of(place: &ScreenPlace) -> Option<Element> {
    let selector = match place {
        ScreenPlace::Control(name) => format!("main [data-control='{name}']"),
        ScreenPlace::Panel(panel) => format!("[data-panel={panel}]"),
        ScreenPlace::Tab { panel, tab } => format!("[data-panel={panel}] [data-tab='{tab}']"),
        ScreenPlace::Reading { panel, index } => format!("[data-panel={panel}] [data-reading='{index}']"),
    };
    document().query_selector(&selector).ok()?
}

fn pointed_at(event: &Event) -> (Vec<MarkId>, Option<Element>) {
    let number = |selector: &str, attribute: &str| element_at(event, selector)?.get_attribute(attribute)?.parse().ok();
    if let Some(id) = number("[data-mark]", "data-mark") {
        return (vec![MarkId(id)], None);
    }
    let written = element_at(event, ".prose strong").or(element_at(event, ".prose mtext"));
    let Some(name) = written.and_then(|element| element.text_content()) else {
        let term = number(":is(.sentence, .prose) [data-term]", "data-term");
        return (term.map(|entry| names::marks_of_term(entry as usize)).unwrap_or_default(), None);
    };
    let bench = use_app().bench;
    let shown: Vec<_> = bench.visible.tabs.get().iter().map(|tab| (tab.panel, tab.words.get())).collect();
    let place = bench.scene(|scene| names::place_called(&name, scene, &shown));
    (names::marks_called(&name, &shown), place.as_ref().and_then(element_of))
}

pub fn listen() {
    let App { highlight, screen, .. } = *use_app();
    let lit = StoredValue::new_local(None::<Element>);
    let point = move |event: &Event| {
        let (marks, named) = pointed_at(event);
        if let Some(old) = lit.get_value() {
            let _ = old.remove_attribute("data-lit");
        }
        if let Some(new) = &named {
            let _ = new.set_attribute("data-lit", "");
        }
        lit.set_value(named.clone());
        put(highlight.0, Emphasis { marks, ..highlight.0.get_untracked() });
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
