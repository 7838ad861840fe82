//! Standardising the inputs.

use fitscope_choice::choices;
use fitscope_data::Points;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::real::Real;
use fitscope_numeric::standardiser::standardised;
use fitscope_words::t;

choices! {
    Scale {
        None: "none", t!("scaling-none");
        Inputs: "inputs", t!("scaling-standardise-inputs");
        Features: "features", t!("scaling-standardise-features");
    }
}

/// The mean and the reciprocal deviation of each input; empty when inputs stay raw.
#[derive(Clone, Debug)]
pub struct Scaling(Vec<(Dd, Dd)>);

impl Scaling {
    pub fn new(scale: Scale, x: &Points) -> Self {
        let standardisers = if scale == Scale::Inputs { x.standardisers() } else { &[] }.iter();
        Self(standardisers.map(|standardiser| (standardiser.mean, standardiser.factor())).collect())
    }

    pub fn changes_inputs(&self) -> bool {
        !self.0.is_empty()
    }

    /// `(m, k)` such that the model sees k·(x − m).
    pub fn of_input(&self, input: usize) -> (Dd, Dd) {
        self.0.get(input).copied().unwrap_or((Dd::ZERO, Dd::ONE))
    }

    /// How many scaled units make one unit of an input.
    pub fn factor(&self, input: usize) -> f64 {
        self.of_input(input).1.double()
    }

    pub fn value(&self, input: usize, raw: f64) -> f64 {
        self.0.get(input).map_or(raw, |&(mean, factor)| ((Dd::of(raw) - mean) * factor).double())
    }

    pub fn apply(&self, x: &Points) -> Points {
        if !self.changes_inputs() {
            return x.clone();
        }
        let (means, factors): (Vec<Dd>, Vec<Dd>) = self.0.iter().copied().unzip();
        Points::new(x.dimension(), standardised(x.values(), &means, &factors))
    }
}
