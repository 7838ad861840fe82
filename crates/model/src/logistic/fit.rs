//! Logistic regression's solution.

use super::newton::{Iterate, Newton};
use super::solve::Outcome;
use crate::equation::Summands;
use crate::fit::check_margins;
use crate::linear::{Design, not_unique};
use crate::scaling::Scaling;
use crate::{Code, Coefficients, Estimate, Linear, Training, Warning, condition};
use fitscope_data::{Dataset, Points};
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::real::{apply, convert, norm};
use fitscope_words::{Fault, fault};
use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

/// The last coefficients that these features had, along a drag or a path.
pub type LastCoefficients = RefCell<Vec<Dd>>;

/// The minimiser of Σ log(1 + exp(−yᵢf(xᵢ))) + λ(mix‖β‖₁ + (1 − mix)‖β‖₂²). Where there is none, a point on the way to
/// the infimum.
pub struct LogisticFit {
    spec: Linear,
    pub design: Rc<Design>,
    labels: Rc<[f64]>,
    start: Rc<LastCoefficients>,
    solution: Iterate,
    outcome: Outcome,
    /// One for each column of A.
    coefficients: Vec<Dd>,
    /// The rounding in a value of f.
    noise: f64,
    function: OnceCell<Vec<Dd>>,
}

/// The length of the error in f at the rows. Newton's method runs in doubles, on slopes of about 1 for each row.
fn rounding(margins: &[f64]) -> f64 {
    256.0 * f64::EPSILON * (norm(margins) + (margins.len() as f64).sqrt())
}

impl LogisticFit {
    pub fn new(
        spec: &Linear,
        design: Rc<Design>,
        labels: Rc<[f64]>,
        start: Rc<LastCoefficients>,
    ) -> Result<Self, Warning> {
        // Without a penalty there may be no minimum, and where the steps stop must not depend on earlier fits.
        let is_penalised = spec.strength() > 0.0;
        let guess = Some(start.borrow().clone()).filter(|guess| is_penalised && guess.len() == design.basis.size());
        let (mut solution, outcome) = Newton::new(&design, &labels, spec.penalty_weights()).solve(guess);
        let coefficients =
            solution.sparse.clone().unwrap_or_else(|| apply(&design.coefficient_modes, &convert(&solution.components)));
        if !(solution.objective.is_finite() && convert::<_, f64>(&coefficients).iter().all(|value| value.is_finite())) {
            return Err(Warning::out_of_range());
        }
        if solution.sparse.is_none() {
            design.check_modes()?;
        }
        // Rounding must not decide a row's class.
        let noise = rounding(&solution.margins) / (labels.len() as f64).sqrt();
        solution.margins.iter_mut().filter(|margin| margin.abs() <= noise).for_each(|margin| *margin = 0.0);
        if is_penalised {
            start.replace(coefficients.clone());
        }
        Ok(Self {
            spec: spec.clone(),
            design,
            labels,
            start,
            solution,
            outcome,
            coefficients,
            noise,
            function: OnceCell::new(),
        })
    }

    /// A well-conditioned design is spared the time of the check.
    pub fn checked_at(self, rows: &Points) -> Result<Self, Warning> {
        if condition(&self.design.singular_values(), 0.0) > 1e8 {
            check_margins(&self.solution.margins, &self.predict(rows), &self.labels)?;
        }
        Ok(self)
    }

    fn function(&self) -> &[Dd] {
        self.function.get_or_init(|| match &self.solution.sparse {
            Some(coefficients) => self.design.function_of_coefficients(coefficients),
            None => self.design.function_of_components(&convert(&self.solution.components)),
        })
    }
}

impl Estimate for LogisticFit {
    fn predict(&self, at: &Points) -> Vec<f64> {
        let mut values = self.design.evaluate(self.function(), at);
        values.iter_mut().filter(|value| value.abs() <= self.noise).for_each(|value| *value = 0.0);
        values
    }

    fn training(&self) -> Training {
        Training::Classification(self.solution.margins.clone())
    }

    fn check(&self) -> Result<Option<Warning>, Warning> {
        let separable = |message: Fault| Some(Warning::new(Code::Separable, message));
        Ok(match self.outcome {
            Outcome::Converged => {
                (self.spec.strength() == 0.0 && !self.design.has_full_rank()).then(|| not_unique(&self.design))
            }
            Outcome::Separable => separable(fault!("fit-separable")),
            Outcome::PartlySeparable => separable(fault!("fit-partly-separable")),
            Outcome::Stalled => Some(Warning::new(Code::NotConverged, fault!("fit-newtons-method-stopped"))),
        })
    }

    fn tie(&self) -> Option<Warning> {
        self.design.lasso_tie(&self.spec, &self.coefficients)
    }

    fn objective(&self) -> Option<f64> {
        Some(self.solution.objective)
    }

    fn coefficients(&self, scaling: &Scaling, data: &Dataset) -> Option<Coefficients> {
        let rounding = rounding(&self.solution.margins);
        Some(self.design.describe_rounded(&self.spec, &self.coefficients, scaling, data.x(), rounding))
    }

    fn summands(&self, _: &Points, _: &Scaling) -> Option<Summands> {
        let (design, rounding) = (&self.design, rounding(&self.solution.margins));
        let shown = design.with_intercept(&design.without_rounding(&self.spec, &self.coefficients, rounding));
        Some(design.summands(&shown, self.function(), design.rounding_in_terms(&self.spec, rounding)))
    }

    fn path_point(&self) -> Option<(Vec<f64>, f64)> {
        Some((convert(&self.design.with_intercept(&self.coefficients)), f64::NAN))
    }

    fn with_lambda(&self, lambda: f64) -> Option<Result<Box<dyn Estimate>, Warning>> {
        (self.spec.penalty.has_lambda() && lambda > 0.0).then(|| {
            let other = Self::new(
                &Linear { lambda, ..self.spec.clone() },
                self.design.clone(),
                self.labels.clone(),
                self.start.clone(),
            )?;
            Ok(Box::new(other) as Box<dyn Estimate>)
        })
    }
}
