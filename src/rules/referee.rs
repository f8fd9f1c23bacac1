//! What every rule is handed: the dice, and a log in which to write what happened.

use super::{Bonus, Check, CheckOutcome, Common, D20, GameEvent, Log, Part, Rulings, ShipId, Twice, Working};
use crate::dice::{Dice, RollName, RollRequest, Roller, Seeded};

/// A ram, glancing blow or shear that was rolled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rammed {
    pub ship: ShipId,
    /// The hull that the two ships lost, if it landed.
    pub hull: Option<i32>,
}

#[derive(Debug)]
pub struct Referee<D, E> {
    pub dice: D,
    pub log: Log<E>,
    pub working: Working,
    /// The latest ram, so that a simulation can count them without keeping a log. An order makes at most one.
    pub ram: Option<Rammed>,
    /// The place in the log of the deed whose results are being worked out.
    pub deed: Option<usize>,
    /// The check whose die could not be supplied, so that whoever is asked for it can be told what it needs.
    pub unrolled: Option<Box<Check>>,
}

impl<E: GameEvent> Referee<Seeded, E> {
    /// For asking a rule that rolls nothing, where nobody will read the working.
    pub fn idle() -> Self {
        Self::new(Seeded::new(0), Working::Skipped)
    }
}

impl<D: Roller, E: GameEvent> Referee<D, E> {
    pub fn new(dice: D, working: Working) -> Self {
        Self { dice, log: Log::default(), working, ram: None, deed: None, unrolled: None }
    }

    /// Logs an event, unless nobody will read it or it rests on a roll that is still wanted.
    #[inline]
    pub fn note(&mut self, event: impl FnOnce() -> E) {
        if self.working == Working::Shown && !self.dice.stalled() {
            self.write(event());
        }
    }

    #[cold]
    fn write(&mut self, event: E) {
        let cause;
        (cause, self.deed) = match event.part() {
            Part::Deed { .. } => (None, Some(self.log.entries().len())),
            Part::Result(_) => (self.deed, self.deed),
            Part::Interlude(_) => (None, None),
        };
        self.log.push(event, cause);
    }

    /// Runs a deed that breaks into another, as a free attack does into a ram. Later results belong to the first again.
    #[inline]
    pub fn interruption<T>(&mut self, rules: impl FnOnce(&mut Self) -> T) -> T {
        let interrupted = self.deed;
        let outcome = rules(self);
        self.deed = interrupted;
        outcome
    }

    #[inline]
    pub fn check(&mut self, check: &Check, rulings: Rulings) -> CheckOutcome {
        let was_stalled = self.dice.stalled();
        let mut roll = || {
            self.dice.face(check.ask(), |die| {
                let result = check.on(die);
                (result.success, result.critical, result.is_critical_20())
            })
        };
        let first = roll();
        let (die, dropped) = match check.twice.map(|twice| (twice, roll())) {
            None => (first, None),
            Some((Twice::Better, second)) => (first.max(second), Some(first.min(second))),
            Some((Twice::Worse, second)) => (first.min(second), Some(first.max(second))),
        };
        if self.dice.stalled() && !was_stalled {
            self.unrolled = Some(check.clone().into());
        }
        self.check_ending(check, CheckOutcome { dropped, ..check.on(die) }, rulings)
    }

    /// Logs a check whose die is known.
    #[inline]
    pub fn check_ending(&mut self, check: &Check, result: CheckOutcome, rulings: Rulings) -> CheckOutcome {
        let die = result.die;
        self.note(|| Common::Check(check.result(result)).into());
        if let Some(naturals) = check.naturals
            && check.succeeds(die, true) != check.succeeds(die, false)
        {
            rulings.log_use(naturals.ruling, self);
        }
        result
    }

    /// Rolls a d20, or two and keeps one, and adds the bonus.
    pub fn contest(&mut self, name: &'static RollName, ship: ShipId, bonus: Bonus, twice: Option<Twice>) -> i32 {
        let ask = RollRequest { name, ship, dice: Dice::die(20).plus(bonus.total) };
        let first = self.dice.roll(ask);
        let (die, twice) = match twice.map(|twice| (twice, self.dice.roll(ask))) {
            None => (first, None),
            Some((Twice::Better, second)) => (first.max(second), Some((Twice::Better, first.min(second)))),
            Some((Twice::Worse, second)) => (first.min(second), Some((Twice::Worse, first.max(second)))),
        };
        let total = die + bonus.total;
        self.note(|| Common::Contest { ship, roll: name.word.into(), d20: D20::new(die, twice, bonus) }.into());
        total
    }
}
