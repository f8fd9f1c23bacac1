//! The table's routes, against servers that the tests start on loopback.

mod calculator;
mod client;
mod guards;
mod map;
mod pages;
mod saves;
mod setups;
mod ships;
mod store;
