//! The bots' reasons in words.

use crate::rules::ShipId;
use crate::rules::starfinder::Fight;
use crate::show::Reasoned;
use crate::tactics::bot::StarfinderReason as Reason;

impl Reasoned for Fight {
    fn reason(&self, _: ShipId, reason: Reason) -> String {
        match reason {}
    }
}
