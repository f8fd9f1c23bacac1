//! The changes that the GM makes to a draft. A page names each as `KIND.ID.KEY`, with a value.

use std::collections::HashSet;

use super::condition;
use super::draft::{Draft, Id, Start};
use crate::files::values::{Coordinate, Name, Scalar, Word, number};
use crate::files::{
    Error, ErrorCode, MOST_OBSTACLES, Result, Setting, Ship, fail, prose, read_ruling, same_name, word,
};
use crate::hex::{Facing, Hex};
use crate::rules::{GameName, Plan, spelljammer, starfinder};
use crate::show::working::list;
use crate::table::gauges::one_setting;
use crate::words::{Words, same};

/// As many as there are colours, and ways to face the middle.
pub const MOST_SIDES: usize = 6;
/// How many hexes from the middle a side's first ship starts.
const START: usize = 7;

fn gone() -> Error {
    Error::coded(ErrorCode::Unknown, "that has been taken out of the set-up; load the page again")
}

fn read_hex(text: &str) -> Result<[i32; 2]> {
    match text.split([',', ' ', '[', ']']).filter(|part| !part.is_empty()).collect::<Vec<_>>()[..] {
        [q, r] => Ok([Coordinate::read(q)?.0, Coordinate::read(r)?.0]),
        _ => fail!("that is not a place on the map"),
    }
}

/// `read`, unless the text is blank.
fn optional<T>(text: &str, read: impl Fn(&str) -> Result<T>) -> Result<Option<T>> {
    (!text.trim().is_empty()).then(|| read(text)).transpose()
}

/// Every second hex of the row through `middle`, from there outwards.
fn abreast(middle: Hex, facing: Facing) -> impl Iterator<Item = Hex> {
    let wing = move |way: i32| {
        std::iter::successors(Some(middle), move |hex| Some(hex.step(facing.turned(way)).step(facing.turned(2 * way))))
    };
    wing(1).zip(wing(-1).skip(1)).flat_map(<[Hex; 2]>::from)
}

/// Changes a part of a ship's condition that its row has a control for.
fn with_condition(ship: &Ship, key: &str, value: &str) -> Result<Ship> {
    if value.trim().is_empty() {
        fail!("this needs a number");
    }
    match key {
        "speed" | "loaded" => ship.with(&[Setting::new(key, value)]),
        _ => ship.with(&one_setting(ship, key, value)?),
    }
}

impl Draft {
    pub fn edit(&mut self, what: &str, value: &str) -> Result<()> {
        let id = |id: &str| id.parse::<Id>().map_err(|_| gone());
        match what.splitn(3, '.').collect::<Vec<_>>()[..] {
            ["title"] => self.title = optional(value, Name::read)?.map(|name| name.0).unwrap_or_default(),
            ["about"] => self.about = optional(value, prose)?.unwrap_or_default(),
            ["ruling", name] => {
                let (ruling, reading) = match self.game.0 {
                    GameName::Starfinder => read_ruling::<starfinder::Fight>(name, value)?,
                    GameName::Spelljammer => read_ruling::<spelljammer::Fight>(name, value)?,
                };
                self.rulings.remove(ruling.name);
                self.rulings.extend((reading > 0).then(|| (ruling.name.into(), ruling.values[reading].into())));
            }
            ["side"] if self.sides.len() >= MOST_SIDES => fail!(TooLarge: "a set-up has at most {MOST_SIDES} sides"),
            ["side"] => {
                let mut names = (self.sides.len() + 1..).map(|n| format!("side {n}"));
                let name = names.find(|name| !self.sides.iter().any(|side| same(&side.name, name)));
                self.add_side(&name.unwrap_or_default(), Plan::default());
            }
            ["obstacle"] => {
                let hex = optional(value, read_hex)?.map(|[q, r]| Hex::new(q, r));
                if self.obstacles.len() >= MOST_OBSTACLES {
                    fail!(TooLarge: "a map has at most {MOST_OBSTACLES} asteroids");
                }
                self.add_obstacle(hex.unwrap_or_else(|| self.free_hex(Hex::default(), Facing::North)));
            }
            ["side", side, key] => self.edit_side(id(side)?, key, value)?,
            ["ship", ship, key] => self.edit_ship(id(ship)?, key, value)?,
            ["obstacle", obstacle, key] => {
                let obstacle = id(obstacle)?;
                let at = self.obstacles.iter().position(|it| it.0 == obstacle).ok_or_else(gone)?;
                match key {
                    "hex" => self.obstacles[at].1 = read_hex(value)?,
                    "remove" => drop(self.obstacles.remove(at)),
                    _ => fail!("an obstacle has no {key}"),
                }
            }
            _ => fail!("a set-up has no {what}"),
        }
        Ok(())
    }

    fn edit_side(&mut self, id: Id, key: &str, value: &str) -> Result<()> {
        let taken = self.sides.iter().any(|other| other.id != id && same(&other.name, value));
        let side = self.sides.iter_mut().find(|side| side.id == id).ok_or_else(gone)?;
        match key {
            "name" if taken => fail!("another side has that name"),
            // Lists of sides are written with commas.
            "name" if value.contains(',') => fail!("a side's name cannot have a comma in it"),
            "name" => side.name = Name::read(value)?.0,
            "goal" => side.goal = Word::read(value)?,
            "bot" => side.bot = optional(value, Word::read)?,
            "flee_at" => side.flee_at = optional(value, |text| number(text, 0, 100))?.unwrap_or(0),
            "surrender_at" => side.surrender_at = optional(value, |text| number(text, 0, 100))?.unwrap_or(0),
            "reckless" => side.reckless = value == "true",
            "remove" => {
                self.sides.retain(|side| side.id != id);
                self.ships.retain(|ship| ship.side != id);
            }
            _ => fail!("a side has no {key}"),
        }
        Ok(())
    }

    fn edit_ship(&mut self, id: Id, key: &str, value: &str) -> Result<()> {
        let at = self.place_of(id)?;
        let entry = &mut self.ships[at];
        match key {
            "hex" => entry.hex = read_hex(value)?,
            "facing" => entry.facing = Word(word(value)?),
            "turn" => entry.facing.0 = entry.facing.0.turned(number(value, -5, 5)?),
            "arrives" => entry.arrives = number(value, 1, 10_000)?,
            "start" if value == "cloaked" => entry.start = Start::Cloaked,
            "start" => entry.start = value.parse().map_or(Start::OnMap, Start::Aboard),
            "side" => entry.side = self.sides.iter().find(|it| it.id.to_string() == value).ok_or_else(gone)?.id,
            "name" => entry.refit(&entry.ship()?.renamed(Name::read(value)?.0)),
            "repair" => entry.refit(&condition::repaired(&entry.ship()?)?),
            "copy" => {
                let (side, ship, notes) = (entry.side, entry.ship()?, entry.notes.clone());
                self.enlist(side, ship, notes)?;
            }
            "remove" => drop(self.ships.remove(at)),
            _ => entry.refit(&with_condition(&entry.ship()?, key, value)?),
        }
        Ok(())
    }

    pub fn place_of(&self, ship: Id) -> Result<usize> {
        self.ships.iter().position(|it| it.id == ship).ok_or_else(gone)
    }

    pub fn replace(&mut self, id: Id, ship: &Ship) -> Result<()> {
        let at = self.place_of(id)?;
        self.check_game(ship).map(|()| self.ships[at].refit(ship))
    }

    fn check_game(&self, ship: &Ship) -> Result<()> {
        if ship.game() != self.game.0 {
            fail!(WrongGame: "{} is a {} ship, and this is a {} fight", ship.name(), ship.game(), self.game.0);
        }
        Ok(())
    }

    fn free_hex(&self, near: Hex, facing: Facing) -> Hex {
        let taken: HashSet<_> = self.taken().collect();
        abreast(near, facing).find(|hex| !taken.contains(hex)).unwrap_or(near)
    }

    /// Adds a ship beside the first of its side, or else at that side's edge of the map, facing the middle.
    pub fn enlist(&mut self, side: Id, ship: Ship, notes: Vec<String>) -> Result<()> {
        self.check_game(&ship)?;
        let place = self.sides.iter().position(|it| it.id == side).ok_or_else(gone)?;
        let (near, facing) = match self.ships.iter().find(|ship| ship.side == side) {
            Some(leader) => (Hex::new(leader.hex[0], leader.hex[1]), leader.facing.0),
            None => {
                let facing = Facing::ALL[[0, 3, 1, 4, 5, 2][place % MOST_SIDES]];
                ((0..START).fold(Hex::default(), |hex, _| hex.step(facing.opposite())), facing)
            }
        };
        let mut names = std::iter::once(ship.name().to_owned()).chain((2..).map(|n| format!("{} {n}", ship.name())));
        let name = names.find(|name| !self.ships.iter().any(|other| same_name(&other.name, name))).unwrap_or_default();
        self.add_ship(side, &ship.renamed(name), self.free_hex(near, facing), facing).notes = notes;
        Ok(())
    }

    /// Refuses a fight that would be over as it began, or would have nobody to fight.
    pub fn check_contest(&self) -> Result<()> {
        let (mut able, mut wrecks) = (HashSet::new(), Vec::new());
        for entry in &self.ships {
            if condition::is_wreck(&entry.ship()?) {
                wrecks.push(entry);
            } else {
                able.insert(entry.side);
            }
        }
        let wrecks = Vec::from_iter(wrecks.iter().filter(|it| !able.contains(&it.side)).map(|it| &it.name));
        match (able.len(), &wrecks[..]) {
            (2.., _) => Ok(()),
            (0, []) => fail!("a fight needs ships on two sides. Add a ship to each."),
            (_, []) => fail!("a fight needs ships on two sides. Add a ship to another side."),
            (_, [wreck]) => {
                fail!("a fight needs two sides that can act, and {wreck} is a wreck. Repair it, or add a ship.")
            }
            (_, wrecks) => fail!(
                "a fight needs two sides that can act, and {} are wrecks. Repair them, or add ships.",
                list(wrecks, "and")
            ),
        }
    }

    /// Whether its ships and asteroids make a sound scenario.
    pub fn check(&self) -> Result<()> {
        let mut rocks = HashSet::new();
        if !self.obstacles.iter().all(|(_, hex)| rocks.insert(hex)) {
            fail!("there is an asteroid in this hex");
        }
        if self.ships.iter().any(|ship| rocks.contains(&ship.hex)) {
            fail!("a ship and an asteroid cannot share a hex");
        }
        if self.ships.is_empty() { Ok(()) } else { self.encounter().map(drop) }
    }
}
