//! The Share dialog: links, files, a teacher's link, and earlier work.

use super::dialog::Dialog;
use super::form::*;
use super::route;
use super::screen::Screen;
use crate::browser::{address, autosave, files};
use crate::panel::Panel;
use crate::scene::controls::all_controls;
use crate::scene::{Brief, POINTS, Scene, format};
use leptos::prelude::*;
use qrcodegen::{QrCode, QrCodeEcc};
use wasm_bindgen_futures::spawn_local;

/// The quiet margin that scanners need, in modules.
const QUIET: i32 = 4;

fn qr_code(text: &str) -> AnyView {
    let Ok(code) = QrCode::encode_binary(text.as_bytes(), QrCodeEcc::Low) else {
        return paragraph("note", "This link is too long for a QR code, which holds about 100 points.");
    };
    let size = code.size();
    let dark = (0..size * size).filter(|cell| code.get_module(cell % size, cell / size));
    let path: String = dark.map(|cell| format!("M{} {}h1v1h-1z", QUIET + cell % size, QUIET + cell / size)).collect();
    let frame = format!("0 0 {0} {0}", size + 2 * QUIET);
    folded(
        "QR code",
        vec![
            view! { <svg class="qr" role="img" aria-label="QR code of the link" viewBox=frame><path d=path /></svg> }
                .into_any(),
        ],
    )
}

fn copyable(label: &str, text: String) -> AnyView {
    let (state, copied) = (RwSignal::new(String::new()), text.clone());
    let select = |event: web_sys::FocusEvent| event_target::<web_sys::HtmlInputElement>(&event).select();
    let field = view! { <label class="field wide"><span>{label.to_owned()}</span><input type="text" readonly prop:value=text on:focus=select /></label> };
    block("row", vec![field.into_any(), button("", "Copy", move || super::copy(copied.clone(), state)), status(state)])
}

pub fn link(label: &str, link: Result<String, String>) -> AnyView {
    match link {
        Ok(link) => block("stack", vec![copyable(label, link.clone()), qr_code(&link)]),
        Err(reason) => paragraph("refusal", &reason),
    }
}

fn toggled(names: &mut Vec<String>, name: &str, is_listed: bool) {
    names.retain(|other| other != name);
    names.extend(is_listed.then(|| name.into()));
}

fn teachers_link(screen: Screen, scene: &Scene) -> Vec<AnyView> {
    let (own, mut open) = (scene.view.brief.clone(), scene.clone());
    open.view.brief = Brief::default();
    let controls: Vec<(String, String)> = [(POINTS.into(), "The points".into())]
        .into_iter()
        .chain(all_controls(&open).into_iter().map(|control| (control.name, control.label)))
        .collect();
    let (title, task, brief) =
        (RwSignal::new(own.title.clone()), RwSignal::new(own.task.clone()), RwSignal::new(own.clone()));
    let every_panel: Vec<String> = Panel::offered(&open).iter().map(|panel| panel.name.into()).collect();
    let beside: Vec<String> = Panel::beside(&open).iter().map(|panel| panel.name.into()).collect();
    brief.update(|brief| brief.panels = brief.panels.take().or(Some(beside)));

    let panel = |panel: &'static Panel| {
        let set =
            move |is_on: bool| brief.update(|brief| toggled(brief.panels.get_or_insert_default(), panel.name, is_on));
        checkbox((panel.title)(&open), brief.with_untracked(|brief| brief.shows_panel(panel.name)), set)
    };
    let control = |(name, label): &(String, String)| {
        let (state, name) = (usize::from(!own.frees(name)) + usize::from(!own.shows_control(name)), name.clone());
        let all: Vec<String> = controls.iter().map(|(name, _)| name.clone()).collect();
        menu(label, ["May change", "Sees only", "Hidden"].map(Into::into).into(), state, move |state| {
            brief.update(|brief| {
                toggled(&mut brief.locked, &name, state == 1);
                if state == 2 || brief.controls.is_some() {
                    toggled(brief.controls.get_or_insert_with(|| all.clone()), &name, state < 2);
                }
            });
        })
    };
    let result = move || {
        let mut scene = screen.scene.get_untracked();
        scene.view.brief = Brief { title: title.get(), task: task.get(), ..brief.get() };
        scene.view.brief.panels.take_if(|panels| panels.len() == every_panel.len());
        let address = address::link_to("scene", &format::write(&scene));
        let name = if title.get().trim().is_empty() { "Fitscope".into() } else { title.get() };
        let escaped = |text: &str| text.replace('&', "&amp;").replace('"', "&quot;").replace('<', "&lt;");
        let snippet = address.as_ref().ok().map(|address| {
            let frame = format!(
                "<iframe src=\"{}&amp;embed\" title=\"{}\" width=\"100%\" height=\"720\" style=\"border:0\"></iframe>",
                escaped(address),
                escaped(&name)
            );
            copyable("To embed in a page", frame)
        });
        [link("Link for students", address)].into_iter().chain(snippet).collect()
    };
    vec![
        text_box("Title", title, 1),
        text_box("Task", task, 2),
        heading("Panels that students see"),
        block("columns", Panel::offered(&open).into_iter().map(panel).collect()),
        heading("Controls"),
        block("columns", controls.iter().map(control).collect()),
        changing(result),
    ]
}

fn earlier_work(screen: Screen) -> Vec<AnyView> {
    let entry = |autosave::Entry { name, json }| {
        let date = js_sys::Date::new(&json["saved"].as_f64().unwrap_or(0.0).into());
        let label = format!(
            "{}: {}",
            String::from(date.to_locale_string("en-GB", &wasm_bindgen::JsValue::UNDEFINED)),
            json["label"].as_str().unwrap_or_default()
        );
        let open = move || {
            let name = name.clone();
            screen.dialog.set(None);
            spawn_local(async move {
                route::resume(screen, &name, false).await;
                route::go(screen, "");
            });
        };
        block("row picture", vec![paragraph("label", &label), button("", "Open", open)])
    };
    let others: Vec<AnyView> =
        autosave::entries().into_iter().filter(|entry| entry.name != autosave::entry()).map(entry).collect();
    if others.is_empty() {
        vec![paragraph("note", "Work from other tabs, and from before a link was opened, will be listed here.")]
    } else {
        others
    }
}

pub fn content(screen: Screen) -> AnyView {
    let scene = screen.scene.get_untracked();
    let json = format::write(&scene);
    let own_link = link("Link to this scene", address::link_to("scene", &json));
    let actions = vec![
        button("", "Save as a file", move || files::save("fitscope-scene.json", &json.to_string())),
        file_button("Open a file…", move |files| super::intake::open(screen, files)),
        button("", "Homework…", move || screen.dialog.set(Some(Dialog::Homework))),
    ];
    block(
        "stack",
        vec![
            own_link,
            paragraph("note", "The link holds the whole scene. No server stores it."),
            block("row", actions),
            folded("A teacher’s link: choose what students see and may change", teachers_link(screen, &scene)),
            folded("Earlier work in this browser", earlier_work(screen)),
        ],
    )
}
