//! What can happen in a Starfinder fight, with the working.

use super::ram::Idle;
use super::{Approach, Attack, Critical, FreeAttack, Outcome, Size, Struck, System, Wear};
use crate::dice::{Dice, Total};
use crate::hex::Pose;
use crate::rules::{Bonus, Common, ShipId, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Common(Common),
    Attempt {
        ship: ShipId,
        target: ShipId,
        approach: Approach,
    },
    /// `weapon` is `None` where the ship has nothing to fire.
    FreeAttack {
        by: ShipId,
        on: ShipId,
        weapon: Option<usize>,
    },
    /// The dice for speed, then for size.
    Collision {
        ship: ShipId,
        speed: i32,
        size: Size,
        parts: [(Dice, Total); 2],
    },
    WeaponDamage {
        ship: ShipId,
        weapon: usize,
        dice: Dice,
        total: Total,
    },
    ProwIdle {
        ship: ShipId,
        weapon: usize,
        idle: Idle,
    },
    /// All that makes up the hit on a rammed ship.
    Dealt {
        ship: ShipId,
        damage: Bonus,
    },
    Recoil {
        ship: ShipId,
        collision: i32,
    },
    /// What a glancing blow that misses costs.
    Scraped {
        ship: ShipId,
        weapon: usize,
        damage: i32,
    },
    Struck(Struck),
    /// `row` is past `rolled` where the rolled system could not get worse.
    Critical {
        ship: ShipId,
        die: i32,
        rolled: Critical,
        row: Critical,
        worsened: Option<(System, Wear)>,
        hull_lost: i32,
    },
    Met {
        ship: ShipId,
        target: ShipId,
        attack: Attack,
        outcome: Outcome,
        status: [Status; 2],
    },
    Pushed {
        ship: ShipId,
        to: Pose,
    },
    Drifted {
        ship: ShipId,
        hexes: i32,
        to: Pose,
    },
    StandingOrder {
        ship: ShipId,
        free_attack: FreeAttack,
    },
}

impl From<Common> for Event {
    fn from(event: Common) -> Self {
        Self::Common(event)
    }
}
