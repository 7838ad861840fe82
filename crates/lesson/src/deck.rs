//! Scenes to step through at a projector.

use crate::{ExerciseInstance, Lesson, LessonResult};
use fitscope_results::JobRunner;
use fitscope_scene::format::{self, Field, object, versions::DECK};
use fitscope_scene::{Brief, Scene};
use serde_json::Value;

pub const MAX_SLIDES: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Slide {
    pub title: String,
    pub notes: String,
    pub scene: Scene,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Deck {
    pub title: String,
    pub slides: Vec<Slide>,
}

impl Deck {
    /// A lecturer keeps every control, whatever the slide names.
    pub fn of(lesson: &Lesson, runner: &JobRunner) -> LessonResult<Self> {
        let slide = |step| -> LessonResult<Slide> {
            let instance = ExerciseInstance::deal(step, 1, runner)?;
            let (notes, mut scene) =
                (instance.scope(runner, &instance.start).html(&step.prose)?, instance.start.clone());
            scene.view.slots = Some(scene.view.panels.len());
            scene.view.brief = Brief::default();
            Ok(Slide {
                title: step.title.clone(),
                notes: notes.split_whitespace().collect::<Vec<_>>().join(" "),
                scene,
            })
        };
        Ok(Self { title: lesson.title.clone(), slides: lesson.steps.iter().map(slide).collect::<Result<_, _>>()? })
    }

    pub fn write(&self) -> Value {
        let slide = |slide: &Slide| {
            object(vec![
                ("title", slide.title.as_str().into()),
                ("notes", slide.notes.as_str().into()),
                ("scene", format::write(&slide.scene)),
            ])
        };
        DECK.document(vec![("title", self.title.as_str().into()), ("slides", self.slides.iter().map(slide).collect())])
    }

    pub fn read(json: &Value) -> Result<Self, String> {
        let json = DECK.upgraded(json)?;
        let (root, text) = (Field::root(&json), |field: &Field, name: &str| field.or(name, String::new(), Field::text));
        let slide = |field: &Field| {
            Ok(Slide { title: text(field, "title")?, notes: text(field, "notes")?, scene: field.get("scene").scene()? })
        };
        Ok(Self { title: text(&root, "title")?, slides: root.get("slides").at_most(MAX_SLIDES)?.list(&slide)? })
    }
}
