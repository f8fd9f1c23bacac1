//! What a table does by itself: it carries out waiting orders, lets the bots play, and leaves a phase that all have passed.

use super::dice::Job;
use super::{Held, Person, Post, Tabletop, Wait};
use crate::files::{ErrorCode, Result, ShipOrder};
use crate::rules::{Actor, MemberId};

impl Tabletop {
    /// After an undo the bots wait, or they would only make their steps again.
    pub fn bots_are_due(&self) -> bool {
        self.fight.is_bots_turn() && !self.fight.can_redo() && self.queue.roll.is_none()
    }

    /// Does all that needs nobody's word, but gives the bots only so many steps. Call it again while they are due.
    pub fn settle(&mut self) {
        let mut bots_may_play = true;
        loop {
            self.catch_up();
            if self.queue.roll.is_some() {
                return;
            }
            if self.release() {
                continue;
            }
            if self.bots_are_due() {
                // If their steps cannot be stored they wait, and the GM learns why on moving the fight on.
                if !bots_may_play || self.start(Job::Bots, None).is_err() {
                    return;
                }
                bots_may_play = !self.bots_are_due();
            } else if !self.move_on() {
                return;
            }
        }
    }

    /// What a player's order must wait for, if anything. One that the rules forbid is refused at once.
    pub(super) fn wait(&self, order: ShipOrder, sender: &Person) -> Result<Option<Wait>> {
        let is_asked = |&member: &MemberId| {
            let post = Post { ship: order.ship, member };
            self.claimant(post).is_some_and(|device| device != sender.device) && !self.queue.passed.contains(&post)
        };
        match self.fight.check_order(order, sender.viewer()) {
            Ok(()) if self.queue.roll.is_some() => Ok(Some(Wait::Turn)),
            Ok(()) => {
                let captain = self.fight.may_step_in(order).or_else(|| self.captain_without_a_say(order));
                Ok(self.fight.may_prepare(order).into_iter().chain(captain).find(is_asked).map(Wait::Captain))
            }
            Err(error) if error.code() == ErrorCode::NotNow && self.fight.by_rounds() => Ok(Some(Wait::Turn)),
            Err(error) => Err(error),
        }
    }

    /// Every ship moves in every round, so a captain whom no roll has waited for is asked before the move.
    fn captain_without_a_say(&self, order @ ShipOrder { ship, .. }: ShipOrder) -> Option<MemberId> {
        let is_helms = self.fight.actor(order).ok() == self.fight.helm_station(ship).map(Actor::Station);
        let stations = self.fight.stations(ship);
        let is_owed = |&member: &MemberId| {
            stations[member].is_captain
                && self.fight.awaits(ship, member)
                && !self.queue.had_say.contains(&Post { ship, member })
        };
        MemberId::all(&stations).find(is_owed).filter(|_| is_helms && self.fight.has_move(ship))
    }

    /// Carries out the first held order whose moment has come, and gives whether there was one.
    fn release(&mut self) -> bool {
        for at in 0..self.queue.held.len() {
            let Held { order, sender, .. } = self.queue.held[at].clone();
            let outcome = match self.wait(order, &sender) {
                Ok(Some(wait)) => {
                    self.queue.held[at].wait = wait;
                    continue;
                }
                Ok(None) => self.start(Job::Order(order), Some(&sender)),
                Err(error) => Err(error),
            };
            // It is tried again once steps can be stored.
            if outcome.as_ref().is_err_and(|error| error.code() == ErrorCode::Io) {
                return false;
            }
            self.queue.held.remove(at);
            if let Err(error) = outcome {
                self.queue.tell(&sender, format!("You could not {}. {}", self.fight.describe(order), error.message()));
            }
            return true;
        }
        false
    }

    /// Leaves the deciding ship's phase once its last station has passed, and gives whether it did.
    fn move_on(&mut self) -> bool {
        let Some(ship) = self.fight.waiting().filter(|waiting| waiting.optional).map(|waiting| waiting.ship) else {
            return false;
        };
        let stations = self.fight.stations(ship);
        let was_due = |post: &Post| {
            post.ship == ship && self.fight.awaits(ship, post.member) && !stations[post.member].is_captain
        };
        let all_done = self.due(ship).is_empty() && self.awaited_captain(ship).is_none();
        let (spent, kept): (Vec<_>, _) = self.queue.passed.iter().copied().partition(was_due);
        if !all_done
            || spent.is_empty()
            || self.start(self.fight.pass_order(ship).map_or(Job::Next, Job::Order), None).is_err()
        {
            return false;
        }
        // The passes are now a step. If the GM undoes it, their stations are asked again.
        self.queue.passed = kept;
        true
    }

    /// Drops whatever held only for a round or a phase that is now over.
    pub(super) fn catch_up(&mut self) {
        let round = self.fight.board().round;
        let is_over = self.fight.waiting().is_none();
        if std::mem::replace(&mut self.queue.round, round) != round || is_over {
            for Held { order, sender, .. } in std::mem::take(&mut self.queue.held) {
                self.queue
                    .tell(&sender, format!("The fight moved on before you could {}.", self.fight.describe(order)));
            }
            self.queue.had_say.clear();
            self.taken.retain(|&(at, ..)| at + 1 >= self.fight.revisions().round);
        }
        if !self.queue.passed.is_empty() {
            let (same_phase, passed) =
                (self.queue.phase == self.fight.phase_began(), std::mem::take(&mut self.queue.passed));
            self.queue.passed = passed.into_iter().filter(|&post| same_phase && self.has(post)).collect();
        }
    }
}
