//! Controls for the points.

use super::shape::{self, set_truth};
use super::table;
use crate::control::{Control, always};
use crate::edit::EditResult;
use crate::limits::{MAX_COLUMNS, MAX_KERNEL_ROWS};
use crate::section::Section;
use crate::slider_scale::SliderScale;
use crate::{ControlId, Edit, HAND_WEIGHTS, HIDE_TRUTH, Sampling, Scene};
use fitscope_choice::Choice;
use fitscope_data::generator::{Curve, Generator, Shape, Spacing};
use fitscope_data::sparse::{MAX_ACTIVE, Sparse};
use fitscope_data::{Dataset, Points};
use fitscope_numeric::digits::grouped;
use fitscope_words::t;

pub fn section(scene: &Scene) -> Section {
    let mut section = Section { title: t!("data-data"), ..Section::default() };
    if !scene.classifies() || scene.data.dimension() <= 2 || scene.table.is_some() {
        section.main.push(shape::control(scene));
    }
    if let Some(own) = &scene.table {
        section.main.extend([table::columns(scene, own), table::test_rows(own)].concat());
    }
    if let Some(generator) = scene.generator {
        generated(scene, generator, &mut section);
    }
    test_rows(scene, &mut section);
    if scene.has_curve() && scene.truth.is_some() {
        section.advanced.push(Control::setting_toggle(HIDE_TRUTH, t!("data-hide-true-curve"), scene));
    }
    if scene.classifies() && scene.data.dimension() == 2 && scene.table.is_none() {
        section.advanced.push(Control::button(
            ControlId::OneInput,
            t!("data-keep-only-first"),
            Edit::new(keep_first_input),
        ));
    }
    if scene.data.len() > MAX_KERNEL_ROWS {
        section.main.push(
            Control::button(ControlId::Sample, t!("data-keep-sample-rows"), Edit::new(Scene::keep_sample))
                .noted(t!("data-limit-kernel-local")),
        );
    }
    section.main.push(Control::button(ControlId::Clear, t!("data-clear-all"), Edit::new(Scene::clear_points)));
    section
}

fn test_rows(scene: &Scene, section: &mut Section) {
    let (held, set) = (
        scene.data.test_positions().len(),
        always(|scene, percent: f64| scene.hold_out(percent / 100.0, Sampling::Stratified)),
    );
    let note = if held > 0 {
        t!("data-fit-test", count = grouped(scene.data.len()), held = grouped(held))
    } else {
        String::new()
    };
    let (shares, share) = (SliderScale::whole(0, 50).accepting(0.0, 99.0), (100.0 * scene.test_share()).round());
    section.main.push(Control::slider(ControlId::TestShare, t!("data-test-points"), shares, share, set).noted(note));
    section.main.extend((held > 0).then(|| {
        Control::button(
            ControlId::Resplit,
            t!("data-new-split"),
            Edit::new(|scene| scene.split_again(Sampling::Stratified)),
        )
    }));
}

fn keep_first_input(scene: &mut Scene) {
    let (whole, name) = (scene.data.whole(), vec![scene.data.inputs()[0].clone()]);
    let data =
        Dataset::new(name.clone(), whole.target().into(), Points::on_line(whole.x().column(0)), whole.y().to_vec());
    scene.data = data.holding_out(scene.data.test_positions()).into();
    scene.rename_inputs(&name);
    scene.view.unset(HAND_WEIGHTS);
    (scene.generator, scene.view.frame) = (None, None);
}

/// Changes the generator and makes the points again.
fn change(scene: &mut Scene, change: impl Fn(&mut Generator)) -> EditResult {
    scene.redraw(&|scene| {
        scene.generator.iter_mut().for_each(&change);
        Ok(())
    })
}

fn set_noise(scene: &mut Scene, level: f64) -> EditResult {
    scene.redraw(&|scene| {
        scene.truth.iter_mut().for_each(|truth| truth.noise = level);
        if let Some(Generator { shape: Shape::Classes { noise, .. }, .. }) = &mut scene.generator {
            *noise = level;
        }
        Ok(())
    })
}

fn change_design(scene: &mut Scene, redesign: impl Fn(&mut Spacing, &mut (f64, f64))) -> EditResult {
    change(scene, |generator| {
        if let Shape::Curve { spacing, range, .. } = &mut generator.shape {
            redesign(spacing, range);
        }
    })
}

fn sparse_dials(sparse: Sparse) -> [Control; 3] {
    let dial = |id: ControlId, label: &str, scale: SliderScale, value: f64, turn: fn(&mut Sparse, f64)| {
        Control::slider(id, label, scale, value, move |scene, value| {
            change(scene, |generator| {
                if let Shape::Sparse(sparse) = &mut generator.shape {
                    turn(sparse, value);
                }
            })
        })
    };
    let inputs = SliderScale::counts(2.0, 100.0).accepting(2.0, MAX_COLUMNS as f64 - 1.0);
    let active = sparse.active.min(sparse.inputs) as f64;
    [
        dial(ControlId::Inputs, t!("data-inputs-p"), inputs, sparse.inputs as f64, |sparse, count| {
            sparse.inputs = count as usize
        }),
        dial(
            ControlId::Active,
            t!("data-inputs-matter"),
            SliderScale::whole(0, sparse.inputs.min(MAX_ACTIVE)),
            active,
            |sparse, count| sparse.active = count as usize,
        ),
        dial(
            ControlId::Correlation,
            t!("data-correlation"),
            SliderScale::linear(0.0, 1.0, 0.01).accepting(-1.0, 1.0),
            sparse.correlation,
            |sparse, value| sparse.correlation = value,
        ),
    ]
}

fn generated(scene: &Scene, generator: Generator, section: &mut Section) {
    let (noise, least_noise) = match generator.shape {
        Shape::Classes { noise, .. } => (noise, 0.01),
        Shape::Room | Shape::Sparse(_) => (scene.truth.as_ref().map_or(0.0, |truth| truth.noise), 0.0),
        Shape::Curve { curve, spacing, range } => {
            if curve == Curve::Typed {
                let text = scene.truth.as_ref().map_or("", |truth| truth.f.text()).to_owned();
                section.main.push(Control::text(ControlId::Function, "f(x)", text, 1, |scene, text| {
                    scene.redraw(&|scene| set_truth(scene, text))
                }));
            }
            let anywhere = SliderScale::linear(-1e100, 1e100, 1.0);
            section.advanced.extend([
                Control::choice(ControlId::Spacing, t!("data-spacing-x"), Spacing::ALL, spacing, |scene, new| {
                    change_design(scene, |spacing, _| *spacing = new)
                }),
                Control::number(ControlId::XFrom, t!("data-x-from"), anywhere, range.0, |scene, low| {
                    change_design(scene, |_, range| {
                        *range = (low, if low < range.1 { range.1 } else { low + range.1 - range.0 })
                    })
                }),
                Control::number(ControlId::XTo, t!("data-x-to"), anywhere, range.1, |scene, high| {
                    change_design(scene, |_, range| {
                        *range = (if high > range.0 { range.0 } else { high + range.0 - range.1 }, high)
                    })
                }),
            ]);
            (scene.truth.as_ref().map_or(0.0, |truth| truth.noise), 0.0)
        }
    };
    if let Shape::Sparse(sparse) = generator.shape {
        section.main.extend(sparse_dials(sparse));
    }
    let most = scene.model.method().max_rows(scene.data.dimension());
    let sizes = SliderScale::counts(2.0, 500.0).accepting(1.0, most as f64);
    let most_noise = match generator.shape {
        Shape::Curve { .. } => 1.0,
        Shape::Classes { .. } => 0.6,
        Shape::Room | Shape::Sparse(_) => 4.0,
    };
    let levels = SliderScale::linear(least_noise, most_noise, 0.01).accepting(least_noise, 1e100);
    let own_count = match scene.data.whole_len() {
        count if count == generator.n => String::new(),
        count => t!("data-those-you-added", count = grouped(count)),
    };
    section.main.extend([
        Control::slider(ControlId::N, t!("data-points-n"), sizes, generator.n as f64, |scene, n| {
            change(scene, |generator| generator.n = n as usize)
        })
        .noted(own_count),
        Control::slider(ControlId::Noise, t!("data-noise"), levels, noise, set_noise),
        Control::button(
            ControlId::Reseed,
            t!("data-new-sample"),
            Edit::checked(|scene| change(scene, |generator| generator.seed = generator.seed.wrapping_add(1))),
        ),
    ]);
    let seeds = SliderScale::whole(0, u32::MAX as usize);
    section.advanced.push(Control::number(
        ControlId::Seed,
        t!("data-seed"),
        seeds,
        generator.seed.into(),
        |scene, seed| change(scene, |generator| generator.seed = seed as u32),
    ));
}
