//! λ and C as scikit-learn and glmnet write them.

use crate::control::{Control, always};
use crate::section::Section;
use crate::slider_scale::SliderScale;
use crate::{ControlId, Edit, Scene, Setting};
use fitscope_analysis::inference::total_squares;
use fitscope_model::kernel::Kernel;
use fitscope_model::scaling::Scale;
use fitscope_model::{Estimator, Linear, Logistic, Parameter};
use fitscope_numeric::digits::{round_to, significant};
use fitscope_words::t;

const SHOWS: Setting<bool> = Setting::flag("libraries");

/// Their value is `factor` times ours, or one over that.
struct Spelling {
    id: ControlId,
    label: &'static str,
    factor: f64,
    is_inverse: bool,
    note: String,
}

impl Spelling {
    fn sklearn(label: &'static str, factor: f64, note: String) -> Self {
        Self { id: ControlId::Sklearn, label, factor, is_inverse: false, note }
    }

    /// `[l1, l2]` are its weights on ‖β‖₁ and on ½‖β‖², for a λ of 1.
    fn glmnet(scene: &Scene, [l1, l2]: [f64; 2]) -> Self {
        let standardize = if scene.model.scale == Scale::Features { "TRUE" } else { "FALSE" };
        let note = format!("alpha = {}, standardize = {standardize}", significant(l1 / (l1 + l2), 4));
        Self { id: ControlId::Glmnet, ..Self::sklearn(t!("libraries-glmnets-lambda"), l1 + l2, note) }
    }

    fn control(self, scene: &Scene, parameter: Parameter) -> Option<Control> {
        let Self { id, label, factor, is_inverse, note } = self;
        let flipped = move |value: f64| if is_inverse { 1.0 / value } else { value };
        let theirs =
            Some(flipped(factor * scene.model.get(parameter)?)).filter(|value| value.is_finite() && factor > 0.0)?;
        let set = always(move |scene, value| scene.set_parameter(parameter, round_to(flipped(value) / factor, 12)));
        let scale = SliderScale::logarithmic(1e-200, 1e200).accepting(1e-200, 1e200);
        Some(Control::number(id, label, scale, round_to(theirs, 5), set).noted(note))
    }
}

fn of_kernel(class: &str, kernel: Kernel) -> String {
    match kernel {
        Kernel::Linear => t!("libraries-in", class),
        Kernel::Gaussian { sigma } => t!("libraries-gamma", class, gamma = significant(0.5 / (sigma * sigma), 4)),
        Kernel::Polynomial { offset, .. } => {
            t!("libraries-gamma-coef", class, offset = significant(offset, 4))
        }
    }
}

fn spellings(scene: &Scene) -> Vec<Spelling> {
    let rows = scene.data.len().max(1) as f64;
    let weights = |linear: &Linear| Linear { lambda: 1.0, ..linear.clone() }.penalty_weights();
    let ratio = |l1: f64, l2: f64| significant(l1 / (l1 + 2.0 * l2), 4);
    match &scene.model.estimator {
        Estimator::Linear(linear) if linear.penalty.has_lambda() => {
            let [l1, l2] = weights(linear);
            let (factor, note) = match [l1, l2] {
                [0.0, _] => (1.0, t!("libraries-ridge").into()),
                [_, 0.0] => (0.5 / rows, t!("libraries-lasso").into()),
                _ => ((0.5 * l1 + l2) / rows, t!("libraries-elasticnet-l-ratio", ratio = ratio(l1, l2))),
            };
            // glmnet standardises y before it applies the squared part of its penalty.
            let spread = (total_squares(scene.data.y(), linear.has_intercept()) / rows).sqrt();
            let glmnet = Spelling::glmnet(scene, [0.5 * l1 / rows, l2 * spread / rows]);
            vec![Spelling::sklearn(t!("libraries-scikit-learns-alpha"), factor, note), glmnet]
        }
        Estimator::Logistic(Logistic(linear)) if linear.penalty.has_lambda() => {
            let [l1, l2] = weights(linear);
            let note = t!("libraries-logisticregression-l-ratio", ratio = ratio(l1, l2));
            let sklearn = Spelling {
                is_inverse: true,
                ..Spelling::sklearn(t!("libraries-scikit-learns-c"), l1 + 2.0 * l2, note)
            };
            vec![sklearn, Spelling::glmnet(scene, [l1 / rows, 2.0 * l2 / rows])]
        }
        Estimator::KernelRidge(ridge) => {
            vec![Spelling::sklearn(t!("libraries-scikit-learns-alpha"), 1.0, of_kernel("KernelRidge", ridge.kernel))]
        }
        Estimator::Svm(svm) => {
            vec![Spelling::sklearn(
                t!("libraries-scikit-learns-c"),
                svm.bound(scene.data.len()) / svm.c,
                of_kernel("SVC", svm.kernel),
            )]
        }
        Estimator::Linear(_) | Estimator::Logistic(_) | Estimator::Local(_) | Estimator::SmoothingSpline(_) => {
            Vec::new()
        }
    }
}

/// On request, they follow the slider that they set.
pub fn add_controls(scene: &Scene, section: &mut Section) {
    let parameter = if scene.model.get(Parameter::C).is_some() { Parameter::C } else { Parameter::Lambda };
    let (all, is_on) = (spellings(scene), scene.view.get(SHOWS));
    let slider = section.main.iter().position(|control| control.id() == Some(ControlId::of(parameter)));
    let Some(after) = slider.filter(|_| !all.is_empty()).map(|slider| slider + 1) else { return };
    section
        .main
        .splice(after..after, all.into_iter().filter(|_| is_on).filter_map(|own| own.control(scene, parameter)));
    let label = t!("libraries-show-libraries-write", parameter = parameter.in_words());
    section.advanced.push(Control::toggle(ControlId::Libraries, &label, is_on, Edit::setting(SHOWS, !is_on)));
}
