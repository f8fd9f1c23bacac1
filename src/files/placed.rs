//! A ship's entry in a scenario, which is also what an `add` order gives.

use std::collections::BTreeMap;
use std::path::Path;

use schemars::JsonSchema;
use serde::Deserialize;

use super::setting::edited;
use super::values::{At, Int, Name, Word};
use super::{Error, ErrorCode, Import, Imported, Result, Setting, Ship, Source, built_in, find};
use crate::hex::{Facing, Hex, Pose};
use crate::rules::{Away, GameName, Piece, SideId};

const MOST_SETTINGS: usize = 200;

/// A ship, and where it starts.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a ship's keys")]
pub struct Placed {
    /// A built-in ship, or a path from this file.
    pub(super) ship: String,
    name: Option<Name>,
    side: Name,
    /// Axial: north is [0, -1], northeast [1, -1] and southeast [1, 0].
    hex: Option<At>,
    facing: Option<Word<Facing>>,
    arrives: Option<Int<1, 10_000>>,
    /// The name of the carrier that it starts aboard. It then needs no hex or facing.
    pub(super) docked: Option<Name>,
    /// Whether it starts under its cloak.
    #[serde(default)]
    cloaked: bool,
    speed: Option<Int<-30, 30>>,
    /// Changes to the ship, by the keys of its file.
    #[serde(default)]
    #[schemars(with = "BTreeMap<String, serde_json::Value>")]
    set: toml::Table,
    /// The ship's file, where it is one that the table keeps and has no path.
    #[serde(skip)]
    file: Option<Source>,
}

pub fn ship_source(name: &str, folder: Option<&Path>) -> Result<Source> {
    match folder {
        Some(folder) => find(name, folder),
        None => built_in(name)
            .ok_or_else(|| Error::coded(ErrorCode::Unknown, format!("no built-in ship is called \"{name}\""))),
    }
}

impl Placed {
    /// From the keys of an `add` order. Those that a scenario's entry lacks change the ship, as under `set`.
    pub fn typed(ship: &str, settings: &[Setting]) -> Result<Self> {
        const KEYS: [&str; 5] = ["name", "side", "hex", "facing", "arrives"];
        let (own, others): (Vec<_>, Vec<_>) = settings.iter().cloned().partition(|it| KEYS.contains(&&*it.key));
        let placed: Self = edited(&BTreeMap::from([("ship", ship)]), &own, &[])?;
        Ok(Self { set: others.into_iter().map(|it| (it.key, it.value)).collect(), ..placed })
    }

    /// Takes the ship from this file, in place of the one that it names.
    pub fn with_file(self, file: Source) -> Self {
        Self { file: Some(file), ..self }
    }

    pub fn side(&self) -> &str {
        &self.side.0
    }

    /// Its counter, as it stands in this round.
    pub fn piece(&self, side: SideId, round: u32) -> Piece {
        let away = self.arrives.map(|arrives| arrives.0 as u32).filter(|&arrives| arrives > round).map(Away::Until);
        let pose = Pose {
            hex: self.hex.map(Hex::from).unwrap_or_default(),
            facing: self.facing.map_or(Facing::North, |it| it.0),
        };
        Piece { away: away.or(self.cloaked.then_some(Away::Cloaked)), ..Piece::new(side, pose) }
    }

    /// Refuses an entry that does not say where the ship starts, or says it in two ways.
    fn check_start(&self, ship: &Ship) -> std::result::Result<(), (&'static str, Error)> {
        let missing = |key| Err((key, Error::coded(ErrorCode::Missing, format!("missing field `{key}`"))));
        let has_cloak = matches!(ship, Ship::Starfinder(ship) if ship.design.cloak().is_some());
        let ways = [self.arrives.is_some_and(|round| round.0 > 1), self.docked.is_some(), self.cloaked];
        match (self.hex, self.facing) {
            _ if ways.iter().filter(|&&way| way).count() > 1 => {
                let message = format!(
                    "{} can arrive late, start aboard a carrier or start cloaked, but only one of these",
                    ship.name()
                );
                Err((if self.cloaked { "cloaked" } else { "docked" }, Error::new(message)))
            }
            _ if self.cloaked && !has_cloak => {
                Err(("cloaked", Error::new(format!("{} has no cloaking device", ship.name()))))
            }
            (None, _) if self.docked.is_none() => missing("hex"),
            (_, None) if self.docked.is_none() => missing("facing"),
            _ => Ok(()),
        }
    }

    /// An error comes with the key that it is about.
    pub fn load(
        &self,
        folder: Option<&Path>,
        earlier: &[Ship],
    ) -> std::result::Result<Imported, (&'static str, Error)> {
        self.load_from(self.file.clone().map_or_else(|| ship_source(&self.ship, folder), Ok), earlier)
    }

    pub(super) fn load_from(
        &self,
        source: Result<Source>,
        earlier: &[Ship],
    ) -> std::result::Result<Imported, (&'static str, Error)> {
        let mut import = source.and_then(|source| Import::read(&source)).map_err(|error| ("ship", error))?;
        if let Some(first) = earlier.first() {
            first.check_game(import.ship_name(), import.game()).map_err(|error| ("ship", error))?;
        }
        let mut settings = Vec::new();
        flatten("", &self.set, &mut settings);
        if settings.len() > MOST_SETTINGS {
            return Err((
                "set",
                Error::coded(ErrorCode::TooLarge, format!("at most {MOST_SETTINGS} changes can be made to a ship")),
            ));
        }
        let imported = settings.iter().try_for_each(|setting| import.set(setting));
        let imported = imported.and_then(|()| import.finish(|key| format!("set.{key} = …")));
        let Imported { mut ship, notes } = imported.map_err(|error| ("set", error))?;
        self.check_start(&ship)?;
        if let Some(Int(speed)) = self.speed {
            if ship.game() == GameName::Starfinder {
                return Err((
                    "speed",
                    Error::coded(
                        ErrorCode::WrongGame,
                        "a Starfinder ship has no starting speed; it picks one each round",
                    ),
                ));
            }
            ship = ship.with(&[Setting::new("speed", &speed.to_string())]).map_err(|error| ("speed", error))?;
        }
        let free = |name: &String| !earlier.iter().any(|other| super::orders::same_name(other.name(), name));
        let name = match &self.name {
            Some(Name(name)) => Some(name.clone()).filter(free),
            None => (1..).map(|n| if n == 1 { ship.name().into() } else { format!("{} {n}", ship.name()) }).find(free),
        };
        let name = name.ok_or(("name", Error::new("two ships have this name, so orders could not tell them apart")))?;
        Ok(Imported { ship: ship.renamed(name), notes })
    }
}

fn flatten(prefix: &str, table: &toml::Table, settings: &mut Vec<Setting>) {
    for (key, value) in table {
        match value.as_table() {
            Some(inner) => flatten(&format!("{prefix}{key}."), inner, settings),
            None => settings.push(Setting { key: format!("{prefix}{key}"), value: value.clone() }),
        }
    }
}
