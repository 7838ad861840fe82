//! The Share dialog: a link, a file, a figure for a page, and earlier work.

use super::earlier_work::EarlierWork;
use crate::browser::files;
use crate::ui::app::{App, use_app};
use fitscope_scene::format;

use super::snippet::snippet_form;
use crate::ui::common::link::link;
use crate::ui::common::publish::page_button;
use crate::ui::common::widgets::*;
use leptos::prelude::*;

#[component]
pub fn ShareDialog() -> AnyView {
    let App { bench, navigation, .. } = *use_app();
    let json = format::write(&bench.snapshot());
    let own_link = link("Link to this scene", "scene", &json);
    let page = json.clone();
    let actions = vec![
        button("", "Save as a file", move || files::save("fitscope-scene.json", &json.to_string())),
        page_button(move || ("fitscope-scene".into(), page.clone())),
        file_button("Open a file…", navigation.open_files),
    ];
    let parts = vec![
        own_link,
        paragraph("note", "The link holds the whole scene. No server stores it."),
        block("row", actions),
        folded("Put it in a page or on a slide", vec![snippet_form(&bench.snapshot())]),
        folded("Earlier work in this browser", vec![view! { <EarlierWork /> }.into_any()]),
    ];
    block("stack", parts)
}
