//! What is drawn, in the units of the data.

use crate::{Colour, Grid, Xy};
use fitscope_words::Label;

/// What a mark stands for, so that pointing at it lights it up everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tag {
    Row(usize),
    /// 0 is the intercept.
    Coefficient(usize),
}

impl Tag {
    pub fn row(self) -> Option<usize> {
        if let Self::Row(row) = self { Some(row) } else { None }
    }
}

/// Shared by the marks of one legend entry. It comes from the id of their name's message, or else from the name itself, such
/// as a column's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MarkId(pub u32);

pub trait MarkName {
    fn id_and_text(&self) -> (MarkId, &str);
}

impl MarkName for Label {
    fn id_and_text(&self) -> (MarkId, &str) {
        (MarkId(self.key()), self.text())
    }
}

impl<T: AsRef<str> + ?Sized> MarkName for &T {
    fn id_and_text(&self) -> (MarkId, &str) {
        (MarkId(fitscope_words::key(self.as_ref())), self.as_ref())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dash {
    Solid,
    Dashed,
    Dotted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    Circle,
    Triangle,
    Square,
    Diamond,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub colour: Colour,
    pub width: f64,
    pub dash: Dash,
    pub opacity: f64,
    /// For dots.
    pub hollow: bool,
}

impl Style {
    pub fn plain(colour: Colour, width: f64) -> Self {
        Self { colour, width, dash: Dash::Solid, opacity: 1.0, hollow: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Dot {
    pub at: Xy,
    /// In pixels.
    pub radius: f64,
    pub tag: Option<Tag>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Start,
    Middle,
    End,
}

/// Values shown by how strongly they are coloured.
#[derive(Clone, Debug, PartialEq)]
pub struct Heat {
    pub grid: Grid,
    /// From −1 to 1, for each value.
    pub shades: Vec<f64>,
    /// The colour for values below zero, if there are any.
    pub negative: Option<Colour>,
    /// Whether to blend between cells.
    pub smooth: bool,
    /// For the legend.
    pub ends: [String; 2],
    /// For a matrix over the data: the row that each position stands for.
    pub rows: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Geometry {
    /// Broken wherever a coordinate is not finite.
    Line(Vec<Xy>),
    Area(Vec<Xy>),
    Dots(Vec<Dot>, Marker),
    /// A rule across the figure at this x.
    Upright(f64),
    /// A rule across the figure at this y.
    Level(f64),
    /// Each square has the side from (x, y₀) to (x, y₁).
    Squares(Vec<[f64; 3]>),
    Text(Xy, String, Align),
    /// The mark's label near a place, moved or left out where it would cover another.
    Callout(Xy),
    Heat(Heat),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    pub geometry: Geometry,
    pub style: Style,
    pub id: MarkId,
    /// In the legend.
    pub name: String,
    /// Written before a line's first point, or along a rule.
    pub label: String,
    pub tag: Option<Tag>,
    /// Whether arrows show where a line runs off the top.
    pub arrows: bool,
    /// Whether it gives away the function behind generated points, which a scene can hide.
    pub is_truth: bool,
}

/// Separates the pieces of a line.
pub const BREAK: Xy = [f64::NAN; 2];

pub fn pairs(xs: &[f64], ys: &[f64]) -> Vec<Xy> {
    xs.iter().zip(ys).map(|(&x, &y)| [x, y]).collect()
}

impl Mark {
    pub fn new(geometry: Geometry, colour: Colour) -> Self {
        let style = Style::plain(colour, 1.75);
        let (id, name, label) = Default::default();
        Self { geometry, style, id, name, label, tag: None, arrows: false, is_truth: false }
    }

    pub fn path(path: Vec<Xy>, colour: Colour) -> Self {
        Self::new(Geometry::Line(path), colour)
    }

    pub fn line(xs: &[f64], ys: &[f64], colour: Colour) -> Self {
        Self::path(pairs(xs, ys), colour)
    }

    /// Upright strokes from (x, `from`) to (x, `to`).
    pub fn stems(xs: &[f64], from: &[f64], to: &[f64], colour: Colour) -> Self {
        Self::path((0..xs.len()).flat_map(|i| [[xs[i], from[i]], [xs[i], to[i]], BREAK]).collect(), colour)
    }

    /// The region between two curves, wherever both have a value.
    pub fn band(xs: &[f64], low: &[f64], high: &[f64], colour: Colour) -> Self {
        let steps: Vec<usize> = (0..xs.len()).collect();
        let mut outline = Vec::new();
        for run in steps.split(|&i| !(low[i].is_finite() && high[i].is_finite())) {
            outline.extend(run.iter().map(|&i| [xs[i], low[i]]).chain(run.iter().rev().map(|&i| [xs[i], high[i]])));
            outline.push(BREAK);
        }
        Self::area(outline, colour)
    }

    pub fn area(outline: Vec<Xy>, colour: Colour) -> Self {
        Self::new(Geometry::Area(outline), colour).faint(0.16)
    }

    pub fn dots(places: &[Xy], radius: f64, colour: Colour) -> Self {
        Self::sized(places.iter().map(|&at| Dot { at, radius, tag: None }).collect(), colour)
    }

    /// Dot i stands for `tag(i)`.
    pub fn tagged_dots(places: &[Xy], radius: f64, tag: fn(usize) -> Tag, colour: Colour) -> Self {
        Self::sized(places.iter().enumerate().map(|(i, &at)| Dot { at, radius, tag: Some(tag(i)) }).collect(), colour)
    }

    pub fn sized(dots: Vec<Dot>, colour: Colour) -> Self {
        Self::new(Geometry::Dots(dots, Marker::Circle), colour).width(1.25)
    }

    pub fn upright(x: f64, colour: Colour) -> Self {
        Self::new(Geometry::Upright(x), colour).width(1.0)
    }

    pub fn level(y: f64, colour: Colour) -> Self {
        Self::new(Geometry::Level(y), colour).width(1.0)
    }

    pub fn text(at: Xy, text: &str, align: Align, colour: Colour) -> Self {
        Self::new(Geometry::Text(at, text.into(), align), colour)
    }

    pub fn heat(heat: Heat, colour: Colour) -> Self {
        Self::new(Geometry::Heat(heat), colour)
    }

    pub fn shaped(mut self, new: Marker) -> Self {
        if let Geometry::Dots(_, shape) = &mut self.geometry {
            *shape = new;
        }
        self
    }

    pub fn width(mut self, width: f64) -> Self {
        self.style.width = width;
        self
    }

    pub fn dash(mut self, dash: Dash) -> Self {
        self.style.dash = dash;
        self
    }

    pub fn dashed(self) -> Self {
        self.dash(Dash::Dashed)
    }

    pub fn dotted(self) -> Self {
        self.dash(Dash::Dotted)
    }

    pub fn faint(mut self, opacity: f64) -> Self {
        self.style.opacity = opacity;
        self
    }

    pub fn hollow(mut self) -> Self {
        self.style.hollow = true;
        self
    }

    pub fn named(mut self, name: impl MarkName) -> Self {
        let (id, text) = name.id_and_text();
        (self.id, self.name) = (id, text.into());
        self
    }

    pub fn labelled(mut self, label: &str) -> Self {
        self.label = label.into();
        self
    }

    pub fn tagged(mut self, tag: Tag) -> Self {
        self.tag = Some(tag);
        self
    }

    pub fn with_arrows(mut self) -> Self {
        self.arrows = true;
        self
    }
}

impl Heat {
    pub fn cells(grid: Grid, negative: Option<Colour>, ends: [String; 2]) -> Self {
        Self { shades: grid.values.clone(), grid, negative, smooth: false, ends, rows: Vec::new() }
    }

    pub fn smooth(grid: Grid, negative: Option<Colour>) -> Self {
        Self { smooth: true, ..Self::cells(grid, negative, Default::default()) }
    }

    /// For values that are not their own shades.
    pub fn shaded(self, shade: &dyn Fn(f64) -> f64) -> Self {
        Self { shades: self.grid.map(shade).values, ..self }
    }
}
