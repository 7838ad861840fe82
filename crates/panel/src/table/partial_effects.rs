//! What each input does to a fit on several.

use crate::prelude::*;
use fitscope_analysis::partial::{PartialEffect, VaryInput};
use fitscope_model::features::display_name;
use fitscope_model::terms::Variable;
use fitscope_scene::control::always;
use fitscope_words::{label, t};

const INPUT: Optional<usize> = Setting::index("partial-input");
/// Enlarged, this many inputs stand side by side.
const MAX_SHOWN: usize = 6;
/// The width of a narrow plot, in ems.
const NAMES_ON_AXIS: f64 = 14.0;

pub static PANEL: Panel = Panel {
    name: "partial",
    title: |_| t!("partial-effects-partial-effects"),
    shows: label!("partial-effects-how-prediction-changes"),
    to_try: label!("partial-effects-choose-another-input"),
    topic: Topic::Data,
    applies: |scene| scene.data.dimension() > 1 && (!scene.classifies() || scene.model.offers().probabilities),
    tabs: |_| vec![Tab::new("effects", t!("partial-effects-effects"), later!(build))],
    options: |_| Vec::new(),
};

/// The setting counts the inputs, of which a category has several.
pub fn variable(scene: &Scene) -> Variable {
    let (mut all, input) = (Variable::all(scene.data.inputs()), scene.view.get(INPUT).unwrap_or(0));
    all.swap_remove(all.iter().position(|own| own.inputs.contains(&input)).unwrap_or(0))
}

/// Empty if there is no choice.
pub fn input_menu(scene: &Scene) -> Vec<Control> {
    let all = Variable::all(scene.data.inputs());
    let options: Vec<_> = all.iter().map(|own| (own.inputs.start.to_string(), display_name(&own.name))).collect();
    let choose = always(move |scene, index: usize| scene.view.set(INPUT, all[index].inputs.start));
    let selected = variable(scene).inputs.start.to_string();
    (options.len() > 1)
        .then(|| Control::menu(INPUT.name, t!("partial-effects-input"), options, &selected, Box::new(choose)))
        .into_iter()
        .collect()
}

/// A category's levels stand at 0, 1, 2, …
fn axis(scene: &Scene, variable: &Variable, xs: &[f64]) -> Axis {
    if !variable.is_category {
        return crate::data_plot::axis(scene, variable.inputs.start, extent(xs).unwrap_or((0.0, 1.0)))
            .padded(0.02, 0.02);
    }
    let column = scene.shown_columns().into_iter().find(|column| column.cells == variable.inputs);
    let reference = column
        .and_then(|column| column.encoding.levels().first().cloned())
        .unwrap_or(t!("partial-effects-others").into());
    let others = scene.data.inputs()[variable.inputs.clone()].iter().map(|name| name[variable.name.len() + 3..].into());
    Axis::named(&variable.name, [reference].into_iter().chain(others).collect())
}

/// A band, or for a category a bar at each level.
fn band(variable: &Variable, xs: &[f64], ends: &[Xy], colour: Colour) -> Mark {
    let [low, high] = [0, 1].map(|end| each(ends, |both| both[end]));
    if variable.is_category {
        Mark::stems(xs, &low, &high, colour).width(9.0).faint(0.16)
    } else {
        Mark::band(xs, &low, &high, colour)
    }
}

/// A line, or for a category a dot at each level.
fn line(variable: &Variable, xs: &[f64], values: &[f64], colour: Colour) -> Mark {
    if variable.is_category {
        Mark::dots(&pairs(xs, values), 4.0, colour)
    } else {
        Mark::line(xs, values, colour).width(2.5)
    }
}

fn rounding(scene: &Scene, effect: &PartialEffect) -> f64 {
    1e-9 * largest(&finite(&effect.curves.concat())).max(deviation(scene.data.y()))
}

/// Whether every row's curve has the shape of their mean.
fn is_additive(scene: &Scene, effect: &PartialEffect) -> bool {
    let gaps: Vec<f64> = effect.aligned().iter().flat_map(|curve| difference(curve, &effect.mean)).collect();
    largest(&finite(&gaps)) <= rounding(scene, effect)
}

/// Long names do not fit side by side on the axis, so they also stand at their dots.
fn names_at_dots(axis: &Axis, effect: &PartialEffect) -> Vec<Mark> {
    let names = effect.xs.iter().map(|&x| axis.reading(x, 1)).collect::<Vec<_>>();
    let is_needed = names.iter().map(|name| text_width(name)).sum::<f64>() > NAMES_ON_AXIS;
    let at_dot =
        |(name, at): (&String, Xy)| Mark::new(Geometry::Callout(at), Colour::Text).labelled(first_columns(name, 24));
    names.iter().zip(pairs(&effect.xs, &effect.mean)).filter(|_| is_needed).map(at_dot).collect()
}

fn described(content: PanelContent, scene: &Scene, variable: &Variable, effect: &PartialEffect) -> PanelContent {
    let (name, input) = (display_name(&variable.name), variable.inputs.start);
    let Some((low, high)) = extent(&effect.mean) else {
        return content.saying(&t!("partial-effects-every-value-fit", name = format!("{name:.40}")));
    };
    let size = short(if high - low > rounding(scene, effect) { high - low } else { 0.0 });
    let (name, is_additive) = (format!("{name:.40}"), is_additive(scene, effect));
    let shape = AboutShape::Effect { input, is_additive };
    let moves = match is_additive {
        true => t!("partial-effects-moves-fit", name, size),
        false => t!("partial-effects-moves-mean-these", name, curves = grouped(effect.curves.len()), size),
    };
    content.saying(&moves).claiming((effect.curves.len() > 1).then_some(Claim::Shape(shape)))
}

fn build(context: &Context) -> BuildResult {
    let (scene, chosen, all) = (context.scene, variable(context.scene), Variable::all(context.scene.data.inputs()));
    let page = all
        .chunks(if context.is_enlarged { MAX_SHOWN } else { 1 })
        .find(|page| page.contains(&chosen))
        .unwrap_or_default();
    let asked: Vec<_> = page.iter().map(|variable| context.ask(VaryInput(variable.clone()))).collect();
    let effects = asked.into_iter().collect::<Result<Vec<_>, _>>()?;
    let ends = |own: &PartialEffect| -> Vec<Xy> {
        own.mean.iter().zip(&own.reach).map(|(mean, reach)| [mean - reach, mean + reach]).collect()
    };
    let heights: Vec<f64> =
        effects.iter().flat_map(|own| [own.aligned().concat(), ends(own).concat()].concat()).collect();
    let title = if scene.classifies() { t!("partial-effects-log-odds") } else { t!("partial-effects-prediction") };
    let y = Axis::linear(title, extent(&heights).unwrap_or((0.0, 1.0))).padded(0.1, 0.06);
    let mut content = PanelContent { columns: page.len().min(3), ..PanelContent::default() };
    for (variable, effect) in page.iter().zip(&effects) {
        let own = |curve: &Vec<f64>| {
            Mark::line(&effect.xs, curve, Colour::Muted)
                .width(0.8)
                .faint(0.45)
                .named(label!("partial-effects-single-rows"))
        };
        let (is_additive, x) = (is_additive(scene, effect), axis(scene, variable, &effect.xs));
        let mut marks: Vec<Mark> = effect.aligned().iter().filter(|_| !is_additive).map(own).collect();
        if !effect.reach.is_empty() {
            marks
                .push(band(variable, &effect.xs, &ends(effect), Colour::Fit).named(label!("partial-effects-interval")));
        }
        let mean = line(variable, &effect.xs, &effect.mean, Colour::Fit);
        marks.push(if is_additive { mean } else { mean.named(label!("partial-effects-their-mean")) });
        if variable.is_category {
            marks.extend(names_at_dots(&x, effect));
        } else {
            let values = scene.data.x().column(variable.inputs.start);
            let mut seen = pick(&values, &order(&values));
            let step = (seen[seen.len() - 1] - seen[0]) / 400.0;
            seen.dedup_by(|next, last| *next - *last <= step);
            let [foot, top] = [0.0, 0.035].map(|share| vec![y.value(share); seen.len()]);
            marks.push(Mark::stems(&seen, &foot, &top, Colour::Text).width(1.0).faint(0.5));
        }
        content.plots.push(Figure::new(x, y.clone(), marks).into());
        if *variable == chosen {
            content = described(content, scene, variable, effect);
        }
    }
    let content = content.instructed(if context.is_enlarged { "" } else { t!("partial-effects-enlarge-see-several") });
    Ok(content.with_controls(input_menu(scene)).explained(t!("partial-effects-one-input-runs")))
}
