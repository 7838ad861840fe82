//! Prepared scenes for a first visit, each with one thing to try.

use crate::{Scene, starters};
use fitscope_model::Linear;

pub struct Suggestion {
    pub title: &'static str,
    pub task: &'static str,
    start: fn() -> Scene,
    panel: &'static str,
}

pub static SUGGESTIONS: [Suggestion; 3] = [
    Suggestion {
        title: "Watch a curve overfit",
        task: "Raise the degree step by step. The curve gets closer to the points, but after a while it predicts new points worse.",
        start: || Scene { model: Linear::least_squares(1).into(), ..starters::regression() },
        panel: "train-test",
    },
    Suggestion {
        title: "Tame it with λ",
        task: "This curve follows the noise. Raise the penalty λ until it is smooth. Then go on until it is too flat.",
        start: starters::regression,
        panel: "error",
    },
    Suggestion {
        title: "Separate two classes",
        task: "The boundary separates the circles from the triangles. Drag a point across it, and then lower the cost C.",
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
