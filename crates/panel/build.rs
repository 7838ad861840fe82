//! Turns `assets/formulas.tex` into MathML constants, so that the app ships no LaTeX converter.

use std::collections::BTreeSet;
use std::error::Error;
use std::fmt::Write;

const SOURCE: &str = "../../assets/formulas.tex";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCE}");
    let mut formulas: Vec<(String, String)> = Vec::new();
    let mut words = BTreeSet::new();
    for (line, number) in std::fs::read_to_string(SOURCE)?.lines().zip(1..) {
        if let Some(name) = line.strip_prefix("%% ") {
            formulas.push((name.into(), String::new()));
        } else if let Some((_, markup)) = formulas.last_mut().filter(|_| !line.is_empty()) {
            let mut row = (1..=9)
                .fold(line.to_owned(), |row, slot| row.replace(&format!("#{slot}"), &format!("\\text{{@{slot}@}}")));
            for (name, _) in line.split("\\say{").skip(1).filter_map(|rest| rest.split_once('}')) {
                row = row.replace(&format!("\\say{{{name}}}"), &format!("\\text{{@{name}@}}"));
                words.insert(name.to_owned());
            }
            *markup += &fitscope_latex::mathml(&row, true).map_err(|error| format!("{SOURCE}:{number}: {error}"))?;
        }
    }
    let word = |name: &String| format!("(\"@{name}@\", fitscope_words::label!(\"in-formula-{name}\")),");
    let mut code = format!("static WORDS: &[(&str, Label)] = &[{}];\n", words.iter().map(word).collect::<String>());
    for (name, markup) in formulas {
        writeln!(code, "pub const {name}: &str = {markup:?};")?;
    }
    Ok(std::fs::write(format!("{}/formulas.rs", std::env::var("OUT_DIR")?), code)?)
}
