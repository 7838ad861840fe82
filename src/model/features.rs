//! The functions φⱼ(x) that a linear model combines.

use super::Parameter;
use super::scaling::Scale;
use super::spline::{Knots, MAX_SPLINE_DEGREE, Spline, SplineBasis};
use crate::choices;
use crate::data::Points;
use crate::numeric::digits::{round_to, round_to_resolution, subscript, superscript, typable};

use crate::numeric::formula::Formula;
use crate::numeric::real::{Real, from_columns};
use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};
use std::rc::Rc;

pub const MAX_FEATURES: usize = 500;

choices! {
    Family {
        Powers: "powers", "Powers";
        Legendre: "legendre", "Legendre";
        Fourier: "fourier", "Fourier waves";
        Bumps: "bumps", "Gaussian bumps";
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Features {
    /// With the degree; for one input that is the number of features.
    Family(Family, usize),
    Formulas(Vec<Formula>),
    Spline(Spline),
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
    let is_outer = |&sign: &char| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        depth == 0
    };
    let outer: String = text.chars().filter(is_outer).collect();
    outer.contains(['+', '-', '−', '=', '<', '>', '≤', '≥', '≠']) || outer.contains(" and ") || outer.contains(" or ")
}

impl Monomial {
    pub fn one() -> Self {
        Self(Vec::new())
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
            Self::BSpline(basis, j) => T::of(basis.value(*j, x[0])),
        }
    }
}

impl Family {
    /// The formulas for one input that spans `range`, with numbers short enough to read.
    pub fn formulas(self, count: usize, (low, high): (f64, f64)) -> Vec<String> {
        let half = if high > low { 0.5 * (high - low) } else { 1.0 };
        let shifted = |centre: f64| match round_to_resolution(centre, half / 100.0) {
            0.0 => "x".into(),
            centre => format!("(x {} {})", if centre < 0.0 { '+' } else { '-' }, typable(centre.abs())),
        };
        let over = |text: String, size: f64| if size == 1.0 { text } else { format!("{text}/{}", typable(size)) };
        let unit = over(shifted(0.5 * (low + high)), round_to(half, 3));
        let formula = |k: usize| match self {
            Self::Powers if k == 1 => "x".into(),
            Self::Powers => format!("x^{k}"),
            Self::Legendre => format!("legendre({k}, {unit})"),
            Self::Fourier => format!("{}({}*pi*{unit})", if k % 2 == 1 { "sin" } else { "cos" }, k.div_ceil(2)),
            Self::Bumps => {
                let spacing = 2.0 * half / count as f64;
                let centre = shifted(low + (k as f64 - 0.5) * spacing);
                format!("exp(-({})^2/2)", over(centre, round_to(spacing, 2)))
            }
        };
        (1..=count).map(formula).collect()
    }

    fn short_name(self, k: usize) -> String {
        match self {
            Self::Fourier => format!("{}{}", if k % 2 == 1 { "sin" } else { "cos" }, subscript(k.div_ceil(2))),
            Self::Bumps => format!("bump{}", subscript(k)),
            Self::Powers | Self::Legendre => format!("P{}", subscript(k)),
        }
    }
}

impl Features {
    /// Beside an intercept. Without one, a spline has one more.
    pub fn count(&self, dimension: usize) -> usize {
        match self {
            Self::Family(_, degree) => monomial_count(dimension, *degree),
            Self::Formulas(formulas) => formulas.len(),
            Self::Spline(spline) => spline.size() - 1,
        }
    }

    /// `None` for typed formulas.
    pub fn degree(&self) -> Option<usize> {
        match self {
            Self::Family(_, degree) | Self::Spline(Spline { degree, .. }) => Some(*degree),
            Self::Formulas(_) => None,
        }
    }

    /// Whether a sweep over this parameter passes through knots that were placed by hand.
    pub fn sweeps_own_knots(&self, parameter: Parameter) -> bool {
        parameter == Parameter::Knots && self.spline().is_some_and(|spline| matches!(spline.knots, Knots::At(_)))
    }

    pub fn spline(&self) -> Option<&Spline> {
        if let Self::Spline(spline) = self { Some(spline) } else { None }
    }

    /// Does nothing for a parameter that they do not have.
    pub fn set(&mut self, parameter: Parameter, value: usize) {
        match (self, parameter) {
            (Self::Family(_, degree), Parameter::Degree) => *degree = value,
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
        match self {
            Self::Family(family, _) => *family != Family::Powers,
            Self::Spline(_) => true,
            Self::Formulas(_) => false,
        }
    }

    pub fn polynomial_degree(&self) -> Option<usize> {
        if let Self::Family(Family::Powers, degree) = self { Some(*degree) } else { None }
    }

    /// A family is laid over the range of `x`.
    pub fn resolve(&self, x: &Points, has_intercept: bool) -> Vec<Feature> {
        match self {
            Self::Spline(spline) => {
                let basis = Rc::new(SplineBasis::new(spline, x.values()));
                (usize::from(has_intercept)..spline.size()).map(|j| Feature::BSpline(basis.clone(), j)).collect()
            }
            Self::Family(Family::Powers, degree) => {
                monomials(x.dimension(), *degree).into_iter().map(Feature::Monomial).collect()
            }
            Self::Family(family, count) => {
                let parse = |text: &String| Formula::parse(text, &["x".into()]).ok();
                family.formulas(*count, x.extent(0)).iter().filter_map(parse).map(Feature::Formula).collect()
            }
            Self::Formulas(formulas) => formulas.iter().map(|formula| Feature::of(formula, x.dimension())).collect(),
        }
    }

    pub fn names(&self, inputs: &[String], has_intercept: bool) -> Vec<String> {
        match self {
            Self::Spline(spline) => {
                (1..=spline.size() - usize::from(has_intercept)).map(|j| format!("B{}", subscript(j))).collect()
            }
            Self::Family(Family::Powers, degree) => {
                monomials(inputs.len(), *degree).iter().map(|monomial| monomial.name(inputs)).collect()
            }
            Self::Family(family, count) => (1..=*count).map(|k| family.short_name(k)).collect(),
            Self::Formulas(formulas) => formulas.iter().map(|formula| formula.text().trim().into()).collect(),
        }
    }
}
