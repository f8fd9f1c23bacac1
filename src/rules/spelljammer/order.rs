//! What a ship can be told to do, and the rules that can forbid it.

use super::{Attack, Boarding, Caster, Mc, Standing, Tow};
use crate::hex::Hex;
use crate::rules::{Path, ShipId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    /// With no caster, the helm keeps its rating and proficiency.
    TakeHelm(Option<Caster>),
    /// Throws lines on entering the target's hex or, with no path, in the hex that the ships share.
    Grapple {
        target: ShipId,
        path: Path,
    },
    /// Fires one weapon that has this one's name, or else all that bear.
    Fire {
        target: Option<ShipId>,
        weapon: Option<usize>,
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
}

impl Order {
    /// Whether it must wait for the ship's own turn.
    pub fn is_for_helm(&self) -> bool {
        match self {
            Self::Fly(_) | Self::Attack { .. } | Self::Release | Self::LeaveHelm | Self::TakeHelm(_) => true,
            Self::Grapple { path, .. } => !path.is_empty(),
            _ => false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forbidden {
    ForwardAndAstern,
    TurnTooSoon { step: usize, mc: Mc },
    PastRating { speed: i32, rating: i32 },
    TooSharp { speed: i32, from: i32, change: i32 },
    Held { ship: ShipId, tow: Tow },
    EmptyHelm(ShipId),
    HelmNotEmpty(ShipId),
    Grappled(ShipId),
    NotGrappled(ShipId),
    AlreadyTried(ShipId),
    NotForward,
    SharedStart { ship: ShipId, with: ShipId, target: ShipId },
    OwnHex,
    OutOfReach { target: ShipId, distance: i32, speed: i32 },
    CannotTurn(ShipId),
    NotClosing(ShipId),
    PathMissesTarget { target: ShipId, hex: Hex },
    NothingToAnswer(ShipId),
    Blocked { target: ShipId, hex: Hex },
    OwnSide(ShipId),
    Unarmed { ship: ShipId, like: Option<usize> },
    Reloading { ship: ShipId, rounds: i32 },
    NothingBears { ship: ShipId, target: Option<ShipId> },
    SecondGrapple(ShipId),
    AlreadyThrown(ShipId),
    TooFewThrowers { ship: ShipId, throwers: i32, needed: i32 },
    NotAlongside(ShipId),
    NoFire(ShipId),
    AlreadyDoused(ShipId),
    NotBoarded(ShipId),
    NoPause,
}
