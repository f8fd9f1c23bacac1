//! How a Starfinder ship's parts add up, for the formats that store parts and not totals.

use crate::rules::starfinder::Size;

/// What a ship's size adds to its AC and TL.
pub fn size_modifier(size: Size) -> i64 {
    [2, 1, 0, -1, -2, -4, -8, -8][size as usize]
}

/// The grades of a kind of armour at which TL becomes 1 worse, and those at which the turn becomes 1 longer.
pub struct Bulk {
    tl: &'static [i64],
    turn: &'static [i64],
}

/// Its grade is its mark.
pub const ARMOUR: Bulk = Bulk { tl: &[5, 9, 12, 15], turn: &[9, 12, 15] };
/// Its grade is its points.
pub const ABLATIVE: Bulk = Bulk { tl: &[52, 120, 460, 520], turn: &[120, 240] };

impl Bulk {
    pub fn tl(&self, grade: i64) -> i64 {
        -reached(self.tl, grade)
    }

    pub fn turn(&self, grade: i64) -> i64 {
        reached(self.turn, grade)
    }
}

fn reached(steps: &[i64], grade: i64) -> i64 {
    steps.iter().filter(|&&step| grade >= step).count() as i64
}

/// What ablative armour takes from Piloting, for being uneven and for being more than the Hull Points.
pub fn unwieldiness(plates: [i64; 4], hp: i64) -> i64 {
    i64::from(plates != [plates[0]; 4]) + i64::from(plates.iter().sum::<i64>() > hp)
}

/// Shares points among the quadrants. Odd ones go forward, then aft, then to port.
pub fn evenly(total: i64) -> [i64; 4] {
    [3, 1, 0, 2].map(|odd| (total + odd) / 4)
}
