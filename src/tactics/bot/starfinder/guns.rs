//! What the captain bot fires.

use tinyvec::ArrayVec;

use super::battery::worth;
use super::{Bridge, Plan, Reason};
use crate::rules::Working;
use crate::rules::starfinder::{
    Action, Aim, Assignment, FiringSolution, Order, Property, Role, Staffing, Volley, VolleyContext,
};
use crate::tactics::bot::chance;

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

    fn best_solution(&self, assignment: Assignment, already_aimed: &[FiringSolution]) -> Option<(FiringSolution, f32)> {
        let context = VolleyContext { already_aimed, ..VolleyContext::of(self.ship, assignment.action) };
        let solutions = self
            .enemies()
            .filter(|&target| !self.spares(target))
            .flat_map(|target| self.fight.firing_solutions(context, target));
        solutions
            .map(|solution| (solution, self.value(assignment, &solution)))
            .filter(|&(_, it)| it > 0.0)
            .max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The volley and its value, if the rules allow it.
    fn weigh(&self, volley: Volley, staffing: Staffing) -> Option<(Volley, f32)> {
        let (assignment, solutions) = self.fight.ready(self.ship, volley, staffing).ok()?;
        Some((volley, solutions.iter().map(|solution| self.value(assignment, solution)).sum()))
    }

    pub fn gunnery(&self) -> Option<Plan> {
        let (fight, ship) = (self.fight, self.ship);
        let assignment = fight.shooter(ship)?;
        let (solution, value) = self.best_solution(assignment, &[])?;
        let spur = self.plays(Role::Captain).then(|| self.spur(assignment.member)).flatten();
        if spur.is_some() || !self.plays(Role::Gunner) {
            return spur;
        }
        let (aim, staffing) = (Aim::with(&solution), Staffing { by: None, computer: assignment.computer });
        let mut best =
            (if assignment.action == Action::Shoot { Volley::Shoot(aim) } else { Volley::SnapShot(aim) }, value);
        let it = &fight.ships[ship];
        let gunners = it.design.crew.iter().filter(|member| member.role == Role::Gunner).count();
        let acted = it.round.acted.iter().filter(|(_, action)| action.is_for(Role::Gunner)).count();
        // The last gunner takes on the weapons that would otherwise stay silent.
        if assignment.action == Action::Shoot
            && acted + 1 >= gunners
            && let Some((second, _)) = self.best_solution(assignment, &[solution])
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
