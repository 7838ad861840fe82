//! The short code in which a student sends their seed and settings.
//!
//! A code is one number in mixed radix. From its low end it holds a check, the seed, and a value for each free control.

use crate::control::{Control, Input, Widget};
use crate::controls::all_controls;
use crate::{ControlId as Id, Scene};
use fitscope_choice::Choice;
use fitscope_model::Parameter;

pub const SEEDS: u32 = 1 << 18;
/// A prime that divides no radix, so that any one wrong character is noticed.
const CHECK: u128 = 509;
/// A code starts with a digit and a letter, as no word and no number in a chat does.
const ALPHABETS: [&str; 3] = ["23456789", "ABCDEFGHJKMNPQRSTVWXYZ", "0123456789ABCDEFGHJKMNPQRSTVWXYZ"];
const MIN_LENGTH: usize = 8;
const MAX_LENGTH: usize = 26;
/// A value is absent, a small whole number, or has two digits or three.
const FORMS: u128 = 4;
const SMALL: u128 = 64;
const EXPONENTS: (i32, u128) = (-20, 32);

/// Whether a code can say how this control was set.
pub fn holds(id: Id) -> bool {
    let is_typed = matches!(id, Id::Formulas | Id::KnotPlaces | Id::Term | Id::Product);
    let is_button = matches!(id, Id::AddExp | Id::AddLog | Id::AddReciprocal | Id::AddSin | Id::SplitSum);
    id.is_of_model() && !is_typed && !is_button && !id.respells() || matches!(id, Id::N | Id::Noise)
}

/// The degrees of freedom are sent as the λ that they set.
fn free(scene: &Scene) -> Vec<Id> {
    Id::all_with(holds).filter(|&id| id != Id::Df && scene.may_change(id)).collect()
}

/// It differs between activities, so that last week's code is not taken for today's.
fn check(scene: &Scene) -> u128 {
    let names = free(scene).into_iter().flat_map(|id| id.key().bytes());
    scene.view.brief.title.bytes().chain(names).fold(1, |sum, byte| (31 * sum + u128::from(byte)) % CHECK)
}

fn alphabet(place: usize) -> &'static str {
    ALPHABETS[place.min(2)]
}

fn control(scene: &Scene, id: Id) -> Option<Control> {
    all_controls(scene).into_iter().find(|control| control.id() == Some(id))
}

/// The first parameter that students can set as the activity starts.
pub fn free_parameter(activity: &Scene) -> Option<Parameter> {
    let is_free = |id: Id| activity.frees(id) && control(activity, id).is_some();
    activity.model.parameters().into_iter().find(|&own| is_free(Id::of(own)))
}

fn value_of(control: &Control) -> Option<f64> {
    match &control.widget {
        Widget::Slider { value, .. } | Widget::Number { value } => Some(*value),
        Widget::Menu { options, selected } | Widget::Segments { options, selected } => {
            options.iter().position(|(key, _)| key == selected).map(|index| index as f64)
        }
        Widget::Toggle { on } => Some((*on).into()),
        Widget::Ticks { .. } | Widget::Text { .. } | Widget::Button => None,
    }
}

/// Each digit with its radix. A value with more than three digits is rounded. `None` if it is out of range.
fn digits_of(value: Option<f64>) -> Option<Vec<[u128; 2]>> {
    let Some(value) = value else { return Some(vec![[0, FORMS]]) };
    if value.fract() == 0.0 && (0.0..SMALL as f64).contains(&value) {
        return Some(vec![[1, FORMS], [value as u128, SMALL]]);
    }
    let text = format!("{value:.2e}").replace('.', "");
    let (figures, exponent) = text.split_once('e')?;
    let figures: u128 = figures.parse().ok()?;
    let exponent = u128::try_from(exponent.parse::<i32>().ok()? - EXPONENTS.0).ok().filter(|&own| own < EXPONENTS.1)?;
    let [form, figures, radix] = if figures.is_multiple_of(10) { [2, figures / 10, 100] } else { [3, figures, 1000] };
    Some(vec![[form, FORMS], [figures, radix], [exponent, EXPONENTS.1]])
}

fn joined(digits: &[[u128; 2]]) -> Option<u128> {
    digits.iter().rev().try_fold(0u128, |number, [digit, radix]| number.checked_mul(*radix)?.checked_add(*digit))
}

/// Takes the lowest digit off the number.
fn take(number: &mut u128, radix: u128) -> u128 {
    let digit = *number % radix;
    *number /= radix;
    digit
}

fn take_value(number: &mut u128) -> Option<f64> {
    let (radix, decimals) = match take(number, FORMS) {
        0 => return None,
        1 => return Some(take(number, SMALL) as f64),
        2 => (100, 1),
        _ => (1000, 2),
    };
    let figures = take(number, radix);
    format!("{figures}e{}", take(number, EXPONENTS.1) as i32 + EXPONENTS.0 - decimals).parse().ok()
}

/// `None` if the points are not the generator's own, or the settings do not fit.
pub fn write(scene: &Scene) -> Option<String> {
    let seed = scene.generator.map(|generator| generator.seed).filter(|&seed| seed < SEEDS)?;
    scene.generated().filter(|generated| *generated == *scene.data.whole())?;
    let mut digits = vec![[check(scene), CHECK], [seed.into(), SEEDS.into()]];
    for id in free(scene) {
        digits.extend(digits_of(control(scene, id).as_ref().and_then(value_of))?);
    }
    let (mut number, mut code) = (joined(&digits)?, Vec::new());
    while number > 0 || code.len() < MIN_LENGTH {
        let signs = alphabet(code.len()).as_bytes();
        code.push(signs[take(&mut number, signs.len() as u128) as usize]);
    }
    let groups = code.chunks(if code.len() % 4 == 1 { 3 } else { 4 }).map(String::from_utf8_lossy);
    Some(groups.collect::<Vec<_>>().join("-"))
}

/// In capitals, without hyphens, and with the digits that O, I and L are taken for.
fn plain(typed: &str) -> String {
    typed.to_uppercase().replace('-', "").replace('O', "0").replace(['I', 'L'], "1")
}

fn set(scene: &mut Scene, id: Id, value: f64) -> Option<()> {
    let control = control(scene, id)?;
    #[expect(clippy::wildcard_enum_match_arm, reason = "a code holds numbers only")]
    let input = match &control.widget {
        _ if value_of(&control) == Some(value) => return Some(()),
        Widget::Menu { options, .. } | Widget::Segments { options, .. } => {
            Input::Text(options.get(value as usize)?.0.clone())
        }
        Widget::Toggle { .. } => Input::Press,
        _ => Input::Number(value),
    };
    *scene = control.edit(input).applied_to(scene).ok()?;
    Some(())
}

fn number_of(typed: &str) -> Option<u128> {
    let code = Some(plain(typed)).filter(|code| (MIN_LENGTH..=MAX_LENGTH).contains(&code.len()))?;
    let digit =
        |(place, sign): (usize, char)| Some([alphabet(place).find(sign)? as u128, alphabet(place).len() as u128]);
    joined(&code.chars().enumerate().map(digit).collect::<Option<Vec<_>>>()?)
}

/// The last code of each sample, so that a student who sends another counts once. There are at most `most`.
pub fn last_of_each(codes: impl Iterator<Item = String>, most: usize) -> Vec<String> {
    let (mut seeds, mut kept) = (Vec::new(), Vec::new());
    for code in codes {
        let seed = number_of(&code).map(|number| number / CHECK % u128::from(SEEDS));
        match seeds.iter().position(|own| *own == seed) {
            Some(place) => kept[place] = code,
            None if kept.len() < most => {
                seeds.push(seed);
                kept.push(code);
            }
            None => {}
        }
    }
    kept
}

/// The student's scene. `None` for a code that is mistyped, or is for another activity.
pub fn read(activity: &Scene, typed: &str) -> Option<Scene> {
    let mut number = number_of(typed)?;
    (take(&mut number, CHECK) == check(activity)).then_some(())?;
    let seed = take(&mut number, SEEDS.into()) as u32;
    let values: Vec<(Id, f64)> =
        free(activity).into_iter().filter_map(|id| Some((id, take_value(&mut number)?))).collect();
    (number == 0).then_some(())?;
    let mut scene = activity.clone();
    scene.leave_task();
    scene.draw_sample(seed).ok()?;
    // A control may come into view only once a later one is set.
    for &(id, value) in &values {
        let _ = set(&mut scene, id, value);
    }
    values.iter().try_for_each(|&(id, value)| set(&mut scene, id, value))?;
    Some(scene)
}

#[derive(Debug, Default, PartialEq)]
pub struct Found {
    /// Each once, in one spelling, in the order in which they were last sent.
    pub codes: Vec<String>,
    pub mistyped: usize,
}

/// Picks the codes out of a chat or a poll, and keeps nothing else of it.
pub fn find(activity: &Scene, text: &str) -> Found {
    let text = text.replace(['‐', '‑', '–', '—', '−'], "-");
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-');
    let words: Vec<&str> = words.map(|word| word.trim_matches('-')).filter(|word| !word.is_empty()).collect();
    let mut found = Found::default();
    for (index, word) in words.iter().enumerate() {
        if !matches!(word.as_bytes(), [b'2'..=b'9', second, ..] if second.is_ascii_alphabetic()) {
            continue;
        }
        // Its groups may have been typed with spaces between them.
        let mut spellings = (index + 1..=words.len().min(index + 4)).map(|end| plain(&words[index..end].concat()));
        match spellings.find(|code| read(activity, code).is_some()) {
            Some(code) => {
                found.codes.retain(|earlier| *earlier != code);
                found.codes.push(code);
            }
            None => found.mistyped += usize::from((MIN_LENGTH - 1..=MAX_LENGTH).contains(&plain(word).len())),
        }
    }
    found
}
