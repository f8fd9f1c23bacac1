//! Starfinder 1e starship combat. Clause numbers are those of `docs/ramming.md`.

mod checks;
mod crew;
mod criticals;
mod damage;
mod event;
mod fight;
mod movement;
mod order;
mod ram;
mod ramming;
pub mod rolls;
mod routes;
pub mod rulings;
mod ship;
mod shot;
mod weapon;

pub use crew::{Member, Role};
pub use criticals::{Critical, System, Systems, Wear};
pub use damage::{Body, Struck};
pub use event::Event;
pub use fight::{Fight, Question, Ship};
pub use order::{Forbidden, FreeAttack, Order};
pub use ram::{Approach, Attack, Attempt, Idle, Movement, Outcome, Verdict};
pub use ship::{Condition, Design, Quadrant, Quadrants, Size, Tier};
pub use weapon::{Class, Mount, Weapon};

type Referee<D> = super::Referee<D, Event>;
type Refusal = super::Refusal<Forbidden, Question>;
