//! Flying on the map: what a path may be, the free attacks that it provokes, and drifting.

use std::iter;

use super::damage::Hit;
use super::shot::{Shot, free_attack};
use super::{Effect, Event, Fight, Forbidden, FreeAttack, Quadrant, Referee, rolls};
use crate::dice::{Dice, RollRequest, Roller};
use crate::hex::{Hex, Pose};
use crate::rules::{Common, Game, Handling, Path, PathFault, ShipId, ShipSet, Stat, Status, Step};
use crate::words::Words;

/// How far a ship may go on one move, and how soon it may turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MoveLimits {
    pub speed: i32,
    pub turn: i32,
    /// Whether it may take any facing at the end.
    pub spins: bool,
    /// Whether one of its turns may come a hex sooner.
    pub tight: bool,
}

impl MoveLimits {
    /// The turn distance of a ship that must fly straight.
    pub const NEVER: i32 = 100;

    /// The allowance for a ram, in which the ship turns less tightly (clause 3).
    pub fn ramming(self) -> Self {
        Self { turn: self.turn.max((self.turn + 2).min(4)), ..self }
    }

    pub fn handling(self) -> Handling {
        let turns = if self.turn == 0 { 2 } else { 1 };
        Handling {
            run: self.turn.max(1) as u8,
            turns: Some(turns),
            turn_cost: 0,
            turns_at_once: false,
            one_tight_turn: self.tight && (1..Self::NEVER).contains(&self.turn),
        }
    }

    pub(super) fn check(self, path: &Path) -> Result<(), Forbidden> {
        let free = path.iter().rev().take_while(|step| self.spins && step.is_turn()).count();
        match self.handling().cost(&path.cut(path.len() - free)) {
            Err(PathFault::TurnTooSoon(step)) => Err(Forbidden::TurnTooSoon { step, turn: self.turn }),
            Err(PathFault::ForwardAndAstern) | Ok(..0) => Err(Forbidden::Astern),
            Ok(hexes) if hexes > self.speed => Err(Forbidden::TooFar { hexes, speed: self.speed }),
            Ok(_) => Ok(()),
        }
    }
}

/// A move under way.
pub(super) struct MoveInProgress {
    pub ship: ShipId,
    start: Pose,
    path: Path,
    flown: usize,
    /// The enemies that have had their one free attack, or get none.
    spent: ShipSet,
    /// The hexes of the mines that have had their try.
    mines: Vec<Hex>,
    /// Whether it has run into an asteroid.
    pub stopped: bool,
    /// Whether a ram has bounced it back. It then leaves the target's hex even if the target has been destroyed.
    pub repelled: bool,
}

impl MoveInProgress {
    pub fn spare(&mut self, enemy: ShipId) {
        self.spent.add(enemy);
    }
}

impl Fight {
    /// The ship other than `mover` that fills a hex.
    #[inline]
    pub fn occupant(&self, hex: Hex, mover: ShipId) -> Option<ShipId> {
        self.ships_in(hex).find(|&ship| ship != mover)
    }

    pub(super) fn check_end(&self, ship: ShipId, path: &Path) -> Result<Pose, Forbidden> {
        let end = path.end(self.board.pose(ship));
        if end.hex == self.board.pose(ship).hex { Ok(end) } else { self.check_stop(ship, end.hex).map(|()| end) }
    }

    /// Whether a ship may come to rest in a hex.
    pub fn check_stop(&self, ship: ShipId, hex: Hex) -> Result<(), Forbidden> {
        match self.occupant(hex, ship) {
            Some(by) => Err(Forbidden::Occupied { hex, by }),
            None if self.board.is_obstacle(hex) => Err(Forbidden::Asteroid(hex)),
            None => self.check_tethers(ship, hex),
        }
    }

    pub(super) fn fly(&mut self, ship: ShipId, path: Path, referee: &mut Referee<impl Roller>) {
        let mut flight = self.start_move(ship, path);
        self.fly_on(&mut flight, path.len(), referee);
        self.land(&flight, referee);
    }

    pub(super) fn start_move(&self, ship: ShipId, path: Path) -> MoveInProgress {
        let spent = if self.has(ship, Effect::Gambit) { ShipSet::ALL } else { ShipSet::default() };
        MoveInProgress {
            ship,
            start: self.board.pose(ship),
            path,
            flown: 0,
            spent,
            mines: Vec::new(),
            stopped: false,
            repelled: false,
        }
    }

    /// Flies until so many steps are done, or the ship is destroyed or runs into an asteroid.
    pub(super) fn fly_on(&mut self, flight: &mut MoveInProgress, steps: usize, referee: &mut Referee<impl Roller>) {
        let ship = flight.ship;
        while flight.flown < steps && !flight.stopped && self.status(ship) != Status::Destroyed {
            let step = flight.path[flight.flown];
            let (from, pose) = (self.board.pose(ship).hex, step.from(self.board.pose(ship)));
            self.board.pieces[ship].pose = pose;
            flight.flown += 1;
            if !step.is_turn() && !self.devices.is_empty() {
                self.trip_mines(ship, from, &mut flight.mines, referee);
            }
            if self.status(ship) == Status::Destroyed {
                break;
            } else if !step.is_turn() && self.board.is_obstacle(pose.hex) {
                flight.stopped = referee.interruption(|referee| self.hits_asteroid(ship, referee));
            } else if let Some(enemy) = self.occupant(pose.hex, ship)
                && self.board.enemies(ship, enemy)
                && self.status(enemy) == Status::Active
                && !flight.spent.has(enemy)
            {
                flight.spare(enemy);
                let (shot, mut mover) = (self.free_shot(enemy, ship, referee.working), self.body(ship));
                let holds_fire = self.ships[enemy].free_attack == FreeAttack::Hold;
                free_attack(&self.body(enemy), shot.as_ref(), holds_fire, &mut mover, self.board.rulings, referee);
                self.ships[ship].now = mover.now;
                self.spend_free_shot(enemy, shot.as_ref());
                if shot.is_some() {
                    self.end_phasing(ship, referee);
                }
            }
        }
    }

    pub(super) fn spend_free_shot(&mut self, ship: ShipId, shot: Option<&Shot>) {
        if let Some(weapon) = shot.and_then(|shot| shot.weapon) {
            self.ships[ship].shots[weapon] += 1;
            self.board.pieces[ship].modifiers.spend(Stat::Attack);
            self.board.pieces[ship].modifiers.spend_roll(rolls::FREE_ATTACK);
        }
    }

    /// A pilot who fails to dodge an asteroid takes 4d6 on a random quadrant, and is knocked one side round.
    fn hits_asteroid(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) -> bool {
        referee.note(|| Event::AsteroidEntered { ship, hex: self.board.pose(ship).hex });
        if self.hazard_check(ship, 10, referee).is_some_and(|check| referee.check(&check, self.board.rulings).success) {
            return false;
        }
        let mut roll = |name, dice| referee.dice.roll(RollRequest { name, ship, dice });
        let damage = roll(rolls::DAMAGE, Dice::new(4, 6));
        let quadrant = Quadrant::ALL[roll(rolls::ARC, Dice::die(4)) as usize - 1];
        let to_port = roll(rolls::TURN, Dice::die(2)) == 1;
        referee.note(|| Event::HitAsteroid { ship, damage, quadrant, to_port });
        self.strike(ship, Hit::new(damage, quadrant, rolls::ATTACKER_CRITICAL), referee);
        let facing = &mut self.board.pieces[ship].pose.facing;
        *facing = facing.turned(if to_port { -1 } else { 1 });
        true
    }

    /// Ends a move. A ship left in another's hex goes back to the last free hex of its path, facing as it is.
    pub(super) fn land(&mut self, flight: &MoveInProgress, referee: &mut Referee<impl Roller>) {
        let (ship, path) = (flight.ship, flight.path.cut(flight.flown));
        if self.status(ship) != Status::Destroyed {
            // Tethers are measured from where it set out.
            self.board.pieces[ship].pose.hex = flight.start.hex;
            self.board.pieces[ship].pose.hex =
                self.last_free_hex(ship, flight.start, &path.cut(flight.flown - usize::from(flight.repelled)));
        }
        referee.note(|| Common::Flew { ship, from: flight.start, path, to: self.board.pose(ship) }.into());
        self.drop_mines(ship, flight.start, &path, referee);
        self.carry_swallowed(ship);
        self.look_for_berth(ship, path.hexes());
    }

    fn last_free_hex(&self, ship: ShipId, start: Pose, path: &Path) -> Hex {
        let (end, hexes) = (path.end(start).hex, path.poses(start).map(|(_, pose)| pose.hex));
        if !path.is_empty() && self.check_stop(ship, end).is_ok() {
            return end;
        }
        hexes.filter(|&hex| self.check_stop(ship, hex).is_ok()).last().unwrap_or(start.hex)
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
