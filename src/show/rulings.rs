//! What each reading of a ruling means.

use super::working::list;
use crate::rules::{Game, GameName, Ruling, spelljammer, starfinder};

/// One meaning for each of a ruling's values, in their order. Empty for a ruling that the game does not have.
pub fn ruling_meanings(game: GameName, ruling: &Ruling) -> &'static [&'static str] {
    match game {
        GameName::Starfinder => super::starfinder::meanings(ruling),
        GameName::Spelljammer => super::spelljammer::meanings(ruling),
    }
}

/// Whether a ruling fills a gap in the published rules.
pub fn is_house_default(game: GameName, ruling: &Ruling) -> bool {
    match game {
        GameName::Starfinder => starfinder::Fight::HOUSE_DEFAULTS.contains(&ruling),
        GameName::Spelljammer => spelljammer::Fight::HOUSE_DEFAULTS.contains(&ruling),
    }
}

/// The reading that was used, and how to get another.
pub(super) fn in_force<G: Game>(fight: &G, ruling: &Ruling, reading: usize) -> String {
    let game = G::NAME;
    let others = (0..ruling.values.len()).filter(|&other| other != reading).map(|other| switch(fight, ruling, other));
    let (name, value, meaning) = (ruling.name, ruling.values[reading], ruling_meanings(game, ruling)[reading]);
    let kind = if is_house_default(game, ruling) { "House rule" } else { "Ruling" };
    format!("{kind} {name}={value}: {meaning}. Switch with {}", list(others, "or"))
}

/// What to type for a reading: a flag for a lone ram, which has no rounds, and the GM's order in a fight.
pub(super) fn switch(fight: &impl Game, ruling: &Ruling, reading: usize) -> String {
    let ruling = format!("ruling {}={}", ruling.name, ruling.values[reading]);
    if fight.board().round == 0 { format!("--{ruling}") } else { format!("`{ruling}`") }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_reading_of_every_ruling_has_a_meaning_and_every_ruling_its_own_slot() {
        for (game, rulings) in
            [(GameName::Starfinder, starfinder::rulings::ALL), (GameName::Spelljammer, spelljammer::rulings::ALL)]
        {
            for (slot, ruling) in rulings.iter().enumerate() {
                assert_eq!(ruling.slot, slot, "{}", ruling.name);
                assert_eq!(ruling_meanings(game, ruling).len(), ruling.values.len(), "{}", ruling.name);
            }
        }
    }
}
