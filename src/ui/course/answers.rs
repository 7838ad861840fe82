//! The ways to answer that are not on the plot: typing, choosing and ordering.

use crate::ui::common::widgets::*;
use fitscope_lesson::{Prose, Question, Response, Tolerance};
use fitscope_state::exercise::ExerciseState;
use fitscope_words::t;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

pub fn answer_form(state: ExerciseState, earlier: Option<Response>) -> Option<AnyView> {
    let instance = state.instance();
    let labels =
        |pairs: &[[Prose; 2]]| pairs.iter().map(|[label, _]| state.filled(label, Some(&instance.start))).collect();
    match instance.task()? {
        Question::Do { .. } => None,
        // Homework has a box for an explanation under every question.
        Question::Explain if state.is_homework() => None,
        Question::Explain => {
            let text = RwSignal::new(if let Some(Response::Text(text)) = earlier { text } else { String::new() });
            Some(text_input(t!("answers-your-explanation"), text.into(), 4, move |new| {
                text.set(new.clone());
                state.answer(Response::Text(new));
            }))
        }
        Question::Typed { .. } => {
            Some(typed(state, if let Some(Response::Text(text)) = earlier { text } else { String::new() }))
        }
        Question::Predict { choices, .. } => Some(choice(
            state,
            labels(choices),
            if let Some(Response::Choice(choice)) = earlier { Some(choice) } else { None },
        )),
        Question::Order { lines } => Some(ordering(
            state,
            labels(lines),
            if let Some(Response::Order(order)) = earlier { order } else { Vec::new() },
        )),
    }
}

fn check(state: ExerciseState, response: Response) {
    spawn_local(async move {
        state.check(response).await;
        request_animation_frame(|| {
            if let Ok(Some(verdict)) = document().query_selector(".verdict") {
                scroll_into_view(&verdict);
            }
        });
    });
}

fn typed(state: ExerciseState, earlier: String) -> AnyView {
    let text = RwSignal::new(earlier);
    let set = move |new: String| {
        text.set(new.clone());
        state.answer(Response::Text(new));
    };
    let submit = move || check(state, Response::Text(text.get_untracked()));
    // The lessons that ship state their precision in their own words.
    let instance = state.instance();
    let label = match instance.task() {
        Some(Question::Typed { tolerance: Tolerance::Digits(digits), .. })
            if instance.step.is_own() || instance.step.id.is_empty() =>
        {
            t!("answers-to-digits", count = digits)
        }
        _ => t!("answers-your-answer").into(),
    };
    prompt(&label, text.into(), "ltr", t!("answers-check"), Box::new(set), Rc::new(submit))
}

fn choice(state: ExerciseState, labels: Vec<Signal<String>>, earlier: Option<usize>) -> AnyView {
    let (chosen, is_once) = (RwSignal::new(earlier), state.is_homework() && !state.instance().is_sealed());
    let option = |index: usize| {
        let choose = move |_| {
            if chosen.get_untracked().is_none() {
                state.play();
            }
            chosen.set(Some(index));
            state.answer(Response::Choice(index));
            check(state, Response::Choice(index));
        };
        view! {
            <button class="choice prose" dir="auto" inner_html=labels[index] on:click=choose
                aria-pressed=move || (chosen.get() == Some(index)).to_string()
                disabled=move || is_once && chosen.get().is_some()></button>
        }
        .into_any()
    };
    let warning = is_once.then(|| paragraph("note", t!("answers-you-can-choose")));
    block("stack", warning.into_iter().chain(state.instance().shuffled(labels.len()).into_iter().map(option)).collect())
}

fn ordering(state: ExerciseState, labels: Vec<Signal<String>>, earlier: Vec<usize>) -> AnyView {
    let (count, order, shuffled) = (labels.len(), RwSignal::new(earlier), state.instance().shuffled(labels.len()));
    let place = move |index: usize| order.with(|order| order.iter().position(|&line| line == index));
    // The chosen lines come first in the page itself, so that Tab follows what is seen.
    let shown = move || {
        let mut shown = shuffled.clone();
        shown.sort_by_key(|&index| place(index).unwrap_or(count));
        shown
    };
    let line = move |index: usize| {
        let toggle = move |event: web_sys::MouseEvent| {
            let taken_back = untrack(|| place(index));
            order.update(|order| match taken_back {
                Some(place) => order.truncate(place),
                None => order.push(index),
            });
            let response = Response::Order(order.get_untracked());
            state.answer(response.clone());
            if order.with_untracked(Vec::len) == count {
                check(state, response);
            }
            // Moving a button takes the focus from it.
            if let Ok(Some(button)) = event_target::<web_sys::Element>(&event).closest("button") {
                request_animation_frame(move || focus(&button));
            }
        };
        view! {
            <button class="choice line" on:click=toggle aria-pressed=move || place(index).is_some().to_string()>
                <b>{move || place(index).map(|place| place + 1)}</b>
                <span class="prose" dir="auto" inner_html=labels[index]></span>
            </button>
        }
    };
    let note = paragraph("note", t!("answers-choose-lines-order"));
    view! { <div class="stack">{note}<div class="stack"><For each=shown key=|index| *index children=line /></div></div> }.into_any()
}
