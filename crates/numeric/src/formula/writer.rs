//! Builds formulas, and writes them out for other programs.

use super::parser::{MULTIPLY, POWER};
use super::{AND, BINARY, COMPARISONS, Formula, Instruction, OR, UNARY};
use crate::digits::{superscript, typeset};
use std::f64::consts::PI;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    Screen,
    /// Languages disagree on `-x^2` and `a^b^c`, so this and the next write neither.
    Ascii,
    Spreadsheet,
    Latex,
}

/// From the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Precedence {
    Relation,
    Sum,
    Product,
    Power,
    Atom,
}

#[derive(Clone)]
struct Written(String, Precedence);

impl Notation {
    /// With every digit.
    pub fn number(self, value: f64) -> String {
        let plain =
            if value == 0.0 || (1e-4..1e15).contains(&value.abs()) { value.to_string() } else { format!("{value:e}") };
        match (self, plain.split_once('e')) {
            (Self::Screen, _) => typeset(&plain),
            (Self::Latex, Some((mantissa, exponent))) => format!("{mantissa} \\times 10^{{{exponent}}}"),
            (Self::Ascii | Self::Spreadsheet | Self::Latex, _) => plain,
        }
    }

    fn bracketed(self, Written(text, own): &Written, least: Precedence) -> String {
        match self {
            _ if *own >= least => text.clone(),
            Self::Latex => format!("\\left({text}\\right)"),
            Self::Screen | Self::Ascii | Self::Spreadsheet => format!("({text})"),
        }
    }

    fn minus(self) -> &'static str {
        if self == Self::Screen { "−" } else { "-" }
    }

    fn constant(self, value: f64) -> Written {
        let text = match (self, value) {
            (Self::Screen, PI) => "π".into(),
            (Self::Latex, PI) => "\\pi".into(),
            (Self::Screen | Self::Latex | Self::Ascii | Self::Spreadsheet, _) => self.number(value),
        };
        let own = if text.contains(['×', ' ', '⁰', '⁻']) { Precedence::Product } else { Precedence::Atom };
        Written(text, if value < 0.0 { Precedence::Sum } else { own })
    }

    fn call(self, name: &str, arguments: &[&Written]) -> Written {
        let listed = arguments.iter().map(|argument| argument.0.as_str()).collect::<Vec<_>>().join(", ");
        let text = match (self, name) {
            (Self::Spreadsheet, "log") => format!("LN({listed})"),
            (Self::Spreadsheet, "log2") => format!("LOG({listed}, 2)"),
            (Self::Spreadsheet, "floor") => format!("INT({listed})"),
            (Self::Spreadsheet, "ceil") => format!("(-INT(-({listed})))"),
            (Self::Spreadsheet, "round") => format!("ROUND({listed}, 0)"),
            (Self::Spreadsheet, _) => format!("{}({listed})", name.to_uppercase()),
            (Self::Latex, "sqrt") => format!("\\sqrt{{{listed}}}"),
            (Self::Latex, "abs") => format!("\\left|{listed}\\right|"),
            (Self::Latex, _) => format!("\\operatorname{{{name}}}\\left({listed}\\right)"),
            (Self::Screen | Self::Ascii, "ln") => format!("log({listed})"),
            (Self::Screen | Self::Ascii, _) => format!("{name}({listed})"),
        };
        Written(text, Precedence::Atom)
    }

    fn relation(self, function: usize, left: &Written, right: &Written) -> Written {
        let position = function - COMPARISONS.start;
        let sign = match self {
            Self::Screen => ["≤", "≥", "=", "≠", "<", ">", "and", "or"][position],
            Self::Ascii => BINARY[function].0,
            Self::Spreadsheet => ["<=", ">=", "=", "<>", "<", ">", "AND", "OR"][position],
            Self::Latex => ["\\le", "\\ge", "=", "\\ne", "<", ">", "\\land", "\\lor"][position],
        };
        let [left, right] = [left, right].map(|side| self.bracketed(side, Precedence::Sum));
        match (self, function) {
            // A spreadsheet's TRUE is not always 1.
            (Self::Spreadsheet, AND | OR) => Written(format!("IF({sign}({left}, {right}), 1, 0)"), Precedence::Atom),
            (Self::Spreadsheet, _) => Written(format!("IF({left} {sign} {right}, 1, 0)"), Precedence::Atom),
            (Self::Screen | Self::Ascii | Self::Latex, _) => {
                Written(format!("{left} {sign} {right}"), Precedence::Relation)
            }
        }
    }

    /// Spreadsheets have no such function, so it is written out by Horner's rule in x².
    fn legendre(self, degree: usize, x: &Written) -> Written {
        let (x, n) = (self.bracketed(x, Precedence::Atom), degree as f64);
        let mut coefficient: f64 = (1..=degree).map(|k| 2.0 - 1.0 / k as f64).product();
        let mut text = self.number(coefficient);
        for k in (0..degree / 2).map(|k| k as f64) {
            coefficient *= -(n - 2.0 * k) * (n - 2.0 * k - 1.0) / (2.0 * (k + 1.0) * (2.0 * n - 2.0 * k - 1.0));
            text = format!(
                "({text}*{x}^2 {} {})",
                if coefficient < 0.0 { '-' } else { '+' },
                self.number(coefficient.abs())
            );
        }
        Written(if degree % 2 == 1 { format!("{text}*{x}") } else { text }, Precedence::Product)
    }

    fn binary(self, function: usize, left: &Written, right: &Written) -> Written {
        use Precedence::*;
        let infix = |sign: &str, own: Precedence, on_right: Precedence| {
            Written(format!("{}{sign}{}", self.bracketed(left, own), self.bracketed(right, on_right)), own)
        };
        let base = self.bracketed(left, Atom);
        match (self, BINARY[function].0, right.0.parse::<i32>(), left.0.parse::<usize>()) {
            _ if function >= COMPARISONS.start => self.relation(function, left, right),
            (_, "+", ..) => infix(" + ", Sum, Product),
            (_, "-", ..) => infix(&format!(" {} ", self.minus()), Sum, Product),
            (Self::Screen, "*", ..) => infix("·", Product, Product),
            (Self::Latex, "*", ..) => infix(" \\cdot ", Product, Product),
            (_, "*", ..) => infix("*", Product, Product),
            (Self::Latex, "/", ..) => Written(format!("\\frac{{{}}}{{{}}}", left.0, right.0), Product),
            (_, "/", ..) => infix("/", Product, Power),
            (Self::Screen, "^" | "pow", Ok(power), _) => Written(base + &superscript(power), Power),
            (Self::Latex, "^" | "pow", ..) => Written(format!("{base}^{{{}}}", right.0), Power),
            (_, "^" | "pow", ..) => Written(format!("{base}^{}", self.bracketed(right, Atom)), Power),
            (Self::Spreadsheet, "legendre", _, Ok(degree @ ..=30)) => self.legendre(degree, right),
            (_, name, ..) => self.call(name, &[left, right]),
        }
    }
}

fn shifted(input: usize, centre: f64) -> Vec<Instruction> {
    let shift = [Instruction::Number(centre.abs()), Instruction::Binary(usize::from(centre > 0.0))];
    [Instruction::Input(input)].into_iter().chain(shift.into_iter().filter(|_| centre != 0.0)).collect()
}

impl Formula {
    /// The product of (input − centre)^power. It has no text.
    pub fn product(factors: &[(usize, f64, usize)]) -> Self {
        let mut steps = Vec::new();
        for (index, &(input, centre, power)) in factors.iter().enumerate() {
            steps.extend(shifted(input, centre));
            steps.extend([Instruction::Number(power as f64), POWER].into_iter().filter(|_| power > 1));
            steps.extend((index > 0).then_some(MULTIPLY));
        }
        Self { text: String::new(), steps }
    }

    /// max(x − knot, 0)^power of one input, which at power 0 is x ≥ knot. It has no text.
    pub fn truncated_power(input: usize, knot: f64, power: usize) -> Self {
        let function = |name: &str| Instruction::Binary(BINARY.iter().position(|own| own.0 == name).unwrap_or(0));
        let mut steps = match power {
            0 => vec![Instruction::Input(input), Instruction::Number(knot), function(">=")],
            _ => [shifted(input, knot), vec![Instruction::Number(0.0), function("max")]].concat(),
        };
        steps.extend([Instruction::Number(power as f64), POWER].into_iter().filter(|_| power > 1));
        Self { text: String::new(), steps }
    }

    /// With each input replaced by (input − mean)/deviation. It has no text.
    pub fn of_standardised(&self, standardiser: &dyn Fn(usize) -> (f64, f64)) -> Self {
        let replaced = |&step: &Instruction| {
            let Instruction::Input(input) = step else { return vec![step] };
            match standardiser(input) {
                (_, f64::INFINITY) => vec![Instruction::Number(0.0)],
                (mean, deviation) => {
                    [shifted(input, mean), vec![Instruction::Number(deviation), Instruction::Binary(3)]].concat()
                }
            }
        };
        Self { text: String::new(), steps: self.steps.iter().flat_map(replaced).collect() }
    }

    /// With brackets if it could not follow a coefficient without them. `inputs` are written as they are.
    pub fn as_factor(&self, notation: Notation, inputs: &[String]) -> String {
        let mut stack: Vec<Written> = Vec::new();
        for step in &self.steps {
            let mut pop = || stack.pop().unwrap_or(Written(String::new(), Precedence::Atom));
            let written = match *step {
                Instruction::Number(value) => notation.constant(value),
                Instruction::Input(input) => Written(inputs[input].clone(), Precedence::Atom),
                Instruction::Negate => Written(
                    notation.minus().to_owned() + &notation.bracketed(&pop(), Precedence::Atom),
                    Precedence::Sum,
                ),
                Instruction::Unary(function) => notation.call(UNARY[function].0, &[&pop()]),
                Instruction::Binary(function) => {
                    let right = pop();
                    notation.binary(function, &pop(), &right)
                }
            };
            stack.push(written);
        }
        stack.pop().map(|written| notation.bracketed(&written, Precedence::Product)).unwrap_or_default()
    }
}
