//! Presenting: large type, full screen, and the place in a deck.

use super::dialogs::Dialogs;
use super::navigation::{Navigation, Route};
use crate::browser::{address, canvas, host};
use fitscope_figure::Theme;
use fitscope_lesson::deck::Deck;
use fitscope_lesson::identity::stable_hash;
use fitscope_lesson::own::LessonText;
use fitscope_lesson::prepared::Prepared;
use fitscope_lesson::{ExerciseInstance, Lesson, LessonResult, Step};
use fitscope_state::lessons::Lessons;
use fitscope_state::notices::Concern;
use fitscope_state::signals::LocalSignal;
use fitscope_state::stored::StoredSignal;
use fitscope_store::Drafts;
use fitscope_words::t;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen::prelude::*;

/// In the history, marks a deck that was opened from a file.
pub const FROM_FILE: &str = "from_file";
/// In the history, marks a lesson that is shown as slides.
pub const AS_SLIDES: &str = "as_slides";

#[derive(Clone)]
pub enum Slide {
    Prepared(Box<Prepared>),
    Step(Box<Step>),
}

/// A deck, or a lesson as one.
#[derive(Clone, Default)]
pub struct Slides {
    pub title: String,
    pub all: Vec<Slide>,
    pub is_from_file: bool,
}

#[derive(Clone, Copy)]
pub struct Presentation {
    pub is_on: RwSignal<bool>,
    /// Empty when the current scene alone is presented.
    pub slides: LocalSignal<Rc<Slides>>,
    pub place: RwSignal<usize>,
    pub shows_notes: RwSignal<bool>,
    /// The last deck that was opened from a file.
    pub opened: LocalSignal<Option<Deck>>,
    drafts: StoredSignal<Drafts>,
    navigation: Navigation,
    dialogs: Dialogs,
    theme: RwSignal<Theme>,
}

impl Slide {
    pub fn title(&self) -> &str {
        match self {
            Self::Prepared(prepared) => &prepared.title,
            Self::Step(step) => &step.title,
        }
    }

    pub async fn instance(&self, lessons: &Lessons) -> LessonResult<ExerciseInstance> {
        match self {
            Self::Prepared(prepared) => {
                let instance = prepared.clone().on_slide().instance();
                // A text that cannot be typeset can still be read.
                Ok(lessons.typeset(instance.clone(), prepared).await.unwrap_or(instance))
            }
            Self::Step(step) => {
                let mut step = (**step).clone();
                step.exercise.iter_mut().for_each(|exercise| exercise.has_variants = false);
                lessons.deal(step, 1, false).await
            }
        }
    }
}

impl Slides {
    pub fn of_deck(deck: &Deck) -> Self {
        let all = deck.slides.iter().map(|slide| Slide::Prepared(slide.clone().into())).collect();
        Self { title: deck.title.clone(), all, is_from_file: false }
    }

    pub fn of_lesson(lesson: &Lesson) -> Self {
        let all = lesson.steps.iter().map(|step| Slide::Step(step.clone().into())).collect();
        Self { title: lesson.title.clone(), all, is_from_file: false }
    }

    /// The name under which its place is kept. It is known by its titles, so that a mended slide keeps it.
    fn place_name(&self) -> String {
        let titles = self.all.iter().fold(self.title.clone(), |all, slide| all + "\n" + slide.title());
        format!("slide-{:08x}", stable_hash(&titles))
    }
}

impl Presentation {
    pub fn new(drafts: StoredSignal<Drafts>, navigation: Navigation, dialogs: Dialogs, theme: RwSignal<Theme>) -> Self {
        let presentation = Self {
            is_on: RwSignal::default(),
            slides: RwSignal::new_local(Rc::default()),
            place: RwSignal::default(),
            shows_notes: RwSignal::default(),
            opened: RwSignal::new_local(None),
            drafts,
            navigation,
            dialogs,
            theme,
        };
        host::on_full_screen_left(&Closure::<dyn Fn()>::new(move || presentation.end()).into_js_value());
        presentation
    }

    fn turn(self, is_on: bool) {
        self.is_on.set(is_on);
        if let Some(root) = document().document_element() {
            let _ = root.toggle_attribute_with_force("data-present", is_on);
        }
        host::fill_screen(is_on);
        self.theme.set(canvas::current_theme());
    }

    /// The slide that was last shown.
    pub fn place_in(self, slides: &Slides) -> usize {
        self.drafts.text(&slides.place_name()).parse().unwrap_or(0)
    }

    /// A deck is a place in the history, so that a reload comes back to it.
    pub fn begin(self, deck: &Deck, place: usize) {
        let is_from_file = self.opened.with_untracked(|opened| opened.as_ref() == Some(deck));
        if !deck.slides.is_empty() {
            let mut json = deck.write();
            json[FROM_FILE] = is_from_file.into();
            address::push("", Some(json.to_string()));
        }
        self.show(Slides { is_from_file, ..Slides::of_deck(deck) }, place);
    }

    /// `text` is given for one that does not ship.
    pub fn begin_lesson(self, lesson: &Lesson, text: Option<&LessonText>, place: usize) {
        match text.map(LessonText::write) {
            Some(mut json) => {
                json[AS_SLIDES] = true.into();
                address::push("", Some(json.to_string()));
            }
            None => address::push(&format!("#slides={}", lesson.name), None),
        }
        self.show(Slides::of_lesson(lesson), place);
    }

    pub fn show(self, slides: Slides, place: usize) {
        self.dialogs.close();
        let last = slides.all.len().saturating_sub(1);
        self.slides.set(slides.into());
        self.turn(true);
        self.go(place.min(last));
    }

    pub fn end(self) {
        if self.has_slides() {
            address::clear();
        }
        self.stop();
    }

    /// Ends it without touching the history.
    pub fn stop(self) {
        if self.is_on.get_untracked() {
            if self.has_slides() {
                self.navigation.route.set(Route::Workbench);
                self.navigation.bench.leave();
            }
            self.slides.set(Rc::default());
            self.shows_notes.set(false);
            host::close_notes();
            self.turn(false);
        }
    }

    pub fn has_slides(self) -> bool {
        self.slides.with_untracked(|slides| !slides.all.is_empty())
    }

    fn go(self, place: usize) {
        let slides = self.slides.get_untracked();
        if place < slides.all.len() {
            self.place.set(place);
            self.navigation.route.set(Route::Slide);
            let (name, kept) = (slides.place_name(), if place == 0 { String::new() } else { place.to_string() });
            if self.drafts.text(&name) != kept {
                self.drafts.set_text(&name, &kept);
            }
        }
    }

    pub fn step(self, by: isize) {
        self.go(self.place.get_untracked().wrapping_add_signed(by));
    }

    /// From the slide to the whole workbench on its scene, or back.
    pub fn toggle_workbench(self) {
        if untrack(|| !self.navigation.is_on_slide()) {
            return self.step(0);
        }
        let mut scene = self.navigation.bench.snapshot();
        scene.leave_task();
        scene.view.enlarged = None;
        self.navigation.route.set(Route::Workbench);
        self.navigation.bench.enter(scene, None);
    }

    /// A browser leaves the full screen for a new window, which must not end the presentation.
    pub fn open_notes(self) {
        host::fill_screen(false);
        self.shows_notes.set(host::open_notes());
        if !self.shows_notes.get_untracked() {
            let advice = t!("presentation-browser-blocked-window");
            self.navigation.bench.platform.notices.tell(Concern::Opening, advice);
        }
    }
}
