//! The keys that work everywhere, and the list of them.

use crate::ui::app::dialogs::Dialog;
use crate::ui::app::presentation::Presentation;
use crate::ui::app::{App, use_app};
use crate::ui::common::table::scrolling_table;
use crate::ui::common::widgets::block;
use crate::ui::workbench::latin_key;
use fitscope_panel::{Panel, TextTable};
use fitscope_scene::session::Session;
use fitscope_words::t;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

fn list() -> [(&'static str, &'static str); 17] {
    [
        (t!("shortcuts-undo-keys"), t!("shortcuts-undo")),
        ("?", t!("shortcuts-list")),
        ("Tab, Enter", t!("shortcuts-definition")),
        ("Escape", t!("shortcuts-escape")),
        (t!("shortcuts-slide-keys"), t!("shortcuts-slides")),
        ("S", t!("shortcuts-notes")),
        ("W", t!("shortcuts-workbench")),
        (t!("shortcuts-move-keys"), t!("shortcuts-move")),
        ("Enter", t!("shortcuts-add-point")),
        ("N, P", t!("shortcuts-next-point")),
        ("T", t!("shortcuts-sound")),
        ("← →", t!("shortcuts-next-tab")),
        ("Delete", t!("shortcuts-remove")),
        ("+, −", t!("shortcuts-zoom")),
        (t!("shortcuts-pan-keys"), t!("shortcuts-pan")),
        (t!("shortcuts-right-click-keys"), t!("shortcuts-right-click")),
        (t!("shortcuts-zoom-one-way-keys"), t!("shortcuts-zoom-one-way")),
    ]
}

#[component]
pub fn ShortcutsDialog() -> AnyView {
    let mut table = TextTable::new("", &[t!("shortcuts-keys"), t!("shortcuts-action")]);
    list().iter().for_each(|&(keys, action)| table.push(None, vec![keys.into(), action.into()]));
    block("summary", vec![scrolling_table(table)])
}

pub fn listen() {
    let bench = use_app().bench;
    let visible = bench.visible;
    let App { dialogs, presentation, .. } = *use_app();
    window_event_listener(leptos::ev::keydown, move |event| {
        let target = event.target().and_then(|target| target.dyn_into::<Element>().ok());
        let is = |selector: &str| target.as_ref().is_some_and(|element| element.matches(selector) == Ok(true));
        // A box with unsaved typing keeps its own undo.
        if event.default_prevented() || dialogs.current().is_some() || is("[data-typing]") {
            return;
        }
        let (is_command, in_deck, takes_text) =
            (event.ctrl_key() || event.meta_key(), presentation.has_slides(), is("input[type=text], textarea, select"));
        let takes_arrows = takes_text || is("input") || event.alt_key();
        match latin_key(&event).as_str() {
            "z" | "Z" if is_command && !event.shift_key() => bench.undo_or_redo(Session::undo),
            "z" | "Z" | "y" | "Y" if is_command => bench.undo_or_redo(Session::redo),
            _ if is_command => return,
            "?" if !takes_text => dialogs.open(Dialog::Shortcuts),
            "s" | "S" if in_deck && !takes_text => presentation.open_notes(),
            "w" | "W" if in_deck && !takes_text => presentation.toggle_workbench(),
            "PageDown" if in_deck => presentation.step(1),
            "PageUp" if in_deck => presentation.step(-1),
            "ArrowRight" if in_deck && !takes_arrows => presentation.step(1),
            "ArrowLeft" if in_deck && !takes_arrows => presentation.step(-1),
            "Escape" if presentation.is_on.get_untracked() => presentation.end(),
            "Escape" if visible.enlarged.get_untracked().is_some() => bench.apply(&Panel::enlarge(None), None),
            _ => return,
        }
        event.prevent_default();
    });
    free_arrows(presentation);
}

/// After the mouse has used a control or moved a point, a clicker's arrows must turn the slide again.
fn free_arrows(presentation: Presentation) {
    let release = move |selector: &str| {
        let focused = document()
            .active_element()
            .filter(|element| presentation.has_slides() && element.matches(selector) == Ok(true));
        if let Some(element) = focused {
            let _ = element.unchecked_into::<HtmlElement>().blur();
        }
    };
    let is_by_pointer = StoredValue::new(false);
    window_event_listener(leptos::ev::pointerdown, move |_| is_by_pointer.set_value(true));
    window_event_listener(leptos::ev::keydown, move |_| is_by_pointer.set_value(false));
    window_event_listener(leptos::ev::pointerup, move |_| {
        release("canvas, input[type=range], [role=toolbar] > button")
    });
    window_event_listener(leptos::ev::change, move |_| {
        if is_by_pointer.get_value() {
            release("select, input[type=checkbox]");
        }
    });
}
