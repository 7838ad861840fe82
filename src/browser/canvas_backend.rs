//! plotters' backend for our canvases.
//!
//! plotters-canvas sets the colour and the font for every shape, which takes longer than the drawing. This wraps it,
//! and sets each only when it changes.

use fitscope_figure::{Drawn, Raster, RasterBackend, SUBPIXELS, Theme};
use leptos::prelude::document;
use plotters_backend::text_anchor::{HPos, VPos};
use plotters_backend::{BackendColor, BackendCoord, BackendStyle, BackendTextStyle, DrawingBackend, FontTransform};
use plotters_canvas::CanvasBackend;
use wasm_bindgen::{Clamped, JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

pub struct Backend {
    inner: CanvasBackend,
    context: CanvasRenderingContext2d,
    pen: Pen,
    plain: bool,
}

type Rgba = ((u8, u8, u8), f64);

/// What this backend has set the context to.
#[derive(Default)]
struct Pen {
    fill: Option<Rgba>,
    stroke: Option<(Rgba, u32)>,
    /// With the alignment across and the baseline.
    font: Option<(String, &'static str, &'static str)>,
}

fn css(((red, green, blue), opacity): Rgba) -> String {
    format!("rgba({red},{green},{blue},{opacity})")
}

pub fn context_of(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into())
}

/// Setting a size clears a canvas and allocates anew, even if it is the same.
pub fn resize(canvas: &HtmlCanvasElement, size: [u32; 2]) {
    if [canvas.width(), canvas.height()] != size {
        canvas.set_width(size[0]);
        canvas.set_height(size[1]);
    }
}

impl Backend {
    pub fn new(canvas: &HtmlCanvasElement) -> Option<Self> {
        let inner = CanvasBackend::with_canvas_object(canvas.clone())?;
        let plain = js_sys::Reflect::get(&js_sys::global(), &"PLAIN".into()).is_ok_and(|v| v.is_truthy());
        Some(Self { inner, context: context_of(canvas).ok()?, pen: Pen::default(), plain })
    }

    /// For the rare shapes. It may set the context to anything.
    fn inner(&mut self) -> &mut CanvasBackend {
        self.pen = Pen::default();
        &mut self.inner
    }

    fn fill_with(&mut self, colour: BackendColor) {
        let fill = (colour.rgb, colour.alpha);
        if self.pen.fill != Some(fill) {
            self.context.set_fill_style_str(&css(fill));
            self.pen.fill = Some(fill);
        }
    }

    fn stroke_with(&mut self, style: &impl BackendStyle) {
        let stroke = ((style.color().rgb, style.color().alpha), style.stroke_width());
        if self.pen.stroke != Some(stroke) {
            self.context.set_stroke_style_str(&css(stroke.0));
            self.context.set_line_width(stroke.1.into());
            self.pen.stroke = Some(stroke);
        }
    }

    fn write_with(&mut self, style: &impl BackendTextStyle) {
        let align = match style.anchor().h_pos {
            HPos::Left => "start",
            HPos::Center => "center",
            HPos::Right => "end",
        };
        let baseline = match style.anchor().v_pos {
            VPos::Top => "top",
            VPos::Center => "middle",
            VPos::Bottom => "bottom",
        };
        let font =
            (format!("{} {}px {}", style.style().as_str(), style.size(), style.family().as_str()), align, baseline);
        if self.pen.font.as_ref() != Some(&font) {
            self.context.set_font(&font.0);
            self.context.set_text_align(align);
            self.context.set_text_baseline(baseline);
            self.pen.font = Some(font);
        }
        self.fill_with(style.color());
    }

    fn trace(&self, corners: impl IntoIterator<Item = BackendCoord>) {
        self.context.begin_path();
        for (x, y) in corners {
            self.context.line_to(x.into(), y.into());
        }
    }
}

impl DrawingBackend for Backend {
    type ErrorType = <CanvasBackend as DrawingBackend>::ErrorType;

    fn get_size(&self) -> (u32, u32) {
        self.inner.get_size()
    }

    fn ensure_prepared(&mut self) -> Drawn<Self> {
        self.inner.ensure_prepared()
    }

    fn present(&mut self) -> Drawn<Self> {
        self.inner.present()
    }

    fn draw_pixel(&mut self, at: BackendCoord, colour: BackendColor) -> Drawn<Self> {
        self.inner().draw_pixel(at, colour)
    }

    fn draw_line<S: BackendStyle>(&mut self, from: BackendCoord, to: BackendCoord, style: &S) -> Drawn<Self> {
        self.draw_path([from, to], style)
    }

    fn draw_path<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(&mut self, path: I, style: &S) -> Drawn<Self> {
        if self.plain {
            return self.inner().draw_path(path, style);
        }
        self.stroke_with(style);
        self.trace(path);
        self.context.stroke();
        Ok(())
    }

    fn fill_polygon<S: BackendStyle, I: IntoIterator<Item = BackendCoord>>(
        &mut self,
        outline: I,
        style: &S,
    ) -> Drawn<Self> {
        if self.plain {
            return self.inner().fill_polygon(outline, style);
        }
        self.fill_with(style.color());
        self.trace(outline);
        self.context.fill();
        Ok(())
    }

    fn draw_circle<S: BackendStyle>(
        &mut self,
        (x, y): BackendCoord,
        radius: u32,
        style: &S,
        is_filled: bool,
    ) -> Drawn<Self> {
        if self.plain {
            return self.inner().draw_circle((x, y), radius, style, is_filled);
        }
        self.context.begin_path();
        // Only a negative radius is refused.
        let _ = self.context.arc(x.into(), y.into(), radius.into(), 0.0, std::f64::consts::TAU);
        if is_filled {
            self.fill_with(style.color());
            self.context.fill();
        } else {
            self.stroke_with(style);
            self.context.stroke();
        }
        Ok(())
    }

    fn draw_text<S: BackendTextStyle>(&mut self, text: &str, style: &S, (x, y): BackendCoord) -> Drawn<Self> {
        if self.plain {
            return self.inner().draw_text(text, style, (x, y));
        }
        if !matches!(style.transform(), FontTransform::None) {
            return self.inner().draw_text(text, style, (x, y));
        }
        self.write_with(style);
        let _ = self.context.fill_text(text, x.into(), y.into());
        Ok(())
    }
}

impl RasterBackend for Backend {
    fn draw_raster(&mut self, raster: &Raster, theme: &Theme) -> Drawn<Self> {
        // It fails only if the browser is out of memory, and plotters-canvas lets no one else make its error.
        let _ = image(&self.context, raster, theme);
        Ok(())
    }
}

fn image(context: &CanvasRenderingContext2d, raster: &Raster, theme: &Theme) -> Result<(), JsValue> {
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
