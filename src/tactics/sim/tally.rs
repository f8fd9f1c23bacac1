//! What happened in a number of fights. It holds only sums of integers, so the order of the fights cannot matter.

use std::ops::RangeInclusive;

use crate::rules::{Ending, Goal, Rammed, ShipId, SideId, Status};
use crate::tactics::bot::BotPlayable;
use crate::words::{Words, words};

/// The z-score for a 95% confidence interval.
const Z: f64 = 1.959_964;

words! {
    /// How a side won. If more than one of these applies, as when its enemies met different ends, the first one listed
    /// is used.
    End, "ending" {
        Escaped = "escaped",
        Captured = "captured",
        DroveOff = "drove_off",
        Disabled = "disabled",
        Destroyed = "destroyed",
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SideTally {
    /// The fights that it won, indexed by [`End`].
    pub wins: [u64; End::ALL.len()],
    /// For comparing two runs with the same seeds: the fights that it won only in this run, and those that it won only
    /// in the other.
    pub swung: [u64; 2],
    pub hull_left: u64,
    pub hull_left_in_wins: u64,
    pub hull_lost: u64,
    /// Its ships that were destroyed, disabled or captured, or that surrendered.
    pub ships_lost: u64,
    /// Its ships that were lost, or that lost at least half of the hull that they began with.
    pub ships_mauled: u64,
    pub ships_fled: u64,
    pub rams_tried: u64,
    pub rams_landed: u64,
    /// The hull lost in this side's rams, by the rammer and the target together.
    pub ram_hull: u64,
}

impl SideTally {
    pub fn won(&self) -> u64 {
        self.wins.iter().sum()
    }

    fn add(&mut self, other: &Self) {
        let lists = self.wins.iter_mut().zip(other.wins).chain(self.swung.iter_mut().zip(other.swung));
        lists.for_each(|(sum, more)| *sum += more);
        self.hull_left += other.hull_left;
        self.hull_left_in_wins += other.hull_left_in_wins;
        self.hull_lost += other.hull_lost;
        self.ships_lost += other.ships_lost;
        self.ships_mauled += other.ships_mauled;
        self.ships_fled += other.ships_fled;
        self.rams_tried += other.rams_tried;
        self.rams_landed += other.rams_landed;
        self.ram_hull += other.ram_hull;
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub fights: u64,
    /// Draws at the round limit.
    pub stalemates: u64,
    /// How many fights ended in each round.
    pub rounds: Vec<u64>,
    pub sides: Vec<SideTally>,
}

impl Tally {
    pub fn new(sides: usize) -> Self {
        Self { sides: vec![SideTally::default(); sides], ..Self::default() }
    }

    pub(super) fn clear(&mut self) {
        (self.fights, self.stalemates) = (0, 0);
        self.rounds.clear();
        self.sides.fill(SideTally::default());
    }

    pub(super) fn ram(&mut self, side: SideId, ram: Rammed) {
        let side = &mut self.sides[side];
        side.rams_tried += 1;
        side.rams_landed += u64::from(ram.hull.is_some());
        side.ram_hull += points(ram.hull.unwrap_or(0));
    }

    /// Fills a cleared tally with the result of one fight, which has ended or has passed the last round.
    pub(super) fn close<G: BotPlayable>(&mut self, start: &G, fight: &G, last_round: u32) {
        let board = fight.board();
        (self.fights, self.stalemates) = (1, u64::from(board.ending.is_none()));
        self.rounds.resize(board.round.min(last_round) as usize, 0);
        self.rounds.push(1);
        for ship in board.ids().filter(|&ship| fight.status(ship) != Status::Removed) {
            let (side, status) = fate(start, fight, ship);
            let side = &mut self.sides[side];
            let [before, after] = [start, fight].map(|it| points(it.hull(ship)[0]));
            side.hull_left += after;
            side.hull_lost += before.saturating_sub(after);
            side.ships_fled += u64::from(status == Status::Fled);
            let is_lost = !matches!(status, Status::Active | Status::Arriving | Status::Fled);
            side.ships_lost += u64::from(is_lost);
            side.ships_mauled += u64::from(is_lost || 2 * after <= before);
        }
        if let Some(Ending::Won(winner)) = board.ending {
            let side = &mut self.sides[winner];
            (side.wins[how_won(start, fight, winner) as usize], side.hull_left_in_wins) = (1, side.hull_left);
        }
    }

    /// Records in `swung` how this one fight differs from `with`, the fight that had the same seed but other settings.
    pub fn compare(&mut self, with: &Self) {
        for (side, other) in self.sides.iter_mut().zip(&with.sides) {
            side.swung = [side.won() > other.won(), side.won() < other.won()].map(u64::from);
        }
    }

    pub fn add(&mut self, other: &Self) {
        self.fights += other.fights;
        self.stalemates += other.stalemates;
        self.rounds.resize(self.rounds.len().max(other.rounds.len()), 0);
        self.rounds.iter_mut().zip(&other.rounds).for_each(|(sum, more)| *sum += more);
        self.sides.iter_mut().zip(&other.sides).for_each(|(sum, more)| sum.add(more));
    }

    pub fn total(&self, of: impl Fn(&SideTally) -> u64) -> u64 {
        self.sides.iter().map(of).sum()
    }

    pub fn draws(&self) -> u64 {
        self.fights - self.total(SideTally::won)
    }

    /// Divides a sum by the number of fights, which gives a mean or a chance.
    pub fn each(&self, sum: u64) -> f64 {
        sum as f64 / self.fights.max(1) as f64
    }

    /// The 95% Wilson score interval for the chance of something that happened in `times` of the fights.
    pub fn interval(&self, times: u64) -> [f64; 2] {
        let (chance, pull) = (self.each(times), Z * Z * self.each(1));
        let half = (pull * (chance * (1.0 - chance) + pull / 4.0)).sqrt();
        let [low, high] = [-half, half].map(|half| (chance + pull / 2.0 + half) / (1.0 + pull));
        [if times == 0 { 0.0 } else { low }, if times == self.fights { 1.0 } else { high }]
    }

    /// How much a side's chance of winning differs from that in the run it is compared with, and the 95% margin of
    /// error. The margin treats fights that have the same seed as paired samples.
    pub fn swing(&self, side: SideId) -> (f64, f64) {
        let [gained, lost] = self.sides[side].swung.map(|times| self.each(times));
        (gained - lost, Z * ((gained + lost - (gained - lost).powi(2)) * self.each(1)).sqrt())
    }

    pub fn mean_rounds(&self) -> f64 {
        self.each((0..).zip(&self.rounds).map(|(round, fights)| round * fights).sum())
    }

    /// The share of the fights that ended in one of these rounds.
    pub fn ended_in(&self, rounds: RangeInclusive<usize>) -> f64 {
        self.each(
            self.rounds.iter().enumerate().filter(|(round, _)| rounds.contains(round)).map(|(_, fights)| fights).sum(),
        )
    }

    /// The round by which this percentage of the fights had ended.
    pub fn round_percentile(&self, percent: u64) -> usize {
        let mut ended = 0;
        let enough = |fights: &u64| {
            ended += fights;
            ended > 0 && 100 * ended >= percent * self.fights
        };
        self.rounds.iter().position(enough).unwrap_or(0)
    }

    /// The share of all the hull lost that was lost in rams, by either ship.
    pub fn ram_share(&self) -> f64 {
        self.total(|side| side.ram_hull) as f64 / self.total(|side| side.hull_lost).max(1) as f64
    }
}

fn points(hull: i32) -> u64 {
    hull.max(0) as u64
}

/// The side that a ship began on, and its status. One that has changed sides was captured.
fn fate<G: BotPlayable>(start: &G, fight: &G, ship: ShipId) -> (SideId, Status) {
    let [was, is] = [start, fight].map(|it| it.board().pieces[ship].side);
    (was, if was == is { fight.status(ship) } else { Status::Captured })
}

fn how_won<G: BotPlayable>(start: &G, fight: &G, winner: SideId) -> End {
    let board = fight.board();
    let end = |ship: ShipId| match fate(start, fight, ship) {
        (side, Status::Fled) if side == winner && board.pieces[ship].plan.goal == Goal::Escape => End::Escaped,
        (side, _) if side == winner => End::Destroyed,
        (_, Status::Captured | Status::Surrendered) => End::Captured,
        (_, Status::Fled) => End::DroveOff,
        (_, Status::Disabled) => End::Disabled,
        _ => End::Destroyed,
    };
    board.ids().map(end).min().unwrap_or(End::Destroyed)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Worked by hand: (0.5 + z²/200 ± z √(0.0025 + z²/40000)) / (1 + z²/100), and z² / (10 + z²) for none in 10.
    #[test]
    fn the_interval_is_wilsons() {
        let rounded = |fights, times| Tally { fights, ..Tally::default() }.interval(times).map(|it| (it * 1e4).round());
        assert_eq!(rounded(100, 50), [4038.0, 5962.0]);
        assert_eq!(rounded(10, 0), [0.0, 2775.0]);
    }
}
