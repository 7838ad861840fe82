//! Controls for a regression spline.

use crate::ControlId;
use crate::control::Control;
use crate::edit::EditResult;
use crate::section::Section;
use crate::section::parameter_slider;
use crate::{Edit, Scene};
use fitscope_model::Parameter;
use fitscope_model::spline::{Knots, MAX_SPLINE_DEGREE, Spline};
use fitscope_numeric::digits::typable;
use fitscope_numeric::typed::read_in_box;
use fitscope_words::t;

/// A comma parts two knots only before a space, since it can also be a decimal sign.
fn type_knots(scene: &mut Scene, text: &str) -> EditResult {
    let words = text.split([' ', ';', '\t']).map(|word| word.trim_end_matches(',')).filter(|word| !word.is_empty());
    let places = words.map(read_in_box).collect::<Result<Vec<f64>, _>>()?;
    if places.is_empty() {
        scene.change_spline(|spline| spline.knots = Knots::Count(spline.knot_count()));
        return Ok(());
    }
    Edit::knots(&places).run(scene)
}

pub fn add_controls(scene: &Scene, spline: &Spline, section: &mut Section) {
    let pieces =
        [t!("spline-steps"), t!("spline-lines-meet"), t!("spline-parabolas-no-corner"), t!("spline-cubics-no-jump")];
    section.main.push(parameter_slider(scene, Parameter::Degree, t!("features-degree")).noted(pieces[spline.degree]));
    let (note, typed) = match &spline.knots {
        Knots::Count(_) => (t!("spline-equal-quantiles-x"), String::new()),
        Knots::At(places) => {
            (t!("spline-placed-hand-slider"), places.iter().map(|&x| typable(x)).collect::<Vec<_>>().join(" "))
        }
    };
    section.main.push(parameter_slider(scene, Parameter::Knots, t!("spline-knots")).noted(note));
    if spline.degree == MAX_SPLINE_DEGREE {
        let flip = Edit::new(|scene| scene.change_spline(|spline| spline.natural = !spline.natural));
        section.main.push(Control::toggle(
            ControlId::Natural,
            t!("spline-natural-straight-ends"),
            spline.natural,
            flip,
        ));
    }
    let places = Control::text(ControlId::KnotPlaces, t!("spline-knots-at"), typed, 1, type_knots);
    section.advanced.push(places.noted(t!("spline-spaces-between-leave")));
}
