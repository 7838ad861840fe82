//! LaTeX to MathML, for lessons and, through `build.rs`, for the panels' formulas.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

const INKS: [&str; 6] = ["fit", "truth", "penalty", "bias", "variance", "trial"];

/// `\ink{name}{…}` gives a term a plot's colour. The converter knows only fixed colours, so each ink travels through it
/// as a shade of red. It comes out mixed with the colour of text, since thin glyphs need more contrast than curves.
pub fn mathml(latex: &str, is_block: bool) -> Result<String, String> {
    let inks = || INKS.iter().zip(1..);
    // An italic κ is too like x, and the font's own bar too thin to see.
    let latex = latex.replace("\\kappa", "\\mathrm{\\kappa}").replace("\\bar", "\\overline");
    let latex = inks().fold(latex, |latex, (ink, shade)| {
        latex.replace(&format!("\\ink{{{ink}}}{{"), &format!("{{\\color[RGB]{{{shade},0,0}} "))
    });
    let converter = LatexToMathML::new(MathCoreConfig::default()).map_err(|error| format!("{error:?}"))?;
    let display = if is_block { MathDisplay::Block } else { MathDisplay::Inline };
    let markup = converter.convert_with_local_state(&latex, display).map_err(|error| error.to_string())?.mathml;
    // The combining bar has no width, and lands beside its letter.
    let markup = markup.replace('\u{332}', "‾");
    Ok(inks().fold(markup, |markup, (ink, shade)| {
        markup.replace(&format!("#0{shade}0000"), &format!("color-mix(in srgb, var(--{ink}) 65%, var(--text))"))
    }))
}
