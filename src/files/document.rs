//! TOML files: keys in any letter case, errors that point into the file, and edits by key.

use serde::Serialize;
use serde::de::DeserializeOwned;
use toml::de::{DeTable, DeValue, Deserializer};
use toml::{Spanned, Table, Value};

use super::choice::unknown;
use super::{Error, Fault, Result, Source, fail};
use crate::words::same;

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
fn reword(message: &str, also: &[&str]) -> Error {
    let mut quoted = message.split('`').skip(1).step_by(2);
    match quoted.next() {
        Some(key) if message.starts_with("unknown field") => unknown("key", key, also.iter().copied().chain(quoted)),
        Some(key) if message.starts_with("missing field") => Error::new(format!("the key `{key}` is missing")),
        _ => Error::new(message.replace("invalid type:", "found").replace("a sequence", "a list")),
    }
}

/// A `KEY=VALUE` that changes one value of a file.
#[derive(Clone, Debug)]
pub struct Setting {
    pub key: String,
    pub value: Value,
}

impl Setting {
    pub fn new(key: &str, value: &str) -> Self {
        Self { key: fold_key(key), value: value.trim().parse().unwrap_or_else(|_| value.trim().into()) }
    }

    pub fn read(text: &str) -> Result<Self> {
        let Some((key, value)) = text.split_once('=') else { fail!("write \"{text}\" as KEY=VALUE") };
        Ok(Self::new(key, value))
    }
}

/// A file with some of its values changed, checked as if it had been written so.
pub fn edited<T: DeserializeOwned>(file: &impl Serialize, settings: &[Setting], shorthands: &[&str]) -> Result<T> {
    const DEEPEST: usize = 5;
    let mut root = Value::try_from(file).map_err(|error| Error::new(error.to_string()))?;
    for Setting { key, value } in settings {
        let steps: Vec<_> = key.splitn(DEEPEST, '.').collect();
        set(&mut root, &steps, value).map_err(|error| error.about(key))?;
    }
    root.try_into().map_err(|error: toml::de::Error| {
        let nested = settings.iter().all(|setting| setting.key.contains('.'));
        let reworded = reword(error.message(), if nested { &[] } else { shorthands });
        match settings {
            [only] if !error.message().starts_with("unknown field") => {
                reworded.about(only.key.trim_start_matches("now."))
            }
            // Only the printed error has the key.
            [] if let Some((_, key)) = error.to_string().rsplit_once("\nin `") => {
                reworded.about(key.trim_end_matches(['`', '\n']))
            }
            _ => reworded,
        }
    })
}

pub fn set(within: &mut Value, steps: &[&str], value: &Value) -> Result<()> {
    let Some((&step, rest)) = steps.split_first() else {
        *within = value.clone();
        return Ok(());
    };
    match within {
        Value::Table(table) => set(table.entry(step).or_insert(Table::new().into()), rest, value),
        Value::Array(items) => {
            let called = |item: &Value, key| item.get(key).and_then(Value::as_str).is_some_and(|name| same(name, step));
            let picked =
                |at: usize, item: &Value| step.parse() == Ok(at + 1) || called(item, "name") || called(item, "role");
            let mut items = items.iter_mut().enumerate().filter(|(at, item)| picked(*at, item)).peekable();
            if items.peek().is_none() {
                fail!("nothing in the list has the name, role or number \"{step}\"");
            }
            items.try_for_each(|(_, item)| set(item, rest, value))
        }
        _ => fail!("it is one value, and has no part called \"{step}\""),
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
