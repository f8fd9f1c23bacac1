//! Reads a ship from whatever holds it, which is told by its content: a ship file, a stat block or an export.

mod block;
mod builder;
mod character;
mod creature;
mod crew;
mod draft;
mod equipment;
mod foundry;
mod hephaistos;
#[cfg(test)]
mod mutations;
mod node;
mod parts;
mod party;
mod scan;
mod seating;
mod spelljammer;
mod totals;

use toml::Value;

pub use self::draft::{Draft, ImportNote, Wanted};
pub use self::party::Party;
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
    (builder::recognises, builder::read),
    (hephaistos::recognises, hephaistos::read),
    (foundry::recognises, foundry::read),
    (block::recognises, block::read),
    (spelljammer::recognises, spelljammer::read),
];

/// Follows the advice on giving a pilot's bonuses.
const BOARDING: &str = ", or put a party aboard with `ramjam import SHIP --crew FILE`";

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
    is_crewless: bool,
    /// Those who are to take the place of its crew.
    party: Option<Party>,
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
        if !ours && character::recognises(text) {
            let error = Error::new(format!("{name} is a \"character\", not a starship"));
            return Err(
                error.with_terminal_hint(Some("Put them aboard one with `ramjam import SHIP --crew FILE`".into()))
            );
        }
        let mut is_crewless = false;
        let read = match FORMATS.iter().find(|(recognises, _)| !ours && recognises(text)) {
            Some((_, read)) => {
                let mut draft = read(source)?;
                if draft.game == GameName::Starfinder {
                    is_crewless = !draft.has_crew();
                    draft.want_pilot();
                }
                Read::Foreign(draft)
            }
            None if ours || toml_keys(text).any(|key| key == "name") => Read::File(Ship::read(source)?),
            None if text.trim().is_empty() => fail!("{name} is empty"),
            None => fail!(
                "{name} is not a ship: it is no ship file, Starfinder stat block, Foundry starship, builder's export or Spelljammer block"
            ),
        };
        Ok(Self { name, read, later: Vec::new(), is_crewless, party: None })
    }

    /// Whether it is a Starfinder ship whose source lists nobody, as a stock ship for players does.
    pub fn is_crewless(&self) -> bool {
        self.is_crewless
    }

    /// Puts a party in the place of the ship's crew. Any later change to the crew is a change to the party.
    pub fn board(&mut self, party: Party) -> Result<()> {
        if self.game() != GameName::Starfinder {
            fail!(WrongGame: "{} is a Spelljammer ship, and only a Starfinder ship takes a party", self.ship_name());
        }
        if let Read::Foreign(draft) = &mut self.read {
            draft.wanted.retain(|it| !it.key.starts_with("crew."));
        }
        self.party = Some(party);
        Ok(())
    }

    /// Changes a value, or gives one that is wanted.
    pub fn set(&mut self, setting: &Setting) -> Result<()> {
        if let Some(party) = &mut self.party
            && party.set(setting)?
        {
            return Ok(());
        }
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
        if self.party.is_some() && !wanted && matches!(key, "ac" | "tl") {
            // A total that the user gives has the new pilot's ranks in it.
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
        let mut without_ranks = Vec::new();
        let (mut ship, mut notes) = match self.read {
            Read::File(ship) => (ship, Vec::new()),
            Read::Foreign(draft) if !draft.wanted.is_empty() => {
                let what: Vec<_> = draft.wanted.iter().map(|it| it.what.as_str()).collect();
                let how: Vec<_> = draft.wanted.iter().map(|it| given(&it.key)).collect();
                let error =
                    Error::coded(ErrorCode::Missing, format!("{} does not give {}", self.name, what.join("; or ")));
                let or = if self.is_crewless && self.party.is_none() { BOARDING } else { "" };
                return Err(error
                    .with_field(&draft.wanted[0].key)
                    .with_terminal_hint(Some(format!("Add {}{or}", how.join(" ")))));
            }
            Read::Foreign(mut draft) => {
                if self.party.is_some() {
                    without_ranks = std::mem::take(&mut draft.without_ranks);
                    draft.trim_crew();
                } else if draft.game == GameName::Starfinder {
                    if self.is_crewless {
                        draft.note_with_hint(
                            "The file lists no crew, so it has only those that were given, whose bonuses count the \
                             ship's modifiers already.",
                            "`ramjam import SHIP --crew FILE` puts a party aboard instead.",
                        );
                    }
                    draft.add_ranks();
                    draft.arm_pilot();
                    draft.trim_crew();
                }
                draft.settle();
                let ship = Ship::of_keys(draft.game, draft.keys).map_err(|error| error.with_origin(&self.name))?;
                (ship, draft.notes)
            }
        };
        if let Some(party) = self.party {
            let crewed = party.aboard(&ship, &without_ranks)?;
            ship = crewed.ship;
            notes.extend(crewed.notes);
        }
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
