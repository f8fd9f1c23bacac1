//! The random bot. Each kind of order is about as likely as another, or plain moves would swamp the rest.
//!
//! It picks an order by its place in a list, so any change to the list changes every fight that has been run from a
//! seed. That is why it keeps lists of its own here, which a new row in the table of actions does not alter.

use super::Bridge;
use crate::dice::Seeded;
use crate::hex::Facing;
use crate::rules::starfinder::{
    Action, Aim, Attack, Beam, CrewAction, Critical, Fight, Move, MoveLimits, Order, Phase, Power, Quadrant, Role,
    ShieldShare, ShieldShift, Staffing, System, Volley, VolleyContext,
};
use crate::rules::{MemberId, Path, ShipId};
use crate::tactics::bot::one_of;
use crate::words::Words;

impl Bridge<'_> {
    /// Gives `None` to pass.
    pub fn at_random(&mut self) -> Option<Order> {
        const TRIES: usize = 8;
        let (fight, ship, luck) = (self.fight, self.ship, &mut Seeded::new(self.brief.luck));
        let station = self.brief.station;
        let plays = |role| station.is_none_or(|station| station == role) && fight.is_crewed(ship);
        if self.must_move() && plays(Role::Pilot) {
            let way = (0..TRIES).find_map(|_| self.any_move(luck));
            return Some(way.unwrap_or(Move::Fly(Path::default())).into());
        }
        if luck.below(4) == 0 {
            return None;
        }
        if fight.phase == Phase::Gunnery && plays(Role::Gunner) && luck.below(4) > 0 {
            let mut volleys = volleys(fight, ship);
            volleys.retain(|&volley| fight.ready(ship, volley, Staffing::default()).is_ok());
            return one_of(luck, &volleys).map(|&volley| volley.into());
        }
        let mut orders = crew_actions(fight, ship);
        orders.retain(|&order| order.action.role().is_some_and(plays) && fight.is_time_for(ship, order));
        (0..TRIES)
            .filter_map(|_| one_of(luck, &orders))
            .find(|&&order| self.attempt(order).is_some())
            .map(|&order| order.into())
    }

    fn any_move(&mut self, luck: &mut Seeded) -> Option<Move> {
        let (fight, ship) = (self.fight, self.ship);
        let (hexes, kind) = (luck.below(fight.speed(ship) as u32 / 2 + 1) as i32, luck.below(10));
        let mut path = |allowance: MoveLimits| one_of(luck, &self.memory.tables.get(allowance.search()).paths).copied();
        let way = match kind {
            0..=2 => Move::Fly(path(fight.allowance(ship))?),
            3 => Move::Evade(path(fight.allowance(ship))?),
            4 => Move::BarrelRoll(path(fight.allowance_for(ship, Action::BarrelRoll))?),
            5 => Move::BackOff(hexes),
            6 => Move::FlipAndBurn(hexes),
            7 => Move::Slide(*one_of(luck, Beam::ALL)?, hexes),
            8 => Move::TurnInPlace(1 + luck.below(5) as i32),
            _ => {
                let (target, attack) = (self.nearest().filter(|_| self.brief.rams)?, *one_of(luck, Attack::ALL)?);
                return self.attack(attack, target, *one_of(luck, Facing::ALL)?).map(|(way, _)| way);
            }
        };
        (fight.assign_helm(ship, way.action(), Staffing::default()).is_ok() && fight.course(ship, way).is_ok())
            .then_some(way)
    }
}

/// The crew actions that it picks from, whether or not the rules allow them now.
fn crew_actions(fight: &Fight, ship: ShipId) -> Vec<CrewAction> {
    use Action::*;
    let mut orders = Vec::new();
    for member in MemberId::all(&fight.ships[ship].design.crew) {
        orders.extend([Demand, Encourage, Orders].map(|action| action.helping(member)));
    }
    for &phase in Phase::ALL {
        orders.extend(fight.foes(ship).map(|foe| Taunt.at_in_phase(foe, phase)).chain([Speech.in_phase(phase)]));
    }
    for &power in Power::ALL {
        orders.extend([
            Divert.powering(power, ShieldShare::Weakest),
            Overpower.powering_all_but(power, ShieldShare::Weakest),
        ]);
    }
    for &to in Quadrant::ALL {
        let others = Quadrant::ALL.iter().filter(|&&from| from != to);
        orders.extend(others.map(|&from| Balance.shifting(Some(ShieldShift { from, to, points: None }))));
        orders.push(Divert.powering(Power::Shields, ShieldShare::To(to)));
    }
    for &system in System::ALL {
        orders.extend([Patch, HoldTogether, QuickFix].map(|action| action.on(system)));
        if matches!(fight.patch_actions(ship, system), Ok(2..)) {
            orders.push(CrewAction { quickly: true, ..Patch.on(system) });
        }
    }
    for foe in fight.foes(ship) {
        orders.extend([Scan, LockOn, Countermeasures].map(|action| action.at(foe)));
        orders.extend(Critical::SYSTEMS.map(|system| TargetSystem.at_system(foe, system)));
    }
    orders.extend([Balance, CutFree, Maneuver, Gambit, BreakFree, Release].map(Action::alone));
    orders
}

/// The shots that it picks from, whether or not a gunner is free to take them.
fn volleys(fight: &Fight, ship: ShipId) -> Vec<Volley> {
    let mut volleys = Vec::new();
    for target in fight.foes(ship) {
        for solution in fight.firing_solutions(VolleyContext::of(ship, Action::SnapShot), target) {
            volleys
                .extend([Volley::Shoot, Volley::SnapShot, Volley::Precise].map(|volley| volley(Aim::with(&solution))));
        }
        volleys.push(Volley::AtWill([Aim::at(target); 2]));
        volleys.extend(Quadrant::ALL.iter().map(|&arc| Volley::Broadside(arc, target, Default::default())));
    }
    volleys
}
