//! Links, and the files of version 1 that every later release must open.

use crate::support::*;
use fitscope_lesson::assignment::Assignment;
use fitscope_lesson::deck::Deck;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::own::LessonText;
use fitscope_lesson::progress::Progress;
use fitscope_model::Kind;
use fitscope_results::Results;
use fitscope_scene::format::versions::Format;
use fitscope_scene::{Restrictions, format, link};
use fitscope_store::work::SavedWork;
use fitscope_store::{Document, Drafts};

pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/v1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn saved(name: &str) -> Value {
    format::parse(&fixture(name)).unwrap()
}

/// Everything in `old` is in `new`, which may have gained fields.
fn is_kept(old: &Value, new: &Value) -> bool {
    match (old, new) {
        // A scene, which may be inside another kind.
        (Value::Object(fields), _) if fields.contains_key("model") && old["version"] == 1 => {
            let mut upgraded = format::versions::SCENE.upgraded(old).unwrap().into_owned();
            upgraded["version"] = new["version"].clone();
            is_kept(&upgraded, new)
        }
        (Value::Object(old), _) => old.iter().all(|(name, value)| is_kept(value, &new[name])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        (Value::Number(old), _) => old.as_f64() == new.as_f64(),
        _ => old == new,
    }
}

#[test]
fn version_1_files_open_whole() {
    type Again = fn(&Value) -> Value;
    let again: [(&str, Again); _] = [
        ("scene.json", |json| format::write(&read(json))),
        ("progress.json", |json| Progress::read(json).unwrap().write()),
        ("deck.json", |json| Deck::read(json).unwrap().write()),
        ("hand-in.json", |json| HandIn::read(json).unwrap().write()),
        ("assignment.json", |json| Assignment::read(json).unwrap().write()),
        ("stored-hand-in.json", |json| HandIn::read(json).unwrap().write()),
        ("drafts.json", |json| Drafts::read(json).unwrap().write()),
        ("lesson.json", |json| LessonText::read(json).unwrap().write()),
        ("work.json", |json| {
            let [mut work, third] = [false, true]
                .map(|third| SavedWork::read(json, third).unwrap().write(json["saved"].as_f64().unwrap(), false));
            work["version"] = json["version"].clone();
            work["scenes"].as_array_mut().unwrap().push(third["scenes"][0].clone());
            work
        }),
    ];
    for (name, again) in again {
        assert!(is_kept(&saved(name), &again(&saved(name))), "{name}");
    }
    let packed = fixture("link.txt");
    assert_eq!(
        read(&link::unpack(packed.trim().split_once("#scene=").unwrap().1).unwrap()),
        read(&saved("scene.json"))
    );
}

#[test]
fn a_version_1_draft_can_be_corrected_without_losing_its_students_answers() {
    let (mut draft, old) =
        (Drafts::read(&saved("drafts.json")).unwrap().assignment, HandIn::read(&saved("stored-hand-in.json")).unwrap());
    draft.items.reverse();
    draft.title = "Another title".into();
    let mut work = HandIn::new(&Assignment::read(&draft.write()).unwrap(), "Student A", "AB12");
    assert!(work.is_same_work(&old));
    work.merge(&old);
    assert!(
        work.answers.iter().eq(old.answers.iter().rev()) && work.answers.iter().all(|answer| answer.response.is_some())
    );
    assert!(old.answers.iter().all(|answer| work.seed(&answer.key) == old.seed(&answer.key)));
}

#[test]
fn version_1_progress_and_homework_still_fit_the_lessons() {
    let (course, results, work) =
        (crate::lessons::course(1), Results::default(), HandIn::read(&saved("hand-in.json")).unwrap());
    for record in saved("progress.json")["exercises"].as_array().unwrap() {
        assert!(course.exercise(record["id"].as_str().unwrap()).is_some(), "{record}");
    }
    for (index, answer) in work.answers.iter().enumerate() {
        let runner = &results.runner(f64::INFINITY);
        assert!(
            work.assignment.items[index]
                .instance(work.seed(&answer.key), &course, runner)
                .unwrap()
                .judge(runner, answer.response.as_ref().unwrap())
                .unwrap()
                .is_right
        );
    }
}

#[test]
fn a_damaged_link_is_never_taken_for_a_good_one() {
    let json = scene_json(&noisy(1, 8, 1), json!({ "kind": "linear" }));
    let packed = link::pack(&json).unwrap();
    assert_eq!(link::unpack(&format!("{packed}).")), Ok(json.clone()));
    for at in 0..packed.len() {
        assert!(link::unpack(&packed[..at]).is_err());
        assert!(link::unpack(&format!("{}x{}", &packed[..at], &packed[at + 1..])).ok().is_none_or(|read| read == json));
    }
    assert!(link::unpack(&packed.replacen('1', "2", 1)).unwrap_err().to_string().contains("version 2"));
}

#[test]
fn a_link_cannot_unpack_past_the_limit() {
    use base64::Engine;
    let (spaces, mut bomb) = (vec![b' '; format::MAX_BYTES + 1], Vec::new());
    std::io::copy(&mut flate2::bufread::ZlibEncoder::new(&spaces[..], flate2::Compression::fast()), &mut bomb).unwrap();
    assert!(
        link::unpack(&format!("1.{}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bomb)))
            .unwrap_err()
            .to_string()
            .contains("64 MB")
    );
    assert!(
        link::pack(&scene_json(&noisy(1, 30_000, 1), json!({ "kind": "linear" })))
            .unwrap_err()
            .to_string()
            .contains("file")
    );
}

#[test]
fn a_setting_that_cannot_be_used_stands_for_its_default() {
    let mut json = format::write(&scene(&noisy(1, 3, 1), json!({ "kind": "linear" })));
    let settings = json!({
        "hide-numbers": true, "frozen": false, "no-shortcuts": "yes", "unheard-of": [1], "folds": 99,
        "last-local": { "kind": "local", "h": 0.25 }, "last-kernel-ridge": 7,
    });
    json["view"] = json!({ "settings": settings });
    json["version"] = 1.into();
    let mut scene = read(&json);
    assert_eq!((read(&format::write(&scene)), scene.view.get(fitscope_scene::setting::FOLDS)), (scene.clone(), 5));
    assert_eq!(scene.view.restrictions, Restrictions { hide_numbers: true, ..Restrictions::default() });
    scene.switch_method(Kind::Local);
    assert_eq!(scene.model.get(Parameter::Bandwidth), Some(0.25));
}

#[test]
fn an_older_file_passes_through_each_later_migration_in_order() {
    let rename = |json: &mut Value| json["title"] = json["name"].take();
    let wrap = |json: &mut Value| json["title"] = json!([json["title"]]);
    let format = Format { kind: "deck", migrations: Vec::leak(vec![rename, wrap]) };
    let title = |json: Value| format.upgraded(&json).map(|json| json["title"].clone());
    assert_eq!(title(json!({ "kind": "deck", "version": 1, "name": "A" })), Ok(json!(["A"])));
    assert_eq!(title(json!({ "kind": "deck", "version": 2, "title": "A" })), Ok(json!(["A"])));
    assert_eq!(title(format.document(vec![("title", json!(["A"]))])), Ok(json!(["A"])));
    assert!(title(json!({ "kind": "deck", "version": 4 })).unwrap_err().to_string().contains("newer release"));
    assert!(title(json!({ "kind": "work", "version": 1 })).unwrap_err().to_string().contains("“deck” is needed"));
}

#[test]
fn an_unknown_part_of_a_model_may_be_from_a_newer_release() {
    let unknown = [
        json!({ "kind": "forest" }),
        json!({ "kind": "linear", "leaves": 3 }),
        json!({ "kind": "linear", "penalty": "group" }),
        json!({ "kind": "linear", "family": "wavelets" }),
        json!({ "kind": "svm", "c": 1, "kernel": { "kind": "matern" } }),
    ];
    let says_so = |model: Value| {
        format::read(&scene_json(&classes(1, 4), model)).unwrap_err().to_string().contains("newer Fitscope")
    };
    assert!(unknown.into_iter().all(says_so) && !says_so(json!({ "kind": "linear", "degree": -1 })));
}

#[test]
fn version_1_settings_move_to_fields_of_their_own() {
    let mut json = scene_json(&noisy(1, 6, 1), json!({ "kind": "linear" }));
    let local = json!({ "kind": "local", "h": 0.25, "degree": 0, "window": "gaussian", "scale": "none" });
    let spline = json!({ "kind": "smoothing_spline", "lambda": 2.0, "scale": "none" });
    let (kernels, tuned) = (json!([{ "kind": "gaussian", "sigma": 0.5 }]), json!({ "window": "boxcar", "h": 0.5 }));
    json["view"] = json!({ "settings": {
        "frozen": true, "no-shortcuts": true, "hide-numbers": false, "residuals": true,
        "last-local": local, "last-smoothing-spline": spline, "last-kernels": kernels, "last-family": { "degree": 4 },
        "last-formulas": { "features": ["sin(x)"] }, "last-natural": true, "last-neighbours": 3,
        "last-feature-degree": 2, "last-tuned": tuned,
    } });
    let written = format::write(&read(&json));
    assert_eq!(
        written["view"],
        json!({ "restrictions": ["no-shortcuts", "frozen"], "settings": { "residuals": true } })
    );
    let inactive = json!({
        "models": { "local": local, "smoothing_spline": spline }, "kernels": kernels, "family": { "degree": 4 },
        "formulas": { "features": ["sin(x)"] }, "natural": true, "neighbours": 3, "feature_degree": 2, "tuned": tuned,
    });
    assert_eq!(written["inactive"], inactive);
    assert_eq!(read(&written), read(&json));
    json["version"] = 2.into();
    assert!(format::read(&json).unwrap_err().to_string().contains("view.restrictions"));
}

#[test]
fn changes_that_were_stored_against_a_version_1_scene_still_apply() {
    let mut start = opening();
    start.view.restrictions.no_shortcuts = true;
    let settings = json!({ "no-shortcuts": true, "probe": 0.25, "last-natural": true });
    for change in [json!(["/view/settings", settings]), json!(["/view", { "settings": settings }])] {
        let stored = json!({ "changes": [change, ["/model/degree", 2]] });
        let mut expected = Scene { model: used(&start, &[("degree", "2")]).model, ..start.clone() };
        expected.view.set(fitscope_scene::setting::PROBE, 0.25);
        let restored = fitscope_lesson::changes::restored(&stored, Some(&start));
        assert_eq!(restored, Some(fitscope_lesson::Response::Scene(expected.into())));
    }
}
