//! On a phone the panels stand in a row, of which one shows. These buttons say what else is there, and go to it.

use super::gallery::MoreViews;
use crate::browser::host;
use crate::ui::app::{App, use_app};
use fitscope_state::signals::{effect, put};
use fitscope_words::t;
use leptos::prelude::*;

#[component]
pub fn Pager() -> AnyView {
    let App { bench, screen, .. } = *use_app();
    let visible = bench.visible;
    let navigation = use_app().navigation;
    let titles = Memo::new(move |_| {
        let names = visible.side_panels();
        bench.scene(|scene| {
            names.into_iter().filter_map(fitscope_panel::find).map(|panel| (panel.title)(scene)).collect::<Vec<_>>()
        })
    });
    let hides_fit = Memo::new(move |_| bench.scene(|scene| scene.view.brief.hides_fit));
    // Where the row has been swiped to, from 0 to 1.
    let share = screen.swiped;
    let page = move |(index, title): (usize, &'static str)| {
        let last = titles.with(Vec::len).max(2) as f64 - 1.0;
        let go = move |_| {
            put(screen.shows_fit, false);
            if let Ok(Some(row)) = document().query_selector(".others") {
                let offset = (f64::from(row.scroll_width() - row.client_width()) * index as f64 / last) as i32;
                row.set_scroll_left(if host::is_right_to_left() { -offset } else { offset });
            }
        };
        let is_shown = move || {
            (share.get() * last).round() as usize == index && (navigation.is_in_workbench() || !screen.shows_fit.get())
        };
        view! { <button class="tab" aria-pressed=move || is_shown().to_string() on:click=go>{title}</button> }
    };
    effect(move || {
        put(
            screen.shows_fit,
            visible.enlarged.get().is_none() && !screen.prefers_panel.get() && !hides_fit.get()
                || titles.with(Vec::is_empty),
        )
    });
    view! {
        <div class="pager" role="group" aria-label=t!("pager-views")>
            <button class="tab" hidden=move || navigation.is_in_workbench() || hides_fit.get() || titles.with(Vec::is_empty)
                aria-pressed=move || screen.shows_fit.get().to_string() on:click=move |_| screen.shows_fit.set(true)>{t!("pager-fit")}</button>
            {move || titles.get().into_iter().enumerate().map(page).collect_view()}
            <MoreViews />
        </div>
    }
    .into_any()
}
