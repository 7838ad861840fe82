//! Local regression at one place on a map.

use super::super::prelude::*;
use super::super::stage::point_radius;
use crate::analysis::probe::Probe;
use crate::model::Window;
use crate::model::scaling::Scaling;
use std::f64::consts::TAU;

const PROBE: Setting = Setting("map-probe");

pub fn build(context: &Context) -> Built {
    let (scene, frame) = (context.scene, context.frame);
    let spec = scene.model.local().ok_or_else(|| nothing("Only local regression has a window."))?;
    let is_framed = |[x, y]: &Xy| (frame.x.0..=frame.x.1).contains(x) && (frame.y.0..=frame.y.1).contains(y);
    let middle = [frame.x, frame.y].map(|(low, high)| round_to_resolution(0.5 * (low + high), (high - low) / 100.0));
    let at = scene.view.numbers(PROBE).and_then(|at| Xy::try_from(at).ok()).filter(is_framed).unwrap_or(middle);
    let probed = context.ask(Probe(at.into()))?;

    let mut page =
        Page::caution("The window here holds no point, so there is no estimate. Drag the probe, or widen the window.");
    if let Some(local) = &probed.local {
        let scaling = Scaling::new(scene.model.scale, scene.data.x());
        let (h, units) = (local.bandwidth * scaling.factor(0), [0, 1].map(|input| scaling.factor(input)));
        let distances =
            each(&context.stage.places(scene), |[x, y]| (units[0] * (x - at[0])).hypot(units[1] * (y - at[1])));
        let reach = linear_grid(0.0, largest(&distances).min(4.0 * h).max(1.2 * h), 121);
        let marks = vec![
            Mark::line(&reach, &each(&reach, |distance| spec.window.height(distance / h)), Ink::Trial),
            Mark::tagged_dots(
                &pairs(&distances, &local.weights),
                0.7 * point_radius(distances.len()),
                Tag::Row,
                Ink::Text,
            ),
        ];
        let [x, y] = [("distance from the probe", reach[120]), ("weight", 1.0)]
            .map(|(title, most)| Axis::linear(title, (0.0, most)).padded(0.04, 0.04));
        let sentence = format!(
            "At ({}, {}) the estimate is {}. Drag the probe ◆ on the map.",
            position(at[0], (context.frame.x.1 - context.frame.x.0) / 100.0),
            position(at[1], (context.frame.y.1 - context.frame.y.0) / 100.0),
            short(probed.value)
        );
        let rim: Vec<Xy> = linear_grid(0.0, TAU, 91)
            .iter()
            .map(|angle| [at[0] + h * angle.cos() / units[0], at[1] + h * angle.sin() / units[1]])
            .collect();
        let name = if spec.window == Window::Gaussian { "distance h" } else { "window" };
        page = Page::plot(Figure::new(x, y, marks), sentence).with_overlay(vec![
            context.halos(&local.weights, 1.0, Ink::Text),
            Mark::path(rim, Ink::Text).dashed().named(name),
        ]);
    }
    page.overlay.push(Mark::dots(&[at], 6.5, Ink::Trial).shaped(Shape::Diamond).named("probe"));
    page.overlay_handles.push(Handle::new("the probe", at, Grip::Near, |to| Edit::setting(PROBE, to.to_vec())));
    Ok(page
        .formula(formulas::LOCAL, &[])
        .explained("On the map, each point's disc has an area in proportion to its weight."))
}
