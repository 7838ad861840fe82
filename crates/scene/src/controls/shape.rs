//! The menu of where the points come from.

use crate::control::{Control, options_of};
use crate::edit::EditResult;
use crate::{ControlId, HAND_WEIGHTS, Scene, starters};
use fitscope_choice::Choice;
use fitscope_data::classes::Pattern;
use fitscope_data::generator::{Curve, Generator, Shape, Spacing};
use fitscope_data::{Dataset, Points, Truth};
use fitscope_numeric::formula::Formula;
use fitscope_words::t;

const OWN: &str = "own";

pub fn set_truth(scene: &mut Scene, text: &str) -> EditResult {
    let f = Formula::parse(text, &["x".into()])?;
    scene.truth = Some(Truth { f, noise: scene.truth.as_ref().map_or(0.3, |truth| truth.noise) });
    Ok(())
}

/// For another number of inputs, which the model and the views may not suit.
fn start_from(scene: &mut Scene, starter: Scene) -> EditResult {
    if scene.view.brief.restricts() {
        // The starter's model would go against the locks.
        let (old, brief) = (scene.generator, &scene.view.brief);
        let kept = |new: Generator| Generator {
            n: old.filter(|_| brief.locks(ControlId::N)).unwrap_or(new).n,
            ..old.map_or(new, |old| Generator { shape: new.shape, ..old })
        };
        scene.generator = starter.generator.map(kept);
        // A generator is checked against the inputs that the scene has.
        scene.rename_inputs(starter.data.inputs());
        scene.data = scene.split_alike(&starter.data).into();
        return scene.regenerate();
    }
    (scene.view.panels, scene.view.frame) = (starter.view.panels.clone(), None);
    *scene = Scene { view: scene.view.clone(), ..starter };
    Ok(())
}

/// With the size and the seed that the scene has, or else `n` points.
fn generate(scene: &mut Scene, shape: Shape, n: usize) -> EditResult {
    if scene.table.is_some() {
        scene.view.panels.clear();
    }
    scene.generator = Some(Generator { shape, ..scene.generator.unwrap_or(Generator { shape, n, seed: 1 }) });
    scene.regenerate()
}

fn choose_pattern(scene: &mut Scene, pattern: Pattern) -> EditResult {
    let locked = scene.known_classes().filter(|_| scene.view.brief.locks(ControlId::Noise));
    scene.view.unset(HAND_WEIGHTS);
    if scene.data.dimension() != 2 {
        let plane = Dataset::unnamed(Points::new(2, Vec::new()), Vec::new());
        scene.rename_inputs(plane.inputs());
        scene.data = plane.into();
    }
    generate(scene, Shape::Classes { pattern, noise: locked.map_or(pattern.usual_noise(), |(_, noise)| noise) }, 60)
}

fn choose_curve(scene: &mut Scene, curve: Curve) -> EditResult {
    if !scene.has_curve() {
        start_from(scene, starters::regression())?;
    }
    let kept = scene.truth.as_ref().filter(|truth| Formula::parse(truth.f.text(), &["x".into()]).is_ok());
    let typed = kept.map_or("sin(pi*x)", |truth| truth.f.text()).to_owned();
    set_truth(scene, curve.formula().unwrap_or(&typed))?;
    let is_range_fixed = !scene.view.brief.frees(ControlId::XFrom) || !scene.view.brief.frees(ControlId::XTo);
    let shape = match scene.generator.map(|old| old.shape) {
        Some(Shape::Curve { spacing, range, .. }) if is_range_fixed => Shape::Curve { curve, spacing, range },
        Some(Shape::Curve { spacing, .. }) => Shape::Curve { curve, spacing, range: (-1.0, 1.0) },
        _ => Shape::Curve { curve, spacing: Spacing::Jittered, range: (-1.0, 1.0) },
    };
    generate(scene, shape, 15)
}

fn choose(scene: &mut Scene, key: &str) -> EditResult {
    match (key, Pattern::from_key(key).filter(|_| scene.classifies()), Curve::from_key(key)) {
        ("room", ..) => start_from(scene, starters::room()),
        ("sparse", ..) => start_from(scene, starters::sparse()),
        (_, Some(pattern), _) => choose_pattern(scene, pattern),
        (_, None, Some(curve)) => choose_curve(scene, curve),
        (_, None, None) => Ok(()),
    }
}

pub fn control(scene: &Scene) -> Control {
    let several =
        vec![("room".into(), t!("shape-heated-room").into()), ("sparse".into(), t!("shape-sparse-correlated").into())];
    let mut options = match (scene.classifies(), scene.has_curve()) {
        (true, _) => options_of(Pattern::ALL),
        (false, _) if !scene.is_task() => [options_of(Curve::ALL), several].concat(),
        // A task is about one input, or about several.
        (false, true) => options_of(Curve::ALL),
        (false, false) => several,
    };
    let selected = match scene.generator.map(|generator| generator.shape) {
        Some(Shape::Curve { curve, .. }) => curve.key(),
        Some(Shape::Classes { pattern, .. }) => pattern.key(),
        Some(Shape::Room) => "room",
        Some(Shape::Sparse(_)) => "sparse",
        None => {
            let plain = if scene.about.text.is_empty() { t!("shape-my-own-points") } else { t!("shape-real-dataset") };
            options.push((
                OWN.into(),
                scene.table.as_ref().map_or(plain.into(), |table| crate::datasets::translated(&table.name)),
            ));
            OWN
        }
    };
    let keys: Vec<String> = options.iter().map(|(key, _)| key.clone()).collect();
    let label = if scene.table.is_some() { t!("shape-table") } else { t!("shape-generate") };
    Control::menu(ControlId::Shape, label, options, selected, Box::new(move |scene, index| choose(scene, &keys[index])))
}
