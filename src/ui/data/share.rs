//! The Share dialog: a link, a file, a figure for a page, and earlier work.

use super::earlier_work::EarlierWork;
use crate::browser::files;
use crate::ui::app::{App, use_app};
use fitscope_scene::format;

use crate::ui::app::preparing::Usage;
use crate::ui::common::link::link;
use crate::ui::common::publish::page_button;
use crate::ui::common::widgets::*;
use leptos::prelude::*;

#[component]
pub fn ShareDialog() -> AnyView {
    let App { bench, navigation, preparing, .. } = *use_app();
    let json = format::write(&bench.snapshot());
    let own_link = link("Link to this scene", "scene", &json);
    let note = match bench.snapshot().table {
        Some(_) => {
            "The link holds the scene, with only the columns in use. A saved file keeps them all. No server stores either."
        }
        None => "The link holds the whole scene. No server stores it.",
    };
    let save = move || files::save("fitscope-scene.json", &format::write_whole(&bench.snapshot()).to_string());
    let actions = vec![
        button("", "Save as a file", save),
        page_button(move || ("fitscope-scene".into(), json.clone())),
        file_button("Open a file…", navigation.open_files),
    ];
    let parts = vec![
        own_link,
        paragraph("note", note),
        block("row", actions),
        block("row", vec![button("", "Put it in a page or on a slide", move || preparing.start(Usage::Figure))]),
        folded("Earlier work in this browser", vec![view! { <EarlierWork /> }.into_any()]),
    ];
    block("stack", parts)
}
