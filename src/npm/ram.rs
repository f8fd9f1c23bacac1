//! One attempt between two ships: its odds, or a roll of it.

use schemars::JsonSchema;
use serde::Deserialize;
use wasm_bindgen::prelude::wasm_bindgen;

use super::fault::{Answer, within};
use super::options::{self, Rolls, Rulings};
use super::sources;
use super::vocabulary::Printed;
use crate::files::Result;
use crate::files::values::Word;
use crate::hex::Side;
use crate::rules::spelljammer::Reaction;
use crate::rules::{self, Stat};
use crate::session::{AttackKind, Ram, RamAttempt, Ship};

/// An attempt to ram, shear or strike a glancing blow.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct RamOptions {
    /// A built-in ship's name, or the text of a ship file, a stat block or a Foundry export.
    attacker: String,
    /// The ship that is rammed, given in the same way.
    target: String,
    /// The side of the target's hex that is crossed. The default is its front.
    #[schemars(with = "Option<Printed<Side>>")]
    side: Option<String>,
    /// The default is a ram. A glancing blow is Starfinder's, and a shear is Spelljammer's.
    #[schemars(with = "Option<Printed<AttackKind>>")]
    attack: Option<String>,
    /// The attacker's speed. The default is its statistic, or its helm's rating.
    speed: Option<i32>,
    /// Spelljammer: the target's speed, which is negative astern.
    target_speed: Option<i32>,
    /// Spelljammer: whether the target strikes back after a miss. By default it does, unless that would be a crash.
    #[schemars(with = "Option<Printed<Reaction>>")]
    reaction: Option<String>,
    /// Starfinder: whether the hex behind the target is occupied.
    #[serde(default)]
    blocked: bool,
    /// Starfinder: whether a breach is followed by the largest boarding party and its first attack.
    #[serde(default)]
    board: bool,
    /// Starfinder: the hexes flown, up to and including the target's.
    hexes: Option<i32>,
    /// Starfinder: the name of the weapon for the target's free attack, or `"hold"`. The default is its best.
    free_attack: Option<String>,
    #[serde(default)]
    modifiers: Vec<Modifier>,
    #[serde(default)]
    target_modifiers: Vec<Modifier>,
    #[serde(default)]
    rolls: Rolls,
    #[serde(default)]
    rulings: Rulings,
    /// The same seed gives the same dice everywhere. The default is a fresh one. Odds roll no dice, and ignore it.
    seed: Option<i64>,
}

/// A bonus or a penalty that the GM gives a ship.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
struct Modifier {
    #[schemars(with = "Printed<Stat>")]
    stat: Word<Stat>,
    amount: i32,
    /// What it is called in the working of a roll.
    #[serde(default)]
    label: String,
}

impl RamOptions {
    fn attempt(self) -> Result<RamAttempt> {
        let ship = |text, option| sources::ship(text, &[]).map(Ship::imported).map_err(within(option));
        let modifiers = |given: Vec<Modifier>| {
            given.into_iter().map(|it| rules::Modifier::new(it.stat.0, it.amount, it.label)).collect()
        };
        let ram = Ram {
            side: self.side,
            attack: self.attack,
            speed: self.speed,
            target_speed: self.target_speed,
            reaction: self.reaction,
            blocked: self.blocked,
            board: self.board,
            hexes: self.hexes,
            free_attack: self.free_attack,
            ..Ram::new(ship(&self.attacker, "attacker")?, ship(&self.target, "target")?)
        };
        Ok(RamAttempt {
            modifiers: modifiers(self.modifiers),
            target_modifiers: modifiers(self.target_modifiers),
            rolls: self.rolls.pairs(),
            rulings: self.rulings.pairs(),
            ..ram.to_attempt()?
        })
    }
}

#[wasm_bindgen]
pub fn odds(options: &str) -> Answer {
    Ok(options::read::<RamOptions>(options)?.attempt()?.odds_report(false)?.json().to_string())
}

#[wasm_bindgen]
pub fn ram(options: &str, fresh_seed: u32) -> Answer {
    let options: RamOptions = options::read(options)?;
    let seed = options::seed(options.seed, fresh_seed)?;
    Ok(options.attempt()?.resolve(seed)?.json().to_string())
}
