//! What each place on the map is worth to a ship that is about to move.

use std::sync::Arc;

use super::Bridge;
use super::battery::{Battery, higher, most};
use super::rings::ArcPairs;
use crate::hex::{Hex, Pose};
use crate::rules::starfinder::{Quadrant, System, SystemState};
use crate::rules::{Game, ShipId};
use crate::tactics::bot::Bot;
use crate::words::Words;

/// Scores the places where a move could end, in points of damage. Every pose is relative to the ship that moves.
#[derive(Clone)]
pub struct Outlook {
    pub target: ShipId,
    pub at: Pose,
    pub moved: bool,
    pub guns: Arc<Battery>,
    pub their_guns: Arc<Battery>,
    /// Whether the target does real harm from where it is, and the ship can do little in return.
    pub is_outranged: bool,
    /// Whether a barrel roll has changed port and starboard over.
    pub rolled: bool,
    /// What a point of damage is worth: from each of our arcs, on each of their quadrants, and on each of ours.
    arcs: [f32; 4],
    their_soft: [f32; 4],
    soft: [f32; 4],
    /// How much the fire of a target that has yet to move counts for, by its arc in which we lie.
    feared: [f32; 4],
    /// The range that the ship wants, and the cost of each hex away from it. That is negative for a ship that runs.
    wanted_range: f32,
    pull: f32,
    /// What it is worth to have each arc facing the target, ready for the next move.
    heading: [f32; 4],
    /// If the target has yet to move: the distance within which it could ram, and what that would cost.
    ram: (i32, f32),
    /// The next nearest enemy, and what a point of its damage costs.
    other: Option<(Pose, Arc<Battery>, f32)>,
}

impl Outlook {
    /// The fire that we would take at a range, in one of the target's arcs.
    #[inline]
    fn fire(&self, range: i32, theirs: usize) -> f32 {
        let fire = self.their_guns.at(range);
        // A target that has yet to move will turn its best arc towards us.
        if self.moved { fire[theirs] } else { self.feared[theirs] * most(fire) }
    }

    /// What the fire of each of our arcs is worth on one of the target's quadrants.
    #[inline]
    fn dealt(&self, range: i32, theirs: usize) -> [f32; 4] {
        let ours = self.guns.at(range);
        std::array::from_fn(|arc| ours[arc] * self.arcs[arc] * self.their_soft[theirs])
    }

    /// The score for each of our arcs facing the target, when we lie in one of its arcs and no other enemy is near.
    #[inline]
    pub fn by_arc(&self, range: i32, theirs: usize) -> [f32; 4] {
        let (dealt, fire) = (self.dealt(range, theirs), self.fire(range, theirs));
        let cost = self.cost(range);
        let [bow, port, starboard, stern] =
            std::array::from_fn(|arc| dealt[arc] - fire * self.soft[arc] + self.heading[arc] - cost);
        if self.rolled { [bow, starboard, port, stern] } else { [bow, port, starboard, stern] }
    }

    /// The best that [`Self::by_arc`] gives at a range, for each of the target's arcs: among the pairs of arcs that are
    /// `open`, and among them all.
    #[inline]
    pub fn ceilings(&self, range: i32, open: ArcPairs) -> [[f32; 4]; 2] {
        let (ours, theirs, cost) = (self.guns.at(range), self.their_guns.at(range), self.cost(range));
        let fire = if self.moved { theirs } else { self.feared.map(|feared| feared * most(theirs)) };
        let (mut reached, mut best) = ([f32::MIN; 4], [f32::MIN; 4]);
        for (arc, ours) in ours.into_iter().enumerate() {
            let barred = open.barred(if self.rolled { Quadrant::ALL[arc].mirrored() as usize } else { arc });
            let scores: [f32; 4] = std::array::from_fn(|side| {
                ours * self.arcs[arc] * self.their_soft[side] - fire[side] * self.soft[arc] + self.heading[arc] - cost
            });
            reached = higher(reached, std::array::from_fn(|side| scores[side] + barred[side]));
            best = higher(best, scores);
        }
        [reached, best]
    }

    /// What a range costs, apart from the fire that is exchanged there.
    #[inline]
    fn cost(&self, range: i32) -> f32 {
        (range as f32 - self.wanted_range).abs() * self.pull + if range < self.ram.0 { self.ram.1 } else { 0.0 }
    }

    #[inline]
    pub fn crossfire(&self, hex: Hex) -> f32 {
        self.other.as_ref().map_or(0.0, |(at, guns, cost)| {
            cost * guns.at(hex.distance(at.hex))[Quadrant::holding(*at, hex)[0] as usize]
        })
    }

    /// The range to the target, its arc that holds a pose, and that pose's arc that holds it.
    #[inline]
    pub fn place(&self, pose: Pose) -> (i32, usize, usize) {
        let [theirs, ours] = [Quadrant::holding(self.at, pose.hex)[0], Quadrant::holding(pose, self.at.hex)[0]];
        (pose.hex.distance(self.at.hex), theirs as usize, ours as usize)
    }

    #[inline]
    pub fn score(&self, pose: Pose) -> f32 {
        let (range, theirs, ours) = self.place(pose);
        self.by_arc(range, theirs)[ours] - self.crossfire(pose.hex)
    }

    /// What all the fire that a pose would take costs.
    pub fn danger(&self, pose: Pose) -> f32 {
        let (range, theirs, ours) = self.place(pose);
        self.fire(range, theirs) * self.soft[ours] + self.crossfire(pose.hex)
    }

    /// What our fire from a pose is worth.
    pub fn attack(&self, pose: Pose) -> f32 {
        let (range, theirs, ours) = self.place(pose);
        self.dealt(range, theirs)[ours]
    }

    /// What our fire is worth after a flyby that succeeds, and what the free attack costs after one that fails.
    pub fn flyby(&self) -> (f32, f32) {
        let best = most(std::array::from_fn(|quadrant| most(self.dealt(1, quadrant))));
        (best, self.their_guns.peak * self.soft[Quadrant::Aft as usize] / 2.0)
    }

    /// The most that could be gained by changing port and starboard over.
    pub fn lopsidedness(&self) -> f32 {
        let [(_, port, starboard, _), (_, left, right, _)] = [self.soft, self.dealt(1, 0)].map(<(_, _, _, _)>::from);
        self.their_guns.peak * (port - starboard).abs() + (left - right).abs()
    }
}

/// A target that is very far off is taken to be nearer, in the same direction, which is all that matters about it.
fn within_sight(at: Pose) -> Pose {
    const FARTHEST: i64 = 47;
    let distance = i64::from(at.hex.distance(Hex::default())).max(FARTHEST);
    let scaled = |along: i32| (i64::from(along) * FARTHEST / distance) as i32;
    Pose { hex: Hex::new(scaled(at.hex.q), scaled(at.hex.r)), ..at }
}

impl Bridge<'_> {
    /// The enemy to attack. It is the nearest, unless another is much closer to being out of the fight.
    pub fn target(&self) -> Option<ShipId> {
        let toughness = |ship: ShipId| 8 * self.fight.ships[ship].now.hull / self.fight.ships[ship].design.hp;
        let picks_off = self.thinks() && !self.fight.board.pieces[self.ship].fleeing;
        self.enemies()
            .min_by_key(|&enemy| self.fight.distance(self.ship, enemy) + if picks_off { toughness(enemy) } else { 0 })
    }

    /// Damage counts for less where shields would take it.
    fn softness(&self, ship: ShipId, hit: f32) -> [f32; 4] {
        let strong = self.weights.shield_hits * hit + 1.0;
        self.fight.ships[ship]
            .now
            .shields
            .0
            .map(|points| 1.0 / (1.0 + self.weights.shield * (points as f32 / strong).min(1.0)))
    }

    /// What a point of damage taken costs. Caution wears off, so that two careful captains still come to blows, and a
    /// captain who is well ahead has little of it.
    fn caution(&self, target: ShipId) -> f32 {
        const HALVED_BY_ROUND: f32 = 12.0;
        let share = |ship: ShipId| self.fight.ships[ship].now.hull as f32 / self.fight.ships[ship].design.hp as f32;
        let lead = (share(self.ship) - share(target)).clamp(0.0, 0.8);
        self.weights.caution * (1.0 - lead) / (1.0 + self.fight.board.round as f32 / HALVED_BY_ROUND)
    }

    pub fn outlook(&mut self, target: ShipId) -> Outlook {
        let (fight, ship, board, weights) = (self.fight, self.ship, &self.fight.board, self.weights);
        let seen = |other| board.pose(ship).sees(board.pose(other));
        let (guns, their_guns) = (self.battery(ship, target), self.battery(target, ship));
        let (moved, fleeing, range) =
            (fight.ships[target].moved, board.pieces[ship].fleeing, fight.distance(ship, target));
        let [reply, fire] = [&guns, &their_guns].map(|it| most(it.at(range)));
        let is_outranged = !fleeing && reply < 0.5 * guns.peak && fire > 0.6 * their_guns.peak && fire > 1.2 * reply;
        let unit = 1.0 + guns.peak;
        let (caution, wanted_range, pull) = match self.brief.bot {
            _ if fleeing => (self.caution(target), 0.0, -unit),
            Bot::Skirmisher => (0.0, guns.best_range as f32, 0.15 * unit),
            Bot::Charger | Bot::Random => (0.0, 0.0, unit),
            // Every round spent at this range is lost, so the way through the fire is the safe one.
            _ if is_outranged => (0.25 * self.caution(target), 0.0, 0.15 * unit),
            _ => (self.caution(target), weights.standoff, weights.pull * unit + 0.004 * board.round as f32),
        };
        let working = |arc: usize| match fight.system_state(ship, System::weapons(Quadrant::ALL[arc])) {
            SystemState::Wrecked => 0.0,
            state => 1.0 + state.penalty() as f32 / 10.0,
        };
        let soft = self.softness(ship, their_guns.peak).map(|soft| soft * caution);
        let other =
            self.enemies().filter(|&it| it != target && caution > 0.0).min_by_key(|&it| fight.distance(ship, it));
        let is_rammable = self.brief.rams && caution > 0.0 && !moved && range < fight.speed(target) + fight.speed(ship);
        Outlook {
            target,
            at: within_sight(seen(target)),
            moved,
            is_outranged,
            rolled: false,
            arcs: if self.thinks() { std::array::from_fn(working) } else { [0.0; 4] },
            their_soft: if moved { self.softness(target, guns.peak) } else { [weights.guns_on_unmoved; 4] },
            soft,
            feared: [weights.fire_ahead, weights.fire_abeam, weights.fire_abeam, weights.fire_astern],
            wanted_range,
            pull,
            heading: [1.0, 0.0, 0.0, -1.0]
                .map(|ahead| ahead * pull * weights.heading.min(if fleeing { 0.5 } else { 20.0 })),
            ram: if is_rammable { (fight.speed(target), caution * self.ram_threat(target)) } else { (0, 0.0) },
            other: other.map(|it| (seen(it), self.battery(it, ship), weights.crossfire * most(soft))),
            guns,
            their_guns,
        }
    }
}
