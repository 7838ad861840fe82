//! Presenting: large type, full screen, and the place in a deck.

use crate::browser::{address, canvas, host, workbench};
use crate::lesson::deck::Deck;
use crate::lesson::identity::stable_hash;
use crate::store::Drafts;
use crate::ui::common::dialogs::{Dialog, Dialogs};
use crate::ui::common::navigation::{Navigation, Route};
use crate::ui::common::signals::LocalSignal;
use crate::ui::common::stored::StoredSignal;
use crate::ui::common::widgets::*;
use crate::ui::workbench::state::PlotState;
use leptos::prelude::*;
use wasm_bindgen::prelude::*;

/// In the history, marks a deck that was opened from a file.
pub const FROM_FILE: &str = "from_file";

#[derive(Clone, Copy)]
pub struct Presentation {
    pub is_on: RwSignal<bool>,
    /// Empty when the current scene alone is presented.
    deck: LocalSignal<Deck>,
    slide: RwSignal<usize>,
    shows_notes: RwSignal<bool>,
    /// The last deck that was opened from a file.
    pub opened: LocalSignal<Option<Deck>>,
    drafts: StoredSignal<Drafts>,
}

impl Default for Presentation {
    fn default() -> Self {
        let (is_on, slide, shows_notes) = Default::default();
        let (deck, opened) = (RwSignal::new_local(Deck::default()), RwSignal::new_local(None));
        let presentation = Self { is_on, deck, slide, shows_notes, opened, drafts: expect_context() };
        host::on_full_screen_left(&Closure::<dyn Fn()>::new(move || presentation.end()).into_js_value());
        presentation
    }
}

/// The name under which a deck's place is kept. A deck is known by its titles, so that a mended slide keeps it.
pub fn place_name<'a>(title: &str, slide_titles: impl Iterator<Item = &'a String>) -> String {
    format!("slide-{:08x}", stable_hash(&slide_titles.fold(title.to_owned(), |all, one| all + "\n" + one)))
}

fn own_place_name(deck: &Deck) -> String {
    place_name(&deck.title, deck.slides.iter().map(|slide| &slide.title))
}

impl Presentation {
    fn turn(self, is_on: bool) {
        self.is_on.set(is_on);
        if let Some(root) = document().document_element() {
            let _ = root.toggle_attribute_with_force("data-present", is_on);
        }
        host::fill_screen(is_on);
        expect_context::<PlotState>().theme.set(canvas::current_theme());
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
        expect_context::<Dialogs>().close();
        if !deck.slides.is_empty() {
            expect_context::<Navigation>().route.set(Route::Workbench);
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
                workbench::leave();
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
            workbench::enter(scene, None);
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

/// Takes the place of the top bar's tabs.
#[component]
pub fn SlideBar() -> impl IntoView {
    let (show, dialogs): (Presentation, Dialogs) = (expect_context(), expect_context());
    let current = move || {
        show.deck.with(|deck| {
            deck.slides.get(show.slide.get()).map(|slide| (slide.title.clone(), slide.notes.clone(), deck.slides.len()))
        })
    };
    let is_from_file =
        Memo::new(move |_| show.opened.with(|opened| show.deck.with(|deck| opened.as_ref() == Some(deck))));
    let edit = move || {
        show.end();
        dialogs.open(Dialog::Present);
    };
    let buttons = move || {
        let mut buttons = Vec::new();
        if let Some((.., count)) = current() {
            buttons.extend([
                button("", "Previous", move || show.step(-1)),
                paragraph("note", &format!("{} / {count}", show.slide.get() + 1)),
                button("", "Next", move || show.step(1)),
                button("", "Notes", move || show.toggle_notes()),
            ]);
        }
        buttons.extend(is_from_file.get().then(|| button("", "Edit…", edit)));
        buttons.push(button("", "End", move || show.end()));
        buttons
    };
    view! {
        <div class="slide-bar" hidden=move || !show.is_on.get()>
            <h2 aria-live="polite">{move || current().map_or("Fitscope".into(), |(title, ..)| title)}</h2>
            <div class="row">{changing(buttons)}</div>
            <p class="notes" hidden=move || !show.shows_notes.get()>{move || current().map(|(_, notes, _)| notes)}</p>
        </div>
    }
}
