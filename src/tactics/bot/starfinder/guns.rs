//! What the captain bot fires.

use tinyvec::{ArrayVec, TinyVec};

use super::battery::{checks_to_hit, worth};
use super::{Bridge, Plan, Reason, SHIELD_WORTH};
use crate::rules::starfinder::{
    Action, Aim, Assignment, Fight, FiringSolution, Order, Property, Role, Staffing, Volley, VolleyContext,
};
use crate::rules::{Game, ShipId, Status, WeaponId, Working};
use crate::tactics::bot::chance;

/// The strength that a ship's gunners can expect to take from its enemies in this phase, each with the best weapon left.
pub fn expected_harm(fight: &Fight, ship: ShipId) -> f32 {
    let Some(assignment) = fight.shooter(ship) else { return 0.0 };
    let (design, context) = (&fight.ships[ship].design, VolleyContext::of(ship, assignment.action));
    let harm = |solution: FiringSolution| {
        let (target, damage) = (&fight.ships[solution.target], worth(fight, ship, solution.weapon));
        let flights = checks_to_hit(&design.weapons[solution.weapon], solution.distance);
        let hit = chance(&fight.shot_check(assignment, &solution, Working::Skipped)).powi(flights);
        // Other hits may thin the shield too, so only half of it is counted on.
        let stopped = damage.min(target.now.shields[solution.quadrant] as f32 / 2.0);
        hit * (damage - stopped + SHIELD_WORTH * stopped) / target.design.hp as f32
    };
    let targets = || fight.foes(ship).filter(|&foe| fight.status(foe) == Status::Active);
    let best = |weapon| {
        targets().filter_map(|foe| fight.firing_solution(context, weapon, foe).ok()).map(harm).fold(0.0, f32::max)
    };
    let mut shots: TinyVec<[f32; 8]> = WeaponId::all(&design.weapons).map(best).collect();
    shots.sort_by(|a, b| b.total_cmp(a));
    let gunners = fight.at_post(ship, Role::Gunner).max(1);
    shots.iter().take(gunners).sum()
}

impl Bridge<'_> {
    /// The damage that a shot can expect, counting for more where shields are thin or the hull is nearly gone.
    fn value(&self, assignment: Assignment, solution: &FiringSolution) -> f32 {
        let (fight, target) = (self.fight, &self.fight.ships[solution.target]);
        let (hit, damage) = (
            chance(&fight.shot_check(assignment, solution, Working::Skipped)),
            worth(fight, self.ship, solution.weapon),
        );
        let scarce = fight.ships[self.ship].design.weapons[solution.weapon].has(Property::Limited);
        let endangers = fight.also_targeted(self.ship, solution).any(|other| !fight.board.enemies(self.ship, other));
        let through = (damage - target.now.shields[solution.quadrant] as f32).max(0.0);
        let wounds = 1.0 - target.now.hull as f32 / target.design.hp as f32;
        if endangers || scarce && hit < 0.3 || fight.is_for_boarding(self.ship, solution) {
            0.0
        } else {
            hit * damage * (1.0 + 0.3 * (through / damage.max(1.0) + wounds))
        }
    }

    /// The two best shots, which are with different weapons. Only the nearest enemies that can be fired on are weighed.
    fn best_shots(&self, assignment: Assignment) -> [Option<(FiringSolution, f32)>; 2] {
        const WEIGHED: usize = 3;
        let (fight, context) = (self.fight, VolleyContext::of(self.ship, assignment.action));
        let enemies = self.enemies().filter(|&it| !self.spares(it)).map(|it| (fight.distance(self.ship, it), it));
        let mut enemies: TinyVec<[_; 16]> = enemies.collect();
        enemies.sort_unstable();
        let (mut best, mut weighed): ([Option<(FiringSolution, f32)>; 2], _) = ([None; 2], 0);
        for &(_, target) in &enemies {
            let mut bears = false;
            for solution in fight.firing_solutions(context, target) {
                let (value, is_same) =
                    (self.value(assignment, &solution), best[0].is_some_and(|it| it.0.weapon == solution.weapon));
                if value > best[0].map_or(0.0, |it| it.1) {
                    best = [Some((solution, value)), if is_same { best[1] } else { best[0] }];
                } else if value > best[1].map_or(0.0, |it| it.1) && !is_same {
                    best[1] = Some((solution, value));
                }
                bears |= value > 0.0;
            }
            weighed += usize::from(bears);
            if weighed == WEIGHED {
                break;
            }
        }
        best
    }

    /// The volley and its value, if the rules allow it.
    fn weigh(&self, volley: Volley, staffing: Staffing) -> Option<(Volley, f32)> {
        let (assignment, solutions) = self.fight.ready(self.ship, volley, staffing).ok()?;
        Some((volley, solutions.iter().map(|solution| self.value(assignment, solution)).sum()))
    }

    /// With one enemy and plain guns there is nothing to weigh, if the gunners can fire all the good ones.
    fn fire_all(&self) -> Option<Plan> {
        let (it, mut enemies) = (&self.fight.ships[self.ship], self.enemies());
        let enemy = enemies.next().filter(|&enemy| enemies.next().is_none() && !self.spares(enemy))?;
        let gunners = self.fight.at_post(self.ship, Role::Gunner).max(1);
        let is_plain = it
            .design
            .weapons
            .iter()
            .all(|arm| arm.speed.is_none() && arm.most_shots().is_none() && !arm.has(Property::Emp));
        let is_simple = self.brief.station.is_none()
            && is_plain
            && self.good_guns() <= gunners
            && self.fight.next_shot(self.ship, Some(enemy)).is_some();
        is_simple.then_some((Order::Fire(Some(enemy)), Reason::Fires))
    }

    pub fn gunnery(&self) -> Option<Plan> {
        let (fight, ship) = (self.fight, self.ship);
        let assignment = fight.shooter(ship)?;
        let bears = |foe| fight.firing_solutions(VolleyContext::of(ship, assignment.action), foe).next().is_some();
        let spur = self.plays(Role::Captain).then(|| self.spur(assignment.member)).flatten();
        let spur = spur.filter(|_| self.enemies().any(|foe| !self.spares(foe) && bears(foe)));
        if spur.is_some() || !self.plays(Role::Gunner) {
            return spur;
        }
        if let Some(plan) = self.fire_all() {
            return Some(plan);
        }
        let [first, second] = self.best_shots(assignment);
        let (solution, value) = first?;
        let (aim, staffing) = (Aim::with(&solution), Staffing { by: None, computer: assignment.computer });
        let mut best =
            (if assignment.action == Action::Shoot { Volley::Shoot(aim) } else { Volley::SnapShot(aim) }, value);
        let it = &fight.ships[ship];
        let gunners = fight.at_post(ship, Role::Gunner);
        let acted = it.round.acted.iter().filter(|(_, action)| action.is_for(Role::Gunner)).count();
        // The last gunner takes on the weapons that would otherwise stay silent.
        if assignment.action == Action::Shoot
            && acted + 1 >= gunners
            && let Some((second, _)) = second.filter(|it| it.1 > 0.2 * value)
        {
            let volleys = [
                Volley::AtWill([aim, Aim::with(&second)]),
                Volley::Broadside(solution.arc, solution.target, ArrayVec::new()),
            ];
            for other in volleys.into_iter().filter_map(|volley| self.weigh(volley, staffing)) {
                best = if other.1 > best.1 { other } else { best };
            }
        }
        Some((Order::Volley(best.0, staffing), Reason::Shoots { damage: best.1 }))
    }
}
