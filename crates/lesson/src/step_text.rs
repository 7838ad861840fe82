//! A prepared scene as a step of a lesson. What the form cannot state, such as a `let` or a `why`, is kept as it stands.

use crate::own::{LessonText, scene_definition, slug};
use crate::prepared::{Ask, Prepared};
use crate::statements::{self, Statements};
use fitscope_choice::Choice;
use fitscope_panel::Panel;
use fitscope_scene::controls::lockable;
use fitscope_scene::{Access, ControlId, Scene};
use fitscope_words::Fault;
use std::ops::Range;

const SETS_SCENE: [&str; 4] = ["workspace:", "dataset:", "scene:", "set:"];
const SETS_BRIEF: [&str; 6] = ["panels:", "enlarge:", "controls:", "fixed:", "rows:", "fit:"];
/// These stay when a step gets another kind of question.
const OF_ANY_STEP: [&str; 4] = ["why", "derivation", "hint", "notes"];

/// A `###` heading and what stands under it.
#[derive(Clone)]
struct HeadedText {
    keyword: String,
    argument: String,
    body: String,
}

#[derive(Default)]
struct Parts {
    title: String,
    statements: Vec<String>,
    text: String,
    sections: Vec<HeadedText>,
}

fn section(keyword: &str, argument: &str, body: &str) -> HeadedText {
    HeadedText { keyword: keyword.into(), argument: argument.into(), body: body.into() }
}

fn starts(line: &str, words: &[&str]) -> bool {
    words.iter().any(|word| line.trim().starts_with(word))
}

/// Markdown ignores the space, which keeps a heading in a text from starting a step.
fn guarded(text: &str) -> String {
    let guard = |line: &str| if line.starts_with(['#', '[']) { format!(" {line}\n") } else { format!("{line}\n") };
    text.trim().lines().map(guard).collect()
}

impl Parts {
    fn read(lines: &[&str]) -> Self {
        let title = lines[0][3..].rsplit_once(" {#").map_or("", |(title, _)| title.trim());
        let (mut parts, mut is_in_block) = (Self { title: title.into(), ..Self::default() }, false);
        for line in lines[1..].iter().filter(|line| scene_definition(line).is_none()) {
            match (line.strip_prefix("### "), parts.sections.last_mut()) {
                (Some(heading), _) => {
                    let (keyword, argument) = heading.split_once(':').unwrap_or((heading, ""));
                    parts.sections.push(section(keyword.trim(), argument.trim(), ""));
                }
                (None, Some(section)) => section.body += &format!("{line}\n"),
                (None, None) if line.trim() == if is_in_block { "```" } else { "```scene" } => {
                    is_in_block = !is_in_block
                }
                (None, None) if is_in_block => parts.statements.push((*line).into()),
                (None, None) => parts.text += &format!("{line}\n"),
            }
        }
        parts
    }

    fn write(&self, name: &str) -> String {
        let title = Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Untitled");
        let mut text =
            format!("## {title} {{#{name}}}\n```scene\n{}\n```\n{}\n", self.statements.join("\n"), guarded(&self.text));
        for HeadedText { keyword, argument, body } in &self.sections {
            text +=
                &format!("### {keyword}{}{argument}\n{}", if argument.is_empty() { "" } else { ": " }, guarded(body));
        }
        text
    }

    fn all(&self, keyword: &str) -> impl Iterator<Item = &HeadedText> {
        self.sections.iter().filter(move |section| section.keyword == keyword)
    }

    fn argument(&self, keyword: &str) -> Option<String> {
        self.all(keyword).next().map(|section| section.argument.clone())
    }

    /// `None` also for a question that the form cannot state.
    fn ask(&self) -> Option<Ask> {
        let digits = self.argument("digits").and_then(|digits| digits.parse().ok()).unwrap_or(2);
        let number = self
            .argument("answer")
            .filter(|_| self.argument("variables").is_none())
            .map(|answer| Ask::Number { answer, digits });
        let options: Vec<String> =
            self.all("right").chain(self.all("choice")).map(|option| option.argument.clone()).collect();
        let choice = (!options.is_empty()).then_some(Ask::Choice(options));
        self.argument("goal").map(Ask::Goal).or(number).or(choice).or(self.argument("explain").map(|_| Ask::Words))
    }

    fn set_ask(&mut self, ask: Option<&Ask>) {
        let old = self.ask();
        if old.as_ref() == ask {
            return;
        }
        let options: Vec<HeadedText> = self.all("right").chain(self.all("choice")).cloned().collect();
        let option = |(index, label): (usize, &String)| {
            let same = options.iter().find(|old| old.argument == *label).or(options.get(index));
            section(if index == 0 { "right" } else { "choice" }, label, same.map_or("", |old| &old.body))
        };
        let new = match ask {
            Some(Ask::Goal(goal)) => vec![section("goal", goal, "")],
            Some(Ask::Number { answer, digits }) => {
                vec![section("answer", answer, ""), section("digits", &digits.to_string(), "")]
            }
            Some(Ask::Choice(labels)) => labels.iter().enumerate().map(option).collect(),
            Some(Ask::Words) => vec![section("explain", "", "")],
            None => Vec::new(),
        };
        let is_same_kind = old.as_ref().map(std::mem::discriminant) == ask.map(std::mem::discriminant);
        let stated = ["goal", "answer", "digits", "tolerance", "right", "choice"];
        self.sections
            .retain(|old| OF_ANY_STEP.contains(&&*old.keyword) || is_same_kind && !stated.contains(&&*old.keyword));
        self.sections.splice(..0, new);
    }

    fn set_bodies(&mut self, keyword: &str, bodies: &[String]) {
        self.sections.retain(|old| old.keyword != keyword);
        self.sections
            .extend(bodies.iter().filter(|body| !body.trim().is_empty()).map(|body| section(keyword, "", body)));
    }
}

/// The lines of the step with this name.
fn span(lines: &[&str], name: &str) -> Option<Range<usize>> {
    let start =
        lines.iter().position(|line| line.starts_with("## ") && line.trim_end().ends_with(&format!("{{#{name}}}")))?;
    let length = lines[start + 1..].iter().position(|line| line.starts_with("## ") || scene_definition(line).is_some());
    Some(start..length.map_or(lines.len(), |length| start + 1 + length))
}

fn brief_statements(prepared: &Prepared) -> Vec<String> {
    let (scene, brief) = (&prepared.scene, &prepared.scene.view.brief);
    let own = || lockable(scene).into_iter().map(|(id, _)| id).chain([ControlId::Points]).collect();
    let mut shown: Vec<ControlId> = brief.controls.clone().unwrap_or_else(own);
    shown.retain(|id| !id.is_in_panel());
    let in_panels = || ControlId::all_with(ControlId::is_in_panel);
    let locks_panels = in_panels().any(|id| brief.locks(id));
    shown.extend(in_panels().filter(|&id| locks_panels && brief.frees(id)));
    let keys =
        |access: Access| shown.iter().filter(|&&id| brief.access(id) == access).map(|id| id.key()).collect::<Vec<_>>();
    let fixed: Vec<&str> = keys(Access::Locked).into_iter().chain(locks_panels.then_some("panels")).collect();
    let listed =
        |keyword: &str, names: Vec<&str>| (!names.is_empty()).then(|| format!("{keyword}: {}", names.join(", ")));
    let lines = [
        listed("panels", Panel::shown(scene).iter().map(|panel| panel.name).collect()),
        Panel::enlarged(scene).map(|panel| format!("enlarge: {}", panel.name)),
        brief.hides_fit.then(|| "fit: hidden".into()),
        listed("controls", keys(Access::Free)),
        listed("fixed", fixed),
        prepared.rows.map(|rows| format!("rows: {rows}")),
    ];
    lines.into_iter().flatten().collect()
}

/// The scene without what its brief's statements set.
fn bare(scene: &Scene) -> Scene {
    let mut bare = scene.clone();
    (bare.view.brief, bare.view.panels, bare.view.slots, bare.view.enlarged) =
        (Default::default(), Vec::new(), None, None);
    bare
}

impl LessonText {
    /// The step of this name. `scene` is the one that it sets up, with all its rows.
    pub fn prepared(&self, name: &str, scene: Scene) -> Option<Prepared> {
        let lines: Vec<&str> = self.0.lines().collect();
        let parts = Parts::read(&lines[span(&lines, name)?]);
        let bodies = |keyword: &'static str| parts.all(keyword).map(|section| section.body.trim().to_owned());
        Some(Prepared {
            title: parts.title.clone(),
            text: parts.text.trim().into(),
            ask: parts.ask(),
            hints: bodies("hint").collect(),
            rows: parts.statements.iter().find_map(|line| line.trim().strip_prefix("rows:")?.trim().parse().ok()),
            notes: bodies("notes").collect(),
            ..Prepared::of(scene)
        })
    }

    /// A name that no step has yet.
    pub fn unused_name(&self, title: &str) -> String {
        let names = (1..).map(|number| format!("{}-{number}", slug(title, "step")));
        names.into_iter().find(|name| !self.0.contains(&format!("{{#{name}}}"))).unwrap_or_default()
    }

    /// With this as its step `name`: in the place of the one that was read as `old`, or else as its last.
    pub fn with_step(&self, name: &str, old: Option<&Prepared>, new: &Prepared) -> Result<Self, Fault> {
        let mut lines: Vec<&str> = self.0.lines().collect();
        let found = span(&lines, name);
        let old = old.filter(|_| found.is_some());
        let mut parts = found.clone().map(|span| Parts::read(&lines[span])).unwrap_or_default();
        let mut definition = None;
        if old.is_none_or(|old| bare(&old.scene) != bare(&new.scene)) {
            let Statements { mut lines, definition: own } = statements::of(&new.scene, &self.0, new.ask.is_none())?;
            lines.retain(|line| !starts(line, &SETS_BRIEF));
            lines.extend(new.scene.view.restrictions.hide_numbers.then(|| "set: view hide-numbers = true".into()));
            parts.statements.retain(|line| !starts(line, &SETS_SCENE));
            parts.statements.splice(..0, lines);
            definition = own;
        }
        if old.is_none_or(|old| brief_statements(old) != brief_statements(new)) {
            parts.statements.retain(|line| !starts(line, &SETS_BRIEF));
            parts.statements.extend(brief_statements(new));
        }
        (parts.title, parts.text) = (new.title.clone(), new.text.clone());
        parts.set_ask(new.ask.as_ref());
        let has_question =
            new.ask.is_some() || ["gap", "line", "answer"].iter().any(|own| parts.argument(own).is_some());
        parts.set_bodies("hint", if has_question { &new.hints } else { &[] });
        parts.set_bodies("notes", std::slice::from_ref(&new.notes));

        let step = parts.write(name);
        let end = lines
            .iter()
            .rposition(|line| scene_definition(line).is_none() && !line.trim().is_empty())
            .map_or(0, |last| last + 1);
        let gap = found.is_none().then_some("");
        lines.splice(found.unwrap_or(end..end), gap.into_iter().chain(step.trim_end().lines()).chain([""]));
        lines.extend(definition.as_deref());
        Ok(Self(lines.join("\n").trim_end().to_owned() + "\n"))
    }
}

impl Prepared {
    /// As a lesson of one step.
    pub fn as_lesson(&self) -> Result<LessonText, Fault> {
        let title = Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("A question");
        LessonText(format!("# {title}\n")).versioned().with_step(
            "question",
            None,
            &Self { notes: String::new(), ..self.clone() },
        )
    }
}
