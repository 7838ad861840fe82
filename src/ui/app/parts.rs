//! Waiting for a part of the module, and what follows when it arrives or fails to.

use crate::browser::host;
use crate::browser::parts::ModulePart;
use fitscope_state::notices::{Concern, Notices};
use fitscope_state::workbench::Workbench;
use fitscope_words::t;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

#[derive(Clone, Copy)]
pub struct ModuleParts {
    notices: Notices,
    bench: &'static Workbench,
    /// Those that were asked for and are there.
    pub arrived: RwSignal<Vec<ModulePart>>,
}

impl ModuleParts {
    pub fn new(notices: Notices, bench: &'static Workbench) -> Self {
        Self { notices, bench, arrived: RwSignal::default() }
    }

    /// Returns whether it is there. If not, a notice says why, and offers `retry`.
    pub async fn fetch(self, part: ModulePart, retry: Rc<dyn Fn()>) -> bool {
        if let Err(reason) = part.fetch().await {
            self.notices.offer_retry(Concern::Download, t!("parts-not-loaded", reason), retry);
            return false;
        }
        if !self.arrived.with_untracked(|parts| parts.contains(&part)) {
            self.arrived.update(|parts| parts.push(part));
            self.put_to_use(part);
        }
        true
    }

    fn put_to_use(self, part: ModulePart) {
        self.bench.redraw();
        // The tools come last, so nothing is missing any more.
        if part == ModulePart::Tools {
            self.notices.clear(Concern::Download);
            if !host::is_embedded() {
                host::work_offline();
            }
        }
    }

    /// Does `action` once the part is there.
    pub fn then(self, part: ModulePart, action: Rc<dyn Fn()>) {
        spawn_local(async move {
            let again = action.clone();
            if self.fetch(part, Rc::new(move || self.then(part, again.clone()))).await {
                action();
            }
        });
    }
}
