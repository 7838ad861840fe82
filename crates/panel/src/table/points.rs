//! The points as a table that can be typed in.

use crate::prelude::*;
use fitscope_model::features::display_name;
use fitscope_words::{label, t};

const PAGE: Setting<f64> = Setting::number("points-page", 1.0, (1.0, f64::MAX));

pub static PANEL: Panel = Panel {
    name: "points",
    title: |_| t!("points-table-points"),
    shows: label!("points-your-points-table"),
    to_try: label!("points-change-value-watch"),
    topic: Topic::Data,
    applies: |_| true,
    tabs: |_| vec![Tab::new("rows", t!("points-rows"), later!(build))],
    options: |_| Vec::new(),
};

fn page_size(scene: &Scene) -> usize {
    (600 / (scene.data.dimension() + 1)).clamp(4, 50)
}

fn build(context: &Context) -> BuildResult {
    let (scene, data, size) = (context.scene, &context.scene.data, page_size(context.scene));
    let pages = data.whole_len().div_ceil(size).max(1);
    let page = (scene.view.get(PAGE) as usize).min(pages);
    let rows = (page - 1) * size..(page * size).min(data.whole_len());
    let is_editable = scene.view.brief.frees(ControlId::Points);
    let names = scene.shown_columns().into_iter().map(|column| display_name(column.name));
    let columns = [t!("points-point").into()].into_iter().chain(names).collect();
    let mut table = TextTable { columns, is_editable, ..TextTable::default() };
    for (row, (inputs, target)) in rows.clone().filter_map(|row| Some((row, data.row(row)?))) {
        let name = scene.point_name(row).unwrap_or_else(|| (row + 1).to_string());
        let name = format!("{name:.40}");
        let name = if row < data.len() { name } else { t!("points-test-point", name) };
        table.push(Some(Tag::Row(row)), [vec![name], scene.written_row(inputs, target)].concat());
    }
    let add = Edit::new(|scene| {
        let data = &scene.data;
        let inputs: Vec<f64> = (0..data.dimension()).map(|input| middle(&data.x().column(input))).collect();
        let (inputs, target) = scene.snapped_row(&inputs, if scene.classifies() { 1.0 } else { middle(data.y()) });
        scene.data = data.with_row(usize::MAX, &inputs, target).into();
        scene.view.set(PAGE, scene.data.len().div_ceil(page_size(scene)) as f64);
    });
    let mut controls: Vec<Control> =
        is_editable.then(|| Control::button("add-row", t!("points-add-row"), add)).into_iter().collect();
    controls.extend((pages > 1).then(|| {
        Control::setting_slider(PAGE, t!("points-page"), SliderScale::counts(1.0, pages as f64), page as f64)
    }));
    let sentence = match data.whole_len() {
        0 => t!("points-there-no-points").into(),
        count => {
            t!("points-rows-shown", start = grouped(rows.start + 1), end = grouped(rows.end), count = grouped(count))
        }
    };
    Ok(PanelContent::tables(vec![table], sentence)
        .instructed(if data.is_empty() || !is_editable { "" } else { t!("points-type-cell-change") })
        .with_controls(controls)
        .explained(t!("points-cell-takes-e")))
}
