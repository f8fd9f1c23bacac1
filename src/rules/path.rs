//! A ship's path, and whether a ship's turning rules allow it.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::hex::Pose;

/// One step of a path: a move of one hex, or a turn of one hex side on the spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Step {
    #[default]
    Forward,
    Left,
    Right,
    Back,
}

impl Step {
    pub fn from_letter(letter: char) -> Option<Self> {
        [Self::Forward, Self::Left, Self::Right, Self::Back]
            .into_iter()
            .find(|step| step.letter() == letter.to_ascii_uppercase())
    }

    pub fn letter(self) -> char {
        match self {
            Self::Forward => 'F',
            Self::Left => 'L',
            Self::Right => 'R',
            Self::Back => 'B',
        }
    }

    pub fn is_turn(self) -> bool {
        matches!(self, Self::Left | Self::Right)
    }

    /// The pose that a ship has after taking this step from `pose`.
    #[inline]
    pub fn from(self, pose: Pose) -> Pose {
        match self {
            Self::Forward => Pose { hex: pose.ahead(), ..pose },
            Self::Back => Pose { hex: pose.behind(), ..pose },
            Self::Left => Pose { facing: pose.facing.turned(-1), ..pose },
            Self::Right => Pose { facing: pose.facing.turned(1), ..pose },
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Path(ArrayVec<[Step; Path::MOST_STEPS]>);

impl Path {
    /// Enough steps for the fastest ship that the limits allow, even if it turns twice in every hex.
    pub const MOST_STEPS: usize = 128;

    /// The first `steps` steps.
    pub fn cut(mut self, steps: usize) -> Self {
        self.0.truncate(steps);
        self
    }

    pub fn hexes(&self) -> i32 {
        self.iter().filter(|step| !step.is_turn()).count() as i32
    }

    /// Each step, with the pose that it leads to.
    pub fn poses(&self, start: Pose) -> impl Iterator<Item = (Step, Pose)> {
        self.iter().scan(start, |pose, &step| {
            *pose = step.from(*pose);
            Some((step, *pose))
        })
    }

    /// The pose that a ship started from, if this path brought it to `end`.
    pub fn start(&self, end: Pose) -> Pose {
        let opposite = |step: &Step| match step {
            Step::Forward => Step::Back,
            Step::Back => Step::Forward,
            Step::Left => Step::Right,
            Step::Right => Step::Left,
        };
        self.iter().rev().map(opposite).fold(end, |pose, step| step.from(pose))
    }

    pub fn end(&self, start: Pose) -> Pose {
        self.iter().fold(start, |pose, step| step.from(pose))
    }
}

impl Deref for Path {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        &self.0
    }
}

/// Steps past [`Path::MOST_STEPS`] are silently dropped, so code that parses a typed path must check its length first.
impl FromIterator<Step> for Path {
    fn from_iter<I: IntoIterator<Item = Step>>(steps: I) -> Self {
        Self(steps.into_iter().take(Self::MOST_STEPS).collect())
    }
}

impl From<Path> for String {
    fn from(path: Path) -> Self {
        path.to_string()
    }
}

impl TryFrom<String> for Path {
    type Error = &'static str;

    fn try_from(letters: String) -> Result<Self, Self::Error> {
        let path: Option<Self> = letters.chars().map(Step::from_letter).collect();
        path.filter(|_| letters.len() <= Self::MOST_STEPS).ok_or("that is not a path")
    }
}

impl fmt::Display for Path {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.iter().try_for_each(|step| write!(f, "{}", step.letter()))
    }
}

/// How a ship may turn. Both games' manoeuvre rules come down to these figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Handling {
    /// The hexes that the ship must fly between one turn and the next.
    pub run: u8,
    /// The most hex sides that it may turn in one hex. `None` means that there is no limit.
    pub turns: Option<u8>,
    /// The speed that it spends on each hex side that it turns.
    pub turn_cost: u8,
    /// Whether it may turn at the start of its move, before it has flown a hex.
    pub turns_at_once: bool,
    /// Whether one turn of the move may come a hex sooner than `run` allows.
    pub one_tight_turn: bool,
}

/// Tracks whether a ship may turn, as it follows a path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnState {
    /// The hexes flown since its last turn, capped at [`Handling::run`].
    pub(super) run: u8,
    /// The hex sides that it may still turn in this hex. It stays at 1 for a ship that has no limit.
    pub(super) turns_left: u8,
    /// Whether it still has its one tight turn.
    pub(super) tight_turn: bool,
    /// Whether it has left the hex that it started in.
    under_way: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PathFault {
    /// The turn at this step, counted from 1, comes too soon.
    TurnTooSoon(usize),
    /// The path has both forward and backward steps.
    ForwardAndAstern,
}

impl Handling {
    pub(super) fn start_state(self) -> TurnState {
        let turns_left = if self.turns_at_once { self.turns.unwrap_or(1) } else { 0 };
        TurnState { run: 0, turns_left, tight_turn: self.one_tight_turn, under_way: false }
    }

    /// Returns the state after a step, and the speed that the step costs. Returns `None` if the step is a turn and the
    /// ship may not turn yet.
    pub(super) fn after_step(self, turn_state: TurnState, step: Step) -> Option<(TurnState, i32)> {
        if !step.is_turn() {
            let run = (turn_state.run + 1).min(self.run);
            let turns_left = if run == self.run { self.turns.unwrap_or(1) } else { 0 };
            return Some((TurnState { run, turns_left, under_way: true, ..turn_state }, 1));
        }
        let turned = match turn_state.turns_left.checked_sub(1) {
            Some(left) => TurnState { run: 0, turns_left: left + u8::from(self.turns.is_none()), ..turn_state },
            None if turn_state.tight_turn && turn_state.under_way && turn_state.run + 1 == self.run => {
                TurnState { run: 0, tight_turn: false, ..turn_state }
            }
            None => return None,
        };
        Some((turned, self.turn_cost.into()))
    }

    /// The speed that a path uses, which is negative if the path goes astern (backward).
    pub fn cost(self, path: &Path) -> Result<i32, PathFault> {
        let astern = path.contains(&Step::Back);
        if astern && path.contains(&Step::Forward) {
            return Err(PathFault::ForwardAndAstern);
        }
        let (mut turn_state, mut spent) = (self.start_state(), 0);
        for (at, &step) in path.iter().enumerate() {
            let (next, cost) = self.after_step(turn_state, step).ok_or(PathFault::TurnTooSoon(at + 1))?;
            (turn_state, spent) = (next, spent + cost);
        }
        Ok(if astern { -spent } else { spent })
    }
}
