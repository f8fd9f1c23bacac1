//! What a ship can be told to do.

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use super::{Action, BoardingResult, CrewAction, GmCheck, MemberId, Quadrant, Role};
use crate::rules::{Path, ShipId, SideId, WeaponId};
use crate::words::words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Order {
    Move(Move, Staffing),
    CrewAction(CrewAction, Staffing),
    Volley(Volley, Staffing),
    /// Every free gunner takes their best shot, at this ship or at any enemy.
    Fire(Option<ShipId>),
    /// Everyone but the pilot and the gunners does as they last did.
    Again,
    /// The ship is done with this phase.
    Pass,
    Role(MemberId, Role),
    /// A ship that is cloaked shows itself, or moves unseen.
    Decloak,
    Creep(Path),
    Haul(ShipId, Haul),
    /// A standing order, which may be given at any time.
    FreeAttack(FreeAttack),
    /// The GM shows the ship to a side, as a full scan would.
    Reveal(SideId),
    /// The GM ends every passing effect on the ship.
    Lift,
    /// The GM deals damage to a quadrant, as a hit would.
    Takes(i32, Quadrant),
    GmCheck(GmCheck),
    /// The GM records how the fight on deck has gone.
    Deck(BoardingResult),
}

impl Order {
    pub fn is_gms(&self) -> bool {
        matches!(self, Self::Reveal(_) | Self::Lift | Self::Takes(..) | Self::GmCheck(_) | Self::Deck(_))
    }

    /// The other ship that it is aimed at. For several, it is the first.
    pub fn target(&self) -> Option<ShipId> {
        match *self {
            Self::Move(way, _) => way.target(),
            Self::CrewAction(order, _) => order.target,
            Self::Volley(Volley::Broadside(_, target, _), _) | Self::Haul(target, _) => Some(target),
            Self::Volley(volley, _) => volley.aims().first().map(|aim| aim.target),
            Self::Fire(target) => target,
            Self::Again
            | Self::Pass
            | Self::Role(..)
            | Self::Decloak
            | Self::Creep(_)
            | Self::FreeAttack(_)
            | Self::Reveal(_)
            | Self::Lift
            | Self::Takes(..)
            | Self::GmCheck(_)
            | Self::Deck(_) => None,
        }
    }
}

/// Who takes an action, and whether the computer helps.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Staffing {
    /// With `None`, it goes to the most skilled of those who are free.
    pub by: Option<MemberId>,
    pub computer: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Move {
    Fly(Path),
    Glide(Path),
    FullPower(Path),
    Evade(Path),
    BarrelRoll(Path),
    Flyby(ShipId, Path),
    Ram(ShipId, Path),
    Glance(ShipId, Path),
    BackOff(i32),
    FlipAndBurn(i32),
    Slide(Beam, i32),
    /// The ship turns this many sides to starboard, from 0 to 5.
    TurnInPlace(i32),
}

/// Where a move takes the ship, whichever action it is.
#[derive(Clone, Copy, Debug)]
pub enum Route {
    Path(Path),
    /// So many hexes straight back.
    Astern(i32),
    /// So many hexes straight ahead, after which the ship faces the other way.
    AheadAndAbout(i32),
    /// So many hexes through a forward side, without turning.
    Sideways(Beam, i32),
    /// So many sides to starboard, without moving.
    Turn(i32),
}

words! {
    Beam, "side" { Port = "port" | "left" | "l", Starboard = "starboard" | "right" | "r" }
}

words! {
    Haul, "direction" { Pull = "pull" | "in", Push = "push" | "away" }
}

/// One weapon and its target.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Aim {
    /// With `None`, the best weapon that bears is fired. If this one cannot fire, another of the same name is used.
    pub weapon: Option<WeaponId>,
    pub target: ShipId,
    /// The quadrant to strike, where there is a choice.
    pub into: Option<Quadrant>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Volley {
    Shoot(Aim),
    SnapShot(Aim),
    Precise(Aim),
    /// A science officer activates an ECM module.
    Ecm(Aim),
    RapidJam([Aim; 2]),
    Insidious(Aim),
    AtWill([Aim; 2]),
    /// Every weapon of the arc fires at this ship, except any that the list aims elsewhere.
    Broadside(Quadrant, ShipId, ArrayVec<[Aim; 4]>),
}

/// What a ship does when it is given a free attack.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum FreeAttack {
    #[default]
    Best,
    With(WeaponId),
    Hold,
}

impl Move {
    pub fn action(self) -> Action {
        match self {
            Self::Fly(_) | Self::Glance(..) => Action::Fly,
            Self::Glide(_) => Action::Glide,
            Self::FullPower(_) => Action::FullPower,
            Self::Evade(_) => Action::Evade,
            Self::BarrelRoll(_) => Action::BarrelRoll,
            Self::Flyby(..) => Action::Flyby,
            Self::Ram(..) => Action::Ram,
            Self::BackOff(_) => Action::BackOff,
            Self::FlipAndBurn(_) => Action::FlipAndBurn,
            Self::Slide(..) => Action::Slide,
            Self::TurnInPlace(_) => Action::TurnInPlace,
        }
    }

    /// The enemy that it crosses or strikes.
    pub fn target(self) -> Option<ShipId> {
        match self {
            Self::Flyby(target, _) | Self::Ram(target, _) | Self::Glance(target, _) => Some(target),
            Self::Fly(_)
            | Self::Glide(_)
            | Self::FullPower(_)
            | Self::Evade(_)
            | Self::BarrelRoll(_)
            | Self::BackOff(_)
            | Self::FlipAndBurn(_)
            | Self::Slide(..)
            | Self::TurnInPlace(_) => None,
        }
    }

    pub fn route(self) -> Route {
        match self {
            Self::Fly(path)
            | Self::Glide(path)
            | Self::FullPower(path)
            | Self::Evade(path)
            | Self::BarrelRoll(path)
            | Self::Flyby(_, path)
            | Self::Ram(_, path)
            | Self::Glance(_, path) => Route::Path(path),
            Self::BackOff(hexes) => Route::Astern(hexes),
            Self::FlipAndBurn(hexes) => Route::AheadAndAbout(hexes),
            Self::Slide(beam, hexes) => Route::Sideways(beam, hexes),
            Self::TurnInPlace(sides) => Route::Turn(sides),
        }
    }
}

impl Volley {
    pub fn action(self) -> Action {
        match self {
            Self::Shoot(_) => Action::Shoot,
            Self::SnapShot(_) => Action::SnapShot,
            Self::Precise(_) => Action::PreciseTargeting,
            Self::Ecm(_) => Action::ActivateEcm,
            Self::RapidJam(_) => Action::RapidJam,
            Self::Insidious(_) => Action::Insidious,
            Self::AtWill(_) => Action::FireAtWill,
            Self::Broadside(..) => Action::Broadside,
        }
    }

    /// The weapons that it aims one by one.
    pub fn aims(&self) -> &[Aim] {
        match self {
            Self::Shoot(aim) | Self::SnapShot(aim) | Self::Precise(aim) | Self::Ecm(aim) | Self::Insidious(aim) => {
                std::slice::from_ref(aim)
            }
            Self::AtWill(aims) | Self::RapidJam(aims) => aims,
            Self::Broadside(_, _, aims) => aims,
        }
    }
}

impl From<Move> for Order {
    fn from(way: Move) -> Self {
        Self::Move(way, Staffing::default())
    }
}

impl From<CrewAction> for Order {
    fn from(crew_action: CrewAction) -> Self {
        Self::CrewAction(crew_action, Staffing::default())
    }
}

impl From<Volley> for Order {
    fn from(volley: Volley) -> Self {
        Self::Volley(volley, Staffing::default())
    }
}
