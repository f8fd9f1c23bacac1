//! A picture of one attempt, before and after, as SVG. Ship 0 is the attacker and ship 1 the target.

mod card;
mod page;
mod scene;
mod spelljammer;
mod starfinder;
#[cfg(test)]
mod tests;

pub use spelljammer::spelljammer;
pub use starfinder::starfinder;
