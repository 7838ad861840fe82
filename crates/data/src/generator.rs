//! Seeded datasets.

use crate::classes::{Mixture, Pattern};
use crate::sparse::Sparse;
use crate::{Dataset, Points, Truth};
use fitscope_choice::choices;
use fitscope_numeric::digits::short;
use fitscope_numeric::random::{Purpose, Random};
use fitscope_numeric::stats::linear_grid;
use fitscope_words::{Fault, fault, t};
use serde::{Deserialize, Serialize};

choices! {
    Curve {
        Line: "line", t!("generator-line");
        Cubic: "cubic", t!("generator-cubic");
        Sine: "sine", t!("generator-sine");
        Step: "step", t!("generator-step");
        Runge: "runge", t!("generator-narrow-peak");
        Doppler: "doppler", t!("generator-ever-faster-waves");
        Typed: "typed", t!("generator-typed-f-x");
    }
}

choices! {
    Spacing {
        Jittered: "jittered", t!("generator-roughly-even");
        Even: "even", t!("generator-even");
        Uniform: "uniform", t!("generator-uniformly-random");
    }
}

impl Curve {
    /// The function on [−1, 1].
    pub fn formula(self) -> Option<&'static str> {
        Some(match self {
            Self::Line => "0.2 + 0.8*x",
            Self::Cubic => "4*x^3 - 3*x",
            Self::Sine => "sin(pi*x)",
            Self::Step => "sign(x)",
            Self::Runge => "1/(1 + 25*x^2)",
            Self::Doppler => "sqrt(max(0, 1 - x^2))*sin(4.2*pi/(x + 1.1))",
            Self::Typed => return None,
        })
    }
}

impl Spacing {
    pub fn draw(self, count: usize, (low, high): (f64, f64), random: &mut Random) -> Vec<f64> {
        let jitter = 0.3 * (high - low) / (count.max(2) - 1) as f64;
        let even = fitscope_numeric::stats::linear_grid(low, high, count).into_iter().enumerate();
        even.map(|(index, x)| match self {
            Self::Uniform => random.between(low, high),
            Self::Jittered if index > 0 && index + 1 < count => x + random.between(-jitter, jitter),
            Self::Jittered | Self::Even => x,
        })
        .collect()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Shape {
    /// The function and its noise are the scene's truth.
    Curve {
        curve: Curve,
        spacing: Spacing,
        range: (f64, f64),
    },
    Classes {
        pattern: Pattern,
        noise: f64,
    },
    /// Temperatures in a room of 6 m by 4 m, with a heater and a cold window.
    Room,
    Sparse(Sparse),
}

/// Its length and width, in metres.
const ROOM: [f64; 2] = [6.0, 4.0];

impl Shape {
    /// The true function, for a shape that has one of its own.
    pub fn formula(self) -> Option<String> {
        match self {
            Self::Room => Some("19 + 5*exp(-((x1 - 1)^2 + (x2 - 1)^2)/3) - 3*exp(-((x1 - 6)^2 + (x2 - 3)^2)/3)".into()),
            Self::Sparse(sparse) => Some(sparse.formula()),
            Self::Curve { .. } | Self::Classes { .. } => None,
        }
    }

    /// About `count` inputs that stand for all that the shape could give.
    pub fn typical_inputs(self, count: usize, random: &mut Random) -> Points {
        let middles = |length: f64| {
            let cells = (length * (count as f64 / (ROOM[0] * ROOM[1])).sqrt()).round();
            linear_grid(0.5 * length / cells, length - 0.5 * length / cells, cells as usize)
        };
        match self {
            Self::Room => Points::grid(&middles(ROOM[0]), &middles(ROOM[1])),
            Self::Sparse(sparse) => sparse.typical(count, random),
            Self::Curve { .. } | Self::Classes { .. } => self.inputs(count, random),
        }
    }

    pub fn inputs(self, count: usize, random: &mut Random) -> Points {
        match self {
            Self::Curve { spacing, range, .. } => Points::on_line(spacing.draw(count, range, random)),
            Self::Classes { pattern, noise } => Mixture::of(pattern, noise).sample(count, random).x().clone(),
            Self::Room => Points::new(2, (0..2 * count).map(|k| random.between(0.0, ROOM[k % 2])).collect()),
            Self::Sparse(sparse) => sparse.draw(count, random),
        }
    }
}

/// How a scene's points were made, so that they can be made again.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Generator {
    pub shape: Shape,
    pub n: usize,
    pub seed: u32,
}

impl Generator {
    pub fn generate(&self, truth: Option<&Truth>) -> Result<Dataset, Fault> {
        let mut placing = Random::new(self.seed, Purpose::Inputs);
        match self.shape {
            Shape::Classes { pattern, noise } => Ok(Mixture::of(pattern, noise).sample(self.n, &mut placing)),
            shape @ (Shape::Curve { .. } | Shape::Room | Shape::Sparse(_)) => {
                let truth = truth.ok_or(fault!("generator-type-function-f"))?;
                let x = shape.inputs(self.n, &mut placing);
                let mut noise = Random::new(self.seed, Purpose::Noise);
                let y: Vec<f64> = x.rows().map(|row| truth.f.evaluate(row) + truth.noise * noise.normal()).collect();
                match y.iter().position(|value| !value.is_finite()) {
                    Some(row) => Err(fault!("generator-no-value-x", text = truth.f.text(), x = short(x.values()[row]))),
                    None if shape == Shape::Room => {
                        Ok(Dataset::new(vec!["east (m)".into(), "north (m)".into()], "temperature (°C)".into(), x, y))
                    }
                    None => Ok(Dataset::unnamed(x, y)),
                }
            }
        }
    }
}
