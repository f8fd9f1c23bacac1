//! Plays whole fights between bots. No log is kept, and the only result is a tally of integers.

mod risk;
mod tally;

use std::sync::Arc;

pub use risk::EVENING;
pub use tally::{End, SideTally, Tally};

use super::bot::{Autopilot, Bot, BotPlayable, BotSettings, carry_out, mix};
use crate::dice::Seeded;
use crate::rules::{Referee, Working};

/// The round after which a fight between bots is a draw, unless another is given.
pub const ROUND_LIMIT: u32 = 100;
/// The most steps that a round may take, for each ship in the fight. Beyond it, the bots are taken to be stuck in a
/// loop.
const MOST_STEPS_A_ROUND: usize = 500;

/// The seed of a run's `nth` fight, counted from 1. It has only 53 bits, so that a JSON reader which stores numbers as
/// doubles keeps it exact.
pub fn fight_seed(seed: u64, nth: u64) -> u64 {
    mix(seed, nth) >> 11
}

/// [`BotSettings::luck`] for a fight's `nth` step, counted from 1.
pub fn luck(seed: u64, nth: usize) -> u64 {
    mix(seed, nth as u64)
}

/// The settings of a simulation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SimSettings {
    /// The bot that plays each side.
    pub bots: Vec<Bot>,
    /// Whether the bots may ram, glance or shear.
    pub rams: bool,
    /// A fight that is not over after this round is a draw.
    pub last_round: u32,
}

/// Why a fight was not played to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SimError {
    Cancelled,
    /// In the round with this number, a bot gave an illegal order or the bots never finished. It is a bug in the bot.
    Stuck(u32),
}

/// Plays one scenario again and again. Each thread has its own.
pub struct Simulator<G: BotPlayable> {
    start: G,
    terms: SimSettings,
    pub pilot: Autopilot<G>,
}

impl<G: BotPlayable> Simulator<G> {
    /// `start` may be a fight that is under way, or one that has not begun.
    pub fn new(mut start: G, terms: SimSettings) -> Self {
        start.unshare();
        let board = start.board_mut();
        (board.sides, board.obstacles) = (Arc::from(&*board.sides), Arc::from(&*board.obstacles));
        Self { start, terms, pilot: Autopilot::default() }
    }

    /// Plays one fight with this seed, and overwrites `tally` with its result. `go_on` is called once a round, and
    /// cancels the fight by returning false.
    pub fn play(&mut self, seed: u64, tally: &mut Tally, go_on: impl Fn() -> bool) -> Result<(), SimError> {
        let (mut fight, mut referee) = (self.start.clone(), Referee::new(Seeded::new(seed), Working::Skipped));
        tally.clear();
        if fight.board().round == 0 {
            fight.begin(&mut referee);
        }
        let (mut step, mut round, mut last_step) = (0, 0, 0);
        while let Some(waiting) = fight.decision().filter(|_| fight.board().round <= self.terms.last_round) {
            step += 1;
            if round != fight.board().round {
                (round, last_step) = (fight.board().round, step + MOST_STEPS_A_ROUND * fight.board().pieces.len());
                go_on().then_some(()).ok_or(SimError::Cancelled)?;
            }
            let ship = waiting.ship;
            let bot = self.terms.bots[fight.board().pieces[ship].side];
            let brief = BotSettings { bot, rams: self.terms.rams, station: None, luck: luck(seed, step) };
            let (choice, _) = self.pilot.pick(&fight, ship, brief);
            if step > last_step || !carry_out(&mut fight, waiting, choice, &mut referee) {
                return Err(SimError::Stuck(round));
            }
            if let Some(ram) = referee.ram.take() {
                tally.ram(fight.board().pieces[ram.ship].side, ram);
            }
        }
        tally.close(&self.start, &fight, self.terms.last_round);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The reference SplitMix64, seeded with 0, begins with these two.
    #[test]
    fn a_run_gives_its_fights_the_same_seeds_for_good() {
        assert_eq!([1, 2].map(|nth| fight_seed(0, nth)), [0xe220_a839_7b1d_cdaf >> 11, 0x6e78_9e6a_a1b9_65f4 >> 11]);
    }
}
