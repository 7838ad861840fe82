//! The marks of each assignment: a row for each file, a summary by question, and the CSV files.

use super::marks_row::{ShownSheet, student_row};
use crate::browser::files;
use crate::ui::app::dialogs::{Class, Dialog};
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use fitscope_choice::Choice;
use fitscope_lesson::Response;
use fitscope_lesson::gradebook;
use fitscope_lesson::marks::{Grade, MarkSheet, MarkedHandIn, SheetQuestion};
use fitscope_numeric::digits::grouped;
use fitscope_scene::Scene;
use fitscope_state::marking::Marking;
use fitscope_words::{sentences, t};
use leptos::prelude::*;

fn grid(label: &'static str, header: Vec<String>, rows: AnyView) -> AnyView {
    view! {
        <div class="tables marks" role="group" aria-label=label tabindex="0">
            <table>
                <thead><tr>{header.into_iter().map(|name| view! { <th scope="col">{name}</th> }).collect_view()}</tr></thead>
                <tbody>{rows}</tbody>
            </table>
        </div>
    }.into_any()
}

/// Rows are not built again as points are typed.
fn students(sheet: ShownSheet, questions: usize) -> AnyView {
    let numbered =
        (1..=questions).flat_map(|number| [t!("marks-table-question", number), t!("marks-table-why", number)]);
    let header =
        [t!("marks-table-student"), t!("marks-table-student-id"), t!("marks-table-right"), t!("marks-table-points")]
            .map(String::from)
            .into_iter()
            .chain(numbered)
            .chain([t!("marks-table-file"), t!("marks-table-time"), t!("marks-table-hand")].map(String::from));
    let rows = move || {
        sheet.with(|sheet| sheet.rows.iter().map(|row| (row.file.key.clone(), row.student.clone())).collect::<Vec<_>>())
    };
    let rows = view! { <For each=rows key=Clone::clone children=move |file| student_row(sheet, file, questions) /> };
    grid(t!("marks-table-marks"), header.collect(), rows.into_any())
}

/// The fits that the open files give for a question, one for each student, if they are curves.
fn handed_in(sheet: ShownSheet, index: usize) -> Vec<Scene> {
    let opened = sheet.marking.opened.read();
    sheet.with(|sheet| {
        let fit = |row: &MarkedHandIn| {
            let (_, work) = opened.iter().find(|(file, _)| file.key == row.file.key)?;
            let key = &row.credits(&sheet.questions).get(index)?.answer.key.clone();
            let Some(Response::Scene(scene)) = &work.all_answers().find(|answer| answer.key.names(key))?.response
            else {
                return None;
            };
            scene.has_curve().then(|| (**scene).clone())
        };
        sheet.rows.iter().filter_map(fit).collect()
    })
}

fn class_button(sheet: ShownSheet, index: usize) -> AnyView {
    let App { class, dialogs, .. } = *use_app();
    let has_fits = Memo::new(move |_| handed_in(sheet, index).len() > 1);
    let open = move || {
        class.set_value(Some(Class::HandedIn(untrack(|| handed_in(sheet, index)))));
        dialogs.open(Dialog::Class);
    };
    (move || has_fits.get().then(|| button("quiet", &t!("marks-table-classs-fits-question", index = index + 1), open)))
        .into_any()
}

fn by_question(sheet: ShownSheet, questions: usize) -> AnyView {
    // For each question, its students' marks and whether each is for another version.
    let marks = Memo::new(move |_| {
        let mut marks = vec![Vec::new(); questions];
        sheet.with(|sheet| {
            for credits in sheet.rows.iter().map(|row| row.credits(&sheet.questions)) {
                marks
                    .iter_mut()
                    .zip(credits)
                    .for_each(|(all, credit)| all.push((credit.answer.mark, credit.is_other_version)));
            }
        });
        marks
    });
    let change = move |index: usize, change: &dyn Fn(&mut SheetQuestion)| {
        sheet.update(&|sheet| {
            if let Some(question) = sheet.questions.get_mut(index) {
                change(question);
            }
        })
    };
    let row = |index: usize| {
        let number = index + 1;
        let count = move |grade: Grade| view! { <td>{move || marks.read()[index].iter().filter(|(mark, _)| *mark == grade).count()}</td> };
        let points = Signal::derive(move || sheet.question(index, |question| question.worth.points));
        let why_points = Signal::derive(move || sheet.question(index, |question| question.why_points));
        let set = move |points: f64| change(index, &|question| question.worth.points = points);
        let set_why = move |points: f64| change(index, &|question| question.why_points = points);
        view! {
            <tr>
                <th scope="row">{number}</th>
                <td>{points_box(&t!("marks-table-points-question-counts", number), points, Box::new(set))}</td>
                <td>{points_box(&t!("marks-table-points-explanation-counts", number), why_points, Box::new(set_why))}</td>
                {Grade::ALL.iter().copied().map(count).collect_view()}
            </tr>
        }
    };
    let choice = |index: usize| {
        let is_offered = Memo::new(move |_| marks.read()[index].contains(&(Grade::Right, true)));
        let keeps_marks = Signal::derive(move || sheet.question(index, |question| question.worth.keeps_marks));
        let label = t!("marks-table-question-right-answers", index = index + 1);
        move || {
            is_offered.get().then(|| {
                checkbox(&label, keeps_marks, move |is_on| {
                    change(index, &|question| question.worth.keeps_marks = is_on)
                })
            })
        }
    };
    let header = [t!("marks-table-question-heading"), t!("marks-table-points"), t!("marks-table-explanation")]
        .into_iter()
        .chain(Grade::ALL.iter().map(|grade| grade.label()))
        .map(String::from);
    let table =
        grid(t!("marks-table-marks-question"), header.collect(), (0..questions).map(row).collect_view().into_any());
    (
        table,
        (0..questions).map(choice).collect_view(),
        block("row", (0..questions).map(|index| class_button(sheet, index)).collect()),
    )
        .into_any()
}

/// What the marks rest on, and what to look at before they are imported.
fn notes(sheet: &MarkSheet) -> Vec<AnyView> {
    let mut copies: Vec<String> = sheet.rows.iter().filter_map(MarkedHandIn::copy_in_words).collect();
    copies.sort_unstable();
    copies.dedup();
    let unnamed = sheet.rows.iter().filter(|row| row.id.is_empty()).count();
    let notes = [
        (!copies.is_empty()).then(|| sentences(copies)),
        (unnamed > 0).then(|| t!("marks-table-gradebook-finds-students", count = grouped(unnamed))),
    ];
    let doubts = gradebook::doubts(sheet).into_iter().map(|doubt| refusal(&doubt));
    doubts.chain(notes.iter().flatten().map(|note| paragraph("note", note))).collect()
}

fn title(sheet: &MarkSheet) -> String {
    let title = if sheet.title.trim().is_empty() { t!("marks-table-untitled") } else { &sheet.title };
    t!("marks-table-title", title = format!("{title:.80}"))
}

fn sheet_view(marking: Marking, (key, questions): (String, usize)) -> AnyView {
    let notices = use_app().notices;
    let sheet = ShownSheet { marking, key: StoredValue::new(key) };
    let save = |class: &'static str, label: &str, name: &'static str, write: fn(&MarkSheet) -> String| {
        button(class, label, move || files::save(name, &untrack(|| sheet.with(write))))
    };
    let clear = move || sheet.remove_rows(notices, t!("marks-table-table-cleared"), &|_| true);
    let are_open = move || {
        let opened = marking.opened.read();
        sheet.with(|sheet| sheet.rows.iter().all(|row| opened.iter().any(|(file, _)| file.key == row.file.key)))
    };
    let advice = move || match are_open() {
        true => t!("marks-table-click-underlined-mark"),
        false => t!("marks-table-see-students-plots"),
    };
    let buttons = vec![
        save("primary", t!("marks-table-save-csv"), "fitscope-marks.csv", gradebook::whole),
        save("", t!("marks-table-csv-moodle"), "grades-moodle.csv", gradebook::moodle),
        save("", t!("marks-table-csv-canvas"), "grades-canvas.csv", gradebook::canvas),
        save("", t!("marks-table-csv-blackboard"), "grades-blackboard.csv", gradebook::blackboard),
        once_button(t!("marks-table-clear-table"), clear),
    ];
    view! {
        <div class="stack">
            <h3>{move || sheet.with(title)}</h3>
            {changing(move || sheet.with(notes))}
            {students(sheet, questions)}
            <p class="note">{advice}</p>
            {heading(t!("marks-table-by-question"))}
            {by_question(sheet, questions)}
            {block("row", buttons)}
        </div>
    }
    .into_any()
}

#[component]
pub fn MarksTable() -> AnyView {
    let App { marking, navigation, .. } = *use_app();
    let note = paragraph("note", t!("marks-table-open-students-files"));
    let sheets = move || {
        marking.marks.with(|marks| {
            marks.0.iter().rev().map(|sheet| (sheet.key.clone(), sheet.questions.len())).collect::<Vec<_>>()
        })
    };
    vec![
        heading(t!("marks-table-check-returned-files")),
        block("row", vec![file_button(t!("marks-table-open-files"), navigation.open_files), note]),
        status(marking.status),
        view! { <For each=sheets key=Clone::clone children=move |sheet| sheet_view(marking, sheet) /> }.into_any(),
    ]
    .into_any()
}
