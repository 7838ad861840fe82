//! A plot as a plain value, and its drawing on any plotters backend.

mod axis;
mod clip;
mod compose;
mod contours;
mod curve_names;
mod curves;
mod easing;
mod hit_test;
mod labels;
mod layout;
mod legend;
mod mark;
mod paint;
mod primitive;
mod svg;
mod text;
mod theme;
mod thin;
mod ticks;

pub use axis::Axis;
pub use compose::{Emphasis, compose, thumbnail};
pub use contours::Grid;
pub use curves::PlottedCurve;
pub use layout::{Layout, Rect};
pub use legend::{LegendEntry, SWATCH, legend};
pub use mark::*;
pub use paint::{SUBPIXELS, paint};
pub use primitive::{Primitive, Raster};
pub use svg::svg;
pub use text::{directed, first_columns, is_arabic, is_arabic_mark, is_wide, shortened, text_width, wrapped};
pub use theme::{Colour, Theme};
pub use thin::thinned;

use fitscope_words::t;

pub type Xy = [f64; 2];

#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    /// For one of several figures side by side.
    pub caption: String,
    pub x: Axis,
    pub y: Axis,
    /// Back to front.
    pub marks: Vec<Mark>,
    /// Widens one axis so that a unit is as long on both.
    pub equal_aspect: bool,
}

impl Figure {
    pub fn new(x: Axis, y: Axis, marks: Vec<Mark>) -> Self {
        Self { caption: String::new(), x, y, marks, equal_aspect: false }
    }

    /// For a screen reader. Empty if it has neither a caption nor a title.
    pub fn description(&self) -> String {
        let axes = match (self.y.title.as_str(), self.x.title.as_str()) {
            ("", only) | (only, "") => only.into(),
            (y, x) => t!("figure-against", y, x),
        };
        match (self.caption.as_str(), axes.as_str()) {
            ("", only) | (only, "") => only.into(),
            (caption, axes) => t!("figure-captioned", caption, axes),
        }
    }

    /// The width over the height of a shaded map, which cannot be widened past its shading.
    pub fn shape(&self) -> Option<f64> {
        self.marks.iter().filter(|_| self.equal_aspect).find_map(|mark| {
            let Geometry::Heat(Heat { grid, .. }) = &mark.geometry else { return None };
            Some((grid.x.1 - grid.x.0) / (grid.y.1 - grid.y.0))
        })
    }
}

pub fn is_finite(place: &Xy) -> bool {
    place[0].is_finite() && place[1].is_finite()
}
