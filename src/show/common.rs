//! The words that both games share.

use super::Narrator;
use super::working::list;
use crate::hex::{Pose, Side};
use crate::rules::{Board, Game, Path, Piece, Rulings, SideId};

pub const ESCAPE_MEANINGS: &[&str] = &[
    "a fleeing ship escapes if a round ends with it 25 hexes from every enemy",
    "it escapes at 10 hexes",
    "it escapes at 15 hexes",
    "it escapes at 40 hexes",
];

/// A board for one ship, so that its condition can be worded as in a fight.
pub fn alone() -> Board {
    Board::new(vec![String::new()], vec![Piece::new(SideId(0), Pose::default())], None, Rulings::default())
}

/// Boxes to tick off on paper, in fives.
pub fn boxes(number: i32) -> String {
    Vec::from_iter((0..number).step_by(5).map(|done| "□".repeat((number - done).min(5) as usize))).join(" ")
}

/// How a ship comes at another that it meets on this side.
pub fn from_side(side: Side) -> String {
    match side {
        Side::Front => "head-on".into(),
        Side::Rear => "from astern".into(),
        _ => format!("on its {side} side"),
    }
}

/// Orders beside what each one does, in two columns.
pub fn menu(entries: &[(String, String)]) -> impl Iterator<Item = String> {
    let width = entries.iter().map(|(order, _)| order.chars().count()).max().unwrap_or(0);
    entries.iter().map(move |(order, meaning)| format!("{order:width$}  # {meaning}"))
}

/// The sides that can be reached besides the one in an example.
pub fn other_sides(shown: Side, sides: impl Iterator<Item = Side>) -> String {
    let others: std::collections::BTreeSet<_> = sides.filter(|&side| side != shown).collect();
    if others.is_empty() { String::new() } else { format!("; other paths reach its {} side", list(others, "or")) }
}

/// What follows the name of a manoeuvre to say where it takes the ship: ", flying 3 hexes with 1 turn to port".
pub fn flying(names: Narrator<impl Game>, path: &Path) -> String {
    if path.is_empty() { " without moving".into() } else { format!(", flying {}", names.path(path)) }
}
