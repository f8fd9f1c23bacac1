//! What can happen in a Spelljammer fight, with the working.

use super::collision::Aftermath;
use super::{Cause, Critical, Kind, Lasting, Loss, Mc, Tow};
use crate::hex::Side;
use crate::rules::{Common, ShipId, Status};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Common(Common),
    Attempt {
        ship: ShipId,
        target: ShipId,
        kind: Kind,
        side: Side,
    },
    /// The two speeds, and the target's share of the relative SR.
    Closing {
        side: Side,
        speeds: [i32; 2],
        share: i32,
    },
    NoRam {
        ship: ShipId,
    },
    Reacts {
        ship: ShipId,
        on: ShipId,
        kind: Kind,
    },
    Declined {
        ship: ShipId,
        kind: Kind,
    },
    /// A ship flies into the front of one that may ram it.
    Exposed {
        ship: ShipId,
        to: ShipId,
    },
    Lost {
        ship: ShipId,
        amount: i32,
        why: Loss,
        hull: [i32; 2],
    },
    Effects {
        ship: ShipId,
        effects: &'static [Critical],
    },
    /// `critical` is not `rolled` where the rolled result could not apply.
    Critical {
        ship: ShipId,
        cause: Cause,
        die: i32,
        rolled: Critical,
        critical: Critical,
        lasting: Lasting,
        damage: i32,
    },
    Seized {
        ship: ShipId,
        target: ShipId,
    },
    CrewThrown {
        ship: ShipId,
        relative_sr: i32,
    },
    Sheared {
        ship: ShipId,
        mc: [Mc; 2],
        took: bool,
    },
    /// The striker, then the ship that it struck.
    Landed {
        ships: [ShipId; 2],
        status: [Status; 2],
        aftermath: Aftermath,
        tow: Option<Tow>,
    },
    Towed {
        ship: ShipId,
        by: ShipId,
    },
    Pulls {
        ship: ShipId,
        holder: ShipId,
    },
    Release {
        ship: ShipId,
        holder: ShipId,
        free: bool,
    },
    HelmEmptied {
        ship: ShipId,
        by_shock: bool,
    },
    TakingHelm {
        ship: ShipId,
        rounds: i32,
    },
    HelmTaken {
        ship: ShipId,
    },
    Slowed {
        ship: ShipId,
        speed: i32,
    },
    Recovered {
        ship: ShipId,
        mc: Mc,
        rating: i32,
    },
}

impl From<Common> for Event {
    fn from(event: Common) -> Self {
        Self::Common(event)
    }
}
