//! Readers of text from outside, on seeded mutations of good input. `FUZZ_SECONDS` keeps each going for that long.

use crate::saved::fixture;
use crate::support::*;
use fitscope_data::table::{self, Options};
use fitscope_lesson::deck::Deck;
use fitscope_lesson::hand_in::HandIn;
use fitscope_lesson::progress::Progress;
use fitscope_numeric::formula::Formula;
use fitscope_numeric::typed::read_typed;
use fitscope_scene::table_request::requested_scene;
use fitscope_scene::{format, link};
use fitscope_store::work::SavedWork;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Instant;

const ROUNDS: u32 = 3000;

fn any<'a, T>(all: &'a [T], random: &mut Random) -> &'a T {
    &all[random.below(all.len())]
}

/// `check` says whether the input was accepted. Some must be and some must not, or the mutations test little.
fn fuzz(make: &dyn Fn(&mut Random) -> String, check: &dyn Fn(&str) -> bool) {
    let seconds = std::env::var("FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let (start, mut counts) = (Instant::now(), [0, 0]);
    for seed in (0..).take_while(|&seed| seed < ROUNDS || start.elapsed().as_secs() < seconds) {
        let input = make(&mut random(seed));
        let outcome = catch_unwind(AssertUnwindSafe(|| check(&input)));
        counts[usize::from(outcome.unwrap_or_else(|_| panic!("seed {seed}: {input:?}")))] += 1;
    }
    println!("{} refused, {} accepted", counts[0], counts[1]);
    assert!(counts.iter().all(|&count| count > ROUNDS / 20), "{counts:?}");
}

fn mutated(text: &str, tokens: &[&str], random: &mut Random) -> String {
    let mut signs: Vec<char> = text.chars().collect();
    for _ in 0..1 << random.below(4) {
        let from = random.below(signs.len() + 1);
        let to = signs.len().min(from + random.below(6));
        let (end, new): (usize, String) = match random.below(8) {
            0 => (to, String::new()),
            1 => (from, signs[from..to].iter().collect::<String>().repeat(1 << random.below(8))),
            2 => (to, char::from_u32(random.below(0x2300) as u32).into_iter().collect()),
            3 | 4 => (to, any(tokens, random).to_string()),
            _ => (from, any(tokens, random).to_string()),
        };
        signs.splice(from..end, new.chars());
    }
    signs.into_iter().collect()
}

/// Its brackets match, and it names nothing but numpy and the matrix.
fn assert_is_numpy(code: &str) {
    let mut depth = 0;
    for sign in code.chars() {
        depth += i32::from("([".contains(sign)) - i32::from(")]".contains(sign));
        assert!(depth >= 0 && (sign.is_ascii_alphanumeric() || " .,:_()[]+-*/<>=!&|".contains(sign)), "{code}");
    }
    assert_eq!(depth, 0, "{code}");
    for word in code.split(|sign: char| !sign.is_ascii_alphanumeric() && !"._".contains(sign)) {
        let is_name = word.starts_with(|sign: char| sign.is_ascii_alphabetic());
        assert!(!is_name || ["X", "int"].contains(&word) || word.starts_with("np."), "{word} in {code}");
    }
}

#[test]
fn formulas() {
    let good = ["sin(pi*x) + 0.5x^2", "exp(-(x - 1)^2/2)", "legendre(7, x/2)", "2x₁x2 − √x²", "abs(x)^1.5e-3", "1/3"];
    let tokens: Vec<&str> =
        "x x1 x2 ( ) ^ ** - − + * · × / , . e E 0 9 1e308 1e-400 ² ⁻ ₁ √ π | ! log legendre( min( ^999 \u{a0}"
            .split(' ')
            .collect();
    fuzz(&|random| mutated(any(&good, random), &tokens, random), &|text| {
        assert!(read_typed(text).map_or_else(|reason| !reason.to_string().is_empty(), f64::is_finite));
        let names = ["x", "x1", "x2"].map(String::from);
        let formula = match Formula::parse(text, &names) {
            Ok(formula) => formula,
            Err(error) => {
                assert!(!error.cause.to_string().is_empty() && error.position <= text.chars().count());
                let shifted = Formula::parse(&format!(" {text}"), &names).unwrap_err();
                assert!(
                    shifted.position == error.position + 1 || text.chars().count() >= 1000,
                    "{error:?} moves with the text"
                );
                return false;
            }
        };
        assert_is_numpy(&formula.in_numpy("X"));
        let (at, value) = ([0.5, 1.25, -0.75], formula.evaluate(&[0.5, 1.25, -0.75]));
        if let Ok(negated) = Formula::parse(&format!("-({text})"), &names) {
            assert!(negated.evaluate(&at) == -value || value.is_nan() && negated.evaluate(&at).is_nan());
        }
        if let Some(powers) = formula.as_powers(3) {
            let product = at.iter().zip(powers).map(|(x, power): (&f64, usize)| x.powi(power as i32)).product();
            assert_close(&[value], &[product], 1e-12);
        }
        true
    });
}

#[test]
fn tables() {
    let good = [
        "x,y\n1,2.5\n2,3.5\n3,NA\n4,1e3\n",
        "sep=;\nTitle\n\nyear;\"a;b\";class\n;m;\n1.000,5;2,5;yes\n2.000,5;−3,5;no\n3;4;no\n",
        "# note\ndate\tlevel\n2020-01-31\t5\n2020-02-29\t6\n2021-12-01\t7\n",
        "   a  b\nr1 1  2\nr2 3  4\nr3 5  7\n",
        "day,cost,share\r\n1/2/2020,\"$1,200\",5%\r\n13/2/2020,\"$1,300\",6%\r\n",
    ];
    let tokens: Vec<&str> =
        "\n|\r|,|;|\t| |\"|\"\"|'|.|-|−|/|:|T|e|0|7|1e999|99999999999|NA|#|%|€|sep=|\u{feff}|\u{202f}|\0|é|\n\n"
            .split('|')
            .collect();
    fuzz(&|random| mutated(any(&good, random), &tokens, random), &|text| {
        let Ok(table) =
            table::read(text, Options::default()).inspect_err(|reason| assert!(!reason.to_string().is_empty()))
        else {
            return false;
        };
        for column in &table.columns {
            assert!(column.values.len() == table.rows() && !column.values.iter().any(|value| value.is_infinite()));
        }
        let Ok((scene, _)) = requested_scene("", &table, &json!({})) else { return false };
        assert_eq!(read(&format::write_whole(&scene)), scene);
        assert_eq!(format::write(&read(&format::write(&scene))), format::write(&scene));
        true
    });
}

/// Replaces or removes one value, at any depth.
fn disturb(json: &mut Value, random: &mut Random) {
    let mut inside: Vec<&mut Value> = match json {
        Value::Array(all) => all.iter_mut().collect(),
        Value::Object(all) => all.values_mut().collect(),
        Value::Null | Value::Bool(_) | Value::Number(_) | Value::String(_) => Vec::new(),
    };
    if !inside.is_empty() && random.below(12) > 0 {
        return disturb(inside.swap_remove(random.below(inside.len())), random);
    }
    let odd = json!([
        null,
        true,
        -1,
        0,
        -0.0,
        0.5,
        2,
        31,
        1e-320,
        1e308,
        4294967296u64,
        "",
        "x",
        "svm",
        "<b>é",
        [],
        [[]],
        [1, 1],
        {}
    ]);
    *json = any(odd.as_array().unwrap(), random).clone();
}

#[test]
fn links() {
    let names = ["scene.json", "scene.json", "deck.json", "hand-in.json", "progress.json", "work.json"];
    let good = names.map(|name| format::parse(&fixture(name)).unwrap());
    let make = |random: &mut Random| {
        let mut json = any(&good, random).clone();
        (0..=random.below(3)).for_each(|_| disturb(&mut json, random));
        let packed = link::pack(&json).unwrap();
        if random.below(4) == 0 { mutated(&packed, &["A", "_", ".", "=", "%20", "é"], random) } else { packed }
    };
    fuzz(&make, &|packed| {
        let Ok(json) = link::unpack(packed) else { return false };
        let scene = format::read(&json).inspect(|scene| assert_eq!(read(&format::write(scene)), *scene));
        [
            scene.map(drop),
            Deck::read(&json).map(|deck| assert!(Deck::read(&deck.write()).is_ok())),
            HandIn::read(&json).map(|hand_in| assert!(HandIn::read(&hand_in.write()).is_ok())),
            Progress::read(&json).map(|progress| assert!(Progress::read(&progress.write()).is_ok())),
            SavedWork::read(&json, false)
                .map(|work| assert_eq!(SavedWork::read(&work.write(0.0, false), false), Ok(work))),
        ]
        .iter()
        .any(Result::is_ok)
    });
}
