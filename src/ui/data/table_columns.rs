//! Choosing a table's target, its classes and its inputs.

use crate::ui::app::import::Import;
use crate::ui::common::widgets::*;
use fitscope_data::table::{Column, ColumnRole};
use fitscope_scene::table::suggest::splits;
use fitscope_scene::table::{Classes, columns_of, unusable_columns};
use fitscope_words::t;
use leptos::prelude::*;
use std::rc::Rc;

/// Numbers with more values than this are not offered as classes.
const MAX_NUMBERED_CLASSES: usize = 10;
/// Of more inputs than this, a few are sooner ticked than the rest unticked.
const FEW_INPUTS: usize = 3;

fn class_menus(import: Import, levels: &[String]) -> Vec<AnyView> {
    let Some(now) = import.selection.get_untracked().classes else { return Vec::new() };
    let position = |value: &String| levels.iter().position(|level| level == value).unwrap_or(0);
    let chooser = |set: fn(&mut Classes, &[String], usize)| {
        let levels = levels.to_vec();
        move |index: usize| {
            import
                .selection
                .update(|selection| selection.classes.iter_mut().for_each(|classes| set(classes, &levels, index)))
        }
    };
    let positive = chooser(|classes, levels, index| classes.positive = levels[index].clone());
    let negative =
        chooser(|classes, levels, index| classes.negative = index.checked_sub(1).map(|index| levels[index].clone()));
    let mut menus = vec![menu(t!("table-columns-class-positive"), levels.to_vec(), position(&now.positive), positive)];
    if levels.len() > 2 {
        let options = [&[t!("table-columns-all-others").into()], levels].concat();
        menus.push(menu(
            t!("table-columns-class-negative"),
            options,
            now.negative.as_ref().map_or(0, |value| position(value) + 1),
            negative,
        ));
    }
    menus
}

fn classes(import: Import, target: &Column) -> Vec<AnyView> {
    let levels = target.profile.levels.clone();
    let is_on = Memo::new(move |_| import.selection.with(|selection| selection.classes.is_some()));
    let label = match levels.len() {
        2 => t!("table-columns-two-values-classes"),
        3.. if target.is_text() => return class_menus(import, &levels),
        3..=MAX_NUMBERED_CLASSES if target.profile.filled >= 2 * levels.len() => t!("table-columns-values-classes"),
        _ => return Vec::new(),
    };
    let usual = Classes { positive: levels[levels.len() - 1].clone(), negative: None };
    let set = move |is_on: bool| import.selection.update(|selection| selection.classes = is_on.then(|| usual.clone()));
    vec![
        checkbox(label, is_on, set),
        changing(move || if is_on.get() { class_menus(import, &levels) } else { Vec::new() }),
    ]
}

fn inputs(import: Import, columns: &[Column], target: usize) -> Vec<AnyView> {
    let usable = columns.iter().enumerate().filter(|(index, column)| *index != target && column.is_usable());
    let input = |(index, column): (usize, &Column)| {
        let name = if column.role == ColumnRole::RowNumbers { t!("table-columns-rows-number") } else { &column.name };
        let is_on = Signal::derive(move || import.selection.with(|selection| selection.inputs.contains(&index)));
        let set = move |is_on| import.selection.update(|selection| selection.choose_input(index, is_on));
        checkbox(name, is_on, set)
    };
    let mut parts: Vec<AnyView> = usable.map(input).collect();
    if parts.len() > FEW_INPUTS {
        let clear = move || import.selection.update(|selection| selection.inputs.clear());
        parts.insert(0, button("", t!("table-columns-untick-all"), clear));
    }
    parts
}

fn test_rows(import: Import, columns: &[Column], target: usize) -> Vec<AnyView> {
    let splits: Vec<(usize, String)> = splits(columns).into_iter().filter(|(column, _)| *column != target).collect();
    if splits.is_empty() {
        return Vec::new();
    }
    let names = splits.iter().map(|(column, value)| format!("{:.40} = {value:.30}", columns[*column].name));
    let selected = import
        .selection
        .with_untracked(|selection| splits.iter().position(|split| selection.test.as_ref() == Some(split)));
    let names = [t!("table-columns-none").into()].into_iter().chain(names).collect();
    let choose = move |index: usize| {
        import.selection.update(|selection| selection.test = index.checked_sub(1).map(|index| splits[index].clone()))
    };
    vec![menu(t!("table-columns-test-rows"), names, selected.map_or(0, |index| index + 1), choose)]
}

pub fn choices(import: Import) -> Vec<AnyView> {
    let Some(Ok(table)) = import.table.get() else { return Vec::new() };
    let columns = Rc::new(columns_of(&table));
    let targets: Vec<usize> = (0..table.columns.len()).filter(|&index| columns[index].can_be_target()).collect();
    let names = targets.iter().map(|&index| columns[index].name.clone()).collect();
    let target = Memo::new(move |_| import.selection.with(|selection| selection.target));
    let selected = targets.iter().position(|&index| index == target.get_untracked()).unwrap_or(0);
    let (own, stored) = (Rc::clone(&columns), StoredValue::new_local(Rc::clone(&columns)));
    let choose = move |index: usize| import.selection.update(|selection| selection.choose_target(&own, targets[index]));
    let of_target =
        move || stored.get_value().get(target.get()).map(|column| classes(import, column)).unwrap_or_default();
    let mut parts = vec![
        block("row", vec![menu(t!("table-columns-target"), names, selected, choose), changing(of_target)]),
        block(
            "row inputs",
            vec![
                paragraph("label", t!("table-columns-inputs")),
                changing(move || inputs(import, &stored.get_value(), target.get())),
            ],
        ),
    ];
    parts.push(changing(move || test_rows(import, &stored.get_value(), target.get())));
    parts.extend(unusable_columns(&columns).iter().map(|note| paragraph("note", note)));
    parts
}
