//! Checks that the answer which a worked solution prints is accepted when a student types it.

use crate::judge::meant;
use crate::{ExerciseInstance, LessonResult, Question, Response, error_at, typed};
use fitscope_results::JobRunner;
use fitscope_words::fault;

/// What `\frac` and its like apply to: a group in braces, or one character. With the text after it.
fn argument(latex: &str) -> (&str, &str) {
    let latex = latex.trim_start();
    let mut depth = 0;
    for (at, character) in latex.char_indices() {
        depth += i32::from(character == '{') - i32::from(character == '}');
        if depth <= 0 {
            let (group, rest) = latex.split_at(at + character.len_utf8());
            return (group.strip_prefix('{').and_then(|inner| inner.strip_suffix('}')).unwrap_or(group), rest);
        }
    }
    (latex, "")
}

/// As a student would copy it from the page.
fn copied(latex: &str) -> String {
    let Some((before, after)) = latex.split_once(['\\', '^']) else { return latex.replace('{', "(").replace('}', ")") };
    if latex[before.len()..].starts_with('^') {
        let (power, rest) = argument(after);
        return format!("{}^({}){}", copied(before), copied(power), copied(rest));
    }
    let length = after.find(|character: char| !character.is_ascii_alphabetic()).unwrap_or(after.len());
    let (command, rest) =
        after.split_at(if length == 0 { after.chars().next().map_or(0, char::len_utf8) } else { length });
    let (first, after_first) = argument(rest);
    let (second, after_second) = argument(after_first);
    let (text, rest) = match command {
        "frac" | "tfrac" | "dfrac" => (format!("(({})/({}))", copied(first), copied(second)), after_second),
        "ink" => (copied(second), after_second),
        "sqrt" => (format!(" sqrt({})", copied(first)), after_first),
        "text" | "mathrm" | "operatorname" => (copied(first), after_first),
        "cdot" | "times" => ("*".into(), rest),
        "approx" => ("=".into(), rest),
        "left" | "right" | "big" | "Big" | "bigl" | "bigr" | "quad" | "," | ";" | "!" | " " => (" ".into(), rest),
        name => (format!(" {name} "), rest),
    };
    format!("{}{text}{}", copied(before), copied(rest))
}

/// Chinese has no spaces, so any of its characters does.
fn ends_word(character: char) -> bool {
    " \n=;()،؛".contains(character) || character >= '\u{3000}'
}

/// Each side of each equation, and each word with a digit in it.
fn pieces(text: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    for (index, part) in text.replace("$$", "$").split(['$', '`']).enumerate() {
        let is_formula = index % 2 == 1;
        let part = if is_formula { copied(part) } else { part.into() };
        pieces.extend(part.split('=').filter(|_| is_formula).map(String::from));
        let words = part.split(ends_word).filter(|word| word.contains(|character: char| character.is_ascii_digit()));
        pieces.extend(words.map(|word| word.trim_end_matches([':', ',', '.']).into()));
    }
    pieces
}

/// A solution that prints no number and no formula passes.
pub fn check(instance: &ExerciseInstance, runner: &JobRunner) -> LessonResult<()> {
    let Some(exercise) = &instance.step.exercise else { return Ok(()) };
    let Question::Typed { answer, variables, tolerance, printed, .. } = &exercise.task else { return Ok(()) };
    let scope = instance.scope(runner, &instance.start);
    let pieces = pieces(&scope.with_plain_numbers(printed)?);
    let is_accepted = if variables.is_empty() {
        let right = meant(scope, answer, variables)?;
        let numbers: Vec<f64> = pieces.iter().flat_map(|piece| typed::numbers(piece, 1)).flatten().collect();
        let passes = |entry: usize, number: f64| !tolerance.misses(&vec![number; right.len()], &right).contains(&entry);
        numbers.is_empty() || (0..right.len()).all(|entry| numbers.iter().any(|&number| passes(entry, number)))
    } else {
        let is_right = |piece: &String| {
            instance.judge(runner, &Response::Text(piece.clone())).is_ok_and(|verdict| verdict.is_right)
        };
        pieces.is_empty() || pieces.iter().any(is_right)
    };
    match is_accepted {
        true => Ok(()),
        false => Err(error_at(answer.number, fault!("printed-nothing-solution-prints"))),
    }
}
