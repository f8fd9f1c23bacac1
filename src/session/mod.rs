//! The library's face. It joins files, rules and words into a ram or a fight, for the command line and the table alike.

mod advice;
mod amend;
mod bots;
#[cfg(test)]
mod bots_tests;
mod fight;
mod json;
mod odds;
mod play;
mod ram;
#[cfg(test)]
mod random_play;
mod report;
mod rolling;
mod save;
mod seats;
mod ship;
mod simulation;
mod spelljammer;
mod starfinder;
mod step;
mod tallies;
mod view;

pub use fight::Fight;
pub(crate) use fight::{Either, either};
pub(crate) use odds::Forecast;
pub(crate) use play::{Play, Playable};
pub(crate) use ram::Made;
pub use ram::Ram;
pub use report::Report;
pub use rolling::{Asker, Prompt};
pub use ship::Ship;
pub use simulation::Simulation;
#[cfg(feature = "table")]
pub(crate) use step::Step;
pub(crate) use view::awaited;

/// The library's users may keep any of its types, and share them between threads.
const _: () = {
    const fn shared<T: Send + Sync + Clone + std::fmt::Debug + 'static>() {}
    shared::<(Ship, Ram, Fight, Simulation, Report, crate::tactics::Odds, crate::files::Error)>();
};
