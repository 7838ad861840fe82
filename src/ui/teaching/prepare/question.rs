//! The form for a question, in menus and boxes.

use super::option;
use crate::ui::app::{App, use_app};
use crate::ui::common::icons;
use crate::ui::common::widgets::*;
use crate::ui::teaching::goal_names::goal_names;
use fitscope_lesson::Line;
use fitscope_lesson::prepared::{Ask, MAX_HINTS, MAX_OPTIONS, Prepared};
use fitscope_lesson::question_form::{self, COMPARISONS, Comparison, PREDICTION, place_of, prediction_at};
use fitscope_numeric::digits::{round_to, significant};
use fitscope_numeric::stats::mean;
use fitscope_state::signals::{Turns, effect, put};
use fitscope_words::{Label, label, t};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

const KINDS: [Label; 5] = [
    label!("question-kind-none"),
    label!("question-kind-goal"),
    label!("question-kind-number"),
    label!("question-kind-choice"),
    label!("question-kind-words"),
];
/// The menu's entry for an expression that is typed.
const FORMULA: &str = "formula";

type MenuOptions = Vec<(String, String)>;

fn kind_of(ask: &Option<Ask>) -> usize {
    match ask {
        None => 0,
        Some(Ask::Goal(_)) => 1,
        Some(Ask::Number { .. }) => 2,
        Some(Ask::Choice(_)) => 3,
        Some(Ask::Words) => 4,
    }
}

fn first_prediction(prepared: &Prepared) -> String {
    prediction_at(Some(round_to(mean(&prepared.scene.data.x().column(0)), 2)).filter(|x| x.is_finite()).unwrap_or(0.0))
}

fn of_kind(kind: usize, prepared: &Prepared) -> Option<Ask> {
    let error = if prepared.scene.classifies() { "train" } else { "loocv" };
    Some(match kind {
        1 => Ask::Goal(format!("{error} < 0.5*start.{error}")),
        2 => Ask::Number {
            answer: if prepared.scene.has_curve() { first_prediction(prepared) } else { "train".into() },
            digits: 3,
        },
        3 => Ask::Choice(vec![String::new(); 3]),
        4 => Ask::Words,
        _ => return None,
    })
}

/// The goal or the answer.
fn expression(prepared: &Prepared) -> String {
    if let Some(Ask::Goal(text) | Ask::Number { answer: text, .. }) = &prepared.ask {
        text.clone()
    } else {
        String::new()
    }
}

fn set_expression(prepared: &mut Prepared, new: String) {
    if let Some(Ask::Goal(text) | Ask::Number { answer: text, .. }) = &mut prepared.ask {
        *text = new;
    }
}

fn comparison(prepared: &Prepared) -> Option<Comparison> {
    if let Some(Ask::Goal(goal)) = &prepared.ask { Comparison::read(goal) } else { None }
}

fn compare(change: &dyn Fn(&mut Comparison)) {
    use_app().preparing.change(&|prepared| {
        let usual = || Comparison { quantity: "train".into(), sign: "<".into(), value: 0.5, is_relative: true };
        let mut goal = comparison(prepared).unwrap_or_else(usual);
        change(&mut goal);
        set_expression(prepared, goal.write());
    });
}

fn quantity(prepared: &Prepared) -> String {
    comparison(prepared).map_or_else(|| expression(prepared), |goal| goal.quantity)
}

fn set_quantity(name: String) {
    let preparing = use_app().preparing;
    if untrack(|| preparing.with(|own| matches!(own.ask, Some(Ask::Goal(_))))) {
        compare(&|goal| goal.quantity = name.clone());
    } else {
        preparing.change(&|prepared| set_expression(prepared, name.clone()));
    }
}

/// The quantities on offer, and the chosen one's value at the start.
fn follow_scene() -> (RwSignal<MenuOptions>, RwSignal<f64>) {
    let App { bench, preparing, .. } = *use_app();
    let (offered, value, turns) = (RwSignal::new(Vec::new()), RwSignal::new(f64::NAN), Turns::default());
    effect(move || {
        let (prepared, turn) = (preparing.get()?, turns.next());
        let (instance, line) = (prepared.instance(), Line { number: 0, text: quantity(&prepared) });
        spawn_local(async move {
            let now = bench.answer(move |runner| instance.scope(runner, &instance.start).evaluate(&line)).await;
            if turn.is_newest() {
                put(value, now.unwrap_or(f64::NAN));
            }
            let options = bench.eventually(move |runner| question_form::offered(runner, &prepared.scene)).await;
            if turn.is_newest() {
                put(offered, options);
            }
        });
        Some(())
    });
    (offered, value)
}

fn comparison_form() -> AnyView {
    let preparing = use_app().preparing;
    let goal = Memo::new(move |_| preparing.with(comparison));
    let signs: MenuOptions = COMPARISONS.map(|(sign, words)| (sign.into(), words.into())).into();
    let sign = Signal::derive(move || goal.get().map(|goal| goal.sign).unwrap_or_default());
    let value = Signal::derive(move || goal.get().map_or(0.0, |goal| goal.value));
    let is_relative = Signal::derive(move || goal.get().is_some_and(|goal| goal.is_relative));
    let parts = vec![
        live_menu(
            t!("question-must").into(),
            signs.into(),
            sign,
            Box::new(|sign| compare(&|goal| goal.sign = sign.clone())),
        ),
        number_box(
            t!("question-value"),
            value,
            f64::MIN..=f64::MAX,
            Box::new(|value| compare(&|goal| goal.value = value)),
        ),
        checkbox(t!("question-times-value-start"), is_relative, |is_on| compare(&|goal| goal.is_relative = is_on)),
    ];
    block("row", parts)
}

fn digits_form() -> AnyView {
    let preparing = use_app().preparing;
    let digits = move || preparing.with(|own| if let Some(Ask::Number { digits, .. }) = own.ask { digits } else { 0 });
    let set = move |new: f64| {
        preparing.change(&|prepared| {
            if let Some(Ask::Number { digits, .. }) = &mut prepared.ask {
                *digits = new.round() as usize;
            }
        })
    };
    number_box(t!("question-significant-digits"), Signal::derive(move || digits() as f64), 1.0..=9.0, Box::new(set))
}

fn quantity_form(is_goal: bool) -> AnyView {
    let preparing = use_app().preparing;
    let ((offered, value), wants_formula) = (follow_scene(), RwSignal::new(false));
    let name = Memo::new(move |_| preparing.with(quantity));
    let chosen = Memo::new(move |_| {
        let key = if place_of(&name.get()).is_some() { PREDICTION.into() } else { name.get() };
        let is_listed = offered.with(|all| all.is_empty() || all.iter().any(|(own, _)| *own == key));
        let fits_form = is_listed && (!is_goal || preparing.with(comparison).is_some());
        if fits_form && !wants_formula.get() { key } else { FORMULA.into() }
    });
    let options = Signal::derive(move || {
        offered.get().into_iter().chain([(FORMULA.into(), t!("question-formula-my-own").into())]).collect()
    });
    let choose = move |key: String| {
        wants_formula.set(key == FORMULA);
        match key.as_str() {
            FORMULA => {}
            PREDICTION => set_quantity(untrack(|| preparing.with(first_prediction))),
            _ => set_quantity(key),
        }
    };
    let is_formula = Memo::new(move |_| chosen.get() == FORMULA);
    let typed = move || {
        let write = move |text: String| {
            wants_formula.set(true);
            preparing.change(&|prepared| set_expression(prepared, text.clone()));
        };
        (text_input(t!("question-formula"), Signal::derive(move || preparing.with(expression)), 1, write), goal_names())
    };
    let at = move || {
        let label =
            untrack(|| preparing.with(|own| t!("question-at", input = format!("{:.30}", own.scene.data.inputs()[0]))));
        let place = Signal::derive(move || place_of(&name.get()).unwrap_or(0.0));
        number_box(&label, place, f64::MIN..=f64::MAX, Box::new(|x| set_quantity(prediction_at(x))))
    };
    let remark = move || match (is_goal, value.get()) {
        (_, value) if !value.is_finite() => t!("question-no-value-scene").into(),
        (true, _) if is_formula.get() => String::new(),
        (true, value) => t!("question-starts", value = significant(value, 4)),
        (false, value) => {
            t!("question-answer-here-worked", value = significant(value, 6))
        }
    };
    view! {
        {live_menu(if is_goal { t!("question-quantity") } else { t!("question-answer") }.into(), options, chosen.into(), Box::new(choose))}
        <Show when=move || is_formula.get()>{typed()}</Show>
        <Show when=move || chosen.get() == PREDICTION>{at()}</Show>
        <Show when=move || is_goal && !is_formula.get()>{comparison_form()}</Show>
        {(!is_goal).then(digits_form)}
        <p class="note">{remark}</p>
    }
    .into_any()
}

/// A box for each text, and buttons that remove and add them.
fn list(
    label: fn(usize) -> String,
    adding: &'static str,
    most: usize,
    texts: fn(&mut Prepared) -> Option<&mut Vec<String>>,
) -> AnyView {
    let preparing = use_app().preparing;
    let all = Memo::new(move |_| preparing.with(|own| texts(&mut own.clone()).cloned().unwrap_or_default()));
    let change =
        move |change: &dyn Fn(&mut Vec<String>)| preparing.change(&|own| texts(own).into_iter().for_each(change));
    let row = move |index: usize| {
        let text = Signal::derive(move || all.read().get(index).cloned().unwrap_or_default());
        let write =
            move |new: String| change(&|all| all.iter_mut().skip(index).take(1).for_each(|text| *text = new.clone()));
        let remove = move || change(&|all| drop(all.drain(index.min(all.len())..all.len().min(index + 1))));
        block(
            "row listed",
            vec![text_input(&label(index), text, 1, write), icons::button(icons::CLOSE, t!("decks-remove"), remove)],
        )
    };
    view! {
        <For each=move || 0..all.read().len() key=|index| *index children=row />
        <div class="row" hidden=move || most <= all.read().len()>{button("quiet", adding, move || change(&|all| all.push(String::new())))}</div>
    }
    .into_any()
}

fn rows_form() -> AnyView {
    let preparing = use_app().preparing;
    let tick = option(
        t!("question-each-student-gets"),
        |own| own.rows.is_some() || own.scene.generator.is_none() && own.scene.data.whole_len() > 3,
        |own| own.rows.is_some(),
        |own, is_on| own.rows = is_on.then(|| (own.scene.data.whole_len() * 3).div_ceil(4)),
    );
    let rows = Memo::new(move |_| preparing.with(|own| own.rows));
    let count = move || {
        let total = untrack(|| preparing.with(|own| own.scene.data.whole_len()));
        let set = move |count: f64| preparing.change(&|own| own.rows = Some(count.round() as usize));
        number_box(
            &t!("question-how-many", total),
            Signal::derive(move || rows.get().unwrap_or(0) as f64),
            2.0..=total as f64,
            Box::new(set),
        )
    };
    view! { {tick}<Show when=move || rows.get().is_some()>{count()}</Show> }.into_any()
}

pub fn form() -> AnyView {
    let preparing = use_app().preparing;
    let kind = Memo::new(move |_| preparing.with(|own| kind_of(&own.ask)));
    // What was typed for another kind comes back with it.
    let left = StoredValue::new(vec![None; KINDS.len()]);
    let choose = move |key: String| {
        let new: usize = key.parse().unwrap_or(0);
        left.write_value()[kind.get_untracked()] = untrack(|| preparing.with(|own| own.ask.clone()));
        preparing.change(&|own| own.ask = left.read_value()[new].clone().or_else(|| of_kind(new, own)));
    };
    let parts = |kind: usize| {
        let label = |index: usize| {
            if index == 0 { t!("question-right-option").into() } else { t!("question-wrong-option", index) }
        };
        let own = match kind {
            0 => return ().into_any(),
            1 | 2 => quantity_form(kind == 1),
            3 => list(label, t!("question-add-option"), MAX_OPTIONS, |own| {
                if let Some(Ask::Choice(options)) = &mut own.ask { Some(options) } else { None }
            }),
            _ => paragraph("note", t!("question-homework-you-read")),
        };
        let hints = list(
            |index| t!("question-hint", index = index + 1),
            t!("question-add-hint"),
            MAX_HINTS,
            |own| Some(&mut own.hints),
        );
        block("stack asked", vec![own, rows_form(), hints])
    };
    let kinds: MenuOptions =
        KINDS.iter().enumerate().map(|(index, &label)| (index.to_string(), label.into())).collect();
    view! {
        {live_menu(t!("marks-table-question-heading").into(), kinds.into(), Signal::derive(move || kind.get().to_string()), Box::new(choose))}
        <For each=move || [kind.get()] key=|kind| *kind children=parts />
    }
    .into_any()
}
