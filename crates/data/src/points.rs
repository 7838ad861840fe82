//! Places in input space.

use fitscope_numeric::landmarks::Landmarks;
use fitscope_numeric::standardiser::Standardiser;
use serde::{Deserialize, Serialize};
use std::cell::OnceCell;
use std::hash::{DefaultHasher, Hasher};
use std::rc::Rc;

/// Rows of inputs, stored one after another. A clone shares them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Points {
    dimension: usize,
    values: Rc<Vec<f64>>,
    #[serde(skip)]
    known: Rc<KnownOfPoints>,
}

/// What takes a pass over all the rows.
#[derive(Debug, Default)]
struct KnownOfPoints {
    fingerprint: OnceCell<u64>,
    landmarks: OnceCell<Vec<Landmarks>>,
    standardisers: OnceCell<Vec<Standardiser>>,
}

impl PartialEq for Points {
    fn eq(&self, other: &Self) -> bool {
        self.dimension == other.dimension && self.values == other.values
    }
}

pub fn fingerprint(values: &[f64]) -> u64 {
    let mut hasher = DefaultHasher::new();
    hasher.write(wide::bytemuck::cast_slice(values));
    hasher.finish()
}

impl Points {
    pub fn new(dimension: usize, values: Vec<f64>) -> Self {
        assert!(dimension > 0 && values.len().is_multiple_of(dimension), "points come in whole rows");
        Self { dimension, values: Rc::new(values), known: Rc::default() }
    }

    pub fn on_line(values: Vec<f64>) -> Self {
        Self::new(1, values)
    }

    /// Every pair of an x and a y, with x running fastest.
    pub fn grid(xs: &[f64], ys: &[f64]) -> Self {
        Self::new(2, ys.iter().flat_map(|&y| xs.iter().flat_map(move |&x| [x, y])).collect())
    }

    pub fn dimension(&self) -> usize {
        self.dimension
    }

    pub fn len(&self) -> usize {
        self.values.len() / self.dimension
    }

    pub fn is_empty(&self) -> bool {
        self.values.is_empty()
    }

    pub fn values(&self) -> &[f64] {
        &self.values
    }

    pub fn row(&self, index: usize) -> &[f64] {
        &self.values[index * self.dimension..][..self.dimension]
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, f64> {
        fitscope_numeric::work::count(self.len());
        self.values.chunks_exact(self.dimension)
    }

    pub fn column(&self, input: usize) -> Vec<f64> {
        self.rows().map(|row| row[input]).collect()
    }

    /// The range of one input; [−1, 1] if there are no points.
    pub fn extent(&self, input: usize) -> (f64, f64) {
        self.landmarks().get(input).map_or((-1.0, 1.0), |own| (own.least, own.greatest))
    }

    /// For each input; empty if there are no points.
    pub fn landmarks(&self) -> &[Landmarks] {
        self.known.landmarks.get_or_init(|| Landmarks::of_columns(&self.values, self.dimension))
    }

    /// For each input; empty if there are no points.
    pub fn standardisers(&self) -> &[Standardiser] {
        self.known.standardisers.get_or_init(|| Standardiser::of_columns(&self.values, self.landmarks()))
    }

    pub fn select(&self, indices: &[usize]) -> Self {
        Self::new(self.dimension, indices.iter().flat_map(|&index| self.row(index)).copied().collect())
    }

    /// Runs of at most `size` rows, for work whose memory grows with the number of rows.
    pub fn batches(&self, size: usize) -> impl Iterator<Item = Self> {
        self.values.chunks(size * self.dimension).map(|values| Self::new(self.dimension, values.to_vec()))
    }

    pub fn map(&self, value_at: &dyn Fn(&[f64]) -> f64) -> Vec<f64> {
        self.rows().map(value_at).collect()
    }

    pub fn fingerprint(&self) -> u64 {
        *self.known.fingerprint.get_or_init(|| fingerprint(&self.values) ^ self.dimension as u64)
    }
}
