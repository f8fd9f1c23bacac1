//! The rolls that the table can make by name.

use super::Skill;
use crate::dice::RollName;

pub const PILOTING: &RollName = &RollName::die("piloting", 20, "whether the pilot brings the manoeuvre off");
pub const GUNNERY: &RollName = &RollName::die("gunnery", 20, "whether the attack hits");
pub const SPEED: &RollName = &RollName::varying("speed", "the part of the collision damage that comes from speed");
pub const SIZE: &RollName = &RollName::varying("size", "the part of the collision damage that comes from size");
pub const PROW: &RollName = &RollName::varying("prow", "the damage that the ramming weapon adds");
pub const FREE_ATTACK: &RollName = &RollName::die("free-attack", 20, "whether the free attack hits");
pub const FREE_ATTACK_DAMAGE: &RollName = &RollName::varying("free-attack-damage", "the damage of the free attack");
pub const TARGET_CRITICAL: &RollName = &RollName::die("target-critical", 100, "which system the critical damages");
pub const ATTACKER_CRITICAL: &RollName = &RollName::die("attacker-critical", 100, "which system the critical damages");
pub const ARC: &RollName = &RollName::varying("arc", "which arc is struck");
pub const HELM_ORDER: &RollName =
    &RollName::die("helm-order", 20, "the order of moving, in which the highest total moves last").starting_a_phase();
pub const ROLL_OFF: &RollName = &RollName::die("roll-off", 20, "a tie in the order of moving").starting_a_phase();
pub const ENGINEERING: &RollName = &RollName::die("engineering", 20, "whether the engineer's work succeeds");
pub const COMPUTERS: &RollName = &RollName::die("computers", 20, "whether the science officer's work succeeds");
pub const CAPTAIN: &RollName = &RollName::die("captain", 20, "whether the captain's action succeeds");
pub const DAMAGE: &RollName = &RollName::varying("damage", "how much damage is done");
pub const TRACKING: &RollName = &RollName::die("tracking", 20, "whether the projectile stays on course");
pub const POINT_DEFENCE: &RollName = &RollName::die("point-defence", 20, "whether the projectile is shot down");
pub const ROUNDS: &RollName = &RollName::die("rounds", 4, "how many rounds the effect lasts");
pub const HAZARD: &RollName = &RollName::die("hazard", 20, "whether the ship escapes the hazard");
pub const TURN: &RollName =
    &RollName::die("turn", 2, "which way the asteroid turns the ship: 1 is to port, and 2 to starboard");
pub const BULKHEADS: &RollName =
    &RollName::die("bulkheads", 100, "whether the bulkheads cancel a critical, for which a low roll is better");
pub const DEFLECTOR: &RollName = &RollName::die("deflector", 4, "how much the deflector's value falls");
pub const SPINES: &RollName = &RollName::die("spines", 20, "whether the spines hit the rammer");
pub const SPINES_DAMAGE: &RollName = &RollName::varying("spines-damage", "the damage of the spines");
pub const ATHLETICS: &RollName = &RollName::die("athletics", 20, "whether the chief mate's work succeeds");
pub const ACROBATICS: &RollName = &RollName::die("acrobatics", 20, "whether the chief mate's work succeeds");
pub const MYSTICISM: &RollName = &RollName::die("mysticism", 20, "whether the magic works");
pub const PERCEPTION: &RollName = &RollName::die("perception", 20, "whether anything is noticed");
pub const LIFE_SCIENCE: &RollName = &RollName::die("life-science", 20, "whether the pathogen is weakened");
pub const CHECK: &RollName = &RollName::die("check", 20, "whether the check that the GM has called for succeeds");
pub const BOARDING: &RollName = &RollName::die("boarding", 20, "how the boarding attack goes").starting_a_phase();
pub const WEAKNESS: &RollName =
    &RollName::die("weakness", 100, "whether the hit finds the weak spot, for which a low roll is better");
pub const DAZE: &RollName =
    &RollName::die("daze", 100, "whether the dazed creature's action fails, for which a high roll is better");
pub const FORTITUDE: &RollName = &RollName::die("fortitude", 20, "whether the crew are numbed");
pub const PROPERTY_DAMAGE: &RollName = &RollName::varying("extra-damage", "the damage that a weapon's property adds");
pub const PICK: &RollName = &RollName::varying("pick", "which of several is picked at random");
pub const SHORT_ROUNDS: &RollName = &RollName::die("short-rounds", 3, "how many rounds the effect lasts");

/// The roll for a check with a skill, when anyone but the captain makes it.
pub fn for_skill(skill: Skill) -> &'static RollName {
    match skill {
        Skill::Piloting => PILOTING,
        Skill::Gunnery => GUNNERY,
        Skill::Engineering => ENGINEERING,
        Skill::Computers => COMPUTERS,
        Skill::Athletics => ATHLETICS,
        Skill::Acrobatics => ACROBATICS,
        Skill::Mysticism => MYSTICISM,
        Skill::Perception => PERCEPTION,
        Skill::LifeScience => LIFE_SCIENCE,
        Skill::PhysicalScience => CHECK,
        Skill::Diplomacy | Skill::Intimidate | Skill::Bluff => CAPTAIN,
    }
}

pub const ALL: &[&RollName] = &[
    PILOTING,
    GUNNERY,
    SPEED,
    SIZE,
    PROW,
    FREE_ATTACK,
    FREE_ATTACK_DAMAGE,
    TARGET_CRITICAL,
    ATTACKER_CRITICAL,
    ARC,
    HELM_ORDER,
    ROLL_OFF,
    ENGINEERING,
    COMPUTERS,
    CAPTAIN,
    DAMAGE,
    TRACKING,
    POINT_DEFENCE,
    ROUNDS,
    HAZARD,
    TURN,
    BULKHEADS,
    DEFLECTOR,
    SPINES,
    SPINES_DAMAGE,
    ATHLETICS,
    ACROBATICS,
    MYSTICISM,
    PERCEPTION,
    LIFE_SCIENCE,
    CHECK,
    BOARDING,
    WEAKNESS,
    DAZE,
    FORTITUDE,
    PROPERTY_DAMAGE,
    PICK,
    SHORT_ROUNDS,
];
