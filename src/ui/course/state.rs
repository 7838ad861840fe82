//! The lessons, and the student's progress in them.

use crate::browser::{files, workbench};
use crate::lesson::own::LessonText;
use crate::lesson::progress::Progress;
use crate::lesson::{Course, Lesson, Step};
use crate::scene::Brief;
use crate::scene::format::versions::PROGRESS;
use crate::scene::session::Session;
use crate::store::Stored;
use crate::ui::common::navigation::Navigation;
use crate::ui::common::notices::{Concern, Notices};
use crate::ui::common::signals::LocalSignal;
use crate::ui::common::stored::StoredSignal;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

pub const SELF_STUDY: &str = "This is a record of self-study. It is kept in this browser, and it is not tamper-proof.";

#[derive(Clone, Copy)]
pub struct CourseState {
    /// `None` until it has been fetched.
    pub course: LocalSignal<Option<Rc<Course>>>,
    pub progress: StoredSignal<Progress>,
    /// The step that the editor's cursor is in.
    pub preview: RwSignal<Option<Step>>,
    notices: Notices,
}

impl Default for CourseState {
    fn default() -> Self {
        let consequence =
            "your progress lasts only while this page is open. Save it to a file from the list of lessons.";
        let progress = StoredSignal::new(Stored::new(PROGRESS.kind, Progress::default()), consequence);
        Self { course: RwSignal::new_local(None), progress, preview: RwSignal::default(), notices: expect_context() }
    }
}

impl CourseState {
    /// Fetched when first needed. If that fails, the notice offers `retry`.
    pub async fn load(self, retry: Option<fn()>) -> Option<Rc<Course>> {
        if self.course.get_untracked().is_none() {
            match files::asset_bytes("lessons.bin").await.and_then(|bytes| Course::decode(&bytes)) {
                Ok(course) => self.course.set(Some(Rc::new(course))),
                Err(reason) => self.notices.offer_retry(
                    Concern::Opening,
                    format!("The lessons could not be loaded. {reason}."),
                    retry,
                ),
            }
        }
        self.course.get_untracked()
    }

    pub fn start_loading() {
        spawn_local(async { drop(expect_context::<Self>().load(Some(Self::start_loading)).await) });
    }

    /// Opens the editor on a copy of a lesson that ships.
    pub fn copy(self, file: &str) {
        let (path, navigation) = (format!("lessons/{file}"), expect_context::<Navigation>());
        spawn_local(async move {
            match files::asset_bytes(&path).await {
                Ok(bytes) => navigation.write_new(LessonText(String::from_utf8_lossy(&bytes).into())),
                Err(reason) => {
                    self.notices.tell(Concern::Opening, format!("The lesson could not be copied. {reason}."))
                }
            }
        });
    }

    /// How many of its exercises.
    pub fn solved(self, lesson: &Lesson) -> usize {
        self.progress.with(|progress| lesson.exercises().filter(|step| progress.of(&step.id).is_solved).count())
    }
}

/// The opening scene, with nothing beside it and nothing to move, since a change could be taken for an answer.
pub fn show_backdrop() {
    let mut scene = Session::default().scene().clone();
    scene.view.brief = Brief { panels: Some(Vec::new()), controls: Some(Vec::new()), ..Brief::default() };
    workbench::enter(scene, None);
}
