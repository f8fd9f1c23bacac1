//! Running a simulation from typed options, on as many threads as the caller starts.

use std::sync::atomic::{AtomicU64, Ordering};

use crate::files::{Encounter, Error, ErrorCode, Result, Scenario, fail};
use crate::rules::{Game, Ruling};
use crate::session::Report;
use crate::session::history::Playable;
use crate::session::seats::Seats;
use crate::show::notes::NoteData;
use crate::show::sim::{self, Change, Run, Setup};
use crate::tactics::bot::Bot;
use crate::tactics::sim::{ROUND_LIMIT, SimError, SimSettings, Simulator, Tally, fight_seed};

pub const MOST_FIGHTS: u64 = 100_000_000;

/// Runs the same code on either game's scenario.
macro_rules! either_scenario {
    ($scenario:expr, |$fight:ident| $body:expr) => {
        match $scenario {
            Scenario::Starfinder($fight) => $body,
            Scenario::Spelljammer($fight) => $body,
        }
    };
}
pub(super) use either_scenario;

/// How an encounter is to be simulated. Its rulings are part of its scenario.
#[derive(Clone, Debug)]
pub struct SimulationOptions {
    pub fights: u64,
    /// A fight that outlasts this round is a draw.
    pub last_round: u32,
    /// In the order of the sides. A side that is past the end has the captain.
    pub bots: Vec<Bot>,
    /// The same fights are also run under each other reading of this ruling.
    pub compare_ruling: Option<&'static Ruling>,
    /// Whether the same fights are also run with no rams.
    pub no_rams: bool,
}

impl Default for SimulationOptions {
    fn default() -> Self {
        Self { fights: 1000, last_round: ROUND_LIMIT, bots: Vec::new(), compare_ruling: None, no_rams: false }
    }
}

impl SimulationOptions {
    fn terms(&self, fight: &impl Game) -> Result<SimSettings> {
        let (board, last_round) = (fight.board(), self.last_round);
        if board.ending.is_some() {
            let hint = "Undo its last step in `ramjam play`, or give its scenario";
            return Err(Error::new("this fight is over").with_terminal_hint(Some(hint.into())));
        }
        if board.pieces.iter().all(|piece| piece.side == board.pieces[0].side) {
            fail!("every ship is on one side, so there is nobody to fight");
        }
        Seats::default().limit_rounds(last_round)?;
        if last_round < board.round {
            let message = format!("the fight is in round {}, past the limit of {last_round}", board.round);
            return Err(Error::coded(ErrorCode::OutOfRange, message).for_option("rounds"));
        }
        let bots = (0..board.sides.len()).map(|side| self.bots.get(side).copied().unwrap_or_default());
        Ok(SimSettings { bots: bots.collect(), rams: true, last_round })
    }

    /// Each way in which the fights are to be varied and run again.
    fn changes(&self, fight: &impl Game) -> Vec<Change> {
        let other_readings = self.compare_ruling.into_iter().flat_map(|ruling| {
            let in_force = fight.board().rulings.reading(ruling);
            (0..ruling.values.len()).filter(move |&it| it != in_force).map(move |it| Change::Ruling(ruling, it))
        });
        other_readings.chain(self.no_rams.then_some(Change::NoRams)).collect()
    }
}

/// A simulation that has been checked, and whose fights any number of threads can share out.
pub struct SimulationRun {
    pub(super) encounter: Encounter,
    fights: u64,
    seed: u64,
    /// The fights as asked for, then each variation that they are compared with.
    variations: Vec<Variation>,
    started: AtomicU64,
}

struct Variation {
    /// What sets it apart from the first.
    change: Option<Change>,
    start: Scenario,
    terms: SimSettings,
}

/// Plays the fight that has this seed, and puts its figures in the tally.
type PlayFight<'a> = Box<dyn FnMut(u64, &mut Tally) -> std::result::Result<(), SimError> + 'a>;

fn player<'a, G: Playable + 'a>(start: &G, terms: &SimSettings, go_on: &'a dyn Fn() -> bool) -> PlayFight<'a> {
    let mut arena = Simulator::new(start.clone(), terms.clone());
    Box::new(move |seed, tally| arena.play(seed, tally, go_on))
}

impl SimulationRun {
    pub fn new(encounter: Encounter, options: &SimulationOptions, seed: u64) -> Result<Self> {
        let (start, fights) = (&encounter.scenario, options.fights);
        if !(1..=MOST_FIGHTS).contains(&fights) {
            let message = format!("the number of fights is 1 to {MOST_FIGHTS}, not {fights}");
            return Err(Error::coded(ErrorCode::OutOfRange, message).for_option("fights"));
        }
        let (terms, changes) = either_scenario!(start, |fight| (options.terms(fight)?, options.changes(fight)));
        let mut variations = vec![Variation { change: None, start: start.clone(), terms: terms.clone() }];
        for change in changes {
            let (mut start, rams) = (start.clone(), change != Change::NoRams);
            if let Change::Ruling(ruling, reading) = change {
                either_scenario!(&mut start, |fight| fight.board_mut().rulings.set(ruling, reading));
            }
            variations.push(Variation { change: Some(change), start, terms: SimSettings { rams, ..terms.clone() } });
        }
        Ok(Self { encounter, fights, seed, variations, started: AtomicU64::new(0) })
    }

    /// How many fights have been started.
    pub fn progress(&self) -> u64 {
        self.started.load(Ordering::Relaxed).min(self.fights)
    }

    fn empty_tallies(&self) -> Vec<Tally> {
        self.variations.iter().map(|variation| Tally::new(variation.terms.bots.len())).collect()
    }

    /// Plays the fights that no other thread has taken, and gives a tally for each variation. It stops early if
    /// `go_on`, which is asked once a round, says no.
    pub fn work(&self, go_on: &dyn Fn() -> bool) -> Result<Vec<Tally>> {
        let player = |it: &Variation| either_scenario!(&it.start, |start| player(start, &it.terms, go_on));
        let mut players: Vec<_> = self.variations.iter().map(player).collect();
        let (mut sums, mut fight) = (self.empty_tallies(), self.empty_tallies());
        loop {
            let nth = self.started.fetch_add(1, Ordering::Relaxed) + 1;
            if nth > self.fights {
                return Ok(sums);
            }
            let seed = fight_seed(self.seed, nth);
            match players.iter_mut().zip(&mut fight).try_for_each(|(play, tally)| play(seed, tally)) {
                Ok(()) => {}
                Err(SimError::Cancelled) => return Ok(sums),
                Err(SimError::Stuck(round)) => {
                    self.started.store(MOST_FIGHTS, Ordering::Relaxed);
                    let error = Error::new(format!("a bot is stuck in round {round} of fight {nth}"));
                    return Err(
                        error.with_terminal_hint(Some(format!("--seed {} --replay {nth} shows why", self.seed)))
                    );
                }
            }
            if let [first, others @ ..] = &mut fight[..] {
                others.iter_mut().for_each(|other| other.compare(first));
            }
            sums.iter_mut().zip(&fight).for_each(|(sum, one)| sum.add(one));
        }
    }

    /// Who fought, and the totals of the fights that were finished. `shares` is what each thread's [`Self::work`] gave.
    pub fn results(&self, shares: &[Vec<Tally>]) -> Result<(Setup, Vec<Run>)> {
        let mut sums = self.empty_tallies();
        shares.iter().for_each(|share| sums.iter_mut().zip(share).for_each(|(sum, part)| sum.add(part)));
        if sums[0].fights == 0 {
            fail!("it was stopped before any fight had ended");
        }
        let (first, title) = (&self.variations[0], self.encounter.title.clone());
        let setup = either_scenario!(&first.start, |start| Setup::new(start, &first.terms, title, &sums[0]));
        Ok((setup, self.variations.iter().zip(sums).map(|(it, tally)| Run { change: it.change, tally }).collect()))
    }

    pub fn report(&self, shares: &[Vec<Tally>], draw: bool) -> Result<Report> {
        let (setup, runs) = self.results(shares)?;
        let (done, asked) = (runs[0].tally.fights, self.fights);
        let mut json = super::json::json(&setup, &runs);
        (json["seed"], json["complete"]) = (self.seed.into(), (done == asked).into());
        let mut report = Report::new(sim::page(&setup, &runs), json);
        report.picture = draw.then(|| sim::chart(&setup, &runs));
        report.add_notes(self.encounter.notes.iter().cloned().map(NoteData::AboutInput));
        report.add_notes((done < asked).then_some(NoteData::StoppedEarly { done, asked }));
        Ok(report)
    }
}
