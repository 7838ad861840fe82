//! The fitted function, written out.

use crate::prelude::*;
use fitscope_analysis::summary::Summary;
use fitscope_data::table::TimeScale;
use fitscope_scene::ShownColumn;
use fitscope_scene::table::Encoding;
use fitscope_words::{group_mark, t};

use fitscope_model::equation::{EquationTerm, input_names};
use fitscope_model::features::{Features, has_operator};
use fitscope_numeric::formula::Notation;

pub const DIGITS: Setting<usize> = Setting::whole("digits", 3, (2, 15));
const MAX_TERMS: usize = 40;

pub fn digits(scene: &Scene) -> usize {
    scene.view.get(DIGITS)
}

/// A term's coefficient with its digits, what it multiplies, and the number of its coefficient.
type Addend = (f64, usize, String, Option<usize>);

fn sum(left: &str, addends: impl Iterator<Item = Addend>) -> Vec<EquationPart> {
    let (mut terms, mut present) =
        (vec![EquationPart::plain(&format!("{left} ="))], addends.filter(|addend| addend.0 != 0.0));
    for (value, digits, name, number) in present.by_ref().take(MAX_TERMS) {
        let sign = [["", "−"], ["+ ", "− "]][usize::from(terms.len() > 1)][usize::from(value < 0.0)];
        let factor = match name.as_str() {
            "" => String::new(),
            sum if has_operator(sum) => format!("\u{2009}({sum})"),
            number if number.starts_with(|character: char| character.is_ascii_digit() || character == '.') => {
                format!("·{number}")
            }
            name => format!("\u{2009}{name}"),
        };
        terms.push(EquationPart {
            text: format!("{sign}{}{factor}", significant(value.abs(), digits).replace(group_mark(), "")),
            tag: number.map(Tag::Coefficient),
            count: 1,
        });
    }
    match (terms.len(), present.count()) {
        (1, _) => terms.push(EquationPart::plain("0")),
        (_, 0) => {}
        (_, more) => {
            let words = directed(&t!("equation-more-terms", count = grouped(more)));
            terms.push(EquationPart { count: more, ..EquationPart::plain(&format!("+ {words}")) });
        }
    }
    terms
}

fn sum_with_digits(left: &str, coefficients: &[f64], names: &[String], digits: &[usize]) -> Vec<EquationPart> {
    let addend = |(j, (&value, name)): (usize, (&f64, &String))| {
        (value, digits[j], if j == 0 { String::new() } else { name.clone() }, Some(j))
    };
    sum(left, coefficients.iter().zip(names).enumerate().map(addend))
}

/// `left` = c₀ + c₁·name₁ + …, without the terms that are zero. The first name is the constant's.
pub fn sum_of_terms(left: &str, coefficients: &[f64], names: &[String], digits: usize) -> Vec<EquationPart> {
    sum_with_digits(left, coefficients, names, &vec![digits; coefficients.len()])
}

/// With a last line that says what number stands for a date, where the input's name does not.
pub fn of_fit(context: &Context, summary: &Summary) -> Vec<Vec<EquationPart>> {
    let dated =
        context.scene.shown_columns().into_iter().filter(|own| *own.encoding == Encoding::Time(TimeScale::Years));
    let note = |column: ShownColumn| {
        let first =
            context.scene.data.row(0).map(|(inputs, target)| [inputs, &[target]].concat()[column.cells.start])?;
        let date = column.encoding.written(&[first]);
        let words = t!("equation-years", name = format!("{:.30}", column.name), date, first = significant(first, 7));
        // The parts of an equation run from the left, so Arabic must stay in one.
        let parts =
            if words.contains(is_arabic) { vec![directed(&words)] } else { words.split(' ').map(Into::into).collect() };
        Some(parts.iter().map(|part| EquationPart::plain(part)).collect())
    };
    equations(context, summary).into_iter().chain(dated.filter_map(note).take(1)).collect()
}

/// A line may break between them. Words that run from right to left stay together, to keep their order.
fn in_words(text: &str) -> Vec<EquationPart> {
    let (symbols, prose) = text.split_at(text.find(is_arabic).unwrap_or(text.len()));
    let prose = directed(prose);
    symbols.split(' ').chain([&*prose]).filter(|word| !word.is_empty()).map(EquationPart::plain).collect()
}

/// Each coefficient has the digits that it needs for the equation to give the curve, within 1% of its height.
fn equations(context: &Context, summary: &Summary) -> Vec<Vec<EquationPart>> {
    let (scene, model, least) = (context.scene, &context.scene.model, digits(context.scene));
    let left = left_side(scene);
    let Ok(coefficients) = summary.coefficients() else {
        let right = crate::methods::of(model).formula_of_fit(scene, summary, least);
        return vec![in_words(&format!("{left} = {right}"))];
    };
    let Some(equations) = &summary.equations else { return Vec::new() };
    let (names, inputs) = (context.feature_names(), input_names(Notation::Screen, scene.data.inputs()));
    // The copied equation has a term for each knot. On the screen the B-splines say more.
    if model.method().features().is_some_and(Features::has_b_splines) {
        let (own, names) = match &coefficients.unscaled {
            Some(unscaled) => (unscaled, names),
            None => (&coefficients.values, context.column_names()),
        };
        return vec![sum_with_digits(left, own, &names, &equations.digits_of(own, least))];
    }
    // A family's features span the points whatever the scaling, and go by short names.
    let is_family = model.method().features().is_some_and(Features::is_laid_over_inputs);
    let addend = |(term, digits): (&EquationTerm, usize)| {
        let name = match (&term.factor, term.feature) {
            (None, _) => String::new(),
            (Some(_), Some(j)) if is_family => names[j].clone(),
            (Some(factor), _) if factor.text().is_empty() => factor.as_factor(Notation::Screen, &inputs),
            (Some(typed), _) => typed.text().trim().into(),
        };
        (term.coefficient, digits, name, term.feature)
    };
    let readable = &equations.readable;
    vec![sum(left, readable.terms.iter().zip(readable.digits_needed(least)).map(addend))]
}

/// The sum whose coefficients the penalty acts on, where that is not the one in the data's units.
pub fn standardised(context: &Context, summary: &Summary) -> Option<Vec<EquationPart>> {
    let own = &summary.coefficients().ok().filter(|_| context.is_standardised())?.values;
    let digits = summary.equations.as_ref()?.digits_of(own, digits(context.scene));
    Some(sum_with_digits(left_side(context.scene), own, &context.column_names(), &digits))
}

fn left_side(scene: &Scene) -> &'static str {
    if scene.classifies() { "f(x)" } else { "f̂(x)" }
}
