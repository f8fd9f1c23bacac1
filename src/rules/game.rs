//! What the floors above need from a fight, whichever game it is in.

use std::fmt::Debug;

use serde::{Deserialize, Serialize};

use super::{Board, GameEvent, Path, Piece, Referee, Ruling, ShipId, Status};
use crate::dice::{RollName, Roller};
use crate::hex::Hex;
use crate::words::words;

words! {
    GameName, "game" {
        Starfinder = "starfinder" | "sf" | "sfrpg",
        Spelljammer = "spelljammer" | "sj",
    }
}

/// What the fight is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Decision<Q> {
    pub ship: ShipId,
    pub question: Q,
    /// Whether a later order may pass over it.
    pub optional: bool,
}

/// Why an order was not carried out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Refusal<R, Q> {
    /// The order may be good later, but the fight waits for something else.
    NotNow(Decision<Q>),
    Finished,
    /// The ship is out of the fight.
    Out(ShipId),
    /// The ship has had its move, so no ship that has not can go before it.
    Moved(ShipId),
    /// The true reason is one that the side may not know.
    Withheld,
    Rule(R),
}

impl<R, Q> From<R> for Refusal<R, Q> {
    fn from(rule: R) -> Self {
        Self::Rule(rule)
    }
}

pub trait Game: Clone + Debug + PartialEq + Send + Sync + 'static {
    type Ship: Clone + Debug + PartialEq + Send + Sync;
    type Order: Copy + Debug + PartialEq + Send + Sync;
    type Question: Copy + Debug + PartialEq;
    /// A rule that forbids an order.
    type Forbidden: Copy + Debug;
    type Event: GameEvent;

    const NAME: GameName;
    const ROLLS: &'static [&'static RollName];
    const RULINGS: &'static [&'static Ruling];
    /// Those of `RULINGS` that fill a gap in the published rules.
    const HOUSE_DEFAULTS: &'static [&'static Ruling];

    fn board(&self) -> &Board;
    fn board_mut(&mut self) -> &mut Board;
    fn name(&self, ship: ShipId) -> &str;
    fn ship(&self, ship: ShipId) -> &Self::Ship;

    fn ships_mut(&mut self) -> &mut Vec<Self::Ship>;

    /// What its hull alone makes it.
    fn hull_status(&self, ship: ShipId) -> Status;

    #[inline]
    fn status(&self, ship: ShipId) -> Status {
        self.board().pieces[ship].status(self.hull_status(ship))
    }

    fn distance(&self, ship: ShipId, other: ShipId) -> i32 {
        self.board().distance(ship, other)
    }

    /// The ships that are on the map in a hex.
    #[inline]
    fn ships_in(&self, hex: Hex) -> impl Iterator<Item = ShipId> {
        self.board().ids().filter(move |&ship| self.board().pose(ship).hex == hex && self.status(ship).on_map())
    }

    /// The active ships, first mover first.
    fn moving_order(&self) -> Vec<ShipId> {
        self.board().order.iter().copied().filter(|&ship| self.status(ship) == Status::Active).collect()
    }

    /// Takes a ship's statistics and condition from `from`, and keeps its part in the round.
    fn refit(&mut self, ship: ShipId, from: Self::Ship);

    /// Adds a ship in mid-fight.
    fn enlist(&mut self, ship: Self::Ship, piece: Piece);

    /// Makes the fight whole after the GM has changed it: judges it anew, and moves on from a ship that is now out.
    fn resettle(&mut self, referee: &mut Referee<impl Roller, Self::Event>);

    /// The GM puts these ships first in the moving order. No ship gains or loses a move in this round.
    fn reorder(
        &mut self,
        first: &[ShipId],
        referee: &mut Referee<impl Roller, Self::Event>,
    ) -> Result<(), Refusal<Self::Forbidden, Self::Question>>;

    /// Whether a ship has a move to come, which advice can be given for.
    fn check_mover(&self, ship: ShipId) -> Result<(), Refusal<Self::Forbidden, Self::Question>>;

    /// Why a ship has no ram on this enemy, given that it has none.
    fn why_no_ram(&self, ship: ShipId, target: ShipId) -> Refusal<Self::Forbidden, Self::Question>;

    fn check_active(&self, ship: ShipId) -> Result<(), Refusal<Self::Forbidden, Self::Question>> {
        match self.status(ship) {
            _ if self.board().ending.is_some() => Err(Refusal::Finished),
            Status::Active => Ok(()),
            _ => Err(Refusal::Out(ship)),
        }
    }

    /// How many active enemies, other than the target, have their hex entered by a path.
    fn enemies_crossed(&self, ship: ShipId, path: &Path, target: ShipId) -> usize {
        let board = self.board();
        let hexes: Vec<_> =
            path.poses(board.pose(ship)).filter(|(step, _)| !step.is_turn()).map(|(_, at)| at.hex).collect();
        let crossed = board.ids().filter(|&other| other != target && hexes.contains(&board.pose(other).hex));
        crossed.filter(|&other| board.enemies(ship, other) && self.status(other) == Status::Active).count()
    }

    /// Starts the first round.
    fn begin(&mut self, referee: &mut Referee<impl Roller, Self::Event>);

    /// `None` once the fight is over.
    fn decision(&self) -> Option<Decision<Self::Question>>;

    /// Another ship that may answer the present decision, where it is a matter between two.
    fn also_asked(&self) -> Option<ShipId> {
        None
    }

    /// Whether a move or a release is half done.
    fn mid_move(&self) -> bool;

    /// Whether the rules have stopped short of rolls that the last order led up to, so that those typed with it still
    /// stand.
    fn keeps_typed_rolls(&self) -> bool {
        self.mid_move()
    }

    /// Every order that answers the present decision. Moves are listed by where they end, each with one path.
    fn legal(&self) -> Vec<Self::Order>;

    /// The other ship that an order is aimed at.
    fn target(order: &Self::Order) -> Option<ShipId>;

    /// Whether an order names only ships, crew and weapons that exist, with numbers in their range. One that has come from
    /// outside as data must pass this before any rule sees it.
    fn is_well_formed(&self, ship: ShipId, order: &Self::Order) -> bool;

    /// Carries out an order that answers the present decision. A refusal changes nothing.
    fn obey(
        &mut self,
        ship: ShipId,
        order: &Self::Order,
        referee: &mut Referee<impl Roller, Self::Event>,
    ) -> Result<(), Refusal<Self::Forbidden, Self::Question>>;

    /// Leaves the present, optional decision without acting.
    fn pass(&mut self, referee: &mut Referee<impl Roller, Self::Event>);

    /// The same, because an order for a later decision was given.
    fn pass_over(&mut self, referee: &mut Referee<impl Roller, Self::Event>) {
        self.pass(referee);
    }

    /// Carries out an order, passing over any optional steps before it, and gives the fight after it.
    fn after(
        &self,
        ship: ShipId,
        order: &Self::Order,
        referee: &mut Referee<impl Roller, Self::Event>,
    ) -> Result<Self, Refusal<Self::Forbidden, Self::Question>> {
        let mut fight = self.clone();
        loop {
            match fight.obey(ship, order, referee) {
                Err(Refusal::NotNow(waiting)) if waiting.optional && fight.board().round <= self.board().round + 1 => {
                    fight.pass_over(referee);
                }
                outcome => return outcome.map(|()| fight),
            }
        }
    }
}
