//! A control on the screen.

use fitscope_scene::control::{Control, Input, Widget};
use fitscope_scene::session::Gesture;
use fitscope_state::notices::Concern;
use fitscope_state::signals::{LocalSignal, put};
use fitscope_state::workbench::Workbench;
use fitscope_words::Fault;
use leptos::prelude::*;

/// It outlives the values that it shows.
#[derive(Clone, Copy)]
pub struct ControlState {
    pub control: LocalSignal<Control>,
    pub widget: Memo<Widget>,
    pub label: Memo<String>,
    pub refusal: RwSignal<String>,
    pub bench: &'static Workbench,
}

impl ControlState {
    /// Whether it was accepted.
    pub fn send(self, input: Input, gesture: Option<Gesture>) -> bool {
        let Some(edit) = self.control.try_with_untracked(|control| control.edit(input)) else { return false };
        let before = self.bench.snapshot();
        let outcome = self.bench.try_apply(&edit, gesture);
        let (after, notices) = (self.bench.snapshot(), self.bench.platform.notices);
        match after.rescaling_since(&before) {
            Some(remark) => notices.tell(Concern::Edit, remark),
            None if after.model.scale != before.model.scale => notices.clear(Concern::Edit),
            None => {}
        }
        put(self.refusal, Fault::text_of(&outcome));
        outcome.is_ok()
    }
}
