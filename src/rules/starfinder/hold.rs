//! Ships held by a tractor beam or an anchor.

use super::arcs::towards;
use super::crew_action::Taken;
use super::{Assignment, CrewAction, Effect, Event, Fight, Forbidden, Haul, Property, Referee};
use crate::dice::Roller;
use crate::hex::{Hex, Pose};
use crate::rules::{Game, ShipId, Status, WeaponId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hold {
    pub by: ShipId,
    pub weapon: WeaponId,
    pub tether: Option<i32>,
}

impl Effect {
    fn hold(self) -> Option<Hold> {
        if let Self::Held { by, weapon, tether } = self { Some(Hold { by, weapon, tether }) } else { None }
    }
}

impl Fight {
    /// What holds this ship.
    #[inline]
    pub fn holds(&self, ship: ShipId) -> impl Iterator<Item = Hold> {
        let holds = self.ships[ship].effects.rare().filter_map(Effect::hold);
        holds.filter(move |hold| self.status(hold.by) == Status::Active && self.status(ship).on_map())
    }

    /// The ships that this one holds.
    pub fn held_by(&self, ship: ShipId) -> impl Iterator<Item = (ShipId, Hold)> {
        let all = self.board.ids().flat_map(|held| self.holds(held).map(move |hold| (held, hold)));
        all.filter(move |(_, hold)| hold.by == ship)
    }

    #[inline]
    pub(super) fn tractor(&self, ship: ShipId) -> Option<ShipId> {
        self.holds(ship).find(|hold| hold.tether.is_none()).map(|hold| hold.by)
    }

    /// The ships at the other end of an anchor, with each tether's length.
    pub(super) fn tethers(&self, ship: ShipId) -> impl Iterator<Item = (ShipId, i32)> {
        let ends = self.holds(ship).map(|hold| (hold.by, hold)).chain(self.held_by(ship));
        // A tether counts as at least their present distance, because the GM may have placed the ships farther apart
        // and a ship must always be able to stay where it is.
        ends.filter_map(move |(other, hold)| Some((other, hold.tether?.max(self.distance(ship, other)))))
    }

    pub(super) fn check_tethers(&self, ship: ShipId, hex: Hex) -> Result<(), Forbidden> {
        if !self.ships.iter().any(|it| it.effects.has_rare()) {
            return Ok(());
        }
        let taut = self.tethers(ship).find(|&(to, tether)| self.board.pose(to).hex.distance(hex) > tether);
        taut.map_or(Ok(()), |(to, tether)| Err(Forbidden::Tethered { to, tether }))
    }

    pub(super) fn free(&mut self, ship: ShipId, which: impl Fn(Hold) -> bool, referee: &mut Referee<impl Roller>) {
        for hold in self.holds(ship).filter(|&hold| which(hold)) {
            referee.note(|| Event::Freed { ship, from: hold.by });
        }
        self.ships[ship].effects.remove(|effect| effect.hold().is_some_and(&which));
        if self.tractor(ship).is_none() {
            self.ships[ship].effects.remove(|effect| matches!(effect, Effect::Swallowed { .. }));
        }
    }

    pub(super) fn release(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        self.board.ids().for_each(|held| self.free(held, |hold| hold.by == ship, referee));
    }

    pub(super) fn check_holding(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        self.held_by(by.ship).next().map(drop).ok_or(Forbidden::NotHolding(by.ship))
    }

    pub(super) fn let_go(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.release(taken.ship, referee);
    }

    pub fn check_haul(&self, ship: ShipId, target: ShipId) -> Result<(), Forbidden> {
        let is_beam = |weapon: WeaponId| self.ships[ship].design.weapons[weapon].has(Property::TractorBeam);
        if !self.holds(target).any(|hold| hold.by == ship && hold.tether.is_none() && is_beam(hold.weapon)) {
            Err(Forbidden::NotHolding(ship))
        } else if self.has(target, Effect::Hauled) {
            Err(Forbidden::HauledAlready(target))
        } else {
            Ok(())
        }
    }

    /// A tractor beam moves a ship up to 2 hexes, and stops short of a hex that is not free.
    pub(super) fn haul(&mut self, ship: ShipId, target: ShipId, haul: Haul, referee: &mut Referee<impl Roller>) {
        for _ in 0..2 {
            let pose = self.board.pose(target);
            let inward = towards(pose, self.board.pose(ship).hex);
            let hex = pose.hex.step(if haul == Haul::Pull { inward } else { inward.opposite() });
            if self.check_stop(target, hex).is_ok() {
                self.board.pieces[target].pose = Pose { hex, ..pose };
            }
        }
        self.ships[target].effects.add(Effect::Hauled, Some(self.board.round));
        referee.note(|| Event::Hauled { ship, target, haul, to: self.board.pose(target) });
    }
}
