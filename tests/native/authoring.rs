//! Users' own lessons: the editor's templates, untrusted text, and exercises that travel in homework.

use fitscope_choice::Choice;
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::item::ItemContent;
use fitscope_lesson::own::LessonText;
use fitscope_lesson::templates::{Template, insert_scene, new_lesson};
use fitscope_lesson::{ExerciseInstance, Lesson, Response, Scope, proof, quantities, source};
use fitscope_numeric::random::{Purpose, Random};
use fitscope_results::Results;
use fitscope_scene::control::Input;
use fitscope_scene::controls::all_controls;
use fitscope_scene::{Edit, Scene, format, starters};
use fitscope_words::Fault;
use serde_json::json;

fn used(scene: &Scene, name: &str, value: &str) -> Result<Scene, Fault> {
    let control = all_controls(scene).into_iter().find(|control| control.name == name).unwrap();
    control.edit(Input::Text(value.into())).applied_to(scene)
}

fn table() -> Scene {
    let rows: Vec<_> = (1..=20).map(f64::from).map(|dose| [dose, dose.ln() + 0.1 * (7.0 * dose).sin()]).collect();
    let data = json!({ "inputs": ["dose, in \"mg\""], "target": "Effect <b>", "rows": rows });
    format::read(&json!({ "version": 1, "data": data, "model": { "kind": "linear", "degree": 2, "scale": "inputs" } }))
        .unwrap()
}

fn parsed(text: &str) -> Lesson {
    let (lesson, faults) = source::parse_own(text);
    assert_eq!(faults, [], "{text}");
    lesson
}

fn start_of(text: &str) -> Scene {
    ExerciseInstance::deal(&parsed(text).steps[0], 1, &Results::default().runner(f64::INFINITY)).unwrap().start
}

fn with_prose(prose: &str) -> String {
    format!("# T\n## S {{#s}}\n```scene\n```\n{prose}\n")
}

#[test]
fn every_template_passes_its_check_on_every_kind_of_scene() {
    let (regression, classes) = (starters::regression(), starters::classification());
    let mut scenes = vec![table(), starters::room(), used(&classes, "model", "logistic").unwrap(), classes];
    scenes.extend(
        ["linear", "local", "kernel_ridge", "smoothing_spline"].map(|kind| used(&regression, "model", kind).unwrap()),
    );
    for scene in scenes {
        let text = Template::ALL
            .iter()
            .fold(new_lesson("T"), |text, template| template.insert(&text, usize::MAX, &scene).unwrap().0);
        let lesson = parsed(&text);
        assert_eq!((lesson.steps.len(), lesson.exercises().count()), (6, 5));
        for step in &lesson.steps {
            assert_eq!(proof::check(step, 2, &|_| ()), Ok(()), "{} on {:?}", step.title, scene.model);
        }
    }
}

#[test]
fn an_inserted_scene_is_the_scene_and_its_data_is_stored_once() {
    let generated =
        used(&used(&used(&starters::regression(), "model", "local").unwrap(), "n", "40").unwrap(), "seed", "9")
            .unwrap();
    let edited = Edit::put_point(0, vec![0.1], 2.0).applied_to(&generated).unwrap();
    for (scene, is_packed) in [(generated, false), (edited, true), (table(), true)] {
        let (text, line) = insert_scene(&new_lesson("T"), 1, &scene).unwrap();
        let start = start_of(&text);
        assert_eq!((&start.data, &start.model), (&scene.data, &scene.model));
        assert!(text.lines().nth(line - 1).unwrap().starts_with("## "));
        assert_eq!(
            Template::Do.insert(&text, line, &scene).unwrap().0.matches("]: 1.").count(),
            usize::from(is_packed)
        );
    }
}

#[test]
fn a_scene_inserted_in_a_block_keeps_the_exercise() {
    let (text, line) = Template::Do.insert(&new_lesson("T"), 1, &starters::regression()).unwrap();
    let scene = used(&table(), "penalty", "ridge").unwrap();
    let replaced = insert_scene(&text, line + 2, &scene).unwrap().0;
    assert_eq!(start_of(&replaced).data, scene.data);
    assert_eq!(parsed(&replaced).exercises().count(), 1);
}

#[test]
fn each_faulty_step_is_reported_at_its_line_and_the_others_stay() {
    let text = "\u{feff}\r\n# T\r\n## A {#a}\r\n```scene\r\n```\r\nIn 1857, \\$5.\r\n## B\r\n## C {#c}\r\n```scene\r\n```\r\n$\\nonsense$\r\n";
    let (lesson, faults) = source::parse_own(text);
    assert_eq!(lesson.steps[0].prose.html, "<p>In 1857, $5.</p>\n");
    assert_eq!(faults.iter().map(|fault| fault.line).collect::<Vec<_>>(), [7, 11]);
}

#[test]
fn a_later_version_and_oversized_text_are_refused() {
    let refusal = |text: &str| source::parse_own(text).1[0].message.clone();
    assert!(refusal(&with_prose("").replace("# T\n", "# T\nVersion: 2\n")).to_string().contains("newer release"));
    assert!(refusal(&with_prose(&"a\n".repeat(600_000))).to_string().contains("1,000,000"));
    assert!(refusal(&with_prose(&"a\n".repeat(401))).to_string().contains("400 lines"));
    assert!(refusal(&with_prose(&"{{n}}\n".repeat(61))).to_string().contains("60 computed"));
    assert!(refusal(&with_prose(&"a".repeat(4001))).to_string().contains("4,000"));
    assert_eq!(LessonText(with_prose("")).versioned().0.lines().nth(1), Some("Version: 1"));
}

#[test]
fn the_first_version_of_the_lesson_file_opens() {
    let lesson = parsed(include_str!("../fixtures/lesson-1.md"));
    lesson.steps.iter().for_each(|step| proof::check(step, 1, &|_| ()).unwrap());
    let instance = ExerciseInstance::deal(&lesson.steps[0], 1, &Results::default().runner(f64::INFINITY)).unwrap();
    assert_eq!((instance.start.data.y(), lesson.exercises().count()), (&[2.0, 3.4, 4.8, 6.2, 7.5][..], 1));
}

/// Every tag is one of Markdown's or MathML's, and nothing in it runs or fetches.
fn assert_inert(html: &str) {
    let tags = [
        "p",
        "em",
        "strong",
        "ul",
        "ol",
        "li",
        "code",
        "pre",
        "span",
        "a",
        "br",
        "hr",
        "blockquote",
        "h1",
        "h2",
        "h3",
        "h4",
        "h5",
        "h6",
    ];
    for tag in html.split('<').skip(1).map(|part| part.split_once('>').unwrap().0.trim_start_matches('/')) {
        let name = tag.split([' ', '/']).next().unwrap();
        assert!(
            tags.contains(&name) || name.starts_with('m') && !["meta", "marquee", "map", "mglyph"].contains(&name),
            "{tag}"
        );
        let parts: Vec<&str> = tag[name.len()..].split('"').collect();
        for pair in parts.chunks_exact(2) {
            let (attribute, value) = (pair[0].trim().trim_end_matches('='), pair[1]);
            assert!(!attribute.starts_with("on") && !attribute.contains([' ', '=']) && attribute != "src", "{tag}");
            assert!(attribute != "style" || !value.contains("url("), "{tag}");
            assert!(
                attribute != "href" || ["http", "mailto:", "#"].iter().any(|start| value.starts_with(start)),
                "{tag}"
            );
        }
    }
}

const HOSTILE: [&str; 18] = [
    "<script>alert(1)</script>",
    "<img src=x onerror=alert(1)>",
    "[a](javascript:alert(1))",
    "[a](&#106;avascript:alert(1))",
    "<javascript:alert(1)>",
    "![a](https://example.org/a.png)",
    "[a](https://example.org/\"onclick=\"alert(1) \"<b>\")",
    "[a]: data:text/html,x\n\n[a]",
    "$\\text{<img src=x>}$",
    "$\\href{javascript:x}{y}$",
    "$\\operatorname{<img src=x>}$",
    "$\\color{red;background:url(//x)}a$",
    "$a<img>b$",
    "$$\\begin{align}a\\label{\" onclick=\"x}\\tag{<img>}\\end{align}\\eqref{\" onclick=\"x}$$",
    "$\\hspace{1em;background:url(x)}$",
    "```\"><img>\na\n```",
    "$\\mathrm{<img>}$",
    "$\\newcommand{\\a}{<img>}\\a$",
];

#[test]
fn a_strangers_text_stays_text() {
    let shown: Vec<_> = HOSTILE.iter().filter_map(|text| source::parse_task(text).ok()).collect();
    assert!(shown.len() >= 6);
    shown.iter().for_each(|prose| assert_inert(&prose.html));
    assert!(source::parse_task(HOSTILE[2]).unwrap_err().reason().to_string().contains("https://"));
    assert!(source::parse_task("$\\lambda$").unwrap().html.contains("<mi>λ</mi>"));
}

#[test]
fn damaged_lessons_never_panic_and_stay_inert() {
    let whole = Template::ALL
        .iter()
        .fold(new_lesson("T"), |text, template| template.insert(&text, usize::MAX, &table()).unwrap().0);
    let pieces = [
        "\n",
        "\r",
        "## ",
        "### ",
        "{{",
        "}}",
        "{#",
        "$",
        "$$",
        "```",
        "```scene\n",
        ":",
        ";",
        "=",
        "|",
        "λ",
        "\\",
        "@1@",
        "[",
        "]: 1.",
        "1e999",
        "-",
        " over ",
        " with ",
        "random 9 1",
        "\0",
    ];
    let (mut random, mut ran) = (Random::new(18, Purpose::Lesson), 0);
    for round in 0..1500 {
        let mut text = whole.clone();
        for _ in 0..1 + random.below(12) {
            let start = text.floor_char_boundary(random.below(text.len()));
            let end = text.floor_char_boundary(start + random.below(3) * random.below(12));
            let all = if random.below(4) == 0 { &HOSTILE[..] } else { &pieces[..] };
            text.replace_range(start..end, all[random.below(all.len())]);
        }
        let (lesson, faults) = source::parse_own(&text);
        assert!(faults.iter().all(|fault| (1..=text.lines().count()).contains(&fault.line)), "{faults:?}");
        for step in &lesson.steps {
            assert_inert(&step.prose.html);
            assert!(!LessonText(text.clone()).excerpt(step.line).0.is_empty());
            ran += usize::from(round % 10 == 0 && proof::check(step, 1, &|_| ()).is_ok());
        }
        assert!(insert_scene(&text, random.below(200), &table()).is_ok());
    }
    assert!(ran > 100, "only {ran} steps survived to be run");
}

#[test]
fn an_exercise_in_homework_is_judged_alike_and_leaves_its_working_behind() {
    let text = LessonText(
        [Template::Text, Template::Do, Template::Typed]
            .iter()
            .fold(new_lesson("T"), |text, template| template.insert(&text, usize::MAX, &table()).unwrap().0),
    );
    let step = parsed(&text.0).steps[1].clone();
    let excerpt = text.excerpt(step.line);
    assert!(
        text.0.contains("has not seen")
            && !excerpt.0.contains("has not seen")
            && !excerpt.0.contains("the error is {{")
    );
    let results = Results::default();
    let runner = &results.runner(f64::INFINITY);
    let [whole, alone] =
        [&step, &parsed(&excerpt.0).steps[0]].map(|step| ExerciseInstance::deal(step, 5, runner).unwrap());
    assert_eq!(whole.start, alone.start);
    assert!(alone.judge(runner, &Response::Scene(whole.solved_scene(runner).unwrap().into())).unwrap().is_right);
    let mut assignment =
        crate::homework::unnamed(&[ItemContent::Written(excerpt), ItemContent::Exercise("a/b".into())]);
    assignment.items[0].points = 2.5;
    assert_eq!(Assignment::read(&assignment.write()), Ok(assignment));
}

#[test]
fn a_task_with_locked_data_cannot_be_met_by_taking_the_noise_away() {
    let mut scene = starters::regression();
    scene.lock_data();
    for (name, value) in [("noise", "0"), ("n", "200"), ("shape", "line")] {
        assert!(used(&scene, name, value).is_err(), "{name}");
    }
    assert!(Edit::remove_point(0).applied_to(&scene).is_err());
    assert!(used(&scene, "lambda", "0.1").is_ok() && used(&scene, "degree", "3").is_ok());
}

#[test]
fn every_listed_name_can_be_read_and_only_those_that_apply_have_values() {
    let (results, scene) = (Results::default(), starters::regression());
    let scope = Scope { runner: &results.runner(f64::INFINITY), start: &scene, now: &scene, values: &[] };
    for name in quantities::QUANTITIES.iter().map(quantities::Quantity::example) {
        assert!(scope.evaluate(&fitscope_lesson::Line { number: 0, text: name.clone() }).is_ok(), "{name}");
        let is_documented = include_str!("../../docs/writing-lessons.md")
            .contains(&format!("`{}", name.trim_end_matches("1(0)").trim_end_matches("0)")));
        assert!(is_documented, "{name}");
    }
    let values = quantities::present_values(scope.runner, &scene).unwrap();
    let value = |wanted: &str| values.iter().find(|(quantity, _)| quantity.name == wanted).map(|(_, value)| *value);
    assert_eq!([value("degree"), value("n"), value("c")], [Some(12.0), Some(15.0), None]);
}

#[test]
fn a_goal_can_name_the_fit_at_a_drawn_place_and_coefficients_in_the_datas_units() {
    let data = json!({ "inputs": ["t"], "target": "y", "rows": [[10, 587], [20, 687], [40, 887]] });
    let scene = format::read(
        &json!({ "version": 1, "data": data, "model": { "kind": "linear", "degree": 1, "scale": "inputs" } }),
    )
    .unwrap();
    let results = Results::default();
    let scope =
        Scope { runner: &results.runner(f64::INFINITY), start: &scene, now: &scene, values: &[("t".into(), 13.0)] };
    let value = |text: &str| scope.evaluate(&fitscope_lesson::Line { number: 0, text: text.into() }).unwrap();
    crate::support::assert_close(
        &["f(t)", "start.f( t )", "coefficient0 + coefficient1*t", "604 + abs(t)"].map(value),
        &[617.0; 4],
        1e-12,
    );
}

#[test]
fn a_line_that_sets_the_scene_is_limited_as_any_line_of_actions() {
    let dealt = |count: usize| {
        let text = format!("# T\n## S {{#s}}\n```scene\nset: {}\n```\nWords.\n", "degree = 2; ".repeat(count));
        let instance = ExerciseInstance::deal(&parsed(&text).steps[0], 1, &Results::default().runner(f64::INFINITY));
        instance.err().map(|fault| fault.reason())
    };
    assert_eq!(dealt(40), None);
    assert!(dealt(41).unwrap().to_string().contains("limited to 40 actions"));
}

#[test]
fn a_switch_is_set_only_by_true_or_false() {
    let fault = |value: &str| {
        let lesson =
            parsed(&format!("# T\n## S {{#s}}\n```scene\nset: family = spline; natural = {value}\n```\nText.\n"));
        proof::check(&lesson.steps[0], 1, &|_| ()).err().map(|fault| format!("{fault:?}"))
    };
    assert_eq!([fault("true"), fault("false")], [None, None]);
    assert!(fault("no").unwrap().contains("true, false"));
}

#[test]
fn removing_any_one_point_counts_as_one_change() {
    let lesson = parsed(
        "# T\n## S {#s}\n```scene\ncontrols: points, degree\n```\nErase a point.\n### goal: moved == 1 and shift == 0\n\
         ### wrong: degree = 2\n### when: moved > 1\nToo many.\n### hint\nA.\n### hint\nB.\n### solution: remove = 1\nC.\n",
    );
    let results = Results::default();
    let runner = results.runner(f64::INFINITY);
    let instance = ExerciseInstance::deal(&lesson.steps[0], 1, &runner).unwrap();
    let is_met = |rows: &[usize]| {
        let erased = |scene, &row| Edit::remove_point(row).applied_to(&scene).unwrap();
        instance
            .judge(&runner, &Response::Scene(rows.iter().fold(instance.start.clone(), erased).into()))
            .unwrap()
            .is_right
    };
    assert_eq!([is_met(&[0]), is_met(&[7]), is_met(&[14]), is_met(&[0, 5])], [true, true, true, false]);
}
