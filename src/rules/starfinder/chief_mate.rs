//! The rules and effects of the chief mate's actions that are not simply lingering bonuses.

use super::crew_action::Taken;
use super::{Action, Assignment, CrewAction, Fight, Forbidden, Maneuverability, Referee, Role, Subject};
use crate::dice::Roller;
use crate::rules::{Bonus, Game, ShipId, Status};

impl Fight {
    pub(super) fn check_hard_turn(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.maneuverability(by.ship) != Maneuverability::Perfect)
    }

    /// Whether the pilot has one turn at a better maneuverability. After a natural 20 every turn has that instead.
    pub(super) fn has_tight_turn(&self, ship: ShipId) -> bool {
        self.has(ship, Action::HardTurn.success(Subject::Whole))
            && !self.has(ship, Action::HardTurn.critical(Subject::Whole))
    }

    /// Opening the panels is of use only before an engineer diverts power.
    pub(super) fn check_panel_access(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.can(by.ship, Action::Divert))
    }

    pub fn has_panel_access(&self, ship: ShipId) -> bool {
        self.has(ship, Action::PanelAccess.success(Subject::Whole))
    }

    pub(super) fn check_realignment(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.can(by.ship, Action::Scan))
    }

    pub(super) fn check_targeting_aid(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let it = &self.ships[by.ship];
        let aided = it.round.crew_actions.iter().any(|&(earlier, _)| earlier == order);
        by.needs(it.design.crew[order.helped()].role == Role::Gunner && !aided)
    }

    /// After a natural 20 the book lets the chief mate choose an enemy. ramjam takes the nearest.
    pub(super) fn aid_targeting(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.linger_plainly(taken, referee);
        let active = self.foes(taken.ship).filter(|&foe| self.status(foe) == Status::Active);
        if let Some(nearest) = active.min_by_key(|&foe| self.distance(taken.ship, foe)) {
            self.linger_if_critical(taken, Subject::Ship(nearest));
        }
    }

    /// Adds what a gunner's action costs each of its checks, and what a targeting aid does about that.
    pub(super) fn with_volley_penalty(&self, by: Assignment, target: ShipId, bonus: Bonus) -> Bonus {
        let (aid, gunner, penalty) = (Action::TargetingAid, Subject::Member(by.member), by.action.gunnery_penalty());
        let aided = by.action.is_push()
            && (self.has(by.ship, aid.success(gunner)) || self.has(by.ship, aid.critical(Subject::Ship(target))));
        bonus
            .with(penalty, by.action.row().name)
            .with(if aided { -penalty } else { 0 }, "targeting aid")
            .with(self.amount_if(by.ship, aid.fumble(gunner), -2), "botched targeting aid")
    }
}
