//! What a ram or a shear stands to win and lose, from the exact odds.

use super::cache::{Cache, Key};
use super::{Weights, wants_prize, would_capture};
use crate::hex::Side;
use crate::rules::spelljammer::{Attack, Body, Condition, Fight, Kind, Reaction, Verdict};
use crate::rules::{ShipId, Working};
use crate::tactics::spelljammer::odds;
use crate::words::Words;

/// A ram or shear that a bot is considering. It holds all that the odds depend on, except the state of the two ships.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub ship: ShipId,
    pub target: ShipId,
    pub attack: Attack,
    pub head_on: bool,
    pub relative_sr: i32,
    /// Whether a miss lets the target strike back.
    pub may_strike_back: bool,
}

/// A summary of an attempt's odds. In each pair, the attacker's figure comes first and then the target's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stakes {
    pub hit: f32,
    /// The chance that the attempt misses and the target's reaction hits.
    pub struck_back: f32,
    grappled: f32,
    /// The average share of its present hull that a ship loses.
    lost: [f32; 2],
    /// The chance that a ship is destroyed.
    pub out: [f32; 2],
}

impl Candidate {
    pub fn kind(self, fight: &Fight) -> Kind {
        Kind::of(self.attack, &fight.ships[self.ship].design, &fight.ships[self.target].design)
    }

    /// The hull points for which the odds are worked out, for the attacker and the target. Where a ship's exact hull
    /// matters little, a rounded figure or its maximum is used, so that the cached odds are reused more often.
    fn hulls(self, fight: &Fight) -> [i32; 2] {
        let [own, other] = [self.ship, self.target].map(|ship| &fight.ships[ship]);
        // This rounds down by keeping only the two highest binary digits.
        let roughly = |hull: i32| hull & !((1 << hull.max(1).ilog2().saturating_sub(1)) - 1);
        match self.kind(fight) {
            Kind::Shear => [own.design.hull, other.design.hull],
            Kind::Ram if self.head_on => [roughly(own.now.hull), other.now.hull],
            Kind::Ram => [own.design.hull, other.now.hull],
            Kind::Crash => [own.now.hull, other.now.hull],
        }
    }

    fn key(self, fight: &Fight, hulls: [i32; 2]) -> Key {
        let held = fight.partner(self.target).is_some();
        // The final `true` keeps the key from being all zeros.
        let flags = [self.attack == Attack::Shear, self.head_on, self.may_strike_back, held, true];
        let flags = flags.into_iter().fold(0, |all, flag| all << 1 | u64::from(flag));
        let place = (self.ship.0 as u64) << 48 | (self.target.0 as u64) << 40 | flags << 32 | self.relative_sr as u64;
        [place, (hulls[0] as u64) << 32 | hulls[1] as u64]
    }

    /// Works out the stakes from the exact odds. If the target may strike back, it is assumed to do so whenever that is
    /// worse for the attacker.
    #[cold]
    fn work_out(self, fight: &Fight, hulls: [i32; 2]) -> Option<Stakes> {
        let side = if self.head_on { Side::Front } else { Side::Rear };
        let attempt = fight.attempt(self.ship, self.target, (self.attack, side), Working::Skipped).ok()?;
        // The result is cached, so it may depend only on what is in the key. The rest of each ship's condition is
        // reset.
        let bodies =
            [(self.ship, hulls[0], self.relative_sr), (self.target, hulls[1], 0)].map(|(ship, hull, speed)| {
                let body = fight.body(ship);
                Body { now: Condition { hull, speed, ..Condition::whole(body.design) }, ..body }
            });
        let stakes = |reaction| {
            let odds = odds(&attempt, reaction, bodies, &[]).ok()?;
            Some(Stakes {
                hit: odds.hit() as f32,
                struck_back: odds.chance(Verdict::ReactionHit.word())? as f32,
                grappled: odds.grappled? as f32,
                lost: odds.ships.each_ref().map(|harm| harm.share as f32),
                out: odds.ships.each_ref().map(|harm| harm.out() as f32),
            })
        };
        let alone = stakes(Reaction::No)?;
        let answered = if self.may_strike_back { stakes(Reaction::Yes)? } else { alone };
        Some(if answered.gain() <= alone.gain() { answered } else { alone })
    }

    /// What the attempt is worth to the attacker, in shares of a ship's hull.
    pub fn worth(self, fight: &Fight, stakes: Stakes, weights: &Weights) -> f32 {
        let (target, reckless) = (&fight.ships[self.target], fight.board.pieces[self.ship].plan.reckless);
        let risk = stakes.harm(0) * if reckless { 0.25 } else { 1.0 } * weights.recoil;
        let prize = would_capture(fight, self.ship, self.target);
        match self.kind(fight) {
            Kind::Shear => {
                let slows = target.design.can_be_sheared(&target.now);
                let stops = fight.board.pieces[self.target].fleeing && target.now.speed > 1;
                (stakes.hit - stakes.struck_back) * if slows { 0.06 } else { 0.0 }
                    + stakes.hit * if stops { 0.3 } else { 0.0 }
            }
            _ if wants_prize(fight, self.ship) => {
                let wear = if prize { 0.0 } else { stakes.lost[1] };
                wear + stakes.grappled * if prize { CAPTURE_WORTH } else { 0.5 } - 3.0 * stakes.out[1] - risk
            }
            Kind::Crash if !reckless && stakes.harm(1) - risk < weights.least_crash_gain * stakes.hit => 0.0,
            _ => stakes.harm(1) - risk,
        }
    }
}

/// What a capture is worth. It is the same as destroying the ship, as [`Stakes::harm`] counts that.
pub const CAPTURE_WORTH: f32 = 2.0;

impl Stakes {
    /// The expected harm to the attacker (0) or the target (1). Being destroyed counts as 2, twice a whole hull.
    fn harm(self, which: usize) -> f32 {
        self.lost[which] + self.out[which]
    }

    /// How much the target should fear the attempt. Harm to the attacker is discounted, because otherwise a ship would
    /// be content with a collision that destroys them both.
    pub fn threat(self, weights: &Weights) -> f32 {
        self.harm(1) - weights.deterrence * self.harm(0)
    }

    fn gain(self) -> f32 {
        self.harm(1) - self.harm(0)
    }
}

impl Cache {
    pub fn stakes(&mut self, fight: &Fight, candidate: Candidate) -> Stakes {
        let hulls = candidate.hulls(fight);
        *self.odds.get(candidate.key(fight, hulls), || candidate.work_out(fight, hulls).unwrap_or_default())
    }
}
