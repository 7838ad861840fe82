//! The scene's controls, each to be clicked if students may use it.

use super::option;
use crate::ui::app::dialogs::Dialog;
use crate::ui::app::preparing::Usage;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use crate::ui::workbench::control::Controls;
use fitscope_choice::Choice;
use fitscope_panel::Panel;
use fitscope_scene::controls::{all_controls, lockable, sections};
use fitscope_scene::{Access, ControlId, class_code};
use fitscope_words::t;
use leptos::prelude::*;

fn pick((id, label): (ControlId, String)) -> AnyView {
    let preparing = use_app().preparing;
    let access = Memo::new(move |_| preparing.with(|own| Some(own.scene.view.brief.access(id))));
    // The points and a panel's controls are part of a picture, so they can be fixed but not hidden.
    let can_hide = id != ControlId::Points && !id.is_in_panel();
    let is_picked =
        Memo::new(move |_| access.get() == Some(Access::Free) || can_hide && access.get() == Some(Access::Locked));
    let set = move |access: Access| preparing.change(&|own| own.set_access(id, access));
    let flip = move |_| set(if is_picked.get_untracked() { Access::Hidden } else { Access::Free });
    let list = Signal::derive_local(move || {
        let mut own =
            preparing.with(|own| all_controls(&own.scene).into_iter().find(|control| control.id() == Some(id)));
        if let Some(control) = &mut own {
            control.name = format!("offered-{}", control.name);
            control.note.clear();
        }
        own.into_iter().collect()
    });
    let is_locked = Signal::derive(move || access.get() == Some(Access::Locked));
    let lock = move || {
        checkbox(Access::Locked.label(), is_locked, move |is_on| set(if is_on { Access::Locked } else { Access::Free }))
    };
    view! {
        <div class="pick" data-pick=id.key()>
            <div inert hidden=move || is_picked.get()><Controls list /></div>
            <button aria-pressed=move || is_picked.get().to_string() on:click=flip>{label}</button>
            {move || (can_hide && is_picked.get()).then(lock)}
        </div>
    }
    .into_any()
}

fn views() -> AnyView {
    let App { dialogs, preparing, .. } = *use_app();
    let is_bare = move || matches!(preparing.usage.get(), Usage::Slide | Usage::Figure);
    let parts = vec![
        block(
            "row",
            vec![
                heading(t!("picker-views")),
                button("", t!("picker-add-view"), move || dialogs.open(Dialog::Views(None))),
                paragraph("note", t!("picker-take-one-away")),
            ],
        ),
        option(
            t!("picker-show-fit"),
            |own| !Panel::shown(&own.scene).is_empty(),
            |own| !own.scene.view.brief.hides_fit,
            |own, is_on| own.scene.view.brief.hides_fit = !is_on,
        ),
        option(
            t!("picker-show-fits-equation"),
            |_| true,
            |own| !own.scene.view.restrictions.hide_numbers,
            |own, is_on| own.scene.view.restrictions.hide_numbers = !is_on,
        ),
        (move || is_bare().then(|| paragraph("note", t!("picker-no-equation")))).into_any(),
        option(
            t!("picker-students-may-open"),
            |_| true,
            |own| own.scene.view.brief.panels.is_none(),
            |own, is_on| {
                let shown = Panel::shown(&own.scene).iter().map(|panel| panel.name.into()).collect();
                own.scene.view = own.with_all_views().view;
                own.scene.view.brief.panels = (!is_on).then_some(shown);
            },
        ),
    ];
    block("stack", parts)
}

pub fn picker() -> AnyView {
    let App { bench, preparing, .. } = *use_app();
    // The usual ones, and then the rare.
    let offered = Memo::new(move |_| {
        let shown =
            bench.visible.tabs.get().into_iter().flat_map(|tab| tab.content.with(|content| content.controls.clone()));
        let in_panels = shown.filter_map(|control| Some((control.id().filter(|id| id.is_in_panel())?, control.label)));
        let mut all: Vec<(ControlId, String)> = in_panels.collect();
        preparing.with(|own| {
            let usual: Vec<ControlId> = sections(&own.scene)
                .iter()
                .flat_map(|section| &section.main)
                .filter_map(|control| control.id())
                .collect();
            let shown_count = all.len();
            all.extend(
                lockable(&own.scene).into_iter().chain([(ControlId::Points, t!("picker-adding-moving-points").into())]),
            );
            let is_activity = own.issued().view.brief.own_sample;
            let mut groups = [Vec::new(), Vec::new()];
            for (index, (id, label)) in all.into_iter().enumerate() {
                let can_be_sent = class_code::holds(id) && !id.is_in_panel();
                if (can_be_sent || !is_activity) && groups.iter().flatten().all(|(other, _)| *other != id) {
                    let is_usual = index < shown_count
                        || id == ControlId::Points
                        || usual.contains(&id) && (id.is_of_model() || own.scene.generator.is_some());
                    groups[usize::from(!is_usual)].push((id, label));
                }
            }
            groups
        })
    });
    let group = move |index: usize| {
        view! { <For each=move || offered.read()[index].clone() key=|(id, _)| id.key() children=pick /> }.into_any()
    };
    block(
        "picker stack",
        vec![
            heading(t!("picker-click-what-students")),
            group(0),
            folded(t!("picker-more-controls"), vec![group(1)]),
            views(),
        ],
    )
}
