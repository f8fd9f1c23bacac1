//! Version 1 of the records.

use serde::{Deserialize, Serialize};

use crate::dice::Rolled;

/// A roll that the rules used.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Roll {
    name: String,
    ship: usize,
    dice: String,
    natural: i32,
    typed: bool,
}

impl Roll {
    pub fn of(&Rolled { ask, natural, typed }: &Rolled) -> Self {
        Self { name: ask.name.word.into(), ship: ask.ship, dice: ask.dice.bare().to_string(), natural, typed }
    }
}
