//! The names and limits in the docs, checked against the code.

use fitscope_data::{archive, sparse, table};
use fitscope_lesson::{assignment, deck, item, own, resume, source};
use fitscope_model::features;
use fitscope_numeric::formula;
use fitscope_panel::PANELS;
use std::path::Path;

const SCENE_FORMAT: &str = include_str!("../../docs/scene-format.md");
const LIMITS: &str = include_str!("../../docs/limits.md");

/// The text of every file under this folder.
fn texts(folder: &Path) -> Vec<String> {
    let mut found = Vec::new();
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            found.extend(texts(&path));
        } else {
            found.push(std::fs::read_to_string(&path).unwrap());
        }
    }
    found
}

/// The names in the first column of the tables between this heading and the next.
fn documented(heading: &str) -> Vec<&'static str> {
    let section = SCENE_FORMAT.lines().skip_while(|line| *line != heading).skip(1);
    let rows = section.take_while(|line| !line.starts_with('#')).filter_map(|line| line.strip_prefix('|'));
    rows.flat_map(|row| row.split('|').next().unwrap().split('`').skip(1).step_by(2)).collect()
}

/// The number in this row of the table of limits, with megabytes as bytes.
fn limit(what: &str) -> usize {
    let start = format!("| {what} | ");
    let row = LIMITS.lines().find_map(|line| line.strip_prefix(start.as_str()));
    let cell = row.unwrap_or_else(|| panic!("docs/limits.md has no row “{what}”")).trim_end_matches(" |");
    let (number, unit) = cell.strip_suffix(" MB").map_or((cell, 1), |number| (number, 1 << 20));
    number.replace(',', "").parse::<usize>().unwrap() * unit
}

#[test]
fn every_setting_is_documented() {
    let mut keys: Vec<String> = Vec::new();
    for text in texts(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates")) {
        let calls = text.split("Setting::").skip(1).filter_map(|rest| rest.split_once('(')?.1.strip_prefix('"'));
        keys.extend(calls.map(|rest| rest.split('"').next().unwrap().to_owned()));
    }
    assert!(
        keys.iter().any(|key| key == fitscope_scene::HIDE_TRUTH.name),
        "the search for settings no longer finds them"
    );
    let names = documented("### view.settings");
    keys.retain(|key| !names.contains(&key.as_str()));
    assert!(keys.is_empty(), "docs/scene-format.md lacks the settings {keys:?}");
}

#[test]
fn every_panel_is_documented() {
    let names = documented("### Panels");
    let missing: Vec<&str> = PANELS.iter().map(|panel| panel.name).filter(|name| !names.contains(name)).collect();
    assert!(missing.is_empty(), "docs/scene-format.md lacks the panels {missing:?}");
}

#[test]
fn the_documented_limits_are_those_of_the_code() {
    let limits = [
        ("Size of a table file", table::MAX_BYTES),
        ("Rows", table::MAX_ROWS),
        ("Columns, including the target", table::MAX_COLUMNS),
        ("Rows × columns", table::MAX_CELLS),
        ("Different values in a category", table::MAX_LEVELS),
        ("Rows for kernel ridge, local regression and the SVM", fitscope_model::limits::MAX_KERNEL_ROWS),
        ("Neighbours in local regression", fitscope_model::limits::MAX_LOCAL_ROWS),
        (
            "Degree of a polynomial or a kernel, or number of Fourier waves or Gaussian bumps",
            fitscope_model::limits::MAX_DEGREE,
        ),
        ("Features", features::MAX_FEATURES),
        ("Rows × features", fitscope_model::limits::MAX_DESIGN_CELLS),
        ("Characters in a formula", formula::MAX_LENGTH),
        ("Levels of nesting in a formula", formula::MAX_DEPTH),
        ("Fits pinned for comparison", fitscope_scene::limits::MAX_PINS),
        ("Resampled datasets", fitscope_scene::limits::DATASETS.1),
        ("Inputs that matter, in generated sparse data", sparse::MAX_ACTIVE),
        ("A random seed", u32::MAX as usize),
        ("Size of a saved file, or of a link after decompression", fitscope_scene::format::MAX_BYTES),
        ("Slides in a deck", deck::MAX_SLIDES),
        ("Bytes in a lesson", own::MAX_BYTES),
        ("Steps in a lesson", source::MAX_STEPS),
        ("Lines in a step", source::MAX_STEP_LINES),
        ("Bytes in a line of a step, or in a text of a prepared scene", source::MAX_LINE_BYTES),
        ("Rows in a lesson's scene", own::MAX_ROWS),
        ("Characters in a scene that is stored in a lesson", source::MAX_SCENE_BYTES),
        ("Questions in an assignment", assignment::MAX_ITEMS),
        ("Earlier versions of its questions that are kept", assignment::MAX_REPLACED),
        ("Size of one hand-in in that zip", archive::MAX_FILE_BYTES as usize),
        ("Points for a question", item::MAX_POINTS as usize),
        ("Files in a zip of submissions", archive::MAX_FILES),
        ("Size of that zip, or of the hand-ins in it once unpacked", archive::MAX_BYTES as usize),
        ("Characters that SCORM keeps for a student's answers", resume::MAX_CHARACTERS),
    ];
    for (what, value) in limits {
        assert_eq!(limit(what), value, "{what}");
    }
}
