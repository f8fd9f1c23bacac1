//! What blows up aboard a ship: a self-destruct system, an autodestruct system, and a pod weapon's ammunition.

use super::crew_action::Taken;
use super::damage::{Hit, HitKind};
use super::{
    Assignment, CrewAction, Effect, Event, Fight, Fitting, Forbidden, Property, Quadrant, Referee, System, SystemState,
    rolls,
};
use crate::dice::Roller;
use crate::rules::{Game, ShipId, WeaponId};
use crate::words::Words;

impl Fight {
    pub(super) fn check_self_destruct(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.ships[by.ship].design.is_fitted(Fitting::SelfDestruct) && !self.has(by.ship, Effect::Countdown))
    }

    pub(super) fn start_countdown(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.renew(taken.ship, Effect::Countdown, referee);
    }

    pub(super) fn check_countdown(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.has(by.ship, Effect::Countdown))
    }

    pub(super) fn stop_countdown(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.lose(taken.ship, |effect| effect == Effect::Countdown, referee);
    }

    pub(super) fn end_countdown(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        if self.has_from_last_round(ship, Effect::Countdown) && self.status(ship).on_map() {
            self.explode(ship, referee);
        }
    }

    /// Sets off each autodestruct system whose ship has run out of hull, and any that those blasts set off in turn. A
    /// ship that is shot down in the gunnery phase fires back first.
    #[inline]
    pub(super) fn autodestruct(&mut self, referee: &mut Referee<impl Roller>) {
        let is_due = |fight: &Self, ship: ShipId| {
            let it = &fight.ships[ship];
            it.now.hull <= 0
                && it.design.is_fitted(Fitting::Autodestruct)
                && it.round.armed.is_none()
                && fight.board.pieces[ship].away.is_none()
                && !it.effects.has(Effect::Exploded)
        };
        while let Some(ship) = self.board.ids().find(|&ship| is_due(self, ship)) {
            self.explode(ship, referee);
        }
    }

    fn explode(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        let hp = self.ships[ship].design.hp;
        referee.note(|| Event::Explodes { ship, hp });
        self.wreck(ship);
        self.ships[ship].effects.add(Effect::Exploded, None);
        for other in self.board.ids() {
            if self.status(other).on_map() && self.distance(ship, other) == 1 {
                self.strike(other, Hit::new(hp / 2, self.arcs(other, ship)[0], rolls::TARGET_CRITICAL), referee);
            }
        }
    }

    /// Destroys a ship outright.
    pub(super) fn wreck(&mut self, ship: ShipId) {
        let it = &mut self.ships[ship];
        (it.now.hull, it.round.armed) = (it.now.hull.min(-it.design.hp - 1), None);
    }

    /// Whether hull damage in its quadrant has wrecked a pod weapon.
    pub(super) fn is_pod_wrecked(&self, ship: ShipId, weapon: WeaponId) -> bool {
        let it = &self.ships[ship];
        it.now.breached >> it.design.weapons[weapon].mount as u8 & 1 == 1
            && it.design.weapons[weapon].has(Property::Pod)
    }

    /// A critical to an arc's weapons sets off what is left in that arc's pods.
    pub(super) fn explode_pods(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        for weapon in WeaponId::all(&self.ships[ship].design.weapons) {
            let (it, arm) = (&self.ships[ship], &self.ships[ship].design.weapons[weapon]);
            if arm.has(Property::Pod)
                && let Some(&arc) = Quadrant::ALL.get(arm.mount as usize)
                && let Some(shots @ 1..) = self.shots_left(ship, weapon)
                && it.now.systems[System::weapons(arc)] != SystemState::Working
                && self.status(ship).on_map()
            {
                let least = arm.damage.least();
                referee.note(|| Event::PodExplodes { ship, weapon: arm.name.clone(), least, shots });
                self.ships[ship].shots[weapon] += shots;
                let hit = Hit::new(least.saturating_mul(shots).min(100_000), arc, rolls::TARGET_CRITICAL);
                self.strike(ship, Hit { kind: HitKind::Inside, ..hit }, referee);
            }
        }
    }
}
