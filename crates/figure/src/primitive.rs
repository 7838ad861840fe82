//! Shapes and text in pixels, ready for any surface.

use crate::{Align, Colour, Marker, Rect, Style, Xy};

/// Cells from the top left, each a colour and an opacity from 0 to 255.
pub struct Raster {
    pub cells: Vec<(Colour, u8)>,
    pub columns: usize,
    pub covers: Rect,
    pub visible: Rect,
    pub smooth: bool,
}

pub enum Primitive {
    Stroke(Vec<Xy>, Style),
    Fill(Vec<Xy>, Style),
    Disc(Xy, f64, Style),
    Text { at: Xy, text: String, align: Align, colour: Colour, upwards: bool },
    Title(Xy, String),
    Raster(Raster),
}

impl Primitive {
    pub fn shifted(mut self, [right, down]: Xy) -> Self {
        let shift = |[x, y]: &mut Xy| (*x, *y) = (*x + right, *y + down);
        match &mut self {
            Self::Stroke(path, _) | Self::Fill(path, _) => path.iter_mut().for_each(shift),
            Self::Disc(at, ..) | Self::Text { at, .. } | Self::Title(at, _) => shift(at),
            Self::Raster(raster) => {
                for rect in [&mut raster.covers, &mut raster.visible] {
                    *rect = Rect {
                        left: rect.left + right,
                        right: rect.right + right,
                        top: rect.top + down,
                        bottom: rect.bottom + down,
                    };
                }
            }
        }
        self
    }
}

impl Marker {
    pub fn at(self, at: Xy, radius: f64, style: Style) -> Primitive {
        let corners = self.corners();
        let outline = corners.iter().chain(corners.first()).map(|[x, y]| [at[0] + radius * x, at[1] + radius * y]);
        match self {
            Self::Circle => Primitive::Disc(at, radius, style),
            _ if style.hollow => Primitive::Stroke(outline.collect(), style),
            Self::Triangle | Self::Square | Self::Diamond => Primitive::Fill(outline.collect(), style),
        }
    }

    /// For a radius of 1, with about the area of the circle, which has none.
    fn corners(self) -> &'static [Xy] {
        match self {
            Self::Circle => &[],
            Self::Triangle => &[[0.0, -1.4], [1.25, 0.8], [-1.25, 0.8]],
            Self::Square => &[[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]],
            Self::Diamond => &[[0.0, -1.3], [1.3, 0.0], [0.0, 1.3], [-1.3, 0.0]],
        }
    }
}
