//! What a fight in either game keeps about the map, the sides and the turn order.

use std::sync::Arc;

use super::{Boosts, Common, Referee, Rulings, ShipId};
use crate::dice::Roller;
use crate::hex::Pose;
use crate::words::words;

/// A side's place in [`Board::sides`].
pub type SideId = usize;

words! {
    Status, "status" {
        Active = "active",
        Disabled = "disabled",
        Destroyed = "destroyed",
    }
}

/// A ship as a counter on the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub side: SideId,
    pub pose: Pose,
    pub boosts: Boosts,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(SideId),
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    pub sides: Arc<[String]>,
    /// One for each ship.
    pub pieces: Vec<Piece>,
    pub rulings: Rulings,
    pub round: u32,
    /// Who moves when, first mover first.
    pub order: Vec<ShipId>,
    /// Whether the scenario fixed `order`, so that nobody rolls for it.
    pub order_fixed: bool,
    /// The place in `order` of the ship whose turn it is.
    pub turn: usize,
    pub ending: Option<Ending>,
}

impl Board {
    pub fn new(sides: Vec<String>, pieces: Vec<Piece>, order: Option<Vec<ShipId>>, rulings: Rulings) -> Self {
        let order_fixed = order.is_some();
        let order = order.unwrap_or_else(|| (0..pieces.len()).collect());
        Self { sides: sides.into(), pieces, rulings, round: 0, order, order_fixed, turn: 0, ending: None }
    }

    pub fn ids(&self) -> std::ops::Range<ShipId> {
        0..self.pieces.len()
    }

    pub fn pose(&self, ship: ShipId) -> Pose {
        self.pieces[ship].pose
    }

    pub fn enemies(&self, a: ShipId, b: ShipId) -> bool {
        self.pieces[a].side != self.pieces[b].side
    }

    pub fn next_round<E: From<Common>>(&mut self, referee: &mut Referee<impl Roller, E>) {
        self.round += 1;
        self.turn = 0;
        referee.note(|| Common::Round(self.round).into());
    }

    /// Ends the fight if no ship can act, or if one side of several is left.
    pub fn judge<E: From<Common>>(&mut self, can_act: impl Fn(ShipId) -> bool, referee: &mut Referee<impl Roller, E>) {
        let mut sides = self.ids().filter(|&ship| can_act(ship)).map(|ship| self.pieces[ship].side);
        let ending = match sides.next() {
            None => Ending::Draw,
            Some(first) if self.sides.len() > 1 && sides.all(|side| side == first) => Ending::Won(first),
            Some(_) => return,
        };
        self.ending = Some(ending);
        referee.note(|| Common::Ended(ending).into());
    }

    /// Sorts `order` by `rank`, lowest first. Ships of equal rank roll off, lowest first, until they differ.
    pub fn sort_order<K: Ord>(&mut self, rank: impl Fn(ShipId) -> K, mut roll_off: impl FnMut(ShipId) -> i32) {
        self.order.sort_unstable_by_key(|&ship| (rank(ship), ship));
        for tied in self.order.chunk_by_mut(|&a, &b| rank(a) == rank(b)) {
            break_tie(tied, &mut roll_off);
        }
    }
}

/// The most ships in one fight.
pub const MOST_SHIPS: usize = 100;

fn break_tie(tied: &mut [ShipId], roll_off: &mut impl FnMut(ShipId) -> i32) {
    if tied.len() > 1 {
        let mut rolls = [0; MOST_SHIPS];
        for &ship in tied.iter() {
            rolls[ship] = roll_off(ship);
        }
        tied.sort_unstable_by_key(|&ship| (rolls[ship], ship));
        for still_tied in tied.chunk_by_mut(|&a, &b| rolls[a] == rolls[b]) {
            break_tie(still_tied, roll_off);
        }
    }
}
