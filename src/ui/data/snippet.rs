//! Writes the HTML of a `<fitscope-figure>` for the current scene.

use crate::ui::common::link::{copyable, with_site};
use crate::ui::common::widgets::*;
use fitscope_choice::Choice;
use fitscope_panel::html::escaped;
use fitscope_panel::{Panel, fit};
use fitscope_scene::control::Widget;
use fitscope_scene::controls::all_controls;
use fitscope_scene::{ControlId, Scene, format, link};
use leptos::prelude::*;

/// Each option is a name and a label.
fn ticks(options: Vec<(String, String)>, chosen: RwSignal<Vec<String>>) -> AnyView {
    let tick = |(name, label): (String, String)| {
        let own = name.clone();
        let set = move |is_on: bool| {
            chosen.update(|chosen| {
                chosen.retain(|other| *other != name);
                chosen.extend(is_on.then(|| name.clone()));
            })
        };
        checkbox(&label, Signal::derive(move || chosen.with(|chosen| chosen.contains(&own))), set)
    };
    block("columns", options.into_iter().map(tick).collect())
}

pub fn snippet_form(scene: &Scene) -> AnyView {
    let shown = Panel::shown(scene);
    let views =
        [&fit::PANEL].into_iter().chain(shown).map(|panel| (panel.name.into(), (panel.title)(scene).into())).collect();
    let usable = all_controls(scene).into_iter().filter(|control| {
        control.id().is_some_and(|id| scene.frees(id) && (control.widget != Widget::Button || id == ControlId::Reseed))
    });
    let options: Vec<(String, String)> = usable
        .map(|control| (control.name, control.label))
        .chain([(ControlId::Points.key().into(), ControlId::Points.label().into())])
        .collect();
    let main = options.iter().map(|(name, _)| name.clone()).filter(|name| name == scene.model.parameters()[0].key());
    let (panels, controls, packed) = (
        RwSignal::new(vec!["fit".to_owned()]),
        RwSignal::new(main.collect::<Vec<_>>()),
        link::pack(&format::write(scene)),
    );
    // `data-external` stops pandoc from copying the script into the page. `site` is for tools that copy it regardless.
    let snippet = move |site: &str| {
        let script = web_sys::Url::new_with_base("embed.js", site).map(|url| escaped(&url.href())).unwrap_or_default();
        let site = escaped(site);
        vec![match (&packed, panels.get().join(" "), controls.get().join(" ")) {
            (Err(_), ..) => refusal(
                "This scene is too large for a snippet. Save it as a file, and name that file in the figure’s src attribute.",
            ),
            (_, panels, _) if panels.is_empty() => paragraph("note", "Choose at least one plot."),
            (Ok(packed), panels, controls) => copyable(
                "HTML for your page",
                format!(
                    "<script src=\"{script}\" data-external=\"1\"></script><fitscope-figure site=\"{site}\" panels=\"{panels}\" controls=\"{controls}\" scene=\"{packed}\">This figure needs JavaScript and a network connection.</fitscope-figure>"
                ),
            ),
        }]
    };
    block(
        "stack",
        vec![
            heading("Plots to show"),
            ticks(views, panels),
            heading("What readers may change"),
            ticks(options, controls),
            with_site(Box::new(snippet)),
        ],
    )
}
