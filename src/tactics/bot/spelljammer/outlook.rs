//! How good it is for a ship to end its move in each place.

use std::sync::Arc;

use super::moves::Reach;
use super::stakes::{Blow, Ledger};
use super::{Memory, Reason, Seat, would_capture};
use crate::dice::{Dice, Seeded};
use crate::hex::{Hex, Pose, Side};
use crate::rules::spelljammer::{Attack, Event, Fight, Gun, closing};
use crate::rules::{Referee, ShipId, Working};
use crate::tactics::bot::{Bot, chance};

/// How many of the nearest enemies are watched.
const WATCHED: usize = 3;
/// Longer ranges count as the last of these.
const RANGES: usize = 16;

/// The share of a target's hull that one shot takes, on average.
pub fn bite(fight: &Fight, ship: ShipId, gun: &Gun, target: ShipId) -> f32 {
    if gun.damage == Dice::NONE && !gun.ignites {
        return 0.0;
    }
    let damage = gun.damage.twice_mean() as f32 / 2.0 + if gun.ignites { 2.0 } else { 0.0 };
    chance(&fight.shot(ship, gun, target, Working::Skipped).check) * damage / fight.ships[target].now.hull as f32
}

/// Works out the relative SR of attempts.
pub struct Closing(Referee<Seeded, Event>);

impl Closing {
    pub fn new() -> Self {
        Self(Referee::idle())
    }

    /// `None` if it is too low for a ram.
    pub fn of(&mut self, fight: &Fight, side: Side, speeds: [i32; 2]) -> Option<i32> {
        let (relative_sr, rams) = closing(side, speeds, fight.board.rulings, &mut self.0);
        rams.then_some(relative_sr)
    }
}

/// An enemy, in the frame of the ship that is to move.
struct Foe {
    ship: ShipId,
    pose: Pose,
    /// At each range, what this ship's guns are about to take from the enemy, less what the enemy's take from it.
    trade: [f32; RANGES],
    /// Where it can ram on its next turn, and its least and most speed.
    reach: Option<(Arc<Reach>, [i32; 2])>,
    /// What its ram would gain, from astern and head-on, by relative SR. Filled in when first needed.
    gains: [[Option<f32>; RANGES]; 2],
}

pub struct Outlook<'a> {
    seat: Seat<'a>,
    /// Nearest first.
    foes: [Option<Foe>; WATCHED],
    /// How much it minds harm to itself. It fades in a long fight, so that two captains do not circle for ever.
    caution: f32,
    closing: Closing,
}

impl<'a> Outlook<'a> {
    pub fn new(seat: Seat<'a>, memory: &mut Memory) -> Self {
        let Seat { fight, ship, brief } = seat;
        let patience = (1.25 - fight.board.round as f32 / 40.0).clamp(0.02, 1.0);
        let caution = match brief.bot {
            _ if seat.flees() => 1.0,
            Bot::Captain if fight.board.pieces[ship].plan.reckless => patience / 2.0,
            Bot::Captain => patience,
            Bot::Charger | Bot::Random => 0.0,
        };
        let mut outlook = Self { seat, foes: [const { None }; WATCHED], caution, closing: Closing::new() };
        let mut last = None;
        for place in 0..if caution > 0.0 { WATCHED } else { 1 } {
            last = fight.foes(ship).map(|foe| (fight.range(ship, foe), foe)).filter(|&foe| Some(foe) > last).min();
            let Some((_, foe)) = last else { break };
            outlook.foes[place] = Some(outlook.watch(foe, memory));
        }
        outlook
    }

    fn watch(&self, foe: ShipId, memory: &mut Memory) -> Foe {
        let Seat { fight, ship, brief } = self.seat;
        let pose = fight.board.pose(ship).sees(fight.board.pose(foe));
        let mut it = Foe { ship: foe, pose, trade: [0.0; RANGES], reach: None, gains: [[None; RANGES]; 2] };
        if self.caution == 0.0 {
            return it;
        }
        let keen = if self.seat.flees() || would_capture(fight, ship, foe) { 0.0 } else { 1.0 };
        for (firer, target, weight) in [(ship, foe, keen), (foe, ship, -0.7 * self.caution)] {
            for (weapon, gun) in fight.guns(firer) {
                let soon = [1.0, 0.8, 0.1][usize::from(fight.ships[firer].stations.reloading[weapon]).min(2)];
                let worth = weight * soon * bite(fight, firer, gun, target);
                let ranges = it.trade.iter_mut().take((gun.range as usize + 1).min(RANGES - 1));
                ranges.skip(gun.least_range as usize).for_each(|trade| *trade += worth);
            }
        }
        if let Some(helm) = fight.allowance(foe).ok().filter(|_| brief.rams && fight.partner(foe).is_none()) {
            it.reach = Some((memory.charts.reach(helm), helm.speeds().into_inner().into()));
        }
        it
    }

    pub fn nearest(&self) -> Option<ShipId> {
        self.foes[0].as_ref().map(|foe| foe.ship)
    }

    /// The worth of a place but for rams, which can only lower it.
    #[inline]
    pub fn promise(&self, end: Pose, speed: i32) -> f32 {
        let Some(nearest) = &self.foes[0] else { return -speed.abs() as f32 };
        let range = end.hex.distance(nearest.pose.hex);
        // 1 with its bow to the enemy, and -1 with its stern.
        let bow = (range - end.ahead().distance(nearest.pose.hex)) as f32;
        if self.caution == 0.0 {
            return 0.4 * bow + 0.01 * speed as f32 - range as f32;
        }
        let ranges = self.foes.iter().flatten().map(|foe| (foe, end.hex.distance(foe.pose.hex)));
        let trade: f32 = ranges.clone().map(|(foe, range)| foe.trade[(range as usize).min(RANGES - 1)]).sum();
        if self.seat.flees() {
            let lead = ranges.map(|(_, range)| range).min().unwrap_or(range);
            return trade + 0.1 * (lead as f32 - bow + 0.5 * speed as f32);
        }
        trade + 0.006 * bow + 0.001 * speed.min(range) as f32 - 0.004 * range as f32
    }

    /// What the enemies' best rams would cost a ship that ended here.
    pub fn danger(&mut self, end: Pose, speed: i32, ledger: &mut Ledger) -> f32 {
        let Seat { fight, ship, .. } = self.seat;
        let mut danger = 0.0;
        // A ship that starts in another's hex cannot ram it.
        for foe in self.foes.iter_mut().flatten().filter(|foe| foe.pose.hex != end.hex) {
            let Some((reach, [least, most])) = &foe.reach else { continue };
            let (seen, mut worst) = (foe.pose.sees(end), 0.0_f32);
            for entry in reach.ways_into(seen.hex) {
                let side = Side::crossed(entry.pose.facing, seen.facing);
                let Some(fastest) = self.closing.of(fight, side, [*most, speed]) else { continue };
                // A ram is worst at full speed, and a crash at the lowest.
                for relative_sr in [fastest, (fastest - most + entry.spent.max(*least)).max(0)] {
                    let (head_on, at) = (side == Side::Front, (relative_sr as usize).min(RANGES - 1));
                    let gain = foe.gains[usize::from(head_on)][at].get_or_insert_with(|| {
                        let (attack, answered) = (Attack::Ram, head_on && fight.can_react(ship));
                        let blow =
                            Blow { ship: foe.ship, target: ship, attack, head_on, relative_sr: at as i32, answered };
                        ledger.stakes(fight, blow).gain()
                    });
                    worst = worst.max(*gain);
                }
            }
            danger += worst;
        }
        danger * self.caution
    }

    /// `dodged` is whether a ram kept it from a better place.
    pub fn reason(&self, end: Hex, dodged: bool) -> Reason {
        let Seat { fight, ship, .. } = self.seat;
        let Some(foe) = &self.foes[0] else { return Reason::Waits };
        let range = end.distance(foe.pose.hex);
        let mut ready = fight.guns(ship).filter(|&(weapon, _)| fight.ships[ship].stations.reloading[weapon] <= 1);
        if self.seat.flees() {
            Reason::Runs
        } else if self.caution == 0.0 {
            Reason::Charges(foe.ship)
        } else if ready.any(|(_, gun)| gun.ranges().contains(&range)) && !would_capture(fight, ship, foe.ship) {
            Reason::InRange { of: foe.ship, range }
        } else if dodged {
            Reason::Dodges
        } else if range >= fight.range(ship, foe.ship) && fight.loaded(ship).count() < fight.guns(ship).count() {
            Reason::Loading(foe.ship)
        } else {
            Reason::Closes(foe.ship)
        }
    }
}
