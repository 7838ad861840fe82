//! Draws composed shapes through a plotters backend, in the same way for a canvas and for SVG.

use crate::{Align, Colour, Dash, Primitive, Raster, Style, Theme, Xy, directed, thinned};
use plotters::element::{DashedPathElement, Drawable};
use plotters::style::text_anchor::{HPos, Pos, VPos};
use plotters::style::{FontDesc, FontFamily, FontStyle, FontTransform, RGBAColor, RGBColor, ShapeStyle};
use plotters_backend::{BackendCoord, DrawingBackend, DrawingErrorKind};

/// plotters takes whole coordinates, which make curves wobble. So it draws this many times larger, and the result is
/// scaled down.
pub const SUBPIXELS: f64 = 8.0;

type Drawn<B> = Result<(), DrawingErrorKind<<B as DrawingBackend>::ErrorType>>;

pub(crate) fn coordinate([x, y]: Xy) -> BackendCoord {
    ((x * SUBPIXELS).round() as i32, (y * SUBPIXELS).round() as i32)
}

fn corners(path: &[Xy]) -> Vec<BackendCoord> {
    thinned(path).iter().copied().map(coordinate).collect()
}

impl Dash {
    /// The length of a dash and of a gap, in pixels.
    pub fn pattern(self, width: f64) -> Option<Xy> {
        match self {
            Self::Solid => None,
            Self::Dashed => Some([3.0 + 1.5 * width, 2.5 + width]),
            Self::Dotted => Some([width, 1.0 + 1.25 * width]),
        }
    }
}

fn stroke<B: DrawingBackend>(backend: &mut B, path: &[Xy], pattern: Option<Xy>, style: ShapeStyle) -> Drawn<B> {
    let Some(pattern) = pattern else { return backend.draw_path(corners(path), &style) };
    let [dash, gap] = pattern.map(|length| (length * SUBPIXELS).round() as u32);
    let (corners, size) = (corners(path), backend.get_size());
    DashedPathElement::new(corners.iter().copied(), dash, gap, style).draw(corners.iter().copied(), backend, size)
}

/// plotters' bitmaps cannot be stretched or seen through, as a heat map must be, so the caller says how to draw one.
pub fn paint<B: DrawingBackend>(
    primitives: &[Primitive],
    backend: &mut B,
    theme: &Theme,
    text_size: f64,
    draw_raster: &dyn Fn(&mut B, &Raster),
) {
    let shape_style = |style: &Style| {
        let [red, green, blue] = theme.colour(style.colour);
        let stroke_width = (style.width * theme.weight * SUBPIXELS) as u32;
        ShapeStyle { color: RGBAColor(red, green, blue, style.opacity), filled: !style.hollow, stroke_width }
    };
    let font = |scale: f64, style: FontStyle| {
        FontDesc::new(FontFamily::Name(&theme.font), scale * text_size * SUBPIXELS, style)
    };
    let write = |backend: &mut B, at: Xy, text: &str, align: Align, colour: Colour, font: FontDesc| {
        let [red, green, blue] = theme.colour(colour);
        let side = [HPos::Left, HPos::Center, HPos::Right][align as usize];
        let style = font.color(&RGBColor(red, green, blue)).pos(Pos::new(side, VPos::Center));
        backend.draw_text(&directed(text), &style, coordinate(at))
    };
    for primitive in primitives {
        // If one shape cannot be drawn, the others are still worth drawing.
        let _ = match primitive {
            Primitive::Stroke(path, style) => {
                stroke(backend, path, style.dash.pattern(style.width * theme.weight), shape_style(style))
            }
            Primitive::Fill(outline, _) if outline.len() < 3 => Ok(()),
            Primitive::Fill(outline, style) => backend.fill_polygon(corners(outline), &shape_style(style)),
            Primitive::Disc(at, radius, style) => {
                let radius = (radius * SUBPIXELS).round() as u32;
                backend.draw_circle(coordinate(*at), radius, &shape_style(style), !style.hollow)
            }
            Primitive::Text { text, .. } if text.is_empty() => Ok(()),
            Primitive::Text { at, text, align, colour, upwards } => {
                let turn = if *upwards { FontTransform::Rotate270 } else { FontTransform::None };
                write(backend, *at, text, *align, *colour, font(1.0, FontStyle::Normal).transform(turn))
            }
            Primitive::Title(at, text) => {
                write(backend, *at, text, Align::Start, Colour::Text, font(1.4, FontStyle::Bold))
            }
            Primitive::Raster(raster) => {
                draw_raster(backend, raster);
                Ok(())
            }
        };
    }
}
