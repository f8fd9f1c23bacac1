//! The effects that a ship has, and gaining and losing them.

use std::hash::BuildHasher;
use std::mem::discriminant;

use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Serialize};

use super::crew_action::Taken;
use super::{Effect, Event, Fight, Referee};
use crate::dice::Roller;
use crate::rules::ShipId;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TimedEffect {
    pub effect: Effect,
    /// The last round in which it holds. With `None` it holds until something removes it.
    pub until: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Effects {
    timed: Vec<TimedEffect>,
    /// The [`bit`] of each. Every check asks about a score of effects that the ship nearly always lacks, and this
    /// answers without a search.
    bits: u64,
}

/// A bit that all effects of one kind have. Two kinds may share one.
#[inline(always)]
fn bit(effect: Effect) -> u64 {
    if is_rare(effect) { RARE } else { 2 << (FxBuildHasher.hash_one(discriminant(&effect)) % 63) }
}

const RARE: u64 = 1;

/// Whether it is one of those that [`Effects::rare`] lists.
#[inline(always)]
fn is_rare(effect: Effect) -> bool {
    use Effect::*;
    matches!(
        effect,
        Held { .. }
            | Swallowed { .. }
            | Hacked { .. }
            | Numbed(_)
            | Suspended(..)
            | Fooled(_)
            | Towed(_)
            | MayDock(..)
            | MayTeleport(..)
            | WeaponJammed(_)
            | Accelerating(_)
    )
}

impl From<Vec<TimedEffect>> for Effects {
    fn from(timed: Vec<TimedEffect>) -> Self {
        let mut effects = Self { timed, bits: 0 };
        effects.index();
        effects
    }
}

impl Effects {
    fn index(&mut self) {
        self.bits = self.iter().fold(0, |bits, effect| bits | bit(effect));
    }

    #[inline]
    pub fn timed(&self) -> &[TimedEffect] {
        &self.timed
    }

    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Effect> {
        self.timed.iter().map(|timed| timed.effect)
    }

    /// Whether it has any of the effects that few ships ever have, and that the rules look for by pattern at every step.
    #[inline(always)]
    pub fn has_rare(&self) -> bool {
        self.bits & RARE != 0
    }

    #[inline(always)]
    pub fn rare(&self) -> impl Iterator<Item = Effect> {
        let timed = if self.has_rare() { &self.timed[..] } else { &[] };
        timed.iter().map(|timed| timed.effect).filter(|&effect| is_rare(effect))
    }

    #[inline(always)]
    pub fn has(&self, effect: Effect) -> bool {
        self.count(effect) > 0
    }

    /// How many times the ship has an effect.
    #[inline(always)]
    pub fn count(&self, effect: Effect) -> i32 {
        if self.bits & bit(effect) == 0 { 0 } else { self.search(effect) }
    }

    fn search(&self, effect: Effect) -> i32 {
        self.iter().filter(|it| discriminant(it) == discriminant(&effect) && *it == effect).count() as i32
    }

    pub fn add(&mut self, effect: Effect, until: Option<u32>) {
        self.timed.push(TimedEffect { effect, until });
        self.bits |= bit(effect);
    }

    /// Changes the list in any way.
    #[inline]
    pub fn edit(&mut self, change: impl FnOnce(&mut Vec<TimedEffect>)) {
        change(&mut self.timed);
        self.index();
    }

    /// Makes this a copy of another, and reuses its memory.
    pub(super) fn copy(&mut self, from: &Self) {
        self.timed.clone_from(&from.timed);
        self.bits = from.bits;
    }

    pub(super) fn remove(&mut self, gone: impl Fn(Effect) -> bool) {
        self.edit(|all| all.retain(|timed| !gone(timed.effect)));
    }

    pub(super) fn lapse(&mut self, round: u32) {
        self.edit(|all| all.retain(|timed| timed.until.is_none_or(|until| until >= round)));
    }
}

impl Fight {
    #[inline(always)]
    pub fn has(&self, ship: ShipId, effect: Effect) -> bool {
        self.ships[ship].effects.has(effect)
    }

    /// Gives `amount` if the ship has the effect, and otherwise 0.
    #[inline(always)]
    pub(super) fn amount_if(&self, ship: ShipId, effect: Effect, amount: i32) -> i32 {
        if self.has(ship, effect) { amount } else { 0 }
    }

    pub(super) fn gain(
        &mut self,
        ship: ShipId,
        effect: Effect,
        until: Option<u32>,
        referee: &mut Referee<impl Roller>,
    ) {
        self.ships[ship].effects.add(effect, until);
        referee.note(|| Event::EffectGained { ship, effect, until, round: self.board.round });
    }

    /// Gives a ship an effect afresh, so that it lasts to the end of the next round.
    pub(super) fn renew(&mut self, ship: ShipId, effect: Effect, referee: &mut Referee<impl Roller>) {
        self.ships[ship].effects.remove(|it| it == effect);
        self.gain(ship, effect, Some(self.board.round + 1), referee);
    }

    /// Ends some of a ship's effects before their time, and says so.
    pub(super) fn lose(&mut self, ship: ShipId, gone: impl Fn(Effect) -> bool, referee: &mut Referee<impl Roller>) {
        for effect in self.ships[ship].effects.iter().filter(|&effect| gone(effect)) {
            referee.note(|| Event::EffectEnded { ship, effect });
        }
        self.ships[ship].effects.remove(gone);
    }

    pub(super) fn gain_for_round(&mut self, ship: ShipId, effect: Effect, referee: &mut Referee<impl Roller>) {
        self.gain(ship, effect, Some(self.board.round), referee);
    }

    /// All that many crew actions do: if the check succeeded, their ship has an effect for the rest of the round.
    pub(super) fn gain_on_success(&mut self, taken: Taken, effect: Effect, referee: &mut Referee<impl Roller>) {
        if taken.success {
            self.gain_for_round(taken.ship, effect, referee);
        }
    }
}
