//! What a ship can be told to do.

use serde::{Deserialize, Serialize};

use super::{Attack, Boarding, Caster, Giver, Standing, Timing, Verb};
use crate::rules::{Path, ShipId, WeaponId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Order {
    Fly(Path),
    Attack {
        attack: Attack,
        target: ShipId,
        path: Path,
    },
    React,
    Resist,
    Decline,
    Release,
    LeaveHelm,
    /// Seats a helmsman. If no caster is given, the helm keeps the rating and proficiency that it had.
    TakeHelm(Option<Caster>),
    /// Throws grappling lines on entering the target's hex. With no path, the ships must share a hex already.
    Grapple {
        target: ShipId,
        path: Path,
    },
    /// Fires one loaded weapon with the same name as `weapon`. If no weapon is given, it fires all that bear.
    Fire {
        target: Option<ShipId>,
        weapon: Option<WeaponId>,
    },
    HoldFire,
    Guns(Standing),
    /// Whether to throw lines at an enemy that enters the ship's hex.
    Hooks(bool),
    Douse,
    Deck {
        outcome: Boarding,
        aboard: ShipId,
    },
    /// The GM takes hull off, as a spell or a creature would.
    Takes(i32),
    /// The same, with the damage counted in a creature's hit points.
    TakesHitPoints(i32),
}

impl Order {
    pub fn verb(&self) -> Verb {
        match self {
            Self::Fly(_) => Verb::Fly,
            Self::Attack { attack: Attack::Ram, .. } => Verb::Ram,
            Self::Attack { attack: Attack::Shear, .. } => Verb::Shear,
            Self::React => Verb::React,
            Self::Decline => Verb::Decline,
            Self::Release => Verb::Release,
            Self::Resist => Verb::Resist,
            Self::LeaveHelm => Verb::LeaveHelm,
            Self::TakeHelm(_) => Verb::TakeHelm,
            Self::Fire { .. } => Verb::Fire,
            Self::HoldFire => Verb::HoldFire,
            Self::Guns(_) => Verb::Guns,
            Self::Grapple { .. } => Verb::Grapple,
            Self::Hooks(_) => Verb::Hooks,
            Self::Douse => Verb::Douse,
            Self::Deck { .. } => Verb::Deck,
            Self::Takes(_) | Self::TakesHitPoints(_) => Verb::Takes,
        }
    }

    /// Who gives it, and when. Lines that are thrown with no move need neither the helm nor the ship's own turn.
    fn giver_and_timing(&self) -> (Giver, Timing) {
        if matches!(self, Self::Grapple { path, .. } if path.is_empty()) {
            return (Giver::Guns, Timing::BetweenMoves);
        }
        (self.verb().row().given_by, self.verb().row().timing)
    }

    pub fn given_by(&self) -> Giver {
        self.giver_and_timing().0
    }

    /// Whether it must wait for the ship's own turn.
    pub fn is_for_helm(&self) -> bool {
        self.giver_and_timing().1 == Timing::OwnTurn
    }
}
