//! The prepared scene as students will see it, or with all its controls so that it can be changed.

use super::picker::picker;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use crate::ui::course::slide::unrecorded;
use crate::ui::workbench::brief::OwnCode;
use crate::ui::workbench::sidebar::StepControls;
use fitscope_lesson::ExerciseInstance;
use fitscope_scene::{Scene, ViewState};
use fitscope_state::signals::{Turns, effect};
use fitscope_words::t;
use leptos::prelude::*;
use std::rc::Rc;
use std::time::Duration;
use wasm_bindgen_futures::spawn_local;

/// It is set up again once the typing has rested this long.
const PAUSE: Duration = Duration::from_millis(200);

/// What the lecturer moves here is only tried out, but the views that they choose are kept.
fn tried(instance: ExerciseInstance) -> AnyView {
    let App { bench, preparing, .. } = *use_app();
    let shown = unrecorded(instance);
    let follow = move |view: &ViewState, before: Option<&ViewState>, _: Option<()>| {
        if before != Some(view) {
            preparing.note(&|prepared| prepared.look_as(&bench.snapshot()));
        }
    };
    Effect::watch(move || bench.scene(|scene| scene.view.clone()), follow, false);
    shown
}

fn as_students_see_it() -> AnyView {
    let App { lessons, preparing, .. } = *use_app();
    let (dealt, fault, is_busy) = (RwSignal::new_local(None), RwSignal::new(String::new()), RwSignal::new(true));
    let turns = Turns::default();
    effect(move || {
        preparing.changed.track();
        is_busy.set(true);
        let turn = turns.next();
        let set_up = async move {
            let Some(prepared) = untrack(|| preparing.get()).filter(|_| turn.is_newest()) else { return };
            let plain = ExerciseInstance { values: preparing.values.get_value(), ..prepared.instance() };
            let typeset = lessons.typeset(plain.clone(), &prepared).await;
            // The views may have been changed while the text was parsed.
            let Some(newest) = untrack(|| preparing.get()).filter(|_| turn.is_newest()) else { return };
            fault.set(typeset.clone().err().map(|fault| fault.reason().to_string()).unwrap_or_default());
            let mut instance = typeset.unwrap_or(plain);
            let (brief, restrictions) = (instance.start.view.brief.clone(), instance.start.view.restrictions);
            instance.start.view = ViewState { brief, restrictions, ..newest.with_all_views().view };
            instance.start.view.brief.panels = None;
            dealt.set(Some(instance));
            is_busy.set(false);
        };
        set_timeout(move || spawn_local(set_up), if dealt.read_untracked().is_some() { PAUSE } else { Duration::ZERO });
    });
    view! {
        <div class="stack" aria-busy=move || is_busy.get().to_string()>
            <p class="refusal" role="alert">{fault}</p>
            {changing(move || dealt.get().map(|instance| untrack(|| tried(instance))).into_iter().collect())}
            <OwnCode />
        </div>
        {picker()}
    }
    .into_any()
}

fn with_all_controls() -> AnyView {
    let App { bench, preparing, .. } = *use_app();
    let keep = move |_: &Scene, scene: &Scene| {
        preparing.note(&|prepared| {
            prepared.look_as(scene);
            let view = ViewState {
                frame: scene.view.frame,
                settings: scene.view.settings.clone(),
                ..prepared.scene.view.clone()
            };
            prepared.scene = Scene { view, ..scene.clone() };
            prepared.scene.view.forget_tool();
        });
    };
    effect(move || {
        preparing.changed.track();
        let mut scene = untrack(|| preparing.get())?.with_all_views();
        (scene.view.brief, scene.view.restrictions) = (Default::default(), Default::default());
        bench.enter(scene, Some(Rc::new(keep)));
        Some(())
    });
    view! { <p class="note">{t!("preview-students-will-start")}</p><StepControls /> }.into_any()
}

#[component]
pub fn PreparePreview() -> AnyView {
    let is_changing = RwSignal::new(false);
    let tab = move |label: &'static str, own: bool| {
        let is_open = move || is_changing.get() == own;
        view! {
            <button class="tab" aria-pressed=move || is_open().to_string() tabindex=move || tab_index(is_open()) on:click=move |_| is_changing.set(own)>{label}</button>
        }
    };
    let page = |is_changing: bool| if is_changing { with_all_controls() } else { as_students_see_it() };
    view! {
        <div class="study stack">
            <div class="tabs" role="toolbar" aria-label=t!("preview-preview")>{tab(t!("preview-students-see"), false)}{tab(t!("preview-change-scene"), true)}</div>
            <For each=move || [is_changing.get()] key=|own| *own children=page />
        </div>
    }
    .into_any()
}
