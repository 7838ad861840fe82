//! The summary of progress that a student prints.

use super::shared::SELF_STUDY;
use super::shared::solved_count;
use crate::ui::app::use_app;
use crate::ui::common::table::scrolling_table;
use crate::ui::common::widgets::*;
use fitscope_lesson::Lesson;
use fitscope_numeric::digits::counted;
use fitscope_panel::TextTable;
use leptos::prelude::*;

#[component]
pub fn SummaryDialog() -> AnyView {
    let (app, name) = (use_app(), RwSignal::new(String::new()));
    let (course, progress) = (app.lessons.course.get_untracked().unwrap_or_default(), app.progress.latest());
    let exercises = || course.lessons.iter().flat_map(Lesson::exercises);
    let solved = exercises().filter(|step| progress.of(&step.id).is_solved).count();
    let date = String::from(js_sys::Date::new_0().to_date_string());
    let mut parts = vec![
        block("row", vec![text_box("Your name", name, 1), button("primary", "Print", || drop(window().print()))]),
        paragraph(
            "",
            &format!("{solved} of {} solved, on {date}. {SELF_STUDY}", counted(exercises().count(), "exercise")),
        ),
    ];
    for (lesson, number) in course.lessons.iter().zip(1..) {
        let mut table = TextTable::new(
            &format!(
                "{number}. {}: {} of {}",
                lesson.title,
                solved_count(&progress, lesson),
                lesson.exercises().count()
            ),
            &["Exercise", "Result"],
        );
        let tried = lesson.exercises().filter(|step| progress.of(&step.id) != Default::default());
        tried.for_each(|step| table.push(None, vec![step.title.clone(), progress.of(&step.id).in_words()]));
        parts.push(if table.rows.is_empty() { paragraph("note", &table.title) } else { scrolling_table(table) });
    }
    block("stack summary", parts)
}
