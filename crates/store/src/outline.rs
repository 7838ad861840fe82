//! What Earlier work says of a scene. It is stored without words, so that it is read in the language in use.

use fitscope_choice::Choice;
use fitscope_model::Kind;
use fitscope_numeric::digits::{first_few, grouped};
use fitscope_scene::{Scene, Workspace, datasets};
use fitscope_words::t;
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

/// Of a tab's work. A release that stored the words themselves has them in `label` and `also`.
pub fn describe(work: &Value) -> String {
    let said = |name: &str| work[name].as_str().map(String::from);
    let label = in_words(&work["outlines"][0], true).or(said("label")).unwrap_or_default();
    let other = in_words(&work["outlines"][1], false).or(said("also"));
    other.map_or(label.clone(), |also| t!("listing-also", label, also))
}
