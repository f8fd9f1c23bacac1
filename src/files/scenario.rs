//! A scenario file: the ships, their sides and where they start.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use schemars::{JsonSchema, Schema, SchemaGenerator, json_schema};
use serde::Deserialize;
use serde_json::{Value, json};

use super::document::Document;
use super::lists::prose;
use super::placed::ship_source;
use super::values::{At, Int, Name, Word};
use super::{Error, ErrorCode, Imported, Placed, Result, Ship, Source, choose, fail, set_ruling};
use crate::hex::Hex;
use crate::rules::{
    Away, Board, Game, GameName, Goal, MOST_SHIPS, Piece, Plan, Rulings, ShipId, SideId, spelljammer, starfinder,
};
use crate::words::same;

pub const MOST_OBSTACLES: usize = 2000;

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct ScenarioFile {
    title: Option<Name>,
    about: Option<String>,
    #[serde(default)]
    obstacles: Vec<At>,
    order: Option<Vec<Name>>,
    /// `ramjam rulings` lists them.
    #[serde(default)]
    #[schemars(schema_with = "rulings_schema")]
    rulings: BTreeMap<String, Name>,
    /// What each side fights for, by its name.
    #[serde(default)]
    sides: BTreeMap<String, SidePlan>,
    ships: Vec<Placed>,
}

/// What a side's bots fight for.
#[derive(Debug, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a side's keys")]
struct SidePlan {
    goal: Option<Word<Goal>>,
    /// A ship flees when it is down to this percentage of its hull.
    flee_at: Option<Int<0, 100>>,
    /// A ship surrenders when it is down to this percentage of its hull.
    surrender_at: Option<Int<0, 100>>,
    /// Whether it risks its own ships for a small gain.
    #[serde(default)]
    reckless: bool,
}

/// A fight of either game that has not begun.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "there is only ever one")]
pub enum Scenario {
    Starfinder(starfinder::Fight),
    Spelljammer(spelljammer::Fight),
}

/// Everything in a scenario file.
#[derive(Clone, Debug)]
pub struct Encounter {
    pub scenario: Scenario,
    pub title: Option<String>,
    pub about: Option<String>,
    /// Where its ship files are.
    pub folder: Option<PathBuf>,
    /// What was assumed in reading its ships, or looks like a slip.
    pub notes: Vec<String>,
}

/// The place in a list of the side with this name, which is added if it is new.
pub fn side_named(sides: &mut Vec<String>, name: &str) -> SideId {
    let known = sides.iter().position(|side| same(side, name));
    SideId(known.unwrap_or_else(|| {
        sides.push(name.into());
        sides.len() - 1
    }))
}

impl Encounter {
    /// `folder` is where its ship files are looked for. With `None` it may name built-in ships only.
    pub fn read(source: &Source, folder: Option<&Path>) -> Result<Self> {
        let read = Self::read_with(source, &|name| ship_source(name, folder))?;
        Ok(Self { folder: folder.map(Path::to_owned), ..read })
    }

    /// `find` gives the file of each ship that it names.
    pub fn read_with(source: &Source, find: &dyn Fn(&str) -> Result<Source>) -> Result<Self> {
        let document = Document::parse(source)?;
        if document.has("game") && !document.has("ships") {
            let error = Error::new(format!("{} is a ship, not a scenario", source.name));
            return Err(error.with_terminal_hint(Some("A scenario lists [[ships]] and where they start".into())));
        }
        let file: ScenarioFile = document.read()?;
        if !(1..=MOST_SHIPS).contains(&file.ships.len()) {
            return Err(document.point(
                "ships",
                Error::coded(ErrorCode::OutOfRange, format!("a scenario has 1 to {MOST_SHIPS} ships")),
            ));
        }
        if file.obstacles.len() > MOST_OBSTACLES {
            return Err(document.point(
                "obstacles",
                Error::coded(ErrorCode::TooLarge, format!("a map has at most {MOST_OBSTACLES} obstacles")),
            ));
        }
        let obstacles: Vec<Hex> = file.obstacles.iter().map(|&at| at.into()).collect();
        let (mut ships, mut sides, mut pieces) = (Vec::new(), Vec::new(), Vec::<Piece>::new());
        let mut notes = Vec::new();
        for (at, placed) in file.ships.iter().enumerate() {
            let point = |(key, error)| document.point(&format!("ships.{}.{key}", at + 1), error);
            let Imported { ship, notes: own } = placed.load_from(find(&placed.ship), &ships).map_err(point)?;
            notes.extend(own.iter().map(|note| format!("{}: {note}", ship.name())));
            let piece = placed.piece(side_named(&mut sides, placed.side()), 1);
            let together = |other: &Piece| (other.pose.hex, other.away) == (piece.pose.hex, piece.away);
            let others =
                || pieces.iter().zip(&file.ships).filter(|(_, it)| it.docked.is_none()).map(|(piece, _)| piece);
            if ship.game() == GameName::Starfinder && placed.docked.is_none() && others().any(together) {
                return Err(point(("hex", Error::new("another ship starts in this hex; each needs its own"))));
            }
            if placed.docked.is_none() && obstacles.contains(&piece.pose.hex) {
                return Err(point(("hex", Error::new("there is an obstacle in this hex"))));
            }
            pieces.push(piece);
            ships.push(ship);
        }
        for (at, placed) in file.ships.iter().enumerate() {
            let docked = dock(ShipId(at), placed, &file.ships, &ships, &mut pieces);
            docked.map_err(|error| document.point(&format!("ships.{}.docked", at + 1), error))?;
        }
        notes.extend(alike_sides(&sides));
        let mut planned = vec![false; sides.len()];
        for (name, &SidePlan { goal, flee_at, surrender_at, reckless }) in &file.sides {
            let point = |error| document.point(&format!("sides.{name}"), error);
            let side = choose("side", name, sides.iter().map(String::as_str)).map_err(point)?;
            if std::mem::replace(&mut planned[side], true) {
                return Err(point(Error::new("this side is listed twice")));
            }
            let goal = goal.map(|goal| goal.0).unwrap_or_default();
            let [flee_at, surrender_at] = [flee_at, surrender_at].map(|percent| percent.map_or(0, |it| it.0));
            pieces
                .iter_mut()
                .filter(|it| it.side == SideId(side))
                .for_each(|it| it.plan = Plan { goal, flee_at, surrender_at, reckless });
        }
        let order = file.order.as_deref().map(|names| read_order(names, &ships)).transpose();
        let order = order.map_err(|error| document.point("order", error))?;
        let mut board = Board::new(sides, pieces, order, Rulings::default());
        board.set_obstacles(obstacles);
        let mut scenario = Scenario::new(board, ships);
        for (name, Name(value)) in &file.rulings {
            scenario.set_ruling(name, value).map_err(|error| document.point(&format!("rulings.{name}"), error))?;
        }
        let about = file.about.as_deref().map(prose).transpose().map_err(|error| document.point("about", error))?;
        Ok(Self { scenario, title: file.title.map(|title| title.0), about, folder: None, notes })
    }
}

impl Scenario {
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

    pub fn game(&self) -> GameName {
        match self {
            Self::Starfinder(_) => GameName::Starfinder,
            Self::Spelljammer(_) => GameName::Spelljammer,
        }
    }

    pub fn rulings(&self) -> Rulings {
        match self {
            Self::Starfinder(fight) => fight.board.rulings,
            Self::Spelljammer(fight) => fight.board.rulings,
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

/// Puts a ship aboard the carrier that its entry names, if it names one.
fn dock(ship: ShipId, placed: &Placed, entries: &[Placed], ships: &[Ship], pieces: &mut [Piece]) -> Result<()> {
    let Some(Name(name)) = &placed.docked else { return Ok(()) };
    let carrier = ShipId(choose("ship", name, ships.iter().map(Ship::name))?);
    let (own, host) = (ships[ship].name(), ships[carrier].name());
    if pieces[carrier].side != pieces[ship].side || entries[carrier].docked.is_some() {
        fail!("{own} can start only aboard a ship of its own side that is not itself aboard another");
    }
    (pieces[ship].away, pieces[ship].pose) = (Some(Away::Docked { carrier, seen: false }), pieces[carrier].pose);
    let design = |id: ShipId| if let Ship::Starfinder(it) = &ships[id] { Some(&it.design) } else { None };
    let aboard = ShipId::all(ships).filter(|&other| pieces[other].carrier() == Some(carrier));
    let sizes = Vec::from_iter(aboard.filter_map(design).map(|it| it.size));
    if !design(carrier).is_some_and(|it| it.can_carry(&sizes)) {
        fail!(
            "{host} has no room for {own}. A hangar bay holds 8 Tiny ships, a launch tube 1, and a shuttle bay 1 that is \
             Tiny or Small"
        );
    }
    Ok(())
}

/// A slip in a side's name would turn allies into enemies. "Team A" and "team B" are no slip.
fn alike_sides(sides: &[String]) -> impl Iterator<Item = String> {
    let is_word = |side: &&String| {
        side.rsplit([' ', '-']).next().is_some_and(|last| last.len() > 3 && last.ends_with(char::is_alphabetic))
    };
    let pairs = (1..sides.len()).flat_map(move |at| sides[..at].iter().map(move |earlier| [earlier, &sides[at]]));
    let alike = pairs.filter(move |pair @ [a, b]| {
        pair.iter().all(is_word) && strsim::osa_distance(&a.to_lowercase(), &b.to_lowercase()) == 1
    });
    alike.map(|[a, b]| format!("\"{a}\" and \"{b}\" are two sides, and so enemies. If they are one, spell them alike."))
}

fn read_order(names: &[Name], ships: &[Ship]) -> Result<Vec<ShipId>> {
    let order = names.iter().map(|name| choose("ship", &name.0, ships.iter().map(Ship::name)));
    let order: Vec<_> = order.collect::<Result<_>>()?;
    for (id, ship) in ships.iter().enumerate() {
        let times = order.iter().filter(|&&listed| listed == id).count();
        if times != 1 {
            fail!("the moving order must name each ship once, and names {} {times} times", ship.name());
        }
    }
    Ok(order.into_iter().map(ShipId).collect())
}

fn rulings_schema(_: &mut SchemaGenerator) -> Schema {
    let mut readings = BTreeMap::<_, BTreeSet<_>>::new();
    for ruling in starfinder::rulings::ALL.iter().chain(spelljammer::rulings::ALL) {
        readings.entry(ruling.name).or_default().extend(ruling.values);
    }
    let choices = |values: BTreeSet<&str>| {
        let numbers = values.iter().filter_map(|value| value.parse::<i32>().ok()).map(Value::from);
        json!({ "enum": Vec::from_iter(values.iter().map(|&value| value.into()).chain(numbers)) })
    };
    let properties: BTreeMap<_, _> = readings.into_iter().map(|(name, values)| (name, choices(values))).collect();
    json_schema!({ "type": "object", "properties": properties, "additionalProperties": false })
}
