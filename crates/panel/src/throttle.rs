//! When a steady drag drops frames, the tabs beside the fit take turns, so that the fit keeps up with the hand.

/// Changes closer than the second of these many milliseconds are one drag, and further than the first a dropped frame.
const DROPPED: f64 = 25.0;
const STEADY: f64 = 120.0;
/// With three tabs, each still moves five times a second.
const WIDEST_SPACING: usize = 4;
/// So many frames in a row on time bring the turns closer again.
const RECOVERY: usize = 30;

#[derive(Default)]
pub struct Throttle {
    /// The revision in the last frame, and the time of the last frame that had a new one.
    revision: u64,
    changed_at: f64,
    /// Frames from one turn to the next; 0 while the tabs need not take turns.
    spacing: usize,
    on_time: usize,
    since_turn: usize,
    turns: usize,
}

impl Throttle {
    /// The one tab that may be refreshed in this frame, where the fit is 0 and `beside` others follow; `None` for all.
    pub fn turn(&mut self, revision: u64, now: f64, beside: usize) -> Option<usize> {
        let gap = now - self.changed_at;
        if gap >= STEADY {
            self.spacing = 0;
        }
        if std::mem::replace(&mut self.revision, revision) == revision {
            return None;
        }
        (self.changed_at, self.on_time) = (now, self.on_time + 1);
        if (DROPPED..STEADY).contains(&gap) {
            (self.spacing, self.on_time) = (WIDEST_SPACING.min(self.spacing + 1), 0);
        } else if self.on_time >= RECOVERY && self.spacing > 1 {
            (self.spacing, self.on_time) = (self.spacing - 1, 0);
        }
        if self.spacing == 0 || beside == 0 {
            return None;
        }
        self.since_turn += 1;
        if self.since_turn < self.spacing {
            return Some(0);
        }
        (self.since_turn, self.turns) = (0, self.turns + 1);
        Some(1 + self.turns % beside)
    }
}
