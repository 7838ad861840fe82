//! CSV files.

use fitscope_analysis::path::{ComputePath, UnscalePath};
use fitscope_analysis::summary::Predict;
use fitscope_data::Points;
use fitscope_model::logistic::probability;
use fitscope_model::scaling::Scale;
use fitscope_model::{Parameter, PathKind, predicted_class};
use fitscope_numeric::digits::typable;
use fitscope_results::{JobRunner, NoAnswer};
use fitscope_scene::table::Encoding;
use fitscope_scene::{Scene, ShownColumn};
use std::rc::Rc;

/// Tells Excel that the text is UTF-8.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// A spreadsheet would run a cell that starts like a formula, and an apostrophe makes it text.
pub fn text_cell(text: &str) -> String {
    // Some spreadsheets would start a new cell at a tab.
    let text = text.replace('\t', " ");
    let is_risky = text.trim_start().starts_with(['=', '+', '-', '@', '\'']) || text.starts_with('\r');
    if is_risky { format!("'{text}") } else { text }
}

pub fn unmarked_sheet(names: &[String], rows: &mut dyn Iterator<Item = Vec<String>>) -> String {
    let mut builder = csv::WriterBuilder::new();
    // A spreadsheet in another locale splits at semicolons, and a cell that holds the comment character is quoted.
    builder.flexible(true).comment(Some(b';')).terminator(csv::Terminator::CRLF);
    let mut writer = builder.from_writer(Vec::new());
    let header = names.iter().map(|name| text_cell(name)).collect();
    for cells in std::iter::once(header).chain(rows) {
        writer.write_record(cells).expect("memory takes any row");
    }
    String::from_utf8(writer.into_inner().expect("memory takes any row")).expect("every cell is text")
}

pub fn sheet(names: &[String], rows: &mut dyn Iterator<Item = Vec<String>>) -> String {
    BYTE_ORDER_MARK.to_owned() + &unmarked_sheet(names, rows)
}

pub(crate) fn numbers(values: &[f64]) -> Vec<String> {
    values.iter().map(|&value| if value.is_finite() { typable(value) } else { String::new() }).collect()
}

fn column_names(scene: &Scene, more: &[&str]) -> Vec<String> {
    scene
        .shown_columns()
        .iter()
        .map(|column| column.name)
        .chain(scene.data.test().map(|_| "split"))
        .chain(more.iter().copied())
        .map(Into::into)
        .collect()
}

fn name_cell(name: &str) -> String {
    if name.parse::<f64>().is_ok_and(f64::is_finite) { name.into() } else { text_cell(name) }
}

/// Dates as dates, and categories by name.
fn input_cells(columns: &[ShownColumn], inputs: &[f64]) -> Vec<String> {
    let cell = |column: &ShownColumn| Some(name_cell(&column.encoding.written(inputs.get(column.cells.clone())?)));
    columns.iter().filter_map(cell).collect()
}

/// A class by its name, if it has one.
fn target_cell(scene: &Scene, target: f64) -> String {
    let encoding = scene.table.as_ref().and_then(|table| table.encodings.last());
    match (scene.about.classes.as_ref().filter(|_| scene.classifies() && target.abs() == 1.0), encoding) {
        (Some(names), _) => name_cell(&names[usize::from(target > 0.0)]),
        (None, Some(dates @ Encoding::Time(_))) if target.is_finite() => dates.written(&[target]),
        (None, _) => numbers(&[target]).concat(),
    }
}

/// A row's cell in the column `split`, which is there only if some rows are held out.
fn split_cell(scene: &Scene, position: usize) -> Vec<String> {
    let part = match scene.data.test_positions().binary_search(&position) {
        Ok(_) => "test",
        Err(_) if position < scene.data.whole_len() => "train",
        Err(_) => "",
    };
    scene.data.test().map(|_| part.into()).into_iter().collect()
}

pub fn points(scene: &Scene) -> String {
    let (whole, columns) = (scene.data.whole(), scene.shown_columns());
    let row = |(position, (inputs, &target)): (usize, (&[f64], &f64))| {
        [input_cells(&columns, inputs), vec![target_cell(scene, target)], split_cell(scene, position)].concat()
    };
    sheet(&column_names(scene, &[]), &mut whole.x().rows().zip(whole.y()).enumerate().map(row))
}

/// At each point, and for one input also at 200 even steps across them, so that the curve can be drawn elsewhere.
pub fn predictions(runner: &JobRunner, scene: &Scene) -> Result<String, NoAnswer> {
    let (whole, has_probability) = (scene.data.whole(), scene.model.offers().probabilities);
    let (low, high) = whole.x().extent(0);
    let columns = scene.shown_columns();
    let has_steps = scene.has_curve() && columns[0].encoding.levels().is_empty();
    let steps = fitscope_numeric::stats::linear_grid(low, high, if has_steps { 201 } else { 0 });
    let places = Points::new(whole.dimension(), [whole.x().values(), &steps].concat());
    let values = runner.ask(Predict(places.clone()), &scene.model, &scene.data)?;
    let row = |(index, (inputs, &value)): (usize, (&[f64], &f64))| {
        let target = whole.y().get(index).copied().unwrap_or(f64::NAN);
        let mut results = match scene.classifies() {
            true => [
                numbers(&[value, target * value]),
                vec![target_cell(scene, if value.is_nan() { value } else { predicted_class(value) })],
            ]
            .concat(),
            false => numbers(&[value, target - value]),
        };
        results.extend(numbers(&[probability(value)]).into_iter().filter(|_| has_probability));
        [input_cells(&columns, inputs), vec![target_cell(scene, target)], split_cell(scene, index), results].concat()
    };
    let positive = scene.about.classes.as_ref().map(|[_, positive]| positive);
    let decision =
        positive.map_or("decision value".into(), |positive| format!("decision value (above 0 is {positive})"));
    let chance = format!("probability of {}", positive.map_or("1", String::as_str));
    let more: &[&str] = match (scene.classifies(), has_probability) {
        (true, true) => &[&decision, "margin", "predicted class", &chance],
        (true, false) => &[&decision, "margin", "predicted class"],
        (false, _) => &["prediction", "residual"],
    };
    Ok(sheet(&column_names(scene, more), &mut places.rows().zip(values.iter()).enumerate().map(row)))
}

/// Standardised coefficients say so, and those in the data's own units follow them where there are such.
pub fn path(runner: &JobRunner, scene: &Scene) -> Result<String, NoAnswer> {
    let path = runner.ask(ComputePath(scene.sweep(Parameter::Lambda, 79)), &scene.model, &scene.data)?;
    let mut names: Vec<String> = vec!["lambda".into(), "df".into()];
    let mut unscaled = Rc::default();
    match scene.model.offers().path {
        Some(PathKind::SmoothCoefficients | PathKind::PiecewiseCoefficients | PathKind::SolvedCoefficients) => {
            let terms = [vec!["intercept".into()], scene.model.method().feature_names(scene.data.inputs())].concat();
            let labelled = |label: &'static str| terms.iter().map(move |term| format!("{term}{label}"));
            if scene.model.scale == Scale::None {
                names.extend(labelled(""));
            } else {
                unscaled = runner.ask(UnscalePath(path.lambdas.clone()), &scene.model, &scene.data)?;
                names.extend(labelled(" (standardised)"));
                names.extend(labelled(" (original units)").filter(|_| unscaled.iter().any(|row| !row.is_empty())));
            }
        }
        Some(PathKind::DualWeights) | None => names.extend((1..=scene.data.len()).map(|row| format!("a{row}"))),
    }
    let row = |step: usize| {
        let original = unscaled.get(step).map_or(&[][..], Vec::as_slice);
        numbers(&[&[path.lambdas[step], path.df[step]], &path.coefficients[step][..], original].concat())
    };
    Ok(sheet(&names, &mut (0..path.lambdas.len()).map(row)))
}
