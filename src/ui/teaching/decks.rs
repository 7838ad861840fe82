//! The Present dialog: the ready-made decks, a deck from a file, and the lecturer's own.

use crate::browser::files;
use crate::ui::app::preparing::{Usage, slide_origin};
use crate::ui::app::presentation::{Presentation, Slides};
use crate::ui::app::{App, use_app};
use crate::ui::common::icons;
use crate::ui::common::publish::page_button;
use crate::ui::common::rich_text::rich_line;
use crate::ui::common::widgets::*;
use crate::ui::workbench::thumbnail::Thumbnail;
use fitscope_lesson::Lesson;
use fitscope_lesson::deck::Deck;
use fitscope_lesson::prepared::Prepared;
use fitscope_numeric::digits::grouped;
use fitscope_panel::{Panel, fit};
use fitscope_scene::format::MAX_BYTES;
use fitscope_state::notices::{Concern, Notices};
use fitscope_state::stored::StoredSignal;
use fitscope_words::{sentences, t};
use leptos::prelude::*;
use std::rc::Rc;

/// A button to start a deck, and one to go on with it if it was left part way.
fn start_buttons(class: &'static str, label: &str, place: usize, begin: Rc<dyn Fn(usize)>) -> Vec<AnyView> {
    let resume = begin.clone();
    let go_on = (place > 0).then(|| button("", &t!("decks-continue-slide", place = place + 1), move || resume(place)));
    [button(class, label, move || begin(0))].into_iter().chain(go_on).collect()
}

fn ready_made(lesson: &Lesson) -> AnyView {
    let (show, own) = (use_app().presentation, lesson.clone());
    let begin = move |place: usize| show.begin_lesson(&own, None, place);
    let place = show.place_in(&Slides::of_lesson(lesson));
    let note = paragraph(
        "note",
        &t!("decks-count-and-summary", count = grouped(lesson.steps.len()), summary = lesson.summary),
    );
    block("entry", vec![block("stack", start_buttons("", &lesson.title, place, Rc::new(begin))), note])
}

fn opened_deck(show: Presentation, own: StoredSignal<Deck>, notices: Notices) -> Vec<AnyView> {
    let Some(deck) = show.opened.get() else { return Vec::new() };
    let (label, place, played) = (
        t!("decks-slide-count", count = grouped(deck.slides.len())),
        show.place_in(&Slides::of_deck(&deck)),
        deck.clone(),
    );
    let edit = move || {
        let old = own.latest();
        if !old.slides.is_empty() && old != deck {
            if let Err(error) = own.set_aside() {
                return notices.tell(Concern::Storage, sentences([&error.to_string(), t!("decks-not-set-aside")]));
            }
            notices.tell(Concern::Storage, t!("decks-deck-you-had"));
        }
        own.update(&|own| *own = deck.clone());
        show.opened.set(None);
    };
    let mut row = vec![paragraph("label", &label)];
    row.extend(start_buttons("", t!("decks-present"), place, Rc::new(move |slide| show.begin(&played, slide))));
    row.push(once_button(t!("decks-edit-my-deck"), edit));
    vec![heading(t!("decks-deck-you-opened")), block("row", row)]
}

/// It can be dragged to another place, or moved with its buttons.
fn slide_card(place: usize, slide: Prepared, picture: Thumbnail, dragged: StoredValue<Option<usize>>) -> AnyView {
    let App { own_deck: own, notices, preparing, .. } = *use_app();
    let (title, slide) = (slide.title.clone(), StoredValue::new_local(slide));
    let edit = move || preparing.edit(slide.get_value(), slide_origin(&slide.read_value()), Usage::Slide);
    let shift = move |label: &'static str, icon: &'static str, to: usize| {
        let button = if to == place + 1 { ":last-child" } else { ":nth-last-child(2)" };
        icons::button(icon, label, move || {
            own.update(&|deck| deck.move_slide(place, to));
            focus_soon(&format!(".slides > :nth-child({}) > .row > {button}", to.wrapping_add(1)));
        })
    };
    let remove = move || {
        let slide = slide.get_value();
        own.update(&|deck| drop(deck.slides.drain(place.min(deck.slides.len())..deck.slides.len().min(place + 1))));
        notices.offer_undo(t!("decks-slide-removed"), move || {
            own.update(&|deck| deck.slides.insert(place.min(deck.slides.len()), slide.clone()))
        });
    };
    let dropped = move |event: web_sys::DragEvent| {
        if let Some(from) = dragged.write_value().take() {
            event.prevent_default();
            event.stop_propagation();
            own.update(&|deck| deck.move_slide(from, place));
        }
    };
    view! {
        <li class="card" draggable="true" on:dragstart=move |_| dragged.set_value(Some(place)) on:dragend=move |_| _ = dragged.try_set_value(None)
            on:dragover=|event| event.prevent_default() on:drop=dropped>
            {picture.view()}
            <b>{place + 1}". "{rich_line(title.into())}</b>
            <div class="row">
                {button("", t!("assignment-edit"), edit)}
                {once_button(t!("decks-remove"), remove)}
                {shift(t!("decks-move-earlier"), icons::BACK, place.wrapping_sub(1))}
                {shift(t!("decks-move-later"), icons::FORWARD, place + 1)}
            </div>
        </li>
    }
    .into_any()
}

fn slide_cards(deck: Deck) -> AnyView {
    let subject = |slide: &Prepared| {
        let leads = slide.scene.view.enlarged.is_some() || slide.scene.view.brief.hides_fit;
        (Panel::shown(&slide.scene).first().copied().filter(|_| leads).unwrap_or(&fit::PANEL), slide.scene.clone())
    };
    let (pictures, dragged) = (Thumbnail::of_each(deck.slides.iter().map(subject).collect()), StoredValue::new(None));
    let cards = deck
        .slides
        .into_iter()
        .zip(pictures)
        .enumerate()
        .map(|(place, (slide, picture))| slide_card(place, slide, picture, dragged));
    view! { <ol class="cards slides">{cards.collect_view()}</ol> }.into_any()
}

fn own_deck_buttons(show: Presentation, own: StoredSignal<Deck>, notices: Notices) -> Vec<AnyView> {
    let Some(place) = own.with(|deck| (!deck.slides.is_empty()).then(|| show.place_in(&Slides::of_deck(deck)))) else {
        return Vec::new();
    };
    let save = move || match own.latest().write().to_string() {
        text if text.len() > MAX_BYTES => notices.tell(Concern::Edit, t!("decks-deck-past-limit")),
        text => files::save("fitscope-deck.json", &text),
    };
    let mut row = start_buttons(
        "primary",
        t!("decks-present-my-deck"),
        place,
        Rc::new(move |slide| show.begin(&own.latest(), slide)),
    );
    row.push(button("", t!("assignment-save-file"), save));
    row.push(page_button(move || ("fitscope-deck".into(), own.latest().write())));
    vec![block("row", row)]
}

#[component]
pub fn PresentDialog() -> AnyView {
    let App { presentation: show, own_deck: own, notices, navigation, lessons, preparing, .. } = *use_app();
    lessons.start_loading();
    // The cards are made anew after each change, so that none keeps another's picture.
    let changes = Memo::new(move |count: Option<&usize>| own.with(|_| count.map_or(0, |count| count + 1)));
    let cards = view! { <For each=move || [changes.get()] key=|count| *count children=move |_| slide_cards(untrack(|| own.with(Clone::clone))) /> };
    let start = vec![
        button("", t!("decks-present-scene"), move || {
            navigation.leave_course();
            show.begin(&Deck::default(), 0);
        }),
        file_button(t!("decks-open-deck"), navigation.open_files),
    ];
    let parts = vec![
        block("row", start),
        changing(move || opened_deck(show, own, notices)),
        heading(t!("decks-my-deck")),
        cards.into_any(),
        block("row", vec![button("", t!("decks-make-slide-scene"), move || preparing.start(Usage::Slide))]),
        changing(move || own_deck_buttons(show, own, notices)),
        heading(t!("decks-ready-made-decks")),
        changing(move || lessons.course.get().iter().flat_map(|course| course.decks.iter().map(ready_made)).collect()),
        paragraph("note", t!("decks-arrow-keys-or")),
    ];
    block("stack", parts)
}
