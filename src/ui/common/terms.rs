//! The glossary's terms: marked in a text, and explained.

use crate::browser::{address, host};
use fitscope_panel::glossary::{ENTRIES, marked};
use fitscope_panel::html::escaped;
use fitscope_words::t;
use leptos::prelude::*;

pub fn with_terms(text: &str) -> AnyView {
    view! { <span inner_html=marked(&escaped(text))></span> }.into_any()
}

pub fn explained(entry: usize) -> AnyView {
    let entry = &ENTRIES[entry];
    let home = host::site().filter(|_| host::is_embedded()).unwrap_or_else(address::home);
    // In another site's page, a lesson must not take the place of the teacher's scene.
    view! {
        <p>
            <b>{entry.names[0]}": "</b>{entry.definition}" "
            <a href=format!("{home}#lesson={}", entry.lesson) target=host::is_embedded().then_some("_blank")>{t!("terms-go-lesson")}</a>
        </p>
    }
    .into_any()
}
