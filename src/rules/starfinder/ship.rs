//! A starship's statistics, and its present condition.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::{Creature, Equipment, Maneuverability, Member, System, SystemState, Systems, Training, Weapon};
use crate::dice::Dice;
use crate::hex::Side;
use crate::rules::Status;
use crate::words::words;

words! {
    Size, "size" {
        Tiny = "tiny",
        Small = "small",
        Medium = "medium",
        Large = "large",
        Huge = "huge",
        Gargantuan = "gargantuan",
        Colossal = "colossal",
        Supercolossal = "supercolossal",
    }
}

impl Size {
    pub fn value(self) -> i32 {
        self as i32 + 1
    }
}

words! {
    /// A quarter of a ship's shields, and the firing arc on that side.
    #[derive(Default)]
    Quadrant, "quadrant" {
        #[default]
        Forward = "forward" | "front" | "bow" | "fore",
        Port = "port",
        Starboard = "starboard",
        Aft = "aft" | "rear" | "stern",
    }
}

impl Quadrant {
    /// The quadrant behind a side of the ship's hex.
    pub fn behind(side: Side) -> Self {
        match side {
            Side::Front => Self::Forward,
            Side::FrontStarboard | Side::RearStarboard => Self::Starboard,
            Side::Rear => Self::Aft,
            Side::RearPort | Side::FrontPort => Self::Port,
        }
    }
}

/// A number for each quadrant.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Quadrants(pub [i32; 4]);

impl Quadrants {
    pub fn total(self) -> i32 {
        self.0.iter().sum()
    }
}

impl Index<Quadrant> for Quadrants {
    type Output = i32;

    fn index(&self, quadrant: Quadrant) -> &i32 {
        &self.0[quadrant as usize]
    }
}

impl IndexMut<Quadrant> for Quadrants {
    fn index_mut(&mut self, quadrant: Quadrant) -> &mut i32 {
        &mut self.0[quadrant as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Tier {
    /// A tier of 1/2, 1/3 or 1/4, given by the number below the line.
    Fraction(i32),
    Whole(i32),
}

impl Tier {
    /// Rounded down, as all fractions are.
    pub fn whole(self) -> i32 {
        match self {
            Self::Fraction(_) => 0,
            Self::Whole(tier) => tier,
        }
    }

    /// One and a half times the tier, which is what it adds to a DC.
    pub fn and_a_half(self) -> i32 {
        self.whole() * 3 / 2
    }
}

impl fmt::Display for Tier {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Fraction(over) => write!(f, "1/{over}"),
            Self::Whole(tier) => write!(f, "{tier}"),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Computer {
    pub bonus: i32,
    /// How many checks a round can have the bonus.
    pub nodes: i32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sensors {
    /// The range increment, in hexes. A ship with no sensors has 0.
    pub range: i32,
    pub modifier: i32,
    /// Whether an NPC's Computers leaves the modifier out, as a player character's always does.
    pub separate: bool,
}

impl Default for Sensors {
    fn default() -> Self {
        Self { range: 10, modifier: 0, separate: false }
    }
}

/// The stat block: what a fight does not change.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    pub name: String,
    pub tier: Tier,
    pub size: Size,
    pub frame: Option<String>,
    pub speed: i32,
    pub turn: i32,
    /// Its maneuverability, where armour has made that differ from what its turn distance suggests.
    pub maneuverability: Option<Maneuverability>,
    pub ac: i32,
    pub tl: i32,
    pub hp: i32,
    pub dt: i32,
    pub ct: i32,
    /// Shield Points, or a deflector's Defense Values.
    pub shields: Quadrants,
    pub deflector: bool,
    pub ablative: Quadrants,
    /// The mark of its reinforced bulkheads, 0 to 5.
    pub bulkheads: i32,
    pub spines: Option<Dice>,
    /// Its Piloting modifier, where that is not the one that its speed and maneuverability give.
    pub piloting: Option<i32>,
    pub pcu: i32,
    pub countermeasures: i32,
    pub computer: Computer,
    pub sensors: Sensors,
    /// Everyone aboard, the listed crew among them.
    pub complement: Option<i32>,
    /// What its locks and countermeasures add to its Boarding Resistance.
    pub security: i32,
    /// What its antipersonnel weapon adds, while it is loaded.
    pub antipersonnel: i32,
    pub training: Option<Training>,
    pub medical_bay: bool,
    pub arcane_laboratory: bool,
    /// Only a living ship has this.
    pub creature: Option<Creature>,
    pub equipment: Equipment,
    pub crew: Vec<Member>,
    pub weapons: Vec<Weapon>,
}

/// What damage changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Condition {
    pub hull: i32,
    pub shields: Quadrants,
    pub ablative: Quadrants,
    pub systems: Systems,
    /// For each system, how many steps better than its damage a patch makes it work, or [`Self::QUICK_FIX`].
    pub patches: [u8; 8],
    /// One bit for each system whose patch was a natural 20, and will take the next critical in its place.
    pub sturdy: u8,
    /// One bit for each quadrant in which the hull has been damaged. It is kept only for a ship that has pod weapons.
    pub breached: u8,
    /// Whether a blow to a creature's brain makes its actions fail: bit 0 for this round, and bit 1 for the next.
    pub dazed: u8,
    /// How many of the complement have fallen aboard the ship, and how many as boarders.
    pub casualties: i32,
    pub boarders_lost: i32,
    /// The Resolve Points that its NPC crew share.
    pub resolve: i32,
}

impl Condition {
    /// In `patches`, this says that a quick fix has removed the system's condition for the rest of the fight.
    pub const QUICK_FIX: u8 = 3;

    /// The condition that a system has, before any patch makes it work better.
    pub fn damage_to(&self, system: System) -> SystemState {
        if self.patches[system as usize] == Self::QUICK_FIX { SystemState::Working } else { self.systems[system] }
    }

    /// Whether damage has reached the hull since an earlier moment. Ablative armour is temporary Hull Points, so it counts.
    pub(super) fn is_breached_since(&self, earlier: &Self) -> bool {
        (self.hull, self.ablative) != (earlier.hull, earlier.ablative)
    }

    pub fn whole(design: &Design) -> Self {
        Self {
            hull: design.hp,
            shields: design.shields,
            ablative: design.ablative,
            systems: Systems::default(),
            patches: [0; 8],
            sturdy: 0,
            breached: 0,
            dazed: 0,
            casualties: 0,
            boarders_lost: 0,
            resolve: design.tier.whole() / 5 + 3,
        }
    }
}

impl Design {
    /// The Critical Threshold of a ship with this many Hull Points.
    pub fn usual_ct(hp: i32) -> i32 {
        (hp / 5).max(1)
    }

    /// What the ship adds to a player character's Piloting, for its maneuverability and its thrusters.
    pub fn piloting_modifier(&self) -> i32 {
        let thrusters = match self.speed {
            speed if self.size == Size::Supercolossal => (6 - speed.clamp(4, 8)) / 2,
            ..=4 => 2,
            5..=7 => 1,
            8..=11 => 0,
            12..=13 => -1,
            14.. => -2,
        };
        self.piloting.unwrap_or(self.maneuverability().piloting() + thrusters)
    }

    /// What a ship is with this much hull left (clause 16). A living ship is never merely disabled.
    #[inline]
    pub fn status(&self, hull: i32) -> Status {
        match hull {
            1.. => Status::Active,
            _ if hull < -self.hp || self.creature.is_some() => Status::Destroyed,
            _ => Status::Disabled,
        }
    }
}
