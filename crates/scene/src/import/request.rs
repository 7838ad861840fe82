//! The options of the page API's `openTable` and `readTable`.

use super::{Classes, ROW_NAME, ROW_NUMBER, Selection, suggest};
use crate::format::{Field, read_model};
use crate::{Scene, limits};
use fitscope_data::table::{Options, Table, quoted};
use fitscope_data::{Dataset, Points};
use fitscope_model::scaling::Scale;
use fitscope_model::{Kind, Task};
use fitscope_numeric::digits::typable;
use serde_json::Value;

const NAMES: [&str; 8] = ["target", "inputs", "positive", "negative", "test", "model", "missing", "encoding"];

fn root(options: &Value) -> Field<'_> {
    Field { path: "options".into(), value: options }
}

pub fn options_of(options: &Value) -> Result<Options, String> {
    if options.is_object() {
        root(options).only(&NAMES)?;
    }
    Ok(Options {
        missing: root(options).optional("missing").iter().map(|field| field.number()).collect::<Result<_, _>>()?,
        ..Options::default()
    })
}

pub fn encoding_of(options: &Value) -> Result<String, String> {
    root(options).or("encoding", "utf-8".into(), Field::text)
}

fn position(table: &Table, field: &Field) -> Result<usize, String> {
    let name = field.text()?;
    table.columns.iter().position(|column| column.name == name).ok_or_else(|| {
        let names: Vec<String> = table.columns.iter().take(20).map(|column| quoted(&column.name)).collect();
        format!("{}: the table has no column {}. It has {}.", field.path, quoted(&name), names.join(", "))
    })
}

/// A cell's value, which a program may give as text, a number or a flag.
fn level(field: &Field) -> Result<String, String> {
    match field.value {
        Value::Number(_) => field.number().map(typable),
        Value::Bool(flag) => Ok(flag.to_string()),
        Value::Null | Value::String(_) | Value::Array(_) | Value::Object(_) => field.text(),
    }
}

/// The model's features may name inputs that are not known yet, so only its kind is read.
fn asks_for_regression(options: &Field) -> bool {
    let kind = options.optional("model").and_then(|model| model.get("kind").choice::<Kind>().ok());
    let no_rows = Dataset::unnamed(Points::on_line(Vec::new()), Vec::new());
    kind.is_some_and(|kind| kind.starting_model(Scale::None, &no_rows).task() == Task::Regression)
}

/// The scene that the options ask for, and sentences on what became of the rows and the columns.
pub fn requested_scene(table: &Table, options: &Value) -> Result<(Scene, Vec<String>), String> {
    let (mut scene, mut notes) = Selection::requested(table, options)?.scene(table)?;
    let Some(model) = root(options).optional("model") else { return Ok((scene, notes)) };
    scene.model = read_model(&model, scene.data.inputs())?;
    limits::check(&scene)?;
    if let Some([negative, positive]) = scene.about.classes.as_ref().filter(|_| !scene.classifies()) {
        notes.push(format!("The regression fits {} as 1 and {} as −1.", quoted(positive), quoted(negative)));
    }
    Ok((scene, notes))
}

impl Selection {
    /// What the options leave out is suggested.
    fn requested(table: &Table, options: &Value) -> Result<Self, String> {
        let options = root(options);
        let input = |field: &Field| {
            position(table, field).or_else(|reason| if field.value == ROW_NAME { Ok(ROW_NUMBER) } else { Err(reason) })
        };
        let inputs = options.optional("inputs").map(|names| names.list(&input)).transpose()?;
        if inputs.iter().any(|inputs| (0..inputs.len()).any(|index| inputs[..index].contains(&inputs[index]))) {
            return Err("options.inputs names a column twice.".into());
        }
        let split = |field: Field| {
            field
                .only(&["column", "value"])
                .and_then(|()| Ok((position(table, &field.get("column"))?, level(&field.get("value"))?)))
        };
        let test = options.optional("test").map(split).transpose()?;
        let taken: Vec<usize> = inputs.iter().flatten().copied().chain(test.as_ref().map(|test| test.0)).collect();
        let target = match options.optional("target") {
            Some(name) => position(table, &name)?,
            None => suggest::target(table, &taken),
        };
        let [positive, negative] =
            ["positive", "negative"].map(|name| options.optional(name).map(|field| level(&field)).transpose());
        let classes = match (positive?, negative?, &table.columns[target].profile.levels[..]) {
            (Some(positive), negative, _) => Some(Classes { positive, negative }),
            (None, None, _) if asks_for_regression(&options) => None,
            (None, None, _) => suggest::classes(table, target),
            (None, Some(negative), [first, second]) => Some(Classes {
                positive: if *second == negative { first } else { second }.clone(),
                negative: Some(negative),
            }),
            (None, Some(_), _) => return Err("options.negative needs options.positive too.".into()),
        };
        let suggested = || suggest::inputs(table, target).into_iter().filter(|input| !taken.contains(input)).collect();
        Ok(Self { inputs: inputs.unwrap_or_else(suggested), target, classes, test })
    }
}
