//! The Share dialog: a link, a file, a figure for a page, and earlier work.

use super::earlier_work::EarlierWork;
use crate::browser::files;
use crate::ui::app::{App, use_app};
use fitscope_scene::format;
use fitscope_words::t;

use crate::ui::app::preparing::Usage;
use crate::ui::common::link::link;
use crate::ui::common::publish::page_button;
use crate::ui::common::widgets::*;
use leptos::prelude::*;

#[component]
pub fn ShareDialog() -> AnyView {
    let App { bench, navigation, preparing, .. } = *use_app();
    let json = format::write(&bench.snapshot());
    let own_link = link(t!("share-link-scene"), "scene", &json);
    let note = match bench.snapshot().table {
        Some(_) => {
            t!("share-link-holds-scene")
        }
        None => t!("share-link-holds-whole"),
    };
    let save = move || files::save("fitscope-scene.json", &format::write_whole(&bench.snapshot()).to_string());
    let actions = vec![
        button("", t!("earlier-work-save-file"), save),
        page_button(move || ("fitscope-scene".into(), json.clone())),
        file_button(t!("import-open-file"), navigation.open_files),
    ];
    let parts = vec![
        own_link,
        paragraph("note", note),
        block("row", actions),
        block("row", vec![button("", t!("share-put-page-or"), move || preparing.start(Usage::Figure))]),
        folded(t!("share-earlier-work-browser"), vec![view! { <EarlierWork /> }.into_any()]),
    ];
    block("stack", parts)
}
