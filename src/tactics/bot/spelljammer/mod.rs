//! The Spelljammer bots.

use std::sync::Arc;

use super::{Brief, Choice, Flown, Pick, Why, one_of};
use crate::dice::Seeded;
use crate::rules::spelljammer::Fight;
use crate::rules::{Game, ShipId, SideId};
use crate::words::words;

words! {
    Station, "station" { Helm = "helm" | "helmsman" | "pilot", Guns = "guns" | "gunner" | "gunners" }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {}

impl Flown for Fight {
    type Station = Station;
    type Reason = Reason;
    type Memory = ();

    fn hull(&self, ship: ShipId) -> [i32; 2] {
        [self.ships[ship].now.hull, self.ships[ship].design.hull]
    }

    fn unshare(&mut self) {
        self.ships.iter_mut().for_each(|ship| ship.design = Arc::new((*ship.design).clone()));
    }

    fn look<'a>(&'a self, side: SideId, seen: &'a mut Option<Self>, (): &mut ()) -> &'a Self {
        seen.insert(self.view(side))
    }

    fn choose(&self, _: ShipId, brief: Brief<Self::Station>, (): &mut ()) -> Pick<Self> {
        (
            one_of(&mut Seeded::new(brief.luck), &self.legal()).map_or(Choice::Pass, |&order| Choice::Order(order)),
            Why::Chance,
        )
    }
}
