//! One way to fit any model, and to use the result.

use crate::equation::Summands;
use crate::features::Features;
use crate::posterior::GaussianPosterior;
use crate::scaling::{Scale, Scaling};
use crate::smoother::{Diagnostics, Smoother};
use crate::{Cache, Code, Cost, LeftOutRoute, Model, Similarities, Warning, key_of};
use fitscope_data::{Dataset, Points};
use fitscope_numeric::real::{apply, column, norm};
use fitscope_words::fault;
use serde::{Deserialize, Serialize};
use std::any::Any;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub enum Precision {
    /// Every digit of the coefficients: for the fit on the screen and the report.
    Full,
    /// Enough for a picture: for sweeps and resamples.
    Sketch,
}

/// What a method is given to fit.
pub struct Problem<'a> {
    pub data: &'a Dataset,
    pub scale: Scale,
    pub scaling: Scaling,
    /// The rows' inputs, after scaling.
    pub x: Points,
    /// The unscaled inputs that knots, and the range of a family of features, come from. Cross-validation holds them
    /// fixed, so that every fold has the same features.
    pub reference: &'a Points,
    pub precision: Precision,
    /// For factorisations that later fits can use again.
    pub cache: &'a Cache,
}

impl Problem<'_> {
    pub fn with_precision(&self, precision: Precision) -> Self {
        Self { precision, scaling: self.scaling.clone(), x: self.x.clone(), ..*self }
    }
}

/// How a fit does on its own rows.
pub enum Training {
    Regression(Diagnostics),
    /// yᵢf(xᵢ)
    Classification(Vec<f64>),
}

/// The class that a decision value stands for. A point exactly on the boundary is called −1.
pub fn predicted_class(value: f64) -> f64 {
    if value > 0.0 { 1.0 } else { -1.0 }
}

/// Refuses a classifier whose function, through rounding, puts a row clearly on the other side than its solver did.
pub fn check_margins(margins: &[f64], values: &[f64], labels: &[f64]) -> Result<(), Warning> {
    let own = values.iter().zip(labels).map(|(value, label)| value * label);
    if own.zip(margins).any(|(own, margin)| own * margin < 0.0 && (own - margin).abs() > 1e-3) {
        let message = fault!("fit-terms-so-large");
        return Err(Warning::new(Code::NotConverged, message));
    }
    Ok(())
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Coefficients {
    /// β₀ and β, or b and w, after any scaling.
    pub values: Vec<f64>,
    /// The same in the units of the data, if scaling changed them and can be undone.
    pub unscaled: Option<Vec<f64>>,
    /// Which of the values, and which of the unscaled ones, are only rounding.
    pub negligible: [Vec<usize>; 2],
}

impl Coefficients {
    /// As the screen shows them.
    pub fn without_rounding(&self) -> Self {
        let mut shown = self.clone();
        for (values, negligible) in [&mut shown.values].into_iter().chain(&mut shown.unscaled).zip(&self.negligible) {
            for &j in negligible {
                values[j] = 0.0;
            }
        }
        shown
    }
}

/// Of a classifier that maximises its margin.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Margin {
    /// ‖w‖
    pub norm: f64,
    /// The relative duality gap.
    pub gap: f64,
    pub support_vectors: usize,
}

/// Where a row lies with respect to its margin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum MarginSide {
    Clear,
    On,
    /// Or past it. The row has slack.
    Inside,
}

/// A method's solution. It takes scaled inputs, and gives `None` for what its method does not offer.
pub trait Estimate: Any {
    /// Not finite where the fit has no value.
    fn predict(&self, at: &Points) -> Vec<f64>;

    /// The same, for one of several fits to the same rows that predict at the same places.
    fn predict_sharing(&self, at: &Points, _shared: &mut Similarities) -> Vec<f64> {
        self.predict(at)
    }

    fn training(&self) -> Training;

    /// Why the fit needs care, or as an error why it cannot be used.
    fn check(&self) -> Result<Option<Warning>, Warning>;

    /// Why another fit is just as good, if the penalty had a tie to break. It is too slow to ask of a sketch.
    fn tie(&self) -> Option<Warning> {
        None
    }

    /// Whether the fit without any one row is the same function however the inputs or the features are scaled.
    fn ignores_scaling(&self) -> bool {
        false
    }

    /// yᵢ − f̂₋ᵢ(xᵢ), where each f̂₋ᵢ standardises its own rows, if that can be had without refitting.
    fn left_out_rescaled(&self, _x: &Points, _y: &[f64]) -> Option<Vec<f64>> {
        None
    }

    /// The least value of what is minimised.
    fn objective(&self) -> Option<f64> {
        None
    }

    fn coefficients(&self, _scaling: &Scaling, _data: &Dataset) -> Option<Coefficients> {
        None
    }

    /// For a fit that is a sum of explicit features.
    fn summands(&self, _x: &Points, _scaling: &Scaling) -> Option<Summands> {
        None
    }

    fn dual(&self) -> Option<Vec<f64>> {
        None
    }

    fn margin(&self) -> Option<Margin> {
        None
    }

    /// For each row, if the fit has a margin.
    fn sides(&self) -> Vec<MarginSide> {
        Vec::new()
    }

    fn smoother(&self) -> Option<&dyn Smoother> {
        None
    }

    fn posterior(&self) -> Option<&dyn GaussianPosterior> {
        None
    }

    /// The numbers that its path follows, and its degrees of freedom.
    fn path_point(&self) -> Option<(Vec<f64>, f64)> {
        None
    }

    /// For a fit made as a sketch: whether its path keeps ten digits, so that no fuller one is needed.
    fn has_accurate_path(&self) -> bool {
        false
    }

    /// The values of λ at which its path bends, falling.
    fn path_knots(&self) -> Vec<f64> {
        Vec::new()
    }

    /// The fit at another λ, if that needs no new look at the rows.
    fn with_lambda(&self, _lambda: f64) -> Option<Result<Box<dyn Estimate>, Warning>> {
        None
    }

    /// The values on a grid over two inputs, with x running fastest, if there is a quicker way than cell by cell.
    fn predict_grid(&self, _xs: &[f64], _ys: &[f64]) -> Option<Vec<f64>> {
        None
    }
}

/// An estimate with the scaling that its inputs pass through. Its methods take raw inputs.
pub struct Fit {
    pub scaling: Scaling,
    pub estimate: Box<dyn Estimate>,
    pub warnings: Vec<Warning>,
}

impl Fit {
    /// Not finite where the fit has no value.
    pub fn predict(&self, at: &Points) -> Vec<f64> {
        self.estimate.predict(&self.scaling.apply(at))
    }

    /// See [`Estimate::with_lambda`].
    pub fn with_lambda(&self, lambda: f64) -> Option<Result<Self, Warning>> {
        let estimate = self.estimate.with_lambda(lambda)?;
        Some(estimate.map(|estimate| Self { scaling: self.scaling.clone(), estimate, warnings: Vec::new() }))
    }

    /// For an analysis that looks inside one method's solution.
    pub fn solution<T: Estimate>(&self) -> Result<&T, Warning> {
        (&*self.estimate as &dyn Any).downcast_ref().ok_or_else(Warning::does_not_apply)
    }

    /// `None` for a classifier.
    pub fn diagnose(&self) -> Option<Diagnostics> {
        match self.estimate.training() {
            Training::Regression(diagnostics) => Some(diagnostics),
            Training::Classification(_) => None,
        }
    }

    /// ℓ(x): the weight of each row's y in f̂(x).
    pub fn equivalent_kernel(&self, place: &[f64]) -> Option<Vec<f64>> {
        let smoother = self.estimate.smoother()?;
        let weights = smoother.weights(&self.scaling.apply(&Points::new(place.len(), place.to_vec())));
        Some(smoother.basis().map_or_else(|| column(&weights, 0).to_vec(), |basis| apply(basis, column(&weights, 0))))
    }
}

/// Fits models, and remembers factorisations so that a sweep over λ, C or y pays for only one.
#[derive(Default)]
pub struct Fitter {
    pub cache: Cache,
}

impl Fitter {
    pub fn fit(&self, model: &Model, data: &Dataset) -> Result<Fit, Warning> {
        self.fit_with(model, data, data.x(), Precision::Full)
    }

    /// The same, remembered.
    pub fn cached_fit(&self, model: &Model, data: &Dataset) -> Result<Rc<Fit>, Warning> {
        // A fit keeps its factorisation alive, so it counts for that too.
        let square = if data.len() <= crate::limits::MAX_KERNEL_ROWS { data.len() } else { 0 };
        let columns = model.method().features().map_or(square, |features| features.count(data.dimension()));
        self.cache.get_or(fit_key(model, data), 8 * data.len() * (columns + 4), || self.fit(model, data))
    }

    pub fn cost(&self, model: &Model, data: &Dataset) -> Cost {
        let is_fitted = self.cache.get::<Fit>(fit_key(model, data)).is_some();
        let cost = model.method().cost(model.scale, data);
        let refits = LeftOutRoute::of(model, data).refits(model, &cost);
        Cost { is_fitted, refits, smoother: model.is_smoother(), ..cost }
    }

    /// Accurate enough for a picture, and often ten times faster.
    pub fn sketch(&self, model: &Model, data: &Dataset) -> Result<Fit, Warning> {
        self.fit_with(model, data, data.x(), Precision::Sketch)
    }

    /// See [`Problem::reference`].
    pub fn fit_with(
        &self,
        model: &Model,
        data: &Dataset,
        reference: &Points,
        precision: Precision,
    ) -> Result<Fit, Warning> {
        let mut fit = self.solve(model, data, reference, precision)?;
        if precision == Precision::Full {
            fit.warnings.extend(fit.warnings.is_empty().then(|| fit.estimate.tie()).flatten());
            if let Some(warning) = fit.warnings.first_mut().filter(|warning| warning.code == Code::NotUnique)
                && let Some(spline) = model.method().features().and_then(Features::spline)
                && let Some(cause) = spline.unsupported_knots(data.x().values())
            {
                warning.message = cause;
            }
        }
        Ok(fit)
    }

    /// Without the search for another fit that is just as good, which can take longer than the fit.
    pub fn solve(
        &self,
        model: &Model,
        data: &Dataset,
        reference: &Points,
        precision: Precision,
    ) -> Result<Fit, Warning> {
        let problem = self.problem_of(model, data, reference, precision)?;
        let estimate = model.method().fit(&problem)?;
        Ok(Fit { warnings: estimate.check()?.into_iter().collect(), scaling: problem.scaling, estimate })
    }

    /// The values of a sketch that is wanted for nothing else.
    pub fn predict(
        &self,
        model: &Model,
        data: &Dataset,
        reference: &Points,
        at: &Points,
        shared: &mut Similarities,
    ) -> Result<Vec<f64>, Warning> {
        let problem = self.problem_of(model, data, reference, Precision::Sketch)?;
        let at = problem.scaling.apply(at);
        if let Some(values) = model.method().predict_directly(&problem, &at, shared) {
            return Ok(values);
        }
        let estimate = model.method().fit(&problem)?;
        estimate.check()?;
        Ok(estimate.predict_sharing(&at, shared))
    }

    fn problem_of<'a>(
        &'a self,
        model: &Model,
        data: &'a Dataset,
        reference: &'a Points,
        precision: Precision,
    ) -> Result<Problem<'a>, Warning> {
        let features = model.method().features();
        let scale = features.map_or(model.scale, |features| features.scale_in_force(model.scale));
        // A family is laid over the reference whatever the scaling, and must be the same functions in every fold.
        let scaled_over = if features.is_some_and(Features::is_laid_over_inputs) { reference } else { data.x() };
        self.problem(Scaling::new(scale, scaled_over), scale, data, reference, precision)
    }

    pub fn problem<'a>(
        &'a self,
        scaling: Scaling,
        scale: Scale,
        data: &'a Dataset,
        reference: &'a Points,
        precision: Precision,
    ) -> Result<Problem<'a>, Warning> {
        if data.is_empty() {
            return Err(Warning::no_points());
        }

        let x = scaling.apply(data.x());
        let extremes = x.landmarks().iter().flat_map(|own| [own.least, own.greatest]);
        if !extremes.chain([norm(data.y())]).all(|value| value.abs() < 1e290) {
            return Err(Warning::out_of_range());
        }
        Ok(Problem { data, scale, scaling, x, reference, precision, cache: &self.cache })
    }
}

fn fit_key(model: &Model, data: &Dataset) -> u64 {
    key_of(&("fit", model, data.id()))
}
