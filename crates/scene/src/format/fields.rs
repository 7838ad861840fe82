//! Takes JSON apart, with errors that name the field.

use fitscope_choice::Choice;
use fitscope_numeric::digits::grouped;
use fitscope_words::t;
use serde_json::{Map, Value};

/// A value and where it stands, such as `model.kernel.sigma`.
#[derive(Clone)]
pub struct Field<'a> {
    pub path: String,
    pub value: &'a Value,
}

fn shown(value: &Value) -> String {
    match value {
        Value::Array(_) => t!("fields-list").into(),
        Value::Object(_) => t!("fields-object").into(),
        Value::String(text) => format!("\"{}\"", text.chars().take(40).collect::<String>()),
        other @ (Value::Null | Value::Bool(_) | Value::Number(_)) => other.to_string(),
    }
}

impl<'a> Field<'a> {
    pub fn root(value: &'a Value) -> Self {
        Self { path: String::new(), value }
    }

    pub fn scene(&self) -> Result<super::Scene, String> {
        super::read(self.value).map_err(|reason| format!("{}: {reason}", self.path))
    }

    pub fn at_most(self, limit: usize) -> Result<Self, String> {
        crate::limits::at_most(&self.path, self.entries()?.len(), limit).map(|()| self)
    }

    pub fn wrong<T>(&self, expected: &str) -> Result<T, String> {
        let path = if self.path.is_empty() { t!("fields-scene") } else { &self.path };
        Err(match self.value.is_null() {
            true => t!("fields-missing-must", path, expected),
            false => t!("fields-must-not", path, expected, value = shown(self.value)),
        })
    }

    pub fn get(&self, name: &str) -> Self {
        let path = if self.path.is_empty() { name.into() } else { format!("{}.{name}", self.path) };
        Self { path, value: self.value.get(name).unwrap_or(&Value::Null) }
    }

    /// `null` counts as absent.
    pub fn optional(&self, name: &str) -> Option<Self> {
        Some(self.get(name)).filter(|field| !field.value.is_null())
    }

    pub fn or<T>(&self, name: &str, default: T, read: fn(&Self) -> Result<T, String>) -> Result<T, String> {
        self.optional(name).map_or(Ok(default), |field| read(&field))
    }

    pub fn object(&self) -> Result<&'a Map<String, Value>, String> {
        self.value.as_object().map_or_else(|| self.wrong(t!("fields-object")), Ok)
    }

    /// Refuses any other field, so that a typo cannot pass.
    pub fn only(&self, names: &[&str]) -> Result<(), String> {
        match self.object()?.keys().find(|key| !names.contains(&key.as_str())) {
            Some(key) => {
                let key = shown(&key.as_str().into());
                Err(maybe_newer(&t!("fields-no-field-here", path = self.path, key, names = names.join(", "))))
            }
            None => Ok(()),
        }
    }

    pub fn number(&self) -> Result<f64, String> {
        self.value.as_f64().map_or_else(|| self.wrong(t!("fields-finite-number")), Ok)
    }

    pub fn whole(&self) -> Result<usize, String> {
        let whole =
            self.value.as_f64().filter(|value| value.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(value));
        whole.map_or_else(|| self.wrong(t!("fields-whole-number-from")), |value| Ok(value as usize))
    }

    pub fn flag(&self) -> Result<bool, String> {
        self.value.as_bool().map_or_else(|| self.wrong(t!("fields-true-or-false")), Ok)
    }

    pub fn text(&self) -> Result<String, String> {
        self.value.as_str().map_or_else(|| self.wrong(t!("fields-text")), |text| Ok(text.into()))
    }

    pub fn choice<C: Choice>(&self) -> Result<C, String> {
        let keys: Vec<&str> = C::ALL.iter().map(|choice| choice.key()).collect();
        self.position_among(&keys).map(|index| C::ALL[index])
    }

    /// For a list that later releases add to.
    pub fn growing_choice<C: Choice>(&self) -> Result<C, String> {
        self.choice().map_err(|reason| if self.value.is_string() { maybe_newer(&reason) } else { reason })
    }

    fn position_among(&self, keys: &[&str]) -> Result<usize, String> {
        let position = keys.iter().position(|&key| self.value.as_str() == Some(key));
        position.map_or_else(|| self.wrong(&t!("fields-one", keys = keys.join(", "))), Ok)
    }

    pub fn entries(&self) -> Result<&'a [Value], String> {
        self.value.as_array().map_or_else(|| self.wrong(t!("fields-list")), |entries| Ok(&entries[..]))
    }

    pub fn list<T>(&self, read: &dyn Fn(&Self) -> Result<T, String>) -> Result<Vec<T>, String> {
        let entries = self.entries()?.iter().enumerate();
        entries.map(|(index, value)| read(&Self { path: format!("{}[{index}]", self.path), value })).collect()
    }

    pub fn interval(&self) -> Result<(f64, f64), String> {
        match self.list(&Self::number)?[..] {
            [low, high] if low < high => Ok((low, high)),
            _ => Err(t!("fields-must-two-numbers", path = self.path)),
        }
    }
}

fn maybe_newer(reason: &str) -> String {
    format!("{reason} {}", t!("fields-maybe-newer"))
}

/// Rows of `width` numbers, one after another. `path` names the list in messages.
pub fn rows(rows: &[Value], width: usize, path: &str) -> Result<Vec<f64>, String> {
    let mut values = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let cells = row.as_array().filter(|cells| cells.len() == width);
        let cells = cells.ok_or_else(|| t!("fields-must-row", path, index, count = grouped(width)))?;
        for cell in cells {
            values.push(cell.as_f64().ok_or_else(|| t!("fields-must-hold-finite", path, index, cell = shown(cell)))?);
        }
    }
    Ok(values)
}
