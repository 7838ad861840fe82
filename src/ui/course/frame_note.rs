//! In another site's frame: what cannot be done there, and the way to a tab of its own.

use crate::browser::{address, host};
use fitscope_words::t;
use leptos::prelude::*;

#[component]
pub fn FrameNote(
    /// Where the new tab goes, if not to this page's own address.
    #[prop(optional, into)]
    link: Option<Signal<String>>,
    /// Whether to say nothing unless storage is forbidden.
    #[prop(optional)]
    is_quiet: bool,
) -> impl IntoView {
    let forbidden = if host::is_framed() { host::forbidden() } else { Vec::new() };
    let forbids = |name: &str| forbidden.iter().any(|own| own == name);
    let (class, text) = match (forbids("storage"), forbids("downloads")) {
        (true, true) => ("refusal", t!("frame-note-neither")),
        (true, false) => ("refusal", t!("frame-note-no-storage")),
        (false, true) => ("refusal", t!("frame-note-no-files")),
        // A sandbox on another site does not tell whether it allows downloads.
        (false, false) => ("note", t!("frame-note-if-saving-file")),
    };
    let link = link.unwrap_or_else(|| Signal::derive(address::unembedded));
    (host::is_framed() && (!is_quiet || forbids("storage"))).then(|| {
        let advice = t!("frame-note-or-copy-link", link = '\n');
        let (before, after) = advice.split_once('\n').unwrap_or_default();
        view! {
            <p class=class>
                {text}" "{before.to_owned()}<a href=link target="_blank" rel="noopener">{t!("frame-note-open-new-tab")}</a>
                {after.to_owned()}
            </p>
        }
    })
}
