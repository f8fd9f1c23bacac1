//! What a crew action leaves behind for a later rule to find. Many actions do nothing else, so they share one effect,
//! whose words and duration come from the action's row.

use serde::{Deserialize, Serialize};

use super::crew_action::Taken;
use super::{Action, CrewAction, Effect, Fight, MemberId, Phase, Power, Referee};
use crate::dice::Roller;
use crate::rules::{ShipId, WeaponId};
use crate::words::words;

words! {
    /// How a check came out. A fumble is a failure by 10 or more. A critical comes on top of its success.
    Degree, "degree" { Fumble = "fumble", Success = "success", Critical = "critical" }
}

/// What an action's effect applies to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Subject {
    /// The ship as a whole.
    Whole,
    Member(MemberId),
    Weapon(WeaponId),
    /// Another ship.
    Ship(ShipId),
    Phase(Phase),
    Power(Power),
}

/// How long an action's effect lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lasts {
    ThisRound,
    ToEndOfNextRound,
    UntilUsed,
}

impl Action {
    pub const fn success(self, subject: Subject) -> Effect {
        Effect::FromAction { action: self, degree: Degree::Success, subject }
    }

    pub fn critical(self, subject: Subject) -> Effect {
        Effect::FromAction { action: self, degree: Degree::Critical, subject }
    }

    pub fn fumble(self, subject: Subject) -> Effect {
        Effect::FromAction { action: self, degree: Degree::Fumble, subject }
    }
}

impl CrewAction {
    fn subject(self) -> Subject {
        let subjects = [
            self.helped.map(Subject::Member),
            self.weapon.map(Subject::Weapon),
            self.target.map(Subject::Ship),
            self.phase.map(Subject::Phase),
        ];
        subjects.into_iter().flatten().next().unwrap_or(Subject::Whole)
    }
}

impl Fight {
    fn until(&self, lasts: Lasts) -> Option<u32> {
        match lasts {
            Lasts::ThisRound => Some(self.board.round),
            Lasts::ToEndOfNextRound => Some(self.board.round + 1),
            Lasts::UntilUsed => None,
        }
    }

    /// Leaves the effect of an action's success, natural 20 or fumble on its ship.
    pub(super) fn linger(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.linger_plainly(taken, referee);
        self.linger_if_critical(taken, taken.order.subject());
    }

    /// The same for an action whose natural 20 has a subject of its own.
    pub(super) fn linger_plainly(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        let (action, subject) = (taken.order.action, taken.order.subject());
        if taken.success {
            // The same bonus from two rounds does not add up, so the newer takes the place of the older.
            self.use_up(taken.ship, action.success(subject));
            self.gain(taken.ship, action.success(subject), self.until(action.row().lasts), referee);
        } else if taken.margin <= -10 && !action.row().fumble.is_empty() {
            self.gain_for_round(taken.ship, action.fumble(subject), referee);
        }
    }

    /// The log has told of the natural 20 already, so this adds nothing to it.
    pub(super) fn linger_if_critical(&mut self, Taken { ship, order, critical, .. }: Taken, subject: Subject) {
        if critical {
            let (effect, until) = (order.action.critical(subject), self.until(order.action.row().critical_lasts));
            self.use_up(ship, effect);
            self.ships[ship].effects.add(effect, until);
        }
    }

    /// Removes an effect, and gives whether the ship had it.
    pub(super) fn use_up(&mut self, ship: ShipId, effect: Effect) -> bool {
        let had = self.has(ship, effect);
        if had {
            self.ships[ship].effects.remove(|it| it == effect);
        }
        had
    }

    /// Whether this is the last round of an effect that the ship gained in the round before.
    pub(super) fn has_from_last_round(&self, ship: ShipId, effect: Effect) -> bool {
        self.ships[ship].effects.timed().iter().any(|it| it.until == Some(self.board.round) && it.effect == effect)
    }
}
