//! What each input does to a fit on several.

use crate::prelude::*;
use fitscope_analysis::partial::{PartialEffect, VaryInput};
use fitscope_model::features::display_name;

const INPUT: Optional<usize> = Setting::index("partial-input");
/// Enlarged, this many inputs stand side by side.
const MAX_SHOWN: usize = 6;

pub static PANEL: Panel = Panel {
    name: "partial",
    title: |_| "Partial effects",
    shows: "How the prediction changes as one input moves and the others stay as they are.",
    to_try: "Choose another input.",
    topic: Topic::Data,
    applies: |scene| !scene.classifies() && scene.data.dimension() > 1,
    tabs: |_| vec![Tab::new("effects", "Effects", build)],
    options: |_| Vec::new(),
};

pub fn input(scene: &Scene) -> usize {
    scene.view.get(INPUT).filter(|&input| input < scene.data.dimension()).unwrap_or(0)
}

/// Empty if there is no choice.
pub fn input_menu(scene: &Scene) -> Vec<Control> {
    let names: Vec<String> = scene.data.inputs().iter().map(|name| display_name(name)).collect();
    (names.len() > 1).then(|| Control::setting_index(INPUT, "Input", &names, 0, input(scene))).into_iter().collect()
}

fn described(content: PanelContent, scene: &Scene, input: usize, effect: &PartialEffect) -> PanelContent {
    let name = display_name(&scene.data.inputs()[input]);
    let Some((low, high)) = extent(&effect.mean) else {
        return content.saying(&format!("At every value of {name:.40}, the fit has no value for one of the rows."));
    };
    let gaps: Vec<f64> = effect.aligned().iter().flat_map(|curve| difference(curve, &effect.mean)).collect();
    let rounding = 1e-9 * largest(&finite(&effect.curves.concat())).max(deviation(scene.data.y()));
    let size = short(if high - low > rounding { high - low } else { 0.0 });
    let shape = AboutShape::Effect { input, is_additive: largest(&finite(&gaps)) <= rounding };
    let curves = counted(effect.curves.len(), "curve");
    content
        .saying(&format!("As {name:.40} moves, the mean of these {curves} varies by {size}."))
        .claiming((effect.curves.len() > 1).then_some(Claim::Shape(shape)))
}

fn build(context: &Context) -> BuildResult {
    let (scene, chosen) = (context.scene, input(context.scene));
    let first = chosen - chosen % MAX_SHOWN;
    let inputs =
        if context.is_enlarged { first..scene.data.dimension().min(first + MAX_SHOWN) } else { chosen..chosen + 1 };
    let asked: Vec<_> = inputs.clone().map(|input| context.ask(VaryInput(input))).collect();
    let effects = asked.into_iter().collect::<Result<Vec<_>, _>>()?;
    let heights: Vec<f64> = effects.iter().flat_map(|effect| effect.aligned().concat()).collect();
    let y = Axis::linear("prediction", extent(&heights).unwrap_or((0.0, 1.0)));
    let mut content = PanelContent { columns: inputs.len().min(3), ..PanelContent::default() };
    for (input, effect) in inputs.zip(&effects) {
        let own =
            |curve: &Vec<f64>| Mark::line(&effect.xs, curve, Colour::Muted).width(0.8).faint(0.45).named("single rows");
        let mut marks: Vec<Mark> = effect.aligned().iter().map(own).collect();
        marks.push(Mark::line(&effect.xs, &effect.mean, Colour::Fit).width(2.5).named("their mean"));
        let (y, values) = (y.clone().padded(0.1, 0.06), scene.data.x().column(input));
        let seen: Vec<f64> = values.iter().copied().step_by(values.len().div_ceil(300).max(1)).collect();
        let [foot, top] = [0.0, 0.035].map(|share| vec![y.value(share); seen.len()]);
        marks.push(Mark::stems(&seen, &foot, &top, Colour::Text).width(1.0).faint(0.5));
        let x = crate::data_plot::axis(scene, input, extent(&effect.xs).unwrap_or((0.0, 1.0))).padded(0.02, 0.02);
        content.plots.push(Figure::new(x, y, marks).into());
        if input == chosen {
            content = described(content, scene, input, effect);
        }
    }
    Ok(content.with_controls(input_menu(scene)).explained(
        "One input runs over its range, while the others stay as they are in a row of your table. This is done for up to 24 rows, and \
         each row's curve is moved up or down onto their mean. The ticks show where the rows lie. It describes the model, and proves no cause.",
    ))
}
