//! What each difficulty means in risk to the party, when bots play both sides.

use crate::rules::Challenge;
use crate::words::Words;

/// The most rounds of a fight that fits an evening.
pub const EVENING: usize = 10;

/// For each difficulty, the least chance to win that counts as it, and the chance that is aimed for, in per cent.
const CHANCES: [[u8; 2]; 5] = [[93, 96], [85, 89], [73, 79], [55, 64], [35, 45]];

impl Challenge {
    pub fn aim(self) -> f64 {
        f64::from(CHANCES[self as usize][1]) / 100.0
    }

    /// The least and the most that the party's chance to win can be, in per cent.
    pub fn chances(self) -> [u8; 2] {
        [CHANCES[self as usize][0], (self as usize).checked_sub(1).map_or(100, |easier| CHANCES[easier][0])]
    }

    /// The difficulty of a fight that the party has this chance to win. It is `None` if that is too small even for epic.
    pub fn of_chance(chance: f64) -> Option<Self> {
        Self::ALL.iter().copied().find(|it| 100.0 * chance >= f64::from(it.chances()[0]))
    }
}
