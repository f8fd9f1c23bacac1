//! The breadth-first search for where a ship can move. The lists of legal orders, the advice, the bots and the map all
//! use this one search.

use super::path::{Handling, Path, Step, TurnState};
use crate::hex::{Hex, Pose};

/// What entering a hex means to the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HexKind {
    Open,
    /// The hex can be crossed at a price, such as an enemy's free attack, so paths with fewer hazards are preferred.
    Hazard,
    /// The search records each way into the hex, and does not continue past it.
    Goal,
}

/// A node of the search: a pose that the ship can reach, and how it got there.
#[derive(Clone, Copy, Debug)]
pub struct Node {
    pub pose: Pose,
    /// Speed used so far.
    pub spent: i32,
    /// How many hazards the path has entered.
    pub hazards: u8,
    /// Whether the last step entered a goal.
    pub at_goal: bool,
    turn_state: TurnState,
    /// The index in [`Reachable::legs`] of the previous leg, and the step taken from it. It is `None` for the start.
    from: Option<(u32, Step)>,
}

impl Node {
    pub fn start(pose: Pose, handling: Handling) -> Self {
        Self { pose, spent: 0, hazards: 0, at_goal: false, turn_state: handling.start_state(), from: None }
    }
}

/// What to search for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Search {
    pub handling: Handling,
    /// The most speed that may be used.
    pub budget: i32,
    /// The step that moves the ship: `Step::Forward` or `Step::Back`.
    pub drive: Step,
    /// Whether reaching the same pose with more speed spent counts as a different move. If not, a slower arrival is
    /// kept only if it crosses fewer hazards.
    pub every_speed: bool,
    /// If set, the search drops any leg that has too little speed left to reach this hex.
    pub towards: Option<Hex>,
}

/// Every leg that a search reached, in order of speed spent.
#[derive(Clone, Debug)]
pub struct Reachable {
    pub legs: Vec<Node>,
}

impl Reachable {
    pub fn search(start: Node, search: Search, ground: impl Fn(Hex) -> HexKind) -> Self {
        let start = Node { at_goal: false, from: None, ..start };
        let mut visited = Visited::new(start, search);
        let mut legs: Vec<Node> = Vec::new();
        let (mut frontier, mut next_frontier) = (vec![start], Vec::new());
        while !frontier.is_empty() {
            // With the safest legs first, the first to reach a state at this speed is the one to keep.
            frontier.sort_by_key(|leg| leg.hazards);
            for first in frontier.drain(..) {
                let mut at = legs.len();
                if visited.improves(&first) {
                    legs.push(first);
                }
                while let Some(&leg) = legs.get(at) {
                    let steps = if leg.at_goal { &[][..] } else { &[search.drive, Step::Left, Step::Right] };
                    for next in steps.iter().filter_map(|&step| advance(leg, at, step, search, &ground)) {
                        if next.spent > leg.spent {
                            next_frontier.push(next);
                        } else if visited.improves(&next) {
                            legs.push(next);
                        }
                    }
                    at += 1;
                }
            }
            std::mem::swap(&mut frontier, &mut next_frontier);
        }
        Self { legs }
    }

    /// The steps from the search's start to one of its legs.
    pub fn path(&self, leg: &Node) -> Path {
        let backwards = std::iter::successors(leg.from, |&(before, _)| self.legs[before as usize].from);
        let steps: Path = backwards.map(|(_, step)| step).collect();
        steps.iter().rev().copied().collect()
    }

    /// Groups the legs by `key`, and returns the best of each group, sorted by key. The best has the fewest hazards and
    /// then the least speed spent. Legs whose key is `None` are left out.
    pub fn best_by<K: Ord>(&self, key: impl Fn(&Node) -> Option<K>) -> Vec<&Node> {
        let mut keyed: Vec<_> = self.legs.iter().filter_map(|leg| Some((key(leg)?, leg))).collect();
        keyed.sort_by(|(a, first), (b, second)| a.cmp(b).then(first.hazards.cmp(&second.hazards)));
        keyed.dedup_by(|later, earlier| later.0 == earlier.0);
        keyed.into_iter().map(|(_, leg)| leg).collect()
    }
}

fn advance(leg: Node, at: usize, step: Step, search: Search, ground: &impl Fn(Hex) -> HexKind) -> Option<Node> {
    let (turn_state, cost) = search.handling.after_step(leg.turn_state, step)?;
    let (pose, spent) = (step.from(leg.pose), leg.spent + cost);
    if spent + search.towards.map_or(0, |goal| pose.hex.distance(goal)) > search.budget {
        return None;
    }
    let entered = if step.is_turn() { HexKind::Open } else { ground(pose.hex) };
    let hazards = leg.hazards + u8::from(entered == HexKind::Hazard);
    Some(Node { pose, spent, hazards, at_goal: entered == HexKind::Goal, turn_state, from: Some((at as u32, step)) })
}

/// The states that the search has visited. A state is a hex, a facing and a [`TurnState`].
struct Visited {
    /// For each state, the speed spent when it was last kept, and the number of hazards on that path.
    best: Vec<(u8, u8)>,
    /// The hex with the lowest coordinates in the square that `best` covers.
    corner: Hex,
    width: usize,
    /// How many turn states there are for each pose.
    turn_states: usize,
    run: u8,
    every_speed: bool,
}

impl Visited {
    const NEVER: (u8, u8) = (u8::MAX, u8::MAX);

    fn new(start: Node, search: Search) -> Self {
        let radius = (search.budget - start.spent).max(0);
        let width = 2 * radius as usize + 1;
        let run = search.handling.run.min(search.budget.clamp(0, 100) as u8);
        let plain_states = usize::from(run + search.handling.turns.unwrap_or(1)) + 1;
        let turn_states = plain_states << usize::from(search.handling.one_tight_turn);
        let corner = start.pose.hex - Hex::new(radius, radius);
        let best = vec![Self::NEVER; width * width * 6 * turn_states];
        Self { best, corner, width, turn_states, run, every_speed: search.every_speed }
    }

    /// Returns whether a leg is worth keeping, and records it if so.
    fn improves(&mut self, leg: &Node) -> bool {
        let Hex { q, r } = leg.pose.hex - self.corner;
        // Once a ship may turn, the distance that it has flown no longer matters, so one index can hold either count.
        let turn_state =
            if leg.turn_state.turns_left > 0 { self.run + leg.turn_state.turns_left } else { leg.turn_state.run };
        let pose = (q as usize * self.width + r as usize) * 6 + leg.pose.facing as usize;
        // The second half of each pose's states are those in which the ship still has its tight turn.
        let half = if leg.turn_state.tight_turn { self.turn_states / 2 } else { 0 };
        let (spent, hazards) = &mut self.best[pose * self.turn_states + half + usize::from(turn_state)];
        let improves = leg.hazards < *hazards || (self.every_speed && *spent != leg.spent as u8);
        if improves {
            (*spent, *hazards) = (leg.spent as u8, leg.hazards);
        }
        improves
    }
}
