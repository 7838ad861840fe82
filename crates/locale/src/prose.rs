//! The prose of a lesson or a deck, apart from all that is run. A translation holds only the prose.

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

impl LessonPart {
    /// As a lesson has it.
    pub fn source(&self) -> String {
        let written = |Block { heading, argument, fixed, body }: &Block| match heading.as_str() {
            "#" => format!("# {argument}\n{fixed}{body}"),
            "##" => format!("## {argument} {{#{}}}\n{fixed}{body}", self.name),
            _ if argument.is_empty() => format!("{heading}\n{fixed}{body}"),
            _ => format!("{heading}: {argument}\n{fixed}{body}"),
        };
        self.blocks.iter().map(written).collect()
    }

    /// Takes the words of its translation, and nothing that is run.
    pub fn reword(&mut self, translation: &Self) {
        let with_prose = self.blocks.iter_mut().filter(|block| block.has_prose());
        for (block, words) in with_prose.zip(translation.blocks.iter().filter(|block| block.has_prose())) {
            if block.is_labelled() {
                block.argument = words.argument.clone();
            }
            block.body = words.body.clone();
        }
    }
}
