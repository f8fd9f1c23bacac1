//! Dice, and the sources that the rules draw them from.
//!
//! The rules tell a [`Roller`] what each roll is for and how its result will be used. One piece of rules code can
//! therefore be played with seeded dice, played with the players' own rolls, or run once for every possible outcome to
//! get exact odds.

mod given;
mod notation;
mod seeded;

use serde::{Deserialize, Serialize};

pub use given::{Stall, TableDice, TypedRoll, UsedRoll};
pub use notation::{Dice, NotationError};
pub use seeded::Seeded;

pub use crate::ids::ShipId;

/// The name by which players can supply a roll, such as `piloting` in `piloting=15`.
#[derive(Debug, PartialEq, Eq)]
pub struct RollName {
    pub word: &'static str,
    /// The number of sides, if the roll is always a single die of one size. A typed value can then be checked before
    /// any rule asks for it.
    pub sides: Option<i32>,
    /// What is at stake, in words that follow "This roll decides".
    pub decides: &'static str,
    /// Whether it is made as a round or a phase begins, and so is no part of the order whose step it falls in.
    pub starts_a_phase: bool,
}

impl RollName {
    pub const fn die(word: &'static str, sides: i32, decides: &'static str) -> Self {
        Self { word, sides: Some(sides), decides, starts_a_phase: false }
    }

    /// Names a roll whose dice depend on the situation, such as a weapon's damage.
    pub const fn varying(word: &'static str, decides: &'static str) -> Self {
        Self { word, sides: None, decides, starts_a_phase: false }
    }

    pub const fn starting_a_phase(self) -> Self {
        Self { starts_a_phase: true, ..self }
    }
}

/// One request for dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RollRequest {
    pub name: &'static RollName,
    /// The ship whose player rolls.
    pub ship: ShipId,
    /// The dice, including the bonus or multiplier that will be applied, so that a prompt can show it and accept a
    /// total.
    pub dice: Dice,
}

/// One part of a sum of damage dice.
#[derive(Clone, Copy, Debug)]
pub struct DamagePart {
    pub ask: RollRequest,
    /// The ships whose damage includes this part. If there is only one, it is listed twice. A ship's damage must depend
    /// only on the sum of the parts that harm it, because the odds treat those parts as one roll.
    pub harms: [ShipId; 2],
}

/// The result of rolling some dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Total {
    /// The sum that the dice showed.
    pub natural: i32,
    /// The sum after the multiplier and the bonus are applied.
    pub value: i32,
}

impl Total {
    pub fn of(dice: Dice, natural: i32) -> Self {
        Self { natural, value: dice.value(natural) }
    }
}

/// A source of dice. A source used for play needs to implement only `roll`. The source that works out odds also
/// overrides the other methods, which tell it which outcomes it can merge or skip.
pub trait Roller {
    /// Rolls the dice, and returns their sum before any bonus or multiplier.
    fn roll(&mut self, ask: RollRequest) -> i32;

    /// Rolls one die and returns its face. The caller promises that faces with the same `meaning` have the same effect,
    /// so the odds need to try only one of them.
    fn face<M: PartialEq>(&mut self, ask: RollRequest, _meaning: impl Fn(i32) -> M) -> i32 {
        self.roll(ask)
    }

    /// Rolls several parts. The caller promises that only their sum affects the outcome.
    fn sum<const N: usize>(&mut self, parts: [DamagePart; N]) -> [Total; N] {
        parts.map(|part| self.total(part.ask))
    }

    /// Rolls the dice, and applies their multiplier and bonus.
    fn total(&mut self, ask: RollRequest) -> Total {
        Total::of(ask.dice, if ask.dice.count == 0 { 0 } else { self.roll(ask) })
    }

    /// Rolls a die `times` times, and counts the rolls that show `at_most` or less. `each` is called with every roll,
    /// except when odds are being worked out.
    fn count_at_most(&mut self, ask: RollRequest, times: i32, at_most: i32, mut each: impl FnMut(i32)) -> i32 {
        (0..times).map(|_| self.roll(ask)).inspect(|&die| each(die)).filter(|&die| die <= at_most).count() as i32
    }

    /// Makes a roll that affects none of the odds that ramjam reports, such as how long an effect lasts. The source
    /// that works out odds skips it and returns `None`.
    fn detail(&mut self, ask: RollRequest) -> Option<i32> {
        Some(self.roll(ask))
    }

    /// Whether a roll could not be supplied. Whatever the rules do from then on is thrown away.
    fn stalled(&self) -> bool {
        false
    }
}
