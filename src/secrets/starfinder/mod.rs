//! In Starfinder a side knows of another's ship only what it can see from outside, and what its scans have shown.

mod events;
mod refusals;
mod ships;

use super::{Circumstances, Knowledge, Secrets, Sight};
use crate::rules::starfinder::{Event, Fight, Forbidden};
use crate::rules::{ShipId, SideId};

impl Secrets for Fight {
    fn learnt(&self, side: SideId, ship: ShipId) -> Knowledge {
        if self.knows_all(side, ship) {
            Knowledge::Statistics
        } else if self.knows_defences(side, ship) {
            Knowledge::Defences
        } else {
            Knowledge::Outside
        }
    }

    fn view(&self, side: SideId) -> Self {
        let mut view = self.clone();
        self.show_to(side, &mut view, |ship, shown| *shown = self.estimate(side, ship).into());
        view
    }

    fn seen_event(sight: Sight<Self>, event: &Event, circumstances: Circumstances) -> Option<Event> {
        events::seen(sight, event, circumstances)
    }

    fn told_by(rule: Forbidden) -> Option<(ShipId, Knowledge)> {
        refusals::told_by(rule)
    }
}
