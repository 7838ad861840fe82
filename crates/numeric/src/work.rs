//! Counts the values that loops over a whole column visit, so that tests can bound work without timing it.
//! A release build counts nothing.

use std::cell::Cell;

thread_local!(static VISITED: Cell<usize> = const { Cell::new(0) });

#[inline]
pub fn count(values: usize) {
    if cfg!(debug_assertions) {
        VISITED.set(VISITED.get().wrapping_add(values));
    }
}

/// The count on this thread since it was last taken.
pub fn take() -> usize {
    VISITED.take()
}
