//! Parses a lesson's text. The build and the editor both come through here.

use crate::markup::{prose, with_slots};
use crate::own::{self, scene_definition};
use crate::{Exercise, Lesson, LessonError, LessonResult, Line, Prose, Question, Step, Tolerance, error_at};
use fitscope_results::NoAnswer;
use fitscope_words::fault;

pub const MAX_STEPS: usize = 60;
/// The limits keep down the work that a stranger's lesson can ask of the page.
pub const MAX_STEP_LINES: usize = 400;
pub const MAX_LINE_BYTES: usize = 4000;
pub const MAX_SCENE_BYTES: usize = 200_000;

#[derive(Clone, Copy, PartialEq)]
enum Author {
    Course,
    /// Of the course, whose English has been checked.
    Translator,
    User,
}

/// A `###` heading and what stands under it.
struct Subsection<'a> {
    keyword: &'a str,
    argument: Line,
    body: &'a [Line],
}

/// What comes before the first line with the prefix, and then each such line with what follows it.
fn sections<'a>(lines: &'a [Line], prefix: &str) -> (&'a [Line], Vec<&'a [Line]>) {
    let first = lines.iter().position(|line| line.text.starts_with(prefix)).unwrap_or(lines.len());
    (&lines[..first], lines[first..].chunk_by(|_, next| !next.text.starts_with(prefix)).collect())
}

struct Subsections<'a> {
    heading: &'a Line,
    all: Vec<Subsection<'a>>,
    author: Author,
}

impl<'a> Subsections<'a> {
    fn take(&mut self, keyword: &str) -> Vec<Subsection<'a>> {
        self.all.extract_if(.., |part| part.keyword == keyword).collect()
    }

    fn some(&mut self, keyword: &str, least: usize) -> LessonResult<Vec<Subsection<'a>>> {
        Some(self.take(keyword))
            .filter(|parts| parts.len() >= least)
            .ok_or_else(|| self.heading.fault(fault!("source-exercise-needs-least", least, keyword)))
    }

    /// Hints, feedback and wrong answers, which only the lessons that ship must have.
    fn aids(&mut self, keyword: &str, least: usize) -> LessonResult<Vec<Subsection<'a>>> {
        self.some(keyword, if self.author == Author::User { 0 } else { least })
    }

    fn one(&mut self, keyword: &str) -> LessonResult<Subsection<'a>> {
        let mut parts = self.some(keyword, 1)?;
        parts.get(1).map_or(Ok(()), |second| Err(second.argument.fault(fault!("source-there-can-only", keyword))))?;
        Ok(parts.remove(0))
    }

    fn has(&self, keyword: &str) -> bool {
        self.all.iter().any(|part| part.keyword == keyword)
    }

    fn conditions(&mut self, keyword: &str) -> LessonResult<Vec<(Line, Prose)>> {
        self.aids(keyword, 1)?.into_iter().map(|part| Ok((part.argument.clone(), part.explanation()?))).collect()
    }

    fn variables(&mut self) -> Vec<String> {
        let parts = self.take("variables");
        parts.iter().flat_map(|part| part.argument.text.split(',')).map(|name| name.trim().to_owned()).collect()
    }

    /// The form of an answer, in the students' copy of a sealed assignment.
    fn sealed_task(&mut self) -> LessonResult<Question> {
        let (form, variables) = (self.one("sealed")?.argument, self.variables());
        let option = |part: Subsection| Ok([prose(&[part.argument])?, Prose::default()]);
        let options = self.take("option").into_iter().map(option).collect::<LessonResult<Vec<_>>>()?;
        let digits = self.take("digits").pop().and_then(|part| part.argument.text.parse().ok());
        let typed = |count: usize, is_gap: bool| Question::Typed {
            answer: form.part(&vec!["0"; count.clamp(1, MAX_LINE_BYTES)].join(";")),
            variables,
            mistakes: Vec::new(),
            tolerance: digits.map_or(Tolerance::Exact, Tolerance::Digits),
            is_gap,
            printed: Prose::default(),
        };
        Ok(match form.text.split_once(' ').unwrap_or((&form.text, "")) {
            ("goal", _) => Question::of_goal(Line::default()),
            (keyword @ ("answer" | "gap"), count) => typed(count.parse().unwrap_or(1), keyword == "gap"),
            ("right", _) => Question::Predict {
                choices: options,
                then: Line::default(),
                check: Line::default(),
                is_prediction: true,
            },
            ("choice", _) => Question::of_choices(options),
            ("explain", _) => Question::Explain,
            ("line", _) => Question::Order { lines: options },
            _ => return Err(form.fault(fault!("source-no-kind-exercise"))),
        })
    }

    fn task(&mut self, solution: Option<Subsection>) -> LessonResult<Question> {
        let labelled = |parts: Vec<Subsection>| {
            parts
                .into_iter()
                .map(|part| Ok([prose(std::slice::from_ref(&part.argument))?, part.explanation()?]))
                .collect::<LessonResult<Vec<_>>>()
        };
        if self.has("goal") {
            let wrong = self.aids("wrong", 1)?.into_iter().map(|part| part.argument).collect();
            let solution = solution.map(|part| part.argument);
            if solution.as_ref().is_some_and(|actions| actions.text.is_empty()) {
                return Err(self.heading.fault(fault!("source-solution-needs-actions")));
            }
            return Ok(Question::Do {
                goal: self.one("goal")?.argument,
                feedback: self.conditions("when")?,
                solution: solution.unwrap_or_default(),
                also: self.take("also").into_iter().map(|part| part.argument).collect(),
                wrong,
            });
        }
        if !self.take("explain").is_empty() {
            return Ok(Question::Explain);
        }
        if self.has("right") && !self.has("then") && !self.has("check") {
            let options = [self.one("right")?].into_iter().chain(self.some("choice", 1)?);
            let option = |part: Subsection| Ok([prose(std::slice::from_ref(&part.argument))?, prose(part.body)?]);
            return Ok(Question::of_choices(options.map(option).collect::<LessonResult<_>>()?));
        }
        if self.has("right") {
            let choices = labelled([self.one("right")?].into_iter().chain(self.some("choice", 2)?).collect())?;
            return Ok(Question::Predict {
                choices,
                then: self.one("then")?.argument,
                check: self.one("check")?.argument,
                is_prediction: true,
            });
        }
        if self.has("line") {
            return Ok(Question::Order { lines: labelled(self.some("line", 3)?)? });
        }
        let is_gap = self.has("gap");
        let answer = self.one(if is_gap { "gap" } else { "answer" })?.argument;
        let variables = self.variables();
        let tolerance = match (self.take("digits").pop(), self.take("tolerance").pop()) {
            (Some(Subsection { argument, .. }), None) if argument.text == "exact" => Tolerance::Exact,
            (Some(Subsection { argument, .. }), None) => {
                let digits = argument.text.parse().ok().filter(|digits| (1..=9).contains(digits));
                Tolerance::Digits(digits.ok_or_else(|| argument.fault(fault!("source-digits-or-exact")))?)
            }
            (None, Some(Subsection { argument, .. })) => Tolerance::Share(
                argument
                    .text
                    .parse()
                    .ok()
                    .filter(|share| (0.0..1.0).contains(share))
                    .ok_or_else(|| argument.fault(fault!("source-tolerance-share-such")))?,
            ),
            (None, None) => Tolerance::Share(if variables.is_empty() { 0.02 } else { 0.005 }),
            (Some(digits), Some(_)) => return Err(digits.argument.fault(fault!("source-give-digits-or"))),
        };
        let (mistakes, printed) = (self.conditions("mistake")?, with_slots(solution.map_or(&[], |part| part.body))?);
        Ok(Question::Typed { answer, variables, mistakes, tolerance, is_gap, printed })
    }
}

impl Subsection<'_> {
    fn explanation(&self) -> LessonResult<Prose> {
        let is_blank = self.body.iter().all(|line| line.text.trim().is_empty());
        if is_blank {
            Err(self.argument.fault(fault!("source-needs-some-text", keyword = self.keyword)))
        } else {
            prose(self.body)
        }
    }
}

/// Runs of digits, with any decimal point, outside `{{…}}` and names.
fn literals(text: &str) -> Vec<&str> {
    let outside = text
        .split("{{")
        .enumerate()
        .map(|(index, part)| if index == 0 { part } else { part.split_once("}}").map_or("", |(_, after)| after) });
    let words = outside.flat_map(|part| {
        part.split(|character: char| !character.is_ascii_alphanumeric() && !matches!(character, '.' | '_'))
    });
    words
        .map(|word| word.trim_matches('.'))
        .filter(|word| word.starts_with(|character: char| character.is_ascii_digit()) && word.parse::<f64>().is_ok())
        .collect()
}

/// A number in the prose must be computed, or stand in something that is run. Single digits are the constants of
/// formulas, and 10 is the base of a power.
fn check_numbers(lines: &[Line], is_run: &dyn Fn(&Line) -> bool) -> LessonResult<()> {
    let known: Vec<f64> = lines
        .iter()
        .filter(|line| is_run(line))
        .flat_map(|line| literals(&line.text))
        .filter_map(|number| number.parse().ok())
        .collect();
    for line in lines.iter().filter(|line| !is_run(line)) {
        let is_loose = |number: &&str| {
            number.len() > 1
                && *number != "10"
                && !line.text.contains(&format!("{{{number}}}"))
                && !number.parse().is_ok_and(|value| known.contains(&value))
        };
        if let Some(number) = literals(&line.text).into_iter().find(is_loose) {
            return Err(line.fault(fault!("source-number-neither-computed", number)));
        }
    }
    Ok(())
}

/// A `scene:` statement gets the scene that it names in the place of the name.
fn with_scene(line: Line, scenes: &[(&str, &str)]) -> LessonResult<Line> {
    let Some(name) = line.text.strip_prefix("scene:").map(str::trim) else { return Ok(line) };
    match scenes.iter().find(|(own, _)| *own == name) {
        Some((_, packed)) if packed.len() > MAX_SCENE_BYTES => Err(line.fault(fault!("source-scene-past-limit"))),
        Some((_, packed)) => Ok(line.part(&format!("scene: {packed}"))),
        None => Err(line.fault(fault!("source-no-line-starts", name = format!("{name:.40}")))),
    }
}

fn step(lesson: &str, lines: &[Line], author: Author, scenes: &[(&str, &str)]) -> LessonResult<Step> {
    let heading = &lines[0];
    if lines.len() > MAX_STEP_LINES {
        return Err(heading.fault(fault!("source-step-limited-lines")));
    }
    if let Some(line) = lines.iter().find(|line| line.text.len() > MAX_LINE_BYTES) {
        return Err(line.fault(fault!("source-line-limited-bytes")));
    }
    let (title, name) = heading.text[3..]
        .trim()
        .strip_suffix('}')
        .and_then(|text| text.rsplit_once(" {#"))
        .ok_or_else(|| heading.fault(fault!("source-steps-heading-ends")))?;
    let (opening, parts) = sections(&lines[1..], "### ");
    let fence = |text: &str| opening.iter().position(|line| line.text.trim() == text);
    let (open, close) = fence("```scene")
        .zip(fence("```"))
        .filter(|(open, close)| open < close)
        .ok_or_else(|| heading.fault(fault!("source-step-starts-scene")))?;
    let setup: Vec<Line> = opening[open + 1..close]
        .iter()
        .map(|line| line.part(&line.text))
        .filter(|line| !line.text.is_empty() && !line.text.starts_with('#'))
        .collect();
    if let Some(second) = setup.iter().filter(|line| line.text.starts_with("scene:")).nth(1) {
        return Err(second.fault(fault!("source-step-can-only")));
    }
    let run = [
        "goal",
        "when",
        "wrong",
        "solution",
        "also",
        "answer",
        "gap",
        "mistake",
        "then",
        "check",
        "tolerance",
        "digits",
    ];
    // A teacher may state any number. The lessons that ship must prove theirs.
    check_numbers(if author == Author::Course { &lines[1..] } else { &[] }, &|line| {
        setup.iter().any(|own| own.number == line.number)
            || run.iter().any(|word| line.text.starts_with(&format!("### {word}:")))
    })?;

    let all = parts.into_iter().map(|lines| {
        let (keyword, argument) = lines[0].text[4..].split_once(':').unwrap_or((&lines[0].text[4..], ""));
        Subsection { keyword: keyword.trim(), argument: lines[0].part(argument), body: &lines[1..] }
    });
    let mut parts = Subsections { heading, all: all.collect(), author };
    let words = [&opening[..open], &opening[close + 1..]].concat();
    let mut step = Step {
        id: format!("{lesson}/{name}"),
        title: title.into(),
        line: heading.number,
        setup: setup.into_iter().map(|line| with_scene(line, scenes)).collect::<Result<_, _>>()?,
        prose: prose(&words)?,
        ..Step::default()
    };
    if parts.has("why") {
        step.why = parts.one("why")?.explanation()?;
    }
    if parts.has("notes") {
        step.notes = parts.one("notes")?.explanation()?;
    }
    for part in parts.take("derivation") {
        step.derivation.extend(
            part.body
                .split(|line| line.text.trim().is_empty())
                .filter(|lines| !lines.is_empty())
                .map(prose)
                .collect::<Result<Vec<_>, _>>()?,
        );
    }
    if parts.has("sealed") {
        step.exercise = Some(Exercise::sealed(parts.sealed_task()?));
    } else if ["goal", "right", "line", "gap", "answer", "explain"].iter().any(|keyword| parts.has(keyword)) {
        let hints = parts.aids("hint", 2)?.iter().map(Subsection::explanation).collect::<Result<_, _>>()?;
        let solution = (parts.has("solution") || author != Author::User).then(|| parts.one("solution")).transpose()?;
        let working = solution.as_ref().map(Subsection::explanation).transpose()?.unwrap_or_default();
        step.exercise = Some(Exercise { hints, solution: working, ..Exercise::unaided(parts.task(solution)?) });
    }
    parts
        .all
        .first()
        .map_or(Ok(step), |part| Err(part.argument.fault(fault!("source-no-meaning-step", keyword = part.keyword))))
}

/// The steps that parse, and the first fault of each other one.
fn parse_steps(name: &str, text: &str, author: Author) -> LessonResult<(Lesson, Vec<LessonError>)> {
    if text.len() > own::MAX_BYTES {
        return Err(error_at(1, own::TOO_LARGE.into()));
    }
    let text = text.trim_start_matches('\u{feff}');
    let scenes: Vec<(&str, &str)> = text.lines().filter_map(scene_definition).collect();
    let numbered = text
        .lines()
        .zip(1..)
        .skip_while(|(text, _)| text.trim().is_empty())
        .filter(|(text, _)| scene_definition(text).is_none());
    let lines: Vec<Line> = numbered.map(|(text, number)| Line { number, text: text.into() }).collect();
    let (opening, steps) = sections(&lines, "## ");
    let find = |name: &str| opening.iter().find_map(|line| Some(line.part(line.text.strip_prefix(name)?)));
    if let Some(version) = find("Version:").filter(|version| version.text != own::VERSION) {
        return Err(version.fault(fault!(
            "source-lesson-version-fitscope",
            text = format!("{:.20}", version.text),
            version = own::VERSION
        )));
    }
    let title = opening.first().and_then(|line| line.text.strip_prefix("# ")).filter(|_| !steps.is_empty());
    let title = title.ok_or(error_at(1, fault!("source-lesson-starts-title")))?;
    if let Some(lines) = steps.get(MAX_STEPS) {
        return Err(lines[0].fault(fault!("source-lesson-limited-steps")));
    }
    let field = |name: &str| find(name).unwrap_or_default().text;
    let is_field =
        |line: &&Line| ["After:", "Picture:", "Version:", own::ID].iter().any(|name| line.text.starts_with(name));
    let words = opening[1..].iter().filter(|line| !is_field(line)).flat_map(|line| line.text.split_whitespace());
    let mut lesson = Lesson {
        name: name.into(),
        title: title.trim().into(),
        summary: words.collect::<Vec<_>>().join(" "),
        after: field("After:").split(',').map(str::trim).filter(|name| !name.is_empty()).map(Into::into).collect(),
        picture: (field("Picture:"), String::new()),
        ..Lesson::default()
    };
    let mut faults = Vec::new();
    for lines in steps {
        match step(name, lines, author, &scenes) {
            Ok(step) if lesson.steps.iter().any(|earlier| earlier.id == step.id) => {
                faults.push(lines[0].fault(fault!("source-earlier-step-name")).into())
            }
            Ok(step) => lesson.steps.push(step),
            Err(fault) => faults.push(fault.into()),
        }
    }
    Ok((lesson, faults))
}

/// A file's name is the lesson's, after a number that gives its place.
pub fn parse(file_stem: &str, text: &str) -> LessonResult<Lesson> {
    let name = file_stem.trim_start_matches(|character: char| character.is_ascii_digit() || character == '-');
    let (lesson, faults) = parse_steps(name, text, Author::Course)?;
    faults.into_iter().next().map_or(Ok(lesson), |fault| Err(NoAnswer::Failed(fault)))
}

pub fn parse_translation(name: &str, text: &str) -> LessonResult<Lesson> {
    let (lesson, faults) = parse_steps(name, text, Author::Translator)?;
    faults.into_iter().next().map_or(Ok(lesson), |fault| Err(NoAnswer::Failed(fault)))
}

/// As much of a user's lesson as parses, and what is wrong with the rest.
pub fn parse_own(text: &str) -> (Lesson, Vec<LessonError>) {
    let (mut lesson, faults) =
        parse_steps(own::NAME, text, Author::User).unwrap_or_else(|fault| (Lesson::default(), vec![fault.into()]));
    for step in &mut lesson.steps {
        let has = |word: &str| step.setup.iter().any(|line| line.text.contains(word));
        let has_fixed_points = ["scene:", "dataset:", "points =", "seed ="].into_iter().any(has);
        let is_random = has("random ") || has("rows:");
        for exercise in step.exercise.iter_mut() {
            let reads_points = match &exercise.task {
                Question::Do { .. } | Question::Predict { .. } => true,
                Question::Typed { variables, .. } => variables.is_empty(),
                Question::Order { .. } | Question::Explain => false,
            };
            exercise.has_variants = is_random || reads_points && !has_fixed_points;
        }
    }
    (lesson, faults)
}

/// A text of a prepared scene.
pub fn parse_task(text: &str) -> LessonResult<Prose> {
    if text.len() > MAX_LINE_BYTES {
        return Err(error_at(0, fault!("source-text-limited-bytes")));
    }
    prose(&text.lines().zip(1..).map(|(text, number)| Line { number, text: text.into() }).collect::<Vec<_>>())
}
