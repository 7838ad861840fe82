//! Finds each label a place where it can be read.

use crate::text::{shortened, text_width};
use crate::{Align, Colour, Layout, Primitive, Rect, Style, Xy, clip};

/// In lines of text, up or down.
const NUDGES: [f64; 7] = [0.0, 0.45, -0.45, 0.9, -0.9, 1.3, -1.3];

#[derive(Clone, Copy, PartialEq)]
pub enum Placing {
    Near,
    /// Near its place, but never over a point.
    BesidePoints,
    /// As high on its upright line as the curves allow.
    DownTheLine,
    /// As far left on the level line at this height, and on either side of it, as the points allow.
    AlongTheLine(f64),
}

pub struct PlacedLabel {
    pub at: Xy,
    pub text: String,
    pub align: Align,
    pub colour: Colour,
    /// Whether curves are hidden behind it.
    pub is_backed: bool,
    pub placing: Placing,
}

/// Text, over a patch of paper that hides the curves behind it.
pub fn backed_text(backing: Option<Rect>, at: Xy, text: String, align: Align, colour: Colour) -> Vec<Primitive> {
    let patch = backing.map(|Rect { left, top, right, bottom }| {
        let corners = vec![[left, top], [right, top], [right, bottom], [left, bottom]];
        Primitive::Fill(corners, Style { opacity: 0.8, ..Style::plain(Colour::Paper, 0.0) })
    });
    patch.into_iter().chain([Primitive::Text { at, text, align, colour, upwards: false }]).collect()
}

/// A box round each solid point.
fn points(drawn: &[Primitive]) -> impl Iterator<Item = Rect> {
    drawn.iter().filter_map(|shape| {
        let Primitive::Disc([x, y], radius, style) = *shape else { return None };
        (style.opacity == 1.0).then_some(Rect {
            left: x - radius,
            top: y - radius,
            right: x + radius,
            bottom: y + radius,
        })
    })
}

/// A box round each piece of a strong line within the strip.
fn curves(drawn: &[Primitive], strip: Rect) -> Vec<Rect> {
    let pieces = drawn.iter().flat_map(|shape| {
        let Primitive::Stroke(path, style) = shape else { return Vec::new() };
        if style.colour != Colour::Grid && style.opacity > 0.5 { clip::line(path, strip) } else { Vec::new() }
    });
    let reach = |piece: &[Xy], extreme: fn(f64, f64) -> f64| piece.iter().map(|at| at[1]).fold(f64::NAN, extreme);
    let around =
        |piece: Vec<Xy>| Rect { top: reach(&piece, f64::min) - 1.0, bottom: reach(&piece, f64::max) + 1.0, ..strip };
    pieces.map(around).collect()
}

/// The first start for a label beside a level line that covers nothing, or else the one asked for.
fn along(line: f64, [x, y]: Xy, width: f64, layout: &Layout, obstacles: &[Rect]) -> Xy {
    let (area, size) = (layout.area, layout.text_size);
    let starts = (0..((area.right - x - width) / size) as usize).map(|step| x + size * step as f64);
    let is_free = |&[left, y]: &Xy| {
        let covered = Rect { left, right: left + width + 0.5 * size, top: y - 0.5 * size, bottom: y + 0.5 * size };
        covered.top > area.top && covered.bottom < area.bottom && !obstacles.iter().any(|other| other.overlaps(covered))
    };
    starts.flat_map(|x| [[x, y], [x, 2.0 * line - y]]).find(is_free).unwrap_or([x, y])
}

/// Shortens the labels that stand before their lines to the room there, unless too little of them would be left.
fn fit_before_lines(labels: &mut [PlacedLabel], layout: &Layout) {
    let mut before: Vec<_> =
        labels.iter_mut().filter(|label| label.placing == Placing::Near && label.align == Align::End).collect();
    let room =
        before.iter().map(|label| (label.at[0] - layout.area.left - 2.0) / layout.text_size).fold(f64::MAX, f64::min);
    if room >= 4.0 {
        let names: Vec<String> = before.iter().map(|label| label.text.clone()).collect();
        before.iter_mut().zip(shortened(&names, room)).for_each(|(label, text)| label.text = text);
    }
}

/// Each label moves to clear those before it, and is left out if that is not enough.
pub fn place(mut labels: Vec<PlacedLabel>, layout: &Layout, mut taken: Vec<Rect>, drawn: &mut Vec<Primitive>) {
    fit_before_lines(&mut labels, layout);
    let (area, size) = (layout.area, layout.text_size);
    for PlacedLabel { at: [x, y], text, align, colour, is_backed, placing } in labels {
        let width = size * text_width(&text);
        // The width is a guess, so text is drawn from its anchor and keeps a margin on the other sides.
        let anchor = match align {
            Align::Start => 0.0,
            Align::Middle => 0.5,
            Align::End => 1.0,
        };
        let leftmost = area.left + 2.0 + anchor * width;
        let [x, y] = match placing {
            Placing::AlongTheLine(line) => {
                along(line, [x, y], width, layout, &points(drawn).chain(taken.iter().copied()).collect::<Vec<_>>())
            }
            Placing::Near | Placing::DownTheLine => [x.max(leftmost), y],
            Placing::BesidePoints => [x.min(layout.size[0] - 2.0 - (1.0 - anchor) * width).max(leftmost), y],
        };
        let room = if placing == Placing::Near { width } else { width + 0.5 * size };
        let strip = Rect { left: x - anchor * room, right: x + (1.0 - anchor) * room, ..area };
        let around = |y: f64, half: f64| Rect { top: y - half * size, bottom: y + half * size, ..strip };
        let is_free = |y: f64, obstacles: &[Rect]| {
            (area.top..area.bottom - 0.3 * size).contains(&y)
                && !taken.iter().chain(obstacles).any(|other| other.overlaps(around(y, 0.445)))
        };
        let obstacles: Vec<Rect> = match placing {
            Placing::Near | Placing::AlongTheLine(_) => Vec::new(),
            Placing::BesidePoints => points(drawn).collect(),
            Placing::DownTheLine => points(drawn).chain(curves(drawn, strip)).collect(),
        };
        let nudged = |obstacles: &[Rect]| NUDGES.iter().map(|step| y + step * size).find(|&y| is_free(y, obstacles));
        let found = if placing == Placing::DownTheLine {
            let mut levels = (0..(2.0 * area.height() / size) as usize).map(|step| y + 0.5 * size * step as f64);
            levels.find(|&y| is_free(y, &obstacles)).or_else(|| nudged(&[]))
        } else {
            nudged(&obstacles)
        };
        let Some(y) = found else { continue };
        taken.push(around(y, if placing == Placing::BesidePoints { 0.65 } else { 0.445 }));
        drawn.extend(backed_text(is_backed.then(|| around(y, 0.48)), [x, y], text, align, colour));
    }
}
