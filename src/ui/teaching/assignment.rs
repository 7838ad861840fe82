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
use fitscope_numeric::digits::counted;
use fitscope_state::stored::StoredSignal;
use fitscope_store::Drafts;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

fn for_files(students: &Assignment) -> Vec<AnyView> {
    let (json, title) = (students.write(), students.title.clone());
    let text = json.to_string();
    vec![
        link("Link for students", "homework", &json),
        block(
            "row",
            vec![
                page_button(move || (title.clone(), json.clone())),
                button("", "Save it as a file", move || files::save("fitscope-assignment.json", &text)),
                paragraph("note", "Students can drop the file on Fitscope instead."),
            ],
        ),
    ]
}

/// Every set of numbers is dealt and proved here, since the students' copy could not do it.
fn for_files_sealed(assignment: Assignment) -> AnyView {
    let (students, lessons) = (RwSignal::new_local(None), use_app().lessons);
    spawn_local(async move {
        if lessons.load(None).await.is_none() {
            return;
        }
        let mut items = Vec::new();
        for (item, number) in assignment.items.iter().zip(1..) {
            match lessons.for_students(item).await {
                _ if students.is_disposed() => return,
                Ok(item) => items.push(item),
                Err(fault) => {
                    return students.set(Some(Err(format!("Question {number} cannot be sealed. {}", fault.reason()))));
                }
            }
        }
        students.set(Some(Ok(assignment.issued(items))));
    });
    changing(move || match students.get() {
        None => vec![paragraph("note", "Sealing it…")],
        Some(Ok(students)) => for_files(&students),
        Some(Err(reason)) => vec![refusal(&reason)],
    })
}

fn outcome(drafts: StoredSignal<Drafts>, assignment: Assignment) -> Vec<AnyView> {
    match assignment.items.len() {
        0 => return vec![paragraph("note", "Choose at least one exercise to get a link.")],
        count if count > MAX_ITEMS => return vec![refusal("An assignment is limited to 100 questions.")],
        _ => {}
    }
    let notices = use_app().notices;
    let students = assignment.issued(assignment.items.clone());
    let count = paragraph("note", &format!("{}.", counted(assignment.items.len(), "question")));
    let mut parts = vec![count, heading("With grades in Moodle, Canvas or Blackboard")];
    if assignment.is_sealed() {
        parts.push(paragraph("note", "A SCORM package marks itself, so it cannot be sealed."));
        parts.extend([heading("With files that students hand in"), for_files_sealed(assignment.clone())]);
    } else if assignment.items.iter().any(|item| item.content.is_in_words()) {
        parts.push(paragraph("note", "A SCORM package marks itself, so it cannot have a question in words."));
        parts.push(heading("With files that students hand in"));
        parts.extend(for_files(&students));
    } else {
        let note = paragraph("note", "Upload the zip as a SCORM package. Scores go to the gradebook.");
        parts.extend([
            block("row", vec![scorm_button(students.clone()), note]),
            heading("With files that students hand in"),
        ]);
        parts.extend(for_files(&students));
    }
    let (name, text) =
        (format!("{}-teachers-copy.json", slug(&assignment.title, "fitscope")), assignment.write().to_string());
    let why = match assignment.is_sealed() {
        true => "Only your copy can mark it. Keep that safe, and away from students.",
        false => "With it, you can mark and edit this assignment on another computer.",
    };
    let start_again = move || {
        let old = assignment.clone();
        drafts.update(&|drafts| drafts.edit(Assignment::default()));
        notices.offer_undo("The last assignment is kept under Earlier assignments.", move || {
            drafts.update(&|drafts| drafts.edit(old.clone()))
        });
    };
    parts.extend([
        heading("Your copy"),
        block("row", vec![button("", "Save my copy", move || files::save(&name, &text)), paragraph("note", why)]),
        block(
            "row",
            vec![
                once_button("Start a new assignment", start_again),
                paragraph("note", "Any other change is a correction of this one."),
            ],
        ),
    ]);
    parts
}

fn earlier_assignments(drafts: StoredSignal<Drafts>, kept: Vec<Assignment>) -> Option<AnyView> {
    let notices = use_app().notices;
    let row = |assignment: &Assignment| {
        let title = if assignment.title.trim().is_empty() { "Untitled" } else { &assignment.title };
        let label = format!("{title:.80}: {}", counted(assignment.items.len(), "question"));
        let (edited, deleted) = (assignment.clone(), assignment.clone());
        let delete = move || {
            let deleted = deleted.clone();
            drafts.update(&|drafts| drafts.kept.retain(|other| *other != deleted));
            notices.offer_undo("The assignment is deleted.", move || {
                drafts.update(&|drafts| drafts.kept.push(deleted.clone()))
            });
        };
        let edit = once_button("Edit", move || drafts.update(&|drafts| drafts.edit(edited.clone())));
        block("row question", vec![paragraph("label", &label), edit, once_button("Delete", delete)])
    };
    (!kept.is_empty()).then(|| folded("Earlier assignments", kept.iter().rev().map(row).collect()))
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
    let sealing = move || {
        checkbox("Sealed: students get no hints and no verdicts, and their copy holds no answers", is_sealed, seal)
    };
    vec![
        heading("Set homework"),
        text_input("Title", title, 1, move |text| drafts.update(&|drafts| drafts.assignment.title = text.clone())),
        changing(move || course.get().iter().map(|course| exercise_picker(drafts, course)).collect()),
        block(
            "row",
            vec![
                button("", "Write my own question", || use_app().preparing.start(Usage::Homework)),
                paragraph("note", "It starts from the scene in your workbench."),
            ],
        ),
        question_list(drafts),
        changing(move || has_items.get().then(sealing).into_iter().collect()),
        changing(move || outcome(drafts, drafts.with(|drafts| drafts.assignment.clone()))),
        changing(move || earlier_assignments(drafts, drafts.with(|drafts| drafts.kept.clone())).into_iter().collect()),
    ]
}
