//! Reads a Starfinder stat block: plain, in Markdown, or pasted from a page. Its figures are totals, so none is derived.

mod abilities;
mod aboard;
mod attacks;
mod crew;
mod defences;
mod fields;
mod heading;
mod plain;
mod systems;
mod weapons;

use self::abilities::Abilities;
use self::fields::Fields;
use self::plain::Plain;
use super::{Draft, scan};
use crate::files::{Result, Source};
use crate::rules::GameName;

pub fn recognises(text: &str) -> bool {
    // An export is JSON, and may quote a stat block in its description.
    !text.trim_start().starts_with('{') && fields::is_block(&Plain::of(text).text)
}

pub fn read(source: &Source) -> Result<Draft> {
    draft(source).map_err(|error| error.with_origin(&source.name))
}

fn draft(source: &Source) -> Result<Draft> {
    let plain = Plain::of(&source.text);
    let fields = Fields::of(&plain.text)?;
    let abilities = Abilities::of(fields.body);
    let mut draft = Draft::new(GameName::Starfinder);
    heading::read(fields.heading, &plain, &source.name, &mut draft);
    defences::read(&fields, &mut draft)?;
    systems::read(&fields, &abilities, &mut draft);
    let attacks = attacks::read(&fields, &mut draft)?;
    crew::read(&fields, attacks.iter().find_map(|(_, attack)| attack.gunnery), &mut draft);
    if attacks.is_empty() {
        draft.note("the block has no attacks");
    }
    for (arc, attack) in attacks {
        weapons::add(arc, attack, &abilities, &mut draft);
    }
    aboard::read(&fields, &mut draft);
    fields.garbled().for_each(|word| draft.note(format!("left out \"{}\", which is not a number", scan::tidy(word))));
    // Notes are sentences.
    for note in draft.notes.iter_mut().map(|note| &mut note.message) {
        if let Some(first) = note.get_mut(..1) {
            first.make_ascii_uppercase();
        }
        note.push('.');
    }
    draft.read_abilities(&abilities.all());
    Ok(draft)
}
