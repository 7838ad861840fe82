//! Controls for the model.

use crate::control::{Control, always};
use crate::section::Section;
use crate::{Scene, methods};
use fitscope_model::features::Features;
use fitscope_words::t;

use crate::ControlId;
use fitscope_model::scaling::Scale;

pub fn section(scene: &Scene) -> Section {
    let (mut section, model, kinds) =
        (Section { title: t!("model-model"), ..Section::default() }, &scene.model, scene.methods());
    if kinds.len() > 1 {
        section.main.push(Control::choice(
            ControlId::Model,
            t!("model-method"),
            &kinds,
            model.kind(),
            always(Scene::switch_method),
        ));
    }
    methods::of(model).add_controls(scene, &mut section);
    methods::libraries::add_controls(scene, &mut section);
    // Scaling changes what every number means, so while it is on it stays in sight.
    let place = if model.scale == Scale::None { &mut section.advanced } else { &mut section.main };
    let set_scale = always(|scene, scale| scene.model.scale = scale);
    let is_typed = model.method().features().is_some_and(|features| matches!(features, Features::Formulas(_)));
    let note = if is_typed && model.scale == Scale::Inputs { t!("model-formulas-see-standardised") } else { "" };
    place.push(
        Control::choice(ControlId::Scale, t!("model-scaling"), model.scales(), model.scale, set_scale).noted(note),
    );
    section
}
