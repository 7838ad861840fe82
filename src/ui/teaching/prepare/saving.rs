//! Puts a prepared scene in the deck, the homework or a lesson.

use crate::browser::new_id;
use crate::browser::storage::BrowserStorage;
use crate::ui::app::dialogs::Dialog;
use crate::ui::app::preparing::slide_origin;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use crate::ui::teaching::lesson_list::unused_title;
use fitscope_lesson::deck::MAX_SLIDES;
use fitscope_lesson::item::ItemContent;
use fitscope_lesson::own::LessonText;
use fitscope_lesson::prepared::Prepared;
use fitscope_lesson::templates::new_lesson;
use fitscope_scene::{ControlId, HIDE_TRUTH};
use fitscope_state::signals::put;
use fitscope_store::preparation::Origin;
use fitscope_words::{Fault, fault, t};
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// Where it now is, and what to say.
type Saved = Result<(Origin, String), Fault>;
type Save = Rc<dyn Fn(Prepared, bool) -> Saved>;

/// `updating` labels the button that replaces what it came from, if that is of this kind. `save` is told whether to do so.
fn buttons(updating: Signal<Option<String>>, adding: &'static str, save: Save, onward: AnyView) -> AnyView {
    let App { lessons, preparing, .. } = *use_app();
    let (told, fault, is_busy) = (RwSignal::new(String::new()), RwSignal::new(String::new()), RwSignal::new(false));
    let save = StoredValue::new_local(save);
    let press = move |replaces: bool| {
        let Some(prepared) = untrack(|| preparing.get()).filter(|_| !is_busy.get_untracked()) else { return };
        let save = save.get_value();
        is_busy.set(true);
        spawn_local(async move {
            let checked = lessons.check_prepared(&prepared, &preparing.values.get_value()).await;
            let saved = checked.and_then(|()| save(prepared, replaces)).map(|(origin, words)| {
                preparing.saved_as(origin);
                words
            });
            put(told, saved.clone().unwrap_or_default());
            put(fault, Fault::text_of(&saved));
            put(is_busy, false);
        });
    };
    Effect::watch(
        move || preparing.changed.track(),
        move |_, _, _| (put(told, String::new()), put(fault, String::new())),
        false,
    );
    let update = Signal::derive(move || updating.get().unwrap_or_default());
    let is_new = Memo::new(move |_| updating.get().is_none());
    view! {
        <div class="row" aria-busy=move || is_busy.get().to_string()>
            <button class:primary=move || is_new.get() on:click=move |event| if event.detail() < 2 { press(false) }>{adding}</button>
            <Show when=move || !is_new.get()>{live_button("primary", update, true, Box::new(move || press(true)))}</Show>
            {onward}
        </div>
        {status(told)}
        <p class="refusal" role="alert">{fault}</p>
    }
    .into_any()
}

fn origin() -> Origin {
    use_app().preparing.draft.with(|draft| draft.origin.clone())
}

pub fn slide() -> AnyView {
    let App { own_deck, dialogs, .. } = *use_app();
    let origin = Memo::new(|_| origin());
    let place = Memo::new(move |_| {
        own_deck.with(|deck| deck.slides.iter().position(|slide| slide_origin(slide) == origin.get()))
    });
    let save = move |slide: Prepared, replaces: bool| {
        let count = own_deck.latest().slides.len();
        let place = place.try_get_untracked().flatten().filter(|_| replaces).unwrap_or(count);
        if place >= MAX_SLIDES {
            return Err(fault!("saving-deck-limited-slides"));
        }
        own_deck.update(&|deck| drop(deck.slides.splice(place..count.min(place + 1), [slide.clone()])));
        Ok((slide_origin(&slide), t!("saving-slide-your-deck", place = place + 1)))
    };
    let updating = Signal::derive(move || place.get().map(|place| t!("saving-update-slide", place = place + 1)));
    buttons(
        updating,
        t!("saving-add-new-slide"),
        Rc::new(save),
        button("", t!("saving-open-my-deck"), move || dialogs.open(Dialog::Present)),
    )
}

/// An old question's scene stays as it was unless it was changed, since its students' answers are known by it.
fn as_question(mut prepared: Prepared, saved: Option<Prepared>) -> ItemContent {
    if saved.is_none_or(|saved| saved.scene != prepared.scene) {
        prepared.scene = prepared.issued();
        if prepared.scene.view.get(HIDE_TRUTH) {
            prepared.scene.view.brief.lock(ControlId::HideTruth);
        }
    }
    prepared.notes.clear();
    ItemContent::Own(prepared.into())
}

pub fn question() -> AnyView {
    let App { drafts, dialogs, .. } = *use_app();
    let existing = move || {
        let Origin::Question(id) = origin() else { return None };
        drafts.with(|drafts| drafts.assignment.items.iter().position(|item| item.key.id == id)).map(|place| (place, id))
    };
    let save = move |prepared: Prepared, replaces: bool| {
        if prepared.ask.is_none() {
            return Err(fault!("saving-homework-needs-question"));
        }
        let (old, items) = (untrack(existing).filter(|_| replaces), drafts.latest().assignment.items);
        let stored = old.as_ref().and_then(|(place, _)| {
            if let ItemContent::Own(own) = &items[*place].content { Some((**own).clone()) } else { None }
        });
        let content = as_question(prepared, stored);
        match (&old, items.iter().position(|item| item.content.is_edition_of(&content))) {
            (Some((_, id)), _) => {
                drafts.update(&|drafts| drafts.assignment.change(id, &|item| item.content = content.clone()))
            }
            // Added again in order to reword it, it would lose its students' answers.
            (None, Some(twin)) => {
                return Err(fault!("saving-question-asks-already", twin = twin + 1));
            }
            (None, None) => drafts.update(&|drafts| drafts.assignment.put(&content, &new_id)),
        }
        let place = old.map_or(items.len(), |(place, _)| place);
        let id = drafts.latest().assignment.items.get(place).map(|item| item.key.id.clone()).unwrap_or_default();
        Ok((Origin::Question(id), t!("saving-question-your-homework", place = place + 1)))
    };
    let updating = Signal::derive(move || existing().map(|(place, _)| t!("saving-update-question", place = place + 1)));
    buttons(
        updating,
        t!("saving-add-new-question"),
        Rc::new(save),
        button("", t!("saving-open-homework"), move || dialogs.open(Dialog::Homework)),
    )
}

pub fn step() -> AnyView {
    let App { preparing, navigation, .. } = *use_app();
    let existing = move || if let Origin::Step(lesson, name) = origin() { Some((lesson, name)) } else { None };
    let lessons = Memo::new(move |_| {
        existing();
        let own = fitscope_store::lessons::list(&BrowserStorage)
            .into_iter()
            .map(|(id, text)| (id, format!("{:.40}", text.title())));
        own.chain([(String::new(), t!("saving-new-lesson").into())]).collect::<Vec<(String, String)>>()
    });
    let chosen =
        RwSignal::new(untrack(existing).map_or_else(|| lessons.read_untracked()[0].0.clone(), |(lesson, _)| lesson));
    let save = move |prepared: Prepared, replaces: bool| {
        let old = untrack(existing).filter(|_| replaces);
        let id =
            old.as_ref().map_or_else(|| chosen.try_get_untracked().unwrap_or_default(), |(lesson, _)| lesson.clone());
        let id = if id.is_empty() { js_sys::Date::now().to_string() } else { id };
        let mut stored = fitscope_store::lessons::open(&id);
        stored.sync(&BrowserStorage).map_err(Fault::quoted)?;
        if stored.value.0.is_empty() {
            stored.value = LessonText(new_lesson(&unused_title())).with_id(&new_id());
        }
        let name = old.as_ref().map_or_else(|| stored.value.unused_name(&prepared.title), |(_, name)| name.clone());
        let before = preparing.draft.latest().saved.filter(|_| old.is_some());
        stored.value = stored.value.with_step(&name, before.as_ref(), &prepared)?;
        stored
            .sync(&BrowserStorage)
            .map_err(|error| Fault::quoted(error).followed_by(fault!("saving-step-not-saved")))?;
        put(chosen, id.clone());
        Ok((Origin::Step(id, name), t!("saving-step", title = format!("{:.40}", stored.value.title()))))
    };
    let open = move || navigation.go(&format!("#write={}", chosen.get_untracked()));
    let onward =
        view! { <Show when=move || !chosen.read().is_empty()>{button("", t!("saving-open-lesson"), open)}</Show> }
            .into_any();
    let menu = live_menu(t!("saving-lesson").into(), lessons.into(), chosen.into(), Box::new(move |id| chosen.set(id)));
    block(
        "stack",
        vec![
            menu,
            buttons(
                Signal::derive(move || existing().map(|_| t!("saving-update-step").into())),
                t!("saving-add-new-step"),
                Rc::new(save),
                onward,
            ),
        ],
    )
}
