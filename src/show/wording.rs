//! What each game must supply for its fights to be put into words.

use super::{Audience, Line, Lines, Narrator};
use crate::files::{Error, ErrorCode};
use crate::rules::starfinder::Rating;
use crate::rules::{Common, Decision, Game, GameEvent, Log, Refusal, ShipId, Status};

pub trait Wording: Game {
    /// The book's difficulty for the first side, in a game that has one.
    fn book_rating(&self) -> Option<Rating> {
        None
    }

    /// One event, with its working. `before` is the event that it follows.
    fn tell(names: Narrator<Self>, before: Option<&Self::Event>, event: &Self::Event, lines: &mut Lines);

    /// The rule that forbids an order, the part of the order that is at fault, and what to type instead.
    fn forbidden(&self, rule: Self::Forbidden) -> Error;

    /// Whose decision it is.
    fn question(&self, decision: Decision<Self::Question>, audience: Audience) -> String;

    /// What the deciding ship may do now, with orders that are ready to type.
    fn options(&self) -> Vec<String>;

    /// Every order of the game, beside what it does.
    fn verbs(&self) -> Vec<String>;

    /// The figures of a ship that change in a fight, such as its hull.
    fn figures(&self, ship: ShipId) -> Vec<String>;

    /// All that is wrong with a ship or helps it just now, each with its cause and how long it lasts.
    fn lasting(&self, ship: ShipId) -> Vec<String>;

    /// How many shots each weapon has left, for those that can run out.
    fn shots_left(&self, _ship: ShipId) -> Vec<String> {
        Vec::new()
    }

    /// The name of each thing aboard a ship that can bear on a fight, and that the rules do not apply.
    fn uncounted(&self, _ship: ShipId) -> Vec<String> {
        Vec::new()
    }

    /// The same for the odds of a ram, which are worked out apart from the rest of the fight.
    fn uncounted_in_a_ram(&self, ship: ShipId) -> Vec<String> {
        self.uncounted(ship)
    }

    /// A ship's state in one line, without its name or position.
    fn condition(&self, ship: ShipId) -> String {
        let out = Some(self.status(ship)).filter(|&status| status != Status::Active).map(|status| status.to_string());
        Vec::from_iter(self.figures(ship).into_iter().chain(self.lasting(ship)).chain(out)).join("; ")
    }

    fn narrator(&self, audience: Audience) -> Narrator<'_, Self> {
        Narrator::new(self, audience)
    }

    /// Each line of a log, with the place of the event that it tells of. The rulings that mattered follow the
    /// deeds, once each. `self` is the fight after the events.
    fn numbered_lines(&self, log: &Log<Self::Event>, audience: Audience) -> Vec<(usize, Line)> {
        let events: Vec<_> = log.events().collect();
        let rank = |&place: &usize| match events[place].common() {
            Some(Common::Ruled(_)) => 1,
            Some(Common::RollsUnused { .. } | Common::Summary { .. }) => 2,
            _ => 0,
        };
        let is_repeat = |place: &usize| rank(place) == 1 && events[..*place].contains(&events[*place]);
        let mut places: Vec<_> = (0..events.len()).filter(|place| !is_repeat(place)).collect();
        places.sort_by_key(rank);
        let told = places.into_iter().flat_map(|place| {
            let mut lines = Lines::default();
            Self::tell(self.narrator(audience), events[..place].last().copied(), events[place], &mut lines);
            lines.finish().into_iter().map(move |line| (place, line))
        });
        told.collect()
    }

    fn lines(&self, log: &Log<Self::Event>, audience: Audience) -> Vec<Line> {
        self.numbered_lines(log, audience).into_iter().map(|(_, line)| line).collect()
    }

    /// Why an order was not carried out.
    fn refusal(&self, refusal: Refusal<Self::Forbidden, Self::Question>) -> Error {
        let error = match refusal {
            Refusal::Rule(rule) => self.forbidden(rule),
            Refusal::NotNow(waiting) => {
                let message = format!("That order must wait. {}", self.question(waiting, Audience::Table));
                return Error::coded(ErrorCode::NotNow, message);
            }
            Refusal::Finished => Error::new("The fight is over, and takes no more orders."),
            Refusal::Withheld => Error::new("That order cannot be carried out."),
            Refusal::Out(ship) => {
                Error::new(format!("{} is {}, and out of the fight.", self.name(ship), self.status(ship)))
            }
            Refusal::Moved(ship) => Error::new(format!(
                "{} has moved in this round, so it stays ahead of those that have not. Undo its move, or wait for the \
                 next round.",
                self.name(ship)
            )),
        };
        error.with_code(ErrorCode::Forbidden)
    }
}
