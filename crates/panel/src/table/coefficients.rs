//! Each coefficient by name, beside the true one where that is known.

use crate::prelude::*;
use fitscope_data::generator::Shape;
use fitscope_model::scaling::Scale;
use fitscope_words::{fault, label, t};

pub static PANEL: Panel = Panel {
    name: "coefficients",
    title: |_| t!("coefficients-coefficients"),
    shows: label!("coefficients-size-sign-each"),
    to_try: label!("coefficients-choose-lasso-raise"),
    topic: Topic::Coefficients,
    applies: |scene| scene.model.method().features().is_some(),
    tabs: |scene| {
        let mut tabs = vec![
            Tab::new("sizes", t!("coefficients-sizes"), later!(sizes)),
            Tab::new("table", t!("coefficients-table"), later!(super::summary::build)),
        ];
        if !scene.model.has_tests() {
            tabs.push(Tab::new("bootstrap", t!("coefficients-bootstrap"), later!(super::bootstrap::build)));
        } else if scene.table.is_some() {
            tabs.reverse();
        }
        tabs
    },
    options: |_| Vec::new(),
};

/// β₀ and β, if the model's features are the generator's own inputs.
pub fn true_coefficients(scene: &Scene) -> Option<Vec<f64>> {
    let Shape::Sparse(sparse) = scene.generator?.shape else { return None };
    (scene.model.method().features()?.polynomial_degree() == Some(1))
        .then(|| [vec![0.0], sparse.coefficients()].concat())
}

pub(super) fn described(content: PanelContent, scene: &Scene, fitted: &[f64], truth: Option<&[f64]>) -> PanelContent {
    let count = |test: &dyn Fn(usize) -> bool| (1..fitted.len()).filter(|&j| test(j)).count();
    let Some(truth) = truth else {
        let claim = AboutCoefficients::Zeros { count: count(&|j| fitted[j] == 0.0), of: fitted.len() - 1 };
        return content.claiming([Claim::Coefficients(claim)]).saying(if scene.model.scale == Scale::Features {
            t!("coefficients-features-standardised-so")
        } else {
            t!("coefficients-compare-sizes-standardise")
        });
    };
    let zeros_among = |is_zero: bool| {
        let belongs = |j: usize| (truth[j] == 0.0) == is_zero;
        [count(&|j| belongs(j) && fitted[j] == 0.0), count(&belongs)]
    };
    let error = norm(&difference(&fitted[1..], &truth[1..]));
    content.claiming([Claim::Coefficients(AboutCoefficients::Recovery {
        idle: zeros_among(true),
        active: zeros_among(false),
        error,
    })])
}

fn sizes(context: &Context) -> BuildResult {
    let summary = context.ask(Summarise)?;
    let (coefficients, truth) = (summary.coefficients()?, true_coefficients(context.scene));
    let fitted = coefficients.unscaled.as_ref().filter(|_| truth.is_some()).unwrap_or(&coefficients.values);
    let count = fitted.len() - 1;
    if count == 0 {
        return Err(nothing(fault!("coefficients-model-only-intercept")));
    }
    let (positions, radius) = (linear_grid(0.0, count as f64 - 1.0, count), (90.0 / count as f64).clamp(1.4, 3.5));
    // A few long names read better down the side.
    let is_upright = count > if context.is_enlarged && !context.scene.has_curve() { 20 } else { 9 };
    let place = |[position, value]: Xy| if is_upright { [position, value] } else { [value, position] };
    let places = |values: &[f64]| pairs(&positions, &values[1..]).into_iter().map(place).collect::<Vec<_>>();
    let stems = pairs(&positions, &fitted[1..])
        .into_iter()
        .flat_map(|[position, value]| [place([position, 0.0]), place([position, value]), BREAK]);
    let mut marks = vec![
        if is_upright { Mark::level(0.0, Colour::Muted) } else { Mark::upright(0.0, Colour::Muted) },
        Mark::path(stems.collect(), Colour::Fit),
        Mark::tagged_dots(&places(fitted), radius, |index| Tag::Coefficient(index + 1), Colour::Fit)
            .named(label!("coefficients-fitted")),
    ];
    marks.extend(truth.as_ref().map(|truth| {
        Mark::dots(&places(truth), radius + 1.5, Colour::Truth)
            .shaped(Marker::Diamond)
            .hollow()
            .width(1.0)
            .named(label!("coefficients-true"))
    }));
    let range = with_zero(&[&fitted[1..], truth.as_ref().map_or(&[], |truth| &truth[1..])].concat());
    let (mut names, title) = match truth {
        Some(_) => (context.feature_names(), t!("coefficients-axis")),
        None => (context.column_names(), context.coefficient_title()),
    };
    let (names, values) = (Axis::named("", names.split_off(1)), Axis::linear(title, range).padded(0.08, 0.08));
    let figure =
        if is_upright { Figure::new(names, values, marks) } else { Figure::new(values, names.reversed(), marks) };
    let mut content = described(PanelContent::of(figure), context.scene, fitted, truth.as_deref());
    let is_told = truth.is_none() && !context.scene.view.restrictions.hide_numbers;
    content.equations.extend(crate::fit::equation::standardised(context, &summary).filter(|_| is_told));
    Ok(content.formula(formulas::LINEAR_MODEL, &[]).explained(t!("coefficients-two-inputs-nearly")))
}
