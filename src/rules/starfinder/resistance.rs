//! The boarding attack's check: what the boarders add to it, and the Boarding Resistance that it must reach.

use super::{Action, Critical, Effect, Fight, MemberId, Party, Stage, Subject, Training, rolls, rulings};
use crate::rules::{Bonus, Check, Difficulty, ShipId, Working};

/// The boarders who make one attack: a party, or several that have combined.
#[derive(Clone, Debug)]
pub struct Force(pub(super) Vec<Party>);

impl Force {
    /// The ship whose player rolls for it.
    pub fn ship(&self) -> ShipId {
        self.0[0].ship
    }

    pub fn aboard(&self) -> ShipId {
        self.0[0].aboard
    }

    /// How many fight in it. A pathogen has no number.
    pub fn boarders(&self) -> Option<i32> {
        (!self.0[0].pathogen).then(|| self.0.iter().map(|party| party.left).sum())
    }

    pub(super) fn is_from(&self, ship: ShipId) -> bool {
        self.0.iter().any(|party| party.ship == ship)
    }
}

/// The officer who leads a force, and the system that they make for.
#[derive(Clone, Copy, Debug)]
pub(super) struct Leader {
    pub ship: ShipId,
    pub member: MemberId,
    pub system: Critical,
}

/// The book's table has each boundary in two rows. Here it belongs to the higher row, except that a party must be
/// larger than the complement to reach the last.
fn complement_modifier(boarders: i32, defenders: i32) -> i32 {
    const ROWS: [(i32, i32); 4] = [(80, 4), (50, 2), (20, 0), (10, -4)];
    let row = ROWS.iter().find(|&&(percent, _)| 100 * boarders >= percent * defenders);
    if boarders > defenders { 8 } else { row.map_or(-8, |&(_, modifier)| modifier) }
}

impl Fight {
    /// The places in `parties` of those that attack together with the one at `first`.
    pub(super) fn attacking_with(&self, first: usize) -> impl Iterator<Item = usize> {
        let one = self.parties[first];
        (0..self.parties.len()).filter(move |&at| {
            let other = self.parties[at];
            let joined = one.combined && other.combined && other.stage != Stage::Done;
            at == first || joined && other.aboard == one.aboard && !self.board.enemies(one.ship, other.ship)
        })
    }

    pub(super) fn force(&self, first: usize) -> Force {
        Force(self.attacking_with(first).map(|at| self.parties[at]).collect())
    }

    /// The largest party that a ship could send through a breach, if it can spare anybody.
    pub fn first_force(&self, ship: ShipId, target: ShipId) -> Option<Force> {
        Some(self.largest_party(ship)).filter(|&sent| sent > 0).map(|sent| Force(vec![Party::new(ship, target, sent)]))
    }

    pub(super) fn leader(&self, force: &Force) -> Option<Leader> {
        force.0.iter().filter(|party| !party.pathogen).find_map(|&Party { ship, .. }| {
            self.ships[ship].effects.iter().find_map(|effect| match effect {
                Effect::Leading { member, aboard, system } if aboard == force.aboard() => {
                    Some(Leader { ship, member, system })
                }
                _ => None,
            })
        })
    }

    fn key_ability(&self, ship: ShipId, member: MemberId) -> i32 {
        self.ships[ship].design.crew[member].key_ability.unwrap_or(0)
    }

    fn training(&self, ship: ShipId) -> i32 {
        self.ships[ship].design.training.map_or(0, Training::modifier)
    }

    pub fn boarding_check(&self, force: &Force, working: Working) -> Check {
        let check = Check::new(
            rolls::BOARDING,
            force.ship(),
            self.boarding_bonus(force, working),
            self.resistance(force, working),
        );
        let critical_on = (self.leader(force).is_some() && self.has_crew_criticals()).then_some(20);
        Check { difficulty: Difficulty::Br, foe: Some(force.aboard()), critical_on, ..check }
    }

    /// Combined parties have the highest of their tiers, and the average of their training.
    pub(super) fn boarding_bonus(&self, force: &Force, working: Working) -> Bonus {
        let (parties, aboard) = (force.0.iter(), force.aboard());
        let tier = parties.clone().map(|party| self.ships[party.ship].design.tier.whole()).max().unwrap_or(0);
        let bonus = Bonus::of(working, tier, "tier");
        let bonus = match force.boarders() {
            None => bonus.with(self.amount_if(aboard, Action::WeakenPathogen.success(Subject::Whole), -4), "weakened"),
            Some(boarders) => bonus
                .with(complement_modifier(boarders, self.present(aboard)), "for their numbers")
                .with(parties.map(|party| self.training(party.ship)).sum::<i32>() / force.0.len() as i32, "training")
                .with(self.leader(force).map_or(0, |it| self.key_ability(it.ship, it.member)), "for their leader"),
        };
        self.board.pieces[force.ship()].modifiers.onto_roll(rolls::BOARDING, bonus)
    }

    /// The Boarding Resistance of the ship that a force is aboard.
    pub(super) fn resistance(&self, force: &Force, working: Working) -> Bonus {
        let (ship, it) = (force.aboard(), &self.ships[force.aboard()]);
        let base = if self.board.rulings.is_default(rulings::BOARDING_RESISTANCE) { 0 } else { 10 };
        let loaded = !self.has(ship, Effect::AntipersonnelEmpty);
        let subduing = |effect| match effect {
            Effect::Subduing { member, against: None } => self.key_ability(ship, member) / 2,
            Effect::Subduing { member, against: Some(from) } if force.is_from(from) => self.key_ability(ship, member),
            _ => 0,
        };
        Bonus::of(working, base, "Boarding Resistance")
            .with(it.design.tier.whole(), "for tier")
            .with(it.design.security, "security")
            .with(if loaded { it.design.antipersonnel } else { 0 }, "antipersonnel weapon")
            .with(self.training(ship), "training")
            .with(it.effects.iter().map(subduing).sum(), "for the officer who leads the defence")
    }

    /// The CR of a fight on deck for player characters who board, and then for those who defend.
    pub(super) fn deck_ratings(&self, force: &Force) -> [i32; 2] {
        let gap = self.resistance(force, Working::Skipped).total - self.boarding_bonus(force, Working::Skipped).total;
        let change = i32::from(gap <= 5) - i32::from(gap >= 15);
        [force.aboard(), force.ship()].map(|enemy| self.ships[enemy].design.tier.whole() - 1 + change)
    }
}
