//! Homework's numbered questions, and the one that is open.

use super::exercise::ExerciseView;
use super::shared::show_backdrop;
use crate::ui::common::widgets::*;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::{ExerciseInstance, LessonResult};
use fitscope_numeric::digits::{typable, with_decimal_mark};
use fitscope_state::exercise::{EarlierAnswer, ExerciseEvent, Mode};
use fitscope_state::homework::HomeworkState;
use fitscope_words::t;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// `earlier` is asked for once the question is `dealt`.
pub(super) fn exercise(
    dealt: LocalBoxFuture<'static, LessonResult<ExerciseInstance>>,
    earlier: Box<dyn Fn() -> EarlierAnswer>,
    report: Rc<dyn Fn(ExerciseEvent)>,
) -> AnyView {
    let (instance, given) = (RwSignal::new_local(None), StoredValue::new_local((earlier, report)));
    // Until it is set up, the last question's scene must not pass for this one's.
    show_backdrop();
    spawn_local(async move {
        instance.try_set(Some(dealt.await.map(Rc::new)));
    });
    changing(move || {
        vec![match instance.get() {
            None => paragraph("note", t!("questions-setting-up-question")),
            Some(Err(fault)) => refusal(&fault.reason().to_string()),
            Some(Ok(instance)) => untrack(|| {
                let (earlier, report) = given.with_value(|(earlier, report)| (earlier(), report.clone()));
                view! { <ExerciseView instance mode=Mode::Homework earlier report /> }.into_any()
            }),
        }]
    })
}

/// Opens the question at `place`.
pub(super) fn step_button(
    index: RwSignal<usize>,
    place: usize,
    is_answered: Signal<bool>,
    is_right: Signal<bool>,
) -> AnyView {
    let state = move || match (is_right.get(), is_answered.get()) {
        (true, _) => t!("questions-right"),
        (false, true) => t!("questions-answered"),
        (false, false) => t!("questions-not-answered"),
    };
    view! {
        <button aria-label=t!("questions-question", place = place + 1) aria-current=move || (index.get() == place).then_some("step")
            title=state class:answered=is_answered class:solved=is_right on:click=move |_| index.set(place)>
            {move || if is_right.get() { "✓".into() } else { (place + 1).to_string() }}
        </button>
    }
    .into_any()
}

#[component]
fn HomeworkQuestion(homework: HomeworkState, index: usize, asks_why: bool) -> AnyView {
    let work = homework.work;
    let stored = move || work.with(|work| (work.answers[index].key.clone(), work.answers[index].response.clone()));
    // The exercise is built again only when its answer was changed in another tab.
    let own = StoredValue::new_local(untrack(stored));
    let changes_elsewhere = Memo::new(move |count: Option<&usize>| {
        let stored = stored();
        let is_changed = own.with_value(|own| *own != stored);
        own.set_value(stored);
        count.map_or(0, |count| count + usize::from(is_changed))
    });
    let build = move |_| {
        let (key, work) = (homework.answer(index).key, work.latest());
        let report = move |event| {
            if homework.record(&key, event) {
                own.set_value(untrack(stored));
            }
        };
        let dealt = async move { homework.shown_instance(&work, index).await };
        exercise(Box::pin(dealt), Box::new(move || homework.earlier(index)), Rc::new(report))
    };
    let why = Signal::derive(move || work.with(|work| work.answers[index].why.clone()));
    let is_in_words = work.latest().assignment.items[index].content.is_in_words();
    let (label, lines) =
        if is_in_words { (t!("questions-your-explanation-most"), 5) } else { (t!("questions-line-why-so"), 2) };
    let set_why = move |text: String| homework.explain(index, &text);
    view! {
        <For each=move || [changes_elsewhere.get()] key=|count| *count children=build />
        {asks_why.then(|| text_input(label, why, lines, set_why))}
    }
    .into_any()
}

#[component]
pub(super) fn Questions(homework: HomeworkState, asks_why: bool) -> AnyView {
    let HomeworkState { work, index, .. } = homework;
    let points: Vec<f64> = work.latest().assignment.items.iter().map(|item| item.points).collect();
    let (count, earned) = (points.len(), Memo::new(move |_| work.with(HandIn::earned)));
    let notes = Memo::new(move |_| homework.change_notes());
    Effect::watch(move || index.track(), move |_, _, _| spawn_local(homework.judge_all()), true);
    let dot = move |place: usize| {
        let is_answered = move || {
            work.with(|work| {
                let answer = &work.answers[place];
                answer.response.is_some() || work.assignment.items[place].content.is_in_words() && !answer.is_blank()
            })
        };
        step_button(index, place, Signal::derive(is_answered), Signal::derive(move || earned.read()[place]))
    };
    let question = move |index: usize| {
        let worth = t!("questions-points-question", points = with_decimal_mark(&typable(points[index])));
        let worth = points.iter().any(|&points| points != 1.0).then(|| paragraph("note", &worth));
        view! { <HomeworkQuestion homework index asks_why />{worth} }
    };
    view! {
        <nav class="steps" aria-label=t!("questions-questions")>{(0..count).map(dot).collect_view()}</nav>
        {changing(move || notes.get().iter().map(|note| paragraph("announcement", note)).collect())}
        <For each=move || [index.get()] key=|index| *index children=question />
    }
    .into_any()
}
