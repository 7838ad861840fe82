//! Two-class populations. Each class is a mixture of Gaussians, so its density and the Bayes rule are known.

use crate::{Dataset, Points};
use fitscope_choice::choices;
use fitscope_numeric::random::Random;
use fitscope_numeric::stats::{deviation, linear_grid};
use fitscope_words::t;
use std::f64::consts::{PI, TAU};

choices! {
    Pattern {
        Blobs: "blobs", t!("classes-blobs");
        Overlapping: "overlapping", t!("classes-overlapping-blobs");
        Ring: "ring", t!("classes-ring");
        Xor: "xor", "XOR";
        Moons: "moons", t!("classes-moons");
        Spirals: "spirals", t!("classes-spirals");
    }
}

impl Pattern {
    pub fn usual_noise(self) -> f64 {
        match self {
            Self::Blobs | Self::Xor => 0.22,
            Self::Overlapping => 0.32,
            Self::Ring => 0.12,
            Self::Moons => 0.16,
            Self::Spirals => 0.05,
        }
    }

    /// The centres of class +1 (`side` 1) or class −1 (`side` −1).
    fn centres(self, side: f64) -> Vec<f64> {
        let polar = |radius: f64, angle: f64| [radius * libm::cos(angle), radius * libm::sin(angle)];
        let along = |place: &dyn Fn(f64) -> [f64; 2]| linear_grid(0.0, 1.0, 160).into_iter().flat_map(place).collect();
        match self {
            Self::Blobs => vec![0.55 * side, 0.35 * side],
            Self::Overlapping => vec![0.3 * side, 0.2 * side],
            Self::Xor => vec![0.5, 0.5 * side, -0.5, -0.5 * side],
            Self::Ring if side > 0.0 => along(&|t| polar(0.85, TAU * t * 159.0 / 160.0)),
            // The golden angle spreads the centres evenly over a disc.
            Self::Ring => along(&|t| polar(0.35 * t.sqrt(), 159.0 * t * PI * (3.0 - 5f64.sqrt()))),
            Self::Moons => along(&|t| {
                let [x, y] = polar(0.7, PI * t);
                [side * (x - 0.35), side * (y - 0.175)]
            }),
            Self::Spirals => along(&|t| polar(side * (0.15 + 0.85 * t), 2.5 * PI * t)),
        }
    }
}

pub struct Mixture {
    /// The centres of class +1, then of class −1.
    centres: [Points; 2],
    positive_share: f64,
    /// The standard deviation along each input.
    spread: Vec<f64>,
}

impl Mixture {
    pub fn of(pattern: Pattern, noise: f64) -> Self {
        let centres = [1.0, -1.0].map(|side| Points::new(2, pattern.centres(side)));
        Self { centres, positive_share: 0.5, spread: vec![noise; 2] }
    }

    /// A kernel density estimate of each class, at half of Scott's bandwidth so that thin shapes survive.
    pub fn around(data: &Dataset) -> Self {
        let members = |label: f64| (0..data.len()).filter(|&row| data.y()[row] == label).collect::<Vec<_>>();
        let centres = [1.0, -1.0].map(|label| data.x().select(&members(label)));
        let shrink = 0.5 * (data.len() as f64).powf(-1.0 / (data.dimension() as f64 + 4.0));
        let spread = (0..data.dimension()).map(|input| shrink * deviation(&data.x().column(input))).collect();
        Self { positive_share: centres[0].len() as f64 / data.len() as f64, centres, spread }
    }

    /// `count` points with the classes interleaved in their true proportion.
    pub fn sample(&self, count: usize, random: &mut Random) -> Dataset {
        let positives_among = |first: usize| (first as f64 * self.positive_share).ceil();
        let (mut values, mut labels) = (Vec::new(), Vec::new());
        for index in 0..count {
            let positive = positives_among(index + 1) > positives_among(index);
            let centres = &self.centres[usize::from(!positive)];
            let centre = centres.row(random.below(centres.len()));
            values.extend(centre.iter().zip(&self.spread).map(|(middle, spread)| middle + spread * random.normal()));
            labels.push(if positive { 1.0 } else { -1.0 });
        }
        Dataset::unnamed(Points::new(self.spread.len(), values), labels)
    }

    /// The chance that a point drawn from the mixture at this place is of class +1.
    pub fn chance_of_positive(&self, at: &[f64]) -> f64 {
        let closeness = |centre: &[f64]| {
            let steps =
                centre.iter().zip(at).zip(&self.spread).map(|((c, x), s)| if c == x { 0.0 } else { (c - x) / s });
            (-0.5 * steps.map(|step| step * step).sum::<f64>()).exp()
        };
        let density = |centres: &Points| centres.rows().map(closeness).sum::<f64>() / centres.len().max(1) as f64;
        let positive = self.positive_share * density(&self.centres[0]);
        let negative = (1.0 - self.positive_share) * density(&self.centres[1]);
        positive / (positive + negative)
    }
}
