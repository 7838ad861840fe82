//! The box of a control that is typed in. What was typed stays there until it is accepted.

use super::control_state::ControlState;
use crate::ui::app::use_app;
use crate::ui::common::widgets::{TextField, Typing, in_box};
use fitscope_numeric::digits::typeset;
use fitscope_numeric::typed::read_in_box;
use fitscope_scene::control::{Input, Widget};
use fitscope_state::signals::put;
use leptos::prelude::*;
use std::cell::RefCell;
use std::rc::Rc;

thread_local! {
    /// Refused lines whose box has gone, as it does for a change of family, and the epoch that they belong to.
    static REFUSED_LINES: RefCell<Option<(u32, String)>> = const { RefCell::new(None) };
}

fn text_of(widget: Widget) -> String {
    match widget {
        Widget::Slider { value, .. } | Widget::Number { value } => in_box(value),
        Widget::Text { value, .. } => value,
        Widget::Menu { .. }
        | Widget::Segments { .. }
        | Widget::Ticks { .. }
        | Widget::Toggle { .. }
        | Widget::Button => String::new(),
    }
}

#[component]
pub fn TextControl(state: ControlState, lines: usize) -> impl IntoView {
    let epoch = use_app().bench.epoch;
    let is_number = !matches!(state.widget.get_untracked(), Widget::Text { .. });
    let value = Memo::new(move |_| text_of(state.widget.get()));
    let refused = (lines > 1).then(|| REFUSED_LINES.take()).flatten().filter(|(own, _)| *own == epoch.get_untracked());
    // `None` while the box shows the scene's value.
    let typed = RwSignal::new(refused.map(|(_, text)| text));
    let is_refused = StoredValue::new(typed.with_untracked(Option::is_some));
    // Enter applies the lines so far and leaves the box as it is, for the next line.
    let is_applied = StoredValue::new(false);
    let send = move |text: String| {
        // A text that is no number goes as it is, for the control to refuse.
        let number = is_number.then(|| read_in_box(&text)).and_then(Result::ok);
        let is_accepted = state.send(number.map_or(Input::Text(text), Input::Number), None);
        is_refused.set_value(!is_accepted);
        is_accepted
    };
    if let Some(text) = typed.get_untracked() {
        send(text);
    }
    on_cleanup(move || {
        if lines > 1 && is_refused.get_value() {
            REFUSED_LINES.set(typed.get_untracked().map(|text| (epoch.get_untracked(), text)));
        }
    });

    let follow = move |(value, epoch): &(String, u32), old: Option<&(String, u32)>, _: Option<()>| {
        let old = old.filter(|(_, old_epoch)| old_epoch == epoch);
        // A button has added a line, which also goes after the lines that are still to be put right.
        let added =
            old.and_then(|(old, _)| value.strip_prefix(old.as_str())).filter(|_| lines > 1 && is_refused.get_value());
        match (typed.get_untracked(), added) {
            (Some(text), Some(added)) => {
                let joined = format!("{}\n{}", text.trim_end(), added.trim_start());
                typed.set(Some(joined.clone()));
                request_animation_frame(move || {
                    if !is_refused.is_disposed() {
                        send(joined);
                    }
                });
            }
            (Some(_), None) if old.is_some() && is_applied.get_value() => {}
            _ => {
                put(typed, None);
                is_refused.set_value(false);
            }
        }
    };
    Effect::watch(move || (value.get(), epoch.get()), follow, false);

    let on_typing = Rc::new(move |kind: Typing, text: String| match kind {
        Typing::Input => typed.set(Some(text)),
        Typing::Enter if lines > 1 => is_applied.set_value(send(text)),
        Typing::Enter => {}
        Typing::Change => {
            is_applied.set_value(false);
            let is_accepted = send(text.clone());
            typed.try_set(Some(text).filter(|_| !is_accepted));
        }
    });
    let typeset = Signal::derive(move || {
        Some(value.get())
            .filter(|text| is_number && text.contains('e') && typed.with(Option::is_none))
            .map(|text| typeset(&text))
    });
    view! {
        <TextField label=state.label text=Signal::derive(move || typed.get().unwrap_or_else(|| value.get())) lines on_typing class="field" dir="ltr" typeset is_typing=Signal::derive(move || typed.with(Option::is_some))
            is_invalid=Signal::derive(move || state.refusal.with(|text| !text.is_empty())) />
    }
}
