//! Shots that no gunner takes: those of automated weapons, mines and drones.

use super::impact::Impact;
use super::lasting::pick;
use super::{
    Action, DeviceKind, Event, Fight, FiringSolution, FreeAttack, Property, Quadrant, Referee, System, VolleyContext,
    rolls,
};
use crate::dice::Roller;
use crate::rules::{Bonus, Check, Difficulty, Game, ShipId, Status, WeaponId};

#[derive(Clone, Copy, Debug)]
pub(super) struct UnmannedShot {
    pub ship: ShipId,
    pub weapon: WeaponId,
    pub target: ShipId,
    pub quadrant: Quadrant,
    pub from: Option<DeviceKind>,
}

impl Fight {
    /// Makes the attack, and gives whether it hit, or for a mine whether that is used up.
    pub(super) fn fire_unmanned(
        &mut self,
        shot: UnmannedShot,
        [bonus, against]: [Bonus; 2],
        referee: &mut Referee<impl Roller>,
    ) -> bool {
        const MINE_SPEED: i32 = 4;
        let UnmannedShot { ship, weapon, target, quadrant, from } = shot;
        let design = self.ships[ship].design.clone();
        let (arm, is_mine) = (&design.weapons[weapon], from == Some(DeviceKind::Mine));
        referee.note(|| Event::FiresUnmanned { ship, weapon: arm.name.clone(), target, from });
        let difficulty = if is_mine || arm.speed.is_some() { Difficulty::Tl } else { Difficulty::Ac };
        let check = Check { difficulty, ..self.attack(rolls::GUNNERY, ship, bonus, target, against) };
        let mut result = referee.check(&check, self.board.rulings);
        let distance = self.distance(ship, target);
        let solution = FiringSolution { weapon, target, quadrant, distance, ..FiringSolution::default() };
        if from.is_none() && arm.speed.is_some() {
            let solution = FiringSolution { arc: self.arcs(ship, target)[0], ..solution };
            self.launch(design.tier.whole(), Impact::plain(ship, solution), &check, result, &mut None, referee);
            return result.success;
        }
        if !result.success && arm.has(Property::Quantum) {
            referee.note(|| Event::QuantumReroll {});
            result = referee.check(&check, self.board.rulings);
        }
        let result = self.past_phasing(target, &check, result, referee);
        if result.success && !(is_mine && self.shoots_down(target, quadrant, MINE_SPEED, ship, referee)) {
            let impact =
                Impact { roll: Some(result), margin: check.margin(result.die), ..Impact::plain(ship, solution) };
            self.impact(impact, &mut None, referee);
        }
        result.success
    }

    /// As a round ends, each automated weapon that nobody has fired shoots at the nearest enemy on which it bears.
    pub(super) fn fire_automated(&mut self, ship: ShipId, referee: &mut Referee<impl Roller>) {
        let it = &self.ships[ship];
        if it.round.armed.is_none()
            || it.free_attack == FreeAttack::Hold
            || !it.design.weapons.iter().any(|arm| arm.has(Property::Automated))
        {
            return;
        }
        let design = it.design.clone();
        for (weapon, arm) in WeaponId::enumerate(&design.weapons).filter(|(_, arm)| arm.has(Property::Automated)) {
            let active = self.foes(ship).filter(|&foe| self.status(foe) == Status::Active);
            let aim = |foe| self.firing_solution(VolleyContext::of(ship, Action::Shoot), weapon, foe).ok();
            let mut solutions = Vec::from_iter(active.filter_map(aim));
            let nearest = solutions.iter().map(|it| it.distance).min();
            solutions.retain(|it| Some(it.distance) == nearest);
            let Some(solution @ FiringSolution { target, quadrant, .. }) = pick(ship, &solutions, referee) else {
                continue;
            };
            let array = self.array_for(ship, arm, System::weapons(solution.arc));
            let bonus = self.with_damage(
                ship,
                Action::Shoot,
                Some(array),
                Bonus::of(referee.working, design.tier.whole(), "tier"),
            );
            let bonus = self.with_weapon_penalties(ship, &solution, bonus);
            let against = self.defence(target, quadrant, arm.speed.is_some(), referee.working);
            self.ships[ship].round.fired |= 1 << weapon.0;
            self.ships[ship].shots[weapon] += 1;
            self.fire_unmanned(UnmannedShot { ship, weapon, target, quadrant, from: None }, [bonus, against], referee);
        }
    }
}
