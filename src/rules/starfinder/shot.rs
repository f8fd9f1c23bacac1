//! Free attacks and the attacks of spines. They need no map, so the odds of a ram can include them.

use super::damage::{Hit, HitKind};
use super::{Body, Event, Quadrant, Referee, rolls};
use crate::dice::{DamagePart, Dice, RollName, RollRequest, Roller, Total};
use crate::rules::{Check, Rulings, ShipId, WeaponId, Working};

/// A weapon that is ready to fire at a passing ship.
#[derive(Clone, Debug)]
pub struct Shot {
    /// This is `None` for spines, which are not among the ship's weapons.
    pub weapon: Option<WeaponId>,
    pub damage: Dice,
    pub kind: HitKind,
    pub check: Check,
}

/// Clause 5: `by` fires into the mover's aft quadrant, if it has anything to fire.
pub(super) fn free_attack(
    by: &Body,
    shot: Option<&Shot>,
    holds_fire: bool,
    mover: &mut Body,
    rulings: Rulings,
    referee: &mut Referee<impl Roller>,
) {
    let (ship, target) = (by.id, mover.id);
    referee.interruption(|referee| {
        let Some(shot @ &Shot { weapon: Some(weapon), .. }) = shot else {
            return referee.note(|| Event::NoFreeAttack { ship, target, held: Some(holds_fire) });
        };
        let weapon = &by.design.weapons[weapon];
        referee.note(|| Event::FreeAttack { ship, target, weapon: weapon.name.clone() });
        if let Some((total, hit)) = shot.roll(rolls::FREE_ATTACK_DAMAGE, target, Quadrant::Aft, rulings, referee) {
            referee.note(|| Event::WeaponDamage { weapon: weapon.name.clone(), dice: shot.damage, total });
            mover.strike(hit, rulings, referee);
            // A free attack is worked out apart from the map, so it cannot apply what outlasts the hit.
            if referee.working == Working::Shown && weapon.properties.lasting().next().is_some() {
                referee.note(|| Event::LeftToGm {
                    weapon: weapon.name.clone(),
                    properties: weapon.properties.lasting().collect(),
                });
            }
        }
    });
}

pub(super) fn spines(
    by: ShipId,
    shot: &Shot,
    attacker: &mut Body,
    quadrant: Quadrant,
    rulings: Rulings,
    referee: &mut Referee<impl Roller>,
) {
    referee.interruption(|referee| {
        referee.note(|| Event::Spines { ship: by, target: attacker.id });
        if let Some((total, hit)) = shot.roll(rolls::SPINES_DAMAGE, attacker.id, quadrant, rulings, referee) {
            referee.note(|| Event::SpinesDamage { dice: shot.damage, total });
            attacker.strike(hit, rulings, referee);
        }
    });
}

impl Shot {
    fn roll(
        &self,
        name: &'static RollName,
        target: ShipId,
        quadrant: Quadrant,
        rulings: Rulings,
        referee: &mut Referee<impl Roller>,
    ) -> Option<(Total, Hit)> {
        let roll = Some(referee.check(&self.check, rulings)).filter(|roll| roll.success)?;
        let ask = RollRequest { name, ship: self.check.ship, dice: self.damage };
        let [total] = referee.dice.sum([DamagePart { ask, harms: [target; 2] }]);
        let hit = Hit::new(total.value, quadrant, rolls::ATTACKER_CRITICAL);
        Some((total, Hit { kind: self.kind, least: self.damage.least(), ..hit.rolled(roll) }))
    }
}
