//! Controls for the features, in a method that has them.

use super::terms;
use crate::ControlId;
use crate::control::{Control, always, options_of};
use crate::edit::EditResult;
use crate::limits::{MAX_DEGREE, at_most};
use crate::section::Section;
use crate::section::parameter_slider;
use crate::values::{TERMS, TYPED, family_key};
use crate::{Edit, Scene};
use fitscope_choice::Choice;
use fitscope_model::Parameter;
use fitscope_model::features::{Family, Feature, Features, MAX_FEATURES, has_operator};
use fitscope_model::scaling::Scaling;
use fitscope_model::spline::Spline;
use fitscope_model::terms::{Term, natural_spline};
use fitscope_numeric::digits::{round_to_resolution, typable};
use fitscope_numeric::formula::Formula;
use fitscope_words::{Fault, fault, t};

/// The formula that each button adds, with # for the input.
const QUICK: [(ControlId, &str); 4] = [
    (ControlId::AddExp, "exp(#)"),
    (ControlId::AddLog, "log(#)"),
    (ControlId::AddReciprocal, "1/#"),
    (ControlId::AddSin, "sin(#)"),
];

fn set_features(scene: &mut Scene, features: Features) {
    if let Some(own) = scene.model.method_mut().features_mut() {
        *own = features;
    }
}

/// The current features, one formula to a line.
fn written_out(scene: &Scene) -> String {
    scene.model.method().features().map(|features| lines_of(scene, features)).unwrap_or_default()
}

/// An input's own name, unless a formula would read that as something else.
fn formula_name(scene: &Scene, input: usize) -> String {
    let (names, count) = (scene.data.inputs(), scene.data.dimension());
    let powers = Formula::parse(&format!("{}^2", names[input]), names).ok().and_then(|own| own.as_powers(count));
    match powers.is_some_and(|powers| powers[input] == 2) && !names[input].contains(';') {
        true if has_operator(&names[input]) => format!("({})", names[input]),
        true => names[input].clone(),
        false => format!("x{}", input + 1),
    }
}

fn truncated_powers(scene: &Scene, spline: &Spline, input: usize) -> Vec<String> {
    let ((low, high), x) = (scene.data.x().extent(input), formula_name(scene, input));
    let rounded = |knot: f64| round_to_resolution(knot, (high - low).max(1e-300) / 1e6);
    let past = |from: &str, knot: f64| format!("{from} {} {}", if knot < 0.0 { '+' } else { '-' }, typable(knot.abs()));
    let power = |knot: f64| match spline.degree {
        0 => format!("{x} >= {}", typable(knot)),
        degree => format!("max({}, 0)^{degree}", past(&x, knot)),
    };
    let knots = spline.places(&scene.data.x().column(input)).into_iter().map(rounded);
    if !spline.natural {
        let powers = (1..=spline.degree).map(|k| if k == 1 { x.clone() } else { format!("{x}^{k}") });
        return powers.chain(knots.map(power)).collect();
    }
    // Beyond the last point, each `bend` is a parabola with the same x² term, so their differences are straight.
    let (low, high) = (rounded(low), rounded(high));
    let bend = |knot: f64| format!("({} - {})/({})", power(knot), power(high), past(&typable(high), knot));
    let inner = knots.filter(|&knot| low < knot && knot < high);
    [x.clone()].into_iter().chain(inner.map(|knot| format!("{} - {}", bend(knot), bend(low)))).collect()
}

fn lines_of(scene: &Scene, features: &Features) -> String {
    // A B-spline's own formula would be too long to read.
    if let Some(spline) = features.spline() {
        return truncated_powers(scene, spline, 0).join("\n");
    }
    if let Some(terms) = features.terms().filter(|_| features.has_b_splines()) {
        let lines = |term: &Term| match term {
            Term::Spline(own, knots) => truncated_powers(scene, &natural_spline(*knots), own.inputs.start).join("\n"),
            Term::Powers(..) | Term::Product(..) => lines_of(scene, &Features::Terms(vec![term.clone()])),
        };
        return terms.iter().map(lines).collect::<Vec<_>>().join("\n");
    }
    let names: Vec<String> = (0..scene.data.dimension()).map(|input| formula_name(scene, input)).collect();
    let x = Scaling::new(scene.model.scale, scene.data.x()).apply(scene.data.x());
    let factor = |&(input, power): &(usize, usize)| {
        if power == 1 { names[input].clone() } else { format!("{}^{power}", names[input]) }
    };
    let line = |feature: Feature| match feature {
        Feature::Monomial(monomial) => monomial.powers().iter().map(factor).collect::<Vec<_>>().join("*"),
        Feature::Formula(formula) => formula.text().into(),
        Feature::BSpline(..) => String::new(),
    };
    features.resolve(&x, true).into_iter().map(line).collect::<Vec<_>>().join("\n")
}

fn type_in(scene: &mut Scene, text: &str) -> EditResult {
    let lines: Vec<&str> = text.split(['\n', ';']).map(str::trim).filter(|line| !line.is_empty()).collect();
    at_most(t!("features-features"), lines.len(), MAX_FEATURES)?;
    let parse = |(line, number): (&&str, usize)| {
        Formula::parse(line, scene.data.inputs())
            .map_err(|error| fault!("features-feature", number, error = Fault::from(error)))
    };
    let formulas = lines.iter().zip(1..).map(parse).collect::<Result<_, _>>()?;
    scene.keep_meaning_of_formulas();
    set_features(scene, Features::Formulas(formulas));
    Ok(())
}

/// A family returns as it was last left, or else with as many features as there are now.
/// Formulas that were edited are kept.
fn choose_family(scene: &mut Scene, family: Family) {
    let Some(old) = scene.model.method().features().cloned() else { return };
    if family == Family::Spline && old.spline().is_some() {
        return;
    }
    // It may have been left on fewer inputs, or come from a file.
    let is_within_limits =
        |left: &Features| left.degree() <= Some(MAX_DEGREE) && left.count(scene.data.dimension()) <= MAX_FEATURES;
    let origin = scene.inactive.family.take().filter(is_within_limits);
    if matches!(old, Features::Formulas(_))
        && origin.as_ref().is_none_or(|origin| lines_of(scene, origin) != written_out(scene))
    {
        scene.inactive.formulas = Some(old.clone());
    }
    let degree_of = |features: &Features| features.degree().filter(|_| features.spline().is_none());
    let count = if scene.data.dimension() == 1 { old.count(1) } else { 1 };
    let degree = degree_of(&old).or(origin.as_ref().and_then(degree_of)).unwrap_or(count);
    let new = if family == Family::Spline {
        origin.clone().filter(|origin| origin.spline().is_some()).unwrap_or(Features::Spline(Spline::default()))
    } else {
        family.of_degree(degree.min(MAX_DEGREE))
    };
    scene.inactive.family = match (old.spline().is_some(), new.spline().is_some()) {
        (false, false) => origin.filter(|origin| origin.spline().is_some()),
        (true, _) | (_, true) => Some(old).filter(|old| old.degree().is_some()),
    };
    set_features(scene, new);
}

fn choose_formulas(scene: &mut Scene) -> EditResult {
    let Some(old) = scene.model.method().features().filter(|old| family_key(old) != TYPED).cloned() else {
        return Ok(());
    };
    let is_family = old.family().is_some();
    scene.inactive.family = Some(old).filter(|_| is_family).or(scene.inactive.family.take());
    match scene.inactive.formulas.take_if(|_| is_family) {
        Some(formulas) => always(set_features)(scene, formulas),
        None => {
            scene.keep_meaning_of_formulas();
            type_in(scene, &written_out(scene))
        }
    }
}

fn choose_terms(scene: &mut Scene) {
    let Some(old) = scene.model.method().features().filter(|old| old.terms().is_none()).cloned() else { return };
    scene.keep_meaning_of_formulas();
    set_features(scene, terms::starting(scene, &old));
    let kept = if old.family().is_some() { &mut scene.inactive.family } else { &mut scene.inactive.formulas };
    *kept = Some(old);
}

fn family(scene: &Scene, features: &Features) -> Control {
    let families = if scene.data.dimension() == 1 { Family::ALL } else { &[Family::Powers] };
    let mut options = options_of(families);

    options.extend([
        (TERMS.into(), t!("features-family-terms").into()),
        (TYPED.into(), t!("features-typed-formulas").into()),
    ]);
    let choose = move |scene: &mut Scene, index: usize| match families.get(index) {
        Some(&family) => always(choose_family)(scene, family),
        None if index == families.len() => {
            choose_terms(scene);
            Ok(())
        }
        None => choose_formulas(scene),
    };
    Control::menu(ControlId::Family, t!("features-features"), options, family_key(features), Box::new(choose))
}

/// Of more inputs than this, a menu for each would crowd the sidebar.
const FEW_INPUTS: usize = 5;

/// A table's lines are terms already, so their menus are offered at once. Not in a task, whose locks are on the degree.
fn ways_into_terms(scene: &Scene, features: &Features) -> Vec<Control> {
    let is_free = scene.view.brief.controls.is_none() && scene.view.brief.locked.is_empty();
    if !is_free || scene.table.is_none() || *features != Features::Powers(1) {
        return Vec::new();
    }
    let lines = terms::starting(scene, features);
    let lines = lines.terms().filter(|lines| (2..=FEW_INPUTS).contains(&lines.len()));
    let menus = lines.map(|lines| terms::shapes(scene, lines)).unwrap_or_default();
    menus.into_iter().map(|menu| menu.preceded_by(Edit::new(choose_terms))).collect()
}

/// A sum is one feature with one coefficient, which is seldom what a reader of R means by it.
fn split_sum(scene: &Scene, formulas: &[Formula]) -> Option<Control> {
    let parts: Vec<String> = formulas.iter().flat_map(|formula| formula.summands(scene.data.inputs())).collect();
    let (label, is_sum) = (t!("features-make-features", count = parts.len()), parts.len() > formulas.len());
    let split = Edit::checked(move |scene| type_in(scene, &parts.join("\n")));
    is_sum.then(|| Control::button(ControlId::SplitSum, &label, split).noted(t!("features-sum-one-row")))
}

fn formulas(scene: &Scene, typed: &[Formula]) -> Vec<Control> {
    let mut controls = vec![
        Control::text(ControlId::Formulas, t!("features-features"), written_out(scene), 4, type_in)
            .noted(t!("features-type-one-formula")),
    ];
    controls.extend(split_sum(scene, typed));
    for (id, formula) in QUICK.into_iter().filter(|_| scene.data.dimension() == 1) {
        let add = Edit::checked(move |scene| {
            type_in(scene, &format!("{}\n{}", written_out(scene), formula.replace('#', &formula_name(scene, 0))))
        });
        controls.push(Control::button(id, id.label(), add));
    }
    controls
}

pub fn add_controls(scene: &Scene, features: &Features, section: &mut Section) {
    section.main.push(family(scene, features));
    match features {
        Features::Powers(_) | Features::Legendre(_) => {
            section.main.push(parameter_slider(scene, Parameter::Degree, t!("features-degree")));
            section.main.extend(ways_into_terms(scene, features));
        }
        Features::Fourier(_) | Features::Bumps(_) => {
            section.main.push(parameter_slider(scene, Parameter::Degree, t!("features-how-many")));
        }
        Features::Spline(spline) => super::spline::add_controls(scene, spline, section),
        Features::Formulas(typed) => section.main.extend(formulas(scene, typed)),
        Features::Terms(own) => section.main.extend(terms::controls(scene, own)),
    }
}
