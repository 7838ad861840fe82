//! The plane of two coefficients, shared by the landscape, descent and priors.

use super::beta;
use crate::prelude::*;
use fitscope_analysis::landscape::Quadratic;
use fitscope_model::Penalty;
use fitscope_scene::panel_settings::{COEFFICIENT_ACROSS, COEFFICIENT_UP};
use fitscope_words::t;
use std::f64::consts::PI;

/// Contours are drawn this far beyond the square that must show, since a plot is wider or taller than that.
const OVERHANG: f64 = 6.0;

pub fn exists(scene: &Scene) -> bool {
    scene.coefficient_numbers().len() >= 2 && !super::has_penalty(scene, Penalty::has_size)
}

pub fn options(scene: &Scene) -> Vec<Control> {
    if !exists(scene) {
        return Vec::new();
    }
    let names =
        [t!("plane-intercept").into()].into_iter().chain(scene.model.method().feature_names(scene.data.inputs()));
    let labels: Vec<String> = names.enumerate().map(|(j, name)| format!("{} ({name})", beta(j))).collect();
    let menus = [(COEFFICIENT_ACROSS, t!("plane-across")), (COEFFICIENT_UP, t!("plane-up"))]
        .into_iter()
        .zip(scene.coefficient_pair());
    menus
        .map(|((setting, label), j)| {
            Control::setting_index(setting, label, &labels, scene.coefficient_numbers().start, j)
        })
        .collect()
}

/// A square on the plane.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub centre: Xy,
    pub half: f64,
}

impl Viewport {
    /// In steps of size and place, so that it mostly holds still under a slider.
    pub fn around(places: &[Xy]) -> Self {
        let ranges = [0, 1].map(|axis| extent(&each(places, |place| place[axis])).unwrap_or((0.0, 0.0)));
        let needed = 0.68 * (ranges[0].1 - ranges[0].0).max(ranges[1].1 - ranges[1].0);
        let half = if needed > 1e-150 { 1.5f64.powf(needed.min(1e150).log(1.5).ceil()) } else { 1.0 };
        Self { centre: ranges.map(|(low, high)| (1.5 * (low + high) / half).round() * half / 3.0), half }
    }

    pub fn range(self, axis: usize) -> (f64, f64) {
        (self.centre[axis] - self.half, self.centre[axis] + self.half)
    }

    pub fn figure(self, pair: [usize; 2], mut marks: Vec<Mark>) -> Figure {
        marks.splice(0..0, [Mark::upright(0.0, Colour::Muted).faint(0.5), Mark::level(0.0, Colour::Muted).faint(0.5)]);
        let [x, y] = [0, 1].map(|axis| Axis::linear(&beta(pair[axis]), self.range(axis)));
        Figure { equal_aspect: true, ..Figure::new(x, y, marks) }
    }

    /// The quadratic's contour at this rise. Only the stretch of the valley near the window is followed, so even a very
    /// long one stays smooth.
    pub fn contour(self, quadratic: &Quadratic, rise: f64) -> Vec<Xy> {
        let [steep, gentle] = quadratic.curvatures;
        let (here, length) = (quadratic.coordinates(self.centre)[1], (rise / gentle).sqrt());
        let (from, to) = ((here - OVERHANG * self.half).max(-length), (here + OVERHANG * self.half).min(length));
        if !(from < to && steep > 0.0 && rise > 0.0) {
            return Vec::new();
        }
        let place = |turn: f64| {
            let along = from + (to - from) * 0.5 * (1.0 - (PI * turn).cos());
            let across = ((rise - gentle * along * along).max(0.0) / steep).sqrt().copysign(turn);
            [0, 1]
                .map(|axis| quadratic.centre[axis] + across * quadratic.axes[0][axis] + along * quadratic.axes[1][axis])
        };
        let turns = linear_grid(0.0, 1.0, 70);
        turns.iter().copied().chain(turns.iter().rev().map(|turn| -turn)).chain([0.0]).map(place).collect()
    }

    /// Whether the quadratic's contour at this rise reaches into the square.
    pub fn meets(self, quadratic: &Quadratic, rise: f64) -> bool {
        let is_inside = |place: &Xy| (0..2).all(|axis| (place[axis] - self.centre[axis]).abs() <= self.half);
        is_inside(&quadratic.centre) || self.contour(quadratic, rise).iter().any(is_inside)
    }

    /// Nested contours that crowd towards the lowest ground in the window.
    pub fn contours(self, quadratic: &Quadratic, name: &str) -> Vec<Mark> {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [-1.0, 1.0], [1.0, 1.0]];
        let highest = largest(&each(&corners, |corner| {
            quadratic.rise([0, 1].map(|axis| self.centre[axis] + corner[axis] * self.half))
        }));
        let nearest =
            quadratic.rise(self.centre).sqrt() - 0.5 * (highest.sqrt() - quadratic.rise(self.centre).sqrt()).max(0.0);
        let rises =
            (0..6).map(|step| (nearest.max(0.0) + (highest.sqrt() - nearest.max(0.0)) * 0.5f64.powi(step)).powi(2));
        let outlines = rises.map(|rise| self.contour(quadratic, rise));
        let drawn = |outline: Vec<Xy>| {
            [
                Mark::area(outline.clone(), Colour::Fit).faint(0.055),
                Mark::path(outline, Colour::Fit).width(0.8).faint(0.55).named(name),
            ]
        };
        outlines.flat_map(drawn).collect()
    }
}
