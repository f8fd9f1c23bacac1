//! What the captain bot does with its chief mate and its magic officer.

use super::{Bridge, Plan, Reason};
use crate::rules::starfinder::{Action, CrewAction, Phase, Role, Subject};
use crate::rules::{Game, MemberId, WeaponId};

impl Bridge<'_> {
    fn has_to_play(&self, role: Role) -> bool {
        self.plays(role) && self.fight.ships[self.ship].design.crew.iter().any(|member| member.role == role)
    }

    /// The first of these that is wanted, and has at least an even chance.
    fn first_of<const N: usize>(&self, orders: [Option<CrewAction>; N]) -> Option<Plan> {
        orders
            .into_iter()
            .flatten()
            .find_map(|order| self.likely(order, 0.5, |chance| Reason::Supports(order.action, chance)))
    }

    /// A ship that has far to go keeps its chief mate for the helm, if they can add to its speed.
    pub fn chief_mate(&self) -> Option<Plan> {
        let (fight, ship) = (self.fight, self.ship);
        let enemy = self.has_to_play(Role::ChiefMate).then(|| self.nearest())??;
        let (design, far) = (&fight.ships[ship].design, self.is_far());
        if fight.phase == Phase::Helm {
            let blind = !fight.knows_defences(fight.board.pieces[ship].side, enemy);
            let [speed, realign] = [(far, Action::MaximizeSpeed), (blind, Action::Realignment)]
                .map(|(wanted, it)| wanted.then(|| it.alone()));
            return self.first_of([speed, realign, Some(Action::HardTurn.alone())]);
        }
        if far && fight.can_take(ship, Action::MaximizeSpeed, None) {
            return None;
        }
        // The last gunner is the one who fires the weapons that are left over.
        let gunners = Vec::from_iter(MemberId::all(&design.crew).filter(|&it| design.crew[it].role == Role::Gunner));
        let busy_gunner = gunners.last().filter(|_| !far && design.weapons.len() > gunners.len() + 2);
        self.first_of([
            busy_gunner.map(|&gunner| Action::TargetingAid.helping(gunner)),
            Some(Action::PanelAccess.alone()),
        ])
    }

    pub fn magic_officer(&self) -> Option<Plan> {
        let (fight, ship) = (self.fight, self.ship);
        let enemy = self.has_to_play(Role::MagicOfficer).then(|| self.nearest())??;
        let blind = !fight.knows_defences(fight.board.pieces[ship].side, enemy);
        let exposed = !self.is_far() && !fight.has(ship, Action::MysticHaze.success(Subject::Whole));
        let is_uncharged =
            |weapon: WeaponId| fight.extra_range(ship, weapon) == 0 && fight.cannot_fire(ship, weapon).is_none();
        let weapon = fight.ships[ship]
            .design
            .best_weapon(|weapon, arm| is_uncharged(weapon) && arm.range < fight.distance(ship, enemy));
        self.first_of([
            blind.then(|| Action::Scrying.at(enemy)),
            exposed.then(|| Action::MysticHaze.alone()),
            Some(Action::Precognition.alone()),
            weapon.map(|weapon| Action::EldritchShot.with_weapon(weapon)),
        ])
    }
}
