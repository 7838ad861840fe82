//! The SVM's solution.

use super::Svm;
use super::columns::{KernelColumns, WarmStart};
use super::dual::{self, DualSolution};
use super::explicit::{self, Polynomial};
use crate::equation::{Summand, Summands};
use crate::features::{Monomial, monomials};
use crate::fit::check_margins;
use crate::kernel::Kernel;
use crate::scaling::Scaling;
use crate::{Cache, Code, Coefficients, Estimate, Margin, MarginSide, Similarities, Training, Warning};
use fitscope_data::{Dataset, Points};
use fitscope_numeric::digits::significant;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::real::{Real, add_scaled, convert, dot, largest};
use fitscope_numeric::stats::mean;
use fitscope_numeric::wide::Wide;
use fitscope_words::fault;

const SOLVED_GAP: f64 = 1e-6;
/// Fewer points are solved afresh, which is quick. Where α is not unique, it then cannot depend on earlier fits.
const WARM_ROWS: usize = 100;
/// Past this gap the boundary could be anywhere, so none is given.
const USELESS_GAP: f64 = 1e-2;

/// The minimiser of ½‖w‖² + bound·Σ max(0, 1 − yᵢf(xᵢ)), with f(x) = w·Φ(x) + b and b not penalised.
pub struct SvmFit {
    pub spec: Svm,
    map: FeatureMap,
    /// The rows as the kernel sees them.
    pub mapped: Points,
    /// yᵢαᵢ
    pub signed: Vec<Dd>,
    /// The one that goes with the rows of `mapped`.
    pub bias: Dd,
    /// The rounding in a decision value.
    noise: f64,
    /// How far a margin may be from meeting its optimality condition.
    tolerance: f64,
    extended: bool,
    /// Where only the kernel's features could give the solution.
    pub polynomial: Option<Polynomial>,
    /// For the linear kernel.
    pub w: Option<Vec<f64>>,
    /// yᵢf(xᵢ)
    pub margins: Vec<f64>,
    pub squared_norm: f64,
    pub objective: f64,
    pub dual_objective: f64,
}

/// The monomials of the inputs. For the linear kernel they are centred: b absorbs the shift, and K stays small.
struct FeatureMap {
    monomials: Vec<Monomial>,
    centre: Vec<f64>,
}

impl FeatureMap {
    fn new(spec: Svm, x: &Points) -> Self {
        let monomials = monomials(x.dimension(), spec.degree);
        let middle = |monomial: &Monomial| {
            if spec.kernel == Kernel::Linear { mean(&x.map(&|row| monomial.evaluate(row))) } else { 0.0 }
        };
        Self { centre: monomials.iter().map(middle).collect(), monomials }
    }

    fn apply(&self, x: &Points) -> Points {
        let terms = || self.monomials.iter().zip(&self.centre);
        let values = x.rows().flat_map(|row| terms().map(|(monomial, centre)| monomial.evaluate::<f64>(row) - centre));
        Points::new(self.monomials.len(), values.collect())
    }
}

impl SvmFit {
    pub fn new(spec: Svm, x: &Points, labels: &[f64], cache: &Cache) -> Result<Self, Warning> {
        if labels.iter().all(|&label| label == labels[0]) {
            return Err(Warning::one_class());
        }
        let map = FeatureMap::new(spec, x);
        let mapped = map.apply(x);
        if !mapped.rows().all(|row| spec.kernel.between::<f64>(row, row) < 1e140) {
            return Err(Warning::out_of_range());
        }
        let bound = spec.bound(labels.len());
        let warm = WarmStart::find(spec.kernel, x, &mapped, labels, cache);
        let mut warm = warm.borrow_mut();

        let solved = |solution: &DualSolution| gap(objectives(solution, bound)) <= SOLVED_GAP;
        let starts = warm.start(bound).into_iter().chain([vec![0.0; labels.len()]]);
        let plain = starts.filter_map(|start| dual::solve(&warm.columns, labels, bound, start)).find(solved);
        warm.solution =
            plain.as_ref().filter(|_| labels.len() >= WARM_ROWS).map(|solution| (convert(&solution.signed), bound));
        let extended = plain.is_none();
        let mut solution = plain.or_else(|| {
            dual::solve(&KernelColumns::new(spec.kernel, mapped.clone()), labels, bound, vec![Dd::ZERO; labels.len()])
        });
        let mut polynomial = None;
        if matches!(spec.kernel, Kernel::Polynomial { .. }) && !solution.as_ref().is_some_and(solved) {
            let is_solved = |(solution, _): &(DualSolution, Polynomial)| solved(solution);
            let found = explicit::solve::<Dd>(spec.kernel, &mapped, labels, bound)
                .filter(is_solved)
                .or_else(|| explicit::solve::<Wide>(spec.kernel, &mapped, labels, bound).filter(is_solved));
            if let Some((found, function)) = found {
                (solution, polynomial) = (Some(DualSolution { bias: function.constant(), ..found }), Some(function));
            }
        }
        let solution =
            solution.filter(|solution| gap(objectives(solution, bound)) <= USELESS_GAP).ok_or_else(|| {
                let message = fault!("fit-c-scale-inputs");
                Warning::new(Code::NotConverged, message)
            })?;

        let w = (spec.kernel == Kernel::Linear).then(|| {
            let mut w = vec![Dd::ZERO; mapped.dimension()];
            mapped.rows().zip(&solution.signed).for_each(|(row, &weight)| add_scaled(&mut w, weight, &convert(row)));
            // A weight whose term stays within the rounding is zero.
            let kept = |(j, weight): (usize, Dd)| {
                if weight.size() * largest(&mapped.column(j)) <= solution.noise { 0.0 } else { weight.double() }
            };
            w.into_iter().enumerate().map(kept).collect()
        });
        let (objective, dual_objective) = objectives(&solution, bound);
        let DualSolution { signed, bias, noise, tolerance, margins, squared_norm } = solution;
        let fit = Self {
            spec,
            map,
            mapped,
            signed,
            bias,
            noise,
            tolerance,
            extended,
            polynomial,
            w,
            margins,
            squared_norm,
            objective,
            dual_objective,
        };
        if extended {
            check_margins(&fit.margins, &fit.predict(x), labels)?;
        }
        Ok(fit)
    }

    /// The relative duality gap.
    pub fn gap(&self) -> f64 {
        gap((self.objective, self.dual_objective))
    }

    fn warning(&self) -> Option<Warning> {
        (self.gap() > SOLVED_GAP).then(|| {
            let gap = significant(self.gap(), 1);
            let message = fault!("fit-solver-stopped-duality", gap);
            Warning::new(Code::NotConverged, message)
        })
    }

    /// b
    pub fn intercept(&self) -> f64 {
        let b = self.uncentred_bias(self.bias.double(), self.w.as_deref().unwrap_or_default());
        if b.abs() <= self.noise { 0.0 } else { b }
    }

    /// The b of any w whose bias for the rows of `mapped` is given.
    pub fn uncentred_bias(&self, bias: f64, w: &[f64]) -> f64 {
        bias - dot(w, &self.map.centre)
    }

    /// Rounding must not rank the points, or decide their class.
    fn without_rounding(&self, mut values: Vec<f64>) -> Vec<f64> {
        if self.squared_norm == 0.0 {
            values.fill(self.intercept());
        }
        values.iter_mut().filter(|value| value.abs() <= self.noise).for_each(|value| *value = 0.0);
        values
    }

    fn support(&self) -> impl Iterator<Item = (&[f64], Dd)> {
        self.mapped.rows().zip(self.signed.iter().copied()).filter(|(_, weight)| *weight != Dd::ZERO)
    }

    fn expand<T: Real>(&self, at: &Points) -> Vec<f64> {
        let mut sums = vec![T::of_extended(self.bias); at.len()];
        for (vector, weight) in self.support() {
            add_scaled(&mut sums, T::of_extended(weight), &self.spec.kernel.column(at, vector));
        }
        convert(&sums)
    }
}

impl Estimate for SvmFit {
    fn predict(&self, at: &Points) -> Vec<f64> {
        let at = self.map.apply(at);
        self.without_rounding(match (&self.w, &self.polynomial) {
            (Some(w), _) => at.map(&|row| dot(w, row) + self.bias.double()),
            (_, Some(polynomial)) => at.map(&|row| polynomial.at(row)),
            _ if self.extended => self.expand::<Dd>(&at),
            _ => self.expand::<f64>(&at),
        })
    }

    fn predict_sharing(&self, at: &Points, shared: &mut Similarities) -> Vec<f64> {
        if self.w.is_some() || self.polynomial.is_some() || self.extended {
            return self.predict(at);
        }
        let (weights, at) = (convert(&self.signed), self.map.apply(at));
        self.without_rounding(shared.expand(self.spec.kernel, &self.mapped, &weights, self.bias.double(), &at))
    }

    fn training(&self) -> Training {
        Training::Classification(self.margins.clone())
    }

    fn check(&self) -> Result<Option<Warning>, Warning> {
        Ok(self.warning())
    }

    fn objective(&self) -> Option<f64> {
        Some(self.objective)
    }

    fn coefficients(&self, _: &Scaling, _: &Dataset) -> Option<Coefficients> {
        Some(Coefficients { values: [&[self.intercept()], &self.w.as_ref()?[..]].concat(), ..Coefficients::default() })
    }

    fn summands(&self, x: &Points, scaling: &Scaling) -> Option<Summands> {
        let (w, x) = (self.w.as_ref()?, scaling.apply(x));
        let corner: Vec<f64> =
            (0..x.dimension()).map(|input| fitscope_numeric::real::largest(&x.column(input))).collect();
        let summand = |(monomial, &weight): (Monomial, &f64)| Summand {
            weight: Dd::of(weight),
            size: weight.abs() * monomial.evaluate::<f64>(&corner),
            function: (&monomial).into(),
        };
        let features = [Monomial::one()].into_iter().chain(monomials(x.dimension(), self.spec.degree));
        let by_feature: Vec<Summand> = features.zip([self.intercept()].iter().chain(w)).map(summand).collect();
        let sizes = by_feature.iter().map(|summand| summand.size).collect();
        Some(Summands { by_basis: by_feature.clone(), by_feature, sizes, rounding: 0.0 })
    }

    /// α
    fn dual(&self) -> Option<Vec<f64>> {
        Some(self.signed.iter().map(|value| value.size()).collect())
    }

    fn margin(&self) -> Option<Margin> {
        Some(Margin { norm: self.squared_norm.sqrt(), gap: self.gap(), support_vectors: self.support().count() })
    }

    /// α says where a row lies. Only at a bound can it lie off the margin, and then its margin must differ from 1 by more
    /// than the solver's tolerance.
    fn sides(&self) -> Vec<MarginSide> {
        let bound = self.spec.bound(self.margins.len());
        let side = |(alpha, margin): (&Dd, &f64)| match alpha.size() {
            0.0 if *margin > 1.0 + self.tolerance => MarginSide::Clear,
            alpha if alpha >= bound && *margin < 1.0 - self.tolerance => MarginSide::Inside,
            _ => MarginSide::On,
        };
        self.signed.iter().zip(&self.margins).map(side).collect()
    }

    /// The Gaussian kernel splits into a factor for each input, which takes one exponential for each line of the grid.
    fn predict_grid(&self, xs: &[f64], ys: &[f64]) -> Option<Vec<f64>> {
        if !matches!(self.spec.kernel, Kernel::Gaussian { .. }) || self.mapped.dimension() != 2 {
            return None;
        }
        let [xs, ys] = [xs, ys].map(|values| Points::on_line(values.to_vec()));
        let mut values = vec![self.bias.double(); xs.len() * ys.len()];
        for (vector, weight) in self.support() {
            let (across, up) =
                (self.spec.kernel.column(&xs, &vector[..1]), self.spec.kernel.column::<f64>(&ys, &vector[1..]));
            for (line, factor) in values.chunks_exact_mut(xs.len()).zip(up) {
                add_scaled(line, weight.double() * factor, &across);
            }
        }
        Some(self.without_rounding(values))
    }
}

/// The primal and the dual objective, between which the optimum lies.
fn objectives(solution: &DualSolution, bound: f64) -> (f64, f64) {
    // Any (w, b) bounds the optimum from above. A slight stretch clears the rounding-sized slacks of points on
    // the margin, which a huge C would magnify.
    let primal = |stretch: f64| {
        let slack: f64 = solution.margins.iter().map(|margin| (1.0 - stretch * margin).max(0.0)).sum();
        0.5 * stretch * stretch * solution.squared_norm + bound * slack
    };
    let total: f64 = solution.signed.iter().map(|value| value.size()).sum();
    (primal(1.0).min(primal(1.0 + 2.0 * solution.tolerance)), total - 0.5 * solution.squared_norm)
}

fn gap((primal, dual): (f64, f64)) -> f64 {
    (primal - dual).abs() / primal
}
