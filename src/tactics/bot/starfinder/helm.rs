//! Where to fly.

use std::sync::Arc;

use super::battery::Battery;
use super::{Bridge, Plan, Reason};
use crate::hex::{Facing, Hex, Pose};
use crate::rules::starfinder::{Action, Fight, Move, Order, Quadrant, Staffing, System, SystemState};
use crate::rules::{Game, Path, ShipId, Status, Working};
use crate::tactics::bot::chance;
use crate::words::Words;

/// Scores the places where a move could end, in points of hull. Every pose is relative to the ship that moves.
pub struct Outlook {
    at: Pose,
    moved: bool,
    guns: Arc<Battery>,
    their_guns: Arc<Battery>,
    /// What a point of damage is worth: from each of our arcs, on each of their quadrants, and on each of ours.
    arcs: [f32; 4],
    their_soft: [f32; 4],
    soft: [f32; 4],
    /// The cost of each hex of range. It is negative for a ship that runs.
    pull: f32,
    /// If the target has yet to move: the distance within which it could ram, and what that would cost.
    ram: (i32, f32),
    /// The next nearest enemy.
    other: Option<(Pose, Arc<Battery>)>,
}

/// Damage counts for less where shields would take it.
fn softness(fight: &Fight, ship: ShipId, hit: f32) -> [f32; 4] {
    fight.ships[ship].now.shields.0.map(|points| 1.0 - 0.65 * (points as f32 / (3.0 * hit + 1.0)).min(1.0))
}

fn most(values: [f32; 4]) -> f32 {
    values.into_iter().fold(0.0, |most, value| if value > most { value } else { most })
}

impl Outlook {
    /// What our fire is worth on one of the target's quadrants, and the fire that we would take from that arc.
    #[inline]
    fn exchange(&self, range: i32, theirs: usize) -> (f32, f32) {
        match self.moved {
            true => (self.their_soft[theirs], self.their_guns.at(range)[theirs]),
            // A target that has yet to move will turn its best arc towards us.
            false => (0.5, 0.5 * most(self.their_guns.at(range))),
        }
    }

    /// The score for each of our arcs facing the target, when we lie in one of its arcs and no other enemy is near.
    #[inline]
    fn by_arc(&self, range: i32, theirs: usize) -> [f32; 4] {
        let (ours, (soft, fire)) = (self.guns.at(range), self.exchange(range, theirs));
        let rammed = if !self.moved && range < self.ram.0 { self.ram.1 } else { 0.0 };
        // A bow that points at the enemy, or away for a ship that runs, is ready for the next move.
        let pull = [0.5, 0.0, 0.0, -0.5].map(|heading| (heading - range as f32) * self.pull);
        std::array::from_fn(|arc| ours[arc] * self.arcs[arc] * soft - fire * self.soft[arc] + pull[arc] - rammed)
    }

    /// The range to the target, and its arc that holds a hex.
    #[inline]
    fn place(&self, hex: Hex) -> (i32, usize) {
        (hex.distance(self.at.hex), Quadrant::holding(self.at, hex)[0] as usize)
    }

    fn crossfire(&self, hex: Hex) -> f32 {
        let fire =
            |(at, guns): &(Pose, Arc<Battery>)| guns.at(hex.distance(at.hex))[Quadrant::holding(*at, hex)[0] as usize];
        0.7 * self.other.as_ref().map_or(0.0, fire) * most(self.soft)
    }

    pub fn score(&self, pose: Pose) -> f32 {
        let (range, theirs) = self.place(pose.hex);
        self.by_arc(range, theirs)[Quadrant::holding(pose, self.at.hex)[0] as usize] - self.crossfire(pose.hex)
    }

    /// What +2 AC saves at a hex.
    fn evasion(&self, hex: Hex) -> f32 {
        let (range, theirs) = self.place(hex);
        0.15 * (self.exchange(range, theirs).1 * most(self.soft) + self.crossfire(hex))
    }
}

impl Bridge<'_> {
    /// The enemy to attack. It is the nearest, unless another is much closer to being out of the fight.
    fn target(&self) -> Option<ShipId> {
        let toughness = |ship: ShipId| 8 * self.fight.ships[ship].now.hull / self.fight.ships[ship].design.hp;
        let wounds = i32::from(self.is_captain() && !self.fight.board.pieces[self.ship].fleeing);
        self.enemies().min_by_key(|&enemy| self.fight.distance(self.ship, enemy) + wounds * toughness(enemy))
    }

    fn outlook(&mut self, target: ShipId) -> Outlook {
        let (fight, ship, board) = (self.fight, self.ship, &self.fight.board);
        let seen = |other| board.pose(ship).sees(board.pose(other));
        let (guns, their_guns) = (self.battery(ship, target), self.battery(target, ship));
        let [hit, their_hit] = [&guns, &their_guns].map(|guns| most(guns.at(1)));
        let other = self.enemies().filter(|&it| it != target).min_by_key(|&it| fight.distance(ship, it));
        // Caution wears off, so that two careful captains still come to blows.
        let (caution, daring) = match self.is_captain() {
            true => (0.75 / (1.0 + board.round as f32 / 12.0), 1.0),
            false => (0.0, 0.0),
        };
        let working = |arc: usize| match fight.system_state(ship, System::weapons(Quadrant::ALL[arc])) {
            SystemState::Wrecked => 0.0,
            state => 1.0 + state.penalty() as f32 / 10.0,
        };
        let rammable = self.brief.rams && self.is_captain() && !fight.ships[target].moved;
        Outlook {
            at: seen(target),
            moved: fight.ships[target].moved,
            arcs: std::array::from_fn(|arc| daring * working(arc)),
            their_soft: softness(fight, target, hit),
            soft: softness(fight, ship, their_hit).map(|soft| soft * caution),
            pull: if board.pieces[ship].fleeing { -1.0 - hit } else { 0.02 * (1.0 + hit) + 0.004 * board.round as f32 },
            ram: (fight.speed(target), if rammable { caution * self.ram_threat(target) } else { 0.0 }),
            other: other.filter(|_| self.is_captain()).map(|other| (seen(other), self.battery(other, ship))),
            guns,
            their_guns,
        }
    }

    /// Whether a path meets no asteroid and provokes no free attack. Crossing `spared` does not count.
    pub fn is_clear(&self, path: &Path, spared: Option<ShipId>) -> bool {
        let (fight, ship) = (self.fight, self.ship);
        let hostile =
            |other| Some(other) != spared && fight.board.enemies(ship, other) && fight.status(other) == Status::Active;
        let mut hexes = path.poses(fight.board.pose(ship)).filter(|(step, _)| !step.is_turn()).map(|(_, it)| it.hex);
        hexes.all(|hex| !fight.board.is_obstacle(hex) && !fight.occupant(hex, ship).is_some_and(hostile))
    }

    /// The best move of a kind that is allowed and clear.
    fn best_path(&mut self, outlook: &Outlook, action: Action) -> (Path, Pose, f32) {
        const TRIES: usize = 24;
        let fight = self.fight;
        let allowance =
            if action == Action::Fly { fight.allowance(self.ship) } else { fight.allowance_for(self.ship, action) };
        let way = if action == Action::FullPower { Move::FullPower } else { Move::Fly };
        // The most that can be scored at each range within reach, from each of the target's arcs.
        let (nearest, ceilings) =
            (0.max(outlook.at.hex.distance(Hex::default()) - allowance.speed), &mut self.memory.ceilings);
        let ceiling = |range, theirs| outlook.by_arc(range, theirs).into_iter().fold(f32::MIN, f32::max);
        ceilings.clear();
        ceilings.extend(
            (nearest..=nearest + 2 * allowance.speed).map(|range| std::array::from_fn(|it| ceiling(range, it))),
        );
        self.memory.barred.clear();
        while self.memory.barred.len() < TRIES {
            let table = self.memory.tables.get(allowance.search());
            let (mut best, mut chosen) = (f32::MIN, None);
            for stop in &table.stops {
                let (range, theirs) = outlook.place(stop.hex);
                if self.memory.ceilings[(range - nearest) as usize][theirs] <= best || range == 0 {
                    continue;
                }
                let (scores, crossfire) = (outlook.by_arc(range, theirs), outlook.crossfire(stop.hex));
                for at in stop.ways.clone() {
                    let pose = Pose { hex: stop.hex, facing: table.ways[at].facing };
                    let score = scores[Quadrant::holding(pose, outlook.at.hex)[0] as usize] - crossfire;
                    if score > best && !self.memory.barred.contains(&at) {
                        (best, chosen) = (score, Some((at, pose)));
                    }
                }
            }
            let Some((at, pose)) = chosen else { break };
            let path = table.paths[at];
            if fight.course(self.ship, way(path)).is_ok() && self.is_clear(&path, None) {
                return (path, pose, best);
            }
            self.memory.barred.push(at);
        }
        (Path::default(), Pose::default(), outlook.score(Pose::default()))
    }

    /// The chance of a pilot's action, if it is open.
    fn stunt(&self, action: Action) -> Option<f32> {
        let assignment = self.fight.assign_helm(self.ship, action, Staffing::default()).ok()??;
        Some(self.fight.piloting_check(assignment, None, Working::Skipped).map_or(1.0, |check| chance(&check)))
    }

    pub fn steer(&mut self) -> Plan {
        let (fight, ship) = (self.fight, self.ship);
        if fight.holds(ship).any(|hold| hold.tether.is_none())
            && let Some(free) = self.attempt(Action::BreakFree.alone())
        {
            return (Action::BreakFree.alone().into(), Reason::Held(free));
        }
        let Some(target) = self.target() else { return (Move::Fly(Path::default()).into(), Reason::Drifts) };
        let (outlook, fleeing) = (self.outlook(target), fight.board.pieces[ship].fleeing);
        let bolts = fleeing && self.is_captain() && self.stunt(Action::FullPower).is_some();
        let (path, mut pose, mut score) = self.best_path(&outlook, if bolts { Action::FullPower } else { Action::Fly });
        let mut way = if bolts { Move::FullPower(path) } else { Move::Fly(path) };
        if self.is_captain() && !bolts {
            // Evading is worth trying at less than even odds, since only a failure by 5 or more costs anything.
            if let Some(evades) = self.stunt(Action::Evade).filter(|&chance| chance > 0.4 && !self.presses()) {
                (way, score) = (Move::Evade(path), score + evades * outlook.evasion(pose.hex));
            }
            let turns = (1..6).map(|sides| (sides, Pose { facing: Facing::North.turned(sides), ..Pose::default() }));
            let clumsiness =
                -fight.maneuverability(ship).turn_in_place() as f32 / 2.0 * outlook.evasion(Hex::default());
            for (sides, turned) in turns {
                if outlook.score(turned) - clumsiness > score && self.stunt(Action::TurnInPlace).is_some() {
                    (way, pose, score) = (Move::TurnInPlace(sides), turned, outlook.score(turned) - clumsiness);
                }
            }
        }
        if let Some(ram) = (self.brief.rams && !fleeing).then(|| self.ram(&outlook, score)).flatten() {
            return ram;
        }
        let range = pose.hex.distance(outlook.at.hex);
        let [arc, shield] = [Quadrant::holding(pose, outlook.at.hex)[0], Quadrant::holding(outlook.at, pose.hex)[0]];
        let reason = match () {
            () if fleeing => Reason::Runs,
            () if !self.is_captain() || outlook.guns.at(range)[arc as usize] == 0.0 => Reason::Closes(target),
            () if outlook.moved => Reason::Bears { target, arc, range, shield },
            () => Reason::Waits { target, range },
        };
        (Order::from(way), reason)
    }
}
