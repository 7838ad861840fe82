//! Scenes in which each student has points of their own.

use crate::edit::EditResult;
use crate::{ControlId, Scene, class_code, format};
use fitscope_numeric::random::{Purpose, Random};
use serde_json::{Value, json};

impl Scene {
    /// The generator's points for this seed, in the same frame.
    pub fn draw_sample(&mut self, seed: u32) -> EditResult {
        let frame = self.view.frame;
        if let Some(generator) = &mut self.generator {
            generator.seed = seed;
        }
        self.regenerate()?;
        self.view.frame = frame;
        Ok(())
    }

    /// Keeps so many of the rows, chosen by the seed.
    pub fn draw_rows(&mut self, count: usize, seed: u32) {
        let mut rows = Random::new(seed, Purpose::Split).permutation(self.data.whole_len());
        rows.truncate(count);
        rows.sort_unstable();
        self.keep_rows(&rows);
    }

    /// Whether a class's fits to it can be drawn together and compared with the truth.
    pub fn suits_a_class(&self) -> bool {
        self.has_curve() && self.generator.is_some() && self.truth.is_some()
    }

    /// With only those controls free that a student's code can hold.
    pub fn for_class(mut self) -> Self {
        let brief = &mut self.view.brief;
        let shown = |&id: &ControlId| {
            brief.shows_control(id) && !id.is_in_panel() && (class_code::holds(id) || brief.locks(id))
        };
        let listed: Vec<ControlId> = ControlId::all_with(|_| true).filter(shown).collect();
        brief.locked.retain(|id| listed.contains(id));
        brief.controls = Some(listed);
        self
    }

    /// For a link. Where each student draws the points, it leaves them out, so that its QR code is coarse.
    pub fn written_for_link(&self) -> Value {
        if !self.view.brief.own_sample || self.generator.is_none() {
            return format::write(self);
        }
        let mut json = format::write(&Self { inactive: Default::default(), ..self.clone() });
        if self.data.test().is_none() {
            json["data"]["rows"] = json!([]);
        }
        json
    }
}
