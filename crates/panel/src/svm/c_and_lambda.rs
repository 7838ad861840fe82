//! The slack-variable program and hinge plus penalty are one problem.

use super::spec;
use crate::prelude::*;
use fitscope_analysis::hinge::MinimiseHinge;
use fitscope_model::features::monomials;
use fitscope_model::kernel::Kernel;
use fitscope_model::{Loss, Svm};
use fitscope_words::{label, t};

pub static PANEL: Panel = Panel {
    name: "c-and-lambda",
    title: |_| t!("c-and-lambda-c"),
    shows: label!("c-and-lambda-two-ways-write"),
    to_try: label!("c-and-lambda-change-c-watch"),
    topic: Topic::Margins,
    applies: super::applies,
    tabs: |_| {
        vec![
            Tab::new("routes", t!("c-and-lambda-two-routes"), later!(routes)),
            Tab::new("numbers", t!("c-and-lambda-numbers"), later!(numbers)),
        ]
    },
    options: |_| Vec::new(),
};

fn explained(content: PanelContent, spec: Svm, n: usize) -> PanelContent {
    content
        .formula(formulas::C_AND_LAMBDA, &[spec.bound(n) * n as f64, spec.equivalent_lambda(n)])
        .explained(t!("c-and-lambda-fit-solves-problem"))
}

fn routes(context: &Context) -> BuildResult {
    let (spec, n, iterates) = (spec(context.scene)?, context.scene.data.len(), context.ask(MinimiseHinge)?);
    let steps = linear_grid(0.0, iterates.steps.len() as f64 - 1.0, iterates.steps.len());
    let floored = |value: f64| value.abs().max(1e-16);
    let excess = each(&iterates.steps, |step| floored(step[0] - iterates.target_objective));
    let [w, b] = [1, 2].map(|part| each(&iterates.steps, |step| floored(step[part])));
    let y = Axis::log(t!("c-and-lambda-distance"), positive_extent(&[&excess[..], &w, &b].concat())).padded(0.05, 0.05);
    let marks = vec![
        Mark::line(&steps, &w, Colour::Fit).width(2.0).named(label!("c-and-lambda-from-svms-w")),
        Mark::line(&steps, &b, Colour::Trial).dashed().named(label!("c-and-lambda-from-b")),
        Mark::line(&steps, &excess, Colour::Text).dotted().named(label!("c-and-lambda-from-objective")),
    ];
    let last = steps.len() - 1;
    let is_interval = b[last] > 1e-4 * (1.0 + iterates.target[0].abs()) && excess[last] < 1e-7;
    let claim =
        AboutMargin::TwoRoutes { lambda: spec.equivalent_lambda(n), w: w[last], b: (!is_interval).then_some(b[last]) };
    let early = if iterates.hit_bound { t!("c-and-lambda-stopped-early-bound") } else { "" };
    let figure = Figure::new(Axis::whole(t!("c-and-lambda-newton-step"), (0.0, steps[last].max(1.0))), y, marks);
    Ok(explained(PanelContent::of(figure).claiming([Claim::Margin(claim)]).saying(early), spec, n))
}

fn numbers(context: &Context) -> BuildResult {
    let (scene, spec) = (context.scene, spec(context.scene)?);
    let (n, iterates) = (scene.data.len(), context.ask(MinimiseHinge)?);
    let mut forms =
        TextTable::new(t!("c-and-lambda-one-problem-three"), &[t!("c-and-lambda-minimise"), t!("c-and-lambda-with")]);
    let mark = |form: &str, loss: Loss| if spec.loss == loss { t!("c-and-lambda-use", form) } else { form.into() };
    forms.push(None, vec![mark("½‖w‖² + C Σξᵢ", Loss::Sum), format!("C = {}", significant(spec.bound(n), 5))]);
    forms.push(
        None,
        vec![mark("½‖w‖² + (C/n) Σξᵢ", Loss::Mean), format!("C = {}", significant(spec.bound(n) * n as f64, 5))],
    );
    forms.push(
        None,
        vec![t!("c-and-lambda-w-mean-hinge").into(), format!("λ = {}", significant(spec.equivalent_lambda(n), 5))],
    );

    let mut answers = TextTable::new(
        t!("c-and-lambda-one-solution"),
        &["", t!("c-and-lambda-slack-variables"), t!("c-and-lambda-hinge-penalty")],
    );
    let mut compare = |name: String, numbers: [f64; 2]| {
        answers.push(None, vec![name, significant(numbers[0], 6), significant(numbers[1], 6)])
    };
    compare("b".into(), [iterates.target[0], iterates.reached[0]]);
    compare("‖w‖".into(), [norm(&iterates.target[1..]), norm(&iterates.reached[1..])]);
    if spec.kernel == Kernel::Linear {
        for (monomial, j) in monomials(scene.data.dimension(), spec.degree).iter().zip(1..) {
            compare(
                t!("c-and-lambda-w", feature = monomial.name(&context.scaled_inputs())),
                [iterates.target[j], iterates.reached[j]],
            );
        }
    }
    compare(
        t!("c-and-lambda-objective-row").into(),
        [iterates.target_objective, iterates.steps.last().map_or(f64::NAN, |step| step[0])],
    );
    let sentence = t!("c-and-lambda-mean-loss-c", n = grouped(n));
    Ok(explained(PanelContent::tables(vec![forms, answers], sentence), spec, n))
}
