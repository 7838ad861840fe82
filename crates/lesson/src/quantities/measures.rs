//! How the quantities are measured, where that takes more than a line.

use fitscope_analysis::bias_variance::ResampleFits;
use fitscope_analysis::descent::{Descend, DescentRun};
use fitscope_analysis::double_descent::{FitCoefficients, Scores};
use fitscope_analysis::eigenvalues::Decompose;
use fitscope_analysis::inference::{CoefficientTest, Infer};
use fitscope_analysis::landscape::ProfileObjective;
use fitscope_analysis::loss::count_wrong;
use fitscope_analysis::posterior::{PosteriorSpread, WeighEvidence};
use fitscope_analysis::probe::Probe;
use fitscope_analysis::resampling::{Resampling, test_places};
use fitscope_analysis::roc::TraceRoc;
use fitscope_analysis::summary::{Predict, Summarise, Summary};
use fitscope_analysis::validation::{Errors, ScoreModel};
use fitscope_data::{Dataset, Points};
use fitscope_model::logistic::log_loss;
use fitscope_model::{Model, Offers, Parameter, Penalty, Warning, condition};
use fitscope_numeric::real::{difference, largest, norm};
use fitscope_numeric::stats::{linear_grid, mean, sum_of_squares};
use fitscope_results::likelihood::BestLine;
use fitscope_results::noise::assumed_noise;
use fitscope_results::{JobRunner, NoAnswer, Registered};
use fitscope_scene::Scene;
use fitscope_scene::hand_weights::Score;
use fitscope_scene::own_points::positions_in;
use fitscope_scene::setting::STEP_SHARE;
use std::rc::Rc;

pub const NONE: f64 = f64::NAN;

pub type Measurement<T = f64> = Result<T, NoAnswer>;

/// What a quantity is measured on.
#[derive(Clone, Copy)]
pub struct Measured<'a> {
    pub runner: &'a JobRunner<'a>,
    pub scene: &'a Scene,
    pub start: &'a Scene,
}

pub fn count(values: &[f64], test: fn(f64) -> bool) -> Measurement {
    Ok(values.iter().filter(|&&value| test(value)).count() as f64)
}

/// Counted from 1.
pub fn entry(values: &[f64], number: usize) -> Measurement {
    Ok(values.get(number.wrapping_sub(1)).copied().unwrap_or(NONE))
}

impl Measured<'_> {
    pub fn ask<A: Registered<Subject = Model>>(self, analysis: A) -> Measurement<Rc<A::Output>> {
        self.runner.ask(analysis, &self.scene.model, &self.scene.data)
    }

    pub fn summary(self) -> Measurement<Rc<Summary>> {
        self.ask(Summarise)
    }

    pub fn parameter(self, parameter: Parameter) -> Measurement {
        Ok(self.scene.model.get(parameter).unwrap_or(NONE))
    }

    pub fn has_penalty(self, penalty: Penalty) -> Measurement {
        Ok(self.scene.model.linear_predictor().is_some_and(|linear| linear.penalty == penalty).into())
    }

    pub fn knots(self) -> Vec<f64> {
        self.scene.spline().map(|spline| spline.places(self.scene.data.x().values())).unwrap_or_default()
    }

    /// Counted from 0. Empty if there is no such input.
    pub fn input(self, input: usize) -> Vec<f64> {
        if input < self.scene.data.dimension() { self.scene.data.x().column(input) } else { Vec::new() }
    }

    /// In the data's own units, with 0 for the intercept.
    pub fn coefficient(self, j: usize) -> Measurement {
        let all = self.summary()?.coefficients()?;
        Ok(all.unscaled.as_ref().unwrap_or(&all.values).get(j).copied().unwrap_or(NONE))
    }

    pub fn test_of(self, j: usize, number: fn(&CoefficientTest) -> f64) -> Measurement {
        Ok(self.ask(Infer)?.coefficients.iter().find(|test| test.number == j).map_or(NONE, number))
    }

    pub fn penalised(self) -> Measurement<Vec<f64>> {
        let all = self.summary()?.coefficients()?;
        Ok(all.values.get(self.scene.model.method().first_penalised()..).unwrap_or_default().to_vec())
    }

    pub fn norm(self) -> Measurement {
        match self.summary()?.margin() {
            Ok(margin) => Ok(margin.norm),
            Err(_) => Ok(norm(&self.penalised()?)),
        }
    }

    pub fn biggest(self) -> Measurement {
        match self.scene.model.offers() {
            Offers { coefficients: false, dual: true, .. } => Ok(largest(&self.summary()?.dual()?)),
            _ => Ok(largest(&self.penalised()?)),
        }
    }

    /// The square roots of the eigenvalues, and what the penalty adds to those.
    fn singular_values(self) -> Measurement<(Vec<f64>, f64)> {
        let (matrix, lambda) = self.scene.model.matrix().ok_or_else(Warning::does_not_apply)?;
        Ok((self.runner.ask(Decompose, &matrix, &self.scene.data)?.values.clone(), lambda))
    }

    pub fn eigenvalues(self) -> Measurement<Vec<f64>> {
        Ok(self.singular_values()?.0.iter().map(|value| value * value).collect())
    }

    pub fn condition(self) -> Measurement {
        self.singular_values().map(|(values, lambda)| condition(&values, lambda))
    }

    pub fn validated(self, folds: usize) -> Measurement<Errors> {
        self.ask(ScoreModel(self.scene.scoring(folds))).map(|errors| *errors)
    }

    pub fn bias_and_variance(self) -> Measurement<[f64; 2]> {
        let resampling = self.scene.resamples();
        let count = if resampling.is_exact_for(&self.scene.model) { 3 } else { resampling.count };
        Ok(self.ask(ResampleFits(Resampling { count, ..resampling }))?.parts.best().averages())
    }

    pub fn support_vectors(self) -> Measurement {
        let summary = self.summary()?;
        summary.margin()?;
        count(&summary.dual()?, |alpha| alpha > 0.0)
    }

    pub fn log_loss(self) -> Measurement {
        let losses: Vec<f64> = self.summary()?.classifier()?.margins.iter().copied().map(log_loss).collect();
        Ok(mean(&losses))
    }

    /// The false and the true positive rate, at the threshold.
    pub fn rates(self) -> Measurement<[f64; 2]> {
        self.ask(TraceRoc).map(|roc| roc.rates(roc.called_positive(self.scene.threshold_on_f())))
    }

    pub fn fit_at(self, x: f64) -> Measurement {
        if self.scene.data.dimension() == 1 { Ok(self.ask(Predict(Points::on_line(vec![x])))?[0]) } else { Ok(NONE) }
    }

    pub fn swing(self) -> Measurement {
        Ok(largest(&self.ask(Predict(test_places(self.scene.data.x(), None)))?))
    }

    pub fn fall(self, end: f64) -> Measurement {
        if !self.scene.has_curve() {
            return Ok(NONE);
        }
        let heights = self.ask(Predict(Points::on_line(linear_grid(self.scene.data.x().extent(0).0, end, 1000))))?;
        let step = |(peak, fall): (f64, f64), &height: &f64| (peak.max(height), fall.max(peak - height));
        let is_defined = heights.iter().all(|height| height.is_finite());
        Ok(if is_defined { heights.iter().fold((f64::NEG_INFINITY, 0.0), step).1 } else { NONE })
    }

    pub fn weight(self, number: usize, x: f64) -> Measurement {
        if self.scene.has_curve() { entry(&self.ask(Probe(vec![x]))?.equivalent_kernel, number) } else { Ok(NONE) }
    }

    pub fn noise(self) -> Measurement {
        assumed_noise(self.runner, self.scene)
    }

    pub fn posterior_sd(self, x: f64) -> Measurement {
        if !self.scene.has_curve() {
            return Ok(NONE);
        }
        Ok(self.ask(PosteriorSpread(Points::on_line(vec![x])))?[0] * self.noise()?)
    }

    pub fn log_evidence(self) -> Measurement {
        Ok(self.ask(WeighEvidence)?.log(self.noise()?))
    }

    /// Its RSS and its log-likelihood.
    pub fn trial_line(self) -> Measurement<[f64; 2]> {
        let best = BestLine::of(self.runner, self.scene)?;
        let rss = best.rss_of(best.trial(self.scene));
        Ok([rss, best.log_likelihood(rss)])
    }

    fn nowhere(self) -> Points {
        Points::new(self.scene.data.dimension(), Vec::new())
    }

    pub fn descent(self) -> Measurement<Rc<DescentRun>> {
        let (share, iteration) = (self.scene.view.get(STEP_SHARE), self.scene.iteration());
        self.ask(Descend { share, iteration, pair: None, at: self.nowhere() })
    }

    pub fn trial_rss(self) -> Measurement {
        let Some(values) = self.scene.trial() else { return Ok(NONE) };
        let profile = ProfileObjective { pair: self.scene.coefficient_pair(), trial: Some((values, self.nowhere())) };
        Ok(sum_of_squares(&self.ask(profile)?.trial_residuals))
    }

    /// Of double descent's own model, at the chosen number of coefficients.
    pub fn count_scores(self, lambda: f64) -> Measurement<Scores> {
        let (sweep, count) = (self.scene.coefficient_sweep(lambda), self.scene.coefficient_count() as usize);
        let fit = FitCoefficients { sweep, count, at: Points::on_line(Vec::new()) };
        Ok(self.runner.ask(fit, &(), &self.scene.data)?.0)
    }

    pub fn hand_errors(self) -> Measurement {
        let Some(w) = self.scene.hand_weights() else { return Ok(NONE) };
        Ok(count_wrong(&Score::new(self.scene, &w).margins(&self.scene.data), self.scene.data.y()) as f64)
    }

    /// How far each point has moved since the start. `None` if the inputs are others.
    fn distances(self) -> Option<Vec<f64>> {
        let (old, new) = (&self.start.data, &self.scene.data);
        if old.dimension() != new.dimension() {
            return None;
        }
        // A removal renumbers the rows after it, so then the rows that stay are known by their values.
        let candidates = |data: &Dataset, other: &Dataset| {
            if data.len() == other.len() {
                return (0..data.len()).collect::<Vec<_>>();
            }
            let stays = positions_in(other, data);
            (0..data.len()).filter(|&row| stays[row].is_none()).collect()
        };
        let distance =
            |(from, to)| norm(&difference(old.x().row(from), new.x().row(to))).hypot(old.y()[from] - new.y()[to]);
        Some(candidates(old, new).into_iter().zip(candidates(new, old)).map(distance).collect())
    }

    pub fn points_moved(self) -> Measurement {
        let Some(distances) = self.distances() else { return Ok(NONE) };
        let added_or_removed = self.start.data.len().abs_diff(self.scene.data.len());
        Ok(count(&distances, |distance| distance > 0.0)? + added_or_removed as f64)
    }

    pub fn farthest_move(self) -> Measurement {
        Ok(self.distances().map_or(NONE, |distances| largest(&distances)))
    }

    pub fn change_in_fit(self) -> Measurement {
        let old = &self.start.data;
        if old.dimension() != self.scene.data.dimension() {
            return Ok(NONE);
        }
        let steps = |input: usize| linear_grid(old.x().extent(input).0, old.x().extent(input).1, 15);
        let places = if old.dimension() == 2 { Points::grid(&steps(0), &steps(1)) } else { test_places(old.x(), None) };
        let before = self.runner.ask(Predict(places.clone()), &self.start.model, old);
        Ok(largest(&difference(&self.ask(Predict(places))?, &before?)))
    }
}
