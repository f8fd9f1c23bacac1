//! Reads a ship from whatever holds it, which is told by its content: a ship file, a stat block or an export.

mod block;
mod creature;
mod crew;
mod draft;
mod equipment;
mod foundry;
mod parts;
mod scan;
mod spelljammer;

use toml::Value;

pub use self::draft::{Draft, ImportNote, Wanted};
use super::document::fold_key;
use super::setting::{set, steps};
use super::{Error, ErrorCode, Result, Setting, Ship, Source, fail};
use crate::rules::GameName;
use crate::rules::starfinder::Role;
use crate::words::Words;

/// How to tell each format, and how to read it. The first that fits is used.
type Format = (fn(&str) -> bool, fn(&Source) -> Result<Draft>);
const FORMATS: &[Format] = &[
    (spelljammer::fifth::recognises, spelljammer::fifth::read),
    (foundry::recognises, foundry::read),
    (block::recognises, block::read),
    (spelljammer::recognises, spelljammer::read),
];

/// A ship, and what was assumed, corrected or left out in reading it.
#[derive(Clone, Debug)]
pub struct Imported {
    pub ship: Ship,
    pub notes: Vec<ImportNote>,
}

/// A ship that has been read, and may still want some values.
#[derive(Clone, Debug)]
pub struct Import {
    name: String,
    read: Read,
    /// Changes that are made once the ship is whole.
    later: Vec<Setting>,
}

#[derive(Clone, Debug)]
enum Read {
    File(Ship),
    Foreign(Draft),
}

/// The keys of the lines that are shaped like TOML's.
fn toml_keys(text: &str) -> impl Iterator<Item = String> {
    let keys =
        text.lines().filter_map(|line| line.split_once('=').map(|(key, _)| key).or(line.trim().strip_prefix("[[")));
    keys.filter(|key| key.len() < 40).map(|key| fold_key(key.trim_matches([' ', '\t', '"', '\'', ']'])))
}

/// Whether what follows some digits is a letter that was typed or scanned for one more: the O of "2O", or the l of "1l".
fn is_garbled(rest: &str) -> bool {
    rest.strip_prefix(['O', 'o', 'l', 'I']).is_some_and(|rest| !rest.starts_with(char::is_alphabetic))
}

impl Import {
    pub fn read(source: &Source) -> Result<Self> {
        let (text, name) = (&source.text, source.name.clone());
        let ours = toml_keys(text).any(|key| key == "game" || key == "ships");
        let read = match FORMATS.iter().find(|(recognises, _)| !ours && recognises(text)) {
            Some((_, read)) => {
                let mut draft = read(source)?;
                if draft.game == GameName::Starfinder {
                    draft.want_pilot();
                }
                Read::Foreign(draft)
            }
            None if ours || toml_keys(text).any(|key| key == "name") => Read::File(Ship::read(source)?),
            None if text.trim().is_empty() => fail!("{name} is empty"),
            None => fail!(
                "{name} is not a ship: it is no ship file, Starfinder stat block, Foundry starship or Spelljammer block"
            ),
        };
        Ok(Self { name, read, later: Vec::new() })
    }

    /// Changes a value, or gives one that is wanted.
    pub fn set(&mut self, setting: &Setting) -> Result<()> {
        let Read::Foreign(draft) = &mut self.read else {
            self.later.push(setting.clone());
            return Ok(());
        };
        if draft.holds_several() {
            // What is set before the ship is chosen waits for it.
            if setting.key != Draft::CHOICE {
                self.later.push(setting.clone());
                return Ok(());
            }
            *draft = draft.chosen(&setting.value)?;
            return std::mem::take(&mut self.later).iter().try_for_each(|setting| self.set(setting));
        }
        let key = setting.key.strip_prefix("max.").unwrap_or(&setting.key);
        let answers =
            |it: &Wanted| it.key.strip_prefix(key).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'));
        let wanted = draft
            .wanted
            .iter()
            .any(|it| answers(it) && (it.key == key || setting.value.is_table() || setting.value.is_array()));
        if !wanted && !draft.awaits(key) && key == setting.key && Ship::present_key(draft.game, key).is_some()
            || key == "game"
        {
            self.later.push(setting.clone());
            return Ok(());
        }
        let steps = steps(key);
        if let (GameName::Starfinder, ["crew", role, _, ..]) = (draft.game, &steps[..])
            && let Some(role) = Role::from_word(role)
        {
            draft.seat(role);
        }
        set(&mut draft.keys, &steps, &setting.value).map_err(|error| error.for_key(key))?;
        draft.wanted.retain(|it| !answers(it));
        draft.was_given(key);
        draft.without_ranks.retain(|&it| it != key);
        Ok(())
    }

    pub fn game(&self) -> GameName {
        match &self.read {
            Read::File(ship) => ship.game(),
            Read::Foreign(draft) => draft.game,
        }
    }

    pub fn ship_name(&self) -> &str {
        match &self.read {
            Read::File(ship) => ship.name(),
            Read::Foreign(draft) => draft.keys.get("name").and_then(Value::as_str).unwrap_or(&self.name),
        }
    }

    pub fn wanted(&self) -> &[Wanted] {
        if let Read::Foreign(draft) = &self.read { &draft.wanted } else { &[] }
    }

    /// `given` says how the user gives a key's value here, as in `--set tier=…`.
    pub fn finish(self, given: impl Fn(&str) -> String) -> Result<Imported> {
        let (ship, notes) = match self.read {
            Read::File(ship) => (ship, Vec::new()),
            Read::Foreign(draft) if !draft.wanted.is_empty() => {
                let what: Vec<_> = draft.wanted.iter().map(|it| it.what.as_str()).collect();
                let how: Vec<_> = draft.wanted.iter().map(|it| given(&it.key)).collect();
                let error =
                    Error::coded(ErrorCode::Missing, format!("{} does not give {}", self.name, what.join("; or ")));
                return Err(error
                    .with_field(&draft.wanted[0].key)
                    .with_terminal_hint(Some(format!("Add {}", how.join(" ")))));
            }
            Read::Foreign(mut draft) => {
                if draft.game == GameName::Starfinder {
                    draft.add_ranks();
                    draft.arm_pilot();
                    draft.trim_crew();
                }
                draft.settle();
                let ship = Ship::of_keys(draft.game, draft.keys).map_err(|error| error.with_origin(&self.name))?;
                (ship, draft.notes)
            }
        };
        Ok(Imported { ship: ship.with(&self.later)?, notes })
    }
}

impl Imported {
    pub fn read(source: &Source, settings: &[Setting], given: impl Fn(&str) -> String) -> Result<Self> {
        let mut import = Import::read(source)?;
        settings.iter().try_for_each(|setting| import.set(setting))?;
        import.finish(given)
    }
}
