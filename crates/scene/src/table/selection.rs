//! Which columns are used, and for what.

use fitscope_data::table::{Column, ColumnRole, quoted};
use fitscope_words::{Fault, fault, t};

/// Columns go by their position in the table.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    pub inputs: Vec<usize>,
    pub target: usize,
    /// `None` for a regression.
    pub classes: Option<Classes>,
    /// A column, and its value in the rows that are held out.
    pub test: Option<(usize, String)>,
}

/// The target's values that become 1 and −1.
#[derive(Clone, Debug, PartialEq)]
pub struct Classes {
    pub positive: String,
    /// `None` for all the others.
    pub negative: Option<String>,
}

impl Classes {
    /// Of −1 and of +1.
    pub fn names(&self, target: &Column) -> [String; 2] {
        let positive = target.written(target.value_of(&self.positive));
        let negative = match (&self.negative, &target.profile.levels[..]) {
            (Some(negative), _) => target.written(target.value_of(negative)),
            (None, [first, second]) => if *first == positive { second } else { first }.clone(),
            (None, _) => t!("selection-not", positive),
        };
        [negative, positive]
    }
}

impl Selection {
    /// The inputs, and then the target.
    pub fn used(&self) -> impl Iterator<Item = usize> {
        self.inputs.iter().copied().chain([self.target])
    }

    pub fn choose_input(&mut self, column: usize, is_input: bool) {
        self.inputs.retain(|&other| other != column);
        if is_input {
            self.inputs.insert(self.inputs.partition_point(|&other| other < column), column);
        }
    }

    pub fn check(&self, columns: &[Column]) -> Result<(), Fault> {
        if self.inputs.is_empty() || self.inputs.contains(&self.target) {
            return Err(fault!("selection-choose-target-least"));
        }
        let target = &columns[self.target];
        let inputs = self.inputs.iter().map(|&input| &columns[input]);
        for column in inputs.chain(Some(target).filter(|target| !target.can_be_target())) {
            if let Some(reason) = column.why_unusable() {
                return Err(reason.of(vec![quoted(&column.name)]));
            }
        }
        let Some(Classes { positive, negative }) = &self.classes else { return Ok(()) };
        let is_absent = |text: &&String| !target.values.contains(&target.value_of(text));
        if let Some(absent) = [positive].into_iter().chain(negative).find(is_absent) {
            return Err(fault!("selection-no-row-value", name = quoted(&target.name), absent = quoted(absent)));
        }
        if Some(positive) == negative.as_ref() { Err(fault!("selection-choose-two-different")) } else { Ok(()) }
    }
}

/// One sentence for each reason why columns cannot be used.
pub fn unusable_columns(columns: &[Column]) -> Vec<String> {
    let mut reasons: Vec<(_, Vec<String>)> = Vec::new();
    let named = columns.iter().filter(|column| column.role != ColumnRole::RowNames);
    for (name, reason) in named.filter_map(|column| Some((quoted(&column.name), column.why_unusable()?))) {
        match reasons.iter_mut().find(|(own, _)| *own == reason) {
            Some((_, names)) => names.push(name),
            None => reasons.push((reason, vec![name])),
        }
    }
    reasons.into_iter().map(|(reason, names)| reason.of(names).to_string()).collect()
}
