//! Features chosen input by input: lines, powers, natural splines and products.

use crate::features::{Feature, Monomial, display_name};
use crate::limits::{MAX_DEGREE, within};
use crate::spline::{Knots, Spline, SplineBasis};
use fitscope_data::Points;
use fitscope_numeric::digits::subscript;
use fitscope_words::{Fault, fault};
use serde::{Deserialize, Serialize};
use std::ops::Range;
use std::rc::Rc;

/// One input, or all the dummy columns of a category.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variable {
    pub name: String,
    pub inputs: Range<usize>,
    pub is_category: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Term {
    /// From 1 to this degree.
    Powers(Variable, usize),
    /// Natural and cubic, with so many inner knots.
    Spline(Variable, usize),
    Product(Variable, Variable),
}

impl Variable {
    /// A category's dummy columns stand together, and are called `name = level`.
    pub fn all(inputs: &[String]) -> Vec<Self> {
        let mut all: Vec<Self> = Vec::new();
        for (index, input) in inputs.iter().enumerate() {
            let category = input.split_once(" = ").map(|(name, _)| name);
            match all.last_mut().filter(|last| last.is_category && Some(last.name.as_str()) == category) {
                Some(last) => last.inputs.end += 1,
                None => all.push(Self {
                    name: category.unwrap_or(input).into(),
                    inputs: index..index + 1,
                    is_category: category.is_some(),
                }),
            }
        }
        all
    }

    /// A date goes by its column's name too, without the unit, and one dummy column by its own.
    pub fn named(name: &str, inputs: &[String]) -> Option<Self> {
        let alone = |index: usize| Self { name: name.into(), inputs: index..index + 1, is_category: false };
        let is_date = |input: &String| input.strip_prefix(name).is_some_and(|rest| rest.contains(" since "));
        let position = || inputs.iter().position(|input| input == name).or_else(|| inputs.iter().position(is_date));
        Self::all(inputs).into_iter().find(|own| own.name == name).or_else(|| position().map(alone))
    }
}

pub fn natural_spline(knots: usize) -> Spline {
    Spline { knots: Knots::Count(knots), natural: true, ..Spline::default() }
}

impl Term {
    /// `None` for a product.
    pub fn variable(&self) -> Option<&Variable> {
        if let Self::Powers(variable, _) | Self::Spline(variable, _) = self { Some(variable) } else { None }
    }

    /// `None` if one of its variables is gone.
    pub fn among(&self, inputs: &[String]) -> Option<Self> {
        let found = |variable: &Variable| Variable::named(&variable.name, inputs);
        Some(match self {
            Self::Product(first, second) => Self::Product(found(first)?, found(second)?),
            Self::Powers(old, _) | Self::Spline(old, _) if found(old)?.is_category => Self::Powers(found(old)?, 1),
            Self::Powers(old, degree) => Self::Powers(found(old)?, *degree),
            Self::Spline(old, knots) => Self::Spline(found(old)?, *knots),
        })
    }

    /// Of its features.
    pub fn count(&self) -> usize {
        match self {
            Self::Powers(variable, degree) => variable.inputs.len().saturating_mul(*degree),
            Self::Spline(_, knots) => knots + 1,
            Self::Product(first, second) => first.inputs.len() * second.inputs.len(),
        }
    }

    pub fn check(&self, path: &str) -> Result<(), Fault> {
        match self {
            Self::Powers(variable, 2..) | Self::Spline(variable, _) if variable.is_category => {
                Err(fault!("terms-category-which-no", path, name = format!("{:.30}", variable.name)))
            }
            Self::Powers(_, degree) => within(&format!("{path}.degree"), *degree, (1, MAX_DEGREE)),
            Self::Spline(_, knots) => within(&format!("{path}.knots"), *knots, (0, MAX_DEGREE)),
            Self::Product(first, second) if first.inputs.clone().any(|input| second.inputs.contains(&input)) => {
                Err(fault!("terms-product-needs-two", path))
            }
            Self::Product(..) => Ok(()),
        }
    }

    /// Empty for a spline.
    fn monomials(&self) -> Vec<Monomial> {
        match self {
            Self::Powers(variable, degree) => {
                let powers = |input: usize| (1..=*degree).map(move |power| Monomial::of(vec![(input, power)]));
                variable.inputs.clone().flat_map(powers).collect()
            }
            Self::Spline(..) => Vec::new(),
            Self::Product(first, second) => {
                let times =
                    |b: usize| first.inputs.clone().map(move |a| Monomial::of(vec![(a.min(b), 1), (a.max(b), 1)]));
                second.inputs.clone().flat_map(times).collect()
            }
        }
    }

    pub fn features(&self, x: &Points) -> Vec<Feature> {
        let Self::Spline(variable, knots) = self else {
            return self.monomials().into_iter().map(Feature::Monomial).collect();
        };
        let basis = Rc::new(SplineBasis::new(&natural_spline(*knots), x, variable.inputs.start));
        (1..=self.count()).map(|j| Feature::BSpline(basis.clone(), j)).collect()
    }

    pub fn names(&self, inputs: &[String]) -> Vec<String> {
        let Self::Spline(variable, _) = self else {
            return self.monomials().iter().map(|monomial| monomial.name(inputs)).collect();
        };
        (1..=self.count()).map(|j| format!("ns({}){}", display_name(&variable.name), subscript(j))).collect()
    }

    /// Much as R writes it: `age`, `poly(age, 3)`, `ns(age, 5)`, `age × sex`.
    pub fn label(&self) -> String {
        let name = |variable: &Variable| format!("{:.30}", display_name(&variable.name));
        match self {
            Self::Powers(variable, 1) => name(variable),
            Self::Powers(variable, degree) => format!("poly({}, {degree})", name(variable)),
            Self::Spline(variable, _) => format!("ns({}, {})", name(variable), self.count()),
            Self::Product(first, second) => format!("{} × {}", name(first), name(second)),
        }
    }
}
