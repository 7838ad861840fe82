//! The SVM beside kernel ridge on the same labels: one kernel and one penalty, under two losses.

use crate::data_plot::{by_class, point_radius};
use crate::prelude::*;
use fitscope_analysis::loss::is_wrong;
use fitscope_model::kernel::Kernel;
use fitscope_model::{Code, Estimator, KernelRidge, Linear, Warning};
use fitscope_words::{fault, label, t};

pub static PANEL: Panel = Panel {
    name: "two-losses",
    title: |_| t!("two-losses-kernel-ridge-beside"),
    shows: label!("two-losses-same-classes-kernel"),
    to_try: label!("two-losses-count-points-carry"),
    topic: Topic::Margins,
    applies: super::applies,
    tabs: |_| {
        vec![
            Tab::new("fits", t!("two-losses-fits"), later!(fits)),
            Tab::new("weights", t!("two-losses-weights"), later!(weights)),
        ]
    },
    options: |_| Vec::new(),
};

/// One of the two fits, as f(x) = Σ aᵢk(xᵢ, x) + b.
struct Expansion {
    caption: &'static str,
    model: Model,
    /// yᵢf(xᵢ)
    margins: Vec<f64>,
    /// yᵢaᵢ
    weights: Vec<f64>,
}

/// With the λ that both have when written as Σ loss + λ‖w‖².
fn both(context: &Context) -> Result<([Expansion; 2], f64), NoAnswer> {
    let scene = context.scene;
    let svm = super::spec(scene)?;
    let lambda = 0.5 / svm.bound(scene.data.len());
    let model = scene.model.with_estimator(match svm.kernel {
        Kernel::Linear => Estimator::Linear(Linear::ridge(svm.degree, lambda)),
        _ if svm.degree > 1 => {
            return Err(nothing(fault!("two-losses-kernel-ridge-takes")));
        }
        kernel @ (Kernel::Polynomial { .. } | Kernel::Gaussian { .. }) => {
            Estimator::KernelRidge(KernelRidge { kernel, lambda, center: true, noise: None })
        }
    });
    let (own, ridge) = (context.ask(Summarise), context.ask_of(Summarise, &model));
    let (own, ridge) = match (own?, ridge) {
        (_, Err(NoAnswer::Failed(Warning { code: Code::IllConditioned, .. }))) => {
            return Err(nothing(fault!("two-losses-c-rounding-would")));
        }
        (own, ridge) => (own, ridge?.regression()?),
    };
    let shortfalls = each(&pairs(&ridge.residuals, scene.data.y()), |[residual, label]| residual * label);
    let (margins, weights) = (each(&shortfalls, |short| 1.0 - short), each(&shortfalls, |short| short / lambda));
    let hinge = Expansion {
        caption: t!("two-losses-svm-hinge-loss"),
        model: scene.model.clone(),
        margins: own.classifier()?.margins.clone(),
        weights: own.dual()?.to_vec(),
    };
    Ok(([Expansion { caption: t!("two-losses-ridge-squared-loss"), model, margins, weights }, hinge], lambda))
}

fn content(plots: Vec<Plot>, labels: &[f64], both: &[Expansion; 2], lambda: f64) -> PanelContent {
    let [ridge, svm] = both.each_ref().map(|fit| {
        let least = 1e-12 * largest(&fit.weights);
        fit.weights.iter().filter(|weight| weight.abs() > least).count()
    });
    let is_wrong = |fit: usize, row: usize| is_wrong(both[fit].margins[row], labels[row]);
    let agreed = (0..labels.len()).filter(|&row| is_wrong(0, row) == is_wrong(1, row)).count();
    PanelContent { plots, ..PanelContent::default() }
        .claiming([Claim::Margin(AboutMargin::TwoLosses { of: labels.len(), ridge, svm, agreed })])
        .explained(t!("two-losses-both-fits-weighted"))
        .formula(formulas::TWO_LOSSES, &[lambda])
}

fn fits(context: &Context) -> BuildResult {
    let ((both, lambda), mut plots) = (both(context)?, Vec::new());
    for fit in &both {
        let boundary = match context.data_plot {
            DataPlot::Map(inputs) => Mark::path(context.surface(&fit.model, inputs)?.contour(0.0), Colour::Text),
            DataPlot::Curve | DataPlot::Groups(_) | DataPlot::None => {
                context.crossings(&context.ask_of(Predict(context.along()), &fit.model)?, 0.0, Colour::Text)
            }
        };
        let sizes = each(&fit.weights, |weight| weight.abs());
        let marks = vec![
            context.halos(&sizes, 1.0, Colour::Penalty).named(label!("two-losses-size-weight")),
            boundary.named(label!("fit-boundary")),
        ];
        let mut figure = Figure { caption: fit.caption.into(), ..context.among_points(marks) };
        if !context.is_enlarged {
            (figure.x, figure.y) = (Axis::hidden(context.frame.x), Axis::hidden(context.frame.y));
        }
        plots.push(figure.into());
    }
    Ok(content(plots, context.scene.data.y(), &both, lambda))
}

fn weights(context: &Context) -> BuildResult {
    let (both, lambda) = both(context)?;
    let plot = |fit: &Expansion| {
        let mut marks = vec![Mark::level(0.0, Colour::Muted), Mark::upright(1.0, Colour::Muted).dashed()];
        marks.extend(by_class(
            context.scene,
            &pairs(&fit.margins, &fit.weights),
            0.8 * point_radius(fit.margins.len()),
        ));
        let x = Axis::linear(t!("two-losses-margin-y-f"), with_zero(&[&fit.margins[..], &[1.0]].concat()))
            .padded(0.06, 0.06);
        let y = Axis::linear(t!("two-losses-weight"), with_zero(&fit.weights)).padded(0.08, 0.08);
        Figure { caption: fit.caption.into(), ..Figure::new(x, y, marks) }.into()
    };
    Ok(content(both.iter().map(plot).collect(), context.scene.data.y(), &both, lambda))
}
