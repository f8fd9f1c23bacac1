//! What has been entered in the calculator, and the ram that it describes.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::condition::{self, KEPT, gauge_field};
use super::fault::Fault;
use super::{dice, guests};
use crate::files::values::number;
use crate::files::{self, Error, ErrorCode, Result, same_name, word};
use crate::hex::Side;
use crate::rules::{GameName, Modifier, Ruling, Stat, spelljammer, starfinder};
use crate::session::{AttackKind, FreeAttackChoice, RamAttempt, Ship};
use crate::table::gauges::gauges;
use crate::table::ships;
use crate::table::store::Db;
use crate::words::Words;

/// The field that names each ship. Its other fields begin with this and a dot.
pub const ROLES: [&str; 2] = ["attacker", "target"];

/// The parts of the approach that make sense only for the ship that they were chosen for.
const CHOSEN_FOR: [&[&str]; 2] =
    [&["approach.speed", "approach.hexes"], &["approach.target-speed", "approach.free-attack"]];

/// The form's fields.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(transparent)]
pub struct CalculatorForm(BTreeMap<String, String>);

/// The value of the free attack's field that stands for no weapon. Any other value is a weapon's name.
pub const HOLD_FIRE: &str = "hold";

/// What a modifier can change, with the game's word for it.
pub fn stats(game: GameName) -> &'static [(Stat, &'static str)] {
    match game {
        GameName::Starfinder => {
            &[(Stat::Piloting, "Piloting"), (Stat::Attack, "Gunnery"), (Stat::Damage, "Damage"), (Stat::Ac, "AC")]
        }
        GameName::Spelljammer => &[(Stat::Attack, "Attack"), (Stat::Damage, "Damage"), (Stat::Ac, "AC")],
    }
}

/// The rulings that can change a ram that has no map.
pub fn rulings(game: GameName) -> &'static [&'static Ruling] {
    use spelljammer::rulings as sj;
    use starfinder::rulings as sf;
    match game {
        GameName::Starfinder => {
            &[sf::COLLISION_DICE, sf::COLLISION_SPEED, sf::THRESHOLDS, sf::NATURAL_ROLLS, sf::BOARDING_RESISTANCE]
        }
        GameName::Spelljammer => &[
            sj::NATURAL_ROLLS,
            sj::HALF_SR,
            sj::ZERO_SR,
            sj::CRASH,
            sj::SHEAR,
            sj::BLUNT_RAM,
            sj::SHOCK_DC,
            sj::LOSS_DIE,
        ],
    }
}

pub fn ruling_field(game: GameName, ruling: &Ruling) -> String {
    format!("ruling.{}.{}", game.word(), ruling.name)
}

/// The attacker and target to begin with.
fn default_ships(game: GameName) -> [&'static str; 2] {
    match game {
        GameName::Starfinder => ["fleet:gannet", "fleet:hulk"],
        GameName::Spelljammer => ["fleet:squid-ship", "fleet:galleon"],
    }
}

impl CalculatorForm {
    /// `None` for a field that is blank.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(|value| value.trim()).filter(|value| !value.is_empty())
    }

    pub fn raw(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    pub fn set(&mut self, name: &str, value: impl ToString) {
        self.0.insert(name.into(), value.to_string());
    }

    pub fn take(&mut self, name: &str) -> Option<String> {
        self.0.remove(name)
    }

    /// Forgets each field whose name begins with one of these.
    pub fn clear(&mut self, beginnings: &[&str]) {
        self.0.retain(|name, _| !beginnings.iter().any(|it| name.starts_with(it)));
    }

    /// The fields that differ between two forms, apart from what is kept out of sight.
    pub fn differences(&self, other: &Self) -> Vec<String> {
        let names = BTreeSet::from_iter(self.0.keys().chain(other.0.keys()).filter(|name| !name.starts_with(KEPT)));
        names.into_iter().filter(|name| self.get(name) != other.get(name)).cloned().collect()
    }

    /// Completes a form that a page sent with the fields that no page has.
    pub fn add_kept(&mut self, stored: &Self) {
        self.clear(&[KEPT]);
        self.0.extend(stored.0.clone().into_iter().filter(|(name, _)| name.starts_with(KEPT)));
    }

    pub fn swap(&mut self) {
        condition::release(self);
        self.clear(&CHOSEN_FOR.concat());
        let swapped = |name: String| match ROLES.iter().position(|role| name.starts_with(role)) {
            Some(at) => name.replacen(ROLES[at], ROLES[1 - at], 1),
            None => name,
        };
        self.0 = std::mem::take(&mut self.0).into_iter().map(|(name, value)| (swapped(name), value)).collect();
    }

    /// Makes the form hold just what its page will show: two ships of one game, and a value for each list and gauge.
    /// Gives those ships, with the damage that they carry.
    pub fn settle(&mut self, db: &Db) -> Result<[files::Ship; 2]> {
        let [attacker, target] = self.pick_ships(db)?;
        let game = attacker.game();
        self.set_default("side", Side::default().word());
        self.set_default("approach.attack", AttackKind::default().word());
        if game == GameName::Spelljammer {
            self.set_default("approach.reaction", spelljammer::Reaction::Auto.word());
        }
        for &game in GameName::ALL {
            rulings(game).iter().for_each(|it| self.set_default(&ruling_field(game, it), it.values[0]));
        }
        if !self.counts_hexes_flown() {
            self.take("approach.hexes");
        }
        Ok([self.settle_ship(ROLES[0], attacker)?, self.settle_ship(ROLES[1], target)?])
    }

    /// Whether the ruling on a collision's speed asks how far the attacker has flown.
    pub fn counts_hexes_flown(&self) -> bool {
        let ruling = starfinder::rulings::COLLISION_SPEED;
        self.get(&ruling_field(GameName::Starfinder, ruling)).is_some_and(|it| it != ruling.values[0])
    }

    fn set_default(&mut self, name: &str, value: &str) {
        self.0.entry(name.into()).or_insert_with(|| value.into());
    }

    fn settle_ship(&mut self, role: &str, stored: files::Ship) -> Result<files::Ship> {
        let ship = condition::carried(self, role, stored.clone())?;
        gauges(&ship).iter().for_each(|gauge| self.set_default(&gauge_field(role, &gauge.key), &gauge.now));
        if let Ok(present) = condition::typed(self, role, &ship) {
            condition::keep(self, role, &stored, &present)?;
        }
        Ok(ship)
    }

    /// The two ships as they are stored. Modifiers, speeds and dice that were entered for another ship are forgotten.
    fn pick_ships(&mut self, db: &Db) -> Result<[files::Ship; 2]> {
        // A stamp changes when another ship is picked, or when the same one is edited.
        let stamp = |key: &str, ship: &files::Ship| format!("{key} {:x}", crc32fast::hash(ship.write().as_bytes()));
        let stamps = ROLES.map(|role| self.get(&format!("{role}.stamp")).unwrap_or_default().to_owned());
        let pick = |key: &str| Some((key.to_owned(), guests::load(self, db, key).ok()?));
        let picked = ROLES.map(|role| self.get(role).and_then(pick));
        // The ship that has just been picked decides the game.
        let found = picked.iter().zip(&stamps).filter_map(|(it, was)| Some((it.as_ref()?, was)));
        let lead = found.min_by_key(|((key, ship), was)| stamp(key, ship) == **was);
        let game = lead.map_or(GameName::Starfinder, |((_, ship), _)| ship.game());
        if self.get("game") != Some(game.word()) {
            self.clear(&["approach."]);
            self.set("game", game.word());
        }
        let [attacker, target] = [0, 1].map(|at| -> Result<_> {
            let (key, ship) = match picked[at].clone().filter(|(_, ship)| ship.game() == game) {
                Some(picked) => picked,
                None => (default_ships(game)[at].into(), ships::load(db, default_ships(game)[at])?),
            };
            let (role, stamp) = (ROLES[at], stamp(&key, &ship));
            if stamps[at] != stamp {
                if stamps[at].split(' ').next() != Some(&key) {
                    self.clear(&[role]);
                }
                self.clear(CHOSEN_FOR[at]);
                dice::forget(self);
                condition::restore(self, at, &key);
                self.set(role, key);
                self.set(&format!("{role}.stamp"), stamp);
            }
            Ok(ship)
        });
        Ok([attacker?, target?])
    }

    /// Reads a field unless it is blank. An error blames `option`, which is the ram's name for it.
    fn read<T>(&self, name: &str, option: &'static str, read: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
        self.get(name).map(read).transpose().map_err(|error| error.for_option(option))
    }

    fn number(&self, name: &str, option: &'static str) -> Result<Option<i32>> {
        self.read(name, option, |text| number(text, -1000, 1000))
    }

    fn modifiers(&self, role: &str, option: &'static str, game: GameName) -> std::result::Result<Vec<Modifier>, Fault> {
        let why = self.get(&format!("{role}.why")).unwrap_or_default();
        let modifier = |&(stat, _): &(Stat, &str)| {
            let name = format!("{role}.modifier.{}", stat.word());
            let amount =
                self.number(&name, option).map_err(|error| Fault { control: Some(name), error: error.into() })?;
            Ok(amount.filter(|&it| it != 0).map(|amount| Modifier::new(stat, amount, why)))
        };
        stats(game).iter().filter_map(|it| modifier(it).transpose()).collect()
    }

    fn free_attack(&self, target: &files::Ship) -> Result<Option<FreeAttackChoice>> {
        let files::Ship::Starfinder(target) = target else { return Ok(None) };
        self.read("approach.free-attack", "free_attack", |name| {
            if name == HOLD_FIRE {
                return Ok(FreeAttackChoice::HoldFire);
            }
            let place = target.design.weapons.iter().position(|weapon| same_name(&weapon.name, name));
            place.map(FreeAttackChoice::Weapon).ok_or_else(|| Error::coded(ErrorCode::Unknown, "it has no such weapon"))
        })
    }

    /// `ships` are those that `settle` gave.
    pub fn ram(&self, ships: &[files::Ship; 2]) -> std::result::Result<RamAttempt, Fault> {
        let ([attacker, target], game) = (ROLES, ships[0].game());
        let ruling = |it: &&Ruling| Some((it.name.into(), self.get(&ruling_field(game, it))?.into()));
        let present = |at: usize| condition::typed(self, ROLES[at], &ships[at]).map(|it| Ship::new(it, Vec::new()));
        Ok(RamAttempt {
            // The page always shows which side is chosen, so it is never an assumption.
            side: Some(self.read("side", "side", word)?.unwrap_or_default()),
            attack: self.read("approach.attack", "attack", word)?.unwrap_or_default(),
            speed: self.number("approach.speed", "speed")?,
            target_speed: self.number("approach.target-speed", "target_speed")?,
            reaction: self.read("approach.reaction", "reaction", word)?,
            blocked: self.get("approach.blocked").is_some(),
            board: self.get(super::dice::BOARDING).is_some(),
            hexes: self.number("approach.hexes", "hexes")?,
            free_attack: self.free_attack(&ships[1])?,
            modifiers: self.modifiers(attacker, "modifiers", game)?,
            target_modifiers: self.modifiers(target, "target_modifiers", game)?,
            rulings: rulings(game).iter().filter_map(ruling).collect(),
            ..RamAttempt::new(present(0)?, present(1)?)
        })
    }
}
