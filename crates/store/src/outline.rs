//! What Earlier work says of a scene. An outline holds its facts, so that it can be said in the language in use.

use fitscope_choice::Choice;
use fitscope_model::Kind;
use fitscope_numeric::digits::{first_few, grouped};
use fitscope_scene::{Scene, Workspace, datasets};
use fitscope_words::{in_english, t};
use serde_json::{Value, json};

pub fn write(scene: &Scene) -> Value {
    let (model, workspace) = (scene.model.kind().key(), scene.workspace().key());
    let mut outline = json!({ "rows": scene.data.whole_len(), "model": model, "workspace": workspace });
    if let Some(table) = &scene.table {
        outline["table"] = format!("{:.60}", table.name).into();
        outline["columns"] = table.used().iter().map(|used| format!("{:.30}", used.column.name)).collect();
    }
    outline
}

/// “penguins.csv: mass on flipper, sex”, or else the number of points.
fn in_words(outline: &Value, is_on_show: bool) -> Option<String> {
    let count = grouped(outline["rows"].as_u64()? as usize);
    if let Some(name) = outline["table"].as_str().map(datasets::translated) {
        let mut names: Vec<String> = serde_json::from_value(outline["columns"].clone()).ok()?;
        let target = names.pop()?;
        return Some(t!("work-on", name, target, names = first_few(&names, 3, t!("language-comma")), count));
    }
    Some(match is_on_show {
        true => t!("work-model", model = Kind::from_key(outline["model"].as_str()?)?.label(), count),
        false => t!("work-in", count, workspace = Workspace::from_key(outline["workspace"].as_str()?)?.label()),
    })
}

/// The fields of a tab's work: the outlines, the one on show first, and their English as `label` and `also`.
pub fn fields(outlines: Vec<Value>) -> Vec<(&'static str, Value)> {
    let english = |index: usize| in_english(|| in_words(outlines.get(index)?, index == 0)).into();
    vec![("label", english(0)), ("also", english(1)), ("outlines", outlines.clone().into())]
}

/// Of a tab's work. Words that are not its outlines' own stay as they are.
pub fn describe(work: &Value) -> String {
    let said = |name: &str, index: usize| {
        let (stored, words) = (work[name].as_str()?, || in_words(&work["outlines"][index], index == 0));
        if in_english(words).as_deref() == Some(stored) { words() } else { Some(stored.into()) }
    };
    let label = said("label", 0).unwrap_or_default();
    said("also", 1).map_or(label.clone(), |also| t!("listing-also", label, also))
}
