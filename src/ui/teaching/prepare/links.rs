//! A prepared scene as a link, a frame or a figure, and the way back from each.

use crate::ui::app::{App, use_app};
use crate::ui::common::link::{copyable, shown_link, with_site};
use crate::ui::common::publish::page_button;
use crate::ui::common::widgets::*;
use crate::ui::course::slide::class_button;
use crate::ui::teaching::editor_state::prepare_step;
use fitscope_choice::Choice;
use fitscope_lesson::own::LessonText;
use fitscope_lesson::prepared::Prepared;
use fitscope_panel::Panel;
use fitscope_panel::excerpt::Excerpt;
use fitscope_panel::html::escaped;
use fitscope_scene::controls::lockable;
use fitscope_scene::{ControlId, format, link};
use fitscope_state::signals::{Turns, effect};
use fitscope_store::preparation::Origin;
use fitscope_words::{Fault, fault, t};
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// What `build` makes of the prepared scene, once that has passed its check.
fn when_sound(build: fn(&Prepared) -> Result<Vec<AnyView>, Fault>) -> AnyView {
    let App { lessons, preparing, .. } = *use_app();
    let (checked, is_busy, turns) = (RwSignal::new_local(None), RwSignal::new(true), Turns::default());
    effect(move || {
        let (prepared, turn) = (preparing.get()?, turns.next());
        is_busy.set(true);
        let check = async move {
            if turn.is_newest() {
                let outcome = lessons.check_prepared(&prepared, &preparing.values.get_value()).await;
                if turn.is_newest() {
                    checked.set(Some(outcome.map(|()| prepared)));
                    is_busy.set(false);
                }
            }
        };
        set_timeout(move || spawn_local(check), std::time::Duration::from_millis(250));
        Some(())
    });
    let built = move || {
        checked
            .get()
            .map_or(Ok(Vec::new()), |checked| untrack(|| build(&checked?)))
            .unwrap_or_else(|reason| vec![refusal(&reason.to_string())])
    };
    // What is out of date must not be copied.
    view! { <div class="stack" aria-busy=move || is_busy.get().to_string() inert=move || is_busy.get()>{changing(built)}</div> }.into_any()
}

fn links(prepared: &Prepared) -> Result<Vec<AnyView>, Fault> {
    let (scene, title) = (prepared.as_scene(), prepared.title.clone());
    let (kind, json) = match prepared.ask {
        None => ("scene", scene.written_for_link()),
        Some(_) => ("own-lesson", Prepared { scene: prepared.issued(), ..prepared.clone() }.as_lesson()?.write()),
    };
    let (packed, name) = (link::pack(&json), escaped(if title.trim().is_empty() { "Fitscope" } else { &title }));
    let links = move |site: &str| {
        let address = packed.clone().map(|packed| format!("{site}#{kind}={packed}"));
        // Without `data-external`, pandoc would replace the address with a copy of the page, and lose the scene.
        let frame = |address: &String| {
            format!(
                "<iframe src=\"{}&amp;embed\" data-external=\"1\" title=\"{name}\" width=\"100%\" height=\"720\" style=\"border:0\"></iframe>",
                escaped(address)
            )
        };
        let snippet = address.as_ref().ok().map(|address| copyable(t!("links-embed-page"), frame(address)));
        [shown_link(t!("assignment-link-students"), address)].into_iter().chain(snippet).collect()
    };
    let mut buttons = vec![page_button(move || (title.clone(), json.clone()))];
    buttons.extend(scene.view.brief.own_sample.then(|| class_button(scene.clone())));
    Ok(vec![with_site(Box::new(links)), block("row", buttons)])
}

fn snippet(prepared: &Prepared) -> Result<Vec<AnyView>, Fault> {
    if prepared.ask.is_some() {
        return Err(fault!("links-figure-asks-no"));
    }
    let scene = prepared.as_scene();
    let (brief, shown) = (&scene.view.brief, Panel::shown(&scene));
    let fit = (!brief.hides_fit || shown.is_empty()).then_some("fit");
    let panels = fit
        .into_iter()
        .chain(shown.iter().map(|panel| panel.name).filter(|&name| name != "fit"))
        .collect::<Vec<_>>()
        .join(" ");
    let mut ids = brief
        .controls
        .clone()
        .unwrap_or_else(|| lockable(&scene).into_iter().map(|(id, _)| id).chain([ControlId::Points]).collect());
    ids.retain(|id| !id.is_in_panel());
    ids.extend(ControlId::all_with(ControlId::is_in_panel).filter(|&id| brief.frees(id)));
    let controls = ids.into_iter().map(Choice::key).collect::<Vec<_>>().join(" ");
    let packed = link::pack(&format::write(&scene)).map_err(|_| fault!("links-scene-too-large"))?;
    // `data-external` stops pandoc from copying the script into the page. `site` is for tools that copy it regardless.
    let html = move |site: &str| {
        let script = web_sys::Url::new_with_base("embed.js", site).map(|url| escaped(&url.href())).unwrap_or_default();
        let site = escaped(site);
        let html = format!(
            "<script src=\"{script}\" data-external=\"1\"></script><fitscope-figure site=\"{site}\" panels=\"{panels}\" controls=\"{controls}\" scene=\"{packed}\">This figure needs JavaScript and a network connection.</fitscope-figure>"
        );
        vec![copyable(t!("links-html-your-page"), html)]
    };
    Ok(vec![with_site(Box::new(html))])
}

/// What follows `start` in pasted HTML or a link.
fn after<'a>(text: &'a str, start: &str, ends: &[char]) -> Option<&'a str> {
    text.split_once(start)?.1.split(ends).next()
}

async fn open(pasted: &str) -> Result<(), Fault> {
    const ENDS: [char; 4] = ['"', '&', ' ', '\n'];
    if let Some(packed) = after(pasted, "#own-lesson=", &ENDS) {
        return prepare_step(&LessonText::read(&link::unpack(packed)?)?, None, None).await;
    }
    let packed = after(pasted, "#scene=", &ENDS).or(after(pasted, " scene=\"", &ENDS));
    let mut scene = format::read(&link::unpack(packed.ok_or(fault!("links-no-link-or"))?)?)?;
    if let Some(generator) = scene.generator.filter(|_| scene.view.brief.own_sample) {
        scene.draw_sample(generator.seed)?;
    }
    if pasted.contains("<fitscope-figure") {
        let names = |name: &str, usual: &str| {
            after(pasted, name, &['"']).unwrap_or(usual).split_whitespace().map(Into::into).collect()
        };
        let excerpt = Excerpt { panels: names(" panels=\"", "fit"), controls: names(" controls=\"", "") };
        scene = excerpt.restricted(scene)?;
        scene.view.brief.hides_fit = !excerpt.shows_panel("fit");
    }
    use_app().preparing.replace(Prepared::starting_from(scene), Origin::Nothing);
    Ok(())
}

fn reopening() -> AnyView {
    let (pasted, fault) = (RwSignal::new(String::new()), RwSignal::new(String::new()));
    let submit =
        move || spawn_local(async move { drop(fault.try_set(Fault::text_of(&open(&pasted.get_untracked()).await))) });
    let field = prompt(
        t!("links-paste-here"),
        pasted.into(),
        "ltr",
        t!("marks-row-open"),
        Box::new(move |text| pasted.set(text)),
        Rc::new(submit),
    );
    folded(t!("links-edit-link-or"), vec![field, status(fault)])
}

pub fn link() -> Vec<AnyView> {
    vec![when_sound(links), reopening()]
}

pub fn figure() -> Vec<AnyView> {
    vec![when_sound(snippet), reopening()]
}
