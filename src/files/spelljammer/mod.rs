//! Spelljammer's ship files and orders.

mod orders;
mod ship;
mod weapon;

pub use ship::{MOST_TRAITS, ShipFile};
pub use weapon::{MOST_ROUNDS, weapon_names};
