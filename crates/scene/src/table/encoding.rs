//! Between a column's values and the numbers that a fit sees.

use fitscope_data::table::{Column, ColumnKind, TimeScale, dates, quoted};
use fitscope_numeric::digits::{first_few, typable};
use fitscope_numeric::stats::pick;
use fitscope_numeric::typed::read_in_box;
use fitscope_words::{Fault, fault, t};

#[derive(Clone, Debug, PartialEq)]
pub enum Encoding {
    Number,
    Time(TimeScale),
    /// A column of 0 and 1 for each level but the first, which is the reference.
    Dummies(Vec<String>),
    /// The names of −1 and of +1.
    Classes([String; 2]),
}

/// Adds a value's numbers to a row.
pub type Encoder = Box<dyn Fn(f64, &mut Vec<f64>)>;

/// Which level a row's dummy columns stand for.
pub fn level_of(dummies: &[f64]) -> usize {
    dummies.iter().position(|&dummy| dummy > 0.5).map_or(0, |index| index + 1)
}

pub fn dummies_of(level: usize, count: usize) -> Vec<f64> {
    (1..=count).map(|own| f64::from(own == level)).collect()
}

impl Encoding {
    /// For these rows of the column.
    pub fn of(column: &Column, rows: &[usize]) -> Self {
        match column.kind {
            ColumnKind::Number => Self::Number,
            ColumnKind::Date => Self::Time(TimeScale::suiting(&pick(&column.values, rows))),
            ColumnKind::Category | ColumnKind::Label => {
                let mut levels = column.profile.levels.clone();
                levels.retain(|level| rows.iter().copied().any(column.equals(level)));
                if let Some(reference) = levels.iter().position(|level| Some(level) == column.reference.as_ref()) {
                    levels[..=reference].rotate_right(1);
                }
                Self::Dummies(levels)
            }
        }
    }

    /// Of the numbers that it makes.
    pub fn names(&self, name: &str) -> Vec<String> {
        match self {
            Self::Number | Self::Time(TimeScale::Years) | Self::Classes(_) => vec![name.into()],
            Self::Time(scale) => vec![format!("{name} ({})", scale.in_column_name())],
            Self::Dummies(levels) => levels[1..].iter().map(|level| format!("{name} = {level}")).collect(),
        }
    }

    pub fn width(&self) -> usize {
        if let Self::Dummies(levels) = self { levels.len() - 1 } else { 1 }
    }

    /// Empty for numbers and dates.
    pub fn levels(&self) -> &[String] {
        match self {
            Self::Number | Self::Time(_) => &[],
            Self::Dummies(levels) => levels,
            Self::Classes(names) => names,
        }
    }

    /// What becomes of the column, unless it stays as it is.
    pub fn note(&self, name: &str) -> Option<String> {
        let name = quoted(name);
        match self {
            Self::Number | Self::Classes(_) => None,
            Self::Time(scale) => Some(scale.sentence(&name)),
            Self::Dummies(levels) => Some(t!("encoding-becomes-column-each", name, reference = quoted(&levels[0]))),
        }
    }

    pub fn encoder(&self, column: &Column) -> Encoder {
        let levels: Vec<f64> = self.levels().iter().map(|level| column.value_of(level)).collect();
        match *self {
            Self::Number => Box::new(|value, row| row.push(value)),
            Self::Time(scale) => Box::new(move |year, row| row.push(scale.of_year(year))),
            Self::Dummies(_) => {
                Box::new(move |value, row| row.extend(levels[1..].iter().map(|&own| f64::from(own == value))))
            }
            Self::Classes(_) => Box::new(move |value, row| row.push(if value == levels[1] { 1.0 } else { -1.0 })),
        }
    }

    /// The column's value that these numbers stand for. NaN for the class of all the others.
    pub fn decoded(&self, column: &Column, numbers: &[f64]) -> f64 {
        match self {
            Self::Number => numbers[0],
            Self::Time(scale) => scale.year(numbers[0]),
            Self::Dummies(_) | Self::Classes(_) => column.value_of(&self.written(numbers)),
        }
    }

    /// The nearest numbers that stand for a value.
    pub fn snapped(&self, numbers: &[f64]) -> Vec<f64> {
        match self {
            Self::Number | Self::Time(_) => numbers.into(),
            Self::Dummies(_) => dummies_of(level_of(numbers), numbers.len()),
            Self::Classes(_) => vec![if numbers[0] > 0.0 { 1.0 } else { -1.0 }],
        }
    }

    /// As a table shows it.
    pub fn written(&self, numbers: &[f64]) -> String {
        match self {
            Self::Number => typable(numbers[0]),
            Self::Time(scale) => dates::written(scale.milliseconds(numbers[0])),
            Self::Dummies(levels) => levels[level_of(numbers)].clone(),
            Self::Classes(names) => names[usize::from(numbers[0] > 0.0)].clone(),
        }
    }

    /// The numbers for what was typed in a cell.
    pub fn typed(&self, text: &str) -> Result<Vec<f64>, Fault> {
        let (text, levels) = (text.trim(), self.levels());
        let exact = levels.iter().position(|level| level == text);
        let level = exact.or_else(|| levels.iter().position(|level| level.to_lowercase() == text.to_lowercase()));
        match (self, level) {
            (Self::Number, _) => Ok(vec![read_in_box(text)?]),
            (Self::Time(scale), _) => match dates::readings(text) {
                [Some(year), None] | [None, Some(year)] => Ok(vec![scale.of_year(year)]),
                [Some(year), Some(other)] if year == other => Ok(vec![scale.of_year(year)]),
                _ => Err(fault!("encoding-type-date-or")),
            },
            (Self::Dummies(_), Some(level)) => Ok(dummies_of(level, self.width())),
            (Self::Classes(_), Some(level)) => Ok(vec![[-1.0, 1.0][level]]),
            (_, None) => Err(fault!("encoding-type-one", levels = first_few(levels, 10, ", "))),
        }
    }
}
