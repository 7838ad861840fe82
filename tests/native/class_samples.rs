//! A sample for each student: the link, the codes, and the class's bias and variance.

use crate::support::*;
use fitscope_lesson::prepared::Prepared;
use fitscope_panel::class;
use fitscope_scene::class_code::{self, SEEDS};
use fitscope_scene::{Access, ControlId, link};

fn activity(free: &[ControlId]) -> Scene {
    let mut prepared = Prepared { title: "Fit your sample".into(), ..Prepared::starting_from(opening()) };
    free.iter().for_each(|&id| prepared.set_access(id, Access::Free));
    prepared.scene.view.brief.own_sample = true;
    prepared.as_scene()
}

fn student(activity: &Scene, seed: u32, steps: &[(&str, &str)]) -> Scene {
    let mut scene = read(&activity.written_for_link());
    scene.draw_sample(seed).unwrap();
    used(&scene, steps)
}

#[test]
fn the_link_names_the_generator_and_not_the_points() {
    let mut activity = activity(&[ControlId::Lambda]);
    activity.generator.as_mut().unwrap().n = 500;
    activity.regenerate().unwrap();
    assert!(link::pack(&activity.written_for_link()).unwrap().len() < 500);
    assert_eq!(student(&activity, 5, &[]).data.len(), 500);
}

#[test]
fn a_code_gives_back_the_students_points_and_model() {
    use ControlId::*;
    type Typed<'a> = &'a [(&'a str, &'a str)];
    let cases: [(&[ControlId], Typed, usize); 5] = [
        (&[Lambda], &[("lambda", "0.0032")], 9),
        (&[Degree], &[("degree", "29")], 8),
        (&[Lambda, Degree, N], &[("lambda", "123"), ("degree", "0"), ("n", "125")], 15),
        (&[Penalty, Lambda], &[("penalty", "elastic"), ("lambda", "0"), ("mix", "0.25")], 26),
        (&[Model], &[("model", "local"), ("window", "boxcar"), ("h", "0.37")], 26),
    ];
    for (free, steps, longest) in cases {
        let activity = activity(free);
        for seed in [0, 77, SEEDS - 1] {
            let own = student(&activity, seed, steps);
            let code = class_code::write(&own).unwrap();
            assert!(code.replace('-', "").len() <= longest, "{code} for {steps:?}");
            let read = class_code::read(&activity, &code).unwrap_or_else(|| panic!("{code} for {steps:?}"));
            assert_eq!((read.data, read.model), (own.data, own.model));
        }
    }
}

#[test]
fn any_one_wrong_character_and_any_other_activity_is_noticed() {
    let own = activity(&[ControlId::Lambda]);
    let code = class_code::write(&student(&own, 4321, &[("lambda", "0.05")])).unwrap().replace('-', "");
    for place in 0..code.len() {
        for sign in "0123456789ABCDEFGHJKMNPQRSTVWXYZ".chars().filter(|&sign| !code[place..].starts_with(sign)) {
            let wrong = format!("{}{sign}{}", &code[..place], &code[place + 1..]);
            assert_eq!(class_code::read(&own, &wrong), None, "{wrong}");
        }
    }
    assert_eq!(class_code::read(&activity(&[ControlId::Degree]), &code), None);
}

#[test]
fn five_hundred_codes_are_picked_out_of_a_chat() {
    let activity = activity(&[ControlId::Lambda]);
    let codes: Vec<String> =
        (0..500).map(|seed| class_code::write(&student(&activity, 97 * seed, &[])).unwrap()).collect();
    let line = |(index, code): (usize, &String)| {
        let typed = [
            code.clone(),
            code.to_lowercase().replace('0', "o"),
            code.replace('-', " "),
            code.replace('-', "–"),
            format!("“{code}”!"),
        ];
        format!(
            "10:32:{:02} From Student {index} (20231234) to Everyone:\n\tmy 2nd try is {} thanks everybody",
            index % 60,
            typed[index % 5]
        )
    };
    let mut chat: Vec<String> = codes.iter().enumerate().map(line).collect();
    let slip =
        |code: &String| format!("{}{}{}", &code[..2], if code[2..].starts_with('7') { '8' } else { '7' }, &code[3..]);
    chat.extend([codes[0].clone(), slip(&codes[1]), slip(&codes[2])]);
    let found = class_code::find(&activity, &chat.join("\r\n"));
    // The first was sent again, so it is the newest.
    assert_eq!(found.codes, codes[1..].iter().chain(&codes[..1]).map(|code| code.replace('-', "")).collect::<Vec<_>>());
    assert_eq!(found.mistyped, 2);
}

#[test]
fn points_moved_by_hand_get_no_code() {
    let mut own = student(&activity(&[ControlId::Lambda]), 3, &[]);
    own.keep_rows(&[0, 1, 2]);
    assert_eq!(class_code::write(&own), None);
}

#[test]
fn the_class_of_a_mean_has_the_textbooks_variance() {
    let activity =
        used(&opening(), &[("shape", "typed"), ("function", "2"), ("noise", "0.5"), ("n", "10"), ("degree", "0")]);
    let students: Vec<Scene> = (0..600).map(|seed| student(&activity, seed, &[])).collect();
    let xs = class::grid(&activity);
    let curves: Vec<Vec<f64>> = students.iter().map(|own| predict(own, &xs)).collect();
    let spread = class::spread(&curves, &vec![2.0; xs.len()]);
    // σ²/n, to three standard errors of a variance from 600 samples.
    assert!((spread.variance / 0.025 - 1.0).abs() < 3.0 * (2.0f64 / 600.0).sqrt(), "{}", spread.variance);
    let distance = mean(&curves.iter().map(|curve| (curve[0] - 2.0).powi(2)).collect::<Vec<_>>());
    assert_close(&[spread.squared_bias + spread.variance], &[distance], 1e-9);
    assert_eq!(class::content(&students, &curves, &[]).plots.len(), 2);
}

#[test]
fn a_students_second_code_takes_the_place_of_the_first() {
    let activity = activity(&[ControlId::Lambda]);
    let code = |(seed, lambda)| class_code::write(&student(&activity, seed, &[("lambda", lambda)])).unwrap();
    let [first, other, second, late] = [(7, "0.1"), (8, "0.1"), (7, "2"), (9, "2")].map(code);
    let sent = [first, other.clone(), second.clone(), late];
    assert_eq!(class_code::last_of_each(sent.into_iter(), 2), [second, other]);
}
