//! The rules of the magic officer's actions, and what their effects add to other rules.

use super::property::Reach;
use super::{Action, Assignment, CrewAction, Fight, Forbidden, Property, Skill, Subject};
use crate::rules::{Bonus, ShipId, WeaponId};

impl Fight {
    pub(super) fn with_laboratory(&self, by: Assignment, _: CrewAction, _: Skill, bonus: Bonus) -> Bonus {
        bonus.with(if self.ships[by.ship].design.arcane_laboratory { 2 } else { 0 }, "arcane laboratory")
    }

    /// Scrying works as a scan does, so the sensors and the range count too.
    pub(super) fn with_scrying(&self, by: Assignment, order: CrewAction, skill: Skill, bonus: Bonus) -> Bonus {
        self.with_laboratory(by, order, skill, self.with_sensors(by, order, skill, bonus))
    }

    pub(super) fn check_eldritch_shot(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let arm = &self.ships[by.ship].design.weapons[order.weapon()];
        by.needs(!arm.has(Property::Point) && !arm.has(Property::Ramming) && arm.properties.reach != Reach::Adjacent)
    }

    /// The hexes that an eldritch shot adds to a weapon's range increment.
    pub fn extra_range(&self, ship: ShipId, weapon: WeaponId) -> i32 {
        self.amount_if(ship, Action::EldritchShot.success(Subject::Weapon(weapon)), 5)
    }

    pub(super) fn check_precognition(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(!self.board.order_fixed && self.pilot(by.ship).is_some())
    }

    /// What precognition adds to the roll for the order of moving.
    pub(super) fn precognition(&self, ship: ShipId) -> i32 {
        self.amount_if(ship, Action::Precognition.success(Subject::Whole), 2)
            + self.amount_if(ship, Action::Precognition.critical(Subject::Whole), 2)
    }

    /// What a mystic haze adds to AC, or against a tracking weapon to TL.
    pub(super) fn haze(&self, ship: ShipId, tracking: bool) -> i32 {
        match self.has(ship, Action::MysticHaze.success(Subject::Whole)) {
            true if self.has(ship, Action::MysticHaze.critical(Subject::Whole)) => 2,
            hazed => i32::from(hazed && !tracking),
        }
    }
}
