//! A Spelljammer fight in words.

mod card;
mod condition;
mod crash;
mod crew;
mod damage;
mod events;
mod left_to_gm;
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
pub use crash::crash_warning;
pub use left_to_gm::left_to_gm;
pub use preview::preview;
pub use sheets::sheets;

use super::working::count;
use super::{Audience, Lines, Narrator, Wording};
use crate::files::Error;
use crate::rules::spelljammer::{Event, Fight, Forbidden, Kind, Question};
use crate::rules::{Decision, Game, ShipId};

type Names<'a> = Narrator<'a, Fight>;

impl Wording for Fight {
    fn tell(names: Names, before: Option<&Event>, event: &Event, lines: &mut Lines) {
        events::tell(names, before, event, lines);
    }

    fn forbidden(&self, rule: Forbidden) -> Error {
        refusals::forbidden(self, rule)
    }

    fn question(&self, decision: Decision<Question>, audience: Audience) -> String {
        let name = self.name(decision.ship);
        match decision.question {
            Question::Turn => format!("It is {name}'s turn."),
            // The table has buttons for the answers, and any warning beside them.
            Question::React { on, kind, .. } if audience == Audience::Table => {
                format!("{name} must answer: will it {} {}?", events::verb(kind), self.name(on))
            }
            Question::React { on, kind, relative_sr } => {
                let warning =
                    crash_warning(self, decision.ship, on, relative_sr, audience).filter(|_| kind == Kind::Crash);
                format!(
                    "{name} may {} {} at relative SR {relative_sr}, and must answer: react or decline.{}",
                    events::verb(kind),
                    self.name(on),
                    warning.map(|warning| format!(" {warning}")).unwrap_or_default()
                )
            }
            Question::Resist { against } => {
                format!("{} is pulling free, and {name} must answer: resist or decline.", self.name(against))
            }
            Question::Fire { at } => {
                let range = count(self.distance(decision.ship, at), "hex");
                format!("{name} has its best shot at {}, {range} away, and may take it.", self.name(at))
            }
            Question::Deck { with } if audience == Audience::Table => {
                format!("The crews of {name} and {} fight a round on deck.", self.name(with))
            }
            Question::Deck { with } => format!(
                "Play a round of the fight on deck between {name} and {}, then record how it stands.",
                self.name(with)
            ),
        }
    }

    fn options(&self) -> Vec<String> {
        self.decision().map(|decision| options::answers(self, decision)).unwrap_or_default()
    }

    fn verbs(&self) -> Vec<String> {
        options::verbs()
    }

    fn figures(&self, ship: ShipId) -> Vec<String> {
        condition::figures(self, ship)
    }

    fn uncounted(&self, ship: ShipId) -> Vec<String> {
        left_to_gm::uncounted(&self.ships[ship].design)
    }

    fn lasting(&self, ship: ShipId) -> Vec<String> {
        condition::lasting(self, ship)
    }
}
