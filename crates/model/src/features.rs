//! The functions φⱼ(x) that a linear model combines.

use crate::Parameter;
use crate::scaling::Scale;
use crate::spline::{Knots, MAX_SPLINE_DEGREE, Spline, SplineBasis};
use crate::terms::Term;
use fitscope_choice::choices;
use fitscope_data::Points;
use fitscope_numeric::digits::{round_to, round_to_resolution, subscript, superscript, typable};
use fitscope_words::t;

use fitscope_numeric::formula::Formula;
use fitscope_numeric::real::{Real, from_columns};
use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const MAX_FEATURES: usize = 500;

choices! {
    Family {
        Powers: "powers", t!("features-powers");
        Legendre: "legendre", t!("features-legendre");
        Fourier: "fourier", t!("features-fourier-waves");
        Bumps: "bumps", t!("features-gaussian-bumps");
        Spline: "spline", t!("features-spline");
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Features {
    /// With the degree; for one input that is the number of features.
    Powers(usize),
    Legendre(usize),
    Fourier(usize),
    Bumps(usize),
    Spline(Spline),
    Formulas(Vec<Formula>),
    Terms(Vec<Term>),
}

/// A product of inputs: pairs of an input and its positive power.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Monomial(Vec<(usize, usize)>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Feature {
    Monomial(Monomial),
    Formula(Formula),
    /// A basis, and the number of one of its functions.
    BSpline(Rc<SplineBasis>, usize),
}

/// How many monomials have total degree 1 to `degree`; saturates.
pub fn monomial_count(dimension: usize, degree: usize) -> usize {
    let with_constant = (1..=degree).fold(1.0, |count, k| count * (dimension + k) as f64 / k as f64);
    (with_constant.round() as usize).saturating_sub(1)
}

/// Total degree 1 to `degree`, in the order x₁, x₂, x₁², x₁x₂, x₂², …
pub fn monomials(dimension: usize, degree: usize) -> Vec<Monomial> {
    let (mut all, mut layer) = (Vec::new(), vec![Monomial::one()]);
    for _ in 0..degree {
        let raised = |monomial: &Monomial| {
            let first = monomial.0.last().map_or(0, |&(input, _)| input);
            (first..dimension).map(|input| monomial.times(input)).collect::<Vec<_>>()
        };
        layer = layer.iter().flat_map(raised).collect();
        all.extend_from_slice(&layer);
    }
    all
}

/// Column e holds monomial e over another product basis, given each input's powers over that basis:
/// xᵥᵏ = Σᵢ `expansions[v][k][i]` · bᵥᵢ(xᵥ). Every divisor of a monomial must be in the list, or have no share.
pub fn change_of_basis<T: Real>(monomials: &[Monomial], expansions: &[Vec<Vec<T>>]) -> DMatrix<T> {
    let share = |whole: &Monomial, part: &Monomial| {
        if part.0.iter().any(|&(input, power)| power > whole.power_of(input)) {
            return T::ZERO;
        }
        whole.0.iter().fold(T::ONE, |product, &(input, power)| product * expansions[input][power][part.power_of(input)])
    };
    let size = monomials.len();
    from_columns(size, size, &mut |j| monomials.iter().map(|part| share(&monomials[j], part)).collect())
}

/// The powers 0 to `degree` of x over a basis in which x·bₖ = `step(k).0`·bₖ + `step(k).1`·bₖ₊₁.
pub fn expand_powers<T: Real>(degree: usize, step: &dyn Fn(usize) -> (T, T)) -> Vec<Vec<T>> {
    let mut powers = vec![vec![T::ONE]];
    for power in 0..degree {
        let mut next = vec![T::ZERO; power + 2];
        for (k, &share) in powers[power].iter().enumerate() {
            let (stays, rises) = step(k);
            next[k] += share * stays;
            next[k + 1] += share * rises;
        }
        powers.push(next);
    }
    powers
}

/// `x1` is shown as x₁; other names stay as they are.
pub fn display_name(name: &str) -> String {
    let number = name.strip_prefix('x').filter(|digits| !digits.starts_with(['0', '+']));
    number
        .and_then(|digits| digits.parse().ok())
        .map_or_else(|| name.into(), |number| format!("x{}", subscript(number)))
}

/// Whether a name or a formula needs brackets as a factor, as `sex = m` and `x > 2` do.
pub fn has_operator(text: &str) -> bool {
    let mut depth = 0;
    let is_outer = |&character: &char| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        depth == 0
    };
    let outer: String = text.chars().filter(is_outer).collect();
    outer.contains(['+', '-', '−', '=', '<', '>', '≤', '≥', '≠']) || outer.contains(" and ") || outer.contains(" or ")
}

impl Monomial {
    pub fn one() -> Self {
        Self(Vec::new())
    }

    /// The inputs must rise.
    pub(crate) fn of(powers: Vec<(usize, usize)>) -> Self {
        Self(powers)
    }

    /// With each power in turn lowered by one.
    pub(crate) fn divisors(&self) -> impl Iterator<Item = Self> {
        (0..self.0.len()).map(|factor| {
            let mut powers = self.0.clone();
            powers[factor].1 -= 1;
            Self(powers.into_iter().filter(|&(_, power)| power > 0).collect())
        })
    }

    fn times(&self, input: usize) -> Self {
        let mut powers = self.0.clone();
        match powers.last_mut() {
            Some((last, power)) if *last == input => *power += 1,
            _ => powers.push((input, 1)),
        }
        Self(powers)
    }

    pub fn powers(&self) -> &[(usize, usize)] {
        &self.0
    }

    fn power_of(&self, input: usize) -> usize {
        self.0.iter().find(|factor| factor.0 == input).map_or(0, |factor| factor.1)
    }

    pub fn degree(&self) -> usize {
        self.0.iter().map(|factor| factor.1).sum()
    }

    pub fn evaluate<T: Real>(&self, x: &[f64]) -> T {
        self.0.iter().fold(T::ONE, |product, &(input, power)| product * T::of(x[input]).power(power))
    }

    pub fn name(&self, inputs: &[String]) -> String {
        let factor = |&(input, power): &(usize, usize)| {
            let name = display_name(&inputs[input]);
            let name = if self.degree() > 1 && has_operator(&name) { format!("({name})") } else { name };
            name + &if power > 1 { superscript(power as i32) } else { String::new() }
        };
        let wordy = self.0.iter().any(|&(input, _)| inputs[input].chars().filter(|c| c.is_alphabetic()).count() > 1);
        if self.0.is_empty() {
            return "1".into();
        }
        self.0.iter().map(factor).collect::<Vec<_>>().join(if wordy { "·" } else { "" })
    }
}

impl Feature {
    /// A typed product of powers is kept exact, as the ready-made powers are.
    fn of(formula: &Formula, dimension: usize) -> Self {
        let factors = |powers: Vec<usize>| powers.into_iter().enumerate().filter(|&(_, power)| power > 0).collect();
        formula
            .as_powers(dimension)
            .map_or_else(|| Self::Formula(formula.clone()), |powers| Self::Monomial(Monomial(factors(powers))))
    }

    pub fn evaluate<T: Real>(&self, x: &[f64]) -> T {
        match self {
            Self::Monomial(monomial) => monomial.evaluate(x),
            Self::Formula(formula) => T::of(formula.evaluate(x)),
            Self::BSpline(basis, j) => T::of(basis.value(*j, x[basis.input])),
        }
    }
}

impl Family {
    /// A spline gets the usual knots.
    pub fn of_degree(self, degree: usize) -> Features {
        match self {
            Self::Powers => Features::Powers(degree),
            Self::Legendre => Features::Legendre(degree),
            Self::Fourier => Features::Fourier(degree),
            Self::Bumps => Features::Bumps(degree),
            Self::Spline => Features::Spline(Spline { degree, ..Spline::default() }),
        }
    }

    pub fn takes_many_inputs(self) -> bool {
        self == Self::Powers
    }
}

/// `x` less a centre that is short enough to read, for an input whose range is twice `half`.
fn shifted(centre: f64, half: f64) -> String {
    match round_to_resolution(centre, half / 100.0) {
        0.0 => "x".into(),
        centre => format!("(x {} {})", if centre < 0.0 { '+' } else { '-' }, typable(centre.abs())),
    }
}

fn over(text: String, size: f64) -> String {
    if size == 1.0 { text } else { format!("{text}/{}", typable(size)) }
}

/// The k-th Fourier feature's function and frequency.
fn wave(k: usize) -> (&'static str, usize) {
    (if k % 2 == 1 { "sin" } else { "cos" }, k.div_ceil(2))
}

/// Features 1 to `count`, from the formula of each. It is given the number, and half of the inputs' range.
fn laid_over(count: usize, (low, high): (f64, f64), formula: &dyn Fn(usize, f64) -> String) -> Vec<Feature> {
    let half = if high > low { 0.5 * (high - low) } else { 1.0 };
    (1..=count).filter_map(|k| Formula::parse(&formula(k, half), &["x".into()]).ok()).map(Feature::Formula).collect()
}

impl Features {
    /// `None` for typed formulas and terms.
    pub fn family(&self) -> Option<Family> {
        match self {
            Self::Powers(_) => Some(Family::Powers),
            Self::Legendre(_) => Some(Family::Legendre),
            Self::Fourier(_) => Some(Family::Fourier),
            Self::Bumps(_) => Some(Family::Bumps),
            Self::Spline(_) => Some(Family::Spline),
            Self::Formulas(_) | Self::Terms(_) => None,
        }
    }

    /// Beside an intercept. Without one, a spline has one more.
    pub fn count(&self, dimension: usize) -> usize {
        match self {
            Self::Powers(degree) | Self::Legendre(degree) | Self::Fourier(degree) | Self::Bumps(degree) => {
                monomial_count(dimension, *degree)
            }
            Self::Formulas(formulas) => formulas.len(),
            Self::Terms(terms) => terms.iter().map(Term::count).sum(),
            Self::Spline(spline) => spline.size() - 1,
        }
    }

    /// `None` for typed formulas and terms.
    pub fn degree(&self) -> Option<usize> {
        match self {
            Self::Powers(degree)
            | Self::Legendre(degree)
            | Self::Fourier(degree)
            | Self::Bumps(degree)
            | Self::Spline(Spline { degree, .. }) => Some(*degree),
            Self::Formulas(_) | Self::Terms(_) => None,
        }
    }

    /// Whether a sweep over this parameter passes through knots that were placed by hand.
    pub fn sweeps_own_knots(&self, parameter: Parameter) -> bool {
        parameter == Parameter::Knots && self.spline().is_some_and(|spline| matches!(spline.knots, Knots::At(_)))
    }

    pub fn spline(&self) -> Option<&Spline> {
        if let Self::Spline(spline) = self { Some(spline) } else { None }
    }

    pub fn terms(&self) -> Option<&[Term]> {
        if let Self::Terms(terms) = self { Some(terms) } else { None }
    }

    pub fn has_b_splines(&self) -> bool {
        self.spline().is_some() || self.terms().unwrap_or_default().iter().any(|term| matches!(term, Term::Spline(..)))
    }

    /// Does nothing for a parameter that they do not have.
    pub fn set(&mut self, parameter: Parameter, value: usize) {
        match (self, parameter) {
            (
                Self::Powers(degree) | Self::Legendre(degree) | Self::Fourier(degree) | Self::Bumps(degree),
                Parameter::Degree,
            ) => *degree = value,
            (Self::Spline(spline), Parameter::Degree) => {
                (spline.degree, spline.natural) = (value, spline.natural && value == MAX_SPLINE_DEGREE);
            }
            // Knots that were placed by hand stay until their number changes.
            (Self::Spline(spline), Parameter::Knots) if value != spline.knot_count() => {
                spline.knots = Knots::Count(value)
            }
            _ => {}
        }
    }

    /// B-splines are the same on scaled inputs, so they keep the units that their knots are in.
    pub fn scale_in_force(&self, scale: Scale) -> Scale {
        if self.spline().is_some() && scale == Scale::Inputs { Scale::None } else { scale }
    }

    /// Whether they are stretched over the inputs' range, so that scaling the inputs leaves them as they are.
    pub fn is_laid_over_inputs(&self) -> bool {
        self.family().is_some_and(|family| family != Family::Powers)
    }

    pub fn polynomial_degree(&self) -> Option<usize> {
        if let Self::Powers(degree) = self { Some(*degree) } else { None }
    }

    /// A family is laid over the range of `x`.
    pub fn resolve(&self, x: &Points, has_intercept: bool) -> Vec<Feature> {
        let unit = |(low, high): (f64, f64), half: f64| over(shifted(0.5 * (low + high), half), round_to(half, 3));
        match self {
            Self::Spline(spline) => {
                let basis = Rc::new(SplineBasis::new(spline, x, 0));
                (usize::from(has_intercept)..spline.size()).map(|j| Feature::BSpline(basis.clone(), j)).collect()
            }
            Self::Powers(degree) => monomials(x.dimension(), *degree).into_iter().map(Feature::Monomial).collect(),
            Self::Legendre(count) => {
                let range = x.extent(0);
                laid_over(*count, range, &|k, half| format!("legendre({k}, {})", unit(range, half)))
            }
            Self::Fourier(count) => {
                let range = x.extent(0);
                laid_over(*count, range, &|k, half| format!("{}({}*pi*{})", wave(k).0, wave(k).1, unit(range, half)))
            }
            Self::Bumps(count) => {
                let range = x.extent(0);
                laid_over(*count, range, &|k, half| {
                    let spacing = 2.0 * half / *count as f64;
                    let centre = shifted(range.0 + (k as f64 - 0.5) * spacing, half);
                    format!("exp(-({})^2/2)", over(centre, round_to(spacing, 2)))
                })
            }
            Self::Terms(terms) => terms.iter().flat_map(|term| term.features(x)).collect(),
            Self::Formulas(formulas) => formulas.iter().map(|formula| Feature::of(formula, x.dimension())).collect(),
        }
    }

    pub fn names(&self, inputs: &[String], has_intercept: bool) -> Vec<String> {
        match self {
            Self::Spline(spline) => {
                (1..=spline.size() - usize::from(has_intercept)).map(|j| format!("B{}", subscript(j))).collect()
            }
            Self::Powers(degree) => {
                monomials(inputs.len(), *degree).iter().map(|monomial| monomial.name(inputs)).collect()
            }
            Self::Legendre(count) => (1..=*count).map(|k| format!("P{}", subscript(k))).collect(),
            Self::Fourier(count) => (1..=*count).map(wave).map(|(name, k)| format!("{name}{}", subscript(k))).collect(),
            Self::Bumps(count) => (1..=*count).map(|k| format!("bump{}", subscript(k))).collect(),
            Self::Terms(terms) => terms.iter().flat_map(|term| term.names(inputs)).collect(),
            Self::Formulas(formulas) => formulas.iter().map(|formula| formula.text().trim().into()).collect(),
        }
    }
}
