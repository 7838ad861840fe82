//! Sets homework. The assignment is a draft that outlives the dialog, so that the teacher can set up the next scene.

use super::exercise_picker::exercise_picker;
use super::question_list::question_list;
use crate::browser::{files, new_id};
use crate::ui::app::preparing::Usage;
use crate::ui::app::use_app;
use crate::ui::common::link::link;
use crate::ui::common::publish::{page_button, scorm_button};
use crate::ui::common::widgets::*;
use fitscope_lesson::assignment::{Assignment, MAX_ITEMS};
use fitscope_lesson::own::slug;
use fitscope_numeric::digits::grouped;
use fitscope_state::stored::StoredSignal;
use fitscope_store::Drafts;
use fitscope_words::{fault, t};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

fn for_files(students: &Assignment) -> Vec<AnyView> {
    let (json, title) = (students.write(), students.title.clone());
    let text = json.to_string();
    vec![
        link(t!("assignment-link-students"), "homework", &json),
        block(
            "row",
            vec![
                page_button(move || (title.clone(), json.clone())),
                button("", t!("assignment-save-file"), move || files::save("fitscope-assignment.json", &text)),
                paragraph("note", t!("assignment-students-can-drop")),
            ],
        ),
    ]
}

/// Every set of numbers is dealt and proved here, since the students' copy could not do it.
fn for_files_sealed(assignment: Assignment) -> AnyView {
    let (students, lessons) = (RwSignal::new_local(None), use_app().lessons);
    spawn_local(async move {
        if lessons.load("", None).await.is_none() {
            return;
        }
        let mut items = Vec::new();
        for (item, number) in assignment.items.iter().zip(1..) {
            match lessons.for_students(item).await {
                _ if students.is_disposed() => return,
                Ok(item) => items.push(item),
                Err(fault) => {
                    return students.set(Some(Err(fault!(
                        "assignment-question-cannot-sealed",
                        number,
                        reason = fault.reason()
                    ))));
                }
            }
        }
        students.set(Some(Ok(assignment.issued(items))));
    });
    changing(move || match students.get() {
        None => vec![paragraph("note", t!("assignment-sealing"))],
        Some(Ok(students)) => for_files(&students),
        Some(Err(reason)) => vec![refusal(&reason.to_string())],
    })
}

fn outcome(drafts: StoredSignal<Drafts>, assignment: Assignment) -> Vec<AnyView> {
    match assignment.items.len() {
        0 => return vec![paragraph("note", t!("assignment-choose-least-one"))],
        count if count > MAX_ITEMS => return vec![refusal(t!("assignment-assignment-limited-questions"))],
        _ => {}
    }
    let notices = use_app().notices;
    let students = assignment.issued(assignment.items.clone());
    let count = paragraph("note", &t!("assignment-question-count", count = grouped(assignment.items.len())));
    let mut parts = vec![count, heading(t!("assignment-grades-moodle-canvas"))];
    if assignment.is_sealed() {
        parts.push(paragraph("note", t!("assignment-scorm-package-marks")));
        parts.extend([heading(t!("assignment-files-students-hand")), for_files_sealed(assignment.clone())]);
    } else if assignment.items.iter().any(|item| item.content.is_in_words()) {
        parts.push(paragraph("note", t!("assignment-scorm-package-marks-itself")));
        parts.push(heading(t!("assignment-files-students-hand")));
        parts.extend(for_files(&students));
    } else {
        let note = paragraph("note", t!("assignment-upload-zip-scorm"));
        parts.extend([
            block("row", vec![scorm_button(students.clone()), note]),
            heading(t!("assignment-files-students-hand")),
        ]);
        parts.extend(for_files(&students));
    }
    let (name, text) =
        (format!("{}-teachers-copy.json", slug(&assignment.title, "fitscope")), assignment.write().to_string());
    let why = match assignment.is_sealed() {
        true => t!("assignment-only-your-copy"),
        false => t!("assignment-you-can-mark"),
    };
    let start_again = move || {
        let old = assignment.clone();
        drafts.update(&|drafts| drafts.edit(Assignment::default()));
        notices.offer_undo(t!("assignment-last-assignment-kept"), move || {
            drafts.update(&|drafts| drafts.edit(old.clone()))
        });
    };
    parts.extend([
        heading(t!("assignment-your-copy")),
        block(
            "row",
            vec![button("", t!("assignment-save-my-copy"), move || files::save(&name, &text)), paragraph("note", why)],
        ),
        block(
            "row",
            vec![
                once_button(t!("assignment-start-new-assignment"), start_again),
                paragraph("note", t!("assignment-any-other-change")),
            ],
        ),
    ]);
    parts
}

fn earlier_assignments(drafts: StoredSignal<Drafts>, kept: Vec<Assignment>) -> Option<AnyView> {
    let notices = use_app().notices;
    let row = |assignment: &Assignment| {
        let title = if assignment.title.trim().is_empty() { t!("assignment-untitled") } else { &assignment.title };
        let label =
            t!("assignment-title-and-count", title = format!("{title:.80}"), count = grouped(assignment.items.len()));
        let (edited, deleted) = (assignment.clone(), assignment.clone());
        let delete = move || {
            let deleted = deleted.clone();
            drafts.update(&|drafts| drafts.kept.retain(|other| *other != deleted));
            notices.offer_undo(t!("assignment-assignment-deleted"), move || {
                drafts.update(&|drafts| drafts.kept.push(deleted.clone()))
            });
        };
        let edit = once_button(t!("assignment-edit"), move || drafts.update(&|drafts| drafts.edit(edited.clone())));
        block("row question", vec![paragraph("label", &label), edit, once_button(t!("assignment-delete"), delete)])
    };
    (!kept.is_empty()).then(|| folded(t!("assignment-earlier-assignments"), kept.iter().rev().map(row).collect()))
}

#[component]
pub fn AssignmentForm() -> impl IntoView {
    let drafts = use_app().drafts;
    let course = use_app().lessons.course;
    use_app().lessons.start_loading();
    drafts.sync();
    // The editor may have typing that is not stored yet.
    use_app().platform.sync_documents();
    let title = Signal::derive(move || drafts.with(|drafts| drafts.assignment.title.clone()));
    let is_sealed = Signal::derive(move || drafts.with(|drafts| drafts.assignment.is_sealed()));
    let has_items = Memo::new(move |_| drafts.with(|drafts| !drafts.assignment.items.is_empty()));
    let seal =
        move |is_on: bool| drafts.update(&|drafts| drafts.assignment.set_sealed(is_on, &|| new_id() + &new_id()));
    let sealing = move || checkbox(t!("assignment-sealed-students-get"), is_sealed, seal);
    vec![
        heading(t!("assignment-set-homework")),
        text_input(t!("assignment-title"), title, 1, move |text| {
            drafts.update(&|drafts| drafts.assignment.title = text.clone())
        }),
        changing(move || course.get().iter().map(|course| exercise_picker(drafts, course)).collect()),
        block(
            "row",
            vec![
                button("", t!("assignment-write-my-own"), || use_app().preparing.start(Usage::Homework)),
                paragraph("note", t!("assignment-starts-from-scene")),
            ],
        ),
        question_list(drafts),
        changing(move || has_items.get().then(sealing).into_iter().collect()),
        changing(move || outcome(drafts, drafts.with(|drafts| drafts.assignment.clone()))),
        changing(move || earlier_assignments(drafts, drafts.with(|drafts| drafts.kept.clone())).into_iter().collect()),
    ]
}
