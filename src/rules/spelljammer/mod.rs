//! Ship combat in the fan conversion of Spelljammer to 5e. Clause numbers are those of `docs/ramming.md`.

mod collision;
mod criticals;
mod event;
mod fight;
mod grapple;
mod movement;
mod order;
mod ram;
pub mod rolls;
mod routes;
pub mod rulings;
mod ship;

pub use collision::{Body, Kind, Loss};
pub use criticals::{Cause, Critical, Lasting};
pub use event::Event;
pub use fight::{Fight, Pull, Question, Ship};
pub use grapple::{Tow, towed_by};
pub use order::{Forbidden, Order};
pub use ram::{Attack, Attempt, Outcome, Reaction, Verdict, closing};
pub use routes::Run;
pub use ship::{Condition, Crew, Design, Helm, HelmKind, Helmsman, Losses, Mc, Ram, Weapon};

type Referee<D> = super::Referee<D, Event>;
type Refusal = super::Refusal<Forbidden, Question>;
pub use {
    grapple::Grapple,
    movement::{Flight, Offer},
};
