//! A link to a ram: both ships as they stand, and every entry that bears on it.

use std::collections::BTreeMap;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::form::{CalculatorForm, ROLES, ruling_field, rulings, stats};
use super::{condition, dice, guests, outcome};
use crate::files::{Result, Ship, fail};
use crate::rules::GameName;
use crate::table::link::{self, Kind};
use crate::table::ships;
use crate::table::store::Db;
use crate::words::Words;

/// The page sends every entry back with each change, so together they must stay well within a request.
const LONGEST_ENTRY: usize = 1000;

#[derive(Serialize, Deserialize)]
pub struct LinkedRam {
    /// The attacker's file and the target's, each with its damage. A built-in ship is written out too, so that the link
    /// gives the same odds even if the fleet changes.
    ships: [String; 2],
    /// The form's fields that are not blank.
    entries: BTreeMap<String, String>,
}

/// The fields that a link holds. Released links have these names, so a field that is renamed must still be read by its
/// old one.
fn linked_fields(game: GameName) -> Vec<String> {
    let approach: &[&str] = match game {
        GameName::Starfinder => &["attack", "speed", "free-attack", "hexes", "blocked"],
        GameName::Spelljammer => &["attack", "speed", "target-speed", "reaction"],
    };
    let mut names = Vec::from(["side", dice::SEED, dice::GIVEN, dice::ASKING, dice::BOARDING].map(String::from));
    names.extend(approach.iter().map(|name| format!("approach.{name}")));
    names.extend(rulings(game).iter().map(|ruling| ruling_field(game, ruling)));
    for role in ROLES {
        names.extend(stats(game).iter().map(|(stat, _)| format!("{role}.modifier.{}", stat.word())));
        names.push(format!("{role}.why"));
    }
    names
}

/// `ships` are those that `settle` gave. There is no button while a ship's condition is wrong.
pub fn copy_button(form: &CalculatorForm, ships: &[Ship; 2]) -> Markup {
    let [Ok(attacker), Ok(target)] = [0, 1].map(|at| condition::typed(form, ROLES[at], &ships[at])) else {
        return html! {};
    };
    let entry = |name: String| form.get(&name).map(|value| (name, value.to_owned()));
    let entries = linked_fields(attacker.game()).into_iter().filter_map(entry).collect();
    link::copy_button(Kind::Ram, &LinkedRam { ships: [attacker.write(), target.write()], entries })
}

impl LinkedRam {
    /// The form that shows this ram. From `present` it has the damage of the GM's ships, and the other game's rulings.
    pub fn form(&self, db: &Db, present: &CalculatorForm) -> Result<CalculatorForm> {
        let ships = [ships::read(&self.ships[0])?, ships::read(&self.ships[1])?];
        let game = ships[0].game();
        ships[1].check_game(ships[0].name(), game)?;
        let mut form = present.clone();
        form.clear(&ROLES);
        for (at, key) in guests::KEYS.into_iter().enumerate() {
            condition::forget(&mut form, key);
            guests::keep(&mut form, key, &ships[at]);
            form.set(ROLES[at], key);
        }
        // Picking the ships clears the approach and the dice, so that comes before the link's entries.
        form.settle(db)?;
        for name in linked_fields(game) {
            match self.entries.get(&name) {
                Some(value) if value.len() > LONGEST_ENTRY => fail!(TooLarge: "one of its entries is too long"),
                Some(value) => form.set(&name, value),
                None => drop(form.take(&name)),
            }
        }
        let ships = form.settle(db)?;
        outcome::of(&form, &ships).map_err(|fault| *fault.error)?;
        Ok(form)
    }
}
