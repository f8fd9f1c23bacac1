//! A scenario file: the ships, their sides and where they start.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Deserialize;

use super::document::Document;
use super::values::{At, Int, Name, Word};
use super::{Error, Result, Setting, Ship, Source, choose, fail, find, set_ruling};
use crate::hex::{Facing, Pose};
use crate::rules::{Board, Game, GameName, MOST_SHIPS, Piece, Rulings, ShipId, spelljammer, starfinder};
use crate::words::same;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct ScenarioFile {
    order: Option<Vec<Name>>,
    #[serde(default)]
    rulings: BTreeMap<String, Name>,
    ships: Vec<Placed>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a ship's keys")]
struct Placed {
    ship: String,
    name: Option<Name>,
    side: Name,
    hex: At,
    facing: Word<Facing>,
    speed: Option<Int<-30, 30>>,
    #[serde(default)]
    set: toml::Table,
}

/// A fight of either game that has not begun.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Scenario {
    Starfinder(starfinder::Fight),
    Spelljammer(spelljammer::Fight),
}

impl Scenario {
    /// `folder` is where its ship files are looked for.
    pub fn read(source: &Source, folder: &Path) -> Result<Self> {
        let document = Document::parse(source)?;
        if document.has("game") && !document.has("ships") {
            fail!("{} is a ship, not a scenario; a scenario lists [[ships]] and where they start", source.name);
        }
        let file: ScenarioFile = document.read()?;
        if !(1..=MOST_SHIPS).contains(&file.ships.len()) {
            return Err(document.point("ships", Error::new(format!("a scenario has 1 to {MOST_SHIPS} ships"))));
        }
        let (mut ships, mut sides, mut pieces) = (Vec::new(), Vec::<String>::new(), Vec::<Piece>::new());
        for (at, placed) in file.ships.iter().enumerate() {
            let point = |(key, error)| document.point(&format!("ships.{}.{key}", at + 1), error);
            let ship = placed.load(folder, &ships).map_err(point)?;
            let pose = Pose { hex: placed.hex.into(), facing: placed.facing.0 };
            if ship.game() == GameName::Starfinder && pieces.iter().any(|piece| piece.pose.hex == pose.hex) {
                return Err(point(("hex", Error::new("another ship starts in this hex; each needs its own"))));
            }
            let side = sides.iter().position(|side| same(side, &placed.side.0)).unwrap_or_else(|| {
                sides.push(placed.side.0.clone());
                sides.len() - 1
            });
            pieces.push(Piece::new(side, pose));
            ships.push(ship);
        }
        let order = file.order.as_deref().map(|names| read_order(names, &ships)).transpose();
        let order = order.map_err(|error| document.point("order", error))?;
        let mut scenario = Self::new(Board::new(sides, pieces, order, Rulings::default()), ships);
        for (name, Name(value)) in &file.rulings {
            scenario.set_ruling(name, value).map_err(|error| document.point(&format!("rulings.{name}"), error))?;
        }
        Ok(scenario)
    }

    /// The ships are all of one game.
    pub fn new(board: Board, ships: Vec<Ship>) -> Self {
        let (mut starships, mut spelljammers) = (Vec::new(), Vec::new());
        for ship in ships {
            match ship {
                Ship::Starfinder(ship) => starships.push(ship),
                Ship::Spelljammer(ship) => spelljammers.push(ship),
            }
        }
        if spelljammers.is_empty() {
            Self::Starfinder(starfinder::Fight::new(board, starships))
        } else {
            Self::Spelljammer(spelljammer::Fight::new(board, spelljammers))
        }
    }

    pub fn set_ruling(&mut self, name: &str, value: &str) -> Result<()> {
        match self {
            Self::Starfinder(fight) => set_ruling::<starfinder::Fight>(&mut fight.board_mut().rulings, name, value),
            Self::Spelljammer(fight) => set_ruling::<spelljammer::Fight>(&mut fight.board_mut().rulings, name, value),
        }
    }

    /// Takes rulings as a flag gives them: `NAME=VALUE,…`.
    pub fn set_rulings(&mut self, list: &str) -> Result<()> {
        super::pairs(list)?.iter().try_for_each(|(name, value)| self.set_ruling(name, value))
    }
}

impl Placed {
    /// An error comes with the key that it is about.
    fn load(&self, folder: &Path, earlier: &[Ship]) -> std::result::Result<Ship, (&'static str, Error)> {
        let ship = find(&self.ship, folder).and_then(|source| Ship::read(&source)).map_err(|error| ("ship", error))?;
        earlier.first().map_or(Ok(()), |first| first.check_same_game(&ship)).map_err(|error| ("ship", error))?;
        let mut settings = Vec::new();
        flatten("", &self.set, &mut settings);
        let mut ship = ship.with(&settings).map_err(|error| ("set", error))?;
        if let Some(Int(speed)) = self.speed {
            if ship.game() == GameName::Starfinder {
                return Err(("speed", Error::new("a Starfinder ship has no starting speed; it picks one each round")));
            }
            ship = ship.with(&[Setting::new("speed", &speed.to_string())]).map_err(|error| ("speed", error))?;
        }
        let free = |name: &String| !earlier.iter().any(|other| super::orders::same_name(other.name(), name));
        let name = match &self.name {
            Some(Name(name)) => Some(name.clone()).filter(free),
            None => (1..).map(|n| if n == 1 { ship.name().into() } else { format!("{} {n}", ship.name()) }).find(free),
        };
        Ok(ship.renamed(
            name.ok_or(("name", Error::new("two ships have this name, so orders could not tell them apart")))?,
        ))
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

fn read_order(names: &[Name], ships: &[Ship]) -> Result<Vec<ShipId>> {
    let order = names.iter().map(|name| choose("ship", &name.0, ships.iter().map(Ship::name)));
    let order: Vec<_> = order.collect::<Result<_>>()?;
    for (id, ship) in ships.iter().enumerate() {
        let times = order.iter().filter(|&&listed| listed == id).count();
        if times != 1 {
            fail!("`order` must name each ship once, and names {} {times} times", ship.name());
        }
    }
    Ok(order)
}
