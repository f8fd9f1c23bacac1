//! A fight of either game, as the library's users hold one.

use std::path::Path;

use super::play::{Pace, Play};
use super::{Asker, Report};
use crate::files::{Encounter, Error, Ordered, Scenario, Source, choose};
use crate::rules::{Game, SideId, spelljammer, starfinder};
use crate::show::{Line, layout, map};

/// A fight on a hex map, which takes the orders of `ramjam play`.
#[derive(Clone, Debug)]
pub struct Fight {
    pub(super) play: Either,
    /// The side whose knowledge limits what is shown. `None` is the GM.
    viewer: Option<SideId>,
}

#[derive(Clone, Debug, PartialEq)]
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

    pub(crate) fn scenario(path: &Path) -> Result<Encounter, Error> {
        Encounter::read(&Source::open(path)?, path.parent())
    }

    pub(crate) fn begin(encounter: Encounter, seed: u64, rolls: &str, asker: Asker) -> Result<Self, Error> {
        let Encounter { scenario, title, about, folder } = encounter;
        let preface = [("title", title), ("about", about)];
        let preface = preface.into_iter().filter_map(|(kind, text)| Some(Line::plain(kind, text?))).collect();
        let mut play = match scenario {
            Scenario::Starfinder(fight) => Either::Starfinder(Play::begin(fight, preface, seed, rolls, asker)?.into()),
            Scenario::Spelljammer(fight) => {
                Either::Spelljammer(Play::begin(fight, preface, seed, rolls, asker)?.into())
            }
        };
        either!(&mut play, |play| play.folder = folder);
        Ok(Self { play, viewer: None })
    }

    /// From now on, shows only what this side may know.
    pub fn view_as(&mut self, side: &str) -> Result<(), Error> {
        let sides = either!(&self.play, |play| &play.fight().board().sides);
        self.viewer = Some(choose("side", side, sides.iter().map(String::as_str))?);
        Ok(())
    }

    /// Carries out one line of orders, and says what happened. A refused order changes nothing.
    pub fn order(&mut self, line: &str) -> Result<String, Error> {
        self.order_asking(line, None).map(|lines| layout(&lines))
    }

    pub(crate) fn order_asking(&mut self, line: &str, asker: Asker) -> Result<Vec<Line>, Error> {
        either!(&mut self.play, |play| {
            let Some(change) = play.prepare(line, Pace::PassOver, asker)? else { return Ok(Vec::new()) };
            let news = play.news(&change, self.viewer);
            play.commit(change);
            Ok(news)
        })
    }

    /// Whose decision it is. `None` once the fight is over.
    pub fn question(&self) -> Option<String> {
        either!(&self.play, |play| play.question())
    }

    /// Every order that answers the present decision, with one path for each place where a move can end.
    pub fn legal_orders(&self) -> Vec<String> {
        either!(&self.play, |play| {
            let fight = play.fight();
            let Some(decision) = fight.decision() else { return Vec::new() };
            let orders = fight.legal().into_iter().map(|order| fight.write_line(decision.ship, &order));
            orders.chain(decision.optional.then(|| "next".into())).collect()
        })
    }

    /// Every ram, glancing blow or shear that a ship can make on its move, best first, with its odds.
    pub fn advise(&self, ship: &str) -> Result<Report, Error> {
        either!(&self.play, |play| play.advise(ship, self.viewer))
    }

    /// The fight so far, and how it stands.
    pub fn report(&self) -> Report {
        either!(&self.play, |play| play.report(self.viewer))
    }

    pub(crate) fn log(&self) -> Vec<Line> {
        either!(&self.play, |play| play.log(self.viewer))
    }

    pub(crate) fn roster(&self) -> Vec<Line> {
        either!(&self.play, |play| play.roster(self.viewer))
    }

    pub(crate) fn map(&self) -> String {
        either!(&self.play, |play| map::draw(&*play.seen(self.viewer)))
    }

    pub(crate) fn options(&self) -> Vec<String> {
        either!(&self.play, |play| play.options(self.viewer))
    }
}
