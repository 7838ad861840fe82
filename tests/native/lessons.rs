use crate::homework::unnamed;
use crate::support::*;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::progress::Progress;
use fitscope_lesson::{
    Course, ExerciseInstance, Lesson, LessonError, LessonResult, Response, Tolerance, files, proof, source,
};
use fitscope_results::{NoAnswer, Results};
use fitscope_scene::{ControlId, Edit};
use std::path::Path;

pub fn course(seeds: u32) -> Course {
    files::course(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets"), seeds)
        .unwrap_or_else(|faults| panic!("{faults}"))
}

/// Loading proves each exercise: its solution passes, its start and its wrong answers fail, and its claims hold.
#[test]
fn every_exercise_is_fair_on_many_seeds() {
    let course = course(proof::MANY_SEEDS);
    let kinds: Vec<&str> = course
        .lessons
        .iter()
        .flat_map(Lesson::exercises)
        .map(|step| step.exercise.as_ref().unwrap().task.kind())
        .collect();
    let count = |kind: &str| kinds.iter().filter(|own| **own == kind).count();
    assert!(course.lessons.len() >= 17 && course.lessons.iter().all(|lesson| lesson.exercises().count() >= 3));
    assert!(kinds.len() >= 50 && 2 * (count("Do it on the plot") + count("Work it out")) >= kinds.len());
    assert!(count("Predict") > 0 && count("Complete the derivation") > 0);
    let mut slides = course.decks.iter().flat_map(|deck| &deck.steps);
    assert!(slides.all(|slide| !slide.prose.html.is_empty() && !slide.notes.html.is_empty()));
}

const AIDS: &str = "### hint\nOne.\n### hint\nTwo.\n";

fn lesson(body: &str) -> LessonResult<Lesson> {
    let lesson = source::parse("1-test", &format!("# Test\n## Step {{#step}}\n```scene\n{body}"))?;
    proof::check(&lesson.steps[0], 3, &|_| ()).map(|()| lesson)
}

#[test]
fn a_bad_lesson_is_refused_with_its_line() {
    let task = |controls: &str, goal: &str| {
        format!(
            "controls: {controls}\n```\n### goal: {goal}\n### when: 1\nNo.\n### wrong: lambda = 1e-8\n### solution: lambda = 1\nSo.\n{AIDS}"
        )
    };
    assert!(lesson(&task("lambda", "df < 6")).is_ok());
    assert!(lesson(&(task("lambda, degree", "df < 6") + "### also: degree = 2\n")).is_ok());
    let cases: [(String, usize, &str); _] = [
        ("set: degre = 3\n```\n".into(), 4, "no control “degre”"),
        ("claim: df < 2\n```\n".into(), 4, "claim is false"),
        ("panels: pth\n```\n".into(), 4, "no panel"),
        ("```\nText.\nIt is {{dff}}.\n".into(), 6, "“dff” is unknown"),
        ("```\nThe error is 0.25.\n".into(), 5, "neither computed nor tested"),
        ("```\nText.\n\n$\\frc{a}{b}$\n".into(), 7, "frc"),
        ("require: df < 2\n```\n".into(), 2, "less than a quarter"),
        (task("lambda", "df < 1"), 10, "solution does not pass"),
        (task("lambda", "df < 99"), 2, "starting state"),
        (task("degree", "df < 6"), 10, "is fixed"),
        (task("lambda, degree", "df < 6"), 6, "without the solution’s controls, by “Degree”"),
        (task("lambda, points", "df < 6 or n > 20 or n < start.n"), 6, "by removing a point"),
        (task("lamda", "df < 6"), 4, "no control “lamda”"),
        (
            format!(
                "```\n### answer: 1/3\n### digits: 3\n### mistake: 1\nNo.\n### solution\nIt is {{{{1/3 | 1}}}}.\n{AIDS}"
            ),
            5,
            "Nothing that the solution prints",
        ),
        (
            format!(
                "```\n### gap: u/2\n### variables: u\n### mistake: u\nNo.\n### solution\n$\\frac{{2}}{{u}}$\n{AIDS}"
            ),
            5,
            "Nothing that the solution prints",
        ),
    ];
    for (body, line, cause) in cases {
        let fault = lesson(&body).err();
        assert!(
            matches!(&fault, Some(NoAnswer::Failed(LessonError { line: at, message })) if *at == line && message.to_string().contains(cause)),
            "{fault:?} for {body}"
        );
    }
}

fn marks(answer: &str, typed: &[&str]) -> Vec<bool> {
    let body =
        format!("set: points = 0 0, 3 1; degree = 1; penalty = none\n```\n{answer}\nNo.\n### solution\nSo.\n{AIDS}");
    let results = Results::default();
    let runner = &results.runner(f64::INFINITY);
    let instance = ExerciseInstance::deal(&lesson(&body).unwrap().steps[0], 1, runner).unwrap();
    let is_right = |text: &str| instance.judge(runner, &Response::Text(text.into())).unwrap().is_right;
    let shown = instance.right_answer(runner).unwrap().unwrap();
    assert!(is_right(&shown), "the teacher is shown {shown} for {answer}");
    typed.iter().map(|text| is_right(text)).collect()
}

#[test]
fn an_answer_can_need_more_than_six_digits() {
    assert_eq!(marks("### answer: beta1\n### digits: 9\n### mistake: 3", &["0.333333333", "0.333333"]), [true, false]);
    assert_eq!(
        marks("### answer: 3703701*beta1\n### digits: exact\n### mistake: 3", &["1234567", "1234570"]),
        [true, false]
    );
}

#[test]
fn answers_are_accepted_as_people_type_them() {
    assert_eq!(
        marks(
            "### answer: beta1\n### mistake: 3",
            &["1/3", "0,33", "3.33e-1", "β = 0.333", "33%", "0.3", "", "a third"]
        ),
        [true, true, true, true, true, false, false, false]
    );
    assert_eq!(
        marks("### answer: beta0; beta1\n### mistake: 1; 0", &["0; 0,33", "(0, 1/3)", "0 0.333", "0.33; 0", "0"]),
        [true, true, true, false, false]
    );
    let written = [
        "β0 = 0; β1 = 1/3",
        "a=0, b=0.33",
        "(b0, b1) = (0, 0.333)",
        "(1-1)/6; (2-1)/(3)",
        "0; 0.33;",
        "a = 0.33; b = 0",
    ];
    assert_eq!(marks("### answer: beta0; beta1\n### mistake: 1; 0", &written), [true, true, true, true, true, false]);
    let rooted = "### gap: 0.5*sqrt(3)*u^2*sqrt(lambda)\n### variables: u, lambda\n### mistake: u";
    assert_eq!(
        marks(rooted, &["0,5√3 u² √λ", "√(3λ)u²/2", "√0,75 u²√λ", "0,5√(3u²λ)", "√"]),
        [true, true, true, false, false]
    );
    let formula = "### gap: beta1/(mu + lambda)\n### variables: mu, lambda\n### mistake: mu";
    assert_eq!(
        marks(formula, &["1/(3μ + 3λ)", "(lambda + mu)^-1/3", "1/(mu + lambda)", "1/(3*mu)", "x"]),
        [true, true, false, false, false]
    );
    let greek = "### gap: gamma*theta/rho\n### variables: gamma, theta, rho\n### mistake: rho";
    assert_eq!(marks(greek, &["γθ/ρ", "γρ/θ"]), [true, false]);
}

#[test]
fn exponents_units_ranges_and_products_are_read() {
    let small = [
        "1.38 e-1",
        "1.38E -1",
        "1.38x10^-1",
        "1,38 X 10⁻¹",
        "1.38*10^(-1)",
        "about 0.138",
        "13.8 percent",
        "1.38*e-1",
    ];
    assert_eq!(marks("### answer: 0.138\n### mistake: 3", &small), [true, true, true, true, true, true, true, false]);
    let money =
        ["93 francs", "93 francs per year", "$93", "93 (2 s.f.)", "93 thousand", "93 or 94", "93 lambda", "9 3"];
    assert_eq!(marks("### answer: 93\n### mistake: 3", &money), [true, true, true, true, false, false, false, false]);
    let ranges = [
        "89.7 to 101.9",
        "from 89.7 to 101.9 francs",
        "between 89.7 and 101.9",
        "89.7–101.9",
        "95.8 ± 6.1",
        "101.9 to 89.7",
    ];
    assert_eq!(marks("### answer: 89.7; 101.9\n### mistake: 3; 4", &ranges), [true, true, true, true, true, false]);
    assert_eq!(marks("### answer: 1\n### mistake: 3", &["1", "3 or 4", "2 > 1", "1·1"]), [true, false, false, false]);
    assert_eq!(marks("### answer: 1; 2\n### mistake: 3; 4", &["β₁ = 2; β₀ = 1", "b1=1, b0=2"]), [true, false]);
    let slope = "### gap: -2*x*(y - b*x)\n### variables: x, y, b\n### mistake: x";
    assert_eq!(marks(slope, &["−2x(y − bx)", "2bX² - 2XY", "-2x[y-xb]", "-2x(y - by)"]), [true, true, true, false]);
}

#[test]
fn locks_hold_against_markers_and_points_alike() {
    let mut scene = fitscope_scene::session::Session::default().scene().clone();
    scene.view.brief.controls = Some(vec![ControlId::Degree, ControlId::N]);
    assert!(Edit::parameter(Parameter::Degree, 3.0).applied_to(&scene).is_ok());
    assert!(Edit::parameter(Parameter::Lambda, 1.0).applied_to(&scene).unwrap_err().to_string().contains("Penalty λ"));
    assert!(Edit::remove_point(0).applied_to(&scene).unwrap_err().to_string().contains("points are fixed"));
}

#[test]
fn joined_progress_loses_nothing() {
    let (mut here, mut there) = (Progress::default(), Progress::default());
    here.note("a/x", |record| (record.is_solved, record.tries) = (true, 2));
    there.note("a/x", |record| record.tries = 9);
    there.note("gone/y", |record| record.is_solved = true);
    here.merge(&Progress::read(&there.write()).unwrap());
    assert!(here.of("a/x").is_solved && here.of("a/x").tries == 2 && here.of("gone/y").is_solved);
}

fn first_question(work: &HandIn) -> ExerciseInstance {
    crate::homework::deal(&work.assignment.items[0], work.seed(&work.answers[0].key))
}

#[test]
fn homework_is_dealt_by_name_and_judged_again() {
    let results = Results::default();
    let runner = &results.runner(f64::INFINITY);
    let mut scene = fitscope_scene::session::Session::default().scene().clone();
    scene.view.brief.locked = vec![ControlId::Points, ControlId::Degree];
    let item = crate::homework::goal_task(scene, "Tame it", "df < 0.5*start.df");
    let work = |student: &str| HandIn::new(&unnamed(std::slice::from_ref(&item)), student, "");
    let [first, same, other] = ["Student A", " student  a", "Student B"].map(|name| first_question(&work(name)));
    assert!(first.start.data == same.start.data && first.start.data != other.start.data);

    let tuned = |instance: &ExerciseInstance, parameter, value| {
        Response::Scene(Scene { model: instance.start.model.with(parameter, value), ..instance.start.clone() }.into())
    };
    let cases = [
        (tuned(&first, Parameter::Lambda, 1.0), true),
        (tuned(&first, Parameter::Degree, 1.0), false),
        (tuned(&other, Parameter::Lambda, 1.0), false),
    ];
    for (response, is_right) in cases {
        let mut handed = work("Student A");
        handed.answers[0].response = Some(response);
        let read = HandIn::read(&handed.write()).unwrap();
        assert_eq!(
            first_question(&read).judge(runner, read.answers[0].response.as_ref().unwrap()).unwrap().is_right,
            is_right
        );
    }
}

#[test]
fn no_student_starts_with_a_teachers_goal_already_met() {
    let mut scene = fitscope_scene::session::Session::default().scene().clone();
    scene.model = scene.model.with(Parameter::Degree, 7.0);
    let item = crate::homework::goal_task(scene, "Tame it", "loocv < 0.3");
    for student in 0..20 {
        let work = HandIn::new(&unnamed(std::slice::from_ref(&item)), &student.to_string(), "");
        assert!(ask(Summarise, &first_question(&work).start).regression().unwrap().loocv >= Some(0.3));
    }

    let scene = fitscope_scene::session::Session::default().scene().clone();
    let goal = format!("abs(y1 - ({})) > 1e-9", scene.data.y()[0]);
    let item = crate::homework::goal_task(scene.clone(), "Move the first point", &goal);
    let work = HandIn::new(&unnamed(std::slice::from_ref(&item)), "Student A", "");
    assert_eq!(first_question(&work).start.data, scene.data);
}

#[test]
fn an_answer_is_judged_to_the_precision_that_is_asked_for() {
    let cases = [
        (Tolerance::Exact, 54.0, [54.0, 54.000_000_1], [55.0, 54.1]),
        (Tolerance::Exact, 6.5, [6.5, 13.0 / 2.0], [6.51, 6.49]),
        (Tolerance::Exact, 2.0 / 3.0, [0.67, 0.666], [0.7, 0.66]),
        (Tolerance::Digits(3), 29f64.sqrt(), [5.39, 5.38], [5.48, 5.4]),
        (Tolerance::Digits(2), 0.999_999_999_9, [1.0, 0.95], [1.2, 0.8]),
    ];
    for (tolerance, right, near, far) in cases {
        assert!(near.iter().all(|&given| tolerance.accepts(&[given], &[right])), "{near:?}");
        assert!(far.iter().all(|&given| !tolerance.accepts(&[given], &[right])), "{far:?}");
    }
}

#[test]
fn another_one_is_offered_only_where_it_asks_something_else() {
    let (course, results) = (course(1), Results::default());
    let runner = &results.runner(f64::INFINITY);
    let (varied, fixed): (Vec<_>, Vec<_>) = course
        .lessons
        .iter()
        .flat_map(Lesson::exercises)
        .partition(|step| step.exercise.as_ref().unwrap().has_variants);
    assert!(varied.len() > 45 && fixed.len() >= 5);
    for step in varied {
        let instance = ExerciseInstance::deal(step, 7, runner).unwrap();
        assert_ne!(instance.another(runner).unwrap().wording(runner), instance.wording(runner), "{}", step.id);
    }
}

#[test]
fn a_choice_of_typing_comes_with_a_box_to_type_in() {
    let (course, results) = (course(1), Results::default());
    for step in course.lessons.iter().flat_map(|lesson| &lesson.steps) {
        let start = ExerciseInstance::deal(step, 1, &results.runner(f64::INFINITY)).unwrap().start;
        let brief = &start.view.brief;
        assert!(!brief.frees(ControlId::Family) || brief.frees(ControlId::Formulas), "{}", step.id);
        assert!(
            !brief.frees(ControlId::Shape) || !start.has_curve() || brief.frees(ControlId::Function),
            "{}",
            step.id
        );
    }
}
