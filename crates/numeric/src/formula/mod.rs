//! Formulas that users type, such as `sin(2*pi*x)`.
//!
//! The parser is our own because the usual crates read `-x^2` as (−x)².

mod lexer;
mod parser;
mod writer;

use fitscope_words::{Fault, fault};
pub use writer::Notation;

use serde::{Deserialize, Serialize};

pub const MAX_LENGTH: usize = 1000;
pub const MAX_DEPTH: usize = 50;

type Unary = fn(f64) -> f64;
type Binary = fn(f64, f64) -> f64;

// libm keeps seeded data the same on every platform.
const UNARY: [(&str, Unary); 20] = [
    ("sin", libm::sin),
    ("cos", libm::cos),
    ("tan", libm::tan),
    ("asin", libm::asin),
    ("acos", libm::acos),
    ("atan", libm::atan),
    ("sinh", libm::sinh),
    ("cosh", libm::cosh),
    ("tanh", libm::tanh),
    ("exp", libm::exp),
    ("log", libm::log),
    ("ln", libm::log),
    ("log2", libm::log2),
    ("log10", libm::log10),
    ("sqrt", libm::sqrt),
    ("abs", f64::abs),
    ("floor", f64::floor),
    ("ceil", f64::ceil),
    ("round", libm::round),
    ("sign", |x| if x == 0.0 { 0.0 } else { x.signum() }),
];

/// The five operators come first, in the order that the parser relies on.
const BINARY: [(&str, Binary); 17] = [
    ("+", |a, b| a + b),
    ("-", |a, b| a - b),
    ("*", |a, b| a * b),
    ("/", |a, b| a / b),
    ("^", libm::pow),
    ("pow", libm::pow),
    ("min", |a, b| if a.is_nan() || a < b { a } else { b }),
    ("max", |a, b| if a.is_nan() || a > b { a } else { b }),
    ("legendre", legendre),
    // These give 1 or 0, and are false of a value that is undefined.
    ("<=", |a, b| (a <= b).into()),
    (">=", |a, b| (a >= b).into()),
    ("==", |a, b| (a == b).into()),
    ("!=", |a, b| ((a - b).abs() > 0.0).into()),
    ("<", |a, b| (a < b).into()),
    (">", |a, b| (a > b).into()),
    ("and", |a, b| (a.abs() > 0.0 && b.abs() > 0.0).into()),
    ("or", |a, b| (a.abs() > 0.0 || b.abs() > 0.0).into()),
];

const COMPARISONS: std::ops::Range<usize> = 9..15;
const AND: usize = 15;
const OR: usize = 16;

fn legendre(degree: f64, x: f64) -> f64 {
    if degree.fract() != 0.0 || !(0.0..=500.0).contains(&degree) {
        return f64::NAN;
    }
    // In this form no step waits for a division.
    let next = |(before, last): (f64, f64), k: f64| (last, x * last + (x * last - before) * (k / (k + 1.0)));
    (0..degree as u32).map(f64::from).fold((0.0, 1.0), next).1
}

/// One step of a formula in postfix order.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Instruction {
    Number(f64),
    Input(usize),
    Negate,
    Unary(usize),
    Binary(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Formula {
    text: String,
    steps: Vec<Instruction>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct FormulaError {
    pub cause: Fault,
    /// Counted in characters from 0.
    pub position: usize,
    /// The text around the place, with an arrow in it.
    excerpt: String,
}

impl FormulaError {
    fn new(text: &[char], position: usize, cause: Fault) -> Self {
        let before: String = text[position.saturating_sub(16)..position].iter().collect();
        let after: String = text[position..].iter().take(12).collect();
        Self { cause, position, excerpt: format!("{before}▸{after}") }
    }
}

impl From<FormulaError> for Fault {
    fn from(error: FormulaError) -> Self {
        fault!("formula-fault", cause = error.cause, position = error.position + 1, excerpt = error.excerpt)
    }
}

impl Formula {
    /// Inputs go by their `names`, by `x1`, `x2`, … and, if there is only one, by `x`.
    pub fn parse(text: &str, names: &[String]) -> Result<Self, FormulaError> {
        let letters: Vec<char> = text.chars().take(MAX_LENGTH + 1).collect();
        let steps = if letters.len() > MAX_LENGTH {
            Err((MAX_LENGTH, fault!("formula-limit-characters-passed")))
        } else {
            lexer::tokens(&letters, names).and_then(|tokens| parser::steps(&tokens))
        };
        match steps {
            Ok(steps) => Ok(Self { text: text.into(), steps }),
            Err((position, cause)) => Err(FormulaError::new(&letters, position, cause)),
        }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The texts that it adds up, or else its own.
    pub fn summands(&self, names: &[String]) -> Vec<String> {
        let (mut parts, mut steps, mut open) = (Vec::new(), Vec::new(), Vec::new());
        for piece in self.text.split('+') {
            open.push(piece);
            if let Ok(part) = Self::parse(open.join("+").trim(), names) {
                steps.extend(part.steps.into_iter().chain((!parts.is_empty()).then_some(Instruction::Binary(0))));
                parts.push(part.text);
                open.clear();
            }
        }
        if steps == self.steps { parts } else { vec![self.text.clone()] }
    }

    /// The same as Python, over the columns of the array `matrix`.
    pub fn in_numpy(&self, matrix: &str) -> String {
        let mut stack: Vec<String> = Vec::new();
        for step in &self.steps {
            let mut pop = || stack.pop().unwrap_or_default();
            let text = match *step {
                Instruction::Number(value) => format!("{value:?}"),
                Instruction::Input(index) => format!("{matrix}[:, {index}]"),
                Instruction::Negate => format!("(-{})", pop()),
                Instruction::Unary(function) => match (UNARY[function].0, pop()) {
                    ("round", x) => format!("(lambda v: np.trunc(v + np.copysign(0.5, v)))({x})"),
                    ("ln", x) => format!("np.log({x})"),
                    (name @ ("asin" | "acos" | "atan"), x) => format!("np.arc{}({x})", &name[1..]),
                    (name, x) => format!("np.{name}({x})"),
                },
                Instruction::Binary(function) => match (BINARY[function].0, pop(), pop()) {
                    ("^" | "pow", right, left) => format!("np.power({left}, {right})"),
                    (name @ ("min" | "max"), right, left) => format!("np.{name}imum({left}, {right})"),
                    ("legendre", x, degree) => format!("np.polynomial.Legendre.basis(int({degree}))({x})"),
                    (name @ ("and" | "or"), right, left) => format!("(1.0 * np.logical_{name}({left}, {right}))"),
                    (sign, right, left) if COMPARISONS.contains(&function) => {
                        format!("(1.0 * ({left} {sign} {right}))")
                    }
                    (sign, right, left) => format!("({left} {sign} {right})"),
                },
            };
            stack.push(text);
        }
        stack.pop().unwrap_or_default()
    }

    /// The power of each input, if the formula is nothing but a product of whole powers up to 30.
    pub fn as_powers(&self, dimension: usize) -> Option<Vec<usize>> {
        let (mut powers, mut rest) = (vec![0; dimension], &self.steps[..]);
        while !rest.is_empty() {
            let (input, power, after) = match *rest {
                [Instruction::Input(input), Instruction::Number(power), parser::POWER, ref after @ ..] => {
                    (input, power, after)
                }
                [Instruction::Input(input), ref after @ ..] => (input, 1.0, after),
                _ => return None,
            };
            *powers.get_mut(input).filter(|_| (1.0..=30.0).contains(&power) && power.fract() == 0.0)? += power as usize;
            rest = after.strip_prefix(&[parser::MULTIPLY]).unwrap_or(after);
        }
        Some(powers)
    }

    /// Not finite where the formula is undefined.
    pub fn evaluate(&self, inputs: &[f64]) -> f64 {
        let mut stack: Vec<f64> = Vec::with_capacity(8);
        for step in &self.steps {
            let mut pop = || stack.pop().unwrap_or(f64::NAN);
            let value = match *step {
                Instruction::Number(value) => value,
                Instruction::Input(index) => inputs.get(index).copied().unwrap_or(f64::NAN),
                Instruction::Negate => -pop(),
                Instruction::Unary(function) => UNARY[function].1(pop()),
                Instruction::Binary(function) => {
                    let right = pop();
                    BINARY[function].1(pop(), right)
                }
            };
            stack.push(value);
        }
        stack.pop().unwrap_or(f64::NAN)
    }
}

/// A position and a cause.
type SyntaxError = (usize, Fault);
