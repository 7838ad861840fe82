//! The prose of a lesson or a deck, apart from all that is run. A translation holds only the prose.

use std::collections::BTreeSet;

/// The headings whose argument is shown to the student.
const LABELLED: [&str; 3] = ["right", "choice", "line"];
const FIELDS: [&str; 2] = ["After:", "Picture:"];

/// A heading and what stands under it.
#[derive(Clone, Debug, Default)]
struct Block {
    /// `#`, `##`, or `###` with its keyword.
    heading: String,
    argument: String,
    /// A step's scene, or the lesson's fields.
    fixed: String,
    body: String,
}

impl Block {
    fn is_labelled(&self) -> bool {
        self.heading.strip_prefix("### ").is_none_or(|keyword| LABELLED.contains(&keyword))
    }

    fn has_prose(&self) -> bool {
        self.is_labelled() || !self.body.trim().is_empty()
    }

    fn words(&self) -> String {
        format!("{}\n{}", if self.is_labelled() { &self.argument } else { "" }, self.body)
    }
}

/// A step, or with no name the lesson's title and summary.
#[derive(Clone, Debug, Default)]
pub struct LessonPart {
    pub name: String,
    blocks: Vec<Block>,
}

pub fn sections(text: &str) -> Vec<LessonPart> {
    let (mut sections, mut is_in_scene) = (Vec::<LessonPart>::new(), false);
    for line in text.lines() {
        let block = |heading: &str, argument: &str| Block {
            heading: heading.into(),
            argument: argument.trim().into(),
            ..Block::default()
        };
        if !is_in_scene && let Some((heading @ ("#" | "##"), rest)) = line.split_once(' ') {
            let (title, name) = rest.rsplit_once("{#").unwrap_or((rest, ""));
            sections.push(LessonPart {
                name: name.trim_end_matches([' ', '}']).into(),
                blocks: vec![block(heading, title)],
            });
            continue;
        }
        let Some(LessonPart { blocks, name }) = sections.last_mut() else { continue };
        if line.starts_with("### ") {
            let (heading, argument) = line.split_once([':', '：']).unwrap_or((line, ""));
            blocks.push(block(heading.trim(), argument));
            continue;
        }
        let is_fence = line.starts_with("```");
        let is_fixed = is_in_scene || is_fence || name.is_empty() && FIELDS.iter().any(|field| line.starts_with(field));
        is_in_scene ^= is_fence;
        let Some(last) = blocks.last_mut() else { continue };
        *(if is_fixed { &mut last.fixed } else { &mut last.body }) += &format!("{line}\n");
    }
    sections
}

/// Without the words in its `\text{…}`, and the spaces and stops that are no part of the mathematics.
fn bare_formula(formula: &str) -> String {
    let mut pieces = formula.split("\\text{");
    let start = pieces.next().unwrap_or_default();
    let rest = pieces.map(|piece| piece.split_once('}').map_or("", |(_, after)| after));
    let bare: String = std::iter::once(start).chain(rest).flat_map(str::split_whitespace).collect();
    bare.trim_end_matches(['.', ',', ';', '。', '，']).into()
}

/// The computed numbers, the formulas and the written numbers of a text.
fn facts(text: &str) -> BTreeSet<String> {
    let slots = text.split("{{").skip(1).filter_map(|piece| piece.split_once("}}"));
    let mut facts: BTreeSet<String> = slots.map(|(slot, _)| format!("{{{{{slot}}}}}")).collect();
    let text = text.replace("\\$", "").replace("$$", "$");
    facts.extend(text.split('$').skip(1).step_by(2).map(|formula| format!("${}$", bare_formula(formula))));
    for words in text.split('$').step_by(2) {
        let outside = words.split("{{").map(|piece| piece.rsplit("}}").next().unwrap_or_default());
        let runs = outside
            .flat_map(|piece| piece.split(|character: char| !matches!(character, '0'..='9' | '.' | ',' | '\u{202f}')));
        facts.extend(runs.map(|run| run.replace(['.', ',', '\u{202f}'], "")).filter(|digits| digits.len() > 1));
    }
    facts
}

impl LessonPart {
    fn written(&self, is_whole: bool) -> String {
        let mut text = String::new();
        for block in self.blocks.iter().filter(|block| is_whole || block.has_prose()) {
            let Block { heading, argument, fixed, body } = block;
            text += &match heading.as_str() {
                "#" => format!("# {argument}\n"),
                "##" => format!("## {argument} {{#{}}}\n", self.name),
                _ if argument.is_empty() || !is_whole && !block.is_labelled() => format!("{heading}\n"),
                _ => format!("{heading}: {argument}\n"),
            };
            text += if is_whole { fixed } else { "" };
            text += body;
        }
        text
    }

    /// As a lesson has it.
    pub fn source(&self) -> String {
        self.written(true)
    }

    /// As a translation has it.
    pub fn prose(&self) -> String {
        format!("{}\n\n", self.written(false).trim_end())
    }

    /// This English section in the words of its translation.
    pub fn reworded(&self, translation: &Self) -> Result<Self, String> {
        let headings = |section: &Self| -> Vec<String> {
            section.blocks.iter().filter(|block| block.has_prose()).map(|block| block.heading.clone()).collect()
        };
        if headings(self) != headings(translation) {
            return Err(format!("must have these headings, each with its text: {}", headings(self).join(", ")));
        }
        let mut section = self.clone();
        let with_prose = section.blocks.iter_mut().filter(|block| block.has_prose());
        for (block, words) in with_prose.zip(translation.blocks.iter().filter(|block| block.has_prose())) {
            let (own, theirs) = (facts(&block.words()), facts(&words.words()));
            if let Some(fact) = own.difference(&theirs).next() {
                return Err(format!("has lost {fact} under “{}”", block.heading));
            }
            if let Some(fact) = theirs.difference(&own).next() {
                return Err(format!("has {fact} under “{}”, which the English does not", block.heading));
            }
            if block.is_labelled() {
                block.argument = words.argument.clone();
            }
            block.body = words.body.clone();
        }
        Ok(section)
    }
}
