//! The point that the user has singled out.

use crate::control::Control;
use crate::table::Encoding;
use crate::{ControlId, Edit, Optional, Scene, Setting};
use fitscope_model::features::display_name;
use fitscope_numeric::digits::{first_few, grouped, separator, significant};
use fitscope_words::{headed, t};

/// Its position in the whole data, which stays as the test rows change.
pub(crate) const CHOSEN: Optional<usize> = Setting::index("chosen-point");

impl Edit {
    pub fn choose_point(index: Option<usize>) -> Self {
        Self::new(move |scene| match index.and_then(|index| scene.data.position_of(index)) {
            Some(position) => scene.view.set(CHOSEN, position),
            None => scene.view.unset(CHOSEN),
        })
    }
}

impl Scene {
    /// Its number among the points, where the test rows come last.
    pub fn chosen_point(&self) -> Option<usize> {
        let position = self.view.get(CHOSEN).filter(|&position| position < self.data.whole_len())?;
        Some(match self.data.test_positions().binary_search(&position) {
            Ok(among_test) => self.data.len() + among_test,
            Err(held_before) => position - held_before,
        })
    }

    /// Leaves the chosen point out of the fit, as a test point, or brings it back.
    pub fn chosen_point_control(&self) -> Option<Control> {
        let index =
            self.chosen_point().filter(|_| self.frees(ControlId::TestShare) && self.frees(ControlId::Points))?;
        let (position, is_fitted) = (self.data.position_of(index)?, index < self.data.len());
        let flip = Edit::new(move |scene| {
            let others = scene.data.test_positions().iter().copied().filter(|&other| other != position);
            scene.hold_out_rows(&others.chain(is_fitted.then_some(position)).collect::<Vec<_>>());
        });
        let label = if is_fitted { t!("chosen-point-leave-out-fit") } else { t!("chosen-point-bring-back") };
        (!is_fitted || self.data.len() > 1).then(|| Control::button("leave-out", label, flip).once())
    }

    /// What a sentence calls it.
    pub fn point_title(&self, index: usize) -> String {
        self.point_name(index)
            .map_or_else(|| t!("chosen-point-point", index = grouped(index + 1)), |name| format!("“{name:.40}”"))
    }

    pub fn point_heading(&self, index: usize) -> String {
        self.point_name(index)
            .map_or_else(|| t!("chosen-point-heading", index = index + 1), |name| format!("{name:.40}"))
    }

    /// Each column's name with the point's value, the target first.
    pub fn point_values(&self, index: usize) -> Vec<(String, String)> {
        let Some((inputs, target)) = self.data.row(index) else { return Vec::new() };
        let (numbers, mut columns) = ([inputs, &[target]].concat(), self.shown_columns());
        columns.rotate_right(1);
        let cell = |column: crate::ShownColumn| {
            let value = match column.encoding {
                Encoding::Number => significant(numbers[column.cells.start], 7),
                other @ (Encoding::Time(_) | Encoding::Dummies(_) | Encoding::Classes(_)) => {
                    other.written(&numbers[column.cells])
                }
            };
            (format!("{:.30}", display_name(column.name)), format!("{value:.30}"))
        };
        columns.into_iter().map(cell).collect()
    }

    pub fn point_in_words(&self, index: usize) -> String {
        let values: Vec<String> =
            self.point_values(index).iter().map(|(name, value)| format!("{name} {value}")).collect();
        headed(self.point_heading(index), first_few(&values, 4, separator()))
    }
}
