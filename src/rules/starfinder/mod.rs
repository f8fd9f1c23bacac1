//! Starfinder 1e starship combat. Clause numbers are those of `docs/ramming.md`.

mod checks;
mod crew;
mod criticals;
mod damage;
mod event;
mod fight;
mod movement;
mod order;
mod property;
mod ram;
mod ramming;
pub mod rolls;
mod routes;
pub mod rulings;
#[cfg(test)]
mod samples;
mod ship;
mod shot;
mod weapon;

pub use crew::{MOST_CREW, Member, Role, Skill, Skills};
pub use criticals::{Critical, System, Systems, Wear};
pub use damage::{Body, Struck};
pub use event::Event;
pub use fight::{Fight, Question, Ship};
pub use order::{Forbidden, FreeAttack, Order};
pub use property::{Properties, Property, Radiation};
pub use ram::{Approach, Attack, Attempt, Idle, Movement, Outcome, Verdict};
pub use routes::Run;
pub use ship::{Computer, Condition, Design, Quadrant, Quadrants, Sensors, Size, Tier};
pub use weapon::{Class, Mount, Weapon};

type Referee<D> = super::Referee<D, Event>;
type Refusal = super::Refusal<Forbidden, Question>;
