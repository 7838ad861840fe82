//! The language in use, if it is not English.

use fitscope_locale::template::NEXT_MESSAGE;
use std::cell::Cell;
use std::collections::BTreeMap;

thread_local! {
    static IN_USE: Cell<Option<&'static Language>> = const { Cell::new(None) };
}

pub struct Language {
    decimal_mark: char,
    /// The plural form of each count up to 199. Larger counts repeat the last hundred.
    plurals: Vec<&'static str>,
    templates: BTreeMap<u32, &'static str>,
}

impl Language {
    /// For the rest of this thread's life. The page puts the decimal mark and the plural forms, which the browser
    /// knows, in front of the build's catalogue: `, other one other …`.
    pub fn adopt(catalogue: String) {
        let mut parts = catalogue.leak().split(NEXT_MESSAGE);
        let mut grammar = parts.next().unwrap_or_default().split(' ');
        let mut language = Self {
            decimal_mark: grammar.next().and_then(|mark| mark.chars().next()).unwrap_or('.'),
            plurals: grammar.collect(),
            templates: BTreeMap::new(),
        };
        for (key, template) in parts.filter_map(|part| part.split_at_checked(8)) {
            language.templates.insert(u32::from_str_radix(key, 16).unwrap_or_default(), template);
        }
        IN_USE.set(Some(Box::leak(Box::new(language))));
    }

    pub(crate) fn in_use() -> Option<&'static Self> {
        IN_USE.get()
    }

    pub(crate) fn template(&self, key: u32) -> Option<&'static str> {
        self.templates.get(&key).copied()
    }

    pub(crate) fn plural(&self, count: &str) -> &'static str {
        let whole = count.replace(group_mark(), "").parse::<usize>().ok();
        let form = whole.and_then(|count| self.plurals.get(if count < 100 { count } else { 100 + count % 100 }));
        form.unwrap_or(&"other")
    }
}

pub fn decimal_mark() -> char {
    Language::in_use().map_or('.', |language| language.decimal_mark)
}

/// Between thousands. Beside a decimal comma it is a narrow space, as a point would be misread in a formula's company.
pub fn group_mark() -> char {
    if decimal_mark() == '.' { ',' } else { '\u{202f}' }
}

/// For a file, which is the same in every language.
pub fn in_english<T>(write: impl FnOnce() -> T) -> T {
    let own = IN_USE.take();
    let written = write();
    IN_USE.set(own);
    written
}
