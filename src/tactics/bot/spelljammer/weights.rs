//! What the Spelljammer captain cares for, and how much. A move's score is in shares of a ship's hull.

use crate::tactics::bot::weights::weights;

weights! {
    /// What the enemy's fire costs, beside what its own gains.
    fire_taken: 0.8,
    /// How much a weapon counts for if it will be loaded in the next round, and if it will take longer.
    nearly_loaded: 0.1,
    loading: 0.01,
    /// What each hex between it and the nearest enemy costs.
    pull: 0.003,
    /// What pointing at that enemy is worth, and each point of speed.
    heading: 0.008,
    momentum: 0.0007,
    /// How much the ram that an enemy could make next counts for, and the one that it could make itself.
    ram_threat: 4.0,
    ambush: 0.3,
    /// What the chance of being struck back after a miss costs.
    exposure: 0.6,
    /// What the harm that its own ram or crash may do to it costs, beside what the harm to the target gains.
    recoil: 1.0,
    /// How much the harm that an enemy would do to itself by ramming eases the threat.
    deterrence: 0.8,
    /// A captain who is not reckless crashes only if a hit would gain at least this much.
    least_crash_gain: 0.5,
}
