//! Prepare this scene: a form, with the result beside it as students will see it.

mod links;
mod picker;
pub mod preview;
mod question;
mod saving;

use crate::ui::app::preparing::Usage;
use crate::ui::app::use_app;
use crate::ui::common::widgets::*;
use fitscope_choice::Choice;
use fitscope_lesson::prepared::Prepared;
use fitscope_words::t;
use leptos::prelude::*;

fn words(label: &str, lines: usize, field: fn(&mut Prepared) -> &mut String) -> AnyView {
    let preparing = use_app().preparing;
    let text = Memo::new(move |_| preparing.with(|prepared| field(&mut prepared.clone()).clone()));
    text_input(label, text.into(), lines, move |text| {
        preparing.change(&|prepared| {
            *field(prepared) = text.clone();
            prepared.is_markdown = true;
        })
    })
}

/// A box to tick, which shows while `is_offered`.
fn option(
    label: &'static str,
    is_offered: fn(&Prepared) -> bool,
    is_on: fn(&Prepared) -> bool,
    set: fn(&mut Prepared, bool),
) -> AnyView {
    let preparing = use_app().preparing;
    let is_offered = Memo::new(move |_| preparing.with(is_offered));
    let tick = move || {
        checkbox(label, Signal::derive(move || preparing.with(is_on)), move |is_on| {
            preparing.change(&|own| set(own, is_on))
        })
    };
    (move || is_offered.get().then(tick)).into_any()
}

fn usages() -> AnyView {
    let chosen = use_app().preparing.usage;
    let tab = move |&usage: &Usage| {
        let is_chosen = move || chosen.get() == usage;
        view! {
            <button class="tab" aria-pressed=move || is_chosen().to_string() tabindex=move || tab_index(is_chosen()) on:click=move |_| chosen.set(usage)>
                {usage.label()}
            </button>
        }
    };
    let page = |usage: Usage| {
        let parts = match usage {
            Usage::Link => links::link(),
            Usage::Figure => links::figure(),
            Usage::Slide => vec![words(t!("prepare-speakers-notes"), 2, |own| &mut own.notes), saving::slide()],
            Usage::Homework => vec![saving::question()],
            Usage::Lesson => vec![saving::step()],
        };
        block("stack", parts)
    };
    view! {
        <div class="usages stack">
            <div class="tabs" role="toolbar" aria-label=t!("prepare-use")><span>{t!("prepare-use")}</span>{Usage::ALL.iter().map(tab).collect_view()}</div>
            <For each=move || [chosen.get()] key=|usage| usage.key() children=page />
        </div>
    }
    .into_any()
}

#[component]
pub fn PrepareForm() -> AnyView {
    let navigation = use_app().navigation;
    let own_sample = option(
        t!("prepare-each-student-gets"),
        |own| own.ask.is_none() && own.scene.suits_a_class(),
        |own| own.scene.view.brief.own_sample,
        |own, is_on| own.scene.view.brief.own_sample = is_on,
    );
    view! {
        <section class="editor prepare stack" aria-label=t!("prepare-prepare-scene")>
            <div class="row"><h2>{t!("prepare-prepare-scene")}</h2>{button("quiet", t!("prepare-back-workbench"), move || navigation.leave_course())}</div>
            {words(t!("assignment-title"), 1, |own| &mut own.title)}
            {words(t!("prepare-text"), 3, |own| &mut own.text)}
            {paragraph("note", t!("prepare-both-take-markdown"))}
            {question::form()}
            {own_sample}
            {usages()}
        </section>
    }
    .into_any()
}
