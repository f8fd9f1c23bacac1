//! The readings that a table can switch. The first value of each is the default.

use crate::rules::Ruling;

pub const COLLISION_DICE: &Ruling = &Ruling { slot: 0, name: "collision-dice", values: &["multiplied", "pooled"] };
pub const COLLISION_SPEED: &Ruling =
    &Ruling { slot: 1, name: "collision-speed", values: &["statistic", "hexes-moved"] };
pub const RAM_PATH: &Ruling = &Ruling { slot: 2, name: "ram-path", values: &["through", "to-target"] };
pub const THRESHOLDS: &Ruling = &Ruling { slot: 3, name: "thresholds", values: &["exceeded", "reached"] };
pub const NATURAL_ROLLS: &Ruling = &Ruling { slot: 4, name: "natural-rolls", values: &["plain", "automatic"] };
pub const ESCAPE: &Ruling = &Ruling { slot: 5, name: "escape", values: &["25", "10", "15", "40"] };
pub const STUNT_CRITICALS: &Ruling = &Ruling { slot: 6, name: "stunt-criticals", values: &["off", "on"] };

pub const HOUSE_DEFAULTS: &[&Ruling] = &[ESCAPE];
pub const ALL: &[&Ruling] =
    &[COLLISION_DICE, COLLISION_SPEED, RAM_PATH, THRESHOLDS, NATURAL_ROLLS, ESCAPE, STUNT_CRITICALS];
