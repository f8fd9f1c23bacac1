//! Building a fight of a wanted difficulty for the party's ship, by having bots play the line-ups that might be it.
//!
//! It is a race in [`STAGES`]. Many line-ups play a few fights each, and the best go on to play more. A stage depends
//! only on the seed and on who is still in, so a caller can share it among threads, or run each in a request of its own.

mod lineup;
mod report;
mod scenario;

pub use self::lineup::Lineup;
pub use self::report::Outcome;
pub use self::scenario::Written;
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
const RACE: [Stage; 7] = [
    Stage { fights: 6, kept: 20, kept_alike: 4 },
    Stage { fights: 14, kept: 14, kept_alike: 3 },
    Stage { fights: 24, kept: 10, kept_alike: 3 },
    Stage { fights: 36, kept: 8, kept_alike: 2 },
    Stage { fights: 60, kept: 8, kept_alike: 1 },
    Stage { fights: 240, kept: OFFERED, kept_alike: 1 },
    Stage { fights: 1100, kept: OFFERED, kept_alike: OFFERED },
];
pub const STAGES: usize = RACE.len();
/// After each of the first stages, every line-up that goes on is joined by its nearest variations.
const VARIED_STAGES: usize = 4;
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

/// The line-ups that could be played. One that could not, as when a rebuilt ship is past a limit, ends the search only if
/// they all failed.
pub fn finished(results: impl IntoIterator<Item = Result<Tried>>) -> Result<Vec<Tried>> {
    let (played, failed): (Vec<_>, Vec<_>) = results.into_iter().partition(Result::is_ok);
    if played.is_empty() { failed } else { played }.into_iter().collect()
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
        // A fight that was cut short might have gone either way.
        let wins = self.tally.sides[0].won() as f64 + self.tally.stalemates as f64 * (0.5 + margin / 2.0);
        let (won, trust) = ((wins + 0.5) / (fights + 1.0), fights / (fights + 15.0));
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
        let fights = (RACE[stage].fights * 3 / (1 + u64::from(lineup.count)).max(3)).max(if is_last { 700 } else { 5 });
        let options = SimulationOptions { fights, last_round, ..SimulationOptions::default() };
        let run = SimulationRun::new(self.encounter(lineup)?, &options, mix(self.seed, stage as u64 + 1))?;
        let (setup, mut runs) = run.results(&[run.work(go_on)?])?;
        Ok(Tried { lineup, setup, tally: runs.remove(0).tally })
    }

    /// How far a line-up is from what is wanted. A chance at the edge of the difficulty costs about 1.
    fn misfit(&self, tried: &Tried) -> f64 {
        // A few fights can show a chance only roughly, so they are judged more leniently.
        let leeway = 0.3 + 1.5 / (tried.tally.fights as f64).sqrt();
        let easier = (tried.log_odds() - log_odds(self.challenge.aim())) / leeway;
        // The cost is steeper where the chance leaves the difficulty. A fight that is far too hard costs the party its
        // ship, which is worse than any other fault.
        let chance = easier.abs() + (easier.abs() - 1.0).clamp(0.0, 0.5) + 0.3 * easier.min(0.0).powi(2);
        let length = match tried.median_rounds() as f64 - EVENING as f64 {
            over @ 1.0.. => 1.4 + 0.3 * over,
            0.0.. => 0.4,
            under => 0.5 * (-6.0 - under).max(0.0),
        };
        let draws = 3.0 * tried.tally.each(tried.tally.draws());
        // Other things being equal, a GM would rather run a few of their own ships, which do not give up too soon.
        let bother = 0.05 * f64::from(tried.lineup.count)
            + (f64::from(tried.lineup.surrender_at) / 100.0).powi(3)
            + if tried.lineup.ship < self.own_ships { 0.0 } else { 0.3 };
        chance + (length + draws).min(6.0) + bother
    }

    /// The best line-ups of a stage, best first. Another kind of ship is preferred to a second line-up of the same kind,
    /// unless it fits much worse.
    fn best(&self, stage: usize, tried: Vec<Tried>) -> Vec<Tried> {
        const WORTH_OF_VARIETY: f64 = 1.0;
        let (Stage { kept, kept_alike, .. }, mut best) = (&RACE[stage], Vec::<Tried>::new());
        let mut left = Vec::from_iter(tried.into_iter().map(|it| (self.misfit(&it), it)));
        left.sort_by_key(|(_, it)| it.lineup);
        while best.len() < *kept {
            let cost = |(misfit, it): &(f64, Tried)| {
                let alike = best.iter().filter(|other| other.lineup.ship == it.lineup.ship).count();
                let is_twin = *kept_alike == 1 && best.iter().any(|other| other.lineup.has_the_ships_of(it.lineup));
                misfit + WORTH_OF_VARIETY * ((alike + 1).saturating_sub(*kept_alike) + 2 * usize::from(is_twin)) as f64
            };
            let Some(at) = (0..left.len()).min_by(|&a, &b| cost(&left[a]).total_cmp(&cost(&left[b]))) else { break };
            best.push(left.remove(at).1);
        }
        best
    }

    /// What the last stage offers. A fight that is far harder than was asked for is left out, unless there is no other.
    pub fn offers(&self, tried: Vec<Tried>) -> Vec<Tried> {
        const FAR_HARDER: f64 = 0.25;
        let is_safe = |it: &Tried| it.verdict().chance() > self.challenge.aim() - FAR_HARDER;
        let (safe, deadly): (Vec<_>, Vec<_>) = self.best(STAGES - 1, tried).into_iter().partition(is_safe);
        if safe.is_empty() { deadly } else { safe }
    }

    /// The most line-ups that a stage after the first can have.
    pub fn most_lineups(stage: usize) -> usize {
        RACE[stage - 1].kept * if stage <= VARIED_STAGES { 4 } else { 1 }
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
