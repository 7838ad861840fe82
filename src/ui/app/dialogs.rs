//! Which dialog is open. The shell knows what each holds.

use fitscope_scene::Scene;
use fitscope_state::signals::put;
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
            Self::Views(_) => "Views",
            Self::Welcome => "New here?",
            Self::Glossary => "Glossary",
            Self::Teach => "Teach",
            Self::Class => "The class’s fits",
            Self::Data => "Data",
            Self::Export => "Export",
            Self::Share => "Share",
            Self::Present => "Present",
            Self::Homework => "Homework",
            Self::Write => "Write a lesson",
            Self::Summary => "Fitscope: summary of progress",
            Self::Shortcuts => "Shortcuts",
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
