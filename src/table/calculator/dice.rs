//! Rolling the ram. Its seed and the table's dice so far are fields of the form, so each request starts it afresh.

use super::form::CalculatorForm;
use crate::files::values::number;
use crate::files::{Error, Result};
use crate::session::{Prompt, RamAttempt, ResolvedRam};
use crate::show::Audience;
use crate::table::seed;

pub const SEED: &str = "dice.seed";
/// What the table's dice showed, each as `ROLL=N`. A die is found by its roll and not by its place, because a modifier
/// that is added late can change which dice the rules ask for.
pub const GIVEN: &str = "dice.given";
/// Set while each die is to be asked for.
pub const ASKING: &str = "dice.asking";
/// Set once the table has chosen to go on from a breach to the boarding attack.
pub const BOARDING: &str = "dice.boarding";
/// The name of the box in which a die is typed.
pub const ANSWER: &str = "answer";
/// Stands among the given dice for one that ramjam rolls.
const ROLLED: &str = "-";

/// How far the rolling of the ram has got.
pub enum Progress {
    Unrolled,
    Waiting(Prompt),
    Resolved(Box<ResolvedRam>),
}

/// A die that the rules have used.
pub struct Die {
    pub question: String,
    /// `None` if ramjam rolled it.
    pub typed: Option<i32>,
    /// Its place among the given dice. `None` if it was never asked for.
    pub place: Option<usize>,
}

pub fn forget(form: &mut CalculatorForm) {
    form.clear(&["dice."]);
}

pub fn begin(form: &mut CalculatorForm, asking: bool) -> Result<()> {
    forget(form);
    form.set(SEED, seed()?);
    form.set(ASKING, if asking { "yes" } else { "" });
    Ok(())
}

/// Whether the table is rolling its own dice for this ram, or has done so.
pub fn are_the_tables(form: &CalculatorForm) -> bool {
    form.get(ASKING).or(form.get(GIVEN)).is_some()
}

fn given(form: &CalculatorForm) -> Vec<&str> {
    form.get(GIVEN).unwrap_or_default().split_whitespace().collect()
}

/// Tells one roll of a ram from the others. It leaves out the bonus, which does not change what the dice showed.
fn roll_of(Prompt { ask, .. }: &Prompt) -> String {
    format!("{}:{}:{}", ask.ship, ask.name.word, ask.dice.bare())
}

/// How far the ram has got, and the dice that it has used.
pub fn progress(form: &CalculatorForm, ram: &RamAttempt, draw: bool) -> Result<(Progress, Vec<Die>)> {
    let (mut used, mut waiting) = (Vec::new(), None);
    let Some(seed) = form.get(SEED).and_then(|seed| seed.parse().ok()) else { return Ok((Progress::Unrolled, used)) };
    let mut unused = Vec::from_iter(given(form).into_iter().enumerate());
    let mut asker = |prompt: &Prompt| {
        // Version 1 stored the dice in order, without their rolls.
        let fits = |die: &str| die.split_once('=').is_none_or(|(roll, _)| roll == roll_of(prompt));
        let found = unused.iter().position(|(_, die)| fits(die)).map(|at| unused.remove(at));
        let typed = match found.and_then(|(_, die)| die.rsplit('=').next()) {
            None if form.get(ASKING).is_some() => {
                waiting = Some(prompt.clone());
                return Err(Error::new("a die is wanted"));
            }
            None | Some(ROLLED) => None,
            Some(natural) => Some(number(natural, 0, i32::MAX)?),
        };
        used.push(Die { question: prompt.question(), typed, place: found.map(|(place, _)| place) });
        Ok(typed)
    };
    let resolved = ram.roll(seed, Some(&mut asker), draw, Audience::Table);
    let progress = match waiting {
        Some(prompt) => Progress::Waiting(prompt),
        None => Progress::Resolved(resolved?.into()),
    };
    Ok((progress, used))
}

/// Gives the die that is wanted. With nothing typed, ramjam rolls it.
pub fn answer(form: &mut CalculatorForm, ram: &RamAttempt, typed: &str) -> Result<()> {
    if let (Progress::Waiting(prompt), _) = progress(form, ram, false)? {
        let natural = prompt.read(typed).map_err(|error| error.with_field(ANSWER))?;
        let die = format!("{}={}", roll_of(&prompt), natural.map_or(ROLLED.into(), |natural| natural.to_string()));
        form.set(GIVEN, [given(form), vec![&die]].concat().join(" "));
    }
    Ok(())
}

/// Asks again for the last die that was given and used.
pub fn take_back(form: &mut CalculatorForm, ram: &RamAttempt) -> Result<()> {
    if let Some(place) = progress(form, ram, false)?.1.iter().rev().find_map(|die| die.place) {
        let mut kept = given(form);
        kept.remove(place);
        form.set(GIVEN, kept.join(" "));
        form.set(ASKING, "yes");
    }
    Ok(())
}
