//! What the captain bot does with its captain, engineers and science officers.

use super::{Bridge, Plan, Reason};
use crate::rules::Game;
use crate::rules::Working;
use crate::rules::starfinder::{
    Action, CrewAction, Critical, Effect, MemberId, Phase, Power, Property, Quadrant, ShieldShare, ShieldShift,
    Staffing, System, SystemState,
};
use crate::tactics::bot::chance;
use crate::words::Words;

impl Bridge<'_> {
    /// The chance of a crew action, if it is open now and can succeed.
    pub fn attempt(&self, order: CrewAction) -> Option<f32> {
        let prepared = self
            .fight
            .is_time_for(self.ship, order)
            .then(|| self.fight.prepare(self.ship, order, Staffing::default(), Working::Skipped));
        Some(chance(&prepared?.ok()?.check?)).filter(|&chance| chance > 0.0)
    }

    /// The plan to take a crew action, if its chance is at least `least`.
    pub fn likely(&self, order: CrewAction, least: f32, reason: impl FnOnce(f32) -> Reason) -> Option<Plan> {
        self.attempt(order).filter(|&chance| chance >= least).map(|chance| (order.into(), reason(chance)))
    }

    /// Whether the ship has more flying to do than fighting.
    pub fn is_far(&self) -> bool {
        let (fight, ship) = (self.fight, self.ship);
        let guns = fight.ships[ship].design.weapons.iter().filter(|arm| !arm.has(Property::Ramming));
        let range = || guns.max_by_key(|arm| arm.twice_mean()).map_or(0, |arm| arm.range);
        fight.board.pieces[ship].fleeing
            || self.nearest().is_none_or(|enemy| fight.distance(ship, enemy) > fight.ships[ship].design.speed + range())
    }

    /// A divert, which after the chief mate's panel access also powers whichever of the weapons and engines it left out.
    fn divert(&self, power: Power, share: ShieldShare) -> CrewAction {
        let second = if power == Power::Weapons { Power::Engines } else { Power::Weapons };
        CrewAction {
            second_power: self.fight.has_panel_access(self.ship).then_some(second),
            ..Action::Divert.powering(power, share)
        }
    }

    pub fn engineer(&self) -> Option<Plan> {
        let (fight, it) = (self.fight, &self.fight.ships[self.ship]);
        let worst = System::ALL.iter().map(|&system| (fight.system_state(self.ship, system), system)).max()?;
        let mend = |(state, system): (SystemState, System)| {
            let orders = [Action::QuickFix.on(system), Action::HoldTogether.on(system), Action::Patch.on(system)];
            let useful = &orders[if state == SystemState::Glitching { 2 } else { 0 }..];
            useful
                .iter()
                .filter(|_| state != SystemState::Working)
                .find_map(|&order| self.likely(order, 0.3, |_| Reason::Mends(system)))
        };
        let vital = !matches!(worst.1, System::LifeSupport | System::Sensors);
        let far = self.is_far();
        let recharge = || {
            let lacking = |&&quadrant: &&Quadrant| it.design.shields[quadrant] - it.now.shields[quadrant];
            let quadrant = *Quadrant::ALL.iter().max_by_key(lacking)?;
            let lost = it.design.shields.total() - it.now.shields.total();
            let worthwhile = lost > 0 && lost as f32 >= self.weights.recharge.min(4.0) * it.design.recharge() as f32;
            let orders = [
                (Action::Overpower.powering_all_but(Power::Science, ShieldShare::To(quadrant)), 0.7),
                (self.divert(Power::Shields, ShieldShare::To(quadrant)), 0.0),
            ];
            orders
                .into_iter()
                .filter(|_| worthwhile && !self.presses())
                .find_map(|(order, least)| self.likely(order, least, |_| Reason::Recharges(quadrant)))
        };
        let modifier = || {
            let power = if far { Power::Engines } else { Power::Weapons };
            self.likely(self.divert(power, ShieldShare::Weakest), 0.0, |_| {
                if self.presses() { Reason::Presses } else { Reason::Boosts { far } }
            })
        };
        let urgent = (worst.0 >= SystemState::Malfunctioning && vital).then(|| mend(worst)).flatten();
        urgent.or_else(recharge).or_else(|| mend(worst)).or_else(modifier)
    }

    pub fn science(&self) -> Option<Plan> {
        let (fight, ship, enemy) = (self.fight, self.ship, self.nearest()?);
        let (shields, facing) = (fight.ships[ship].now.shields, fight.arcs(ship, enemy)[0]);
        let study =
            |order: CrewAction, least| self.likely(order, least, |chance| Reason::Studies(order.action, chance));
        let guard = || {
            let from = *Quadrant::ALL.iter().max_by_key(|&&quadrant| shields[quadrant])?;
            let kept = (shields[from] + shields[facing]) as f32 / (1.0 + self.weights.guard);
            let shift = |points| Some(ShieldShift { from, to: facing, points });
            let orders =
                [shift(Some(shields[from] - kept as i32)), shift(None), None].map(|it| Action::Balance.shifting(it));
            let thin = from != facing && shields[facing] as f32 + 1.0 < self.weights.thin * shields.total() as f32;
            orders.into_iter().filter(|_| thin).find_map(|order| self.likely(order, 0.0, |_| Reason::Guards(facing)))
        };
        let blind = !fight.knows_defences(fight.board.pieces[ship].side, enemy);
        let near = fight.distance(ship, enemy) <= 10;
        let aim = Effect::Targeted(enemy, Critical::Weapons);
        guard()
            .or_else(|| blind.then(|| study(Action::Scan.at(enemy), 0.0)).flatten())
            .or_else(|| {
                near.then(|| {
                    study(Action::Countermeasures.at(enemy), 0.5).or_else(|| study(Action::LockOn.at(enemy), 0.5))
                })
                .flatten()
            })
            .or_else(|| {
                (!fight.has(ship, aim))
                    .then(|| study(Action::TargetSystem.at_system(enemy, Critical::Weapons), 0.0))
                    .flatten()
            })
    }

    /// A ship can be taunted only once, so the captain waits until it is near enough to do harm.
    pub fn taunt(&self) -> Option<Plan> {
        let fresh = |&enemy: &_| !self.fight.has(enemy, Effect::TauntedBy(self.ship));
        let near = self.nearest().filter(fresh).filter(|&enemy| self.fight.distance(self.ship, enemy) <= 10)?;
        self.likely(Action::Taunt.at_in_phase(near, Phase::Gunnery), 0.3, Reason::Taunts)
    }

    /// The captain helps a crew member. A demand is worth twice an encouragement, so it is chosen if it is at least
    /// half as likely to succeed.
    pub fn spur(&self, member: MemberId) -> Option<Plan> {
        self.fight.assign(self.ship, Action::Encourage, Staffing::default()).ok()?;
        let encourage = self.attempt(Action::Encourage.helping(member));
        let demand = self.likely(Action::Demand.helping(member), encourage.unwrap_or(0.0) / 2.0, Reason::Spurs);
        demand.or(encourage.map(|chance| (Action::Encourage.helping(member).into(), Reason::Spurs(chance))))
    }
}
