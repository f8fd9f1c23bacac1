//! The one search for where a ship can get to. Legal orders, advice, bots and the map all stand on it.

use super::path::{Handling, Path, Step, Wheel};
use crate::hex::{Hex, Pose};

/// What entering a hex means to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ground {
    Open,
    /// It can be crossed at a price, such as a free attack, so paths with fewer of these are preferred.
    Hazard,
    /// The search notes each way in, and goes no further.
    Goal,
}

/// One point that a move can reach.
#[derive(Clone, Copy, Debug)]
pub struct Leg {
    pub pose: Pose,
    /// Speed used so far.
    pub spent: i32,
    pub hazards: u8,
    /// Whether the last step entered a goal.
    pub at_goal: bool,
    wheel: Wheel,
    /// The leg before this one in its chart, and the step from it.
    from: Option<(u32, Step)>,
}

impl Leg {
    pub fn start(pose: Pose, handling: Handling) -> Self {
        Self { pose, spent: 0, hazards: 0, at_goal: false, wheel: handling.wheel(), from: None }
    }
}

/// What to search for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    pub handling: Handling,
    /// The most speed that may be used.
    pub budget: i32,
    /// Forward or astern.
    pub drive: Step,
    /// Whether arriving later is a different move. If not, only the quickest arrival is kept.
    pub every_speed: bool,
    /// A hex that the move must stay within reach of.
    pub towards: Option<Hex>,
}

/// Every leg that a search reached, in order of speed spent.
#[derive(Clone, Debug)]
pub struct Chart {
    pub legs: Vec<Leg>,
}

impl Chart {
    pub fn search(start: Leg, search: Search, ground: impl Fn(Hex) -> Ground) -> Self {
        let start = Leg { at_goal: false, from: None, ..start };
        let mut seen = Seen::new(start, search);
        let mut legs: Vec<Leg> = Vec::new();
        let (mut wave, mut next_wave) = (vec![start], Vec::new());
        while !wave.is_empty() {
            // With the safest legs first, the first to reach a state at this speed is the one to keep.
            wave.sort_by_key(|leg| leg.hazards);
            for first in wave.drain(..) {
                let mut at = legs.len();
                if seen.improves(&first) {
                    legs.push(first);
                }
                while let Some(&leg) = legs.get(at) {
                    let steps = if leg.at_goal { &[][..] } else { &[search.drive, Step::Left, Step::Right] };
                    for next in steps.iter().filter_map(|&step| advance(leg, at, step, search, &ground)) {
                        if next.spent > leg.spent {
                            next_wave.push(next);
                        } else if seen.improves(&next) {
                            legs.push(next);
                        }
                    }
                    at += 1;
                }
            }
            std::mem::swap(&mut wave, &mut next_wave);
        }
        Self { legs }
    }

    /// The steps from the search's start to one of its legs.
    pub fn path(&self, leg: &Leg) -> Path {
        let backwards = std::iter::successors(leg.from, |&(before, _)| self.legs[before as usize].from);
        let steps: Path = backwards.map(|(_, step)| step).collect();
        steps.iter().rev().copied().collect()
    }

    /// The safest, and then quickest, leg for each value of `key`. Legs with no key are left out.
    pub fn best_by<K: Ord>(&self, key: impl Fn(&Leg) -> Option<K>) -> Vec<&Leg> {
        let mut keyed: Vec<_> = self.legs.iter().filter_map(|leg| Some((key(leg)?, leg))).collect();
        keyed.sort_by(|(a, first), (b, second)| a.cmp(b).then(first.hazards.cmp(&second.hazards)));
        keyed.dedup_by(|later, earlier| later.0 == earlier.0);
        keyed.into_iter().map(|(_, leg)| leg).collect()
    }
}

fn advance(leg: Leg, at: usize, step: Step, search: Search, ground: &impl Fn(Hex) -> Ground) -> Option<Leg> {
    let (wheel, cost) = search.handling.take(leg.wheel, step)?;
    let (pose, spent) = (step.from(leg.pose), leg.spent + cost);
    if spent + search.towards.map_or(0, |goal| pose.hex.distance(goal)) > search.budget {
        return None;
    }
    let entered = if step.is_turn() { Ground::Open } else { ground(pose.hex) };
    let hazards = leg.hazards + u8::from(entered == Ground::Hazard);
    Some(Leg { pose, spent, hazards, at_goal: entered == Ground::Goal, wheel, from: Some((at as u32, step)) })
}

/// For each hex, facing and wheel: the speed at which it was last reached, and the fewest hazards on the way.
struct Seen {
    best: Vec<(u8, u8)>,
    corner: Hex,
    width: usize,
    wheels: usize,
    run: u8,
    every_speed: bool,
}

impl Seen {
    const NEVER: (u8, u8) = (u8::MAX, u8::MAX);

    fn new(start: Leg, search: Search) -> Self {
        let radius = (search.budget - start.spent).max(0);
        let width = 2 * radius as usize + 1;
        let run = search.handling.run.min(search.budget.clamp(0, 100) as u8);
        let wheels = usize::from(run + search.handling.turns.unwrap_or(1)) + 1;
        let corner = start.pose.hex - Hex::new(radius, radius);
        let best = vec![Self::NEVER; width * width * 6 * wheels];
        Self { best, corner, width, wheels, run, every_speed: search.every_speed }
    }

    fn improves(&mut self, leg: &Leg) -> bool {
        let Hex { q, r } = leg.pose.hex - self.corner;
        // Once a ship may turn, the run behind it no longer matters.
        let wheel = if leg.wheel.turns_left > 0 { self.run + leg.wheel.turns_left } else { leg.wheel.run };
        let pose = (q as usize * self.width + r as usize) * 6 + leg.pose.facing as usize;
        let (spent, hazards) = &mut self.best[pose * self.wheels + usize::from(wheel)];
        let improves = leg.hazards < *hazards || (self.every_speed && *spent != leg.spent as u8);
        if improves {
            (*spent, *hazards) = (leg.spent as u8, leg.hazards);
        }
        improves
    }
}
