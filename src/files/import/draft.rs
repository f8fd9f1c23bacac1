//! What a reader has made of another program's file, before it is checked.

use toml::{Table, Value};

use crate::rules::GameName;
use crate::words::Words;

#[derive(Clone, Debug)]
pub struct Draft {
    pub game: GameName,
    /// The keys of a ship file.
    pub keys: Table,
    /// What was assumed, corrected or left out, a sentence each.
    pub notes: Vec<String>,
    pub wanted: Vec<Wanted>,
    /// Those of `ac` and `tl` to which the pilot's ranks in Piloting have yet to be added.
    pub without_ranks: Vec<&'static str>,
}

/// A value that the file does not give, and that a ram needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Wanted {
    pub key: String,
    /// Follows "does not give": "its tier".
    pub what: String,
}

impl Draft {
    pub fn new(game: GameName) -> Self {
        let keys = Table::from_iter([("game".into(), game.word().into())]);
        Self { game, keys, notes: Vec::new(), wanted: Vec::new(), without_ranks: Vec::new() }
    }

    /// Sets a key, which may be within tables: `now.shields.aft`.
    pub fn set(&mut self, key: &str, value: impl Into<Value>) {
        let (path, last) = key.rsplit_once('.').map_or((None, key), |(path, last)| (Some(path), last));
        let mut steps = path.into_iter().flat_map(|path| path.split('.'));
        let table = steps
            .try_fold(&mut self.keys, |table, step| table.entry(step).or_insert(Table::new().into()).as_table_mut());
        if let Some(table) = table {
            table.insert(last.into(), value.into());
        }
    }

    /// Adds an entry to `crew` or `weapons`.
    pub fn push(&mut self, list: &str, entry: Table) {
        if let Value::Array(entries) = self.keys.entry(list).or_insert(Value::Array(Vec::new())) {
            entries.push(entry.into());
        }
    }

    pub fn note(&mut self, text: impl Into<String>) {
        const MOST: usize = 200;
        let text = if self.notes.len() < MOST { text.into() } else { "There is more than can be listed.".into() };
        if !self.notes.contains(&text) {
            self.notes.push(text);
        }
    }

    pub fn want(&mut self, key: &str, what: &str) {
        if self.wanted.iter().all(|wanted| wanted.key != key) {
            self.wanted.push(Wanted { key: key.into(), what: what.into() });
        }
    }
}
