//! The dialog that leads to the editor.

use crate::browser::storage::BrowserStorage;
use crate::ui::app::{App, use_app};
use fitscope_lesson::own::LessonText;
use fitscope_lesson::templates::{Template, new_lesson};
use fitscope_words::t;

use crate::ui::common::widgets::*;
use crate::ui::course::shared::edit_copy;
use leptos::prelude::*;

/// It goes into the lesson's source, so it is the same in every language.
pub(super) fn unused_title() -> String {
    let drafts = fitscope_store::lessons::list(&BrowserStorage);
    let mut titles = (1..).map(|number| if number == 1 { "My lesson".into() } else { format!("My lesson {number}") });
    titles.find(|title| drafts.iter().all(|(_, text)| text.title() != title)).unwrap_or_default()
}

/// With a first step on the teacher's scene, unless that is too large for a lesson.
pub(super) fn first_text() -> LessonText {
    let opening = new_lesson(&unused_title());
    LessonText(Template::Text.insert(&opening, 1, &use_app().bench.own_scene()).map_or(opening, |(text, _)| text))
}

#[component]
pub fn LessonList() -> AnyView {
    let App { dialogs, navigation, lessons, .. } = *use_app();
    lessons.start_loading();
    let draft = |(id, text): (String, LessonText)| {
        let edit = move || {
            dialogs.close();
            navigation.go(&format!("#write={id}"));
        };
        block("row picture", vec![paragraph("label", text.title()), button("", t!("assignment-edit"), edit)])
    };
    let drafts: Vec<AnyView> = fitscope_store::lessons::list(&BrowserStorage).into_iter().map(draft).collect();
    let copies = move || {
        let copy = |(lesson, number): (&fitscope_lesson::Lesson, usize)| {
            let file = lesson.file.clone();
            once_button(&format!("{number}. {}", lesson.title), move || {
                dialogs.close();
                edit_copy(&file);
            })
        };
        lessons.course.get().iter().flat_map(|course| course.lessons.iter().zip(1..).map(copy)).collect()
    };
    let new = move || {
        dialogs.close();
        navigation.write_new(first_text());
    };
    let mut parts = vec![
        paragraph("", t!("lesson-list-lesson-markdown-text")),
        block(
            "row",
            vec![
                button("primary", t!("lesson-list-new-lesson"), new),
                file_button(t!("lesson-list-open-lesson"), navigation.open_files),
            ],
        ),
        folded(t!("lesson-list-start-from-copy"), vec![block("row", vec![changing(copies)])]),
    ];
    if !drafts.is_empty() {
        parts.push(heading(t!("lesson-list-my-lessons")));
        parts.extend(drafts);
        parts.push(paragraph("note", t!("lesson-list-they-kept-browser")));
    }
    block("stack", parts)
}
