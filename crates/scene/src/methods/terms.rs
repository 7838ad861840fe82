//! Menus for a model's terms: one for each input, and two that multiply a pair.

use crate::control::{Control, always};
use crate::{ControlId, Edit, Optional, Scene, Setting};
use fitscope_choice::Choice;
use fitscope_model::features::{Features, display_name};
use fitscope_model::terms::{Term, Variable};
use fitscope_words::t;

/// The first factor of the next product.
const FACTOR: Optional<usize> = Setting::index("product-of");

fn change(scene: &mut Scene, change: impl FnOnce(&mut Vec<Term>)) {
    if let Some(Features::Terms(terms)) = scene.model.method_mut().features_mut() {
        change(terms);
    }
}

/// In the order of the inputs, with the products last.
pub fn insert(terms: &mut Vec<Term>, new: Term) {
    let place = |term: &Term| term.variable().map_or(usize::MAX, |variable| variable.inputs.start);
    terms.insert(terms.iter().position(|term| place(term) > place(&new)).unwrap_or(terms.len()), new);
}

/// A line for each input, or the powers that one input has now.
pub fn starting(scene: &Scene, old: &Features) -> Features {
    let variables = Variable::all(scene.data.inputs());
    let is_curve = variables.len() == 1 && !variables[0].is_category;
    let degree = old.polynomial_degree().filter(|_| is_curve).unwrap_or(1).max(1);
    Features::Terms(variables.into_iter().map(|variable| Term::Powers(variable, degree)).collect())
}

fn option(term: &Option<Term>) -> (String, String) {
    match term {
        Some(Term::Powers(variable, 1)) => {
            ("line".into(), if variable.is_category { t!("terms-group") } else { t!("terms-line") }.into())
        }
        Some(Term::Powers(_, degree)) => (format!("powers-{degree}"), t!("terms-powers", degree)),
        Some(Term::Spline(_, knots)) => (format!("spline-{knots}"), t!("terms-natural-spline-df", df = knots + 1)),
        Some(Term::Product(..)) | None => ("none".into(), t!("terms-left-out").into()),
    }
}

fn shape(variable: Variable, terms: &[Term]) -> Control {
    let inputs = variable.inputs.clone();
    let is_own = move |term: &Term| term.variable().is_some_and(|own| inputs.contains(&own.inputs.start));
    let now = terms.iter().find(|term| is_own(term)).cloned();
    let mut offered = vec![None, Some(Term::Powers(variable.clone(), 1))];
    if !variable.is_category {
        offered.extend((2..=10).map(|degree| Some(Term::Powers(variable.clone(), degree))));
        offered.extend((1..=11).map(|knots| Some(Term::Spline(variable.clone(), knots))));
    }
    if offered.iter().all(|other| option(other) != option(&now)) {
        offered.push(now.clone());
    }
    let (name, options) =
        (format!("{} {}", ControlId::Term.key(), variable.name), offered.iter().map(option).collect());
    let choose = always(move |scene, index: usize| {
        change(scene, |terms| {
            terms.retain(|term| !is_own(term));
            offered[index].iter().for_each(|term| insert(terms, term.clone()));
        })
    });
    Control::menu(&name, &display_name(&variable.name), options, &option(&now).0, Box::new(choose))
}

fn multiplier(scene: &Scene, variables: Vec<Variable>, terms: &[Term]) -> [Control; 2] {
    let first = variables[scene.view.get(FACTOR).filter(|&index| index < variables.len()).unwrap_or(0)].clone();
    let named = |variable: &Variable| (variable.name.clone(), display_name(&variable.name));
    let set = always(|scene, index| scene.view.set(FACTOR, index));
    let of = Control::menu(
        "product of",
        t!("terms-multiply"),
        variables.iter().map(named).collect(),
        &first.name,
        Box::new(set),
    );
    let has = |a: &Variable, b: &Variable| terms.contains(&Term::Product(a.clone(), b.clone()));
    let others: Vec<Variable> =
        variables.into_iter().filter(|other| *other != first && !has(&first, other) && !has(other, &first)).collect();
    let options = [(String::new(), t!("terms-choose").into())].into_iter().chain(others.iter().map(named)).collect();
    let add = always(move |scene, index: usize| {
        let product = index.checked_sub(1).map(|index| Term::Product(first.clone(), others[index].clone()));
        change(scene, |terms| terms.extend(product))
    });
    [of, Control::menu("product by", t!("terms-multiply-by"), options, "", Box::new(add))]
}

/// A menu for each input.
pub fn shapes(scene: &Scene, terms: &[Term]) -> Vec<Control> {
    Variable::all(scene.data.inputs()).into_iter().map(|variable| shape(variable, terms)).collect()
}

pub fn controls(scene: &Scene, terms: &[Term]) -> Vec<Control> {
    let variables = Variable::all(scene.data.inputs());
    let mut controls = shapes(scene, terms);
    if variables.len() > 1 {
        controls.extend(multiplier(scene, variables, terms));
    }
    for (product, number) in terms.iter().filter(|term| term.variable().is_none()).cloned().zip(1..) {
        let label = t!("terms-remove", product = product.label());
        let remove = Edit::new(move |scene| change(scene, |terms| terms.retain(|term| *term != product)));
        controls.push(Control::button(&format!("product {number}"), &label, remove).once());
    }
    controls
}
