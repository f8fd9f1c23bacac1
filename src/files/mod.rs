//! What people write and what ramjam stores: ships, scenarios and orders. Everything is checked here, once.

mod changes;
mod choice;
mod command;
mod document;
mod error;
pub mod examples;
mod fleet_list;
mod import;
mod lists;
mod orders;
mod placed;
mod printable;
pub mod save;
mod scenario;
mod schema;
mod setting;
mod ship;
mod ship_files;
mod spelljammer;
pub mod starfinder;
mod text;
mod typed_command;
pub mod values;

pub use choice::{choose, nearest, word};
pub use command::{Amendment, BotTask, Command, Revision, ShipAmendment, ShipOrder, ShipOrders};
pub use error::{Error, ErrorCode, Field, Result, flag};
pub(crate) use error::{fail, require};
pub use fleet_list::FLEET;
#[cfg(feature = "npm")]
pub use fleet_list::fleet_stem;
pub use import::{Import, Imported, Party};
pub use lists::{
    MOST_ROLLS, check_modifier, check_rolls, find_ruling, pairs, prose, read_modifier, read_rolls, read_ruling,
    set_ruling, settings, write_roll,
};
pub use orders::{OrderSyntax, Sentence, mark, quoted, same_name};
pub use placed::Placed;
pub use printable::{abridged, one_line, printable};
pub use scenario::{Encounter, MOST_OBSTACLES, Scenario, side_named};
pub use schema::{scenario_schema, ship_schema};
pub use setting::Setting;
#[cfg(feature = "npm")]
pub use setting::edited;
pub use ship::{Ship, built_in, catalogue, find};
pub use ship_files::ShipFiles;
pub use text::{MOST_BYTES, Source};
pub use typed_command::{is_keyword, read_bot_task, read_command};

/// The most weapons on one ship.
const MOST_WEAPONS: usize = 64;
/// The most properties of one weapon.
const MOST_PROPERTIES: usize = 100;
/// The most systems and bays that one ship lists, and the most special abilities.
const MOST_EQUIPMENT: usize = 100;
