//! Messages, translations and their checks. A test's thread has a language of its own.

use crate::architecture::all_sources;
use crate::lessons::course;
use crate::panels::{classifiers, regressions, splines};
use crate::scheduler::TestBench;
use crate::support::*;
use fitscope_figure::{Emphasis, Layout, Primitive, compose};
use fitscope_lesson::{Course, ExerciseInstance, Step, files};
use fitscope_locale::messages::Messages;
use fitscope_locale::template::{fill, key};
use fitscope_locale::translation::Translation;
use fitscope_locale::{ENGLISH, pseudo, translated_languages};
use fitscope_numeric::digits::{percent, significant};
use fitscope_numeric::typed::{read_in_box, read_typed};
use fitscope_panel::{Note, Panel, PanelContent, numbers, spoken};
use fitscope_results::Results;
use fitscope_scene::Scene;
use fitscope_scene::control::{Control, Widget};
use fitscope_scene::controls::all_controls;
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
fn a_translation_may_change_the_grammar_but_not_the_facts() {
    let faults = |text: &str| Translation::of_messages(&messages(ROWS), &messages(text), "").faults.join(" ");
    assert_eq!(faults("rows = { $count ->\n [0] 0\n *[other] { $file }: { $count }\n }"), "");
    assert!(faults("rows = { $count ->\n [0] 0\n *[other] { $count }\n }").contains("has lost { $file }"));
    assert!(faults("rows = { $file }: { $count }").contains("has lost the variant [0]"));
    assert!(faults("rows = { $file } { $total }").contains("has $total"));
    assert!(faults("a = b\nrows = { $file").contains("test.ftl:2"));
}

#[test]
fn a_translation_is_stale_from_when_its_english_changes_until_it_is_edited() {
    let read =
        |english: &str, own: &str, record: &str| Translation::of_messages(&messages(english), &messages(own), record);
    let first = read("a = Up\nb = Left", "a = Arriba", "");
    assert_eq!((first.templates.len(), &first.missing[..]), (1, &["test.ftl: b".to_owned()][..]));
    let changed = read("a = Down", "a = Arriba", &first.record());
    assert!(changed.templates.is_empty() && changed.stale == ["test.ftl: a"]);
    assert_eq!(read("a = Down", "a = Arriba", &changed.record()).stale.len(), 1);
    assert_eq!(read("a = Down", "a = Abajo", &changed.record()).templates["a"], "Abajo");
}

#[test]
fn a_translated_step_cannot_change_what_is_run_or_lose_a_number() {
    let english =
        "# T\n\n## Up {#up}\n```scene\nset: n = 20\n```\nOf 20, $x^2$ is {{n}}.\n### answer: n\n### hint\nCount.\n";
    let translated = |text: &str| {
        let mut translation = Translation::default();
        translation.add_lesson("a.md", english, &format!("# T\n## Sube {{#up}}\n{text}\n### hint\nCuenta.\n"), "");
        (translation.lessons.remove("a.md").unwrap(), translation.faults.join(" "))
    };
    let whole =
        english.replace("Up {", "Sube {").replace("Of 20, $x^2$ is", "De 20, $x^2$ es").replace("Count", "Cuenta");
    let meddling = "```scene\nset: n = 3\n```\nDe 20, $x^2$ es {{n}}.\n### answer: 0";
    assert_eq!(translated(meddling), (whole.replace("T\n\n", "T\n"), String::new()));
    for (text, fault) in
        [("De 20, $x^2$.", "{{n}}"), ("De 20, $x^3$ es {{n}}.", "$x^2$"), ("De 21, $x^2$ es {{n}}.", "20")]
    {
        let (whole, faults) = translated(text);
        assert!(faults.contains(&format!("has lost {fault}")) && whole.contains("Of 20"), "{faults}");
    }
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

/// A dataset's name and story are told in the language in use.
fn without_words(scene: &Scene) -> serde_json::Value {
    let mut scene = scene.clone();
    scene.about.text.clear();
    let mut json = fitscope_scene::format::write(&scene);
    if let Some(name) = json.pointer_mut("/table/name") {
        name.take();
    }
    json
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
            assert!(without_words(scene) == without_words(english), "{language}: {id}");
            assert_eq!(english.permits(scene), Ok(()), "a teacher marks {id} in another language than {language}");
        }
        for step in course.lessons.iter().flat_map(|lesson| &lesson.steps) {
            fitscope_lesson::proof::check(step, 1, &|_| ())
                .unwrap_or_else(|fault| panic!("{}: {}", step.id, fault.reason()));
            assert!(!step.prose.html.contains("**") && !step.why.html.contains("**"), "{language}: {}", step.id);
        }
    }
}
