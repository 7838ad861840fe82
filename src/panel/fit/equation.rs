//! The fitted function, written out.

use super::super::prelude::*;
use crate::analysis::summary::Summary;
use crate::model::features::monomials;
use crate::model::scaling::Scale;

pub const DIGITS: Setting = Setting("digits");
const MOST_TERMS: usize = 40;

pub fn digits(scene: &Scene) -> usize {
    scene.view.number_within(DIGITS, (2.0, 15.0), 3.0) as usize
}

fn plain(text: &str) -> Term {
    Term { text: text.into(), tag: None }
}

/// `left` = c₀ + c₁·name₁ + …, without the terms that are zero. The first name is the constant's.
pub fn sum_of_terms(left: &str, coefficients: &[f64], names: &[String], digits: usize) -> Vec<Term> {
    let mut terms = vec![plain(&format!("{left} ="))];
    let mut present = coefficients.iter().zip(names).enumerate().filter(|(_, (value, _))| **value != 0.0);
    for (j, (&value, name)) in present.by_ref().take(MOST_TERMS) {
        let sign = [["", "−"], ["+ ", "− "]][usize::from(terms.len() > 1)][usize::from(value < 0.0)];
        let factor = match name.as_str() {
            _ if j == 0 => String::new(),
            sum if has_outer_sum(sum) => format!("\u{2009}({sum})"),
            number if number.starts_with(|sign: char| sign.is_ascii_digit() || sign == '.') => format!("·{number}"),
            name => format!("\u{2009}{name}"),
        };
        terms.push(Term {
            text: format!("{sign}{}{factor}", significant(value.abs(), digits)),
            tag: Some(Tag::Coefficient(j)),
        });
    }
    match (terms.len(), present.count()) {
        (1, _) => terms.push(plain("0")),
        (_, 0) => {}
        (_, more) => terms.push(plain(&format!("+ {}", counted(more, "more term")))),
    }
    terms
}

fn has_outer_sum(formula: &str) -> bool {
    let mut depth = 0;
    formula.chars().any(|sign| {
        depth += i32::from(sign == '(') - i32::from(sign == ')');
        depth == 0 && matches!(sign, '+' | '-' | '−')
    })
}

pub fn of_fit(context: &Context, summary: &Summary) -> Vec<Vec<Term>> {
    let (scene, model) = (context.scene, &context.scene.model);
    let left = if scene.classifies() { "f(x)" } else { "f̂(x)" };
    if summary.coefficients.is_empty() {
        let right = match model.kernel_ridge() {
            _ if scene.classifies() => {
                format!("Σ αᵢ yᵢ k(xᵢ, x) + b, over {}", counted(summary.support_vectors(), "support vector"))
            }
            Some(ridge) if ridge.center => format!(
                "{} + Σ aᵢ k(xᵢ, x), with a = (K + λI)⁻¹(y − ȳ)",
                significant(mean(scene.data.y()), digits(scene))
            ),
            Some(_) => "Σ aᵢ k(xᵢ, x), with a = (K + λI)⁻¹y".into(),
            None if model.get(Parameter::Degree) == Some(0.0) => "Σ wᵢ yᵢ / Σ wᵢ, with wᵢ = K(‖xᵢ − x‖/h)".into(),
            None => "q(0), where the polynomial q minimises Σ wᵢ (yᵢ − q(xᵢ − x))², with wᵢ = K(‖xᵢ − x‖/h)".into(),
        };
        return vec![format!("{left} = {right}").split(' ').map(plain).collect()];
    }
    let mut names = context.feature_names();
    if let Some(svm) = model.svm() {
        names.extend(
            monomials(scene.data.dimension(), svm.degree).iter().map(|monomial| monomial.name(scene.data.inputs())),
        );
    }
    let written = |prefix: &str, coefficients: &[f64]| {
        sum_of_terms(&format!("{prefix}{left}"), coefficients, &names, digits(scene))
    };
    let (mut own, mut unscaled) = (summary.coefficients.clone(), summary.unscaled_coefficients.clone());
    for j in (0..summary.negligible.len()).filter(|&j| summary.negligible[j]) {
        own[j] = 0.0;
        // Undoing the scaling mixes each term into those before it.
        if j < unscaled.len() && !summary.negligible[j..].contains(&false) {
            unscaled[j] = 0.0;
        }
    }
    let mut equations = Vec::new();
    if !unscaled.is_empty() {
        equations.push(written("In original units, ", &unscaled));
    }
    equations.push(match model.scale {
        Scale::None => written("", &own),
        Scale::Inputs => written("On standardised inputs, ", &own),
        Scale::Features => written("On standardised features, ", &own),
    });
    equations
}
