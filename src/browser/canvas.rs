//! Draws figures on canvases, in the page's colours.

use fitscope_figure::{Primitive, Raster, SUBPIXELS, Theme, Xy, paint};
use leptos::prelude::{document, window};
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

/// Setting a size clears a canvas and allocates anew, even if it is the same.
fn resize(canvas: &HtmlCanvasElement, size: [u32; 2]) {
    if [canvas.width(), canvas.height()] != size {
        canvas.set_width(size[0]);
        canvas.set_height(size[1]);
    }
}

fn draw_raster(context: &CanvasRenderingContext2d, raster: &Raster, theme: &Theme) -> Result<(), JsValue> {
    let bytes: Vec<u8> = raster
        .cells
        .iter()
        .flat_map(|&(colour, opacity)| {
            let [red, green, blue] = theme.colour(colour);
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
    context.save();
    context.begin_path();
    context.rect(visible[0], visible[1], visible[2], visible[3]);
    context.clip();
    context.set_image_smoothing_enabled(raster.smooth);
    let drawn =
        context.draw_image_with_html_canvas_element_and_dw_and_dh(&scratch, covers[0], covers[1], covers[2], covers[3]);
    context.restore();
    drawn
}

/// `size` is in CSS pixels, and `ratio` the canvas's own pixels to each of those.
pub fn draw(canvas: &HtmlCanvasElement, size: Xy, ratio: f64, primitives: &[Primitive], theme: &Theme, text_size: f64) {
    resize(canvas, size.map(|length| (length * ratio).round() as u32));
    let Some(mut backend) = CanvasBackend::with_canvas_object(canvas.clone()) else { return };
    let Ok(context) = context_of(canvas) else { return };
    let _ = context.set_transform(ratio / SUBPIXELS, 0.0, 0.0, ratio / SUBPIXELS, 0.0, 0.0);
    context.clear_rect(0.0, 0.0, (size[0] + 1.0) * SUBPIXELS, (size[1] + 1.0) * SUBPIXELS);
    context.set_line_join("round");
    // A raster fails only if the browser is out of memory, and then the lines are still worth drawing.
    paint(primitives, &mut backend, theme, text_size, &|_, raster| _ = draw_raster(&context, raster, theme));
}
