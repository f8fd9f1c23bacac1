//! TOML files: keys in any letter case, and errors that point into the file.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue, Deserializer};
use toml::{Spanned, Table, Value};

use super::choice::unknown;
use super::{Error, Fault, Result, Source};

pub struct Document<'a> {
    source: &'a Source,
    root: Spanned<DeTable<'a>>,
}

impl<'a> Document<'a> {
    pub fn parse(source: &'a Source) -> Result<Self> {
        let mut root = DeTable::parse(&source.text).map_err(|error| placed(source, &error))?;
        fold_keys(source, root.get_mut())?;
        Ok(Self { source, root })
    }

    pub fn has(&self, key: &str) -> bool {
        self.root.get_ref().contains_key(key)
    }

    pub fn read<T: DeserializeOwned>(&self) -> Result<T> {
        T::deserialize(Deserializer::from(self.root.clone())).map_err(|error| placed(self.source, &error))
    }

    /// Points an error at a key, or at the nearest thing around it that the file has.
    pub fn point(&self, key: &str, error: Error) -> Error {
        let mut steps = key.split('.');
        let first = steps.next().and_then(|step| self.root.get_ref().get(step));
        let found = std::iter::successors(first, |value| match steps.next()? {
            step if value.get_ref().is_array() => value.get_ref().get(step.parse::<usize>().ok()? - 1),
            step => value.get_ref().get(step),
        });
        match found.last() {
            Some(value) => error.at(&self.source.name, &self.source.text, value.span()),
            None => error.about(&self.source.name),
        }
    }

    pub fn blame(&self, fault: Fault) -> Error {
        self.point(&fault.key, Error::new(fault.message))
    }
}

pub fn fold_key(key: &str) -> String {
    key.trim().to_lowercase().replace(['-', ' '], "_")
}

fn fold_keys(source: &Source, table: &mut DeTable) -> Result<()> {
    for (key, mut value) in std::mem::take(table) {
        fold_within(source, value.get_mut())?;
        let (span, folded) = (key.span(), fold_key(key.get_ref()));
        if table.insert(Spanned::new(span.clone(), folded.clone().into()), value).is_some() {
            return Err(Error::new(format!("`{folded}` is given twice")).at(&source.name, &source.text, span));
        }
    }
    Ok(())
}

fn fold_within(source: &Source, value: &mut DeValue) -> Result<()> {
    match value {
        DeValue::Table(table) => fold_keys(source, table),
        DeValue::Array(items) => items.iter_mut().try_for_each(|item| fold_within(source, item.get_mut())),
        _ => Ok(()),
    }
}

fn placed(source: &Source, error: &toml::de::Error) -> Error {
    let reworded = reword(error.message(), &[]);
    match error.span() {
        Some(span) if span.end > 0 => reworded.at(&source.name, &source.text, span),
        _ => reworded.about(&source.name),
    }
}

/// serde's messages about keys, in the user's words and with a suggestion.
pub fn reword(message: &str, also: &[&str]) -> Error {
    let mut quoted = message.split('`').skip(1).step_by(2);
    match quoted.next() {
        Some(key) if message.starts_with("unknown field") => unknown("key", key, also.iter().copied().chain(quoted)),
        Some(key) if message.starts_with("missing field") => Error::new(format!("the key `{key}` is missing")),
        _ if message.starts_with("string values must be quoted") => {
            Error::new("put words between straight quotation marks, as in \"north\"; curly ones will not do")
        }
        _ => Error::new(message.replace("invalid type:", "found").replace("a sequence", "a list")),
    }
}

/// A file as people write one: small tables on one line, and `[now]` and each entry of a list under a heading.
pub fn write(file: &impl Serialize) -> String {
    let Ok(root) = Table::try_from(file) else { return String::new() };
    let pair = |(key, value): (&String, &Value)| format!("{key} = {value}\n");
    let pairs = |value: &Value| value.as_table().into_iter().flatten().map(pair).collect::<String>();
    let (mut top, mut sections) = (String::new(), String::new());
    for (key, value) in &root {
        match value {
            Value::Array(items) if items.iter().all(Value::is_table) => {
                sections.extend(items.iter().map(|item| format!("\n[[{key}]]\n{}", pairs(item))));
            }
            _ if key == "now" => sections += &format!("\n[now]\n{}", pairs(value)),
            _ => top += &pair((key, value)),
        }
    }
    top + &sections
}
