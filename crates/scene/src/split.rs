//! Which rows are held out for testing.

use crate::Scene;
use fitscope_data::Dataset;
use fitscope_numeric::random::{Purpose, Random};
use fitscope_numeric::stats::order;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq)]
pub enum Sampling {
    /// Each class gives its share of the test rows.
    Stratified,
    /// For the start of a lesson's step, whose points must never change.
    Plain,
}

/// How many of `total` rows make this share. A share above 0 holds out at least one, and never all.
fn count_for(share: f64, total: usize) -> usize {
    ((share * total as f64).round() as usize).max(usize::from(share > 0.0)).min(total.saturating_sub(1))
}

fn shuffled(seed: u32, total: usize) -> Vec<usize> {
    Random::new(seed, Purpose::Split).permutation(total)
}

/// The rows to hold out of so many new ones.
pub(crate) fn test_rows(share: f64, total: usize) -> Vec<usize> {
    shuffled(1, total)[..count_for(share, total)].to_vec()
}

impl Scene {
    pub fn test_share(&self) -> f64 {
        self.data.test_positions().len() as f64 / self.data.whole_len().max(1) as f64
    }

    /// The rows, so ordered that any first few hold each class in its proportion.
    fn ordered(&self, rows: Vec<usize>, split: Sampling) -> Vec<usize> {
        if split == Sampling::Plain || !self.classifies() {
            return rows;
        }
        let whole = self.data.whole();
        let class = |row: usize| usize::from(whole.y()[row] > 0.0);
        let sizes = [0, 1].map(|own| rows.iter().filter(|&&row| class(row) == own).count() as f64);
        let (mut seen, mut places) = ([0.0; 2], Vec::new());
        for &row in &rows {
            places.push((seen[class(row)] + 0.5) / sizes[class(row)]);
            seen[class(row)] += 1.0;
        }
        order(&places).into_iter().map(|index| rows[index]).collect()
    }

    pub(crate) fn hold_out_rows(&mut self, positions: &[usize]) {
        self.data = Rc::new(self.data.holding_out(positions));
        if let Some(table) = self.table.as_mut().filter(|table| table.selection.test.is_some()) {
            Rc::make_mut(table).selection.test = None;
        }
    }

    /// Rows that are held out already go first, so that a moving slider only adds rows or only takes some away.
    pub fn hold_out(&mut self, share: f64, split: Sampling) {
        let (total, held) = (self.data.whole_len(), self.data.test_positions());
        let (mut rows, others): (Vec<usize>, Vec<usize>) =
            shuffled(1, total).into_iter().partition(|row| held.binary_search(row).is_ok());
        rows.extend(others);
        self.hold_out_rows(&self.ordered(rows, split)[..count_for(share, total)]);
    }

    /// As many test rows, but others. The split itself is the seed.
    pub fn split_again(&mut self, split: Sampling) {
        let (total, held) = (self.data.whole_len(), self.data.test_positions());
        let seed = held.iter().fold(2u32, |seed, &row| seed.wrapping_mul(31).wrapping_add(row as u32));
        let draw =
            |attempt: u32| self.ordered(shuffled(seed.wrapping_add(attempt), total), split)[..held.len()].to_vec();
        if let Some(rows) = (0..20).map(draw).find(|rows| rows.iter().any(|row| held.binary_search(row).is_err())) {
            self.hold_out_rows(&rows);
        }
    }

    /// New rows, with the same ones held out, or else the same share.
    pub(crate) fn split_alike(&self, fresh: &Dataset) -> Dataset {
        match fresh.len() {
            total if total == self.data.whole_len() || self.data.test().is_none() => {
                fresh.holding_out(self.data.test_positions())
            }
            total => fresh.holding_out(&test_rows(self.test_share(), total)),
        }
    }
}
