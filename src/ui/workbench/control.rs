//! Shows a list of controls, each with the widget of its kind.

use super::control_state::ControlState;
use super::slider::Slider;
use super::text_control::TextControl;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::{live_button, live_checkbox, live_menu, refusal, tab_index};
use fitscope_scene::control::{Control, Input, Widget};
use fitscope_state::signals::{effect, put};
use fitscope_words::t;
use leptos::prelude::*;

#[component]
pub fn Controls(list: Signal<Vec<Control>, LocalStorage>) -> impl IntoView {
    let App { bench, excerpt, .. } = *use_app();
    let keys = Memo::new(move |_| {
        let is_shown = |control: &&Control| excerpt.is_none_or(|excerpt| excerpt.shows_control(&control.name));
        list.get()
            .iter()
            .filter(is_shown)
            .map(|control| (control.name.clone(), class_of(&control.widget)))
            .collect::<Vec<_>>()
    });
    let epoch = bench.epoch;
    let find = move |name: &str| list.get().into_iter().find(|control| control.name == name);
    let item = move |(name, class): (String, &'static str)| {
        let control = RwSignal::new_local(untrack(|| find(&name))?);
        let own = name.clone();
        effect(move || find(&own).map(|newer| control.set(newer)));
        let state = ControlState {
            control,
            widget: Memo::new(move |_| control.with(|control| control.widget.clone())),
            label: Memo::new(move |_| control.with(|control| control.label.clone())),
            refusal: RwSignal::default(),
            bench,
        };
        Effect::watch(
            move || (state.widget.track(), epoch.track()),
            move |_, _, _| put(state.refusal, String::new()),
            false,
        );
        let note = Memo::new(move |_| control.with(|control| control.note.clone()));
        let shown_refusal = RwSignal::new(String::new());
        let show_refusal = move || {
            if let Some(text) = state.refusal.try_get_untracked() {
                put(shown_refusal, text);
            }
        };
        let is_box = matches!(state.widget.get_untracked(), Widget::Text { .. });
        Effect::watch(
            move || state.refusal.track(),
            move |_, _, _| if is_box { after_press(Box::new(show_refusal)) } else { show_refusal() },
            true,
        );
        Some(view! {
            <div class=format!("control {class}") data-control=name>
                <fieldset disabled=move || control.with(|control| control.is_locked)>{widget(state)}</fieldset>
                <p class="note" hidden=move || note.with(String::is_empty)>{note}</p>
                {move || shown_refusal.with(|text| (!text.is_empty()).then(|| refusal(text)))}
            </div>
        })
    };
    view! { <div class="controls"><For each=move || keys.get() key=Clone::clone children=item /></div> }
}

/// A press on another control leaves a box. Its refusal would move that control from under the pointer, so it waits.
fn after_press(act: Box<dyn Fn()>) {
    match document().query_selector(":active") {
        Ok(Some(_)) => set_timeout(move || after_press(act), std::time::Duration::from_millis(50)),
        Ok(None) | Err(_) => act(),
    }
}

fn class_of(widget: &Widget) -> &'static str {
    match widget {
        Widget::Slider { .. } => "slider",
        Widget::Number { .. } => "number",
        Widget::Menu { .. } => "menu",
        Widget::Segments { .. } => "segments",
        Widget::Ticks { .. } => "ticks",
        Widget::Toggle { .. } => "toggle",
        Widget::Text { lines: 1, .. } => "line",
        Widget::Text { .. } => "lines",
        Widget::Button => "push",
    }
}

fn widget(state: ControlState) -> AnyView {
    let (label, press) = (state.label.into(), move || _ = state.send(Input::Press, None));
    // A refused choice must snap back, so what is shown also follows the refusal.
    let shown = move || state.refusal.with(|_| state.widget.get());
    let selected = Signal::derive(move || shown().selected().unwrap_or_default().to_owned());
    let options = || {
        Memo::new(move |_| {
            let (Widget::Menu { options, .. } | Widget::Segments { options, .. }) = state.widget.get() else {
                return Vec::new();
            };
            options
        })
    };
    match state.widget.get_untracked() {
        Widget::Slider { .. } => view! { <Slider state /> }.into_any(),
        Widget::Number { .. } => view! { <TextControl state lines=1 /> }.into_any(),
        Widget::Text { lines, .. } => view! { <TextControl state lines /> }.into_any(),
        Widget::Menu { .. } => {
            live_menu(label, options().into(), selected, Box::new(move |key| _ = state.send(Input::Text(key), None)))
        }
        Widget::Segments { .. } => segments(state, options(), selected),
        Widget::Ticks { .. } => ticks(state),
        Widget::Toggle { .. } => live_checkbox(
            label,
            Signal::derive(move || shown() == Widget::Toggle { on: true }),
            Box::new(move |_| press()),
        ),
        Widget::Button => {
            live_button("", label, state.control.with_untracked(|control| control.acts_once), Box::new(press))
        }
    }
}

fn ticks(state: ControlState) -> AnyView {
    let options = move || if let Widget::Ticks { options } = state.widget.get() { options } else { Vec::new() };
    let names = Memo::new(move |_| options().into_iter().map(|(name, _)| name).collect::<Vec<_>>());
    let send = move |is_on: &dyn Fn(usize, bool) -> bool| {
        let ticked = untrack(options).into_iter().enumerate().filter(|(index, (_, on))| is_on(*index, *on));
        _ = state.send(Input::Text(ticked.map(|(_, (name, _))| name + "\n").collect()), None);
    };
    let tick = move |(own, name): (usize, String)| {
        // A refused tick must snap back.
        let is_on = Signal::derive(move || state.refusal.with(|_| options().get(own).is_some_and(|(_, on)| *on)));
        let flip = Box::new(move |_| send(&|index, on| on != (index == own)));
        let only = t!("control-only-named", name);
        view! {
            <div>
                {live_checkbox(name.into(), is_on, flip)}
                <button aria-label=only on:click=move |_| send(&|index, _| index == own)>{t!("control-only")}</button>
            </div>
        }
    };
    view! {
        <span>{state.label}</span>
        <div role="group" aria-label=state.label>{move || names.get().into_iter().enumerate().map(tick).collect_view()}</div>
    }
    .into_any()
}

/// Of more than four options, only this many show until More is pressed or another is chosen.
const USUAL_SEGMENTS: usize = 3;

fn segments(state: ControlState, options: Memo<Vec<(String, String)>>, selected: Signal<String>) -> AnyView {
    let is_open = RwSignal::new(false);
    let shows_all = Memo::new(move |_| {
        is_open.get() || options.get().iter().skip(USUAL_SEGMENTS).any(|(key, _)| *key == selected.get())
    });
    let segment = move |(key, label): (String, String), is_rare: bool| {
        let (own, name) = (key.clone(), key.clone());
        let is_pressed = Memo::new(move |_| selected.get() == own);
        view! {
            <button value=name class:rare=is_rare hidden=move || is_rare && !shows_all.get()
                aria-pressed=move || is_pressed.get().to_string() tabindex=move || tab_index(is_pressed.get())
                on:click=move |_| _ = state.send(Input::Text(key.clone()), None)>
                {label}
            </button>
        }
        .into_any()
    };
    let buttons = move || {
        let folds = options.with(Vec::len) > USUAL_SEGMENTS + 1;
        let numbered = options.get().into_iter().enumerate();
        let mut buttons: Vec<AnyView> =
            numbered.map(|(index, option)| segment(option, folds && index >= USUAL_SEGMENTS)).collect();
        if folds {
            let more = view! {
                <button class="more" tabindex="-1" aria-expanded=move || shows_all.get().to_string() on:click=move |_| is_open.set(!shows_all.get())>{t!("control-more")}</button>
            };
            buttons.insert(USUAL_SEGMENTS, more.into_any());
        }
        buttons
    };
    view! {
        <span>{state.label}</span>
        <div role="toolbar" aria-label=state.label>{buttons}</div>
    }
    .into_any()
}
