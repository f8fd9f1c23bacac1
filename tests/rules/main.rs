//! The clauses, corners and rulings of docs/ramming.md, each played through the binary with scripted dice.

#![cfg(feature = "cli")]

#[path = "../support/mod.rs"]
mod support;

mod boarders;
mod crewed;
mod spelljammer_attempt;
mod spelljammer_boarding;
mod spelljammer_crash;
mod spelljammer_criticals;
mod spelljammer_grapple;
mod spelljammer_hit;
mod spelljammer_lasting;
mod spelljammer_movement;
mod spelljammer_reaction;
mod spelljammer_reaction_fire;
mod spelljammer_round;
mod spelljammer_shear;
mod spelljammer_weapons;
mod starfinder_boarding;
mod starfinder_boarding_attack;
mod starfinder_captain;
mod starfinder_chief_mate;
mod starfinder_collision;
mod starfinder_crew_criticals;
mod starfinder_damage;
mod starfinder_defences;
mod starfinder_engineer;
mod starfinder_equipment;
mod starfinder_every_check;
mod starfinder_free_attack;
mod starfinder_gm_check;
mod starfinder_gunnery;
mod starfinder_later_properties;
mod starfinder_living;
mod starfinder_magic_officer;
mod starfinder_mines;
mod starfinder_open_actions;
mod starfinder_piloting;
mod starfinder_properties;
mod starfinder_prow;
mod starfinder_round;
mod starfinder_science;
mod starfinder_stunt;
mod starfinder_stunt_criticals;
mod starfinder_tracking;
mod starfinder_view;

/// On the map Rammer is three hexes astern of Target, both face north, and Target's friend Third is far away.
mod starfinder {
    pub use crate::support::{Ship, play, play_with, ram, starfinder};

    /// A hit for 3 × 4 (half of speed 8) + 2 × 3 (Medium) = 18, of which the rammer takes 9.
    pub const HIT: &str = "piloting=11 gunnery=10 speed=3 size=2";
    pub const PROW: &str = "weapons = [{ name = 'prow', arc = 'forward', damage = '2d4', properties = ['ramming'] }]";
    pub const LASER: &str = "weapons = [{ name = 'laser', arc = 'port', damage = '2d6', range = 5 }]";

    pub fn rammer(overrides: &str) -> Ship {
        starfinder(overrides).named("Rammer").side("blue").at(0, 3)
    }

    pub fn target(overrides: &str) -> Ship {
        starfinder(overrides).named("Target")
    }

    pub fn third(overrides: &str) -> Ship {
        starfinder(overrides).named("Third").at(9, 0)
    }
}

/// On the map Rammer flies north at speed 3, three hexes short of Target, which lies still and faces it.
/// `ram` meets the target head-on too, at speed 5.
mod spelljammer {
    pub use crate::support::{Ship, play, play_with, ram, spelljammer};

    /// Reaches 4 hexes, and hits AC 15 on a die of 9 for 1d3 hull.
    pub const LOADED: &str = "weapons = [{ name = 'medium ballista' }], now.loaded = true";

    pub fn rammer(overrides: &str) -> Ship {
        spelljammer(overrides).named("Rammer").side("blue").at(0, 3).moving(3)
    }

    pub fn target(overrides: &str) -> Ship {
        spelljammer(overrides).named("Target").facing("south")
    }

    /// Target's friend, right behind it.
    pub fn third(overrides: &str) -> Ship {
        spelljammer(overrides).named("Third").at(0, -1).facing("south")
    }
}
