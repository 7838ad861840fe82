//! The course's site that has launched this page as a SCORM package. `assets/host/scorm.js` talks to it.

use fitscope_choice::Choice;
use fitscope_lesson::resume::SiteRecord;
use fitscope_state::lms::{CourseSite, LmsMode, LmsVisit};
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
    fn send(score: Option<f64>, is_complete: bool, stored: &str, marks: Vec<String>) -> Option<String>;

    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = lmsMarks)]
    fn marks() -> Vec<String>;

    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = lmsReserveMarks)]
    fn reserve_marks(count: usize);

    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = lmsSetPlace)]
    fn set_place(question: usize);

    /// Whether something that was sent is waiting for the network.
    #[wasm_bindgen(js_namespace = fitscopeHost, js_name = lmsIsWaiting)]
    pub fn is_waiting() -> bool;
}

pub struct ScormSite;

impl CourseSite for ScormSite {
    fn send(&self, record: &SiteRecord) -> Option<String> {
        send(record.score, record.is_complete, &record.stored, record.marks.clone())
    }

    fn reserve_marks(&self, count: usize) {
        reserve_marks(count);
    }

    fn set_place(&self, question: usize) {
        set_place(question);
    }
}

/// `None` outside a course's site.
pub fn visit() -> Option<LmsVisit> {
    let [mode, name, id, stored, score, status, place] = visit_fields()?.try_into().ok()?;
    Some(LmsVisit {
        mode: LmsMode::from_key(&mode)?,
        path: leptos::prelude::window().location().pathname().unwrap_or_default(),
        name,
        id,
        stored,
        marks: marks(),
        score: score.parse().ok().filter(|score| (0.0..=100.0).contains(score)),
        is_complete: ["completed", "passed", "failed"].contains(&status.as_str()),
        place: place.parse().ok(),
    })
}
