//! Seeded random numbers that are the same on every platform.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

/// What the numbers are for. One seed gives unrelated numbers for each purpose.
#[derive(Clone, Copy)]
pub enum Purpose {
    Inputs = 1,
    Noise,
    Resample,
    TestSet,
    Shuffle,
    Nudge,
    Prior,
    Lesson,
    Split,
}

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u32, purpose: Purpose) -> Self {
        Self::numbered(seed, purpose, 0)
    }

    /// One of a series of streams, such as one for each resampled dataset.
    pub fn numbered(seed: u32, purpose: Purpose, index: usize) -> Self {
        Self(Pcg32::seed_from_u64((u64::from(seed) << 32) | ((index as u64) << 8) | purpose as u64))
    }

    /// Uniform on [0, 1).
    pub fn uniform(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1u64 << 53) as f64
    }

    pub fn between(&mut self, low: f64, high: f64) -> f64 {
        low + (high - low) * self.uniform()
    }

    pub fn below(&mut self, count: usize) -> usize {
        (self.uniform() * count as f64) as usize
    }

    /// Standard normal, by the Box–Muller transform.
    pub fn normal(&mut self) -> f64 {
        let radius = libm::sqrt(-2.0 * libm::log(1.0 - self.uniform()));
        radius * libm::cos(std::f64::consts::TAU * self.uniform())
    }

    pub fn normals(&mut self, count: usize) -> Vec<f64> {
        (0..count).map(|_| self.normal()).collect()
    }

    pub fn permutation(&mut self, count: usize) -> Vec<usize> {
        let mut indices: Vec<usize> = (0..count).collect();
        for last in (1..count).rev() {
            indices.swap(last, self.below(last + 1));
        }
        indices
    }
}
