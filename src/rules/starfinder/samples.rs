//! Plain ships, crew and weapons for tests to vary.

use super::{
    Class, Condition, Design, Member, Mount, Properties, Property, Quadrants, Role, Ship, Size, Skill, Skills, Tier,
    Weapon,
};
use crate::dice::Dice;

impl Design {
    pub fn sample(name: &str) -> Self {
        Self {
            name: name.into(),
            tier: Tier::Whole(2),
            size: Size::Medium,
            frame: None,
            speed: 8,
            turn: 1,
            maneuverability: None,
            ac: 13,
            tl: 13,
            hp: 50,
            dt: 0,
            ct: 10,
            shields: Quadrants([5; 4]),
            deflector: false,
            ablative: Quadrants::default(),
            bulkheads: 0,
            spines: None,
            piloting: None,
            pcu: 100,
            countermeasures: 0,
            computer: Default::default(),
            sensors: Default::default(),
            complement: None,
            security: 0,
            antipersonnel: 0,
            training: None,
            medical_bay: false,
            arcane_laboratory: false,
            creature: None,
            equipment: Default::default(),
            crew: vec![Member::sample(Role::Pilot)],
            weapons: Vec::new(),
        }
    }

    pub fn unhurt(self) -> Ship {
        let now = Condition::whole(&self);
        Ship::new(self, now)
    }
}

impl Member {
    /// Gunnery +5, and +9 at everything else.
    pub fn sample(role: Role) -> Self {
        let skills = Skills(std::array::from_fn(|skill| Some(if skill == Skill::Gunnery as usize { 5 } else { 9 })));
        Self {
            name: None,
            role,
            level: None,
            resolve: None,
            key_ability: None,
            mystical_gunnery: None,
            skills,
            ranks: Skills::default(),
        }
    }
}

impl Weapon {
    pub fn sample(property: Option<Property>) -> Self {
        let mut properties = Properties::default();
        property.inspect(|&property| properties.set(property, 1));
        let (mount, class, damage) = (Mount::Forward, Class::Light, Dice::new(4, 4));
        Self { name: "weapon".into(), mount, class, damage, range: 5, speed: None, properties }
    }
}
