//! What every rule is handed: the dice, and somewhere to write what happened.

use super::{Bonus, Check, Checked, Ending, Path, Ruling, Rulings, ShipId, Twice, Working};
use crate::dice::{Ask, Dice, RollName, Roller, Seeded};
use crate::hex::Pose;

/// Events that mean the same in both games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Common {
    Round(u32),
    /// Who moves when, first mover first.
    Order(Vec<ShipId>),
    /// A d20 that is compared with other ships' and not with a DC.
    Contest {
        ship: ShipId,
        name: &'static RollName,
        dice: Vec<i32>,
        bonus: Bonus,
        total: i32,
    },
    Checked {
        check: Check,
        result: Checked,
    },
    Flew {
        ship: ShipId,
        path: Path,
        to: Pose,
    },
    /// A ruling whose other reading would have changed what happened.
    Ruled {
        ruling: &'static Ruling,
        reading: usize,
    },
    /// The GM deals damage, which the events that follow work out.
    Harmed(ShipId),
    Arrived(ShipId),
    Escaped {
        ship: ShipId,
        distance: i32,
    },
    Ended(Ending),
}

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
    pub events: Vec<E>,
    pub working: Working,
    /// The latest, for counting where no events are kept. An order makes at most one.
    pub ram: Option<Rammed>,
}

impl<E: From<Common>> Referee<Seeded, E> {
    /// For asking a rule that rolls nothing, where nobody will read the working.
    pub fn idle() -> Self {
        Self::new(Seeded::new(0), Working::Skipped)
    }
}

impl<D: Roller, E: From<Common>> Referee<D, E> {
    pub fn new(dice: D, working: Working) -> Self {
        Self { dice, events: Vec::new(), working, ram: None }
    }

    /// Logs an event, unless nobody will read it or it rests on a roll that is still wanted.
    #[inline]
    pub fn note(&mut self, event: impl FnOnce() -> E) {
        if self.working == Working::Shown && !self.dice.stalled() {
            self.events.push(event());
        }
    }

    #[inline]
    pub fn check(&mut self, check: &Check, rulings: Rulings) -> Checked {
        let mut roll = || {
            self.dice.face(check.ask(), |die| {
                let result = check.on(die);
                (result.success, result.critical)
            })
        };
        let first = roll();
        let (die, dropped) = match check.twice.map(|twice| (twice, roll())) {
            None => (first, None),
            Some((Twice::Better, second)) => (first.max(second), Some(first.min(second))),
            Some((Twice::Worse, second)) => (first.min(second), Some(first.max(second))),
        };
        self.judge(check, Checked { dropped, ..check.on(die) }, rulings)
    }

    /// Logs a check whose die is known.
    #[inline]
    pub fn judge(&mut self, check: &Check, result: Checked, rulings: Rulings) -> Checked {
        let die = result.die;
        self.note(|| Common::Checked { check: check.clone(), result }.into());
        if let Some(naturals) = check.naturals
            && check.succeeds(die, true) != check.succeeds(die, false)
        {
            rulings.mattered(naturals.ruling, self);
        }
        result
    }

    /// Rolls so many d20s, keeps the best and adds the bonus.
    pub fn contest(&mut self, name: &'static RollName, ship: ShipId, bonus: Bonus, rolls: usize) -> i32 {
        let ask = Ask { name, ship, dice: Dice::die(20).plus(bonus.total) };
        let mut dice = [0; 2];
        dice[..rolls].fill_with(|| self.dice.roll(ask));
        let total = dice[0].max(dice[1]) + bonus.total;
        self.note(|| Common::Contest { ship, name, dice: dice[..rolls].to_vec(), bonus, total }.into());
        total
    }

    pub fn roll_off(&mut self, name: &'static RollName, ship: ShipId) -> i32 {
        self.contest(name, ship, Bonus::none(self.working), 1)
    }
}
