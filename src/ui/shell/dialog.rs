//! The modal dialog.

use super::definitions::{DefinitionTip, GlossaryDialog};
use super::shortcuts::ShortcutsDialog;
use super::teach_menu::TeachDialog;
use super::welcome::WelcomeDialog;
use crate::browser::parts::ModulePart;
use crate::ui::app::dialogs::Dialog;
use crate::ui::app::use_app;
use crate::ui::common::icons;
use crate::ui::common::notice_bar::NoticeBar;
use crate::ui::course::summary::SummaryDialog;
use crate::ui::data::export::ExportDialog;
use crate::ui::data::import::DataDialog;
use crate::ui::data::share::ShareDialog;
use crate::ui::teaching::assignment::AssignmentForm;
use crate::ui::teaching::class::ClassDialog;
use crate::ui::teaching::decks::PresentDialog;
use crate::ui::teaching::lesson_list::LessonList;
use crate::ui::teaching::marks_table::MarksTable;
use crate::ui::workbench::gallery::Gallery;
use fitscope_parts::from_part;
use fitscope_state::signals::effect;
use fitscope_words::t;
use leptos::prelude::*;
use std::rc::Rc;

fn content(dialog: Dialog) -> AnyView {
    match dialog {
        Dialog::Data => view! { <DataDialog /> }.into_any(),
        Dialog::Export => view! { <ExportDialog /> }.into_any(),
        Dialog::Share => view! { <ShareDialog /> }.into_any(),
        Dialog::Views(replaces) => view! { <Gallery replaces /> }.into_any(),
        Dialog::Welcome => view! { <WelcomeDialog /> }.into_any(),
        Dialog::Glossary => view! { <GlossaryDialog /> }.into_any(),
        Dialog::Teach => view! { <TeachDialog /> }.into_any(),
        Dialog::Class => view! { <ClassDialog /> }.into_any(),
        Dialog::Present => view! { <PresentDialog /> }.into_any(),
        Dialog::Homework => view! { <div class="stack"><MarksTable /><AssignmentForm /></div> }.into_any(),
        Dialog::Write => view! { <LessonList /> }.into_any(),
        Dialog::Summary => view! { <SummaryDialog /> }.into_any(),
        Dialog::Shortcuts => view! { <ShortcutsDialog /> }.into_any(),
    }
}

fn content_when_fetched(dialog: Dialog) -> AnyView {
    let parts = use_app().parts;
    let found = || from_part!(tools, fn(Dialog) -> AnyView, content);
    if let Some(content) = found() {
        return content(dialog);
    }
    parts.then(ModulePart::Tools, Rc::new(|| ()));
    let is_there = Memo::new(move |_| {
        parts.arrived.track();
        found().is_some()
    });
    let shown = move |_| match found() {
        Some(content) => content(dialog),
        None => view! { <p class="note" aria-busy="true">{t!("parts-loading")}</p> }.into_any(),
    };
    view! { <For each=move || [is_there.get()] key=|is_there| *is_there children=shown /> }.into_any()
}

#[component]
pub fn ModalDialog() -> AnyView {
    let dialogs = use_app().dialogs;
    let element = NodeRef::<leptos::html::Dialog>::new();
    effect(move || {
        let (dialog, is_wanted) = (element.get()?, dialogs.current().is_some());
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
            dialogs.close();
        }
    };
    view! {
        <dialog node_ref=element aria-labelledby="dialog-title" on:close=closed>
            <div class="bar">
                <h2 id="dialog-title">{move || dialogs.current().map(Dialog::title)}</h2>
                <div class="buttons">{icons::button(icons::CLOSE, t!("dialog-close"), move || dialogs.close())}</div>
            </div>
            <For each=move || dialogs.current() key=|dialog| *dialog children=content_when_fetched />
            <NoticeBar is_in_dialog=true />
            <DefinitionTip is_in_dialog=true />
        </dialog>
    }
    .into_any()
}
