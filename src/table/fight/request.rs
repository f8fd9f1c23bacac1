//! What a button or a form on a fight's page asks for. It travels as JSON, which the page's script never looks into.

use crate::files::starfinder::gm_check;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::figures;
use crate::files::values::{Coordinate, Int, Name, refused_value};
use crate::files::{
    Amendment, BotTask, Command, Error, ErrorCode, Placed, Result, Revision, Setting, ShipAmendment, ShipOrder,
    ShipOrders, Source, check_rolls, fail, prose,
};
use crate::hex::{Facing, Hex};
use crate::rules::{
    Ending, GameName, MemberId, Modifier, Morale, Reading, ShipId, SideId, Stat, spelljammer, starfinder,
};
use crate::session::Tabletop;
use crate::table::gauges::one_setting;
use crate::table::seat::Seat;
use crate::table::ships::load;
use crate::words::Words;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Request {
    Order(ShipOrder),
    Next,
    Auto(BotTask),
    Undo,
    Redo,
    /// A line that an expert has typed, as at the prompt.
    Line {
        line: String,
    },

    // The GM's tools. The script fills in their fields from a form's controls of the same names.
    Set {
        ship: ShipId,
        key: String,
        value: String,
    },
    /// One of a ship's figures or conditions, as its field holds it.
    Figure {
        ship: ShipId,
        key: String,
        value: String,
    },
    Damage {
        ship: ShipId,
        points: Int<1, 100_000>,
        #[serde(default)]
        place: usize,
    },
    Modifier {
        ship: ShipId,
        stat: Stat,
        amount: Int<-1000, 1000>,
        label: Name,
    },
    /// With no `stat`, a success earns nothing. With no `label`, what it earns is named for the skill.
    Check {
        who: (ShipId, MemberId),
        skill: Name,
        bonus: Option<Int<-1000, 1000>>,
        dc: Int<-1000, 1000>,
        stat: Option<Stat>,
        amount: Int<-1000, 1000>,
        label: Option<Name>,
    },
    ClearModifiers {
        ship: ShipId,
    },
    Place {
        ship: ShipId,
        hex: [Coordinate; 2],
        facing: Option<Facing>,
    },
    Side {
        ship: ShipId,
        side: Name,
        /// If it is given, it stands in place of `side`.
        new_side: Option<Name>,
    },
    Morale {
        ship: ShipId,
        morale: Morale,
    },
    Remove {
        ship: ShipId,
    },
    Restore {
        ship: ShipId,
    },
    PutFirst {
        ship: ShipId,
    },
    Add {
        /// The key of one of the GM's own ships, or of a built-in one.
        kind: String,
        name: Option<Name>,
        side: Name,
        new_side: Option<Name>,
        hex: [Coordinate; 2],
        facing: Facing,
        arrives: Option<Int<1, 10_000>>,
    },
    Obstacle {
        add: bool,
        hex: [Coordinate; 2],
    },
    Ruling(Reading),
    /// What the dice show for one roll of the next step.
    Roll {
        roll: String,
        shows: Int<0, 100_000>,
    },
    Note {
        text: String,
    },
    /// With no winner, it is a draw.
    End {
        winner: Option<SideId>,
    },
}

impl Request {
    pub fn read(json: &str) -> Result<Self> {
        let senseless = || Error::new("the page sent something that makes no sense; reload it and try again");
        let request: Value = serde_json::from_str(json).map_err(|_| senseless())?;
        serde_path_to_error::deserialize(request).map_err(|failure| {
            let error = refused_value(&failure.inner().to_string()).unwrap_or_else(senseless);
            // The path begins with the kind of request, and goes on to its field.
            match failure.path().iter().nth(1) {
                Some(field) => error.with_field(field.to_string()),
                None => error,
            }
        })
    }

    /// For a page's attribute.
    pub fn json(&self) -> String {
        serde_json::json!(self).to_string()
    }

    /// The command that it stands for. A blank line has none.
    pub fn command(&self, table: &Tabletop, Seat { person, app, .. }: &Seat) -> Result<Option<Command>> {
        let amend = |ship, amendment| Command::Amend(Amendment::Ship(ship, amendment));
        let set =
            |ship, all: Vec<Setting>| amend(ship, ShipAmendment::Set(all.into_iter().map(Revision::To).collect()));
        let file =
            |ship| table.fight.ship(ship).ok_or_else(|| Error::coded(ErrorCode::Unknown, "there is no such ship"));
        let at = |[q, r]: [Coordinate; 2]| Hex::new(q.0, r.0);
        let scene = || table.fight.scene(person.viewer());
        Ok(Some(match self.clone() {
            Self::Order(order) => order.into(),
            Self::Next => Command::Next(Vec::new()),
            Self::Auto(task) => Command::Auto(task),
            Self::Undo => Command::Undo(None),
            Self::Redo => Command::Redo(None),
            Self::Line { line } => return table.read(person, &line),
            // What is wrong with these could tell a player about a ship that they have not seen.
            Self::Set { .. } | Self::Figure { .. } | Self::Add { .. } if !person.is_gm() => {
                fail!(NotYours: "Only the GM can do that.")
            }
            Self::Set { ship, key, value } => set(ship, one_setting(&file(ship)?, &key, &value)?),
            Self::Figure { ship, key, value } => set(ship, figures::settings(&file(ship)?, &key, &value)?),
            Self::Damage { ship, points, place } => match scene().choices.damage_order(ship, points.0, place) {
                Some(order) => order.into(),
                None => fail!("a ship has no such part"),
            },
            Self::Modifier { ship, stat, amount, label } => {
                amend(ship, ShipAmendment::Modifier(Modifier { stat, amount: amount.0, label: label.0 }))
            }
            Self::Check { who: (ship, member), skill, bonus, dc, stat, amount, label } => {
                let reward = stat.map(|stat| Modifier::new(stat, amount.0, label.unwrap_or(skill.clone()).0));
                let check = gm_check(member, skill.0, bonus.map(|it| it.0), dc.0, reward)?;
                starfinder::Fight::wrap(ship, starfinder::Order::GmCheck(check)).into()
            }
            Self::ClearModifiers { ship } => amend(ship, ShipAmendment::ClearModifiers),
            Self::Place { ship, hex, facing } => amend(ship, ShipAmendment::Place(at(hex), facing)),
            Self::Side { ship, side, new_side } => amend(ship, ShipAmendment::Side(new_side.unwrap_or(side).0)),
            Self::Morale { ship, morale } => amend(ship, ShipAmendment::Morale(morale)),
            Self::Remove { ship } => amend(ship, ShipAmendment::Remove),
            Self::Restore { ship } => amend(ship, ShipAmendment::Restore),
            Self::PutFirst { ship } => Command::Reorder(vec![ship]),
            Self::Add { kind, name, side, new_side, hex: [q, r], facing, arrives } => {
                let values = [
                    ("name", name.map(|name| name.0.into())),
                    ("side", Some(new_side.unwrap_or(side).0.into())),
                    ("hex", Some(vec![q.0, r.0].into())),
                    ("facing", Some(facing.word().into())),
                    ("arrives", arrives.map(|round| round.0.into())),
                ];
                let given =
                    values.into_iter().filter_map(|(key, value)| Some(Setting { key: key.into(), value: value? }));
                let ship = load(&app.db, &kind).map_err(|error| error.with_field("kind"))?;
                let placed = Placed::typed(ship.name(), &Vec::from_iter(given))?;
                Command::Amend(Amendment::Add(placed.with_file(Source::new(ship.name(), &ship.write())?).into()))
            }
            Self::Obstacle { add, hex } => Command::Amend(Amendment::Obstacle { hex: at(hex), add }),
            Self::Ruling(reading) => match reading.find(&Vec::from_iter(scene().rulings.iter().map(|it| it.0))) {
                Some(reading) => Command::Amend(Amendment::Rulings(vec![reading])),
                None => fail!("the game has no such ruling"),
            },
            Self::Roll { roll, shows } => {
                let rolls = match table.fight.game() {
                    GameName::Starfinder => check_rolls::<starfinder::Fight>(&[(roll, shows.0)]),
                    GameName::Spelljammer => check_rolls::<spelljammer::Fight>(&[(roll, shows.0)]),
                };
                Command::Roll(rolls.map_err(|error| error.with_field("shows"))?)
            }
            Self::Note { text } => Command::Note(prose(&text).map_err(|error| error.with_field("text"))?),
            Self::End { winner } => Command::End(winner.map_or(Ending::Draw, Ending::Won)),
        }))
    }
}

/// An order, for a button's `data-order`.
pub fn order_json(order: ShipOrder) -> String {
    Request::Order(order).json()
}
