//! From features to a factored design matrix, through the cache.

use super::design::is_cheap;
use super::{Design, DesignColumns, Intercept, Linear, Target};
use crate::features::{Feature, Features, monomial_count};
use crate::scaling::Scale;
use crate::{Code, Cost, Precision, Problem, Warning, key_of};
use fitscope_data::{Dataset, Points, fingerprint};
use fitscope_numeric::digits::{separator, significant};
use fitscope_numeric::real::largest;
use fitscope_words::fault;
use std::rc::Rc;

/// With no more rows than this, extended precision takes too little time to be worth avoiding.
const FEW_ROWS: usize = 500;

/// The design, and the rows' target in its coordinates.
pub(super) fn factor_with_target(spec: &Linear, problem: &Problem) -> Result<(Rc<Design>, Rc<Target>), Warning> {
    let y = problem.data.y();
    let in_precision = |precision: Precision| {
        let (design_key, design) = factor_features(&spec.features, spec.intercept, &problem.with_precision(precision))?;
        let path_bytes = if spec.is_quadratic() { 0 } else { 64 * design.basis.size().pow(2) };
        let key = key_of(&("target", design_key, fingerprint(y), path_bytes));
        let target = problem.cache.get_or(key, 8 * y.len() + path_bytes, || Ok::<_, Warning>(design.target(y)))?;
        Ok((design, target))
    };
    let would_extend =
        problem.precision == Precision::Full && is_cheap(y.len(), 1 + spec.features.count(problem.x.dimension()));
    if would_extend && y.len() > FEW_ROWS && spec.is_quadratic() {
        let sketch = in_precision(Precision::Sketch);
        if sketch.as_ref().is_ok_and(|(design, target)| design.is_extended() || design.suffices_for(target)) {
            return sketch;
        }
    }
    in_precision(problem.precision)
}

/// The design, and its key in the cache.
pub fn factor_features(
    features: &Features,
    intercept: Intercept,
    problem: &Problem,
) -> Result<(u64, Rc<Design>), Warning> {
    let reference = problem.scaling.apply(problem.reference);
    let features = features.resolve(&reference, intercept != Intercept::None);
    check_defined(&features, problem.data, &problem.x)?;
    let standardise = problem.scale == Scale::Features;
    factor_columns(&DesignColumns { features, intercept, standardise, weights: Vec::new() }, problem)
}

pub fn factor_columns(columns: &DesignColumns, problem: &Problem) -> Result<(u64, Rc<Design>), Warning> {
    let Problem { x, precision, cache, .. } = problem;
    let key = key_of(&("design", columns, x.fingerprint(), precision));
    let size = columns.features.len() + 1;
    let design = cache.get_or(key, size * (24 * x.len() + 80 * size), || Design::new(columns, x, *precision))?;
    Ok((key, design))
}

pub fn design_cost(columns: usize, data: &Dataset) -> Cost {
    let (n, d, m) = (data.len() as f64, data.dimension() as f64, columns as f64);
    let precision = if may_need_wide(data, columns) { 150.0 } else { 1.0 };
    Cost {
        factor: precision * (0.012 * n * m * m + 0.1 * n.min(m).powi(2) * m),
        solve: 0.03 * n * m + 0.02 * m * m + 0.1 * n * d,
        point: 0.04 * m,
        columns: m,
        ..Cost::of_table(data)
    }
}

/// Where the points leave a polynomial open, the smallest ‖β‖ settles it, and that weighs 1 against the highest power.
fn may_need_wide(data: &Dataset, columns: usize) -> bool {
    let degree = (1..columns).find(|&degree| monomial_count(data.dimension(), degree) + 1 >= columns).unwrap_or(0);
    let mut distinct: Vec<&[f64]> = Vec::new();
    for row in data.x().rows() {
        if !distinct.contains(&row) {
            distinct.push(row);
        }
        if distinct.len() >= columns {
            return false;
        }
    }
    largest(data.x().values()).powi(degree as i32) > 1e12
}

fn check_defined(features: &[Feature], data: &Dataset, scaled: &Points) -> Result<(), Warning> {
    for feature in features {
        let Feature::Formula(formula) = feature else { continue };
        let Some(row) = scaled.rows().position(|row| !formula.evaluate(row).is_finite()) else { continue };
        let named = data.inputs().iter().zip(data.x().row(row)).take(4);
        let place: Vec<String> = named.map(|(name, &value)| format!("{name} = {}", significant(value, 7))).collect();
        let message = fault!(
            "factor-feature-no-value",
            text = formula.text().trim(),
            row = row + 1,
            place = place.join(separator()),
            is_scaled = scaled != data.x()
        );
        return Err(Warning::new(Code::FeatureUndefined, message));
    }
    Ok(())
}
