//! A toolbar is one stop for the Tab key, and the arrows go from button to button within it.

use super::definitions::element_at;
use crate::browser::host;
use crate::ui::common::widgets::focus;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

fn follow(event: &KeyboardEvent) -> Option<()> {
    let step =
        [("ArrowLeft", -1), ("ArrowRight", 1)].into_iter().find(|(key, _)| *key == host::unmirrored(event.key()))?.1;
    let current = element_at(event, "[role=toolbar] > button").filter(|_| !event.alt_key())?;
    let found = current.parent_element()?.query_selector_all(":scope > button:enabled:not([hidden])").ok()?;
    let buttons: Vec<Element> =
        (0..found.length()).filter_map(|index| Some(found.get(index)?.unchecked_into())).collect();
    let place = buttons.iter().position(|button| *button == current)?;
    focus(&buttons[(place as isize + step).rem_euclid(buttons.len() as isize) as usize]);
    event.prevent_default();
    Some(())
}

pub fn listen() {
    window_event_listener(leptos::ev::keydown, |event| _ = follow(&event));
}
