//! The rules: what both games share here, and each game in a folder of its own.

mod board;
mod challenge;
mod check;
mod event;
mod game;
mod log;
mod modifier;
mod path;
mod plan;
#[cfg(test)]
mod properties;
mod reach;
mod referee;
mod rulings;
pub mod spelljammer;
pub mod starfinder;
mod stations;

pub use board::{Away, Board, Ending, MOST_SHIPS, Piece, ShipSet, Status, sort_ships};
pub use challenge::Challenge;
pub use check::{Bonus, Check, CheckOutcome, Difficulty, Naturals, Twice, Working};
pub use event::{CheckResult, Common, D20, D20Working, EndedBy, Morale, NamedRoll, Reading, ShipChange, ValueChange};
pub use game::{Decision, Game, GameName, Refusal};
pub use log::{GameEvent, Log, LogEntry, Part, Upshot};
pub use modifier::{Modifier, Modifiers, Stat};
pub use path::{Handling, Path, PathFault, Step};
pub use plan::{Goal, Plan};
pub use reach::{HexKind, Node, Reachable, Search};
pub use referee::{Rammed, Referee};
pub use rulings::{Ruling, Rulings};
pub use stations::{Actor, Station, Stations};

pub use crate::ids::{MemberId, ShipId, SideId, WeaponId};
