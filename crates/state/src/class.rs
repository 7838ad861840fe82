//! A class in which each student has a sample: their seeds, and the picture of all their fits.

use crate::stored::StoredSignal;
use crate::workbench::Workbench;
use fitscope_analysis::left_out::LeaveOneOut;
use fitscope_analysis::summary::Predict;
use fitscope_data::Points;
use fitscope_lesson::identity::stamp;
use fitscope_numeric::digits::round_to;
use fitscope_numeric::stats::position_of_min;
use fitscope_panel::{PanelContent, class};
use fitscope_results::{JobRunner, NoAnswer};
use fitscope_scene::class_code::{self, SEEDS};
use fitscope_scene::{Scene, format};
use fitscope_store::Drafts;
use fitscope_words::Fault;

pub const MAX_STUDENTS: usize = 2000;
const THEORY_SAMPLES: usize = 1000;
/// So many fits are asked for together, and then the page gets a turn.
const BATCH: usize = 25;

/// The same for every student's copy of an activity, whatever they have set.
pub fn activity_key(scene: &Scene) -> String {
    let truth = scene.truth.as_ref().map(|truth| truth.f.text());
    stamp(&format!("{} {truth:?}", format::write_brief(&scene.view.brief)))
}

/// With this browser's own points, if the scene asks for that. `random` is from 0 to 1, for the first visit.
pub fn with_own_sample(mut scene: Scene, drafts: StoredSignal<Drafts>, random: f64) -> Result<Scene, Fault> {
    if scene.view.brief.own_sample && scene.generator.is_some() {
        let name = format!("sample-{}", activity_key(&scene));
        let seed = drafts.latest().text(&name).parse().unwrap_or((random * f64::from(SEEDS)) as u32);
        drafts.update_quietly(&|drafts| drafts.set_text(&name, &seed.to_string()));
        drafts.sync();
        scene.draw_sample(seed)?;
    }
    Ok(scene)
}

/// `None` while one is missing. A fit that fails gives `None` in its place.
fn ask_each<T>(scenes: &[Scene], ask: impl Fn(&Scene) -> Result<T, NoAnswer>) -> Option<Vec<Option<T>>> {
    // All are asked for, so that the worker gets them together.
    let answers: Vec<_> = scenes.iter().map(ask).collect();
    answers
        .into_iter()
        .map(|answer| if let Err(NoAnswer::Waiting) = answer { None } else { Some(answer.ok()) })
        .collect()
}

async fn curves(bench: &'static Workbench, scenes: Vec<Scene>, xs: Vec<f64>) -> Vec<Vec<f64>> {
    bench.platform.pause().await;
    let fit = move |runner: &JobRunner| {
        let curves =
            ask_each(&scenes, |scene| runner.ask(Predict(Points::on_line(xs.clone())), &scene.model, &scene.data))?;
        Some(
            curves
                .into_iter()
                .map(|curve| curve.map_or_else(|| vec![f64::NAN; xs.len()], |curve| curve.to_vec()))
                .collect(),
        )
    };
    bench.eventually(fit).await
}

/// Shows the class's fits, and then again with the theory. It stops once `show` returns false.
/// `show` is also told the share of the work that is done.
pub async fn picture(bench: &'static Workbench, students: &[Scene], show: &dyn Fn(Option<PanelContent>, f64) -> bool) {
    let Some(xs) = students.first().map(class::grid) else { return };
    let has_theory =
        students.iter().all(|own| own.suits_a_class() && own.generated().as_ref() == Some(&own.data.whole()));
    let total = students.len() + if has_theory { THEORY_SAMPLES } else { 0 };
    let (mut fits, mut theory) = (Vec::new(), Vec::new());
    for batch in students.chunks(BATCH) {
        fits.extend(curves(bench, batch.into(), xs.clone()).await);
        let content = (fits.len() == students.len()).then(|| class::content(students, &fits, &[]));
        if !show(content, fits.len() as f64 / total as f64) {
            return;
        }
    }
    // Every student's model gets as many samples.
    let count = if has_theory { THEORY_SAMPLES.next_multiple_of(students.len()) } else { 0 };
    for batch in (0..count).collect::<Vec<_>>().chunks(BATCH) {
        let resampled = |&index: &usize| {
            let mut scene = students[index % students.len()].clone();
            scene.draw_sample(SEEDS + index as u32).ok().map(|()| scene)
        };
        theory.extend(curves(bench, batch.iter().filter_map(resampled).collect(), xs.clone()).await);
        if !show(None, ((fits.len() + theory.len()) as f64 / total as f64).min(0.99)) {
            return;
        }
    }
    show(Some(class::content(students, &fits, &theory)), 1.0);
}

/// The code of a student who sets the first free parameter by the leave-one-out error.
pub async fn simulated_code(bench: &'static Workbench, activity: &Scene, seed: u32) -> Option<String> {
    let mut scene = activity.clone();
    scene.draw_sample(seed % SEEDS).ok()?;
    if let Some(parameter) = class_code::free_parameter(activity) {
        let tried = |value: f64| Scene { model: scene.model.with(parameter, round_to(value, 2)), ..scene.clone() };
        let tries: Vec<Scene> = scene.sweep(parameter, 25).values.into_iter().map(tried).collect();
        let best = move |runner: &JobRunner| {
            let errors = ask_each(&tries, |own| runner.ask(LeaveOneOut, &own.model, &own.data))?;
            let errors: Vec<f64> = errors.iter().map(|error| error.as_deref().copied().unwrap_or(f64::NAN)).collect();
            Some(position_of_min(&errors).map(|best| tries[best].clone()))
        };
        bench.platform.pause().await;
        scene = bench.eventually(best).await.unwrap_or(scene);
    }
    class_code::write(&scene)
}
