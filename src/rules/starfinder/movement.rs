//! Flying on the map: what a path may be, the free attacks that it provokes, and drifting.

use std::iter;

use super::shot::free_attack;
use super::{Event, Fight, Forbidden, Referee, System, Wear};
use crate::dice::Roller;
use crate::hex::{Hex, Pose};
use crate::rules::{Common, Game, Handling, Path, PathFault, ShipId, Status, Step};

/// How far a ship may go on one move, and how soon it may turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Allowance {
    pub speed: i32,
    pub turn: i32,
}

impl Allowance {
    /// Clause 3.
    pub fn ramming(self) -> Self {
        Self { turn: self.turn.max((self.turn + 2).min(4)), ..self }
    }

    pub fn handling(self) -> Handling {
        let turns = if self.turn == 0 { 2 } else { 1 };
        Handling { run: self.turn.max(1) as u8, turns: Some(turns), turn_cost: 0, turns_at_once: false }
    }

    pub(super) fn check(self, path: &Path) -> Result<(), Forbidden> {
        match self.handling().cost(path) {
            Err(PathFault::TurnTooSoon(step)) => Err(Forbidden::TurnTooSoon { step, turn: self.turn }),
            Err(PathFault::ForwardAndAstern) | Ok(..0) => Err(Forbidden::Astern),
            Ok(hexes) if hexes > self.speed => Err(Forbidden::TooFar { hexes, speed: self.speed }),
            Ok(_) => Ok(()),
        }
    }
}

/// A move under way.
pub(super) struct Flight {
    pub ship: ShipId,
    start: Pose,
    path: Path,
    flown: usize,
    /// The enemies that have had their one free attack, or get none.
    spent: u128,
}

impl Flight {
    pub fn spare(&mut self, enemy: ShipId) {
        self.spent |= 1 << enemy;
    }
}

impl Fight {
    pub fn speed(&self, ship: ShipId) -> i32 {
        self.ships[ship].design.speed
    }

    /// An ordinary move. With wrecked engines or no pilot the crew can only glide.
    pub fn allowance(&self, ship: ShipId) -> Allowance {
        let (design, speed) = (&self.ships[ship].design, self.speed(ship));
        let unpiloted = design.pilot().is_none() && !design.crew.is_empty();
        if unpiloted || self.wear(ship, System::Engines) == Wear::Wrecked {
            Allowance { speed: speed / 2, turn: design.turn + 2 }
        } else {
            Allowance { speed, turn: design.turn }
        }
    }

    /// The ship other than `mover` that fills a hex.
    pub fn occupant(&self, hex: Hex, mover: ShipId) -> Option<ShipId> {
        let there = |&ship: &ShipId| self.board.pose(ship).hex == hex && self.status(ship) != Status::Destroyed;
        self.board.ids().filter(there).find(|&ship| ship != mover)
    }

    pub(super) fn check_end(&self, ship: ShipId, path: &Path) -> Result<Pose, Forbidden> {
        let end = path.end(self.board.pose(ship));
        self.occupant(end.hex, ship).map_or(Ok(end), |by| Err(Forbidden::Occupied { hex: end.hex, by }))
    }

    pub(super) fn fly(&mut self, ship: ShipId, path: Path, referee: &mut Referee<impl Roller>) {
        let mut flight = self.take_off(ship, path);
        self.fly_on(&mut flight, path.len(), referee);
        self.land(&flight, referee);
    }

    pub(super) fn take_off(&self, ship: ShipId, path: Path) -> Flight {
        Flight { ship, start: self.board.pose(ship), path, flown: 0, spent: 0 }
    }

    /// Flies until so many steps are done, or a free attack destroys the ship.
    pub(super) fn fly_on(&mut self, flight: &mut Flight, steps: usize, referee: &mut Referee<impl Roller>) {
        let ship = flight.ship;
        while flight.flown < steps && self.status(ship) != Status::Destroyed {
            let step = flight.path[flight.flown];
            let pose = step.from(self.board.pose(ship));
            self.board.pieces[ship].pose = pose;
            flight.flown += 1;
            if let Some(enemy) = self.occupant(pose.hex, ship)
                && self.board.enemies(ship, enemy)
                && self.status(enemy) == Status::Active
                && flight.spent & 1 << enemy == 0
            {
                flight.spare(enemy);
                let (shot, mut mover) = (self.free_shot(enemy, ship, referee.working), self.body(ship));
                free_attack(enemy, shot.as_ref(), &mut mover, self.board.rulings, referee);
                self.ships[ship].now = mover.now;
            }
        }
    }

    /// Ends a move. A ship left in another's hex goes back to the last free hex of its path, facing as it is.
    pub(super) fn land(&mut self, flight: &Flight, referee: &mut Referee<impl Roller>) {
        let (ship, path) = (flight.ship, flight.path.cut(flight.flown));
        if self.status(ship) != Status::Destroyed {
            self.board.pieces[ship].pose.hex = self.last_free_hex(ship, flight.start, &path);
        }
        referee.note(|| Common::Flew { ship, path, to: self.board.pose(ship) }.into());
    }

    fn last_free_hex(&self, ship: ShipId, start: Pose, path: &Path) -> Hex {
        let hexes = path.poses(start).map(|(_, pose)| pose.hex);
        hexes.filter(|&hex| self.occupant(hex, ship).is_none()).last().unwrap_or(start.hex)
    }

    /// A disabled ship goes straight on at half speed.
    pub(super) fn drift(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        let start = self.board.pose(ship);
        let path = iter::repeat_n(Step::Forward, self.ships[ship].design.speed as usize / 2).collect();
        let to = Pose { hex: self.last_free_hex(ship, start, &path), ..start };
        self.board.pieces[ship].pose = to;
        referee.note(|| Event::Drifted { ship, hexes: to.hex.distance(start.hex), to });
    }
}
