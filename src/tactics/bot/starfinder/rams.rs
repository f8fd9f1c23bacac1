//! Whether a ram or a glancing blow pays.

use super::battery::sparring;
use super::helm::Outlook;
use super::memory::{Knowledge, make_room};
use super::{Bridge, Plan, Reason};
use crate::hex::{Facing, Pose, Side};
use crate::rules::starfinder::{Approach, Attack, Fight, Move, Order, Phase, Quadrant, Quadrants, Role, Staffing};
use crate::rules::{Game, Goal, Path, ShipId, SideId, Step, Working};
use crate::tactics::Harm;
use crate::tactics::starfinder::odds;
use crate::words::Words;

/// An attempt, with each ship's state rounded so that the same case comes up often.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    side: SideId,
    ships: [(ShipId, Knowledge); 2],
    attack: Attack,
    blocked: bool,
    speed: i32,
    /// How much is left, counted in quarters: of each hull here, and below of a quadrant's share of the shields.
    hulls: [i32; 2],
    shields: [i32; 2],
}

/// What the exact odds of a case come to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Stakes {
    hit: f32,
    breach: f32,
    /// For the attacker and the target: hull lost, with shields counting for less; and the chance of being out.
    lost: [f32; 2],
    out: [f32; 2],
}

fn quarters(part: i32, whole: i32) -> i32 {
    ((4 * part + whole / 2) / whole.max(1)).clamp(0, 8)
}

impl Case {
    fn stakes(self, fight: &Fight) -> Stakes {
        let mut pair = sparring(fight, self.ships.map(|(ship, _)| ship), Phase::Helm);
        for (at, ship) in pair.ships.iter_mut().enumerate() {
            ship.now.hull = (ship.design.hp * (2 * self.hulls[at]).max(1) / 8).max(1);
            ship.now.shields = Quadrants([ship.design.shields.total() * self.shields[at] / 16; 4]);
        }
        let approach = Approach { attack: self.attack, side: Side::Front, blocked: self.blocked, hexes: self.speed };
        let Ok(mut attempt) =
            pair.attempt(ShipId::ATTACKER, ShipId::TARGET, approach, Staffing::default(), Working::Skipped)
        else {
            return Stakes::default();
        };
        attempt.speed = self.speed;
        let Ok(odds) = odds(&attempt, [pair.body(ShipId::ATTACKER), pair.body(ShipId::TARGET)], &[]) else {
            return Stakes::default();
        };
        let lost = |harm: &Harm| (harm.mean_hull_lost() + 0.4 * harm.shields_lost) as f32;
        Stakes {
            hit: odds.hit() as f32,
            breach: odds.breach.unwrap_or(0.0) as f32,
            lost: odds.ships.each_ref().map(lost),
            out: odds.ships.map(|it| it.out() as f32),
        }
    }
}

impl Bridge<'_> {
    fn stakes(&mut self, ships @ [ship, _]: [ShipId; 2], attack: Attack, quadrant: Quadrant, blocked: bool) -> Stakes {
        const MOST: usize = 20_000;
        let (fight, side) = (self.fight, self.fight.board.pieces[self.ship].side);
        let shield = |at: usize, quadrant| {
            let it = &fight.ships[ships[at]];
            quarters(4 * it.now.shields[quadrant], it.design.shields.total())
        };
        let case = Case {
            side,
            ships: ships.map(|it| (it, self.memory.knowledge(side, it))),
            attack,
            blocked,
            speed: if attack == Attack::Ram { fight.speed(ship) } else { 0 },
            hulls: ships.map(|it| quarters(fight.ships[it].now.hull, fight.ships[it].design.hp)),
            shields: [shield(0, Quadrant::Forward), shield(1, quadrant)],
        };
        *make_room(&mut self.memory.stakes, MOST).entry(case).or_insert_with(|| case.stakes(fight))
    }

    /// What an attempt gains, in points of hull. Putting a ship out of the fight is worth a further half of its full
    /// hull.
    fn gain(&self, ships: [ShipId; 2], Stakes { lost, out, .. }: Stakes) -> f32 {
        let cost = |at: usize| lost[at] + out[at] * self.fight.ships[ships[at]].design.hp as f32 / 2.0;
        cost(1) - cost(0)
    }

    /// What an enemy would gain by ramming this ship's weakest side, given that it may not get there.
    pub fn ram_threat(&mut self, enemy: ShipId) -> f32 {
        let weakest = self.fight.ships[self.ship].now.shields.weakest();
        let stakes = self.stakes([enemy, self.ship], Attack::Ram, weakest, false);
        0.5 * self.gain([enemy, self.ship], stakes).max(0.0)
    }

    /// A path that strikes a ship at `at` while facing this way, both relative to the mover, if the table of moves has
    /// one.
    pub fn run(&mut self, attack: Attack, at: Pose, facing: Facing) -> Option<Path> {
        let (ordinary, ramming) = (self.fight.allowance(self.ship), attack == Attack::Ram);
        let table = self.memory.tables.get(if ramming { ordinary.ramming() } else { ordinary }.search());
        let mut ways = table.ending_in(at.hex.step(facing.opposite()));
        // A ram goes on into the target's hex, and out of it.
        let onward = if ramming { 2 } else { 0 };
        let way =
            ways.find(|&way| table.ways[way].facing == facing && table.ways[way].spent + onward <= ordinary.speed)?;
        Some(table.paths[way].iter().copied().chain(std::iter::repeat_n(Step::Forward, onward as usize)).collect())
    }

    /// The best ram or glancing blow, if it beats `plain`, the score of the best ordinary move. A charger takes any
    /// that it can, and prefers a ram.
    pub fn ram(&mut self, outlook: &Outlook, plain: f32) -> Option<Plan> {
        let (fight, ship, start) = (self.fight, self.ship, self.fight.board.pose(self.ship));
        let plan = fight.board.pieces[ship].plan;
        let (mut best, mut chosen) = (if self.is_captain() { plain } else { f32::MIN }, None);
        let in_reach = |&target: &ShipId| fight.distance(ship, target) <= fight.speed(ship) + 1;
        for target in fight.foes(ship).filter(in_reach).filter(|&it| fight.ships[it].moved && fight.is_crewed(it)) {
            let at = start.sees(fight.board.pose(target));
            let attacks = &Attack::ALL[..1 + usize::from(fight.ships[ship].design.has_prow())];
            for (&attack, &facing) in attacks.iter().flat_map(|attack| Facing::ALL.iter().map(move |it| (attack, it))) {
                let Some(path) = self.run(attack, at, facing) else { continue };
                let heading = Pose { facing: start.facing.turned(facing as i32), ..start };
                let approach = fight.approach(attack, ship, target, heading, path.hexes());
                let stakes = self.stakes([ship, target], attack, Quadrant::behind(approach.side), approach.blocked);
                // A way aboard is worth as much as putting the ship out of the fight.
                let prize = if self.wants_to_board(target) { fight.ships[target].design.hp as f32 } else { 0.0 };
                let gain = self.gain([ship, target], stakes) + stakes.breach * prize;
                let rash = stakes.out[0] > 0.02 && stakes.out[1] < 3.0 * stakes.out[0] && !plan.reckless;
                let (score, reason) = match self.is_captain() {
                    true if rash || gain <= 0.0 => continue,
                    // A ship that is to be captured must not be destroyed.
                    true if plan.goal == Goal::Capture && stakes.lost[1] > fight.ships[target].design.hp as f32 => {
                        continue;
                    }
                    true if self.spares(target) && (prize == 0.0 || stakes.out[1] > 0.5 * stakes.breach) => continue,
                    true => {
                        let [taken, dealt] = stakes.lost;
                        let after = outlook.score(Pose { hex: at.hex.step(facing.opposite()), facing });
                        (gain + after, Reason::Rams { target, attack, hit: stakes.hit, dealt, taken })
                    }
                    false => {
                        (-(attack as i32) as f32 - fight.distance(ship, target) as f32 / 100.0, Reason::Charges(target))
                    }
                };
                let way = if attack == Attack::Ram { Move::Ram(target, path) } else { Move::Glance(target, path) };
                let spared = (attack == Attack::Ram).then_some(target);
                if score > best && fight.check_attempt(ship, way).is_ok() && self.is_clear(&path, spared) {
                    (best, chosen) = (score, Some((way, reason)));
                }
            }
        }
        let (way, reason) = chosen?;
        let pilot = fight.ships[ship].design.pilot_seat().filter(|_| self.is_captain() && self.plays(Role::Captain));
        let computer = self.is_captain() && fight.nodes(ship) > 0;
        pilot.and_then(|pilot| self.spur(pilot)).or(Some((Order::Move(way, Staffing { by: None, computer }), reason)))
    }
}
