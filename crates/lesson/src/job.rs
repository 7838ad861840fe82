//! Work on a user's own step. It is not trusted to be quick, so it is sent to a worker that can be stopped.

use crate::sealed::{VARIANTS, first_seed};
use crate::{Dealt, ExerciseInstance, LessonResult, Step, proof};
use fitscope_results::{JobRunner, Results};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub enum LessonJob {
    Deal {
        step: Step,
        seed: u32,
        is_another: bool,
    },
    Check(Step),
    /// For a sealed assignment.
    DealVariants(Step),
}

/// With `is_another`, the next instance that asks something else than that of `seed`.
pub fn dealt(step: &Step, seed: u32, is_another: bool, runner: &JobRunner) -> LessonResult<ExerciseInstance> {
    let instance = ExerciseInstance::deal(step, seed, runner)?;
    if is_another { instance.another(runner) } else { Ok(instance) }
}

impl LessonJob {
    pub fn run(self, progress: &dyn Fn(f64)) -> LessonResult<Vec<Dealt>> {
        let results = Results::default();
        match self {
            Self::Deal { step, seed, is_another } => {
                let runner = &results.runner(f64::INFINITY);
                let instance = dealt(&step, seed, is_another, runner)?;
                instance.check_names(runner)?;
                // Its texts are filled in once here, so that the page is never asked for more than fits the limit.
                proof::transcript(&instance, runner)?;
                Ok(vec![instance.into_dealt()])
            }
            Self::Check(step) => proof::check(&step, proof::MANY_SEEDS, progress).map(|()| Vec::new()),
            Self::DealVariants(step) => {
                let deal = |slot: usize| {
                    progress(slot as f64 / VARIANTS as f64);
                    let runner = &results.runner(f64::INFINITY);
                    ExerciseInstance::deal(&step, first_seed(slot), runner).map(ExerciseInstance::into_dealt)
                };
                (0..VARIANTS).map(deal).collect()
            }
        }
    }
}
