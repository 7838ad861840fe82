//! A typed column.

use super::{ColumnProfile, MAX_LEVELS, dates};
use fitscope_choice::choices;
use fitscope_numeric::digits::typable;
use fitscope_numeric::stats::{extent, pick};
use fitscope_words::{Fault, fault, listed, t};
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::rc::Rc;

/// Why a column can be neither an input nor the target.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Unusable {
    Empty,
    Label,
    /// Its text differs in every row.
    Unique,
    /// It has too many different values.
    Many,
    Constant,
}

impl Unusable {
    /// `names` are quoted.
    pub fn of(self, names: Vec<String>) -> Fault {
        let reason = match self {
            Self::Empty => "empty",
            Self::Label => "label",
            Self::Unique => "unique",
            Self::Many => "many",
            Self::Constant => "constant",
        };
        match &names[..] {
            [name] => fault!("selection-cannot-used", name, reason, max_levels = MAX_LEVELS),
            _ => fault!("selection-each-cannot-used", names = listed(names), reason, max_levels = MAX_LEVELS),
        }
    }
}

choices! {
    ColumnKind {
        Number: "number", t!("column-number");
        Category: "category", t!("column-category");
        Date: "date", t!("column-date");
        Label: "label", t!("column-label");
    }
}

/// Cheap to clone.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Column {
    pub name: String,
    pub kind: ColumnKind,
    /// A date is a decimal year, a text is its position in `texts`, and a missing value is NaN.
    pub values: Rc<Vec<f64>>,
    /// In sorted order. Empty unless the cells are text.
    pub texts: Rc<Vec<String>>,
    /// The category that gets no dummy column, if not the first.
    pub reference: Option<String>,
    pub role: ColumnRole,
    pub profile: ColumnProfile,
}

/// What is known of a column's purpose.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum ColumnRole {
    #[default]
    Unknown,
    Target,
    /// The file's format says that it is no input.
    Aside,
    /// A first column with no heading.
    RowNames,
    /// Not in the file.
    RowNumbers,
}

impl PartialEq for Column {
    fn eq(&self, other: &Self) -> bool {
        let key = |column: &Self| (column.kind, column.profile.fingerprint);
        key(self) == key(other) && self.name == other.name && self.reference == other.reference
    }
}

impl Column {
    pub fn new(name: String, kind: ColumnKind, values: Vec<f64>, texts: Rc<Vec<String>>) -> Self {
        let profile = ColumnProfile::of(&values, &texts);
        Self { name, kind, values: values.into(), texts, reference: None, role: ColumnRole::Unknown, profile }
    }

    /// A label if no text comes twice or there are very many, and otherwise a category.
    pub fn of_texts(name: String, cells: &[Option<&str>]) -> Self {
        let texts: Vec<&str> = cells.iter().flatten().copied().collect::<BTreeSet<_>>().into_iter().collect();
        let position = |cell: &Option<&str>| texts.binary_search(&(*cell)?).ok();
        let values = cells.iter().map(|cell| position(cell).map_or(f64::NAN, |index| index as f64)).collect();
        let is_label = texts.len() > MAX_LEVELS || texts.len() > 1 && texts.len() == cells.iter().flatten().count();
        let kind = if is_label { ColumnKind::Label } else { ColumnKind::Category };
        Self::new(name, kind, values, Rc::new(texts.into_iter().map(Into::into).collect()))
    }

    pub fn with_values(&self, values: Vec<f64>) -> Self {
        Self { profile: ColumnProfile::of(&values, &self.texts), values: values.into(), ..self.clone() }
    }

    pub fn keeping(&self, rows: &[usize]) -> Self {
        self.with_values(pick(&self.values, rows))
    }

    pub fn is_text(&self) -> bool {
        !self.texts.is_empty()
    }

    pub fn has(&self, row: usize) -> bool {
        !self.values[row].is_nan()
    }

    /// One of its values as it is shown and exported. Empty if it is missing.
    pub fn written(&self, value: f64) -> String {
        match self.kind {
            _ if value.is_nan() => String::new(),
            _ if self.is_text() => self.texts[value as usize].clone(),
            ColumnKind::Date => dates::written(dates::milliseconds(value)),
            ColumnKind::Number | ColumnKind::Category | ColumnKind::Label => typable(value),
        }
    }

    /// The value that is written so, or else NaN. Programs differ in how they spell true and false.
    pub fn value_of(&self, text: &str) -> f64 {
        if !self.is_text() {
            return text.parse().unwrap_or(f64::NAN);
        }
        let is_flag = ["true", "false"].iter().any(|flag| flag.eq_ignore_ascii_case(text));
        let as_flag = || self.texts.iter().position(|own| is_flag && own.eq_ignore_ascii_case(text));
        let position = self.texts.binary_search_by(|own| own.as_str().cmp(text)).ok().or_else(as_flag);
        position.map_or(f64::NAN, |index| index as f64)
    }

    /// A test of whether a row has this value. A date has its year and its month as values too.
    pub fn equals<'a>(&'a self, text: &'a str) -> impl Fn(usize) -> bool + 'a {
        let (value, is_date) = (self.value_of(text), self.kind == ColumnKind::Date);
        move |row| match is_date {
            true => text.len() >= 4 && self.written(self.values[row]).starts_with(text),
            false => self.values[row] == value,
        }
    }

    /// Those that it can take without losing a value.
    pub fn possible_kinds(&self) -> Vec<ColumnKind> {
        let are_years = || extent(&self.values).is_some_and(|(low, high)| low >= 1000.0 && high < 3000.0);
        let is_possible = |&kind: &ColumnKind| match kind {
            _ if kind == self.kind => true,
            ColumnKind::Number => !self.is_text(),
            ColumnKind::Category => !self.profile.levels.is_empty() && self.kind != ColumnKind::Date,
            ColumnKind::Date => !self.is_text() && are_years(),
            ColumnKind::Label => true,
        };
        <ColumnKind as fitscope_choice::Choice>::ALL.iter().copied().filter(is_possible).collect()
    }

    pub fn why_unusable(&self) -> Option<Unusable> {
        Some(match (self.kind, self.profile.levels.len()) {
            _ if self.profile.filled == 0 => Unusable::Empty,
            (ColumnKind::Number | ColumnKind::Date, _) | (ColumnKind::Category, 2..) => return None,
            (ColumnKind::Label, _) if !self.is_text() => Unusable::Label,
            (ColumnKind::Label, _) if self.texts.len() == self.profile.filled => Unusable::Unique,
            (_, 0) => Unusable::Many,
            (ColumnKind::Label, _) => Unusable::Label,
            (ColumnKind::Category, _) => Unusable::Constant,
        })
    }

    pub fn is_usable(&self) -> bool {
        self.why_unusable().is_none()
    }

    /// Two labels still make two classes.
    pub fn can_be_target(&self) -> bool {
        self.is_usable() || self.is_text() && self.profile.levels.len() == 2
    }
}
