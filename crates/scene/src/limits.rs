//! What makes a scene valid. Every loaded scene and every edit passes through [`check`].

use crate::Scene;
use fitscope_data::generator::Shape;
use fitscope_model::limits::{check_model, not_negative, positive, within};
use fitscope_words::{Fault, fault, t};

pub use fitscope_data::table::{MAX_CELLS, MAX_COLUMNS, MAX_ROWS};
pub use fitscope_model::limits::{MAX_DEGREE, MAX_KERNEL_ROWS, at_most};

pub const MAX_PINS: usize = 4;
pub const DATASETS: (usize, usize) = (3, 200);

pub fn check_table(rows: usize, columns: usize) -> Result<(), Fault> {
    at_most(t!("limits-rows"), rows, MAX_ROWS)?;
    at_most(t!("limits-columns"), columns, MAX_COLUMNS)?;
    at_most(t!("limits-rows-columns"), rows * columns, MAX_CELLS)
}

pub fn check(scene: &Scene) -> Result<(), Fault> {
    let data = &scene.data;
    check_table(data.whole_len(), data.dimension() + 1)?;
    if ![&**data]
        .into_iter()
        .chain(data.test())
        .all(|part| part.x().values().iter().chain(part.y()).all(|value| value.is_finite()))
    {
        return Err(fault!("limits-data-rows-must"));
    }
    check_model(&scene.model, data, "model")?;
    at_most(t!("limits-pinned-fits"), scene.pins.len(), MAX_PINS)?;
    for (index, pin) in scene.pins.iter().enumerate() {
        if pin.task() != scene.model.task() {
            return Err(fault!("limits-pins-regression-classifier"));
        }
        check_model(pin, data, &format!("pins[{index}]"))?;
    }
    not_negative("truth.noise", scene.truth.as_ref().map_or(0.0, |truth| truth.noise))?;
    not_negative("resampling.noise", scene.resampling.noise.unwrap_or(0.0))?;
    within("resampling.datasets", scene.resampling.datasets, DATASETS)?;
    check_generator(scene)?;
    if let Some(Shape::Sparse(sparse)) = scene.generator.map(|generator| generator.shape)
        && sparse.inputs != data.dimension()
    {
        return Err(fault!("limits-generator-inputs-must"));
    }
    Ok(())
}

pub fn check_generator(scene: &Scene) -> Result<(), Fault> {
    let Some(generator) = scene.generator else { return Ok(()) };
    within("generator.n", generator.n, (1, MAX_ROWS))?;
    match generator.shape {
        Shape::Curve { range: (low, high), .. } if scene.has_curve() => {
            let ordered = low < high && (high - low).is_finite();
            if ordered { Ok(()) } else { Err(fault!("limits-generator-range-must")) }
        }
        Shape::Classes { noise, .. } if scene.classifies() && scene.data.dimension() == 2 => {
            positive("generator.noise", noise)
        }
        Shape::Room if !scene.classifies() && scene.data.dimension() == 2 => Ok(()),
        Shape::Sparse(sparse) if !scene.classifies() && scene.data.dimension() > 1 => {
            within("generator.inputs", sparse.inputs, (2, MAX_COLUMNS - 1))?;
            within("generator.active", sparse.active, (0, fitscope_data::sparse::MAX_ACTIVE))?;
            check_table(generator.n, sparse.inputs + 1)?;
            if sparse.correlation.abs() <= 1.0 { Ok(()) } else { Err(fault!("limits-generator-correlation-must")) }
        }
        Shape::Curve { .. } | Shape::Classes { .. } | Shape::Room | Shape::Sparse(_) => {
            Err(fault!("limits-generator-shape-does"))
        }
    }
}
