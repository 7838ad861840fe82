//! The quadratic feature map: a curve in the plane is a plane in the lifted space.

use crate::data_plot::{by_class, point_radius};
use crate::fit::sum_of_terms;
use crate::prelude::*;
use crate::viewpoint::{USUAL_ANGLES, Viewpoint};
use fitscope_analysis::loss::{count_wrong, is_wrong};
use fitscope_analysis::summary::Slice;
use fitscope_data::Points;
use fitscope_data::classes::Pattern;
use fitscope_data::generator::{Generator, Shape};
use fitscope_model::features::display_name;
use fitscope_model::scaling::Scale;
use fitscope_scene::HAND_WEIGHTS;
use fitscope_scene::control::always;
use fitscope_scene::hand_weights::{Score, features};
use fitscope_words::{label, t};

const TURN: Setting<Xy> = Setting::numbers("lift-turn", USUAL_ANGLES);

pub static PANEL: Panel = Panel {
    name: "lift",
    title: |_| t!("lift-feature-map"),
    shows: label!("lift-points-raised-into"),
    to_try: label!("lift-drag-picture-until"),
    topic: Topic::Margins,
    applies: |scene| scene.classifies() && DataPlot::is_whole_map(scene),
    tabs: |_| {
        vec![Tab::new("lift", t!("lift-lift"), later!(lift)), Tab::new("by-hand", t!("lift-w-hand"), later!(by_hand))]
    },
    options: |_| Vec::new(),
};

/// The scene's method, penalty and scaling, on the explicit monomials of the inputs.
fn explicit(scene: &Scene, degree: usize) -> Model {
    scene.model.method().on_monomials(degree).map_or_else(|| scene.model.clone(), |own| scene.model.with_estimator(own))
}

/// Of the monomials of the inputs, after any scaling of those.
fn fitted_weights(context: &Context, degree: usize) -> Result<Vec<f64>, NoAnswer> {
    let own = context.ask_of(Summarise, &explicit(context.scene, degree))?.coefficients()?;
    Ok(own.unscaled.as_ref().filter(|_| context.scene.model.scale == Scale::Features).unwrap_or(&own.values).clone())
}

fn another_model(scene: &Scene) -> Option<Claim> {
    (scene.model != explicit(scene, 2) && scene.hand_weights().is_none()).then_some(Claim::AnotherModel)
}

/// Whether the inputs are written as z₁ and z₂: when they are standardised, or their names are too long for a formula.
fn is_renamed(scene: &Scene) -> bool {
    scene.model.scale == Scale::Inputs || scene.data.inputs().iter().any(|name| name.chars().count() > 6)
}

fn names(scene: &Scene) -> Vec<String> {
    let inputs = if is_renamed(scene) { &["z₁".into(), "z₂".into()] } else { scene.data.inputs() };
    features().iter().map(|feature| feature.name(inputs)).collect()
}

fn decision(context: &Context, w: &[f64]) -> Grid {
    // Wide enough for the small plot, and tall enough for the fit.
    let slice =
        Slice { xs: context.slice([0, 1], 2.5, 9000.0).xs, ..context.slice([0, 1], context.aspect.min(0.7), 5000.0) };
    let score = Score::new(context.scene, w);
    let values = Points::grid(&slice.xs, &slice.ys).map(&|at| score.at([at[0], at[1]]));
    Grid::new(&slice.xs, &slice.ys, values)
}

fn margins(context: &Context, w: &[f64]) -> Vec<f64> {
    Score::new(context.scene, w).margins(&context.scene.data)
}

/// For each row, whether w gives it the other class.
fn mistakes(context: &Context, w: &[f64]) -> Vec<bool> {
    margins(context, w)
        .into_iter()
        .zip(context.scene.data.y())
        .map(|(margin, &label)| is_wrong(margin, label))
        .collect()
}

/// The fewest digits, from three, at which w still classifies every point as it does unrounded.
fn digits_needed(context: &Context, w: &[f64]) -> usize {
    let wrong = |w: &[f64]| mistakes(context, w);
    let unrounded = wrong(w);
    (3..17).find(|&digits| wrong(&each(w, |&value| round_to(value, digits))) == unrounded).unwrap_or(17)
}

fn explained(mut content: PanelContent, context: &Context, w: &[f64]) -> PanelContent {
    let scene = context.scene;
    content.equations.push(sum_of_terms("w·Φ(x)", w, &names(scene), digits_needed(context, w)));
    if is_renamed(scene) {
        let [first, second] = [0, 1].map(|input| display_name(&scene.data.inputs()[input]));
        let renaming = match scene.model.scale == Scale::Inputs {
            true => t!("lift-z-standardised", first, second),
            false => t!("lift-z-z", first, second),
        };
        content.equations.push(vec![EquationPart::plain(&renaming)]);
    }
    content.formula(formulas::LIFT, &[]).explained(t!("lift-features-five-dimensions"))
}

fn lift(context: &Context) -> BuildResult {
    let scene = context.scene;
    let [flat, curved] = [1, 2].map(|degree| fitted_weights(context, degree));
    let (flat, w) = ([flat?, vec![0.0; 3]].concat(), scene.hand_weights().unwrap_or(curved?));
    let line = decision(context, &flat).contour(0.0);
    let flat_error = context.ask_of(Summarise, &explicit(scene, 1))?.training_error();
    let boundary = decision(context, &w).contour(0.0);
    let marks = vec![
        Mark::path(line, Colour::Muted).dashed().named(label!("lift-without-map")),
        Mark::path(boundary.clone(), Colour::Text).named("w·Φ = 0"),
    ];
    let mut plane = Figure { caption: t!("lift-plane").into(), ..context.among_points(marks) };
    if !context.is_enlarged {
        (plane.x, plane.y) = (Axis::hidden(context.frame.x), Axis::hidden(context.frame.y));
    }
    let wrong = count_wrong(&margins(context, &w), scene.data.y()) as f64 / scene.data.len() as f64;
    let after = AboutMargin::Lifted {
        wrong: (largest(&w[1..]) > 0.0).then_some(wrong),
        is_own: scene.hand_weights().is_some(),
    };
    let mut content = PanelContent::of(plane)
        .claiming(another_model(scene))
        .claiming([Claim::StraightBoundary((largest(&flat[1..]) > 0.0).then_some(flat_error))])
        .claiming([Claim::Margin(after)]);
    content.plots.push(raised(context, &w, &boundary));
    if !matches!(scene.generator, Some(Generator { shape: Shape::Classes { pattern: Pattern::Ring, .. }, .. })) {
        let ring = Edit::checked(|scene| {
            scene.generator = Some(Generator {
                shape: Shape::Classes { pattern: Pattern::Ring, noise: Pattern::Ring.usual_noise() },
                n: 60,
                seed: 1,
            });
            scene.view.unset(HAND_WEIGHTS);
            scene.regenerate()
        });
        content.controls.push(Control::button("use-ring", t!("lift-try-ring"), ring).shortcut());
    }
    if scene.model != explicit(scene, 2) {
        content.controls.push(
            Control::button("use-map", t!("lift-use-map-fit"), Edit::new(|scene| scene.model = explicit(scene, 2)))
                .shortcut(),
        );
    }
    Ok(explained(content, context, &w))
}

/// The points at their heights and the plane between them, seen from the side.
fn raised(context: &Context, w: &[f64], boundary: &[Xy]) -> Plot {
    let (scene, frame, score) = (context.scene, context.frame, Score::new(context.scene, w));
    let (places, corners) = (context.data_plot.places(scene), Viewpoint::corners(frame));
    let heights = [each(&places, |&at| score.quadratic(at)), each(&corners, |&at| -score.linear(at))].concat();
    let viewpoint = Viewpoint::new(scene, TURN, frame, &heights);
    let project = |at: Xy, height: f64| viewpoint.project(at, height);
    let on_plane = |at: &Xy| project(*at, -score.linear(*at));
    // The side of the plane that faces the eye is drawn last.
    let seen: Vec<Xy> = corners.iter().map(on_plane).collect();
    let facing = ((seen[1][0] - seen[0][0]) * (seen[3][1] - seen[0][1])
        - (seen[1][1] - seen[0][1]) * (seen[3][0] - seen[0][0]))
        .signum();
    let side = |sign: f64| {
        let shown = |&at: &Xy| {
            if (sign * score.at(at)).is_sign_positive() { project(at, score.quadratic(at)) } else { BREAK }
        };
        by_class(scene, &places.iter().map(shown).collect::<Vec<_>>(), 0.8 * point_radius(places.len()))
    };
    let stems =
        places.iter().take(150).flat_map(|&at| [viewpoint.on_floor(at), project(at, score.quadratic(at)), BREAK]);
    let mut marks = viewpoint.floor([&names(scene)[1], &names(scene)[2]]);
    marks.push(Mark::path(stems.collect(), Colour::Muted).width(0.5).faint(0.3));
    marks.extend(side(-facing));
    marks.extend([
        Mark::area(seen.clone(), Colour::Truth).faint(0.28).named(label!("lift-plane-legend")),
        Mark::path(seen, Colour::Truth).width(1.0),
    ]);
    marks.push(
        Mark::path(
            boundary.iter().map(|at| if frame.contains(at) { on_plane(at) } else { BREAK }).collect(),
            Colour::Text,
        )
        .width(1.25),
    );
    marks.extend(side(facing));
    viewpoint.plot(t!("lift-lifted-drag-turn"), marks)
}

fn by_hand(context: &Context) -> BuildResult {
    let scene = context.scene;
    let fitted = fitted_weights(context, 2)?;
    let digits = digits_needed(context, &fitted);
    let solved = each(&fitted, |&value| round_to(value, digits));
    let w = scene.hand_weights().unwrap_or_else(|| solved.clone());
    let (grid, places) = (decision(context, &w), context.data_plot.places(scene));
    let wrong: Vec<Xy> =
        places.iter().zip(mistakes(context, &w)).filter(|(_, is_wrong)| *is_wrong).map(|(&at, _)| at).collect();
    let own = vec![
        Mark::path(grid.contour(0.0), Colour::Trial).width(2.25).named(label!("lift-your-boundary")),
        Mark::dots(&wrong, point_radius(places.len()) + 3.0, Colour::Bias)
            .shaped(Marker::Diamond)
            .hollow()
            .named(label!("lift-wrong")),
    ];
    let sentence = match scene.hand_weights() {
        Some(_) => t!("lift-your-w-gets-wrong", wrong = wrong.len(), count = grouped(places.len())),
        None => t!("lift-this-w-gets-wrong", wrong = wrong.len(), count = grouped(places.len())),
    };
    let mut content = PanelContent::default().claiming(another_model(scene)).saying(&sentence);
    let reach = round_to(2.0 * largest(&solved).clamp(1e-100, 1e100), 1);
    for (j, name) in names(scene).into_iter().enumerate() {
        let start = w.clone();
        let set = always(move |scene, value| {
            scene.view.set(HAND_WEIGHTS, std::array::from_fn(|k| if k == j { value } else { start[k] }))
        });
        let scale = SliderScale::linear(-reach, reach, reach / 100.0).accepting(-1e100, 1e100);
        content.controls.push(Control::slider(&format!("w{j}"), &t!("lift-w", name), scale, w[j], set));
    }
    if scene.hand_weights().is_none() {
        content.instruction = t!("lift-move-slider-set").into();
    } else {
        (content.overlay, content.fades_fit) = (own, true);
        content.controls.push(
            Control::button("reset-w", t!("lift-back-fitted-w"), Edit::new(|scene| scene.view.unset(HAND_WEIGHTS)))
                .shortcut(),
        );
    }
    Ok(explained(content, context, &w))
}
