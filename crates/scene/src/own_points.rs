//! Points that the user placed, moved or removed among generated ones. They outlive a change to the generator.

use crate::Scene;
use crate::edit::EditResult;
use crate::split::test_rows;
use fitscope_data::{Dataset, Points, fingerprint};
use std::collections::BTreeMap;
use std::rc::Rc;

fn row_keys(data: &Dataset) -> impl Iterator<Item = u64> {
    data.x().rows().zip(data.y()).map(|(inputs, target)| fingerprint(inputs) ^ target.to_bits())
}

/// For each row of `data`, its position in `source`, if it is there.
pub fn positions_in(source: &Dataset, data: &Dataset) -> Vec<Option<usize>> {
    let positions: BTreeMap<u64, usize> = row_keys(source).zip(0..).collect();
    row_keys(data).map(|key| positions.get(&key).copied()).collect()
}

impl Scene {
    /// What the generator gives, if there is one.
    pub fn generated(&self) -> Option<Dataset> {
        self.generator?.generate(self.truth.as_ref()).ok()
    }

    /// Whether nine rows in ten are the generator's own.
    pub fn is_mostly_generated(&self) -> bool {
        self.generated().is_some_and(|generated| {
            let whole = self.data.whole();
            generated == *whole || 10 * positions_in(&generated, &whole).iter().flatten().count() >= 9 * whole.len()
        })
    }

    /// `fresh`, with the same changes that the user has made to this scene's generated points. The user's own rows stay
    /// test rows or training rows, as they were.
    pub(crate) fn with_own_points(&self, fresh: &Dataset, seed: Option<u32>) -> Option<Dataset> {
        let whole = self.data.whole();
        let is_edited = |old: &Dataset| *old != *whole && !whole.is_empty();
        let old = self.generated().filter(|old| is_edited(old) && fresh.dimension() == self.data.dimension())?;
        let origins = positions_in(&old, &whole);
        let own = |row: usize| (&*whole, row);
        let of = |rows: Vec<(&Dataset, usize)>| {
            let values = rows.iter().flat_map(|(data, row)| data.x().row(*row)).copied().collect();
            fresh.with_rows(
                Points::new(fresh.dimension(), values),
                rows.iter().map(|(data, row)| data.y()[*row]).collect(),
            )
        };
        let (placed, generated): (Vec<usize>, Vec<usize>) = (0..whole.len()).partition(|&row| origins[row].is_none());
        // With none of the old sample left, a new one would otherwise change nothing.
        let wants_all = generated.is_empty() && seed != self.generator.map(|generator| generator.seed);
        let held = self.data.test_positions();
        if old.len() == fresh.len() && !wants_all {
            let rows = (0..whole.len()).map(|row| origins[row].map_or(own(row), |index| (fresh, index)));
            return Some(of(rows.collect()).holding_out(held));
        }
        let is_held = |row: &usize| held.binary_search(row).is_ok();
        let share = generated.iter().filter(|row| is_held(row)).count() as f64 / generated.len().max(1) as f64;
        let mut test = test_rows(share, fresh.len());
        test.extend((0..placed.len()).filter(|&k| is_held(&placed[k])).map(|k| fresh.len() + k));
        let rows = (0..fresh.len()).map(|index| (fresh, index)).chain(placed.into_iter().map(own));
        Some(of(rows.collect()).holding_out(&test))
    }

    /// Changes the generator or the truth, and draws the points again.
    pub fn redraw(&mut self, change: &dyn Fn(&mut Self) -> EditResult) -> EditResult {
        let before = self.clone();
        change(self)?;
        self.regenerate()?;
        if let Some(data) = before.with_own_points(&self.data.whole(), self.generator.map(|generator| generator.seed)) {
            self.data = Rc::new(data);
        }
        Ok(())
    }

    /// Whether `later` lacks several rows that no generator can give back.
    pub fn loses_points_in(&self, later: &Self) -> bool {
        let extent = |scene: &Self| {
            scene
                .table
                .as_ref()
                .map(|table| (table.name.clone(), table.columns.len(), scene.data.whole_len() + table.left_out.len()))
        };
        // Another choice of columns keeps the whole table.
        if self.data == later.data || self.table.is_some() && extent(self) == extent(later) {
            return false;
        }
        let (own, later) = (self.data.whole(), later.data.whole());
        let lost = |data: &Dataset| positions_in(&later, data).iter().filter(|position| position.is_none()).count();
        if own == later || own.len() < 2 || own.differs_in_one_row(&later) {
            return false;
        }
        let Some(generated) = self.generated() else { return lost(&own) > 1 };
        if generated == *own {
            return false;
        }
        let origins = positions_in(&generated, &own);
        lost(&own.select(&(0..origins.len()).filter(|&row| origins[row].is_none()).collect::<Vec<_>>())) > 0
    }
}
