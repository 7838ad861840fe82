//! The top bar.

use super::dialog::Dialog;
use super::screen::Screen;
use super::shortcuts::travel;
use super::{form, icons, panel, present, route};
use crate::browser::{host, workbench};
use crate::choice::Choice;
use crate::panel::Panel;
use crate::scene::session::Session;
use crate::scene::{POINTS, Workspace};
use leptos::prelude::*;

fn tab(label: &'static str, is_current: Signal<bool>, choose: Box<dyn Fn()>) -> AnyView {
    view! { <button class="tab" aria-pressed=move || is_current.get().to_string() on:click=move |_| choose()>{label}</button> }.into_any()
}

fn tabs(screen: Screen) -> Vec<AnyView> {
    let workspace = |&workspace: &Workspace| {
        let choose = move || {
            if !untrack(|| screen.study.is_away()) {
                workbench::leave();
                route::go(screen, "");
            }
            workbench::change(|session| session.switch_to(workspace));
        };
        let is_current =
            Signal::derive(move || screen.study.is_away() && screen.scene.with(|scene| scene.workspace() == workspace));
        tab(workspace.label(), is_current, Box::new(choose))
    };
    let lessons = tab(
        "Lessons",
        Signal::derive(move || !screen.study.is_away()),
        Box::new(move || route::go(screen, "#lessons")),
    );
    Workspace::ALL.iter().map(workspace).chain([lessons]).collect()
}

fn actions(screen: Screen) -> AnyView {
    let offered = Memo::new(move |_| {
        screen.scene.with(|scene| {
            let offered = Panel::offered(scene);
            [
                scene.view.brief.frees(POINTS) && screen.study.is_away(),
                offered.iter().any(|panel| panel.name == "blackboard"),
                offered.len() > Panel::beside(scene).len(),
            ]
        })
    });
    form::changing(move || {
        let ([has_data, has_blackboard, has_more], is_plain) =
            (offered.get(), host::is_embedded() || screen.show.is_on.get());
        let dialogs =
            [(Dialog::Data, has_data), (Dialog::Export, true), (Dialog::Share, true), (Dialog::Present, true)];
        let open =
            |(dialog, _): (Dialog, bool)| form::button("", dialog.title(), move || screen.dialog.set(Some(dialog)));
        let mut buttons: Vec<AnyView> =
            dialogs.into_iter().filter(|(_, applies)| *applies && !is_plain).map(open).collect();
        buttons.extend((has_blackboard && !is_plain).then(|| {
            form::button("roomy", "Blackboard", move || screen.apply(&Panel::enlarge(Some("blackboard")), None))
        }));
        buttons.extend(has_more.then(|| {
            let menu = panel::chooser(screen, "More views", None);
            view! { <div class="chooser button"><span aria-hidden="true">"More views"</span>{icons::icon(icons::CHEVRON)}{menu}</div> }.into_any()
        }));
        buttons
    })
}

pub fn header(screen: Screen) -> impl IntoView {
    let history = move |index: usize, path: &'static str, label: &'static str, step: fn(&mut Session)| {
        view! {
            <button class="bare" aria-label=label title=label disabled=move || !screen.history.get()[index] on:click=move |_| travel(step)>
                {icons::icon(path)}
            </button>
        }
    };
    view! {
        <header class:embedded=host::is_embedded()>
            <h1 class:spoken=move || screen.show.is_on.get()>"Fitscope"</h1>
            <nav aria-label="Workspace" hidden=move || host::is_embedded() || screen.show.is_on.get()>{tabs(screen)}</nav>
            {present::bar(screen)}
            <div class="history">
                {history(0, icons::UNDO, "Undo", Session::undo)}
                {history(1, icons::REDO, "Redo", Session::redo)}
            </div>
            <div class="actions">{actions(screen)}</div>
        </header>
    }
}
