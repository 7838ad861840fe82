use crate::support::*;
use fitscope_analysis::match_df::MatchDf;
use fitscope_analysis::primal_dual::SolvePrimalDual;
use fitscope_analysis::probe::Probe;
use nalgebra::{DMatrix, DVector};

fn model(kernel: Value, lambda: f64, center: bool) -> Value {
    json!({ "kind": "kernel_ridge", "kernel": kernel, "lambda": lambda, "center": center })
}

fn kernels() -> [Value; 4] {
    let polynomial = |offset: f64| json!({ "kind": "polynomial", "degree": 3, "offset": offset });
    [json!({ "kind": "linear" }), polynomial(0.0), polynomial(1.0), json!({ "kind": "gaussian", "sigma": 0.4 })]
}

#[test]
fn the_weights_solve_the_dual_system() {
    for (kernel, seed) in kernels().into_iter().cycle().zip(0..16) {
        let mut rows = noisy(seed, 20, 2);
        rows[1] = vec![rows[0][0], rows[0][1], 5.0];
        let scene = scene(&rows, model(kernel, 0.01, false));
        let entry = |i: usize, j: usize| scene.model.kernel().unwrap().between::<f64>(&rows[i][..2], &rows[j][..2]);
        let system = DMatrix::from_fn(20, 20, entry) + DMatrix::identity(20, 20) * 0.01;
        let expected = system.lu().solve(&DVector::from_column_slice(scene.data.y())).unwrap();
        assert_close(&ask(Summarise, &scene).dual().unwrap(), expected.as_slice(), 1e-9);
    }
}

#[test]
fn a_polynomial_kernel_is_ridge_on_its_weighted_features() {
    let features = ["sqrt(2)*x1", "sqrt(2)*x2", "x1^2", "sqrt(2)*x1*x2", "x2^2"];
    for seed in 0..10 {
        let rows = noisy(seed, 12, 2);
        for (offset, intercept, first) in [(1.0, "penalized", 0), (0.0, "none", 2)] {
            let by_kernel = model(json!({ "kind": "polynomial", "degree": 2, "offset": offset }), 0.1, false);
            let explicit = json!({ "kind": "linear", "features": features[first..], "penalty": "ridge", "lambda": 0.1, "intercept": intercept });
            let [a, b] = [by_kernel, explicit].map(|model| predict(&scene(&rows, model), &[0.3, -0.8, 1.5, 0.2]));
            assert_close(&a, &b, 1e-11);
        }
    }
}

#[test]
fn primal_and_dual_agree() {
    let ridge = |intercept: &str| json!({ "kind": "linear", "degree": 6, "penalty": "ridge", "lambda": 0.02, "intercept": intercept });
    let kernels = kernels()
        .into_iter()
        .take(3)
        .flat_map(|kernel| [false, true].map(|center| model(kernel.clone(), 0.02, center)));
    for (model, seed) in kernels.chain(["free", "penalized", "none"].map(ridge)).zip(0..) {
        let scene = scene(&noisy(seed, 5 + 2 * seed as usize, 1), model);
        let both = ask(SolvePrimalDual(Points::on_line(vec![-0.9, 0.4])), &scene);
        both.curves.iter().for_each(|curve| assert_close(curve, &predict(&scene, &[-0.9, 0.4]), 1e-10));
        assert_close(&both.coefficients[1], &both.coefficients[0], 1e-12);
        assert_close(&[both.objectives[0].iter().sum()], &[both.objectives[1].iter().sum()], 1e-11);
        let halves: Vec<f64> = both.multipliers.iter().map(|alpha| -0.5 * alpha).collect();
        assert_close(&halves, &ask(Summarise, &scene).regression().unwrap().residuals, 1e-9);
    }
}

#[test]
fn leave_one_out_matches_refits_with_and_without_centring() {
    for (kernel, seed) in kernels().into_iter().cycle().zip(0..8) {
        let rows: Rows = noisy(seed, 10, 1).iter().map(|row| vec![row[0], row[1] + 3.0]).collect();
        let model = model(kernel, 0.3, seed >= 4);
        assert_close(
            &[ask(Summarise, &scene(&rows, model.clone())).regression().unwrap().loocv.unwrap()],
            &[refitted_loocv(&rows, &model)],
            1e-9,
        );
    }
}

#[test]
fn the_equivalent_kernel_is_the_response_to_each_y() {
    let centred = kernels().map(|kernel| model(kernel, 0.1, true));
    let others = [
        json!({ "kind": "linear", "degree": 4, "penalty": "ridge", "lambda": 0.1 }),
        json!({ "kind": "local", "h": 0.3, "degree": 2 }),
    ];
    for model in centred.into_iter().chain(others) {
        let rows = noisy(7, 9, 1);
        let weights = ask(Probe(vec![0.2]), &scene(&rows, model.clone())).equivalent_kernel.clone();
        let unit =
            |row: usize| rows.iter().enumerate().map(|(i, own)| vec![own[0], f64::from(i == row)]).collect::<Rows>();
        assert_close(
            &weights,
            &(0..9).map(|row| predict(&scene(&unit(row), model.clone()), &[0.2])[0]).collect::<Vec<_>>(),
            1e-10,
        );
        assert_close(&[weights.iter().sum()], &[1.0], 1e-12);
    }
}

#[test]
fn a_cubic_kernel_on_calendar_years_recovers_a_cubic() {
    let cubic = |year: f64| 1e-9 * (year + 1.0).powi(3);
    let rows: Rows = (1990..2010).map(|year| vec![f64::from(year), cubic(f64::from(year))]).collect();
    assert_close(&predict(&scene(&rows, model(kernels()[2].clone(), 1e-6, false)), &[2000.5]), &[cubic(2000.5)], 1e-9);
}

#[test]
fn a_hopelessly_singular_system_is_refused() {
    let scene = scene(&noisy(1, 40, 1), model(json!({ "kind": "gaussian", "sigma": 2 }), 1e-18, false));
    assert_eq!(try_ask(Summarise, &scene).err(), Some(Code::IllConditioned));
}

#[test]
fn match_df_finds_the_value() {
    let mut scene = scene(&noisy(1, 25, 1), model(kernels()[3].clone(), 1.0, true));
    let (lambda, _) = *ask(MatchDf { sweep: scene.sweep(Parameter::Lambda, 30), df: 5.5 }, &scene);
    scene.set_parameter(Parameter::Lambda, lambda);
    assert_close(&[ask(Summarise, &scene).regression().unwrap().df], &[5.5], 1e-5);
}

#[test]
fn a_narrow_kernel_on_many_rows_agrees_with_its_eigenvalues_and_with_refits() {
    let (rows, fitter) = (noisy(4, 150, 1), fitscope_model::Fitter::default());
    for (lambda, center) in [(1e-3, true), (0.1, false), (500.0, true)] {
        let json = model(json!({ "kind": "gaussian", "sigma": 0.02 }), lambda, center);
        let scene = scene(&rows, json.clone());
        let [direct, spectral] =
            [fitter.fit(&scene.model, &scene.data), fitter.sketch(&scene.model, &scene.data)].map(Result::unwrap);
        assert_close(&direct.estimate.dual().unwrap(), &spectral.estimate.dual().unwrap(), 1e-9);
        assert_close(&direct.equivalent_kernel(&[0.1]).unwrap(), &spectral.equivalent_kernel(&[0.1]).unwrap(), 1e-9);
        let [direct, spectral] = [direct, spectral].map(|fit| fit.diagnose().unwrap());
        assert_close(
            &[direct.df, direct.rss(), direct.loocv()],
            &[spectral.df, spectral.rss(), refitted_loocv(&rows, &json)],
            1e-9,
        );
    }
}

#[test]
fn a_symmetric_matrix_is_rebuilt_from_its_eigenvalues() {
    use fitscope_numeric::tridiagonal::Tridiagonal;
    use nalgebra::DMatrix;
    for (size, rank) in [(1, 1), (2, 2), (7, 0), (16, 16), (40, 3), (41, 41)] {
        let factor = DMatrix::from_vec(size, rank, random(size as u32).normals(size * rank));
        let matrix = &factor * factor.transpose();
        let (values, vectors) = Tridiagonal::of(matrix.clone()).eigen().unwrap();
        let rebuilt = &vectors * DMatrix::from_diagonal(&values.into()) * vectors.transpose();
        assert_close(rebuilt.as_slice(), matrix.as_slice(), 1e-13);
        assert_close(
            (vectors.transpose() * &vectors).as_slice(),
            DMatrix::<f64>::identity(size, size).as_slice(),
            1e-13,
        );
    }
}

#[test]
fn a_fold_of_high_rank_predicts_as_its_whole_fit_does() {
    let (rows, at) = (noisy(1, 160, 5), scene(&noisy(2, 20, 5), json!({ "kind": "linear" })).data);
    for (lambda, center) in [(1e-6, true), (0.1, false), (1e4, true)] {
        let kernel = json!({ "kind": "gaussian", "sigma": 0.9 });
        let scene = scene(
            &rows,
            json!({ "kind": "kernel_ridge", "kernel": kernel, "lambda": lambda, "center": center, "scale": "inputs" }),
        );
        let fitter = fitscope_model::Fitter::default();
        let direct = fitter.predict(&scene.model, &scene.data, scene.data.x(), at.x(), &mut Default::default());
        assert_close(&direct.unwrap(), &predict(&scene, at.x().values()), 1e-10);
    }
}
