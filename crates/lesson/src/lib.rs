//! Lessons, exercises and their goals. `docs/writing-lessons.md` describes the files that they come from.

mod actions;
pub mod assignment;
pub mod changes;
mod datasets;
pub mod deck;
mod expression;
pub mod files;
pub mod gradebook;
pub mod hand_in;
pub mod identity;
mod instance;
pub mod item;
pub mod job;
mod judge;
mod lazy;
pub mod marking;
pub mod marks;
mod marks_format;
mod markup;

pub mod own;
pub mod prepared;
mod printed;
pub mod progress;
pub mod proof;
pub mod quantities;
pub mod question_form;
pub mod resume;
pub mod sealed;
pub mod source;
mod statements;
mod step_text;
pub mod templates;
pub mod terms;
mod tolerance;
mod typed;

pub use expression::{LessonError, LessonResult, Scope, error_at};
pub use instance::{Dealt, ExerciseInstance};
pub use judge::{Response, Verdict};

use fitscope_words::{Fault, fault, t};
use serde::{Deserialize, Serialize};
pub use tolerance::Tolerance;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Course {
    pub lessons: Vec<Lesson>,
    /// Written as lessons are, with a step for each slide.
    pub decks: Vec<Lesson>,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Lesson {
    /// In links and in saved progress.
    pub name: String,
    /// Its file in `assets/lessons`, for one that ships.
    pub file: String,
    pub title: String,
    pub summary: String,
    /// The lessons that it builds on.
    pub after: Vec<String>,
    /// The step that its card shows, and that step's scene as JSON once the build has set it.
    pub picture: (String, String),
    pub steps: Vec<Step>,
}

/// HTML, in which `@k@` stands for the value of the k-th expression, counted from 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Prose {
    pub html: String,
    pub slots: Vec<Line>,
}

/// Text from a lesson file, with where it stands there.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Step {
    /// `lesson/step`
    pub id: String,
    pub title: String,
    pub line: usize,
    /// A scene as JSON to start from, in a teacher's own task.
    pub base: Option<String>,
    /// The statements that set the scene.
    pub setup: Vec<Line>,
    pub prose: Prose,
    pub exercise: Option<Exercise>,
    pub why: Prose,
    pub derivation: Vec<Prose>,
    /// For the speaker, when it is a slide.
    pub notes: Prose,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Exercise {
    pub task: Question,
    pub hints: Vec<Prose>,
    pub solution: Prose,
    /// Whether another seed asks something else. The build finds this out.
    pub has_variants: bool,
    /// Its task says only what form an answer has, and no verdict is given.
    pub is_sealed: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Do {
        goal: Line,
        /// The first whose condition holds is shown.
        feedback: Vec<(Line, Prose)>,
        /// Actions that reach the goal, and plausible ones that miss it.
        solution: Line,
        /// Other ways to the goal that the author allows.
        also: Vec<Line>,
        wrong: Vec<Line>,
    },
    /// Numbers separated by semicolons, or a formula in `variables`.
    Typed {
        answer: Line,
        variables: Vec<String>,
        mistakes: Vec<(Line, Prose)>,
        tolerance: Tolerance,
        is_gap: bool,
        /// The worked solution as it was written, for checking that its answer is accepted.
        printed: Prose,
    },
    /// Each choice has a label and an explanation, and the right one comes first.
    Predict {
        choices: Vec<[Prose; 2]>,
        then: Line,
        check: Line,
        /// Whether something happens once the student has chosen. Until then, nothing can be tried out.
        is_prediction: bool,
    },
    /// In the right order, each with why it stands where it does.
    Order { lines: Vec<[Prose; 2]> },
    /// In words, which only a teacher can mark.
    Explain,
}

impl Step {
    /// Its text, its notes, the labels of its choices and its hints.
    pub fn texts(&mut self) -> Vec<&mut Prose> {
        let mut texts = vec![&mut self.prose, &mut self.notes];
        if let Some(Exercise { task, hints, .. }) = &mut self.exercise {
            if let Question::Predict { choices, .. } = task {
                texts.extend(choices.iter_mut().map(|[label, _]| label));
            }
            texts.extend(hints);
        }
        texts
    }

    /// Whether it is from a lesson that a user wrote, which is not trusted.
    pub fn is_own(&self) -> bool {
        self.id.split('/').next() == Some(own::NAME)
    }
}

impl Exercise {
    pub fn unaided(task: Question) -> Self {
        Self { task, hints: Vec::new(), solution: Prose::default(), has_variants: false, is_sealed: false }
    }

    pub fn sealed(task: Question) -> Self {
        Self { is_sealed: true, ..Self::unaided(task) }
    }
}

impl Question {
    /// A task on the plot that has nothing but its goal.
    pub fn of_goal(goal: Line) -> Self {
        Self::Do { goal, feedback: Vec::new(), solution: Line::default(), also: Vec::new(), wrong: Vec::new() }
    }

    /// The right one comes first.
    pub fn of_choices(choices: Vec<[Prose; 2]>) -> Self {
        Self::Predict { choices, then: Line::default(), check: Line::default(), is_prediction: false }
    }

    pub fn kind(&self) -> &'static str {
        match self {
            Self::Do { .. } => t!("lesson-do-plot"),
            Self::Typed { is_gap: false, .. } => t!("lesson-work-out"),
            Self::Predict { is_prediction: true, .. } => t!("lesson-predict"),
            Self::Predict { .. } => t!("lesson-choose"),
            Self::Explain => t!("lesson-explain"),
            Self::Typed { .. } | Self::Order { .. } => t!("lesson-complete-derivation"),
        }
    }

    /// For the brackets after its title.
    pub fn kind_in_brackets(&self) -> &'static str {
        match self {
            Self::Do { .. } => t!("lesson-do-plot-in-brackets"),
            Self::Typed { is_gap: false, .. } => t!("lesson-work-out-in-brackets"),
            Self::Predict { is_prediction: true, .. } => t!("lesson-predict-in-brackets"),
            Self::Predict { .. } => t!("lesson-choose-in-brackets"),
            Self::Explain => t!("lesson-explain-in-brackets"),
            Self::Typed { .. } | Self::Order { .. } => t!("lesson-complete-derivation-in-brackets"),
        }
    }
}

impl Lesson {
    /// For reading and trying each step and for working each exercise, to the nearest five.
    pub fn minutes(&self) -> usize {
        (self.steps.len() + 2 * self.exercises().count() + 2) / 5 * 5
    }

    pub fn exercises(&self) -> impl Iterator<Item = &Step> {
        self.steps.iter().filter(|step| step.exercise.is_some())
    }
}

pub const OUTLINE_FILE: &str = "lessons.bin";

/// One of [`Course::files`].
pub fn decode<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T, Fault> {
    postcard::from_bytes(bytes).map_err(|_| fault!("lesson-file-lessons-damaged"))
}

impl Course {
    /// The names and titles alone, which are fetched first.
    fn outline(&self) -> Self {
        let named = |own: &Lesson| Lesson { name: own.name.clone(), title: own.title.clone(), ..Lesson::default() };
        Self { lessons: self.lessons.iter().map(named).collect(), decks: self.decks.iter().map(named).collect() }
    }

    /// Each lesson and deck, with the path of its file.
    pub fn parts(&self) -> impl Iterator<Item = (String, &Lesson)> {
        self.lessons.iter().chain(&self.decks).map(|own| (format!("lessons/{}.bin", own.name), own))
    }

    /// Puts a lesson or a deck in the place of its outline.
    pub fn fill_in(&mut self, whole: Lesson) {
        if let Some(own) = self.lessons.iter_mut().chain(&mut self.decks).find(|own| own.name == whole.name) {
            *own = whole;
        }
    }

    /// As the site has it: the outline, and then a file for each part.
    pub fn files(&self) -> postcard::Result<Vec<(String, Vec<u8>)>> {
        let mut files = vec![(OUTLINE_FILE.into(), postcard::to_allocvec(&self.outline())?)];
        for (path, lesson) in self.parts() {
            files.push((path, postcard::to_allocvec(lesson)?));
        }
        Ok(files)
    }

    /// The place of the lesson that `lesson` or `lesson/step` names.
    pub fn lesson(&self, path: &str) -> Option<usize> {
        self.lessons.iter().position(|lesson| path.split('/').next() == Some(&lesson.name))
    }

    pub fn exercise(&self, id: &str) -> Option<&Step> {
        self.lessons.iter().flat_map(Lesson::exercises).find(|step| step.id == id)
    }
}

impl Prose {
    /// Plain text, made safe for a page.
    pub fn plain(text: &str) -> Self {
        Self {
            html: format!("<p>{}</p>", fitscope_panel::html::escaped(text).replace('@', "&#64;")),
            slots: Vec::new(),
        }
    }
}
