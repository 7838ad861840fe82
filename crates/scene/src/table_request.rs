//! The options of the page API's `openTable` and `readTable`.

use crate::format::{Field, read_model};
use crate::table::{Classes, ImportPlan, Selection, columns_of, suggest, unusable_columns};
use crate::{Scene, limits};
use fitscope_choice::Choice;
use fitscope_data::table::{Column, ColumnKind, ColumnRole, Options, Table, quoted};
use fitscope_data::{Dataset, Points};
use fitscope_model::scaling::Scale;
use fitscope_model::{Kind, Task};
use fitscope_numeric::digits::typable;
use fitscope_words::{Fault, fault, sentences, t};
use serde_json::Value;

const NAMES: [&str; 11] = [
    "target",
    "inputs",
    "positive",
    "negative",
    "test",
    "model",
    "missing",
    "encoding",
    "kinds",
    "reference",
    "not_missing",
];

fn root(options: &Value) -> Field<'_> {
    Field { path: "options".into(), value: options }
}

/// An option that holds something for each of some columns.
fn by_column<'a>(options: &Field<'a>, name: &str) -> Result<Vec<(String, Field<'a>)>, Fault> {
    let Some(option) = options.optional(name) else { return Ok(Vec::new()) };
    Ok(option.object()?.keys().map(|column| (column.clone(), option.get(column))).collect())
}

pub fn options_of(options: &Value) -> Result<Options, Fault> {
    if options.is_object() {
        root(options).only(&NAMES)?;
    }
    let kind = |(name, field): (String, Field)| Ok::<_, Fault>((name, field.choice()?));
    Ok(Options {
        kinds: by_column(&root(options), "kinds")?.into_iter().map(kind).collect::<Result<_, _>>()?,
        not_missing: root(options).or("not_missing", Vec::new(), |words| words.list(&Field::text))?,
        missing: root(options).optional("missing").iter().map(|field| field.number()).collect::<Result<_, _>>()?,
        ..Options::default()
    })
}

pub fn encoding_of(options: &Value) -> Result<String, Fault> {
    root(options).or("encoding", "utf-8".into(), Field::text)
}

fn named(columns: &[Column], name: &str, field: &Field) -> Result<usize, Fault> {
    columns.iter().position(|column| column.name == name).ok_or_else(|| {
        let own = columns.iter().filter(|column| column.role != ColumnRole::RowNumbers);
        let names: Vec<String> = own.take(20).map(|column| quoted(&column.name)).collect();
        fault!("table-request-table-no-column", path = field.path, name = quoted(name), names = names.join(", "))
    })
}

fn position(columns: &[Column], field: &Field) -> Result<usize, Fault> {
    named(columns, &field.text()?, field)
}

/// With their references, and only if each has the kind that was asked for.
fn requested_columns(table: &Table, options: &Field) -> Result<Vec<Column>, Fault> {
    let mut columns = columns_of(table);
    for (name, field) in by_column(options, "kinds")? {
        let (column, kind) = (&columns[named(&columns, &name, &field)?], field.choice::<ColumnKind>()?);
        if column.kind != kind {
            let cause = match kind {
                ColumnKind::Category => t!("table-request-too-many-different").into(),
                ColumnKind::Number | ColumnKind::Date | ColumnKind::Label => sentences(&table.doubts),
            };
            return Err(fault!(
                "table-request-cannot-read",
                path = field.path,
                name = quoted(&name),
                kind = kind.key(),
                cause
            ));
        }
    }
    for (name, field) in by_column(options, "reference")? {
        let (index, level) = (named(&columns, &name, &field)?, level(&field)?);
        let column = &mut columns[index];
        if column.kind != ColumnKind::Category {
            return Err(fault!("table-request-no-category-say", path = field.path, name = quoted(&name)));
        }
        let known = column.written(column.value_of(&level));
        if !column.profile.levels.contains(&known) {
            return Err(fault!(
                "table-request-no-row-value",
                path = field.path,
                name = quoted(&name),
                level = quoted(&level)
            ));
        }
        column.reference = Some(known);
    }
    Ok(columns)
}

/// A cell's value, which a program may give as text, a number or a flag.
fn level(field: &Field) -> Result<String, Fault> {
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
pub fn requested_scene(name: &str, table: &Table, options: &Value) -> Result<(Scene, Vec<String>), Fault> {
    let columns = requested_columns(table, &root(options))?;
    let (unusable, selection) = (unusable_columns(&columns), Selection::requested(&columns, options)?);
    let plan = ImportPlan::new(name, columns, selection)?;
    let mut notes = [unusable, plan.notes()].concat();
    let Some(model) = root(options).optional("model") else {
        notes.extend(plan.ridge_note());
        return Ok((Scene::of_table(plan)?, notes));
    };
    let mut scene = Scene::of_table(ImportPlan { is_unique: true, ..plan })?;
    scene.model = read_model(&model, scene.data.inputs())?;
    limits::check(&scene)?;
    if let Some([negative, positive]) = scene.about.classes.as_ref().filter(|_| !scene.classifies()) {
        notes.push(t!("table-request-regression-fits", positive = quoted(positive), negative = quoted(negative)));
    }
    Ok((scene, notes))
}

impl Selection {
    /// What the options leave out is suggested.
    fn requested(columns: &[Column], options: &Value) -> Result<Self, Fault> {
        let options = root(options);
        let inputs =
            options.optional("inputs").map(|names| names.list(&|field| position(columns, field))).transpose()?;
        if inputs.iter().any(|inputs| (0..inputs.len()).any(|index| inputs[..index].contains(&inputs[index]))) {
            return Err(fault!("table-request-options-inputs-names"));
        }
        let split = |field: Field| {
            field
                .only(&["column", "value"])
                .and_then(|()| Ok((position(columns, &field.get("column"))?, level(&field.get("value"))?)))
        };
        let test = options.optional("test").map(split).transpose()?;
        let taken: Vec<usize> = inputs.iter().flatten().copied().chain(test.as_ref().map(|test| test.0)).collect();
        let target = match options.optional("target") {
            Some(name) => position(columns, &name)?,
            None => suggest::target(columns, &taken),
        };
        let [positive, negative] =
            ["positive", "negative"].map(|name| options.optional(name).map(|field| level(&field)).transpose());
        let is_number = options.get("kinds").get(&columns[target].name).value == ColumnKind::Number.key();
        let classes = match (positive?, negative?, &columns[target].profile.levels[..]) {
            (Some(positive), negative, _) => Some(Classes { positive, negative }),
            (None, None, _) if asks_for_regression(&options) || is_number => None,
            (None, None, _) => suggest::classes(columns, target),
            (None, Some(negative), [first, second]) => Some(Classes {
                positive: if columns[target].value_of(second) == columns[target].value_of(&negative) {
                    first
                } else {
                    second
                }
                .clone(),
                negative: Some(negative),
            }),
            (None, Some(_), _) => return Err(fault!("table-request-options-negative-needs")),
        };
        let suggested =
            || suggest::inputs(columns, target).into_iter().filter(|input| !taken.contains(input)).collect();
        Ok(Self { inputs: inputs.unwrap_or_else(suggested), target, classes, test })
    }
}
