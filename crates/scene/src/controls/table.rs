//! Controls for a table's columns.

use crate::control::{Control, always};
use crate::table::{Classes, SceneTable, Selection, suggest};
use crate::{ControlId, Optional, Scene, Setting};
use fitscope_choice::Choice;
use fitscope_data::table::{Column, ColumnKind, ColumnRole, dates};
use fitscope_numeric::stats::{extent, order, pick};
use fitscope_words::{sentences, t};
use std::collections::BTreeSet;

/// The column whose kind is on show.
const COLUMN: Optional<usize> = Setting::index("table-column");
/// With more different values than this, the value of the test rows is typed.
const MAX_LISTED: usize = 200;

fn options(names: &[String]) -> Vec<(String, String)> {
    names.iter().map(|name| (name.clone(), name.clone())).collect()
}

/// A menu of names, whose choice changes the columns or the selection. `change` is given its position.
fn menu(
    id: ControlId,
    names: &[String],
    selected: &str,
    change: impl Fn(&mut [Column], &mut Selection, usize) + 'static,
) -> Control {
    let set =
        move |scene: &mut Scene, index| scene.choose_columns(&|columns, selection| change(columns, selection, index));
    Control::menu(id, id.label(), options(names), selected, Box::new(set))
}

/// The positions and the names of the columns that pass.
fn columns_where(table: &SceneTable, passes: &dyn Fn(usize, &Column) -> bool) -> (Vec<usize>, Vec<String>) {
    let passing = table.columns.iter().enumerate().filter(|(index, column)| passes(*index, column));
    passing.map(|(index, column)| (index, column.name.clone())).unzip()
}

fn is_from_file(column: &Column) -> bool {
    column.role != ColumnRole::RowNumbers
}

fn target(table: &SceneTable) -> Control {
    let is_offered =
        |index, column: &Column| index == table.selection.target || column.can_be_target() && is_from_file(column);
    let (indices, names) = columns_where(table, &is_offered);
    menu(ControlId::Target, &names, &table.target().name, move |columns, selection, index| {
        selection.choose_target(columns, indices[index])
    })
}

fn classes(table: &SceneTable) -> Vec<Control> {
    let (Some(now), target) = (&table.selection.classes, table.target()) else { return Vec::new() };
    let ([negative, positive], levels) = (now.names(target), target.profile.levels.clone());
    if !levels.contains(&positive) {
        return Vec::new();
    }
    let (own, [old_negative, old_positive]) = (levels.clone(), [now.negative.clone(), Some(positive.clone())]);
    let mut controls = vec![menu(ControlId::Positive, &levels, &positive, move |_, selection, index| {
        let is_swap = old_negative.as_ref() == Some(&own[index]);
        let negative = if is_swap { &old_positive } else { &old_negative }.clone();
        selection.classes = Some(Classes { positive: own[index].clone(), negative });
    })];
    if levels.len() > 2 {
        let others = levels.into_iter().filter(|level| *level != positive);
        let names: Vec<String> = [t!("selection-not", positive)].into_iter().chain(others).collect();
        controls.push(menu(ControlId::Negative, &names.clone(), &negative, move |_, selection, index| {
            selection.classes =
                Some(Classes { positive: positive.clone(), negative: (index > 0).then(|| names[index].clone()) });
        }));
    }
    controls
}

fn inputs(table: &SceneTable) -> Control {
    let is_on = |index: &usize| table.selection.inputs.contains(index);
    let (indices, names) =
        columns_where(table, &|index, column| index != table.selection.target && (column.is_usable() || is_on(&index)));
    let options = names.into_iter().zip(indices.iter().map(is_on)).collect();
    let set = move |scene: &mut Scene, ticked: Vec<usize>| {
        let chosen: BTreeSet<usize> = ticked.iter().map(|&option| indices[option]).collect();
        scene.choose_columns(&|_, selection| {
            selection.inputs.retain(|input| chosen.contains(input));
            for &input in &chosen {
                if !selection.inputs.contains(&input) {
                    selection.choose_input(input, true);
                }
            }
        })
    };
    Control::ticks(ControlId::InputColumns, t!("table-inputs"), options, Box::new(set)).noted(sentences(&table.remarks))
}

fn set_kind(columns: &mut [Column], selection: &mut Selection, index: usize, kind: ColumnKind) {
    columns[index].kind = kind;
    selection.test.take_if(|(column, _)| *column == index);
    if index == selection.target {
        selection.classes = suggest::classes(columns, index).filter(|_| kind == ColumnKind::Category);
    } else if kind == ColumnKind::Label {
        selection.choose_input(index, false);
    }
}

fn one_column(scene: &Scene, table: &SceneTable) -> Vec<Control> {
    let (indices, names) = columns_where(table, &|_, column| is_from_file(column));
    let wanted = scene.view.get(COLUMN).into_iter().chain(table.selection.used());
    let Some(index) = wanted.chain(indices.clone()).find(|index| indices.contains(index)) else { return Vec::new() };
    let (column, is_target) = (&table.columns[index], index == table.selection.target);
    let show = always(move |scene, option: usize| scene.view.set(COLUMN, indices[option]));
    let kind = if is_target && table.selection.classes.is_some() { ColumnKind::Category } else { column.kind };
    let mut kinds = column.possible_kinds();
    kinds.retain(|&own| own != ColumnKind::Label || !is_target);
    let mut controls = vec![
        Control::menu(ControlId::Column, t!("table-column"), options(&names), &column.name, Box::new(show)),
        Control::choice(ControlId::ColumnKind, t!("table-kind"), &kinds, kind, move |scene, kind| {
            scene.choose_columns(&|columns, selection| set_kind(columns, selection, index, kind))
        }),
    ];
    let used = table.used().into_iter().find(|used| used.index == index && !is_target);
    if let Some([reference, _, ..]) = used.as_ref().map(|used| used.encoding.levels()) {
        let mut levels = column.profile.levels.clone();
        levels.retain(|level| used.iter().any(|used| used.encoding.levels().contains(level)));
        controls.push(menu(ControlId::Reference, &levels.clone(), reference, move |columns, _, option| {
            columns[index].reference = Some(levels[option].clone());
        }));
    }
    controls
}

/// Those that can mark the test rows: for dates the years, the months or the days. Empty if there are too many.
fn test_values(column: &Column) -> Vec<String> {
    if let (ColumnKind::Date, Some((first, last))) = (column.kind, extent(&column.values)) {
        let mut values: Vec<String> =
            (first as i32..=last as i32).take(MAX_LISTED).map(|year| year.to_string()).collect();
        for length in [7, 10] {
            if values.len() < 2 {
                let [first, last] = [first, last].map(dates::milliseconds);
                let days = (0..366).map(|day| (first + 1000.0 * dates::DAY * f64::from(day)).min(last));
                values = days.map(|day| dates::written(day).chars().take(length).collect()).collect();
                values.dedup();
            }
        }
        return values;
    }
    let mut seen = BTreeSet::new();
    for value in column.values.iter().filter(|value| !value.is_nan()) {
        if seen.insert(value.to_bits()) && seen.len() > MAX_LISTED {
            return Vec::new();
        }
    }
    let values: Vec<f64> = seen.into_iter().map(f64::from_bits).collect();
    pick(&values, &order(&values)).into_iter().map(|value| column.written(value)).collect()
}

/// One that says “test”, or “no” under the heading “train”, or else the last.
fn likely_test_value(column: &Column) -> String {
    let mut values = test_values(column);
    if column.name.to_lowercase().contains("train") {
        values.reverse();
    }
    let named = values.iter().find(|value| value.to_lowercase().starts_with("test"));
    let greatest = || column.written(extent(&column.values).map_or(f64::NAN, |(_, high)| high));
    named.or(values.last()).cloned().unwrap_or_else(greatest)
}

pub fn test_rows(table: &SceneTable) -> Vec<Control> {
    let is_offered =
        |index, column: &Column| index != table.selection.target && is_from_file(column) && column.profile.filled > 1;
    let (indices, names) = columns_where(table, &is_offered);
    let test = table.selection.test.as_ref();
    let options = [vec![(String::new(), t!("table-chance").into())], options(&names)].concat();
    let by_column = move |scene: &mut Scene, option: usize| {
        let column = option.checked_sub(1).map(|option| indices[option]);
        scene.choose_columns(&|columns, selection| {
            selection.test = column.map(|index| (index, likely_test_value(&columns[index])))
        })
    };
    let selected = test.map_or("", |(index, _)| &table.columns[*index].name);
    let mut controls =
        vec![Control::menu(ControlId::TestColumn, t!("table-test-rows"), options, selected, Box::new(by_column))];
    let Some((index, value)) = test.cloned() else { return controls };
    let values = test_values(&table.columns[index]);
    controls.push(match values.contains(&value) {
        true => menu(ControlId::TestValue, &values.clone(), &value, move |_, selection, option| {
            selection.test = Some((index, values[option].clone()));
        }),
        false => Control::text(ControlId::TestValue, ControlId::TestValue.label(), value, 1, move |scene, text| {
            scene.choose_columns(&|_, selection| selection.test = Some((index, text.trim().into())))
        }),
    });
    controls
}

pub fn columns(scene: &Scene, table: &SceneTable) -> Vec<Control> {
    [vec![target(table)], classes(table), vec![inputs(table)], one_column(scene, table)].concat()
}
