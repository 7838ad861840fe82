//! Cuts lines and regions to a rectangle. plotters would clamp them instead, and draw false plateaus.

use crate::{Rect, Xy, is_finite};

/// One side of a rectangle: the coordinate, its bound, and the sign that points inwards.
type Side = (usize, f64, f64);

fn sides(rect: Rect) -> [Side; 4] {
    [(0, rect.left, 1.0), (0, rect.right, -1.0), (1, rect.top, 1.0), (1, rect.bottom, -1.0)]
}

fn is_within(point: Xy, (axis, bound, inwards): Side) -> bool {
    (point[axis] - bound) * inwards >= 0.0
}

/// Measured from the nearer end, which stays accurate when the other is very far away.
fn crossing(a: Xy, b: Xy, (axis, bound, _): Side) -> Xy {
    let (near, far) = if (a[axis] - bound).abs() <= (b[axis] - bound).abs() { (a, b) } else { (b, a) };
    let mut point = [bound; 2];
    point[1 - axis] =
        near[1 - axis] + (far[1 - axis] - near[1 - axis]) * ((bound - near[axis]) / (far[axis] - near[axis]));
    point
}

fn segment(mut a: Xy, mut b: Xy, rect: Rect) -> Option<(Xy, Xy)> {
    for side in sides(rect) {
        match (is_within(a, side), is_within(b, side)) {
            (false, false) => return None,
            (false, true) => a = crossing(a, b, side),
            (true, false) => b = crossing(a, b, side),
            (true, true) => {}
        }
    }
    Some((a, b))
}

/// The visible pieces of a line.
pub fn line(path: &[Xy], rect: Rect) -> Vec<Vec<Xy>> {
    let mut pieces: Vec<Vec<Xy>> = Vec::new();
    for run in path.split(|point| !is_finite(point)) {
        let mut continues = false;
        for pair in run.windows(2) {
            let visible = segment(pair[0], pair[1], rect);
            match (visible, pieces.last_mut()) {
                (Some((_, end)), Some(piece)) if continues => piece.push(end),
                (Some((start, end)), _) => pieces.push(vec![start, end]),
                (None, _) => {}
            }
            continues = visible.is_some_and(|(_, end)| end == pair[1]);
        }
    }
    pieces
}

/// The visible part of a region, by Sutherland and Hodgman's method.
pub fn region(outline: &[Xy], rect: Rect) -> Vec<Xy> {
    sides(rect).into_iter().fold(outline.to_vec(), |outline, side| {
        let mut kept = Vec::with_capacity(outline.len());
        for (&a, &b) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            if is_within(a, side) {
                kept.push(a);
            }
            if is_within(a, side) != is_within(b, side) {
                kept.push(crossing(a, b, side));
            }
        }
        kept
    })
}
