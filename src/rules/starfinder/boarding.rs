//! The boarding attacks with which a round begins, the officers who lead or resist them, and the fight on deck.

use super::crew_action::Taken;
use super::resistance::Force;
use super::{
    Action, Assignment, CrewAction, Effect, Event, Fight, Forbidden, Party, Question, Referee, Stage, Subject, rolls,
    rulings,
};
use crate::dice::Roller;
use crate::rules::ShipId;
use crate::words::words;

words! {
    /// How a boarding attack, or a fight on deck, comes out.
    BoardingResult, "outcome" {
        /// Only the GM can say so, after a fight on deck. Dice take a ship by the house rule in `capture.rs`.
        Captured = "captured" | "capture",
        /// It succeeds by 5 or more.
        Overran = "overran" | "overrun",
        Sabotaged = "sabotaged" | "sabotage",
        Held = "held" | "undecided",
        /// It fails by 5 or more.
        Repelled = "repelled" | "repel",
        /// It fails by 10 or more.
        Routed = "routed" | "rout",
    }
}

impl BoardingResult {
    fn of_margin(margin: i32) -> Self {
        match margin {
            5.. => Self::Overran,
            0..=4 => Self::Sabotaged,
            -4..=-1 => Self::Held,
            -9..=-5 => Self::Repelled,
            ..=-10 => Self::Routed,
        }
    }
}

impl Fight {
    /// Whether this round's boarding attacks have yet to be made. Nothing else in the round comes before them.
    #[inline]
    pub fn is_boarding_due(&self) -> bool {
        self.next_party().is_some()
    }

    #[inline]
    fn next_party(&self) -> Option<usize> {
        self.parties.iter().position(|party| party.stage != Stage::Done)
    }

    /// The party whose fight on deck the round is paused for.
    pub fn on_deck(&self) -> Option<Party> {
        self.party_on_deck().map(|at| self.parties[at])
    }

    fn party_on_deck(&self) -> Option<usize> {
        self.parties.iter().position(|party| party.stage == Stage::OnDeck)
    }

    /// The CR of the fight that the round is paused for, for player characters who board and for those who defend.
    pub fn deck_challenge(&self) -> Option<[i32; 2]> {
        self.party_on_deck().map(|at| self.deck_ratings(&self.force(at)))
    }

    pub(super) fn expects_deck_fight(&self) -> bool {
        !self.board.rulings.is_default(rulings::DECK_FIGHT) && self.parties.iter().any(|party| !party.pathogen)
    }

    pub(super) fn boarding_question(&self) -> Question {
        if self.on_deck().is_some() { Question::Deck } else { Question::Boarding }
    }

    /// Makes the boarding attacks that need nobody's word. If it has to stop, it gives the ship that it stops for.
    pub(super) fn make_boarding_attacks(&mut self, referee: &mut Referee<impl Roller>) -> Option<ShipId> {
        if let Some(party) = self.on_deck() {
            return Some(party.aboard);
        }
        let is_asked = |&ship: &ShipId| self.is_crewed(ship) && !self.ships[ship].round.done && self.can_sway(ship);
        if let Some(ship) = self.board.order.iter().copied().find(is_asked) {
            return Some(ship);
        }
        let at = self.next_party()?;
        let force = self.force(at);
        if self.board.rulings.is_default(rulings::DECK_FIGHT) || force.boarders().is_none() {
            self.roll_boarding(at, referee);
            return None;
        }
        self.parties[at].stage = Stage::OnDeck;
        referee.note(|| Event::DeckFight {
            ship: force.ship(),
            aboard: force.aboard(),
            ratings: Some(self.deck_ratings(&force)),
        });
        Some(force.aboard())
    }

    /// Whether any of a ship's crew could still lead its boarders, or lead its defence.
    fn can_sway(&self, ship: ShipId) -> bool {
        [Action::LeadBoarders, Action::SubdueBoarders].into_iter().any(|action| self.can_take(ship, action, None))
    }

    /// For a ram with no map: sends the largest party through the breach, and makes its first attack.
    pub fn board_at_once(&mut self, ship: ShipId, target: ShipId, referee: &mut Referee<impl Roller>) {
        self.send_party(ship, target, self.largest_party(ship), referee);
        self.roll_boarding(self.parties.len() - 1, referee);
    }

    /// The GM leaves the fight on deck to the dice after all.
    pub(super) fn roll_deck_fight(&mut self, referee: &mut Referee<impl Roller>) {
        if let Some(at) = self.party_on_deck() {
            self.roll_boarding(at, referee);
        }
    }

    pub(super) fn record_deck_fight(
        &mut self,
        result: BoardingResult,
        referee: &mut Referee<impl Roller>,
    ) -> Result<(), Forbidden> {
        let at = self.party_on_deck().ok_or(Forbidden::NoDeckFight)?;
        let Party { ship, aboard, .. } = self.parties[at];
        referee.note(|| Event::DeckOutcome { ship, aboard });
        self.end_attack(at, result, false, referee);
        Ok(())
    }

    fn roll_boarding(&mut self, at: usize, referee: &mut Referee<impl Roller>) {
        let force = self.force(at);
        let (ship, aboard, check) = (force.ship(), force.aboard(), self.boarding_check(&force, referee.working));
        referee.note(|| Event::BoardingAttack { ship, aboard, boarders: force.boarders(), parties: force.0.len() });
        let roll = referee.check(&check, self.board.rulings);
        self.board.rulings.log_use(rulings::BOARDING_RESISTANCE, referee);
        self.board.pieces[ship].modifiers.spend_roll(rolls::BOARDING);
        let critical = self.leader(&force).is_some() && self.is_natural_20(ship, Action::LeadBoarders, roll, referee);
        self.end_attack(at, BoardingResult::of_margin(check.margin(roll.die)), critical, referee);
    }

    /// Applies the result of the attack of the party at `at`, and of those that are combined with it.
    fn end_attack(&mut self, at: usize, result: BoardingResult, critical: bool, referee: &mut Referee<impl Roller>) {
        let (force, places) = (self.force(at), Vec::from_iter(self.attacking_with(at)));
        let (ship, aboard, leader) = (force.ship(), force.aboard(), self.leader(&force));
        places.iter().for_each(|&at| self.parties[at].stage = Stage::Done);
        self.use_up_defences(&force);
        if let Some(it) = leader {
            self.use_up(it.ship, Effect::Leading { member: it.member, aboard, system: it.system });
        }
        referee.note(|| Event::BoardingEnded { ship, aboard, result, pathogen: force.boarders().is_none() });
        let sent: i32 = force.0.iter().map(|party| party.sent).sum();
        match result {
            BoardingResult::Captured => self.capture(aboard, ship, referee),
            BoardingResult::Overran | BoardingResult::Sabotaged => {
                self.deal_criticals(aboard, 1 + i32::from(critical), leader.map(|it| it.system), referee);
                if result == BoardingResult::Overran {
                    self.cut_down_defenders(aboard, referee);
                }
                if force.boarders().is_some() {
                    self.capture_if_beaten(aboard, ship, referee);
                }
            }
            BoardingResult::Held => {}
            BoardingResult::Repelled => self.cut_down_boarders(&places, (sent / 3).max(1), referee),
            BoardingResult::Routed => self.cut_down_boarders(&places, sent, referee),
        }
        self.settle_parties(referee);
        self.check_ending(referee);
        if !self.is_boarding_due() {
            self.end_boarding();
        }
    }

    /// An antipersonnel weapon serves against one attack, and so does an officer who stands against one party.
    fn use_up_defences(&mut self, force: &Force) {
        let it = &mut self.ships[force.aboard()];
        if it.design.antipersonnel > 0 && !it.effects.has(Effect::AntipersonnelEmpty) {
            it.effects.add(Effect::AntipersonnelEmpty, None);
        }
        it.effects
            .remove(|effect| matches!(effect, Effect::Subduing { against: Some(from), .. } if force.is_from(from)));
    }

    /// Clears what held for this round's attacks, and lets the engineering phase ask every ship afresh.
    pub(super) fn end_boarding(&mut self) {
        let weakened = Action::WeakenPathogen.success(Subject::Whole);
        for ship in &mut self.ships {
            ship.effects.remove(|it| it == weakened || matches!(it, Effect::Leading { .. } | Effect::Subduing { .. }));
            ship.round.done = false;
        }
    }

    /// A tenth of the full complement falls. That is rounded down, but is always at least one.
    fn cut_down_defenders(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        let complement = self.ships[ship].design.complement();
        let lost = (complement / 10).max(1).min(self.present(ship));
        self.ships[ship].now.casualties += lost;
        referee.note(|| Event::Casualties { ship, lost, left: self.fighting(ship), complement });
    }

    /// Combined parties share their losses, which fall on whichever has the most left.
    fn cut_down_boarders(&mut self, places: &[usize], losses: i32, referee: &mut Referee<impl Roller>) {
        let before = Vec::from_iter(places.iter().map(|&at| self.parties[at].left));
        for _ in 0..losses.min(before.iter().sum()) {
            if let Some(&largest) = places.iter().max_by_key(|&&at| self.parties[at].left) {
                self.parties[largest].left -= 1;
            }
        }
        for (&at, before) in places.iter().zip(before) {
            match self.parties[at] {
                Party { pathogen: true, aboard, left, .. } => {
                    referee.note(|| Event::PathogenLeft { aboard, thirds: left })
                }
                Party { ship, left, .. } => self.lose_boarders(ship, before - left, left, referee),
            }
        }
    }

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
