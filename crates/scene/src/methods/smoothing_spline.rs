//! The smoothing spline in a file, and its controls.

use super::prelude::*;
use crate::slider_scale::SliderScale;
use fitscope_model::SmoothingSpline;
use fitscope_model::smoothing_spline::DfCurve;
use fitscope_numeric::digits::{round_to, short};
use fitscope_words::{Fault, fault, t};

/// A control's value is found on the page's thread, and finding λ takes some thirty fits.
const MAX_ROWS_FOR_DF: usize = 20_000;

pub fn read(model: &Field) -> Result<SmoothingSpline, Fault> {
    model.only(&["kind", "scale", "lambda"])?;
    Ok(SmoothingSpline { lambda: model.get("lambda").number()? })
}

/// A straight line has 2, and a curve through every point one for each different x. No λ quite gives either.
fn set_df(scene: &mut Scene, df: f64) -> Result<(), Fault> {
    let curve = DfCurve::new(scene.model.scale, &scene.data).ok_or(fault!("smoothing-spline-there-no-points"))?;
    let most = curve.at(f64::MIN_POSITIVE).round();
    if df > most {
        return Err(fault!("smoothing-spline-these-points-allow", most = short(most)));
    }
    scene.set_parameter(Parameter::Lambda, curve.lambda_for(df.min(most - 0.001).max(2.001)));
    Ok(())
}

fn df_slider(scene: &Scene, lambda: f64) -> Option<Control> {
    let curve = DfCurve::new(scene.model.scale, &scene.data)?;
    let most = Some(curve.at(f64::MIN_POSITIVE).round()).filter(|&most| most > 2.0)?;
    let scale = SliderScale::linear(2.0, most.min(40.0), 0.1).accepting(2.0, f64::MAX);
    Some(
        Control::slider(
            ControlId::Df,
            t!("smoothing-spline-degrees-freedom"),
            scale,
            round_to(curve.at(lambda), 3),
            set_df,
        )
        .noted(t!("smoothing-spline-sets-straight-line")),
    )
}

impl MethodSettings for SmoothingSpline {
    fn fields(&self) -> Vec<(&'static str, Value)> {
        vec![("lambda", self.lambda.into())]
    }

    fn values(&self) -> ControlValues {
        // The degrees of freedom also follow the points, so only λ can break their lock.
        [ControlId::Lambda, ControlId::Df].map(|id| (id, SettingValue::Number(self.lambda))).into()
    }

    fn add_controls(&self, scene: &Scene, section: &mut Section) {
        section.main.push(parameter_slider(scene, Parameter::Lambda, t!("kernel-ridge-penalty")));
        section.main.extend((scene.data.len() <= MAX_ROWS_FOR_DF).then(|| df_slider(scene, self.lambda)).flatten());
    }
}
