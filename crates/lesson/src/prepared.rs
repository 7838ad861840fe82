//! A scene prepared for others: what is shown, what may change, and what is asked.
//!
//! A link, a figure, a slide and a teacher's question are each one of these. `step_text.rs` has its form in a lesson.

use crate::identity::stable_hash;
use crate::{Exercise, ExerciseInstance, Line, Prose, Question, Step, Tolerance};
use fitscope_panel::Panel;
use fitscope_scene::control::Widget;
use fitscope_scene::controls::all_controls;
use fitscope_scene::format::{self, Field, object};
use fitscope_scene::{Access, Brief, ControlId, Scene};
use fitscope_words::{Fault, fault, t};
use serde_json::Value;

pub const MAX_OPTIONS: usize = 12;
pub const MAX_HINTS: usize = 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Ask {
    /// A condition, to be met on the plot.
    Goal(String),
    /// An expression over the starting scene.
    Number {
        answer: String,
        digits: usize,
    },
    /// The right option comes first.
    Choice(Vec<String>),
    Words,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Prepared {
    /// Its brief says what is shown and what may change.
    pub scene: Scene,
    pub title: String,
    pub text: String,
    /// A program may give an assignment plain text.
    pub is_markdown: bool,
    pub ask: Option<Ask>,
    pub hints: Vec<String>,
    /// How many of the rows each student gets, if not all.
    pub rows: Option<usize>,
    /// For the speaker.
    pub notes: String,
}

fn names(panels: Vec<&Panel>) -> Vec<String> {
    panels.into_iter().map(|panel| panel.name.into()).collect()
}

impl Ask {
    fn question(&self) -> Question {
        let line = |text: &String| Line { number: 0, text: text.clone() };
        match self {
            Self::Goal(goal) => Question::of_goal(line(goal)),
            Self::Number { answer, digits } => Question::Typed {
                answer: line(answer),
                variables: Vec::new(),
                mistakes: Vec::new(),
                tolerance: Tolerance::Digits(*digits as _),
                is_gap: false,
                printed: Prose::default(),
            },
            Self::Choice(options) => {
                Question::of_choices(options.iter().map(|label| [Prose::plain(label), Prose::default()]).collect())
            }
            Self::Words => Question::Explain,
        }
    }

    fn read(field: &Field) -> Result<Option<Self>, Fault> {
        Ok(if let Some(options) = field.optional("options") {
            Some(Self::Choice(options.at_most(MAX_OPTIONS)?.list(&Field::text)?))
        } else if let Some(answer) = field.optional("answer") {
            let digits = field.or("digits", 3, Field::whole)?;
            if !(1..=9).contains(&digits) {
                return field.get("digits").wrong(t!("prepared-from"));
            }
            Some(Self::Number { answer: answer.text()?, digits })
        } else if field.or("explain", false, Field::flag)? {
            Some(Self::Words)
        } else {
            field.optional("goal").map(|goal| goal.text()).transpose()?.map(Self::Goal)
        })
    }
}

impl Prepared {
    /// As a link has it: the brief's words become its own.
    pub fn of(mut scene: Scene) -> Self {
        let (title, text) = (std::mem::take(&mut scene.view.brief.title), std::mem::take(&mut scene.view.brief.task));
        Self { scene, title, text, is_markdown: true, ask: None, hints: Vec::new(), rows: None, notes: String::new() }
    }

    /// With the views that are on show, and everything locked. A scene that is a task already stays as it is.
    pub fn starting_from(mut scene: Scene) -> Self {
        scene.view.forget_tool();
        if scene.view.brief == Brief::default() {
            scene.view.panels = names(Panel::beside(&scene));
            scene.view.brief = Brief {
                panels: Some(names(Panel::shown(&scene))),
                controls: Some(Vec::new()),
                locked: ControlId::all_with(ControlId::is_in_panel).collect(),
                ..Brief::default()
            };
        }
        Self::of(scene)
    }

    /// Freeing a menu also frees the controls that only its other options bring.
    pub fn set_access(&mut self, id: ControlId, access: Access) {
        let present = all_controls(&self.scene);
        let brief = &mut self.scene.view.brief;
        brief.set_access(id, access);
        let menus =
            present.iter().filter(|control| matches!(control.widget, Widget::Menu { .. } | Widget::Segments { .. }));
        let menus: Vec<ControlId> = menus.filter_map(|menu| menu.id()).filter(|id| id.is_of_model()).collect();
        if menus.contains(&id) {
            let has_free_menu = menus.iter().any(|&menu| brief.frees(menu));
            let is_absent = |id: &ControlId| !id.respells() && present.iter().all(|control| control.id() != Some(*id));
            ControlId::all_with(ControlId::is_of_model).filter(is_absent).for_each(|id| brief.show(id, has_free_menu));
        }
        // The degrees of freedom are another way to set λ.
        if (id == ControlId::Lambda || menus.contains(&id)) && present.iter().all(|own| own.id() != Some(ControlId::Df))
        {
            brief.show(ControlId::Df, brief.frees(ControlId::Lambda) && menus.iter().any(|&menu| brief.frees(menu)));
        }
    }

    /// Its scene with the same views on show, and all others on offer, so that they can be chosen.
    pub fn with_all_views(&self) -> Scene {
        let mut scene = self.scene.clone();
        scene.view.panels = names(Panel::beside(&scene));
        scene.view.slots = Some(scene.view.panels.len());
        scene.view.brief.panels = None;
        scene
    }

    /// Takes the views, their tabs and their settings from a scene that came from [`Self::with_all_views`].
    pub fn look_as(&mut self, other: &Scene) {
        let on_show = |scene: &Scene| names(Panel::beside(scene).into_iter().chain(Panel::enlarged(scene)).collect());
        let (before, now) = (on_show(&self.scene), on_show(other));
        let view = &mut self.scene.view;
        view.settings = other.view.with_answer_from(view).settings;
        view.forget_tool();
        view.enlarged.clone_from(&other.view.enlarged);
        if before != now {
            view.panels = names(Panel::beside(other));
            view.slots = Some(view.panels.len());
            if let Some(offered) = &mut view.brief.panels {
                offered.retain(|name| !before.contains(name) && !now.contains(name));
                offered.extend(now);
            }
        }
    }

    /// Its scene as others get it.
    pub fn issued(&self) -> Scene {
        let mut scene = self.scene.clone();
        scene.keep_locked_noise();
        scene.view.brief.own_sample &= self.ask.is_none() && scene.generator.is_some();
        if scene.view.brief.own_sample { scene.for_class() } else { scene }
    }

    /// With its words in the brief.
    pub fn as_scene(&self) -> Scene {
        let mut scene = self.issued();
        (scene.view.brief.title, scene.view.brief.task) = (self.title.clone(), self.text.clone());
        scene
    }

    /// One that restricts nothing shows only its model's main sliders.
    pub fn on_slide(mut self) -> Self {
        if !self.scene.view.brief.restricts() {
            let main = self.scene.model.parameters().into_iter().take(2).map(ControlId::of);
            self.scene.view.brief.controls = Some(main.chain([ControlId::Points]).collect());
        }
        self
    }

    pub fn options(&self) -> &[String] {
        if let Some(Ask::Choice(options)) = &self.ask { options } else { &[] }
    }

    /// In the order of [`Step::texts`].
    pub fn texts(&self) -> impl Iterator<Item = &String> {
        [&self.text, &self.notes].into_iter().chain(self.options()).chain(&self.hints)
    }

    /// Markdown needs the parser, which is fetched only when it is wanted, so here its texts stay plain.
    pub fn step(&self) -> Step {
        let hints = self.hints.iter().map(|hint| Prose::plain(hint)).collect();
        Step {
            title: self.title.clone(),
            setup: self.rows.iter().map(|rows| Line { number: 0, text: format!("rows: {rows}") }).collect(),
            prose: Prose::plain(&self.text),
            notes: Prose::plain(&self.notes),
            exercise: self.ask.as_ref().map(|ask| Exercise { hints, ..Exercise::unaided(ask.question()) }),
            ..Step::default()
        }
    }

    /// On its own points, for a preview or a slide.
    pub fn instance(&self) -> ExerciseInstance {
        let (mut start, seed) = (self.as_scene(), stable_hash(&self.text));
        if let Some(rows) = self.rows {
            start.draw_rows(rows, 1);
        }
        start.view.restrictions.no_shortcuts |= matches!(self.ask, Some(Ask::Goal(_)));
        ExerciseInstance { step: self.step(), seed, start, values: Vec::new() }
    }

    /// What must be mended before its question can be set, as far as that shows without running it.
    pub fn fault(&self) -> Option<Fault> {
        let can_change = ControlId::all_with(|_| true).any(|id| self.scene.frees(id));
        let options = self.options();
        match self.ask.as_ref()? {
            _ if self.text.trim().is_empty() => Some(fault!("prepared-write-question-text")),
            Ask::Goal(_) if !can_change => Some(fault!("prepared-students-can-change")),
            Ask::Choice(_) if options.len() < 2 || options.iter().any(|label| label.trim().is_empty()) => {
                Some(fault!("prepared-fill-every-option"))
            }
            Ask::Choice(_) if (1..options.len()).any(|index| options[..index].contains(&options[index])) => {
                Some(fault!("prepared-two-options-same"))
            }
            _ if self.hints.iter().any(|hint| hint.trim().is_empty()) => Some(fault!("prepared-fill-empty-hint")),
            Ask::Goal(_) | Ask::Number { .. } | Ask::Choice(_) | Ask::Words => None,
        }
    }

    /// Those that are empty are left out.
    pub fn fields(&self) -> Vec<(&'static str, Value)> {
        let filled = |text: &String| Value::from((!text.is_empty()).then(|| text.clone()));
        let mut fields = vec![
            ("scene", format::write(&self.scene)),
            ("title", filled(&self.title)),
            ("task", self.text.as_str().into()),
            ("markdown", self.is_markdown.then_some(true).into()),
            ("hints", (!self.hints.is_empty()).then(|| self.hints.clone()).into()),
            ("rows", self.rows.into()),
            ("notes", filled(&self.notes)),
        ];
        match &self.ask {
            Some(Ask::Goal(goal)) => fields.push(("goal", filled(goal))),
            Some(Ask::Number { answer, digits }) => {
                fields.extend([("answer", answer.as_str().into()), ("digits", (*digits).into())])
            }
            Some(Ask::Choice(options)) => fields.push(("options", options.clone().into())),
            Some(Ask::Words) => fields.push(("explain", true.into())),
            None => {}
        }
        fields
    }

    pub fn write(&self) -> Value {
        object(self.fields())
    }

    /// Words that it does not give itself are taken from its scene's brief.
    pub fn read(field: &Field) -> Result<Self, Fault> {
        let mut scene = field.get("scene").scene()?;
        let brief = &mut scene.view.brief;
        let words = |name: &str, otherwise: &mut String| {
            field.optional(name).map_or_else(|| Ok(std::mem::take(otherwise)), |own| own.text())
        };
        let rows = field.optional("rows").map(|rows| rows.whole()).transpose()?;
        if rows == Some(0) {
            return field.get("rows").wrong(t!("prepared-least"));
        }
        Ok(Self {
            title: words("title", &mut brief.title)?,
            text: words("task", &mut brief.task)?,
            is_markdown: field.or("markdown", field.optional("task").is_none(), Field::flag)?,
            ask: Ask::read(field)?,
            hints: field
                .optional("hints")
                .map_or(Ok(Vec::new()), |hints| hints.at_most(MAX_HINTS)?.list(&Field::text))?,
            rows,
            notes: field.or("notes", String::new(), Field::text)?,
            scene,
        })
    }
}
