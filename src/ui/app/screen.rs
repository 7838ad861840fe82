//! Whether the page has the layout for a phone.

use crate::browser::matches_media;
use fitscope_state::signals::put;
use leptos::prelude::*;

/// The style sheets have the same query.
const NARROW: &str = "(max-width: 62rem)";

#[derive(Clone, Copy)]
pub struct Screen {
    pub is_narrow: RwSignal<bool>,
    /// In a lesson on a phone, the fit and the other panels take turns in one place.
    pub shows_fit: RwSignal<bool>,
    /// Whether the open step is about a panel other than the fit.
    pub prefers_panel: RwSignal<bool>,
    /// How far the row of panels has been swiped, from 0 to 1.
    pub swiped: RwSignal<f64>,
}

impl Default for Screen {
    fn default() -> Self {
        let is_narrow = RwSignal::new(matches_media(NARROW));
        window_event_listener(leptos::ev::resize, move |_| put(is_narrow, matches_media(NARROW)));
        Self {
            is_narrow,
            shows_fit: RwSignal::new(true),
            prefers_panel: RwSignal::default(),
            swiped: RwSignal::default(),
        }
    }
}
