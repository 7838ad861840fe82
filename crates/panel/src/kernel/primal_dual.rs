//! Ridge solved over its p features and over its n points, side by side.

use crate::prelude::*;
use fitscope_analysis::primal_dual::{PrimalAndDual, SolvePrimalDual};
use fitscope_data::Points;
use fitscope_model::Linear;
use fitscope_model::kernel::Kernel;
use fitscope_words::{fault, label, t};
use std::rc::Rc;

/// The dual is solved as written, which takes n³/6 steps in extended precision.
const MAX_POINTS: usize = 600;

pub static PANEL: Panel = Panel {
    name: "primal-dual",
    title: |_| t!("primal-dual-primal-dual"),
    shows: label!("primal-dual-ridge-solved-twice"),
    to_try: label!("primal-dual-change-see-two"),
    topic: Topic::Kernels,
    applies: |scene| scene.model.kernel_ridge().is_some() || scene.model.linear().is_some_and(Linear::is_ridge),
    tabs: |scene| {
        let fits = scene.has_curve().then_some(Tab::new("fits", t!("primal-dual-fits"), later!(fits)));
        fits.into_iter()
            .chain([
                Tab::new("objectives", t!("primal-dual-objectives"), later!(objectives)),
                Tab::new("unknowns", t!("primal-dual-unknowns"), later!(unknowns)),
            ])
            .collect()
    },
    options: |_| Vec::new(),
};

fn places(context: &Context) -> Vec<f64> {
    if context.scene.has_curve() { linear_grid(context.frame.x.0, context.frame.x.1, 161) } else { Vec::new() }
}

fn solved(context: &Context) -> Result<Rc<PrimalAndDual>, NoAnswer> {
    let (model, data) = (&context.scene.model, &context.scene.data);
    let reason = match model.kernel() {
        Some(Kernel::Gaussian { .. }) => {
            fault!("primal-dual-gaussian-kernel-infinitely")
        }
        Some(kernel) if kernel.explicit_features(data.dimension()).is_none() => {
            fault!("primal-dual-kernel-over-features")
        }
        _ if model.get(Parameter::Lambda) == Some(0.0) => fault!("primal-dual-dual-needs-raise"),
        _ if data.len() > MAX_POINTS => {
            fault!("primal-dual-dual-one-unknown")
        }
        None if model.method().feature_count(data.dimension()) == 0 => {
            fault!("primal-dual-there-no-feature")
        }
        _ => return context.ask(SolvePrimalDual(Points::new(data.dimension(), places(context)))),
    };
    Err(nothing(reason))
}

fn explained(content: PanelContent, context: &Context) -> PanelContent {
    let content = content.formula(formulas::PRIMAL_DUAL, &[]).formula(formulas::MULTIPLIERS, &[]);
    content.explained(match context.scene.model.kernel() {
        Some(_) => t!("primal-dual-primal-uses-kernels"),
        None => t!("primal-dual-two-systems-built"),
    })
}

fn sizes(both: &PrimalAndDual) -> [String; 2] {
    [both.coefficients[0].len(), both.multipliers.len()].map(|size| format!("{size} × {size}"))
}

fn fits(context: &Context) -> BuildResult {
    let (both, xs) = (solved(context)?, places(context));
    let [primal, dual] = sizes(&both);
    let marks = vec![
        Mark::line(&xs, &both.curves[0], Colour::Fit)
            .width(5.0)
            .faint(0.4)
            .named(&t!("primal-dual-primal", size = primal)),
        Mark::line(&xs, &both.curves[1], Colour::Bias).dashed().named(&t!("primal-dual-dual", size = dual)),
    ];
    let claim = Claim::Shape(AboutShape::PrimalIsDual {
        difference: both.largest_difference,
        size: largest(context.scene.data.y()),
    });
    Ok(explained(PanelContent::of(context.among_points(marks)).claiming([claim]), context))
}

fn objectives(context: &Context) -> BuildResult {
    let both = solved(context)?;
    let at = |[constant, linear, square]: [f64; 3], t: f64| constant + t * (linear + t * square);
    let [primal, dual] = both.objectives;
    let optimum = at(dual, 1.0);
    // The two can bend very differently, so each gets the stretch over which it moves by the optimum's size.
    let curve = |terms: [f64; 3], colour: Colour| {
        let reach = (optimum / terms[2].abs()).sqrt().min(1.0) * 1.05;
        let ts = linear_grid(1.0 - reach, 1.0 + reach, 81);
        Mark::line(&ts, &each(&ts, |&t| at(terms, t)), colour).width(2.0)
    };
    let marks = vec![
        Mark::level(optimum, Colour::Muted).dotted(),
        curve(primal, Colour::Fit).named(label!("primal-dual-primal-t")),
        curve(dual, Colour::Bias).dashed().named(label!("primal-dual-dual-t")),
        Mark::dots(&[[1.0, optimum]], 3.5, Colour::Text),
    ];
    let figure = Figure::new(
        Axis::linear("t", (0.0, 2.0)),
        Axis::linear(t!("primal-dual-objective"), (0.0, 2.0 * optimum)),
        marks,
    );
    let [least, most] = [at(primal, 1.0), optimum].map(|value| significant(value, 8));
    let sentence = t!("primal-dual-primal-never-below", least, most);
    Ok(explained(PanelContent::plot(figure, sentence), context))
}

fn unknowns(context: &Context) -> BuildResult {
    let (scene, both) = (context.scene, solved(context)?);
    let names: Vec<String> = match scene.model.kernel() {
        Some(kernel) => {
            let features = kernel.explicit_features(scene.data.dimension()).unwrap_or_default();
            let weight = |weight: f64| {
                if weight == 1.0 { String::new() } else { format!("√{} ", significant(weight * weight, 6)) }
            };
            features.iter().map(|(monomial, own)| weight(*own) + &monomial.name(&context.scaled_inputs())).collect()
        }
        None => context.column_names().split_off(scene.model.method().first_penalised()),
    };
    let [primal, dual] = sizes(&both);
    let mut features =
        TextTable::new(&t!("primal-dual-primal-table", size = primal), &[t!("primal-dual-feature"), "β", "−Aᵀα/(2λ)"]);
    for (j, name) in names.into_iter().enumerate() {
        features
            .push(None, vec![name, significant(both.coefficients[0][j], 6), significant(both.coefficients[1][j], 6)]);
    }
    let mut points = TextTable::new(&t!("primal-dual-dual-table", size = dual), &[t!("primal-dual-point"), "α"]);
    for (row, &multiplier) in both.multipliers.iter().enumerate() {
        points.push(Some(Tag::Row(row)), vec![(row + 1).to_string(), significant(multiplier, 6)]);
    }
    let difference = significant(both.largest_difference, 1);
    let sentence = t!("primal-dual-one-unknown-each", difference);
    Ok(explained(PanelContent::tables(vec![features, points], sentence).saying(context.standardising_note()), context))
}
