//! What makes a scene valid. Every loaded scene and every edit passes through [`check`].

use super::Scene;
use crate::data::Dataset;
use crate::data::generator::Shape;
use crate::model::features::{Family, Features, MAX_FEATURES, monomial_count};
use crate::model::kernel::Kernel;
use crate::model::scaling::Scale;
use crate::model::{Estimator, Model};
use crate::numeric::digits::{grouped, typable};

pub use crate::data::table::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS};

pub const MAX_KERNEL_ROWS: usize = 2_000;
pub const MAX_DEGREE: usize = 30;
pub const MAX_LOCAL_DEGREE: usize = 3;
pub const MAX_DESIGN_CELLS: usize = 10_000_000;
pub const MAX_PINS: usize = 4;
pub const DATASETS: (usize, usize) = (3, 200);

pub fn at_most(what: &str, count: usize, limit: usize) -> Result<(), String> {
    if count <= limit {
        Ok(())
    } else {
        Err(format!("{what}: {} is past the limit of {}.", grouped(count), grouped(limit)))
    }
}

fn within(field: &str, value: usize, (least, most): (usize, usize)) -> Result<(), String> {
    if (least..=most).contains(&value) {
        Ok(())
    } else {
        Err(format!("{field} must be from {least} to {}, not {value}.", grouped(most)))
    }
}

fn positive(field: &str, value: f64) -> Result<(), String> {
    if value > 0.0 && value.is_finite() {
        Ok(())
    } else {
        Err(format!("{field} must be greater than 0, not {}.", typable(value)))
    }
}

fn not_negative(field: &str, value: f64) -> Result<(), String> {
    if value >= 0.0 && value.is_finite() {
        Ok(())
    } else {
        Err(format!("{field} must be 0 or more, not {}.", typable(value)))
    }
}

pub fn check_table(rows: usize, columns: usize) -> Result<(), String> {
    at_most("Rows", rows, MAX_ROWS)?;
    at_most("Columns", columns, MAX_COLUMNS)?;
    at_most("Rows × columns", rows * columns, MAX_CELLS)
}

pub fn check(scene: &Scene) -> Result<(), String> {
    let data = &scene.data;
    check_table(data.len(), data.dimension() + 1)?;
    if !data.x().values().iter().chain(data.y()).all(|value| value.is_finite()) {
        return Err("data.rows must hold finite numbers only.".into());
    }
    check_model(&scene.model, data, "model")?;
    at_most("Pinned fits", scene.pins.len(), MAX_PINS)?;
    for (index, pin) in scene.pins.iter().enumerate() {
        if pin.svm().is_some() || scene.classifies() {
            return Err("pins: only regression fits can be pinned.".into());
        }
        check_model(pin, data, &format!("pins[{index}]"))?;
    }
    not_negative("truth.noise", scene.truth.as_ref().map_or(0.0, |truth| truth.noise))?;
    not_negative("resampling.noise", scene.resampling.noise.unwrap_or(0.0))?;
    within("resampling.datasets", scene.resampling.datasets, DATASETS)?;
    check_generator(scene)?;
    match scene.generator.map(|generator| generator.shape) {
        Some(Shape::Sparse(sparse)) if sparse.inputs != data.dimension() => {
            Err("generator.inputs must be the number of data.inputs.".into())
        }
        _ => Ok(()),
    }
}

pub fn check_generator(scene: &Scene) -> Result<(), String> {
    let Some(generator) = scene.generator else { return Ok(()) };
    within("generator.n", generator.n, (1, MAX_ROWS))?;
    match generator.shape {
        Shape::Curve { range: (low, high), .. } if scene.has_curve() => {
            let ordered = low < high && (high - low).is_finite();
            if ordered { Ok(()) } else { Err("generator.range must run from a lower to a higher number.".into()) }
        }
        Shape::Classes { noise, .. } if scene.classifies() && scene.data.dimension() == 2 => {
            positive("generator.noise", noise)
        }
        Shape::Room if !scene.classifies() && scene.data.dimension() == 2 => Ok(()),
        Shape::Sparse(sparse) if !scene.classifies() && scene.data.dimension() > 1 => {
            within("generator.inputs", sparse.inputs, (2, MAX_COLUMNS - 1))?;
            within("generator.active", sparse.active, (0, crate::data::sparse::MOST_ACTIVE))?;
            check_table(generator.n, sparse.inputs + 1)?;
            if sparse.correlation.abs() <= 1.0 {
                Ok(())
            } else {
                Err("generator.correlation must be from -1 to 1.".into())
            }
        }
        _ => Err("generator.shape does not suit this model and these inputs.".into()),
    }
}

/// `path` names the model in messages.
pub fn check_model(model: &Model, data: &Dataset, path: &str) -> Result<(), String> {
    let field = |name: &str| format!("{path}.{name}");
    let features = match &model.estimator {
        Estimator::Linear(linear) => {
            not_negative(&field("lambda"), linear.lambda)?;
            if let Features::Family(family, degree) = linear.features {
                within(&field("degree"), degree, (0, MAX_DEGREE))?;
                if family != Family::Powers && data.dimension() > 1 {
                    return Err(format!("{} needs exactly one input, unless it is \"powers\".", field("family")));
                }
            }
            linear.features.count(data.dimension())
        }
        Estimator::KernelRidge(ridge) => positive(&field("lambda"), ridge.lambda).map(|()| 0)?,
        Estimator::Local(local) => {
            positive(&field("h"), local.h)?;
            within(&field("degree"), local.degree, (0, MAX_LOCAL_DEGREE))?;
            within(&field("neighbours"), local.neighbours.unwrap_or(1), (1, MAX_KERNEL_ROWS))?;
            monomial_count(data.dimension(), local.degree)
        }
        Estimator::Svm(svm) => {
            positive(&field("c"), svm.c)?;
            within(&field("degree"), svm.degree, (1, MAX_DEGREE))?;
            if let Some(row) = data.y().iter().position(|label| label.abs() != 1.0) {
                let label = typable(data.y()[row]);
                return Err(format!(
                    "data.rows[{row}] has the label {label}; the SVM needs two classes, labelled 1 and -1."
                ));
            }
            monomial_count(data.dimension(), svm.degree)
        }
    };
    at_most(&format!("Features ({})", field("degree or features")), features, MAX_FEATURES)?;
    at_most("Rows × features", features * data.len(), MAX_DESIGN_CELLS)?;
    if model.linear().is_none() {
        at_most("Rows for kernel ridge, local regression and the SVM", data.len(), MAX_KERNEL_ROWS)?;
        if model.scale == Scale::Features {
            return Err(format!("{} can be \"features\" only for the linear model.", field("scale")));
        }
    }
    match model.kernel() {
        Some(Kernel::Gaussian { sigma }) => positive(&field("kernel.sigma"), sigma),
        Some(Kernel::Polynomial { degree, offset }) => {
            within(&field("kernel.degree"), degree, (1, MAX_DEGREE))?;
            not_negative(&field("kernel.offset"), offset)
        }
        _ => Ok(()),
    }
}
