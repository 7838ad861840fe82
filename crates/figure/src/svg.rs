//! Shapes as an SVG picture.

use crate::paint::{SUBPIXELS, coordinate, paint};
use crate::{Primitive, Raster, Theme, Xy};
use plotters::prelude::{DrawingBackend, SVGBackend};
use plotters::style::{RGBAColor, ShapeStyle};

/// plotters-svg divides font sizes by this.
const TEXT_SCALE: f64 = 1.24;

/// One rectangle for each run of like cells in a row.
fn draw_raster(backend: &mut SVGBackend, raster: &Raster, theme: &Theme) {
    let Raster { cells, columns, covers, visible, .. } = raster;
    let corner = |column: usize, row: usize| {
        let x = covers.left + covers.width() * column as f64 / *columns as f64;
        let y = covers.top + covers.height() * row as f64 / (cells.len() / columns) as f64;
        coordinate([x.clamp(visible.left, visible.right), y.clamp(visible.top, visible.bottom)])
    };
    for (row, cells) in cells.chunks(*columns).enumerate() {
        let mut column = 0;
        for run in cells.chunk_by(PartialEq::eq) {
            let ([red, green, blue], opacity) = (theme.colour(run[0].0), f64::from(run[0].1) / 255.0);
            let style = ShapeStyle { color: RGBAColor(red, green, blue, opacity), filled: true, stroke_width: 0 };
            backend
                .draw_rect(corner(column, row), corner(column + run.len(), row + 1), &style, true)
                .expect("a string takes any text");
            column += run.len();
        }
    }
}

/// `size` and `text_size` are in pixels.
pub fn svg(primitives: &[Primitive], size: Xy, theme: &Theme, text_size: f64) -> String {
    let (mut shapes, [width, height]) = (String::new(), size.map(|length| (length * SUBPIXELS) as u32));
    paint(
        primitives,
        &mut SVGBackend::with_string(&mut shapes, (width, height)),
        theme,
        TEXT_SCALE * text_size,
        &|backend, raster| draw_raster(backend, raster, theme),
    );
    // XML has no way to write most control characters.
    shapes.retain(|character| {
        character == '\n' || !character.is_control() && !matches!(character, '\u{fffe}' | '\u{ffff}')
    });
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" stroke-linejoin="round">
<style>svg svg rect {{ shape-rendering: crispEdges }}</style>
{shapes}</svg>
"#,
        size[0], size[1]
    )
}
