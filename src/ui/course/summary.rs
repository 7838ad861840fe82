//! The summary of progress that a student prints.

use super::shared::SELF_STUDY;
use super::shared::solved_count;
use crate::browser::clock;
use crate::ui::app::use_app;
use crate::ui::common::table::scrolling_table;
use crate::ui::common::widgets::*;
use fitscope_lesson::Lesson;
use fitscope_numeric::digits::grouped;
use fitscope_panel::TextTable;
use fitscope_words::t;
use leptos::prelude::*;

#[component]
pub fn SummaryDialog() -> AnyView {
    let (app, name) = (use_app(), RwSignal::new(String::new()));
    let (course, progress) = (app.lessons.course.get_untracked().unwrap_or_default(), app.progress.latest());
    let exercises = || course.lessons.iter().flat_map(Lesson::exercises);
    let solved = exercises().filter(|step| progress.of(&step.id).is_solved).count();
    let tally = t!("summary-solved", solved, count = grouped(exercises().count()), date = clock::today());
    let mut parts = vec![
        block(
            "row",
            vec![
                text_box(t!("homework-your-name"), name, 1),
                button("primary", t!("summary-print"), || drop(window().print())),
            ],
        ),
        paragraph("", &format!("{tally} {SELF_STUDY}")),
    ];
    for (lesson, number) in course.lessons.iter().zip(1..) {
        let mut table = TextTable::new(
            &t!(
                "summary-of",
                number,
                title = lesson.title,
                progress = solved_count(&progress, lesson),
                count = lesson.exercises().count()
            ),
            &[t!("summary-exercise"), t!("summary-result")],
        );
        let tried = lesson.exercises().filter(|step| progress.of(&step.id) != Default::default());
        tried.for_each(|step| table.push(None, vec![step.title.clone(), progress.of(&step.id).in_words()]));
        parts.push(if table.rows.is_empty() { paragraph("note", &table.title) } else { scrolling_table(table) });
    }
    block("stack summary", parts)
}
