//! The kernel matrix as a heat map.

use crate::prelude::*;
use fitscope_data::Points;
use fitscope_model::features::monomials;
use fitscope_model::kernel::Kernel;
use fitscope_model::kernel_ridge::gram_matrix;
use fitscope_model::scaling::Scaling;
use fitscope_words::{fault, label, sentences, t};

const MAX_ROWS: usize = 120;

pub static PANEL: Panel = Panel {
    name: "gram",
    title: |_| t!("gram-gram-matrix-k"),
    shows: label!("gram-table-how-similar"),
    to_try: label!("gram-widen-kernel-watch"),
    topic: Topic::Kernels,
    applies: |scene| scene.model.kernel().is_some(),
    tabs: |_| vec![Tab::new("matrix", t!("gram-matrix"), later!(build))],
    options: |_| Vec::new(),
};

fn build(context: &Context) -> BuildResult {
    let (scene, data) = (context.scene, &context.scene.data);
    let kernel = scene.model.kernel().ok_or_else(|| nothing(fault!("gram-model-no-kernel")))?;
    if data.is_empty() {
        return Err(NoAnswer::Failed(fitscope_model::Warning::no_points()));
    }
    let mut rows = order(&data.x().column(0));
    if scene.classifies() {
        rows.sort_by_key(|&row| data.y()[row] < 0.0);
    }
    let rows: Vec<usize> = rows.into_iter().step_by(data.len().div_ceil(MAX_ROWS)).collect();
    let scaled = Scaling::new(scene.model.scale, data.x()).apply(&data.x().select(&rows));
    let features = monomials(data.dimension(), scene.model.method().degree_before_kernel());
    let mapped = Points::new(
        features.len(),
        scaled.rows().flat_map(|row| features.iter().map(|feature| feature.evaluate::<f64>(row))).collect(),
    );
    let entries = gram_matrix(kernel, &mapped, &mapped).as_slice().to_vec();
    let (least, size) = (with_zero(&entries).0, largest(&entries));
    if !size.is_finite() {
        return Err(NoAnswer::Failed(fitscope_model::Warning::out_of_range()));
    }

    let positions = linear_grid(0.0, rows.len() as f64 - 1.0, rows.len());
    let ends = [if least < 0.0 { -size } else { 0.0 }, size].map(|end| significant(end, 2));
    let grid = Grid::new(&positions, &positions, entries);
    let heat = Heat::cells(grid, (least < 0.0).then_some(Colour::Negative), ends).shaded(&|entry| entry / size);
    let names: Vec<String> = rows.iter().map(|row| (row + 1).to_string()).collect();
    let title = if scene.classifies() { t!("gram-points-class-then") } else { t!("gram-points-from-left") };
    let marks = vec![Mark::heat(Heat { rows: rows.clone(), ..heat }, Colour::Positive).named("k(xᵢ, xⱼ)")];
    let mut sentence = t!("gram-entry-i-j").to_owned();
    if rows.len() < data.len() {
        sentence = sentences([sentence, t!("gram-shown", count = rows.len(), total = grouped(data.len()))]);
    }
    let content = PanelContent::plot(
        Figure::new(Axis::named(title, names.clone()), Axis::named("", names).reversed(), marks),
        sentence,
    )
    .instructed(t!("gram-point-cell-see"));
    Ok(match kernel {
        Kernel::Linear => content.formula(formulas::LINEAR_KERNEL, &[]),
        Kernel::Polynomial { degree, offset } => content.formula(formulas::POLYNOMIAL_KERNEL, &[offset, degree as f64]),
        Kernel::Gaussian { sigma } => content.formula(formulas::GAUSSIAN_KERNEL, &[sigma]),
    })
}
