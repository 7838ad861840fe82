//! Each saved kind's version, and the one place where its migrations go.
//!
//! A new optional field needs no new version. For any other change, add a function to the kind's `migrations`: that
//! raises its version by one, and every older file passes through it when it is opened.

use super::{Field, migrations, object};
use fitscope_words::{Fault, fault};
use serde_json::Value;
use std::borrow::Cow;

pub const SCENE: Format = Format { kind: "scene", migrations: &[migrations::scene_with_own_fields] };
pub const WORK: Format = Format { kind: "work", migrations: &[migrations::work_in_two_workspaces] };
pub const DECK: Format = Format { kind: "deck", migrations: &[] };
pub const PROGRESS: Format = Format { kind: "progress", migrations: &[] };
pub const ASSIGNMENT: Format = Format { kind: "assignment", migrations: &[] };
pub const HAND_IN: Format = Format { kind: "hand-in", migrations: &[] };
pub const MARKS: Format = Format { kind: "marks", migrations: &[migrations::marks_in_sheets] };
pub const LESSON: Format = Format { kind: "lesson", migrations: &[] };
pub const RESUME: Format = Format { kind: "resume", migrations: &[migrations::resume_by_question] };
pub const PREPARED: Format = Format { kind: "prepared", migrations: &[] };
pub const DRAFTS: Format = Format { kind: "drafts", migrations: &[] };

pub struct Format {
    /// The file's `kind`. A scene's file leaves it out.
    pub kind: &'static str,
    /// The first turns version 1 into version 2, and so on.
    pub migrations: &'static [fn(&mut Value)],
}

impl Format {
    pub fn version(&self) -> usize {
        1 + self.migrations.len()
    }

    pub fn is_kind_of(&self, json: &Value) -> bool {
        json["kind"].as_str().unwrap_or(SCENE.kind) == self.kind
    }

    /// The file in today's version. Another kind, or a later version, is refused.
    pub fn upgraded<'a>(&self, json: &'a Value) -> Result<Cow<'a, Value>, Fault> {
        let (root, kind, newest) = (Field::root(json), self.kind, self.version());
        root.object()?;
        let found = root.or("kind", SCENE.kind.into(), Field::text)?;
        if found != kind {
            return Err(fault!("versions-kind-where-needed", found = format!("{found:.30}"), kind));
        }
        let version = root.get("version").whole()?;
        if !(1..=newest).contains(&version) {
            return Err(fault!("versions-version-fitscope-opens", kind, version, newest));
        }
        let mut json = Cow::Borrowed(json);
        for migrate in &self.migrations[version - 1..] {
            migrate(json.to_mut());
        }
        Ok(json)
    }

    /// The root of a file with these fields.
    pub fn document(&self, fields: Vec<(&str, Value)>) -> Value {
        object([vec![("version", self.version().into()), ("kind", self.kind.into())], fields].concat())
    }
}
