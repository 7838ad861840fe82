//! LaTeX to MathML, for lessons and for the panels' formulas.

use math_core::{LatexToMathML, MathCoreConfig, MathDisplay};

const INKS: [&str; 6] = ["fit", "truth", "penalty", "bias", "variance", "trial"];

const TAGS: &str = "math mi mn mo mtext mspace mrow mfrac msqrt mroot msub msup msubsup munder mover munderover mmultiscripts \
mprescripts mtable mtr mtd mstyle mpadded mphantom menclose";
const ATTRIBUTES: &str = "display displaystyle scriptlevel mathvariant mathsize stretchy symmetric fence separator form largeop \
movablelimits accent accentunder lspace rspace minsize maxsize width height depth voffset linethickness columnspan notation style";

/// Whether every tag and attribute is one that only sets out a formula. The converter does not escape all that it
/// copies, such as the name in `\operatorname`, so a stranger's formula could otherwise bring HTML with it.
fn is_plain(markup: &str) -> bool {
    let is_in = |list: &str, name: &str| list.split(' ').any(|own| own == name);
    let is_attribute = |pair: &str| {
        pair.split_once("=\"").is_some_and(|(name, value)| {
            is_in(ATTRIBUTES, name.trim_start())
                && value.chars().all(|character| character.is_ascii_alphanumeric() || " .:;%#+-".contains(character))
        })
    };
    let is_tag = |part: &str| {
        part.split_once('>').is_some_and(|(tag, _)| {
            let tag = tag.trim_matches('/');
            let (name, attributes) = tag.split_once(' ').unwrap_or((tag, ""));
            is_in(TAGS, name)
                && (attributes.is_empty()
                    || attributes.strip_suffix('"').is_some_and(|all| all.split("\" ").all(is_attribute)))
        })
    };
    markup.split('<').skip(1).all(is_tag)
}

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
    if !is_plain(&markup) {
        return Err("This formula has a sign or a command that cannot be shown safely here.".into());
    }
    // The combining bar has no width, and lands beside its letter.
    let markup = markup.replace('\u{332}', "‾");
    Ok(inks().fold(markup, |markup, (ink, shade)| {
        markup.replace(&format!("#0{shade}0000"), &format!("color-mix(in srgb, var(--{ink}) 65%, var(--text))"))
    }))
}
