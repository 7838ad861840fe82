//! Local regression at one place on a map.

use crate::data_plot::point_radius;
use crate::prelude::*;
use fitscope_analysis::probe::Probe;
use fitscope_model::Window;
use fitscope_model::scaling::Scaling;
use fitscope_words::{fault, label, t};
use std::f64::consts::TAU;

const PROBE: Optional<Xy> = Setting::numbers("map-probe", None);

pub fn build(context: &Context) -> BuildResult {
    let (scene, frame) = (context.scene, context.frame);
    let spec = scene.model.local().ok_or_else(|| nothing(fault!("map-probe-only-local-regression")))?;
    let middle = [frame.x, frame.y].map(|(low, high)| round_to_resolution(0.5 * (low + high), (high - low) / 100.0));
    let at = scene.view.get(PROBE).filter(|at| frame.contains(at)).unwrap_or(middle);
    let probed = context.ask(Probe(at.into()))?;

    let mut content =
        PanelContent::caution(t!("map-probe-window-here-holds")).instructed(t!("map-probe-drag-probe-or"));
    if let Some(local) = &probed.local {
        let scaling = Scaling::new(scene.model.scale, scene.data.x());
        let (h, units) = (local.bandwidth * scaling.factor(0), [0, 1].map(|input| scaling.factor(input)));
        let distances =
            each(&context.data_plot.places(scene), |[x, y]| (units[0] * (x - at[0])).hypot(units[1] * (y - at[1])));
        let reach = linear_grid(0.0, largest(&distances).min(4.0 * h).max(1.2 * h), 121);
        let marks = vec![
            Mark::line(&reach, &each(&reach, |distance| spec.window.height(distance / h)), Colour::Trial),
            Mark::tagged_dots(
                &pairs(&distances, &local.weights),
                0.7 * point_radius(distances.len()),
                Tag::Row,
                Colour::Text,
            ),
        ];
        let title = if scaling.changes_inputs() {
            t!("map-probe-distance-standard-deviations")
        } else {
            t!("map-probe-distance-from-probe")
        };
        let [x, y] = [(title, reach[120]), (t!("probe-weight"), 1.0)]
            .map(|(title, most)| Axis::linear(title, (0.0, most)).padded(0.04, 0.04));
        let sentence = t!(
            "map-probe-estimate",
            x = position(at[0], (context.frame.x.1 - context.frame.x.0) / 100.0),
            y = position(at[1], (context.frame.y.1 - context.frame.y.0) / 100.0),
            value = short(probed.value)
        );
        let rim: Vec<Xy> = linear_grid(0.0, TAU, 91)
            .iter()
            .map(|angle| [at[0] + h * angle.cos() / units[0], at[1] + h * angle.sin() / units[1]])
            .collect();
        let name = if spec.window == Window::Gaussian { t!("map-probe-distance-h") } else { t!("probe-window-legend") };
        content = PanelContent::plot(Figure::new(x, y, marks), sentence)
            .instructed(t!("map-probe-drag-probe-map"))
            .with_overlay(vec![
                context.halos(&local.relative_weights, 1.0, Colour::Text),
                Mark::path(rim, Colour::Text).dashed().named(name),
            ]);
    }
    content
        .overlay
        .push(Mark::dots(&[at], 6.5, Colour::Trial).shaped(Marker::Diamond).named(label!("map-probe-probe")));
    content
        .overlay_handles
        .push(Handle::new(t!("map-probe-handle"), at, DragMode::Near, |to| Edit::setting(PROBE, to)));
    Ok(content.formula(formulas::LOCAL, &[]).explained(t!("map-probe-map-each-points")))
}
