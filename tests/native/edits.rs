//! An edit changes what the user meant, and nothing else.

use crate::scheduler::TestBench;
use crate::support::*;
use fitscope_figure::{Layout, Xy};
use fitscope_panel::pointer::{PointerOptions, Press};
use fitscope_panel::{Panel, Plot};
use fitscope_scene::session::Session;
use fitscope_scene::setting::{THRESHOLD, TRIAL_LINE};
use fitscope_scene::{Edit, HAND_WEIGHTS, LIKELIHOOD_NOISE, SettingValue, format};
use fitscope_store::work::SavedWork;

#[test]
fn points_placed_by_hand_outlive_a_change_to_the_generator() {
    let scene = Edit::put_point(usize::MAX, vec![0.123], 4.5).applied_to(&opening()).unwrap();
    for (name, value, count) in [("noise", "0.5", 16), ("reseed", "", 16), ("n", "30", 31)] {
        let data = used(&scene, &[(name, value)]).data;
        assert_eq!((data.len(), data.x().row(count - 1), data.y()[count - 1]), (count, &[0.123][..], 4.5));
        assert_ne!(data.y()[..15], scene.data.y()[..15], "{name}");
    }
}

#[test]
fn another_family_or_kernel_and_back_loses_nothing_even_through_a_file() {
    let cases = [
        ([("family", "formulas"), ("features", "sin(x)\nx^3")], ("family", "powers"), ("family", "formulas")),
        ([("model", "kernel_ridge"), ("sigma", "0.37")], ("kernel", "polynomial"), ("kernel", "gaussian")),
    ];
    for (setup, away, back) in cases {
        let scene = used(&opening(), &setup);
        let reopened = read(&format::write(&used(&scene, &[away])));
        assert_ne!(reopened.model, scene.model);
        assert_eq!(used(&reopened, &[back]).model, scene.model);
    }
}

#[test]
fn changing_method_keeps_the_chosen_panels() {
    let scene = opening();
    let compare = fitscope_panel::find("compare").unwrap();
    let scene = compare.put_in(1).applied_to(&scene).unwrap();
    assert_eq!(Panel::beside(&used(&scene, &[("model", "local")]))[1].name, "compare");
}

#[test]
fn undo_takes_back_the_priors_noise_and_the_hand_set_weights() {
    let edits = [
        Edit::setting(LIKELIHOOD_NOISE, 0.5),
        Edit::setting(HAND_WEIGHTS, [0.5; 6]),
        Edit::setting(THRESHOLD, 0.4),
        Edit::setting(TRIAL_LINE, [0.5; 2]),
    ];
    for edit in edits {
        let mut session = Session::default();
        session.apply(&edit, None).unwrap();
        assert_ne!(session.scene(), Session::default().scene());
        session.undo();
        assert_eq!(session.scene(), Session::default().scene());
    }
}

#[test]
fn a_new_visit_does_not_start_erasing() {
    let mut session = Session::default();
    session
        .apply(
            &Edit::new(|scene| _ = scene.view.settings.insert("tool".into(), SettingValue::Text("erase".into()))),
            None,
        )
        .unwrap();
    assert_eq!(SavedWork::of(&session).session().scene(), Session::default().scene());
}

#[test]
fn a_cancelled_gesture_leaves_no_trace() {
    let mut session = Session::default();
    [1.0, 2.0].iter().for_each(|&value| session.apply(&Edit::parameter(Parameter::Lambda, value), Some(7)).unwrap());
    session.cancel(7);
    assert!(session.scene() == Session::default().scene() && !session.can_undo() && !session.can_redo());
}

/// The scene after a finger lands at `from`, and lifts after each of `moves` away from there.
fn touched(scene: &Scene, plot: &Plot, from: Xy, moves: &[Xy]) -> Scene {
    let options = PointerOptions { by_touch: true, ..PointerOptions::default() };
    let mut press = Press::new(plot, &layout(plot), from, options).unwrap();
    let edits: Vec<Edit> = moves.iter().filter_map(|by| press.moved([from[0] + by[0], from[1] + by[1]])).collect();
    edits.into_iter().chain(press.released()).fold(scene.clone(), |scene, edit| edit.applied_to(&scene).unwrap())
}

fn layout(plot: &Plot) -> Layout {
    Layout::new(&plot.figure, [390.0, 260.0], 11.0)
}

#[test]
fn a_finger_acts_only_by_a_tap_or_a_sideways_drag() {
    let (mut bench, scene) = (TestBench::default(), Panel::enlarge(Some("error")).applied_to(&opening()));
    let scene = scene.unwrap();
    bench.settle(&scene);
    let side = &bench.scheduler.slots[1].content.plots[0];
    assert_eq!(touched(&scene, side, [200.0, 100.0], &[[1.0, 4.0], [3.0, 30.0], [90.0, 31.0]]), scene);
    assert_ne!(touched(&scene, side, [200.0, 100.0], &[[30.0, 3.0]]).model, scene.model);
    assert_ne!(touched(&scene, side, [200.0, 100.0], &[[2.0, 3.0]]).model, scene.model);
}

#[test]
fn a_tap_that_slips_or_lands_near_a_point_adds_one() {
    let (mut bench, scene) = (TestBench::default(), scene(&noisy(1, 3, 1), json!({ "kind": "linear" })));
    bench.settle(&scene);
    let plot = &bench.scheduler.fit.plots[0];
    let [x, y] = layout(plot).pixel([scene.data.x().row(0)[0], scene.data.y()[0]]);
    let inwards = 15f64.copysign(200.0 - x);
    assert_eq!(touched(&scene, plot, [x + inwards, y], &[]).data.len(), 4);
    assert_eq!(touched(&scene, plot, [x + 3.0 * inwards, y], &[[6.0, 0.0]]).data.len(), 4);
    assert_eq!(touched(&scene, plot, [x + 2.0, y], &[]).data, scene.data);
}

#[test]
fn a_hidden_curve_is_not_named_in_the_sidebar() {
    let names_it = |scene: &Scene| {
        fitscope_scene::controls::shown_sections(scene)[1].main.iter().any(|control| control.name == "shape")
    };
    assert!(names_it(&opening()));
    assert!(!names_it(&Edit::setting(fitscope_scene::HIDE_TRUTH, true).applied_to(&opening()).unwrap()));
}

#[test]
fn a_family_that_was_left_is_not_written_out_past_the_limits() {
    for (inputs, degree) in [(60, 10u32), (1, 4_000_000_000)] {
        let mut json = scene_json(&noisy(1, 5, inputs), json!({ "kind": "linear", "features": ["x1"] }));
        json["view"] = json!({ "settings": { "last-family": { "degree": degree } } });
        assert_eq!(used(&read(&json), &[("family", "powers")]).model.get(Parameter::Degree), Some(1.0));
    }
}
