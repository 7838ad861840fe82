//! The Data dialog: open, drop or paste a table, check how it was read, and choose its columns.

use super::{table_columns, table_reading};
use crate::browser::files;
use crate::ui::app::import::Import;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use fitscope_numeric::digits::grouped;
use fitscope_scene::datasets::{BUILT_IN, BuiltIn};
use fitscope_scene::{ControlId, Scene};
use fitscope_state::notices::Concern;
use fitscope_store::autosave::Cause;
use fitscope_words::{fault, sentences, t};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

fn verdict(import: Import) -> Vec<AnyView> {
    let Some(Ok(table)) = import.table.get() else { return Vec::new() };
    let fault = RwSignal::new(None::<String>);
    match import.plan(&table) {
        Ok(plan) => {
            let (rows, notes) = (plan.rows.len(), [plan.notes(), plan.ridge_note().into_iter().collect()].concat());
            let take =
                move || Scene::of_table(plan.clone()).map_or_else(|reason| fault.set(Some(reason.to_string())), show);
            let last = [
                changing(move || fault.get().iter().map(|reason| refusal(reason)).collect()),
                button("primary held-in-sight", &t!("import-use", count = grouped(rows)), take),
            ];
            notes.iter().map(|note| paragraph("note", note)).chain(last).collect()
        }
        Err(reason) => vec![refusal(&reason.to_string())],
    }
}

fn show(scene: Scene) {
    let App { bench, navigation, dialogs, notices, .. } = *use_app();
    let is_fixed = !bench.snapshot().view.brief.frees(ControlId::Points);
    if is_fixed && untrack(|| navigation.is_in_workbench()) {
        return notices.tell(Concern::Edit, t!("import-points-fixed-task"));
    }
    navigation.leave_course();
    bench.load(scene, Cause::Import);
    notices.clear(Concern::Opening);
    dialogs.close();
}

fn built_in(import: Import, dataset: &'static BuiltIn) -> AnyView {
    let open = move || {
        spawn_local(async move {
            match files::asset_bytes(&dataset.path())
                .await
                .and_then(|bytes| dataset.scene(&String::from_utf8_lossy(&bytes)))
            {
                Ok(scene) => show(scene),
                Err(reason) => import.finish(Err(fault!("files-reason-as-sentence", reason))),
            }
        });
    };
    block(
        "entry",
        vec![button("", &dataset.title, open), paragraph("note", &sentences([dataset.story, dataset.credit]))],
    )
}

#[component]
pub fn DataDialog() -> AnyView {
    let App { navigation, import, .. } = *use_app();
    let pasted = RwSignal::new(String::new());
    on_cleanup(move || import.clear());
    let has_table =
        Memo::new(move |_| import.first_rows.with(Option::is_some) || matches!(import.table.get(), Some(Ok(_))));
    let is_reading = Memo::new(move |_| import.progress.get().is_some());
    let start = move || match has_table.get() {
        true => Vec::new(),
        false => {
            let mut parts = vec![
                text_box(t!("import-or-type-or"), pasted, 3),
                block(
                    "row",
                    vec![button("", t!("import-read-text"), move || import.open_text(pasted.get_untracked()))],
                ),
                heading(t!("import-real-datasets")),
            ];
            parts.extend(BUILT_IN.iter().map(|dataset| built_in(import, dataset)));
            parts
        }
    };
    let status = move || match import.progress.get() {
        Some(done) => vec![
            paragraph("note", t!("import-reading")),
            view! { <progress aria-label=t!("import-reading-progress") value=done></progress> }.into_any(),
        ],
        None => vec![paragraph("note", t!("import-csv-text-xlsx"))],
    };
    block(
        "stack",
        vec![
            block("row", vec![file_button(t!("import-open-file"), navigation.open_files), changing(status)]),
            changing(move || table_reading::corrections(import)),
            changing(move || table_reading::outcome(import)),
            changing(move || table_columns::choices(import)),
            // The table on show is about to be replaced, and must not be used meanwhile.
            changing(move || if is_reading.get() { Vec::new() } else { verdict(import) }),
            changing(start),
        ],
    )
}
