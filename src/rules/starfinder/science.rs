//! The rules and effects of the science officers' actions, apart from scanning, which is in `scan.rs`.

use super::crew_action::Taken;
use super::{Action, Assignment, CrewAction, Critical, Effect, Fight, Forbidden, Referee, Skill, Subject};
use crate::dice::Roller;
use crate::rules::{Bonus, ShipId};

/// The penalty for range, which is −2 for each increment past the first.
pub fn range_penalty(distance: i32, increment: i32) -> i32 {
    -2 * ((distance - 1).max(0) / increment)
}

impl Fight {
    /// The target must be within five of the sensors' range increments.
    pub(super) fn check_sensors(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let (target, distance) = (order.target(), self.sensor_distance(by.ship, order.target()));
        match 5 * self.ships[by.ship].design.sensors.range {
            0 => Err(Forbidden::NoSensors(by.ship)),
            reach if distance > reach => Err(Forbidden::BeyondSensors { target, distance, reach }),
            _ => Ok(()),
        }
    }

    /// Adds the penalty for range, and the sensors' modifier unless an NPC's printed bonus includes it.
    pub(super) fn with_sensors(&self, by: Assignment, order: CrewAction, _: Skill, bonus: Bonus) -> Bonus {
        let (design, distance) = (&self.ships[by.ship].design, self.sensor_distance(by.ship, order.target()));
        let modifier =
            if design.crew[by.member].level.is_some() || design.sensors.separate { design.sensors.modifier } else { 0 };
        bonus.with(modifier, "sensors").with(range_penalty(distance, design.sensors.range), "range")
    }

    pub(super) fn check_balance(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        self.balanced(by.ship, order.shift).map(drop)
    }

    pub(super) fn balance(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        if taken.critical {
            self.set_shields(taken.ship, self.with_latent_power(taken.ship), referee);
        }
        if let Some(shields) = self.balanced(taken.ship, taken.order.shift).ok().filter(|_| taken.success) {
            self.set_shields(taken.ship, shields, referee);
        }
    }

    /// The targeting lasts until a hit uses it, or after a natural 20 for every hit of this round.
    pub(super) fn target_system(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        let (ship, target) = (taken.ship, taken.order.target());
        if taken.success {
            self.drop_targeting(ship, target);
            let until = taken.critical.then_some(self.board.round);
            self.gain(ship, Effect::Targeted(target, taken.order.target_system()), until, referee);
            self.linger_if_critical(taken, Subject::Ship(target));
        }
    }

    pub(super) fn use_targeting(&mut self, ship: ShipId, target: ShipId) {
        let has_targeted = |&it: &ShipId| self.own_targeting(it, target).is_some();
        let owner = self.network(ship).find(has_targeted);
        if let Some(owner) = owner.filter(|&it| !self.has(it, Action::TargetSystem.critical(Subject::Ship(target)))) {
            self.drop_targeting(owner, target);
        }
    }

    fn drop_targeting(&mut self, ship: ShipId, target: ShipId) {
        self.ships[ship].effects.remove(|effect| matches!(effect, Effect::Targeted(it, _) if it == target));
    }

    /// Insidious electronics scan a ship. Once it is known in full, they target its weapons instead.
    pub(super) fn pry(&mut self, ship: ShipId, target: ShipId, referee: &mut Referee<impl Roller>) {
        let side = self.board.pieces[ship].side;
        if self.knows_all(side, target) {
            self.drop_targeting(ship, target);
            self.gain(ship, Effect::Targeted(target, Critical::Weapons), None, referee);
        } else {
            self.reveal(side, target, 1, referee);
        }
    }

    pub(super) fn lock_on(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.gain_on_success(taken, Effect::LockedOn(taken.order.target()), referee);
        self.linger_if_critical(taken, Subject::Whole);
    }

    pub(super) fn improve_countermeasures(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        if taken.success {
            self.gain_for_round(taken.order.target(), Effect::Jammed, referee);
        }
        if taken.critical {
            self.gain_for_round(taken.order.target(), Effect::Disrupted, referee);
        }
    }
}
