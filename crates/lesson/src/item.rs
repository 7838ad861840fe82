//! One question of an assignment.

use crate::identity::{QuestionKey, stamp};
use crate::own::LessonText;
use crate::sealed::{self, Variant};
use crate::{Course, Exercise, ExerciseInstance, LessonResult, Line, Prose, Question, Step, error_at};
use fitscope_choice::Choice;
use fitscope_results::{JobRunner, NoAnswer};
use fitscope_scene::format::{self, Field, object};
use fitscope_scene::{Scene, values};
use serde_json::Value;

pub const MAX_POINTS: f64 = 1000.0;
const MAX_ID_BYTES: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum ItemContent {
    /// The id of a lesson's exercise.
    Exercise(String),
    /// Without `is_markdown`, the task is plain text.
    Own { scene: Box<Scene>, task: String, goal: String, is_markdown: bool },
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

pub fn read_points(field: &Field) -> Result<f64, String> {
    Some(field.number()?)
        .filter(|points| (0.0..=MAX_POINTS).contains(points))
        .map_or_else(|| field.wrong("from 0 to 1000"), Ok)
}

impl ItemContent {
    /// All that it holds but its wording. Stored answers are recognised by its hash, so a release must not change it.
    fn substance(&self) -> String {
        match self {
            Self::Exercise(id) => id.clone(),
            Self::Written(text) => text.substance(),
            Self::Own { scene, goal, .. } => {
                let (data, brief) = (scene.data.whole(), &scene.view.brief);
                let cells = data.x().values().iter().chain(data.y());
                let rows = cells.fold(0u64, |sum, cell| sum.rotate_left(7) ^ cell.to_bits());
                let mut parts: Vec<String> =
                    values::of_model(&scene.model).iter().map(|(id, value)| format!("{}={value}", id.key())).collect();
                parts.extend(brief.locked.iter().map(|id| format!("locked {}", id.key())));
                parts.extend(brief.controls.iter().flatten().map(|id| format!("shown {}", id.key())));
                parts.sort();
                let goal: String = goal.split_whitespace().collect();
                format!("{goal} {rows:x} {:?} {}", scene.data.test_positions(), parts.join(" "))
            }
        }
    }

    /// Whether both are one question, perhaps from before and after it was edited.
    pub fn is_edition_of(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Written(one), Self::Written(other)) => one.has_same_step(other),
            _ => self.substance() == other.substance(),
        }
    }

    /// For the teacher's list.
    pub fn label(&self, course: &Course) -> String {
        match self {
            Self::Exercise(id) => course.exercise(id).map_or(id, |step| &step.title).clone(),
            Self::Own { task, is_markdown: true, .. } => {
                format!("{:.70}", task.replace("**", "").replace(['$', '\\', '`'], ""))
            }
            Self::Own { task, .. } => format!("{task:.70}"),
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

    /// Markdown needs the parser, which is fetched only when it is wanted, so here a task's text stays plain.
    fn step(&self, course: &Course) -> Result<Step, String> {
        match &self.content {
            ItemContent::Exercise(id) => course
                .exercise(id)
                .cloned()
                .ok_or_else(|| format!("This Fitscope has no exercise “{id:.60}”. A newer release may have it.")),
            ItemContent::Written(_) => Err("This exercise has not been parsed.".into()),
            ItemContent::Own { scene, task, goal, .. } => {
                let exercise = Exercise::unaided(Question::of_goal(Line { number: 0, text: goal.clone() }));
                Ok(Step {
                    title: "Your teacher’s task".into(),
                    base: Some(format::write(scene).to_string()),
                    prose: Prose::plain(task),
                    exercise: Some(Exercise { is_sealed: matches!(self.seal, Seal::Dealt(_)), ..exercise }),
                    ..Step::default()
                })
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
            let (ItemContent::Own { scene, .. }, NoAnswer::Failed(_)) = (&mut item.content, &fault) else {
                return Err(fault);
            };
            scene.generator = None;
            deal(&item)
        })?;
        Ok(if matches!(self.seal, Seal::Dealt(_)) { instance.sealed() } else { instance })
    }

    pub fn write(&self) -> Value {
        let mut fields = match self.content.clone() {
            ItemContent::Exercise(id) => vec![("exercise", id.into())],
            ItemContent::Written(text) => vec![("lesson", text.0.into())],
            ItemContent::Own { scene, task, goal, is_markdown } => vec![
                ("scene", format::write(&scene)),
                ("task", task.into()),
                ("goal", (!goal.is_empty()).then_some(goal).into()),
                ("markdown", is_markdown.then_some(true).into()),
            ],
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

    pub fn read(field: &Field, position: usize) -> Result<Self, String> {
        let seal = match (field.optional("variants"), field.optional("secret")) {
            (Some(variants), _) => Seal::Dealt(variants.at_most(sealed::VARIANTS)?.list(&Variant::read)?),
            (None, Some(secret)) => Seal::Secret(secret.text()?),
            (None, None) => Seal::Open,
        };
        let content = match (field.optional("exercise"), field.optional("lesson")) {
            (Some(id), _) => ItemContent::Exercise(id.text()?),
            (None, Some(text)) => ItemContent::Written(LessonText(text.text()?)),
            (None, None) => ItemContent::Own {
                scene: field.get("scene").scene()?.into(),
                task: field.get("task").text()?,
                goal: if matches!(seal, Seal::Dealt(_)) { String::new() } else { field.get("goal").text()? },
                is_markdown: field.or("markdown", false, Field::flag)?,
            },
        };
        let id = field.or("id", position.to_string(), Field::text)?;
        if id.len() > MAX_ID_BYTES {
            return field.get("id").wrong("at most 40 bytes long");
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
