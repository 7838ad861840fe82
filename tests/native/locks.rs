//! What a teacher has fixed stays fixed, whatever is pressed, and what is free can be used.

use crate::scenes::starts;
use crate::scenes::wander;
use crate::shown::control;
use crate::support::*;
use fitscope_choice::Choice;
use fitscope_scene::control::{Input, Widget};
use fitscope_scene::controls::all_controls;
use fitscope_scene::session::Session;
use fitscope_scene::{Access, ControlId};

fn with_access(mut scene: Scene, names: &[&str], access: Access) -> Scene {
    names.iter().for_each(|name| scene.view.brief.set_access(ControlId::from_key(name).unwrap(), access));
    scene
}

fn locked(names: &[&str]) -> Scene {
    with_access(used(&opening(), &[("degree", "7"), ("lambda", "0.25")]), names, Access::Locked)
}

#[test]
fn typed_formulas_are_no_way_around_a_locked_degree() {
    assert_eq!(
        try_control(&locked(&["degree"]), "family", "formulas").unwrap_err().to_string(),
        "“Degree” is fixed here."
    );
    assert_eq!(used(&locked(&["degree"]), &[("family", "legendre")]).model.get(Parameter::Degree), Some(7.0));
}

#[test]
fn nothing_replaces_fixed_points_until_the_teacher_frees_it() {
    let scene = locked(&["points"]);
    for (name, value) in
        [("reseed", ""), ("seed", "5"), ("n", "9"), ("noise", "0.9"), ("shape", "line"), ("test-share", "20")]
    {
        assert!(
            try_control(&scene, name, value).is_err() && !scene.frees(ControlId::from_key(name).unwrap()),
            "{name}"
        );
    }
    let freed = with_access(scene, &["n"], Access::Free);
    assert_eq!(used(&freed, &[("n", "9")]).data.len(), 9);
    assert!(try_control(&freed, "reseed", "").is_err() && !freed.frees(ControlId::Points));
}

/// Locks would miss a control that changed the scene and none of its values.
#[test]
fn each_control_that_shows_a_value_has_one_in_the_scene() {
    for start in starts() {
        let (mut session, mut random) = (Session::default(), random(3));
        session.show(start);
        for _ in 0..300 {
            wander(&mut session, &mut random);
            let values = session.scene().values();
            for control in all_controls(session.scene()).iter().filter(|control| control.widget != Widget::Button) {
                let id = control.id().unwrap();
                // Before there are terms, their menus change the family, and show only where nothing is locked.
                let has_terms = values.iter().any(|(own, _)| *own == ControlId::Product);
                let id = if id == ControlId::Term && !has_terms { ControlId::Family } else { id };
                // A table's controls change the points, and are locked with them.
                assert!(
                    id == ControlId::TestShare
                        || id.is_of_table()
                        || id.respells()
                        || values.iter().any(|(own, _)| *own == id),
                    "{}",
                    control.name
                );
            }
        }
    }
}

#[test]
fn a_locked_lambda_goes_along_to_another_method() {
    let scene = used(&locked(&["lambda"]), &[("model", "local"), ("model", "kernel_ridge")]);
    assert_eq!(scene.model.get(Parameter::Lambda), Some(0.25));
}

#[test]
fn locked_points_cannot_be_cleared() {
    assert_eq!(try_control(&locked(&["points"]), "clear", "").unwrap_err().to_string(), "The points are fixed here.");
}

#[test]
fn a_free_control_works_beside_a_locked_neighbour() {
    let scene = locked(&["seed"]);
    assert_ne!(used(&scene, &[("reseed", "")]).data, scene.data);
    assert!(try_control(&locked(&["seed", "reseed"]), "seed", "77").is_err() && !scene.frees(ControlId::Seed));
}

#[test]
fn hiding_one_control_hides_no_other_methods() {
    let scene = with_access(opening(), &["seed"], Access::Hidden);
    assert_eq!(used(&scene, &[("model", "local"), ("h", "0.4")]).model.get(Parameter::Bandwidth), Some(0.4));
    assert!(scene.view.brief.frees(ControlId::Sigma) && !scene.view.brief.shows_control(ControlId::Seed));
}

#[test]
fn no_run_of_controls_changes_what_is_locked() {
    for seed in 0..12 {
        let (mut session, mut random) = (Session::default(), random(seed));
        let start = locked(&["degree", "lambda", "seed", "reseed", "noise", "clear", "shape"]);
        session.show(start.clone());
        for _ in 0..150 {
            wander(&mut session, &mut random);
            let scene = session.scene();
            let shows = |name: &str| all_controls(scene).iter().any(|control| control.name == name);
            if shows("lambda") {
                assert_eq!(scene.model.get(Parameter::Lambda), Some(0.25), "seed {seed}");
            }
            if shows("degree") && scene.model.kind() == start.model.kind() {
                assert_eq!(scene.model.get(Parameter::Degree), Some(7.0), "seed {seed}");
            }
            assert_eq!(start.permits(scene), Ok(()), "seed {seed}: what the controls allow, marking must allow");
        }
    }
}

#[test]
fn every_control_can_be_named_by_a_teacher() {
    let mut seen = std::collections::BTreeSet::new();
    for start in starts().into_iter().cycle().take(12) {
        let (mut session, mut random) = (Session::default(), random(seen.len() as u32));
        session.show(start);
        for _ in 0..150 {
            wander(&mut session, &mut random);
            seen.extend(
                all_controls(session.scene())
                    .into_iter()
                    .map(|control| control.name.split(' ').next().unwrap().to_owned()),
            );
        }
    }
    assert!(seen.len() > 30);
    seen.retain(|name| ControlId::from_key(name).is_none());
    assert_eq!(seen, [].into());
}

#[test]
fn leaving_a_task_lifts_a_lessons_restrictions_too() {
    let mut scene = locked(&["degree"]);
    scene.view.restrictions.no_shortcuts = true;
    scene.leave_task();
    assert_eq!(scene, locked(&[]));
}

#[test]
fn a_threshold_and_the_assumed_noise_are_fixed_only_by_name() {
    let svm = fitscope_scene::starters::classification();
    for (scene, panel, tab, name) in [
        (used(&svm, &[("model", "logistic")]), "roc", "curve", "threshold"),
        (svm, "roc", "confusion", "score-threshold"),
        (opening(), "uncertainty", "band", "likelihood-sigma"),
        (used(&opening(), &[("model", "kernel_ridge")]), "uncertainty", "evidence", "likelihood-sigma"),
        (opening(), "priors", "product", "likelihood-sigma"),
    ] {
        assert_eq!(scene.lockable_in_panel().unwrap().key(), name);
        let moved = |scene: &Scene| {
            let slider = control(scene, panel, tab, name);
            (slider.is_locked, slider.edit(Input::Number(0.37)).applied_to(scene).err())
        };
        assert_eq!(moved(&with_access(scene.clone(), &["seed"], Access::Hidden)), (false, None), "{panel}");
        let (is_locked, refusal) = moved(&with_access(scene, &[name], Access::Locked));
        assert!(is_locked && refusal.unwrap().to_string().ends_with("is fixed here."), "{panel}");
    }
}

#[test]
fn a_locked_noise_lets_the_method_change_and_come_back() {
    let mut scene = locked(&["likelihood-sigma"]);
    scene.model.method_mut().set_noise(Some(0.2));
    let back = used(&scene, &[("model", "kernel_ridge"), ("model", "local"), ("model", "linear")]);
    assert_eq!(back.model.method().noise(), Some(0.2));
}

#[test]
fn a_locked_noise_leaves_the_prior_free_and_outlasts_the_datas_noise() {
    let mut kept = locked(&["likelihood-sigma"]);
    let sigma = kept.truth.as_ref().unwrap().noise;
    kept.keep_locked_noise();
    for scene in [locked(&["likelihood-sigma"]), kept.clone()] {
        let narrowed = control(&scene, "priors", "product", "prior-width")
            .edit(Input::Number(sigma / 2.0))
            .applied_to(&scene)
            .unwrap();
        assert_eq!((narrowed.model.get(Parameter::Lambda), narrowed.given_noise()), (Some(4.0), Some(sigma)));
    }
    assert_eq!(used(&kept, &[("noise", "0.9")]).given_noise(), Some(sigma));
}

#[test]
fn clearing_the_points_is_no_way_around_a_locked_setting_of_the_generator() {
    for (name, label) in [("n", "Points n"), ("noise", "Noise σ"), ("seed", "Seed")] {
        let cleared = used(&locked(&[name]), &[("clear", "")]);
        assert_eq!(
            try_control(&cleared, "shape", "sine").unwrap_err().to_string(),
            format!("“{label}” is fixed here.")
        );
    }
    assert_eq!(used(&locked(&["degree"]), &[("clear", ""), ("shape", "sine")]).data.len(), 15);
}

#[test]
fn a_lock_on_lambda_leaves_both_generators_of_many_inputs_free() {
    let sparse = with_access(fitscope_scene::starters::sparse(), &["lambda"], Access::Locked);
    let room = used(&sparse, &[("shape", "room")]);
    assert_eq!((room.data.dimension(), room.model.get(Parameter::Lambda)), (2, sparse.model.get(Parameter::Lambda)));
    assert_eq!(used(&room, &[("shape", "sparse")]).data, sparse.data);
}
