//! Where the user is, and ways to go elsewhere. The shell follows the address and opens the files.

use crate::browser::{address, new_id};
use fitscope_lesson::Lesson;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::marking::Review;
use fitscope_lesson::own::LessonText;
use fitscope_state::signals::LocalSignal;
use fitscope_state::workbench::Workbench;
use leptos::prelude::*;
use std::rc::Rc;

#[derive(Clone)]
pub enum Route {
    Workbench,
    /// `lesson/step`, `lesson`, or nothing for the list.
    Lesson(String),
    /// With no student and no answers, unless they came along from another tab.
    Homework(Rc<HandIn>),
    /// A hand-in, for its teacher.
    Review(Rc<Review>),
    /// A lesson that a user wrote.
    Own(Rc<(LessonText, Lesson)>),
    /// A draft's id, and its text if it is new.
    Editor(String, Option<LessonText>),
    Prepare,
    /// The presentation says which.
    Slide,
}

#[derive(Clone, Copy)]
pub struct Navigation {
    pub(super) bench: &'static Workbench,
    pub route: LocalSignal<Route>,
    /// The lesson, homework or deck that this page was saved with or last opened: its name in the header, and its JSON.
    pub document: RwSignal<Option<(&'static str, String)>>,
    follow_address: fn(),
    /// Opens each by its kind: a table, a scene, a lesson, a deck, progress, an assignment, or hand-ins.
    pub open_files: fn(Vec<web_sys::File>),
}

impl Navigation {
    pub fn new(bench: &'static Workbench, follow_address: fn(), open_files: fn(Vec<web_sys::File>)) -> Self {
        Self {
            bench,
            route: RwSignal::new_local(Route::Workbench),
            document: RwSignal::default(),
            follow_address,
            open_files,
        }
    }

    pub fn is_in_workbench(self) -> bool {
        self.route.with(|route| matches!(route, Route::Workbench))
    }

    pub fn is_at_lessons_home(self) -> bool {
        self.route.with(|route| matches!(route, Route::Lesson(path) if path.is_empty()))
    }

    pub fn is_in_editor(self) -> bool {
        self.route.with(|route| matches!(route, Route::Editor(..)))
    }

    pub fn is_preparing(self) -> bool {
        self.route.with(|route| matches!(route, Route::Prepare))
    }

    pub fn is_on_slide(self) -> bool {
        self.route.with(|route| matches!(route, Route::Slide))
    }

    /// Opens the editor on a new draft.
    pub fn write(self, text: LessonText) {
        let id = js_sys::Date::now().to_string();
        address::push(&format!("#write={id}"), None);
        self.route.set(Route::Editor(id, Some(text.versioned())));
    }

    /// The same, for a lesson that no student has progress in yet.
    pub fn write_new(self, text: LessonText) {
        self.write(text.with_id(&new_id()));
    }

    pub fn review(self, review: Review) {
        address::push("", None);
        self.route.set(Route::Review(review.into()));
    }

    /// `fragment` is given with its `#`.
    pub fn go(self, fragment: &str) {
        address::push(fragment, None);
        (self.follow_address)();
    }

    pub fn return_to_document(self) {
        address::push("", self.document.get_untracked().map(|(_, json)| json));
        (self.follow_address)();
    }

    pub fn is_in_document(self) -> bool {
        self.route.with(|route| matches!(route, Route::Homework(_) | Route::Own(_)))
    }

    /// Leaves a lesson or homework at once, so that the next change is to the user's own work.
    pub fn leave_course(self) {
        if !untrack(|| self.is_in_workbench()) {
            address::push("", None);
            self.bench.leave();
            self.route.set(Route::Workbench);
        }
    }
}
