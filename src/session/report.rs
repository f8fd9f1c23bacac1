//! An answer, ready for a person or a program.

use std::fmt;

use serde_json::Value;

/// What ramjam has to say about a ram, its odds or a fight. It prints as the command line's text.
#[derive(Clone, Debug)]
pub struct Report {
    pub(crate) text: String,
    pub(crate) json: Value,
    pub(crate) notes: Vec<String>,
    /// An SVG, where one was asked for.
    pub(crate) picture: Option<String>,
}

impl Report {
    pub(crate) fn new(text: String, json: Value) -> Self {
        Self { text, json, notes: Vec::new(), picture: None }
    }

    /// The object that `--json` prints, as a value of `serde_json` 1. Later versions may add keys to it.
    pub fn json(&self) -> &Value {
        &self.json
    }

    /// Assumptions that were made, and warnings.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
