//! A link to the current scene that says what students see and may change.

use crate::ui::app::use_app;
use crate::ui::common::link::{copyable, shown_link, with_site};
use crate::ui::common::publish::page_button;
use crate::ui::common::widgets::*;
use fitscope_choice::Choice;
use fitscope_panel::Panel;
use fitscope_panel::html::escaped;
use fitscope_scene::controls;
use fitscope_scene::{Access, Brief, ControlId, Scene, format};
use leptos::prelude::*;

fn links(scene: &Scene) -> Vec<AnyView> {
    let (json, title) = (format::write(scene), scene.view.brief.title.clone());
    let (packed, name) =
        (fitscope_scene::link::pack(&json), escaped(if title.trim().is_empty() { "Fitscope" } else { &title }));
    let links = move |site: &str| {
        let address = packed.clone().map(|packed| format!("{site}#scene={packed}"));
        // Without `data-external`, pandoc would replace the address with a copy of the page, and lose the scene.
        let frame = |address: &String| {
            format!(
                "<iframe src=\"{}&amp;embed\" data-external=\"1\" title=\"{name}\" width=\"100%\" height=\"720\" style=\"border:0\"></iframe>",
                escaped(address)
            )
        };
        let snippet = address.as_ref().ok().map(|address| copyable("To embed in a page", frame(address)));
        [shown_link("Link for students", address)].into_iter().chain(snippet).collect()
    };
    vec![with_site(Box::new(links)), block("row", vec![page_button(move || (title.clone(), json.clone()))])]
}

/// The form is a draft that outlives the dialog. A scene that is a task already starts it from that task.
#[component]
pub fn TeachersLink() -> AnyView {
    let drafts = use_app().drafts;
    let scene = use_app().bench.snapshot();
    let mut open = scene.clone();
    open.view.brief = Brief::default();
    let (offered, beside) =
        (Panel::offered(&open), Panel::beside(&open).iter().map(|panel| panel.name.into()).collect());
    let own = Brief { panels: scene.view.brief.panels.clone().or(Some(beside)), ..scene.view.brief.clone() };
    let usual = StoredValue::new(own.clone());
    let drafted = drafts.latest().brief.filter(|_| scene.view.brief == Brief::default());
    let lockable =
        [vec![(ControlId::Points, ControlId::Points.label().to_owned())], controls::lockable(&open)].concat();
    // What was chosen for another kind of scene says nothing about this one, and the form would not show it.
    let suits = |names: &Vec<String>| names.iter().all(|name| offered.iter().any(|panel| panel.name == name));
    let drafted = drafted.map(|mut brief| {
        for id in brief.locked.clone().into_iter().filter(|id| lockable.iter().all(|(own, _)| own != id)) {
            brief.locked.retain(|&other| other != id);
            brief.show(id, true);
        }
        Brief { panels: brief.panels.clone().filter(suits).or(own.panels.clone()), ..brief }
    });
    let brief = RwSignal::new(drafted.unwrap_or(own));
    let change = move |change: &dyn Fn(&mut Brief)| {
        brief.update(change);
        drafts.update(&|drafts| drafts.brief = Some(brief.get_untracked()));
    };
    let start_again = move || {
        brief.set(usual.get_value());
        drafts.update(&|drafts| drafts.brief = None);
    };

    let text = move |label: &str, lines: usize, field: fn(&mut Brief) -> &mut String| {
        let value = Signal::derive(move || field(&mut brief.get()).clone());
        text_input(label, value, lines, move |text| change(&|brief| *field(brief) = text.clone()))
    };
    let panel = |&panel: &&'static Panel| {
        let set = move |is_on: bool| {
            change(&|brief| {
                let names = brief.panels.get_or_insert_default();
                names.retain(|name| name != panel.name);
                names.extend(is_on.then(|| panel.name.into()));
            });
        };
        checkbox((panel.title)(&open), Signal::derive(move || brief.with(|brief| brief.shows_panel(panel.name))), set)
    };
    let control = |(id, label): (ControlId, String)| {
        // The points and a panel's controls are part of a picture, so they can be fixed but not hidden.
        let levels = if id == ControlId::Points || id.is_in_panel() { &Access::ALL[..2] } else { Access::ALL };
        let options: Vec<_> = levels.iter().map(|level| (level.key().to_owned(), level.label().to_owned())).collect();

        let level = move || {
            Some(brief.with(|brief| brief.access(id))).filter(|level| levels.contains(level)).unwrap_or(Access::Locked)
        };
        let choose =
            move |key: String| change(&|brief| brief.set_access(id, Access::from_key(&key).unwrap_or(Access::Free)));
        live_menu(label.into(), options.into(), Signal::derive(move || level().key().to_owned()), Box::new(choose))
    };
    let (scene, every_panel) = (StoredValue::new_local(scene), offered.len());
    let result = move || {
        let mut scene = scene.get_value();
        scene.view.brief = brief.get();
        scene.view.brief.panels.take_if(|panels| panels.len() == every_panel);
        scene.keep_locked_noise();
        links(&scene)
    };
    let parts = vec![
        text("Title", 1, |brief| &mut brief.title),
        text("Task", 2, |brief| &mut brief.task),
        heading("Panels that students see"),
        block("columns", offered.iter().map(panel).collect()),
        heading("Controls"),
        block("columns", lockable.into_iter().map(control).collect()),
        block("row", vec![button("", "Clear this form", start_again)]),
        changing(result),
    ];
    block("stack", parts)
}
