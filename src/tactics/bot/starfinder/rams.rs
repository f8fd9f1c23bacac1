//! Whether a ram or a glancing blow pays.

use std::iter::repeat_n;

use super::battery::sparring;
use super::memory::{DesignId, Designs, Memory, make_room};
use super::outlook::Outlook;
use super::search::{is_clear, searchable};
use super::{Bridge, Plan, Reason};
use crate::hex::{Facing, Hex, Pose, Side};
use crate::rules::starfinder::{Approach, Attack, Move, MoveLimits, Order, Phase, Quadrant, Quadrants, Role, Staffing};
use crate::rules::{Game, Goal, Path, Rulings, ShipId, Step, Working};
use crate::tactics::starfinder::odds;
use crate::words::Words;

/// An attempt, as it bears on one of its two ships. That ship's state is rounded, and the other is taken to be whole,
/// so that the same case comes up often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    designs: [DesignId; 2],
    attack: Attack,
    blocked: bool,
    speed: u8,
    /// 0 for the attacker and 1 for the target.
    watched: u8,
    /// How much is left, counted in quarters, of its hull and of a quadrant's share of its shields.
    hull: u8,
    shield: u8,
}

/// What the exact odds of a case come to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stakes {
    hit: f32,
    breach: f32,
    /// What the watched ship loses on average, and the chance that it is taken out.
    hull: f32,
    shields: f32,
    out: f32,
}

/// A way to strike a ship that is worth checking: its score, its kind, its target, the facing that it ends in and why.
pub type Attempt = (f32, Attack, ShipId, Facing, Reason);

fn quarters(part: i32, whole: i32) -> u8 {
    ((4 * part + whole / 2) / whole.max(1)).clamp(0, 8) as u8
}

impl Case {
    #[cold]
    fn work_out(self, designs: &Designs, rulings: Rulings) -> Option<Stakes> {
        let mut pair = sparring(self.designs.map(|it| designs.get(it)), rulings, Phase::Helm);
        let (watched, speed) = (usize::from(self.watched), i32::from(self.speed));
        let ship = &mut pair.ships[watched];
        ship.now.hull = (ship.design.hp * (2 * i32::from(self.hull)).max(1) / 8).max(1);
        ship.now.shields = Quadrants([ship.design.shields.total() * i32::from(self.shield) / 16; 4]);
        let approach = Approach { attack: self.attack, side: Side::Front, blocked: self.blocked, hexes: speed };
        let mut attempt =
            pair.attempt(ShipId::ATTACKER, ShipId::TARGET, approach, Staffing::default(), Working::Skipped).ok()?;
        attempt.speed = speed;
        let odds = odds(&attempt, [pair.body(ShipId::ATTACKER), pair.body(ShipId::TARGET)], &[]).ok()?;
        let harm = &odds.ships[watched];
        Some(Stakes {
            hit: odds.hit() as f32,
            breach: odds.breach.unwrap_or(0.0) as f32,
            hull: harm.mean_hull_lost() as f32,
            shields: harm.shields_lost as f32,
            out: harm.out() as f32,
        })
    }
}

/// How many hexes a path goes on from the one beside the target: a ram goes into the target's hex, and out of it.
fn onward(attack: Attack) -> i32 {
    if attack == Attack::Ram { 2 } else { 0 }
}

impl Bridge<'_> {
    /// The stakes for the attacker and for the target.
    fn stakes(&mut self, ships: [ShipId; 2], attack: Attack, quadrant: Quadrant, blocked: bool) -> [Stakes; 2] {
        const MOST: usize = 50_000;
        let (fight, Memory { designs, stakes, .. }) = (self.fight, &mut *self.memory);
        let speed = if attack == Attack::Ram { fight.speed(ships[0]) as u8 } else { 0 };
        let pair = ships.map(|it| designs.id(&fight.ships[it].design));
        [(0, Quadrant::Forward), (1, quadrant)].map(|(watched, quadrant)| {
            let it = &fight.ships[ships[usize::from(watched)]];
            let (hull, shield) = (
                quarters(it.now.hull, it.design.hp),
                quarters(4 * it.now.shields[quadrant], it.design.shields.total()),
            );
            let case = Case { designs: pair, attack, blocked, speed, watched, hull, shield };
            let known = stakes.get(&case).copied();
            known.unwrap_or_else(|| {
                *make_room(stakes, MOST)
                    .entry(case)
                    .or_insert(case.work_out(designs, fight.board.rulings).unwrap_or_default())
            })
        })
    }

    /// What an attempt costs one of its ships, in points of hull. Being put out of the fight costs a further half of
    /// its full hull.
    fn cost(&self, ship: ShipId, stakes: Stakes) -> f32 {
        stakes.hull
            + self.weights.ram_shields * stakes.shields
            + stakes.out * self.fight.ships[ship].design.hp as f32 / 2.0
    }

    /// What an enemy would gain by ramming this ship's weakest side, given that it may not get there.
    pub fn ram_threat(&mut self, enemy: ShipId) -> f32 {
        let weakest = self.fight.ships[self.ship].now.shields.weakest();
        let [theirs, ours] = self.stakes([enemy, self.ship], Attack::Ram, weakest, false);
        self.weights.ram_threat * (self.cost(self.ship, ours) - self.cost(enemy, theirs)).max(0.0)
    }

    /// The place in the table of a move that comes up to a hex while facing this way, and can go so many hexes on.
    fn way_at(&mut self, limits: MoveLimits, hex: Hex, facing: Facing, onward: i32) -> Option<usize> {
        let table = self.memory.tables.get(searchable(limits).search());
        let mut ways = table.ending_in(hex.step(facing.opposite()));
        ways.find(|&way| table.ways[way].facing == facing && table.ways[way].spent + onward <= limits.speed)
    }

    /// The path of that move, with the hexes that it goes on.
    pub fn run_at(&mut self, limits: MoveLimits, hex: Hex, facing: Facing, onward: i32) -> Option<Path> {
        let way = self.way_at(limits, hex, facing, onward)?;
        let path = &self.memory.tables.get(searchable(limits).search()).paths[way];
        Some(path.iter().copied().chain(repeat_n(Step::Forward, onward as usize)).collect())
    }

    /// The move that strikes a ship while facing this way, as the mover sees it, if the rules allow one.
    pub fn attack(&mut self, attack: Attack, target: ShipId, facing: Facing) -> Option<(Move, Path)> {
        let (fight, ship, ramming) = (self.fight, self.ship, attack == Attack::Ram);
        let limits = if ramming { fight.allowance(ship).ramming() } else { fight.allowance(ship) };
        let path =
            self.run_at(limits, fight.board.pose(ship).sees(fight.board.pose(target)).hex, facing, onward(attack))?;
        let way = if ramming { Move::Ram(target, path) } else { Move::Glance(target, path) };
        fight.check_attempt(ship, way).is_ok().then_some((way, path))
    }

    /// What a captain would gain by an attempt, unless it is one that a captain does not make.
    fn appraise(&mut self, target: ShipId, approach: Approach) -> Option<(f32, Reason)> {
        let (fight, ship, attack) = (self.fight, self.ship, approach.attack);
        let (plan, hp) = (fight.board.pieces[ship].plan, fight.ships[target].design.hp as f32);
        let [ours, theirs] = self.stakes([ship, target], attack, Quadrant::behind(approach.side), approach.blocked);
        // A way aboard is worth as much as putting the ship out of the fight.
        let prize = if self.wants_to_board(target) { theirs.breach * hp } else { 0.0 };
        let gain = self.weights.ram_gain * (self.cost(target, theirs) - self.cost(ship, ours)) + prize;
        let is_rash = ours.out > 0.02 && theirs.out < 3.0 * ours.out && !plan.reckless;
        // A ship that is to be captured must not be destroyed.
        let spoils_prize = plan.goal == Goal::Capture && theirs.hull > hp
            || self.spares(target) && (prize == 0.0 || theirs.out > 0.5 * theirs.breach);
        let [taken, dealt] = [ours, theirs].map(|it| it.hull + it.shields);
        (gain > 0.0 && !is_rash && !spoils_prize)
            .then_some((gain, Reason::Rams { target, attack, hit: theirs.hit, dealt, taken }))
    }

    /// The best ram or glancing blow, if it beats `plain`, the score of the best ordinary move. A charger takes any
    /// that it can, and prefers a ram.
    pub fn ram(&mut self, outlook: &Outlook, limits: MoveLimits, plain: f32) -> Option<Plan> {
        let (fight, ship, start) = (self.fight, self.ship, self.fight.board.pose(self.ship));
        let is_open =
            |&it: &ShipId| fight.ships[it].moved && fight.distance(ship, it) <= limits.speed + 1 && fight.is_crewed(it);
        let mut attempts = std::mem::take(&mut self.memory.attempts);
        for target in fight.foes(ship).filter(is_open) {
            let at = start.sees(fight.board.pose(target)).hex;
            for &attack in &Attack::ALL[..1 + usize::from(fight.ships[ship].design.has_prow())] {
                let limits = if attack == Attack::Ram { limits.ramming() } else { limits };
                for &facing in Facing::ALL {
                    if self.way_at(limits, at, facing, onward(attack)).is_none() {
                        continue;
                    } else if !self.is_captain() {
                        let score = -(attack as i32) as f32 - fight.distance(ship, target) as f32 / 100.0;
                        attempts.push((score, attack, target, facing, Reason::Charges(target)));
                        continue;
                    }
                    let heading = Pose { facing: start.facing.turned(facing as i32), ..start };
                    let Some((gain, reason)) = self.appraise(target, fight.approach(attack, ship, target, heading, 0))
                    else {
                        continue;
                    };
                    let score = gain + outlook.score(Pose { hex: at.step(facing.opposite()), facing });
                    attempts.extend((score > plain).then_some((score, attack, target, facing, reason)));
                }
            }
        }
        attempts.sort_by(|a, b| b.0.total_cmp(&a.0));
        let allowed = attempts.drain(..).find_map(|(_, attack, target, facing, reason)| {
            let (way, path) = self.attack(attack, target, facing)?;
            is_clear(fight, ship, &path, (attack == Attack::Ram).then_some(target)).then_some((way, reason))
        });
        self.memory.attempts = attempts;
        let (way, reason) = allowed?;
        // A captain's help is worth more to a pilot who rams than to a gunner.
        let helps = self.is_captain() && self.plays(Role::Captain) && matches!(way, Move::Ram(..));
        let (pilot, computer) =
            (fight.ships[ship].design.pilot_seat().filter(|_| helps), self.is_captain() && fight.nodes(ship) > 0);
        pilot.and_then(|pilot| self.spur(pilot)).or(Some((Order::Move(way, Staffing { by: None, computer }), reason)))
    }
}
