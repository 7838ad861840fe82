//! Marks what a student did, and proves that an exercise is fair.

use crate::{ExerciseInstance, LessonResult, Line, Prose, Question, Scope, Tolerance, error_at, typed};
use fitscope_numeric::digits::{round_to, significant, typable, with_decimal_mark};
use fitscope_numeric::formula::Formula;
use fitscope_numeric::random::{Purpose, Random};
use fitscope_results::JobRunner;
use fitscope_scene::Scene;
use fitscope_words::{Fault, fault, t};

/// Two formulas are equal if they agree at this many random places.
const PLACES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Response {
    Scene(Box<Scene>),
    Text(String),
    /// Choices and lines go by their place in the lesson file.
    Choice(usize),
    Order(Vec<usize>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    pub is_right: bool,
    /// An entry that could not be read, or an answer to a sealed question. It is no try.
    pub is_unjudged: bool,
    /// HTML.
    pub feedback: String,
}

impl Verdict {
    pub fn remark(text: &str) -> Self {
        Self { is_unjudged: true, ..wrong(text) }
    }
}

fn wrong(text: &str) -> Verdict {
    Verdict { feedback: Prose::plain(text).html, ..Verdict::default() }
}

/// The numbers that a typed answer stands for, as [`meant`] gives them for the right one.
fn read(text: &str, answer: &Line, variables: &[String]) -> Result<Vec<f64>, Fault> {
    if variables.is_empty() {
        return typed::numbers(text, answer.text.split(';').count());
    }
    let values = |formula: Formula| places(variables.len()).iter().map(|at| formula.evaluate(at)).collect();
    typed::formula(text, variables).map(values)
}

/// As they could be typed.
fn listed(numbers: &[f64], digits: usize) -> String {
    numbers.iter().map(|&number| with_decimal_mark(&typable(round_to(number, digits)))).collect::<Vec<_>>().join("; ")
}

fn places(variables: usize) -> Vec<Vec<f64>> {
    let mut random = Random::new(1, Purpose::Lesson);
    (0..PLACES).map(|_| (0..variables).map(|_| random.between(0.2, 3.0)).collect()).collect()
}

/// The numbers that an answer stands for: its entries, or a formula's values at the random places.
pub(crate) fn meant(scope: Scope, answer: &Line, variables: &[String]) -> LessonResult<Vec<f64>> {
    if variables.is_empty() {
        return answer.text.split(';').map(|entry| scope.evaluate(&answer.part(entry))).collect();
    }
    let at = |place: Vec<f64>| {
        let values: Vec<(String, f64)> =
            scope.values.iter().cloned().chain(variables.iter().cloned().zip(place)).collect();
        Scope { values: &values, ..scope }.evaluate(answer)
    };
    places(variables.len()).into_iter().map(at).collect()
}

fn how_it_misses(given: &[f64], right: &[f64], tolerance: Tolerance, is_formula: bool) -> String {
    let ratio = given[0] / right[0];
    let is_multiple = ratio.is_normal()
        && tolerance.for_mistakes().accepts(given, &right.iter().map(|value| ratio * value).collect::<Vec<_>>());
    match given.len() {
        _ if is_multiple && (ratio + 1.0).abs() < 0.03 => t!("judge-size-right-but").into(),
        _ if is_formula && is_multiple => {
            t!("judge-times-right-formula", ratio = significant(ratio, 3))
        }
        _ if is_formula => t!("judge-formula-does-not").into(),
        _ if tolerance.is_nearly(given, right) => match tolerance {
            Tolerance::Exact => t!("judge-nearly-answer-exact").into(),
            Tolerance::Digits(digits) => {
                t!("judge-nearly-give-significant", digits)
            }
            Tolerance::Share(_) => t!("judge-nearly-keep-more").into(),
        },
        1 if given[0] > right[0] => t!("judge-too-large").into(),
        1 => t!("judge-too-small").into(),
        count => match tolerance.misses(given, right)[..] {
            [only] => t!("judge-number-your-not", place = only + 1, count),
            ref wrong if wrong.len() == count => t!("judge-none-your-numbers").into(),
            ref wrong => t!("judge-your-numbers-not", wrong = wrong.len(), count),
        },
    }
}

impl ExerciseInstance {
    pub fn can_read(&self, text: &str) -> bool {
        let Some(Question::Typed { answer, variables, .. }) = self.task() else { return false };
        read(text, answer, variables).is_ok()
    }

    /// For a sealed question: only whether the answer is whole and can be read.
    fn receipt(&self, response: &Response) -> Verdict {
        match (self.task(), response) {
            _ if !self.is_attempted(response) => Verdict::remark(t!("judge-there-no-answer")),
            (Some(Question::Typed { answer, variables, .. }), Response::Text(text)) => {
                match read(text, answer, variables) {
                    Ok(numbers) if variables.is_empty() => {
                        Verdict::remark(&t!("judge-recorded-as", numbers = listed(&numbers, 9)))
                    }
                    Ok(_) => Verdict::remark(t!("judge-your-answer-recorded")),
                    Err(reason) => Verdict::remark(&reason.to_string()),
                }
            }
            (Some(Question::Order { lines }), Response::Order(order)) if order.len() < lines.len() => {
                Verdict::remark(t!("judge-not-every-line"))
            }
            _ => Verdict::remark(t!("judge-your-answer-recorded")),
        }
    }

    pub fn judge(&self, runner: &JobRunner, response: &Response) -> LessonResult<Verdict> {
        if self.is_sealed() {
            return Ok(self.receipt(response));
        }
        let scope = self.scope(runner, &self.start);
        let told = |is_right: bool, scope: Scope, prose: &Prose| {
            Ok(Verdict { is_right, is_unjudged: false, feedback: scope.html(prose)? })
        };
        match (self.task(), response) {
            (Some(Question::Do { goal, feedback, .. }), Response::Scene(scene)) => {
                let scene = &self.start.imposed_on(scene);
                let scope = self.scope(runner, scene);
                if let Err(reason) = self.start.permits(scene) {
                    return Ok(wrong(&reason.to_string()));
                }
                if scope.holds(goal)? {
                    return Ok(Verdict { is_right: true, ..Verdict::default() });
                }
                for (condition, prose) in feedback {
                    if scope.holds(condition)? {
                        return told(false, scope, prose);
                    }
                }
                Ok(wrong(t!("judge-not-there-yet")))
            }
            (Some(Question::Typed { answer, variables, mistakes, tolerance, .. }), Response::Text(text)) => {
                let right = meant(scope, answer, variables)?;
                let given = match read(text, answer, variables) {
                    Ok(given) if tolerance.accepts(&given, &right) => {
                        return Ok(Verdict { is_right: true, ..Verdict::default() });
                    }
                    Ok(given) => given,
                    Err(reason) => return Ok(Verdict::remark(&reason.to_string())),
                };
                for (mistake, prose) in mistakes {
                    if tolerance.for_mistakes().accepts(&given, &meant(scope, mistake, variables)?) {
                        return told(false, scope, prose);
                    }
                }
                Ok(wrong(&how_it_misses(&given, &right, *tolerance, !variables.is_empty())))
            }
            (Some(Question::Predict { choices, then, .. }), &Response::Choice(choice)) if choice < choices.len() => {
                told(choice == 0, self.scope(runner, &self.after(runner, then, 1.0)?), &choices[choice][1])
            }
            (Some(Question::Order { lines }), Response::Order(order)) if order.len() == lines.len() => {
                match (0..lines.len()).find(|&place| order[place] != place) {
                    Some(place) => {
                        let reason = lines.get(order[place]).map(|[_, reason]| scope.html(reason)).transpose()?;
                        let mut verdict = wrong(&t!("judge-line-comes-too", place = place + 1));
                        verdict.feedback.extend(reason);
                        Ok(verdict)
                    }
                    None => Ok(Verdict { is_right: true, ..Verdict::default() }),
                }
            }
            (Some(Question::Explain), _) => Ok(self.receipt(response)),
            (Some(Question::Order { .. }), Response::Order(_)) => Ok(wrong(t!("judge-not-every-line"))),
            _ => Ok(wrong(t!("judge-no-answer-exercise"))),
        }
    }

    /// Of a question that is answered by typing, for the teacher who marks it.
    pub fn right_answer(&self, runner: &JobRunner) -> LessonResult<Option<String>> {
        let task = self.task().filter(|_| !self.is_sealed());
        let Some(Question::Typed { answer, variables, tolerance, .. }) = task else { return Ok(None) };
        let scope = self.scope(runner, &self.start);
        if !variables.is_empty() {
            return Ok(Some(scope.spelled_out(answer, variables)?));
        }
        let right = meant(scope, answer, variables)?;
        let is_enough = |&digits: &usize| right.iter().all(|&own| tolerance.accepts(&[round_to(own, digits)], &[own]));
        Ok(Some(listed(&right, (6..15).find(is_enough).unwrap_or(15))))
    }

    /// The worked solution as a student would give it, and the start and plausible wrong answers.
    pub fn examples(&self, runner: &JobRunner) -> LessonResult<Vec<(Response, bool, usize)>> {
        let (scope, here) = (self.scope(runner, &self.start), self.step.line);
        Ok(match self.task() {
            Some(Question::Do { solution, also, wrong, .. }) => {
                let tried = |(actions, is_right): (&Line, bool)| -> LessonResult<_> {
                    Ok((Response::Scene(self.after(runner, actions, 1.0)?.into()), is_right, actions.number))
                };
                let idle = Line { number: here, text: String::new() };
                // A teacher's own task has no solution.
                [(solution, true), (&idle, false)]
                    .into_iter()
                    .skip(usize::from(solution.text.is_empty()))
                    .chain(also.iter().map(|actions| (actions, true)))
                    .chain(wrong.iter().map(|actions| (actions, false)))
                    .map(tried)
                    .collect::<Result<_, _>>()?
            }
            Some(Question::Typed { answer, variables, mistakes, tolerance, .. }) => {
                let decimals = if let Tolerance::Digits(digits) = *tolerance { digits as usize - 1 } else { 2 };
                let typed_value = |value: &f64| match tolerance {
                    Tolerance::Exact => format!("{value:.9e}"),
                    Tolerance::Digits(_) | Tolerance::Share(_) => format!("{value:.decimals$e}"),
                };
                let typed = |(line, is_right): (&Line, bool)| -> LessonResult<_> {
                    let text = match variables.is_empty() {
                        true => meant(scope, line, variables)?.iter().map(typed_value).collect::<Vec<_>>().join("; "),
                        false => scope.spelled_out(line, variables)?,
                    };
                    Ok((Response::Text(text), is_right, line.number))
                };
                let all = [(answer, true)].into_iter().chain(mistakes.iter().map(|(line, _)| (line, false))).map(typed);
                all.chain([Ok((Response::Text(String::new()), false, here))]).collect::<Result<_, _>>()?
            }
            Some(Question::Predict { choices, .. }) => {
                (0..choices.len()).map(|choice| (Response::Choice(choice), choice == 0, here)).collect()
            }
            Some(Question::Order { lines }) => vec![
                (Response::Order((0..lines.len()).collect()), true, here),
                (Response::Order(self.shuffled(lines.len())), false, here),
            ],
            _ => Vec::new(),
        })
    }

    /// The solution passes, the start and the wrong answers fail, and what is predicted does happen.
    pub fn prove(&self, runner: &JobRunner) -> LessonResult<()> {
        if self.is_sealed() {
            return Ok(());
        }
        for (response, is_right, line) in self.examples(runner)? {
            if self.judge(runner, &response)?.is_right != is_right {
                let message =
                    if is_right { fault!("judge-solution-does-not") } else { fault!("judge-starting-state-or") };
                return Err(error_at(line, message));
            }
        }
        match self.task() {
            Some(Question::Predict { then, check, is_prediction: true, .. })
                if !self.scope(runner, &self.after(runner, then, 1.0)?).holds(check)? =>
            {
                Err(check.fault(fault!("judge-what-predicted-does")))
            }
            _ => Ok(()),
        }
    }

    /// The scene that the worked solution and the explanation speak of.
    pub fn solved_scene(&self, runner: &JobRunner) -> LessonResult<Scene> {
        match self.task() {
            Some(Question::Do { solution: actions, .. } | Question::Predict { then: actions, .. }) => {
                self.after(runner, actions, 1.0)
            }
            _ => Ok(self.start.clone()),
        }
    }
}
