//! An assignment through its edits: what keeps an answer, what a hand-in is marked against, and sealing.

use crate::support::*;
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::item::{Item, ItemContent};
use fitscope_lesson::marks::{Grade, MarkedHandIn, Marks, Submission};
use fitscope_lesson::own::LessonText;
use fitscope_lesson::prepared::{Ask, Prepared};
use fitscope_lesson::sealed::{VARIANTS, first_seed};
use fitscope_lesson::{Course, ExerciseInstance, Question, Response, gradebook, source};
use fitscope_results::Results;
use std::cell::Cell;

pub fn goal_task(scene: Scene, task: &str, goal: &str) -> ItemContent {
    ItemContent::Own(Prepared { text: task.into(), ask: Some(Ask::Goal(goal.into())), ..Prepared::of(scene) }.into())
}

pub fn degree_task(degree: usize, task: &str) -> ItemContent {
    goal_task(used(&opening(), &[("degree", "29"), ("n", "6")]), task, &format!("degree == {degree}"))
}

pub fn with_degree(instance: &ExerciseInstance, degree: usize) -> Response {
    Response::Scene(used(&instance.start, &[("degree", &degree.to_string())]).into())
}

/// As a program or an earlier release writes it, with no ids.
pub fn unnamed(contents: &[ItemContent]) -> Assignment {
    let items = contents.iter().enumerate().map(|(index, content)| Item::new(&index.to_string(), content.clone()));
    Assignment { id: "Week 1".into(), title: "Week 1".into(), items: items.collect(), ..Assignment::default() }
}

pub fn set(contents: &[ItemContent]) -> Assignment {
    let (mut assignment, count) = (Assignment::default(), Cell::new(0));
    contents.iter().for_each(|content| assignment.put(content, &|| format!("id{}", count.replace(count.get() + 1))));
    assignment
}

pub fn deal(item: &Item, seed: u32) -> ExerciseInstance {
    let results = Results::default();
    let runner = &results.runner(f64::INFINITY);
    let ItemContent::Written(text) = &item.content else {
        return item.instance(seed, &Course::default(), runner).unwrap();
    };
    let (mut lesson, faults) = source::parse_own(&text.0);
    assert_eq!(faults, [], "{}", text.0);
    let (step, seed) = item.prepared(lesson.steps.remove(0), seed);
    ExerciseInstance::deal(&step, seed, runner).unwrap()
}

fn dealt(work: &HandIn, index: usize) -> ExerciseInstance {
    deal(&work.assignment.items[index], work.seed(&work.answers[index].key))
}

/// The row, and the copy that it was marked against.
pub fn marked(work: &HandIn, copy: Option<&Assignment>) -> (MarkedHandIn, Assignment) {
    let found = work.teachers_copy(copy.map(|copy| ("the teacher’s".into(), copy)).into_iter());
    let (source, copy) = found.unwrap_or_else(|| (String::new(), work.assignment.clone()));
    let results = Results::default();
    let answers = work.pending_marks(&copy).into_iter().map(|pending| {
        pending.marked(pending.grade(&deal(&pending.item, pending.seed), &results.runner(f64::INFINITY)).unwrap())
    });
    let file = Submission::new("a.json".into(), String::new(), &work.write());
    (MarkedHandIn::new(work, file, source, answers.collect()), copy)
}

fn table(files: &[&HandIn], copy: Option<&Assignment>) -> Marks {
    let mut marks = Marks::default();
    for (row, copy) in files.iter().map(|work| marked(&HandIn::read(&work.write()).unwrap(), copy)) {
        marks.add(row, &copy);
    }
    marks
}

fn totals(marks: &Marks) -> Vec<f64> {
    assert_eq!(marks.0.len(), 1, "there is more than one sheet");
    marks.0[0].rows.iter().flat_map(|row| marks.0[0].total_of(row)).collect()
}

fn answered(assignment: &Assignment, student: &str, degrees: &[usize]) -> HandIn {
    let mut work = HandIn::new(assignment, student, "");
    for (index, &degree) in degrees.iter().enumerate() {
        work.answers[index].response = Some(with_degree(&dealt(&work, index), degree));
    }
    work
}

fn in_edition(work: &HandIn, assignment: &Assignment) -> HandIn {
    let mut new = HandIn::new(assignment, &work.student, &work.id);
    new.merge(work);
    new
}

/// Answers that earlier releases stored are recognised by these.
#[test]
fn stamps_and_seeds_do_not_change() {
    let scene = scene(&vec![vec![0.0, 1.0], vec![0.5, -2.0]], json!({ "kind": "linear", "degree": 3 }));
    let own = goal_task(scene, "Any words", "degree == 1");
    let assignment = unnamed(&[ItemContent::Exercise("ridge/tame".into()), own, written(PREDICT)]);
    let stamps: Vec<&str> = assignment.keys().iter().map(|key| key.stamp.as_str()).collect();
    assert_eq!(stamps, ["969a0942", "93cb5331", "c20af364"]);
    assert_eq!(HandIn::new(&assignment, "Student A", "").seed(&assignment.items[1].key), 262_387);
}

#[test]
fn a_changed_question_is_marked_as_the_teacher_chooses() {
    let mut assignment = set(&[degree_task(1, "A"), degree_task(2, "B")]);
    let early = answered(&assignment, "Student A", &[1, 2]);
    let id = assignment.items[1].key.id.clone();
    assignment.change(&id, &|item| item.content = degree_task(3, "B"));
    let (late, returned) = (answered(&assignment, "Student B", &[1, 3]), in_edition(&early, &assignment));
    assert_eq!((returned.answers[1].response.is_none(), returned.earlier_by_item()[1].len()), (true, 1));
    for copy in [Some(&assignment), None] {
        assert_eq!(totals(&table(&[&early, &returned, &late], copy)), [2.0; 3]);
    }
    let mut marks = table(&[&early, &late], Some(&assignment));
    marks.0[0].questions[1].worth.keeps_marks = false;
    assert_eq!(totals(&marks), [1.0, 2.0]);
    assignment.change(&id, &|item| item.keeps_marks = false);
    assert_eq!(totals(&table(&[&early, &returned, &late], Some(&assignment))), [1.0, 1.0, 2.0]);
}

#[test]
fn the_table_follows_a_question_that_is_removed_and_brought_back() {
    let mut assignment = set(&[degree_task(1, "A"), degree_task(2, "B")]);
    let work = answered(&assignment, "Student A", &[1, 2]);
    assignment.remove(&work.answers[0].key.id);
    let mut marks = table(&[&work], Some(&assignment));
    assert_eq!(totals(&marks), [1.0]);
    assignment.put(&degree_task(1, "A again"), &|| panic!("it has an id"));
    marks.follow(&assignment);
    assert_eq!(totals(&marks), [2.0]);
}

#[test]
fn without_ids_a_question_is_known_by_its_substance_and_then_by_its_position() {
    let work = answered(&unnamed(&[degree_task(1, "A"), degree_task(2, "B"), degree_task(3, "C")]), "Student A", &[1]);
    let shorter = in_edition(&work, &unnamed(&[degree_task(2, "B"), degree_task(3, "C")]));
    assert!(shorter.earlier_by_item().iter().all(Vec::is_empty), "a removed question passes for the one after it");
    let changed = in_edition(&work, &unnamed(&[degree_task(7, "A"), degree_task(2, "B")]));
    assert_eq!(changed.earlier_by_item()[0], [&work.answers[0]]);
    let moved = in_edition(&shorter, &unnamed(&[degree_task(3, "C"), degree_task(1, "Reworded")]));
    assert_eq!(moved.answers[1], work.answers[0]);
    assert_eq!(totals(&table(&[&moved], None)), [1.0]);
}

#[test]
fn a_file_cannot_earn_a_mark_by_editing_its_own_copy() {
    for assignment in [set(&[degree_task(1, "A")]), unnamed(&[degree_task(1, "A")])] {
        let mut forged = assignment.clone();
        forged.change(&assignment.items[0].key.id, &|item| (item.content, item.points) = (degree_task(5, "A"), 9.0));
        let work = answered(&forged, "Student A", &[5]);
        let (own, checked) = (table(&[&work], None), table(&[&work], Some(&assignment)));
        assert!(gradebook::doubts(&own.0[0])[0].contains("marked against its own copy"));
        assert_eq!((totals(&checked), checked.0[0].most()), (vec![], 1.0));
        assert!(gradebook::moodle(&checked.0[0]).trim_end().ends_with("Student A,"));
        assert!(gradebook::doubts(&checked.0[0])[0].starts_with("Some answers could not be checked"));
    }
}

#[test]
fn a_reused_draft_with_all_new_questions_is_another_assignment() {
    let mut assignment = set(&[degree_task(1, "A")]);
    let first = answered(&assignment, "Student A", &[1]);
    assignment.put(&degree_task(2, "B"), &|| "new".into());
    assignment.remove(&first.answers[0].key.id);
    let marks = table(&[&first, &answered(&assignment, "Student A", &[2])], Some(&assignment));
    assert_eq!(marks.0.iter().flat_map(|sheet| sheet.total_of(&sheet.rows[0])).collect::<Vec<_>>(), [1.0, 1.0]);
}

const AIDS: &str = "### hint\nA telling hint.\n### hint\nTwo.\n";
const PREDICT: &str = "```scene\n```\nWhat hapens?\n### right: It falls\nSo.\n### choice: It rises\nNo.\n### choice: It stays\nNo.\n\
    ### then: degree = 3\n### check: degree == 3\n### solution\nSo.\n";
const TYPED: &str = "```scene\nlet count = random 5 40\nlet secret = 1234*count\nrequire: count != 7\nset: n = {{count}}\n```\n\
    There are {{count}} points.\n### answer: secret; 1\n### digits: exact\n### mistake: 0; 0\nNo.\n### solution\n{{secret|9}}, 1\n";
const ORDER: &str = "```scene\n```\nOrder them.\n### line: One\nA.\n### line: Two\nB.\n### line: Three\nC.\n### line: Four\nD.\n### solution\nSo.\n";
const TASK: &str = "```scene\npanels: descent\n```\nGo on.\n### goal: iteration == 4321\n### when: 1\nNo.\n\
    ### wrong: view iteration = 2\n### solution: view iteration = 4321\nSo.\n";

fn written(body: &str) -> ItemContent {
    ItemContent::Written(LessonText(format!(
        "# L\n## Step {{#step-{}}}\n{body}{AIDS}",
        &body.split("### ").nth(1).unwrap()[..4]
    )))
}

#[test]
fn rewording_an_exercise_keeps_its_stamp_and_reordering_its_choices_does_not() {
    let stamp_after = |old: &str, new: &str| {
        let mut assignment = set(&[written(PREDICT)]);
        assignment.put(&written(&PREDICT.replace(old, new)), &|| panic!("it is the same question"));
        assignment.items[0].key.clone()
    };
    let key = stamp_after("", "");
    assert_eq!([stamp_after("hapens", "happens"), stamp_after("It falls", "It will fall")], [key.clone(), key.clone()]);
    let swapped = stamp_after("It falls\nSo.\n### choice: It rises", "It rises\nSo.\n### choice: It falls");
    for changed in [swapped, stamp_after("degree == 3", "degree > 2")] {
        assert!(changed.id == key.id && changed.stamp != key.stamp);
    }
}

#[test]
fn a_corrected_answer_key_puts_earlier_answers_right() {
    let mut assignment = set(&[written(PREDICT), degree_task(1, "A")]);
    let mut work = HandIn::new(&assignment, "Student A", "");
    (work.answers[0].response, work.answers[1].response) =
        (Some(Response::Choice(1)), Some(with_degree(&dealt(&work, 1), 2)));
    let older = assignment.clone();
    assert_eq!(totals(&table(&[&work], Some(&assignment))), [0.0]);
    let swapped = PREDICT.replace("It falls\nSo.\n### choice: It rises", "Rise\nSo.\n### choice: Fall");
    assignment.put(&written(&swapped), &|| panic!("it is the same question"));
    assignment.change(&work.answers[1].key.id, &|item| item.content = degree_task(2, "A"));
    assert_eq!(totals(&table(&[&work], Some(&assignment))), [2.0]);
    let copies = [("older".to_owned(), &older), ("newer".to_owned(), &assignment)];
    assert_eq!(work.teachers_copy(copies.into_iter()).unwrap().0, "newer");
}

fn sealed(teachers: &Assignment) -> Assignment {
    let for_students = |item: &Item| {
        let dealt: Vec<_> = (0..VARIANTS).map(|slot| deal(item, slot as u32).into_dealt()).collect();
        assert!(dealt.iter().enumerate().all(|(slot, one)| one.seed >= first_seed(slot)));
        item.for_students(&dealt).unwrap()
    };
    Assignment::read(&teachers.issued(teachers.items.iter().map(for_students).collect()).write()).unwrap()
}

#[test]
fn a_sealed_copy_holds_no_answer_and_only_the_teachers_marks_it() {
    let mut teachers =
        set(&[written(PREDICT), written(TYPED), written(ORDER), written(TASK), degree_task(17, "Set it.")]);
    teachers.set_sealed(true, &|| "hush".into());
    let (teachers, results) = (Assignment::read(&teachers.write()).unwrap(), Results::default());
    let (students, runner) = (sealed(&teachers), &results.runner(f64::INFINITY));
    let text = students.write().to_string();
    for secret in ["hush", "secret", "1234", "4321", "telling", "### right", "degree == ", "degree = 3", "require"] {
        assert!(!text.contains(secret), "{secret} is in {text}");
    }
    for student in ["Student A", "Student B", "Student C"] {
        let mut work = HandIn::new(&students, student, "");
        let instances: Vec<ExerciseInstance> = (0..5).map(|index| dealt(&work, index)).collect();
        let place = |index: usize, label: &str| {
            let Some(Question::Predict { choices: all, .. } | Question::Order { lines: all }) = instances[index].task()
            else {
                panic!()
            };
            all.iter().position(|[own, _]| own.html.contains(label)).unwrap()
        };
        let mut stepped = instances[3].start.clone();
        stepped =
            fitscope_scene::Edit::setting(fitscope_scene::setting::ITERATION, 4321.0).applied_to(&stepped).unwrap();
        let responses = [
            Response::Choice(place(0, "falls")),
            Response::Text(format!("{}; 1", 1234 * instances[1].start.data.len())),
            Response::Order(["One", "Two", "Three", "Four"].map(|label| place(2, label)).into()),
            Response::Scene(stepped.into()),
            with_degree(&instances[4], 17),
        ];
        for (index, response) in responses.into_iter().enumerate() {
            let verdict = instances[index].judge(runner, &response).unwrap();
            assert!(verdict.is_unjudged && !verdict.is_right && verdict.feedback.contains("recorded"), "{verdict:?}");
            work.answers[index].response = Some(response);
        }
        assert_eq!(totals(&table(&[&work], Some(&teachers))), [5.0], "{student}");
        assert!(marked(&work, Some(&students)).0.answers.iter().all(|answer| answer.mark == Grade::Unchecked));

        // More guesses, each passed off as an answer to another version.
        work.earlier = vec![work.answers[0].clone(); 2];
        work.earlier[1].key.stamp = "other".into();
        (work.answers[0].response, work.answers[0].answered) = (Some(Response::Choice(place(0, "rises"))), 1.0);
        assert_eq!(totals(&table(&[&work], Some(&teachers))), [4.0], "{student}");
    }
}
