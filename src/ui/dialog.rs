//! The modal dialog.

use super::screen::Screen;
use super::{export, icons, import, marking, present, share, shortcuts, study};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Dialog {
    Data,
    Export,
    Share,
    Present,
    Homework,
    Summary,
    Shortcuts,
}

impl Dialog {
    pub fn title(self) -> &'static str {
        ["Data", "Export", "Share", "Present", "Homework", "Fitscope: summary of progress", "Shortcuts"][self as usize]
    }

    fn content(self, screen: Screen) -> AnyView {
        [
            import::content,
            export::content,
            share::content,
            present::content,
            marking::content,
            study::summary,
            shortcuts::content,
        ][self as usize](screen)
    }
}

/// The page behind a dialog cannot be reached, so a notice shows in whichever is in front.
pub fn notice(screen: Screen, is_in_dialog: bool) -> AnyView {
    let text = move || screen.notice.get().filter(|_| screen.dialog.get().is_some() == is_in_dialog);
    let content = move |text: String| view! { <p>{text}</p>{icons::button(icons::CLOSE, "Dismiss", move || screen.notice.set(None))} };
    view! { <div class="notice" role="alert">{move || text().map(content)}</div> }.into_any()
}

pub fn dialog(screen: Screen) -> AnyView {
    let element = NodeRef::<leptos::html::Dialog>::new();
    Effect::new(move |_| {
        let (dialog, is_wanted) = (element.get()?, screen.dialog.get().is_some());
        if is_wanted {
            dialog.show_modal().ok()?
        } else {
            dialog.close()
        }
        Some(())
    });
    // The event comes late, by when another dialog may have been opened.
    let closed = move |event: web_sys::Event| {
        if !event_target::<web_sys::HtmlDialogElement>(&event).open() {
            screen.dialog.set(None);
        }
    };
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" on:close=closed>
            <div class="bar">
                <h2 id="dialog-title">{move || screen.dialog.get().map(Dialog::title)}</h2>
                <div class="buttons">{icons::button(icons::CLOSE, "Close", move || screen.dialog.set(None))}</div>
            </div>
            <For each=move || screen.dialog.get() key=|dialog| *dialog children=move |dialog| untrack(|| dialog.content(screen)) />
            {notice(screen, true)}
        </dialog>
    }
    .into_any()
}
