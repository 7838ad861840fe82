//! The scene that is being prepared.

use crate::merge::Merge;
use crate::{Document, Drafts};
use fitscope_choice::Choice;
use fitscope_lesson::prepared::{Ask, Prepared};
use fitscope_scene::format::{Field, versions::PREPARED};
use fitscope_scene::{Access, ControlId, Scene};
use fitscope_words::Fault;
use serde_json::Value;

/// What it takes the place of when it is saved.
#[derive(Clone, Debug, Default, PartialEq)]
pub enum Origin {
    #[default]
    Nothing,
    /// A slide is known by the stamp of all that it holds, since it may be moved meanwhile.
    Slide(String),
    /// By its id.
    Question(String),
    /// By the id of the lesson's draft, and the step's name.
    Step(String, String),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preparation {
    pub prepared: Option<Prepared>,
    pub origin: Origin,
    /// As it was opened or last saved.
    pub saved: Option<Prepared>,
}

impl Preparation {
    pub fn is_unfinished(&self) -> bool {
        self.prepared != self.saved
    }
}

impl Document for Preparation {
    fn read(json: &Value) -> Result<Self, Fault> {
        let json = PREPARED.upgraded(json)?;
        let root = Field::root(&json);
        let part = |name: &str| root.optional(name).map(|field| Prepared::read(&field)).transpose();
        let origin = match &root.get("origin").list(&Field::text)?[..] {
            [kind, stamp] if kind == "slide" => Origin::Slide(stamp.clone()),
            [kind, id] if kind == "question" => Origin::Question(id.clone()),
            [_, lesson, name] => Origin::Step(lesson.clone(), name.clone()),
            _ => Origin::Nothing,
        };
        Ok(Self { prepared: part("prepared")?, origin, saved: part("saved")? })
    }

    fn write(&self) -> Value {
        let origin = match &self.origin {
            Origin::Nothing => Vec::new(),
            Origin::Slide(stamp) => vec!["slide", stamp],
            Origin::Question(id) => vec!["question", id],
            Origin::Step(lesson, name) => vec!["step", lesson, name],
        };
        let [prepared, saved] = [&self.prepared, &self.saved].map(|own| own.as_ref().map(Prepared::write).into());
        PREPARED.document(vec![("prepared", prepared), ("origin", origin.into()), ("saved", saved)])
    }

    fn merge(&mut self, base: &Self, theirs: &Self, merge: &mut Merge) {
        merge.value(base, self, theirs);
    }
}

impl Drafts {
    /// The migration of the forms for a link, a task and a slide that were stored apart. It takes them out.
    pub fn take_forms(&mut self, scene: &Scene) -> Option<Prepared> {
        let names = ["slide-title", "slide-notes", "task", "goal", "locked-controls", "free-in-panels", "free-data"];
        let [title, notes, task, goal, locked, in_panels, free_data] = names.map(|name| self.text(name));
        if self.brief.is_none() && [&title, &notes, &task, &goal].iter().all(|text| text.is_empty()) {
            return None;
        }
        names.iter().for_each(|name| self.set_text(name, ""));
        let (mut scene, brief) = (scene.clone(), self.brief.take());
        let is_task = brief.is_none() && !goal.is_empty();
        scene.view.brief = brief.unwrap_or_default();
        let mut prepared = Prepared::starting_from(scene);
        let joined = |one: &str, other: &str, between: &str| {
            [one, other].into_iter().filter(|text| !text.is_empty()).collect::<Vec<_>>().join(between)
        };
        prepared.title = joined(&prepared.title, &title, ": ");
        prepared.text = joined(&prepared.text, &task, "\n\n");
        (prepared.notes, prepared.ask) = (notes, (!goal.is_empty()).then_some(Ask::Goal(goal)));
        let lists = |names: &str, id: ControlId| names.split_whitespace().any(|name| name == id.key());
        let is_free = |&id: &ControlId| {
            if id.is_in_panel() {
                lists(&in_panels, id)
            } else if id.changes_points() {
                !free_data.is_empty()
            } else {
                !lists(&locked, id)
            }
        };
        for id in ControlId::all_with(|_| true).filter(|id| is_task && is_free(id)) {
            prepared.scene.view.brief.set_access(id, Access::Free);
        }
        Some(prepared)
    }
}
