//! The readings that a table can switch. The first value of each is the default.

use crate::rules::Ruling;

pub const NATURAL_ROLLS: &Ruling = &Ruling { slot: 0, name: "natural-rolls", values: &["automatic", "plain"] };
pub const HALF_SR: &Ruling = &Ruling { slot: 1, name: "half-sr", values: &["down", "up"] };
pub const ZERO_SR: &Ruling = &Ruling { slot: 2, name: "zero-sr", values: &["rams", "no-ram"] };
pub const CRASH: &Ruling = &Ruling { slot: 3, name: "crash", values: &["destroys", "formula"] };
pub const SHEAR: &Ruling = &Ruling { slot: 4, name: "shear", values: &["stops", "passes"] };
pub const BLUNT_RAM: &Ruling = &Ruling { slot: 5, name: "blunt-ram", values: &["parts", "locks"] };
pub const SHARED_START: &Ruling = &Ruling { slot: 6, name: "shared-start", values: &["any-ship", "that-ship"] };
pub const ESCAPE: &Ruling = &Ruling { slot: 7, name: "escape", values: &["25", "10", "15", "40"] };

pub const HOUSE_DEFAULTS: &[&Ruling] = &[ESCAPE];
pub const ALL: &[&Ruling] = &[NATURAL_ROLLS, HALF_SR, ZERO_SR, CRASH, SHEAR, BLUNT_RAM, SHARED_START, ESCAPE];
