//! Formulas over the named quantities of the current and the starting scene.

use crate::quantities::Mention;
use crate::{Line, Prose};
use fitscope_model::{Code, Warning};
use fitscope_numeric::digits::{or_infinity, typable};
use fitscope_numeric::formula::Formula;
use fitscope_results::{JobRunner, NoAnswer};
use fitscope_scene::Scene;
use fitscope_words::{Fault, decimal_mark, fault, group_mark, t};

/// What is wrong with a lesson or a goal.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct LessonError {
    /// In the lesson file, or 0.
    pub line: usize,
    pub message: Fault,
}

pub type LessonResult<T> = Result<T, NoAnswer<LessonError>>;

pub fn error_at(line: usize, message: Fault) -> NoAnswer<LessonError> {
    NoAnswer::Failed(LessonError { line, message })
}

impl std::fmt::Display for LessonError {
    fn fmt(&self, out: &mut std::fmt::Formatter) -> std::fmt::Result {
        self.message.fmt(out)
    }
}

impl From<LessonError> for Fault {
    fn from(error: LessonError) -> Self {
        error.message
    }
}

impl From<NoAnswer<Self>> for LessonError {
    fn from(fault: NoAnswer<Self>) -> Self {
        match fault {
            NoAnswer::Waiting => Self { line: 0, message: fault.reason() },
            NoAnswer::Failed(error) => error,
        }
    }
}

impl Line {
    pub fn fault(&self, message: Fault) -> NoAnswer<LessonError> {
        error_at(self.number, message)
    }

    /// Other text on the same line.
    pub fn part(&self, text: &str) -> Self {
        Self { number: self.number, text: text.trim().into() }
    }
}

#[derive(Clone, Copy)]
pub struct Scope<'a> {
    pub runner: &'a JobRunner<'a>,
    pub start: &'a Scene,
    pub now: &'a Scene,
    /// From `let`. A later one hides an earlier one, and any hides a quantity.
    pub values: &'a [(String, f64)],
}

/// Each word of the text, with a number or a name in brackets that follows it, such as `start.f(0.5)`.
fn words(text: &str) -> Vec<&str> {
    let is_inner = |character: char| character.is_ascii_alphanumeric() || matches!(character, '_' | '.');
    let (mut words, mut rest) = (Vec::new(), text);
    while let Some(start) = rest.find(|character: char| character.is_ascii_alphabetic()) {
        let length = rest[start..].find(|character| !is_inner(character)).unwrap_or(rest.len() - start);
        let (word, after) = rest[start..].split_at(length);
        let argument = after
            .strip_prefix('(')
            .and_then(|inner| inner.split_once(')'))
            .filter(|(inner, _)| inner.trim().parse::<f64>().is_ok() || inner.trim().chars().all(is_inner));
        words.extend(argument.map(|(inner, _)| &rest[start..start + length + inner.len() + 2]));
        words.push(word);
        rest = after;
    }
    words
}

/// The text with each word replaced that `replacement` gives something for.
pub fn with_names(text: &str, replacement: &mut dyn FnMut(&str) -> Option<String>) -> String {
    let (mut changed, mut done) = (String::new(), 0);
    for word in words(text) {
        let start = word.as_ptr().addr() - text.as_ptr().addr();
        if let Some(new) = (start >= done).then(|| replacement(word)).flatten() {
            changed += &format!("{}{new}", &text[done..start]);
            done = start + word.len();
        }
    }
    changed + &text[done..]
}

/// A student may type it back, where a mark between thousands could be a decimal mark.
fn ungrouped(value: f64, digits: usize) -> String {
    or_infinity(value, digits).replace(group_mark(), "")
}

impl Scope<'_> {
    /// A place may be given by a name from `let`, as in `f(t)`.
    fn quantity(&self, word: &str) -> Option<Mention> {
        let named = word.strip_suffix(')').and_then(|call| call.split_once('(')).and_then(|(function, argument)| {
            let (_, place) = self.values.iter().rfind(|(own, _)| own == argument.trim())?;
            Some(format!("{function}({place})"))
        });
        Mention::parse(named.as_deref().unwrap_or(word))
    }

    /// NaN where a quantity has no value, which makes any comparison false.
    pub fn evaluate(&self, line: &Line) -> LessonResult<f64> {
        // Two blanks come first, so that `x` cannot stand for whichever name is the only one.
        let (mut names, mut values, mut is_waiting) = (vec![String::new(); 2], vec![f64::NAN; 2], false);
        for word in words(&line.text) {
            let (scene, name) = word.strip_prefix("start.").map_or((self.now, word), |name| (self.start, name));
            let value = match (self.values.iter().rfind(|(own, _)| own == word), self.quantity(name)) {
                (Some((_, value)), _) => Ok(*value),
                (None, Some(quantity)) => quantity.measure(self.runner, scene, self.start),
                (None, None) => continue,
            };
            // A crash says nothing about the student's answer.
            if let Err(NoAnswer::Failed(Warning { code: Code::Failed, message })) = value {
                return Err(line.fault(message));
            }
            is_waiting |= matches!(value, Err(NoAnswer::Waiting));
            names.push(word.into());
            values.push(value.unwrap_or(f64::NAN));
        }
        let formula = Formula::parse(&line.text, &names).map_err(|error| line.fault(error.into()))?;
        if is_waiting { Err(NoAnswer::Waiting) } else { Ok(formula.evaluate(&values)) }
    }

    pub fn holds(&self, line: &Line) -> LessonResult<bool> {
        Ok(self.evaluate(line)?.abs() > 0.0)
    }

    /// The text with each `{{expression}}` replaced by its exact value.
    pub fn substituted(&self, line: &Line) -> LessonResult<String> {
        let mut parts = line.text.split("{{");
        let first = parts.next().unwrap_or_default().to_owned();
        parts.try_fold(first, |text, part| {
            let (expression, rest) =
                part.split_once("}}").ok_or_else(|| line.fault(fault!("expression-not-closed")))?;
            Ok(text + &typable(self.evaluate(&line.part(expression))?) + rest)
        })
    }

    fn filled(&self, prose: &Prose, write: fn(f64, usize) -> String) -> LessonResult<String> {
        prose.slots.iter().zip(1..).try_fold(prose.html.clone(), |html, (slot, number)| {
            let (value, digits) = self.slot_value(slot)?;
            Ok(html.replace(&format!("@{number}@"), &write(value, digits)))
        })
    }

    /// To be shown. A slot may end in `| digits`.
    pub fn html(&self, prose: &Prose) -> LessonResult<String> {
        self.filled(
            prose,
            |value, digits| {
                if value.is_nan() { t!("expression-undefined").into() } else { ungrouped(value, digits) }
            },
        )
    }

    /// With the same digits, and a decimal point in every language, so that it can be read back.
    pub fn with_plain_numbers(&self, prose: &Prose) -> LessonResult<String> {
        self.filled(prose, |value, digits| ungrouped(value, digits).replace(decimal_mark(), "."))
    }

    /// With the digits to show.
    pub fn slot_value(&self, slot: &Line) -> LessonResult<(f64, usize)> {
        let (expression, digits) = slot.text.split_once('|').unwrap_or((&slot.text, "3"));
        let digits = digits
            .trim()
            .parse()
            .ok()
            .filter(|digits| (1..=17).contains(digits))
            .ok_or_else(|| slot.fault(fault!("expression-count-digits-from")))?;
        Ok((self.evaluate(&slot.part(expression))?, digits))
    }

    /// A formula with a number in the place of every name but `variables`, as a student would type it.
    pub fn spelled_out(&self, line: &Line, variables: &[String]) -> LessonResult<String> {
        let mut fault = None;
        let text = with_names(&line.text, &mut |word| {
            let is_known = self.values.iter().any(|(name, _)| name == word) || self.quantity(word).is_some();
            let value =
                (is_known && variables.iter().all(|name| name != word)).then(|| self.evaluate(&line.part(word)))?;
            value.map(|value| format!("({})", typable(value))).map_err(|error| fault = Some(error)).ok()
        });
        fault.map_or(Ok(text), Err)
    }
}
