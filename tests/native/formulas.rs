use fitscope_numeric::digits::{significant, typable};
use fitscope_numeric::formula::Formula;
use fitscope_numeric::typed::read_typed;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn at(text: &str, x: f64) -> Result<f64, usize> {
    Formula::parse(text, &["x".into()]).map(|formula| formula.evaluate(&[x])).map_err(|error| error.position)
}

#[test]
fn formulas_read_as_in_a_textbook() {
    let cases = [
        ("-x^2", -9.0),
        ("2^-1", 0.5),
        ("2^3^2", 512.0),
        ("1-x-1", -3.0),
        ("12/x/2", 2.0),
        ("2x(x+1)", 24.0),
        ("x²−1", 8.0),
        ("log(e)", 1.0),
        ("x1**2", 9.0),
        ("1e1x", 30.0),
        ("legendre(2, x)", 13.0),
    ];
    for (text, value) in cases {
        assert_eq!(at(text, 3.0), Ok(value), "{text}");
    }
    let names = ["body mass".into(), "e".into()];
    assert_eq!(Formula::parse("body mass * e + x2", &names).unwrap().evaluate(&[2.0, 5.0]), 15.0);
}

#[test]
fn an_error_points_at_its_place() {
    for (text, position) in [
        ("", 0),
        ("x + ", 4),
        ("sin(x", 5),
        ("x)", 1),
        ("2 * why", 4),
        ("0,5*x", 1),
        ("1/2x", 3),
        ("é + $", 0),
        ("x + 1e999", 4),
    ] {
        assert_eq!(at(text, 1.0), Err(position), "{text}");
    }
}

#[test]
fn the_limits_are_exact() {
    let nested = |depth: usize| format!("{}x{}", "(".repeat(depth), ")".repeat(depth));
    assert_eq!((at(&nested(50), 2.0), at(&nested(51), 2.0).is_err()), (Ok(2.0), true));
    let sum = format!("{}x ", "x+".repeat(499));
    assert_eq!((at(&sum, 1.0), at(&format!("{sum} "), 1.0)), (Ok(500.0), Err(1000)));
    assert!(at(&"-".repeat(999), 1.0).is_err());
}

#[test]
fn typed_numbers_are_read_or_questioned() {
    for (text, value) in
        [(" 0,25 ", 0.25), ("1/4", 0.25), ("2e-3", 0.002), ("10^-2", 0.01), ("−3", -3.0), ("0,125", 0.125)]
    {
        assert_eq!(read_typed(text), Ok(value));
    }
    assert!(read_typed("1,000").unwrap_err().to_string().contains("could mean"));
    assert!(["", "abc", "1/0", "NaN"].iter().all(|text| read_typed(text).is_err()));
    assert_eq!([3.21e-9, -25.06, 1e6, f64::NAN].map(|value| significant(value, 3)), ["3.21×10⁻⁹", "−25.1", "10⁶", "—"]);
}

/// A formula with only the brackets that it needs, its value at x = 1.5, and how tightly it binds.
fn expression() -> impl Strategy<Value = (String, f64, u8)> {
    let leaf = prop_oneof![
        Just(("x".to_owned(), 1.5, 3)),
        (1..9u8).prop_map(|digit| (digit.to_string(), f64::from(digit), 3))
    ];
    leaf.prop_recursive(5, 40, 2, |inner| {
        (inner.clone(), inner, 0..6u8).prop_map(|(left, right, operator)| {
            let bound = |part: &(String, f64, u8), least: u8| {
                if part.2 < least { format!("({})", part.0) } else { part.0.clone() }
            };
            match operator {
                0 => (format!("{} + {}", left.0, bound(&right, 1)), left.1 + right.1, 0),
                1 => (format!("{}-{}", left.0, bound(&right, 1)), left.1 - right.1, 0),
                2 => (format!("{}*{}", bound(&left, 1), bound(&right, 2)), left.1 * right.1, 1),
                3 => (format!("{} / {}", bound(&left, 1), bound(&right, 2)), left.1 / right.1, 1),
                4 => (format!("-{}^{}", bound(&left, 3), bound(&right, 2)), -libm::pow(left.1, right.1), 2),
                _ => (format!("sin({})", left.0), libm::sin(left.1), 3),
            }
        })
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 2000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_written_expression_keeps_its_value((text, value, _) in expression()) {
        let got = at(&text, 1.5).unwrap();
        prop_assert!(got == value || got.is_nan() && value.is_nan());
    }

    #[test]
    fn any_text_is_read_or_refused_within_it(text in r"([-+*/^(), .x1e²π]|sin|max|\PC){0,30}") {
        prop_assert!(at(&text, 0.5).err().is_none_or(|position| position <= text.chars().count()));
    }

    #[test]
    fn a_shown_number_reads_back(value in any::<f64>().prop_filter("finite", |value| value.is_finite())) {
        prop_assert_eq!(read_typed(&typable(value)), Ok(value));
    }
}

#[test]
fn a_number_can_be_typed_as_it_is_printed() {
    use fitscope_numeric::digits::short;
    use fitscope_numeric::typed::read_typed;
    for value in [1e-9, -3.25e-7, 4.5e12, -0.25, 1e30] {
        assert!((read_typed(&short(value)).unwrap() / value - 1.0).abs() < 1e-15, "{}", short(value));
    }
    assert_eq!(["1×10⁻⁹", "√29", "2√4"].map(|text| read_typed(text).unwrap()), [1e-9, 29f64.sqrt(), 4.0]);
}

#[test]
fn a_percentage_is_none_or_all_only_when_it_is() {
    let shares = [0.0, 1e-17, 1e-5, 1.0 / 5000.0, 0.0006, 1.0 / 3.0, 0.999, 2499.0 / 2500.0, 0.99999, 1.0, 12.5];
    assert_eq!(
        shares.map(fitscope_numeric::digits::percent),
        ["0%", "0%", "0.001%", "0.02%", "0.1%", "33.3%", "99.9%", "99.96%", "99.999%", "100%", "1250%"]
    );
}
