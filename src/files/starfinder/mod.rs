//! Starfinder's ship files and orders.

mod crew;
mod orders;
mod ship;
mod weapon;

pub use ship::ShipFile;
