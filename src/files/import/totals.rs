//! How a Starfinder ship's parts add up, for the formats that store parts and not totals.

use crate::rules::starfinder::Size;
use crate::rules::starfinder::parts::SIZE_MODIFIERS;
pub use crate::rules::starfinder::parts::{ABLATIVE, ARMOUR, Bulk};

/// What a ship's size adds to its AC and TL.
pub fn size_modifier(size: Size) -> i64 {
    SIZE_MODIFIERS[size as usize].into()
}

/// What ablative armour takes from Piloting, for being uneven and for being more than the Hull Points.
pub fn unwieldiness(plates: [i64; 4], hp: i64) -> i64 {
    i64::from(plates != [plates[0]; 4]) + i64::from(plates.iter().sum::<i64>() > hp)
}

/// Shares points among the quadrants. Odd ones go forward, then aft, then to port.
pub fn evenly(total: i64) -> [i64; 4] {
    [3, 1, 0, 2].map(|odd| (total + odd) / 4)
}
