//! The one notice at the foot of the page. It goes when its cause does.

use super::dialogs::Dialogs;
use super::icons;
use super::signals::LocalSignal;
use super::widgets::button;
use leptos::prelude::*;
use std::rc::Rc;

/// What a notice is about. A later success of the same kind clears it.
#[derive(Clone, Copy, PartialEq)]
pub enum Concern {
    /// A link, a file or the lessons could not be opened.
    Opening,
    Edit,
    Autosave,
    /// Progress, a deck, homework or a form could not be stored.
    Storage,
    Worker,
    /// Something was removed, and can be brought back.
    Removal,
    /// What happened before the page loaded.
    Start,
}

/// A button's label, and what it does.
type Remedy = (&'static str, Rc<dyn Fn()>);

#[derive(Clone)]
struct Notice {
    concern: Concern,
    text: String,
    remedy: Option<Remedy>,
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
    pub fn tell(self, concern: Concern, text: impl Into<String>) {
        self.offer_retry(concern, text.into(), None);
    }

    pub fn offer_retry(self, concern: Concern, text: String, retry: Option<fn()>) {
        self.show(Notice { concern, text, remedy: retry.map(|retry| ("Try again", Rc::new(retry) as Rc<dyn Fn()>)) });
    }

    pub fn offer_undo(self, text: &str, undo: impl Fn() + 'static) {
        self.show(Notice { concern: Concern::Removal, text: text.into(), remedy: Some(("Undo", Rc::new(undo))) });
    }

    fn show(self, notice: Notice) {
        self.clear(notice.concern);
        self.0.update(|all| all.push(notice));
    }

    pub fn clear(self, concern: Concern) {
        self.0.maybe_update(|all| all.extract_if(.., |notice| notice.concern == concern).count() > 0);
    }
}

/// The page behind a dialog cannot be reached, so a notice shows in whichever is in front.
#[component]
pub fn NoticeBar(is_in_dialog: bool) -> impl IntoView {
    let (notices, dialogs): (Notices, Dialogs) = (expect_context(), expect_context());
    let shown =
        move || notices.0.with(|all| all.last().cloned()).filter(|_| dialogs.current().is_some() == is_in_dialog);
    let content = move |Notice { concern, text, remedy }| {
        let remedy = remedy.map(|(label, press)| {
            button("", label, move || {
                notices.clear(concern);
                press();
            })
        });
        view! { <p>{text}</p>{remedy}{icons::button(icons::CLOSE, "Dismiss", move || notices.clear(concern))} }
    };
    view! { <div class="notice" role="alert">{move || shown().map(content)}</div> }
}
