//! Homework's numbered questions, and the one that is open.

use super::exercise::ExerciseView;
use super::exercise_state::{EarlierAnswer, ExerciseEvent, Mode};
use super::homework_state::HomeworkState;
use super::state::show_backdrop;
use crate::browser::lessons;
use crate::lesson::hand_in::HandIn;
use crate::numeric::digits::typable;
use crate::ui::common::widgets::*;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

fn exercise(homework: HomeworkState, index: usize, report: impl Fn(ExerciseEvent) + Clone + 'static) -> AnyView {
    let (dealt, work, report) = (RwSignal::new_local(None), homework.work.latest(), StoredValue::new_local(report));
    // Until it is set up, the last question's scene must not pass for this one's.
    show_backdrop();
    spawn_local(async move {
        let shown =
            async { lessons::with_text(&*homework.instance(&work, index).await?, &work.assignment.items[index]).await };
        dealt.try_set(Some(shown.await.map(Rc::new)));
    });
    changing(move || {
        vec![match dealt.get() {
            None => paragraph("note", "Setting up this question…"),
            Some(Err(fault)) => refusal(&fault.reason()),
            Some(Ok(instance)) => untrack(|| {
                let answer = homework.answer(index);
                let earlier = EarlierAnswer { response: answer.response, is_solved: answer.is_right };
                view! { <ExerciseView instance mode=Mode::Homework earlier report=Rc::new(report.get_value()) /> }
                    .into_any()
            }),
        }]
    })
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
        let key = homework.answer(index).key;
        exercise(homework, index, move |event| {
            match event {
                ExerciseEvent::Answered(response) => homework.respond(&key, response, false),
                ExerciseEvent::Judged(response, true) => homework.respond(&key, Some(response), true),
                ExerciseEvent::Judged(..) | ExerciseEvent::Hinted(_) | ExerciseEvent::SawSolution => return,
            }
            own.set_value(untrack(stored));
        })
    };
    let why = Signal::derive(move || work.with(|work| work.answers[index].why.clone()));
    let set_why = move |text: String| work.update(&|work| work.answers[index].explain(&text, js_sys::Date::now()));
    view! {
        <For each=move || [changes_elsewhere.get()] key=|count| *count children=build />
        {asks_why.then(|| text_input("In a line: why is that so?", why, 2, set_why))}
    }
    .into_any()
}

/// For each question that was changed after it was answered, until it is answered again.
fn change_notes(work: &HandIn) -> Vec<String> {
    let each = work.answers.iter().zip(work.earlier_by_item()).zip(work.earned()).zip(1..);
    let changed = each.filter(|(((answer, earlier), _), _)| answer.response.is_none() && !earlier.is_empty());
    let note = |((_, is_earned), number): (_, usize)| {
        let outcome = if is_earned { "Your earlier mark stands." } else { "Please answer it again." };
        format!("Your teacher changed question {number} after you answered it. {outcome}")
    };
    changed.map(note).collect()
}

#[component]
pub(super) fn Questions(homework: HomeworkState, asks_why: bool) -> AnyView {
    let HomeworkState { work, index, .. } = homework;
    let points: Vec<f64> = work.latest().assignment.items.iter().map(|item| item.points).collect();
    let (count, earned) = (points.len(), Memo::new(move |_| work.with(HandIn::earned)));
    let notes = Memo::new(move |_| work.with(change_notes));
    Effect::watch(move || index.track(), move |_, _, _| spawn_local(homework.judge_all()), true);
    let dot = move |place: usize| {
        let is_answered = move || work.with(|work| work.answers[place].response.is_some());
        let is_right = move || earned.read()[place];
        let state = move || match (is_right(), is_answered()) {
            (true, _) => "Right",
            (false, true) => "Answered",
            (false, false) => "Not answered",
        };
        view! {
            <button aria-label=format!("Question {}", place + 1) aria-current=move || (index.get() == place).then_some("step")
                title=state class:answered=is_answered class:solved=is_right on:click=move |_| index.set(place)>
                {move || if is_right() { "✓".into() } else { (place + 1).to_string() }}
            </button>
        }
    };
    let question = move |index: usize| {
        let worth = format!("Points for this question: {}", typable(points[index]));
        let worth = points.iter().any(|&points| points != 1.0).then(|| paragraph("note", &worth));
        view! { <HomeworkQuestion homework index asks_why />{worth} }
    };
    view! {
        <nav class="steps" aria-label="Questions">{(0..count).map(dot).collect_view()}</nav>
        {changing(move || notes.get().iter().map(|note| paragraph("announcement", note)).collect())}
        <For each=move || [index.get()] key=|index| *index children=question />
    }
    .into_any()
}
