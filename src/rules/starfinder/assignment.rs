//! Who takes an action, and what it costs them.

use super::row::Kind;
use std::sync::Arc;

use super::{
    Action, Effect, Event, Fight, Forbidden, MemberId, Needs, Referee, Role, Skill, Staffing, System, SystemState,
    Whereabouts,
};
use crate::dice::Roller;
use crate::rules::ShipId;

/// A crew member who is about to take an action.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Assignment {
    pub ship: ShipId,
    pub member: MemberId,
    pub action: Action,
    pub computer: bool,
}

impl Fight {
    /// Picks who takes an action, or says why nobody can. It is the one who is named, or else the fittest of those who
    /// may take it.
    pub fn assign(&self, ship: ShipId, action: Action, staffing: Staffing) -> Result<Assignment, Forbidden> {
        let (crew, role) = (&self.ships[ship].design.crew, action.role());
        let (anyone, mut best, mut refusal) = (role.is_none() || action.is_minor(), None, None);
        for (member, person) in MemberId::enumerate(crew) {
            if !staffing.by.map_or(anyone || Some(person.role) == role, |named| named == member) {
                continue;
            }
            let is_fitter = |other| self.fitness(ship, member, action) > self.fitness(ship, other, action);
            match self.check_member(ship, member, action) {
                Ok(()) if best.is_none_or(is_fitter) => best = Some(member),
                Ok(()) => {}
                Err(rule) => refusal = Some(rule),
            }
        }
        let nobody = || role.map_or(Forbidden::NoCrew(ship), |role| Forbidden::NobodyIs { ship, role });
        let member = best.ok_or_else(|| refusal.unwrap_or_else(nobody))?;
        if let Some(earlier) = self.barred_by(ship, action) {
            return Err(Forbidden::BarredBy { action, earlier });
        }
        action.row().system.map_or(Ok(()), |system| self.check_system(ship, action, system))?;
        if staffing.computer && self.nodes(ship) == 0 {
            return Err(Forbidden::NoNode(ship));
        }
        Ok(Assignment { ship, member, action, computer: staffing.computer })
    }

    /// An action that the ship has taken in this round, and that rules this one out.
    #[inline]
    pub(super) fn barred_by(&self, ship: ShipId, action: Action) -> Option<Action> {
        let mut earlier = self.ships[ship].round.acted.iter().map(|&(_, earlier)| earlier);
        earlier.find(|&earlier| action.is_barred_by(earlier)).filter(|_| !self.is_free(ship, action))
    }

    /// Whether an action costs nobody their turn just now.
    fn is_free(&self, ship: ShipId, action: Action) -> bool {
        action.row().free || action == Action::Board && self.boards_freely(ship)
    }

    /// How well a crew member suits an action. An open action goes to the pilot only if nobody else can take it, and
    /// among equals to the one who is least needed at their post.
    fn fitness(&self, ship: ShipId, member: MemberId, action: Action) -> (bool, Option<i32>, i32) {
        let (design, row) = (&self.ships[ship].design, action.row());
        let person = &design.crew[member];
        let best = |skills: &[Skill]| person.best_of(skills).and_then(|skill| person.skills[skill]);
        let bonus = match row.kind {
            Kind::Open(Needs::KeyAbility) => person.key_ability,
            Kind::Open(_) | Kind::Minor { .. } if row.checks.len() > 1 || row.role.is_none() => {
                best(&Vec::from_iter(action.named_skills()))
            }
            _ => best(row.role.map_or(&[], Role::skills)),
        };
        if action.is_open() {
            (person.role != Role::Pilot, bonus, -design.need_for(member, person.role))
        } else {
            (true, bonus, 0)
        }
    }

    #[inline]
    fn check_member(&self, ship: ShipId, member: MemberId, action: Action) -> Result<(), Forbidden> {
        let (it, person) = (&self.ships[ship], &self.ships[ship].design.crew[member]);
        let mut taken =
            it.round.acted.iter().filter(|(by, done)| *by == member && done.is_minor() == action.is_minor());
        let has_second = || !action.is_minor() && self.has(ship, Effect::Ordered(member));
        let has_acted =
            taken.next().is_some_and(|&(_, first)| first == action || !has_second() || taken.next().is_some());
        let is_trained = || Needs::SKILLS.iter().any(|&skill| it.design.ranks(person, skill) > 0);
        match self.whereabouts(ship, member) {
            Whereabouts::AtPost => {}
            Whereabouts::Away if action == Action::LeadBoarders => {}
            off => return Err(Forbidden::OffPost { ship, member, away: off == Whereabouts::Away }),
        }
        if let Some(role) = action.role().filter(|&role| role != person.role && !action.is_minor()) {
            Err(Forbidden::NotInRole { ship, member, role })
        } else if action.is_open_to(Needs::KeyAbility) && person.key_ability.is_none() {
            Err(Forbidden::NoKeyAbility { ship, member })
        } else if has_acted && !self.is_free(ship, action) {
            Err(Forbidden::HasActed { ship, member })
        } else if action.is_open_to(Needs::Rank) && !is_trained() {
            Err(Forbidden::Untrained { ship, member })
        } else if let Some(skill) = action.skill().filter(|&skill| person.skills[skill].is_none()) {
            Err(Forbidden::Unskilled { ship, member, skill })
        } else if !it.design.is_experienced(person, action) {
            Err(Forbidden::Inexperienced { ship, member, action })
        } else if action.row().costs_resolve && self.resolve(ship, member) == 0 {
            Err(Forbidden::NoResolve { ship, member })
        } else {
            Ok(())
        }
    }

    /// An action that would fail automatically is refused, so that nobody wastes a turn on it.
    #[inline]
    pub(super) fn check_system(&self, ship: ShipId, action: Action, system: System) -> Result<(), Forbidden> {
        match self.system_state(ship, system) {
            state
                if action.is_push() && !state.allows_push() || state == SystemState::Wrecked && !action.is_minor() =>
            {
                Err(Forbidden::Damaged { ship, action, system, state })
            }
            _ => Ok(()),
        }
    }

    /// The computer's nodes that are still free in this round.
    #[inline]
    pub fn nodes(&self, ship: ShipId) -> i32 {
        let computer = self.ships[ship].design.computer;
        if computer.bonus == 0 || self.hacker(ship).is_some() {
            0
        } else {
            (computer.nodes - self.ships[ship].round.nodes).max(0)
        }
    }

    /// The Resolve Points that a crew member can spend. A player character has their own, temporary ones included.
    /// Everyone else shares the ship's.
    pub fn resolve(&self, ship: ShipId, member: MemberId) -> i32 {
        let person = &self.ships[ship].design.crew[member];
        match person.level {
            Some(_) => person.resolve.unwrap_or(0) + self.temporary_resolve(ship, member),
            None => self.ships[ship].now.resolve,
        }
    }

    fn temporary_resolve(&self, ship: ShipId, member: MemberId) -> i32 {
        let level = self.ships[ship].design.crew[member].level.unwrap_or(0);
        (level / 8 - self.ships[ship].effects.count(Effect::TemporaryResolveSpent(member))).max(0)
    }

    /// Uses up the member's action, and any Resolve Point that it costs.
    pub(super) fn act(&mut self, assignment: Assignment, referee: &mut Referee<impl Roller>) {
        let Assignment { ship, member, action, .. } = assignment;
        if !self.is_free(ship, action) {
            self.ships[ship].round.acted.push((member, action));
        }
        if action.row().costs_resolve {
            if self.temporary_resolve(ship, member) > 0 {
                self.ships[ship].effects.add(Effect::TemporaryResolveSpent(member), None);
            } else if self.ships[ship].design.crew[member].level.is_some() {
                let points = &mut Arc::make_mut(&mut self.ships[ship].design).crew[member].resolve;
                *points = points.map(|points| points - 1);
            } else {
                self.ships[ship].now.resolve -= 1;
            }
            referee.note(|| Event::ResolveSpent { ship, member, left: self.resolve(ship, member) });
        }
    }
}

impl Assignment {
    /// Refuses the action, in the words of its row, unless a requirement of its own is `met`.
    pub(super) fn needs(self, met: bool) -> Result<(), Forbidden> {
        if met { Ok(()) } else { Err(Forbidden::Unmet { ship: self.ship, action: self.action }) }
    }
}
