//! Buttons that save a document together with the app.

use super::link::site;
use super::widgets::*;
use crate::browser::{files, publish};
use crate::ui::app::use_app;
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::own::slug;
use fitscope_words::{Fault, t};
use leptos::prelude::*;
use serde_json::Value;
use std::pin::Pin;
use wasm_bindgen_futures::spawn_local;

/// A file's name and bytes.
type Packing = Pin<Box<dyn Future<Output = Result<(String, Vec<u8>), Fault>>>>;

fn packing_button(label: &str, pack: Box<dyn Fn() -> Packing>) -> AnyView {
    let state = RwSignal::new(String::new());
    let save = move || {
        state.set(t!("publish-packing").into());
        let packing = pack();
        spawn_local(async move {
            state.try_set(Fault::text_of(&packing.await.map(|(name, bytes)| files::save_bytes(&name, &bytes))));
        });
    };
    vec![once_button(label, save), status(state)].into_any()
}

/// `document` gives a title and the JSON.
pub fn page_button(document: impl Fn() -> (String, Value) + 'static) -> AnyView {
    packing_button(
        t!("publish-save-one-html"),
        Box::new(move || {
            let ((title, json), site) = (document(), untrack(site));
            Box::pin(async move {
                Ok((slug(&title, "fitscope-page") + ".html", publish::page(&json, site.as_deref()).await?.into_bytes()))
            })
        }),
    )
}

pub fn scorm_button(assignment: Assignment) -> AnyView {
    let lessons = use_app().lessons;
    packing_button(
        t!("publish-export-scorm"),
        Box::new(move || {
            let (assignment, site) = (assignment.clone(), untrack(site));
            Box::pin(async move {
                Ok((
                    slug(&assignment.title, "fitscope") + "-scorm.zip",
                    publish::scorm(lessons, &assignment, site.as_deref()).await?,
                ))
            })
        }),
    )
}
