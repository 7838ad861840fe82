//! Measuring and shortening text.

/// Chinese, Japanese and Korean, whose characters are square.
pub fn is_wide(character: char) -> bool {
    matches!(character, '\u{2E80}'..='\u{D7AF}' | '\u{FF00}'..='\u{FF60}')
}

/// A letter, or a mark on one.
pub fn is_arabic(character: char) -> bool {
    matches!(character, '\u{620}'..='\u{65F}' | '\u{66E}'..='\u{6D3}' | '\u{750}'..='\u{77F}')
}

/// A vowel sign or the stroke that stretches a word. Neither changes its spelling.
pub fn is_arabic_mark(character: char) -> bool {
    matches!(character, '\u{640}' | '\u{64B}'..='\u{65F}' | '\u{670}')
}

/// Marks of direction, and Arabic vowel signs.
fn has_no_width(character: char) -> bool {
    matches!(character, '\u{2066}'..='\u{2069}' | '\u{200E}' | '\u{200F}' | '\u{64B}'..='\u{65F}' | '\u{670}')
}

/// Text with Arabic in it is marked to run from the right, as a plot around it runs from the left.
pub fn directed(text: &str) -> String {
    if !text.contains(is_arabic) {
        return text.into();
    }
    // A line may start or end inside an isolate, which must not take the outer one's end.
    let (mut open, mut unopened) = (0, 0);
    for character in text.chars() {
        match character {
            '\u{2066}'..='\u{2068}' => open += 1,
            '\u{2069}' if open > 0 => open -= 1,
            '\u{2069}' => unopened += 1,
            _ => {}
        }
    }
    format!("\u{2067}{}{text}{}\u{2069}", "\u{2068}".repeat(unopened), "\u{2069}".repeat(open))
}

/// As much as takes the room of `most` Latin letters. A square character takes that of two.
pub fn first_columns(text: &str, most: usize) -> &str {
    let mut used = 0;
    let is_past = |character: char| {
        used += usize::from(!has_no_width(character)) + usize::from(is_wide(character));
        used > most
    };
    &text[..text.find(is_past).unwrap_or(text.len())]
}

/// The width of a text in units of its size. Measuring it would force a layout of the page.
pub fn text_width(text: &str) -> f64 {
    let width = |character: char| match character {
        '.' | ',' | ' ' | '\u{202F}' | 'i' | 'l' | '(' | ')' => 0.3,
        '⁰'..='₉' | '¹' | '²' | '³' => 0.42,
        'm' | 'w' | 'M' | 'W' => 0.95,
        'A'..='Z' => 0.7,
        _ if is_wide(character) => 1.0,
        _ if has_no_width(character) => 0.0,
        _ => 0.61,
    };
    text.chars().map(width).sum()
}

fn cut_to(name: &str, width: f64) -> String {
    let mut used = text_width("…");
    let fits = |character: &char| {
        used += text_width(character.encode_utf8(&mut [0; 4]));
        used <= width
    };
    if text_width(name) <= width { name.into() } else { name.chars().take_while(fits).chain(['…']).collect() }
}

/// Each name within `width` times the height of its text. Those that start alike keep the part where they differ.
pub fn shortened(names: &[String], width: f64) -> Vec<String> {
    let plain: Vec<String> = names.iter().map(|name| cut_to(name, width)).collect();
    let told_apart = |(name, short): (&String, &String)| {
        let twins = names.iter().zip(&plain).filter(|(other, own)| *own == short && *other != name);
        let shared = twins.map(|(other, _)| name.chars().zip(other.chars()).take_while(|(a, b)| a == b).count()).max();
        let Some(shared) = shared else { return short.clone() };
        let letters: Vec<char> = name.chars().collect();
        let word = (shared.saturating_sub(3)..shared).rfind(|&at| !letters[at].is_alphanumeric());
        let tail = &letters[word.map_or(shared.saturating_sub(1), |at| at + 1)..];
        let tail = cut_to(&tail.iter().collect::<String>(), 0.65 * width);
        let head = cut_to(name, width - text_width(&tail));
        head + &tail
    };
    names.iter().zip(&plain).map(told_apart).collect()
}

/// Chinese has no spaces, and breaks between any two characters unless that strands a punctuation mark.
fn may_break(before: char, after: char) -> bool {
    let opens = "（《「『【“‘([\u{2066}\u{2067}\u{2068}".contains(before);
    let closes = "，。、；：！？）》」』】”’…%,.;:!?)]\u{2069}".contains(after);
    (is_wide(before) || is_wide(after)) && !opens && !closes
}

/// The pieces that a line may end after, each with the space before it if it has one.
fn unbreakable(text: &str) -> Vec<String> {
    let mut pieces = Vec::new();
    // The narrow space stands within a number.
    let words = text.split(|character: char| character.is_whitespace() && character != '\u{202F}');
    for word in words {
        let characters: Vec<char> = word.chars().collect();
        for (index, piece) in characters.chunk_by(|&before, &after| !may_break(before, after)).enumerate() {
            pieces.push((index == 0).then_some(&' ').into_iter().chain(piece).collect());
        }
    }
    pieces
}

/// In at most `most` lines of `width` times the height of the text. What is still too long ends in an ellipsis.
pub fn wrapped(text: &str, width: f64, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for piece in unbreakable(text) {
        let is_last = lines.len() == most;
        match lines.last_mut() {
            Some(line) if is_last || text_width(line) + text_width(&piece) <= width => *line += &piece,
            _ => lines.push(piece.trim_start().into()),
        }
    }
    lines.iter().map(|line| cut_to(line, width)).collect()
}
