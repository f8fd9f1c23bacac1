//! The names by which players can type in their own rolls.

use crate::dice::RollName;

pub const ATTACK: &RollName = &RollName::die("attack", 20, "whether the attack hits");
pub const REACTION: &RollName = &RollName::die("reaction", 20, "whether the ship hits when it strikes back");
pub const TARGET_CRITICAL: &RollName = &RollName::die("target-critical", 20, "which critical the ship suffers");
pub const ATTACKER_CRITICAL: &RollName = &RollName::die("attacker-critical", 20, "which critical the ship suffers");
pub const DURATION: &RollName = &RollName::varying("duration", "how many rounds the critical lasts");
pub const SHOCK_SAVE: &RollName =
    &RollName::die("shock-save", 20, "whether the helmsman withstands the shock, or is out of the battle");
pub const WEAPON: &RollName = &RollName::varying("weapon", "which of its weapons is damaged");
pub const RELEASE: &RollName = &RollName::die("release", 20, "whether the ship breaks free");
pub const HOLD: &RollName = &RollName::die("hold", 20, "whether the ship keeps its hold on the other");
pub const TAKE_HELM: &RollName = &RollName::die("take-helm", 8, "how many rounds it takes to gain control of the helm");
pub const INITIATIVE: &RollName = &RollName::die("initiative", 20, "the order of moving").starting_a_phase();
pub const ROLL_OFF: &RollName = &RollName::die("roll-off", 20, "a tie in the order of moving").starting_a_phase();
pub const SHOT: &RollName = &RollName::die("shot", 20, "whether the shot hits");
pub const SHOT_DAMAGE: &RollName = &RollName::varying("damage", "the damage of the shot");
/// The roll for a critical caused by a shot, a fire or damage that the GM deals.
pub const CRITICAL: &RollName = &RollName::die("critical", 20, "which critical the ship suffers");
pub const HOOK: &RollName = &RollName::die("hook", 20, "whether one grappling line takes hold");
pub const DOUSE: &RollName = &RollName::die("douse", 20, "whether the fire is put out");

pub const ALL: &[&RollName] = &[
    ATTACK,
    REACTION,
    TARGET_CRITICAL,
    ATTACKER_CRITICAL,
    DURATION,
    SHOCK_SAVE,
    WEAPON,
    RELEASE,
    HOLD,
    TAKE_HELM,
    INITIATIVE,
    ROLL_OFF,
    SHOT,
    SHOT_DAMAGE,
    CRITICAL,
    HOOK,
    DOUSE,
];
