//! What the Starfinder books' tables say of a ship's parts, for every reader.

use super::Draft;
use crate::dice::Dice;
use crate::files::starfinder::catalogue::{self, Listed};
use crate::rules::starfinder::Quadrant;
use crate::words::{Words, words};

words! {
    Maneuverability, "maneuverability" {
        Perfect = "perfect",
        Good = "good",
        Average = "average",
        Poor = "poor",
        Clumsy = "clumsy",
    }
}

impl Maneuverability {
    pub fn turn(self) -> i32 {
        self as i32
    }

    pub fn piloting(self) -> i32 {
        2 - self.turn()
    }
}

words! {
    Range, "range" { Short = "short", Medium = "medium" | "mid", Long = "long" }
}

impl Range {
    pub fn hexes(self) -> i32 {
        [5, 10, 20][self as usize]
    }
}

/// The modifier of cut-rate sensors.
pub const CUT_RATE: i32 = -2;

/// The damage of spines of this mark.
pub fn spines(mark: i32) -> Option<&'static str> {
    ["1d4", "3d4", "5d4", "8d4", "12d4"].get(usize::try_from(mark).ok()?.checked_sub(1)?).copied()
}

/// The catalogue's entry for "coilgun", "coilguns" or "linked coilguns", and the damage that goes with that name.
pub fn listed(name: &str) -> Option<(&'static Listed, Dice)> {
    let name = name.to_lowercase();
    let (name, linked) = name.strip_prefix("linked").map_or((name.as_str(), 1), |name| (name, 2));
    let singular = |(plural, single)| catalogue::get(&format!("{}{single}", name.strip_suffix(plural)?));
    let listed = [("", ""), ("s", ""), ("es", ""), ("ies", "y")].into_iter().find_map(singular)?;
    let each = listed.damage.0;
    Some((listed, Dice { count: each.count * linked, plus: each.plus * linked, ..each }))
}

impl Draft {
    pub(super) fn set_quadrants(&mut self, key: &str, points: [impl Into<toml::Value>; 4]) {
        for (quadrant, points) in Quadrant::ALL.iter().zip(points) {
            self.set(&format!("{key}.{quadrant}"), points);
        }
    }
}
