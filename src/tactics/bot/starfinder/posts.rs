//! Moving the crew to the posts that need them.

use super::{Bridge, Plan, Reason};
use crate::rules::MemberId;
use crate::rules::starfinder::{Order, Quadrant, Role, Skill, Weapon};
use crate::words::Words;

impl Bridge<'_> {
    /// Fills the helm, the guns or engineering if nobody is there and there is work to do. The captain also takes a gun
    /// that would otherwise be fired in haste or not at all.
    pub fn change_roles(&self) -> Option<Plan> {
        let (fight, it) = (self.fight, &self.fight.ships[self.ship]);
        let mut at_post = [0; Role::ALL.len()];
        for (member, person) in MemberId::enumerate(&it.design.crew) {
            at_post[person.role as usize] += usize::from(fight.is_at_post(self.ship, member));
        }
        let is_empty = |role: Role| at_post[role as usize] == 0;
        let can_be_spared = |role: Role| match role {
            Role::Pilot => false,
            Role::Gunner | Role::Engineer => at_post[role as usize] > 1,
            Role::Captain | Role::ScienceOfficer | Role::ChiefMate | Role::MagicOfficer => true,
        };
        let fill = |role: Role, skill: Skill, may_go: &dyn Fn(Role, i32) -> bool| {
            let able = MemberId::enumerate(&it.design.crew).filter_map(|(member, person)| {
                let bonus = person.skills[skill].filter(|&bonus| person.role != role && may_go(person.role, bonus))?;
                fight.check_role(self.ship, member, role).is_ok().then_some((bonus, member))
            });
            able.max().map(|(_, member)| (Order::Role(member, role), Reason::Fills(role)))
        };
        let is_battered =
            || 2 * it.now.shields.total() < it.design.shields.total() || it.now.systems.damaged().next().is_some();
        let gunners = at_post[Role::Gunner as usize];
        let helm = || is_empty(Role::Pilot).then(|| fill(Role::Pilot, Skill::Piloting, &|_, _| true))?;
        let guns = || {
            (gunners == 0 && self.good_guns() > 0)
                .then(|| fill(Role::Gunner, Skill::Gunnery, &|role, _| can_be_spared(role)))?
        };
        let engineering = || {
            (is_empty(Role::Engineer) && is_battered())
                .then(|| fill(Role::Engineer, Skill::Engineering, &|role, _| can_be_spared(role)))?
        };
        let spare_gun = || {
            let is_wanted = !is_empty(Role::Captain) && fight.board.round > 1 && it.design.weapons.len() > gunners;
            let best = fight.best_gunner(self.ship).filter(|_| is_wanted && self.good_guns() > gunners)?;
            fill(Role::Gunner, Skill::Gunnery, &|role, bonus| role == Role::Captain && bonus + 3 >= best)
        };
        helm().or_else(guns).or_else(engineering).or_else(spare_gun)
    }

    /// The most guns that can fire into one arc, counting those that are at least half as strong as the best.
    pub fn good_guns(&self) -> usize {
        let weapons = self.fight.ships[self.ship].design.weapons.iter();
        let guns = weapons.filter(|arm| arm.is_direct_fire() || arm.speed.is_some());
        let best = guns.clone().map(Weapon::twice_mean).max().unwrap_or(0);
        let mut by_arc = [0; 4];
        for arm in guns.filter(|arm| 2 * arm.twice_mean() >= best) {
            Quadrant::ALL.iter().for_each(|&arc| by_arc[arc as usize] += usize::from(arm.mount.covers(arc)));
        }
        by_arc.into_iter().max().unwrap_or(0)
    }
}
