//! A lesson that a user wrote. It is kept and sent as its text, and parsed wherever it is opened.

use crate::identity::stamp;
use fitscope_scene::format::{Field, versions::LESSON};
use fitscope_words::{Fault, Label, label, t};
use serde_json::Value;

/// Stands where a lesson's name does in a step's id.
pub const NAME: &str = "own";
/// Of the text's format. A file with no `Version:` line has version 1.
pub const VERSION: &str = "1";
/// Starts the line that tells a lesson from others of its title.
pub const ID: &str = "Id:";
pub const MAX_BYTES: usize = 1_000_000;
pub const TOO_LARGE: Label = label!("own-too-large");
pub const MAX_ROWS: usize = 2000;
pub const TOO_MANY_ROWS: Label = label!("own-too-many-rows");
/// In keys and excerpts, which are the same in every language.
const UNTITLED: &str = "Untitled lesson";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct LessonText(pub String);

/// Where a line stands in a step.
#[derive(Clone, Copy, PartialEq)]
pub enum Place<'a> {
    /// Before the first `###`, and outside the `scene` block.
    Text,
    Statement,
    /// Its keyword and its argument.
    Heading(&'a str, &'a str),
    /// Under a heading.
    Body,
    /// A packed scene.
    Scene,
}

/// The name and the packed scene of a line such as `[dose]: 1.DATA`.
pub fn scene_definition(line: &str) -> Option<(&str, &str)> {
    let (name, packed) = line.trim_end().strip_prefix('[')?.split_once("]: ")?;
    packed.starts_with(|character: char| character.is_ascii_digit()).then_some((name, packed))
}

pub fn uses_scene(text: &str, name: &str) -> bool {
    text.lines().any(|line| line.trim().strip_prefix("scene:").map(str::trim) == Some(name))
}

/// For the name of a file, a step or a scene.
pub fn slug(text: &str, otherwise: &str) -> String {
    let words: Vec<&str> =
        text.split(|character: char| !character.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { otherwise.into() } else { format!("{:.40}", words.join("-").to_lowercase()) }
}

impl LessonText {
    /// A Markdown file may also hold a table.
    pub fn is_lesson(text: &str) -> bool {
        text.contains("```scene") || text.starts_with("# ") && !text.contains('|')
    }

    fn stated_title(&self) -> Option<&str> {
        self.0.trim_start_matches('\u{feff}').lines().find_map(|line| line.strip_prefix("# ")).map(str::trim)
    }

    /// To be shown.
    pub fn title(&self) -> &str {
        self.stated_title().unwrap_or(t!("own-untitled-lesson"))
    }

    fn field(&self, name: &str) -> Option<&str> {
        self.0
            .lines()
            .take_while(|line| !line.starts_with("## "))
            .find_map(|line| line.strip_prefix(name))
            .map(str::trim)
    }

    /// Each line of a lesson of one step.
    pub fn places(&self) -> impl Iterator<Item = (Place<'_>, &str)> {
        let (mut is_in_block, mut is_under_heading) = (false, false);
        self.0.lines().map(move |line| {
            let heading = line.strip_prefix("### ").map(|heading| heading.split_once(':').unwrap_or((heading, "")));
            is_under_heading |= heading.is_some();
            is_in_block &= line.trim() != "```";
            let place = match heading {
                _ if scene_definition(line).is_some() => Place::Scene,
                Some((keyword, argument)) => Place::Heading(keyword.trim(), argument.trim()),
                None if is_under_heading => Place::Body,
                None if is_in_block => Place::Statement,
                None => Place::Text,
            };
            is_in_block |= line.trim() == "```scene";
            (place, line)
        })
    }

    /// The labels of its choices, the right one first, or its lines in the right order.
    pub fn options(&self) -> Vec<&str> {
        let under = |wanted: &'static str| {
            self.places().filter_map(move |(place, _)| {
                if let Place::Heading(keyword, label) = place { (keyword == wanted).then_some(label) } else { None }
            })
        };
        ["right", "choice", "line"].into_iter().flat_map(under).collect()
    }

    /// What sets the scene of its one step and decides the answer, without the wording.
    pub fn substance(&self) -> String {
        const DECIDING: [&str; 8] = ["goal", "answer", "gap", "variables", "digits", "tolerance", "then", "check"];
        const SHOWING: [&str; 5] = ["panels:", "enlarge:", "fit:", "claim:", "#"];
        let counts = |&(place, line): &(Place, &str)| match place {
            Place::Statement => !SHOWING.iter().any(|word| line.trim().starts_with(word)),
            Place::Heading(keyword, _) => DECIDING.contains(&keyword),
            Place::Scene => true,
            Place::Text | Place::Body => false,
        };
        let lines: String = self.places().filter(counts).flat_map(|(_, line)| line.split_whitespace()).collect();
        format!("{lines} {}", self.options().len())
    }

    /// Whether both are excerpts of one step, perhaps from before and after it was edited.
    pub fn has_same_step(&self, other: &Self) -> bool {
        let name = |text: &Self| {
            text.0
                .lines()
                .find(|line| line.starts_with("## "))
                .and_then(|line| line.rsplit_once("{#"))
                .map(|(_, name)| name.to_owned())
        };
        self.key() == other.key() && name(self) == name(other)
    }

    /// What a student's progress is stored under. A lesson with no id is known by its title.
    pub fn key(&self) -> String {
        stamp(self.field(ID).or(self.stated_title()).unwrap_or(UNTITLED))
    }

    /// With this line after its title, unless it has one that starts alike.
    fn with_field(&self, name: &str, value: &str) -> Self {
        match self.0.trim_start().split_once('\n') {
            Some((title, rest)) if self.field(name).is_none() => Self(format!("{title}\n{name} {value}\n{rest}")),
            _ => self.clone(),
        }
    }

    /// With its version stated, so that a later release knows how to read it.
    pub fn versioned(&self) -> Self {
        self.with_field("Version:", VERSION)
    }

    pub fn with_id(&self, id: &str) -> Self {
        self.with_field(ID, id)
    }

    /// The text without its stored scenes, and those lines.
    pub fn split_scenes(&self) -> (String, Vec<&str>) {
        let (scenes, rest): (Vec<&str>, Vec<&str>) =
            self.0.split('\n').partition(|line| scene_definition(line).is_some());
        (rest.join("\n"), scenes)
    }

    /// The reverse. Of two scenes with one name, the later stays.
    pub fn joined(text: &str, scenes: &[&str]) -> Self {
        let name = |line: &str| scene_definition(line).map(|(name, _)| name.to_owned());
        let is_last =
            |&(index, line): &(usize, &&str)| scenes[index + 1..].iter().all(|later| name(later) != name(line));
        let kept = scenes.iter().enumerate().filter(is_last).map(|(_, line)| *line);
        let mut lines: Vec<&str> = text.split('\n').collect();
        // Before the final line break, if there is one.
        let end = lines.len() - usize::from(text.ends_with('\n'));
        lines.splice(end..end, kept);
        Self(lines.join("\n"))
    }

    /// For others: with its version, and without the stored scenes that no step uses any more.
    pub fn shared(&self) -> Self {
        let (text, mut scenes) = self.split_scenes();
        scenes.retain(|line| scene_definition(line).is_some_and(|(name, _)| uses_scene(&text, name)));
        Self::joined(&text, &scenes).versioned()
    }

    pub fn excerpts(&self) -> impl Iterator<Item = Self> {
        self.0.lines().zip(1..).filter(|(line, _)| line.starts_with("## ")).map(|(_, number)| self.excerpt(number))
    }

    /// The step that starts at this line, counted from 1, as a lesson of its own without its working and explanation.
    pub fn excerpt(&self, line: usize) -> Self {
        let lines = self.0.lines().skip(line.saturating_sub(1)).filter(|line| scene_definition(line).is_none());
        let title = self.stated_title().unwrap_or(UNTITLED);
        let (mut text, mut is_secret) = (format!("# {title}\nVersion: {VERSION}\n"), false);
        for (index, line) in lines.enumerate() {
            if index > 0 && line.starts_with("## ") {
                break;
            }
            if let Some(heading) = line.strip_prefix("### ") {
                let keyword = heading.split(':').next().unwrap_or_default().trim();
                is_secret = ["solution", "why", "derivation", "notes"].contains(&keyword);
                if keyword == "solution" {
                    text += &format!("{line}\nLeft out.\n");
                }
            }
            if !is_secret {
                text += &format!("{line}\n");
            }
        }
        let scene = self.0.lines().find(|line| scene_definition(line).is_some_and(|(name, _)| uses_scene(&text, name)));
        let excerpt = Self(text.trim_end().to_owned() + "\n" + scene.unwrap_or_default());
        self.field(ID).map_or_else(|| excerpt.clone(), |id| excerpt.with_id(id))
    }

    pub fn write(&self) -> Value {
        LESSON.document(vec![("text", self.0.as_str().into())])
    }

    pub fn read(json: &Value) -> Result<Self, Fault> {
        Field::root(&*LESSON.upgraded(json)?).get("text").text().map(Self)
    }
}
