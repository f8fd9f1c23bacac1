//! What a ship can be told to do, and the rules that can forbid it.

use super::{Attack, Mc, Tow};
use crate::hex::Hex;
use crate::rules::{Path, ShipId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
    Fly(Path),
    Attack { attack: Attack, target: ShipId, path: Path },
    React,
    Resist,
    Decline,
    Release,
    LeaveHelm,
    TakeHelm,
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
}
