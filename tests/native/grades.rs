//! Marks, gradebook files, zips, and what SCORM stores.

use crate::homework::{degree_task, marked, unnamed};
use crate::support::{json, used};
use fitscope_data::archive::{self, Unpacking, ZipContent};
use fitscope_export::page;
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::item::ItemContent;
use fitscope_lesson::marks::{Grade, MarkedHandIn, Marks, Submission};
use fitscope_lesson::resume::{MAX_CHARACTERS, Resume};
use fitscope_lesson::{Response, changes, gradebook};
use fitscope_scene::setting::PROBE;
use fitscope_scene::{Edit, starters};

fn assignment() -> Assignment {
    let mut assignment = unnamed(&[degree_task(1, "A"), degree_task(2, "B")]);
    assignment.items[0].points = 2.5;
    assignment
}

/// With the first answer right and the second wrong.
fn row(student: &str, id: &str, file: &str, saved: &str) -> MarkedHandIn {
    let mut row = marked(&HandIn::new(&assignment(), student, id), Some(&assignment())).0;
    row.file = Submission::new(file.into(), "2026-03-01 14:05".into(), &json!({ "student": student, "saved": saved }));
    (row.answers[0].mark, row.answers[1].mark) = (Grade::Right, Grade::Wrong);
    row
}

fn table(rows: &[MarkedHandIn]) -> Marks {
    let mut marks = Marks::default();
    rows.iter().for_each(|row| marks.add(row.clone(), &assignment()));
    marks
}

fn lines(csv: &str) -> Vec<String> {
    csv.trim_start_matches('\u{feff}').lines().map(|line| line.replace('"', "")).collect()
}

#[test]
fn two_students_of_one_name_with_equal_answers_keep_two_rows() {
    let marks = table(&["1", "2", "1"].map(|saved| row("Student A", "", "hand-in.json", saved)));
    assert_eq!(marks.0[0].rows.len(), 2);
    assert!(gradebook::doubts(&marks.0[0])[0].contains("Student A"));
    assert!(
        gradebook::doubts(&table(&[row("Student A", "1", "a", "1"), row("Student A", "2", "b", "2")]).0[0]).is_empty()
    );
}

#[test]
fn what_the_teacher_gives_holds_when_files_are_opened_again_and_is_stored() {
    let rows = [row("Student A", "1", "a.json", "1"), row("Student B", "2", "b.json", "2")];
    let mut marks = table(&rows[..1]);
    let sheet = &mut marks.0[0];
    (sheet.questions[0].worth.points, sheet.questions[0].why_points) = (4.0, 2.0);
    sheet.rows[0].adjust(&sheet.questions, 0, &|answer| answer.why_points = 1.5);
    sheet.rows[0].adjust(&sheet.questions, 1, &|answer| answer.points = Some(0.25));
    rows.iter().for_each(|row| marks.add(row.clone(), &assignment()));
    let sheet = &marks.0[0];
    assert_eq!(
        [sheet.total_of(&sheet.rows[0]), sheet.total_of(&sheet.rows[1]), Some(sheet.most())],
        [5.75, 4.0, 7.0].map(Some)
    );
    assert_eq!(Marks::read(&marks.write()), Ok(marks));
}

#[test]
fn version_1_marks_open_whole_and_take_late_files() {
    let mut marks = Marks::read(&serde_json::from_str(include_str!("../fixtures/v1/marks.json")).unwrap()).unwrap();
    let first = lines(&gradebook::whole(&marks.0[0]));
    assert_eq!(first[1], "1001,4,5,Student A,1,right,4,It bends.,0,wrong: 12,0,,0,Week 1,a.json,2026-03-01 14:05");
    assert_eq!(marks.0.iter().map(|sheet| sheet.rows.len()).collect::<Vec<_>>(), [2, 1]);
    marks.add(row("Student D", "1004", "d.json", "1"), &assignment());
    assert_eq!(
        lines(&gradebook::moodle(&marks.0[0]))[1..],
        ["1001,Student A,80", "1002,Student B,20", "1004,Student D,80"]
    );
}

#[test]
fn the_gradebook_files_have_each_sites_columns_and_no_formulas() {
    let marks = table(&[
        row("=Student A", "s1", "astudent_LATE_4711_99_hand-in.json", "1"),
        row("Student B", "s2", "Student B_12_assignsubmission_file_/hand-in.json", "2"),
        row("Student C", "", "Week 1_c_student_attempt_2026-03-01-14-05-00_hand-in.json", "3"),
    ]);
    let sheet = &marks.0[0];
    assert_eq!(
        lines(&gradebook::moodle(sheet))[..3],
        ["ID number,Full name,Week 1", "s1,'=Student A,71.43", "s2,Student B,71.43"]
    );
    assert_eq!(
        lines(&gradebook::canvas(sheet))[..4],
        [
            "Student,ID,SIS User ID,SIS Login ID,Section,Week 1",
            "Points Possible,,,,,3.5",
            "'=Student A,4711,s1,,,2.5",
            "Student B,,s2,,,2.5"
        ]
    );
    assert_eq!(lines(&gradebook::blackboard(sheet)), ["Username,Week 1", "s1,2.5", "s2,2.5", "c_student,2.5"]);
    assert!(lines(&gradebook::whole(sheet))[0].starts_with("Student ID,Points,Out of,Student,"));
}

#[test]
fn a_zip_gives_its_json_files_and_names_the_rest() {
    let padded = " ".repeat(archive::MAX_FILE_BYTES as usize + 1);
    let files = [("Ü_1_/a.json", "{}"), ("__MACOSX/._a.json", "x"), ("essay.pdf", "x"), ("b.json", &padded)]
        .map(|(name, text)| (name.into(), text.into()));
    let entries = Unpacking::new(archive::pack(&files).unwrap()).unwrap().map(|entry| (entry.name, entry.content));
    let expected = [
        ("Ü_1_/a.json", ZipContent::Json("{}".into())),
        ("essay.pdf", ZipContent::Other),
        ("b.json", ZipContent::TooLarge),
    ];
    assert_eq!(entries.collect::<Vec<_>>(), expected.map(|(name, content)| (name.into(), content)));
    assert!(Unpacking::new(b"PK\x03\x04 cut short".into()).err().unwrap().to_string().contains("damaged"));
}

#[test]
fn no_text_ends_the_element_that_holds_a_pages_document() {
    let app = "<script type=\"application/json\" id=\"document\">{}</script><p>";
    let once = page::with_document(app, &json!({ "title": "</script><!--" }), None, false).unwrap();
    assert_eq!(once.matches('<').count(), 3);
    assert_eq!(page::with_document(&once, &json!(1), None, false), page::with_document(app, &json!(1), None, false));
    assert!(page::manifest("Week <1> & \u{1}2", "0").contains("<title>Week &lt;1&gt; &amp; 2</title>"));
}

#[test]
fn a_scene_is_stored_as_its_changes() {
    let start = used(&starters::regression(), &[("n", "200")]);
    let edits = [
        Edit::put_point(3, vec![0.1], 0.2),
        Edit::remove_point(50),
        Edit::remove_point(190),
        Edit::put_point(usize::MAX, vec![0.3], 0.4),
    ];
    let moved = edits.iter().fold(start.clone(), |scene, edit| edit.applied_to(&scene).unwrap());
    let probed = Edit::setting(PROBE, 0.5).applied_to(&start).unwrap();
    let changed = [("degree", "3"), ("model", "local"), ("noise", "0.7"), ("n", "150"), ("test-share", "5")]
        .map(|step| used(&start, &[step]));
    for answer in changed.into_iter().chain([moved, probed]) {
        let stored = changes::stored(&Response::Scene(answer.clone().into()), Some(&start)).unwrap();
        assert!(stored.to_string().len() < 400, "{stored}");
        let Some(Response::Scene(back)) = changes::restored(&stored, Some(&start)) else {
            panic!("{stored} is not restored")
        };
        let [got, wanted] = [&*back, &answer].map(fitscope_scene::format::write);
        for name in ["data", "model", "truth", "generator"] {
            assert_eq!(got[name], wanted[name], "{name} after {stored}");
        }
        assert_eq!(back.view.settings.get("probe"), answer.view.settings.get("probe"));
    }
    for response in [Response::Text("1; 2".into()), Response::Choice(2), Response::Order(vec![1, 0])] {
        assert_eq!(changes::restored(&changes::stored(&response, None).unwrap(), None), Some(response));
    }
}

#[test]
fn an_answer_that_does_not_fit_is_named_and_keeps_its_mark() {
    let (start, mut assignment) = (starters::regression(), Assignment::default());
    let new_id = |index: usize| fitscope_lesson::identity::stamp(&format!("{index} id"));
    (0..100).for_each(|index| assignment.put(&ItemContent::Exercise(format!("a/{index}")), &|| new_id(index)));
    let (mut work, large) = (HandIn::new(&assignment, "A, Student", ""), used(&start, &[("n", "500")]));
    for (index, key) in assignment.keys().into_iter().enumerate() {
        let scene = Response::Scene(Edit::remove_point(0).applied_to(&large).unwrap().into());
        let response = if index == 7 { scene } else { Response::Text("0.123".into()) };
        work.respond(key, Some(response), true, 1.8e12 + 61_237.0 * (index * index) as f64);
    }
    let record = Resume::default().updated(&work, &[Some(&start); 100]).record(&work, None, false);
    assert!(record.stored.len() <= MAX_CHARACTERS && record.stored.is_ascii());
    assert_eq!(
        (record.left_out, record.score, record.is_complete),
        (vec![work.answers[7].key.clone()], Some(100.0), true)
    );
    let back = Resume::read(&record.stored).unwrap().work(&assignment, "").unwrap();
    (work.answers[7].response, work.answers[7].answered) = (None, 1.0);
    assert_eq!(back, work);
}

#[test]
fn an_attempt_is_complete_only_at_full_marks_or_at_the_students_word() {
    let mut work = HandIn::new(&assignment(), "A, Student", "");
    let sent = |work: &HandIn, held, is_finished| {
        let record = Resume::default().updated(work, &[]).record(work, held, is_finished);
        (record.score, record.is_complete)
    };
    assert_eq!([sent(&work, None, false), sent(&work, None, true)], [(None, false), (Some(0.0), true)]);
    for (key, is_right) in assignment().keys().into_iter().zip([true, false]) {
        work.respond(key, Some(Response::Choice(0)), is_right, 1.0);
    }
    assert_eq!(
        [sent(&work, Some(50.0), false), sent(&work, Some(80.0), false)],
        [(Some(71.43), false), (Some(80.0), false)]
    );
}

#[test]
fn version_1_scorm_answers_resume() {
    let old = serde_json::from_str(include_str!("../fixtures/v1/resume.json")).unwrap();
    let resume = Resume::read(&fitscope_scene::link::pack(&old).unwrap()).unwrap();
    let mut reordered = assignment();
    reordered.items.reverse();
    let work = resume.work(&reordered, "s1").unwrap();
    assert_eq!(
        (work.points(), &work.answers[0].response, resume.question),
        ([2.5, 3.5], &Some(Response::Text("12".into())), Some(1))
    );
}

#[test]
fn rows_that_were_marked_before_a_correction_are_named_until_they_are_marked_again() {
    let mut marks = table(&[row("Student A", "1", "a", "1")]);
    let mut copy = assignment();
    copy.items[0].points = 3.0;
    marks.follow(&copy);
    assert!(gradebook::doubts(&marks.0[0]).is_empty());
    copy.items[1].key.stamp = "corrected".into();
    marks.follow(&copy);
    assert_eq!(Marks::read(&marks.write()), Ok(marks.clone()));
    assert!(gradebook::doubts(&marks.0[0])[0].contains("Student A"));
    assert_eq!(marks.0[0].total_of(&marks.0[0].rows[0]), None);
    assert!(lines(&gradebook::whole(&marks.0[0]))[1].starts_with("1,,4,"));
    marks.add(row("Student A", "1", "a", "1"), &copy);
    assert_eq!(marks.0[0].total_of(&marks.0[0].rows[0]), Some(3.0));
    assert!(gradebook::doubts(&marks.0[0]).is_empty());
}

#[test]
fn only_a_miss_that_rounding_explains_is_nearly_right() {
    let is_nearly = |given: f64, right: f64| fitscope_lesson::Tolerance::Digits(3).is_nearly(&[given], &[right]);
    assert!(is_nearly(112.0, 109.996) && is_nearly(120.0, 124.9));
    assert!(!is_nearly(105.0, 109.996) && !is_nearly(117.0, 109.996));
}
