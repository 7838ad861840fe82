//! Icons, each a path on a 16 × 16 grid.

use leptos::prelude::*;

pub const UNDO: &str = "M5.5 3 2.5 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7";
pub const REDO: &str = "m10.5 3 3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9";
pub const ENLARGE: &str = "M9.5 2.5h4v4m0-4L9 7M6.5 13.5h-4v-4m0 4L7 9";
pub const SHRINK: &str = "M13 7H9V3m0 4 4.5-4.5M3 9h4v4m0-4-4.5 4.5";
pub const CLOSE: &str = "m3.5 3.5 9 9m0-9-9 9";
pub const HELP: &str = "M5.3 5.6a2.8 2.8 0 1 1 4 2.5C8.4 8.6 8 9.1 8 10.2M8 13v.2";
pub const OPTIONS: &str =
    "M2 5h7m3 0h2M2 11h2m3 0h7M9 5a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0M4 11a1.5 1.5 0 1 0 3 0 1.5 1.5 0 1 0-3 0";
pub const COPY: &str = "M6 6h7.5v7.5H6zM3.5 10h-1V2.5H10v1";
pub const PLAY: &str = "M5 3.5v9L12.5 8z";
pub const PAUSE: &str = "M5.5 3.5v9m5-9v9";
pub const BACK: &str = "M9.5 4.5 6 8l3.5 3.5";
pub const FORWARD: &str = "M6.5 4.5 10 8l-3.5 3.5";
pub const CHEVRON: &str = "m4.5 6.5 3.5 3.5 3.5-3.5";

pub fn icon(path: &'static str) -> AnyView {
    view! { <svg class="icon" viewBox="0 0 16 16" aria-hidden="true"><path d=path /></svg> }.into_any()
}

pub fn button(path: &'static str, label: &'static str, press: impl Fn() + 'static) -> AnyView {
    let press: Box<dyn Fn()> = Box::new(press);
    view! { <button class="bare" aria-label=label title=label on:click=move |_| press()>{icon(path)}</button> }
        .into_any()
}

/// Shows or hides something.
pub fn disclosure(path: &'static str, label: &'static str, is_open: RwSignal<bool>) -> AnyView {
    view! {
        <button class="bare" aria-label=label title=label aria-expanded=move || is_open.get().to_string()
            on:click=move |_| is_open.set(!is_open.get())>
            {icon(path)}
        </button>
    }
    .into_any()
}
