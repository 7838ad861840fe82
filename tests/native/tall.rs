//! Tables of many rows, which are factored in doubles where that is enough.

use crate::support::*;
use fitscope_model::Fitter;
use fitscope_model::linear::{Design, LinearFit};
use fitscope_model::scaling::{Scale, Scaling};
use fitscope_numeric::real::{Real, convert};
use fitscope_numeric::standardiser::Standardiser;
use fitscope_numeric::tall;
use nalgebra::DMatrix;

fn design(scene: &Scene) -> Rc<Design> {
    Fitter::default().fit(&scene.model, &scene.data).unwrap().solution::<LinearFit>().unwrap().design.clone()
}

fn coefficients(scene: &Scene) -> Vec<f64> {
    ask(Summarise, scene).exact_coefficients().unwrap().values.clone()
}

#[test]
fn the_blocked_products_are_the_plain_ones_at_every_shape() {
    let mut random = random(1);
    for (rows, size) in [0, 1, 5, 6, 7, 503, 504, 505, 1013].into_iter().flat_map(|rows| (1..8).map(move |p| (rows, p)))
    {
        let [matrix, square] = [rows, size].map(|rows| DMatrix::from_fn(rows, size, |_, _| random.normal()));
        let gram = tall::gram(rows, size, &|j, rows, own| own.copy_from_slice(&matrix.column(j).as_slice()[rows]));
        assert_close(gram.as_slice(), matrix.tr_mul(&matrix).lower_triangle().as_slice(), 1e-13);
        let mut product = matrix.clone();
        tall::multiply_in_place(&mut product, &square);
        assert_close(product.as_slice(), (matrix * square).as_slice(), 1e-14);
    }
}

#[test]
fn doubles_keep_twelve_digits_however_the_inputs_lean_on_each_other() {
    let mut in_doubles = 0;
    for seed in 0..24 {
        let (inputs, own_share) = (2 + seed as usize % 7, 0.5f64.powi(seed as i32 / 2));
        let mut rows = noisy(seed, 501 + 37 * seed as usize, inputs);
        for row in &mut rows {
            (1..inputs).for_each(|j| row[j] = 50.0 + 3.0 * (row[0] + own_share * row[j]));
        }
        rows.sort_by(|a, b| a[0].total_cmp(&b[0]));
        for lambda in [0.0, 3.0] {
            let ridge = scene(&rows, json!({ "kind": "linear", "penalty": "ridge", "lambda": lambda }));
            let same = scene(&rows, json!({ "kind": "linear", "penalty": "elastic", "mix": 0, "lambda": lambda }));
            assert!(design(&same).is_extended());
            assert_close(&coefficients(&ridge), &coefficients(&same), 1e-12);
            let u = &design(&ridge).spectrum.u;
            assert_close(u.tr_mul(u).as_slice(), DMatrix::identity(inputs + 1, inputs + 1).as_slice(), 1e-12);
            in_doubles += usize::from(!design(&ridge).is_extended());
        }
    }
    assert!((8..40).contains(&in_doubles), "{in_doubles} of 48");
}

#[test]
fn an_exact_fit_a_far_row_and_a_repeated_input_keep_their_extra_digits() {
    let plain = noisy(3, 800, 2);
    let changed = |change: &dyn Fn(usize, &mut Vec<f64>)| {
        let mut rows = plain.clone();
        rows.iter_mut().enumerate().for_each(|(i, row)| change(i, row));
        design(&scene(&rows, json!({ "kind": "linear" })))
    };
    assert!(!changed(&|_, _| ()).is_extended());
    assert!(changed(&|_, row| row[2] = 1.0 + 2.0 * row[0]).is_extended());
    assert!(changed(&|_, row| row[2] += 1e9).is_extended());
    assert!(changed(&|i, row| row[0] += if i == 700 { 99_999_999.0 } else { 0.0 }).is_extended());
    assert!(!changed(&|_, row| row[1] = 0.1 * row[0]).has_full_rank());
    assert!(!changed(&|_, row| row[1] = 0.1).has_full_rank());
}

#[test]
fn columns_are_standardised_together_as_each_is_alone() {
    for (count, inputs) in [1, 2, 7, 30].into_iter().flat_map(|count| (1..6).map(move |inputs| (count, inputs))) {
        let change = |(j, x): (usize, &f64)| [*x, 1.7e9 + x, 1e200 * x, 1e-200 * x, 0.1][j];
        let values =
            noisy(5, count, inputs).iter().flat_map(|row| row[..inputs].iter().enumerate().map(change)).collect();
        let x = Points::new(inputs, values);
        let scaling = Scaling::new(Scale::Inputs, &x);
        for (j, together) in x.standardisers().iter().enumerate() {
            let (raw, alone) = (x.column(j), Standardiser::of(&convert(&x.column(j))));
            assert!((together.mean - alone.mean).size() <= 1e-29 * largest(&raw));
            assert!((together.deviation - alone.deviation).size() <= 1e-20 * alone.deviation.size());
            assert_eq!(scaling.apply(&x).column(j), raw.iter().map(|&own| scaling.value(j, own)).collect::<Vec<_>>());
        }
    }
}
