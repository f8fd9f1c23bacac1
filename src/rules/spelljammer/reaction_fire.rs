//! Shots fired while a ship moves. Each ship gets one volley a move, where the path suits it best, so that play never
//! stops at each hex.

use std::cmp::Reverse;

use super::{Fight, Flight, Referee, Standing, rulings};
use crate::dice::Roller;
use crate::hex::Hex;
use crate::rules::{Game, ShipId, Status};
use crate::words::Words;

impl Fight {
    pub fn standing(&self, ship: ShipId) -> Standing {
        self.ships[ship].stations.standing.unwrap_or(Standing::ALL[self.board.rulings.reading(rulings::REACTION_FIRE)])
    }

    /// Lets each ship whose moment has come fire, in initiative order, and stops at one that must be asked.
    pub(super) fn open_fire(&mut self, flight: &mut Flight, referee: &mut Referee<impl Roller>) {
        for place in 0..self.board.order.len() {
            let ship = self.board.order[place];
            let standing = self.standing(ship);
            if standing == Standing::Hold || flight.had_volley.has(ship) || self.status(ship) != Status::Active {
                continue;
            }
            let Some(target) = self.best_shot_now(ship, flight) else { continue };
            flight.had_volley.add(ship);
            if standing == Standing::Ask {
                return flight.asking = Some((ship, target));
            }
            self.volley(ship, Some(target), None, referee);
            self.check_way(flight);
        }
    }

    /// A ship's target, if no hex still to come brings more of its weapons to bear, or as many at a shorter range.
    /// The mover may fire at any enemy, and the others at the mover, but none at a ship that its own boarders are on.
    fn best_shot_now(&self, ship: ShipId, flight: &Flight) -> Option<ShipId> {
        self.loaded(ship).next()?;
        let (mover, here) = (self.mover(), self.board.pose(self.mover()));
        let best_from = |hex: Hex| {
            let targets =
                self.foes(ship).filter(|&foe| (ship == mover || foe == mover) && self.partner(ship) != Some(foe));
            let shots = targets.map(|foe| {
                let range = hex.distance(self.board.pose(if ship == mover { foe } else { ship }).hex);
                ((self.bearing(ship, range).count(), Reverse(range)), Reverse(foe))
            });
            shots.filter(|&((weapons, _), _)| weapons > 0).max()
        };
        let (worth, Reverse(target)) = best_from(here.hex)?;
        let mut ahead = flight.path[flight.flown..].iter().scan(here, |pose, step| {
            *pose = step.from(*pose);
            Some(pose.hex).filter(|&hex| !self.board.is_obstacle(hex))
        });
        ahead.all(|hex| best_from(hex).is_none_or(|(later, _)| later <= worth)).then_some(target)
    }
}
