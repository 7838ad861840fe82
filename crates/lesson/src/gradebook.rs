//! An assignment's marks as CSV files: whole, and in the shapes that Moodle, Canvas and Blackboard import.
//! They are the same in every language.

use crate::hand_in::plain;
use crate::marks::{MarkSheet, MarkedHandIn, right_count, total};
use fitscope_export::sheets::{sheet, text_cell, unmarked_sheet};
use fitscope_numeric::digits::{first_few, grouped, round_to_resolution, typable};
use fitscope_words::t;

fn title(marks: &MarkSheet) -> &str {
    if marks.title.trim().is_empty() { "Fitscope homework" } else { &marks.title }
}

fn csv(header: &[&str], rows: Vec<Vec<String>>) -> String {
    sheet(&header.iter().map(|&name| name.into()).collect::<Vec<_>>(), &mut rows.into_iter())
}

/// An empty cell leaves the student without a grade, where a 0 would fail them.
fn grade_cell(points: Option<f64>) -> String {
    points.map(typable).unwrap_or_default()
}

pub fn whole(marks: &MarkSheet) -> String {
    let numbered =
        |number: usize| ["Question", "Points", "Why", "Points for why"].map(|name| format!("{name} {number}"));
    let numbered: Vec<String> = (1..=marks.questions.len()).flat_map(numbered).collect();
    let first = ["Student ID", "Points", "Out of", "Student", "Right"];
    let header = first.into_iter().chain(numbered.iter().map(String::as_str)).chain(["Assignment", "File", "Time"]);
    let cells = |row: &MarkedHandIn| {
        let credits = row.credits(&marks.questions);
        let mut cells = vec![
            text_cell(&row.id),
            grade_cell((!marks.awaits_marking(row)).then(|| total(&credits))),
            typable(marks.most()),
            text_cell(&row.student),
            right_count(&credits).to_string(),
        ];
        for credit in credits {
            cells.extend([
                text_cell(&credit.for_file()),
                typable(credit.points),
                text_cell(&credit.answer.why),
                typable(credit.why_points),
            ]);
        }
        cells.extend([title(marks), &row.file.name, &row.file.time].map(text_cell));
        cells
    };
    csv(&header.collect::<Vec<_>>(), marks.rows.iter().map(cells).collect())
}

/// In per cent, since a grade item that Moodle makes for the import is out of 100.
pub fn moodle(marks: &MarkSheet) -> String {
    let cells = |row: &MarkedHandIn| {
        let percent = |points: f64| {
            if marks.most() > 0.0 { round_to_resolution(100.0 * points / marks.most(), 0.01) } else { 0.0 }
        };
        vec![text_cell(&row.id), text_cell(&row.student), grade_cell(marks.total_of(row).map(percent))]
    };
    csv(&["ID number", "Full name", title(marks)], marks.rows.iter().map(cells).collect())
}

/// Blackboard names a submission `assignment_USER_attempt_time_name`.
fn blackboard_user<'a>(file: &'a str, title: &str) -> Option<&'a str> {
    let before = file.rsplit('/').next()?.split_once("_attempt_")?.0;
    let after_title = before.strip_prefix(title).and_then(|rest| rest.strip_prefix('_'));
    after_title.or(before.split_once('_').map(|(_, user)| user))
}

pub fn blackboard(marks: &MarkSheet) -> String {
    let cells = |row: &MarkedHandIn| {
        let user = blackboard_user(&row.file.name, title(marks)).unwrap_or(&row.id);
        vec![text_cell(user), grade_cell(marks.total_of(row))]
    };
    csv(&["Username", title(marks)], marks.rows.iter().map(cells).collect())
}

/// Canvas names a submission `student_USER_FILE_name`, with `LATE_` before the user's number if it was late.
fn canvas_user(file: &str) -> Option<&str> {
    let mut parts = file.rsplit('/').next()?.split('_').skip(1).skip_while(|part| part.eq_ignore_ascii_case("late"));
    let is_number = |part: &&str| part.parse::<u64>().is_ok();
    let user = parts.next().filter(is_number)?;
    parts.next().filter(is_number).map(|_| user)
}

/// Canvas takes any row with these words in its name for the one that gives the maximum.
const POSSIBLE: &str = "Points Possible";

/// Without a byte-order mark, which Canvas would read as a part of the first cell.
pub fn canvas(marks: &MarkSheet) -> String {
    let line = |student: &str, user: &str, id: &str, points: Option<f64>| {
        [student, user, id, "", ""].map(text_cell).into_iter().chain([grade_cell(points)]).collect()
    };
    let students = marks.rows.iter().map(|row| {
        line(
            &row.student.replace(POSSIBLE, "?"),
            canvas_user(&row.file.name).unwrap_or_default(),
            &row.id,
            marks.total_of(row),
        )
    });
    let possible = line(POSSIBLE, "", "", Some(marks.most()));
    let header = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", title(marks)].map(String::from);
    unmarked_sheet(&header, &mut [possible].into_iter().chain(students))
}

/// What the teacher should look at before importing the marks.
pub fn doubts(marks: &MarkSheet) -> Vec<String> {
    let rows = &marks.rows;
    let owners: Vec<[String; 2]> = rows.iter().map(|row| [plain(&row.id), plain(&row.student)]).collect();
    let is_same = |[id, name]: &[String; 2], [other_id, other_name]: &[String; 2]| {
        if id.is_empty() || other_id.is_empty() { name == other_name } else { id == other_id }
    };
    let names = |is_listed: &dyn Fn(usize) -> bool| {
        let listed = (0..rows.len()).filter(|&index| is_listed(index));
        let mut names: Vec<String> = listed.map(|index| format!("{:.40}", rows[index].student)).collect();
        names.dedup();
        (!names.is_empty()).then(|| first_few(&names, 8, "; "))
    };
    let repeated = names(&|index| owners[..index].iter().any(|other| is_same(other, &owners[index])));
    let unchecked = names(&|index| !rows[index].is_outdated && marks.total_of(&rows[index]).is_none());
    let outdated = names(&|index| rows[index].is_outdated);
    let own_copies = rows.iter().filter(|row| row.copy.is_empty()).count();
    let doubts = [
        (own_copies > 0).then(|| t!("gradebook-your-copy-assignment", count = grouped(own_copies))),
        outdated.map(|names| t!("gradebook-corrected-since", names)),
        repeated.map(|names| t!("gradebook-more-than-one", names)),
        unchecked.map(|names| t!("gradebook-some-answers-could", names)),
    ];
    doubts.into_iter().flatten().collect()
}
