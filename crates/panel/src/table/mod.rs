//! Panels that read the data as a table of columns.

mod bootstrap;
pub mod coefficients;
pub mod correlation;
pub mod partial_effects;
pub mod points;
pub mod predicted;
pub mod residuals;
pub mod summary;
pub mod surface_in_3d;

use fitscope_data::Dataset;
use fitscope_model::features::display_name;

/// The inputs, and then the target.
fn column_names(data: &Dataset) -> Vec<String> {
    data.inputs().iter().map(|name| display_name(name)).chain([data.target().into()]).collect()
}
