//! Ships, scenarios and saves from text. The package reads no file, so a name can only be that of something built in.

use std::collections::BTreeMap;

use crate::files::save::Reader;
use crate::files::{Encounter, FLEET, Imported, Result, Setting, Source, choose, examples, fleet_stem};
use crate::session::Fight;

/// A file that was read as plain UTF-8 keeps its byte order mark.
fn unmarked(text: &str) -> &str {
    text.trim_start_matches('\u{feff}')
}

/// Whether a text is too short and plain to be a file of any kind.
fn is_name(text: &str) -> bool {
    text.len() <= 80 && !text.trim().contains(['\n', '=', '{'])
}

fn ship_source(text: &str) -> Result<Source> {
    if !is_name(text) {
        return Source::new("the text", unmarked(text));
    }
    let (name, file) = FLEET[choose("built-in ship", fleet_stem(text), FLEET.iter().map(|(name, _)| *name))?];
    Source::new(name, file)
}

/// A built-in ship's name, or any text that imports.
pub fn ship(text: &str, settings: &[Setting]) -> Result<Imported> {
    Imported::read(&ship_source(text)?, settings, str::to_owned)
}

/// An example's name, or a scenario's text. `ships` stands in for the files that a scenario would have beside it.
pub fn encounter(text: &str, ships: &BTreeMap<String, String>) -> Result<Encounter> {
    if is_name(text) {
        return examples::load(text.trim());
    }
    let given = ships.iter().map(|(name, text)| (name.as_str(), text.as_str()));
    let known = Vec::from_iter(given.chain(FLEET.iter().copied()));
    let find = |name: &str| ship_source(known[choose("ship", name, known.iter().map(|(name, _)| *name))?].1);
    Encounter::read_with(&Source::new("the scenario", unmarked(text))?, &find)
}

/// No scenario begins with a brace.
pub fn is_save(text: &str) -> bool {
    unmarked(text).trim_start().starts_with('{')
}

pub fn saved_fight(text: &str) -> Result<Fight> {
    Fight::from_reader(&mut Reader::of_stream("the text", text.as_bytes())?)
}
