//! Prepared scenes for a first visit, each with one thing to try.

use crate::{Scene, starters};
use fitscope_model::Linear;
use fitscope_words::{Label, label};

pub struct Suggestion {
    pub title: Label,
    pub task: Label,
    start: fn() -> Scene,
    panel: &'static str,
}

pub static SUGGESTIONS: [Suggestion; 3] = [
    Suggestion {
        title: label!("suggestion-overfit-title"),
        task: label!("suggestion-overfit-task"),
        start: || Scene { model: Linear::least_squares(1).into(), ..starters::regression() },
        panel: "train-test",
    },
    Suggestion {
        title: label!("suggestion-tame-title"),
        task: label!("suggestion-tame-task"),
        start: starters::regression,
        panel: "error",
    },
    Suggestion {
        title: label!("suggestion-separate-title"),
        task: label!("suggestion-separate-task"),
        start: starters::classification,
        panel: "against-c",
    },
];

impl Suggestion {
    pub fn scene(&self) -> Scene {
        let mut scene = (self.start)();
        (scene.view.panels, scene.view.slots) = (vec![self.panel.into()], Some(1));
        (scene.view.brief.title, scene.view.brief.task) = (self.title.into(), self.task.into());
        scene
    }
}
