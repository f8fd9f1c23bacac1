//! The rules and effects of the engineers' actions.

use super::crew_action::Taken;
use super::{
    Action, Assignment, Condition, CrewAction, Effect, Event, Fight, Forbidden, Power, Referee, Subject, System,
    SystemState,
};
use crate::dice::Roller;
use crate::rules::ShipId;
use crate::words::Words;

impl Fight {
    /// Power can go to the shields only if it would restore some of them.
    pub(super) fn check_divert(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        by.needs(order.second_power.is_none() || self.has_panel_access(by.ship))?;
        if order.powered().any(|power| power == Power::Shields) {
            self.recharged(by.ship, order.share, 1)?;
        }
        Ok(())
    }

    /// After maintenance panel access, an overpower reaches all four systems. A natural 20 goes to one system: the book
    /// leaves the choice to the engineer, and ramjam takes the first of the weapons, engines and shields.
    pub(super) fn divert(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        let Taken { ship, order, success, critical, .. } = taken;
        let reaches_all = order.action == Action::Overpower && self.has_panel_access(ship);
        let is_powered = |&power: &Power| success && (reaches_all || order.powered().any(|it| it == power));
        let favoured = [Power::Weapons, Power::Engines, Power::Shields, Power::Science].into_iter().find(is_powered);
        for power in Power::ALL.iter().copied().filter(is_powered) {
            let critical = critical && Some(power) == favoured;
            if power != Power::Shields {
                self.gain_for_round(ship, Effect::Diverted(power), referee);
                if critical {
                    self.gain_for_round(ship, Action::Divert.critical(Subject::Power(power)), referee);
                }
            } else if let Ok(shields) = self.recharged(ship, order.share, 1 + i32::from(critical)) {
                self.set_shields(ship, shields, referee);
            }
        }
    }

    pub(super) fn check_damaged(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        if self.system_state(by.ship, order.system()) == SystemState::Working {
            return Err(Forbidden::Undamaged(order.system()));
        }
        Ok(())
    }

    pub(super) fn hold_together(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        if taken.success {
            let rounds = if taken.critical { self.roll_rounds(taken.ship, referee) } else { 1 };
            self.gain(
                taken.ship,
                Effect::HeldTogether(taken.order.system()),
                Some(self.board.round + rounds - 1),
                referee,
            );
        }
    }

    pub(super) fn quick_fix(&mut self, Taken { ship, order, success, .. }: Taken, referee: &mut Referee<impl Roller>) {
        if success {
            let (it, system) = (&mut self.ships[ship], order.system());
            it.effects.remove(|effect| effect == Effect::Emp(system));
            if it.now.systems[system] != SystemState::Working {
                it.now.patches[system as usize] = Condition::QUICK_FIX;
            }
            self.end_repair(ship, system, referee);
        }
    }

    pub(super) fn cut_free(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        if taken.success {
            self.free(taken.ship, |hold| hold.tether.is_some(), referee);
        }
    }

    /// The successes that a patch takes: 1 for glitching, 2 for malfunctioning and 3 for wrecked.
    pub fn patch_actions(&self, ship: ShipId, system: System) -> Result<i32, Forbidden> {
        let now = &self.ships[ship].now;
        let is_patched = now.damage_to(system) != SystemState::Working && now.patches[system as usize] > 0;
        match now.damage_to(system).worse(self.ships[ship].effects.count(Effect::Emp(system))) {
            SystemState::Working => Err(Forbidden::Undamaged(system)),
            _ if is_patched => Err(Forbidden::PatchedAlready(system)),
            state => Ok(state as i32),
        }
    }

    pub(super) fn patch(
        &mut self,
        Taken { ship, order, success, critical, .. }: Taken,
        referee: &mut Referee<impl Roller>,
    ) {
        if !success {
            return;
        }
        let system = order.system();
        let needed = self.patch_actions(ship, system).unwrap_or(1);
        let effects = &mut self.ships[ship].effects;
        (0..=i32::from(order.quickly)).for_each(|_| effects.add(Effect::Patching(system), None));
        match effects.count(Effect::Patching(system)) {
            done if done < needed => referee.note(|| Event::PatchProgress { ship, system, done, needed }),
            _ => {
                self.put_patch(ship, system, critical);
                self.end_repair(ship, system, referee);
            }
        }
    }

    /// A patch on a system that only an EMP has harmed ends that effect, and leaves nothing to cancel the next.
    fn put_patch(&mut self, ship: ShipId, system: System, sturdy: bool) {
        let it = &mut self.ships[ship];
        if it.now.damage_to(system) != SystemState::Working {
            it.now.patches[system as usize] = 1;
            it.now.sturdy |= u8::from(sturdy) << system as u8;
        } else if let Some(at) = it.effects.timed().iter().rposition(|timed| timed.effect == Effect::Emp(system)) {
            it.effects.edit(|all| _ = all.remove(at));
        }
    }

    fn end_repair(&mut self, ship: ShipId, system: System, referee: &mut Referee<impl Roller>) {
        self.ships[ship].effects.remove(|effect| effect == Effect::Patching(system));
        referee.note(|| Event::Patched { ship, system, state: self.patched(ship, system) });
    }

    #[inline]
    fn patched(&self, ship: ShipId, system: System) -> SystemState {
        let it = &self.ships[ship];
        it.now.systems[system]
            .worse(-i32::from(it.now.patches[system as usize]))
            .worse(it.effects.count(Effect::Emp(system)))
    }

    /// How well a system works now, after patches and passing effects. Damage that is taken in the gunnery phase does
    /// not count until that phase ends.
    #[inline]
    pub fn system_state(&self, ship: ShipId, system: System) -> SystemState {
        match self.ships[ship].round.armed {
            Some(systems) => systems[system],
            None => match self.patched(ship, system) {
                SystemState::Working => SystemState::Working,
                state => state.worse(self.amount_if(ship, Effect::HeldTogether(system), -2)),
            },
        }
    }
}
