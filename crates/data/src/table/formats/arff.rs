//! Weka's ARFF, dense or sparse.

use super::super::body::Body;
use super::super::records::Record;
use super::super::{ColumnKind, ColumnRole, Declared, as_text, check_shape, quoted};
use fitscope_words::{Fault, fault};

/// Splits at separators that stand outside quotes, up to a comment, and takes the quotes off.
fn words(text: &str, is_separator: fn(char) -> bool) -> Vec<String> {
    let (mut words, mut word, mut quote, mut letters) = (Vec::new(), String::new(), None, text.chars());
    while let Some(letter) = letters.next() {
        match (letter, quote) {
            ('\\', Some(_)) => word.extend(letters.next()),
            // In quotes it is no missing value.
            (_, Some(mark)) if letter == mark && word.trim() == "?" => (word, quote) = (as_text("?").into(), None),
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

#[derive(PartialEq)]
enum AttributeType {
    Number,
    /// With its values.
    Nominal(Vec<String>),
    Text,
    /// With its pattern, as Java writes one.
    Date(String),
}

struct Attribute {
    name: String,
    holds: AttributeType,
}

impl Attribute {
    fn declared_as(declaration: &str) -> Self {
        let mut parts = words(declaration, |character| character.is_whitespace() || character == '{');
        let name = parts.remove(0);
        parts.retain(|part| !part.is_empty());
        let listed = declaration.get(name.len()..).and_then(|kind| kind.split_once('{')?.1.rsplit_once('}'));
        let holds = match (listed, parts.first().map(|kind| kind.to_lowercase()).as_deref()) {
            (_, Some("string")) if parts.len() == 1 => AttributeType::Text,
            (Some((values, _)), _) => AttributeType::Nominal(words(values, |character| character == ',')),
            (None, Some("date")) => AttributeType::Date(parts[1..].join(" ")),
            (None, _) => AttributeType::Number,
        };
        Self { name, holds }
    }

    /// What a sparse row leaves out.
    fn zero(&self) -> String {
        if let AttributeType::Nominal(values) = &self.holds { values[0].clone() } else { "0".into() }
    }

    /// A cell that the reader cannot take for another type.
    fn typed(&self, cell: String) -> String {
        match &self.holds {
            _ if cell == "?" => String::new(),
            AttributeType::Nominal(values) if values.iter().all(|value| value.parse().is_ok_and(f64::is_finite)) => {
                cell
            }
            AttributeType::Nominal(_) | AttributeType::Text => as_text(&cell).into(),
            AttributeType::Date(pattern) => iso_date(&cell, pattern).unwrap_or(cell),
            AttributeType::Number => cell,
        }
    }

    fn declared(&self, is_last: bool) -> Declared {
        let AttributeType::Nominal(values) = &self.holds else { return Declared::default() };
        let role = if is_last { ColumnRole::Target } else { ColumnRole::Unknown };
        Declared { kind: (values.len() > 2).then_some(ColumnKind::Category), role }
    }
}

/// `None` unless the pattern is of numbers only, such as `yyyyMMdd`, and the text follows it.
fn iso_date(mut text: &str, pattern: &str) -> Option<String> {
    let (mut fields, letters) = ([1970, 1, 1, 0, 0, 0], pattern.replace('\'', "").into_bytes());
    let mut runs = letters.chunk_by(|a, b| a == b).peekable();
    while let Some(run) = runs.next() {
        let Some(field) = b"yMdHms".iter().position(|&letter| letter == run[0]) else {
            text = text.strip_prefix(str::from_utf8(run).ok()?)?;
            continue;
        };
        let is_packed = runs.peek().is_some_and(|next| b"yMdHms".contains(&next[0]));
        let length = if is_packed { run.len() } else { text.bytes().take_while(u8::is_ascii_digit).count() };
        let (digits, rest) = text.split_at_checked(length)?;
        (fields[field], text) = (digits.parse::<u32>().ok()?, rest);
        if field == 0 && length == 2 {
            fields[0] += if fields[0] < 69 { 2000 } else { 1900 };
        }
    }
    let [year, month, day, hour, minute, second] = fields;
    (text.is_empty() && !pattern.is_empty())
        .then(|| format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"))
}

/// A row's weight follows it in braces.
fn has_weight(line: &str) -> bool {
    let weight = line.strip_suffix('}').and_then(|start| start.rsplit_once('{'));
    weight.is_some_and(|(row, weight)| !row.is_empty() && weight.trim().parse::<f64>().is_ok())
}

fn cells(line: &str, attributes: &[Attribute]) -> Option<Vec<String>> {
    let Some(sparse) = line.strip_prefix('{') else {
        let mut cells =
            words(line, if line.contains(',') { |character| character == ',' } else { char::is_whitespace });
        cells.retain(|cell| !cell.is_empty() || line.contains(','));
        if cells.len() > attributes.len() && has_weight(line) {
            cells.pop();
        }
        if cells.len() == attributes.len() + 1 {
            cells.pop_if(|cell| cell.is_empty());
        }
        return (cells.len() == attributes.len()).then_some(cells);
    };
    let mut cells: Vec<String> = attributes.iter().map(Attribute::zero).collect();
    for entry in words(sparse.split_once('}')?.0, |character| character == ',').iter().filter(|entry| !entry.is_empty())
    {
        let (index, value) = entry.split_once(char::is_whitespace)?;
        *cells.get_mut(index.parse::<usize>().ok()?)? = value.trim().into();
    }
    Some(cells)
}

fn table(text: &str) -> Result<Body, Fault> {
    let mut lines = super::lines(text, '%');
    let header = lines.by_ref().take_while(|(line, _)| after(line, "@data").is_none());
    let attributes: Vec<Attribute> =
        header.filter_map(|(line, _)| after(line, "@attribute").map(Attribute::declared_as)).collect();
    check_shape(lines.clone().count(), attributes.len())?;
    let record = |(text, line): (&str, u64)| match cells(text, &attributes) {
        Some(cells) => {
            let typed = attributes.iter().zip(cells).map(|(attribute, cell)| attribute.typed(cell));
            Ok(Record { line, cells: typed.collect(), is_comment: false })
        }
        None => Err(fault!("arff-line-arff-file", line, text = quoted(text))),
    };
    let has_weights = lines.clone().any(|(line, _)| has_weight(line));
    let rows: Vec<Record> = lines.map(record).collect::<Result<_, _>>()?;
    if rows.is_empty() {
        return Err(fault!("arff-arff-file-no"));
    }
    let last = attributes.len().saturating_sub(1);
    let column = |(index, attribute): (usize, &Attribute)| (attribute.name.clone(), attribute.declared(index == last));
    let notes = has_weights.then(|| super::NO_WEIGHTS.into()).into_iter().collect();
    Ok(Body { notes, ..super::body("ARFF", attributes.iter().enumerate().map(column).collect(), rows) })
}

/// `None` for any other format.
pub fn read(text: &str) -> Option<Result<Body, Fault>> {
    super::lines(text, '%').take(3).any(|(line, _)| after(line, "@attribute").is_some()).then(|| table(text))
}
