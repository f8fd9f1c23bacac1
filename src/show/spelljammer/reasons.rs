//! The bots' reasons in words.

use crate::rules::ShipId;
use crate::rules::spelljammer::Fight;
use crate::show::Reasoned;
use crate::tactics::bot::SpelljammerReason as Reason;

impl Reasoned for Fight {
    fn reason(&self, _: ShipId, reason: Reason) -> String {
        match reason {}
    }
}
