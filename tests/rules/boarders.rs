//! Two ships for the rules of boarding.
//!
//! Both are tier 4 with 20 aboard. Raider sends 4, which is a fifth of Prize's complement, so its boarders roll at +4
//! against BR 4. Under [`TEN`] that is BR 14, and the attack's margin is the die less 10.

pub use crate::support::{Ship, play, play_with, starfinder};

pub const TEN: &str = "rulings.boarding-resistance = 'plus-ten'";
/// A ram from astern that takes 18 from Prize's hull, and leaves Raider next to it.
pub const RAM: &str = "Prize fly; Raider ram Prize FFFF piloting=11 gunnery=10 speed=3 size=2";
/// Neither ship moves, and so the next round begins.
pub const WAIT: &str = "Prize fly; Raider fly";

const CREW: &str = "complement = 20, crew = [
    { role = 'pilot', piloting = 10, gunnery = 5 },
    { role = 'captain', diplomacy = 10, life_science = 10 }]";
/// The same two, where the captain has a key ability modifier of +5.
pub const LED: &str = "crew = [{ role = 'pilot', piloting = 10, gunnery = 5 }, { role = 'captain', key_ability = 5 }]";

pub fn raider(overrides: &str) -> Ship {
    starfinder(CREW).with(overrides).named("Raider").side("blue").at(0, 3)
}

pub fn prize(overrides: &str) -> Ship {
    starfinder(CREW).with(overrides).named("Prize")
}

pub fn pair(of_raider: &str, of_prize: &str) -> [Ship; 2] {
    [prize(of_prize), raider(of_raider)]
}

/// Rams and boards. `more` goes on the end of the order to board, which is the step that begins the next round.
pub fn boarding(more: &str) -> String {
    format!("{RAM}; Raider board Prize {more}")
}
