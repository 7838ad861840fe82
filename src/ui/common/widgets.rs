//! The one set of widgets, for the sidebar's controls and the dialogs alike. They box their callbacks and erase their
//! views, so that each is compiled once.

use crate::browser::matches_media;
use fitscope_lesson::item::MAX_POINTS;
use fitscope_numeric::digits::{typable, with_decimal_mark};
use fitscope_numeric::typed::read_in_box;
use fitscope_words::{Fault, fault, t};
use leptos::prelude::*;
use std::ops::RangeInclusive;
use std::rc::Rc;
use web_sys::{Event, KeyboardEvent};

pub fn block(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn heading(text: &str) -> AnyView {
    view! { <h3>{text.to_owned()}</h3> }.into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class>{text.to_owned()}</p> }.into_any()
}

pub fn refusal(text: &str) -> AnyView {
    view! { <p class="refusal" role="alert">{text.to_owned()}</p> }.into_any()
}

pub fn status(text: RwSignal<String>) -> AnyView {
    view! { <p class="note" role="status">{move || text.get()}</p> }.into_any()
}

/// Hidden until its summary is pressed.
pub fn folded(summary: &str, children: Vec<AnyView>) -> AnyView {
    view! { <details><summary>{summary.to_owned()}</summary>{block("stack", children)}</details> }.into_any()
}

/// Is built again whenever a signal that it reads changes.
pub fn changing(build: impl Fn() -> Vec<AnyView> + Send + Sync + 'static) -> AnyView {
    fn erased(build: Box<dyn Fn() -> Vec<AnyView> + Send + Sync>) -> AnyView {
        (move || build()).into_any()
    }
    erased(Box::new(build))
}

/// With `acts_once`, the second click of a double click is ignored.
pub fn live_button(class: &'static str, label: Signal<String>, acts_once: bool, press: Box<dyn Fn()>) -> AnyView {
    let click = move |event: web_sys::MouseEvent| {
        if !acts_once || event.detail() < 2 {
            press();
        }
    };
    view! { <button class=class on:click=click>{label}</button> }.into_any()
}

pub fn button(class: &'static str, label: &str, press: impl Fn() + 'static) -> AnyView {
    live_button(class, label.into(), false, Box::new(press))
}

/// For adding or removing something, where a double click must not do it twice.
pub fn once_button(label: &str, press: impl Fn() + 'static) -> AnyView {
    live_button("", label.into(), true, Box::new(press))
}

/// Each option is a key and a label.
pub fn live_menu(
    label: Signal<String>,
    options: Signal<Vec<(String, String)>>,
    selected: Signal<String>,
    choose: Box<dyn Fn(String)>,
) -> AnyView {
    let option = move |(key, label): (String, String)| {
        let own = key.clone();
        view! { <option value=key prop:selected=move || selected.get() == own>{label}</option> }
    };
    view! {
        <label class="field">
            <span>{label}</span>
            <select on:change=move |event| choose(event_target_value(&event))>
                {move || options.get().into_iter().map(option).collect_view()}
            </select>
        </label>
    }
    .into_any()
}

/// Options go by their position.
pub fn menu(label: &str, options: Vec<String>, selected: usize, choose: impl Fn(usize) + 'static) -> AnyView {
    let options: Vec<_> = options.into_iter().enumerate().map(|(index, text)| (index.to_string(), text)).collect();
    live_menu(
        label.into(),
        options.into(),
        selected.to_string().into(),
        Box::new(move |key| choose(key.parse().unwrap_or(0))),
    )
}

pub fn live_checkbox(label: Signal<String>, is_on: Signal<bool>, set: Box<dyn Fn(bool)>) -> AnyView {
    let changed = move |event: Event| set(event_target_checked(&event));
    view! { <label class="check"><input type="checkbox" prop:checked=is_on on:change=changed />{label}</label> }
        .into_any()
}

pub fn checkbox(label: &str, is_on: impl Into<Signal<bool>>, set: impl Fn(bool) + 'static) -> AnyView {
    live_checkbox(label.into(), is_on.into(), Box::new(set))
}

/// It takes a number as soon as the box is left, and says what is wrong with anything else.
pub fn number_box(label: &str, value: Signal<f64>, range: RangeInclusive<f64>, set: Box<dyn Fn(f64)>) -> AnyView {
    let fault = RwSignal::new(String::new());
    let take = move |kind: Typing, text: String| {
        if kind == Typing::Change {
            let outside =
                || fault!("widgets-type-number-from", start = in_box(*range.start()), end = in_box(*range.end()));
            let typed =
                read_in_box(&text).and_then(|number| range.contains(&number).then_some(number).ok_or_else(outside));
            fault.set(Fault::text_of(&typed.map(&set)));
        }
    };
    let text = Memo::new(move |_| in_box(value.get()));
    view! { <TextField label=label.to_owned() text lines=1 on_typing=Rc::new(take) class="field short" dir="ltr" /><p class="refusal" role="alert">{fault}</p> }.into_any()
}

/// A box for a question's points. It then shows what was taken.
pub fn points_box(label: &str, points: Signal<f64>, set: Box<dyn Fn(f64)>) -> AnyView {
    let changed = move |event: Event| {
        let typed = read_in_box(&event_target_value(&event)).ok().filter(|points| (0.0..=MAX_POINTS).contains(points));
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        input.set_custom_validity(if typed.is_some() { "" } else { t!("widgets-points-number-from") });
        input.report_validity();
        if let Some(points) = typed {
            set(points);
        }
        input.set_value(&in_box(points.get_untracked()));
    };
    view! { <input type="text" dir="ltr" class="points" inputmode="decimal" aria-label=label.to_owned() prop:value=move || in_box(points.get()) on:change=changed /> }.into_any()
}

/// What happened in a text box. Each comes with the box's text.
#[derive(Clone, Copy, PartialEq)]
pub enum Typing {
    Input,
    Enter,
    /// The box was left, or a box of one line had Enter pressed in it, after its text changed.
    Change,
}

#[component]
pub fn TextField(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] text: Signal<String>,
    lines: usize,
    on_typing: Rc<dyn Fn(Typing, String)>,
    #[prop(default = "field wide")] class: &'static str,
    /// `ltr` for numbers, formulas and links.
    #[prop(default = "auto")]
    dir: &'static str,
    /// Whether the box has typing that its own undo should take back.
    #[prop(into, default = true.into())]
    is_typing: Signal<bool>,
    #[prop(into, optional)] is_invalid: Signal<bool>,
    /// Shown over the text until the box is focused.
    #[prop(into, optional)]
    typeset: Signal<Option<String>>,
) -> impl IntoView {
    let on = |kind: Typing| {
        let on_typing = on_typing.clone();
        move |event: Event| on_typing(kind, event_target_value(&event))
    };
    let (input, change, enter) = (on(Typing::Input), on(Typing::Change), on(Typing::Enter));
    let key = move |event: KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            enter(event.into());
        }
    };
    let invalid = move || is_invalid.get().to_string();
    let field = match lines {
        1 => view! {
            <input type="text" dir=dir autocomplete="off" autocapitalize="off" spellcheck="false" data-typing=is_typing
                aria-invalid=invalid prop:value=text on:input=input on:change=change on:keydown=key />
        }
        .into_any(),
        _ => view! {
            <textarea dir=dir rows=lines spellcheck="false" data-typing=is_typing aria-invalid=invalid prop:value=text
                on:input=input on:change=change on:keydown=key />
        }
        .into_any(),
    };
    // A box of one line grows with its text. A power of ten is set wider than it is typed.
    let length =
        Memo::new(move |_| text.with(|text| text.chars().count()) + 2 * usize::from(typeset.with(Option::is_some)));
    view! { <label class=class data-typeset=typeset style=move || format!("--length:{}", length.get())><span>{label}</span>{field}</label> }
}

fn text_field(
    label: &str,
    text: Signal<String>,
    lines: usize,
    dir: &'static str,
    on_typing: Rc<dyn Fn(Typing, String)>,
) -> AnyView {
    view! { <TextField label=label.to_owned() text lines dir on_typing /> }.into_any()
}

pub fn text_input(label: &str, text: Signal<String>, lines: usize, set: impl Fn(String) + 'static) -> AnyView {
    text_field(
        label,
        text,
        lines,
        "auto",
        Rc::new(move |kind, text| {
            if kind == Typing::Input {
                set(text)
            }
        }),
    )
}

pub fn text_box(label: &str, text: RwSignal<String>, lines: usize) -> AnyView {
    text_input(label, text.into(), lines, move |new| text.set(new))
}

/// A box in which Enter submits. It is in no `<form>`, which a sandboxed frame may not submit.
pub fn submitting_box(
    label: &str,
    text: Signal<String>,
    dir: &'static str,
    set: Box<dyn Fn(String)>,
    submit: Rc<dyn Fn()>,
) -> AnyView {
    let on_typing = move |kind, text| match kind {
        Typing::Input => set(text),
        Typing::Enter => submit(),
        Typing::Change => {}
    };
    text_field(label, text, 1, dir, Rc::new(on_typing))
}

/// Such a box, with a button that does the same.
pub fn prompt(
    label: &str,
    text: Signal<String>,
    dir: &'static str,
    action: &str,
    set: Box<dyn Fn(String)>,
    submit: Rc<dyn Fn()>,
) -> AnyView {
    block(
        "row",
        vec![submitting_box(label, text, dir, set, submit.clone()), button("primary", action, move || submit())],
    )
}

pub fn file_button(label: &str, open: impl Fn(Vec<web_sys::File>) + 'static) -> AnyView {
    let chosen = move |event: Event| {
        let input = event_target::<web_sys::HtmlInputElement>(&event);
        open(listed(input.files()));
        input.set_value("");
    };
    view! { <label class="chooser button">{label.to_owned()}<input type="file" multiple on:change=chosen /></label> }
        .into_any()
}

pub fn listed(files: Option<web_sys::FileList>) -> Vec<web_sys::File> {
    files.map(|files| (0..files.length()).filter_map(|index| files.get(index)).collect()).unwrap_or_default()
}

pub fn focus(element: &web_sys::Element) {
    let _ = wasm_bindgen::JsCast::unchecked_ref::<web_sys::HtmlElement>(element).focus();
}

/// In the next frame, by when it is in the page.
pub fn focus_soon(selector: &str) {
    let selector = selector.to_owned();
    request_animation_frame(move || {
        if let Ok(Some(element)) = document().query_selector(&selector) {
            focus(&element);
        }
    });
}

/// Focuses the open dialog's box, unless that would bring up a keyboard over the results.
pub fn focus_search() {
    if !matches_media("(pointer: coarse)") {
        focus_soon("dialog input");
    }
}

/// No further than it takes.
pub fn scroll_into_view(element: &web_sys::Element) {
    let options = web_sys::ScrollIntoViewOptions::new();
    options.set_block(web_sys::ScrollLogicalPosition::Nearest);
    options.set_inline(web_sys::ScrollLogicalPosition::Nearest);
    element.scroll_into_view_with_scroll_into_view_options(&options);
}

/// The `tabindex` of a button in a toolbar, which has one stop for the Tab key. Arrows reach the others.
pub fn tab_index(is_stop: bool) -> i8 {
    if is_stop { 0 } else { -1 }
}

/// A number as a box shows it, and as `read_in_box` reads it back.
pub fn in_box(value: f64) -> String {
    with_decimal_mark(&typable(value))
}

/// For text that a user typed, which may run the other way from the page.
pub fn typed_paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class dir="auto">{text.to_owned()}</p> }.into_any()
}
