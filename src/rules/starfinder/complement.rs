//! Everyone aboard a ship: how many can still fight, and which officers are missing from their posts.

use super::{Condition, Design, Effect, Fight, MemberId, Role, Skill};
use crate::rules::ShipId;
use crate::words::words;

/// The most people that a ship can have aboard.
pub const MOST_COMPLEMENT: i32 = 1_000_000;

words! {
    /// How well a crew fights hand to hand, beyond what is usual.
    Training, "training" {
        Skilled = "skilled" | "basic",
        Specialized = "specialized" | "specialised",
        Elite = "elite",
    }
}

impl Training {
    pub fn modifier(self) -> i32 {
        2 * (self as i32 + 1)
    }
}

/// Where one of the listed crew is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whereabouts {
    AtPost,
    /// With a boarding party, or on the way in a pod.
    Away,
    Incapacitated,
}

impl Condition {
    /// How many of the complement are out of the fight.
    pub fn incapacitated(&self) -> i32 {
        self.casualties + self.boarders_lost
    }
}

impl Design {
    /// A ship that gives no complement has only its listed crew.
    pub fn complement(&self) -> i32 {
        self.complement.unwrap_or(self.crew.len() as i32)
    }

    /// How many of the incapacitated recover after the fight: half, or with a medical bay three quarters of those who
    /// fell defending the ship.
    pub fn survivors(&self, now: &Condition) -> i32 {
        (now.casualties * if self.medical_bay { 3 } else { 2 } + now.boarders_lost * 2) / 4
    }

    /// How badly the ship needs a crew member at their post. The least needed is the first to board, or to fall.
    pub(super) fn need_for(&self, member: MemberId, role: Role) -> i32 {
        use Role::*;
        const LEAST_FIRST: [Role; 7] = [MagicOfficer, ChiefMate, Captain, ScienceOfficer, Engineer, Gunner, Pilot];
        let by_role = LEAST_FIRST.iter().take_while(|&&it| it != role).count() as i32;
        by_role + if self.crew[member].level.is_some() || role == Pilot { LEAST_FIRST.len() as i32 } else { 0 }
    }
}

impl Fight {
    /// How many of a ship's complement can still fight, wherever they are.
    pub fn fighting(&self, ship: ShipId) -> i32 {
        (self.ships[ship].design.complement() - self.ships[ship].now.incapacitated()).max(0)
    }

    /// How many of them are aboard other ships, or on the way there.
    #[inline]
    pub fn away(&self, ship: ShipId) -> i32 {
        let parties = self.parties.iter().filter(|party| party.ship == ship && !party.pathogen).map(|it| it.left);
        parties.chain(self.projectiles.iter().filter(|pod| pod.ship == ship).map(|pod| pod.boarders)).sum()
    }

    /// How many of them are aboard their own ship.
    pub fn present(&self, ship: ShipId) -> i32 {
        (self.fighting(ship) - self.away(ship)).max(0)
    }

    /// The hands who are not listed as crew board and fall before any officer does.
    #[inline]
    pub fn whereabouts(&self, ship: ShipId, member: MemberId) -> Whereabouts {
        let (out, away) = (self.ships[ship].now.incapacitated(), self.away(ship));
        if out + away == 0 { Whereabouts::AtPost } else { self.place_among(ship, member, out, away) }
    }

    /// The officers who would leave their posts if the ship sent its largest party.
    pub fn would_board(&self, ship: ShipId) -> impl Iterator<Item = MemberId> {
        let (out, away) = (self.ships[ship].now.incapacitated(), self.away(ship) + self.largest_party(ship));
        let goes = move |&member: &MemberId| {
            self.is_at_post(ship, member) && self.place_among(ship, member, out, away) == Whereabouts::Away
        };
        MemberId::all(&self.ships[ship].design.crew).filter(goes)
    }

    fn place_among(&self, ship: ShipId, member: MemberId, out: i32, away: i32) -> Whereabouts {
        let design = &self.ships[ship].design;
        let has_fallen = |member| self.has(ship, Effect::Fallen(member));
        let rank = |member| {
            let role = self.former_role(ship, member).unwrap_or(design.crew[member].role);
            (!has_fallen(member), design.need_for(member, role), std::cmp::Reverse(member))
        };
        let officers_before = MemberId::all(&design.crew).filter(|&other| rank(other) < rank(member)).count() as i32;
        let hands = if has_fallen(member) { 0 } else { (design.complement() - design.crew.len() as i32).max(0) };
        match hands + officers_before {
            before if before < out => Whereabouts::Incapacitated,
            before if before < out + away => Whereabouts::Away,
            _ => Whereabouts::AtPost,
        }
    }

    fn former_role(&self, ship: ShipId, member: MemberId) -> Option<Role> {
        self.ships[ship].effects.iter().find_map(|effect| match effect {
            Effect::FormerRole(of, role) if of == member => Some(role),
            _ => None,
        })
    }

    /// Keeps a crew member's place in the order of boarding and falling, before their role changes.
    pub(super) fn remember_role(&mut self, ship: ShipId, member: MemberId) {
        let it = &self.ships[ship];
        if it.now.incapacitated() + self.away(ship) > 0 && self.former_role(ship, member).is_none() {
            let role = it.design.crew[member].role;
            self.ships[ship].effects.add(Effect::FormerRole(member, role), None);
        }
    }

    /// Whether a ship's crew can act, and somebody is still aboard to do so.
    pub(super) fn has_hands(&self, ship: ShipId) -> bool {
        self.is_crewed(ship) && (self.ships[ship].now.incapacitated() == 0 || self.present(ship) > 0)
    }

    #[inline]
    pub fn is_at_post(&self, ship: ShipId, member: MemberId) -> bool {
        self.whereabouts(ship, member) == Whereabouts::AtPost
    }

    /// How many of the crew are at their posts in a role.
    pub fn at_post(&self, ship: ShipId, role: Role) -> usize {
        let crew = MemberId::enumerate(&self.ships[ship].design.crew);
        crew.filter(|&(member, it)| it.role == role && self.is_at_post(ship, member)).count()
    }

    /// The pilot, if there is one at the helm.
    pub fn pilot(&self, ship: ShipId) -> Option<MemberId> {
        self.ships[ship].design.pilot_seat().filter(|&pilot| self.is_at_post(ship, pilot))
    }

    /// The best gunnery bonus among the gunners who are at their posts.
    pub fn best_gunner(&self, ship: ShipId) -> Option<i32> {
        let crew = MemberId::enumerate(&self.ships[ship].design.crew);
        let gunners = crew.filter(|&(member, it)| it.role == Role::Gunner && self.is_at_post(ship, member));
        gunners.filter_map(|(_, gunner)| gunner.skills[Skill::Gunnery]).max()
    }
}
