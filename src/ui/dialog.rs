//! The modal dialog.

use super::screen::Screen;
use super::{export, icons, import};
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Data,
    Export,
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
    let content = move || {
        screen.dialog.get().map(|dialog| match dialog {
            Dialog::Data => import::content(screen),
            Dialog::Export => export::content(screen),
        })
    };
    let title = move || screen.dialog.get().map(|dialog| ["Data", "Export"][dialog as usize]);
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" on:close=move |_| screen.dialog.set(None)>
            <div class="bar">
                <h2 id="dialog-title">{title}</h2>
                <div class="buttons">{icons::button(icons::CLOSE, "Close", move || screen.dialog.set(None))}</div>
            </div>
            {content}
        </dialog>
    }
    .into_any()
}
