//! Messages, translations and their checks. A test's thread has a language of its own.

use crate::architecture::all_sources;
use crate::lessons::course;
use crate::panels::{classifiers, regressions, splines};
use crate::scheduler::TestBench;
use crate::shown::{built_in, content};
use crate::support::*;
use fitscope_figure::{Emphasis, Layout, Primitive, compose};
use fitscope_lesson::{Course, ExerciseInstance, Step, files};
use fitscope_locale::messages::Messages;
use fitscope_locale::template::{fill, key};
use fitscope_locale::translation::Translation;
use fitscope_locale::{ENGLISH, pseudo, translated_languages};
use fitscope_numeric::digits::{percent, significant};
use fitscope_numeric::typed::{read_in_box, read_typed};
use fitscope_panel::names::{self, ScreenPlace};
use fitscope_panel::{Note, Panel, PanelContent, glossary, numbers, spoken};
use fitscope_results::Results;
use fitscope_scene::control::{Control, Widget};
use fitscope_scene::controls::all_controls;
use fitscope_scene::{Scene, Workspace, datasets, format};
use fitscope_store::work::SavedWork;
use fitscope_words::Language;
use std::collections::BTreeSet;

/// With a decimal comma, and the plural forms of English.
fn adopt(catalogue: &str) {
    Language::adopt(format!(", other one{catalogue}"));
}

fn messages(text: &str) -> Messages {
    let mut messages = Messages::default();
    messages.add("test.ftl", text);
    messages
}

const ROWS: &str = "rows = { $count ->\n [0] No row of { $file }.\n [one] One row of { $file }.\n *[other] { $count } rows of { $file }.\n }\n";

#[test]
fn a_count_chooses_its_variant() {
    let template = messages(ROWS).by_id["rows"].own_template();
    let said = |count: usize| fill(&template, &[&count, &"a.csv"], &|count| if count == "1" { "one" } else { "other" });
    assert_eq!([0, 1, 2].map(said), ["No row of a.csv.", "One row of a.csv.", "2 rows of a.csv."]);
}

#[test]
fn a_stale_or_missing_message_is_left_to_the_english() {
    let (english, own) = (messages("a = Up\nb = Left\nc = Down"), messages("a = Arriba\nc = Abajo"));
    let templates = Translation::of_messages(&english, &own, &["c"]).templates;
    assert_eq!(templates.into_iter().collect::<Vec<_>>(), [("a".into(), "Arriba".into())]);
}

#[test]
fn a_translated_step_cannot_change_what_is_run() {
    let english =
        "# T\n## Up {#up}\n```scene\nset: n = 20\n```\nOf 20, $x^2$ is {{n}}.\n### answer: n\n### hint\nCount.\n";
    let meddling =
        "# T\n## Sube {#up}\n```scene\nset: n = 3\n```\nDe 20, $x^2$ es {{n}}.\n### answer: 0\n### hint\nCuenta.\n";
    let translated = |stale: &[&str]| {
        let mut translation = Translation::default();
        translation.add_lesson("a.md", english, meddling, stale);
        translation.lessons.remove("a.md").unwrap()
    };
    let whole =
        english.replace("Up {", "Sube {").replace("Of 20, $x^2$ is", "De 20, $x^2$ es").replace("Count", "Cuenta");
    assert_eq!([translated(&[]), translated(&["a.md#up"])], [whole, english.into()]);
}

#[test]
fn every_english_message_is_used_and_has_a_key_of_its_own() {
    let english = Messages::read(ENGLISH);
    assert_eq!(english.faults, [""; 0]);
    assert_eq!(english.by_id.keys().map(|id| key(id)).collect::<BTreeSet<_>>().len(), english.by_id.len());
    let code: String = all_sources().into_iter().map(|(_, code)| code).collect();
    let named: BTreeSet<&str> = code.split('"').collect();
    let is_unused = |id: &&String| {
        !["host-", "embed-", "in-formula-"].iter().any(|start| id.starts_with(start)) && !named.contains(id.as_str())
    };
    assert_eq!(english.by_id.keys().filter(is_unused).collect::<Vec<_>>(), [""; 0]);
}

/// This reaches the refusals that no test can bring about.
#[test]
fn no_sentence_stands_in_the_code() {
    // For developers, or for files that are the same in every language.
    let in_english = [
        "lesson/gradebook",
        "site/",
        "locale/",
        "words-macro/",
        "latex/",
        "stopwatch/",
        "export/python/",
        "lesson/files",
        "lesson/terms",
        "main.rs",
    ];
    let is_sentence = |text: &&str| {
        let words: Vec<&str> = text.split(' ').collect();
        let is_word = |word: &&str| {
            word.len() > 1 && word.trim_end_matches(['.', ',']).chars().all(|letter| letter.is_ascii_alphabetic())
        };
        text.starts_with(|letter: char| letter.is_ascii_uppercase())
            && words.len() > 2
            && words[..3].iter().all(is_word)
    };
    let mut found = Vec::new();
    for (path, code) in all_sources().iter().filter(|(path, _)| !in_english.iter().any(|start| path.starts_with(start)))
    {
        found.extend(code.split('"').filter(is_sentence).map(|text| format!("{path}: {text}")));
    }
    assert_eq!(found, [""; 0]);
}

fn words_of_control(control: &Control) -> Vec<String> {
    let mut words = vec![control.label.clone(), control.note.clone()];
    if let Widget::Menu { options, .. } | Widget::Segments { options, .. } = &control.widget {
        words.extend(options.iter().map(|(_, label)| label.clone()));
    }
    words
}

fn words_of(content: &PanelContent) -> Vec<String> {
    let mut words = vec![content.caption()];
    words.extend(content.readings.iter().map(|(name, value)| format!("{name} {value}")));
    words.extend(content.legend().into_iter().map(|key| key.name));
    words.extend(content.controls.iter().flat_map(words_of_control));
    for note in &content.help {
        match note {
            Note::Text(text) => words.push(text.clone()),
            Note::Math(markup) => {
                words.extend(markup.split("</mtext>").filter_map(|part| Some(part.rsplit_once('>')?.1.into())))
            }
        }
    }
    let mut tables = content.tables.clone();
    for plot in &content.plots {
        tables.extend(numbers::of(&plot.figure));
        words.push(spoken::shapes(&plot.figure));
        for shape in compose(&plot.figure, &[], &Layout::new(&plot.figure, [600.0, 400.0], 11.0), &Emphasis::default())
        {
            if let Primitive::Text { text, .. } | Primitive::Title(_, text) = shape {
                words.push(text);
            }
        }
    }
    for table in tables {
        words.extend(table.columns);
        words.extend(table.rows.into_iter().flat_map(|row| row.cells));
    }
    words
}

#[test]
fn no_panel_or_control_has_english_in_the_pseudo_language() {
    adopt(&pseudo::catalogue());
    let on = |rows: Rows, models: Vec<Value>| models.into_iter().map(move |model| scene(&rows, model));
    let scenes = on(noisy(1, 24, 1), [regressions(), splines()].concat())
        .chain(on(noisy(2, 24, 3), regressions()))
        .chain(on(noisy(3, 2, 1), regressions()))
        .chain(on(classes(4, 24), classifiers()))
        .chain([opening()]);
    let (mut bench, mut words) = (TestBench::default(), Vec::new());
    for mut scene in scenes {
        scene.resampling.datasets = 3;
        words.extend(all_controls(&scene).iter().flat_map(words_of_control));
        for panel in Panel::offered(&scene) {
            words.push((panel.title)(&scene).into());
            words.extend((panel.options)(&scene).iter().flat_map(words_of_control));
            for tab in (panel.tabs)(&scene) {
                words.push(tab.title.into());
                bench.settle(
                    &Panel::enlarge(Some(panel.name)).then(panel.choose_tab(tab.name)).applied_to(&scene).unwrap(),
                );
                words.extend(words_of(&bench.scheduler.fit));
                words.extend(bench.scheduler.slots.iter().flat_map(|slot| words_of(&slot.content)));
            }
        }
    }
    assert!(words.len() > 10_000);
    let has_english =
        |text: &String| text.split(|letter: char| !letter.is_ascii_lowercase()).any(|word| word.len() > 3);
    assert_eq!(words.into_iter().filter(has_english).collect::<BTreeSet<_>>(), BTreeSet::new());
}

#[test]
fn numbers_are_shown_and_typed_in_the_languages_way() {
    assert_eq!(["٠٫٢٥", "۰٫۲۵", "０．２５", "0,25"].map(read_typed), [const { Ok(0.25) }; 4]);
    adopt("");
    assert_eq!(
        [-0.0412, 94_100.5, 3.2e-9].map(|value| significant(value, 6)),
        ["−0,0412", "94\u{202f}100,5", "3,2×10⁻⁹"]
    );
    assert_eq!(percent(0.125), "12,5%");
    assert_eq!(["1,125", "94\u{202f}100,5", "0.5"].map(read_in_box), [1.125, 94_100.5, 0.5].map(Ok));
    assert!(read_typed("1,125").is_err(), "an answer is read alike in every language");
}

/// The scene that a student is dealt, in each step.
fn dealt(course: &Course) -> Vec<(String, Scene)> {
    let results = Results::default();
    let deal = |step: &Step| {
        let instance = ExerciseInstance::deal(step, 7, &results.runner(f64::INFINITY));
        (step.id.clone(), instance.unwrap_or_else(|_| panic!("{}", step.id)).start)
    };
    course.lessons.iter().chain(&course.decks).flat_map(|lesson| &lesson.steps).map(deal).collect()
}

#[test]
fn each_language_is_sound_and_deals_the_same_exercises() {
    let english = course(1);
    let expected = dealt(&english);
    assert!(translated_languages().len() >= 3);
    for language in translated_languages() {
        let translation = Translation::read(&language);
        assert_eq!(translation.faults, [""; 0], "{language}");
        if translation.lessons.is_empty() {
            continue;
        }
        adopt(&translation.catalogue());
        let course = files::reworded(&english, &translation.lessons).unwrap();
        let scenes = dealt(&course);
        assert_eq!(scenes.len(), expected.len());
        for ((id, scene), (_, english)) in scenes.iter().zip(&expected) {
            assert!(format::write(scene) == format::write(english), "{language}: {id}");
            assert_eq!(english.permits(scene), Ok(()), "a teacher marks {id} in another language than {language}");
        }
        for step in course.lessons.iter().flat_map(|lesson| &lesson.steps) {
            fitscope_lesson::proof::check(step, 1, &|_| ())
                .unwrap_or_else(|fault| panic!("{}: {}", step.id, fault.reason()));
            assert!(!step.prose.html.contains("**") && !step.why.html.contains("**"), "{language}: {}", step.id);
        }
    }
}

#[test]
fn a_name_in_a_lesson_stands_for_the_same_control_in_any_language() {
    let (scene, degree) = (opening(), Some(ScreenPlace::Control("degree".into())));
    adopt(&Translation::read("es").catalogue());
    assert_eq!(["Grado", "Degree"].map(|name| names::place_called(name, &scene, &[])), [degree.clone(), degree]);
    assert_eq!(
        names::first_place_in("<strong>grado</strong> <strong>Ridge path</strong>", &scene),
        Some(ScreenPlace::Panel("path"))
    );
    assert_eq!(names::place_called("Nada", &scene, &[]), None);
}

/// The glossary is read once for the whole process, so this takes the entry before the language changes.
#[test]
fn a_term_stands_for_the_same_curve_in_any_language() {
    let marks = names::marks_of_term(glossary::named("training error").unwrap());
    let lit = || {
        let legend = content(&opening(), "error", "curves").legend();
        legend.into_iter().filter(|entry| marks.contains(&entry.id)).map(|entry| entry.name).collect::<Vec<_>>()
    };
    assert_eq!(lit(), ["training"]);
    adopt(&Translation::read("es").catalogue());
    assert_eq!(lit(), ["entrenamiento"]);
}

#[test]
fn what_is_stored_is_read_in_the_language_in_use() {
    let stored =
        || SavedWork { scenes: [built_in("nile"), opening()], current: Workspace::Regression }.write(0.0, false);
    let english = stored();
    adopt(&Translation::read("es").catalogue());
    assert_eq!(stored(), english);
    assert!(
        english["label"].as_str().unwrap().contains("Nile")
            && fitscope_store::outline::describe(&english).contains("Nilo")
    );
    let story = built_in("nile").about.text;
    assert!(story.contains("Aswan") && datasets::translated(&story).contains("Asuán"));
    assert_eq!(datasets::translated("The Nile, by me"), "The Nile, by me");
}
