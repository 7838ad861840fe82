//! The students' copy of a sealed question. It holds what is shown, and nothing that decides or finds an answer.

use crate::expression::with_names;
use crate::identity::stable_hash;
use crate::item::{Item, ItemContent, Seal};
use crate::own::{LessonText, Place};
use crate::prepared::Ask;
use crate::{Dealt, LessonResult, Line, Response, error_at};
use fitscope_choice::Choice;
use fitscope_numeric::random::{Purpose, Random};
use fitscope_scene::format::{self, Field};
use fitscope_words::{Fault, fault, t};
use serde_json::Value;

/// Students share this many sets of numbers, which the teacher's page has dealt and proved.
pub const VARIANTS: usize = 25;

/// Far enough apart that dealing from one never reaches the next.
pub fn first_seed(slot: usize) -> u32 {
    1 + 1000 * slot as u32
}

#[derive(Clone, Debug, PartialEq)]
pub struct Variant {
    pub seed: u32,
    /// Of the names from `let` that the question shows or sets its scene with.
    pub values: Vec<f64>,
}

fn value_name(index: usize) -> String {
    format!("given{}", index + 1)
}

impl Variant {
    pub fn statements(&self) -> impl Iterator<Item = Line> {
        let statement = |(index, value): (usize, &f64)| format!("let {} = {value:e}", value_name(index));
        self.values.iter().enumerate().map(statement).map(|text| Line { number: 0, text })
    }

    pub fn write(&self) -> Value {
        [self.seed.into()].into_iter().chain(self.values.iter().map(|&value| Value::from(value))).collect()
    }

    pub fn read(field: &Field) -> Result<Self, Fault> {
        match field.list(&Field::number)?.split_first() {
            Some((&seed, values)) => Ok(Self { seed: seed as u32, values: values.into() }),
            None => field.wrong(t!("sealed-seed-values")),
        }
    }
}

/// Gives the names from `let` names that say nothing, and notes which are used.
#[derive(Default)]
struct Renaming {
    defined: Vec<String>,
    used: Vec<usize>,
}

impl Renaming {
    fn applied(&mut self, line: &str) -> String {
        let mut rename = |name: &str| {
            let index = self.defined.iter().rposition(|own| own == name)?;
            let known = self.used.iter().position(|&own| own == index);
            self.used.extend(known.is_none().then_some(index));
            Some(value_name(known.unwrap_or(self.used.len() - 1)))
        };
        let mut parts = line.split("{{");
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |text, part| {
            let (expression, rest) = part.split_at(part.find("}}").unwrap_or(0));
            format!("{text}{{{{{}{rest}", with_names(expression, &mut rename))
        })
    }
}

impl Item {
    /// For each choice or line in the students' copy, its place in the teacher's.
    fn secret_order(&self, count: usize) -> Vec<usize> {
        let Seal::Secret(secret) = &self.seal else { return (0..count).collect() };
        let mut order =
            Random::new(stable_hash(&format!("{secret} {}", self.key.id)), Purpose::Shuffle).permutation(count);
        // Lines are shown in this order, so it must not be the right one.
        if let ItemContent::Written(text) = &self.content
            && order.is_sorted()
            && text.places().any(|(place, _)| matches!(place, Place::Heading("line", _)))
        {
            order.reverse();
        }
        order
    }

    /// A response to the students' copy of this question, as one to the teacher's copy of `version`.
    pub fn response_to(&self, version: &Self, response: &Response) -> Response {
        let order = self.secret_order(self.content.options().len());
        let places = self.content.option_places(&version.content);
        let translated = |&place: &usize| order.get(place).map_or(place, |&own| places[own]);
        match response {
            Response::Choice(choice) => Response::Choice(translated(choice)),
            Response::Order(places) => Response::Order(places.iter().map(translated).collect()),
            Response::Scene(_) | Response::Text(_) => response.clone(),
        }
    }

    /// The text, and the places among an instance's values of those that it needs.
    fn sealed_text(&self, text: &LessonText, controls: &str) -> (LessonText, Vec<usize>) {
        let (mut renaming, mut lines, mut form) = (Renaming::default(), Vec::new(), Vec::new());
        for (place, line) in text.places() {
            match place {
                Place::Statement => match line.trim().strip_prefix("let ").and_then(|rest| rest.split_once('=')) {
                    Some((name, _)) => renaming.defined.push(name.trim().into()),
                    None if ["require:", "claim:", "controls:", "#"]
                        .iter()
                        .any(|word| line.trim().starts_with(word)) => {}
                    None => lines.push(renaming.applied(line)),
                },
                Place::Text if line.trim() == "```scene" => lines.push(format!("{line}\ncontrols: {controls}")),
                Place::Text => lines.push(renaming.applied(line)),
                Place::Heading(keyword @ ("answer" | "gap"), answer) => {
                    form.push(format!("### sealed: {keyword} {}", answer.split(';').count()));
                }
                Place::Heading("right", _)
                    if !text.places().any(|(place, _)| matches!(place, Place::Heading("then", _))) =>
                {
                    form.push("### sealed: choice".into());
                }
                Place::Heading(keyword @ ("goal" | "right" | "line" | "explain"), _) => {
                    form.push(format!("### sealed: {keyword}"))
                }
                Place::Scene => lines.push(line.into()),
                Place::Heading("variables" | "digits", _) => form.push(line.into()),
                Place::Heading(..) | Place::Body => {}
            }
        }
        form.dedup();
        let labels = text.options();
        let options = self
            .secret_order(labels.len())
            .into_iter()
            .map(|index| format!("### option: {}", renaming.applied(labels[index])));
        (LessonText(lines.into_iter().chain(form).chain(options).collect::<Vec<_>>().join("\n") + "\n"), renaming.used)
    }

    /// The students' copy. `dealt` has the teacher's instance for each slot, and may be empty for a lesson's exercise,
    /// which the app itself holds.
    pub fn for_students(&self, dealt: &[Dealt]) -> LessonResult<Self> {
        let starts = dealt.iter().map(|one| format::read_text(&one.start)).collect::<Result<Vec<_>, _>>();
        let starts = starts.map_err(|reason| error_at(0, reason))?;
        let (mut content, mut used) = (self.content.clone(), Vec::new());
        match &mut content {
            ItemContent::Exercise(_) => {}
            ItemContent::Written(text) => {
                let listed = starts.first().and_then(|start| start.view.brief.controls.clone()).unwrap_or_default();
                let mut names: Vec<&str> = listed.into_iter().map(Choice::key).collect();
                // Their order could show which of them the solution uses.
                names.sort_unstable();
                names.dedup();
                (*text, used) = self.sealed_text(text, &names.join(", "));
            }
            ItemContent::Own(own) => {
                own.hints.clear();
                match &mut own.ask {
                    Some(Ask::Goal(goal)) => goal.clear(),
                    Some(Ask::Number { answer, .. }) => *answer = vec!["0"; answer.split(';').count()].join(";"),
                    Some(Ask::Choice(options)) => {
                        *options =
                            self.secret_order(options.len()).into_iter().map(|index| options[index].clone()).collect()
                    }
                    Some(Ask::Words) | None => {}
                }
                match starts.iter().filter(|start| start.generator.is_some()).count() {
                    0 => own.scene.generator = None,
                    count if count < starts.len() => {
                        return Err(error_at(0, fault!("sealed-nearly-every-new")));
                    }
                    _ => {}
                }
            }
        }
        let variant = |one: &Dealt| Variant {
            seed: one.seed,
            values: used.iter().filter_map(|&index| Some(one.values.get(index)?.1)).collect(),
        };
        Ok(Self { content, seal: Seal::Dealt(dealt.iter().map(variant).collect()), revision: 0, ..self.clone() })
    }
}
