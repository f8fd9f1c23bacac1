//! Building a fight of a wanted difficulty for the party's ship, by having bots play the line-ups that might be it.
//!
//! It is a race in [`STAGES`]. Many line-ups play a few fights each, and the best go on to play more. A stage depends
//! only on the seed and on who is still in, so a caller can share it among threads, or run each in a request of its own.

mod lineup;
mod report;

pub use self::lineup::{Lineup, Written};
pub use self::report::Outcome;
use super::{SimulationOptions, SimulationRun};
use crate::dice::Seeded;
use crate::files::{Result, Ship, fail};
use crate::rules::Challenge;
use crate::show::sim::{PartyVerdict, Setup};
use crate::tactics::bot::mix;
use crate::tactics::sim::{EVENING, ROUND_LIMIT, Tally};

/// One stage of the race.
struct Stage {
    /// The fights that each line-up plays.
    fights: u64,
    /// How many line-ups go on, and how many of those may have the same kind of ship.
    kept: usize,
    kept_alike: usize,
}

/// The last stage only measures, with fresh dice, so that a line-up's luck in being chosen is no part of its figures.
const RACE: [Stage; 6] = [
    Stage { fights: 6, kept: 20, kept_alike: 4 },
    Stage { fights: 14, kept: 14, kept_alike: 3 },
    Stage { fights: 30, kept: 8, kept_alike: 2 },
    Stage { fights: 60, kept: 7, kept_alike: 2 },
    Stage { fights: 240, kept: OFFERED, kept_alike: 1 },
    Stage { fights: 1100, kept: OFFERED, kept_alike: OFFERED },
];
pub const STAGES: usize = RACE.len();
/// After each of the first stages, every line-up that goes on is joined by its nearest variations.
const VARIED_STAGES: usize = 3;
const OFFERED: usize = 3;
const MOST_STARTERS: usize = 90;
/// Until the last stage, a fight that outlasts this round is of no use and is cut short.
const LAST_USEFUL_ROUND: u32 = 20;

pub struct EncounterSearch {
    pub party: Ship,
    /// The ships that the enemy may be, with the GM's own first.
    pub ships: Vec<Ship>,
    pub own_ships: usize,
    pub challenge: Challenge,
    pub seed: u64,
}

/// A line-up, and how its fights went.
pub struct Tried {
    pub lineup: Lineup,
    pub setup: Setup,
    pub tally: Tally,
}

fn log_odds(chance: f64) -> f64 {
    (chance / (1.0 - chance)).ln()
}

impl Tried {
    pub fn verdict(&self) -> PartyVerdict<'_> {
        PartyVerdict { setup: &self.setup, tally: &self.tally }
    }

    /// The logarithm of the odds that the party wins. A few fights say little by who won them, so then it goes mostly by
    /// how much hull each side had left.
    fn log_odds(&self) -> f64 {
        const LOG_ODDS_OF_A_WHOLE_HULL: f64 = 4.2;
        let share =
            |side: usize| self.tally.each(self.tally.sides[side].hull_left) / f64::from(self.setup.sides[side].hull);
        let quits_at = f64::from(self.lineup.surrender_at) / 100.0;
        let margin = share(0) - ((share(1) - 0.7 * quits_at) / (1.0 - 0.7 * quits_at)).max(0.0);
        let fights = self.tally.fights as f64;
        let (won, trust) = ((self.tally.sides[0].won() as f64 + 0.5) / (fights + 1.0), fights / (fights + 15.0));
        trust * log_odds(won) + (1.0 - trust) * LOG_ODDS_OF_A_WHOLE_HULL * margin
    }

    pub fn median_rounds(&self) -> usize {
        self.tally.round_percentile(50)
    }
}

impl EncounterSearch {
    /// The line-ups of the first stage. If there are too many, they are drawn by lot, with up to half from the GM's ships.
    pub fn starters(&self) -> Result<Vec<Lineup>> {
        if !lineup::can_fight(&self.party) {
            fail!("{} has no hull left, or no weapon or ram to win a fight with", self.party.name());
        }
        let mut luck = Seeded::new(self.seed);
        let mut draw = |ships: std::ops::Range<usize>, most: usize| {
            let mut all = Vec::from_iter(ships.flat_map(|ship| self.plausible(ship)));
            Vec::from_iter((0..most.min(all.len())).map(|_| all.swap_remove(luck.below(all.len() as u32) as usize)))
        };
        let mut starters = draw(0..self.own_ships, MOST_STARTERS / 2);
        starters.extend(draw(self.own_ships..self.ships.len(), MOST_STARTERS - starters.len()));
        if starters.is_empty() {
            fail!("none of the ships to choose from is anywhere near a match for {}", self.party.name());
        }
        Ok(starters)
    }

    /// Plays a line-up's fights for a stage. It stops early if `go_on`, which is asked once a round, says no.
    pub fn play(&self, stage: usize, lineup: Lineup, go_on: &dyn Fn() -> bool) -> Result<Tried> {
        let is_last = stage + 1 == STAGES;
        let last_round = if is_last { ROUND_LIMIT } else { LAST_USEFUL_ROUND };
        // More ships take longer, so they play fewer fights. A chance from 700 is still within 4 points.
        let fights = (RACE[stage].fights * 4 / (1 + u64::from(lineup.count)).max(4)).max(RACE[stage].fights * 7 / 11);
        let options = SimulationOptions { fights, last_round, ..SimulationOptions::default() };
        let run = SimulationRun::new(self.encounter(lineup)?, &options, mix(self.seed, stage as u64 + 1))?;
        let (setup, mut runs) = run.results(&[run.work(go_on)?])?;
        Ok(Tried { lineup, setup, tally: runs.remove(0).tally })
    }

    /// How far a line-up is from what is wanted. A chance at the edge of the difficulty costs about 1.
    fn misfit(&self, tried: &Tried) -> f64 {
        // A few fights can show a chance only roughly, so they are judged more leniently.
        let leeway = 0.3 + 1.5 / (tried.tally.fights as f64).sqrt();
        let chance = (tried.log_odds() - log_odds(self.challenge.aim())).abs() / leeway;
        let length = match tried.median_rounds() as f64 - EVENING as f64 {
            over @ 1.0.. => 0.8 + 0.3 * over,
            0.0.. => 0.3,
            under => 0.5 * (-6.0 - under).max(0.0),
        };
        let draws = 3.0 * tried.tally.each(tried.tally.draws());
        // Other things being equal, a GM would rather run their own ships, and few of them.
        let bother = 0.05 * f64::from(tried.lineup.count) + if tried.lineup.ship < self.own_ships { 0.0 } else { 0.3 };
        chance + length + draws + bother
    }

    /// The best line-ups of a stage, best first. Where the ships are too few to be varied, the next best make up the number.
    pub fn best(&self, stage: usize, mut tried: Vec<Tried>) -> Vec<Tried> {
        let Stage { kept, kept_alike, .. } = RACE[stage];
        tried.sort_by(|a, b| self.misfit(a).total_cmp(&self.misfit(b)).then(a.lineup.cmp(&b.lineup)));
        let (mut best, mut spare) = (Vec::<Tried>::new(), Vec::new());
        for it in tried {
            let alike = best.iter().filter(|other| other.lineup.ship == it.lineup.ship).count();
            if alike < kept_alike { best.push(it) } else { spare.push(it) }
        }
        best.into_iter().chain(spare).take(kept).collect()
    }

    /// The line-ups of the stage after this one.
    pub fn next(&self, stage: usize, tried: Vec<Tried>) -> Vec<Lineup> {
        let best = self.best(stage, tried);
        let variations = best.iter().filter(|_| stage < VARIED_STAGES).flat_map(|it| self.variations(it));
        let mut lineups = Vec::from_iter(best.iter().map(|it| it.lineup).chain(variations));
        lineups.sort_unstable();
        lineups.dedup();
        lineups
    }
}
