//! Whom the fight waits for, and for what. While it is not over, somebody is always asked.

use super::{Access, Claim, Person, Post, Tabletop, Wait};
use crate::rules::{MemberId, ShipId, SideId};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Question {
    pub of: Asked,
    pub about: Matter,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Asked {
    Gm,
    Player(Person),
    /// Nobody on the side has taken a role, so any of its players may answer, or the GM.
    Side(SideId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Matter {
    /// One of this ship's dice.
    Die(ShipId),
    /// The bots wait after an undo, until the GM lets them play.
    Bots,
    /// The rules have stopped for the GM, as for a fight on deck.
    Pause,
    /// This captain or chief mate may act before a waiting order is carried out.
    StepIn(Post),
    /// This station's action, or its pass. One that nobody has claimed is offered to another player.
    Station(Post),
    /// What is left to a ship when no station is due, such as a snap shot.
    Crew(ShipId),
}

impl Asked {
    pub fn includes(&self, person: &Person) -> bool {
        match self {
            Self::Gm => person.is_gm(),
            Self::Player(player) => player == person,
            Self::Side(side) => person.commands(*side),
        }
    }
}

impl Tabletop {
    /// It is empty only once the fight is over, or while bots are playing.
    pub fn questions(&self) -> Vec<Question> {
        let Some(ship) = self.fight.waiting().map(|waiting| waiting.ship) else { return Vec::new() };
        let of_gm = |about| vec![Question { of: Asked::Gm, about }];
        if let Some(die) = self.wanted_die() {
            let of = if die.roller.is_gm() { Asked::Gm } else { Asked::Player(die.roller.clone()) };
            return vec![Question { of, about: Matter::Die(die.prompt.ask.ship) }];
        }
        if self.fight.is_bots_turn() {
            return if self.bots_are_due() { Vec::new() } else { of_gm(Matter::Bots) };
        }
        if self.fight.is_gms_decision() {
            return of_gm(Matter::Pause);
        }
        let captain = self.awaited_captain(ship).map(Matter::StepIn);
        let due = self.due(ship).into_iter().filter(|&post| captain != Some(Matter::StepIn(post)));
        let mut matters = Vec::from_iter(captain.into_iter().chain(due.map(Matter::Station)));
        if matters.is_empty() {
            matters.push(Matter::Crew(ship));
        }
        matters.into_iter().map(|about| Question { of: self.player_for(ship, about), about }).collect()
    }

    /// The captain or chief mate for whom one of a ship's orders waits.
    pub(super) fn awaited_captain(&self, ship: ShipId) -> Option<Post> {
        self.queue.held.iter().find_map(|held| match held.wait {
            Wait::Captain(member) if held.order.ship == ship => Some(Post { ship, member }),
            _ => None,
        })
    }

    /// The stations of a ship that have yet to act, pass or send an order in this phase. A captain is never among them.
    pub(super) fn due(&self, ship: ShipId) -> Vec<Post> {
        let stations = self.fight.stations(ship);
        let acting = MemberId::all(&stations).filter(|&it| !stations[it].is_captain && self.fight.awaits(ship, it));
        let has_passed = |post: Post| self.queue.passed.contains(&post) && self.may_pass(post);
        // An order for the whole crew that waits for the captain stands for each of its sender's stations.
        let has_ordered_all = |post: Post| {
            let mut waiting = self.queue.held.iter().filter(|held| held.order.ship == ship && held.wait != Wait::Turn);
            waiting.any(|held| held.station.is_none() && self.claimant(post) == Some(&held.sender.device))
        };
        acting
            .map(|member| Post { ship, member })
            .filter(|&post| !has_passed(post) && !self.queue.holds(post) && !has_ordered_all(post))
            .collect()
    }

    /// A ship that must move, or must answer a question, cannot pass at its helm.
    pub fn may_pass(&self, Post { ship, member }: Post) -> bool {
        if self.fight.by_rounds() {
            !self.fight.must_steer(ship, member)
        } else {
            self.fight.waiting().is_some_and(|waiting| waiting.optional)
        }
    }

    /// The claims aboard a ship, with the helm's first.
    pub(super) fn crew_of(&self, ship: ShipId) -> Vec<&Claim> {
        let mut aboard =
            Vec::from_iter(self.claims.iter().filter(|claim| claim.post.ship == ship && self.has(claim.post)));
        aboard.sort_by_key(|claim| Some(claim.post.member) != self.fight.helm_station(ship));
        aboard
    }

    /// The claim of the player who is offered what nobody has claimed: one aboard the ship, or else one on its side.
    pub fn deputy(&self, ship: ShipId) -> Option<&Claim> {
        let board = self.fight.board();
        let is_ally = |claim: &&Claim| self.has(claim.post) && !board.enemies(claim.post.ship, ship);
        self.crew_of(ship).first().copied().or_else(|| self.claims.iter().find(is_ally))
    }

    pub(super) fn player_for(&self, ship: ShipId, matter: Matter) -> Asked {
        let side = self.fight.board().pieces[ship].side;
        let claimant = match matter {
            Matter::StepIn(post) | Matter::Station(post) => self.claimant(post),
            Matter::Die(_) | Matter::Bots | Matter::Pause | Matter::Crew(_) => None,
        };
        match claimant.or_else(|| Some(&self.deputy(ship)?.device)) {
            Some(device) => Asked::Player(Person { access: Access::Side(side), device: device.into() }),
            None => Asked::Side(side),
        }
    }
}
