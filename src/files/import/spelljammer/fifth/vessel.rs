//! A 5e or Wildjammer ship as it is printed, whatever format it came in.

use super::attack::Attack;
use crate::rules::spelljammer::HIT_POINTS_A_HULL_POINT;

/// The units that a game prints, against those of the ramming rules.
#[derive(Debug, PartialEq, Eq)]
pub struct Scale {
    /// What it calls the damage that a ship can take.
    pub points: &'static str,
    pub points_a_hull_point: i64,
    pub feet_a_rating: i64,
    pub feet_a_hex: i64,
}

impl Scale {
    pub const FIFTH: Self = Self {
        points: "hit points",
        points_a_hull_point: HIT_POINTS_A_HULL_POINT as i64,
        feet_a_rating: 10,
        feet_a_hex: 150,
    };
    /// At these rates Wildjammer's classes and weapons come out near the 2nd edition's of the same names.
    pub const WILDJAMMER: Self =
        Self { points: "Wildjammer hull points", points_a_hull_point: 4, feet_a_rating: 500, feet_a_hex: 1000 };
}

/// A figure is `None` if the ship does not print it as one number.
#[derive(Debug, Default)]
pub struct Vessel {
    pub name: String,
    /// Its class, where that is given apart from its name.
    pub model: String,
    pub is_wildjammer: bool,
    pub ac: Option<i64>,
    pub points: Option<i64>,
    pub points_left: Option<i64>,
    pub damage_threshold: Option<i64>,
    pub bulwark: Option<i64>,
    /// In feet.
    pub speed: Option<i64>,
    /// In degrees. Only Wildjammer has it.
    pub turn: Option<i64>,
    pub keel_and_beam: Option<[i64; 2]>,
    /// Only Wildjammer's is a measure of size.
    pub most_crew: Option<i64>,
    /// The text of its damage immunities, resistances and vulnerabilities.
    pub defences: [String; 3],
    pub parts: Vec<Part>,
    /// Whether its weapons are the examples that its description suggests.
    pub has_example_weapons: bool,
}

/// A weapon, ram, fitting or trait.
#[derive(Debug)]
pub struct Part {
    pub name: String,
    pub count: i64,
    /// Whether it is listed among the weapons. One that is not may still make an attack.
    pub is_weapon: bool,
    pub attack: Attack,
}

impl Vessel {
    pub fn scale(&self) -> &'static Scale {
        if self.is_wildjammer { &Scale::WILDJAMMER } else { &Scale::FIFTH }
    }
}

impl Part {
    /// From a heading such as "2 Ballistae (Crew: 3 each)", and the rules under it.
    pub fn new(heading: &str, rules: &str, is_weapon: bool) -> Self {
        let (name, count) = super::prose::name_and_count(heading);
        Self { name, count, is_weapon, attack: Attack::in_rules(rules) }
    }
}

/// A quotient to the nearest whole number, and at least 1.
pub fn nearest(amount: i64, each: i64) -> i64 {
    ((amount + each / 2) / each).max(1)
}
