//! Turns `assets/formulas.tex` into MathML constants, so that the app ships no LaTeX converter.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};
use std::error::Error;
use std::fmt::Write;

const SOURCE: &str = "assets/formulas.tex";
const INKS: [&str; 6] = ["fit", "truth", "penalty", "bias", "variance", "trial"];

/// The converter knows only fixed colours, so each ink travels through it as a shade of red. It comes out mixed
/// with the colour of text, since thin glyphs need more contrast than curves.
fn convert(converter: &LatexToMathML, latex: &str) -> Result<String, String> {
    let mut latex = (1..=9)
        .fold(latex.to_owned(), |latex, slot| latex.replace(&format!("#{slot}"), &format!("\\text{{@{slot}@}}")));
    for (ink, shade) in INKS.iter().zip(1..) {
        latex = latex.replace(&format!("\\ink{{{ink}}}{{"), &format!("{{\\color[RGB]{{{shade},0,0}} "));
    }
    let markup =
        converter.convert_with_local_state(&latex, MathDisplay::Block).map_err(|error| error.to_string())?.mathml;
    Ok(INKS.iter().zip(1..).fold(markup, |markup, (ink, shade)| {
        markup.replace(&format!("#0{shade}0000"), &format!("color-mix(in srgb, var(--{ink}) 65%, var(--text))"))
    }))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCE}");
    let converter = LatexToMathML::new(MathCoreConfig::default()).map_err(|error| format!("{error:?}"))?;
    let mut formulas: Vec<(String, String)> = Vec::new();
    for (line, number) in std::fs::read_to_string(SOURCE)?.lines().zip(1..) {
        if let Some(name) = line.strip_prefix("%% ") {
            formulas.push((name.into(), String::new()));
        } else if let Some((_, markup)) = formulas.last_mut().filter(|_| !line.is_empty()) {
            *markup += &convert(&converter, line).map_err(|error| format!("{SOURCE}:{number}: {error}"))?;
        }
    }
    let mut code = String::new();
    for (name, markup) in formulas {
        writeln!(code, "pub const {name}: &str = {markup:?};")?;
    }
    Ok(std::fs::write(format!("{}/formulas.rs", std::env::var("OUT_DIR")?), code)?)
}
