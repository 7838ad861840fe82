//! The dialog that shows a class's fits together, from the codes that students sent or from their hand-ins.

use crate::ui::app::dialogs::Class;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use crate::ui::workbench::content::{Figures, Readout};
use fitscope_numeric::digits::grouped;
use fitscope_panel::PanelContent;
use fitscope_scene::Scene;
use fitscope_scene::class_code::{self, SEEDS};
use fitscope_state::class::{self, MAX_STUDENTS};
use fitscope_state::notices::Concern;
use fitscope_state::signals::{LocalSignal, Turns, effect};
use fitscope_state::tabs::VisibleTab;
use fitscope_words::{sentences, t};
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

const SIMULATED: usize = 60;
const MAX_PASTED_BYTES: usize = 2_000_000;

fn picture(students: LocalSignal<Vec<Scene>>) -> AnyView {
    let (bench, tab, turns) = (use_app().bench, VisibleTab::new("class", "fits"), Turns::default());
    effect(move || {
        let (students, turn) = (students.get(), turns.next());
        tab.progress.set((!students.is_empty()).then_some(0.0));
        tab.show(&Rc::default(), true);
        let show = move |content: Option<PanelContent>, done: f64| {
            if turn.is_newest() {
                tab.progress.set(Some(done).filter(|&done| done < 1.0));
                if let Some(content) = content {
                    tab.show(&content.into(), true);
                }
            }
            turn.is_newest()
        };
        spawn_local(async move { class::picture(bench, &students, &show).await });
    });
    view! { <div class="page class-fits" aria-busy=move || tab.progress.get().is_some().to_string()><Figures tab /><Readout tab /></div> }.into_any()
}

/// Only the codes are kept. The box is emptied at once, since it is on the projector.
fn collecting(activity: Scene, students: LocalSignal<Vec<Scene>>) -> AnyView {
    let App { bench, drafts, notices, .. } = *use_app();
    let name = StoredValue::new(format!("class-{}", class::activity_key(&activity)));
    let (activity, told, is_busy) =
        (StoredValue::new_local(activity), RwSignal::new(String::new()), RwSignal::new(false));
    let kept = move || drafts.text(&name.read_value()).split_whitespace().map(String::from).collect::<Vec<_>>();
    let show = move |codes: &[String]| {
        students.set(codes.iter().filter_map(|code| class_code::read(&activity.read_value(), code)).collect())
    };
    show(&kept());
    let turns = Turns::default();
    let take = move |area: web_sys::HtmlTextAreaElement| {
        let text = area.value();
        area.set_value("");
        if text.len() > MAX_PASTED_BYTES {
            return told.set(t!("class-more-than-mb").into());
        }
        let (found, old) = (class_code::find(&activity.read_value(), &text), kept());
        let codes = class_code::last_of_each(old.iter().cloned().chain(found.codes), MAX_STUDENTS);
        notices.clear(Concern::Removal);
        let new = codes.iter().filter(|code| !old.contains(code)).count();
        told.set(sentences([
            &*t!("class-new-codes", count = grouped(new), total = codes.len()),
            &t!("class-mistyped-codes", count = found.mistyped),
            if codes.len() == MAX_STUDENTS { t!("class-class-limited") } else { "" },
        ]));
        drafts.set_text(&name.read_value(), &codes.join(" "));
        turns.next();
        show(&codes);
    };
    let typed = move |event: web_sys::Event| {
        let (area, kind) =
            (event_target::<web_sys::HtmlTextAreaElement>(&event), js_sys::Reflect::get(&event, &"inputType".into()));
        let is_one_key =
            kind.ok().and_then(|kind| kind.as_string()).is_some_and(|kind| !kind.starts_with("insertFrom"))
                && area.value().len() < 40;
        if !is_one_key || area.value().contains('\n') {
            take(area);
        }
    };
    let simulate = move || {
        let (activity, turn, mut codes) = (activity.get_value(), turns.next(), Vec::new());
        is_busy.set(true);
        spawn_local(async move {
            for _ in (0..SIMULATED).take_while(|_| turn.is_newest()) {
                codes.extend(
                    class::simulated_code(bench, &activity, (js_sys::Math::random() * f64::from(SEEDS)) as u32).await,
                );
            }
            if turn.is_newest() {
                told.set(match class_code::free_parameter(&activity) {
                    Some(_) => t!("class-simulation-who-each", count = grouped(codes.len())),
                    None => t!("class-simulation-alike").into(),
                });
                show(&codes);
            }
            is_busy.try_set(false);
        });
    };
    let clear = move || {
        let (name, old) = (name.get_value(), kept().join(" "));
        drafts.set_text(&name, "");
        turns.next();
        told.set(String::new());
        show(&[]);
        notices.offer_undo(t!("class-codes-cleared"), move || {
            drafts.set_text(&name, &old);
            if !students.is_disposed() {
                show(&kept());
            }
        });
    };
    view! {
        <div class="row" aria-busy=move || is_busy.get().to_string()>
            <textarea rows="1" aria-label=t!("class-students-codes") placeholder=t!("class-paste-whole-chat") on:input=typed></textarea>
            {button("", t!("class-simulate-class"), simulate)}
            {once_button(t!("class-clear"), clear)}
        </div>
        {status(told)}
    }
    .into_any()
}

#[component]
pub fn ClassDialog() -> AnyView {
    let students = RwSignal::new_local(Vec::new());
    let form = match use_app().class.get_value() {
        Some(Class::Live(activity)) => Some(collecting(*activity, students)),
        Some(Class::HandedIn(scenes)) => {
            students.set(scenes);
            None
        }
        None => None,
    };
    block("stack class", form.into_iter().chain([picture(students)]).collect())
}
