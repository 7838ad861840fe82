//! The likelihood of a line that the student moves.

use crate::noise::assumed_noise;
use crate::{JobRunner, NoAnswer};
use fitscope_model::{Code, Warning};
use fitscope_numeric::real::dot;
use fitscope_numeric::stats::{extent, mean, sum_of_squares};
use fitscope_scene::Scene;
use fitscope_scene::setting::TRIAL_LINE;
use fitscope_words::fault;

/// The least-squares line. Any other adds to RSS by its height at the mean of x, and by its slope.
#[derive(Clone, Copy)]
pub struct BestLine {
    count: f64,
    pub centre: [f64; 2],
    pub slope: f64,
    /// Σ(x − x̄)²
    pub squares: f64,
    pub rss: f64,
    /// The σ that the likelihood assumes.
    pub noise: f64,
}

impl BestLine {
    pub fn of(runner: &JobRunner, scene: &Scene) -> Result<Self, NoAnswer> {
        let (xs, ys) = (scene.data.x().values(), scene.data.y());
        if extent(xs).is_none_or(|(low, high)| low == high) {
            return Err(Warning::new(Code::NotApplicable, fault!("likelihood-line-takes-points")).into());
        }
        let centre = [mean(xs), mean(ys)];
        let across: Vec<f64> = xs.iter().map(|x| x - centre[0]).collect();
        let up: Vec<f64> = ys.iter().map(|y| y - centre[1]).collect();
        let squares = sum_of_squares(&across);
        let slope = dot(&across, &up) / squares;
        let residuals: Vec<f64> = across.iter().zip(&up).map(|(x, y)| y - slope * x).collect();
        let rss = sum_of_squares(&residuals);
        let is_usable = (1e-100..1e100).contains(&squares) && rss.max(centre[1].abs()).max(slope.abs()) < 1e100;
        is_usable
            .then_some(Self {
                count: xs.len() as f64,
                centre,
                slope,
                squares,
                rss,
                noise: assumed_noise(runner, scene)?,
            })
            .ok_or(Warning::out_of_range().into())
    }

    /// The trial's height at the mean of x, and its slope. It starts level.
    pub fn trial(self, scene: &Scene) -> [f64; 2] {
        let line = scene.view.get(TRIAL_LINE);
        let centred = line.map(|[intercept, slope]| [intercept + slope * self.centre[0], slope]);
        centred.filter(|&line| self.rss_of(line) < 1e200).unwrap_or([self.centre[1], 0.0])
    }

    pub fn rss_of(self, [height, slope]: [f64; 2]) -> f64 {
        self.rss + self.count * (height - self.centre[1]).powi(2) + self.squares * (slope - self.slope).powi(2)
    }

    pub fn log_likelihood(self, rss: f64) -> f64 {
        let variance = self.noise * self.noise;
        -0.5 * (rss / variance + self.count * (std::f64::consts::TAU * variance).ln())
    }
}
