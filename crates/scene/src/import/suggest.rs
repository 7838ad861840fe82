//! Which columns a table most likely means as its target and its inputs.

use super::{Classes, ROW_NUMBER, Selection};
use fitscope_data::table::{Column, Table, Values};

const IDENTIFIERS: &str =
    "id,index,idx,row,rows,rowid,row names,rownames,row name,row number,no,nr,obs,observation,case,unnamed 0,lfd nr,";
/// A count under one of these names is a true input.
const STEPS: &str = "x,x1,t,n,k,time,day,week,month,year,hour,minute,second,age,dose,step,epoch,period";
const SPLITS: &str =
    "train,test,training,testing,split,set,subset,fold,is train,is test,istrain,istest,holdout,partition,validation";
const REMARKS: &str = "remark,remarks,comment,comments,note,notes,bemerkung,bemerkungen,kommentar,remarque,commentaire";
const CLASSES: &str = "class,label,target,species,variety,outcome,y";
/// Text with more values than this is seldom wanted as an input.
const MAX_SUGGESTED_LEVELS: usize = 10;

/// In lower case, with one space between its words.
fn words(name: &str) -> String {
    name.to_lowercase()
        .split(|character: char| !character.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(" ")
}

fn is_named(column: &Column, names: &str) -> bool {
    let own = words(column.name.split('(').next().unwrap_or_default());
    names.split(',').any(|name| name == own)
}

fn is_identifier(table: &Table, index: usize) -> bool {
    let column = &table.columns[index];
    let is_camel_case = ["Id", "ID"]
        .iter()
        .any(|end| column.name.strip_suffix(end).is_some_and(|start| start.ends_with(char::is_lowercase)));
    // NO is a gas too, and an index may be one of prices.
    let is_whole =
        matches!(&column.values, Values::Numbers(numbers) if numbers.iter().all(|value| value.fract() == 0.0));
    let has_name = words(&column.name).ends_with(" id") || is_camel_case || words(&column.name) == "id";
    let is_rising = matches!(&column.values, Values::Numbers(numbers) if numbers.is_sorted_by(|a, b| a < b));
    has_name && (is_whole || column.is_text())
        || is_named(column, IDENTIFIERS) && is_whole && is_rising
        || index == 0 && column.profile.is_counter && table.has_header && !is_named(column, STEPS)
}

/// Whether it says which rows are for training and which for testing.
fn is_split(column: &Column) -> bool {
    let levels = &column.profile.levels;
    let names_parts = !levels.is_empty()
        && levels
            .iter()
            .all(|level| ["train", "test", "val"].iter().any(|part| level.to_lowercase().starts_with(part)));
    names_parts || is_named(column, SPLITS) && (levels.len() == 2 || column.is_text() || words(&column.name) == "fold")
}

/// Each column and value that could mark the test rows, the likeliest first.
pub fn splits(table: &Table) -> Vec<(usize, String)> {
    let mut columns: Vec<usize> = (0..table.columns.len())
        .filter(|&index| is_split(&table.columns[index]) || table.columns[index].profile.levels.len() == 2)
        .collect();
    columns.sort_by_key(|&index| !is_split(&table.columns[index]));
    columns
        .into_iter()
        .flat_map(|index| table.columns[index].profile.levels.iter().map(move |level| (index, level.clone())))
        .collect()
}

/// Whether it says something about most rows.
fn is_data(table: &Table, index: usize) -> bool {
    let column = &table.columns[index];
    let is_aside = column.declared.is_ignored || is_split(column) || column.is_text() && is_named(column, REMARKS);
    2 * column.profile.filled > table.rows() && !is_aside && !is_identifier(table, index)
}

/// The last column of the best kind that there is, apart from `inputs`.
pub fn target(table: &Table, inputs: &[usize]) -> usize {
    let merit = |&index: &usize| {
        let (column, levels) = (&table.columns[index], table.columns[index].profile.levels.len());
        let is_measured = !column.is_dates && (!column.is_text() || levels == 2 || is_named(column, CLASSES));
        let is_trailing = index > 1 && (levels == 1 && table.rows() > 2 || words(&column.name) == "year");
        let is_full = 2 * column.profile.filled > table.rows();
        (
            !inputs.contains(&index),
            column.can_be_target(),
            is_full,
            column.declared.is_target,
            is_data(table, index),
            is_measured,
            !is_trailing,
        )
    };
    (0..table.columns.len()).max_by_key(merit).unwrap_or(0)
}

/// Two values are classes. Text with more starts as its first against the rest.
pub fn classes(table: &Table, target: usize) -> Option<Classes> {
    let column = &table.columns[target];
    let positive = match &column.profile.levels[..] {
        [_, second] if table.rows() > 2 => second,
        [first, _, _, ..] if column.is_text() => first,
        _ => return None,
    };
    Some(Classes { positive: positive.clone(), negative: None })
}

pub fn inputs(table: &Table, target: usize) -> Vec<usize> {
    let others = || (0..table.columns.len()).filter(|&index| index != target && table.columns[index].is_usable());
    let is_wanted = |&index: &usize| {
        let (column, levels) = (&table.columns[index], table.columns[index].profile.levels.len());
        let is_manageable = !column.is_text() || levels <= MAX_SUGGESTED_LEVELS && 2 * levels <= column.profile.filled;
        is_data(table, index) && is_manageable
    };
    let mut inputs: Vec<usize> = others().filter(is_wanted).collect();
    let is_constant = |&index: &usize| table.columns[index].profile.levels.len() == 1;
    if !inputs.iter().all(is_constant) {
        inputs.retain(|index| !is_constant(index));
    }
    // Together, inputs with gaps must not lose most of the rows either.
    let mut is_kept: Vec<bool> = (0..table.rows()).map(|row| table.columns[target].has(row)).collect();
    let mut gappy: Vec<usize> =
        inputs.iter().copied().filter(|&index| table.columns[index].profile.filled < table.rows()).collect();
    gappy.sort_by_key(|&index| table.rows() - table.columns[index].profile.filled);
    for index in gappy {
        let with: Vec<bool> = (0..table.rows()).map(|row| is_kept[row] && table.columns[index].has(row)).collect();
        match 2 * with.iter().filter(|&&is_kept| is_kept).count() > table.rows() || inputs.len() == 1 {
            true => is_kept = with,
            false => inputs.retain(|&other| other != index),
        }
    }
    if inputs.is_empty() {
        let is_fallback = |&index: &usize| {
            table.columns[index].profile.is_counter
                || !table.columns[index].is_text() && !is_identifier(table, index) && !is_split(&table.columns[index])
        };
        inputs.push(others().find(is_fallback).unwrap_or(ROW_NUMBER));
    }
    inputs
}

impl Selection {
    pub fn suggested(table: &Table) -> Self {
        let target = target(table, &[]);
        Self { inputs: inputs(table, target), target, classes: classes(table, target), test: None }
    }
}
