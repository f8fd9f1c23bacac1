//! When boarders take a ship, and what becomes of it. The book says neither, so both are house rules.

use super::{Event, Fight, Referee, rulings};
use crate::dice::Roller;
use crate::rules::{Away, Game, ShipId, Status};

impl Fight {
    /// Judges a ship after a boarding attack on it has succeeded.
    pub(super) fn capture_if_beaten(&mut self, ship: ShipId, by: ShipId, referee: &mut Referee<impl Roller>) {
        let undefended = self.present(ship) == 0;
        let broken = 2 * self.fighting(ship) < self.ships[ship].design.complement();
        let readings = [undefended || broken || self.status(ship) == Status::Disabled, undefended];
        if readings[0] {
            self.board.rulings.log_use(rulings::CAPTURE, referee);
        }
        if readings[self.board.rulings.reading(rulings::CAPTURE)] {
            self.capture(ship, by, referee);
        }
    }

    pub(super) fn capture(&mut self, ship: ShipId, by: ShipId, referee: &mut Referee<impl Roller>) {
        let (side, plan) = (self.board.pieces[by].side, self.board.pieces[by].plan);
        // Boarders whose own ship is out of the fight keep the one that they have taken.
        let changes_sides = !self.board.rulings.is_default(rulings::PRIZE) || self.status(by) != Status::Active;
        referee.note(|| Event::Captured { ship, by, joins: changes_sides.then_some(side) });
        self.board.rulings.log_use(rulings::PRIZE, referee);
        self.release(ship, referee);
        self.free(ship, |hold| hold.by == by, referee);
        let piece = &mut self.board.pieces[ship];
        if changes_sides {
            (piece.side, piece.plan, piece.fleeing) = (side, plan, false);
            self.ships[ship].routine.clear();
        } else {
            piece.away = Some(Away::Captured);
        }
    }
}
