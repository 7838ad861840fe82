//! Presenting: large type, full screen, and the place in a deck.

use super::dialogs::Dialogs;
use super::navigation::{Navigation, Route};
use crate::browser::{address, canvas, host};
use fitscope_figure::Theme;
use fitscope_lesson::deck::Deck;
use fitscope_lesson::identity::stable_hash;
use fitscope_state::signals::LocalSignal;
use fitscope_state::stored::StoredSignal;
use fitscope_store::Drafts;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// In the history, marks a deck that was opened from a file.
pub const FROM_FILE: &str = "from_file";

#[derive(Clone, Copy)]
pub struct Presentation {
    pub is_on: RwSignal<bool>,
    /// Empty when the current scene alone is presented.
    pub deck: LocalSignal<Deck>,
    pub slide: RwSignal<usize>,
    pub shows_notes: RwSignal<bool>,
    /// The last deck that was opened from a file.
    pub opened: LocalSignal<Option<Deck>>,
    drafts: StoredSignal<Drafts>,
    navigation: Navigation,
    dialogs: Dialogs,
    theme: RwSignal<Theme>,
}

/// The name under which a deck's place is kept. A deck is known by its titles, so that a mended slide keeps it.
pub fn place_name<'a>(title: &str, slide_titles: impl Iterator<Item = &'a String>) -> String {
    format!("slide-{:08x}", stable_hash(&slide_titles.fold(title.to_owned(), |all, one| all + "\n" + one)))
}

fn own_place_name(deck: &Deck) -> String {
    place_name(&deck.title, deck.slides.iter().map(|slide| &slide.title))
}

impl Presentation {
    pub fn new(drafts: StoredSignal<Drafts>, navigation: Navigation, dialogs: Dialogs, theme: RwSignal<Theme>) -> Self {
        let presentation = Self {
            is_on: RwSignal::default(),
            deck: RwSignal::new_local(Deck::default()),
            slide: RwSignal::default(),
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
    pub fn place(self, name: &str) -> usize {
        self.drafts.text(name).parse().unwrap_or(0)
    }

    pub fn place_in(self, deck: &Deck) -> usize {
        self.place(&own_place_name(deck))
    }

    /// A deck is a place in the history, so that a reload comes back to it.
    pub fn begin(self, deck: Deck, slide: usize) {
        if !deck.slides.is_empty() {
            let mut json = deck.write();
            json[FROM_FILE] = self.opened.with_untracked(|opened| opened.as_ref() == Some(&deck)).into();
            address::push("", Some(json.to_string()));
        }
        self.show(deck, slide);
    }

    pub fn show(self, deck: Deck, slide: usize) {
        self.dialogs.close();
        if !deck.slides.is_empty() {
            self.navigation.route.set(Route::Workbench);
        }
        self.deck.set(deck);
        self.turn(true);
        self.go(slide);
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
                self.navigation.bench.leave();
            }
            self.deck.set(Deck::default());
            self.turn(false);
        }
    }

    pub fn has_slides(self) -> bool {
        self.deck.with_untracked(|deck| !deck.slides.is_empty())
    }

    fn go(self, index: usize) {
        let found =
            self.deck.with_untracked(|deck| Some((deck.slides.get(index)?.scene.clone(), own_place_name(deck))));
        if let Some((scene, name)) = found {
            self.slide.set(index);
            self.navigation.bench.enter(scene, None);
            let place = if index == 0 { String::new() } else { index.to_string() };
            if self.drafts.text(&name) != place {
                self.drafts.set_text(&name, &place);
            }
        }
    }

    pub fn step(self, by: isize) {
        self.go(self.slide.get_untracked().wrapping_add_signed(by));
    }

    pub fn toggle_notes(self) {
        self.shows_notes.update(|shows| *shows = !*shows);
    }
}
