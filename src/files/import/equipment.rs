//! Keeps the systems, bays and special abilities of an imported Starfinder ship, whatever format it came in.

use toml::{Table, Value};

use super::Draft;
use crate::files::{MOST_EQUIPMENT, one_line};

impl Draft {
    /// Keeps so many of a thing aboard, by its printed name.
    pub fn equip(&mut self, name: &str, count: i32) {
        // The ship form lists these with commas between them.
        let name = shortened(&name.replace(',', ";"), 70);
        let name = match name.split_once("; ").filter(|(kind, _)| !kind.contains(['(', '['])) {
            Some((kind, grade)) => format!("{kind} ({grade})"),
            None => name,
        };
        if name.contains(char::is_alphabetic) {
            self.keep("equipment", if count > 1 { format!("{name} ({count})") } else { name }.into());
        }
    }

    /// Keeps a special ability. It is `applied` if the reader has put all that it does into the ship's figures.
    pub fn add_ability(&mut self, name: &str, text: &str, applied: bool) {
        let mut ability = Table::from_iter([("name".into(), shortened(name, 80).into())]);
        ability.insert("text".into(), shortened(text, 2000).into());
        ability.insert("applied".into(), applied.into());
        if name.contains(char::is_alphabetic) {
            self.keep("abilities", ability.into());
        }
    }

    fn keep(&mut self, list: &str, entry: Value) {
        match self.keys.entry(list).or_insert(Value::Array(Vec::new())) {
            Value::Array(entries) if entries.len() < MOST_EQUIPMENT => entries.push(entry),
            _ => self.note(format!("Left out: a ship lists at most {MOST_EQUIPMENT} under {list}, and this has more.")),
        }
    }
}

/// On one line, and no longer than a ship file allows.
fn shortened(text: &str, most: usize) -> String {
    let line = one_line(&Vec::from_iter(text.split_whitespace()).join(" "));
    if line.chars().count() <= most { line } else { line.chars().take(most - 1).chain(['…']).collect() }
}
