//! The boarding attacks with which a round begins, and the fight on deck that may take the place of one.

use super::resistance::Force;
use super::{
    Action, Effect, Event, Fight, Forbidden, MemberId, Party, Question, Referee, Stage, Subject, rolls, rulings,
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
        referee.note(|| Event::DeckOutcome { ship, aboard, result });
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
        if let Some(leader) = leader.filter(|_| places.iter().all(|&at| self.parties[at].left == 0)) {
            self.lose_leader(leader.ship, leader.member, referee);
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

    /// An officer who led a party goes down with the last of it, unless they were among its number already.
    fn lose_leader(&mut self, ship: ShipId, member: MemberId, referee: &mut Referee<impl Roller>) {
        if self.is_at_post(ship, member) {
            self.ships[ship].now.boarders_lost += 1;
            self.ships[ship].effects.add(Effect::Fallen(member), None);
            referee.note(|| Event::LeaderFell { ship, member });
        }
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
}
