//! An action that neither moves the ship nor fires: when it may be taken, its check, and repeating it.

use super::{
    Action, Assignment, CheckSkill, CrewAction, Dc, Event, Fight, Forbidden, MemberId, Phase, Referee, Refusal, Role,
    Staffing, Timing, rolls,
};
use crate::dice::Roller;
use crate::rules::{Bonus, Check, Game, ShipId, Status, Working};

/// A crew action that the rules allow: who takes it, and the check that they must make, if it has one.
#[derive(Clone, Debug)]
pub struct Prepared {
    pub assignment: Assignment,
    pub check: Option<Check>,
}

/// A crew action whose check has been made. This is what its effect is given.
#[derive(Clone, Copy, Debug)]
pub(super) struct Taken {
    pub ship: ShipId,
    pub member: MemberId,
    pub order: CrewAction,
    /// An action that has no check always succeeds.
    pub success: bool,
    /// Whether it has earned the optional effect of a natural 20.
    pub critical: bool,
    /// The check's total less its DC.
    pub margin: i32,
}

impl Fight {
    /// Works a crew action out, or says what forbids it. It does not ask whether this is the time for it.
    pub fn prepare(
        &self,
        ship: ShipId,
        order: CrewAction,
        staffing: Staffing,
        working: Working,
    ) -> Result<Prepared, Refusal> {
        let assignment = self.assign(ship, order.action, staffing)?;
        if let Some(target) = order.target.filter(|_| order.action != Action::Launch) {
            self.check_enemy(ship, target)?;
        }
        if order.action.is_for(Role::Captain) && order.helped == Some(assignment.member) {
            return Err(Forbidden::NotOneself.into());
        }
        (order.action.row().requires)(self, assignment, order)?;
        let check = |&(skill, dc): &(CheckSkill, Dc)| self.crew_check(assignment, order, skill, dc, working);
        let [first, others @ ..] = order.action.row().checks else { return Ok(Prepared { assignment, check: None }) };
        let likeliest = others.iter().map(check).fold(check(first), |first, second| match (first, second) {
            (Ok(first), Ok(second)) if second.margin(0) > first.margin(0) => Ok(second),
            (Err(_), Ok(second)) => Ok(second),
            (first, _) => first,
        });
        Ok(Prepared { assignment, check: Some(likeliest?) })
    }

    /// Each check that a crew member could make for an action, with its working, whether or not they may take it now.
    pub fn checks_of(&self, assignment: Assignment, order: CrewAction) -> impl Iterator<Item = (Dc, Check)> {
        let check = move |&(skill, dc): &(CheckSkill, Dc)| {
            Some((dc, self.crew_check(assignment, order, skill, dc, Working::Shown).ok()?))
        };
        order.action.row().checks.iter().filter_map(check)
    }

    /// One of the checks that can decide an action.
    pub(super) fn crew_check(
        &self,
        assignment: Assignment,
        order: CrewAction,
        skill: CheckSkill,
        dc: Dc,
        working: Working,
    ) -> Result<Check, Forbidden> {
        let Assignment { ship, member, action, .. } = assignment;
        let (crew, row) = (&self.ships[ship].design.crew, action.row());
        let skill = match skill {
            CheckSkill::Named(skill) => skill,
            CheckSkill::OfTheHelped => {
                crew[member].best_of(crew[order.helped()].role.skills()).ok_or(Forbidden::NotOneself)?
            }
        };
        crew[member].skills[skill].ok_or(Forbidden::Unskilled { ship, member, skill })?;
        let (against, foe) = self.difficulty(ship, order, dc, working)?;
        let against = self.with_shield_interference(ship, order, against);
        let bonus = self.with_circumstances(assignment, row.system, self.skill(ship, member, skill, working));
        let bonus = (row.modifiers)(self, assignment, order, skill, bonus);
        let name = if action.is_for(Role::Captain) { rolls::CAPTAIN } else { rolls::for_skill(skill) };
        Ok(self.action_check(assignment, name, [bonus, against], foe))
    }

    /// A check's DC with its working, and the enemy that the check is made against, if there is one.
    fn difficulty(
        &self,
        ship: ShipId,
        order: CrewAction,
        dc: Dc,
        working: Working,
    ) -> Result<(Bonus, Option<ShipId>), Forbidden> {
        let own = |base| self.dc(base, ship, "for tier", working);
        let against = |base, foe| (self.dc(base, foe, "for its tier", working), Some(foe));
        let anchored_by = || self.holds(ship).find(|hold| hold.tether.is_some()).map(|hold| hold.by);
        Ok(match dc {
            Dc::Flat(dc) => (Bonus::of(working, dc, "DC"), order.target),
            Dc::OwnTier(base) => (own(base), order.target),
            Dc::WholeTier(base, times) => {
                (Bonus::of(working, base, "DC").with(times * self.ships[ship].design.tier.whole(), "for tier"), None)
            }
            Dc::HackerTier(base) => {
                against(base, self.hacker(ship).ok_or(Forbidden::Unmet { ship, action: order.action })?)
            }
            Dc::HolderTier(_) if let Some((by, dc)) = self.escape_dc(ship) => (Bonus::of(working, dc, "DC"), Some(by)),
            Dc::EnemyTier(base) => against(base, order.target()),
            Dc::Countermeasures(base) => {
                let (dc, foe) = against(base, order.target());
                (dc.with(self.ships[order.target()].design.countermeasures, "countermeasures"), foe)
            }
            Dc::AnchorTier(base) => against(base, anchored_by().ok_or(Forbidden::NotHeld(ship))?),
            Dc::HolderTier(base) => {
                against(base, self.tractor(ship).or_else(anchored_by).ok_or(Forbidden::NotHeld(ship))?)
            }
            Dc::PathogenTier(base) => against(base, self.pathogen_source(ship).ok_or(Forbidden::NoPathogen(ship))?),
            Dc::Patch => {
                let actions = self.patch_actions(ship, order.system())?;
                (own(5 + 5 * actions).with(if order.quickly && actions > 1 { 5 } else { 0 }, "to save an action"), None)
            }
            Dc::Defence => {
                let quadrant = self.best_quadrant(ship, order.target(), false);
                (self.defence(order.target(), quadrant, false, working), order.target)
            }
        })
    }

    pub(super) fn check_enemy(&self, ship: ShipId, target: ShipId) -> Result<(), Refusal> {
        match self.status(target) {
            Status::Active | Status::Disabled if self.board.enemies(ship, target) => Ok(()),
            Status::Active | Status::Disabled => Err(Forbidden::NotAnEnemy(target).into()),
            _ => Err(Refusal::Out(target)),
        }
    }

    /// Whether the round has reached the time for a crew action, and has not yet gone past it.
    pub fn is_time_for(&self, ship: ShipId, order: CrewAction) -> bool {
        let own_turn = || self.phase == Phase::Helm && self.board.order.get(self.board.turn) == Some(&ship);
        match order.action.row().timing {
            Timing::AnyPhase => true,
            _ if self.is_boarding_due() => false,
            Timing::InTimeToHelp => {
                let helped_in = order.helped.and_then(|helped| self.last_phase(ship, helped));
                order.phase.or(helped_in).is_none_or(|phase| phase >= self.phase)
            }
            Timing::RoundStart => self.is_before_first_move(),
            Timing::UntilMove => self.phase == Phase::Helm && !self.ships[ship].moved,
            Timing::During(phase) => phase == self.phase,
            Timing::BeforeMove => own_turn() && !self.ships[ship].moved,
            Timing::AroundMove => own_turn(),
        }
    }

    /// The last phase of a round in which a crew member can act in their role.
    fn last_phase(&self, ship: ShipId, member: MemberId) -> Option<Phase> {
        let design = &self.ships[ship].design;
        match design.crew[member].role {
            Role::ScienceOfficer if design.has_ecm() => Some(Phase::Gunnery),
            role => role.phases().last().copied(),
        }
    }

    pub(super) fn take_crew_action(
        &mut self,
        ship: ShipId,
        order: CrewAction,
        staffing: Staffing,
        referee: &mut Referee<impl Roller>,
    ) -> Result<(), Refusal> {
        let Prepared { assignment, check } = self.prepare(ship, order, staffing, referee.working)?;
        referee.note(|| Event::CrewAction { ship, member: assignment.member, order });
        self.act(assignment, referee);
        let falters = !order.action.row().free && self.falters(ship, referee);
        let (success, critical, margin) = check.filter(|_| !falters).map_or((!falters, false, 0), |check| {
            let roll = self.roll(assignment, &check, referee);
            (roll.success, self.is_natural_20(ship, order.action, roll, referee), check.margin(roll.die))
        });
        self.take_effect(Taken { ship, member: assignment.member, order, success, critical, margin }, referee);
        // The routine that `again` repeats leaves out the pilot's actions, and open, minor and rare ones.
        if order.action.role().is_some_and(|role| role != Role::Pilot)
            && !order.action.is_minor()
            && !order.action.row().rare
        {
            self.ships[ship].round.crew_actions.push((order, staffing));
        }
        Ok(())
    }

    /// Whether a ship has earlier crew actions to repeat, and has not yet repeated them in this round.
    pub fn can_repeat(&self, ship: ShipId) -> bool {
        !self.ships[ship].routine.is_empty() && !self.ships[ship].round.again
    }

    /// Repeats a ship's routine. The science officers act after the ship's move, a chief mate who works at the helm as
    /// that phase begins, and everyone else at once.
    pub(super) fn again(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) -> Result<(), Refusal> {
        if !self.can_repeat(ship) {
            return Err(Forbidden::NoRoutine(ship).into());
        }
        self.ships[ship].round.again = true;
        referee.note(|| Event::RoutineRepeated { ship });
        self.repeat(ship, |action| action.row().timing != Timing::AroundMove, referee);
        if self.phase == Phase::Engineering {
            self.ships[ship].round.done = true;
        }
        Ok(())
    }

    /// Repeats those actions of a ship's routine that are `due`, and notes any that the rules now forbid.
    pub(super) fn repeat(&mut self, ship: ShipId, due: impl Fn(Action) -> bool, referee: &mut Referee<impl Roller>) {
        for at in 0..self.ships[ship].routine.len() {
            let (order, staffing) = self.ships[ship].routine[at];
            let staffing = Staffing { computer: staffing.computer && self.nodes(ship) > 0, ..staffing };
            if due(order.action)
                && self.is_time_for(ship, order)
                && let Err(why) = self.take_crew_action(ship, order, staffing, referee)
            {
                referee.note(|| Event::ActionSkipped { ship, action: order.action, why });
            }
        }
    }
}
