//! What the Starfinder captain cares for, and how much. A move's score is in points of damage dealt.

use crate::tactics::bot::weights::weights;

weights! {
    /// What a point of damage taken costs at the start of a fight.
    caution: 0.4,
    /// How much less damage counts for on a strong shield, which is one that can take `shield_hits` rounds of fire.
    shield: 3.8,
    shield_hits: 2.0,
    /// How much its own fire counts for against a target that has yet to move.
    guns_on_unmoved: 0.3,
    /// How much that target's fire counts for, when the ship lies ahead of it, abeam or astern.
    fire_ahead: 0.3,
    fire_abeam: 0.45,
    fire_astern: 0.3,
    /// The range that it would like to be at, and what each hex away from that costs, as a share of its guns' damage.
    standoff: 1.0,
    pull: 0.012,
    /// What pointing at the enemy is worth, in hexes.
    heading: 0.8,
    /// How much the fire of the next nearest enemy counts for.
    crossfire: 0.7,
    /// The share of the enemy's fire that evading saves.
    evasion: 0.25,
    /// How much the threat of being rammed counts for, and how much its own ram's gain does.
    ram_threat: 3.0,
    ram_gain: 2.0,
    /// What a ram's damage to shields is worth, beside damage to the hull.
    ram_shields: 0.5,
    /// The engineer restores the shields once they lack this share of what one action restores.
    recharge: 0.3,
    /// The science officer shifts shields to a quadrant that has less than this share of them, until it has `guard`
    /// times what is left to the quadrant that they come from.
    thin: 0.5,
    guard: 3.0,
}
