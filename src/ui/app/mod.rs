//! All the state of the page. It is the only context: a component calls [`use_app`] and takes the parts that it needs.

pub mod dialogs;
pub mod highlight;
pub mod import;
pub mod navigation;
pub mod parts;
pub mod preparing;
pub mod presentation;
pub mod screen;

use crate::browser::canvas::current_theme;
use crate::browser::clock::BrowserClock;
use crate::browser::lessons::BrowserLessonWorkers;
use crate::browser::storage::BrowserStorage;
use crate::browser::worker::port::BrowserWorker;
use crate::browser::{api, host};
use dialogs::{Class, Dialogs};
use fitscope_figure::Theme;
use fitscope_lesson::Step;
use fitscope_lesson::deck::Deck;
use fitscope_lesson::progress::Progress;
use fitscope_panel::excerpt::Excerpt;
use fitscope_scene::format::versions::{DECK, DRAFTS, PROGRESS};
use fitscope_state::lessons::Lessons;
use fitscope_state::marking::Marking;
use fitscope_state::notices::Notices;
use fitscope_state::platform::Platform;
use fitscope_state::signals::LocalValue;
use fitscope_state::stored::StoredSignal;
use fitscope_state::workbench::Workbench;
use fitscope_store::{Drafts, Stored};
use fitscope_words::t;
use highlight::Highlight;
use import::Import;
use leptos::prelude::*;
use navigation::Navigation;
use parts::ModuleParts;
use preparing::Preparing;
use presentation::Presentation;
use screen::Screen;

pub struct App {
    pub platform: &'static Platform,
    pub bench: &'static Workbench,
    pub lessons: &'static Lessons,
    pub marking: Marking,
    pub notices: Notices,
    pub parts: ModuleParts,

    pub drafts: StoredSignal<Drafts>,
    pub progress: StoredSignal<Progress>,
    pub own_deck: StoredSignal<Deck>,

    pub navigation: Navigation,
    pub dialogs: Dialogs,
    pub import: Import,
    pub presentation: Presentation,
    pub preparing: Preparing,
    /// The class whose fits the dialog shows.
    pub class: LocalValue<Option<Class>>,
    /// The step that the editor's cursor is in.
    pub preview: RwSignal<Option<Step>>,

    pub screen: Screen,
    pub theme: RwSignal<Theme>,
    pub highlight: Highlight,
    /// The glossary's entry on show, with its place as a style.
    pub definition: RwSignal<Option<(usize, String)>>,
    /// Axes hold still while something on a plot is dragged.
    pub is_dragging: RwSignal<bool>,
    /// What a `<fitscope-figure>` names, if the page is in one.
    pub excerpt: Option<&'static Excerpt>,
}

pub fn use_app() -> &'static App {
    expect_context()
}

impl App {
    /// It lives as long as the page. The shell says how the address is followed and how files are opened.
    pub fn provide(follow_address: fn(), open_files: fn(Vec<web_sys::File>)) -> &'static Self {
        let platform = Platform::new(&BrowserClock, &BrowserStorage, host::is_embedded());
        let bench = Workbench::new(platform, BrowserWorker::most(), BrowserWorker::connect);
        let lessons = Lessons::new(bench, &BrowserLessonWorkers);
        let drafts = StoredSignal::new(platform, Stored::new(DRAFTS.kind, Drafts::default()), t!("app-what-you-type"));
        let progress =
            StoredSignal::new(platform, Stored::new(PROGRESS.kind, Progress::default()), t!("app-your-progress-lasts"));
        let own_deck = StoredSignal::new(platform, Stored::new(DECK.kind, Deck::default()), t!("app-your-deck-lasts"));
        let navigation = Navigation::new(bench, follow_address, open_files);
        let dialogs = Dialogs::default();
        let theme = RwSignal::new(current_theme());
        let app: &'static Self = Box::leak(Box::new(Self {
            platform,
            bench,
            lessons,
            marking: Marking::new(lessons, drafts),
            notices: platform.notices,
            parts: ModuleParts::new(platform.notices, bench),
            drafts,
            progress,
            own_deck,
            navigation,
            dialogs,
            import: Import::new(dialogs),
            presentation: Presentation::new(drafts, navigation, dialogs, theme),
            preparing: Preparing::new(platform),
            class: StoredValue::new_local(None),
            preview: RwSignal::default(),
            screen: Screen::default(),
            theme,
            highlight: Highlight::default(),
            definition: RwSignal::default(),
            is_dragging: RwSignal::default(),
            excerpt: api::excerpt().map(|excerpt| &*Box::leak(Box::new(excerpt))),
        }));
        provide_context(app);
        app
    }
}
