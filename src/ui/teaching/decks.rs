//! The Present dialog: the ready-made decks, a deck from a file, and the lecturer's own.

use crate::browser::files;
use crate::ui::app::presentation::{Presentation, place_name};
use crate::ui::app::{App, use_app};
use crate::ui::common::publish::page_button;
use crate::ui::common::widgets::*;
use fitscope_choice::Choice;
use fitscope_lesson::Lesson;
use fitscope_lesson::deck::{Deck, MAX_SLIDES, Slide};
use fitscope_numeric::digits::counted;
use fitscope_scene::format::MAX_BYTES;
use fitscope_state::notices::{Concern, Notices};
use fitscope_state::stored::StoredSignal;
use fitscope_store::autosave::Cause;
use leptos::prelude::*;
use std::rc::Rc;

/// A button to start a deck, and one to go on with it if it was left part way.
fn start_buttons(class: &'static str, label: &str, place: usize, begin: Rc<dyn Fn(usize)>) -> Vec<AnyView> {
    let resume = begin.clone();
    let go_on = (place > 0).then(|| button("", &format!("Continue at slide {}", place + 1), move || resume(place)));
    [button(class, label, move || begin(0))].into_iter().chain(go_on).collect()
}

fn ready_made(lesson: &Lesson) -> AnyView {
    let App { bench, presentation: show, notices, .. } = *use_app();
    let own = lesson.clone();
    let begin = move |slide: usize| match bench.compute(&|runner| Deck::of(&own, runner)) {
        Ok(deck) => show.begin(deck, slide),
        Err(fault) => notices.tell(Concern::Opening, fault.reason()),
    };
    let place = show.place(&place_name(&lesson.title, lesson.steps.iter().map(|step| &step.title)));
    let note = paragraph("note", &format!("{}. {}", counted(lesson.steps.len(), "slide"), lesson.summary));
    block("entry", vec![block("stack", start_buttons("", &lesson.title, place, Rc::new(begin))), note])
}

fn opened_deck(show: Presentation, own: StoredSignal<Deck>, notices: Notices) -> Vec<AnyView> {
    let Some(deck) = show.opened.get() else { return Vec::new() };
    let (label, place, played) = (counted(deck.slides.len(), "slide"), show.place_in(&deck), deck.clone());
    let edit = move || {
        let old = own.latest();
        if !old.slides.is_empty() && old != deck {
            if let Err(error) = own.set_aside() {
                return notices.tell(
                    Concern::Storage,
                    format!(
                        "{error}, so your own deck cannot be set aside. Save it as a file and remove its slides first."
                    ),
                );
            }
            notices.tell(Concern::Storage, "The deck that you had before is kept under Share, Earlier work.");
        }
        own.update(&|own| *own = deck.clone());
        show.opened.set(None);
    };
    let mut row = vec![paragraph("label", &label)];
    row.extend(start_buttons("", "Present it", place, Rc::new(move |slide| show.begin(played.clone(), slide))));
    row.push(once_button("Edit it as my deck", edit));
    vec![heading("The deck that you opened"), block("row", row)]
}

#[component]
fn SlideEditor(own: StoredSignal<Deck>, index: usize, open: RwSignal<Option<usize>>) -> AnyView {
    let App { bench, dialogs, navigation, .. } = *use_app();
    let change = move |change: &dyn Fn(&mut Slide)| {
        own.update(&|deck| {
            if let Some(slide) = deck.slides.get_mut(index) {
                change(slide);
            }
        })
    };
    let text = move |pick: fn(&Slide) -> &String| {
        Signal::derive(move || own.with(|deck| deck.slides.get(index).map(pick).cloned().unwrap_or_default()))
    };
    let (title, is_open) = (text(|slide| &slide.title), Memo::new(move |_| open.get() == Some(index)));
    let raise = move || {
        let above = index.saturating_sub(1);
        open.update(|open| {
            *open = open.map(|own| {
                if own == index {
                    above
                } else if own == above {
                    index
                } else {
                    own
                }
            })
        });
        own.update(&|deck| {
            if index < deck.slides.len() {
                deck.slides.swap(above, index);
            }
        });
    };
    let notices = use_app().notices;
    let remove = move || {
        let Some(slide) = untrack(|| own.with(|deck| deck.slides.get(index).cloned())) else { return };
        notices.offer_undo("The slide is removed.", move || {
            own.update(&|deck| deck.slides.insert(index.min(deck.slides.len()), slide.clone()))
        });
        open.update(|open| *open = open.filter(|&own| own != index).map(|own| own - usize::from(own > index)));
        own.update(&|deck| {
            if index < deck.slides.len() {
                deck.slides.remove(index);
            }
        });
    };
    let open_scene = move || {
        let Some(scene) = untrack(|| own.with(|deck| deck.slides.get(index).map(|slide| slide.scene.clone()))) else {
            return;
        };
        navigation.leave_course();
        bench.load(scene, Cause::Link);
        dialogs.close();
    };
    let fields = move || {
        let replace = move || change(&|slide| slide.scene = bench.snapshot());
        let parts = vec![
            text_input("Its title", title, 1, move |text| change(&|slide| slide.title = text.clone())),
            text_input("Its notes", text(|slide| &slide.notes), 2, move |text| {
                change(&|slide| slide.notes = text.clone())
            }),
            block(
                "row",
                vec![
                    button("", "Open its scene", open_scene),
                    button("", "Replace its scene with the current one", replace),
                ],
            ),
        ];
        block("stack", parts)
    };
    view! {
        <div class="row picture">
            <p class="label">{move || format!("{}. {}", index + 1, title.get())}</p>
            {button("", "Edit", move || open.set((!is_open.get_untracked()).then_some(index)))}
            {button("", "Move up", raise)}
            {once_button("Remove", remove)}
        </div>
        {move || is_open.get().then(fields)}
    }
    .into_any()
}

fn own_deck_buttons(show: Presentation, own: StoredSignal<Deck>, notices: Notices) -> Vec<AnyView> {
    let Some(place) = own.with(|deck| (!deck.slides.is_empty()).then(|| show.place_in(deck))) else {
        return Vec::new();
    };
    let save = move || match own.latest().write().to_string() {
        text if text.len() > MAX_BYTES => {
            notices.tell(Concern::Edit, "This deck is past the limit of 64 MB for a file. Remove a large scene.")
        }
        text => files::save("fitscope-deck.json", &text),
    };
    let mut row =
        start_buttons("primary", "Present my deck", place, Rc::new(move |slide| show.begin(own.latest(), slide)));
    row.push(button("", "Save it as a file", save));
    row.push(page_button(move || ("fitscope-deck".into(), own.latest().write())));
    vec![block("row", row)]
}

#[component]
pub fn PresentDialog() -> AnyView {
    let App { presentation: show, own_deck: own, drafts, bench, notices, navigation, .. } = *use_app();
    let course = use_app().lessons.course;
    use_app().lessons.start_loading();
    let add = move || {
        if own.latest().slides.len() >= MAX_SLIDES {
            return notices.tell(Concern::Edit, "A deck is limited to 200 slides.");
        }
        let scene = bench.snapshot();
        let title = Some(drafts.text("slide-title")).filter(|title| !title.trim().is_empty());
        let slide = Slide {
            title: title.unwrap_or(scene.model.kind().label().into()),
            notes: drafts.text("slide-notes"),
            scene,
        };
        own.update(&|deck| deck.slides.push(slide.clone()));
        drafts.set_text("slide-title", "");
        drafts.set_text("slide-notes", "");
    };
    let open = RwSignal::new(None);
    let slides = view! {
        <For each=move || 0..own.with(|deck| deck.slides.len()) key=|index| *index children=move |index| view! { <SlideEditor own index open /> } />
    };
    let start = vec![
        button("primary", "Present this scene", move || show.begin(Deck::default(), 0)),
        file_button("Open a deck…", navigation.open_files),
    ];
    let parts = vec![
        block("row", start),
        paragraph(
            "note",
            "Arrow keys or a clicker step through a deck, S shows the speaker’s notes, and ? lists the shortcuts.",
        ),
        changing(move || opened_deck(show, own, notices)),
        heading("Ready-made decks"),
        changing(move || course.get().iter().flat_map(|course| course.decks.iter().map(ready_made)).collect()),
        heading("My deck"),
        slides.into_any(),
        changing(move || own_deck_buttons(show, own, notices)),
        draft_box(drafts, "Slide title", "slide-title", 1),
        draft_box(drafts, "Speaker’s notes", "slide-notes", 1),
        block("row", vec![once_button("Add this scene", add)]),
    ];
    block("stack", parts)
}
