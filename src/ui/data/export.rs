//! The Export dialog.

use crate::browser::{canvas, files};
use crate::ui::app::use_app;
use crate::ui::common::link;
use crate::ui::common::widgets::{self, *};
use fitscope_choice::Choice;
use fitscope_export::{Export, picture};
use fitscope_figure::Theme;
use fitscope_results::NoAnswer;
use fitscope_state::tabs::VisibleTab;
use fitscope_words::{headed, t};
use leptos::prelude::*;
use wasm_bindgen::JsCast;

fn title(tab: VisibleTab) -> String {
    let Some(panel) = fitscope_panel::find(tab.panel) else { return String::new() };
    use_app().bench.scene(|scene| match (panel.tabs)(scene).len() {
        _ if tab.panel == "fit" => t!("export-fit", described = fitscope_panel::described(scene, &scene.model)),
        1 => (panel.title)(scene).into(),
        _ => headed((panel.title)(scene), tab.title),
    })
}

fn save_picture(tab: VisibleTab, is_vector: bool) -> Option<()> {
    let primitives = picture::slide(&title(tab), &tab.content.get_untracked());
    let (mut theme, name): (Theme, _) = (use_app().theme.get_untracked(), format!("fitscope-{}", tab.panel));
    let name =
        if use_app().bench.visible.tabs.get_untracked().iter().filter(|other| other.panel == tab.panel).count() > 1 {
            format!("{name}-{}", tab.tab)
        } else {
            name
        };
    theme.weight = 1.5;
    if is_vector {
        files::save(&format!("{name}.svg"), &picture::svg(&primitives, &theme));
    } else {
        let surface: web_sys::HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
        canvas::draw(&surface, picture::SIZE, 2.0, &primitives, &theme, picture::TEXT_SIZE);
        files::save_address(&format!("{name}.png"), &surface.to_data_url().ok()?);
    }
    Some(())
}

fn picture_row(tab: VisibleTab) -> AnyView {
    let is_ready = Memo::new(move |_| tab.progress.get().is_none());
    let buttons = move || match is_ready.get() {
        true => [("PNG", false), ("SVG", true)]
            .map(|(label, is_vector)| button("", label, move || _ = save_picture(tab, is_vector)))
            .into(),
        false => vec![paragraph("note", t!("export-working-out"))],
    };
    view! { <div class="row picture" role="group" aria-label=title(tab)>{paragraph("label", &title(tab))}{changing(buttons)}</div> }.into_any()
}

/// Hands the text on once its jobs are done.
fn produce(export: Export, status: RwSignal<String>, take: impl Fn(String) + 'static) {
    status.set(t!("export-working-out").into());
    use_app().bench.request(Box::new(move |runner, scene| {
        match export.text(runner, scene) {
            Err(NoAnswer::Waiting) => return false,
            Err(NoAnswer::Failed(warning)) => drop(status.try_set(warning.message.to_string())),
            Ok(text) => {
                status.try_set(String::new());
                take(text);
            }
        }
        true
    }));
}

#[component]
pub fn ExportDialog() -> AnyView {
    let bench = use_app().bench;
    let visible = bench.visible;
    let status = RwSignal::new(String::new());
    let offered = Export::ALL.iter().copied().filter(|export| export.applies(&bench.snapshot()));
    let save = |export: Export| {
        button("", export.label(), move || {
            produce(export, status, move |text| files::save(&format!("fitscope-{}", export.key()), &text))
        })
    };
    let copy = move || produce(Export::Python, status, move |text| link::copy(text, status));
    let mut parts = vec![heading(t!("export-pictures")), paragraph("note", t!("export-each-view-show"))];
    parts.extend(visible.tabs.get_untracked().into_iter().map(picture_row));
    parts.extend([
        heading(t!("export-numbers-code")),
        block("row", offered.map(save).chain([button("", t!("export-copy-python"), copy)]).collect()),
        widgets::status(status),
    ]);
    block("stack", parts)
}
