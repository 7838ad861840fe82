//! The eigenvalues of AᵀA or K, and what λ does to them.

use crate::prelude::*;
use fitscope_analysis::eigenvalues::{Decompose, ExtremeSingularValues};
use fitscope_model::features::Features;
use fitscope_model::limits::MAX_DEGREE;
use fitscope_model::{Intercept, Matrix, Sweep, Warning, condition};
use fitscope_words::{fault, label, t};

pub static PANEL: Panel = Panel {
    name: "conditioning",
    title: |scene| match scene.model.matrix() {
        Some((Matrix::Gram { .. }, _)) => t!("conditioning-conditioning-k"),
        Some((Matrix::Design { .. }, _)) | None => t!("conditioning-conditioning"),
    },
    shows: label!("conditioning-table-features-row"),
    to_try: label!("conditioning-raise-watch-lift"),
    topic: Topic::Solving,
    applies: |scene| scene.model.matrix().is_some(),
    tabs: |scene| {
        let by_degree = match scene.spline() {
            Some(_) => {
                Some(Tab::new("beside-powers", t!("conditioning-compared-powers"), later!(beside_powers)).sampling())
            }
            None => scene
                .model
                .get(Parameter::Degree)
                .map(|_| Tab::new("by-degree", t!("conditioning-degree"), later!(by_degree))),
        };
        [Tab::new("eigenvalues", t!("conditioning-eigenvalues-tab"), eigenvalues)]
            .into_iter()
            .chain(by_degree)
            .collect()
    },
    options: |_| Vec::new(),
};

/// With what the penalty adds to its diagonal.
fn matrix(scene: &Scene) -> Result<(Matrix, f64), Warning> {
    scene.model.matrix().ok_or_else(Warning::does_not_apply)
}

fn matrix_name(matrix: &Matrix) -> &'static str {
    match matrix {
        Matrix::Design { .. } => "AᵀA",
        Matrix::Gram { .. } => "K",
    }
}

fn eigenvalues(context: &Context) -> BuildResult {
    let (matrix, lambda) = matrix(context.scene)?;
    let decomposed = context.ask_of(Decompose, &matrix)?;
    let singular = &decomposed.values;
    if singular.is_empty() {
        return Err(nothing(fault!("conditioning-only-intercept-there")));
    }
    let (ranks, plain) =
        (linear_grid(1.0, singular.len() as f64, singular.len()), each(singular, |value| value * value));
    let lifted = each(&plain, |value| value + lambda);
    let resolved = f64::EPSILON * plain[0];
    let is_lost = |value: f64| value == 0.0 || !decomposed.is_exact && value < resolved;
    let kept = each(&plain, |&value| if is_lost(value) { f64::NAN } else { value });
    let lost = plain.iter().filter(|&&value| is_lost(value)).count();
    let (low, high) = positive_extent(&[&kept[..], &lifted, &[lambda]].concat());
    let y = Axis::log(t!("conditioning-eigenvalue-axis"), (low.min(0.1 * high), high))
        .padded(if lost > 0 { 0.2 } else { 0.08 }, 0.08);
    let (x, floor) =
        (Axis::whole(t!("conditioning-eigenvalues-largest-first"), (0.5, singular.len() as f64 + 0.5)), y.value(0.0));

    let radius = (40.0 / singular.len() as f64).clamp(1.3, 3.2);
    let mut marks = vec![
        Mark::band(&[0.0, 1e6], &[y.range().0; 2], &[resolved.max(y.range().0); 2], Colour::Muted).faint(0.13),
        Mark::level(resolved, Colour::Muted).dotted().labelled(t!("conditioning-lost-rounding")),
        Mark::dots(&pairs(&ranks, &kept), radius + 0.8, Colour::Text).hollow().width(1.0).named(matrix_name(&matrix)),
    ];
    let zeros: Vec<Xy> = ranks[ranks.len() - lost..].iter().map(|&rank| [rank, floor]).collect();
    marks.push(Mark::dots(&zeros, radius, Colour::Muted).shaped(Marker::Diamond).named(if decomposed.is_exact {
        t!("conditioning-zero")
    } else {
        t!("conditioning-lost")
    }));
    if lost > 0 && decomposed.is_exact {
        marks.push(Mark::level(floor, Colour::Muted).labelled(t!("conditioning-off-scale")));
    }
    let mut plot = Plot::from(Figure::new(x, y, marks));
    if lambda > 0.0 {
        plot.figure.marks.push(
            Mark::level(lambda, Colour::Penalty).width(1.25).labelled(&sweeps::stated(Parameter::Lambda, lambda)),
        );
        plot.figure.marks.push(Mark::dots(&pairs(&ranks, &lifted), radius - 0.4, Colour::Penalty).named("+ λI"));
        let drag = |[_, to]: Xy| Edit::parameter(Parameter::Lambda, round_to(to, 2));
        plot = plot.with(Handle::new(t!("conditioning-penalty"), [1.0, lambda], DragMode::Anywhere, drag));
    }

    let (kappa, bare) = (condition(singular, lambda), if lost > 0 { f64::INFINITY } else { condition(singular, 0.0) });
    let state = if kappa.is_finite() { Conditioning::Number(kappa) } else { Conditioning::Singular { zeros: lost } };
    let unpenalised = if lost > 0 && !decomposed.is_exact {
        Conditioning::PastDoublesWithoutLambda
    } else {
        Conditioning::WithoutLambda(bare)
    };
    let claims = [Some(state), (lambda > 0.0).then_some(unpenalised)].into_iter().flatten().map(Claim::Conditioning);
    let mut content =
        explained(PanelContent::of(plot).claiming(claims), plain[0], plain[plain.len() - 1], lambda, kappa);
    if let Matrix::Design { scale, features, intercept: Intercept::Free } = matrix
        && kappa.is_finite()
    {
        let textbook =
            context.ask_of(Decompose, &Matrix::Design { scale, features, intercept: Intercept::Penalized })?;
        content = content
            .explained(&t!("conditioning-here-each-feature", kappa = or_infinity(condition(&textbook.values, 0.0), 3)));
    }
    Ok(content)
}

fn explained(content: PanelContent, most: f64, least: f64, lambda: f64, kappa: f64) -> PanelContent {
    content.formula(formulas::CONDITION, &[most, least, lambda, kappa]).explained(t!("conditioning-ridge-adds-every"))
}

/// κ at each degree, for each λ to be added.
pub fn by_degree_of(context: &Context, matrix: &Matrix, lambdas: &[f64]) -> Result<Vec<Vec<f64>>, NoAnswer> {
    let sweep = context.scene.sweep(Parameter::Degree, 0);
    let extremes = context.ask_of(ExtremeSingularValues(sweep), matrix)?;
    if extremes.iter().all(|[most, _]| most.is_nan()) {
        context.ask_of(Decompose, matrix)?;
    }
    // A matrix of zeros has no largest value either, and is as singular as any.
    let condition = |values: &[f64; 2], lambda: f64| {
        if values[0] == 0.0 && lambda == 0.0 { f64::INFINITY } else { condition(values, lambda) }
    };
    Ok(lambdas.iter().map(|&lambda| each(&extremes, |values| condition(values, lambda))).collect())
}

/// Lines of κ against the degree, each with its colour and name.
pub fn kappa_plot(scene: &Scene, lines: &[(&[f64], Colour, Dash, &str)]) -> Plot {
    let sweep = scene.sweep(Parameter::Degree, 0);
    let mut marks =
        vec![Mark::level(1.0 / f64::EPSILON, Colour::Muted).dotted().labelled(t!("conditioning-no-digit-left"))];
    marks.extend(
        lines
            .iter()
            .map(|&(values, colour, dash, name)| Mark::line(&sweep.values, values, colour).dash(dash).named(name)),
    );
    for &(values, colour, ..) in lines.iter().filter(|line| finite(line.0).len() == 1) {
        marks.push(Mark::dots(&pairs(&sweep.values, values), 3.0, colour));
    }
    let highest = lines.iter().map(|line| positive_extent(line.0).1).fold(1e3, f64::max);
    sweeps::plot(scene, &sweep, Axis::log("κ", (1.0, highest)).padded(0.03, 0.14), marks)
}

fn by_degree(context: &Context) -> BuildResult {
    let (scene, (matrix, lambda)) = (context.scene, matrix(context.scene)?);
    let kappas = by_degree_of(context, &matrix, &[0.0, lambda])?;
    let mut lines = vec![(&kappas[0][..], Colour::Text, Dash::Dashed, matrix_name(&matrix))];
    lines.extend((lambda > 0.0).then_some((&kappas[1][..], Colour::Penalty, Dash::Solid, "+ λI")));
    let degrees = scene.sweep(Parameter::Degree, 0).values;
    let first_past = |bound: f64| kappas[0].iter().position(|&kappa| kappa > bound).map(|step| degrees[step] as usize);
    let (past, singular) = (first_past(1.0 / f64::EPSILON), first_past(f64::MAX));
    let claim = Conditioning::ByDegree {
        past: past.filter(|_| past != singular),
        singular,
        most: positive_extent(&kappas[0]).1,
    };
    let singular = context.ask_of(Decompose, &matrix)?.values.clone();
    let [most, least] = [singular.first(), singular.last()].map(|value| value.map_or(f64::NAN, |value| value * value));
    Ok(explained(
        PanelContent::of(kappa_plot(scene, &lines)).claiming([Claim::Conditioning(claim)]),
        most,
        least,
        lambda,
        condition(&singular, lambda),
    ))
}

/// κ of a spline's B-splines against its number of knots, and of as many powers of x.
fn beside_powers(context: &Context) -> BuildResult {
    let (scene, (splines, _)) = (context.scene, matrix(context.scene)?);
    let (Some(spline), &Matrix::Design { intercept, .. }) = (scene.spline(), &splines) else {
        return Err(Warning::does_not_apply().into());
    };
    let powers = Matrix::Design { scale: scene.model.scale, features: Features::Powers(1), intercept };
    let lowest = spline.size() - spline.knot_count() - usize::from(intercept != Intercept::None);
    let knots = scene.sweep(Parameter::Knots, 0);
    let mut degrees = each(&knots.values, |count| count + lowest as f64);
    degrees.retain(|&degree| degree <= MAX_DEGREE as f64);
    let kappas = |sweep: Sweep, matrix: &Matrix| {
        context.ask_of(ExtremeSingularValues(sweep), matrix).map(|all| each(&all, |values| condition(values, 0.0)))
    };
    let (own, others) =
        (kappas(knots.clone(), &splines), kappas(Sweep { parameter: Parameter::Degree, values: degrees }, &powers));
    let (now, own, others) = (context.ask_of(Decompose, &splines)?, own?, others?);
    let marks = vec![
        Mark::line(&knots.values, &others, Colour::Bias).dashed().named(label!("conditioning-many-powers-x")),
        Mark::line(&knots.values, &own, Colour::Fit).width(2.0).named(label!("conditioning-b-splines")),
    ];
    let y = Axis::log("κ", (1.0, positive_extent(&[&own[..], &others].concat()).1.max(1e3))).padded(0.03, 0.14);
    let step = knots.values.iter().position(|&count| count == spline.knot_count() as f64);
    let kappa = || or_infinity(condition(&now.values, 0.0), 2);
    let sentence = match (now.values.is_empty(), step.and_then(|step| others.get(step))) {
        (true, _) => t!("conditioning-only-intercept-there-no").into(),
        (false, None) => t!("conditioning-b-splines-alone", kappa = kappa()),
        (false, Some(&rival)) => {
            t!("conditioning-b-splines-and-powers", kappa = kappa(), powers = or_infinity(rival, 2))
        }
    };
    Ok(PanelContent::plot(sweeps::plot(scene, &knots, y, marks), sentence).explained(t!("conditioning-high-powers-x")))
}
