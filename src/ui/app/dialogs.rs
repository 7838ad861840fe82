//! Which dialog is open. The shell knows what each holds.

use fitscope_scene::Scene;
use fitscope_state::signals::put;
use fitscope_words::t;
use leptos::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Dialog {
    /// With the panel that the chosen view replaces.
    Views(Option<&'static str>),
    Welcome,
    Glossary,
    Teach,
    Class,
    Data,
    Export,
    Share,
    Present,
    Homework,
    Write,
    Summary,
    Shortcuts,
}

#[derive(Clone)]
pub enum Class {
    /// An activity, whose students send codes.
    Live(Box<Scene>),
    /// Each student's scene.
    HandedIn(Vec<Scene>),
}

#[derive(Clone, Copy, Default)]
pub struct Dialogs(RwSignal<Option<Dialog>>);

impl Dialog {
    pub fn title(self) -> &'static str {
        match self {
            Self::Views(_) => t!("dialogs-views"),
            Self::Welcome => t!("dialogs-new-here"),
            Self::Glossary => t!("dialogs-glossary"),
            Self::Teach => t!("dialogs-teach"),
            Self::Class => t!("dialogs-class-fits"),
            Self::Data => t!("dialogs-data"),
            Self::Export => t!("dialogs-export"),
            Self::Share => t!("dialogs-share"),
            Self::Present => t!("dialogs-present"),
            Self::Homework => t!("dialogs-homework"),
            Self::Write => t!("dialogs-write-lesson"),
            Self::Summary => t!("dialogs-fitscope-summary-progress"),
            Self::Shortcuts => t!("dialogs-shortcuts"),
        }
    }
}

impl Dialogs {
    pub fn current(self) -> Option<Dialog> {
        self.0.get()
    }

    pub fn open(self, dialog: Dialog) {
        put(self.0, Some(dialog));
    }

    pub fn close(self) {
        put(self.0, None);
    }
}
