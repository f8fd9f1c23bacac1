//! What a ship can be told to do, and the rules that can forbid it.

use super::{System, Wear};
use crate::hex::Hex;
use crate::rules::{Path, ShipId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Fly(Path),
    Ram {
        target: ShipId,
        path: Path,
    },
    Glance {
        target: ShipId,
        path: Path,
    },
    /// A standing order, which may be given at any time.
    FreeAttack(FreeAttack),
}

/// What a ship does when it is given a free attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FreeAttack {
    #[default]
    Best,
    With(usize),
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forbidden {
    Astern,
    TooFar { hexes: i32, speed: i32 },
    TurnTooSoon { step: usize, turn: i32 },
    Occupied { hex: Hex, by: ShipId },
    NoPilot(ShipId),
    Unskilled { ship: ShipId, skill: &'static str },
    NoPush { ship: ShipId, system: System, wear: Wear },
    NoProw(ShipId),
    NotAnEnemy(ShipId),
    NotYetMoved(ShipId),
    AlreadyMoved(ShipId),
    OutOfReach { target: ShipId, distance: i32, needs: i32, speed: i32 },
    CannotTurn(ShipId),
    PathMissesTarget { target: ShipId, hex: Hex },
    EndsOnTarget(ShipId),
    NotFacingTarget(ShipId),
    NotDirectFire { ship: ShipId, weapon: usize },
}
