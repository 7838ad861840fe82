//! A sum of weighted features as a formula in the data's own units, in a form whose terms do not cancel too far.

use crate::features::{Monomial, display_name};
use crate::scaling::Scaling;
use fitscope_data::Points;
use fitscope_numeric::digits::{digits_down_to, round_to, round_to_resolution};
use fitscope_numeric::double_double::Dd;
use fitscope_numeric::formula::{Formula, Notation};
use fitscope_numeric::real::Real;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A product that would multiply out into more terms than this stays a product.
const MAX_TERMS: usize = 256;

/// A weight times a function of the scaled inputs.
#[derive(Clone)]
pub struct Summand {
    pub weight: Dd,
    pub function: Function,
    /// A bound on its size at the rows.
    pub size: f64,
}

#[derive(Clone)]
pub enum Function {
    /// Π(input − root), with each input's roots together. Empty for the constant.
    Product(Vec<(usize, f64)>),
    Formula(Formula),
}

/// One fit, written two ways. Each list starts with the constant.
pub struct Summands {
    /// One for each coefficient.
    pub by_feature: Vec<Summand>,
    /// Over the solver's own basis, where nothing cancels.
    pub by_basis: Vec<Summand>,
    /// A bound on the size of each coefficient's term, after any scaling.
    pub sizes: Vec<f64>,
    /// A term as small as this is noise. A penalty, which makes terms truly small, lowers it.
    pub rounding: f64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct EquationTerm {
    pub coefficient: f64,
    /// `None` for the constant.
    pub factor: Option<Formula>,
    /// The number of the coefficient whose feature this is, if it is one.
    pub feature: Option<usize>,
    size: f64,
}

/// Without terms that are zero.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Equation {
    pub terms: Vec<EquationTerm>,
    /// The range of the fit over the rows.
    height: f64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Equations {
    /// Good to a millionth of the fit's range, in doubles.
    pub exact: Equation,
    /// The form that needs the fewest digits, among those that are easy to read.
    pub readable: Equation,
    sizes: Vec<f64>,
}

impl From<&Monomial> for Function {
    fn from(monomial: &Monomial) -> Self {
        Self::Product(monomial.powers().iter().flat_map(|&(input, power)| vec![(input, 0.0); power]).collect())
    }
}

/// Pairs of an input and its power.
type Powers = Vec<(usize, usize)>;

fn powers_of(roots: &[(usize, f64)]) -> Powers {
    roots.chunk_by(|a, b| a.0 == b.0).map(|run| (run[0].0, run.len())).collect()
}

struct Rewriter<'a> {
    scaling: &'a Scaling,
    extents: Vec<(f64, f64)>,
    height: f64,
}

impl Rewriter<'_> {
    fn product(&self, coefficient: Dd, factors: &[(usize, f64, usize)]) -> EquationTerm {
        let reach = |&(input, centre, power): &(usize, f64, usize)| {
            (self.extents[input].0 - centre).abs().max((self.extents[input].1 - centre).abs()).powi(power as i32)
        };
        EquationTerm {
            coefficient: coefficient.double(),
            factor: (!factors.is_empty()).then(|| Formula::product(factors)),
            feature: None,
            size: factors.iter().map(reach).fold(coefficient.size(), |size, reach| size * reach),
        }
    }

    /// With its inputs in their own units, but not multiplied out.
    fn as_it_stands(&self, summand: &Summand) -> EquationTerm {
        match &summand.function {
            Function::Product(roots) => {
                let (mut weight, mut factors) = (summand.weight, Vec::new());
                for run in roots.chunk_by(|a, b| a == b) {
                    let ((input, root), (mean, factor)) = (run[0], self.scaling.of_input(run[0].0));
                    weight = weight * if factor == Dd::ZERO { Dd::of(-root) } else { factor }.power(run.len());
                    factors.extend(
                        (factor != Dd::ZERO).then(|| (input, (mean + Dd::of(root) / factor).double(), run.len())),
                    );
                }
                let term = self.product(weight, &factors);
                EquationTerm { size: term.size.min(summand.size), ..term }
            }
            Function::Formula(formula) => {
                let standardiser =
                    |input: usize| (self.scaling.of_input(input).0.double(), 1.0 / self.scaling.factor(input));
                let factor = if self.scaling.changes_inputs() {
                    formula.of_standardised(&standardiser)
                } else {
                    formula.clone()
                };
                EquationTerm {
                    coefficient: summand.weight.double(),
                    factor: Some(factor),
                    feature: None,
                    size: summand.size,
                }
            }
        }
    }

    /// The product as a polynomial in the inputs' distances from `centres`.
    fn multiplied_out(&self, weight: Dd, roots: &[(usize, f64)], centres: &[f64]) -> Vec<(Powers, Dd)> {
        roots.chunk_by(|a, b| a.0 == b.0).fold(vec![(Vec::new(), weight)], |terms, run| {
            let (input, (mean, factor)) = (run[0].0, self.scaling.of_input(run[0].0));
            let mut own = vec![Dd::ONE];
            for &(_, root) in run {
                let level = factor * (Dd::of(centres[input]) - mean) - Dd::of(root);
                own.push(Dd::ZERO);
                for power in (0..own.len()).rev() {
                    own[power] = level * own[power] + if power > 0 { factor * own[power - 1] } else { Dd::ZERO };
                }
            }
            let times = |(powers, weight): &(Powers, Dd), (power, &share): (usize, &Dd)| {
                (powers.iter().copied().chain((power > 0).then_some((input, power))).collect(), *weight * share)
            };
            terms.iter().flat_map(|term| own.iter().enumerate().map(move |part| times(term, part))).collect()
        })
    }

    /// A polynomial about `centres`, and then the other functions. Terms up to the size `noise` are dropped.
    fn about(&self, summands: &[Summand], centres: &[f64], noise: f64) -> Equation {
        // The key puts x₁² before x₁x₂.
        let key = |powers: &Powers| {
            let degree: usize = powers.iter().map(|factor| factor.1).sum();
            (degree, powers.iter().map(|&(input, power)| (input, usize::MAX - power)).collect::<Powers>())
        };
        let (mut polynomial, mut others, mut features) = (BTreeMap::new(), Vec::new(), BTreeMap::new());
        for (j, summand) in summands.iter().enumerate() {
            match &summand.function {
                Function::Product(roots)
                    if powers_of(roots).iter().fold(1, |count: usize, factor| count.saturating_mul(factor.1 + 1))
                        <= MAX_TERMS =>
                {
                    features.insert(powers_of(roots), j);
                    for (powers, share) in self.multiplied_out(summand.weight, roots, centres) {
                        polynomial.entry(key(&powers)).or_insert((powers, Dd::ZERO)).1 += share;
                    }
                }
                Function::Product(_) | Function::Formula(_) => {
                    others.push(EquationTerm { feature: Some(j), ..self.as_it_stands(summand) })
                }
            }
        }
        let term = |(powers, weight): (Powers, Dd)| {
            let factors: Vec<_> = powers.iter().map(|&(input, power)| (input, centres[input], power)).collect();
            EquationTerm { feature: features.get(&powers).copied(), ..self.product(weight, &factors) }
        };
        self.equation(polynomial.into_values().map(term).chain(others), noise)
    }

    fn equation(&self, terms: impl Iterator<Item = EquationTerm>, noise: f64) -> Equation {
        let counts = |term: &EquationTerm| term.coefficient != 0.0 && (term.size > noise || term.size.is_nan());
        Equation { terms: terms.filter(counts).collect(), height: self.height }
    }
}

impl Equations {
    /// `rounding` is that of the targets. `None` if no form stays within the range of doubles.
    pub fn new(summands: Summands, scaling: &Scaling, x: &Points, height: f64, rounding: f64) -> Option<Self> {
        let Summands { by_feature, by_basis, sizes, rounding: noise } = summands;
        let rewriter = Rewriter { scaling, extents: (0..x.dimension()).map(|input| x.extent(input)).collect(), height };

        let plain = match scaling.changes_inputs() {
            true => rewriter.about(&by_feature, &vec![0.0; x.dimension()], noise),
            false => {
                let term = |(j, summand)| EquationTerm { feature: Some(j), ..rewriter.as_it_stands(summand) };
                rewriter.equation(by_feature.iter().enumerate().map(term), noise)
            }
        };
        // An input is centred if it lies further from zero than `distance` times its span.
        let centred = |distance: f64| {
            let centre = |&(low, high): &(f64, f64)| match 0.5 * (low + high) {
                middle if middle.abs() < distance * (high - low) => 0.0,
                middle if low == high => middle,
                middle => round_to_resolution(middle, (high - low) / 10.0),
            };
            rewriter.about(&by_basis, &rewriter.extents.iter().map(centre).collect::<Vec<_>>(), rounding)
        };
        let mut forms = vec![plain];
        if !forms[0].cancels_within(30.0) {
            forms.extend(Some(centred(1.5)).filter(|form| !forms[0].cancels_within(10.0 * form.cancellation())));
        }
        let readable = forms.len() - 1;
        if !forms[readable].cancels_within(EXACT) {
            forms.push(centred(0.0));
            forms.push(rewriter.equation(by_basis.iter().map(|summand| rewriter.as_it_stands(summand)), rounding));
        }
        let first_within = |forms: &[Equation], limit: f64| {
            let finite = forms.iter().filter(|form| form.cancels_within(f64::MAX));
            finite
                .clone()
                .find(|form| form.cancels_within(limit))
                .or(finite.min_by(|a, b| a.cancellation().total_cmp(&b.cancellation())))
                .cloned()
        };
        Some(Self { exact: first_within(&forms, EXACT)?, readable: first_within(&forms[readable..], READABLE)?, sizes })
    }

    /// How many digits each of the model's own coefficients needs, and at least `least`.
    pub fn digits_of(&self, coefficients: &[f64], least: usize) -> Vec<usize> {
        let count = coefficients.iter().filter(|&&value| value != 0.0).count();
        coefficients
            .iter()
            .zip(&self.sizes)
            .map(|(&value, &size)| self.readable.digits(value, size, count).max(least))
            .collect()
    }
}

/// The most cancellation that leaves a millionth from 15 digits, which is all that a spreadsheet reads.
const EXACT: f64 = 5e7;
/// The same for a hundredth, from 13 digits.
const READABLE: f64 = 1e10;

impl Equation {
    /// The terms' sizes over the height of their sum.
    fn cancellation(&self) -> f64 {
        self.terms.iter().map(|term| term.size / self.height).sum()
    }

    fn cancels_within(&self, limit: f64) -> bool {
        self.cancellation() <= limit
    }

    /// Enough that the rounding of `count` such terms stays within 1% of the height.
    fn digits(&self, coefficient: f64, size: f64, count: usize) -> usize {
        digits_down_to(coefficient, 0.019 * self.height / count as f64 * (coefficient.abs() / size))
    }

    /// How many digits each coefficient needs, and at least `least`.
    pub fn digits_needed(&self, least: usize) -> Vec<usize> {
        self.terms.iter().map(|term| self.digits(term.coefficient, term.size, self.terms.len()).max(least)).collect()
    }

    pub fn rounded(&self, least: usize) -> Self {
        let round = |(term, digits): (&EquationTerm, usize)| EquationTerm {
            coefficient: round_to(term.coefficient, digits),
            ..term.clone()
        };
        Self { terms: self.terms.iter().zip(self.digits_needed(least)).map(round).collect(), ..*self }
    }

    /// The right-hand side. `inputs` are the data's names.
    pub fn written(&self, notation: Notation, inputs: &[String]) -> String {
        let (names, mut text) = (input_names(notation, inputs), String::new());
        for term in &self.terms {
            text += [["", "-"], [" + ", " - "]][usize::from(!text.is_empty())][usize::from(term.coefficient < 0.0)];
            text += &notation.number(term.coefficient.abs());
            if let Some(factor) = term.factor.as_ref().map(|factor| factor.as_factor(notation, &names)) {
                text += match notation {
                    Notation::Latex
                        if factor.starts_with(|character: char| character.is_ascii_digit())
                            || factor.starts_with("\\frac") =>
                    {
                        " \\cdot "
                    }
                    Notation::Latex | Notation::Screen => "\\,",
                    Notation::Ascii | Notation::Spreadsheet => "*",
                };
                text += &factor;
            }
        }
        if text.is_empty() { "0".into() } else { text }
    }
}

/// A, B, …, Z, AA, …
fn column_letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", column_letters(index / 26 - 1)) }
}

pub fn latex_name(name: &str) -> String {
    let escaped = |character: char| match character {
        '\\' => "\\textbackslash{}".into(),
        '^' | '~' => format!("\\{character}{{}}"),
        '{' | '}' | '$' | '&' | '#' | '_' | '%' => format!("\\{character}"),
        _ => if character.is_control() { ' ' } else { character }.to_string(),
    };
    match name.split_at_checked(1) {
        Some((letter, "")) if letter.as_bytes()[0].is_ascii_alphabetic() => name.into(),
        Some(("x", number)) if number.bytes().all(|byte| byte.is_ascii_digit()) => format!("x_{{{number}}}"),
        _ => format!("\\text{{{}}}", name.chars().map(escaped).collect::<String>()),
    }
}

/// What each input is called. In ASCII, one whose name is no plain word goes by its position; in a spreadsheet each is
/// its cell in the first row under a header.
pub fn input_names(notation: Notation, inputs: &[String]) -> Vec<String> {
    let is_word = |name: &String| {
        name.starts_with(|character: char| character.is_ascii_alphabetic())
            && name.chars().all(|character| character.is_ascii_alphanumeric() || character == '_')
    };
    let name = |(index, name): (usize, &String)| match notation {
        Notation::Screen if crate::features::has_operator(name) => format!("({name})"),
        Notation::Screen => display_name(name),
        Notation::Latex if crate::features::has_operator(name) => format!("({})", latex_name(name)),
        Notation::Latex => latex_name(name),
        Notation::Spreadsheet => format!("{}2", column_letters(index)),
        Notation::Ascii if is_word(name) => name.clone(),
        Notation::Ascii if inputs.len() == 1 => "x".into(),
        Notation::Ascii => (0..)
            .map(|marks| format!("x{}{}", index + 1, "_".repeat(marks)))
            .find(|own| !inputs.contains(own))
            .unwrap_or_default(),
    };
    inputs.iter().enumerate().map(name).collect()
}
