//! What a student's progress keeps of one step of a lesson.

use crate::exercise::{EarlierAnswer, ExerciseEvent};
use crate::signals::untrack;
use crate::stored::StoredSignal;
use fitscope_lesson::progress::{ExerciseRecord, KeptAnswer, Progress};
use fitscope_lesson::{ExerciseInstance, Response, changes};

/// Where a step's progress is kept.
#[derive(Clone)]
pub struct StepRecord {
    pub progress: StoredSignal<Progress>,
    pub id: String,
}

impl StepRecord {
    pub fn is_solved(&self) -> bool {
        self.progress.with(|progress| progress.of(&self.id).is_solved)
    }

    /// That of the answer that is kept.
    pub fn seed(&self) -> Option<u32> {
        self.kept().map(|kept| kept.seed)
    }

    fn kept(&self) -> Option<KeptAnswer> {
        untrack(|| self.progress.with(|progress| progress.answer(&self.id).cloned()))
    }

    pub fn earlier(&self, instance: &ExerciseInstance) -> EarlierAnswer {
        let kept = self.kept().filter(|kept| kept.seed == instance.seed);
        let response = kept.as_ref().and_then(|kept| changes::restored(&kept.stored, Some(&instance.start)));
        let is_solved = kept.filter(|_| response.is_some()).map_or_else(|| self.is_solved(), |kept| kept.is_right);
        EarlierAnswer { response, is_solved }
    }

    pub fn take(&self, event: &ExerciseEvent, instance: &ExerciseInstance) {
        let note =
            |change: &dyn Fn(&mut ExerciseRecord)| self.progress.update(&|progress| progress.note(&self.id, change));
        let keep = |response: Option<&Response>, is_right: bool| {
            let stored =
                response.and_then(|response| changes::stored(response, Some(&instance.start))).unwrap_or_default();
            let answer = KeptAnswer { seed: instance.seed, is_right, stored };
            self.progress.update(&|progress| progress.keep(&self.id, answer.clone()));
        };
        match event {
            ExerciseEvent::Judged(response, is_right) => {
                note(&|record| {
                    record.tries += 1;
                    record.is_solved = *is_right;
                });
                keep(Some(response), *is_right);
            }
            ExerciseEvent::Hinted(count) => note(&|record| record.hints = record.hints.max(*count)),
            ExerciseEvent::SawSolution => note(&|record| record.saw_solution = true),
            // A plot changes with every frame of a drag, so it is kept only once it is right.
            ExerciseEvent::Answered(Some(Response::Scene(_))) => {}
            ExerciseEvent::Answered(response) => keep(response.as_ref(), false),
        }
    }
}
