use crate::support::*;
use fitscope_scene::control::{Input, Widget};
use fitscope_scene::controls::sections;
use fitscope_scene::session::Session;
use fitscope_scene::starters;
use fitscope_scene::{Edit, Frame, format};

#[test]
fn a_bad_scene_is_refused_with_its_field() {
    let cases = [
        ("/version", json!(99), "version 99"),
        ("/data/rows/1", json!([1, "two"]), "data.rows[1]"),
        ("/data/rows/2", json!([1]), "data.rows[2]"),
        ("/model", json!({ "kind": "linear", "lamda": 1 }), "lamda"),
        ("/model", json!({ "kind": "linear", "degree": 31 }), "model.degree"),
        ("/model", json!({ "kind": "linear", "lambda": -1 }), "model.lambda"),
        ("/model", json!({ "kind": "linear", "features": ["x", "sin("] }), "model.features[1]"),
        ("/model", json!({ "kind": "local" }), "model.h"),
        ("/model", json!({ "kind": "svm", "c": 1 }), "label"),
        ("/data/rows", json!(vec![[0, 0]; 100_001]), "100,000"),
    ];
    for (pointer, value, named) in cases {
        let mut json = scene_json(&noisy(1, 3, 1), json!({ "kind": "linear" }));
        *json.pointer_mut(pointer).unwrap() = value;
        let reason = format::read(&json).unwrap_err();
        assert!(reason.to_string().contains(named), "{reason}");
    }
}

/// A scene of each kind that has controls of its own.
pub fn starts() -> [Scene; 4] {
    let table = crate::columns::birds(json!({ "target": "species" }));
    [starters::regression(), starters::classification(), starters::room(), table]
}

/// Uses the controls at random.
pub fn wander(session: &mut Session, random: &mut Random) {
    let all: Vec<_> =
        sections(session.scene()).into_iter().flat_map(|section| [section.main, section.advanced].concat()).collect();
    let control = &all[random.below(all.len())];
    let input = match &control.widget {
        Widget::Slider { scale, .. } => Input::Number(scale.values()[random.below(scale.values().len())]),
        Widget::Ticks { options } => {
            Input::Text(options.iter().filter(|_| random.below(2) == 0).map(|(name, _)| format!("{name}\n")).collect())
        }
        Widget::Menu { options, .. } | Widget::Segments { options, .. } => {
            Input::Text(options[random.below(options.len())].0.clone())
        }
        Widget::Number { .. } | Widget::Text { .. } => {
            Input::Text(["2", "x^2", "-1e300", "", "1/x"][random.below(5)].into())
        }
        Widget::Toggle { .. } | Widget::Button => Input::Press,
    };
    let before = session.scene().clone();
    if session.apply(&control.edit(input), None).is_err() {
        assert_eq!(*session.scene(), before, "a refused edit changes nothing");
    }
}

#[test]
fn whatever_the_controls_make_can_be_saved_opened_undone_and_redone() {
    for start in starts() {
        let (mut session, mut random) = (Session::default(), random(1));
        session.show(start);
        let mut history = vec![session.scene().clone()];
        for _ in 0..600 {
            wander(&mut session, &mut random);
            let saved = format::write_whole(session.scene()).to_string();
            assert_eq!(read(&serde_json::from_str(&saved).unwrap()), *session.scene());
            if session.scene().differs_from(history.last().unwrap()) {
                history.push(session.scene().clone());
            }
        }
        for earlier in history.iter().rev().skip(1) {
            session.undo();
            assert!(!session.scene().differs_from(earlier));
        }
        assert!(!session.can_undo() && history.len() > 200);
        history.iter().for_each(|_| session.redo());
        assert!(!session.scene().differs_from(history.last().unwrap()));
    }
}

#[test]
fn a_drag_is_one_step_and_the_view_is_none() {
    let mut session = Session::default();
    let (start, frame) = (session.scene().data.clone(), Frame { x: (0.0, 1.0), y: (0.0, 1.0) });
    for step in 0..5 {
        session.apply(&Edit::put_point(3, vec![0.1], f64::from(step)), Some(7)).unwrap();
    }
    session.apply(&Edit::frame(Some(frame)), None).unwrap();
    session.undo();
    assert_eq!((&session.scene().data, session.scene().view.frame, session.can_undo()), (&start, Some(frame), false));
}

#[test]
fn clearing_the_points_drops_the_known_function() {
    let mut session = Session::default();
    session.apply(&Edit::new(Scene::clear_points), None).unwrap();
    assert!(session.scene().data.is_empty() && session.scene().truth.is_none());
    assert_eq!(try_ask(Summarise, session.scene()).err(), Some(Code::TooFewPoints));
}

#[test]
fn a_method_returns_as_it_was_left_unless_the_data_no_longer_suit_it() {
    let choose = |scene: &Scene, method: &str| {
        sections(scene)[0].main[0].edit(Input::Text(method.into())).applied_to(scene).unwrap()
    };
    let model = json!({ "kind": "linear", "degree": 30, "penalty": "lasso", "lambda": 0.5, "scale": "features" });
    let first = scene(&noisy(1, 10, 1), model);
    let local = Edit::parameter(Parameter::Bandwidth, 0.77).applied_to(&choose(&first, "local")).unwrap();
    let back = choose(&local, "linear");
    assert_eq!(back.model, first.model);
    assert_eq!(choose(&back, "local").model, local.model);

    let wider = Scene { data: scene(&noisy(1, 10, 5), json!({ "kind": "linear", "degree": 1 })).data, ..local };
    assert_eq!(choose(&wider, "linear").model.get(Parameter::Degree), Some(1.0));
}
