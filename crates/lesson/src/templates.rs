//! What the editor inserts: a step of each kind, written for the scene at hand so that it passes its check as it is.

use crate::own::{VERSION, scene_definition};
use crate::statements::{self, Statements};
use fitscope_choice::Choice;
use fitscope_model::Parameter;
use fitscope_scene::Scene;
use fitscope_words::{Fault, t};

fitscope_choice::choices! {
    Template {
        Text: "look", t!("templates-text-only");
        Do: "tune", t!("lesson-do-plot");
        Typed: "work-out", t!("lesson-work-out");
        Predict: "predict", t!("lesson-predict");
        Gap: "derive", t!("templates-complete-formula");
        Order: "order", t!("templates-put-lines-order");
    }
}

/// The text after an insertion, and the line, counted from 1, to put the cursor on.
pub type Inserted = Result<(String, usize), Fault>;

pub fn new_lesson(title: &str) -> String {
    format!("# {title}\nVersion: {VERSION}\nSay in one sentence what it teaches.\n")
}

/// As it follows a verb in the templates, whose text is the same in every language.
fn in_english(parameter: Parameter) -> &'static str {
    match parameter {
        Parameter::Degree => "the degree",
        Parameter::Lambda => "λ",
        Parameter::Bandwidth => "h",
        Parameter::Neighbours => "k",
        Parameter::Sigma => "width σ",
        Parameter::C => "C",
        Parameter::Knots => "the number of knots",
        Parameter::Size => "the size",
    }
}

impl Template {
    /// In the templates, `PARAMETER` and `WORDS` stand for the model's main parameter, and `SCORE` for its
    /// cross-validation error.
    fn source(self) -> &'static str {
        match self {
            Self::Text => include_str!("../../../assets/templates/look.md"),
            Self::Do => include_str!("../../../assets/templates/tune.md"),
            Self::Typed => include_str!("../../../assets/templates/work-out.md"),
            Self::Predict => include_str!("../../../assets/templates/predict.md"),
            Self::Gap => include_str!("../../../assets/templates/derive.md"),
            Self::Order => include_str!("../../../assets/templates/order.md"),
        }
    }

    /// Adds a step after the one that holds the line.
    pub fn insert(self, text: &str, line: usize, scene: &Scene) -> Inserted {
        let Statements { lines: setup, definition } = statements::of(scene, text, self == Self::Text)?;
        let parameter = scene.model.parameters()[0];
        let name = (1..)
            .map(|number| format!("{}-{number}", self.key()))
            .find(|name| !text.contains(&format!("{{#{name}}}")))
            .unwrap_or_default();
        let is_exact = scene.model.is_smoother();
        let step = (self
            .source()
            .replace("NAME", &name)
            .replace("PARAMETER", parameter.key())
            .replace("WORDS", in_english(parameter)))
        .replace("SCORE", if is_exact { "loocv" } else { "kfold" })
        .replace("SCENE", &setup.join("\n"));
        let mut lines: Vec<&str> = text.lines().collect();
        let is_boundary = |line: &&str| line.starts_with("## ") || scene_definition(line).is_some();
        let last = lines
            .iter()
            .rposition(|line| scene_definition(line).is_none() && !line.trim().is_empty())
            .map_or(0, |last| last + 1);
        let start = line.min(last);
        let end = lines[start..].iter().position(is_boundary).map_or(lines.len(), |offset| start + offset);
        let place = lines[..end].iter().rposition(|line| !line.trim().is_empty()).map_or(0, |last| last + 1);
        lines.splice(place..end, [""].into_iter().chain(step.lines()).chain([""]));
        Ok((joined(&lines, definition), place + 2))
    }
}

fn joined(lines: &[&str], definition: Option<String>) -> String {
    let text = lines.join("\n").trim_end().to_owned() + "\n";
    definition.into_iter().fold(text, |text, definition| format!("{text}\n{definition}\n"))
}

/// Inside a `scene` block, the scene takes the place of the statements that set one before the first `let`. Anywhere
/// else it makes a new step.
pub fn insert_scene(text: &str, line: usize, scene: &Scene) -> Inserted {
    let mut lines: Vec<&str> = text.lines().collect();
    let open = lines[..line.min(lines.len())]
        .iter()
        .rposition(|line| line.trim().starts_with("```"))
        .filter(|&open| lines[open].trim() == "```scene");
    let close = open.and_then(|open| Some(open + lines[open..].iter().position(|line| line.trim() == "```")?));
    let Some((open, close)) = open.zip(close) else { return Template::Text.insert(text, line, scene) };
    let Statements { lines: setup, definition } = statements::of(scene, text, false)?;
    let starts = |line: &str, words: &[&str]| words.iter().any(|word| line.trim().starts_with(word));
    let first_let = (open..close).find(|&index| starts(lines[index], &["let "])).unwrap_or(close);
    let is_replaced = |index: usize| {
        starts(lines[index], &["workspace:", "dataset:", "scene:", "panels:", "enlarge:"])
            || index < first_let && starts(lines[index], &["set:"])
    };
    let kept: Vec<&str> = (open + 1..close).filter(|&index| !is_replaced(index)).map(|index| lines[index]).collect();
    lines.splice(open + 1..close, setup.iter().map(String::as_str).chain(kept));
    Ok((joined(&lines, definition), open + 2))
}
