//! Starfinder's ship files and orders.

pub mod catalogue;
mod creature;
mod crew;
mod equipment;
mod orders;
mod ship;
mod verb;
mod weapon;
mod written;

pub use orders::gm_check;
pub use ship::{ShipFile, TierValue};
pub use verb::{Other, Verb};
pub use weapon::add_property;
