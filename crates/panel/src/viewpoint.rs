//! Heights over the fit's map, seen from a viewpoint that a drag turns.

use crate::prelude::*;
use fitscope_scene::Frame;
use fitscope_words::t;

pub const USUAL_ANGLES: Xy = [-0.5, -0.25];

pub struct Viewpoint {
    setting: Setting<Xy>,
    /// Yaw, round the upright axis, and then pitch, down.
    angles: Xy,
    frame: Frame,
    heights: (f64, f64),
}

impl Viewpoint {
    pub fn new(scene: &Scene, setting: Setting<Xy>, frame: Frame, heights: &[f64]) -> Self {
        let angles = scene.view.get(setting);
        let heights = extent(heights)
            .map_or((-1.0, 1.0), |(low, high)| (low, if low < high { high } else { low + low.abs().max(1.0) }));
        Self { setting, angles, frame, heights }
    }

    /// Round the frame, and back to the first.
    pub fn corners(Frame { x, y }: Frame) -> [Xy; 5] {
        [[x.0, y.0], [x.1, y.0], [x.1, y.1], [x.0, y.1], [x.0, y.0]]
    }

    pub fn project(&self, [x, y]: Xy, height: f64) -> Xy {
        let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) = (self.angles[0].sin_cos(), (-self.angles[1]).sin_cos());
        let centred = |value: f64, (low, high): (f64, f64)| 2.0 * (value - low) / (high - low) - 1.0;
        let (x, y, z) = (centred(x, self.frame.x), centred(y, self.frame.y), centred(height, self.heights));
        [x * cos_yaw - y * sin_yaw, z * cos_pitch + (x * sin_yaw + y * cos_yaw) * sin_pitch]
    }

    pub fn on_floor(&self, at: Xy) -> Xy {
        self.project(at, self.heights.0)
    }

    /// Its outline, with the names of the two inputs.
    pub fn floor(&self, names: [&str; 2]) -> Vec<Mark> {
        let Frame { x, y } = self.frame;
        let name = |at: Xy, name: &str| Mark::text(self.on_floor(at), name, Align::Middle, Colour::Text);
        vec![
            Mark::path(Self::corners(self.frame).map(|at| self.on_floor(at)).into(), Colour::Muted).width(0.8),
            name([0.5 * (x.0 + x.1), y.0], names[0]),
            name([x.1, 0.5 * (y.0 + y.1)], names[1]),
        ]
    }

    pub fn plot(&self, caption: &str, marks: Vec<Mark>) -> Plot {
        let figure = Figure::new(Axis::hidden((-1.42, 1.42)), Axis::hidden((-1.4, 1.2)), marks);
        let setting = self.setting;
        let drag = move |[yaw, pitch]: Xy| Edit::setting(setting, [yaw, pitch.clamp(-1.57, 1.57)]);
        let handle = Handle::new(t!("viewpoint-viewpoint"), self.angles, DragMode::Relative, drag);
        Plot::from(Figure { caption: caption.into(), equal_aspect: true, ..figure }).with(handle)
    }
}
