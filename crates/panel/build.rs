//! Turns `assets/formulas.tex` into MathML constants, so that the app ships no LaTeX converter.

use std::error::Error;
use std::fmt::Write;

const SOURCE: &str = "../../assets/formulas.tex";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCE}");
    let mut formulas: Vec<(String, String)> = Vec::new();
    for (line, number) in std::fs::read_to_string(SOURCE)?.lines().zip(1..) {
        if let Some(name) = line.strip_prefix("%% ") {
            formulas.push((name.into(), String::new()));
        } else if let Some((_, markup)) = formulas.last_mut().filter(|_| !line.is_empty()) {
            let row = (1..=9)
                .fold(line.to_owned(), |row, slot| row.replace(&format!("#{slot}"), &format!("\\text{{@{slot}@}}")));
            *markup += &fitscope_latex::mathml(&row, true).map_err(|error| format!("{SOURCE}:{number}: {error}"))?;
        }
    }
    let mut code = String::new();
    for (name, markup) in formulas {
        writeln!(code, "pub const {name}: &str = {markup:?};")?;
    }
    Ok(std::fs::write(format!("{}/formulas.rs", std::env::var("OUT_DIR")?), code)?)
}
