//! The one notice at the foot of the page. It goes when its cause does.

use crate::signals::*;
use fitscope_words::t;
use std::rc::Rc;

/// What a notice is about. A later success of the same kind clears it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Concern {
    /// A link, a file or the lessons could not be opened.
    Opening,
    Edit,
    Autosave,
    /// Progress, a deck, homework or a form could not be stored.
    Storage,
    Worker,
    /// A part of the module could not be fetched.
    Download,
    /// A progress file was opened.
    Progress,
    /// Something was removed, and can be brought back.
    Removal,
    /// What happened before the page loaded.
    Start,
}

/// A button's label, and what it does.
type Remedy = (&'static str, Rc<dyn Fn()>);

#[derive(Clone)]
pub struct Notice {
    pub concern: Concern,
    pub text: String,
    pub remedy: Option<Remedy>,
}

/// The newest shows, and hides the others until it goes.
#[derive(Clone, Copy)]
pub struct Notices(LocalSignal<Vec<Notice>>);

impl Default for Notices {
    fn default() -> Self {
        Self(RwSignal::new_local(Vec::new()))
    }
}

impl Notices {
    pub fn tell(self, concern: Concern, text: impl ToString) {
        self.show(Notice { concern, text: text.to_string(), remedy: None });
    }

    pub fn offer_retry(self, concern: Concern, text: String, retry: Rc<dyn Fn()>) {
        self.show(Notice { concern, text, remedy: Some((t!("notices-try-again"), retry)) });
    }

    pub fn offer_undo(self, text: &str, undo: impl Fn() + 'static) {
        self.show(Notice {
            concern: Concern::Removal,
            text: text.into(),
            remedy: Some((t!("notices-undo"), Rc::new(undo))),
        });
    }

    pub fn newest(self) -> Option<Notice> {
        self.0.with(|all| all.last().cloned())
    }

    fn show(self, notice: Notice) {
        self.clear(notice.concern);
        self.0.update(|all| all.push(notice));
    }

    pub fn clear(self, concern: Concern) {
        self.0.maybe_update(|all| all.extract_if(.., |notice| notice.concern == concern).count() > 0);
    }
}
