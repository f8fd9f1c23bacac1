//! A fight that is being set up, as it is stored, and the scenario that it stands for.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::files::values::Word;
use crate::files::{Encounter, Error, Result, Scenario, Ship, ShipFiles, Source, fail};
use crate::hex::{Facing, Hex};
use crate::rules::{Away, GameName, Goal, Plan, ShipId, SideId};
use crate::tactics::bot::Bot;

/// Names a side, ship or obstacle for good, so that a repeated or late edit cannot land on its neighbour.
pub type Id = u32;

#[derive(Clone, Serialize, Deserialize)]
pub struct Draft {
    pub game: Word<GameName>,
    pub title: String,
    pub about: String,
    pub rulings: BTreeMap<String, String>,
    pub sides: Vec<Side>,
    pub ships: Vec<DraftShip>,
    pub obstacles: Vec<(Id, [i32; 2])>,
    last_id: Id,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Side {
    pub id: Id,
    pub name: String,
    pub goal: Word<Goal>,
    pub flee_at: i32,
    #[serde(default)]
    pub surrender_at: i32,
    pub reckless: bool,
    pub bot: Option<Word<Bot>>,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct DraftShip {
    pub id: Id,
    pub side: Id,
    /// As in its file.
    pub name: String,
    pub file: String,
    /// What was assumed in importing it.
    pub notes: Vec<String>,
    pub hex: [i32; 2],
    pub facing: Word<Facing>,
    pub arrives: i32,
    #[serde(default)]
    pub start: Start,
}

/// Where a ship is as the fight begins.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    #[default]
    OnMap,
    Cloaked,
    Aboard(Id),
}

impl DraftShip {
    pub fn ship(&self) -> Result<Ship> {
        Ship::read(&Source::new(&self.name, &self.file)?)
    }

    pub fn refit(&mut self, ship: &Ship) {
        (self.name, self.file) = (ship.name().into(), ship.write());
    }
}

impl Draft {
    pub fn bare(game: GameName) -> Self {
        let (title, about, rulings, sides, ships, obstacles) = Default::default();
        Self { game: Word(game), title, about, rulings, sides, ships, obstacles, last_id: 0 }
    }

    pub fn empty(game: GameName) -> Self {
        let mut draft = Self::bare(game);
        draft.add_side("party", Plan::default());
        draft.add_side("enemy", Plan::default());
        draft
    }

    pub fn of(encounter: Encounter) -> Self {
        let draft = match &encounter.scenario {
            Scenario::Starfinder(fight) => Self::of_start(fight),
            Scenario::Spelljammer(fight) => Self::of_start(fight),
        };
        Self { title: encounter.title.unwrap_or_default(), about: encounter.about.unwrap_or_default(), ..draft }
    }

    fn of_start<G: ShipFiles>(fight: &G) -> Self {
        let (mut draft, board) = (Self::bare(G::NAME), fight.board());
        for (side, name) in SideId::enumerate(&board.sides) {
            draft.add_side(name, board.plan(side));
        }
        for (ship, piece) in ShipId::enumerate(&board.pieces) {
            let entry =
                draft.add_ship(draft.sides[piece.side].id, &fight.file(ship), piece.pose.hex, piece.pose.facing);
            if let Some(Away::Until(round)) = piece.away {
                entry.arrives = round as i32;
            }
        }
        for (ship, piece) in ShipId::enumerate(&board.pieces) {
            let cloaked = if piece.away == Some(Away::Cloaked) { Start::Cloaked } else { Start::OnMap };
            draft.ships[ship].start = piece.carrier().map_or(cloaked, |carrier| Start::Aboard(draft.ships[carrier].id));
        }
        board.obstacles.iter().for_each(|&hex| draft.add_obstacle(hex));
        for ruling in G::RULINGS.iter().filter(|ruling| !board.rulings.is_default(ruling)) {
            draft.rulings.insert(ruling.name.into(), ruling.values[board.rulings.reading(ruling)].into());
        }
        draft
    }

    /// This draft, to be brought back over another. No id that the other has given out is given out again.
    pub fn in_place_of(&self, other: &Self) -> Self {
        Self { last_id: self.last_id.max(other.last_id), ..self.clone() }
    }

    fn fresh_id(&mut self) -> Id {
        self.last_id += 1;
        self.last_id
    }

    pub fn add_side(&mut self, name: &str, Plan { goal, flee_at, surrender_at, reckless }: Plan) {
        let id = self.fresh_id();
        self.sides.push(Side { id, name: name.into(), goal: Word(goal), flee_at, surrender_at, reckless, bot: None });
    }

    pub fn add_ship(&mut self, side: Id, ship: &Ship, Hex { q, r }: Hex, facing: Facing) -> &mut DraftShip {
        let (id, name, file) = (self.fresh_id(), ship.name().into(), ship.write());
        self.ships.push_mut(DraftShip {
            id,
            side,
            name,
            file,
            notes: Vec::new(),
            hex: [q, r],
            facing: Word(facing),
            arrives: 1,
            start: Start::OnMap,
        })
    }

    pub fn add_obstacle(&mut self, Hex { q, r }: Hex) {
        let id = self.fresh_id();
        self.obstacles.push((id, [q, r]));
    }

    pub fn ships_of<'a>(&'a self, side: &'a Side) -> impl Iterator<Item = &'a DraftShip> {
        self.ships.iter().filter(|ship| ship.side == side.id)
    }

    /// The sides that have a ship, in the order that the fight will have them.
    pub fn fighting(&self) -> impl Iterator<Item = &Side> {
        self.sides.iter().filter(|side| self.ships_of(side).next().is_some())
    }

    /// A fight colours its sides in order, and has none without a ship, so here those come last. Until there is a
    /// fight to match, each side keeps the colour of its place.
    pub fn colour(&self, side: Id) -> Option<usize> {
        let mut sides = Vec::from_iter(&self.sides);
        if self.fighting().count() > 1 {
            sides.sort_by_key(|side| self.ships_of(side).next().is_none());
        }
        sides.iter().position(|it| it.id == side)
    }

    pub fn taken(&self) -> impl Iterator<Item = Hex> {
        let hexes = self.ships.iter().map(|ship| ship.hex).chain(self.obstacles.iter().map(|&(_, hex)| hex));
        hexes.map(|[q, r]| Hex::new(q, r))
    }

    /// A ship whose carrier has been removed is back on the map.
    pub fn carrier_of(&self, ship: &DraftShip) -> Option<&DraftShip> {
        self.ships.iter().find(|other| ship.start == Start::Aboard(other.id))
    }

    pub fn heading(&self) -> &str {
        if self.title.is_empty() { "A new fight" } else { &self.title }
    }

    /// Goes through a scenario file, so that it is checked as one is. Each ship is named there by its id.
    pub fn encounter(&self) -> Result<Encounter> {
        let ships = self.sides.iter().flat_map(|side| self.ships_of(side).map(move |ship| (side, ship)));
        let ships = ships.map(|(side, entry @ DraftShip { id, name, hex, facing, arrives, start, .. })| {
            let mut keys = json!({ "ship": id.to_string(), "name": name, "side": side.name, "hex": hex, "facing": facing, "arrives": arrives });
            keys["cloaked"] = (*start == Start::Cloaked).into();
            self.carrier_of(entry).inspect(|carrier| keys["docked"] = carrier.name.as_str().into());
            keys
        });
        let plans = self.fighting().map(|Side { name, goal, flee_at, surrender_at, reckless, .. }| {
            (name, json!({ "goal": goal, "flee_at": flee_at, "surrender_at": surrender_at, "reckless": reckless }))
        });
        let mut keys = json!({
            "obstacles": self.obstacles.iter().map(|(_, hex)| hex).collect::<Vec<_>>(),
            "rulings": self.rulings,
            "sides": plans.collect::<BTreeMap<_, _>>(),
            "ships": ships.collect::<Vec<_>>(),
        });
        for (key, text) in [("title", &self.title), ("about", &self.about)] {
            if !text.is_empty() {
                keys[key] = text.as_str().into();
            }
        }
        let text = toml::to_string(&keys).map_err(|error| Error::new(error.to_string()))?;
        let find = |id: &str| match self.ships.iter().find(|ship| ship.id.to_string() == id) {
            Some(ship) => Source::new(&ship.name, &ship.file),
            None => fail!("there is no ship {id}"),
        };
        // The GM never sees that file, so an error does not point into it.
        Encounter::read_with(&Source::new("the set-up", &text)?, &find).map_err(Error::without_place)
    }
}
