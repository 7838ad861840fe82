//! Only the change that an exercise asks for can meet its goal.

use crate::support::*;
use fitscope_lesson::{ExerciseInstance, Line, Response, Scope};
use fitscope_results::Results;
use fitscope_scene::setting::FOLDS;
use fitscope_scene::{ControlId, Edit, LIKELIHOOD_NOISE, starters};

#[test]
fn a_quantity_that_does_not_apply_meets_no_goal() {
    let results = Results::default();
    let holds = |scene: &Scene, name: &str| {
        let scope = Scope { runner: &results.runner(f64::INFINITY), start: scene, now: scene, values: &[] };
        scope.holds(&Line { number: 0, text: format!("{name} < 1e300") }).unwrap()
    };
    let (local, svm) = (used(&opening(), &[("model", "local")]), starters::classification());
    for name in ["norm", "l1", "biggest", "zeros", "nonzero"] {
        assert!(holds(&opening(), name) && !holds(&local, name), "{name}");
    }
    for name in ["support", "errors"] {
        assert!(holds(&svm, name) && !holds(&used(&opening(), &[("model", "kernel_ridge")]), name), "{name}");
    }
    assert!(!holds(&used(&svm, &[("model", "logistic")]), "support"));
}

#[test]
fn the_known_ways_around_an_exercise_are_closed() {
    let (course, results) = (crate::lessons::course(1), Results::default());
    let runner = &results.runner(f64::INFINITY);
    let deal = |id: &str| ExerciseInstance::deal(course.exercise(id).unwrap(), 1, runner).unwrap();
    let passes = |instance: &ExerciseInstance, actions: &str| {
        let scene = instance.after(runner, &Line { number: 0, text: actions.into() }, 1.0).unwrap();
        instance.judge(runner, &Response::Scene(scene.into())).unwrap().is_right
    };
    let (gap, feature) = (deal("uncertainty/fill-gap"), deal("real-data/feature"));
    assert!(passes(&gap, "add = -0.05 0; add = 0.05 0") && !passes(&gap, "move 1 = -0.05 0; add = 0.05 0"));
    assert!(passes(&feature, "features = x/(x + 4000)") && !passes(&feature, "features = x*exp(-x/6000)"));

    for instance in [&gap, &deal("uncertainty/evidence")] {
        let refusal = Edit::setting(LIKELIHOOD_NOISE, 0.01).applied_to(&instance.start).unwrap_err();
        assert_eq!(refusal.to_string(), "“Assumed noise σ” is fixed here.");
    }
    // In a hand-in of an earlier release it may have been moved. That neither earns a mark nor costs one.
    for (actions, is_right) in [("add = 0.7 0", false), ("add = -0.05 0; add = 0.05 0", true)] {
        let mut scene = gap.after(runner, &Line { number: 0, text: actions.into() }, 1.0).unwrap();
        scene.view.set(LIKELIHOOD_NOISE, 0.01);
        assert_eq!(gap.judge(runner, &Response::Scene(scene.into())).unwrap().is_right, is_right);
    }
}

#[test]
fn a_quick_task_cannot_be_met_by_scoring_the_fit_in_another_way() {
    let assignment = crate::homework::unnamed(&[crate::homework::degree_task(1, "A")]);
    let start = crate::homework::deal(&assignment.items[0], 1).start;
    assert!(Edit::setting(FOLDS, 2).applied_to(&start).is_err() && !start.frees(ControlId::Redraw));
}
