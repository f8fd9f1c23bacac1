//! A Starfinder fight in words.

mod damage;
mod events;
mod options;
mod preview;
mod refusals;
#[cfg(test)]
mod tests;

pub use preview::preview;

use super::common::{self, ESCAPE_MEANINGS, Report};
use super::{Line, Shown};
use crate::rules::starfinder::{Event, Fight, Forbidden, Quadrant, Question, rulings};
use crate::rules::{Decision, Game, Refusal, Ruling, ShipId, Status};
use crate::words::Words;

impl Shown for Fight {
    fn lines(&self, events: &[Event]) -> Vec<Line> {
        let mut report = Report::default();
        for event in events {
            events::tell(self, event, &mut report);
        }
        report.finish()
    }

    fn refusal(&self, refusal: &Refusal<Forbidden, Question>) -> String {
        common::refusal(self, refusal, |&rule| refusals::forbidden(self, rule))
    }

    fn question(&self, decision: Decision<Question>) -> String {
        match decision.question {
            Question::Move => format!("It is {}'s move.", self.name(decision.ship)),
        }
    }

    fn options(&self) -> Vec<String> {
        match self.decision() {
            Some(Decision { ship, question: Question::Move, .. }) => options::moves(self, ship),
            None => Vec::new(),
        }
    }

    fn condition(&self, ship: ShipId) -> String {
        let (design, now) = (&self.ships[ship].design, &self.ships[ship].now);
        let mut parts = vec![format!("hull {}/{}", now.hull, design.hp)];
        if self.status(ship) != Status::Destroyed {
            let shields: Vec<_> = Quadrant::ALL.iter().map(|&arc| format!("{arc} {}", now.shields[arc])).collect();
            let shielded = [design.shields, now.shields].iter().any(|shields| shields.0 != [0; 4]);
            parts.push(if shielded { format!("shields {}", shields.join(", ")) } else { "no shields".into() });
            parts.extend(now.systems.damaged().map(|(system, wear)| format!("{} {wear}", damage::system(system))));
        }
        if self.status(ship) != Status::Active {
            parts.push(self.status(ship).to_string());
        }
        parts.join("; ")
    }
}

pub(super) fn meanings(ruling: &Ruling) -> &'static [&'static str] {
    match ruling {
        rulings::COLLISION_DICE => {
            &["one d4 is multiplied by half the speed, and another by the size", "that many d4s are rolled and added"]
        }
        rulings::COLLISION_SPEED => &[
            "collision damage uses the ship's speed statistic",
            "collision damage uses the hexes flown, the target's included",
        ],
        rulings::RAM_PATH => &[
            "a ram's path must go on past the target to a free hex",
            "a ram's path may end in the target's hex, and without a hit the ship stops short of it",
        ],
        rulings::THRESHOLDS => &[
            "damage must exceed the DT to get through, and a multiple of the CT to be a critical",
            "it is enough for damage to equal the DT, or a multiple of the CT",
        ],
        rulings::NATURAL_ROLLS => {
            &["only a gunnery check's total counts", "a natural 20 on a gunnery check hits, and a natural 1 misses"]
        }
        rulings::ESCAPE => ESCAPE_MEANINGS,
        _ => &[],
    }
}
