//! A fight of either game, as the library's users hold one.

use std::path::Path;

use super::play::Play;
use super::{Asker, Report};
use crate::files::{Error, Scenario, Source};
use crate::rules::{Game, spelljammer, starfinder};
use crate::show::{Line, Shown, layout, map};

/// A fight on a hex map, which takes the orders of `ramjam play`.
#[derive(Clone, Debug)]
pub struct Fight(pub(super) Either);

#[derive(Clone, Debug)]
pub(super) enum Either {
    Starfinder(Box<Play<starfinder::Fight>>),
    Spelljammer(Box<Play<spelljammer::Fight>>),
}

/// Runs the same code on either game's fight.
macro_rules! either {
    ($fight:expr, |$play:ident| $body:expr) => {
        match $fight {
            Either::Starfinder($play) => $body,
            Either::Spelljammer($play) => $body,
        }
    };
}

impl Fight {
    /// Begins the scenario in a file. The same seed gives the same dice on every machine.
    pub fn start(scenario: &Path, seed: u64) -> Result<Self, Error> {
        Self::begin(Self::scenario(scenario)?, seed, "", None)
    }

    pub(crate) fn scenario(path: &Path) -> Result<Scenario, Error> {
        Scenario::read(&Source::open(path)?, path.parent().unwrap_or(Path::new("")))
    }

    pub(crate) fn begin(scenario: Scenario, seed: u64, rolls: &str, asker: Asker) -> Result<Self, Error> {
        Ok(Self(match scenario {
            Scenario::Starfinder(fight) => Either::Starfinder(Play::begin(fight, seed, rolls, asker)?.into()),
            Scenario::Spelljammer(fight) => Either::Spelljammer(Play::begin(fight, seed, rolls, asker)?.into()),
        }))
    }

    /// Carries out one line of orders, and says what happened. A refused order changes nothing.
    pub fn order(&mut self, line: &str) -> Result<String, Error> {
        self.order_asking(line, None).map(layout)
    }

    pub(crate) fn order_asking(&mut self, line: &str, asker: Asker) -> Result<&[Line], Error> {
        either!(&mut self.0, |play| play.order(line, asker))
    }

    /// Whose decision it is. `None` once the fight is over.
    pub fn question(&self) -> Option<String> {
        either!(&self.0, |play| play.question())
    }

    /// Every order that answers the present decision, with one path for each place where a move can end.
    pub fn legal_orders(&self) -> Vec<String> {
        use crate::files::Ordered;
        either!(&self.0, |play| {
            let Some(decision) = play.fight.decision() else { return Vec::new() };
            play.fight.legal().iter().map(|order| play.fight.write_line(decision.ship, order)).collect()
        })
    }

    /// Every ram, glancing blow or shear that a ship can make on its move, best first, with its odds.
    pub fn advise(&self, ship: &str) -> Result<Report, Error> {
        either!(&self.0, |play| play.advise(ship))
    }

    /// The fight so far, and how it stands.
    pub fn report(&self) -> Report {
        let question = self.question().map_or(String::new(), |question| question + "\n");
        let text = format!("{}\n{}{question}", layout(self.log()), self.roster());
        Report::new(text, either!(&self.0, |play| play.json()))
    }

    pub(crate) fn log(&self) -> &[Line] {
        either!(&self.0, |play| &play.log)
    }

    pub(crate) fn roster(&self) -> String {
        either!(&self.0, |play| play.roster())
    }

    pub(crate) fn map(&self) -> String {
        either!(&self.0, |play| map::draw(&play.fight))
    }

    pub(crate) fn options(&self) -> Vec<String> {
        either!(&self.0, |play| play.fight.options())
    }
}
