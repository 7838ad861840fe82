//! The SVM in a file, and its controls.

use super::kernel;
use super::prelude::*;
use crate::format::read_kernel;
use crate::slider_scale::SliderScale;
use fitscope_model::kernel::Kernel;
use fitscope_model::limits::check_model;
use fitscope_model::{Loss, Svm};
use fitscope_numeric::digits::short;
use fitscope_words::{Fault, t};

fn kernel_degree(kernel: Kernel) -> Control {
    let set = always(|scene, degree| change(scene, |svm| svm.kernel.set(Parameter::Degree, degree)));
    let scale = SliderScale::whole(1, 10).accepting(1.0, 30.0);
    Control::slider(ControlId::KernelDegree, t!("kernel-ridge-kernel-degree-d"), scale, kernel.degree() as f64, set)
}

pub fn read(model: &Field) -> Result<Svm, Fault> {
    model.only(&["kind", "scale", "kernel", "c", "loss", "degree"])?;
    Ok(Svm {
        kernel: model.or("kernel", Kernel::Linear, read_kernel)?,
        c: model.get("c").number()?,
        loss: model.or("loss", Loss::Sum, Field::choice)?,
        degree: model.or("degree", 1, Field::whole)?,
    })
}

fn change(scene: &mut Scene, change: impl FnOnce(&mut Svm)) {
    if let Estimator::Svm(method) = &mut scene.model.estimator {
        change(method);
    }
}

fn has_feature_degree(svm: &Svm) -> bool {
    svm.kernel == Kernel::Linear || svm.degree > 1
}

/// The control for explicit features sits with the linear kernel, so they go with it and come back with it.
fn swap_feature_degree(scene: &mut Scene) {
    let Some(svm) = scene.model.svm().filter(|_| !scene.view.brief.locks(ControlId::Degree)) else { return };
    if svm.kernel == Kernel::Linear {
        let last =
            scene.inactive.feature_degree.take().map(|degree| scene.model.with(Parameter::Degree, degree as f64));
        if let Some(model) = last.filter(|model| check_model(model, &scene.data, "").is_ok()) {
            scene.model = model;
        }
    } else if svm.degree > 1 {
        scene.inactive.feature_degree = Some(svm.degree);
        change(scene, |svm| svm.degree = 1);
    }
}

impl MethodSettings for Svm {
    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![("c", self.c.into()), ("loss", self.loss.key().into()), ("degree", self.degree.into())]
    }

    fn values(&self) -> ControlValues {
        let mut values = values::of_kernel(self.kernel, ControlId::KernelDegree);
        values.push((ControlId::C, SettingValue::Number(self.c)));
        values.push((ControlId::Loss, SettingValue::of(self.loss)));
        values.extend(has_feature_degree(self).then_some((ControlId::Degree, SettingValue::count(self.degree))));
        values
    }

    fn add_controls(&self, scene: &Scene, section: &mut Section) {
        section.main.push(kernel::kind_menu(self.kernel).followed_by(Edit::new(swap_feature_degree)));
        section.main.extend(kernel::settings(scene, self.kernel, &|| kernel_degree(self.kernel)));
        let degree =
            parameter_slider(scene, Parameter::Degree, t!("svm-feature-degree")).noted(t!("svm-adds-powers-products"));
        if has_feature_degree(self) {
            section.main.push(degree);
        }
        let n = scene.data.len();
        let lambda = short(self.equivalent_lambda(n));
        let note = match self.loss {
            Loss::Mean => t!("svm-same-with-summed-loss", c = short(self.bound(n)), lambda),
            Loss::Sum => t!("svm-same-with-mean-loss", c = short(self.c * n.max(1) as f64), lambda),
        };
        section.main.push(parameter_slider(scene, Parameter::C, t!("svm-cost-c")));
        let set_loss = always(|scene, loss| change(scene, |svm| svm.loss = loss));
        section
            .advanced
            .push(Control::choice(ControlId::Loss, t!("svm-loss"), Loss::ALL, self.loss, set_loss).noted(note));
    }
}
