//! Text in which the glossary's terms are marked.

use fitscope_panel::glossary::marked;
use fitscope_panel::html::escaped;
use leptos::prelude::*;

/// With `is_tabbed`, the keyboard stops at each term.
pub fn with_terms(text: Signal<String>, is_tabbed: bool) -> AnyView {
    let html = Memo::new(move |_| text.with(|text| marked(&escaped(text), is_tabbed)));
    view! { <span inner_html=html></span> }.into_any()
}
