//! The fits to the last few samples, which stay on the plot and fade.

use crate::prelude::*;
use fitscope_data::generator::Generator;
use fitscope_words::label;

/// The newest first.
const OPACITIES: [f64; 5] = [0.42, 0.32, 0.24, 0.17, 0.11];
/// A fit's own lines are at least this wide.
const WIDTH: f64 = 2.0;

#[derive(Default)]
pub struct Ghosts(Vec<Vec<Mark>>);

impl Ghosts {
    /// `fit` is that of the old scene, if it was finished. Any other change of the model or the points ends them.
    pub fn follow(&mut self, old: &Scene, new: &Scene, fit: Option<&PanelContent>) {
        let next = old.generator.map(|generator| Generator { seed: generator.seed.wrapping_add(1), ..generator });
        let is_same_plot = (&old.model, &old.truth, DataPlot::of(old)) == (&new.model, &new.truth, DataPlot::of(new));
        if is_same_plot && next.is_some() && next == new.generator && old.view.brief == new.view.brief {
            let marks = fit.into_iter().flat_map(|fit| &fit.plots).flat_map(|plot| &plot.figure.marks);
            let lines = marks.filter(|mark| matches!(mark.geometry, Geometry::Line(_)) && mark.style.width >= WIDTH);
            self.0.insert(0, lines.cloned().collect());
            self.0.truncate(OPACITIES.len());
        } else if !is_same_plot || old.data.id() != new.data.id() {
            self.0.clear();
        }
    }

    pub fn content(&self) -> PanelContent {
        let faded = |(lines, opacity): (&Vec<Mark>, f64)| -> Vec<Mark> {
            lines
                .iter()
                .map(|line| line.clone().width(1.5).faint(opacity).named(label!("ghosts-fits-earlier-samples")))
                .collect()
        };
        PanelContent::default().with_overlay(self.0.iter().zip(OPACITIES).flat_map(faded).collect())
    }
}
