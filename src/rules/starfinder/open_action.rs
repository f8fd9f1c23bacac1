//! The rules and effects of the open crew actions, which any of the crew can take in place of their own. Those that
//! bear on boarding are in `party.rs` and `boarding.rs`.

use super::crew_action::Taken;
use super::{
    Action, Assignment, CrewAction, Effect, Event, Fight, Forbidden, MemberId, Property, Referee, Role, Skill, Subject,
    rolls,
};
use crate::dice::Roller;
use crate::rules::{Bonus, Check, Game, ShipId, Status, WeaponId};

impl Fight {
    /// What erratic maneuvering adds to a ship's AC and TL against an attacker.
    pub(super) fn erratic(&self, ship: ShipId, attacker: ShipId) -> i32 {
        let flew_by = || self.ships[attacker].round.acted.iter().any(|&(_, action)| action == Action::Flyby);
        i32::from(self.has(ship, Action::ErraticManeuvering.success(Subject::Whole)) && flew_by())
    }

    pub(super) fn check_feign(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(!self.has(by.ship, Effect::Feigned))
    }

    pub(super) fn feign_disaster(&mut self, Taken { ship, .. }: Taken, referee: &mut Referee<impl Roller>) {
        self.ships[ship].effects.add(Effect::Feigned, None);
        for target in self.board.ids() {
            if self.board.enemies(ship, target) && self.status(target) == Status::Active {
                referee.note(|| Event::Deceiving { ship, target });
                if !self.sees_through(target, ship, referee) {
                    self.gain_for_round(target, Effect::Fooled(ship), referee);
                }
            }
        }
    }

    /// The captain makes the check, or else the best science officer. A ship that has neither is fooled.
    fn sees_through(&mut self, ship: ShipId, feigner: ShipId, referee: &mut Referee<impl Roller>) -> bool {
        let crew = &self.ships[ship].design.crew;
        let best = |role| {
            let officers = MemberId::all(crew).filter(|&it| crew[it].role == role && self.is_at_post(ship, it));
            officers.max_by_key(|&it| crew[it].skills[Skill::Computers])
        };
        let Some(member) = best(Role::Captain).or_else(|| best(Role::ScienceOfficer)) else { return false };
        let bonus = self.skill(ship, member, Skill::Computers, referee.working);
        let bonus = self.spend_on(ship, rolls::COMPUTERS, bonus);
        let check = Check::new(rolls::COMPUTERS, ship, bonus, self.dc(10, feigner, "for its tier", referee.working));
        referee.check(&Check { foe: Some(feigner), ..check }, self.board.rulings).success
    }

    /// Adds the penalty to Piloting next to a ship that seems about to explode.
    pub(super) fn with_fear_of_wreck(&self, ship: ShipId, bonus: Bonus) -> Bonus {
        let is_near = |effect| matches!(effect, Effect::Fooled(by) if self.distance(ship, by) <= 1);
        bonus.with(if self.ships[ship].effects.rare().any(is_near) { -2 } else { 0 }, "braced for a blast")
    }

    pub(super) fn check_prioritize(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        if self.nodes(by.ship) == 0 {
            return Err(Forbidden::NoNode(by.ship));
        }
        self.check_can_be_helped(by, order)
    }

    pub(super) fn check_range_finding(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let role = self.ships[by.ship].design.crew[order.helped()].role;
        by.needs(matches!(role, Role::Gunner | Role::Pilot | Role::ScienceOfficer))?;
        self.check_can_be_helped(by, order)
    }

    pub(super) fn check_ready_weapon(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let arm = &self.ships[by.ship].design.weapons[order.weapon()];
        by.needs(!arm.has(Property::Ramming) && arm.damage.most() > 0)
    }

    /// Readying a weapon again takes nothing from the bonus that last round's readying has earned.
    pub(super) fn ready_weapon(&mut self, Taken { ship, order, .. }: Taken, referee: &mut Referee<impl Roller>) {
        self.gain(ship, order.action.success(Subject::Weapon(order.weapon())), Some(self.board.round + 1), referee);
    }

    /// A weapon that is fired loses its readying. This gives the damage that it gains, if it was readied a round ago.
    pub(super) fn use_readying(&mut self, ship: ShipId, weapon: WeaponId) -> i32 {
        let readied = Action::ReadyWeapon.success(Subject::Weapon(weapon));
        let is_due = self.has_from_last_round(ship, readied);
        self.use_up(ship, readied);
        if is_due { 1 + i32::from(self.ships[ship].design.tier.whole() >= 6) } else { 0 }
    }
}
