//! What the bots do with a ship's special equipment, and about an enemy's.

use super::{Bridge, Plan, Reason};
use crate::rules::starfinder::{
    Action, Aim, CrewAction, Fitting, Haul, Order, Property, Role, Staffing, Volley, VolleyContext,
};
use crate::rules::{Game, WeaponId, Working};

/// Within so many hexes, an enemy is near enough to be ambushed, mined or defended against.
const NEAR: i32 = 10;

impl Bridge<'_> {
    /// The plan to take an action, whether or not it has a check, if it is open now.
    fn using(&self, order: CrewAction) -> Option<Plan> {
        let (fight, ship) = (self.fight, self.ship);
        let is_mine = order.action.role().is_none_or(|role| self.plays(role));
        let is_open = || fight.prepare(ship, order, Staffing::default(), Working::Skipped).is_ok();
        (is_mine && fight.is_time_for(ship, order) && is_open()).then(|| (order.into(), Reason::Uses(order.action)))
    }

    fn with_any(&self, action: Action, property: Property) -> Option<Plan> {
        let weapons = WeaponId::enumerate(&self.fight.ships[self.ship].design.weapons);
        weapons.filter(|(_, arm)| arm.has(property)).find_map(|(weapon, _)| self.using(action.with_weapon(weapon)))
    }

    fn is_near(&self) -> bool {
        self.nearest().is_some_and(|enemy| self.fight.distance(self.ship, enemy) <= NEAR)
    }

    /// A cloaked ship waits for its prey, but not for ever, since the prey may never come.
    pub fn lurk(&self) -> Option<Plan> {
        const PATIENCE: u32 = 5;
        if self.is_near() || self.fight.board.round >= PATIENCE {
            return Some((Order::Decloak, Reason::Ambushes));
        }
        let prey = self.nearest()?;
        Some((Order::Creep(self.fight.creep_towards(self.ship, prey)?), Reason::Closes(prey)))
    }

    /// Every bot launches its ships at once. The captain also rids its ship of what an enemy has put aboard.
    pub fn prepare(&self) -> Option<Plan> {
        let it = &self.fight.ships[self.ship];
        let is_afflicted = self.thinks() && it.effects.iter().any(|effect| effect.is_affliction());
        let is_fleeing = self.fight.board.pieces[self.ship].fleeing && it.design.is_fitted(Fitting::Accelerator);
        let wanted = [
            (it.design.is_carrier(), Action::Launch),
            (is_fleeing, Action::Accelerate),
            (is_afflicted, Action::ClearSpores),
            (is_afflicted, Action::RemoveDrones),
            (is_afflicted, Action::PurgeHack),
        ];
        wanted.into_iter().filter(|&(wanted, _)| wanted).find_map(|(_, action)| self.using(action.alone()))
    }

    /// Mines cost a gunner their shot, so they are laid only if another gunner is left, or the ship is running.
    pub fn lay_mines(&self) -> Option<Plan> {
        let design = &self.fight.ships[self.ship].design;
        let gunners = || self.fight.at_post(self.ship, Role::Gunner);
        let weapons = WeaponId::enumerate(&design.weapons);
        let mut mines = weapons.filter(|(_, arm)| arm.has(Property::Mine) && !arm.has(Property::Transposition));
        let (weapon, _) =
            mines.next().filter(|_| self.is_near() && (gunners() > 1 || self.fight.board.pieces[self.ship].fleeing))?;
        self.using(Action::LayMines.with_weapon(weapon))
    }

    /// A tractor beam pulls its catch under the guns, unless the ship wants to get away.
    pub fn haul(&self) -> Option<Plan> {
        let (fight, ship) = (self.fight, self.ship);
        let has_beam = fight.ships[ship].design.weapons.iter().any(|arm| arm.has(Property::TractorBeam));
        let (held, _) =
            has_beam.then(|| fight.held_by(ship))?.find(|&(held, _)| fight.check_haul(ship, held).is_ok())?;
        let haul = if fight.board.pieces[ship].fleeing { Haul::Push } else { Haul::Pull };
        Some((Order::Haul(held, haul), Reason::Hauls(held)))
    }

    pub fn phase_out(&self) -> Option<Plan> {
        let is_fitted = self.fight.ships[self.ship].design.is_fitted(Fitting::QuantumDefender);
        (is_fitted && self.is_near()).then(|| self.using(Action::QuantumDefender.alone())).flatten()
    }

    /// Whether the last free science officer should wait for the gunnery phase, to use an ECM module.
    pub fn saves_for_ecm(&self) -> bool {
        let it = &self.fight.ships[self.ship];
        let officers = || self.fight.at_post(self.ship, Role::ScienceOfficer);
        let acted = || it.round.acted.iter().filter(|(_, action)| action.is_for(Role::ScienceOfficer)).count();
        it.design.has_ecm() && self.is_near() && acted() + 1 >= officers()
    }

    /// What comes before a ship's ordinary shots.
    pub fn open_fire(&self) -> Option<Plan> {
        let (fight, design) = (self.fight, &self.fight.ships[self.ship].design);
        let crush = || design.creature.as_ref().and_then(|_| self.using(Action::Crush.alone()));
        let jam = || {
            let context = VolleyContext::of(self.ship, Action::ActivateEcm);
            let solution = self.enemies().find_map(|enemy| fight.firing_solutions(context, enemy).next())?;
            let volley = Volley::Ecm(Aim::with(&solution));
            fight.ready(self.ship, volley, Staffing::default()).ok()?;
            Some((volley.into(), Reason::Uses(Action::ActivateEcm)))
        };
        crush()
            .or_else(|| (design.has_ecm() && self.plays(Role::ScienceOfficer)).then(jam).flatten())
            .or_else(|| self.with_any(Action::DeployDrone, Property::Deployed).filter(|_| self.is_near()))
    }

    /// A gunner who has no shot at a ship clears a mine or a drone.
    pub fn sweep(&self) -> Option<Plan> {
        let mut weapons =
            WeaponId::all(&self.fight.ships[self.ship].design.weapons).filter(|_| !self.fight.devices.is_empty());
        weapons.find_map(|weapon| self.using(Action::Sweep.with_weapon(weapon)))
    }
}
