//! The linear model, and the log-odds of logistic regression, in a file and in controls.

use super::features;
use super::prelude::*;
use crate::format::{read_features, write_features};
use crate::slider_scale::SliderScale;
use fitscope_model::linear::{USUAL_MIX, USUAL_SIZE};
use fitscope_model::{Intercept, Linear, Logistic, Penalty};
use fitscope_words::{Fault, t};

pub fn read(model: &Field, inputs: &[String]) -> Result<Linear, Fault> {
    model.only(&[
        "kind",
        "scale",
        "degree",
        "family",
        "knots",
        "natural",
        "features",
        "terms",
        "penalty",
        "lambda",
        "mix",
        "size",
        "intercept",
        "noise",
    ])?;
    let penalty = model.or("penalty", Penalty::None, Field::growing_choice)?;
    Ok(Linear {
        features: read_features(model, inputs)?,
        penalty,
        lambda: model.or("lambda", 0.0, Field::number)?,
        mix: model.or("mix", USUAL_MIX, Field::number)?,
        size: if penalty.has_size() { model.get("size").whole() } else { model.or("size", USUAL_SIZE, Field::whole) }?,
        intercept: model.or("intercept", Intercept::Free, Field::choice)?,
        noise: model.optional("noise").map(|field| field.number()).transpose()?,
    })
}

fn change(scene: &mut Scene, change: impl FnOnce(&mut Linear)) {
    if let Estimator::Linear(method) | Estimator::Logistic(Logistic(method)) = &mut scene.model.estimator {
        change(method);
    }
}

impl MethodSettings for Linear {
    fn fields(&self) -> Vec<(&'static str, Value)> {
        let own = vec![
            ("penalty", self.penalty.key().into()),
            ("lambda", self.lambda.into()),
            ("mix", (self.penalty.has_mix() || self.mix != USUAL_MIX).then_some(self.mix).into()),
            ("size", (self.penalty.has_size() || self.size != USUAL_SIZE).then_some(self.size).into()),
            ("intercept", self.intercept.key().into()),
            ("noise", self.noise.into()),
        ];
        [write_features(&self.features), own].concat()
    }

    fn values(&self) -> ControlValues {
        let mut values = values::of_features(&self.features);
        values.push((ControlId::Penalty, SettingValue::of(self.penalty)));
        values.push((ControlId::Intercept, SettingValue::of(self.intercept)));
        values.extend(self.penalty.has_lambda().then_some((ControlId::Lambda, SettingValue::Number(self.lambda))));
        values.extend(self.penalty.has_size().then_some((ControlId::Size, SettingValue::count(self.size))));
        values.extend(self.penalty.has_mix().then_some((ControlId::Mix, SettingValue::Number(self.mix))));
        values
    }

    fn add_controls(&self, scene: &Scene, section: &mut Section) {
        features::add_controls(scene, &self.features, section);
        let set_penalty = always(|scene, penalty| {
            change(scene, |linear| {
                if !linear.penalty.has_lambda() && linear.lambda == 0.0 {
                    linear.lambda = 0.01;
                }
                linear.penalty = penalty;
            });
        });
        let offered: Vec<Penalty> =
            Penalty::ALL.iter().copied().filter(|penalty| !(scene.classifies() && penalty.has_size())).collect();
        section.main.push(
            Control::choice(ControlId::Penalty, t!("linear-penalty"), &offered, self.penalty, set_penalty).segmented(),
        );
        if self.penalty.has_lambda() {
            section.main.push(parameter_slider(scene, Parameter::Lambda, t!("kernel-ridge-penalty")));
        }
        if self.penalty.has_size() {
            let label = if self.penalty == Penalty::Subset {
                t!("linear-size-features-kept")
            } else {
                t!("linear-size-components-kept")
            };
            let count = self.penalised_count(scene.data.dimension());
            let note = if self.size > count { t!("linear-only-can-kept", count) } else { String::new() };
            section.main.push(parameter_slider(scene, Parameter::Size, label).noted(note));
        }
        if self.penalty.has_mix() {
            let set_mix = always(|scene, mix| change(scene, |linear| linear.mix = mix));
            section.main.push(
                Control::slider(
                    ControlId::Mix,
                    t!("linear-mix"),
                    SliderScale::linear(0.0, 1.0, 0.01),
                    self.mix,
                    set_mix,
                )
                .noted(t!("linear-ridge-lasso")),
            );
        }
        let set_intercept = always(|scene, intercept| {
            change(scene, |linear| linear.intercept = intercept);
            scene.keep_meaning_of_intercept();
        });
        section.advanced.push(Control::choice(
            ControlId::Intercept,
            t!("linear-intercept"),
            Intercept::ALL,
            self.intercept,
            set_intercept,
        ));
    }
}

impl MethodSettings for Logistic {
    fn fields(&self) -> Vec<(&'static str, Value)> {
        self.0.fields()
    }

    fn values(&self) -> ControlValues {
        MethodSettings::values(&self.0)
    }

    fn add_controls(&self, scene: &Scene, section: &mut Section) {
        self.0.add_controls(scene, section);
    }
}
