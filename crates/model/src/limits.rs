//! What makes a model valid for a dataset.

use crate::features::MAX_FEATURES;
use crate::kernel::Kernel;
use crate::{Model, Task};
use fitscope_choice::Choice;
use fitscope_data::Dataset;
use fitscope_numeric::digits::{grouped, typable};

/// For a method whose time or memory grows as the square of the rows.
pub const MAX_KERNEL_ROWS: usize = 2_000;
/// For local regression on one input, where the rows are kept in order.
pub const MAX_LOCAL_ROWS: usize = 20_000;
/// The most rows for a leave-one-out error that takes a refit for each.
pub const MAX_REFITS: usize = 60;
/// The most rows for which leave-one-out gives a smoother a new scaling in each fold.
pub const MAX_RESCALED: usize = 300;
pub const MAX_DEGREE: usize = 30;
pub const MAX_DESIGN_CELLS: usize = 10_000_000;

pub fn at_most(what: &str, count: usize, limit: usize) -> Result<(), String> {
    if count <= limit {
        Ok(())
    } else {
        Err(format!("{what}: {} is past the limit of {}.", grouped(count), grouped(limit)))
    }
}

pub fn within(field: &str, value: usize, (least, most): (usize, usize)) -> Result<(), String> {
    if (least..=most).contains(&value) {
        Ok(())
    } else {
        Err(format!("{field} must be from {least} to {}, not {value}.", grouped(most)))
    }
}

pub fn positive(field: &str, value: f64) -> Result<(), String> {
    if value > 0.0 && value.is_finite() {
        Ok(())
    } else {
        Err(format!("{field} must be greater than 0, not {}.", typable(value)))
    }
}

pub fn not_negative(field: &str, value: f64) -> Result<(), String> {
    if value >= 0.0 && value.is_finite() {
        Ok(())
    } else {
        Err(format!("{field} must be 0 or more, not {}.", typable(value)))
    }
}

/// `path` names the model in messages.
pub fn check_model(model: &Model, data: &Dataset, path: &str) -> Result<(), String> {
    let method = model.method();
    method.check(data, path)?;
    positive(&format!("{path}.noise"), method.noise().unwrap_or(1.0))?;
    let has_other_label = |part: &Dataset| part.y().iter().any(|label| label.abs() != 1.0);
    if method.task() == Task::Classification
        && (has_other_label(data) || data.test().is_some_and(has_other_label))
        && let whole = data.whole()
        && let Some(row) = whole.y().iter().position(|label| label.abs() != 1.0)
    {
        let label = typable(whole.y()[row]);
        return Err(format!(
            "data.rows[{row}] has the label {label}; a classifier needs two classes, labelled 1 and -1."
        ));
    }
    let features = method.feature_count(data.dimension());
    at_most(
        &format!(
            "Features ({path}.degree{})",
            if model.get(crate::Parameter::Knots).is_some() { " and knots" } else { " or features" }
        ),
        features,
        MAX_FEATURES,
    )?;
    at_most("Rows × features", features * data.len(), MAX_DESIGN_CELLS)?;
    at_most(&format!("Rows for the method “{}”", model.kind().label()), data.len(), method.max_rows(data.dimension()))?;
    if !model.scales().contains(&model.scale) {
        return Err(format!("{path}.scale can be \"features\" only for the linear model and logistic regression."));
    }
    match method.kernel() {
        Some(Kernel::Gaussian { sigma }) => positive(&format!("{path}.kernel.sigma"), sigma),
        Some(Kernel::Polynomial { degree, offset }) => {
            within(&format!("{path}.kernel.degree"), degree, (1, MAX_DEGREE))?;
            not_negative(&format!("{path}.kernel.offset"), offset)
        }
        Some(Kernel::Linear) | None => Ok(()),
    }
}
