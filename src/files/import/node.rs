//! A place in another program's JSON, where any value may be null or blank, a number may be text, and a flag 0 or 1.

use serde_json::Value;

use crate::files::values::number;
use crate::files::{Error, Result, Source};
use crate::words::same;

/// Far past any ship's figures, and small enough that no sum or product of them overflows an `i64`.
const LARGEST: i32 = 1_000_000;

pub fn parse(source: &Source) -> Result<Value> {
    serde_json::from_str(&source.text).map_err(|error| broken(source, &error))
}

pub fn broken(source: &Source, error: &serde_json::Error) -> Error {
    let line: usize = source.text.split_inclusive('\n').take(error.line().saturating_sub(1)).map(str::len).sum();
    let at = (line + error.column().saturating_sub(1)).min(source.text.len());
    Error::new(format!("this is not whole JSON with nothing round it: {error}")).at(&source.name, &source.text, at..at)
}

#[derive(Clone, Debug)]
pub struct Node<'a> {
    value: &'a Value,
    /// What a message calls it.
    path: String,
}

impl<'a> Node<'a> {
    pub fn new(value: &'a Value, path: &str) -> Self {
        Self { value, path: path.into() }
    }

    pub fn called(self, path: &str) -> Self {
        Self::new(self.value, path)
    }

    /// What a dotted path leads to, which is null if nothing is there.
    pub fn at(&self, path: &str) -> Self {
        let child = |value: &'a Value, key| value.as_object()?.iter().find(|(it, _)| same(it, key)).map(|it| it.1);
        let value = path.split('.').try_fold(self.value, child).unwrap_or(&Value::Null);
        Self { value, path: if self.path.is_empty() { path.into() } else { format!("{}.{path}", self.path) } }
    }

    pub fn or(self, other: Self) -> Self {
        if self.value.is_null() { other } else { self }
    }

    /// An actor's or item's own figures, which were under `data` before Foundry 10.
    pub fn system(&self) -> Self {
        self.at("system").or(self.at("data"))
    }

    pub fn is_object(&self) -> bool {
        self.value.is_object()
    }

    pub fn list(&self) -> impl Iterator<Item = Self> + use<'a> {
        let path = self.path.clone();
        self.value.as_array().into_iter().flatten().map(move |value| Self::new(value, &path))
    }

    /// The keys that are set to true.
    pub fn ticked(&self) -> impl Iterator<Item = &'a str> + use<'a> {
        let entries = self.value.as_object().into_iter().flatten();
        entries.filter(|(_, value)| Self::new(value, "").flag() == Some(true)).map(|(key, _)| key.as_str())
    }

    /// A string or number on one line, no longer than a name.
    pub fn text(&self) -> String {
        self.line().chars().take(80).collect()
    }

    /// A string or number on one line, of any length.
    pub fn line(&self) -> String {
        match self.value {
            Value::String(text) => text.split_whitespace().collect::<Vec<_>>().join(" "),
            Value::Number(number) => number.to_string(),
            _ => String::new(),
        }
    }

    /// A string of any length, as it is.
    pub fn whole_text(&self) -> &'a str {
        self.value.as_str().unwrap_or_default()
    }

    pub fn is(&self, word: &str) -> bool {
        same(&self.text(), word)
    }

    pub fn flag(&self) -> Option<bool> {
        self.value.as_bool().or_else(|| match self.text().to_lowercase().as_str() {
            "true" | "1" => Some(true),
            "false" | "0" => Some(false),
            _ => None,
        })
    }

    pub fn is_on(&self) -> bool {
        self.flag() == Some(true)
    }

    pub fn number(&self) -> Result<Option<i64>> {
        let text = self.text();
        match self.value {
            Value::Bool(_) | Value::Array(_) | Value::Object(_) => Err(self.fault("this should be a number")),
            _ if text.is_empty() => Ok(None),
            _ => match number(text.strip_suffix(".0").unwrap_or(&text), -LARGEST, LARGEST) {
                Ok(number) => Ok(Some(number.into())),
                Err(error) => Err(error.for_key(&self.path)),
            },
        }
    }

    /// The number at a path. Foundry counts a blank as 0.
    pub fn count(&self, path: &str) -> Result<i64> {
        Ok(self.at(path).number()?.unwrap_or(0))
    }

    /// Reads the text, and says where it was if that fails.
    pub fn read<T>(&self, read: impl Fn(&str) -> Result<T>) -> Result<T> {
        read(&self.text()).map_err(|error| error.for_key(&self.path))
    }

    fn fault(&self, message: &str) -> Error {
        Error::new(message).for_key(&self.path)
    }
}
