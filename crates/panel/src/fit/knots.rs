//! A spline's knots on the fit, as handles along its x-axis.

use crate::prelude::*;
use fitscope_scene::Frame;
use fitscope_words::{label, t};

fn places(scene: &Scene) -> Vec<f64> {
    let mut places = scene.spline().map(|spline| spline.places(scene.data.x().values())).unwrap_or_default();
    places.dedup();
    places
}

pub fn are_free(scene: &Scene) -> bool {
    scene.spline().is_some() && scene.may_change(ControlId::KnotPlaces) && !scene.view.restrictions.frozen
}

pub fn add([x, _]: Xy) -> Edit {
    Edit::checked(move |scene| {
        *scene = Edit::knots(&[places(scene), vec![x]].concat()).applied_to(scene)?;
        Ok(())
    })
}

pub fn shown(scene: &Scene, Frame { x, y }: Frame) -> (Vec<Mark>, Vec<Handle>) {
    let (places, height) = (places(scene), y.0 + 0.025 * (y.1 - y.0));
    let in_view: Vec<usize> = (0..places.len()).filter(|&k| (x.0..=x.1).contains(&places[k])).collect();

    let spots: Vec<Xy> = in_view.iter().map(|&k| [places[k], height]).collect();
    let mut marks: Vec<Mark> =
        spots.iter().map(|spot| Mark::upright(spot[0], Colour::Penalty).dotted().faint(0.5)).collect();
    marks.extend(
        (!spots.is_empty())
            .then(|| Mark::dots(&spots, 6.0, Colour::Penalty).shaped(Marker::Triangle).named(label!("knots-knots"))),
    );
    let handle = |&k: &usize| {
        let (others, gap) = ([&places[..k], &places[k + 1..]].concat(), (x.1 - x.0) / 500.0);
        // A knot stops short of its neighbours, so that the keyboard keeps hold of the same one.
        let low = k.checked_sub(1).map_or(f64::MIN, |before| (places[before] + gap).min(places[k]));
        let high = places.get(k + 1).map_or(f64::MAX, |after| (after - gap).max(places[k]));
        let remove = Some(Edit::knots(&others));
        let drag = move |[to, _]: Xy| Edit::knots(&[&others[..], &[to.clamp(low, high)]].concat());
        Handle { remove, ..Handle::new(&t!("knots-knot", k = k + 1), [places[k], height], DragMode::Near, drag) }
    };
    (marks, in_view.iter().filter(|_| are_free(scene)).map(handle).collect())
}
