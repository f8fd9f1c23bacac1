//! Ships that ride in another's hangar bays, shuttle bays and launch tubes.

use super::crew_action::Taken;
use super::{Assignment, CrewAction, Design, Effect, Event, Fight, Fitting, Forbidden, Referee, Size, Skill};
use crate::dice::Roller;
use crate::hex::{Hex, Pose};
use crate::rules::{Away, Bonus, Game, ShipId, Status};

impl Design {
    /// Whether it has room for ships of these sizes, all at once. A Tiny ship can take a shuttle's place.
    pub fn can_carry(&self, sizes: &[Size]) -> bool {
        let count = |fitting| self.equipment.count(fitting) as usize;
        let all = 8 * count(Fitting::Hangar) + count(Fitting::LaunchTube) + count(Fitting::ShuttleBay);
        let small = sizes.iter().filter(|&&size| size == Size::Small).count();
        sizes.len() <= all && small <= count(Fitting::ShuttleBay) && sizes.iter().all(|&size| size <= Size::Small)
    }

    #[inline]
    pub fn is_carrier(&self) -> bool {
        [Fitting::Hangar, Fitting::LaunchTube, Fitting::ShuttleBay].into_iter().any(|it| self.is_fitted(it))
    }
}

impl Fight {
    /// The ships that are aboard a carrier.
    pub fn docked_in(&self, carrier: ShipId) -> impl Iterator<Item = ShipId> {
        self.board.ids().filter(move |&ship| self.board.pieces[ship].carrier() == Some(carrier))
    }

    /// Whether a carrier has room for those that are aboard it, and for any more.
    pub fn has_berths(&self, carrier: ShipId, more: Option<ShipId>) -> bool {
        let sizes = self.docked_in(carrier).chain(more).map(|ship| self.ships[ship].design.size);
        self.ships[carrier].design.can_carry(&Vec::from_iter(sizes))
    }

    /// The nearest hex to a ship's stern in which another can stop.
    pub(super) fn free_hex_beside(&self, ship: ShipId, Pose { hex, facing }: Pose) -> Hex {
        let ring = |far| [3, 2, 4, 1, 5, 0].map(|sides| (0..far).fold(hex, |at, _| at.step(facing.turned(sides))));
        let is_free = |&at: &Hex| self.occupant(at, ship).is_none() && !self.board.is_obstacle(at);
        (1..).flat_map(ring).find(is_free).unwrap_or(hex)
    }

    pub(super) fn check_launch(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.docked_in(by.ship).any(|ship| order.target.is_none_or(|named| named == ship)))
    }

    pub(super) fn launch_ships(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.launch_from(taken.ship, taken.order.target, referee);
    }

    /// Launches one ship, or with `None` all of them.
    pub(super) fn launch_from(&mut self, carrier: ShipId, only: Option<ShipId>, referee: &mut Referee<impl Roller>) {
        for ship in Vec::from_iter(self.docked_in(carrier).filter(|&ship| only.is_none_or(|named| named == ship))) {
            let from = self.board.pose(carrier);
            let to = Pose { hex: self.free_hex_beside(ship, from), ..from };
            (self.board.pieces[ship].pose, self.board.pieces[ship].away, self.ships[ship].moved) = (to, None, false);
            referee.note(|| Event::Launched { ship, carrier, to });
        }
    }

    /// After a move of so many hexes, notes a carrier of the ship's own side that it could dock in.
    #[inline]
    pub(super) fn look_for_berth(&mut self, ship: ShipId, hexes: i32) {
        let is_berth = |&carrier: &ShipId| {
            self.ships[carrier].design.is_carrier()
                && !self.board.enemies(ship, carrier)
                && self.status(carrier) == Status::Active
                && self.distance(ship, carrier) == 1
                && self.has_berths(carrier, Some(ship))
        };
        if let Some(carrier) = self.board.ids().find(is_berth) {
            self.ships[ship].effects.add(Effect::MayDock(carrier, hexes), Some(self.board.round));
        }
    }

    pub(super) fn berth(&self, ship: ShipId) -> Option<(ShipId, i32)> {
        self.ships[ship]
            .effects
            .rare()
            .find_map(|it| if let Effect::MayDock(at, hexes) = it { Some((at, hexes)) } else { None })
    }

    pub(super) fn check_dock(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.berth(by.ship).is_some() && self.holds(by.ship).next().is_none())
    }

    pub(super) fn with_approach_speed(&self, by: Assignment, _: CrewAction, _: Skill, bonus: Bonus) -> Bonus {
        bonus.with(self.berth(by.ship).map_or(0, |(_, hexes)| -hexes), "hexes flown")
    }

    pub(super) fn dock(&mut self, Taken { ship, success, .. }: Taken, referee: &mut Referee<impl Roller>) {
        let Some((carrier, hexes)) = self.berth(ship) else { return };
        self.use_up(ship, Effect::MayDock(carrier, hexes));
        if success {
            self.release(ship, referee);
            self.board.pieces[ship].away = Some(Away::Docked { carrier, seen: true });
            referee.note(|| Event::Docked { ship, carrier });
        }
    }

    /// A ship that is docked leaves the fight when its carrier does, and in the same way.
    #[inline]
    pub(super) fn share_carriers_fates(&mut self, referee: &mut Referee<impl Roller>) {
        for ship in self.board.ids() {
            let Some(carrier) = self.board.pieces[ship].carrier() else { continue };
            self.board.pieces[ship].pose = self.board.pose(carrier);
            if !self.status(carrier).on_map() && self.status(carrier) != Status::Arriving {
                self.board.pieces[ship].away = self.board.pieces[carrier].away;
                if self.status(carrier) == Status::Destroyed {
                    self.wreck(ship);
                    self.ships[ship].effects.add(Effect::Exploded, None);
                }
                referee.note(|| Event::LostWithCarrier { ship, carrier });
            }
        }
    }
}
