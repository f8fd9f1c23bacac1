//! The exact odds of one attempt.

use crate::dice::TypedRoll;
use crate::words::Words;

/// The exact chance of each way that an attempt can end, from 0 to 1. [`Ram::odds`](crate::Ram::odds) gives it.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    /// The name and chance of each result, in the order of the game's `Verdict`.
    pub(crate) results: Vec<(&'static str, f64)>,
    /// The harm to the attacker, and then to the target.
    pub(crate) ships: [Harm; 2],
    /// The chance that the ships end up grappled. It is `None` in Starfinder.
    pub(crate) grappled: Option<f64>,
    /// The chance that the attacker may send boarders, and the chance that it may and their first attack succeeds. Each
    /// is `None` in Spelljammer, and the second also for a ship that has nobody to send.
    pub(crate) breach: Option<f64>,
    pub(crate) boarding: Option<f64>,
    /// The rolls that were given as already made, but that no outcome depends on.
    pub(crate) unused: Vec<TypedRoll>,
}

/// What an attempt may do to one of its two ships.
#[derive(Clone, Debug, PartialEq)]
pub struct Harm {
    hull_lost: Vec<f64>,
    criticals: Vec<f64>,
    out: f64,
    /// The shield points that it loses, on average.
    pub(crate) shields_lost: f64,
    /// The average fraction of its present hull and shields that it loses. Being disabled or destroyed counts as losing
    /// all of them.
    pub(crate) share: f64,
    /// The chance of suffering each kind of critical at least once. It is empty if the game's odds do not track kinds.
    pub(crate) kinds: Vec<(&'static str, f64)>,
}

/// What one outcome of the dice did to a ship. `hull` and `shields` each hold the points before and after.
#[derive(Clone, Copy, Debug)]
pub(super) struct BranchHarm {
    pub hull: [i32; 2],
    pub shields: [i32; 2],
    pub criticals: usize,
}

impl Odds {
    /// Odds in which every chance is 0, ready for outcomes to be added. `V` is the game's enum of results.
    pub(super) fn blank<V: Words>() -> Self {
        let (hull_lost, criticals, kinds) = Default::default();
        let unharmed = Harm { hull_lost, criticals, out: 0.0, shields_lost: 0.0, share: 0.0, kinds };
        let results = V::ALL.iter().map(|verdict| (verdict.word(), 0.0)).collect();
        Self {
            results,
            ships: [unharmed.clone(), unharmed],
            grappled: None,
            breach: None,
            boarding: None,
            unused: Vec::new(),
        }
    }

    /// The chance that the attacker hits.
    pub fn hit(&self) -> f64 {
        self.chance("hit").unwrap_or_default()
    }

    /// The chance of a `result` of `ramjam ram --json`, such as `missed`. `None` if the game has no such result.
    pub fn chance(&self, result: &str) -> Option<f64> {
        self.results.iter().find(|(name, _)| *name == result).map(|&(_, chance)| chance)
    }

    /// Starfinder: the chance that the target's hull is breached, and the attacker is still able to send boarders.
    pub fn breach(&self) -> Option<f64> {
        self.breach
    }

    /// Starfinder: the chance of a breach and then of a first boarding attack that succeeds, with the largest party.
    pub fn boarding(&self) -> Option<f64> {
        self.boarding
    }

    /// What may happen to the attacker.
    pub fn attacker(&self) -> &Harm {
        &self.ships[0]
    }

    /// What may happen to the target.
    pub fn target(&self) -> &Harm {
        &self.ships[1]
    }

    /// Whether the ships are from Starfinder, which has shields. Only Spelljammer's odds set `grappled`.
    pub(crate) fn has_shields(&self) -> bool {
        self.grappled.is_none()
    }

    /// The score by which advice is ranked: the fraction that the target loses, minus the fraction that the attacker
    /// loses.
    pub(crate) fn gain(&self) -> f64 {
        self.target().share - self.attacker().share
    }
}

impl Harm {
    /// The chance of losing 0 hull, 1 hull, and so on.
    pub fn hull_lost(&self) -> &[f64] {
        &self.hull_lost
    }

    /// The chance of suffering 0 criticals, 1 critical, and so on.
    pub fn criticals(&self) -> &[f64] {
        &self.criticals
    }

    /// The chance of ending disabled or destroyed.
    pub fn out(&self) -> f64 {
        self.out
    }

    /// The hull lost on average.
    pub fn mean_hull_lost(&self) -> f64 {
        self.hull_lost.iter().enumerate().map(|(lost, chance)| lost as f64 * chance).sum()
    }

    #[inline]
    pub(super) fn add(&mut self, BranchHarm { hull, shields, criticals }: BranchHarm, chance: f64) {
        let (hull_lost, shields_lost) = (hull[0] - hull[1], shields[0] - shields[1]);
        count(&mut self.hull_lost, hull_lost as usize, chance);
        count(&mut self.criticals, criticals, chance);
        self.shields_lost += f64::from(shields_lost) * chance;
        if hull[1] > 0 {
            self.share += f64::from(hull_lost + shields_lost) / f64::from(hull[0] + shields[0]) * chance;
        } else {
            self.out += chance;
            // There is nothing to gain from a ship that was out already.
            self.share += if hull[0] > 0 { chance } else { 0.0 };
        }
    }
}

#[inline]
fn count(chances: &mut Vec<f64>, value: usize, chance: f64) {
    if chances.len() <= value {
        chances.resize(value + 1, 0.0);
    }
    chances[value] += chance;
}
