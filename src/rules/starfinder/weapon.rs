//! Starship weapons, ramming prows among them.

use super::{Design, Properties, Property, Quadrant, Size};
use crate::dice::Dice;
use crate::rules::WeaponId;
use crate::words::words;

words! {
    Mount, "arc" {
        Forward = "forward" | "front" | "bow" | "fore",
        Port = "port",
        Starboard = "starboard",
        Aft = "aft" | "rear" | "stern",
        Turret = "turret",
    }
}

impl Mount {
    pub fn covers(self, arc: Quadrant) -> bool {
        self == Self::Turret || self as usize == arc as usize
    }
}

words! {
    Class, "weapon class" {
        Light = "light",
        Heavy = "heavy",
        Capital = "capital",
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Weapon {
    pub name: String,
    pub mount: Mount,
    pub class: Class,
    pub damage: Dice,
    /// The range increment, in hexes.
    pub range: i32,
    /// A tracking weapon's speed.
    pub speed: Option<i32>,
    pub properties: Properties,
}

impl Weapon {
    pub fn has(&self, property: Property) -> bool {
        self.properties.has(property)
    }

    /// Twice its average damage, with a force field at its full strength.
    pub fn twice_mean(&self) -> i32 {
        self.damage.twice_mean() + 2 * self.properties.value(Property::ForceField).unwrap_or(0)
    }

    pub fn is_direct_fire(&self) -> bool {
        !self.has(Property::Ramming)
            && !self.has(Property::Melee)
            && !self.is_ecm()
            && !self.is_launcher()
            && self.speed.is_none()
    }

    /// Whether it puts mines or drones on the map, and is never fired itself.
    pub fn is_launcher(&self) -> bool {
        self.has(Property::Mine) || self.has(Property::Deployed)
    }

    /// How often it can be used in a fight. With `None` it never runs out.
    pub fn most_shots(&self) -> Option<i32> {
        self.properties.value(Property::Limited).or(self.has(Property::Deployed).then_some(3))
    }

    /// What an orbital weapon loses against a ship of this size.
    pub(super) fn orbital_penalty(&self, size: Size) -> i32 {
        match size {
            _ if !self.has(Property::Orbital) => 0,
            Size::Tiny | Size::Small | Size::Medium => -4,
            Size::Large | Size::Huge | Size::Gargantuan => -2,
            Size::Colossal | Size::Supercolossal => 0,
        }
    }

    /// A module does no damage. A weapon that does, and has a module's property too, is a gunner's.
    pub fn is_ecm(&self) -> bool {
        self.properties.ecm && self.damage.most() == 0
    }

    /// Capital weapons cannot target Tiny or Small ships.
    pub fn can_target(&self, size: Size) -> bool {
        self.class != Class::Capital || size > Size::Small
    }
}

impl Design {
    /// The weapon with the highest average damage among those that `fit`. Of equals, it is the first.
    pub fn best_weapon(&self, fit: impl Fn(WeaponId, &Weapon) -> bool) -> Option<WeaponId> {
        let fitting = WeaponId::enumerate(&self.weapons).filter(|&(at, weapon)| fit(at, weapon));
        fitting.min_by_key(|(_, weapon)| -weapon.twice_mean()).map(|(at, _)| at)
    }

    pub fn has_ecm(&self) -> bool {
        self.weapons.iter().any(Weapon::is_ecm)
    }

    pub fn has_prow(&self) -> bool {
        self.weapons.iter().any(|weapon| weapon.has(Property::Ramming))
    }
}
