//! Small form elements. They take boxed callbacks and return erased views, so that each is compiled once.

use leptos::prelude::*;

pub fn block(class: &'static str, children: Vec<AnyView>) -> AnyView {
    view! { <div class=class>{children}</div> }.into_any()
}

pub fn heading(text: &str) -> AnyView {
    view! { <h3>{text.to_owned()}</h3> }.into_any()
}

pub fn paragraph(class: &'static str, text: &str) -> AnyView {
    view! { <p class=class role=(class == "refusal").then_some("alert")>{text.to_owned()}</p> }.into_any()
}

/// Is built again whenever a signal that it reads changes.
pub fn changing(build: impl Fn() -> Vec<AnyView> + Send + Sync + 'static) -> AnyView {
    fn erased(build: Box<dyn Fn() -> Vec<AnyView> + Send + Sync>) -> AnyView {
        (move || build()).into_any()
    }
    erased(Box::new(build))
}

pub fn button(class: &'static str, label: &str, press: impl Fn() + 'static) -> AnyView {
    fn erased(class: &'static str, label: String, press: Box<dyn Fn()>) -> AnyView {
        view! { <button class=class on:click=move |_| press()>{label}</button> }.into_any()
    }
    erased(class, label.into(), Box::new(press))
}

pub fn menu(label: &str, options: Vec<String>, selected: usize, choose: impl Fn(usize) + 'static) -> AnyView {
    fn erased(label: String, options: Vec<String>, selected: usize, choose: Box<dyn Fn(usize)>) -> AnyView {
        let option = |(index, text): (usize, String)| view! { <option value=index prop:selected={index == selected}>{text}</option> };
        view! {
            <label class="field">
                <span>{label}</span>
                <select on:change=move |event| choose(event_target_value(&event).parse().unwrap_or(0))>
                    {options.into_iter().enumerate().map(option).collect_view()}
                </select>
            </label>
        }
        .into_any()
    }
    erased(label.into(), options, selected, Box::new(choose))
}

pub fn checkbox(label: &str, is_on: bool, set: impl Fn(bool) + 'static) -> AnyView {
    fn erased(label: String, is_on: bool, set: Box<dyn Fn(bool)>) -> AnyView {
        view! { <label class="check"><input type="checkbox" prop:checked=is_on on:change=move |event| set(event_target_checked(&event)) />{label}</label> }.into_any()
    }
    erased(label.into(), is_on, Box::new(set))
}

/// A box of one line or of several, bound to `text`.
pub fn text_box(label: &str, text: RwSignal<String>, lines: usize) -> AnyView {
    let typed = move |event: web_sys::Event| text.set(event_target_value(&event));
    let field = match lines {
        1 => view! { <input type="text" data-typing autocomplete="off" autocapitalize="off" spellcheck="false" prop:value=move || text.get() on:input=typed /> }.into_any(),
        _ => view! { <textarea rows=lines data-typing prop:value=move || text.get() on:input=typed /> }.into_any(),
    };
    view! { <label class="field wide"><span>{label.to_owned()}</span>{field}</label> }.into_any()
}

pub fn file_button(label: &str, open: impl Fn(Vec<web_sys::File>) + 'static) -> AnyView {
    fn erased(label: String, open: Box<dyn Fn(Vec<web_sys::File>)>) -> AnyView {
        let chosen = move |event: web_sys::Event| {
            let input = event_target::<web_sys::HtmlInputElement>(&event);
            open(listed(input.files()));
            input.set_value("");
        };
        view! { <label class="chooser button">{label}<input type="file" multiple on:change=chosen /></label> }
            .into_any()
    }
    erased(label.into(), Box::new(open))
}

pub fn listed(files: Option<web_sys::FileList>) -> Vec<web_sys::File> {
    files.map(|files| (0..files.length()).filter_map(|index| files.get(index)).collect()).unwrap_or_default()
}

/// Hidden until its summary is pressed.
pub fn folded(summary: &str, children: Vec<AnyView>) -> AnyView {
    view! { <details><summary>{summary.to_owned()}</summary>{block("stack", children)}</details> }.into_any()
}

pub fn status(text: RwSignal<String>) -> AnyView {
    view! { <p class="note" role="status">{move || text.get()}</p> }.into_any()
}

pub fn refusal(text: RwSignal<String>) -> AnyView {
    view! { <p class="refusal" role="alert">{move || text.get()}</p> }.into_any()
}
