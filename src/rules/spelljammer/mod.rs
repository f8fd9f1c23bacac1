//! Ship combat in the fan conversion of Spelljammer to D&D 5e.
//!
//! Clause numbers refer to the Spelljammer section of `docs/ramming.md`.
//!
//! A ship's *helm* is the magical seat that powers it, and the *helmsman* is the spellcaster who sits there. *SR* is
//! speed in hexes a turn, and a ship's *rating* is the highest SR that its helm can give. The *relative SR* is the
//! speed at which two ships close. *MC* is manoeuvrability class, from A (best) to F.
//!
//! A *crash* is a ram by a ship that has no ram fitted or is far lighter than its target. A *shear* is an attack that
//! worsens the target's MC and does no damage. An *attempt* is a try at any of the three.

mod boarding;
mod collision;
mod criticals;
mod event;
mod fight;
mod forbidden;
mod grapple;
mod gunnery;
mod hazards;
mod lines;
mod movement;
mod order;
mod ram;
mod reaction_fire;
pub mod rolls;
mod round;
mod routes;
pub mod rulings;
mod ship;
mod stations;
mod turn;
mod verb;
mod weapon;

pub use boarding::Boarding;
pub use collision::{Body, Kind, Loss};
pub use criticals::{Cause, Critical, CriticalEffect};
pub use event::{CrashCause, Event};
pub use fight::{Fight, Pull, Question, Ship};
pub use forbidden::Forbidden;
pub use grapple::{Grapple, Tow, towed_by};
pub use hazards::HIT_POINTS_A_HULL_POINT;
pub use movement::{MoveInProgress, MoveLimits, ReactionOffer};
pub use order::Order;
pub use ram::{Attack, AttackRoll, Attempt, Outcome, Reaction, Verdict, closing, ramming_sr, relative_sr};
pub use routes::Run;
pub use ship::{Caster, Condition, Crew, Design, Helm, HelmKind, Helmsman, Losses, Mc, Ram};
pub use stations::{GUNS, HELM};
pub use verb::{Giver, Timing, Verb};
pub use weapon::{DeckCrew, Gun, Standing, Weapon};

type Referee<D> = super::Referee<D, Event>;
type Refusal = super::Refusal<Forbidden, Question>;
