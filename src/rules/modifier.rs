//! Labelled modifiers that the GM adds by hand.

use crate::dice::RollName;
use serde::{Deserialize, Serialize};

use super::Bonus;
use crate::words::{Words, words};

words! {
    /// What a modifier applies to.
    #[non_exhaustive]
    Stat, "thing to modify" {
        /// A Piloting check, in Starfinder.
        Piloting = "piloting",
        /// An attack roll, which Starfinder calls a gunnery check.
        Attack = "attack" | "gunnery",
        /// Any other check of the crew's.
        Check = "check" | "crew",
        /// The damage that the ship deals.
        Damage = "damage",
        /// The ship's Armor Class.
        Ac = "ac",
        /// The roll for the order of moving, which Spelljammer calls initiative.
        HelmOrder = "helm-order" | "initiative",
        /// A captain's check. This and those that follow are Starfinder's, and each is one named roll.
        Captain = "captain",
        /// An Engineering check.
        Engineering = "engineering",
        /// A Computers check.
        Computers = "computers",
        /// An Athletics check.
        Athletics = "athletics",
        /// An Acrobatics check.
        Acrobatics = "acrobatics",
        /// A Mysticism check.
        Mysticism = "mysticism",
        /// A Perception check.
        Perception = "perception",
        /// A Life Science check.
        LifeScience = "life-science",
        /// A boarding attack by the ship's boarders.
        Boarding = "boarding",
        /// The check that keeps one of the ship's projectiles on course.
        Tracking = "tracking",
        /// The check to shoot a projectile down.
        PointDefence = "point-defence" | "point-defense",
        /// The gunnery check of a free attack.
        FreeAttack = "free-attack",
        /// The attack of the ship's spines.
        Spines = "spines",
        /// The check to escape an asteroid or a vortex.
        Hazard = "hazard",
    }
}

impl Stat {
    /// Whether it stands for one named roll, where the others stand for a whole kind.
    pub(crate) fn is_one_roll(self) -> bool {
        self >= Self::HelmOrder
    }

    pub(crate) fn names(self, roll: &RollName) -> bool {
        self.is_one_roll() && self.spellings().contains(&roll.word)
    }

    /// Whether a game that has these rolls has anything for it to apply to.
    pub(crate) fn fits(self, rolls: &[&RollName]) -> bool {
        !self.is_one_roll() || rolls.iter().any(|roll| self.names(roll))
    }
}

/// A bonus or a penalty that the GM gives a ship.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Modifier {
    /// What it applies to.
    pub stat: Stat,
    /// How much it adds.
    pub amount: i32,
    /// What it is called in the working of a roll, such as "captain's demand".
    pub label: String,
}

impl Modifier {
    /// The label may be empty.
    pub fn new(stat: Stat, amount: i32, label: impl Into<String>) -> Self {
        Self { stat, amount, label: label.into() }
    }
}

/// The modifiers waiting on one ship.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Modifiers(pub Vec<Modifier>);

impl Modifiers {
    /// The most that can wait on one ship.
    pub const MOST: usize = 20;

    /// A modifier serves one roll; one to AC, one round.
    #[inline]
    pub fn spend(&mut self, stat: Stat) {
        self.0.retain(|modifier| modifier.stat != stat);
    }

    /// Uses up those that are aimed at one named roll.
    #[inline]
    pub fn spend_roll(&mut self, roll: &RollName) {
        self.0.retain(|modifier| !modifier.stat.names(roll));
    }

    #[inline]
    pub fn onto(&self, stat: Stat, bonus: Bonus) -> Bonus {
        self.add(|it| it == stat, bonus)
    }

    /// Adds those that are aimed at one named roll.
    #[inline]
    pub fn onto_roll(&self, roll: &RollName, bonus: Bonus) -> Bonus {
        self.add(|stat| stat.names(roll), bonus)
    }

    #[inline]
    fn add(&self, applies: impl Fn(Stat) -> bool, bonus: Bonus) -> Bonus {
        if self.0.is_empty() {
            return bonus;
        }
        let waiting = self.0.iter().filter(|modifier| applies(modifier.stat));
        waiting.fold(bonus, |bonus, modifier| bonus.with_named(modifier.amount, || modifier.label.clone().into()))
    }
}
