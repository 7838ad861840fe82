//! Kernel ridge in a file, and its controls.

use super::kernel;
use super::prelude::*;
use crate::format::read_kernel;
use fitscope_model::KernelRidge;
use fitscope_words::{Fault, t};

pub fn read(model: &Field) -> Result<KernelRidge, Fault> {
    model.only(&["kind", "scale", "kernel", "lambda", "center", "noise"])?;
    Ok(KernelRidge {
        kernel: read_kernel(&model.get("kernel"))?,
        lambda: model.get("lambda").number()?,
        center: model.or("center", false, Field::flag)?,
        noise: model.optional("noise").map(|field| field.number()).transpose()?,
    })
}

fn change(scene: &mut Scene, change: impl FnOnce(&mut KernelRidge)) {
    if let Estimator::KernelRidge(method) = &mut scene.model.estimator {
        change(method);
    }
}

impl MethodSettings for KernelRidge {
    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![("lambda", self.lambda.into()), ("center", self.center.into()), ("noise", self.noise.into())]
    }

    fn values(&self) -> ControlValues {
        let mut values = values::of_kernel(self.kernel, ControlId::Degree);
        values.push((ControlId::Lambda, SettingValue::Number(self.lambda)));
        values.push((ControlId::Center, SettingValue::Flag(self.center)));
        values
    }

    fn add_controls(&self, scene: &Scene, section: &mut Section) {
        let degree = || parameter_slider(scene, Parameter::Degree, t!("kernel-ridge-kernel-degree-d"));
        section.main.push(kernel::kind_menu(self.kernel));
        section.main.extend(kernel::settings(scene, self.kernel, &degree));
        section.main.push(parameter_slider(scene, Parameter::Lambda, t!("kernel-ridge-penalty")));
        let flip = Edit::new(|scene| change(scene, |ridge| ridge.center = !ridge.center));
        section.main.push(Control::toggle(ControlId::Center, t!("kernel-ridge-centre-y-mean"), self.center, flip));
    }
}
