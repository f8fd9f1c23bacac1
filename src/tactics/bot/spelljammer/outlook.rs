//! How good it is for a ship to end its move in each place, in shares of a ship's hull. The weights were tuned by play.

use std::sync::Arc;

use super::ledger::Ledger;
use super::moves::Reach;
use super::sequel::{Helms, blow_index};
use super::stakes::Blow;
use super::{Memory, Reason, Seat, would_capture};
use crate::dice::{Dice, Seeded};
use crate::hex::{Hex, Pose, Side};
use crate::rules::spelljammer::{Allowance, Attack, Event, Fight, Gun, Mc, closing};
use crate::rules::{Game, Referee, ShipId, Working};
use crate::tactics::bot::{Bot, chance};

/// How many of the nearest enemies are watched.
const WATCHED: usize = 3;
/// Longer ranges, and higher relative SRs, count as the last of these.
pub const RANGES: usize = 16;

/// The share of a target's hull that one shot takes, on average.
pub fn bite(fight: &Fight, ship: ShipId, gun: &Gun, target: ShipId) -> f32 {
    if gun.damage == Dice::NONE && !gun.ignites {
        return 0.0;
    }
    let damage = gun.damage.twice_mean() as f32 / 2.0 + if gun.ignites { 2.0 } else { 0.0 };
    chance(&fight.shot(ship, gun, target, Working::Skipped).check) * damage / fight.ships[target].now.hull as f32
}

/// 1 for a ship with its bow to a hex, and -1 with its stern.
fn bow(pose: Pose, hex: Hex) -> f32 {
    (pose.hex.distance(hex) - pose.ahead().distance(hex)) as f32
}

/// What a place is worth to a ship that only wants to get at a hex.
pub fn charge(end: Pose, speed: i32, at: Hex) -> f32 {
    let way = if speed < 0 { -2.0 } else { 0.01 * speed as f32 };
    0.4 * bow(end, at) + way - end.hex.distance(at) as f32
}

/// The ram that has this [`blow_index`].
fn ram(fight: &Fight, [ship, target]: [ShipId; 2], index: usize) -> Blow {
    let (head_on, relative_sr) = (index >= RANGES, (index % RANGES) as i32);
    let answered = fight.may_answer(target, Attack::Ram, head_on);
    Blow { ship, target, attack: Attack::Ram, head_on, relative_sr, answered }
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
    /// Where it can ram on its next turn, and its helm.
    reach: Option<(Arc<Reach>, Allowance)>,
    /// What its ram would gain, by [`blow_index`]. Filled in when first needed.
    gains: [Option<f32>; 2 * RANGES],
}

pub struct Outlook<'a> {
    seat: Seat<'a>,
    /// Nearest first.
    foes: [Option<Foe>; WATCHED],
    /// How much it minds harm to itself. It fades in a long fight, so that two captains do not circle for ever.
    pub caution: f32,
    closing: Closing,
    /// The last hex weighed, and its worth. Moves come hex by hex.
    last: Option<(Hex, f32)>,
    /// Its own helm and the nearest enemy's, if it looks a turn ahead.
    foresight: Option<Helms>,
    /// What its own ram on the nearest enemy would be worth, by [`blow_index`].
    worths: [Option<f32>; 2 * RANGES],
}

impl<'a> Outlook<'a> {
    pub fn new(seat: Seat<'a>, helm: Allowance, memory: &mut Memory) -> Self {
        let Seat { fight, ship, brief } = seat;
        let patience = ((50.0 - fight.board.round as f32) / 40.0).clamp(0.02, 1.0);
        let caution = match brief.bot {
            _ if seat.flees() => 1.0,
            Bot::Captain if fight.board.pieces[ship].plan.reckless => patience / 2.0,
            Bot::Captain => patience,
            Bot::Charger | Bot::Random => 0.0,
        };
        let mut outlook = Self {
            seat,
            foresight: None,
            last: None,
            worths: [None; 2 * RANGES],
            foes: [const { None }; WATCHED],
            caution,
            closing: Closing::new(),
        };
        let mut last = None;
        for place in 0..if caution > 0.0 { WATCHED } else { 1 } {
            last = fight.foes(ship).map(|foe| (fight.distance(ship, foe), foe)).filter(|&foe| Some(foe) > last).min();
            let Some((_, foe)) = last else { break };
            outlook.foes[place] = Some(outlook.watch(foe, memory));
        }
        let may_ram = brief.rams && caution > 0.0 && !seat.flees() && fight.partner(ship).is_none();
        if let Some(foe) = outlook.nearest().filter(|_| may_ram) {
            let other = fight.allowance(foe).unwrap_or(Allowance { mc: Mc::F, rating: 0, speed: 0, change: 0 });
            outlook.foresight = Helms::new(helm, other);
        }
        outlook
    }

    fn watch(&self, foe: ShipId, memory: &mut Memory) -> Foe {
        let Seat { fight, ship, brief } = self.seat;
        let pose = fight.board.pose(ship).sees(fight.board.pose(foe));
        let mut it = Foe { ship: foe, pose, trade: [0.0; RANGES], reach: None, gains: [None; 2 * RANGES] };
        if self.caution == 0.0 {
            return it;
        }
        let keen = if self.seat.flees() || would_capture(fight, ship, foe) { 0.0 } else { 1.0 };
        for (firer, target, weight) in [(ship, foe, keen), (foe, ship, -0.8 * self.caution)] {
            for (weapon, gun) in fight.guns(firer) {
                let soon = [1.0, 0.8, 0.1][usize::from(fight.ships[firer].stations.reloading[weapon]).min(2)];
                let worth = weight * soon * bite(fight, firer, gun, target);
                let ranges = it.trade.iter_mut().take((gun.range as usize + 1).min(RANGES - 1));
                ranges.skip(gun.least_range as usize).for_each(|trade| *trade += worth);
            }
        }
        if let Some(helm) = fight.allowance(foe).ok().filter(|_| brief.rams && fight.partner(foe).is_none()) {
            it.reach = Some((memory.charts.reach(helm), helm));
        }
        it
    }

    pub fn nearest(&self) -> Option<ShipId> {
        self.foes[0].as_ref().map(|foe| foe.ship)
    }

    /// The worth of a place, leaving rams aside.
    #[inline]
    pub fn promise(&mut self, end: Pose, speed: i32) -> f32 {
        let Some(nearest) = &self.foes[0] else { return -speed.abs() as f32 };
        if self.caution == 0.0 {
            return charge(end, speed, nearest.pose.hex);
        }
        let (range, bow) = (end.hex.distance(nearest.pose.hex), bow(end, nearest.pose.hex));
        let place = match self.last {
            Some((hex, worth)) if hex == end.hex => worth,
            _ => self.worth_of(end.hex, range),
        };
        self.last = Some((end.hex, place));
        place
            + if self.seat.flees() {
                0.05 * speed as f32 - 0.1 * bow
            } else {
                0.006 * bow + 0.001 * speed.min(range) as f32
            }
    }

    /// `range` is that of the enemy that is now nearest.
    fn worth_of(&self, hex: Hex, range: i32) -> f32 {
        let ranges = self.foes.iter().flatten().map(|foe| (foe, hex.distance(foe.pose.hex)));
        let trade: f32 = ranges.clone().map(|(foe, range)| foe.trade[(range as usize).min(RANGES - 1)]).sum();
        if self.seat.flees() {
            trade + 0.1 * ranges.map(|(_, range)| range).fold(range, i32::min) as f32
        } else {
            trade - 0.004 * range as f32
        }
    }

    /// What the rams that the ship might have on its next turn add to a place.
    #[inline]
    pub fn prospect(&mut self, end: Pose, speed: i32, ledger: &mut Ledger) -> f32 {
        let Seat { fight, ship, .. } = self.seat;
        let (Some(helms), Some(foe)) = (&self.foresight, &self.foes[0]) else { return 0.0 };
        let mut rams = ledger.sequel(fight, helms, foe.pose.sees(end), speed);
        let mut best = 0.0_f32;
        while rams != 0 {
            let index = rams.trailing_zeros() as usize;
            rams &= rams - 1;
            best = best.max(*self.worths[index].get_or_insert_with(|| {
                let blow = ram(fight, [ship, foe.ship], index);
                blow.worth(fight, ledger.stakes(fight, blow))
            }));
        }
        self.caution * 0.3 * best
    }

    /// What the enemies' best rams would cost a ship that ended here.
    pub fn danger(&mut self, end: Pose, speed: i32, ledger: &mut Ledger) -> f32 {
        let Seat { fight, ship, .. } = self.seat;
        let mut danger = 0.0;
        // A ship that starts in another's hex cannot ram it.
        for foe in self.foes.iter_mut().flatten().filter(|foe| foe.pose.hex != end.hex) {
            let Some((reach, helm)) = &foe.reach else { continue };
            let (least, most) = helm.speeds().into_inner();
            let (seen, mut worst) = (foe.pose.sees(end), 0.0_f32);
            for entry in reach.ways_into(seen.hex) {
                let side = Side::crossed(entry.pose.facing, seen.facing);
                let Some(fastest) = self.closing.of(fight, side, [most, speed]) else { continue };
                // A ram is worst at full speed, and a crash at the lowest.
                for relative_sr in [fastest, (fastest - most + entry.spent.max(least)).max(0)] {
                    let index = blow_index(side, relative_sr);
                    let gain = foe.gains[index]
                        .get_or_insert_with(|| ledger.stakes(fight, ram(fight, [foe.ship, ship], index)).threat());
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
        } else if range >= fight.distance(ship, foe.ship) && fight.loaded(ship).count() < fight.guns(ship).count() {
            Reason::Loading(foe.ship)
        } else {
            Reason::Closes(foe.ship)
        }
    }
}
