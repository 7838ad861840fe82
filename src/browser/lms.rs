//! The course's site that has launched this page as a SCORM package. `assets/host/scorm.js` talks to it.

use crate::choice::Choice;
use wasm_bindgen::prelude::*;

/// The window's event for the last moment at which the site takes anything.
pub const CLOSING: &str = "fitscope-closing";
/// Its event for a change in [`is_waiting`].
pub const DELIVERY: &str = "fitscope-delivery";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = lmsVisit)]
    fn visit_fields() -> Option<Vec<String>>;

    /// Returns why the site refused it, if it did.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = lmsSend)]
    pub fn send(score: Option<f64>, is_complete: bool, stored: &str) -> Option<String>;

    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = lmsSetPlace)]
    pub fn set_place(question: usize);

    /// Whether something that was sent is waiting for the network.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = lmsIsWaiting)]
    pub fn is_waiting() -> bool;
}

crate::choices! {
    LmsMode {
        Credit: "credit", "For credit";
        Preview: "preview", "Preview";
        Review: "review", "Review";
        /// The site answers no more calls.
        Closed: "closed", "Closed";
    }
}

#[derive(Clone)]
pub struct LmsVisit {
    pub mode: LmsMode,
    pub name: String,
    pub id: String,
    pub stored: String,
    pub score: Option<f64>,
    pub is_complete: bool,
    /// The question that was last open.
    pub place: Option<usize>,
}

/// `None` outside a course's site.
pub fn visit() -> Option<LmsVisit> {
    let [mode, name, id, stored, score, status, place] = visit_fields()?.try_into().ok()?;
    Some(LmsVisit {
        mode: LmsMode::from_key(&mode)?,
        name,
        id,
        stored,
        score: score.parse().ok().filter(|score| (0.0..=100.0).contains(score)),
        is_complete: ["completed", "passed", "failed"].contains(&status.as_str()),
        place: place.parse().ok(),
    })
}
