//! Boarding parties: how they get aboard, and how they leave. `boarding.rs` has what they do there.

use super::crew_action::Taken;
use super::scan::BASICS;
use super::{Assignment, CrewAction, Effect, Event, Fight, Forbidden, Property, Referee};
use crate::dice::Roller;
use crate::rules::{Game, ShipId, Status, WeaponId};
use crate::words::words;

/// The book gives a pathogen no size, yet a bad failure costs it a third. So it is kept as three parts.
const PATHOGEN_PARTS: i32 = 3;

/// Boarders who are aboard an enemy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Party {
    /// The ship that sent them.
    pub ship: ShipId,
    pub aboard: ShipId,
    pub pathogen: bool,
    /// How many came aboard, and how many of them can still fight.
    pub sent: i32,
    pub left: i32,
    /// Whether it attacks as one with its side's other combined parties on that ship.
    pub combined: bool,
    pub stage: Stage,
}

words! {
    /// How far a party has got with its attack of this round.
    Stage, "stage" { Due = "due", OnDeck = "on_deck", Done = "done" }
}

impl Fight {
    /// How many can leave a ship. Somebody has to stay and fly it.
    fn can_spare(&self, ship: ShipId) -> i32 {
        (self.present(ship) - 1).max(0)
    }

    /// A party is at most a fifth of the complement, or 4 if that is more.
    pub fn largest_party(&self, ship: ShipId) -> i32 {
        (self.ships[ship].design.complement() / 5).max(4).min(self.can_spare(ship))
    }

    /// How many enemies are aboard a ship. A pathogen is not counted.
    pub fn boarders_aboard(&self, ship: ShipId) -> i32 {
        self.parties.iter().filter(|party| party.aboard == ship && !party.pathogen).map(|party| party.left).sum()
    }

    /// How many a weapon would carry off the ship, which is 0 for anything but a breaching pod.
    pub(super) fn pod_load(&self, ship: ShipId, weapon: WeaponId) -> i32 {
        let seats = self.ships[ship].design.weapons[weapon].properties.value(Property::BreachingPod);
        seats.map_or(0, |seats| seats.min(self.can_spare(ship)))
    }

    /// Whether a shot with this weapon would secure a ship that it has anchored alongside, in place of harming it.
    pub fn would_secure(&self, ship: ShipId, weapon: WeaponId, target: ShipId) -> bool {
        self.ships[ship].design.weapons[weapon].has(Property::Anchoring)
            && self.distance(ship, target) == 1
            && self.holds(target).any(|hold| hold.by == ship && hold.weapon == weapon)
    }

    /// Securing a ship has cost the gunner's action, so sending the party costs no other.
    pub(super) fn boards_freely(&self, ship: ShipId) -> bool {
        self.ships[ship].effects.iter().any(|effect| matches!(effect, Effect::Secured(_)))
    }

    /// The enemies that a ship has a way into.
    pub fn open_to_boarding(&self, ship: ShipId) -> impl Iterator<Item = ShipId> {
        self.ships[ship].effects.iter().filter_map(|effect| match effect {
            Effect::MayBoard(target) | Effect::Secured(target) => Some(target),
            _ => None,
        })
    }

    pub(super) fn check_board(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let (ship, target, most) = (by.ship, order.target(), self.largest_party(by.ship));
        let way_in = if self.boards_freely(ship) { Effect::Secured(target) } else { Effect::MayBoard(target) };
        if !self.has(ship, way_in) {
            Err(Forbidden::NoWayAboard { ship, target })
        } else if order.boarders.unwrap_or(1) > most {
            Err(Forbidden::PartyTooLarge { ship, most })
        } else {
            Ok(())
        }
    }

    pub(super) fn board(&mut self, Taken { ship, order, .. }: Taken, referee: &mut Referee<impl Roller>) {
        if !self.use_up(ship, Effect::Secured(order.target())) {
            self.use_up(ship, Effect::MayBoard(order.target()));
        }
        self.send_party(ship, order.target(), order.boarders.unwrap_or(self.largest_party(ship)), referee);
    }

    pub(super) fn send_party(&mut self, ship: ShipId, aboard: ShipId, sent: i32, referee: &mut Referee<impl Roller>) {
        self.note_listed_crew(ship, referee);
        self.land_party(Party::new(ship, aboard, sent), referee);
    }

    pub(super) fn inject_pathogen(&mut self, ship: ShipId, aboard: ShipId, referee: &mut Referee<impl Roller>) {
        self.land_party(Party { pathogen: true, ..Party::new(ship, aboard, PATHOGEN_PARTS) }, referee);
    }

    /// Boarders see the ship from inside, so their side learns what the first item of a scan would show.
    fn land_party(&mut self, party: Party, referee: &mut Referee<impl Roller>) {
        let Party { ship, aboard, pathogen, sent, .. } = party;
        self.parties.push(party);
        referee.note(|| Event::Boarded { ship, aboard, boarders: (!pathogen).then_some(sent) });
        let side = self.board.pieces[ship].side;
        if self.scanned(side, aboard) < BASICS {
            self.reveal(side, aboard, BASICS, referee);
        }
        self.note_listed_crew(aboard, referee);
    }

    fn note_listed_crew(&self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        let design = &self.ships[ship].design;
        if design.complement.is_none() {
            referee.note(|| Event::ListedCrew { ship, crew: design.complement() });
        }
    }

    /// Puts boarders out of the fight, and counts them against their own ship.
    pub(super) fn lose_boarders(&mut self, ship: ShipId, lost: i32, left: i32, referee: &mut Referee<impl Roller>) {
        if lost > 0 {
            let lost = lost.min(self.fighting(ship));
            self.ships[ship].now.boarders_lost += lost;
            referee.note(|| Event::BoardersLost { ship, lost, left });
        }
    }

    /// The parties of a ship's side that could combine aboard an enemy.
    fn allied_parties(&self, ship: ShipId, aboard: ShipId) -> impl Iterator<Item = usize> {
        (0..self.parties.len()).filter(move |&at| {
            let party = self.parties[at];
            party.aboard == aboard && !party.pathogen && !self.board.enemies(party.ship, ship)
        })
    }

    pub(super) fn check_combine(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let parties = || self.allied_parties(by.ship, order.target());
        by.needs(parties().count() > 1 && parties().any(|at| !self.parties[at].combined))
    }

    pub(super) fn check_split(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.allied_parties(by.ship, order.target()).filter(|&at| self.parties[at].combined).count() > 1)
    }

    pub(super) fn combine_parties(&mut self, taken: Taken, _: &mut Referee<impl Roller>) {
        self.set_combined(taken, true);
    }

    pub(super) fn split_parties(&mut self, taken: Taken, _: &mut Referee<impl Roller>) {
        self.set_combined(taken, false);
    }

    fn set_combined(&mut self, Taken { ship, order, .. }: Taken, combined: bool) {
        for at in Vec::from_iter(self.allied_parties(ship, order.target())) {
            self.parties[at].combined = combined;
        }
    }

    /// Ends the parties that have nobody left to fight. One is lost with a ship that is destroyed or gets away. It goes
    /// back to its posts if the ship has been taken, has given up or is no longer an enemy.
    #[inline]
    pub(super) fn settle_parties(&mut self, referee: &mut Referee<impl Roller>) {
        while let Some(at) = self.parties.iter().position(|party| !self.is_fighting(party)) {
            let Party { ship, aboard, pathogen, left, stage, .. } = self.parties.remove(at);
            if stage != Stage::Done && !self.is_boarding_due() {
                self.end_boarding();
            }
            if !pathogen && left > 0 {
                let lost = matches!(self.status(aboard), Status::Destroyed | Status::Fled);
                referee.note(|| Event::PartyEnded { ship, aboard, boarders: left, lost });
                self.lose_boarders(ship, if lost { left } else { 0 }, 0, referee);
            }
        }
    }

    fn is_fighting(&self, party: &Party) -> bool {
        party.left > 0 && self.status(party.aboard).on_map() && self.board.enemies(party.ship, party.aboard)
    }
}

impl Party {
    pub(super) fn new(ship: ShipId, aboard: ShipId, sent: i32) -> Self {
        Self { ship, aboard, pathogen: false, sent, left: sent, combined: false, stage: Stage::Done }
    }
}
