//! What a reader has made of another program's file, before it is checked.

use std::fmt;

use toml::{Table, Value};

use crate::files::{Result, choose, one_line};
use crate::rules::GameName;
use crate::words::Words;

#[derive(Clone, Debug)]
pub struct Draft {
    pub game: GameName,
    /// The keys of a ship file.
    pub keys: Table,
    pub notes: Vec<ImportNote>,
    pub wanted: Vec<Wanted>,
    /// Those of `ac` and `tl` to which the pilot's ranks in Piloting have yet to be added.
    pub without_ranks: Vec<&'static str>,
    /// Whether `hull` is to equal `tons`, which may have yet to be given.
    pub hull_follows_tons: bool,
    /// The ships of a file that holds several, by name. The draft wants nothing but a choice among them.
    several: Vec<(String, Result<Draft>)>,
}

/// Something that was assumed, corrected or left out in reading a ship. It prints in the terminal's words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ImportNote {
    /// Whole sentences that suit every front end.
    pub message: String,
    /// The setting to type to change it. The table has the ship's form for that.
    terminal_hint: Option<String>,
    /// The key whose value it explains. Once that is given, the note is no longer true.
    explains: Option<&'static str>,
}

impl fmt::Display for ImportNote {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)?;
        self.terminal_hint.iter().try_for_each(|hint| write!(f, " {hint}"))
    }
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
        Self {
            game,
            keys,
            notes: Vec::new(),
            wanted: Vec::new(),
            without_ranks: Vec::new(),
            hull_follows_tons: false,
            several: Vec::new(),
        }
    }

    /// The key that chooses one of a file's several ships.
    pub const CHOICE: &str = "ship";

    pub fn of_several(game: GameName, several: Vec<(String, Result<Self>)>) -> Self {
        const NAMED: usize = 30;
        let names = Vec::from_iter(several.iter().take(NAMED).map(|(name, _)| name.as_str())).join(", ");
        let more = if several.len() > NAMED { " and more" } else { "" };
        let what = format!("which of its {} ships to read ({names}{more})", several.len());
        let mut draft = Self { several, ..Self::new(game) };
        draft.want(Self::CHOICE, &what);
        draft
    }

    pub fn holds_several(&self) -> bool {
        !self.several.is_empty()
    }

    pub fn chosen(&self, name: &Value) -> Result<Self> {
        let name = name.as_str().map_or_else(|| name.to_string(), String::from);
        self.several[choose("ship", &name, self.several.iter().map(|(name, _)| name.as_str()))?].1.clone()
    }

    /// Whether a key has no value of its own yet, though it will not be asked for.
    pub fn awaits(&self, key: &str) -> bool {
        key == "hull" && self.hull_follows_tons && !self.keys.contains_key(key)
    }

    /// Forgets what was assumed about a key that the user has now given.
    pub fn was_given(&mut self, key: &str) {
        self.hull_follows_tons &= key != "hull";
        self.notes.retain(|note| note.explains != Some(key));
    }

    /// Fills in what follows from other keys, once all of those have been given.
    pub fn settle(&mut self) {
        if let Some(tons) = self.keys.get("tons").filter(|_| self.hull_follows_tons).cloned() {
            self.set("hull", tons);
        }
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

    pub fn note(&mut self, message: impl Into<String>) {
        self.add_note(message.into(), None, None);
    }

    /// A note, and a sentence for the terminal that says which setting would change the matter.
    pub fn note_with_hint(&mut self, message: impl Into<String>, terminal_hint: impl Into<String>) {
        self.add_note(message.into(), Some(terminal_hint.into()), None);
    }

    /// A note on where a key's value came from, which lasts until the key is given.
    pub fn explain(&mut self, key: &'static str, message: impl Into<String>) {
        // A bare `hull` is the hull that is left.
        let typed = if key == "hull" { "max.hull" } else { key };
        self.add_note(message.into(), Some(format!("Setting {typed} changes that.")), Some(key));
    }

    fn add_note(&mut self, message: String, terminal_hint: Option<String>, explains: Option<&'static str>) {
        const MOST: usize = 200;
        let note = match self.notes.len() {
            ..MOST => ImportNote { message: one_line(&message), terminal_hint, explains },
            _ => {
                ImportNote { message: "There is more than can be listed.".into(), terminal_hint: None, explains: None }
            }
        };
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn want(&mut self, key: &str, what: &str) {
        if self.wanted.iter().all(|wanted| wanted.key != key) {
            self.wanted.push(Wanted { key: key.into(), what: what.into() });
        }
    }
}
