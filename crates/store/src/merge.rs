//! Joins two tabs' changes to the same document.

/// Notes whether any part was changed in two ways.
#[derive(Default)]
pub struct Merge {
    pub has_conflict: bool,
}

impl Merge {
    /// Whichever side changed it. If both did, ours stays.
    pub fn value<T: Clone + PartialEq>(&mut self, base: &T, ours: &mut T, theirs: &T) {
        if ours == base {
            *ours = theirs.clone();
        } else {
            self.has_conflict |= theirs != base && theirs != ours;
        }
    }

    /// The same, for an entry that both sides may have added.
    pub fn entry<T: Clone + PartialEq>(&mut self, base: Option<&T>, ours: &mut T, theirs: &T) {
        self.value(base.unwrap_or(theirs), ours, theirs);
    }

    /// For entries that keep their identity as they change. The order merges as a list, and each entry by `join`.
    pub fn keyed<T: Clone>(
        &mut self,
        base: &[T],
        ours: &mut Vec<T>,
        theirs: &[T],
        key: fn(&T) -> String,
        join: fn(&mut Self, Option<&T>, &mut T, &T),
    ) {
        let keys = |all: &[T]| all.iter().map(key).collect::<Vec<_>>();
        let (base_keys, our_keys, their_keys) = (keys(base), keys(ours), keys(theirs));
        let mut order = our_keys.clone();
        self.list(&base_keys, &mut order, &their_keys);
        let entry = |wanted: String| {
            let place = |keys: &[String]| keys.iter().position(|own| *own == wanted);
            let other = place(&their_keys).map(|index| &theirs[index]);
            let mut own = place(&our_keys).map(|index| &ours[index]).or(other)?.clone();
            if let Some(other) = other {
                join(self, place(&base_keys).map(|index| &base[index]), &mut own, other);
            }
            Some(own)
        };
        *ours = order.into_iter().filter_map(entry).collect();
    }

    /// Our list, less what they removed, and with what they added at its end.
    pub fn list<T: Clone + PartialEq>(&mut self, base: &[T], ours: &mut Vec<T>, theirs: &[T]) {
        if ours == base {
            *ours = theirs.to_vec();
            return;
        }
        let (we_removed, we_added) = (without(base, ours), without(ours, base));
        *ours = without(ours, &without(&without(base, theirs), &we_removed));
        ours.extend(without(&without(theirs, base), &we_added));
    }
}

/// Each of `removed` takes away one equal entry.
fn without<T: Clone + PartialEq>(all: &[T], removed: &[T]) -> Vec<T> {
    let mut left: Vec<&T> = removed.iter().collect();
    let is_kept =
        |entry: &&T| left.iter().position(|other| other == entry).map(|index| left.swap_remove(index)).is_none();
    all.iter().filter(is_kept).cloned().collect()
}
