//! The rules and effects of the captain's actions.

use super::crew_action::Taken;
use super::{Assignment, CrewAction, Effect, Fight, Forbidden, Phase, Referee, Skill, Subject, rulings};
use crate::dice::Roller;
use crate::rules::{Bonus, ShipId};
use crate::words::Words;

impl Fight {
    /// Help is refused for a crew member who has no check left to make in this round. One who has acted may still have
    /// a second action from the captain's orders, or a snap shot if there is no gunner aboard.
    pub(super) fn check_can_be_helped(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let (ship, member, it) = (by.ship, order.helped(), &self.ships[by.ship]);
        if by.member == member {
            return Err(Forbidden::NotOneself);
        }
        let acted = it.round.acted.iter().any(|&(by, _)| by == member);
        if acted && !self.has(ship, Effect::Ordered(member)) && self.best_gunner(ship).is_some() {
            return Err(Forbidden::HasActed { ship, member });
        }
        Ok(())
    }

    pub(super) fn check_demand(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        if self.has(by.ship, Effect::WasDemanded(order.helped())) {
            return Err(Forbidden::DemandedAlready { ship: by.ship, member: order.helped() });
        }
        self.check_can_be_helped(by, order)
    }

    /// A natural 20 leaves the captain another try, and so does a failure under one ruling.
    pub(super) fn demand(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        let is_spent = self.board.rulings.pick(rulings::FAILED_DEMAND, [true, taken.success], referee);
        if is_spent && !taken.critical {
            self.ships[taken.ship].effects.add(Effect::WasDemanded(taken.order.helped()), None);
        }
        self.gain_on_success(taken, Effect::Demanded(taken.order.helped()), referee);
    }

    pub(super) fn encourage(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.gain_on_success(taken, Effect::Encouraged(taken.order.helped()), referee);
        self.linger_if_critical(taken, Subject::Member(taken.order.helped()));
    }

    pub(super) fn give_orders(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.gain_on_success(taken, Effect::Ordered(taken.order.helped()), referee);
        if taken.critical {
            self.ships[taken.ship].effects.add(Effect::Ordered(taken.member), Some(self.board.round));
        }
    }

    pub(super) fn give_speech(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.gain_on_success(taken, Effect::Inspired(taken.order.phase()), referee);
        self.linger_if_critical(taken, Subject::Phase(taken.order.phase()));
    }

    /// Whether an intimidating weapon of this ship's hit the target in the last round. That gives the captain one of
    /// three things in this round: a second try at a taunt, a taunt that covers two phases, or +2 to Intimidate.
    fn has_intimidated(&self, ship: ShipId, target: ShipId) -> bool {
        self.has_from_last_round(target, Effect::Intimidated(ship))
    }

    pub(super) fn check_taunt(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let target = order.target();
        let (second_try, two_phases) = (self.has(target, Effect::TauntedBy(by.ship)), order.second_phase.is_some());
        match (second_try, two_phases) {
            (false, false) => Ok(()),
            (true, false) | (false, true) if self.has_intimidated(by.ship, target) => Ok(()),
            (true, _) => Err(Forbidden::TauntedAlready(target)),
            (false, true) => Err(Forbidden::NotIntimidated(target)),
        }
    }

    pub(super) fn with_intimidating_weapon(
        &self,
        by: Assignment,
        order: CrewAction,
        skill: Skill,
        bonus: Bonus,
    ) -> Bonus {
        let used_otherwise = self.has(order.target(), Effect::TauntedBy(by.ship)) || order.second_phase.is_some();
        let helps = skill == Skill::Intimidate && !used_otherwise && self.has_intimidated(by.ship, order.target());
        bonus.with(if helps { 2 } else { 0 }, "intimidating weapon")
    }

    pub(super) fn taunt(
        &mut self,
        Taken { ship, order, success, critical, .. }: Taken,
        referee: &mut Referee<impl Roller>,
    ) {
        let (target, named) = (order.target(), [order.phase, order.second_phase]);
        self.ships[target].effects.add(Effect::TauntedBy(ship), None);
        if success {
            let rounds = self.roll_rounds(ship, referee);
            for &phase in Phase::ALL.iter().filter(|&&phase| critical || named.contains(&Some(phase))) {
                // This round counts as one of them only if the phase is not yet over.
                let until = self.board.round + rounds - u32::from(phase >= self.phase);
                self.gain(target, Effect::Taunted(phase), Some(until), referee);
            }
        }
    }
}
