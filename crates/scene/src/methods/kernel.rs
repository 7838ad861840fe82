//! Controls for the kernel, in a method that has one.

use crate::ControlId;
use crate::Scene;
use crate::control::{Control, always};
use crate::section::parameter_slider;
use fitscope_choice::Choice;
use fitscope_model::kernel::{Kernel, KernelKind};
use fitscope_model::{Parameter, usual_width};
use fitscope_numeric::digits::short;
use fitscope_words::t;

pub fn change_kernel(scene: &mut Scene, change: impl FnOnce(&mut Kernel)) {
    if let Some(kernel) = scene.model.method_mut().kernel_mut() {
        change(kernel);
    }
}

pub fn kind_menu(kernel: Kernel) -> Control {
    let choose = always(|scene, kind| {
        let usual = match kind {
            KernelKind::Linear => Kernel::Linear,
            KernelKind::Polynomial => Kernel::Polynomial { degree: 3, offset: 1.0 },
            KernelKind::Gaussian => Kernel::Gaussian { sigma: usual_width(scene.model.scale, &scene.data) },
        };
        let Some(old) = scene.model.kernel().filter(|old| old.kind() != kind) else { return };
        let left = &mut scene.inactive.kernels;
        let new = left.extract_if(.., |kernel| kernel.kind() == kind).last().unwrap_or(usual);
        left.retain(|kernel| kernel.kind() != old.kind());
        left.extend(Some(old).filter(|old| *old != Kernel::Linear));
        change_kernel(scene, |kernel| *kernel = new);
    });
    Control::choice(ControlId::Kernel, t!("kernel-kernel"), KernelKind::ALL, kernel.kind(), choose)
}

/// `degree` makes the control for a polynomial kernel's degree, which each method names in its own way.
pub fn settings(scene: &Scene, kernel: Kernel, degree: &dyn Fn() -> Control) -> Vec<Control> {
    match kernel {
        Kernel::Linear => Vec::new(),
        Kernel::Gaussian { .. } => vec![parameter_slider(scene, Parameter::Sigma, t!("kernel-kernel-width"))],
        Kernel::Polynomial { offset, .. } => vec![degree(), offset_menu(offset)],
    }
}

fn offset_menu(offset: f64) -> Control {
    let options = vec![("0".into(), t!("kernel-exactly-d").into()), ("1".into(), t!("kernel-up-d").into())];
    let choose = always(|scene, index: usize| {
        change_kernel(scene, |kernel| *kernel = Kernel::Polynomial { degree: kernel.degree(), offset: index as f64 });
    });
    let menu = Control::menu(
        ControlId::Offset,
        t!("kernel-terms-degree"),
        options,
        if offset == 0.0 { "0" } else { "1" },
        Box::new(choose),
    );
    menu.segmented().noted(format!("k(u, v) = (u·v + {})ᵈ", short(offset)))
}
