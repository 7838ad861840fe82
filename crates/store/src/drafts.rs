//! What has been typed or chosen in a form, and not yet used.

use crate::Document;
use crate::merge::Merge;
use fitscope_lesson::assignment::Assignment;
use fitscope_scene::Brief;
use fitscope_scene::format::{Field, read_brief, versions::DRAFTS, write_brief};
use fitscope_words::Fault;
use serde_json::{Map, Value};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drafts {
    /// From the form for a link, until [`Self::take_forms`] migrates it.
    pub brief: Option<Brief>,
    /// The one that is being edited.
    pub assignment: Assignment,
    /// The teacher's copies of other assignments, which their hand-ins are marked against.
    pub kept: Vec<Assignment>,
    /// Text boxes, and the place in each deck, by name.
    texts: Map<String, Value>,
}

impl Drafts {
    /// The present assignment is kept, and this one is edited in its place.
    pub fn edit(&mut self, assignment: Assignment) {
        self.kept.retain(|other| *other != assignment);
        let old = std::mem::replace(&mut self.assignment, assignment);
        self.kept.extend(Some(old).filter(|old| !old.items.is_empty()));
    }

    pub fn copies(&self) -> impl Iterator<Item = &Assignment> {
        [&self.assignment].into_iter().chain(self.kept.iter().rev())
    }
    pub fn text(&self, name: &str) -> String {
        self.texts.get(name).and_then(Value::as_str).unwrap_or_default().into()
    }

    pub fn set_text(&mut self, name: &str, text: &str) {
        if text.is_empty() {
            self.texts.remove(name)
        } else {
            self.texts.insert(name.into(), text.into())
        };
    }
}

impl Document for Drafts {
    fn read(json: &Value) -> Result<Self, Fault> {
        let json = DRAFTS.upgraded(json)?;
        let root = Field::root(&json);
        Ok(Self {
            brief: root.optional("brief").map(|brief| read_brief(&brief)).transpose()?,
            assignment: Assignment::read_draft(&root.get("assignment"))?,
            kept: root.or("kept", Vec::new(), |kept| kept.list(&Assignment::read_draft))?,
            texts: root.get("texts").object()?.clone(),
        })
    }

    fn write(&self) -> Value {
        let brief = self.brief.as_ref().map(write_brief).into();
        DRAFTS.document(vec![
            ("brief", brief),
            ("assignment", self.assignment.write()),
            (
                "kept",
                (!self.kept.is_empty()).then(|| self.kept.iter().map(Assignment::write).collect::<Value>()).into(),
            ),
            ("texts", self.texts.clone().into()),
        ])
    }

    fn merge(&mut self, base: &Self, theirs: &Self, merge: &mut Merge) {
        merge.value(&base.brief, &mut self.brief, &theirs.brief);
        let (old, own, other) = (&base.assignment, &mut self.assignment, &theirs.assignment);
        // Two tabs that each began one from nothing are setting the same.
        if own.id == other.id || old.items.is_empty() && base.kept == theirs.kept {
            Merge::default().value(&old.id, &mut own.id, &other.id);
            own.edition = own.edition.max(other.edition);
            merge.value(&old.title, &mut own.title, &other.title);
            merge.keyed(&old.items, &mut own.items, &other.items, |item| item.key.id.clone(), Merge::entry);
            merge.list(&old.replaced, &mut own.replaced, &other.replaced);
        } else {
            merge.value(old, own, other);
        }
        merge.list(&base.kept, &mut self.kept, &theirs.kept);
        for name in base.texts.keys().chain(theirs.texts.keys()) {
            let mut text = self.text(name);
            merge.value(&base.text(name), &mut text, &theirs.text(name));
            self.set_text(name, &text);
        }
    }
}
