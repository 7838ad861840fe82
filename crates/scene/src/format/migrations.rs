//! Turns each older version of a saved kind into the next. What is damaged is left for its reader to refuse.

use serde_json::{Value, json};

fn entries(list: &Value) -> impl Iterator<Item = (usize, &Value)> {
    list.as_array().into_iter().flatten().enumerate()
}

/// Version 1 kept the restrictions in `view.settings`, and the inactive settings too, each under a name with `last-`.
pub fn scene_with_own_fields(json: &mut Value) {
    let Some(settings) = json.pointer_mut("/view/settings").and_then(Value::as_object_mut) else { return };
    let mut restrictions = Vec::new();
    for name in ["no-shortcuts", "hide-numbers", "frozen"] {
        if settings.remove(name) == Some(Value::Bool(true)) {
            restrictions.push(name);
        }
    }
    let mut inactive = json!({});
    for (name, value) in std::mem::take(settings) {
        match name.strip_prefix("last-").map(|own| own.replace('-', "_")) {
            Some(kind) if value["kind"] == kind => inactive["models"][kind] = value,
            Some(field) if field != "models" => inactive[field] = value,
            Some(_) | None => drop(settings.insert(name, value)),
        }
    }
    if !restrictions.is_empty() {
        json["view"]["restrictions"] = restrictions.into();
    }
    if json["inactive"].is_null() && inactive != json!({}) {
        json["inactive"] = inactive;
    }
}

/// Version 1 had a third workspace. Its scene stays third, or changes places with the first if it was on show.
pub fn work_in_two_workspaces(json: &mut Value) {
    if json["current"] == "many-inputs" {
        json["current"] = "regression".into();
        if let Some(scenes) = json["scenes"].as_array_mut().filter(|scenes| scenes.len() == 3) {
            scenes.swap(0, 2);
        }
    }
}

/// Version 1 had one list of rows, each with its assignment's `code`, and answers by position.
pub fn marks_in_sheets(json: &mut Value) {
    if !json["rows"].is_array() {
        return;
    }
    let mut sheets: Vec<Value> = Vec::new();
    for (_, old) in entries(&json["rows"]) {
        let mut row = old.clone();
        let answers = row.get_mut("answers").and_then(Value::as_array_mut).into_iter().flatten();
        for (index, answer) in answers.enumerate().filter(|(_, answer)| answer.is_object()) {
            answer["question"] = index.to_string().into();
        }
        if let Some(rows) =
            sheets.iter_mut().find(|sheet| sheet["key"] == old["code"]).and_then(|sheet| sheet["rows"].as_array_mut())
        {
            rows.push(row);
            continue;
        }
        let question =
            |(index, answer): (usize, &Value)| json!({ "question": index.to_string(), "points": answer["points"] });
        let questions: Vec<Value> = entries(&old["answers"]).map(question).collect();
        // Nothing says how the questions of two editions correspond, so only the first goes by the title.
        let is_taken = sheets.iter().any(|sheet| sheet["title"] == old["title"]);
        let assignment = &old[if is_taken { "code" } else { "title" }];
        sheets.push(json!({ "key": old["code"], "assignment": assignment, "title": old["title"], "questions": questions, "rows": [row] }));
    }
    json["sheets"] = sheets.into();
}

/// Version 1 had `[right, answer]` for each position, and no stamps.
pub fn resume_by_question(json: &mut Value) {
    let answer = |(index, old): (usize, &Value)| json!([index.to_string(), "", old[0], 0, old[1]]);
    json["answers"] = entries(&json["answers"]).filter(|(_, old)| !old[1].is_null()).map(answer).collect();
}
