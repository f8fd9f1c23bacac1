//! Scores the places where a ship can end its move. The unit is a ship's whole hull, so 0.1 is as good as taking a
//! tenth of an enemy's.

use std::sync::Arc;

use super::cache::Cache;
use super::lookahead::{Allowances, ram_index};
use super::moves::Reach;
use super::stakes::Candidate;
use super::{Context, Memory, Reason, would_capture};
use crate::dice::{Dice, Seeded};
use crate::hex::{Hex, Pose, Side};
use crate::rules::spelljammer::{Attack, Event, Fight, Gun, Mc, MoveLimits, closing};
use crate::rules::{Game, Referee, ShipId, Status, Working};
use crate::tactics::bot::{Bot, chance};

/// How many of the nearest enemies a score takes into account.
const WATCHED: usize = 3;
/// The length of the tables that are indexed by range or by relative SR. Larger values use the last entry.
pub const RANGES: usize = 16;

/// The fraction of the target's present hull that one shot takes, on average. Starting a fire counts as 2 points.
pub fn shot_damage_share(fight: &Fight, ship: ShipId, gun: &Gun, target: ShipId) -> f32 {
    if gun.damage == Dice::NONE && !gun.ignites {
        return 0.0;
    }
    let damage = gun.damage.twice_mean() as f32 / 2.0 + if gun.ignites { 2.0 } else { 0.0 };
    chance(&fight.shot(ship, gun, target, Working::Skipped).check) * damage / fight.ships[target].now.hull as f32
}

/// How directly a ship points at a hex: 1 if a step forward takes it nearer, -1 if further away, and otherwise 0.
fn bow(pose: Pose, hex: Hex) -> f32 {
    (pose.hex.distance(hex) - pose.ahead().distance(hex)) as f32
}

/// Scores a move for a ship that only wants to get to the hex `at`: the nearer the better, and pointing at it.
pub fn charge_score(end: Pose, speed: i32, at: Hex) -> f32 {
    let way = if speed < 0 { -2.0 } else { 0.01 * speed as f32 };
    0.4 * bow(end, at) + way - end.hex.distance(at) as f32
}

/// The longest range at which a ship's weapons do the most damage in a round.
fn best_range(fight: &Fight, ship: ShipId) -> i32 {
    let damage = |range: &i32| {
        let reaching = fight.guns(ship).filter(|(_, gun)| gun.ranges().contains(range));
        reaching.map(|(_, gun)| 60 * gun.damage.twice_mean() / i32::from(gun.every)).sum::<i32>()
    };
    fight.guns(ship).map(|(_, gun)| gun.range).max_by_key(|range| (damage(range), *range)).unwrap_or(0)
}

/// The ram that has this [`ram_index`].
fn ram(fight: &Fight, [ship, target]: [ShipId; 2], index: usize) -> Candidate {
    let (head_on, relative_sr) = (index >= RANGES, (index % RANGES) as i32);
    let may_strike_back = fight.may_strike_back(target, Attack::Ram, head_on);
    Candidate { ship, target, attack: Attack::Ram, head_on, relative_sr, may_strike_back }
}

/// Works out the relative SR of attempts.
pub struct SrCalculator(Referee<Seeded, Event>);

impl SrCalculator {
    pub fn new() -> Self {
        Self(Referee::idle())
    }

    /// `None` if it is too low for a ram.
    pub fn of(&mut self, fight: &Fight, side: Side, speeds: [i32; 2]) -> Option<i32> {
        let (relative_sr, rams) = closing(side, speeds, fight.board.rulings, &mut self.0);
        rams.then_some(relative_sr)
    }
}

/// What the score needs to know about one enemy.
struct Foe {
    ship: ShipId,
    /// Its pose in the frame of the ship that is to move.
    pose: Pose,
    /// For each range, the damage that this ship's guns are about to do to the enemy, minus the damage that they will
    /// get back. Both are weighted.
    trade: [f32; RANGES],
    /// The hexes where it can ram on its next turn, and the limits on that move. It is `None` if rams are not a
    /// concern.
    reach: Option<(Arc<Reach>, MoveLimits)>,
    /// How much of a threat each of its rams would be, by [`ram_index`]. Each is filled in when first needed.
    gains: [Option<f32>; 2 * RANGES],
}

pub struct Evaluator<'a> {
    context: Context<'a>,
    /// The nearest enemies, nearest first.
    foes: [Option<Foe>; WATCHED],
    /// How much the ship minds harm to itself, from 0 to 1. A captain's caution fades in a long fight, so that two
    /// captains do not circle each other for ever.
    pub caution: f32,
    /// The range that a skirmisher keeps.
    kept_range: Option<i32>,
    closing: SrCalculator,
    /// The last hex that was scored, and its score. Moves are listed hex by hex, so the next often ends in the same
    /// one.
    last: Option<(Hex, f32)>,
    /// The limits on this ship's move and the nearest enemy's. It is `None` if the bot does not look a turn ahead.
    lookahead: Option<Allowances>,
    /// What each of its own rams on the nearest enemy would be worth, by [`ram_index`]. Each is filled in when first
    /// needed.
    worths: [Option<f32>; 2 * RANGES],
}

impl<'a> Evaluator<'a> {
    pub fn new(context: Context<'a>, helm: MoveLimits, memory: &mut Memory) -> Self {
        let Context { fight, ship, brief, .. } = context;
        // A captain whose side has more hull left than its enemies presses the attack.
        let hull = |is_ours: bool| -> i32 {
            let side = fight
                .board
                .ids()
                .filter(|&it| fight.board.enemies(ship, it) != is_ours && fight.status(it) == Status::Active);
            side.map(|it| fight.ships[it].now.hull).sum()
        };
        let odds = (hull(false) as f32 / hull(true).max(1) as f32).min(1.0);
        let patience = (odds * (40.0 - fight.board.round as f32) / 32.0).clamp(0.1, 1.0);
        let caution = match brief.bot {
            _ if context.flees() => 1.0,
            Bot::Charger | Bot::Random | Bot::Skirmisher => 0.0,
            _ if fight.board.pieces[ship].plan.reckless => patience / 8.0,
            Bot::Captain | Bot::Admiral => patience,
        };
        let mut evaluator = Self {
            context,
            lookahead: None,
            last: None,
            worths: [None; 2 * RANGES],
            foes: [const { None }; WATCHED],
            caution,
            kept_range: (brief.bot == Bot::Skirmisher && !context.flees()).then(|| best_range(fight, ship)),
            closing: SrCalculator::new(),
        };
        let mut last = None;
        for place in 0..if caution > 0.0 { WATCHED } else { 1 } {
            last = fight.foes(ship).map(|foe| (fight.distance(ship, foe), foe)).filter(|&foe| Some(foe) > last).min();
            let Some((_, foe)) = last else { break };
            evaluator.foes[place] = Some(evaluator.watch(foe, memory));
        }
        let may_ram = brief.rams && caution > 0.0 && !context.flees() && fight.partner(ship).is_none();
        if let Some(foe) = evaluator.nearest().filter(|_| may_ram) {
            let other = fight.allowance(foe).unwrap_or(MoveLimits { mc: Mc::F, rating: 0, speed: 0, change: 0 });
            evaluator.lookahead = Allowances::new(helm, other);
        }
        evaluator
    }

    fn watch(&self, foe: ShipId, memory: &mut Memory) -> Foe {
        let Context { fight, ship, brief, weights } = self.context;
        let pose = fight.board.pose(ship).sees(fight.board.pose(foe));
        let mut it = Foe { ship: foe, pose, trade: [0.0; RANGES], reach: None, gains: [None; 2 * RANGES] };
        if self.caution == 0.0 {
            return it;
        }
        let keen = if self.context.flees() || would_capture(fight, ship, foe) { 0.0 } else { 1.0 };
        for (firer, target, weight) in [(ship, foe, keen), (foe, ship, -weights.fire_taken * self.caution)] {
            for (weapon, gun) in fight.guns(firer) {
                let soon = [1.0, weights.nearly_loaded, weights.loading]
                    [usize::from(fight.ships[firer].stations.reloading[weapon]).min(2)];
                let worth = weight * soon * shot_damage_share(fight, firer, gun, target);
                let ranges = it.trade.iter_mut().take((gun.range as usize + 1).min(RANGES - 1));
                ranges.skip(gun.least_range as usize).for_each(|trade| *trade += worth);
            }
        }
        if let Some(helm) = fight.allowance(foe).ok().filter(|_| brief.rams && fight.partner(foe).is_none()) {
            it.reach = Some((memory.move_tables.reach(helm), helm));
        }
        it
    }

    pub fn nearest(&self) -> Option<ShipId> {
        self.foes[0].as_ref().map(|foe| foe.ship)
    }

    /// Scores a move by gunnery, distance and heading, leaving rams aside.
    #[inline]
    pub fn position_score(&mut self, end: Pose, speed: i32) -> f32 {
        let Some(nearest) = &self.foes[0] else { return -speed.abs() as f32 };
        if let Some(kept) = self.kept_range {
            return self.astern(speed) - (end.hex.distance(nearest.pose.hex) - kept).abs() as f32
                + 0.1 * bow(end, nearest.pose.hex);
        } else if self.caution == 0.0 {
            return charge_score(end, speed, nearest.pose.hex);
        }
        let (range, bow) = (end.hex.distance(nearest.pose.hex), bow(end, nearest.pose.hex));
        let place = match self.last {
            Some((hex, worth)) if hex == end.hex => worth,
            _ => self.hex_score(end.hex, range),
        };
        self.last = Some((end.hex, place));
        place
            + if self.context.flees() {
                0.05 * speed as f32 - 0.1 * bow
            } else {
                let weights = self.context.weights;
                weights.heading * bow + weights.momentum * speed.min(range) as f32 + self.astern(speed)
            }
    }

    /// Backing away can be right for a turn. A ship that is going astern already is pressed hard to stop, because a
    /// fight that is flown backwards is long and looks absurd.
    fn astern(&self, speed: i32) -> f32 {
        let was_astern = self.context.fight.ships[self.context.ship].now.speed < 0;
        if speed >= 0 {
            0.0
        } else if was_astern {
            -0.2
        } else {
            -0.01
        }
    }

    /// The part of the score that depends only on the hex. `range` is the distance from that hex to the enemy that was
    /// nearest before the move.
    fn hex_score(&self, hex: Hex, range: i32) -> f32 {
        let ranges = self.foes.iter().flatten().map(|foe| (foe, hex.distance(foe.pose.hex)));
        let trade: f32 = ranges.clone().map(|(foe, range)| foe.trade[(range as usize).min(RANGES - 1)]).sum();
        if self.context.flees() {
            trade + 0.1 * ranges.map(|(_, range)| range).fold(range, i32::min) as f32
        } else {
            trade - self.context.weights.pull * range as f32
        }
    }

    /// The bonus to a move's score for the best ram that it may set up for the ship's next turn.
    #[inline]
    pub fn ram_bonus(&mut self, end: Pose, speed: i32, cache: &mut Cache) -> f32 {
        let Context { fight, ship, .. } = self.context;
        let (Some(allowances), Some(foe)) = (&self.lookahead, &self.foes[0]) else { return 0.0 };
        let mut rams = cache.rams_next_turn(fight, allowances, foe.pose.sees(end), speed);
        let mut best = 0.0_f32;
        while rams != 0 {
            let index = rams.trailing_zeros() as usize;
            rams &= rams - 1;
            best = best.max(*self.worths[index].get_or_insert_with(|| {
                let candidate = ram(fight, [ship, foe.ship], index);
                candidate.worth(fight, cache.stakes(fight, candidate), self.context.weights)
            }));
        }
        self.caution * self.context.weights.ambush * best
    }

    /// The penalty to a move's score for the best ram that each enemy could then make on the ship.
    pub fn ram_penalty(&mut self, end: Pose, speed: i32, cache: &mut Cache) -> f32 {
        let Context { fight, ship, .. } = self.context;
        let mut total = 0.0;
        // A ship that starts in another's hex cannot ram it.
        for foe in self.foes.iter_mut().flatten().filter(|foe| foe.pose.hex != end.hex) {
            let Some((reach, helm)) = &foe.reach else { continue };
            let (least, most) = helm.speeds().into_inner();
            let (seen, mut worst) = (foe.pose.sees(end), 0.0_f32);
            for entry in reach.ways_into(seen.hex) {
                let side = Side::crossed(entry.pose.facing, seen.facing);
                let Some(fastest) = self.closing.of(fight, side, [most, speed]) else { continue };
                // Only the two extreme speeds are tried: a ram is most dangerous at full speed, and a crash at the
                // lowest, where the crasher may survive.
                for relative_sr in [fastest, (fastest - most + entry.spent.max(least)).max(0)] {
                    let index = ram_index(side, relative_sr);
                    let gain = foe.gains[index].get_or_insert_with(|| {
                        cache.stakes(fight, ram(fight, [foe.ship, ship], index)).threat(self.context.weights)
                    });
                    worst = worst.max(*gain);
                }
            }
            total += worst;
        }
        total * self.caution * self.context.weights.ram_threat
    }

    /// Explains a plain move that ends in the hex `end`. `dodged` is whether the threat of a ram kept the ship from a
    /// place that was otherwise better.
    pub fn reason(&self, end: Hex, dodged: bool) -> Reason {
        let Context { fight, ship, .. } = self.context;
        let Some(foe) = &self.foes[0] else { return Reason::Waits };
        let range = end.distance(foe.pose.hex);
        let mut ready = fight.guns(ship).filter(|&(weapon, _)| fight.ships[ship].stations.reloading[weapon] <= 1);
        if self.context.flees() {
            Reason::Runs
        } else if let Some(range) = self.kept_range {
            Reason::KeepsRange { of: foe.ship, range }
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
