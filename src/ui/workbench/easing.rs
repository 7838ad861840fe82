//! Eases a plot from its last picture to the next, after a jump.

use crate::browser::host::now;
use crate::browser::matches_media;
use crate::ui::app::use_app;
use fitscope_figure::Figure;
use fitscope_panel::PanelContent;
use leptos::prelude::*;
use std::rc::Rc;

const MILLISECONDS: f64 = 160.0;
const FRAME: f64 = 16.0;

#[derive(Default)]
pub struct Easing {
    shown: Rc<PanelContent>,
    /// What it started from, and when.
    from: Option<(Rc<PanelContent>, f64)>,
}

/// A button that is still held down is the start of a drag.
fn is_wanted() -> bool {
    use_app().bench.has_jumped()
        && !matches_media("(prefers-reduced-motion: reduce)")
        && matches!(document().query_selector(":active"), Ok(None))
}

impl Easing {
    /// What to draw in the place of the content's plot `index`, while it is on its way.
    pub fn step(&mut self, content: &Rc<PanelContent>, index: usize) -> Option<Figure> {
        let (old, figure) = (std::mem::replace(&mut self.shown, content.clone()), &content.plots.get(index)?.figure);
        if !Rc::ptr_eq(&old, content) {
            let has_moved = || old.plots.get(index).is_some_and(|plot| figure.eases_from(&plot.figure));
            self.from = if is_wanted() {
                self.from.take().or_else(|| has_moved().then(|| (old.clone(), now() - FRAME)))
            } else {
                None
            };
        }
        self.from = self.from.take().filter(|(_, start)| now() - start < MILLISECONDS);
        let (from, start) = self.from.as_ref()?;
        let remaining = 1.0 - (now() - start) / MILLISECONDS;
        Some(figure.eased_from(&from.plots[index].figure, 1.0 - remaining * remaining))
    }
}
