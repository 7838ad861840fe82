//! The buttons that copy the fit's equation.

use crate::browser::files;
use crate::ui::app::use_app;
use crate::ui::common::icons;
use crate::ui::common::widgets::{self, button};
use fitscope_export::equation;
use fitscope_numeric::formula::Notation;
use fitscope_results::NoAnswer;
use fitscope_state::signals::{effect, put};
use fitscope_words::{fault, t};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

fn copy(notation: Notation, status: RwSignal<String>) {
    use_app().bench.request(Box::new(move |runner, scene| {
        let done = fault!("copy-equation-copied", key = equation::key(scene, notation));
        match equation::text(runner, scene, notation) {
            Err(NoAnswer::Waiting) => return false,
            Err(NoAnswer::Failed(warning)) => drop(status.try_set(warning.message.to_string())),
            Ok(text) => {
                spawn_local(async move {
                    drop(status.try_set(
                        files::copy(&text).await.map_or_else(|fault| fault.to_string(), |()| done.to_string()),
                    ))
                })
            }
        }
        true
    }));
}

#[component]
pub fn CopyEquation() -> AnyView {
    let bench = use_app().bench;
    let is_open = RwSignal::new(false);
    let has_formula = Memo::new(move |_| bench.scene(|scene| scene.model.offers().coefficients));
    let choices = move || {
        let status = RwSignal::new(String::new());
        effect(move || {
            bench.track();
            put(status, String::new());
        });
        let kinds = [
            (t!("copy-equation-copy-text"), Notation::Ascii),
            (t!("copy-equation-copy-latex"), Notation::Latex),
            (t!("copy-equation-copy-spreadsheet"), Notation::Spreadsheet),
        ];
        let buttons = kinds.map(|(label, notation)| button("", label, move || copy(notation, status)));
        widgets::block("row copies", buttons.into_iter().chain([widgets::status(status)]).collect())
    };
    let shown = move || {
        (icons::disclosure(icons::COPY, t!("copy-equation-copy-equation"), is_open), move || {
            is_open.get().then(choices)
        })
    };
    (move || has_formula.get().then(shown)).into_any()
}
