//! Starfinder's ship files and orders.

mod catalogue;
mod crew;
mod orders;
mod ship;
mod verb;
mod weapon;
mod written;

pub use ship::ShipFile;
