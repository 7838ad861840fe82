//! How the inputs and the target move together.

use crate::prelude::*;
use fitscope_analysis::correlation::Correlate;
use fitscope_words::{label, t};

pub static PANEL: Panel = Panel {
    name: "correlation",
    title: |_| t!("correlation-correlations"),
    shows: label!("correlation-which-columns-your"),
    to_try: label!("correlation-look-two-inputs"),
    topic: Topic::Data,
    applies: |scene| scene.data.dimension() > 1,
    tabs: |_| vec![Tab::new("map", t!("correlation-map"), later!(build))],
    options: |_| Vec::new(),
};

fn build(context: &Context) -> BuildResult {
    let (data, inputs) = (&context.scene.data, context.scene.data.dimension());
    let entries = context.ask_of(Correlate, &())?;
    let names = super::column_names(data);
    let (count, positions) = (names.len(), linear_grid(0.0, inputs as f64, inputs + 1));
    let heat = Heat::cells(
        Grid::new(&positions, &positions, entries.to_vec()),
        Some(Colour::Negative),
        ["−1".into(), "1".into()],
    );
    let mut marks = vec![Mark::heat(heat, Colour::Positive).faint(0.6).named(label!("correlation-correlation"))];
    if count <= if context.is_enlarged { 14 } else { 7 } {
        let text = |(cell, &value): (usize, &f64)| {
            Mark::text(
                [positions[cell % count], positions[cell / count]],
                &significant((100.0 * value).round() / 100.0, 2),
                Align::Middle,
                Colour::Text,
            )
        };
        marks.extend(entries.iter().enumerate().map(text));
    }
    let between_inputs: Vec<f64> = (0..count * inputs)
        .map(|cell| if cell % count < cell / count { entries[cell].abs() } else { f64::NAN })
        .collect();
    let most_alike = position_of_max(&between_inputs).map(|cell| {
        let inputs = [cell % count, cell / count].map(|input| (input, names[input].clone()));
        Claim::Shape(AboutShape::MostAlike { inputs, correlation: entries[cell] })
    });
    let sentence = if most_alike.is_none() { t!("correlation-fewer-than-two") } else { "" };
    // Names do not fit side by side, so the columns go by the numbers of the rows.
    let is_short = names.iter().all(|name| name.chars().count() <= 3);
    let numbers: Vec<String> =
        if is_short { names.clone() } else { (1..=count).map(|number| number.to_string()).collect() };
    let numbered = if is_short {
        names
    } else {
        names.iter().zip(&numbers).map(|(name, number)| format!("{number}. {name}")).collect()
    };
    Ok(PanelContent::plot(
        Figure::new(Axis::named("", numbers), Axis::named("", numbered).reversed(), marks),
        sentence.into(),
    )
    .claiming(most_alike)
    .explained(t!("correlation-pearsons-correlation-between")))
}
