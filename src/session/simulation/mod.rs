//! Many fights between bots, from a scenario or from a fight as it stands.

pub(super) mod json;
mod run;
#[cfg(test)]
mod tuner;

use std::path::Path;

use self::run::{MOST_FIGHTS, either_scenario};
pub(crate) use self::run::{SimulationOptions, SimulationRun};
use super::seats::Seats;
use super::{Fight, Report};
use crate::files::save::is_save;
use crate::files::{Encounter, Error, ErrorCode, Result, Scenario, examples, find_ruling};
use crate::rules::Game;
use crate::tactics::sim::fight_seed;

/// An encounter that bots fight many times over, as in `ramjam sim`. The fields are its flags.
///
/// ```
/// let mut simulation = ramjam::Simulation::load("patrol")?;
/// simulation.fights = 10;
/// simulation.bots.push("raiders=charger".into());
/// let report = simulation.run(1)?;
/// assert_eq!(report.json()["sides"]["raiders"]["bot"], "charger");
/// print!("{report}");
/// # Ok::<(), ramjam::Error>(())
/// ```
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Simulation {
    encounter: Encounter,
    /// 1,000 unless it is changed.
    pub fights: u64,
    /// A fight that outlasts this round is a draw.
    pub rounds: u32,
    /// Each is `SIDE=NAME,…`. A side that is not named has the captain.
    pub bots: Vec<String>,
    /// Each is `NAME=VALUE,…`.
    pub rulings: Vec<String>,
    /// A ruling, under each other reading of which the same fights are run too.
    pub compare_ruling: Option<String>,
    /// Whether the same fights are also run with no rams.
    pub no_rams: bool,
}

impl Simulation {
    /// From a scenario, an example by its name, or a save as it stands.
    pub fn load(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        if is_save(path) {
            Fight::read(path).map(|fight| Self::of(&fight))
        } else {
            examples::find(path).map(Self::new)
        }
    }

    /// From a fight as it stands, with all that the GM knows.
    pub fn of(fight: &Fight) -> Self {
        let scenario = fight.play.position();
        let (title, notes) = (fight.play.title().map(String::from), fight.notes().to_vec());
        Self::new(Encounter { scenario, title, about: None, folder: None, notes })
    }

    pub(crate) fn new(encounter: Encounter) -> Self {
        let SimulationOptions { fights, last_round: rounds, no_rams, .. } = SimulationOptions::default();
        Self { encounter, fights, rounds, bots: Vec::new(), rulings: Vec::new(), compare_ruling: None, no_rams }
    }

    /// Runs the fights on this thread. The same seed gives the same report on every machine.
    pub fn run(&self, seed: u64) -> Result<Report> {
        let run = self.start(seed)?;
        run.report(&[run.work(&|| true)?], false)
    }

    /// The `nth` fight of the run with this seed, counted from 1, played to its end with a full log.
    pub fn replay(&self, seed: u64, nth: u64) -> Result<Fight> {
        if !(1..=MOST_FIGHTS).contains(&nth) {
            let message = format!("fights are numbered 1 to {MOST_FIGHTS}, not {nth}");
            return Err(Error::coded(ErrorCode::OutOfRange, message).for_option("replay"));
        }
        let mut fight = Fight::begin(self.start(seed)?.encounter, fight_seed(seed, nth), "", None)?;
        fight.seat_as_flagged(&self.bots, self.rounds)?;
        fight.play_out()?;
        fight.play.seat_bots(Vec::new()).map(|()| fight)
    }

    /// Reads the fields that are text, and gives a run that has yet to play its first fight.
    pub(crate) fn start(&self, seed: u64) -> Result<SimulationRun> {
        let mut encounter = self.encounter.clone();
        encounter.scenario.set_rulings(&self.rulings.join(",")).map_err(|error| error.for_option("rulings"))?;
        let options = either_scenario!(&encounter.scenario, |fight| self.options(fight))?;
        SimulationRun::new(encounter, &options, seed)
    }

    fn options<G: Game>(&self, fight: &G) -> Result<SimulationOptions> {
        let sides = &fight.board().sides;
        let bots = Seats::default().filled(sides.len()).changed(sides, &self.bots).and_then(|bots| {
            let all = bots.into_iter().collect::<Option<_>>();
            all.ok_or_else(|| Error::new("every side of a simulation needs a bot, so none can be given \"none\""))
        });
        let compare_ruling = self.compare_ruling.as_deref().map(find_ruling::<G>).transpose();
        Ok(SimulationOptions {
            fights: self.fights,
            last_round: self.rounds,
            bots: bots.map_err(|error| error.for_option("bots"))?,
            compare_ruling: compare_ruling.map_err(|error| error.for_option("compare_ruling"))?,
            no_rams: self.no_rams,
        })
    }
}
