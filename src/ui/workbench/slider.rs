//! A slider, with its box and its play button.

use super::control_state::ControlState;
use super::text_control::TextControl;
use crate::browser::host::now;
use crate::ui::common::icons;
use fitscope_figure::Xy;
use fitscope_numeric::digits::significant;
use fitscope_panel::pointer::is_sideways;
use fitscope_scene::control::{Input, Widget};
use fitscope_scene::session::{Gesture, Session};
use fitscope_scene::slider_scale::SliderScale;
use fitscope_state::signals::{effect, put};
use fitscope_words::t;
use leptos::prelude::*;
use web_sys::PointerEvent;

/// Playing crosses a slider in about this many milliseconds, but no step lasts longer than the second number.
const PLAY_MS: (f64, f64) = (7000.0, 450.0);

/// A browser moves the thumb as soon as a finger lands, even one that goes on to scroll.
#[derive(Clone, Copy, PartialEq)]
enum Touch {
    /// No finger is down, or it is clearly dragging.
    Acting,
    /// With where it came down.
    Undecided(Xy),
    Scrolling,
}

#[derive(Clone, Copy)]
struct SliderState {
    control: ControlState,

    values: Memo<Vec<f64>>,
    /// The gesture of the sweep that is playing.
    playing: RwSignal<Option<Gesture>>,
}

impl SliderState {
    fn value(self) -> f64 {
        self.control.widget.with(|widget| if let Widget::Slider { value, .. } = widget { *value } else { 0.0 })
    }

    fn position(self) -> usize {
        self.values.with(|values| SliderScale::position(values, self.value()))
    }

    fn last(self) -> usize {
        self.values.with(Vec::len) - 1
    }

    fn go(self, position: usize, gesture: Gesture) -> bool {
        self.control
            .send(Input::Number(self.values.with(|values| values[position.min(values.len() - 1)])), Some(gesture))
    }

    /// Goes on from `position`, which was reached at the time `since`.
    fn play(self, gesture: Gesture, mut position: usize, mut since: f64) {
        let bench = self.control.bench;
        let is_replaced = untrack(|| bench.session(Session::epoch) != bench.epoch.get());
        if is_replaced || self.playing.try_get_untracked() != Some(Some(gesture)) {
            return;
        }
        let step_ms = (PLAY_MS.0 / self.last() as f64).min(PLAY_MS.1);
        let steps = ((now() - since) / step_ms).min(4.0) as usize;
        if steps > 0 {
            (position, since) = (position + steps, now() - (now() - since) % step_ms);
        }
        if steps > 0 && !self.go(position, gesture) || position >= self.last() {
            return self.playing.set(None);
        }
        request_animation_frame(move || self.play(gesture, position, since));
    }

    fn toggle(self) {
        let gesture = self.playing.get_untracked().is_none().then(|| self.control.bench.new_gesture());
        self.playing.set(gesture);
        if let Some(gesture) = gesture {
            let start = if self.position() == self.last() { 0 } else { self.position() };
            self.go(start, gesture);
            self.play(gesture, start, now());
        }
    }
}

#[component]
pub fn Slider(state: ControlState) -> impl IntoView {
    let scale =
        Memo::new(
            move |_| {
                if let Widget::Slider { scale, .. } = state.widget.get() { scale } else { SliderScale::whole(0, 1) }
            },
        );
    let (values, epoch) = (Memo::new(move |_| scale.get().values()), state.bench.epoch);
    let slider = SliderState { control: state, values, playing: RwSignal::default() };
    effect(move || {
        epoch.track();
        put(slider.playing, None);
    });
    let is_playing = move || slider.playing.get().is_some();
    view! {
        <TextControl state lines=1 />
        <div class="track">
            {range_input(slider)}
            <button class="bare" hidden=!state.control.with_untracked(|control| control.plays) title=t!("slider-play-or-pause") aria-label=move || t!("slider-play", name = state.label.get())
                aria-pressed=move || is_playing().to_string() on:click=move |_| slider.toggle()>
                {move || icons::icon(if is_playing() { icons::PAUSE } else { icons::PLAY })}
            </button>
        </div>
    }
}

fn range_input(slider: SliderState) -> impl IntoView {
    let (input, dragging, touch) =
        (NodeRef::<leptos::html::Input>::new(), StoredValue::new(None), StoredValue::new(Touch::Acting));
    // In one go, because a browser clamps the value to the bound that is in force when it is set.
    let show = move || {
        if let Some(input) = input.get() {
            let last = slider.last().to_string();
            if input.max() != last {
                input.set_max(&last);
            }
            input.set_value(&slider.position().to_string());
        }
    };
    Effect::new(show);
    let apply = move || {
        let position = input.get_untracked().and_then(|input| input.value().parse().ok()).unwrap_or(0);
        let gesture = dragging.get_value().unwrap_or_else(|| slider.control.bench.new_gesture());
        dragging.set_value(Some(gesture));
        put(slider.playing, None);
        slider.go(position, gesture);
    };
    let slide = move |_| match touch.get_value() {
        Touch::Acting => apply(),
        Touch::Undecided(_) => {}
        Touch::Scrolling => untrack(show),
    };
    let place = |event: &PointerEvent| [event.client_x(), event.client_y()].map(f64::from);
    let act = move || {
        touch.set_value(Touch::Acting);
        if input.get_untracked().is_some_and(|input| input.value() != untrack(|| slider.position()).to_string()) {
            apply();
        }
    };
    let down = move |event: PointerEvent| {
        dragging.set_value(None);
        touch.set_value(if event.pointer_type() == "touch" { Touch::Undecided(place(&event)) } else { Touch::Acting });
    };
    let moved = move |event: PointerEvent| {
        if let Touch::Undecided(start) = touch.get_value()
            && is_sideways([0, 1].map(|axis| place(&event)[axis] - start[axis]))
        {
            act();
        }
    };
    let up = move |_| {
        if matches!(touch.get_value(), Touch::Undecided(_)) {
            act();
        }
    };
    let cancel = move |_| {
        touch.set_value(Touch::Scrolling);
        if let Some(gesture) = dragging.get_value() {
            slider.control.bench.cancel(gesture);
        }
        untrack(show);
    };
    view! {
        <input type="range" min="0" step="1" node_ref=input aria-label=slider.control.label
            aria-valuetext=move || significant(slider.value(), 7)
            on:input=slide on:change=move |_| dragging.set_value(None)
            on:pointerdown=down on:pointermove=moved on:pointerup=up on:pointercancel=cancel
            on:touchend=move |_| touch.set_value(Touch::Acting) on:touchcancel=move |_| touch.set_value(Touch::Acting) />
    }
}
