//! Weka's ARFF, dense or sparse.

use super::super::body::Body;
use super::super::records::Record;
use super::super::{Declared, check_shape, quoted};

/// Splits at separators that stand outside quotes, up to a comment, and takes the quotes off.
fn words(text: &str, is_separator: fn(char) -> bool) -> Vec<String> {
    let (mut words, mut word, mut quote, mut letters) = (Vec::new(), String::new(), None, text.chars());
    while let Some(letter) = letters.next() {
        match (letter, quote) {
            ('\\', Some(_)) => word.extend(letters.next()),
            (_, Some(mark)) if letter == mark => quote = None,
            ('\'' | '"', None) if word.is_empty() || word.ends_with(' ') => quote = Some(letter),
            ('%', None) => break,
            (_, None) if is_separator(letter) => words.push(std::mem::take(&mut word).trim().into()),
            _ => word.push(letter),
        }
    }
    words.push(word.trim().into());
    words
}

fn after<'a>(line: &'a str, keyword: &str) -> Option<&'a str> {
    line.split_at_checked(keyword.len())
        .filter(|(start, _)| start.eq_ignore_ascii_case(keyword))
        .map(|(_, rest)| rest.trim())
}

struct Attribute {
    name: String,
    is_category: bool,
    /// What a sparse row leaves out.
    zero: String,
}

fn attribute(declaration: &str) -> Attribute {
    let name = words(declaration, |character| character.is_whitespace() || character == '{').swap_remove(0);
    let listed = declaration.get(name.len()..).and_then(|kind| kind.split_once('{')?.1.rsplit_once('}'));
    let values = listed.map(|(values, _)| words(values, |character| character == ',')).unwrap_or_default();
    Attribute { name, is_category: values.len() > 2, zero: values.into_iter().next().unwrap_or("0".into()) }
}

fn cells(line: &str, attributes: &[Attribute]) -> Option<Vec<String>> {
    let Some(sparse) = line.strip_prefix('{') else {
        let mut cells =
            words(line, if line.contains(',') { |character| character == ',' } else { char::is_whitespace });
        // A row's weight follows it in braces.
        cells.retain(|cell| !(cell.is_empty() && !line.contains(',') || cell.starts_with('{') && cell.ends_with('}')));
        if cells.len() == attributes.len() + 1 {
            cells.pop_if(|cell| cell.is_empty());
        }
        return (cells.len() == attributes.len()).then_some(cells);
    };
    let mut cells: Vec<String> = attributes.iter().map(|attribute| attribute.zero.clone()).collect();
    for entry in words(sparse.split_once('}')?.0, |character| character == ',').iter().filter(|entry| !entry.is_empty())
    {
        let (index, value) = entry.split_once(char::is_whitespace)?;
        *cells.get_mut(index.parse::<usize>().ok()?)? = value.trim().into();
    }
    Some(cells)
}

fn table(text: &str) -> Result<Body, String> {
    let mut lines = super::lines(text, '%');
    let header = lines.by_ref().take_while(|(line, _)| after(line, "@data").is_none());
    let attributes: Vec<Attribute> = header.filter_map(|(line, _)| after(line, "@attribute").map(attribute)).collect();
    check_shape(lines.clone().count(), attributes.len())?;
    let record = |(text, line): (&str, u64)| match cells(text, &attributes) {
        Some(cells) => Ok(Record { line, cells: cells.into(), is_comment: false }),
        None => Err(format!(
            "Line {line} of this ARFF file, {}, does not have one value for each @attribute.",
            quoted(text)
        )),
    };
    let rows: Vec<Record> = lines.map(record).collect::<Result<_, _>>()?;
    if rows.is_empty() {
        return Err("This ARFF file has no rows after a line @data.".into());
    }
    let last = attributes.len().saturating_sub(1);
    let column = |(index, Attribute { name, is_category, .. }): (usize, Attribute)| {
        (name, Declared { is_category, is_target: index == last, is_ignored: false })
    };
    Ok(super::body("ARFF", attributes.into_iter().enumerate().map(column).collect(), rows))
}

/// `None` for any other format.
pub fn read(text: &str) -> Option<Result<Body, String>> {
    super::lines(text, '%').take(3).any(|(line, _)| after(line, "@attribute").is_some()).then(|| table(text))
}
