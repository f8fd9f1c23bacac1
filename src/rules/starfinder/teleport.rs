//! Teleporting a ship: an enemy that a teleportation weapon has hit, or the ship itself to one of its warp pucks.

use super::arcs::towards;
use super::crew_action::Taken;
use super::{Action, Assignment, CrewAction, DeviceKind, Effect, Event, Fight, Forbidden, Property, Referee};
use crate::dice::Roller;
use crate::hex::Hex;
use crate::rules::{Game, ShipId};

/// How near two ships must be to change places.
const SWAP_RANGE: i32 = 5;

impl Fight {
    /// The enemies that a ship has hit and can still teleport, each with the hexes that it can be moved.
    pub fn teleportable(&self, ship: ShipId) -> impl Iterator<Item = (ShipId, i32)> {
        let hit = |effect| if let Effect::MayTeleport(target, hexes) = effect { Some((target, hexes)) } else { None };
        self.ships[ship].effects.rare().filter_map(hit).filter(|&(target, _)| self.status(target).on_map())
    }

    pub(super) fn check_teleport(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let is_near = order.action != Action::SwapPlaces || self.distance(by.ship, order.target()) <= SWAP_RANGE;
        by.needs(is_near && self.teleportable(by.ship).any(|(target, _)| target == order.target()))
    }

    pub(super) fn choose_teleport(&mut self, Taken { ship, order, .. }: Taken, referee: &mut Referee<impl Roller>) {
        let Some((target, hexes)) = self.teleportable(ship).find(|&(target, _)| target == order.target()) else {
            return;
        };
        self.use_up(ship, Effect::MayTeleport(target, hexes));
        self.gain_for_round(ship, Effect::Teleporting(target, hexes, order.action), referee);
    }

    /// Carries out what a ship's crew have chosen, once all the round's shots are over.
    pub(super) fn teleport_targets(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        for at in 0..self.ships[ship].effects.timed().len() {
            let Effect::Teleporting(target, hexes, action) = self.ships[ship].effects.timed()[at].effect else {
                continue;
            };
            let (own, mut pose) = (self.board.pose(ship).hex, self.board.pose(target));
            if !self.status(target).on_map() || !self.status(ship).on_map() {
                continue;
            }
            if action == Action::SwapPlaces {
                self.teleport(ship, pose.hex, referee);
                self.teleport(target, own, referee);
                continue;
            }
            let mut to = pose.hex;
            for _ in 0..hexes {
                let inward = towards(pose, own);
                pose.hex = pose.hex.step(if action == Action::TeleportCloser { inward } else { inward.opposite() });
                if pose.hex == own {
                    break;
                }
                to = if self.check_stop(target, pose.hex).is_ok() { pose.hex } else { to };
            }
            self.teleport(target, to, referee);
        }
    }

    fn teleport(&mut self, ship: ShipId, hex: Hex, referee: &mut Referee<impl Roller>) {
        self.board.pieces[ship].pose.hex = hex;
        referee.note(|| Event::Teleported { ship, to: self.board.pose(ship) });
    }

    /// The ship's warp pucks whose hexes are free, oldest first.
    fn pucks(&self, ship: ShipId) -> impl Iterator<Item = usize> {
        (0..self.devices.len()).filter(move |&at| {
            let device = self.devices[at];
            device.kind == DeviceKind::Puck && device.ship == ship && self.check_stop(ship, device.pose.hex).is_ok()
        })
    }

    pub(super) fn check_recall(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.pucks(by.ship).next().is_some())
    }

    /// The ship goes to its oldest puck within reach. If none is, the oldest of all is lost. Every 5 by which the check
    /// succeeds makes the ship count as a size smaller, which lengthens its reach.
    pub(super) fn recall(&mut self, Taken { ship, success, margin, .. }: Taken, referee: &mut Referee<impl Roller>) {
        let design = &self.ships[ship].design;
        let is_in_reach = |&at: &usize| {
            let each = design.weapons[self.devices[at].weapon].properties.value(Property::Transposition).unwrap_or(0);
            self.devices[at].pose.hex.distance(self.board.pose(ship).hex)
                <= (8 - design.size.value() + margin / 5) * each
        };
        let reached = self.pucks(ship).find(is_in_reach);
        let Some(at) = reached.or(self.pucks(ship).next()).filter(|_| success) else { return };
        let hex = self.devices.remove(at).pose.hex;
        referee.note(|| Event::DeviceHurt { kind: DeviceKind::Puck, hex, hull: 0 });
        if reached.is_some() {
            self.teleport(ship, hex, referee);
        }
    }
}
