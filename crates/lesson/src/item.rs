//! One question of an assignment.

use crate::identity::{QuestionKey, stamp};
use crate::own::{LessonText, Place};
use crate::prepared::{Ask, Prepared};
use crate::sealed::{self, Variant};
use crate::{Course, ExerciseInstance, LessonResult, Step, error_at};
use fitscope_choice::Choice;
use fitscope_results::{JobRunner, NoAnswer};
use fitscope_scene::format::{self, Field, object};
use fitscope_scene::values;
use fitscope_words::{Fault, fault, t};
use serde_json::Value;

pub const MAX_POINTS: f64 = 1000.0;
const MAX_ID_BYTES: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum ItemContent {
    /// The id of a lesson's exercise.
    Exercise(String),
    /// It has a question.
    Own(Box<Prepared>),
    /// An exercise from a teacher's lesson, as a lesson of one step.
    Written(LessonText),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Seal {
    #[default]
    Open,
    /// In the teacher's copy. The secret keeps the stamp and the order of choices from giving the answer away.
    Secret(String),
    /// In the students' copy, which cannot find out for itself which seeds suit.
    Dealt(Vec<Variant>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Item {
    pub key: QuestionKey,
    pub content: ItemContent,
    pub seal: Seal,
    /// Counts changes of substance that the content does not show, such as another order of choices.
    pub revision: usize,
    pub points: f64,
    /// Whether a right answer to an earlier version still earns the points.
    pub keeps_marks: bool,
}

pub fn read_points(field: &Field) -> Result<f64, Fault> {
    Some(field.number()?)
        .filter(|points| (0.0..=MAX_POINTS).contains(points))
        .map_or_else(|| field.wrong(t!("item-from")), Ok)
}

impl ItemContent {
    /// All that it holds but its wording. Stored answers are recognised by its hash, so neither a release nor the
    /// language may change it.
    fn substance(&self) -> String {
        match self {
            Self::Exercise(id) => id.clone(),
            Self::Written(text) => text.substance(),
            Self::Own(own) => {
                let scene = &own.scene;
                let (data, brief) = (scene.data.whole(), &scene.view.brief);
                let cells = data.x().values().iter().chain(data.y());
                let rows = cells.fold(0u64, |sum, cell| sum.rotate_left(7) ^ cell.to_bits());
                let mut parts: Vec<String> =
                    values::of_model(&scene.model).iter().map(|(id, value)| format!("{}={value}", id.key())).collect();
                parts.extend(brief.locked.iter().map(|id| format!("locked {}", id.key())));
                parts.extend(brief.controls.iter().flatten().map(|id| format!("shown {}", id.key())));
                parts.sort();
                parts.extend(own.rows.map(|rows| format!("rows {rows}")));
                let goal: String = match &own.ask {
                    Some(Ask::Goal(goal)) => goal.split_whitespace().collect(),
                    Some(Ask::Number { answer, digits }) => format!("{} to {digits}", answer.replace(' ', "")),
                    Some(Ask::Choice(options)) => format!("one of {}", options.len()),
                    Some(Ask::Words) | None => "in words".into(),
                };
                format!("{goal} {rows:x} {:?} {}", scene.data.test_positions(), parts.join(" "))
            }
        }
    }

    /// Whether both are one question, perhaps from before and after it was edited.
    pub fn is_edition_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Written(one), Self::Written(other)) => one.has_same_step(other),
            // One scene can have several questions whose substance is only their form.
            (Self::Own(one), Self::Own(theirs)) if matches!(one.ask, Some(Ask::Choice(_) | Ask::Words)) => {
                one.text == theirs.text && self.substance() == other.substance()
            }
            _ => self.substance() == other.substance(),
        }
    }

    /// The labels of its choices, the right one first, or its lines in the right order.
    pub fn options(&self) -> Vec<&str> {
        match self {
            Self::Exercise(_) => Vec::new(),
            Self::Own(own) => own.options().iter().map(String::as_str).collect(),
            Self::Written(text) => text.options(),
        }
    }

    /// For each of its options, the place of that option in `edited`, where it may also have been reworded.
    pub fn option_places(&self, edited: &Self) -> Vec<usize> {
        let (own, theirs) = (self.options(), edited.options());
        let likeness = |from: usize, to: usize| {
            own.get(from)
                .zip(theirs.get(to))
                .map_or(0.0, |(old, new)| strsim::sorensen_dice(&old.to_lowercase(), &new.to_lowercase()))
        };
        let mut places: Vec<usize> = (0..own.len().max(theirs.len())).collect();
        // Few labels move at once, so one pass of swaps finds them.
        for one in (0..own.len()).filter(|_| own != theirs) {
            for other in 0..places.len() {
                let (here, there) = (places[one], places[other]);
                if likeness(one, there) + likeness(other, here) > likeness(one, here) + likeness(other, there) {
                    places.swap(one, other);
                }
            }
        }
        places
    }

    /// Whether its answer is an explanation, which only a teacher can mark.
    pub fn is_in_words(&self) -> bool {
        match self {
            Self::Exercise(_) => false,
            Self::Own(own) => own.ask == Some(Ask::Words),
            Self::Written(text) => text
                .places()
                .any(|(place, _)| matches!(place, Place::Heading("explain", _) | Place::Heading("sealed", "explain"))),
        }
    }

    /// For the teacher's list.
    pub fn label(&self, course: &Course) -> String {
        match self {
            Self::Exercise(id) => course.exercise(id).map_or(id, |step| &step.title).clone(),
            Self::Own(own) => {
                let words = if own.title.trim().is_empty() { &own.text } else { &own.title };
                format!(
                    "{:.70}",
                    if own.is_markdown { words.replace("**", "").replace(['$', '\\', '`'], "") } else { words.clone() }
                )
            }
            Self::Written(LessonText(text)) => {
                let heading = text.lines().find_map(|line| line.strip_prefix("## ")).unwrap_or_default();
                format!("{:.70}", heading.split(" {#").next().unwrap_or_default())
            }
        }
    }
}

impl Item {
    pub fn new(id: &str, content: ItemContent) -> Self {
        let key = QuestionKey { id: id.into(), stamp: String::new() };
        Self { key, content, seal: Seal::Open, revision: 0, points: 1.0, keeps_marks: true }.stamped()
    }

    /// With the stamp that its content now has.
    pub fn stamped(mut self) -> Self {
        let secret = match &self.seal {
            Seal::Open => String::new(),
            Seal::Secret(secret) => format!("{} {secret}", self.key.id),
            Seal::Dealt(_) => return self,
        };
        self.key.stamp = stamp(&format!("{secret} {} {}", self.revision, self.content.substance()));
        self
    }

    fn step(&self, course: &Course) -> Result<Step, Fault> {
        match &self.content {
            ItemContent::Exercise(id) => course
                .exercise(id)
                .cloned()
                .ok_or_else(|| fault!("item-fitscope-no-exercise", id = format!("{id:.60}"))),
            ItemContent::Written(_) => Err(fault!("item-exercise-not-been")),
            ItemContent::Own(own) => {
                let mut step = Step { base: Some(format::write(&own.scene).to_string()), ..own.step() };
                if step.title.trim().is_empty() {
                    step.title = t!("item-your-teachers-task").into();
                }
                step.exercise.iter_mut().for_each(|exercise| exercise.is_sealed = matches!(self.seal, Seal::Dealt(_)));
                Ok(step)
            }
        }
    }

    /// Its step, and the seed to deal that from, for the student who has this seed.
    pub fn prepared(&self, mut step: Step, seed: u32) -> (Step, u32) {
        let slot = seed as usize % sealed::VARIANTS;
        match &self.seal {
            Seal::Open => (step, seed),
            Seal::Dealt(variants) if slot < variants.len() => {
                step.setup.splice(..0, variants[slot].statements());
                (step, variants[slot].seed)
            }
            Seal::Dealt(_) | Seal::Secret(_) => (step, sealed::first_seed(slot)),
        }
    }

    /// For any item but a written one, which must be parsed first.
    pub fn instance(&self, seed: u32, course: &Course, runner: &JobRunner) -> LessonResult<ExerciseInstance> {
        let deal = |item: &Self| {
            let (step, seed) = item.prepared(item.step(course).map_err(|reason| error_at(0, reason))?, seed);
            ExerciseInstance::deal(&step, seed, runner)
        };
        let instance = deal(self).or_else(|fault| {
            // Where every new sample meets the goal from the start, the teacher's own points are set.
            let mut item = self.clone();
            let (ItemContent::Own(own), NoAnswer::Failed(_)) = (&mut item.content, &fault) else {
                return Err(fault);
            };
            own.scene.generator = None;
            deal(&item)
        })?;
        Ok(if matches!(self.seal, Seal::Dealt(_)) { instance.sealed() } else { instance })
    }

    pub fn write(&self) -> Value {
        let mut fields = match self.content.clone() {
            ItemContent::Exercise(id) => vec![("exercise", id.into())],
            ItemContent::Written(text) => vec![("lesson", text.0.into())],
            ItemContent::Own(own) => own.fields(),
        };
        fields.extend([
            ("id", self.key.id.as_str().into()),
            ("points", (self.points != 1.0).then_some(self.points).into()),
            ("revision", (self.revision > 0).then_some(self.revision).into()),
            ("keeps_marks", (!self.keeps_marks).then_some(false).into()),
        ]);
        match &self.seal {
            Seal::Open => {}
            Seal::Secret(secret) => fields.push(("secret", secret.as_str().into())),
            Seal::Dealt(variants) => fields.extend([
                ("stamp", self.key.stamp.as_str().into()),
                ("variants", variants.iter().map(Variant::write).collect()),
            ]),
        }
        object(fields)
    }

    pub fn read(field: &Field, position: usize) -> Result<Self, Fault> {
        let seal = match (field.optional("variants"), field.optional("secret")) {
            (Some(variants), _) => Seal::Dealt(variants.at_most(sealed::VARIANTS)?.list(&Variant::read)?),
            (None, Some(secret)) => Seal::Secret(secret.text()?),
            (None, None) => Seal::Open,
        };
        let content = match (field.optional("exercise"), field.optional("lesson")) {
            (Some(id), _) => ItemContent::Exercise(id.text()?),
            (None, Some(text)) => ItemContent::Written(LessonText(text.text()?)),
            (None, None) => {
                let mut own = Prepared::read(field)?;
                own.text = field.get("task").text()?;
                // The students' copy of a sealed goal leaves it out.
                if own.ask.is_none() {
                    own.ask = Some(Ask::Goal(if matches!(seal, Seal::Dealt(_)) {
                        String::new()
                    } else {
                        field.get("goal").text()?
                    }));
                }
                ItemContent::Own(own.into())
            }
        };
        let id = field.or("id", position.to_string(), Field::text)?;
        if id.len() > MAX_ID_BYTES {
            return field.get("id").wrong(t!("item-most-bytes-long"));
        }
        let item = Self {
            key: QuestionKey { id, stamp: field.or("stamp", String::new(), Field::text)? },
            content,
            seal,
            revision: field.or("revision", 0, Field::whole)?,
            points: field.or("points", 1.0, read_points)?,
            keeps_marks: field.or("keeps_marks", true, Field::flag)?,
        };
        Ok(item.stamped())
    }
}
