//! Where a figure's values fall on a surface of some size.

use crate::axis::AxisScale;
use crate::text::{text_width, wrapped};
use crate::{Axis, Figure, Xy};

/// The height of a line of an axis's title, in units of its text.
pub(crate) const TITLE_LINE: f64 = 1.3;

/// `length` is the surface's, in units of the text.
pub(crate) fn title_lines(axis: &Axis, length: f64) -> Vec<String> {
    wrapped(&axis.title, length, 3)
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rect {
    pub left: f64,
    pub top: f64,
    pub right: f64,
    pub bottom: f64,
}

impl Rect {
    pub fn width(&self) -> f64 {
        self.right - self.left
    }

    pub fn height(&self) -> f64 {
        self.bottom - self.top
    }

    pub fn overlaps(&self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    pub fn contains(&self, [x, y]: Xy, slack: f64) -> bool {
        (self.left - slack..=self.right + slack).contains(&x) && (self.top - slack..=self.bottom + slack).contains(&y)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub x: Axis,
    pub y: Axis,
    /// Inside the axes.
    pub area: Rect,
    pub size: Xy,
    pub text_size: f64,
    /// Whether a unit is as long on both axes.
    pub is_map: bool,
}

impl Layout {
    pub fn new(figure: &Figure, size: Xy, text_size: f64) -> Self {
        let (mut x, mut y) = (figure.x.clone(), figure.y.clone());
        // Labels would take half of so narrow a plot.
        if size[0] < 12.0 * text_size && [&x, &y].iter().all(|axis| axis.scale == AxisScale::Linear) {
            for axis in [&mut x, &mut y] {
                (axis.scale, axis.title) = (AxisScale::Hidden, String::new());
            }
        }
        let title =
            |axis: &Axis, length: f64| TITLE_LINE * text_size * title_lines(axis, length / text_size).len() as f64;
        let below = if x.scale == AxisScale::Hidden { 4.0 } else { 1.5 * text_size + title(&x, size[0]) };
        let (top, bottom) = (0.6 * text_size, (size[1] - below).max(0.6 * text_size + 1.0));
        let ticks = y.ticks((bottom - top) / text_size, size[0] / text_size, false);
        // Rounded up, so that the axes do not shift with every change of labels.
        let widest = ticks.iter().map(|tick| text_width(&tick.label)).fold(2.5, f64::max);
        let left = if y.scale == AxisScale::Hidden {
            4.0
        } else {
            ((widest + 0.3).ceil() + 0.4) * text_size + title(&y, size[1])
        };
        let area = Rect { left, top, right: (size[0] - 0.8 * text_size).max(left + 1.0), bottom };
        Self::around(figure, [x, y], area, size, text_size)
    }

    /// With no room for the axes' labels.
    pub(crate) fn bare(figure: &Figure, size: Xy, text_size: f64) -> Self {
        let area = Rect { left: 3.0, top: 6.0, right: size[0] - 3.0, bottom: size[1] - 3.0 };
        Self::around(figure, [figure.x.clone(), figure.y.clone()], area, size, text_size)
    }

    fn around(figure: &Figure, [mut x, mut y]: [Axis; 2], area: Rect, size: Xy, text_size: f64) -> Self {
        if figure.equal_aspect {
            let span = |axis: &Axis| axis.range().1 - axis.range().0;
            let excess = (span(&y) / area.height()) / (span(&x) / area.width());
            let (axis, factor) = if excess > 1.0 { (&mut x, excess) } else { (&mut y, 1.0 / excess) };
            *axis = axis.clone().padded(0.5 * (factor - 1.0), 0.5 * (factor - 1.0));
        }
        Self { x, y, area, size, text_size, is_map: figure.equal_aspect }
    }

    pub fn pixel(&self, [x, y]: Xy) -> Xy {
        [self.area.left + self.x.share(x) * self.area.width(), self.area.bottom - self.y.share(y) * self.area.height()]
    }

    pub fn place(&self, [x, y]: Xy) -> Xy {
        [
            self.x.value((x - self.area.left) / self.area.width()),
            self.y.value((self.area.bottom - y) / self.area.height()),
        ]
    }

    /// The nearest pixel inside the axes.
    pub fn confine(&self, [x, y]: Xy) -> Xy {
        [x.clamp(self.area.left, self.area.right), y.clamp(self.area.top, self.area.bottom)]
    }

    /// The size of one pixel, in the units of the data.
    pub fn resolution(&self, pixel: Xy) -> Xy {
        let (here, next) = (self.place(pixel), self.place([pixel[0] + 1.0, pixel[1] + 1.0]));
        [(next[0] - here[0]).abs(), (next[1] - here[1]).abs()]
    }
}
