//! Exact odds by enumeration. [`Walk`] is a source of dice that goes depth-first through the tree of every way that the
//! rolls can fall. The rules are run from the start once for each branch, so the odds need no copy of the rules.

use std::ops::Range;

use super::distribution::{successes, totals};
use crate::dice::{DamagePart, Dice, RollRequest, Roller, Total, TypedRoll};
use crate::rules::{GameEvent, Referee, ShipId, Working};

/// A roll that was given as already made, but that its dice cannot show.
#[derive(Clone, Copy, Debug)]
pub struct Impossible(pub RollRequest, pub i32);

/// A roll on the current branch, where the tree forks.
struct Fork {
    /// The indices in `Walk::outcomes` of this roll's remaining outcomes. The current branch takes the first.
    outcomes: Range<usize>,
    /// The chance of the earlier rolls that lead to this one.
    reached: f64,
}

pub struct Walk<'a> {
    /// If set, only this ship's damage is being counted, so dice that harm only the other ship are not enumerated.
    focus: Option<ShipId>,
    /// Rolls that have already been made, and so have only one outcome.
    given: &'a [TypedRoll],
    /// Which of `given` this branch has used.
    used: Vec<bool>,
    /// Which of `given` any branch has used.
    needed: &'a mut [bool],
    impossible: Option<Impossible>,
    forks: Vec<Fork>,
    /// The result and chance of each outcome, for all the forks.
    outcomes: Vec<(i32, f64)>,
    /// A cache of the sums of dice that have been worked out, each with the indices of its outcomes in `outcomes`.
    sums: Vec<(Vec<Dice>, Range<usize>)>,
    /// How many forks the current run of the rules has passed.
    depth: usize,
    /// The chance of the current branch so far.
    chance: f64,
}

/// Runs `rules` down every branch, and tallies each outcome with its chance. Marks in `needed` each of the `given`
/// rolls that some branch used.
#[inline]
pub fn walk<E: GameEvent, T>(
    given: &[TypedRoll],
    needed: &mut [bool],
    focus: Option<ShipId>,
    rules: impl Fn(&mut Referee<Walk, E>) -> T,
    mut tally: impl FnMut(T, f64),
) -> Result<(), Impossible> {
    let (forks, outcomes, used) = (Vec::with_capacity(8), Vec::with_capacity(256), vec![false; given.len()]);
    let dice =
        Walk { focus, given, used, needed, impossible: None, forks, outcomes, sums: Vec::new(), depth: 0, chance: 1.0 };
    let mut referee = Referee::new(dice, Working::Skipped);
    loop {
        let result = rules(&mut referee);
        tally(result, referee.dice.chance);
        if !referee.dice.next_branch() {
            return referee.dice.impossible.map_or(Ok(()), Err);
        }
    }
}

impl Walk<'_> {
    /// Backtracks to the deepest fork that has an outcome left to try. Returns false when there is none.
    #[inline]
    fn next_branch(&mut self) -> bool {
        (self.depth, self.chance) = (0, 1.0);
        self.used.fill(false);
        while let Some(fork) = self.forks.last_mut() {
            fork.outcomes.start += 1;
            if !fork.outcomes.is_empty() {
                return true;
            }
            self.forks.pop();
        }
        false
    }

    /// Returns the result of the next roll on this branch. `list` adds the roll's outcomes to `outcomes`, and is called
    /// only when a branch first reaches the roll.
    #[inline]
    fn fork(&mut self, list: impl FnOnce(&mut Self) -> Range<usize>) -> i32 {
        if self.depth == self.forks.len() {
            let outcomes = list(self);
            self.forks.push(Fork { outcomes, reached: self.chance });
        }
        let fork = &self.forks[self.depth];
        let (result, chance) = self.outcomes[fork.outcomes.start];
        (self.depth, self.chance) = (self.depth + 1, fork.reached * chance);
        result
    }

    fn list_sum(&mut self, dice: Vec<Dice>) -> Range<usize> {
        if let Some((_, outcomes)) = self.sums.iter().find(|(known, _)| *known == dice) {
            return outcomes.clone();
        }
        let start = self.outcomes.len();
        self.outcomes.extend(totals(dice.iter().copied()));
        self.sums.push((dice, start..self.outcomes.len()));
        start..self.outcomes.len()
    }

    /// Where both ships are being counted, the parts that harm the same ships are enumerated as one total.
    fn sum_for_both<const N: usize>(&mut self, parts: [DamagePart; N]) -> [Total; N] {
        let given =
            parts.map(|DamagePart { ask, .. }| if ask.dice.count == 0 { Some(0) } else { self.take_given(ask) });
        std::array::from_fn(|at| {
            let alike = || (0..N).filter(|&other| given[other].is_none() && parts[other].harms == parts[at].harms);
            match given[at] {
                Some(natural) => Total::of(parts[at].ask.dice, natural),
                None if alike().next() != Some(at) => Total::default(),
                None => {
                    let value = self.fork(|walk| walk.list_sum(alike().map(|part| parts[part].ask.dice).collect()));
                    Total { value, ..Total::default() }
                }
            }
        })
    }

    #[inline]
    fn take_given(&mut self, ask: RollRequest) -> Option<i32> {
        let at = self.given.iter().zip(&self.used).position(|(roll, used)| roll.name == ask.name && !used)?;
        (self.used[at], self.needed[at]) = (true, true);
        let natural = self.given[at].natural?;
        if !ask.dice.can_show(natural) {
            self.impossible = Some(Impossible(ask, natural));
        }
        Some(natural.clamp(ask.dice.bare().least(), ask.dice.bare().most()))
    }
}

impl Roller for Walk<'_> {
    fn roll(&mut self, ask: RollRequest) -> i32 {
        self.take_given(ask).unwrap_or_else(|| self.fork(|walk| walk.list_sum(vec![ask.dice.bare()])))
    }

    /// Merges faces that have the same meaning into one outcome, which the lowest of them represents.
    #[inline]
    fn face<M: PartialEq>(&mut self, ask: RollRequest, meaning: impl Fn(i32) -> M) -> i32 {
        self.take_given(ask).unwrap_or_else(|| {
            self.fork(|Walk { outcomes, .. }| {
                let (start, mut meanings) = (outcomes.len(), Vec::with_capacity(ask.dice.sides as usize));
                for face in 1..=ask.dice.sides {
                    let meant = meaning(face);
                    match meanings.iter().rposition(|other| *other == meant) {
                        Some(way) => outcomes[start + way].1 += 1.0,
                        None => {
                            meanings.push(meant);
                            outcomes.push((face, 1.0));
                        }
                    }
                }
                outcomes[start..].iter_mut().for_each(|(_, faces)| *faces /= f64::from(ask.dice.sides));
                start..outcomes.len()
            })
        })
    }

    /// With a `focus`, the parts that harm that ship are enumerated as a single total. It is returned as the value of
    /// the first such part, and the other parts that were not given are 0.
    #[inline]
    fn sum<const N: usize>(&mut self, parts: [DamagePart; N]) -> [Total; N] {
        let Some(focus) = self.focus else {
            return self.sum_for_both(parts);
        };
        let (mut totals, mut open) = ([Total::default(); N], [false; N]);
        for (at, DamagePart { ask, harms }) in parts.iter().enumerate() {
            match if ask.dice.count == 0 { Some(0) } else { self.take_given(*ask) } {
                Some(natural) => totals[at] = Total::of(ask.dice, natural),
                None => open[at] = harms.contains(&focus),
            }
        }
        if let Some(first) = open.iter().position(|&open| open) {
            let dice = || parts.iter().zip(open).filter(|&(_, open)| open).map(|(part, _)| part.ask.dice).collect();
            totals[first].value = self.fork(|walk| walk.list_sum(dice()));
        }
        totals
    }

    /// Forks once on the count, instead of once for each die.
    fn count_at_most(&mut self, ask: RollRequest, times: i32, at_most: i32, _: impl FnMut(i32)) -> i32 {
        let (mut open, mut count) = (times, 0);
        while open > 0
            && let Some(die) = self.take_given(ask)
        {
            (open, count) = (open - 1, count + i32::from(die <= at_most));
        }
        count
            + self.fork(|Walk { outcomes, .. }| {
                let start = outcomes.len();
                outcomes.extend(successes(open, f64::from(at_most) / f64::from(ask.dice.sides)));
                start..outcomes.len()
            })
    }

    #[inline]
    fn detail(&mut self, _: RollRequest) -> Option<i32> {
        None
    }
}

/// The given rolls that no walk marked as needed.
pub fn unused(given: &[TypedRoll], needed: &[bool]) -> Vec<TypedRoll> {
    given.iter().zip(needed).filter(|(_, needed)| !**needed).map(|(roll, _)| *roll).collect()
}
