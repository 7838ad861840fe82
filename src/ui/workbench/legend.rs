//! Legends, in HTML so that they wrap and can be read aloud.

use fitscope_figure::{LegendEntry, Primitive, SWATCH, Style};
use leptos::prelude::*;

fn paint(style: &Style, is_filled: bool) -> String {
    let (colour, Style { opacity, width, .. }) = (format!("var({})", style.colour.property()), style);
    let dashes = style.dash.pattern(*width).map_or("none".into(), |[dash, gap]| format!("{dash} {gap}"));
    match is_filled {
        true => format!("fill:{colour};opacity:{opacity}"),
        false => format!("fill:none;stroke:{colour};stroke-width:{width};stroke-dasharray:{dashes};opacity:{opacity}"),
    }
}

fn shape(primitive: &Primitive) -> Option<AnyView> {
    let through = |corners: &[[f64; 2]]| {
        format!("M{}", corners.iter().map(|[x, y]| format!("{x:.2} {y:.2}")).collect::<Vec<_>>().join("L"))
    };
    let (path, paint) = match primitive {
        Primitive::Stroke(corners, style) => (through(corners), paint(style, false)),
        Primitive::Fill(corners, style) => (through(corners), paint(style, true)),
        Primitive::Disc([x, y], r, style) => (
            format!("M{} {y}a{r} {r} 0 1 0 {d} 0 {r} {r} 0 1 0-{d} 0", x - r, d = 2.0 * r),
            paint(style, !style.hollow),
        ),
        Primitive::Text { .. } | Primitive::Title(..) | Primitive::Raster(_) => return None,
    };
    Some(view! { <path d=path style=paint /> }.into_any())
}

pub fn entry(entry: LegendEntry) -> AnyView {
    let swatch = view! {
        <svg viewBox=format!("0 0 {} {}", SWATCH[0], SWATCH[1]) preserveAspectRatio="none" class:ramp=entry.ends().is_some() aria-hidden="true">
            {entry.swatch(1.0).iter().filter_map(shape).collect_view()}
        </svg>
    };
    match entry.ends().cloned() {
        Some([least, most]) => {
            view! { <li data-mark=entry.id.0>{entry.name}":" <span>{least}</span>{swatch}<span>{most}</span></li> }
                .into_any()
        }
        None => view! { <li data-mark=entry.id.0 class:spoken=entry.is_on_plot>{swatch}<span>{entry.name}</span></li> }
            .into_any(),
    }
}
