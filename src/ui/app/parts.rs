//! Waiting for a part of the module, and what follows when it arrives or fails to.

use crate::browser::parts::ModulePart;
use fitscope_state::notices::{Concern, Notices};
use fitscope_words::t;
use leptos::prelude::*;
use std::rc::Rc;
use wasm_bindgen_futures::spawn_local;

#[derive(Clone, Copy)]
pub struct ModuleParts {
    notices: Notices,
    /// Fires when a part that was asked for is there.
    pub arrived: Trigger,
}

impl ModuleParts {
    pub fn new(notices: Notices) -> Self {
        Self { notices, arrived: Trigger::new() }
    }

    /// Returns whether it is there. If not, a notice says why, and offers `retry`.
    pub async fn fetch(self, part: ModulePart, retry: Rc<dyn Fn()>) -> bool {
        if let Err(reason) = part.fetch().await {
            self.notices.offer_retry(Concern::Download, t!("parts-not-loaded", reason), retry);
            return false;
        }
        self.arrived.notify();
        true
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
