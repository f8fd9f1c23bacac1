//! Rolling the ram. Its seed and the table's dice so far are fields of the form, so each request starts it afresh.

use super::entries::Entries;
use crate::files::values::number;
use crate::files::{Error, Result};
use crate::session::{Made, Prompt, Ram};
use crate::table::seed;

pub const SEED: &str = "dice.seed";
/// What the table's dice showed, in the order that they were asked for.
pub const GIVEN: &str = "dice.given";
/// Set while each die is to be asked for.
pub const ASKING: &str = "dice.asking";
/// Stands among the given dice for one that ramjam rolls.
const ROLLED: &str = "-";

pub enum Stage {
    Unrolled,
    Waiting(Prompt),
    Made(Box<Made>),
}

pub fn begin(entries: &mut Entries, asking: bool) -> Result<()> {
    entries.clear(&["dice."]);
    entries.set(SEED, seed()?);
    entries.set(ASKING, if asking { "yes" } else { "" });
    Ok(())
}

pub fn stage(entries: &Entries, ram: &Ram, draw: bool) -> Result<Stage> {
    let Some(seed) = entries.get(SEED).and_then(|seed| seed.parse().ok()) else { return Ok(Stage::Unrolled) };
    let (mut given, mut waiting) = (entries.get(GIVEN).unwrap_or_default().split_whitespace(), None);
    let mut asker = |prompt: &Prompt| match given.next() {
        None if entries.get(ASKING).is_some() => {
            waiting = Some(prompt.clone());
            Err(Error::new("a die is wanted"))
        }
        None | Some(ROLLED) => Ok(None),
        Some(natural) => number(natural, 0, i32::MAX).map(Some),
    };
    let made = ram.make(seed, Some(&mut asker), draw);
    waiting.map_or_else(|| made.map(|made| Stage::Made(made.into())), |prompt| Ok(Stage::Waiting(prompt)))
}

pub fn answer(entries: &mut Entries, ram: &Ram, typed: &str) -> Result<()> {
    if let Stage::Waiting(prompt) = stage(entries, ram, false)? {
        let natural = prompt.read(typed)?.map_or(ROLLED.into(), |natural| natural.to_string());
        entries.set(GIVEN, format!("{} {natural}", entries.get(GIVEN).unwrap_or_default()));
    }
    Ok(())
}

pub fn take_back(entries: &mut Entries) {
    let earlier = entries.get(GIVEN).and_then(|given| given.rsplit_once(' ')).map_or("", |(earlier, _)| earlier);
    entries.set(GIVEN, earlier.to_owned());
    entries.set(ASKING, "yes");
}
