//! Checks a step by running it.

use crate::{ExerciseInstance, LessonError, LessonResult, Question, Step, error_at, lazy, printed};
use fitscope_results::{JobRunner, NoAnswer, Results};
use fitscope_words::fault;

pub const MANY_SEEDS: u32 = 25;
/// The lazy student takes far longer than the other checks, so it plays only this many.
const LAZY_SEEDS: u32 = 3;

/// All of an instance's prose, with its numbers in.
pub fn transcript(instance: &ExerciseInstance, runner: &JobRunner) -> LessonResult<Vec<String>> {
    let (step, solved) = (&instance.step, instance.solved_scene(runner)?);
    let (mut before, mut after) = (vec![&step.prose, &step.notes], vec![&step.why]);
    after.extend(&step.derivation);
    if let Some(exercise) = &step.exercise {
        before.extend(&exercise.hints);
        after.push(&exercise.solution);
        match &exercise.task {
            Question::Do { feedback: notes, .. } | Question::Typed { mistakes: notes, .. } => {
                before.extend(notes.iter().map(|(_, prose)| prose))
            }
            Question::Predict { choices: pairs, .. } | Question::Order { lines: pairs } => {
                before.extend(pairs.iter().map(|[label, _]| label));
                after.extend(pairs.iter().map(|[_, reason]| reason));
            }
            Question::Explain => {}
        }
        if let Question::Do { feedback, .. } = &exercise.task {
            feedback
                .iter()
                .try_for_each(|(condition, _)| instance.scope(runner, &solved).holds(condition).map(drop))?;
        }
    }
    let all =
        before.into_iter().map(|prose| (prose, &instance.start)).chain(after.into_iter().map(|prose| (prose, &solved)));
    all.map(|(prose, scene)| {
        let scope = instance.scope(runner, scene);
        for slot in &prose.slots {
            if !scope.slot_value(slot)?.0.is_finite() {
                return Err(slot.fault(fault!("proof-no-finite-value", text = slot.text)));
            }
        }
        scope.html(prose)
    })
    .collect()
}

/// Proves an exercise on each of the first `seeds` seeds that meet its requirements, of which there must be a quarter.
/// A step without one is always shown with the first seed that suits it.
pub fn check(step: &Step, seeds: u32, progress: &dyn Fn(f64)) -> LessonResult<()> {
    let (results, mut suited) = (Results::default(), 0);
    let wanted = if step.exercise.is_some() { seeds } else { 1 };
    for seed in 1..=(4 * seeds).max(24) {
        let runner = &results.runner(f64::INFINITY);
        let mut run = || {
            let Some(instance) = ExerciseInstance::new(step, seed, runner)? else { return Ok(()) };
            suited += 1;
            instance.check_names(runner)?;
            instance.prove(runner)?;
            transcript(&instance, runner)?;
            printed::check(&instance, runner)?;
            let done = f64::from(suited - 1) / f64::from(wanted);
            if suited <= LAZY_SEEDS { lazy::check(&instance, runner, &|| progress(done)) } else { Ok(()) }
        };
        run().map_err(|fault| {
            if let NoAnswer::Failed(LessonError { line, message }) = fault {
                error_at(line, fault!("proof-with-seed", message, seed))
            } else {
                fault
            }
        })?;
        progress(f64::from(suited) / f64::from(wanted));
        if suited == wanted {
            return Ok(());
        }
    }
    Err(error_at(step.line, fault!("proof-only-seeds-meet", suited)))
}
