//! Answers by the textbook route: refits, simulation, and nalgebra on the design matrix itself.

use crate::support::*;
use fitscope_analysis::folds::deal_folds;
use fitscope_data::Dataset;
use fitscope_model::Intercept;
use fitscope_model::scaling::Scale;
use nalgebra::{DMatrix, DVector};

pub fn with_data(scene: &Scene, data: Dataset) -> Scene {
    Scene { data: Rc::new(data), ..scene.clone() }
}

pub fn at(scene: &Scene, parameter: Parameter, value: f64) -> Scene {
    Scene { model: scene.model.with(parameter, value), ..scene.clone() }
}

/// NaN where there is no fit.
pub fn values(scene: &Scene, places: &[f64]) -> Vec<f64> {
    let places = Points::new(scene.data.dimension(), places.to_vec());
    try_ask(Predict(places.clone()), scene).map_or(vec![f64::NAN; places.len()], |values| values.to_vec())
}

pub fn mean_square_gap(first: &[f64], second: &[f64]) -> f64 {
    mean(&first.iter().zip(second).map(|(a, b)| (a - b).powi(2)).collect::<Vec<_>>())
}

pub fn training_error(scene: &Scene) -> f64 {
    error_of(scene, scene.data.y(), &values(scene, scene.data.x().values()))
}

pub fn variance_of_y(scene: &Scene) -> f64 {
    mean_square_gap(scene.data.y(), &vec![mean(scene.data.y()); scene.data.len()])
}

/// By refitting without each row.
pub fn left_out_error(scene: &Scene) -> f64 {
    let held = |row: usize| values(&with_data(scene, scene.data.without(row)), scene.data.x().row(row))[0];
    mean_square_gap(scene.data.y(), &(0..scene.data.len()).map(held).collect::<Vec<_>>())
}

/// Bias² and variance over the range of x, from new noise on the known truth.
pub fn simulated_parts(scene: &Scene) -> Option<[f64; 2]> {
    const DATASETS: usize = 80;
    let truth = scene.truth.as_ref().filter(|_| scene.has_curve())?;
    let ((low, high), mut random) = (scene.data.x().extent(0), random(99));
    let grid = linear_grid(low, high, 121);
    let mut fit = |_| {
        let y = scene.data.x().rows().map(|x| truth.f.evaluate(x) + truth.noise * random.normal()).collect();
        values(&with_data(scene, scene.data.with_targets(y)), &grid)
    };
    let fits: Vec<Vec<f64>> = (0..DATASETS).map(&mut fit).collect();
    let average: Vec<f64> = (0..grid.len()).map(|i| mean(&fits.iter().map(|fit| fit[i]).collect::<Vec<_>>())).collect();
    let variance = mean(&fits.iter().map(|fit| mean_square_gap(fit, &average)).collect::<Vec<_>>());
    let exact: Vec<f64> = grid.iter().map(|&x| truth.f.evaluate(&[x])).collect();
    let bias = (mean_square_gap(&average, &exact) - variance / DATASETS as f64).max(0.0);
    (bias + variance).is_finite().then_some([bias, variance])
}

fn standardised(column: Vec<f64>) -> Vec<f64> {
    let level = mean(&column);
    let spread = mean_square_gap(&column, &vec![level; column.len()]).sqrt();
    column.iter().map(|value| (value - level) / spread).collect()
}

/// A with its column of ones, for powers of one input or a plane on several, with a free intercept.
pub fn design(scene: &Scene) -> Option<DMatrix<f64>> {
    let linear = scene.model.linear().filter(|linear| linear.intercept == Intercept::Free)?;
    let (degree, x) = (linear.features.polynomial_degree()?, scene.data.x());
    let scaled = |scale: Scale, column| if scene.model.scale == scale { standardised(column) } else { column };
    let input = |input: usize| scaled(Scale::Inputs, x.column(input));
    let features: Vec<Vec<f64>> = match (x.dimension(), degree) {
        (1, _) => (1..=degree as i32).map(|power| input(0).iter().map(|x| x.powi(power)).collect()).collect(),
        (inputs, 1) => (0..inputs).map(input).collect(),
        _ => return None,
    };
    let columns = [vec![1.0; x.len()]].into_iter().chain(features.into_iter().map(|own| scaled(Scale::Features, own)));
    Some(DMatrix::from_columns(&columns.map(DVector::from_vec).collect::<Vec<_>>()))
}

pub fn targets(scene: &Scene) -> DVector<f64> {
    DVector::from_column_slice(scene.data.y())
}

/// (AᵀA + λD)⁻¹, where doubles can be trusted with it.
pub fn inverse(a: &DMatrix<f64>, lambda: f64) -> Option<DMatrix<f64>> {
    let mut gram = a.transpose() * a;
    (1..gram.ncols()).for_each(|j| gram[(j, j)] += lambda);
    let eigenvalues = gram.symmetric_eigenvalues();
    (eigenvalues.min() > 1e-10 * eigenvalues.max()).then(|| gram.try_inverse()).flatten()
}

pub fn ridge(a: &DMatrix<f64>, y: &DVector<f64>, lambda: f64) -> Option<DVector<f64>> {
    Some(inverse(a, lambda)? * a.transpose() * y)
}

/// A without its ones, and y, both centred: the problem with the free intercept taken out.
pub fn centred(a: &DMatrix<f64>, y: &DVector<f64>) -> (DMatrix<f64>, DVector<f64>) {
    let mut rest = a.columns(1, a.ncols() - 1).into_owned();
    rest.column_iter_mut().for_each(|mut column| column.add_scalar_mut(-column.mean()));
    (rest, y.add_scalar(-y.mean()))
}

/// Takes the steps one by one, each `share` of the stable limit.
pub fn descend(a: &DMatrix<f64>, y: &DVector<f64>, lambda: f64, share: f64, steps: usize) -> DVector<f64> {
    let step = share / ((a.transpose() * a).symmetric_eigenvalues().max() + lambda);
    (0..steps).fold(DVector::zeros(a.ncols()), |beta, _| {
        let gradient = 2.0 * (a.transpose() * (a * &beta - y) + lambda * &beta);
        beta - step * gradient
    })
}

pub fn distinct_inputs(scene: &Scene) -> usize {
    let rows: Vec<&[f64]> = scene.data.x().rows().collect();
    (0..rows.len()).filter(|&row| !rows[..row].contains(&rows[row])).count()
}

/// The folds are the panel's own; the refits are not. An error rate for a classifier.
pub fn folded_error(scene: &Scene, folds: usize) -> f64 {
    let mut held = vec![0.0; scene.data.len()];
    for (rows, others) in deal_folds(&scene.data, scene.model.task(), folds, scene.resampling.seed) {
        let rest = with_data(scene, scene.data.select(&others));
        let only_class = Some(rest.data.y()[0]).filter(|&label| rest.data.y().iter().all(|&own| own == label));
        for row in rows {
            let only_class = only_class.filter(|_| scene.classifies());
            held[row] = only_class.unwrap_or_else(|| values(&rest, scene.data.x().row(row))[0]);
        }
    }
    error_of(scene, scene.data.y(), &held)
}

/// The mean squared error, or the share of points that are given the other class.
pub fn error_of(scene: &Scene, y: &[f64], values: &[f64]) -> f64 {
    if !scene.classifies() {
        return mean_square_gap(y, values);
    }
    values.iter().zip(y).filter(|(value, label)| (**value > 0.0) != (**label > 0.0)).count() as f64 / y.len() as f64
}

pub fn test_error(scene: &Scene) -> Option<f64> {
    scene.data.test().map(|test| error_of(scene, test.y(), &values(scene, test.x().values())))
}

/// Over the range of one input; NaN if the fit has gaps.
pub fn true_error(scene: &Scene) -> Option<f64> {
    let (truth, (low, high)) = (scene.truth.as_ref().filter(|_| scene.has_curve())?, scene.data.x().extent(0));
    let grid = linear_grid(low, high, 121);
    let exact: Vec<f64> = grid.iter().map(|&x| truth.f.evaluate(&[x])).collect();
    Some(mean_square_gap(&values(scene, &grid), &exact) + truth.noise.powi(2))
}
