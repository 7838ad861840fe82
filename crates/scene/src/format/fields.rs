//! Takes JSON apart, with errors that name the field.

use fitscope_choice::Choice;
use fitscope_numeric::digits::grouped;
use fitscope_words::{Fault, fault, t};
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

    pub fn scene(&self) -> Result<super::Scene, Fault> {
        super::read(self.value).map_err(|reason| reason.within(&self.path))
    }

    pub fn at_most(self, limit: usize) -> Result<Self, Fault> {
        crate::limits::at_most(&self.path, self.entries()?.len(), limit).map(|()| self)
    }

    pub fn wrong<T>(&self, expected: &str) -> Result<T, Fault> {
        let path = if self.path.is_empty() { t!("fields-scene") } else { &self.path };
        Err(match self.value.is_null() {
            true => fault!("fields-missing-must", path, expected),
            false => fault!("fields-must-not", path, expected, value = shown(self.value)),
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

    pub fn or<T>(&self, name: &str, default: T, read: fn(&Self) -> Result<T, Fault>) -> Result<T, Fault> {
        self.optional(name).map_or(Ok(default), |field| read(&field))
    }

    pub fn object(&self) -> Result<&'a Map<String, Value>, Fault> {
        self.value.as_object().map_or_else(|| self.wrong(t!("fields-object")), Ok)
    }

    /// Refuses any other field, so that a typo cannot pass.
    pub fn only(&self, names: &[&str]) -> Result<(), Fault> {
        match self.object()?.keys().find(|key| !names.contains(&key.as_str())) {
            Some(key) => {
                let key = shown(&key.as_str().into());
                Err(maybe_newer(fault!("fields-no-field-here", path = self.path, key, names = names.join(", "))))
            }
            None => Ok(()),
        }
    }

    pub fn number(&self) -> Result<f64, Fault> {
        self.value.as_f64().map_or_else(|| self.wrong(t!("fields-finite-number")), Ok)
    }

    pub fn whole(&self) -> Result<usize, Fault> {
        let whole =
            self.value.as_f64().filter(|value| value.fract() == 0.0 && (0.0..=f64::from(u32::MAX)).contains(value));
        whole.map_or_else(|| self.wrong(t!("fields-whole-number-from")), |value| Ok(value as usize))
    }

    pub fn flag(&self) -> Result<bool, Fault> {
        self.value.as_bool().map_or_else(|| self.wrong(t!("fields-true-or-false")), Ok)
    }

    pub fn text(&self) -> Result<String, Fault> {
        self.value.as_str().map_or_else(|| self.wrong(t!("fields-text")), |text| Ok(text.into()))
    }

    pub fn choice<C: Choice>(&self) -> Result<C, Fault> {
        let keys: Vec<&str> = C::ALL.iter().map(|choice| choice.key()).collect();
        self.position_among(&keys).map(|index| C::ALL[index])
    }

    /// For a list that later releases add to.
    pub fn growing_choice<C: Choice>(&self) -> Result<C, Fault> {
        self.choice().map_err(|reason| if self.value.is_string() { maybe_newer(reason) } else { reason })
    }

    fn position_among(&self, keys: &[&str]) -> Result<usize, Fault> {
        let position = keys.iter().position(|&key| self.value.as_str() == Some(key));
        position.map_or_else(|| self.wrong(&t!("fields-one", keys = keys.join(", "))), Ok)
    }

    pub fn entries(&self) -> Result<&'a [Value], Fault> {
        self.value.as_array().map_or_else(|| self.wrong(t!("fields-list")), |entries| Ok(&entries[..]))
    }

    pub fn list<T>(&self, read: &dyn Fn(&Self) -> Result<T, Fault>) -> Result<Vec<T>, Fault> {
        let entries = self.entries()?.iter().enumerate();
        entries.map(|(index, value)| read(&Self { path: format!("{}[{index}]", self.path), value })).collect()
    }

    pub fn interval(&self) -> Result<(f64, f64), Fault> {
        match self.list(&Self::number)?[..] {
            [low, high] if low < high => Ok((low, high)),
            _ => Err(fault!("fields-must-two-numbers", path = self.path)),
        }
    }
}

fn maybe_newer(reason: Fault) -> Fault {
    reason.followed_by(fault!("fields-maybe-newer"))
}

/// Rows of `width` numbers, one after another. `path` names the list in messages.
pub fn rows(rows: &[Value], width: usize, path: &str) -> Result<Vec<f64>, Fault> {
    let mut values = Vec::new();
    for (index, row) in rows.iter().enumerate() {
        let cells = row.as_array().filter(|cells| cells.len() == width);
        let cells = cells.ok_or_else(|| fault!("fields-must-row", path, index, count = grouped(width)))?;
        for cell in cells {
            values
                .push(cell.as_f64().ok_or_else(|| fault!("fields-must-hold-finite", path, index, cell = shown(cell)))?);
        }
    }
    Ok(values)
}
