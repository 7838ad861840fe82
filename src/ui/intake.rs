//! Files and text that are opened, dropped or pasted anywhere on the page.

use super::form::listed;
use super::screen::Screen;
use leptos::ev;
use leptos::prelude::*;
use web_sys::{Element, File};

pub fn open(screen: Screen, files: Vec<File>) {
    if let Some(file) = files.into_iter().next() {
        screen.import.open_file(screen, file);
    }
}

pub fn listen(screen: Screen) {
    let has_files =
        |event: &ev::DragEvent| event.data_transfer().is_some_and(|data| data.types().includes(&"Files".into(), 0));
    // Without this, the browser would leave the page to show the file.
    window_event_listener(ev::dragover, move |event| {
        if has_files(&event) {
            event.prevent_default();
        }
    });
    window_event_listener(ev::drop, move |event| {
        if has_files(&event) {
            event.prevent_default();
            open(screen, listed(event.data_transfer().and_then(|data| data.files())));
        }
    });
    window_event_listener(ev::paste, move |event| {
        let is_typing = event_target::<Element>(&event).matches("input[type=text], textarea").unwrap_or(false);
        let Some(data) = event.clipboard_data().filter(|_| !is_typing) else { return };
        // A spreadsheet puts a picture of the cells beside their text.
        match data.get_data("text/plain").unwrap_or_default() {
            text if text.trim().contains(['\n', '\r']) => screen.import.open_text(screen, text),
            _ => open(screen, listed(data.files())),
        }
    });
}
