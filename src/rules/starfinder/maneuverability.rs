//! How sharply a ship turns. Heavy armour lengthens its turn distance, but leaves its maneuverability as it is.

use super::{Action, Design, Effect, Fight, Subject};
use crate::rules::ShipId;
use crate::words::{Words, words};

words! {
    Maneuverability, "maneuverability" {
        Perfect = "perfect",
        Good = "good",
        Average = "average",
        Poor = "poor",
        Clumsy = "clumsy",
    }
}

impl Maneuverability {
    /// The one that goes with a turn distance, where no armour has changed that.
    pub fn of_turn(turn: i32) -> Self {
        Self::Perfect.worse(turn)
    }

    pub fn turn(self) -> i32 {
        self as i32
    }

    pub fn piloting(self) -> i32 {
        2 - self.turn()
    }

    /// Nothing is better than perfect, or worse than clumsy.
    fn worse(self, steps: i32) -> Self {
        Self::ALL[(self as i32 + steps).clamp(0, Self::Clumsy as i32) as usize]
    }

    /// What turning in place adds to AC and TL.
    pub fn turn_in_place(self) -> i32 {
        [0, 0, 0, -2, -4][self as usize]
    }
}

impl Design {
    pub fn maneuverability(&self) -> Maneuverability {
        self.maneuverability.unwrap_or(Maneuverability::of_turn(self.turn))
    }
}

impl Fight {
    /// A ship's maneuverability as it is now.
    pub fn maneuverability(&self, ship: ShipId) -> Maneuverability {
        let steps = i32::from(self.has(ship, Effect::Vortex) || self.has(ship, Effect::GravityWell))
            + self.amount_if(ship, Action::HardTurn.fumble(Subject::Whole), 1)
            + self.amount_if(ship, Action::HardTurn.critical(Subject::Whole), -1);
        self.ships[ship].design.maneuverability().worse(steps)
    }
}
