//! The moves, rams and shears that a ship can make, each with one path.

use std::iter;

use super::movement::Allowance;
use super::{Attack, Fight, Forbidden, Order, Refusal};
use crate::hex::{Pose, Side};
use crate::rules::{Chart, Ground, Leg, Path, Search, ShipId, Step, Working};

/// One way to enter a target's hex, for a ram or a shear.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub target: ShipId,
    pub side: Side,
    pub speed: i32,
    pub path: Path,
}

impl Run {
    pub fn order(&self, attack: Attack) -> Order {
        Order::Attack { attack, target: self.target, path: self.path }
    }
}

impl Allowance {
    fn search(self, drive: Step) -> Search {
        let budget = if drive == Step::Back { -self.speeds().start() } else { *self.speeds().end() };
        Search { handling: self.mc.handling(), budget, drive, every_speed: true, towards: None }
    }

    /// Where a move from `start` can end, and at what speed.
    pub fn moves(self, start: Pose) -> Vec<(Pose, i32, Path)> {
        let mut moves = Vec::new();
        for search in [Step::Forward, Step::Back].map(|drive| self.search(drive)) {
            let chart = Chart::search(Leg::start(start, search.handling), search, |_| Ground::Open);
            for leg in chart.best_by(|leg| Some((leg.pose, leg.spent))) {
                let path = chart.path(leg);
                let speed = if search.drive == Step::Back { -leg.spent } else { leg.spent };
                // Turns alone count as forward speed.
                if self.speeds().contains(&speed) && (search.drive == Step::Forward || path.hexes() > 0) {
                    moves.push((leg.pose, speed, path));
                }
            }
        }
        moves
    }
}

impl Fight {
    pub(super) fn explain_no_ram(&self, ship: ShipId, target: ShipId) -> Result<Refusal, Refusal> {
        self.attempt(ship, target, (Attack::Ram, Side::Front), Working::Skipped)?;
        self.check_target(ship, target)?;
        let speed = *self.allowance(ship)?.speeds().end();
        let distance = self.board.pose(ship).hex.distance(self.board.pose(target).hex);
        Ok(Refusal::Rule(if distance > speed {
            Forbidden::OutOfReach { target, distance, speed }
        } else if self.runs(ship).iter().any(|run| run.target == target) {
            Forbidden::NotClosing(target)
        } else {
            Forbidden::CannotTurn(target)
        }))
    }

    /// Every way that a ship can enter an enemy's hex for an attempt, by target, side and speed.
    pub fn runs(&self, ship: ShipId) -> Vec<Run> {
        let Some(allowance) = self.allowance(ship).ok().filter(|_| self.partner(ship).is_none()) else {
            return Vec::new();
        };
        let fair_game = |&target: &ShipId| self.board.enemies(ship, target) && self.check_target(ship, target).is_ok();
        let mut runs = Vec::new();
        for target in self.board.ids().filter(fair_game) {
            let goal = self.board.pose(target);
            let search = Search { towards: Some(goal.hex), ..allowance.search(Step::Forward) };
            let ground = |hex| if hex == goal.hex { Ground::Goal } else { Ground::Open };
            let chart = Chart::search(Leg::start(self.board.pose(ship), search.handling), search, ground);
            for entry in chart.best_by(|leg| leg.at_goal.then_some(leg.pose.facing)) {
                let (side, way_in) = (Side::crossed(entry.pose.facing, goal.facing), chart.path(entry));
                // Speed left over is spent flying straight on, which is always legal.
                runs.extend(allowance.speeds().filter(|&speed| speed >= entry.spent).map(|speed| {
                    let onward = iter::repeat_n(Step::Forward, (speed - entry.spent) as usize);
                    Run { target, side, speed, path: way_in.iter().copied().chain(onward).collect() }
                }));
            }
        }
        runs
    }
}
