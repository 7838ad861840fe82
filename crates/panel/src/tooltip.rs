//! The values under a pointer or the keyboard's cursor.

use crate::prelude::*;
use fitscope_analysis::summary::Summary;
use fitscope_words::{headed, t};

const MAX_CURVES: usize = 6;
const MAX_COLUMNS: usize = 9;
/// Within so many pixels of a corner, a curve is read there, where its value is exact.
const SNAP: f64 = 8.0;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Tooltip {
    /// The pixel that it is about.
    pub at: Xy,
    pub title: String,
    pub lines: Vec<TooltipLine>,
    /// Whether it reads the curves along an upright line.
    pub has_guide: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TooltipLine {
    pub name: String,
    pub value: String,
    pub colour: Option<Colour>,
}

fn line(name: &str, value: String) -> TooltipLine {
    TooltipLine { name: name.into(), value, colour: None }
}

fn coordinates(layout: &Layout, [x, y]: Xy) -> Vec<TooltipLine> {
    let shown = [(&layout.x, x), (&layout.y, y)].into_iter().filter(|(axis, _)| !axis.is_hidden());
    shown.map(|(axis, value)| line(&axis.title, axis.reading(value, 3))).collect()
}

/// `place` is the point's on this plot, which may be of other things than its inputs and target.
fn of_point(scene: &Scene, fit: Option<&Summary>, row: usize, place: Vec<TooltipLine>) -> Tooltip {
    let values = scene.point_values(row);
    let mut lines: Vec<TooltipLine> =
        values.iter().take(MAX_COLUMNS).map(|(name, value)| line(name, value.clone())).collect();
    // The target comes first, so that it is never left out, but is read after the inputs.
    lines.rotate_left(usize::from(!values.is_empty()));
    if values.len() > MAX_COLUMNS {
        lines.push(line(&t!("tooltip-more-inputs", count = grouped(values.len() - MAX_COLUMNS)), String::new()));
    }
    let residual = fit.and_then(|fit| fit.regression().ok()?.residuals.get(row).copied());
    lines.extend(residual.map(|residual| line(t!("tooltip-residual"), short(residual))));
    for own in place {
        if lines.iter().all(|other| other.name != own.name) {
            lines.push(own);
        }
    }
    let heading = scene.point_heading(row);
    let title = if row < scene.data.len() { heading } else { t!("tooltip-test-point", heading) };
    Tooltip { title, lines, ..Tooltip::default() }
}

fn of_curves(figure: &Figure, layout: &Layout, pixel: Xy) -> Option<Tooltip> {
    let (mut curves, tags) = (figure.curves(), layout.tags_at(figure, pixel));
    if !tags.is_empty() {
        curves.retain(|curve| curve.tag.is_some_and(|tag| tags.contains(&tag)));
    }
    // Among points, a lone guide such as a diagonal tells nothing.
    if matches!(&curves[..], [only] if only.path.len() == 2 && only.colour != Colour::Fit) {
        return None;
    }
    let away = |place: &Xy| (layout.pixel(*place)[0] - pixel[0]).abs();
    let corner =
        curves.first()?.path.iter().filter(|place| is_finite(place)).min_by(|a, b| away(a).total_cmp(&away(b)))?;
    let x = if layout.x.is_discrete() || away(corner) < SNAP { corner[0] } else { layout.place(pixel)[0] };
    let mut values: Vec<(&PlottedCurve, f64)> =
        curves.iter().filter_map(|curve| Some((curve, curve.at(figure, x)?))).collect();
    let height = |y: f64| (layout.pixel([x, y])[1] - pixel[1]).abs();
    values.sort_by(|a, b| height(a.1).total_cmp(&height(b.1)));
    values.truncate(MAX_CURVES);
    values.sort_by(|a, b| b.1.total_cmp(&a.1));
    let coloured = |&(curve, y): &(&PlottedCurve, f64)| TooltipLine {
        colour: Some(curve.colour),
        ..line(&curve.name, layout.y.reading(y, 3))
    };
    (!values.is_empty()).then(|| Tooltip {
        at: [layout.pixel([x, corner[1]])[0], pixel[1]],
        title: format!("{} = {}", layout.x.title_or("x"), layout.x.reading(x, 3)),
        lines: values.iter().map(coloured).collect(),
        has_guide: true,
    })
}

impl Tooltip {
    /// `fit` is the summary of the scene's fit, if that is up to date.
    pub fn new(plot: &Plot, layout: &Layout, pixel: Xy, scene: &Scene, fit: Option<&Summary>) -> Option<Self> {
        let figure = &plot.figure;
        layout.area.contains(pixel, 2.0).then_some(())?;
        if let Some(title) = layout.cell_at(figure, pixel) {
            return Some(Self { at: pixel, title, ..Self::default() });
        }
        let dot = layout.dot_at(figure, pixel);
        if let Some((_, &Dot { at, tag: Some(Tag::Row(row)), .. })) = dot {
            let place = if plot.editor.is_some() { Vec::new() } else { coordinates(layout, at) };
            return Some(Self { at: layout.pixel(at), ..of_point(scene, fit, row, place) });
        }
        let plain = |title: &str, place: Xy| Self {
            at: layout.pixel(place),
            title: title.into(),
            lines: coordinates(layout, place),
            has_guide: false,
        };
        let found = match (dot, layout.shade_at(figure, pixel)) {
            // A step that hides the fit's numbers asks for them.
            _ if scene.view.restrictions.hide_numbers => plain("", layout.place(pixel)),
            (Some((mark, dot)), _) if dot.tag.is_some() || !mark.name.is_empty() && figure.curves().is_empty() => {
                plain(&mark.name, dot.at)
            }
            (_, Some((name, place, value))) => plain(&headed(name, short(value)), place),
            _ => of_curves(figure, layout, pixel)
                .unwrap_or_else(|| plain("", dot.map_or(layout.place(pixel), |(_, dot)| dot.at))),
        };
        Some(found).filter(|found| !found.lines.is_empty())
    }

    /// For a screen reader.
    pub fn spoken(&self) -> String {
        let lines = self.lines.iter().map(|line| format!("{} {}", line.name, line.value));
        [self.title.clone()]
            .into_iter()
            .filter(|title| !title.is_empty())
            .chain(lines)
            .collect::<Vec<_>>()
            .join(separator())
    }
}
