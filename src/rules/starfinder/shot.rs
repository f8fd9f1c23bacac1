//! A free attack, apart from the map.

use super::damage::Hit;
use super::{Body, Event, Quadrant, Referee, rolls};
use crate::dice::{Ask, Dice, Part, Roller};
use crate::rules::{Check, Rulings};

/// A weapon that is ready to fire at a passing ship.
#[derive(Clone, Debug)]
pub struct Shot {
    pub weapon: usize,
    pub damage: Dice,
    pub check: Check,
}

/// Clause 5: `by` fires into the mover's aft quadrant, if it has anything to fire.
pub(super) fn free_attack(
    by: usize,
    shot: Option<&Shot>,
    mover: &mut Body,
    rulings: Rulings,
    referee: &mut Referee<impl Roller>,
) {
    referee.note(|| Event::FreeAttack { by, on: mover.id, weapon: shot.map(|shot| shot.weapon) });
    let Some(shot) = shot else { return };
    let roll = referee.check(&shot.check, rulings);
    if roll.success {
        let ask = Ask { name: rolls::FREE_ATTACK_DAMAGE, ship: by, dice: shot.damage };
        let [total] = referee.dice.sum([Part { ask, harms: [mover.id; 2] }]);
        referee.note(|| Event::WeaponDamage { ship: by, weapon: shot.weapon, dice: shot.damage, total });
        let critical_roll = rolls::ATTACKER_CRITICAL;
        let hit = Hit { damage: total.value, quadrant: Quadrant::Aft, critical: roll.critical, critical_roll };
        mover.strike(hit, rulings, referee);
    }
}
