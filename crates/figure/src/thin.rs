//! Leaves out the points of a line that would not show. Without a graphics card, a line costs by its points.

use crate::Xy;

/// In pixels.
const TOLERANCE: f64 = 0.1;

/// Of a run of points that go on along the line through its first two, only the ends stay (Reumann and Witkam's method).
pub fn thinned(path: &[Xy]) -> Vec<Xy> {
    let (mut kept, mut rest) = (Vec::from_iter(path.first().copied()), path);
    while let [start, next, ..] = *rest {
        let length = (next[0] - start[0]).hypot(next[1] - start[1]);
        let [right, down] = [0, 1].map(|axis| (next[axis] - start[axis]) / length);
        let goes_on = |pair: &&[Xy]| {
            let (from, to) = (pair[0], pair[1]);
            let aside = (to[0] - start[0]) * down - (to[1] - start[1]) * right;
            aside.abs() <= TOLERANCE && (to[0] - from[0]) * right + (to[1] - from[1]) * down >= 0.0
        };
        rest = &rest[1 + rest[1..].windows(2).take_while(goes_on).count()..];
        kept.push(rest[0]);
    }
    kept
}
