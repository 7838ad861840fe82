//! The gallery of views.

use super::thumbnail::Thumbnail;
use crate::browser::host;
use crate::ui::app::dialogs::Dialog;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use fitscope_choice::Choice;
use fitscope_panel::gallery::{Card, cards};
use fitscope_panel::{Panel, Topic, search};
use fitscope_store::autosave::Cause;
use fitscope_words::t;
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::{Element, KeyboardEvent};

/// So many cards can be taken in at once.
const FEW: usize = 12;

/// Shows while there is a view to choose that is not on the screen.
#[component]
pub fn MoreViews() -> AnyView {
    let App { bench, dialogs, .. } = *use_app();
    let has_more = Memo::new(move |_| bench.scene(|scene| Panel::offered(scene).len() > Panel::beside(scene).len()));
    let open = move |_| dialogs.open(Dialog::Views(None));
    (move || {
        has_more.get().then(|| view! { <button data-control="views" on:click=open>{t!("gallery-more-views")}</button> })
    })
    .into_any()
}

/// Arrows go from card to card, and Enter in the search box opens the first.
fn follow_key(event: &KeyboardEvent) -> Option<()> {
    let (target, found) = (event_target::<Element>(event), document().query_selector_all(".gallery .card").ok()?);
    let cards: Vec<web_sys::HtmlElement> =
        (0..found.length()).filter_map(|index| Some(found.get(index)?.unchecked_into())).collect();
    let place = cards.iter().position(|card| **card == target);
    let in_column = |card: &&web_sys::HtmlElement| {
        (card.get_bounding_client_rect().left() - target.get_bounding_client_rect().left()).abs() < 1.0
    };
    let next = match (host::unmirrored(event.key()).as_str(), place) {
        ("Enter", None) if target.matches("input") == Ok(true) => {
            cards.first()?.click();
            event.prevent_default();
            return Some(());
        }
        ("ArrowDown", None) => cards.first(),
        ("ArrowRight", Some(place)) => cards.get(place + 1),
        ("ArrowLeft", Some(place)) => cards[..place].last(),
        ("ArrowDown", Some(place)) => cards[place + 1..].iter().find(in_column),
        ("ArrowUp", Some(place)) => cards[..place].iter().rfind(in_column),
        _ => None,
    };
    focus(next?);
    event.prevent_default();
    Some(())
}

/// The chosen view takes the place of the panel `replaces`, or else opens enlarged.
#[component]
pub fn Gallery(replaces: Option<&'static str>) -> AnyView {
    let App { bench, dialogs, navigation, .. } = *use_app();
    let may_leave = untrack(|| navigation.is_in_workbench()) && !host::is_embedded();
    let is_preparing = untrack(|| navigation.is_preparing());
    let mut all =
        untrack(|| bench.session(|session| cards(session.scene(), if may_leave { session.scenes() } else { &[] })));
    all.sort_by_key(|card| (card.weekly().unwrap_or(usize::MAX), card.panel.topic as usize, !card.change.is_empty()));
    let pictures = Thumbnail::of_each(all.iter().map(|card| (card.panel, card.subject())).collect());
    let (query, all, pictures) =
        (RwSignal::new(String::new()), StoredValue::new_local(all), StoredValue::new(pictures));
    // A teacher may have left only a few.
    let shows_all = RwSignal::new(all.with_value(Vec::len) <= FEW);

    let card = move |index: usize| {
        let Card { panel, scene, switch, change } = all.with_value(|all| all[index].clone());
        let workspace = scene.workspace();
        let choose = move |_| {
            let is_here = workspace == bench.snapshot().workspace();
            if !is_here {
                bench.change(Cause::Edit, |session| session.switch_to(workspace));
            }
            // The switch may change the panels, so the old one is known by its place.
            let place = replaces
                .filter(|_| is_here)
                .and_then(|old| Panel::beside(&bench.snapshot()).iter().position(|own| own.name == old));
            let show = place.filter(|_| bench.snapshot().view.enlarged.is_none()).map_or_else(
                || if is_preparing { panel.keep_beside() } else { Panel::enlarge(Some(panel.name)) },
                |place| panel.put_in(place),
            );
            bench.apply(&switch.clone().then(show), None);
            dialogs.close();
        };
        view! {
            <button class="card" data-view=panel.name class:elsewhere=!change.is_empty() on:click=choose>
                {pictures.read_value()[index].view()}
                <b>{(panel.title)(&scene)}</b>
                <span>{panel.shows.text()}</span>
                <i>{change.clone()}</i>
            </button>
        }
    };
    let group = move |title: &str, members: Vec<usize>| {
        let cards: Vec<_> = members.into_iter().map(card).collect();
        let title = (!title.is_empty()).then(|| heading(title));
        (!cards.is_empty()).then(|| view! { <section>{title}<div class="cards">{cards}</div></section> })
    };
    let those = move |belongs: &dyn Fn(&Card) -> bool| {
        all.with_value(|all| (0..all.len()).filter(|&index| belongs(&all[index])).collect())
    };
    let of_topic =
        move |&topic: &Topic| group(topic.label(), those(&|card| card.weekly().is_none() && card.panel.topic == topic));
    let unfold = move || {
        shows_all.set(true);
        focus_soon(".gallery section + section .card");
    };
    let browsing = move || {
        let rest = move || match shows_all.get() {
            true => Topic::ALL.iter().map(of_topic).collect_view().into_any(),
            false => block(
                "row",
                vec![button("", t!("control-more"), unfold), paragraph("note", t!("gallery-views-make-one"))],
            ),
        };
        (group("", those(&|card| card.weekly().is_some())), rest).into_any()
    };
    let found = Memo::new(move |_| {
        let query = Some(query.get()).filter(|query| !query.trim().is_empty())?;
        Some(all.with_value(|all| search::best_first(all.iter().map(|card| card.rank(&query)))))
    });
    let none = move || {
        let is_none = found.get().is_some_and(|found| found.is_empty());
        is_none.then_some(t!("gallery-no-view-those"))
    };
    // A card's place in the page is not reused for another card, whose picture it would keep.
    let cards = move |found: Option<Vec<usize>>| found.map_or_else(browsing, |found| group("", found).into_any());
    focus_search();
    view! {
        <div class="stack gallery" on:keydown=move |event| _ = follow_key(&event)>
            {text_box(t!("gallery-search"), query, 1)}
            <p class="note" role="status">{none}</p>
            <For each=move || [found.get()] key=Clone::clone children=cards />
        </div>
    }
    .into_any()
}
