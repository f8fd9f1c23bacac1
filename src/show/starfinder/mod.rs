//! A Starfinder fight in words.

mod boarding;
mod card;
mod condition;
mod crew;
mod damage;
mod effects;
mod equipment;
mod events;
mod offers;
mod options;
mod orders;
mod plot;
mod preview;
mod reasons;
mod refusals;
mod sheets;

#[cfg(test)]
mod tests;

pub use card::{card, damage_taken};
pub use sheets::sheets;

pub use equipment::left_to_gm;
pub use preview::preview;

use super::{Audience, Lines, Narrator, Wording};
use crate::files::Error;
use crate::rules::starfinder::{Event, Fight, Fitting, Forbidden, Question};
use crate::rules::{Decision, Game, ShipId};

type Names<'a> = Narrator<'a, Fight>;

impl Wording for Fight {
    fn book_rating(&self) -> Option<crate::rules::starfinder::Rating> {
        self.rating(crate::rules::SideId(0))
    }

    fn tell(names: Names, _: Option<&Event>, event: &Event, lines: &mut Lines) {
        events::tell(names, event, lines);
    }

    fn forbidden(&self, rule: Forbidden) -> Error {
        refusals::forbidden(self.narrator(Audience::Terminal), rule)
    }

    fn question(&self, decision: Decision<Question>, _: Audience) -> String {
        let name = self.name(decision.ship);
        match decision.question {
            Question::Boarding | Question::Deck => boarding::question(self, decision.ship),
            // Every side reads this, so it names no ship.
            Question::Cloaked => "The round is about to begin.".into(),
            Question::Engineering => format!("It is the engineering phase, and {name}'s crew may act."),
            Question::Move => format!("It is {name}'s move."),
            Question::Science => format!("{name} has moved, and its science officers may act."),
            Question::Gunnery if self.open_to_boarding(decision.ship).next().is_some() => {
                format!("It is the gunnery phase, and {name} may fire and send boarders.")
            }
            Question::Gunnery => format!("It is the gunnery phase, and {name} may fire."),
        }
    }

    fn options(&self) -> Vec<String> {
        self.decision().map(|waiting| options::options(self, waiting.ship, waiting.question)).unwrap_or_default()
    }

    fn verbs(&self) -> Vec<String> {
        options::verbs()
    }

    fn figures(&self, ship: ShipId) -> Vec<String> {
        condition::figures(self, ship)
    }

    fn lasting(&self, ship: ShipId) -> Vec<String> {
        condition::lasting(self, ship)
    }

    fn uncounted(&self, ship: ShipId) -> Vec<String> {
        self.ships[ship].design.left_to_gm().iter().map(equipment::name).collect()
    }

    fn uncounted_in_a_ram(&self, ship: ShipId) -> Vec<String> {
        let explodes = self.ships[ship].design.is_fitted(Fitting::Autodestruct);
        let blast = explodes.then(|| "the blast if it is brought to 0 hull".to_owned());
        self.uncounted(ship).into_iter().chain(blast).collect()
    }

    fn shots_left(&self, ship: ShipId) -> Vec<String> {
        condition::shots_left(self, ship)
    }
}
