//! Markdown with mathematics and live numbers, to HTML.

use crate::{LessonResult, Line, Prose};
use fitscope_latex::mathml;
use fitscope_panel::html::escaped;
use fitscope_words::{Fault, fault};
use pulldown_cmark::{Event, Options, Parser, Tag, TagEnd, html};

pub const MAX_SLOTS: usize = 60;

/// The text with `@k@` for each `{{expression}}`. In LaTeX, write `{ {` to keep two braces.
pub fn with_slots(lines: &[Line]) -> LessonResult<Prose> {
    let mut prose = Prose::default();
    for line in lines {
        let mut rest = line.text.as_str();
        while let Some(open) = rest.find("{{") {
            let open = open + rest[open..].bytes().take_while(|&byte| byte == b'{').count() - 2;
            let (expression, after) =
                rest[open + 2..].split_once("}}").ok_or_else(|| line.fault(fault!("markup-not-closed-line")))?;
            if prose.slots.len() == MAX_SLOTS {
                return Err(line.fault(fault!("markup-one-text-limited")));
            }
            prose.slots.push(line.part(expression));
            prose.html += &format!("{}@{}@", &rest[..open], prose.slots.len());
            rest = after;
        }
        prose.html += &format!("{rest}\n");
    }
    Ok(prose)
}

/// A link opens in a tab of its own, so that no answer is lost.
fn link_start(address: &str) -> Option<String> {
    let is_safe = ["https://", "http://", "mailto:", "#"].iter().any(|start| address.starts_with(start));
    let address = escaped(address);
    is_safe.then(|| format!("<a href=\"{address}\" target=\"_blank\" rel=\"noopener noreferrer\">"))
}

/// HTML in the source stays text, and a picture becomes a link to it, so that nothing runs and nothing is fetched.
pub fn prose(lines: &[Line]) -> LessonResult<Prose> {
    let Prose { html: source, slots } = with_slots(lines)?;
    let line_at = |offset: usize| &lines[source[..offset].matches('\n').count().min(lines.len() - 1)];
    let typeset = |latex: &str, is_block: bool, offset: usize| {
        let latex = (1..=slots.len())
            .fold(latex.to_owned(), |latex, slot| latex.replace(&format!("@{slot}@"), &format!("\\text{{@{slot}@}}")));
        let markup = mathml(&latex, is_block).map_err(|reason| line_at(offset).fault(Fault::Quoted(reason)))?;
        Ok(Event::InlineHtml(if is_block { format!("<span class=\"display\">{markup}</span>") } else { markup }.into()))
    };
    // In 2*x*y the stars multiply.
    let is_product = |offset: usize| {
        source[..offset].ends_with(|before: char| before.is_alphanumeric() && before.is_ascii() || before == ')')
    };
    #[expect(clippy::wildcard_enum_match_arm, reason = "every other piece of Markdown passes through")]
    let events = Parser::new_ext(&source, Options::ENABLE_MATH | Options::ENABLE_SMART_PUNCTUATION)
        .into_offset_iter()
        .map(|(event, range)| match event {
            Event::InlineMath(latex) => typeset(&latex, false, range.start),
            Event::DisplayMath(latex) => typeset(&latex, true, range.start),
            Event::Text(text) if text.contains('$') && !source[..range.start].ends_with('\\') => {
                Err(line_at(range.start).fault(fault!("markup-not-closed-or")))
            }
            Event::Start(Tag::Emphasis) | Event::End(TagEnd::Emphasis) if is_product(range.start) => {
                Ok(Event::Text("*".into()))
            }
            Event::Html(text) | Event::InlineHtml(text) => Ok(Event::Text(text)),
            Event::Start(Tag::Link { link_type, dest_url, .. } | Tag::Image { link_type, dest_url, .. }) => {
                let scheme = if link_type == pulldown_cmark::LinkType::Email { "mailto:" } else { "" };
                let start = link_start(&format!("{scheme}{dest_url}")).map(|start| Event::InlineHtml(start.into()));
                start.ok_or_else(|| line_at(range.start).fault(fault!("markup-link-must-start")))
            }
            Event::End(TagEnd::Link | TagEnd::Image) => Ok(Event::InlineHtml("</a>".into())),
            other => Ok(other),
        });
    let mut html = String::new();
    html::push_html(&mut html, events.collect::<LessonResult<Vec<_>>>()?.into_iter());
    Ok(Prose { html: with_punctuation_held(&html), slots })
}

/// A browser would break the line between a formula and its comma.
fn with_punctuation_held(html: &str) -> String {
    let hold = |piece: &str| match piece.split_once("</math>") {
        Some((formula, after)) if after.starts_with(['.', ',', ':', ';', '?', ')']) => {
            format!("<span class=\"held\"><math{formula}</math>{}</span>{}", &after[..1], &after[1..])
        }
        _ => format!("<math{piece}"),
    };
    let mut pieces = html.split("<math");
    pieces.next().map(String::from).into_iter().chain(pieces.map(hold)).collect()
}
