//! Locks compare the scene's values before and after a change, so that no marker, button or key is a way around one.

use crate::control::{Control, Input};
use crate::controls::all_controls;
use crate::setting::ANSWER_SETTINGS;
use crate::values::{self, ControlValues, value_in};
use crate::{Brief, ControlId as Id, Scene};
use fitscope_choice::Choice;
use fitscope_words::{Fault, fault};

fn refusal(id: Id) -> Fault {
    fault!("locks-fixed-here", control = id.label())
}

impl Scene {
    /// Whether the control can be used. One that can only replace fixed points cannot.
    pub fn frees(&self, id: Id) -> bool {
        let brief = &self.view.brief;
        let edits_points = matches!(id, Id::Clear | Id::Sample | Id::OneInput)
            || id.is_of_table()
            || id == Id::Shape && self.generator.is_none();
        let sets_locked_lambda =
            id == Id::Df && brief.locks(Id::Lambda) || id.respells() && (brief.locks(Id::Lambda) || brief.locks(Id::C));
        brief.frees(id) && !sets_locked_lambda && (!edits_points || brief.frees(Id::Points))
    }

    /// Whether its value may change, through itself or through a free control that it follows.
    #[expect(clippy::wildcard_enum_match_arm, reason = "most controls follow no other")]
    pub fn may_change(&self, id: Id) -> bool {
        let is_unlocked = !self.view.brief.locks(id);
        self.frees(id)
            || match id {
                Id::Seed => self.frees(Id::Reseed),
                Id::Shape => self.frees(Id::Clear),
                Id::Active => self.frees(Id::Inputs),
                Id::Noise | Id::N | Id::Function => is_unlocked && self.frees(Id::Shape),
                Id::Lambda => {
                    is_unlocked && [Id::Df, Id::Sklearn, Id::Glmnet].into_iter().any(|other| self.frees(other))
                }
                Id::C => is_unlocked && self.frees(Id::Sklearn),
                Id::Df => is_unlocked && self.frees(Id::Lambda),
                Id::Knots => is_unlocked && self.frees(Id::KnotPlaces),
                Id::KnotPlaces => is_unlocked && self.frees(Id::Knots),
                Id::Natural => is_unlocked && self.frees(Id::Degree),
                _ => false,
            }
    }

    /// Whether the points are what a change to the generator makes of these.
    pub fn is_redrawn_as(&self, changed: &Self) -> bool {
        let is_changed =
            self.generator.is_some() && (changed.generator, &changed.truth) != (self.generator, &self.truth);
        let whole = changed.data.whole();
        let seed = changed.generator.map(|generator| generator.seed);
        let is_result =
            |fresh| *whole == fresh || self.with_own_points(&fresh, seed).is_some_and(|kept| kept.whole() == whole);
        is_changed && changed.generated().is_some_and(is_result)
    }

    fn permits_points(&self, changed: &Self) -> Result<(), Fault> {
        if changed.data == self.data {
            return Ok(());
        }
        if changed.data.whole() == self.data.whole() {
            let keeps_size = changed.data.len() == self.data.len();
            let is_free = self.frees(Id::TestShare) || self.frees(Id::Resplit) && keeps_size;
            return if is_free { Ok(()) } else { Err(fault!("locks-test-points-fixed")) };
        }
        let brief = &self.view.brief;
        let is_free = brief.frees(Id::Points)
            || Id::all_with(Id::changes_points).any(|id| brief.frees(id)) && self.is_redrawn_as(changed);
        if is_free { Ok(()) } else { Err(fault!("locks-points-fixed-here")) }
    }

    /// What `changed` is compared with. Each method has a degree and a kernel of its own, so for another method those
    /// are the ones that it was left with.
    fn values_for(&self, changed: &Self) -> ControlValues {
        let mut values = self.values();
        if changed.model.kind() != self.model.kind() {
            let left = self.inactive.models.iter().find(|model| model.kind() == changed.model.kind());
            let is_shared = |id: Id| matches!(id, Id::Model | Id::Scale);
            let is_own = |id: Id| matches!(id, Id::Degree | Id::Lambda | Id::Df) || left.is_some() && id.is_of_model();
            values.retain(|&(id, _)| is_shared(id) || !is_own(id));
            let of_left = left.map(values::of_model).unwrap_or_default();
            values.extend(of_left.into_iter().filter(|&(id, _)| !is_shared(id) && id != Id::Lambda));
        }
        values
    }

    /// A lock by name that is broken though no value that both scenes have differs.
    fn evaded_lock(&self, changed: &Self) -> Option<Id> {
        let has_formulas = |scene: &Self| scene.model.method().features().is_some_and(|own| own.degree().is_none());
        let drops_degree = has_formulas(changed) && !has_formulas(self);
        // λ means the same in every method.
        let kept = changed.model.method().kept_lambda().filter(|&lambda| lambda > 0.0);
        let is_new_lambda =
            changed.model.kind() != self.model.kind() && kept.zip(self.lambda()).is_some_and(|(new, old)| new != old);
        // A method keeps a noise of its own, which comes back with it.
        let noises = || [&self.model].into_iter().chain(&self.inactive.models).map(|model| model.method().noise());
        let noise = changed.model.method().noise();
        let is_new_noise = noise.is_some() && noises().all(|old| old != noise);
        [(Id::Degree, drops_degree), (Id::Lambda, is_new_lambda), (Id::AssumedNoise, is_new_noise)]
            .into_iter()
            .find(|&(id, is_evaded)| is_evaded && self.view.brief.locks(id))
            .map(|(id, _)| id)
    }

    /// The first fixed value that both have, and that differs.
    fn broken_lock(&self, before: &ControlValues, after: &ControlValues) -> Option<Id> {
        let is_changed = |(id, new): &&(Id, _)| value_in(before, *id).is_some_and(|old| old != new);
        after.iter().filter(is_changed).map(|(id, _)| *id).find(|&id| !self.may_change(id))
    }

    /// Whether this scene's locks allow it to become `changed`, in any number of steps.
    pub fn permits(&self, changed: &Self) -> Result<(), Fault> {
        if !self.view.brief.restricts() {
            return Ok(());
        }
        self.permits_points(changed)?;
        let broken =
            self.broken_lock(&self.values_for(changed), &changed.values()).or_else(|| self.evaded_lock(changed));
        broken.map_or(Ok(()), |id| Err(refusal(id)))
    }

    /// The same for one edit. A fixed value that the edit brings into force must be what the menu alone would give it.
    pub(crate) fn permits_edit(&self, changed: &Self) -> Result<(), Fault> {
        self.permits(changed)?;
        if !self.view.brief.restricts() {
            return Ok(());
        }
        let (before, after) = (self.values(), changed.values());
        let is_new = |(id, _): &(Id, _)| value_in(&before, *id).is_none();
        let appeared: ControlValues = after.iter().filter(|value| is_new(value)).cloned().collect();
        if self.generator.is_none() {
            // Its settings went with the old generator, so a locked one would come back with another value.
            let is_back = |id: &Id| id.changes_points() && self.view.brief.locks(*id);
            if let Some(id) = appeared.iter().map(|(id, _)| *id).find(is_back) {
                return Err(refusal(id));
            }
        }
        if appeared.iter().all(|&(id, _)| self.may_change(id)) || self.data != changed.data {
            return Ok(());
        }
        let mut by_menu = self.clone();
        let choice = all_controls(self).into_iter().find_map(|menu| {
            let chosen = value_in(&after, menu.id()?)?.to_string();
            menu.widget.selected().is_some_and(|old| old != chosen).then(|| menu.edit(Input::Text(chosen)))
        });
        choice.iter().try_for_each(|edit| edit.run(&mut by_menu))?;
        self.broken_lock(&by_menu.values(), &appeared).map_or(Ok(()), |id| Err(refusal(id)))
    }

    /// Whether a control inside a panel is locked, or only sets what is locked there.
    pub fn refuses(&self, control: &Control) -> bool {
        let brief = &self.view.brief;
        if let Some(id) = control.id() {
            return brief.locks(id);
        }
        let changes_locked = |input: Input| {
            let mut changed = self.clone();
            let is_made = control.edit(input).run(&mut changed).is_ok();
            is_made && self.broken_lock(&self.values(), &changed.values()).is_some_and(Id::is_in_panel)
        };
        brief.locked.iter().any(|id| id.is_in_panel()) && control.other_inputs().pop().is_some_and(changes_locked)
    }

    /// `answer` under this scene's brief, with what that fixes inside panels put back.
    pub fn imposed_on(&self, answer: &Self) -> Self {
        let (mut answer, brief) = (answer.clone(), &self.view.brief);
        (answer.view.brief, answer.view.restrictions) = (brief.clone(), self.view.restrictions);
        answer.view.take_settings(&self.view, &|setting| brief.locks(setting.control));
        if Id::all_with(Id::sets_scoring).all(|id| id == Id::Folds || brief.locks(id)) {
            answer.resampling = self.resampling;
        }
        if brief.locks(Id::AssumedNoise) && answer.model.kind() == self.model.kind() {
            answer.model.method_mut().set_noise(self.model.method().noise());
        }
        answer
    }

    /// Whether the two differ only in how they are looked at.
    pub fn is_same_answer(&self, other: &Self) -> bool {
        let agrees = |name: &str| self.view.settings.get(name) == other.view.settings.get(name);
        !self.differs_from(other) && ANSWER_SETTINGS.iter().all(|setting| agrees(setting.name))
    }

    /// The control inside a panel that changes this method's results: its threshold, or its assumed noise.
    pub fn lockable_in_panel(&self) -> Option<Id> {
        let offers = self.model.offers();
        match self.classifies() {
            true => Some(if offers.probabilities { Id::Threshold } else { Id::ScoreThreshold }),
            false => (offers.posterior || offers.coefficients).then_some(Id::AssumedNoise),
        }
    }

    /// Locks the points and all that makes them, and leaves the model free.
    pub fn lock_data(&mut self) {
        Id::all_with(Id::changes_points).for_each(|id| self.view.brief.lock(id));
    }

    /// Lifts all that a teacher or a lesson has set.
    pub fn leave_task(&mut self) {
        self.view.brief = Default::default();
        self.view.restrictions = Default::default();
        self.view.slots = None;
    }

    pub fn is_task(&self) -> bool {
        self.view.brief != Brief::default() || self.view.restrictions != Default::default()
    }
}
