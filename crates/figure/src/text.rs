//! Measuring and shortening text.

/// The width of a text in units of its size. Measuring it would force a layout of the page.
pub fn text_width(text: &str) -> f64 {
    let width = |character: char| match character {
        '.' | ',' | ' ' | 'i' | 'l' | '(' | ')' => 0.3,
        '⁰'..='₉' | '¹' | '²' | '³' => 0.42,
        'm' | 'w' | 'M' | 'W' => 0.95,
        'A'..='Z' => 0.7,
        // Chinese, Japanese and Korean.
        '\u{2E80}'..='\u{D7AF}' | '\u{FF00}'..='\u{FF60}' => 1.0,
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

/// In at most `most` lines of `width` times the height of the text. What is still too long ends in an ellipsis.
pub fn wrapped(text: &str, width: f64, most: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let is_last = lines.len() == most;
        match lines.last_mut() {
            Some(line) if is_last || text_width(line) + text_width(" ") + text_width(word) <= width => {
                *line += &format!(" {word}");
            }
            _ => lines.push(word.into()),
        }
    }
    lines.iter().map(|line| cut_to(line, width)).collect()
}
