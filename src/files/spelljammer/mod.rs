//! Spelljammer's ship files and orders.

mod orders;
mod ship;
mod weapon;

pub use ship::ShipFile;
pub use weapon::weapon_names;
