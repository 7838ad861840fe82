//! A prepared scene in each of its forms: a slide, a question, and a lesson's step.

use crate::homework::{deal, marked, set};
use crate::shown::*;
use crate::support::*;
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::deck::Deck;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::item::ItemContent;
use fitscope_lesson::marks::Grade;
use fitscope_lesson::own::LessonText;
use fitscope_lesson::prepared::{Ask, Prepared};
use fitscope_lesson::question_form::{Comparison, offered};
use fitscope_lesson::sealed::{VARIANTS, first_seed};
use fitscope_lesson::{ExerciseInstance, Response, proof, source};
use fitscope_results::Results;
use fitscope_scene::{Access, ControlId, format};
use fitscope_store::{Document, Drafts};

fn on_a_table(ask: Ask) -> Prepared {
    let rows: String = noisy(3, 40, 1).iter().map(|row| format!("{},{}\n", row[0], row[1])).collect();
    let mut prepared = Prepared::starting_from(open(&format!("dose,effect\n{rows}")));
    prepared.set_access(ControlId::Degree, Access::Free);
    prepared.set_access(ControlId::Penalty, Access::Locked);
    Prepared {
        title: "A title".into(),
        text: "## Not a step\nFind $\\lambda$.".into(),
        hints: vec!["A secret hint.".into()],
        rows: Some(25),
        ask: Some(ask),
        ..prepared
    }
}

fn asks() -> [Ask; 4] {
    let options = ["The right one", "Another", "A third"].map(String::from).into();
    [
        Ask::Goal("degree == 3".into()),
        Ask::Number { answer: "f(0.25)".into(), digits: 4 },
        Ask::Choice(options),
        Ask::Words,
    ]
}

fn first_step(text: &LessonText, seed: u32) -> ExerciseInstance {
    let (lesson, faults) = source::parse_own(&text.0);
    assert_eq!(faults, [], "{}", text.0);
    proof::check(&lesson.steps[0], 2, &|_| ()).unwrap();
    ExerciseInstance::deal(&lesson.steps[0], seed, &Results::default().runner(f64::INFINITY)).unwrap()
}

#[test]
fn it_starts_with_the_views_on_show_and_everything_locked() {
    let mut prepared = Prepared::starting_from(opening());
    assert_eq!(Panel::offered(&prepared.scene).len(), 3);
    assert!(ControlId::all_with(|_| true).all(|id| !prepared.scene.frees(id)));
    prepared.set_access(ControlId::Model, Access::Free);
    assert!(try_control(&prepared.scene, "lambda", "1").is_err());
    used(&prepared.scene, &[("model", "local"), ("h", "0.5")]);

    let closed = fitscope_panel::find("path").unwrap().close().applied_to(&prepared.with_all_views()).unwrap();
    prepared.look_as(&closed);
    assert_eq!(prepared.scene.view.brief.panels.unwrap(), ["conditioning", "bias-variance"]);
}

#[test]
fn each_question_survives_a_deck_and_a_lesson() {
    for ask in asks() {
        let prepared = Prepared { rows: None, notes: "Say this.".into(), ..on_a_table(ask) };
        let deck = Deck { title: String::new(), slides: vec![prepared.clone()] };
        assert_eq!(Deck::read(&deck.write()).unwrap().write(), deck.write());

        let text = LessonText("# Mine\n".into()).with_step("one", None, &prepared).unwrap();
        let read = text.prepared("one", first_step(&text, 1).start).unwrap();
        assert_eq!((&read.title, &read.text, &read.ask), (&prepared.title, &prepared.text, &prepared.ask));
        assert_eq!(
            (&read.hints, &read.notes, &read.scene.data),
            (&prepared.hints, &prepared.notes, &prepared.scene.data)
        );
        for id in ControlId::all_with(|_| true) {
            assert_eq!(read.scene.view.brief.access(id), prepared.scene.view.brief.access(id), "{id:?}");
        }
        assert_eq!(text.with_step("one", Some(&read), &read).unwrap(), text);
    }
}

#[test]
fn rewording_a_written_step_keeps_all_that_the_form_cannot_state() {
    let text = LessonText(std::fs::read_to_string("assets/lessons/06-ridge.md").unwrap());
    for step in source::parse_own(&text.0).0.steps {
        let name = step.id.split_once('/').unwrap().1;
        let start = ExerciseInstance::deal(&step, 1, &Results::default().runner(f64::INFINITY)).unwrap().start;
        let old = text.prepared(name, start).unwrap();
        let edited = text.with_step(name, Some(&old), &Prepared { title: "New".into(), ..old.clone() }).unwrap();
        assert_eq!(edited.excerpt(step.line).substance(), text.excerpt(step.line).substance());
        let lines = |text: &LessonText| {
            let mut lines: Vec<String> = text.0.lines().map(|line| line.trim().to_owned()).collect();
            lines.retain(|line| !line.is_empty() && !line.starts_with("## "));
            lines.sort();
            lines
        };
        assert_eq!(lines(&edited), lines(&text));
    }
}

#[test]
fn each_student_gets_rows_of_their_own_and_is_marked_on_them() {
    let [_, number, ..] = asks();
    let assignment = set(&[ItemContent::Own(on_a_table(number.clone()).into())]);
    let [one, other] = [1, 2].map(|seed| deal(&assignment.items[0], seed));
    assert!(one.start.data.len() == 25 && one.start.data != other.start.data);
    let answer = Response::Text(format!("{:.3e}", predict(&one.start, &[0.25])[0]));
    let is_right =
        |own: &ExerciseInstance| own.judge(&Results::default().runner(f64::INFINITY), &answer).unwrap().is_right;
    assert!(is_right(&one) && !is_right(&other));
    let text = on_a_table(number).as_lesson().unwrap();
    assert_ne!(first_step(&text, 1).start.data, first_step(&text, 2).start.data);
}

#[test]
fn a_sealed_copy_holds_no_answer_and_is_marked_by_the_teachers() {
    let mut assignment = set(&asks().map(|ask| ItemContent::Own(on_a_table(ask).into())));
    assignment.set_sealed(true, &|| "secret".into());
    let seal = |item: &fitscope_lesson::item::Item| {
        let dealt: Vec<_> = (0..VARIANTS).map(|slot| deal(item, slot as u32).into_dealt()).collect();
        assert_eq!(dealt[1].seed, first_seed(1));
        item.for_students(&dealt).unwrap()
    };
    let file = assignment.issued(assignment.items.iter().map(seal).collect()).write();
    assert!(["degree == 3", "f(0.25)", "secret"].iter().all(|secret| !file.to_string().contains(secret)));

    let students = Assignment::read(&file).unwrap();
    let mut work = HandIn::new(&students, "Student A", "");
    let start = |index: usize| deal(&students.items[index], work.seed(&students.items[index].key)).start;
    let right = students.items[2].content.options().iter().position(|label| *label == "The right one").unwrap();
    let responses = [
        Response::Scene(used(&start(0), &[("degree", "3")]).into()),
        Response::Text(format!("{:.3e}", predict(&start(1), &[0.25])[0])),
        Response::Choice(right),
    ];
    for (item, response) in students.items.iter().zip(responses) {
        work.respond(&item.key, Some(response), false, 1.0);
    }
    work.answers[3].explain("Because of the noise.", 1.0);
    let grades: Vec<Grade> = marked(&work, Some(&assignment)).0.answers.iter().map(|answer| answer.mark).collect();
    assert_eq!(grades, [Grade::Right, Grade::Right, Grade::Right, Grade::Unchecked]);
}

#[test]
fn the_form_reads_what_it_writes_and_offers_only_what_has_a_value() {
    for goal in ["loocv < 0.5*start.loocv", "f(-0.5) >= -2", "degree == 3"] {
        assert_eq!(Comparison::read(goal).unwrap().write(), goal);
    }
    assert_eq!(Comparison::read("loocv < 0.5*start.train"), None);
    let offered = offered(&Results::default().runner(f64::INFINITY), &on_a_table(Ask::Words).scene).unwrap();
    assert!(offered.contains(&("standard_error1".into(), "The standard error of dose".into())));
    assert!(offered.iter().all(|(name, _)| name != "h"));
}

#[test]
fn a_stored_slide_and_stored_forms_open_whole() {
    let mut task = opening();
    task.view.brief.task = "Tame it.".into();
    let slides = json!([{ "title": "Ridge", "notes": "Raise λ.", "scene": format::write(&task) }]);
    let slide = Deck::read(&json!({ "kind": "deck", "version": 1, "slides": slides })).unwrap().slides.remove(0);
    assert_eq!([&slide.title, &slide.text, &slide.notes], ["Ridge", "Tame it.", "Raise λ."]);

    let texts = json!({ "task": "Tame it.", "goal": "df < 4", "locked-controls": "degree", "slide-notes": "Slowly." });
    let mut drafts =
        Drafts::read(&json!({ "kind": "drafts", "version": 1, "assignment": { "items": [] }, "texts": texts }))
            .unwrap();
    let prepared = drafts.take_forms(&opening()).unwrap();
    assert_eq!(
        (&*prepared.text, &*prepared.notes, prepared.ask),
        ("Tame it.", "Slowly.", Some(Ask::Goal("df < 4".into())))
    );
    assert_eq!(
        [ControlId::Lambda, ControlId::Degree, ControlId::N].map(|id| prepared.scene.frees(id)),
        [true, false, false]
    );
    assert_eq!(drafts.take_forms(&opening()), None);
}

#[test]
fn stars_that_multiply_stay_and_a_table_that_no_step_uses_is_not_shared() {
    assert_eq!(source::parse_task("Fit 2*x*y, *not* x.").unwrap().html, "<p>Fit 2*x*y, <em>not</em> x.</p>\n");
    let text = LessonText::joined("# A\nscene: b\n", &["[a]: 1.x", "[b]: 1.old", "[b]: 1.y"]);
    assert_eq!(text.shared().split_scenes().1, ["[b]: 1.y"]);
}
