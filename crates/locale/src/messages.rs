//! A language's Fluent files.

use crate::template::{ARGUMENT, END_OF_CONDITION, NEXT_VARIANT, letter};
use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, Debug)]
enum Piece {
    Text(String),
    Variable(String),
}

/// One way through a message's selectors.
#[derive(Clone, Debug, Default)]
struct Branch {
    /// Variables, each with the key that it must match.
    conditions: Vec<(String, String)>,
    pieces: Vec<Piece>,
}

#[derive(Debug)]
pub struct Message {
    pub file: String,
    variants: Vec<Branch>,
    /// Those that only choose a variant are among them.
    pub variables: BTreeSet<String>,
}

impl Message {
    /// `arguments` are the variables of the English message. Each value is written between the two `marks`.
    pub fn template(&self, arguments: &BTreeSet<String>, marks: [&str; 2]) -> String {
        let letter_of = |name: &String| letter(arguments.iter().position(|own| own == name).unwrap_or_default());
        let condition = |(name, key): &(String, String)| format!("{}{key}{END_OF_CONDITION}", letter_of(name));
        let piece = |piece: &Piece| match piece {
            Piece::Text(text) => text.clone(),
            Piece::Variable(name) => format!("{}{ARGUMENT}{}{}", marks[0], letter_of(name), marks[1]),
        };
        let variant = |own: &Branch| own.conditions.iter().map(condition).chain(own.pieces.iter().map(piece)).collect();
        self.variants.iter().map(variant).collect::<Vec<String>>().join(&NEXT_VARIANT.to_string())
    }

    pub fn own_template(&self) -> String {
        self.template(&self.variables, ["", ""])
    }

    pub(crate) fn reword(&mut self, change: fn(&str) -> String) {
        for piece in self.variants.iter_mut().flat_map(|variant| &mut variant.pieces) {
            if let Piece::Text(text) = piece {
                *text = change(text);
            }
        }
    }
}

fn variable(expression: &InlineExpression<&str>, variables: &mut BTreeSet<String>) -> Result<String, String> {
    let InlineExpression::VariableReference { id } = expression else {
        return Err("can have only variables and quoted text between braces".into());
    };
    variables.insert(id.name.into());
    Ok(id.name.into())
}

fn expression_variants(expression: &Expression<&str>, variables: &mut BTreeSet<String>) -> Result<Vec<Branch>, String> {
    let only = |piece| Ok(vec![Branch { conditions: Vec::new(), pieces: vec![piece] }]);
    let (selector, choices) = match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            return only(Piece::Text(unescape_unicode_to_string(value).into()));
        }
        Expression::Inline(inline) => return only(Piece::Variable(variable(inline, variables)?)),
        Expression::Select { selector, variants } => (variable(selector, variables)?, variants),
    };
    let mut ordered: Vec<_> = choices.iter().collect();
    ordered.sort_by_key(|choice| choice.default);
    let mut all = Vec::new();
    for choice in ordered {
        let (VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key }) = choice.key;
        for mut variant in variants(&choice.value, variables)? {
            variant.conditions.extend((!choice.default).then(|| (selector.clone(), key.into())));
            all.push(variant);
        }
    }
    Ok(all)
}

fn variants(pattern: &Pattern<&str>, variables: &mut BTreeSet<String>) -> Result<Vec<Branch>, String> {
    let mut starts = vec![Branch::default()];
    for element in &pattern.elements {
        let ends = match element {
            PatternElement::TextElement { value } => {
                vec![Branch { conditions: Vec::new(), pieces: vec![Piece::Text((*value).into())] }]
            }
            PatternElement::Placeable { expression } => expression_variants(expression, variables)?,
        };
        let joined = |start: &Branch, end: &Branch| Branch {
            conditions: [&start.conditions[..], &end.conditions].concat(),
            pieces: [&start.pieces[..], &end.pieces].concat(),
        };
        starts = starts.iter().flat_map(|start| ends.iter().map(|end| joined(start, end))).collect();
    }
    Ok(starts)
}

#[derive(Debug, Default)]
pub struct Messages {
    pub by_id: BTreeMap<String, Message>,
    pub faults: Vec<String>,
}

impl Messages {
    pub fn read(language: &str) -> Self {
        let (folder, mut messages) = (crate::folder(language), Self::default());
        for file in crate::names_in(&folder, ".ftl") {
            match crate::read(&folder.join(&file)) {
                Ok(text) => messages.add(&file, &text),
                Err(fault) => messages.faults.push(fault),
            }
        }
        messages
    }

    pub fn add(&mut self, file: &str, text: &str) {
        let (resource, errors) =
            fluent_syntax::parser::parse(text).map_or_else(|partial| partial, |whole| (whole, Vec::new()));
        for error in errors {
            let line = 1 + text.bytes().take(error.pos.start).filter(|&byte| byte == b'\n').count();
            self.faults.push(format!("{file}:{line}: {error}"));
        }
        for entry in resource.body {
            let Entry::Message(message) = entry else { continue };
            let (id, mut variables) = (message.id.name, BTreeSet::new());
            let pattern = message.value.filter(|_| message.attributes.is_empty());
            let pattern = pattern.ok_or("must have a text, and no attributes".to_owned());
            match pattern.and_then(|pattern| variants(&pattern, &mut variables)) {
                Ok(_) if self.by_id.contains_key(id) => self.faults.push(format!("{file}: {id} is defined twice.")),
                Ok(variants) => drop(self.by_id.insert(id.into(), Message { file: file.into(), variants, variables })),
                Err(fault) => self.faults.push(format!("{file}: {id} {fault}.")),
            }
        }
    }
}
