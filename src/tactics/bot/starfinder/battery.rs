//! The damage that one ship can expect to do to another in a round, by arc and range.

use std::sync::Arc;

use super::Bridge;
use super::memory::{Memory, make_room};
use crate::rules::starfinder::{
    Action, Assignment, Condition, Design, Fight, FiringSolution, Phase, Property, Quadrant, Role, Ship, Weapon,
};
use crate::rules::{Board, Rulings, ShipId, WeaponId, Working};
use crate::tactics::bot::chance;
use crate::words::Words;

const RANGES: usize = 48;

#[derive(Debug)]
pub struct Battery {
    by_arc: [[f32; 4]; RANGES],
    /// The most that it can expect at any range.
    pub peak: f32,
    /// The longest range at which it can expect nearly that much.
    pub best_range: i32,
}

/// The higher of each pair. `f32::max` is slower, since it looks out for NaN.
#[inline]
pub fn higher(a: [f32; 4], b: [f32; 4]) -> [f32; 4] {
    std::array::from_fn(|at| if b[at] > a[at] { b[at] } else { a[at] })
}

#[inline]
pub fn most(values: [f32; 4]) -> f32 {
    values.into_iter().fold(f32::MIN, |most, value| if value > most { value } else { most })
}

/// A fight of two undamaged ships and nothing else, so that what is worked out in it holds whenever they meet.
pub fn sparring(designs: [&Design; 2], rulings: Rulings, phase: Phase) -> Fight {
    let whole = |design: &Design| Ship::new(design.clone(), Condition::whole(design));
    Fight { phase, ..Fight::new(Board::duel(1, rulings), designs.map(whole).into()) }
}

/// An EMP does no damage, but is worth about as much as a light gun.
pub fn worth(fight: &Fight, ship: ShipId, weapon: WeaponId) -> f32 {
    let arm = &fight.ships[ship].design.weapons[weapon];
    if arm.has(Property::Emp) { 3.0 } else { arm.twice_mean() as f32 / 2.0 }
}

/// A projectile must make its check again for each round of its flight.
pub fn checks_to_hit(arm: &Weapon, distance: i32) -> i32 {
    arm.speed.map_or(1, |speed| 1 + (distance - 1).max(0) / speed)
}

impl Battery {
    /// `idle` has a bit for each weapon that cannot fire.
    #[cold]
    fn new(fight: &Fight, idle: u64) -> Self {
        let by_arc = Self::expect(fight, idle);
        let peak = by_arc[1..].iter().map(|&it| most(it)).fold(0.0, f32::max);
        let best_range = by_arc.iter().rposition(|&it| most(it) >= 0.9 * peak).filter(|_| peak > 0.0);
        Self { by_arc, peak, best_range: best_range.unwrap_or(1) as i32 }
    }

    fn expect(fight: &Fight, idle: u64) -> [[f32; 4]; RANGES] {
        let (design, size) = (&fight.ships[0].design, fight.ships[1].design.size);
        let gunners = fight.at_post(ShipId::ATTACKER, Role::Gunner).max(1);
        let Some(assignment) = fight.shooter(ShipId::ATTACKER) else { return [[0.0; 4]; RANGES] };
        let expect = |arc: Quadrant, distance: i32, action| {
            let weapons = WeaponId::enumerate(&design.weapons).filter(|&(weapon, _)| idle & 1 << weapon.0 == 0);
            let able = weapons
                .filter(|(_, arm)| arm.can_target(size) && !arm.has(Property::BreachingPod) && distance <= arm.reach());
            let shots = able.filter_map(|(weapon, arm)| {
                let (arc, broad) = arm.bearing(arc)?;
                let solution = FiringSolution {
                    weapon,
                    target: ShipId::TARGET,
                    arc,
                    broad,
                    distance,
                    ..FiringSolution::default()
                };
                let hit = chance(&fight.shot_check(Assignment { action, ..assignment }, &solution, Working::Skipped));
                Some(worth(fight, ShipId::ATTACKER, weapon) * hit.powi(checks_to_hit(arm, distance)))
            });
            let mut shots: Vec<_> = shots.collect();
            shots.sort_by(|a, b| b.total_cmp(a));
            shots.iter().take(gunners * if action == Action::FireAtWill { 2 } else { 1 }).sum::<f32>()
        };
        std::array::from_fn(|distance| {
            std::array::from_fn(|arc| {
                let with = |action| expect(Quadrant::ALL[arc], distance as i32, action);
                if assignment.action == Action::Shoot {
                    with(Action::Shoot).max(with(Action::FireAtWill))
                } else {
                    with(assignment.action)
                }
            })
        })
    }

    /// The damage that each arc can expect to do at this distance.
    #[inline]
    pub fn at(&self, distance: i32) -> [f32; 4] {
        self.by_arc[(distance as usize).min(RANGES - 1)]
    }
}

impl Bridge<'_> {
    pub fn battery(&mut self, ship: ShipId, target: ShipId) -> Arc<Battery> {
        const MOST: usize = 2000;
        let (fight, Memory { designs, batteries, .. }) = (self.fight, &mut *self.memory);
        let weapons = 0..fight.ships[ship].design.weapons.len();
        let idle = weapons
            .filter(|&weapon| fight.cannot_fire(ship, WeaponId(weapon)).is_some())
            .fold(0, |idle, it| idle | 1 << it);
        let pair = [ship, target].map(|it| designs.id(&fight.ships[it].design));
        let work_out =
            || Battery::new(&sparring(pair.map(|it| designs.get(it)), fight.board.rulings, Phase::Gunnery), idle);
        make_room(batteries, MOST).entry((pair, idle)).or_insert_with(|| work_out().into()).clone()
    }
}
