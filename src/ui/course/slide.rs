//! A slide's words and controls, and for a class activity its QR code.

use super::exercise::ExerciseView;
use crate::ui::app::dialogs::{Class, Dialog};
use crate::ui::app::{App, use_app};
use crate::ui::common::link::{copy, qr_code, with_site};
use crate::ui::common::widgets::*;
use fitscope_lesson::ExerciseInstance;
use fitscope_scene::{Scene, link};
use fitscope_state::exercise::{EarlierAnswer, Mode};
use fitscope_words::t;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

/// A text with more characters than this gets a column, and not a strip under the plots.
const SHORT_TEXT: usize = 260;

/// As a student would meet it, with nothing kept.
pub fn unrecorded(instance: ExerciseInstance) -> AnyView {
    let mode = Mode::Lesson { again: Rc::new(|| {}) };
    view! { <ExerciseView instance=Rc::new(instance) mode earlier=EarlierAnswer::default() report=Rc::new(|_| {}) /> }
        .into_any()
}

pub fn class_button(activity: Scene) -> AnyView {
    let App { class, dialogs, .. } = *use_app();
    button("primary", t!("slide-show-class"), move || {
        class.set_value(Some(Class::Live(activity.clone().into())));
        dialogs.open(Dialog::Class);
    })
}

fn invitation(activity: &Scene) -> AnyView {
    let packed = link::pack(&activity.written_for_link());
    let code = move |site: &str| match &packed {
        Err(reason) => vec![refusal(&reason.to_string())],
        Ok(packed) => {
            let (address, copied) = (format!("{site}#scene={packed}"), RwSignal::new(String::new()));
            let code = qr_code(&address);
            let copy = button("quiet", t!("slide-copy-link"), move || copy(address.clone(), copied));
            vec![code, block("row", vec![copy, status(copied)])]
        }
    };
    block("join", vec![with_site(Box::new(code)), class_button(activity.clone())])
}

fn shown(instance: ExerciseInstance) -> AnyView {
    let words = instance.step.prose.html.split('<').filter_map(|part| Some(part.split_once('>')?.1));
    let is_long = instance.step.exercise.is_some() || words.flat_map(str::chars).count() > SHORT_TEXT;
    let invitation = instance.start.view.brief.own_sample.then(|| invitation(&instance.start));
    view! { <div class="slide" class:long=is_long>{invitation}{unrecorded(instance)}</div> }.into_any()
}

pub fn slide() -> AnyView {
    let App { presentation, lessons, .. } = *use_app();
    let (slides, place) = (presentation.slides.get_untracked(), presentation.place.get_untracked());
    let dealt = RwSignal::new_local(None);
    spawn_local(async move {
        if let Some(slide) = slides.all.get(place) {
            dealt.try_set(Some(slide.instance(lessons).await));
        }
    });
    changing(move || {
        vec![match dealt.get() {
            None => view! { <p aria-busy="true"></p> }.into_any(),
            Some(Err(fault)) => refusal(&fault.reason().to_string()),
            Some(Ok(instance)) => untrack(|| shown(instance)),
        }]
    })
}
