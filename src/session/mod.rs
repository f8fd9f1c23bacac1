//! The library's face. It joins files, rules and words into a ram or a fight, for the command line and the table alike.

mod advice;
mod amend;
mod any_fight;
mod bots;
#[cfg(test)]
mod bots_tests;
mod encounter;
mod event;
mod fight;
mod history;
mod json;
mod order;
mod play;
mod ram;
#[cfg(test)]
mod random_play;
mod report;
mod reports;
mod rolling;
mod save;
mod scene;
mod seats;
mod ship;
mod ship_report;
mod simulation;
mod step;
mod story;
mod tabletop;
mod trails;
mod turns;
mod viewer;

pub(crate) use bots::Hint;
pub(crate) use encounter::{EncounterSearch, Lineup, Outcome, STAGES, Tried, Written, finished};
pub use event::Event;
pub use fight::Fight;
pub(crate) use fight::FightJson;
pub use order::Order;
pub(crate) use scene::{Scene, ShipCondition, ShipView};
pub(crate) use story::StepStory;
pub(crate) use tabletop::{
    Access, Asked, Claim, Held, Matter, Person, Post, Question, Queue, Sent, Tabletop, Wait, WantedDie,
};
pub(crate) use viewer::Viewer;

pub use ram::{AttackKind, FreeAttackChoice, Ram, RamAttempt};
pub(crate) use ram::{Forecast, ResolvedRam};
pub use report::Report;
pub use rolling::{Asker, Prompt};
pub use ship::Ship;
pub use simulation::Simulation;
pub(crate) use simulation::{SimulationOptions, SimulationRun};

/// The library's users may keep any of its types, and share them between threads.
const _: () = {
    const fn shared<T: Send + Sync + Clone + std::fmt::Debug + 'static>() {}
    shared::<(Ship, Ram, Fight, Event, Order, Simulation, Report, crate::tactics::Odds, crate::files::Error)>();
    shared::<(RamAttempt, crate::show::notes::Note)>();
};
