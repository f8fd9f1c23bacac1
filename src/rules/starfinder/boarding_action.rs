//! What officers can do about a boarding attack before it is made.

use super::crew_action::Taken;
use super::{Assignment, CrewAction, Effect, Fight, Forbidden, Party, Referee, Stage};
use crate::dice::Roller;
use crate::rules::ShipId;

impl Fight {
    /// The parties aboard a ship whose attack is still to come: in this round if any are due, and else in the next.
    fn attackers(&self, aboard: ShipId) -> impl Iterator<Item = (usize, Party)> {
        let waiting = move |party: &Party| party.stage != Stage::Done || !self.is_boarding_due();
        self.parties.iter().copied().enumerate().filter(move |(_, party)| party.aboard == aboard && waiting(party))
    }

    pub(super) fn check_lead(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let is_led = self.ships[by.ship].effects.iter().any(|effect| matches!(effect, Effect::Leading { .. }));
        by.needs(!is_led && self.attackers(order.target()).any(|(_, it)| it.ship == by.ship && !it.pathogen))
    }

    pub(super) fn lead_boarders(
        &mut self,
        Taken { ship, member, order, .. }: Taken,
        referee: &mut Referee<impl Roller>,
    ) {
        self.gain(
            ship,
            Effect::Leading { member, aboard: order.target(), system: order.target_system() },
            None,
            referee,
        );
    }

    pub(super) fn check_subdue(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let is_led = self.ships[by.ship].effects.iter().any(|effect| matches!(effect, Effect::Subduing { .. }));
        by.needs(!is_led && self.attackers(by.ship).any(|(_, it)| order.target.is_none_or(|from| from == it.ship)))
    }

    /// Where only one attack is coming there is nothing to choose, and the officer stands against that one.
    pub(super) fn subdue_boarders(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        let attackers = Vec::from_iter(self.attackers(taken.ship));
        let only = attackers.first().filter(|(at, _)| self.attacking_with(*at).count() == attackers.len());
        let against = taken.order.target.or(only.map(|(_, party)| party.ship));
        self.gain(taken.ship, Effect::Subduing { member: taken.member, against }, None, referee);
    }

    /// The creature of the highest tier whose pathogen is aboard a ship.
    pub(super) fn pathogen_source(&self, aboard: ShipId) -> Option<ShipId> {
        let sources = self.parties.iter().filter(|it| it.aboard == aboard && it.pathogen).map(|it| it.ship);
        sources.max_by_key(|&source| self.ships[source].design.tier.whole())
    }

    pub(super) fn check_reload(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.has(by.ship, Effect::AntipersonnelEmpty))
    }

    pub(super) fn reload_antipersonnel(&mut self, taken: Taken, _: &mut Referee<impl Roller>) {
        self.use_up(taken.ship, Effect::AntipersonnelEmpty);
    }
}
