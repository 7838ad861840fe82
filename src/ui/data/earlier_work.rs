//! All that is stored in this browser, to open, save or delete.

use crate::browser::storage::BrowserStorage;
use crate::browser::{address, clock, files};
use crate::ui::app::navigation::Route;
use crate::ui::app::{App, use_app};
use crate::ui::common::widgets::*;
use fitscope_numeric::digits::with_decimal_mark;
use fitscope_state::notices::Concern;
use fitscope_state::restore;
use fitscope_store::Storage;
use fitscope_store::listing::{self, Listed, ListedContent};
use fitscope_words::{headed, t};
use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;

fn size(bytes: usize) -> String {
    if bytes < 1 << 20 {
        t!("earlier-work-kilobytes", size = bytes.div_ceil(1 << 10))
    } else {
        let size = format!("{:.1}", bytes as f64 / f64::from(1 << 20));
        t!("earlier-work-megabytes", size = with_decimal_mark(&size))
    }
}

/// The entry stays as it is, and the work goes on in a new one.
async fn open_work(name: String, shows_third: bool) {
    let App { bench, navigation, dialogs, notices, .. } = *use_app();
    match bench.saver.read(&name, shows_third).await {
        Ok((_, work)) => {
            address::push("", None);
            restore::open_copy(bench, work);
            navigation.route.set(Route::Workbench);
            notices.clear(Concern::Opening);
            dialogs.close();
        }
        Err(reason) => notices.tell(Concern::Opening, t!("earlier-work-work-could-not", reason)),
    }
}

/// A deleted entry can be brought back until the dialog closes.
fn row(Listed { name, label, bytes, content }: Listed) -> AnyView {
    let bench = use_app().bench;
    let (name, deleted) = (StoredValue::new(name), RwSignal::new(None::<String>));
    let text = move || BrowserStorage.get(&name.get_value()).ok().flatten();
    let delete = move || {
        deleted.set(text());
        BrowserStorage.remove(&name.get_value());
        bench.platform.sync_documents();
        bench.saver.save(true);
    };
    let restore = move || {
        let is_back = deleted
            .get_untracked()
            .is_some_and(|old| text().is_some() || BrowserStorage.set(&name.get_value(), &old).is_ok());
        if is_back {
            deleted.set(None);
        }
    };
    let has_third = matches!(content, ListedContent::Work { has_third: true, .. });
    let (label, is_work) = match content {
        ListedContent::Work { saved, .. } => (headed(clock::date_and_time(saved), &label), true),
        ListedContent::Document | ListedContent::Unreadable => (label, false),
    };
    let save = move || {
        if let Some(text) = text() {
            files::save("fitscope-saved.json", &text);
        }
    };
    let actions = move || match (deleted.with(Option::is_some), is_work) {
        (true, _) => {
            vec![paragraph("note", t!("earlier-work-deleted")), once_button(t!("earlier-work-bring-back"), restore)]
        }
        (false, true) => {
            let open = |label, is_third| button("", label, move || spawn_local(open_work(name.get_value(), is_third)));
            let third = has_third.then(|| open(t!("earlier-work-open-other-regression"), true));
            [Some(open(t!("earlier-work-open"), false)), third, Some(once_button(t!("earlier-work-delete"), delete))]
                .into_iter()
                .flatten()
                .collect()
        }
        (false, false) => {
            vec![button("", t!("earlier-work-save-file"), save), once_button(t!("earlier-work-delete"), delete)]
        }
    };
    block("row picture stored", vec![paragraph("label", &label), paragraph("note", &size(bytes)), changing(actions)])
}

#[component]
pub fn EarlierWork() -> AnyView {
    let bench = use_app().bench;
    bench.saver.save(true);
    // Deleting frees a large table only now, so that it can be brought back until then.
    on_cleanup(|| bench.saver.tidy());
    let all = listing::list(&BrowserStorage);
    let total = size(all.iter().map(|listed| listed.bytes).sum());
    let others: Vec<AnyView> = all.into_iter().filter(|listed| listed.name != bench.saver.name()).map(row).collect();
    let note = match others.is_empty() {
        true => t!("earlier-work-work-from-other").into(),
        false => t!("earlier-work-all-what-you", total),
    };
    block("stack", [paragraph("note", &note)].into_iter().chain(others).collect())
}
