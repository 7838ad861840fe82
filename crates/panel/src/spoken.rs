//! A plot's curves for the ear: their shapes in words, and as pitch.

use crate::prelude::*;
use fitscope_words::{sentences, t};

const MAX_DESCRIBED: usize = 3;
/// With more turns than this, they are counted and not listed.
const MAX_TURNS: usize = 4;
/// A rise or a fall by less than this share of the plot's height is no turn.
const NOTICEABLE: f64 = 0.02;
/// In hertz, for the foot and the top of a plot: two octaves.
const PITCHES: (f64, f64) = (220.0, 880.0);
const NOTES: usize = 200;

/// Its corners between the plot's left and right edges, from the left.
fn on_show(figure: &Figure, curve: &PlottedCurve) -> Vec<Xy> {
    let is_shown = |place: &Xy| is_finite(place) && (-0.001..1.001).contains(&figure.x.share(place[0]));
    let mut places: Vec<Xy> =
        curve.path.iter().copied().filter(is_shown).filter(|place| figure.y.share(place[1]).is_finite()).collect();
    if places.first().zip(places.last()).is_some_and(|(first, last)| figure.x.share(first[0]) > figure.x.share(last[0]))
    {
        places.reverse();
    }
    places
}

/// The first place, each peak and trough, and the end of the last rise or fall.
fn turns(figure: &Figure, places: &[Xy]) -> Vec<Xy> {
    let rise = |from: Xy, to: Xy| figure.y.share(to[1]) - figure.y.share(from[1]);
    let mut turns: Vec<Xy> = places.iter().copied().take(1).collect();
    for &place in places {
        let last = turns.len() - 1;
        if last > 0 && rise(turns[last - 1], turns[last]) * rise(turns[last], place) > 0.0 {
            turns[last] = place;
        } else if rise(turns[last], place).abs() > NOTICEABLE {
            turns.push(place);
        }
    }
    turns
}

fn shape(figure: &Figure, curve: &PlottedCurve) -> Option<String> {
    let places = on_show(figure, curve);
    let (turns, first, last) = (turns(figure, &places), *places.first()?, *places.last()?);
    let at = |[x, y]: Xy| {
        t!("spoken-at", y = figure.y.reading(y, 3), input = figure.x.title_or("x"), x = figure.x.reading(x, 3))
    };
    let (name, first) = (&curve.name, at(first));
    Some(match turns.len() - 1 {
        0 => t!("spoken-stays-level", name, first, last = at(last)),
        stretches if stretches > MAX_TURNS + 1 => {
            let by_height = |a: &&Xy, b: &&Xy| a[1].total_cmp(&b[1]);
            let (lowest, highest) = (at(*places.iter().min_by(by_height)?), at(*places.iter().max_by(by_height)?));
            t!("spoken-turns-often", name, first, count = stretches - 1, lowest, highest, last = at(last))
        }
        _ => {
            let stretch = |ends: &[Xy]| t!("spoken-stretch", rises = ends[1][1] > ends[0][1], place = at(ends[1]));
            let course = turns.windows(2).map(stretch).reduce(|earlier, next| t!("spoken-then", earlier, next))?;
            t!("spoken-starts", name, first, course)
        }
    })
}

/// A sentence for each of the main curves.
pub fn shapes(figure: &Figure) -> String {
    sentences(figure.curves().iter().filter_map(|curve| shape(figure, curve)).take(MAX_DESCRIBED))
}

/// The curve's height from the left of the plot to its right, in hertz. `None` where it has no value.
pub fn pitches(figure: &Figure, curve: &PlottedCurve) -> Vec<Option<f64>> {
    let pitch = |share: f64| {
        let height = figure.y.share(curve.at(figure, figure.x.value(share))?).clamp(0.0, 1.0);
        Some(PITCHES.0 * (PITCHES.1 / PITCHES.0).powf(height)).filter(|pitch| pitch.is_finite())
    };
    linear_grid(0.0, 1.0, NOTES).into_iter().map(pitch).collect()
}
