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
pub const CREW_CRITICALS: &Ruling = &Ruling { slot: 7, name: "crew-criticals", values: &["off", "on"] };
pub const BOARDING_RESISTANCE: &Ruling =
    &Ruling { slot: 8, name: "boarding-resistance", values: &["printed", "plus-ten"] };
pub const CAPTURE: &Ruling = &Ruling { slot: 9, name: "capture", values: &["over-half", "to-the-last"] };
pub const PRIZE: &Ruling = &Ruling { slot: 10, name: "prize", values: &["withdrawn", "changes-sides"] };
pub const DECK_FIGHT: &Ruling = &Ruling { slot: 11, name: "deck-fight", values: &["roll", "pause"] };
pub const FAILED_DEMAND: &Ruling = &Ruling { slot: 12, name: "failed-demand", values: &["spent", "kept"] };
pub const HELM_ORDER_DAMAGE: &Ruling = &Ruling { slot: 13, name: "helm-order-damage", values: &["ignored", "counted"] };
pub const TURRET_DAMAGE: &Ruling = &Ruling { slot: 14, name: "turret-damage", values: &["its-arc", "worst-arc"] };

pub const HOUSE_DEFAULTS: &[&Ruling] = &[ESCAPE, CAPTURE, PRIZE];
pub const ALL: &[&Ruling] = &[
    COLLISION_DICE,
    COLLISION_SPEED,
    RAM_PATH,
    THRESHOLDS,
    NATURAL_ROLLS,
    ESCAPE,
    STUNT_CRITICALS,
    CREW_CRITICALS,
    BOARDING_RESISTANCE,
    CAPTURE,
    PRIZE,
    DECK_FIGHT,
    FAILED_DEMAND,
    HELM_ORDER_DAMAGE,
    TURRET_DAMAGE,
];
