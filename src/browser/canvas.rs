//! Draws figures on canvases, in the page's colours.

use super::canvas_backend::{Backend, context_of, resize};
use fitscope_figure::{Primitive, SUBPIXELS, Theme, Xy, paint};
use leptos::prelude::{document, window};
use web_sys::HtmlCanvasElement;

pub fn current_theme() -> Theme {
    let style = document().document_element().and_then(|root| window().get_computed_style(&root).ok().flatten());
    Theme::read(&|name| style.as_ref().and_then(|style| style.get_property_value(name).ok()).unwrap_or_default())
}

/// `size` is in CSS pixels, and `ratio` the canvas's own pixels to each of those.
pub fn draw(canvas: &HtmlCanvasElement, size: Xy, ratio: f64, primitives: &[Primitive], theme: &Theme, text_size: f64) {
    resize(canvas, size.map(|length| (length * ratio).round() as u32));
    let Some(mut backend) = Backend::new(canvas) else { return };
    let Ok(context) = context_of(canvas) else { return };
    let _ = context.set_transform(ratio / SUBPIXELS, 0.0, 0.0, ratio / SUBPIXELS, 0.0, 0.0);
    context.clear_rect(0.0, 0.0, (size[0] + 1.0) * SUBPIXELS, (size[1] + 1.0) * SUBPIXELS);
    context.set_line_join("round");
    paint(primitives, &mut backend, theme, text_size);
}
