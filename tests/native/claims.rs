//! Every claim that a panel makes, checked by another route, on seeded awkward scenes.

use crate::claims_by_topic as by_topic;
use crate::reference::*;
use crate::shown::*;
use crate::support::*;
use fitscope_analysis::diagnosis::Diagnosis;
use fitscope_choice::Choice;
use fitscope_figure::Geometry;

use fitscope_numeric::formula::Formula;

use std::collections::BTreeSet;

/// `None` where the textbook route has no answer, as when doubles cannot invert AᵀA.
pub type Verdict = Option<bool>;

pub fn near(claimed: f64, found: f64, share: f64) -> bool {
    (claimed - found).abs() <= share * found.abs() + 1e-12
}

/// What is left of an error of 0.
pub fn rounding(scene: &Scene) -> f64 {
    1e-11 * variance_of_y(scene) + 1e-24 * largest(scene.data.y()).powi(2)
}

fn simulated_error(scene: &Scene) -> Option<f64> {
    Some(simulated_parts(scene)?.iter().sum::<f64>() + scene.truth.as_ref()?.noise.powi(2))
}

/// Simulation is allowed its own scatter.
fn is_larger(part: f64, other: f64) -> bool {
    part > 0.6 * other
}

fn follows_advice(scene: &Scene, diagnosis: Diagnosis, is_raised: bool) -> bool {
    let changed = at(scene, diagnosis.parameter, diagnosis.value);
    let (before, after) = (left_out_error(scene), left_out_error(&changed));
    after < before
        && (after < rounding(scene) || near(diagnosis.left_out_after, after, 1e-3))
        && is_raised == (Some(diagnosis.value) > scene.model.get(diagnosis.parameter))
        && simulated_error(&changed).zip(simulated_error(scene)).is_none_or(|(after, before)| after < before)
}

pub fn has_many_fits(scene: &Scene) -> Verdict {
    let features = scene.model.method().features()?;
    let too_few = distinct_inputs(scene) <= features.count(scene.data.dimension());
    too_few.then_some(true).or_else(|| inverse(&design(scene)?, 0.0).map(|_| false))
}

fn lambda(scene: &Scene) -> f64 {
    scene.model.get(Parameter::Lambda).unwrap_or(0.0)
}

fn descent_holds(scene: &Scene, progress: DescentState) -> Verdict {
    let (whole, share) = (design(scene)?, scene.view.get(fitscope_scene::setting::STEP_SHARE));
    let (a, y) = centred(&whole, &targets(scene));
    let solve = |lambda: f64| Some(ridge(&whole, &targets(scene), lambda)?.remove_row(0));
    let (solution, after) = (solve(lambda(scene))?, |steps: f64| descend(&a, &y, lambda(scene), share, steps as usize));
    let objective =
        |beta: &nalgebra::DVector<f64>| (&a * beta - &y).norm_squared() + lambda(scene) * beta.norm_squared();
    let gap = |steps: f64| objective(&after(steps)) - objective(&solution);
    Some(match progress {
        DescentState::AtStart => scene.view.get(fitscope_scene::setting::ITERATION) == 0.0,
        DescentState::NothingToDo => gap(0.0) <= scene.data.len() as f64 * rounding(scene),
        DescentState::Converged { steps, error } => {
            (after(steps) - &solution).norm() <= (error + 1e-5) * solution.norm() && error <= 0.02
        }
        DescentState::Zigzags => {
            let eigen = (a.transpose() * &a).symmetric_eigen();
            let steepest = eigen.eigenvectors.column(eigen.eigenvalues.imax()).into_owned();
            steepest.dot(&(after(1.0) - &solution)) * steepest.dot(&(after(2.0) - &solution)) <= 0.0
        }
        DescentState::LikeRidge { steps, lambda } => {
            (&a * (after(steps) - solve(lambda)?)).norm() < 0.51 * (&a * (after(steps) - &solution)).norm()
        }
        DescentState::UnderWay { steps, left } => near(left, gap(steps) / gap(0.0), 1e-2),
        DescentState::AtStableLimit => share == 1.0,
        DescentState::PastStableLimit(_) => gap(400.0) > gap(399.0),
    })
}

/// The block of (AᵀA + λD)⁻¹ for the pair that the landscape opens on.
fn elongation(scene: &Scene) -> Option<f64> {
    scene.model.is_smoother().then_some(())?;
    let inverse = inverse(&design(scene)?, lambda(scene))?;
    let pair = match inverse.ncols() {
        2 => [0, 1],
        size => [1, if size > 3 && scene.has_curve() { 3 } else { 2 }],
    };
    let mut curvature = inverse.select_rows(&pair).select_columns(&pair).try_inverse()?;
    (0..2).filter(|&axis| pair[axis] > 0).for_each(|axis| curvature[(axis, axis)] -= lambda(scene));
    let eigenvalues = curvature.symmetric_eigenvalues();
    (eigenvalues.min() > 1e-6 * (eigenvalues.max() + lambda(scene)))
        .then(|| (eigenvalues.max() / eigenvalues.min()).sqrt())
}

/// The fit over the part of the plane that its figure names.
fn values_in_view(scene: &Scene) -> Vec<f64> {
    let figure = &fit(scene).plots[0].figure;
    let [xs, ys] = [figure.x.range(), figure.y.range()].map(|(low, high)| linear_grid(low, high, 60));
    values(scene, &if scene.data.dimension() == 1 { xs } else { Points::grid(&xs, &ys).values().to_vec() })
}

/// f at the test rows, or else at the others, for the classes −1 and +1.
fn scores_by_class(scene: &Scene) -> [Vec<f64>; 2] {
    let rows = scene.data.test().unwrap_or(&scene.data);
    let scores = values(scene, rows.x().values());
    [-1.0, 1.0]
        .map(|label| scores.iter().zip(rows.y()).filter(|(_, own)| **own == label).map(|(&score, _)| score).collect())
}

fn holds(scene: &Scene, content: &PanelContent, claim: &Claim) -> Verdict {
    let (y, fitted) = (scene.data.y(), values(scene, scene.data.x().values()));
    let has_gap = |gap: Gap, places: Vec<f64>| {
        (gap == Gap::EmptyWindow) == scene.model.local().is_some() && places.iter().any(|value| !value.is_finite())
    };
    Some(match *claim {
        Claim::OnePoint => y.len() == 1,
        Claim::Interpolates { even_left_out } => {
            training_error(scene) <= rounding(scene) && (!even_left_out || left_out_error(scene) <= rounding(scene))
        }
        Claim::IsTheMean => fitted.iter().all(|value| (value - mean(y)).abs() <= 0.01 * variance_of_y(scene).sqrt()),
        Claim::WorseThanTheMean => training_error(scene) > variance_of_y(scene),
        Claim::Explains(share) => (share - 1.0 + training_error(scene) / variance_of_y(scene)).abs() < 1e-6,
        Claim::LeftOutRatio(ratio) => near(ratio, left_out_error(scene) / training_error(scene), 1e-3),
        Claim::Diagnosed(Diagnosis { overfits, .. }) => {
            let [bias, variance] = simulated_parts(scene)?;
            if overfits {
                is_larger(variance, bias) && left_out_error(scene) > training_error(scene)
            } else {
                is_larger(bias, variance)
            }
        }
        Claim::Advised(diagnosis, is_raised) => follows_advice(scene, diagnosis, is_raised),
        Claim::NoLeftOutError(NoLeftOut::TooManyRefits) => y.len() > 60 && !scene.model.is_smoother(),
        Claim::NoLeftOutError(NoLeftOut::NoPrediction) => left_out_error(scene).is_nan(),
        Claim::NoLeftOutError(NoLeftOut::TooSlow) => {
            y.len() > 60 && scene.model.scale.key() != "none" || !scene.model.is_smoother()
        }
        Claim::NoSumHere(share, gap) => {
            let places =
                values(scene, fitscope_analysis::resampling::test_places(scene.data.x(), scene.test_inputs()).values());
            let missing = places.iter().filter(|value| value.is_nan()).count() as f64 / places.len() as f64;
            has_gap(gap, places) && (share == missing || !scene.model.is_smoother())
        }
        Claim::Minimum(ref claim) => by_topic::minimum(scene, claim)?,
        Claim::Coefficients(ref claim) => by_topic::coefficients(scene, claim)?,
        Claim::Shrinkage(claim) => by_topic::shrinkage(scene, claim)?,
        Claim::Conditioning(claim) => by_topic::conditioning(scene, content, claim)?,
        Claim::Shape(ref claim) => by_topic::shape(scene, content, claim)?,
        Claim::Margin(claim) => by_topic::margin(scene, claim)?,
        Claim::MapHasGaps(share, _) => {
            let places = values_in_view(scene);
            (share - places.iter().filter(|value| value.is_nan()).count() as f64 / places.len() as f64).abs() < 0.06
        }
        Claim::CurveStops(gap) => {
            let (low, high) = content.plots[0].figure.x.range();
            has_gap(gap, values(scene, &linear_grid(low, high, 2000)))
        }
        Claim::PlacesLeftOut(gap) if scene.has_curve() => {
            let (low, high) = scene.data.x().extent(0);
            has_gap(gap, values(scene, &linear_grid(low, high, 2000)))
        }
        Claim::PlacesLeftOut(gap) => has_gap(gap, values_in_view(scene)),
        Claim::HasPole(ref pole) => {
            let (feature, (low, high)) =
                (Formula::parse(&pole.feature, scene.data.inputs()).unwrap(), scene.data.x().extent(0));
            let around = linear_grid(pole.x - 2e-3, pole.x + 2e-3, 4000);
            (low..high).contains(&pole.x) && around.iter().any(|&x| feature.evaluate(&[x]).abs() > 1e5)
        }
        Claim::PointsLeaveTruth { misfit, noise } => {
            let found =
                mean_square_gap(y, &scene.data.x().map(&|x| scene.truth.as_ref().unwrap().f.evaluate(x))).sqrt();
            near(misfit, found, 1e-6) && found > 1.5 * noise
        }
        Claim::Failures { parameter, best, underfitted, overfitted } => {
            let least = simulated_error(&at(scene, parameter, best))?;
            let fails = |value: f64, part: usize| {
                let (changed, parts) = (at(scene, parameter, value), simulated_parts(&at(scene, parameter, value))?);
                Some(
                    is_larger(parts[part], parts[1 - part])
                        && simulated_error(&changed)? > least + rounding(scene) * 1e-9,
                )
            };
            underfitted.map_or(Some(true), |value| fails(value, 0))?
                && overfitted.map_or(Some(true), |value| fails(value, 1))?
        }
        Claim::LeastExpectedError(parameter, value) => {
            let least = simulated_error(&at(scene, parameter, value))?;
            let others = scene.sweep(parameter, 40).values.into_iter().step_by(9);
            others
                .filter_map(|other| simulated_error(&at(scene, parameter, other)))
                .all(|other| least <= 1.35 * other + rounding(scene))
        }
        Claim::LeastFoldedError { folds, parameter, least, simplest, error } => {
            let of = |value: f64| folded_error(&at(scene, parameter, value), folds);
            let mut others = scene.sweep(parameter, 40).values.into_iter().step_by(5).map(of);
            let is_simplest = error > 0.0 || parameter != Parameter::Degree || least == 0.0 || of(least - 1.0) > 1e-26;
            (near(error, of(least), 1e-3) || error.max(of(least)) < rounding(scene))
                && others.all(|other| other.is_nan() || error <= 1.01 * other + rounding(scene))
                && (simplest == least || (simplest < least) == parameter.adds_flexibility())
                && is_simplest
        }
        Claim::Solves { added, is_unique } => {
            let (a, beta) = (
                design(scene)?,
                nalgebra::DVector::from_vec(ask(Summarise, scene).coefficients().unwrap().values.clone()),
            );
            let mut left = a.transpose() * &a * &beta;
            let first = match added {
                Added::Nothing => beta.len(),
                Added::Identity => 0,
                Added::AllButIntercept => 1,
            };
            (first..beta.len()).for_each(|j| left[j] += lambda(scene) * beta[j]);
            let room = 1e-9 * a.norm_squared() * beta.norm() + 1e-9 * (a.transpose() * targets(scene)).norm();
            (left - a.transpose() * targets(scene)).norm() <= room
                && is_unique == (lambda(scene) > 0.0 || !has_many_fits(scene)?)
        }
        Claim::StandardErrors(both) => {
            let a = design(scene)?;
            let (inverse, beta) = (inverse(&a, 0.0)?, ridge(&a, &targets(scene), 0.0)?);
            let noise = (&a * &beta - targets(scene)).norm_squared() / (a.nrows() - a.ncols()) as f64;
            both.iter().all(|&(j, value, error)| {
                (value - beta[j]).abs() <= 1e-4 * beta.amax()
                    && (noise < rounding(scene) || near(error, (noise * inverse[(j, j)]).sqrt(), 1e-3))
            })
        }
        Claim::Undetermined(_) | Claim::NoSingleMle | Claim::Singular(None) => has_many_fits(scene)?,
        Claim::Singular(Some(degree)) => {
            let [at_it, below] =
                [degree, degree - 1].map(|degree| has_many_fits(&at(scene, Parameter::Degree, degree as f64)));
            at_it? && below != Some(true)
        }
        Claim::Elongation(ratio) => near(ratio, elongation(scene)?, 1e-2),
        Claim::Blank { factor, .. } => {
            let figure = &content.plots.iter().find(|plot| plot.figure.caption.ends_with(factor))?.figure;
            let Geometry::Heat(heat) = &figure.marks[2].geometry else { return Some(false) };
            let seen = heat.grid.within(figure.x.range(), figure.y.range());
            seen.iter().filter(|&&density| density > 0.1).count() * 100 < seen.len()
        }
        Claim::Descent(progress) => descent_holds(scene, progress)?,
        Claim::FlatClassifier { is_zero } => {
            let places = values_in_view(scene);
            places.iter().all(|value| (value - places[0]).abs() < 1e-9) && is_zero == (places[0] == 0.0)
        }
        Claim::OneClassPredicted(label) => values_in_view(scene).iter().chain(&fitted).all(|value| value * label > 0.0),
        Claim::OwnClassProbability(median) => {
            let chances: Vec<f64> = fitted.iter().zip(y).map(|(f, label)| 1.0 / (1.0 + (-f * label).exp())).collect();
            [1.0, -1.0]
                .iter()
                .all(|side| 2 * chances.iter().filter(|&chance| side * (chance - median) > 1e-9).count() <= y.len())
        }
        Claim::RocArea(area) => {
            let [negative, positive] = scores_by_class(scene);
            let order = |high: &f64| {
                negative.iter().map(|low| 0.5 * f64::from(high > low) + 0.5 * f64::from(high >= low)).sum::<f64>()
            };
            near(area, positive.iter().map(order).sum::<f64>() / (negative.len() * positive.len()) as f64, 1e-12)
        }
        Claim::Catches { true_rate, false_rate } => {
            let rate =
                |scores: Vec<f64>| scores.iter().filter(|&&score| score > 0.0).count() as f64 / scores.len() as f64;
            scores_by_class(scene).map(rate) == [false_rate, true_rate]
        }
        Claim::BoundaryOutOfView => values_in_view(scene).windows(2).all(|pair| pair[0] * pair[1] > 0.0),
        Claim::StraightBoundary(share) => {
            let model = match scene.model.get(Parameter::C) {
                Some(c) => {
                    crate::support::scene(
                        &classes(1, 2),
                        json!({ "kind": "svm", "c": c, "scale": scene.model.scale.key() }),
                    )
                    .model
                }
                None => scene.model.with(Parameter::Degree, 1.0),
            };
            let line = Scene { model, ..scene.clone() };
            let own = values(&line, scene.data.x().values());
            let wrong = error_of(scene, y, &own);
            share.map_or(own.iter().all(|value| (value - own[0]).abs() < 1e-9), |share| share == wrong)
        }
        Claim::AnotherModel => scene.model.get(Parameter::Degree) != Some(2.0),
        Claim::SlacksNotDrawn { count, of, .. } => {
            let Geometry::Line(strokes) = &content.overlay[0].geometry else { return Some(false) };
            of == fitted.iter().zip(y).filter(|(value, label)| *value * *label < 1.0 - 1e-9).count()
                && count + strokes.len() / 3 == of
        }
    })
}

pub fn one_of<T: Clone>(random: &mut Random, options: &[T]) -> T {
    options[random.between(0.0, options.len() as f64) as usize].clone()
}

pub fn regression(seed: u32) -> Scene {
    let mut random = random(seed);
    let (f, count, noise) = (
        one_of(&mut random, &["1 + 2*x", "x^3 - x", "sin(3*x)", "sin(3*x)", "abs(x)", "0.7"]),
        one_of(&mut random, &[1, 2, 3, 5, 8, 8, 14, 14, 25]),
        one_of(&mut random, &[0.0, 0.05, 0.3, 0.3]),
    );
    let (degree, lambda) = (one_of(&mut random, &[0, 1, 2, 3, 5, 12]), one_of(&mut random, &[1e-8, 1e-3, 1.0, 1e4]));
    let (width, pole) =
        (one_of(&mut random, &[0.04, 0.3, 5.0]), one_of(&mut random, &["1/x1", "1/(x1 - 0.3)", "log(x1 + 1.01)"]));
    let models = [
        json!({ "kind": "linear", "degree": degree }),
        json!({ "kind": "linear", "degree": degree }),
        json!({ "kind": "linear", "degree": degree, "penalty": "ridge", "lambda": lambda }),
        json!({ "kind": "linear", "degree": degree, "penalty": "ridge", "lambda": lambda }),
        json!({ "kind": "linear", "degree": degree.min(5), "penalty": "lasso", "lambda": lambda }),
        json!({ "kind": "linear", "features": ["x1", pole] }),
        json!({ "kind": "smoothing_spline", "lambda": lambda }),
        json!({ "kind": "kernel_ridge", "kernel": { "kind": "gaussian", "sigma": width }, "lambda": lambda }),
        json!({ "kind": "local", "h": width, "degree": degree % 2, "window": one_of(&mut random, &["boxcar", "gaussian"]) }),
    ];
    let (model, truth) = (one_of(&mut random, &models), Formula::parse(f, &["x".into()]).unwrap());
    let row = |row: usize| {
        let x = -1.0 + 2.0 * (row as f64 + random.between(0.1, 0.9)) / count as f64;
        vec![x, truth.evaluate(&[x]) + noise * random.normal()]
    };
    let mut json = scene_json(&(0..count).map(row).collect(), model);
    if !seed.is_multiple_of(4) {
        json["truth"] = json!({ "f": if seed % 11 == 1 { "5*x" } else { f }, "noise": noise });
    }
    let (share, steps) = (one_of(&mut random, &[0.2, 0.2, 0.8, 1.0, 1.1]), one_of(&mut random, &[0, 2, 10, 300]));
    json["view"] = json!({ "settings": { "step-size": share, "iteration": steps } });
    read(&json)
}

pub fn classifier(seed: u32) -> Scene {
    let mut random = random(seed);
    let kernels = [json!({ "kind": "linear" }), json!({ "kind": "gaussian", "sigma": 0.5 })];
    let model = json!({ "kind": "svm", "c": one_of(&mut random, &[1e-4, 1.0, 100.0]), "kernel": one_of(&mut random, &kernels) });
    let logistic = json!({ "kind": "logistic", "degree": 1 + seed % 3, "penalty": one_of(&mut random, &["ridge", "lasso"]), "lambda": one_of(&mut random, &[1e-3, 50.0]) });
    let mut scene = scene(&classes(seed, one_of(&mut random, &[2, 5, 21])), if seed < 14 { model } else { logistic });
    scene.hold_out(
        if seed.is_multiple_of(2) && scene.data.len() > 5 { 0.3 } else { 0.0 },
        fitscope_scene::Sampling::Stratified,
    );
    scene
}

/// Its variant, and the one inside that, as in `Margin` and `Margin(Hard`.
fn kinds_of(claim: &Claim) -> [String; 2] {
    let text = format!("{claim:?}");
    let words: Vec<&str> = text.split(['(', ')', ' ']).collect();
    [words[0].into(), words[..words.len().min(2)].join("(")]
}

/// Returns the kinds of claim that were checked.
fn check(scenes: impl Iterator<Item = Scene>) -> BTreeSet<String> {
    let (mut checked, mut failures) = (BTreeSet::new(), Vec::new());
    for (number, scene) in scenes.enumerate() {
        let offered = Panel::offered(&scene).into_iter();
        let contents =
            offered.flat_map(|panel| tabs(&scene, panel.name)).map(|(_, content)| content).chain([fit(&scene)]);
        let mut seen: Vec<Claim> = Vec::new();
        for content in contents {
            for claim in content.claims.iter().filter(|claim| !seen.contains(claim)) {
                assert_says(&content, &claim.sentence());
                match holds(&scene, &content, claim) {
                    Some(true) => checked.extend(kinds_of(claim)),
                    Some(false) => failures.push(format!(
                        "scene {number}, {} rows, {:?}: {claim:?}",
                        scene.data.len(),
                        scene.model
                    )),
                    None => {}
                }
            }
            seen.extend(content.claims.clone());
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
    checked
}

#[track_caller]
fn assert_covers(checked: &BTreeSet<String>, kinds: &str) {
    let missing: Vec<&str> = kinds.split_whitespace().filter(|kind| !checked.contains(*kind)).collect();
    assert!(missing.is_empty(), "no scene proved {missing:?}");
}

#[test]
fn claims_about_regressions_hold() {
    let count = std::env::var("FUZZ_SCENES").map_or(80, |count| count.parse().unwrap());
    let rows = linear_grid(0.0, 1.0, 11).into_iter().map(|x| vec![x, x * x]).collect();
    let thin_window = scene(&rows, json!({ "kind": "local", "window": "boxcar", "h": 0.1, "degree": 3 }));
    assert_covers(
        &check((0..count).map(regression).chain([thin_window])),
        "OnePoint Interpolates IsTheMean WorseThanTheMean Explains LeftOutRatio Diagnosed Advised NoLeftOutError CurveStops \
         HasPole PointsLeaveTruth Failures LeastExpectedError LeastFoldedError Solves StandardErrors Undetermined Elongation \
         Singular NoSingleMle Descent NoSumHere Minimum(Error Minimum(Cell Minimum(Folded Minimum(HighestEvidence \
         Coefficients(Zeros Coefficients(AllZero Coefficients(Length Coefficients(Largest Coefficients(DualWeights \
         Coefficients(Cancelling Shrinkage(Matched Conditioning(Number Conditioning(Singular Conditioning(WithoutLambda \
         Conditioning(ByDegree Conditioning(Digits Shape(Peak Shape(LargestResidual Shape(LocalDegree Shape(PrimalIsDual",
    );
}

#[test]
fn claims_about_classifiers_hold() {
    let corners = vec![vec![1.0, 1.0, 1.0], vec![-1.0, -1.0, 1.0], vec![1.0, -1.0, -1.0], vec![-1.0, 1.0, -1.0]];
    let scenes = (0..22).map(classifier).chain([scene(&corners, json!({ "kind": "svm", "c": 1 }))]);
    assert_covers(
        &check(scenes),
        "FlatClassifier OneClassPredicted StraightBoundary AnotherModel SlacksNotDrawn OwnClassProbability RocArea Catches \
         Minimum(Rate Minimum(ExpectedRate Margin(Hard Margin(Soft Margin(Width Margin(SupportVectors Margin(TwoRoutes \
         Margin(TwoLosses Margin(Lifted",
    );
}

#[test]
fn claims_about_the_built_in_data_hold() {
    let mut scenes: Vec<Scene> = ["nile", "engel", "longley", "penguins", "co2"].map(built_in).into();
    // Refitting without each of 261 rows is slow, and a year of them shows the same.
    scenes[4] = with_data(&scenes[4], scenes[4].data.select(&(0..52).collect::<Vec<_>>()));
    scenes.push(used(&fitscope_scene::starters::room(), &[("window", "boxcar"), ("h", "0.3")]));
    scenes.push(used(&scenes[2], &[("penalty", "subset")]));
    scenes.push(used(&fitscope_scene::starters::sparse(), &[("inputs", "6"), ("n", "14")]));
    scenes.iter_mut().for_each(|scene| scene.resampling.datasets = 3);
    assert_covers(
        &check(scenes.into_iter()),
        "Explains LeastFoldedError StandardErrors MapHasGaps Shape(Effect Shape(MostAlike Coefficients(Subset Coefficients(Recovery",
    );
}

#[test]
fn a_false_claim_is_caught() {
    let scene = scene(&noisy(1, 12, 1), json!({ "kind": "linear", "degree": 3, "penalty": "ridge", "lambda": 10 }));
    let worse = Diagnosis {
        overfits: true,
        parameter: Parameter::Lambda,
        value: 1e4,
        training: 0.1,
        left_out: 1.0,
        left_out_after: 0.1,
    };
    for claim in [
        Claim::IsTheMean,
        Claim::Advised(worse, true),
        Claim::Solves { added: Added::Identity, is_unique: true },
        Claim::NoSingleMle,
        Claim::Minimum(Minimum::Folded { folds: 5, parameter: Parameter::Lambda, value: 1e3 }),
        Claim::Coefficients(AboutCoefficients::Zeros { count: 1, of: 3 }),
        Claim::Conditioning(Conditioning::Number(7.0)),
        Claim::Shape(AboutShape::LargestResidual(None, String::new())),
    ] {
        assert_eq!(holds(&scene, &PanelContent::default(), &claim), Some(false), "{claim:?}");
    }
}
