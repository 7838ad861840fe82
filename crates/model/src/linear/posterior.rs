//! The posterior of ridge on explicit features, for σ = 1. A free intercept has a flat prior.

use super::design::too_few_digits;
use super::factors::{Factors, can_afford_wide};
use super::{Design, LinearFit};
use crate::Warning;
use crate::posterior::{Evidence, GaussianPosterior};
use fitscope_data::Points;
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::random::Random;
use fitscope_numeric::real::*;
use fitscope_numeric::wide::Wide;
use nalgebra::DMatrix;

/// The share of a standard deviation that may be rounding.
const MAX_ERROR: f64 = 1e-7;

/// The directions, among the penalised coefficients, that the rows say something about.
pub struct RowSpace<T> {
    directions: DMatrix<T>,
    /// Of the features, if a free intercept centres them.
    means: Vec<T>,
    rounding: f64,
}

impl<T: Real> RowSpace<T> {
    fn new(directions: DMatrix<T>, compressed: &DMatrix<T>, free: usize, rounding: f64) -> Self {
        let means = (1..compressed.ncols()).filter(|_| free == 1).map(|j| compressed[(0, j)] / compressed[(0, 0)]);
        Self { directions, means: means.collect(), rounding }
    }

    /// The part of a place's features that lies outside it, and a bound on that part's error.
    fn unseen(&self, design: &Design, place: &[f64]) -> (Vec<f64>, f64) {
        let mut features = design.basis.weighted_features_at::<T>(place).split_off(design.free);
        let error = 16.0 * self.rounding * (norm(&features) + norm(&self.means)).double();
        add_scaled(&mut features, -T::ONE, &self.means);
        let seen = apply(&self.directions, &apply_transposed(&self.directions, &features));
        (convert(&difference(&features, &seen)), error)
    }
}

impl Design {
    fn row_space(&self) -> RowSpace<Dd> {
        let (size, rank) = (self.basis.size() - self.free, self.spectrum.singular.len() - self.free);
        let directions = from_columns(size, rank, &mut |k| self.direction(k + self.free).split_off(self.free));
        RowSpace::new(directions, &self.compressed, self.free, self.rounding())
    }

    fn wide_row_space(&self) -> Option<&RowSpace<Wide>> {
        let factor = || {
            let rows = self.open_rows.as_ref().filter(|rows| can_afford_wide(rows.len(), self.basis.size()))?;
            let factors = Factors::<Wide>::new(&self.basis, rows, self.free)?;
            Some(RowSpace::new(factors.svd.v, &factors.compressed, self.free, Wide::ROUNDING))
        };
        self.wide_row_space.get_or_init(factor).as_ref()
    }

    /// For each place, the weights that make f less its mean out of independent standard normals: first one for each
    /// penalised coefficient, and then one for each mode. The first part cancels by as many digits as the features have.
    fn posterior_weights(&self, at: &Points, lambda: f64) -> Result<Vec<Vec<f64>>, Warning> {
        let (modes, kept) = (self.modes(at), self.spectrum.kept(lambda));
        let row_space = (!self.has_full_rank()).then(|| self.row_space());
        let weights = |(i, place): (usize, &[f64])| {
            let seen: Vec<f64> = column(&modes, i).iter().zip(&kept).map(|(mode, kept)| kept.sqrt() * mode).collect();
            let Some(row_space) = &row_space else {
                return Ok([vec![0.0; self.basis.size() - self.free], seen].concat());
            };
            let if_accurate = |(mut unseen, error): (Vec<f64>, f64)| {
                rescale(&mut unseen, 1.0 / lambda.sqrt());
                let all = [&unseen[..], &seen].concat();
                // A formula can have no value at a place, whatever the precision.
                let is_accurate = !error.is_finite() || error / lambda.sqrt() <= MAX_ERROR * norm(&all);
                is_accurate.then_some(all)
            };
            if_accurate(row_space.unseen(self, place))
                .or_else(|| if_accurate(self.wide_row_space()?.unseen(self, place)))
                .ok_or_else(too_few_digits)
        };
        at.rows().enumerate().map(weights).collect()
    }

    /// The function with these penalised coefficients. A free intercept gives it this component along the ones.
    pub fn function_of_penalised(&self, penalised: Vec<Dd>, level: Dd) -> Vec<Dd> {
        let intercept = (self.free == 1).then(|| self.best_intercept(level, &penalised));
        self.function_of_coefficients(&intercept.into_iter().chain(penalised).collect::<Vec<_>>())
    }

    /// Penalised coefficients from the prior N(0, σ²/λ).
    pub fn prior_draw(&self, deviation: f64, random: &mut Random) -> Vec<Dd> {
        random.normals(self.basis.size() - self.free).into_iter().map(|z| Dd::of(deviation * z)).collect()
    }

    pub fn posterior_deviation(&self, at: &Points, lambda: f64) -> Result<Vec<f64>, Warning> {
        Ok(self.posterior_weights(at, lambda)?.iter().map(|weights| norm(weights)).collect())
    }

    pub fn posterior_draws(&self, at: &Points, lambda: f64, streams: &mut [Random]) -> Result<Vec<Vec<f64>>, Warning> {
        let all = self.posterior_weights(at, lambda)?;
        let draw = |random: &mut Random| {
            let normals = random.normals(all.first().map_or(0, Vec::len));
            all.iter().map(|weights| dot(weights, &normals)).collect()
        };
        Ok(streams.iter_mut().map(draw).collect())
    }
}

impl GaussianPosterior for LinearFit {
    fn deviation(&self, at: &Points) -> Result<Vec<f64>, Warning> {
        self.design.posterior_deviation(at, self.spec.ridge_lambda())
    }

    fn draws(&self, at: &Points, streams: &mut [Random]) -> Result<Vec<Vec<f64>>, Warning> {
        self.design.posterior_draws(at, self.spec.ridge_lambda(), streams)
    }

    fn evidence(&self) -> Evidence {
        Evidence::of(&self.design.spectrum, &self.target.split, self.spec.ridge_lambda())
    }
}
