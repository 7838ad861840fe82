//! The checks of the claims that come in families. See `claims.rs`.

use crate::claims::{Verdict, has_many_fits, near, rounding};
use crate::reference::*;
use crate::shown::*;
use crate::support::*;
use fitscope_choice::Choice;
use fitscope_figure::Geometry;
use fitscope_model::scaling::Scale;
use fitscope_numeric::stats::deviation;
use nalgebra::{DMatrix, DVector};

fn lambda(scene: &Scene) -> f64 {
    scene.model.get(Parameter::Lambda).unwrap_or(0.0)
}

fn error_by(scene: &Scene, criterion: Criterion) -> Option<f64> {
    // The reference lays knots and families anew over each fold.
    let moves = scene.model.method().features().is_some_and(|features| features.is_laid_over_inputs());
    match criterion {
        Criterion::LeftOut => (!moves).then(|| left_out_error(scene)),
        Criterion::Folded(folds) => (!moves).then(|| folded_error(scene, folds)),
        Criterion::Test => test_error(scene),
        Criterion::TrueTest => true_error(scene),
    }
}

/// Whether some of the sweep's other settings do no better, by `of`.
fn is_least(
    scene: &Scene,
    (parameter, value): (Parameter, f64),
    steps: usize,
    of: &dyn Fn(&Scene) -> Option<f64>,
) -> Verdict {
    let least = of(&at(scene, parameter, value))?;
    let others = scene.sweep(parameter, steps).values.into_iter().step_by(6);
    let room = 1e-3 * least.abs() + rounding(scene);
    Some(
        others
            .filter_map(|other| of(&at(scene, parameter, other)))
            .all(|other| other.is_nan() || least <= other + room),
    )
}

/// log N(y; 0, σ²C) with a free intercept's dimension taken out, for ridge on powers.
fn log_evidence(scene: &Scene) -> Option<f64> {
    let (a, y) = centred(&design(scene)?, &targets(scene));
    let (n, noise) = (y.len(), scene.given_noise()?);
    let covariance = DMatrix::identity(n, n) + &a * a.transpose() / lambda(scene);
    let factor = covariance.cholesky().filter(|_| a.norm_squared() < 1e11 * lambda(scene))?;
    let spread = (n - 1) as f64 * (std::f64::consts::TAU * noise * noise).ln();
    Some(-0.5 * (spread + factor.ln_determinant() + y.dot(&factor.solve(&y)) / (noise * noise)))
}

pub fn minimum(scene: &Scene, claim: &Minimum) -> Verdict {
    let agrees = |claimed: f64, found: f64| near(claimed, found, 1e-3) || claimed.max(found) <= rounding(scene);
    Some(match *claim {
        Minimum::Error { criterion, parameter, value, error, training } => {
            let there = at(scene, parameter, value);
            agrees(error, error_by(&there, criterion)?)
                && agrees(training, training_error(&there))
                && is_least(scene, (parameter, value), 40, &|scene| error_by(scene, criterion))?
        }
        Minimum::Rate { folds, parameter, value, error, training } => {
            let there = at(scene, parameter, value);
            agrees(error, folded_error(&there, folds))
                && agrees(training, training_error(&there))
                && is_least(scene, (parameter, value), 25, &|scene| Some(folded_error(scene, folds)))?
        }
        Minimum::Folded { folds, parameter, value } => {
            is_least(scene, (parameter, value), 40, &|scene| error_by(scene, Criterion::Folded(folds)))?
        }
        Minimum::Cell { criterion, settings: [(other, value), along], error, .. } => {
            let row = at(scene, other, value);
            agrees(error, error_by(&at(&row, along.0, along.1), criterion)?)
                && is_least(&row, along, 27, &|scene| error_by(scene, criterion))?
        }
        Minimum::ExpectedRate { parameter, value, error, disagreement } => {
            let alone = |value: f64| {
                let sweep = fitscope_model::Sweep { parameter, values: vec![value] };
                ask(fitscope_analysis::ensemble::Vote(scene.resamples(), sweep), scene).steps[0]
            };
            let own = scene.model.get(parameter)?;
            near(error, alone(value).test_error, 0.02) && disagreement <= 0.5 && error <= alone(own).test_error + 1e-9
        }
        Minimum::HighestEvidence { parameter, value } => {
            is_least(scene, (parameter, value), 40, &|scene| Some(-log_evidence(scene)?))?
        }
    })
}

/// By the normal equations where they can be trusted, and otherwise as the report has them.
fn coefficients_of(scene: &Scene) -> Option<Vec<f64>> {
    let by_inverse = || ridge(&design(scene).filter(|_| scene.model.is_smoother())?, &targets(scene), lambda(scene));
    let reported = || Some(try_ask(Summarise, scene).ok()?.exact_coefficients().ok()?.values.clone());
    by_inverse().map(|beta| beta.as_slice().to_vec()).or_else(reported)
}

fn rss_of(a: &DMatrix<f64>, y: &DVector<f64>, features: &[usize]) -> Option<f64> {
    let kept = a.select_columns(&[&[0], features].concat());
    Some((&kept * ridge(&kept, y, 0.0)? - y).norm_squared())
}

pub fn coefficients(scene: &Scene, claim: &AboutCoefficients) -> Verdict {
    let first = scene.model.method().first_penalised();
    let is_flat = |scene: &Scene| {
        let fitted = values(scene, scene.data.x().values());
        fitted.iter().all(|value| (value - fitted[0]).abs() <= 1e-9 * largest(scene.data.y()))
    };
    Some(match *claim {
        AboutCoefficients::Zeros { count, of } => {
            let beta = coefficients_of(scene)?;
            let last = &beta[beta.len() - of..];
            let below = |limit: f64| last.iter().filter(|value| value.abs() <= limit).count();
            (below(0.0)..=below(1e-5 * largest(&beta))).contains(&count)
        }
        AboutCoefficients::AllZero(AllZero::Always) => is_flat(scene) && is_flat(&at(scene, Parameter::Lambda, 1e-6)),
        AboutCoefficients::AllZero(_) => is_flat(scene) && is_flat(&at(scene, Parameter::Lambda, 2.0 * lambda(scene))),
        AboutCoefficients::Length(length) => near(length, norm(&coefficients_of(scene)?[first..]), 1e-4),
        AboutCoefficients::Largest { number, value, .. } => {
            let beta = coefficients_of(scene)?;
            near(value, beta[number], 1e-4) && near(value.abs(), largest(&beta[first..]), 1e-4)
        }
        AboutCoefficients::DualWeights { largest: most, df } => {
            let residuals = difference(scene.data.y(), &values(scene, scene.data.x().values()));
            (most - largest(&residuals) / lambda(scene)).abs() <= 1e-4 * most + 1e-13 / lambda(scene)
                && df <= scene.data.len() as f64 + 1e-9
        }
        AboutCoefficients::Recovery { idle, active, error } => {
            let truth = scene.truth.as_ref()?;
            let slope = |of: &dyn Fn(&[f64]) -> f64, input: usize| {
                let mut place = vec![0.0; scene.data.dimension()];
                let at_origin = of(&place);
                place[input] = 1.0;
                of(&place) - at_origin
            };
            let both = |input| [slope(&|x| truth.f.evaluate(x), input), slope(&|x| values(scene, x)[0], input)];
            let all: Vec<[f64; 2]> = (0..scene.data.dimension()).map(both).collect();
            let count = |is_idle: bool| {
                let own = || all.iter().filter(|[truth, _]| (*truth == 0.0) == is_idle);
                [own().filter(|[_, fitted]| fitted.abs() < 1e-12).count(), own().count()]
            };
            let misses: Vec<f64> = all.iter().map(|[truth, fitted]| fitted - truth).collect();
            [idle, active] == [count(true), count(false)] && near(error, norm(&misses), 1e-6)
        }
        AboutCoefficients::Cancelling { number, reach, sum } => {
            let (low, high) = Some(scene.data.x().extent(0)).filter(|(low, high)| low < high)?;
            design(scene).filter(|_| scene.model.scale == Scale::None)?;
            let term = coefficients_of(scene)?[number] * low.abs().max(high.abs()).powi(number as i32);
            near(reach, term.abs(), 1e-4) && near(sum, largest(&values(scene, &linear_grid(low, high, 161))), 1e-6)
        }
        AboutCoefficients::Subset { ref kept, .. } => {
            let (a, y) = (design(scene)?, targets(scene));
            let subset = |bits: usize| (1..a.ncols()).filter(|j| bits >> (j - 1) & 1 == 1).collect::<Vec<_>>();
            let least = rss_of(&a, &y, &kept.iter().map(|(j, _)| *j).collect::<Vec<_>>())?;
            let rivals = (0..1 << (a.ncols() - 1)).map(subset).filter(|other| other.len() == kept.len());
            rivals.filter_map(|other| rss_of(&a, &y, &other)).all(|rss| least <= rss * (1.0 + 1e-6))
        }
    })
}

/// Of the centred AᵀA, largest first, where doubles can tell them from 0.
fn eigenvalues(scene: &Scene) -> Option<Vec<f64>> {
    let (a, _) = centred(&design(scene)?, &targets(scene));
    let mut all = (a.ncols() > 0).then(|| (a.transpose() * &a).symmetric_eigenvalues())?.as_slice().to_vec();
    all.sort_by(|a, b| b.total_cmp(a));
    (all[all.len() - 1] > 1e-11 * all[0]).then_some(all)
}

fn kappa(scene: &Scene, lambda: f64) -> Option<f64> {
    eigenvalues(scene).map(|all| (all[0] + lambda) / (all[all.len() - 1] + lambda))
}

pub fn shrinkage(scene: &Scene, claim: AboutShrinkage) -> Verdict {
    let all = eigenvalues(scene)?;
    let kept = |lambda: f64| all.iter().map(|value| value / (value + lambda)).sum::<f64>();
    let own = scene.model.get(Parameter::Size).unwrap_or_else(|| kept(lambda(scene)));
    Some(match claim {
        AboutShrinkage::AllKept => own > all.len() as f64 - 0.01,
        AboutShrinkage::AllDropped => own < 0.01,
        AboutShrinkage::Matched { lambda, total, components, .. } => {
            near(total, kept(lambda), 1e-4) && near(total, own, 1e-4) && (components as f64 - total).abs() <= 0.5
        }
    })
}

pub fn conditioning(scene: &Scene, content: &PanelContent, claim: Conditioning) -> Verdict {
    let at_degree = |degree: usize| at(scene, Parameter::Degree, degree as f64);
    Some(match claim {
        Conditioning::Number(claimed) => {
            near(claimed, kappa(scene, if scene.model.is_smoother() { lambda(scene) } else { 0.0 })?, 1e-3)
        }
        Conditioning::Singular { zeros } => {
            let count = scene.model.method().features()?.count(scene.data.dimension());
            has_many_fits(scene)? && zeros + distinct_inputs(scene) > count
        }
        Conditioning::WithoutLambda(f64::INFINITY) => has_many_fits(scene)?,
        Conditioning::WithoutLambda(claimed) => near(claimed, kappa(scene, 0.0)?, 1e-3),
        Conditioning::PastDoublesWithoutLambda => scene.model.kernel().is_some() && scene.data.len() > 1,
        Conditioning::ByDegree { past, singular, .. } => {
            design(scene)?;
            let is_first_singular = |degree: usize| {
                has_many_fits(&at_degree(degree)) == Some(true) && has_many_fits(&at_degree(degree - 1)) != Some(true)
            };
            past.is_none_or(|degree| kappa(&at_degree(degree), 0.0).is_none()) && singular.is_none_or(is_first_singular)
        }
        Conditioning::Digits { kept, .. } => {
            let lines = content.plots[0]
                .figure
                .marks
                .iter()
                .filter_map(|mark| if let Geometry::Line(path) = &mark.geometry { Some(path) } else { None });
            kept.into_iter().zip(lines).all(|(kept, path)| {
                let first_loss = path.iter().find(|[_, digits]| *digits < 1.0).map(|[degree, _]| *degree as usize);
                match kept {
                    DigitsKept::NoneFrom(degree) => first_loss == Some(degree),
                    DigitsKept::AtLeast(least) => {
                        path.iter().all(|[_, digits]| digits.is_nan() || *digits >= least as f64)
                    }
                }
            })
        }
    })
}

fn correlation(scene: &Scene, inputs: [usize; 2]) -> f64 {
    let [u, v] = inputs.map(|input| scene.data.x().column(input));
    let products: Vec<f64> = u.iter().zip(&v).map(|(a, b)| (a - mean(&u)) * (b - mean(&v))).collect();
    mean(&products) / (deviation(&u) * deviation(&v))
}

pub fn shape(scene: &Scene, content: &PanelContent, claim: &AboutShape) -> Verdict {
    let data = &scene.data;
    Some(match *claim {
        AboutShape::Peak { part, height, x, .. } => {
            let truth = scene.truth.as_ref().filter(|_| scene.model.is_smoother())?;
            let unit = |row: usize| (0..data.len()).map(|own| f64::from(own == row)).collect();
            let at_place = |x: f64| {
                let weight = |row: usize| values(&with_data(scene, data.with_targets(unit(row))), &[x])[0];
                let weights: Vec<f64> = (0..data.len()).map(weight).collect();
                match part {
                    Part::Variance => (truth.noise * norm(&weights)).powi(2),
                    Part::Bias => {
                        (dot(&weights, &data.x().map(&|x| truth.f.evaluate(x))) - truth.f.evaluate(&[x])).powi(2)
                    }
                }
            };
            let (low, high) = data.x().extent(0);
            let room = 1e-3 * height + rounding(scene);
            (height - at_place(x)).abs() <= room
                && linear_grid(low, high, 3)
                    .into_iter()
                    .map(at_place)
                    .all(|other| other.is_nan() || other <= height + room)
        }
        AboutShape::Effect { input, is_additive } => {
            let (low, high) = data.x().extent(input);
            let rise = |row: &[f64]| {
                let ends = [low, 0.3 * low + 0.7 * high].map(|x| [&row[..input], &[x], &row[input + 1..]].concat());
                values(scene, &ends[1])[0] - values(scene, &ends[0])[0]
            };
            let rises: Vec<f64> = data.x().rows().map(rise).filter(|rise| rise.is_finite()).collect();
            (rises.len() > 1).then(|| is_additive == (deviation(&rises) <= 1e-8 * deviation(data.y())))?
        }
        AboutShape::MostAlike { inputs: [(first, _), (second, _)], correlation: claimed } => {
            let mut pairs = (0..data.dimension()).flat_map(|one| (0..one).map(move |other| [one, other]));
            near(claimed, correlation(scene, [first, second]), 1e-9)
                && pairs.all(|pair| correlation(scene, pair).abs() <= claimed.abs() + 1e-9)
        }
        AboutShape::LargestResidual(worst, _) => {
            let residuals = difference(data.y(), &values(scene, data.x().values()));
            let (found, claimed) = worst.map_or((0.0, 0.0), |(row, residual)| (residuals[row], residual));
            (found - claimed).abs().max(largest(&residuals) - claimed.abs()) <= 1e-6 * largest(data.y())
        }
        AboutShape::LocalDegree { x, degree } => {
            let local =
                scene.model.local().filter(|local| local.neighbours.is_none() && scene.model.scale == Scale::None)?;
            let members = data.x().values().iter().filter(|own| local.window.height((*own - x).abs() / local.h) > 0.0);
            (local.window.key() != "gaussian").then(|| members.count() == degree + 1)?
        }
        AboutShape::PrimalIsDual { difference: claimed, .. } => {
            let [Geometry::Line(primal), Geometry::Line(dual)] =
                [0, 1].map(|k| &content.plots[0].figure.marks[k].geometry)
            else {
                return Some(false);
            };
            primal.iter().zip(dual).all(|(a, b)| (a[1] - b[1]).abs() <= claimed + 1e-15 * a[1].abs())
        }
    })
}

pub fn margin(scene: &Scene, claim: AboutMargin) -> Verdict {
    let (y, fitted) = (scene.data.y(), values(scene, scene.data.x().values()));
    let margins: Vec<f64> = fitted.iter().zip(y).map(|(value, label)| value * label).collect();
    let below = |limit: f64| margins.iter().filter(|&&margin| margin < limit).count();
    let is_same_fit = |other: &Scene| largest(&difference(&values(other, scene.data.x().values()), &fitted)) <= 1e-5;
    let alphas = || Some(ask(Summarise, scene).dual().ok()?.to_vec());
    Some(match claim {
        AboutMargin::Hard { on } => {
            let stricter = at(scene, Parameter::C, 10.0 * scene.model.get(Parameter::C)?);
            below(1.0 - 1e-9) == 0 && on <= below(1.0 + 1e-9) && is_same_fit(&stricter)
        }
        AboutMargin::Soft { on, inside, wrong, others, .. } => {
            inside == below(1.0 - 1e-9)
                && on + inside <= below(1.0 + 1e-9)
                && on + inside + others == y.len()
                && wrong as f64 / y.len() as f64 == training_error(scene)
        }
        // ‖w‖² = Σαᵢyᵢf(xᵢ), since Σαᵢyᵢ = 0.
        AboutMargin::Width(length) => {
            (length * length - dot(&alphas()?, &margins)).abs() <= 1e-6 * length * length + 1e-12
        }
        AboutMargin::SupportVectors { count, of } => {
            of == y.len() && (below(1.0 - 1e-9)..=below(1.0 + 1e-9)).contains(&count)
        }
        AboutMargin::TwoRoutes { lambda, w, .. } => {
            let bound = scene.model.svm()?.bound(y.len());
            near(lambda, 1.0 / (bound * y.len() as f64), 1e-12) && w <= 1e-3 * (1.0 + dot(&alphas()?, &margins).sqrt())
        }
        AboutMargin::TwoLosses { of, ridge, svm, agreed } => {
            let weighted = alphas()?.iter().filter(|&&alpha| alpha > 0.0).count();
            of == y.len() && svm == weighted && ridge.max(agreed) <= of
        }
        AboutMargin::Lifted { wrong, .. } => {
            let model = scene.model.with_estimator(scene.model.method().on_monomials(2)?);
            let lifted = Scene { model, ..scene.clone() };
            let own = values(&lifted, scene.data.x().values());
            wrong
                .map_or(own.iter().all(|value| (value - own[0]).abs() < 1e-9), |wrong| wrong == training_error(&lifted))
        }
    })
}
