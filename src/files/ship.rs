//! A ship of either game: finding it, reading it, changing it and writing it.

use std::path::Path;

use serde::Deserialize;

use super::choice::nearest;
use super::document::{self, Document};
use super::fleet_list::{FLEET, fleet_stem};
use super::setting::edited;
use super::values::Word;
use super::{Error, ErrorCode, Result, Setting, Source, fail, spelljammer as sj, starfinder as sf};
use crate::rules::{GameName, spelljammer, starfinder};
use crate::words::same;

#[derive(Clone, Debug, PartialEq)]
pub enum Ship {
    Starfinder(starfinder::Ship),
    Spelljammer(spelljammer::Ship),
}

/// A built-in ship's file.
pub fn built_in(name: &str) -> Option<Source> {
    let (stem, text) = FLEET.iter().find(|(stem, _)| same(stem, fleet_stem(name)))?;
    Some(Source { name: format!("the built-in {stem}"), text: text.to_string() })
}

/// The weapons that a ship file can give by name alone.
pub fn catalogue(game: GameName) -> Vec<&'static str> {
    match game {
        GameName::Starfinder => sf::catalogue::names().collect(),
        GameName::Spelljammer => sj::weapon_names().collect(),
    }
}

/// The file of this name in `folder`, else the built-in ship.
pub fn find(name: impl AsRef<Path>, folder: &Path) -> Result<Source> {
    let (path, name) = (folder.join(&name), &name.as_ref().to_string_lossy());
    if path.exists() && !path.is_dir() {
        return Source::open(&path);
    }
    built_in(name).ok_or_else(|| {
        let guess = nearest(name, FLEET.iter().map(|(stem, _)| *stem));
        let guess = guess.map_or(".".into(), |stem| format!("; did you mean \"{stem}\"?"));
        Error::coded(ErrorCode::Unknown, format!("no file or built-in ship is called \"{}\"{guess}", path.display()))
            .with_terminal_hint(Some("`ramjam ships` lists the fleet".into()))
    })
}

impl Ship {
    pub fn read(source: &Source) -> Result<Self> {
        #[derive(Deserialize)]
        struct Head {
            game: Word<GameName>,
        }
        let document = Document::parse(source)?;
        if document.has("ships") {
            let error = Error::new(format!("{} is a scenario, not a ship", source.name));
            return Err(error.with_terminal_hint(Some("Run it with `ramjam play`".into())));
        }
        let ship = match document.read::<Head>()?.game.0 {
            GameName::Starfinder => document.read::<sf::ShipFile>()?.ship().map(Self::Starfinder),
            GameName::Spelljammer => document.read::<sj::ShipFile>()?.ship().map(Self::Spelljammer),
        };
        ship.map_err(|error| document.point(error.field().unwrap_or_default(), error.clone()))
    }

    pub fn write(&self) -> String {
        match self {
            Self::Starfinder(ship) => document::write(&sf::ShipFile::of(ship)),
            Self::Spelljammer(ship) => document::write(&sj::ShipFile::of(ship)),
        }
    }

    /// The keys of its file.
    pub fn keys(&self) -> Result<toml::Table> {
        let keys = match self {
            Self::Starfinder(ship) => toml::Table::try_from(sf::ShipFile::of(ship)),
            Self::Spelljammer(ship) => toml::Table::try_from(sj::ShipFile::of(ship)),
        };
        keys.map_err(|error| Error::new(error.to_string()))
    }

    /// The same, but for its present condition.
    pub fn design_keys(&self) -> Result<toml::Table> {
        let mut keys = self.keys()?;
        keys.remove("now");
        Ok(keys)
    }

    pub fn of_keys(game: GameName, keys: toml::Table) -> Result<Self> {
        let ship = match game {
            GameName::Starfinder => edited::<sf::ShipFile>(&keys, &[], &[])?.ship().map(Self::Starfinder),
            GameName::Spelljammer => edited::<sj::ShipFile>(&keys, &[], &[])?.ship().map(Self::Spelljammer),
        };
        // There is no line of a file to mark, so the key has to be named.
        ship.map_err(|error| error.clone().for_key(error.field().unwrap_or_default()))
    }

    pub fn game(&self) -> GameName {
        match self {
            Self::Starfinder(_) => GameName::Starfinder,
            Self::Spelljammer(_) => GameName::Spelljammer,
        }
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Starfinder(ship) => &ship.design.name,
            Self::Spelljammer(ship) => &ship.design.name,
        }
    }

    pub fn renamed(mut self, name: String) -> Self {
        match &mut self {
            Self::Starfinder(ship) => std::sync::Arc::make_mut(&mut ship.design).name = name,
            Self::Spelljammer(ship) => std::sync::Arc::make_mut(&mut ship.design).name = name,
        }
        self
    }

    /// Where a key of its present condition stands in its file.
    pub(super) fn present_key(game: GameName, key: &str) -> Option<String> {
        match game {
            GameName::Starfinder => sf::ShipFile::present_key(key),
            GameName::Spelljammer => sj::ShipFile::present_key(key),
        }
    }

    /// The ship with some values changed. A key that could be a statistic or the present condition, such as `hull`,
    /// is the present condition; `max.hull` is the statistic.
    pub fn with(&self, settings: &[Setting]) -> Result<Self> {
        let key =
            |key: &str| key.strip_prefix("max.").map(String::from).or_else(|| Self::present_key(self.game(), key));
        let keyed = |it: &Setting| Setting { key: key(&it.key).unwrap_or(it.key.clone()), ..it.clone() };
        let keyed: Vec<_> = settings.iter().map(keyed).collect();
        if settings.iter().any(|setting| setting.key == "game") {
            fail!("a ship cannot change its game");
        }
        match self {
            _ if settings.is_empty() => Ok(self.clone()),
            Self::Starfinder(ship) => {
                let file: sf::ShipFile = edited(&sf::ShipFile::of(ship), &keyed, &sf::ShipFile::present_keys())?;
                file.ship().map(Self::Starfinder)
            }
            Self::Spelljammer(ship) => {
                let file: sj::ShipFile = edited(&sj::ShipFile::of(ship), &keyed, sj::ShipFile::PRESENT_KEYS)?;
                file.ship().map(Self::Spelljammer)
            }
        }
    }

    /// Refuses a ship of the other game.
    pub fn check_game(&self, other: &str, game: GameName) -> Result<()> {
        if self.game() != game {
            let (name, own) = (self.name(), self.game());
            fail!(WrongGame: "{name} is a {own} ship and {other} is a {game} ship; both must be from one game");
        }
        Ok(())
    }
}
