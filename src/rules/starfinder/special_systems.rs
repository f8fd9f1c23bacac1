//! The quantum defender, the ghost drive, the emergency accelerator, the powersap, the data net and the science lab.

use super::crew_action::Taken;
use super::lasting::pick;
use super::{
    Action, Assignment, CrewAction, Effect, Event, Fight, Fitting, Forbidden, Power, Quadrants, Referee, ShieldShare,
    Subject, System, SystemState,
};
use crate::dice::Roller;
use crate::rules::{Away, Check, CheckOutcome, Game, ShipId, Status, Twice};
use crate::words::Words;

const PHASING: Effect = Action::QuantumDefender.success(Subject::Whole);
const GHOSTLY: Effect = Action::GhostDrive.success(Subject::Whole);
/// How far apart two ships of a data net can be, which is long range.
const NET_RANGE: i32 = 20;

impl Fight {
    pub(super) fn check_quantum_defender(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        by.needs(self.ships[by.ship].design.is_fitted(Fitting::QuantumDefender) && !self.has(by.ship, PHASING))
    }

    /// The first attack that would hit a ship whose quantum defender is on is rolled again, and the lower roll counts.
    #[inline]
    pub(super) fn past_phasing(
        &mut self,
        target: ShipId,
        check: &Check,
        result: CheckOutcome,
        referee: &mut Referee<impl Roller>,
    ) -> CheckOutcome {
        if !result.success || !self.use_up(target, PHASING) {
            return result;
        }
        referee.note(|| Event::PhasedOut { ship: target });
        std::cmp::min_by_key(result, referee.check(check, self.board.rulings), |it| it.die)
    }

    /// A ram or a free attack is worked out apart from the fight, so it rolls twice at once. The chances are the same.
    pub(super) fn against_phasing(&self, target: ShipId, check: Check) -> Check {
        let twice = Twice::of(
            check.twice == Some(Twice::Better),
            check.twice == Some(Twice::Worse) || self.has(target, PHASING),
        );
        Check { twice, ..check }
    }

    pub(super) fn end_phasing(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        self.lose(ship, |effect| effect == PHASING, referee);
    }

    #[inline]
    pub(super) fn is_ghostly(&self, ship: ShipId) -> bool {
        self.has(ship, GHOSTLY)
    }

    pub(super) fn check_ghost_drive(&self, by: Assignment, order: CrewAction) -> Result<(), Forbidden> {
        let is_fitted = self.ships[by.ship].design.is_fitted(Fitting::GhostDrive);
        by.needs(is_fitted && self.is_ghostly(by.ship) == (order.action == Action::EndGhostDrive))
    }

    pub(super) fn end_ghost_drive(&mut self, taken: Taken, referee: &mut Referee<impl Roller>) {
        self.lose(taken.ship, |effect| effect == GHOSTLY, referee);
    }

    fn can_accelerate(&self, ship: ShipId) -> bool {
        [System::PowerCore, System::Engines]
            .iter()
            .all(|&it| self.ships[ship].now.damage_to(it) == SystemState::Working)
    }

    /// The shields that an emergency accelerator has taken, while it is charging.
    #[inline]
    pub(super) fn accelerating(&self, ship: ShipId) -> Option<Quadrants> {
        self.ships[ship]
            .effects
            .iter()
            .find_map(|it| if let Effect::Accelerating(shields) = it { Some(shields) } else { None })
    }

    pub(super) fn check_accelerator(&self, by: Assignment, _: CrewAction) -> Result<(), Forbidden> {
        let is_fitted = self.ships[by.ship].design.is_fitted(Fitting::Accelerator);
        by.needs(is_fitted && self.can_accelerate(by.ship) && self.accelerating(by.ship).is_none())
    }

    pub(super) fn charge_accelerator(
        &mut self,
        Taken { ship, success, .. }: Taken,
        referee: &mut Referee<impl Roller>,
    ) {
        if success {
            self.gain_for_round(ship, Effect::Accelerating(self.ships[ship].now.shields), referee);
            self.set_shields(ship, Quadrants::default(), referee);
        }
    }

    /// As the round ends the ship gets its shields back. It is gone if its core and engines are still sound.
    pub(super) fn accelerate(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        let Some(shields) = self.accelerating(ship) else { return };
        self.lose(ship, |effect| matches!(effect, Effect::Accelerating(_)), referee);
        if shields.total() <= self.ships[ship].design.shields.total() {
            self.set_shields(ship, shields, referee);
        }
        if self.status(ship) == Status::Active && self.can_accelerate(ship) {
            self.ships[ship].now.worsen(System::PowerCore);
            self.board.pieces[ship].away = Some(Away::Fled);
            referee.note(|| Event::Accelerated { ship });
        }
    }

    pub(super) fn sap_power(&mut self, ship: ShipId, target: ShipId, referee: &mut Referee<impl Roller>) {
        if !self.has(ship, Effect::Sapped) {
            self.ships[ship].effects.add(Effect::Sapped, None);
            self.renew(ship, Effect::Siphoning, referee);
            self.deal_criticals(target, 1, None, referee);
        }
    }

    /// The power that a powersap has taken goes to a random system as the next round begins.
    pub(super) fn siphon(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        match self.use_up(ship, Effect::Siphoning).then(|| pick(ship, Power::ALL, referee)).flatten() {
            Some(Power::Shields) => {
                let shields = self.recharged(ship, ShieldShare::Weakest, 1).unwrap_or(self.ships[ship].now.shields);
                self.set_shields(ship, shields, referee);
            }
            Some(power) => self.gain_for_round(ship, Effect::Diverted(power), referee),
            None => {}
        }
    }

    /// The ship itself, and then the allies with which it shares a data net.
    #[inline]
    pub(super) fn network(&self, ship: ShipId) -> impl Iterator<Item = ShipId> + use<'_> {
        let has_net = move |ship: ShipId| self.ships[ship].design.is_fitted(Fitting::DataNet);
        let others = self.board.ids().take(if has_net(ship) { usize::MAX } else { 0 }).filter(move |&other| {
            let is_here = self.board.pieces[other].away.is_none() && self.distance(ship, other) <= NET_RANGE;
            other != ship && has_net(other) && !self.board.enemies(ship, other) && is_here
        });
        [ship].into_iter().chain(others)
    }

    /// How far a ship's sensors must reach, which is from whichever ship of its net is nearest.
    pub(super) fn sensor_distance(&self, ship: ShipId, target: ShipId) -> i32 {
        let watchers = self.network(ship).filter(|&it| it == ship || self.status(it).on_map());
        watchers.map(|it| self.distance(it, target)).min().unwrap_or(0)
    }

    /// What a science lab adds to Life Science.
    pub(super) fn laboratory_bonus(&self, ship: ShipId) -> i32 {
        let design = &self.ships[ship].design;
        if design.is_fitted(Fitting::LifeLab) { 2 } else { i32::from(design.is_fitted(Fitting::ScienceLab)) }
    }
}
