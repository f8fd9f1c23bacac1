//! What the captain bot fires.

use tinyvec::ArrayVec;

use super::battery::worth;
use super::{Bridge, Plan, Reason};
use crate::rules::Working;
use crate::rules::starfinder::{Aim, Hand, Order, Post, Property, Role, Salvo, Sight, Task, Volley};
use crate::tactics::bot::chance;

impl Bridge<'_> {
    /// The damage that a shot can expect, counting for more where shields are thin or the hull is nearly gone.
    fn value(&self, post: Post, sight: &Sight) -> f32 {
        let (fight, target) = (self.fight, &self.fight.ships[sight.target]);
        let (hit, damage) =
            (chance(&fight.shot_check(post, sight, Working::Skipped)), worth(fight, self.ship, sight.weapon));
        let scarce = fight.ships[self.ship].design.weapons[sight.weapon].has(Property::Limited);
        let endangers = fight.caught(self.ship, sight).any(|other| !fight.board.enemies(self.ship, other));
        let through = (damage - target.now.shields[sight.quadrant] as f32).max(0.0);
        let wounds = 1.0 - target.now.hull as f32 / target.design.hp as f32;
        if endangers || scarce && hit < 0.3 {
            0.0
        } else {
            hit * damage * (1.0 + 0.3 * (through / damage.max(1.0) + wounds))
        }
    }

    fn best_sight(&self, post: Post, laid: &[Sight]) -> Option<(Sight, f32)> {
        let salvo = Salvo { laid, ..Salvo::of(self.ship, post.task) };
        let sights = self.enemies().flat_map(|target| self.fight.sights(salvo, target));
        sights
            .map(|sight| (sight, self.value(post, &sight)))
            .filter(|&(_, it)| it > 0.0)
            .max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// The volley and its value, if the rules allow it.
    fn weigh(&self, volley: Volley, hand: Hand) -> Option<(Volley, f32)> {
        let (post, sights) = self.fight.ready(self.ship, volley, hand).ok()?;
        Some((volley, sights.iter().map(|sight| self.value(post, sight)).sum()))
    }

    pub fn gunnery(&self) -> Option<Plan> {
        let (fight, ship) = (self.fight, self.ship);
        let post = fight.shooter(ship)?;
        let (sight, value) = self.best_sight(post, &[])?;
        let spur = self.plays(Role::Captain).then(|| self.spur(post.member)).flatten();
        if spur.is_some() || !self.plays(Role::Gunner) {
            return spur;
        }
        let (aim, hand) = (Aim::with(&sight), Hand { by: None, computer: post.computer });
        let mut best = (if post.task == Task::Shoot { Volley::Shoot(aim) } else { Volley::SnapShot(aim) }, value);
        let it = &fight.ships[ship];
        let gunners = it.design.crew.iter().filter(|member| member.role == Role::Gunner).count();
        let acted = it.round.acted.iter().filter(|(_, task)| task.role() == Role::Gunner).count();
        // The last gunner takes on the weapons that would otherwise stay silent.
        if post.task == Task::Shoot
            && acted + 1 >= gunners
            && let Some((second, _)) = self.best_sight(post, &[sight])
        {
            let volleys = [
                Volley::AtWill([aim, Aim::with(&second)]),
                Volley::Broadside(sight.arc, sight.target, ArrayVec::new()),
            ];
            for other in volleys.into_iter().filter_map(|volley| self.weigh(volley, hand)) {
                best = if other.1 > best.1 { other } else { best };
            }
        }
        Some((Order::Volley(best.0, hand), Reason::Shoots { damage: best.1 }))
    }
}
