//! The names that a goal can use, with their values in the scene on show.

use crate::ui::app::use_app;
use crate::ui::common::table::scrolling_table;
use crate::ui::common::widgets::*;
use fitscope_lesson::quantities;
use fitscope_numeric::digits::or_infinity;
use fitscope_panel::TextTable;
use fitscope_state::signals::effect;
use fitscope_words::t;
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

pub fn goal_names() -> AnyView {
    let bench = use_app().bench;
    let is_open = RwSignal::new(false);
    let table = RwSignal::new(None);
    // Only the newest scene is worked on, however many came while the last was.
    let (is_busy, is_due) = (RwSignal::new(false), RwSignal::new(false));
    effect(move || {
        bench.track();
        is_due.set(is_open.get());
    });
    effect(move || {
        if !is_due.get() || is_busy.get() {
            return;
        }
        is_due.set(false);
        is_busy.set(true);
        let scene = bench.snapshot();
        spawn_local(async move {
            let values = bench.eventually(move |runner| quantities::present_values(runner, &scene)).await;
            let mut rows = TextTable::new("", &[t!("goal-names-name"), t!("goal-names-now"), t!("goal-names-meaning")]);
            for (quantity, value) in values {
                rows.push(None, vec![quantity.example(), or_infinity(value, 4), quantity.meaning.into()]);
            }
            table.try_set(Some(rows));
            is_busy.try_set(false);
        });
    });
    let toggled =
        move |event: web_sys::Event| is_open.set(event_target::<web_sys::Element>(&event).has_attribute("open"));
    view! {
        <details class="names" on:toggle=toggled>
            <summary>{t!("goal-names-names-goal-can")}</summary>
            {paragraph("note", t!("goal-names-help"))}
            {move || table.get().map_or_else(|| paragraph("note", t!("goal-names-working-them-out")), scrolling_table)}
        </details>
    }
    .into_any()
}
