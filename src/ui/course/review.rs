//! A student's hand-in as the teacher's table marked it. Nothing here is stored, or taken from the file's own verdicts.

use super::questions::{exercise, step_button};
use crate::ui::app::dialogs::Dialog;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use fitscope_lesson::marking::{Review, ReviewedAnswer};
use fitscope_lesson::marks::Grade;
use fitscope_numeric::digits::{typable, with_decimal_mark};
use fitscope_state::exercise::EarlierAnswer;
use fitscope_words::{sentences, t};
use leptos::prelude::*;
use std::rc::Rc;

fn question(ReviewedAnswer { pending, credit }: ReviewedAnswer) -> AnyView {
    let App { lessons, bench, .. } = *use_app();
    let is_marked_version = pending.answer.key == credit.answer.key;
    let is_solved = is_marked_version && credit.answer.mark == Grade::Right;
    let version = match (credit.is_other_version, credit.answer.is_carried) {
        (true, _) if is_marked_version => t!("review-as-answered"),
        (false, true) => t!("review-as-corrected"),
        _ => "",
    };
    let earlier = EarlierAnswer { response: pending.answer.response.clone(), is_solved };
    let right_answer = RwSignal::new(None);
    let dealt = async move {
        let instance = lessons.question(&pending.item, pending.seed).await?;
        let shown = lessons.with_text(&instance, &pending.item).await?;
        right_answer.try_set(bench.answer(move |runner| instance.right_answer(runner)).await?);
        Ok(shown)
    };
    let points = with_decimal_mark(&typable(credit.points));
    let why = credit.answer.why.clone();
    view! {
        <p class="announcement">{sentences([&*t!("review-mark", mark = credit.in_words(), points), version])}</p>
        {move || right_answer.get().map(|answer| paragraph("", &t!("review-right-answer", answer)))}
        {(!why.is_empty()).then(|| view! { {heading(t!("review-explanation"))}<p dir="auto">{why}</p> })}
        {exercise(Box::pin(dealt), Box::new(move || earlier.clone()), Rc::new(drop))}
    }
    .into_any()
}

pub fn review(review: Rc<Review>) -> AnyView {
    let (index, dialogs) = (RwSignal::new(0), use_app().dialogs);
    let step = |(place, answer): (usize, &ReviewedAnswer)| {
        let mark = answer.credit.answer.mark;
        step_button(index, place, (mark != Grade::Unanswered).into(), (mark == Grade::Right).into())
    };
    let steps = review.answers.iter().enumerate().map(step).collect_view();
    let (title, student) = (review.title.clone(), t!("homework-for", student = review.student));
    let review = StoredValue::new_local(review);
    view! {
        <h2 dir="auto">{title}</h2>
        <div class="row">{paragraph("note", &student)}{button("", t!("review-back"), move || dialogs.open(Dialog::Homework))}</div>
        <nav class="steps" aria-label=t!("questions-questions")>{steps}</nav>
        <For each=move || [index.get()] key=|index| *index children=move |index: usize| review.read_value().answers.get(index).cloned().map(question) />
    }
    .into_any()
}
