//! Reads answers as students type them. The language in use has no say, since another may be in use for marking.

use fitscope_numeric::digits::grouped;
use fitscope_numeric::formula::Formula;
use fitscope_numeric::typed::{in_ascii, read_typed, with_roots};
use fitscope_words::{Fault, fault};

/// Letters that a keyboard may give, and their names. Formulas know π already.
const GREEK: [(&str, &str); 25] = [
    ("α", "alpha"),
    ("β", "beta"),
    ("γ", "gamma"),
    ("δ", "delta"),
    ("ε", "epsilon"),
    ("ϵ", "epsilon"),
    ("ζ", "zeta"),
    ("η", "eta"),
    ("θ", "theta"),
    ("ι", "iota"),
    ("κ", "kappa"),
    ("λ", "lambda"),
    ("μ", "mu"),
    ("µ", "mu"),
    ("ν", "nu"),
    ("ξ", "xi"),
    ("ρ", "rho"),
    ("σ", "sigma"),
    ("τ", "tau"),
    ("υ", "upsilon"),
    ("φ", "phi"),
    ("ϕ", "phi"),
    ("χ", "chi"),
    ("ψ", "psi"),
    ("ω", "omega"),
];

/// Without a name in front, as in “β = 2”, or punctuation after it.
fn bare(text: &str) -> &str {
    text.rsplit(['=', '≈']).next().unwrap_or_default().trim().trim_end_matches(['ᵀ', '.', ';', ','])
}

/// After a number, these change its value, and so are no units.
const NO_UNITS: &str = "hundred thousand million billion trillion squared cubed half halves third thirds quarter quarters \
tenth tenths hundredths thousandths dozen or not over plus minus root pi \
cien mil millón millones medio medios tercio tercios cuarto cuartos 百万 千万 مئة مائة ألف آلاف مليون ملايين نصف ثلث ربع";

fn is_unit(word: &str) -> bool {
    let is_word = word.chars().all(|character| character.is_alphabetic() || "/°²³.".contains(character));
    // Any other single letter is more likely a variable.
    let is_letter = word.chars().count() == 1 && !["m", "s", "g"].contains(&word);
    let is_greek = GREEK.iter().any(|(_, name)| *name == word);
    is_word && !is_letter && !is_greek && !NO_UNITS.split(' ').any(|own| own.eq_ignore_ascii_case(word))
}

/// Without words such as “about” before it, and without its unit or a note such as “(3 s.f.)”.
fn without_words(text: &str) -> String {
    const OPENINGS: [&str; 6] = ["about", "roughly", "approximately", "around", "from", "between"];
    let is_note = |note: &str| {
        note.ends_with(')') && ["s.f", "sf", "d.p", "dp", "digit", "round"].iter().any(|word| note.contains(word))
    };
    let text = text.rsplit_once(" (").filter(|(_, note)| is_note(note)).map_or(text, |(before, _)| before);
    let mut words: Vec<&str> =
        text.split_whitespace().skip_while(|word| OPENINGS.contains(&&*word.to_lowercase())).collect();
    while words.len() > 1 && words.last().is_some_and(|word| is_unit(word)) {
        words.pop();
    }
    words.join(" ").trim_matches(['~', '$', '€', '£', '°']).into()
}

fn number(text: &str) -> Result<f64, Fault> {
    let text = bare(text).replace("per cent", "%").replace("percent", "%").replace("por ciento", "%").replace('٪', "%");
    let is_digits = |part: &str| part.trim_start_matches(['-', '−']).parse::<u64>().is_ok();
    if let Some((left, right)) = text.split_once('·').filter(|(left, right)| is_digits(left) && is_digits(right)) {
        return Err(fault!("typed-could-mean-or", text, left, right));
    }
    // As a formula, “3 or 4” would be a condition with the value 1.
    if text.contains(['<', '>', '≤', '≥', '≠']) || text.split_whitespace().any(|word| ["or", "and"].contains(&word))
    {
        return Err(fault!("typed-not-one-number", text = format!("{text:.30}")));
    }
    let read = |text: &str| {
        text.strip_suffix('%').map_or_else(|| read_typed(text), |percent| Ok(read_typed(percent)? / 100.0))
    };
    read(&text).or_else(|fault| read(&without_words(&text)).map_err(|_| fault))
}

/// Both ends of `95.8 ± 6.1`.
fn interval(text: &str) -> Option<Vec<f64>> {
    let (middle, reach) = ["±", "+/-", "+-"].into_iter().find_map(|sign| text.split_once(sign))?;
    let (middle, reach) = (number(middle).ok()?, number(reach).ok()?);
    Some(vec![middle - reach, middle + reach])
}

/// Entries with numbered names, as in `b1 = 2; b0 = 1`, go by those numbers.
fn in_named_order(mut parts: Vec<&str>) -> Vec<&str> {
    let name = |part: &str| Some(part.split_once('=')?.0.trim().to_owned());
    let stem = |part: &&str| Some(name(part)?.strip_suffix(char::is_numeric)?.to_owned());
    if parts.iter().all(|part| stem(part).is_some() && stem(part) == stem(&parts[0])) {
        parts.sort_by_key(|part| name(part));
    }
    parts
}

/// Parted by semicolons, or else by commas or spaces where that gives as many as are wanted. Each may be named, or
/// all together.
pub fn numbers(text: &str, count: usize) -> Result<Vec<f64>, Fault> {
    let text = &in_ascii(text);
    if count == 1 {
        return Ok(vec![number(text)?]);
    }
    if let Some(ends) = interval(text).filter(|_| count == 2) {
        return Ok(ends);
    }
    let (values, named) = (bare(text), text.trim().trim_end_matches(['.', ';', ',']));
    let inner = values.strip_prefix(['(', '[']).and_then(|inner| inner.strip_suffix([')', ']']));
    let ways = inner.into_iter().chain([values]).flat_map(|list| {
        [
            list.split(';').collect(),
            list.split(", ").collect(),
            list.split_whitespace().collect(),
            list.split(',').collect(),
        ]
    });
    let ways = ways.chain(
        [";", ", ", " and ", " to ", " y ", " و ", "和", "、", "..", "–", ","]
            .map(|sign| named.split(sign).collect::<Vec<_>>()),
    );
    let readings: Vec<Result<Vec<f64>, Fault>> = ways
        .filter(|parts| parts.len() == count)
        .map(|parts| in_named_order(parts).into_iter().map(number).collect())
        .collect();
    let best = readings.iter().find(|reading| reading.is_ok()).or(readings.first());
    best.cloned().unwrap_or_else(|| Err(fault!("typed-type-separated-semicolons", count = grouped(count))))
}

/// `bx` as `b x`, where the whole word is made of these names.
fn as_product(word: &str, variables: &[String]) -> Option<String> {
    let (mut rest, mut product) = (word, String::new());
    while !rest.is_empty() {
        let starts = |name: &&String| !name.is_empty() && rest.starts_with(name.as_str());
        let name = variables.iter().filter(starts).max_by_key(|name| name.len())?;
        product += &format!(" {name}");
        rest = &rest[name.len()..];
    }
    Some(product)
}

fn with_products(text: &str, variables: &[String]) -> String {
    let characters: Vec<char> = text.chars().collect();
    let runs =
        characters.chunk_by(|one, next| one.is_ascii_alphabetic() == next.is_ascii_alphabetic()).map(String::from_iter);
    runs.map(|run| as_product(&run, variables).unwrap_or(run)).collect()
}

pub fn formula(text: &str, variables: &[String]) -> Result<Formula, Fault> {
    let spelled = GREEK
        .into_iter()
        .fold(bare(&in_ascii(text)).to_owned(), |text, (letter, name)| text.replace(letter, &format!(" {name} ")));
    let text = with_roots(&spelled).replace(['[', '{'], "(").replace([']', '}'], ")");
    let products = with_products(&text, variables);
    let others =
        [text.replace(',', "."), products.replace(',', "."), products, with_products(&text.to_lowercase(), variables)];
    Formula::parse(&text, variables)
        .or_else(|error| others.iter().find_map(|text| Formula::parse(text, variables).ok()).ok_or(error))
        .map_err(|error| fault!("typed-names-here", error = Fault::from(error), variables = variables.join(", ")))
}
