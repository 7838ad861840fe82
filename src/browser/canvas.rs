//! Draws figures on canvases, in the page's colours.

use crate::figure::{Primitive, Raster, SUBPIXELS, Surface, Theme, Xy, paint};
use leptos::prelude::{document, window};
use plotters::style::ShapeStyle;
use plotters_backend::DrawingBackend;
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

pub fn current_theme() -> Theme {
    let style = document().document_element().and_then(|root| window().get_computed_style(&root).ok().flatten());
    Theme::read(&|name| style.as_ref().and_then(|style| style.get_property_value(name).ok()).unwrap_or_default())
}

fn context_of(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

struct Canvas {
    backend: CanvasBackend,
    context: CanvasRenderingContext2d,
    /// The style of the last shape, if that was a disc.
    disc: Option<ShapeStyle>,
}

impl Canvas {
    fn image(&self, raster: &Raster, theme: &Theme) -> Result<(), JsValue> {
        let bytes: Vec<u8> = raster
            .cells
            .iter()
            .flat_map(|&(ink, opacity)| {
                let [red, green, blue] = theme.colour(ink);
                [red, green, blue, opacity]
            })
            .collect();
        let image = ImageData::new_with_u8_clamped_array(Clamped(&bytes), raster.columns as u32)?;
        thread_local!(static SCRATCH: Result<web_sys::Element, JsValue> = document().create_element("canvas"));
        let scratch: HtmlCanvasElement = SCRATCH.with(Clone::clone)?.unchecked_into();
        resize(&scratch, [image.width(), image.height()]);
        context_of(&scratch)?.put_image_data(&image, 0.0, 0.0)?;

        let [visible, covers] = [raster.visible, raster.covers]
            .map(|rect| [rect.left, rect.top, rect.width(), rect.height()].map(|length| length * SUBPIXELS));
        self.context.save();
        self.context.begin_path();
        self.context.rect(visible[0], visible[1], visible[2], visible[3]);
        self.context.clip();
        self.context.set_image_smoothing_enabled(raster.smooth);
        let drawn = self
            .context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&scratch, covers[0], covers[1], covers[2], covers[3]);
        self.context.restore();
        drawn
    }
}

impl Surface for Canvas {
    type Backend = CanvasBackend;

    fn backend(&mut self) -> &mut CanvasBackend {
        self.disc = None;
        &mut self.backend
    }

    /// Setting a colour takes longer than drawing a disc, so a run of like discs sets it once.
    fn disc(&mut self, at: Xy, radius: f64, style: &ShapeStyle) {
        let [x, y, radius] = [at[0], at[1], radius].map(|length| (length * SUBPIXELS).round());
        if self.disc.replace(*style) != Some(*style) || style.color.3 == 0.0 {
            let _ = self.backend.draw_circle((x as i32, y as i32), radius as u32, style, style.filled);
            return;
        }
        self.context.begin_path();
        let _ = self.context.arc(x, y, radius.max(0.0), 0.0, std::f64::consts::TAU);
        if style.filled { self.context.fill() } else { self.context.stroke() }
    }

    fn dashed(&mut self, path: &[Xy], pattern: Xy, style: &ShapeStyle) {
        let [dash, gap] = pattern.map(|length| JsValue::from(length * SUBPIXELS));
        let _ = self.context.set_line_dash(&js_sys::Array::of2(&dash, &gap));
        self.solid(path, style);
        let _ = self.context.set_line_dash(&js_sys::Array::new());
    }

    fn raster(&mut self, raster: &Raster, theme: &Theme) {
        // If the browser is out of memory for it, the lines are still worth drawing.
        let _ = self.image(raster, theme);
    }
}

/// Setting a size clears a canvas and allocates anew, even if it is the same.
fn resize(canvas: &HtmlCanvasElement, size: [u32; 2]) {
    if [canvas.width(), canvas.height()] != size {
        canvas.set_width(size[0]);
        canvas.set_height(size[1]);
    }
}

/// `size` is in CSS pixels, and `ratio` the canvas's own pixels to each of those.
pub fn draw(canvas: &HtmlCanvasElement, size: Xy, ratio: f64, primitives: &[Primitive], theme: &Theme, text_size: f64) {
    resize(canvas, size.map(|length| (length * ratio).round() as u32));
    let (Ok(context), Some(backend)) = (context_of(canvas), CanvasBackend::with_canvas_object(canvas.clone())) else {
        return;
    };
    let _ = context.set_transform(ratio / SUBPIXELS, 0.0, 0.0, ratio / SUBPIXELS, 0.0, 0.0);
    context.clear_rect(0.0, 0.0, (size[0] + 1.0) * SUBPIXELS, (size[1] + 1.0) * SUBPIXELS);
    context.set_line_join("round");
    paint(primitives, &mut Canvas { backend, context, disc: None }, theme, text_size);
}
