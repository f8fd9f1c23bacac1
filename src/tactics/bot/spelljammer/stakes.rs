//! What a ram or a shear stands to win and lose, from the exact odds.

use super::{wants_prize, would_capture};
use crate::hex::Side;
use crate::rules::spelljammer::{Attack, Body, Condition, Fight, Kind, Mc, Reaction};
use crate::rules::{ShipId, Working};
use crate::tactics::spelljammer::odds;

/// All that the odds of an attempt depend on, but for the ships' hull.
#[derive(Clone, Copy, Debug)]
pub struct Blow {
    pub ship: ShipId,
    pub target: ShipId,
    pub attack: Attack,
    pub head_on: bool,
    pub relative_sr: i32,
    /// Whether a miss lets the target strike back.
    pub answered: bool,
}

/// Each pair is the attacker's, then the target's.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stakes {
    pub hit: f32,
    struck_back: f32,
    grappled: f32,
    /// The average share of its present hull that a ship loses.
    lost: [f32; 2],
    pub out: [f32; 2],
}

impl Blow {
    pub fn kind(self, fight: &Fight) -> Kind {
        Kind::of(self.attack, &fight.ships[self.ship].design, &fight.ships[self.target].design)
    }

    fn key(self, fight: &Fight) -> Key {
        let [own, other] = [self.ship, self.target].map(|ship| &fight.ships[ship]);
        let flags = [self.attack == Attack::Shear, self.head_on, self.answered, other.grapple.is_some(), true];
        let flags = flags.into_iter().fold(0, |all, flag| all << 1 | u64::from(flag));
        let place = (self.ship as u64) << 48 | (self.target as u64) << 40 | flags << 32 | self.relative_sr as u64;
        [place, (own.now.hull as u64) << 32 | other.now.hull as u64]
    }

    /// A target that may strike back is taken to do so when that is worse for the attacker.
    fn work_out(self, fight: &Fight) -> Option<Stakes> {
        let side = if self.head_on { Side::Front } else { Side::Rear };
        let attempt = fight.attempt(self.ship, self.target, (self.attack, side), Working::Skipped).ok()?;
        // Of a ship's condition, only what the key holds may reach the odds.
        let bodies = [(self.ship, self.relative_sr), (self.target, 0)].map(|(ship, speed)| {
            let body = fight.body(ship);
            Body { now: Condition { hull: body.now.hull, speed, ..Condition::whole(body.design) }, ..body }
        });
        let stakes = |reaction| {
            let odds = odds(&attempt, reaction, bodies, &[]).ok()?;
            Some(Stakes {
                hit: odds.chance("hit") as f32,
                struck_back: odds.chance("reaction_hit") as f32,
                grappled: odds.grappled? as f32,
                lost: odds.ships.each_ref().map(|harm| harm.share as f32),
                out: odds.ships.each_ref().map(|harm| harm.out() as f32),
            })
        };
        let alone = stakes(Reaction::No)?;
        let answered = if self.answered { stakes(Reaction::Yes)? } else { alone };
        Some(if answered.gain() <= alone.gain() { answered } else { alone })
    }

    /// What the attempt is worth to the attacker, in shares of a ship's hull.
    pub fn worth(self, fight: &Fight, stakes: Stakes) -> f32 {
        let (target, reckless) = (&fight.ships[self.target], fight.board.pieces[self.ship].plan.reckless);
        let risk = stakes.harm(0) * if reckless { 0.25 } else { 1.0 };
        let prize = would_capture(fight, self.ship, self.target);
        match self.kind(fight) {
            Kind::Shear => {
                let slows = target.now.sheared < 2 && target.design.mc.worse(target.now.sheared) != Mc::F;
                let stops = fight.board.pieces[self.target].fleeing && target.now.speed > 1;
                (stakes.hit - stakes.struck_back) * if slows { 0.06 } else { 0.0 }
                    + stakes.hit * if stops { 0.3 } else { 0.0 }
            }
            _ if wants_prize(fight, self.ship) => {
                let wear = if prize { 0.0 } else { stakes.lost[1] };
                wear + stakes.grappled * if prize { PRIZE } else { 0.5 } - 3.0 * stakes.out[1] - risk
            }
            Kind::Crash if !reckless && stakes.harm(1) - risk < WORTH_A_CRASH * stakes.hit => 0.0,
            _ => stakes.harm(1) - risk,
        }
    }
}

/// A capture is worth as much as a wreck.
pub const PRIZE: f32 = 2.0;
/// The least that a crash must gain, if it hits, for a captain who is not reckless.
const WORTH_A_CRASH: f32 = 0.5;

impl Stakes {
    /// The loss of a ship counts double.
    fn harm(self, which: usize) -> f32 {
        self.lost[which] + self.out[which]
    }

    pub fn gain(self) -> f32 {
        self.harm(1) - self.harm(0)
    }
}

type Key = [u64; 2];

/// Odds that have been worked out. Each key has one slot, which a newer key takes over.
#[derive(Debug, Default)]
pub struct Ledger(Vec<(Key, Stakes)>);

impl Ledger {
    /// 2¹⁵ slots take 1.5 MB.
    const BITS: u32 = 15;

    pub fn stakes(&mut self, fight: &Fight, blow: Blow) -> Stakes {
        const MIX: u64 = 0x9e37_79b9_7f4a_7c15;
        self.0.resize(1 << Self::BITS, Default::default());
        let key = blow.key(fight);
        let hash = (key[0].wrapping_mul(MIX).rotate_left(29) ^ key[1]).wrapping_mul(MIX);
        let slot = &mut self.0[(hash >> (64 - Self::BITS)) as usize];
        if slot.0 != key {
            *slot = (key, blow.work_out(fight).unwrap_or_default());
        }
        slot.1
    }
}
