//! Which columns a table most likely means as its target and its inputs.

use super::dependence::is_logarithm;
use super::selection::{Classes, Selection};
use fitscope_data::table::{Column, ColumnKind, ColumnRole};

const IDENTIFIERS: &str =
    "id,index,idx,row,rows,rowid,row names,rownames,row name,row number,no,nr,obs,observation,case,unnamed 0,lfd nr,";
/// A count under one of these names is a true input.
const STEPS: &str = "x,x1,t,n,k,time,day,week,month,year,hour,minute,second,age,dose,step,epoch,period";
const SPLITS: &str =
    "train,test,training,testing,split,set,subset,fold,is train,is test,istrain,istest,holdout,partition,validation";
const REMARKS: &str = "remark,remarks,comment,comments,note,notes,bemerkung,bemerkungen,kommentar,remarque,commentaire";
const CLASSES: &str = "class,label,target,species,variety,outcome,y";
const POSITIVE: &str = "+,y,yes,t,true,case,positive,pos,sick,diseased,malignant,success,ja,oui,si,sí,spam";
const NEGATIVE: &str = "-,−,no,false,control,negative,neg,healthy,normal,benign,failure,fail,nein,non";
/// Text with more values than this is seldom wanted as an input.
const MAX_SUGGESTED_LEVELS: usize = 10;

fn rows(columns: &[Column]) -> usize {
    columns[0].values.len()
}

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

fn is_identifier(columns: &[Column], index: usize) -> bool {
    let column = &columns[index];
    let is_camel_case = ["Id", "ID"]
        .iter()
        .any(|end| column.name.strip_suffix(end).is_some_and(|start| start.ends_with(char::is_lowercase)));
    // NO is a gas too, and an index may be one of prices.
    let is_whole = !column.is_text() && column.values.iter().all(|value| value.fract() == 0.0);
    let has_name = words(&column.name).ends_with(" id") || is_camel_case || words(&column.name) == "id";
    let is_rising = column.values.is_sorted_by(|a, b| a < b);
    has_name && (is_whole || column.is_text())
        || is_named(column, IDENTIFIERS) && is_whole && is_rising
        || index == 0 && column.profile.is_counter && column.name != "column 1" && !is_named(column, STEPS)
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
pub fn splits(all: &[Column]) -> Vec<(usize, String)> {
    let mut columns: Vec<usize> =
        (0..all.len()).filter(|&index| is_split(&all[index]) || all[index].profile.levels.len() == 2).collect();
    columns.retain(|&index| all[index].role != ColumnRole::RowNumbers && all[index].kind != ColumnKind::Date);
    columns.sort_by_key(|&index| !is_split(&all[index]));
    columns
        .into_iter()
        .flat_map(|index| all[index].profile.levels.iter().map(move |level| (index, level.clone())))
        .collect()
}

/// Whether it says something about most rows.
fn is_data(columns: &[Column], index: usize) -> bool {
    let column = &columns[index];
    let is_aside = !matches!(column.role, ColumnRole::Unknown | ColumnRole::Target)
        || is_split(column)
        || column.is_text() && is_named(column, REMARKS);
    2 * column.profile.filled > rows(columns) && !is_aside && !is_identifier(columns, index)
}

/// The last column of the best kind that there is, apart from `inputs`.
pub fn target(columns: &[Column], inputs: &[usize]) -> usize {
    let merit = |&index: &usize| {
        let (column, levels) = (&columns[index], columns[index].profile.levels.len());
        let is_measured = column.kind != ColumnKind::Date
            && (column.kind == ColumnKind::Number || levels == 2 || is_named(column, CLASSES));
        let is_trailing = index > 1 && (levels == 1 && rows(columns) > 2 || words(&column.name) == "year");
        let is_full = 2 * column.profile.filled > rows(columns);
        (
            !inputs.contains(&index),
            column.can_be_target(),
            is_full,
            column.role == ColumnRole::Target,
            is_data(columns, index),
            is_measured,
            !is_trailing,
        )
    };
    (0..columns.len()).filter(|&index| columns[index].role != ColumnRole::RowNumbers).max_by_key(merit).unwrap_or(0)
}

fn is_positive_of(first: &str, second: &str) -> bool {
    let (first, second) = (first.to_lowercase(), second.to_lowercase());
    let is_among = |word: &str, list: &str| list.split(',').any(|own| own == word);
    let is_denial = ["no", "not", "non", "un"]
        .iter()
        .any(|start| second.strip_prefix(start).is_some_and(|rest| rest.trim_start_matches([' ', '-', '_']) == first));
    is_among(&first, POSITIVE) || is_among(&second, NEGATIVE) || is_denial
}

/// Two values are classes. Text with more starts as its first against the rest.
pub fn classes(columns: &[Column], target: usize) -> Option<Classes> {
    let column = &columns[target];
    let positive = match &column.profile.levels[..] {
        [first, second]
            if column.kind == ColumnKind::Category || rows(columns) > 2 && column.kind != ColumnKind::Date =>
        {
            if is_positive_of(first, second) {
                first
            } else {
                second
            }
        }
        [first, _, _, ..] if column.kind == ColumnKind::Category => first,
        _ => return None,
    };
    Some(Classes { positive: positive.clone(), negative: None })
}

pub fn inputs(columns: &[Column], target: usize) -> Vec<usize> {
    let others = || (0..columns.len()).filter(|&index| index != target && columns[index].is_usable());
    let is_wanted = |&index: &usize| {
        let (column, levels) = (&columns[index], columns[index].profile.levels.len());
        let is_manageable = !column.is_text() || levels <= MAX_SUGGESTED_LEVELS && 2 * levels <= column.profile.filled;
        is_data(columns, index) && is_manageable
    };
    let mut inputs: Vec<usize> = others().filter(is_wanted).collect();
    let gives_target_away =
        |&index: &usize| !columns[index].is_text() && is_logarithm(&columns[index].values, &columns[target].values);
    if !inputs.iter().all(gives_target_away) {
        inputs.retain(|index| !gives_target_away(index));
    }
    let is_constant = |&index: &usize| columns[index].profile.levels.len() == 1;
    if !inputs.iter().all(is_constant) {
        inputs.retain(|index| !is_constant(index));
    }
    // Together, inputs with gaps must not lose most of the rows either.
    let mut is_kept: Vec<bool> = (0..rows(columns)).map(|row| columns[target].has(row)).collect();
    let mut gappy: Vec<usize> =
        inputs.iter().copied().filter(|&index| columns[index].profile.filled < rows(columns)).collect();
    gappy.sort_by_key(|&index| rows(columns) - columns[index].profile.filled);
    for index in gappy {
        let with: Vec<bool> = (0..rows(columns)).map(|row| is_kept[row] && columns[index].has(row)).collect();
        match 2 * with.iter().filter(|&&is_kept| is_kept).count() > rows(columns) || inputs.len() == 1 {
            true => is_kept = with,
            false => inputs.retain(|&other| other != index),
        }
    }
    if inputs.is_empty() {
        let is_fallback = |&index: &usize| {
            columns[index].profile.is_counter
                || !columns[index].is_text() && !is_identifier(columns, index) && !is_split(&columns[index])
        };
        inputs.push(others().find(is_fallback).unwrap_or(columns.len() - 1));
    }
    inputs
}

impl Selection {
    /// If it was an input, the old target takes its place.
    pub fn choose_target(&mut self, columns: &[Column], target: usize) {
        let old = std::mem::replace(&mut self.target, target);
        if self.inputs.contains(&target) {
            self.choose_input(old, columns[old].is_usable());
            self.choose_input(target, false);
        }
        self.test.take_if(|(column, _)| *column == target);
        self.classes = classes(columns, target);
    }
    pub fn suggested(columns: &[Column]) -> Self {
        let target = target(columns, &[]);
        Self { inputs: inputs(columns, target), target, classes: classes(columns, target), test: None }
    }
}
