//! The rules that can forbid an order.

use serde::{Deserialize, Serialize};

use super::{Action, MemberId, Mount, Quadrant, Role, Skill, System, SystemState};
use crate::hex::Hex;
use crate::rules::{ShipId, WeaponId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Forbidden {
    // The crew.
    NobodyIs {
        ship: ShipId,
        role: Role,
    },
    NotInRole {
        ship: ShipId,
        member: MemberId,
        role: Role,
    },
    HasActed {
        ship: ShipId,
        member: MemberId,
    },
    Unskilled {
        ship: ShipId,
        member: MemberId,
        skill: Skill,
    },
    Inexperienced {
        ship: ShipId,
        member: MemberId,
        action: Action,
    },
    NoResolve {
        ship: ShipId,
        member: MemberId,
    },
    BarredBy {
        action: Action,
        earlier: Action,
    },
    Damaged {
        ship: ShipId,
        action: Action,
        system: System,
        state: SystemState,
    },
    /// A requirement that only this action has is not met. Its row has the words for that.
    Unmet {
        ship: ShipId,
        action: Action,
    },
    NoCrew(ShipId),
    /// The crew member is away with a boarding party, or has been incapacitated.
    OffPost {
        ship: ShipId,
        member: MemberId,
        away: bool,
    },
    /// The crew member has no rank in any skill that an open action calls for.
    Untrained {
        ship: ShipId,
        member: MemberId,
    },
    NoKeyAbility {
        ship: ShipId,
        member: MemberId,
    },
    /// The GM has called for a check with a skill that the crew member has no bonus in, and has given none.
    NoBonus {
        ship: ShipId,
        member: MemberId,
    },
    TooManyModifiers(ShipId),
    NoNode(ShipId),
    SeatTaken {
        ship: ShipId,
        member: MemberId,
    },
    RoundUnderWay,
    NoRoutine(ShipId),
    NotOneself,
    DemandedAlready {
        ship: ShipId,
        member: MemberId,
    },
    TauntedAlready(ShipId),
    NotIntimidated(ShipId),
    Undamaged(System),
    PatchedAlready(System),
    NoPower(ShipId),
    ShieldsFull,
    BadSplit {
        points: i32,
    },
    BadShift {
        least: i32,
    },
    NoSensors(ShipId),
    BeyondSensors {
        target: ShipId,
        distance: i32,
        reach: i32,
    },
    ScannedAlready(ShipId),
    // Moving.
    OrderUnrolled,
    Astern,
    TooFar {
        hexes: i32,
        speed: i32,
    },
    TurnTooSoon {
        step: usize,
        turn: i32,
    },
    Occupied {
        hex: Hex,
        by: ShipId,
    },
    Asteroid(Hex),
    TooBigToRoll,
    InTractorBeam {
        by: ShipId,
    },
    Tethered {
        to: ShipId,
        tether: i32,
    },
    NotHeld(ShipId),
    NotHolding(ShipId),
    HauledAlready(ShipId),
    /// A creature cannot move with a ship in its jaws.
    Biting(ShipId),
    NotCloaked(ShipId),
    /// Only a gray cloak hides a ship that moves.
    CloakMustLieStill(ShipId),
    // Ramming.
    NoProw(ShipId),
    NotAnEnemy(ShipId),
    NotYetMoved(ShipId),
    AlreadyMoved(ShipId),
    OutOfReach {
        target: ShipId,
        distance: i32,
        needs: i32,
        speed: i32,
    },
    CannotTurn(ShipId),
    PathMissesTarget {
        target: ShipId,
        hex: Hex,
    },
    EndsOnTarget(ShipId),
    NotFacingTarget {
        target: ShipId,
        hex: Hex,
    },
    // Boarding.
    NoWayAboard {
        ship: ShipId,
        target: ShipId,
    },
    PartyTooLarge {
        ship: ShipId,
        most: i32,
    },
    NoPathogen(ShipId),
    NoDeckFight,
    // Firing.
    NotDirectFire {
        ship: ShipId,
        weapon: WeaponId,
    },
    Weapon {
        ship: ShipId,
        weapon: WeaponId,
        mount: Mount,
        target: ShipId,
        why: CannotFire,
    },
    NoTarget(ShipId),
    NothingBears {
        ship: ShipId,
        target: ShipId,
        distance: i32,
        arc: Quadrant,
    },
    CannotStrike {
        target: ShipId,
        quadrant: Quadrant,
    },
}

/// Why a weapon cannot fire on a ship.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum CannotFire {
    Prow,
    Fired,
    Empty,
    Holding,
    /// A force field weapon with no shields to draw on.
    Drained,
    TooSmall,
    /// An ECM module is for a science officer, and not for a gunner.
    Ecm,
    NotEcm,
    /// A breaching pod with nobody to put in it.
    NoBoarders,
    /// It lays mines or launches drones.
    Launcher,
    Jammed,
    PodWrecked,
    /// It is a rail weapon, and this is not an action that can fire one.
    Rail,
    /// It is a gravity well, and no power has been diverted to the weapons.
    Unpowered,
    Accelerating,
    /// One of the two ships is inside a creature.
    Swallowed,
    /// A projectile strikes the quadrant that it reaches, so none can be chosen for it without a flyby.
    Tracks,
    /// The target is in this arc.
    OutOfArc(Quadrant),
    /// This arc has been chosen for the target.
    Committed(Quadrant),
    OutOfRange {
        distance: i32,
        reach: i32,
    },
}
