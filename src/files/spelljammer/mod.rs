//! Spelljammer's ship files and orders.

mod orders;
mod ship;

pub use ship::ShipFile;
