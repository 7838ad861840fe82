//! The row under the fit that takes new inputs, and what the fit predicts for them.

use crate::data_plot::class_name;
use crate::prelude::*;
use crate::table::summary::interval;
use fitscope_analysis::inference::Bound;
use fitscope_data::Points;
use fitscope_model::features::display_name;
use fitscope_model::logistic::probability;
use fitscope_scene::ShownColumn;
use fitscope_scene::setting::PREDICT_AT;
use fitscope_words::{fault, label, t};

fn inputs(scene: &Scene) -> Option<Vec<f64>> {
    scene.view.get(PREDICT_AT).filter(|at| at.len() == scene.data.dimension()).map(|at| scene.snapped_row(&at, 0.0).0)
}

/// Not in a task that hides controls, where it could give an answer away.
pub fn toggle(scene: &Scene) -> Option<Control> {
    let is_on = inputs(scene).is_some();
    let flip = Edit::new(move |scene| match is_on {
        true => scene.view.unset(PREDICT_AT),
        false => scene
            .view
            .set(PREDICT_AT, (0..scene.data.dimension()).map(|input| middle(&scene.data.x().column(input))).collect()),
    });
    scene
        .view
        .brief
        .controls
        .is_none()
        .then(|| Control::toggle("predict", t!("prediction-predict"), is_on, flip).shortcut())
}

/// One for each column.
pub fn boxes(scene: &Scene) -> Vec<Control> {
    let Some(at) = inputs(scene) else { return Vec::new() };
    let control = |ShownColumn { name, encoding, cells }: ShownColumn| {
        let (written, levels, own) =
            (encoding.written(at.get(cells.clone())?), encoding.levels().to_vec(), encoding.clone());
        let set = move |scene: &mut Scene, text: &str| {
            let mut at = inputs(scene).ok_or(fault!("prediction-row-gone"))?;
            at.splice(cells.clone(), own.typed(text)?);
            scene.view.set(PREDICT_AT, at);
            Ok(())
        };
        let (key, label) = (format!("predict {name}"), display_name(name));
        let options: Vec<_> = levels.iter().map(|level| (level.clone(), level.clone())).collect();
        Some(match options.is_empty() {
            true => Control::text(&key, &label, written, 1, set),
            false => {
                Control::menu(&key, &label, options, &written, Box::new(move |scene, index| set(scene, &levels[index])))
            }
        })
    };
    scene.shown_columns().into_iter().filter_map(control).collect()
}

/// `ends` are those of the intervals, the widest first.
fn marks(context: &Context, at: &[f64], value: f64, ends: &[Xy]) -> Vec<Mark> {
    let dot = |place: Xy| {
        Mark::dots(&[place], 5.5, Colour::Trial).shaped(Marker::Diamond).named(label!("prediction-prediction"))
    };
    let across = match context.data_plot {
        DataPlot::Map(pair) => return vec![dot(pair.map(|input| at[input]))],
        DataPlot::Curve => at[0],
        DataPlot::Groups(groups) => groups.along.map_or(groups.level(at) as f64, |along| at[along]),
        DataPlot::None => value,
    };
    let bar = |(&[low, high], width): (&Xy, f64)| Mark::stems(&[across], &[low], &[high], Colour::Trial).width(width);
    ends.iter().rev().zip([5.0, 1.5]).map(bar).chain([dot([across, value])]).collect()
}

pub fn added(mut content: PanelContent, context: &Context) -> BuildResult {
    let (scene, Some(at)) = (context.scene, inputs(context.scene)) else { return Ok(content) };
    let place = Points::new(at.len(), at.clone());
    let intervals = scene.model.has_tests().then(|| optional(context.ask(Bound(place.clone()))));
    let (value, intervals) = (context.ask(Predict(place))?[0], intervals.transpose()?.flatten());
    let is_probability = scene.model.offers().probabilities;
    let height = |value: f64| if is_probability { probability(value) } else { value };
    let named = intervals
        .iter()
        .flat_map(|own| [(t!("prediction-new-point"), &own.new_point), (t!("prediction-mean"), &own.mean)]);
    let (names, ends): (Vec<&str>, Vec<Xy>) =
        named.filter_map(|(name, ends)| Some((name, ends.first()?.map(height)))).unzip();
    let digits = ends.last().map_or(4, |[low, high]| digits_down_to(height(value), (high - low) / 100.0).clamp(4, 12));
    let shown = significant(height(value), digits);
    content.predicted = vec![match (is_probability, scene.classifies() && value.is_finite()) {
        (true, _) => (t!("prediction-probability", class_name = class_name(scene, 1.0)), shown),
        (false, true) => {
            (t!("prediction-predicted-class").into(), format!("{} (f = {shown})", class_name(scene, value)))
        }
        (false, false) => (t!("prediction-heading").into(), shown),
    }];
    for (name, &ends) in names.into_iter().zip(&ends).rev() {
        content
            .predicted
            .push((if is_probability { t!("prediction-interval") } else { name }.into(), interval(ends, 4)));
    }
    if let Some(plot) = content.plots.last_mut() {
        plot.figure.marks.extend(marks(context, &at, height(value), &ends));
    }
    Ok(content)
}
