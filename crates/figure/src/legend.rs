//! A legend's entries and their swatches, for the page and for exported pictures alike.

use crate::{Colour, Figure, Geometry, MarkId, Marker, Primitive, Style, Xy, is_finite};

/// A swatch's width and height, in pixels at a scale of 1.
pub const SWATCH: Xy = [18.0, 12.0];
const RAMP_STEPS: u8 = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct LegendEntry {
    pub id: MarkId,
    pub name: String,
    /// Whether the name is written beside its curve, so that only a screen reader needs the entry.
    pub is_on_plot: bool,
    symbol: Symbol,
    style: Style,
}

#[derive(Clone, Debug, PartialEq)]
enum Symbol {
    Line,
    Patch,
    Dot(Marker),
    /// A colour scale, with the colour below zero if it has one, and what its two ends stand for.
    Ramp {
        negative: Option<Colour>,
        ends: [String; 2],
    },
}

/// Each name once, for the marks that have one and show something.
pub fn legend(figures: &mut dyn Iterator<Item = &Figure>) -> Vec<LegendEntry> {
    let mut entries: Vec<LegendEntry> = Vec::new();
    let marks = figures.flat_map(|figure| figure.marks.iter().map(move |mark| (figure, mark)));
    for (figure, mark) in marks.filter(|(_, mark)| !mark.name.is_empty()) {
        let symbol = match &mark.geometry {
            Geometry::Line(path) if !path.iter().any(is_finite) => continue,
            Geometry::Dots(dots, _) if !dots.iter().any(|dot| is_finite(&dot.at)) => continue,
            Geometry::Text(..) | Geometry::Callout(_) => continue,
            Geometry::Line(_) | Geometry::Upright(_) | Geometry::Level(_) => Symbol::Line,
            Geometry::Dots(_, marker) => Symbol::Dot(*marker),
            Geometry::Area(_) | Geometry::Squares(_) => Symbol::Patch,
            Geometry::Heat(heat) => Symbol::Ramp { negative: heat.negative, ends: heat.ends.clone() },
        };
        if entries.iter().all(|entry| entry.name != mark.name) {
            entries.push(LegendEntry {
                id: mark.id,
                name: mark.name.clone(),
                is_on_plot: figure.writes_name_of(mark),
                symbol,
                style: mark.style,
            });
        }
    }
    entries
}

impl LegendEntry {
    /// What the two ends of a colour scale stand for.
    pub fn ends(&self) -> Option<&[String; 2]> {
        if let Symbol::Ramp { ends, .. } = &self.symbol { Some(ends) } else { None }
    }

    /// The shapes of its swatch, with the top left corner at the origin.
    pub fn swatch(&self, scale: f64) -> Vec<Primitive> {
        let ([width, height], style) = (SWATCH.map(|length| scale * length), self.style);
        let patch = |from: f64, to: f64, style: Style| {
            let [left, right, top, bottom] = [from * width, to * width, 0.125 * height, 0.875 * height];
            Primitive::Fill(vec![[left, top], [right, top], [right, bottom], [left, bottom]], style)
        };
        let visible = |least: f64| Style { opacity: style.opacity.max(least), ..style };
        match &self.symbol {
            Symbol::Line => {
                let style = Style { width: style.width.clamp(1.25, 4.0), ..visible(0.5) };
                vec![Primitive::Stroke(vec![[0.0, 0.5 * height], [width, 0.5 * height]], style)]
            }
            Symbol::Patch => vec![patch(1.0 / 6.0, 5.0 / 6.0, visible(0.3))],
            Symbol::Dot(marker) => {
                let style = Style { width: 1.2, ..visible(if style.hollow { 0.5 } else { 0.3 }) };
                vec![marker.at([0.5 * width, 0.5 * height], 0.3 * height, style)]
            }
            Symbol::Ramp { negative, .. } => {
                let steps = f64::from(RAMP_STEPS);
                let step = |index: f64| {
                    let share = index / (steps - 1.0);
                    let shade = if negative.is_some() { 2.0 * share - 1.0 } else { share };
                    let colour = negative.filter(|_| shade < 0.0).unwrap_or(style.colour);
                    patch(
                        index / steps,
                        (index + 1.0) / steps,
                        Style { colour, opacity: style.opacity * shade.abs(), ..style },
                    )
                };
                (0..RAMP_STEPS).map(f64::from).map(step).collect()
            }
        }
    }
}
