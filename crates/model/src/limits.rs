//! What makes a model valid for a dataset.

use crate::features::MAX_FEATURES;
use crate::kernel::Kernel;
use crate::{Model, Task};
use fitscope_choice::Choice;
use fitscope_data::Dataset;
use fitscope_numeric::digits::{grouped, typable};
use fitscope_words::{Fault, fault, t};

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

pub fn at_most(what: &str, count: usize, limit: usize) -> Result<(), Fault> {
    if count <= limit {
        Ok(())
    } else {
        Err(fault!("limits-past-limit", what, count = grouped(count), limit = grouped(limit)))
    }
}

pub fn within(field: &str, value: usize, (least, most): (usize, usize)) -> Result<(), Fault> {
    if (least..=most).contains(&value) {
        Ok(())
    } else {
        Err(fault!("limits-must-from-not", field, least, most = grouped(most), value))
    }
}

pub fn positive(field: &str, value: f64) -> Result<(), Fault> {
    if value > 0.0 && value.is_finite() {
        Ok(())
    } else {
        Err(fault!("limits-must-greater-than", field, value = typable(value)))
    }
}

pub fn not_negative(field: &str, value: f64) -> Result<(), Fault> {
    if value >= 0.0 && value.is_finite() {
        Ok(())
    } else {
        Err(fault!("limits-must-or-more", field, value = typable(value)))
    }
}

/// `path` names the model in messages.
pub fn check_model(model: &Model, data: &Dataset, path: &str) -> Result<(), Fault> {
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
        return Err(fault!("limits-data-rows-label", row, label));
    }
    let features = method.feature_count(data.dimension());
    let has_knots = model.get(crate::Parameter::Knots).is_some();
    at_most(&t!("limits-features-degree", path, has_knots), features, MAX_FEATURES)?;
    at_most(t!("limits-rows-features"), features * data.len(), MAX_DESIGN_CELLS)?;
    at_most(&t!("limits-rows-method", kind = model.kind().label()), data.len(), method.max_rows(data.dimension()))?;
    if !model.scales().contains(&model.scale) {
        return Err(fault!("limits-scale-can-features", path));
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
