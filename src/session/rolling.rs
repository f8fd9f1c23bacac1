//! Running the rules on the table's dice, and asking for each one that is missing.

use super::Viewer;
use crate::dice::{RollRequest, Seeded, Stall, TableDice, TypedRoll};
use crate::files::{Error, ErrorCode, Result, fail, values, write_roll};
use crate::rules::{Common, GameEvent, NamedRoll, Referee, Working};
use crate::secrets::{Secrets, Sight};
use crate::show::{Line, Wording, working};

/// A roll that the rules are waiting for.
#[derive(Clone, Debug)]
pub struct Prompt {
    pub ask: RollRequest,
    pub ship: String,
    /// What has happened up to this roll.
    pub so_far: Vec<Line>,
    /// The same, as the side that rolls may know it.
    pub so_far_for_its_side: Vec<Line>,
    /// If the roll is a check, its bonus and what it must reach.
    pub needs: Option<String>,
    /// The same, as the side that rolls may know it.
    pub needs_for_its_side: Option<String>,
    /// What the last die showed, if it was asked for in just the same way, as when the better of two counts.
    pub last_alike: Option<i32>,
    /// Whether no die has been rolled before it in its step.
    pub is_first: bool,
    /// The number of the step that it is for.
    pub step: usize,
}

/// Gives the dice's total for a prompt, or `None` to have them rolled.
pub type Asker<'a> = Option<&'a mut dyn FnMut(&Prompt) -> Result<Option<i32>>>;

impl Prompt {
    /// "Gannet, piloting (1d20+10)".
    pub fn question(&self) -> String {
        format!("{}, {} ({})", self.ship, working::spaced(self.ask.name.word), self.ask.dice)
    }

    /// "Gannet, piloting: roll 1d20."
    pub fn request(&self) -> String {
        // These names tell two rolls apart when they are typed, and would puzzle somebody who is only asked for the die.
        let name = match self.ask.name.word {
            "target-critical" | "attacker-critical" => "critical damage".into(),
            word => working::spaced(word),
        };
        format!("{}, {name}: roll {}.", self.ship, self.ask.dice.bare())
    }

    /// What the roll decides, and what a check needs.
    pub fn stakes(&self) -> String {
        let needs = self.needs.as_ref().map(|needs| format!(" It is a {needs}.")).unwrap_or_default();
        let one = self.ask.dice.one;
        let raised = if one > 1 {
            format!(" Count each 1 as {} {one}.", if [8, 11, 18].contains(&one) { "an" } else { "a" })
        } else {
            String::new()
        };
        let again =
            self.last_alike.map(|last| format!(" It is another die: the last showed {last}.")).unwrap_or_default();
        format!("This roll decides {}.{needs}{raised}{again}", self.ask.name.decides)
    }

    /// Reads what the dice show, `=N` for a total with the bonus in it, or nothing to have them rolled.
    pub fn read(&self, answer: &str) -> Result<Option<i32>> {
        let (dice, answer) = (self.ask.dice, answer.trim().to_lowercase());
        if answer.is_empty() {
            return Ok(None);
        }
        let Some(total) = answer.strip_prefix('=').or(answer.strip_prefix("total")) else {
            return match values::number(
                if answer == "00" { "100" } else { &answer },
                dice.bare().least(),
                dice.bare().most(),
            ) {
                Err(error) if dice != dice.bare() => {
                    Err(error.with_terminal_hint(Some(format!("Mark a total with =, as in ={}.", dice.most()))))
                }
                natural => natural.map(Some),
            };
        };
        match dice.natural_for(values::number(total, dice.least(), dice.most())?) {
            None => fail!("{dice} cannot come to {}", total.trim()),
            natural => Ok(natural),
        }
    }
}

/// Runs the rules, again from the start after each roll that had to be asked for, so that none is left half done.
pub fn with_dice<G: Wording + Secrets, T>(
    fight: &G,
    viewer: Viewer,
    mut typed: Vec<TypedRoll>,
    seeded: &Seeded,
    mut asker: Asker,
    rules: impl Fn(&mut Referee<TableDice, G::Event>) -> Result<T>,
) -> Result<(T, Referee<TableDice, G::Event>)> {
    loop {
        let mut referee = Referee::new(TableDice::new(typed.clone(), seeded.clone(), asker.is_some()), Working::Shown);
        let outcome = rules(&mut referee)?;
        match (referee.dice.stall, &mut asker) {
            (Some(Stall::Impossible(ask, natural)), _) => return Err(impossible(ask, natural)),
            (Some(Stall::Wanted(ask)), Some(asker)) => {
                let is_ruling = |event: &G::Event| matches!(event.common(), Some(Common::Ruled(_)));
                let told_to = |side| {
                    let seen = Sight::new(fight, side).log(&referee.log);
                    fight.lines(
                        &seen.filter_map(|entry, _| Some(entry.event.clone()).filter(|it| !is_ruling(it))),
                        viewer.audience,
                    )
                };
                let own_side = Some(fight.board().pieces[ask.ship].side);
                let needs = |side| {
                    let check = referee.unrolled.as_deref()?;
                    let is_known =
                        Sight::new(fight, side).knows_difficulty(check.foe.unwrap_or(check.ship), check.difficulty);
                    Some(if is_known { working::needs(check) } else { working::needs_unknown(check) })
                };
                let natural = asker(&Prompt {
                    ask,
                    ship: fight.name(ask.ship).into(),
                    so_far: told_to(viewer.side),
                    so_far_for_its_side: told_to(own_side),
                    needs: needs(viewer.side),
                    needs_for_its_side: needs(own_side),
                    last_alike: referee.dice.rolled.last().filter(|last| last.ask == ask).map(|last| last.natural),
                    is_first: referee.dice.rolled.is_empty(),
                    step: 0,
                })?;
                typed.push(TypedRoll { name: ask.name, natural });
            }
            _ => return Ok((outcome, referee)),
        }
    }
}

pub fn impossible(ask: RollRequest, natural: i32) -> Error {
    let dice = ask.dice.bare();
    Error::coded(
        ErrorCode::OutOfRange,
        format!(
            "{}={natural} cannot be rolled on {dice}, which shows {} to {}; give the dice before any bonus or multiplier",
            ask.name.word,
            dice.least(),
            dice.most()
        ),
    )
}

/// The rolls that have a value, as the log keeps them.
pub fn named(rolls: &[TypedRoll]) -> Vec<NamedRoll> {
    rolls.iter().filter_map(|it| Some(NamedRoll { roll: it.name.word.into(), natural: it.natural? })).collect()
}

pub fn written(rolls: &[TypedRoll]) -> Vec<String> {
    rolls.iter().filter_map(write_roll).collect()
}
