//! The point that the user has singled out.

use crate::table::Encoding;
use crate::{Edit, Optional, Scene, Setting};
use fitscope_numeric::digits::{first_few, significant};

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

    /// “Datsun 710: mpg 22.8, weight 2.32”, with the target first.
    pub fn point_in_words(&self, index: usize) -> String {
        let Some((inputs, target)) = self.data.row(index) else { return String::new() };
        let (numbers, mut columns) = ([inputs, &[target]].concat(), self.shown_columns());
        columns.rotate_right(1);
        let cell = |column: crate::ShownColumn| match column.encoding {
            Encoding::Number => format!("{:.30} {}", column.name, significant(numbers[column.cells.start], 7)),
            other @ (Encoding::Time(_) | Encoding::Dummies(_) | Encoding::Classes(_)) => {
                format!("{:.30} {:.30}", column.name, other.written(&numbers[column.cells]))
            }
        };
        let name = self.point_name(index).unwrap_or_else(|| format!("Point {}", index + 1));
        format!("{name:.40}: {}", first_few(&columns.into_iter().map(cell).collect::<Vec<_>>(), 4, ", "))
    }
}
