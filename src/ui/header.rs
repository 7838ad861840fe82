//! The top bar, and the shortcuts that work everywhere.

use super::dialog::Dialog;
use super::screen::Screen;
use super::{form, icons, panel};
use crate::browser::workbench;
use crate::choice::Choice;
use crate::panel::Panel;
use crate::panel::stage::Stage;
use crate::scene::session::Session;
use crate::scene::{Edit, Workspace};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

/// The view is not undone, but it must not be left looking at nothing.
fn travel(step: fn(&mut Session)) {
    workbench::change(|session| {
        let rows = session.scene().data.id();
        step(session);
        let (scene, stage) = (session.scene(), Stage::of(session.scene()));
        let frame = stage.frame(scene);
        let is_hidden =
            |[x, y]: &&[f64; 2]| !(frame.x.0..=frame.x.1).contains(x) || !(frame.y.0..=frame.y.1).contains(y);
        if scene.data.id() != rows && 2 * stage.places(scene).iter().filter(is_hidden).count() > scene.data.len() {
            let _ = session.apply(&Edit::frame(None), None);
        }
    });
}

pub fn listen_for_shortcuts(screen: Screen) {
    window_event_listener(leptos::ev::keydown, move |event| {
        // A box with unsaved typing keeps its own undo.
        let target = event.target().and_then(|target| target.dyn_into::<web_sys::Element>().ok());
        if event.default_prevented()
            || screen.dialog.get_untracked().is_some()
            || target.is_some_and(|element| element.has_attribute("data-typing"))
        {
            return;
        }
        match (event.key().as_str(), event.ctrl_key() || event.meta_key(), event.shift_key()) {
            ("z" | "Z", true, false) => travel(Session::undo),
            ("z" | "Z" | "y" | "Y", true, _) => travel(Session::redo),
            ("Escape", ..) if screen.enlarged.get_untracked().is_some() => screen.apply(&Panel::enlarge(None), None),
            _ => return,
        }
        event.prevent_default();
    });
}

pub fn header(screen: Screen) -> impl IntoView {
    let current = Memo::new(move |_| screen.scene.with(|scene| scene.workspace()));
    let workspace = move |workspace: Workspace| {
        view! {
            <button class="tab" aria-pressed=move || (current.get() == workspace).to_string()
                on:click=move |_| workbench::change(|session| session.switch_to(workspace))>
                {workspace.label()}
            </button>
        }
    };
    let history = move |index: usize, path: &'static str, label: &'static str, step: fn(&mut Session)| {
        view! {
            <button class="bare" aria-label=label title=label disabled=move || !screen.history.get()[index] on:click=move |_| travel(step)>
                {icons::icon(path)}
            </button>
        }
    };
    view! {
        <header>
            <h1>"Fitscope"</h1>
            <nav aria-label="Workspace">{Workspace::ALL.iter().copied().map(workspace).collect_view()}</nav>
            <div class="history">
                {history(0, icons::UNDO, "Undo", Session::undo)}
                {history(1, icons::REDO, "Redo", Session::redo)}
            </div>
            <div class="actions">
                {form::button("", "Data", move || screen.dialog.set(Some(Dialog::Data)))}
                {form::button("", "Export", move || screen.dialog.set(Some(Dialog::Export)))}
                <button hidden=move || current.get() != Workspace::Regression
                    on:click=move |_| screen.apply(&Panel::enlarge(Some("blackboard")), None)>
                    "Blackboard"
                </button>
                <div class="chooser button">
                    <span aria-hidden="true">"More views"</span>
                    {icons::icon(icons::CHEVRON)}
                    {panel::chooser(screen, "More views", None)}
                </div>
            </div>
        </header>
    }
}
