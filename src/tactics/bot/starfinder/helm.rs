//! Where to fly.

use super::outlook::Outlook;
use super::{Bridge, Plan, Reason};
use crate::hex::Pose;
use crate::rules::starfinder::{Action, Move, Order, Quadrant, Staffing};
use crate::rules::{Game, Path, ShipId, Working};
use crate::tactics::bot::{Bot, chance};
use crate::words::Words;

/// An order for the pilot, with where it should leave the ship and what it can be expected to score.
#[derive(Clone, Copy)]
pub struct Course {
    pub order: Order,
    pub end: Pose,
    pub score: f32,
    /// The stunt, and its chance, if that is the reason for it.
    pub stunt: Option<(Action, f32)>,
}

impl Bridge<'_> {
    /// The chance of a pilot's move, if it is open. `foe` is the enemy that it crosses.
    pub fn chance_of_move(&self, action: Action, foe: Option<ShipId>) -> Option<f32> {
        let assignment = self.fight.assign_helm(self.ship, action, Staffing::default()).ok()??;
        Some(self.fight.piloting_check(assignment, foe, Working::Skipped).map_or(1.0, |check| chance(&check)))
    }

    pub fn steer(&mut self) -> Plan {
        let (fight, ship) = (self.fight, self.ship);
        if fight.holds(ship).any(|hold| hold.tether.is_none())
            && let Some(free) = self.attempt(Action::BreakFree.alone())
        {
            return (Action::BreakFree.alone().into(), Reason::Held(free));
        }
        let Some(target) = self.target() else { return (Move::Fly(Path::default()).into(), Reason::Drifts) };
        let (outlook, limits, fleeing) =
            (self.outlook(target), fight.allowance(ship), fight.board.pieces[ship].fleeing);
        let plain = self.best_path(&outlook, limits);
        let mut course =
            Course { order: Move::Fly(plain.path).into(), end: plain.end, score: plain.score, stunt: None };
        if self.thinks() {
            self.try_evading(&outlook, &plain, &mut course);
            self.try_full_power(&outlook, limits, &mut course);
        }
        // No stunt is worth its risk, or the loss of evading, for less than this.
        if self.is_captain() && plain.ceiling > course.score + 0.05 * outlook.guns.peak {
            self.try_stunts(&outlook, limits, &plain, &mut course);
        }
        let may_ram = self.brief.rams && !fleeing && self.brief.bot != Bot::Skirmisher;
        let ram = may_ram.then(|| self.ram(&outlook, limits, course.score)).flatten();
        ram.unwrap_or_else(|| (course.order, self.explain(&outlook, &course)))
    }

    fn explain(&self, outlook: &Outlook, course: &Course) -> Reason {
        let ((range, theirs, ours), target) = (outlook.place(course.end), outlook.target);
        match course.stunt {
            _ if self.fight.board.pieces[self.ship].fleeing => Reason::Runs,
            Some((action, chance)) => Reason::Stunt { action, chance, target, range },
            None if self.brief.bot == Bot::Skirmisher => Reason::KeepsRange { target, range: outlook.guns.best_range },
            None if !self.is_captain() => Reason::Closes(target),
            None if outlook.is_outranged => Reason::Outranged(target),
            None if outlook.guns.at(range)[ours] == 0.0 => Reason::Closes(target),
            None if outlook.moved => {
                Reason::Bears { target, arc: Quadrant::ALL[ours], range, shield: Quadrant::ALL[theirs] }
            }
            None => Reason::Waits { target, range },
        }
    }

    /// Whether a captain should give up on catching an enemy that is wearing it down from out of its reach.
    pub fn gives_up(&mut self) -> Option<ShipId> {
        let (fight, it) = (self.fight, &self.fight.ships[self.ship]);
        let is_hurt = 2 * it.now.hull <= it.design.hp && !fight.board.pieces[self.ship].plan.reckless;
        let enemy = (is_hurt && self.is_captain() && self.brief.station.is_none() && self.must_move())
            .then(|| self.nearest())??;
        let outlook = self.outlook(enemy);
        let gap = fight.distance(self.ship, enemy) - outlook.guns.best_range;
        let is_untouched = 4 * fight.ships[enemy].now.hull > 3 * fight.ships[enemy].design.hp;
        (outlook.is_outranged && is_untouched && gap > fight.allowance_for(self.ship, Action::FullPower).speed)
            .then_some(enemy)
    }
}
