//! Rows of inputs with a target each.

use crate::points::{Points, fingerprint};
use fitscope_numeric::formula::Formula;
use fitscope_numeric::stats::pick;
use serde::{Deserialize, Serialize};
use std::borrow::Cow;
use std::hash::{DefaultHasher, Hash, Hasher};

/// Immutable, so that its `id` can stand for its content in caches. Its rows are those that a fit may see; any
/// [test rows](Self::test) are kept apart.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dataset {
    inputs: Vec<String>,
    target: String,
    x: Points,
    y: Vec<f64>,
    /// The test rows, and their rising positions in the whole table.
    test: Option<(Box<Dataset>, Vec<usize>)>,
    id: u64,
}

/// The function and the noise that the targets came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Truth {
    pub f: Formula,
    pub noise: f64,
}

impl PartialEq for Dataset {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Dataset {
    pub fn new(inputs: Vec<String>, target: String, x: Points, y: Vec<f64>) -> Self {
        assert!(inputs.len() == x.dimension() && x.len() == y.len(), "every input has a name and every row a target");
        let mut hasher = DefaultHasher::new();
        (&inputs, &target, x.fingerprint(), fingerprint(&y)).hash(&mut hasher);
        Self { inputs, target, x, y, test: None, id: hasher.finish() }
    }

    /// With the inputs called x, or x1, x2, …, and the target y.
    pub fn unnamed(x: Points, y: Vec<f64>) -> Self {
        let name = |number| if x.dimension() == 1 { "x".into() } else { format!("x{number}") };
        Self::new((1..=x.dimension()).map(name).collect(), "y".into(), x, y)
    }

    pub fn inputs(&self) -> &[String] {
        &self.inputs
    }

    pub fn target(&self) -> &str {
        &self.target
    }

    pub fn x(&self) -> &Points {
        &self.x
    }

    pub fn y(&self) -> &[f64] {
        &self.y
    }

    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn len(&self) -> usize {
        self.y.len()
    }

    pub fn is_empty(&self) -> bool {
        self.y.is_empty()
    }

    /// Inputs and targets together, with the test rows.
    pub fn cells(&self) -> usize {
        self.whole_len() * (self.dimension() + 1)
    }

    pub fn dimension(&self) -> usize {
        self.inputs.len()
    }

    /// Other rows under the same names.
    pub fn with_rows(&self, x: Points, y: Vec<f64>) -> Self {
        Self::new(self.inputs.clone(), self.target.clone(), x, y)
    }

    pub fn with_targets(&self, y: Vec<f64>) -> Self {
        self.with_rows(self.x.clone(), y)
    }

    pub fn select(&self, indices: &[usize]) -> Self {
        self.with_rows(self.x.select(indices), pick(&self.y, indices))
    }

    pub fn test(&self) -> Option<&Self> {
        self.test.as_ref().map(|(rows, _)| &**rows)
    }

    /// Where the test rows stand in the whole table.
    pub fn test_positions(&self) -> &[usize] {
        self.test.as_ref().map_or(&[], |(_, positions)| positions)
    }

    pub fn whole_len(&self) -> usize {
        self.len() + self.test_positions().len()
    }

    /// For each row, and then each test row, its position in the whole table. Edits number the rows in this order.
    fn positions(&self) -> Vec<usize> {
        let held = self.test_positions();
        (0..self.whole_len())
            .filter(|position| held.binary_search(position).is_err())
            .chain(held.iter().copied())
            .collect()
    }

    /// The inputs and the target of a row, or past those, of a test row.
    pub fn row(&self, index: usize) -> Option<(&[f64], f64)> {
        match index.checked_sub(self.len()) {
            None => Some((self.x.row(index), self.y[index])),
            Some(index) => self.test()?.row(index),
        }
    }

    /// All rows in their own order, with none held out.
    pub fn whole(&self) -> Cow<'_, Self> {
        if self.test.is_none() {
            return Cow::Borrowed(self);
        }
        let mut indices = vec![0; self.whole_len()];
        self.positions().into_iter().enumerate().for_each(|(index, position)| indices[position] = index);
        let (inputs, y): (Vec<&[f64]>, _) = indices.into_iter().filter_map(|index| self.row(index)).unzip();
        Cow::Owned(self.with_rows(Points::new(self.dimension(), inputs.concat()), y))
    }

    /// The whole table, with the rows at these positions held out.
    pub fn holding_out(&self, positions: &[usize]) -> Self {
        let (whole, mut is_held) = (self.whole(), vec![false; self.whole_len()]);
        positions
            .iter()
            .filter(|&&position| position < self.whole_len())
            .for_each(|&position| is_held[position] = true);
        let (held, kept): (Vec<usize>, Vec<usize>) = (0..whole.len()).partition(|&position| is_held[position]);
        if held.is_empty() {
            return whole.into_owned();
        }
        let (training, test, mut hasher) = (whole.select(&kept), whole.select(&held), DefaultHasher::new());
        (training.id, test.id, &held).hash(&mut hasher);
        Self { test: Some((Box::new(test), held)), id: hasher.finish(), ..training }
    }

    /// The whole table's rows at these positions, each still a test row if it was one.
    pub fn keeping(&self, positions: &[usize]) -> Self {
        let is_held = |&row: &usize| self.test_positions().binary_search(&positions[row]).is_ok();
        self.whole().select(positions).holding_out(&(0..positions.len()).filter(is_held).collect::<Vec<_>>())
    }

    /// Where a row, or past those a test row, stands in the whole table.
    pub fn position_of(&self, index: usize) -> Option<usize> {
        let held = self.test_positions();
        match index.checked_sub(self.len()) {
            Some(index) => held.get(index).copied(),
            None => Some(held.iter().fold(index, |position, &gap| position + usize::from(gap <= position))),
        }
    }

    pub fn without(&self, index: usize) -> Self {
        let gone = self.position_of(index);
        self.keeping(&(0..self.whole_len()).filter(|&position| Some(position) != gone).collect::<Vec<_>>())
    }

    pub fn with_test_row(&self, inputs: &[f64], target: f64) -> Self {
        self.with_row(usize::MAX, inputs, target).holding_out(&[self.test_positions(), &[self.whole_len()]].concat())
    }

    /// Whether one row was added, removed or changed, and no other.
    pub fn differs_in_one_row(&self, other: &Self) -> bool {
        let is_same =
            |own: usize, theirs: usize| self.y[own] == other.y[theirs] && self.x.row(own) == other.x.row(theirs);
        let (shorter, longer) = (self.len().min(other.len()), self.len().max(other.len()));
        let from_start = (0..shorter).take_while(|&row| is_same(row, row)).count();
        let from_end =
            (1..=shorter - from_start).take_while(|&back| is_same(self.len() - back, other.len() - back)).count();
        from_start + from_end + 1 == longer
    }

    /// With row `index` replaced, or with a row added if `index` is past the end.
    pub fn with_row(&self, index: usize, inputs: &[f64], target: f64) -> Self {
        if self.test.is_some() {
            let position = self.position_of(index).unwrap_or(usize::MAX);
            return self.whole().with_row(position, inputs, target).holding_out(self.test_positions());
        }
        let (mut values, mut y) = (self.x.values().to_vec(), self.y.clone());
        if index < self.len() {
            values[index * inputs.len()..][..inputs.len()].copy_from_slice(inputs);
            y[index] = target;
        } else {
            values.extend(inputs);
            y.push(target);
        }
        self.with_rows(Points::new(self.dimension(), values), y)
    }
}
