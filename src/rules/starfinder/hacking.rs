//! A computer that an enemy's hacking module has taken over.

use super::crew_action::Taken;
use super::{Assignment, Class, CrewAction, Effect, Fight, Fitting, Forbidden, Referee, Skill};
use crate::dice::Roller;
use crate::rules::{Bonus, ShipId};

impl Fight {
    /// A heavy module adds 1 to the penalty, and a capital one also reaches one more check.
    pub(super) fn hack(
        &mut self,
        by: ShipId,
        ship: ShipId,
        class: Class,
        margin: i32,
        referee: &mut Referee<impl Roller>,
    ) {
        let computer = self.ships[ship].design.computer;
        let penalty = computer.bonus + i32::from(class != Class::Light);
        let checks = computer.nodes + i32::from(class == Class::Capital);
        self.ships[ship].effects.remove(is_hacked);
        let until = self.board.round + 1 + (margin / 5).max(0) as u32;
        self.gain(ship, Effect::Hacked { by, penalty, checks }, Some(until), referee);
    }

    #[inline]
    pub(super) fn hacker(&self, ship: ShipId) -> Option<ShipId> {
        self.ships[ship].effects.rare().find_map(|it| if let Effect::Hacked { by, .. } = it { Some(by) } else { None })
    }

    /// What the hacker takes off the ship's next check. The book lets them choose the checks, and here they take the
    /// first of each round, so that play does not stop to ask.
    #[inline]
    pub(super) fn hacking_penalty(&self, ship: ShipId) -> i32 {
        let it = &self.ships[ship];
        let penalty = |effect| match effect {
            Effect::Hacked { penalty, checks, .. } if it.round.nodes < checks => Some(-penalty),
            _ => None,
        };
        it.effects.rare().find_map(penalty).unwrap_or(0)
    }

    /// A ship can have four anti-hacking systems at most.
    pub(super) fn anti_hacking(&self, ship: ShipId) -> i32 {
        self.ships[ship].design.equipment.count(Fitting::AntiHacking).min(4)
    }

    pub(super) fn with_anti_hacking(&self, by: Assignment, _: CrewAction, _: Skill, bonus: Bonus) -> Bonus {
        bonus.with(self.anti_hacking(by.ship), "anti-hacking")
    }

    pub(super) fn check_hacked(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.hacker(by.ship).is_some())
    }

    pub(super) fn purge_hack(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.lose(taken.ship, |effect| taken.success && is_hacked(effect), referee);
    }
}

fn is_hacked(effect: Effect) -> bool {
    matches!(effect, Effect::Hacked { .. })
}
