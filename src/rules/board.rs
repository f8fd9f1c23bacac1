//! What a fight in either game keeps about the map, the sides and the turn order.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::{
    Common, EndedBy, GameEvent, Goal, Modifiers, Morale, Plan, Referee, Ruling, Rulings, ShipId, SideId, Stat,
};
use crate::dice::Roller;
use crate::hex::{Facing, Hex, Pose};
use crate::words::words;

words! {
    Status, "status" {
        Active = "active",
        Disabled = "disabled",
        Destroyed = "destroyed",
        Arriving = "arriving",
        Fled = "fled",
        Surrendered = "surrendered",
        Captured = "captured",
        Removed = "removed",
    }
}

impl Status {
    pub fn on_map(self) -> bool {
        matches!(self, Self::Active | Self::Disabled)
    }
}

/// Why a ship is off the map, other than by being destroyed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Away {
    /// It has not arrived yet, and will at the start of the round with this number.
    Until(u32),
    Fled,
    Surrendered,
    Captured,
    /// The GM took it out.
    Removed,
    /// The GM took it out before it had arrived, so the other sides never learn of it.
    CalledOff,
    /// It is aboard a carrier. The other sides know of it only if they have `seen` it dock.
    Docked {
        carrier: ShipId,
        seen: bool,
    },
    Cloaked,
}

/// A ship as a counter on the map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piece {
    pub side: SideId,
    pub pose: Pose,
    /// The bonuses and penalties that the GM has given the ship, and that it has not used up yet.
    pub modifiers: Modifiers,
    pub away: Option<Away>,
    /// Whether it leaves the fight once it is far enough from every enemy.
    pub fleeing: bool,
    pub plan: Plan,
}

impl Piece {
    pub fn has_arrived(&self) -> bool {
        !matches!(self.away, Some(Away::Until(_) | Away::CalledOff | Away::Docked { seen: false, .. } | Away::Cloaked))
    }

    pub fn set_morale(&mut self, morale: Morale) {
        self.fleeing = morale == Morale::Flee;
        self.away = (morale == Morale::Surrender).then_some(Away::Surrendered);
    }

    /// The ship that it is aboard.
    #[inline]
    pub fn carrier(&self) -> Option<ShipId> {
        if let Some(Away::Docked { carrier, .. }) = self.away { Some(carrier) } else { None }
    }

    pub fn new(side: SideId, pose: Pose) -> Self {
        Self { side, pose, modifiers: Modifiers::default(), away: None, fleeing: false, plan: Plan::default() }
    }

    /// The ship's status. `by_hull` is the status that its hull points give it, which applies unless the ship is away.
    #[inline]
    pub fn status(&self, by_hull: Status) -> Status {
        match self.away {
            None => by_hull,
            Some(Away::Until(_) | Away::Docked { .. } | Away::Cloaked) => Status::Arriving,
            Some(Away::Fled) => Status::Fled,
            Some(Away::Surrendered) => Status::Surrendered,
            Some(Away::Captured) => Status::Captured,
            Some(Away::Removed | Away::CalledOff) => Status::Removed,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case", deny_unknown_fields)]
pub enum Ending {
    Won(SideId),
    Draw,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The name of each side.
    pub sides: Arc<[String]>,
    /// One piece for each ship, indexed by `ShipId`.
    pub pieces: Vec<Piece>,
    /// Hexes that hold an asteroid, sorted.
    pub obstacles: Arc<[Hex]>,
    pub rulings: Rulings,
    pub round: u32,
    /// The ships in the order in which they move.
    pub order: Vec<ShipId>,
    /// Whether the scenario fixed `order`, so that nobody rolls for it.
    pub order_fixed: bool,
    /// The index in `order` of the ship whose turn it is.
    pub turn: usize,
    pub ending: Option<Ending>,
}

impl Board {
    pub fn new(sides: Vec<String>, pieces: Vec<Piece>, order: Option<Vec<ShipId>>, rulings: Rulings) -> Self {
        let order_fixed = order.is_some();
        let order = order.unwrap_or_else(|| ShipId::all(&pieces).collect());
        Self {
            sides: sides.into(),
            obstacles: Arc::default(),
            pieces,
            rulings,
            round: 0,
            order,
            order_fixed,
            turn: 0,
            ending: None,
        }
    }

    /// A board for two enemies, bow to bow and so many hexes apart.
    pub fn duel(apart: i32, rulings: Rulings) -> Self {
        let piece = |side, r, facing| Piece::new(SideId(side), Pose { hex: Hex::new(0, r), facing });
        Self::new(
            vec![String::new(); 2],
            vec![piece(0, apart, Facing::North), piece(1, 0, Facing::South)],
            None,
            rulings,
        )
    }

    /// Makes this board a copy of another, reusing its allocations. The `clone_from` of a derived `Clone` would
    /// allocate every list again.
    pub fn copy(&mut self, Self { sides, pieces, obstacles, rulings, round, order, order_fixed, turn, ending }: &Self) {
        if !Arc::ptr_eq(&self.sides, sides) || !Arc::ptr_eq(&self.obstacles, obstacles) {
            (self.sides, self.obstacles) = (sides.clone(), obstacles.clone());
        }
        self.pieces.truncate(pieces.len());
        for (own, piece) in self.pieces.iter_mut().zip(pieces) {
            let Piece { side, pose, modifiers, away, fleeing, plan } = piece;
            (own.side, own.pose, own.away, own.fleeing, own.plan) = (*side, *pose, *away, *fleeing, *plan);
            if own.modifiers != *modifiers {
                own.modifiers = modifiers.clone();
            }
        }
        self.pieces.extend_from_slice(&pieces[self.pieces.len()..]);
        self.order.clone_from(order);
        (self.rulings, self.round, self.order_fixed, self.turn, self.ending) =
            (*rulings, *round, *order_fixed, *turn, *ending);
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = ShipId> + ExactSizeIterator + Clone + use<> {
        ShipId::all(&self.pieces)
    }

    pub fn has_ship(&self, ship: ShipId) -> bool {
        ship.0 < self.pieces.len()
    }

    pub fn pose(&self, ship: ShipId) -> Pose {
        self.pieces[ship].pose
    }

    #[inline]
    pub fn distance(&self, ship: ShipId, other: ShipId) -> i32 {
        self.pose(ship).hex.distance(self.pose(other).hex)
    }

    pub fn enemies(&self, a: ShipId, b: ShipId) -> bool {
        self.pieces[a].side != self.pieces[b].side
    }

    /// What a side is fighting for. Every ship of the side holds a copy of its plan, so this reads the first ship's.
    pub fn plan(&self, side: SideId) -> Plan {
        self.pieces.iter().find(|piece| piece.side == side).map(|piece| piece.plan).unwrap_or_default()
    }

    pub fn is_obstacle(&self, hex: Hex) -> bool {
        self.obstacles.binary_search(&hex).is_ok()
    }

    pub fn set_obstacles(&mut self, hexes: impl IntoIterator<Item = Hex>) {
        self.obstacles = hexes.into_iter().collect::<BTreeSet<_>>().into_iter().collect();
    }

    /// Puts one more ship on the board, last in the order.
    pub fn add(&mut self, piece: Piece) {
        self.order.push(ShipId(self.pieces.len()));
        self.pieces.push(piece);
    }

    /// Starts the next round, and returns the ships that arrive in it.
    pub fn next_round<E: GameEvent>(&mut self, referee: &mut Referee<impl Roller, E>) -> ShipSet {
        let mut arrivals = ShipSet::default();
        self.round += 1;
        self.turn = 0;
        referee.note(|| Common::Round { round: self.round }.into());
        for (ship, piece) in self.ids().zip(&mut self.pieces) {
            if piece.away.take_if(|away| matches!(*away, Away::Until(round) if round <= self.round)).is_some() {
                arrivals.add(ship);
                referee.note(|| Common::Arrived { ship }.into());
            }
        }
        arrivals
    }

    /// Ends the round. The GM's modifiers to AC expire, and a fleeing ship escapes if every active enemy is at least as
    /// many hexes away as the `escape` ruling says.
    pub fn end_round<E: GameEvent>(
        &mut self,
        escape: &'static Ruling,
        by_hull: impl Fn(ShipId) -> Status,
        referee: &mut Referee<impl Roller, E>,
    ) {
        for ship in self.ids() {
            self.pieces[ship].modifiers.spend(Stat::Ac);
            let active = |ship: ShipId| self.pieces[ship].status(by_hull(ship)) == Status::Active;
            if self.pieces[ship].fleeing && active(ship) {
                let distance = self.rulings.number(escape);
                let mut enemies = self.ids().filter(|&other| self.enemies(ship, other) && active(other));
                if enemies.all(|other| self.distance(ship, other) >= distance) {
                    self.pieces[ship].away = Some(Away::Fled);
                    referee.note(|| Common::Escaped { ship, distance }.into());
                    self.rulings.log_use(escape, referee);
                }
            }
        }
    }

    /// Ends the fight if it is over.
    ///
    /// A side whose goal is to escape wins once at least one of its ships has fled and none is left to act. If several
    /// sides do so at once, it is a draw. Otherwise the last side left wins, provided that the fight has more than one
    /// side, and it is a draw if no ship can act. A ship that has yet to arrive counts as able to act.
    pub fn check_ending<E: GameEvent>(
        &mut self,
        by_hull: impl Fn(ShipId) -> Status,
        referee: &mut Referee<impl Roller, E>,
    ) {
        let can_act =
            |ship: ShipId| matches!(self.pieces[ship].status(by_hull(ship)), Status::Active | Status::Arriving);
        let mut sides = self.ids().filter(|&ship| can_act(ship)).map(|ship| self.pieces[ship].side);
        let fled = self.pieces.iter().filter(|it| it.away == Some(Away::Fled) && it.plan.goal == Goal::Escape);
        let still_here = sides.clone();
        let mut escaped = fled.map(|it| it.side).filter(|&side| still_here.clone().all(|other| other != side));
        let ending = match (escaped.next(), sides.next()) {
            (Some(first), _) if escaped.all(|side| side == first) => Ending::Won(first),
            (Some(_), _) | (None, None) => Ending::Draw,
            (None, Some(first)) if self.sides.len() > 1 && sides.all(|side| side == first) => Ending::Won(first),
            (None, Some(_)) => return,
        };
        self.ending = Some(ending);
        referee.note(|| Common::Ended { ending, by: EndedBy::Rules }.into());
    }

    /// Returns the turn order rearranged so that the ships in `first` lead it, in the order given. Ships that have
    /// already moved stay ahead of those that have not. If `first` lists a ship that has moved after one that has not,
    /// that ship is returned as the error.
    pub fn order_with(&self, first: &[ShipId], has_moved: impl Fn(ShipId) -> bool) -> Result<Vec<ShipId>, ShipId> {
        if let Some(&ship) = first.iter().skip_while(|&&ship| has_moved(ship)).find(|&&ship| has_moved(ship)) {
            return Err(ship);
        }
        let mut order = self.order.clone();
        order.sort_by_key(|&ship| (!has_moved(ship), first.iter().position(|&it| it == ship).unwrap_or(first.len())));
        Ok(order)
    }
}

/// The most ships in one fight.
pub const MOST_SHIPS: usize = 100;

/// A set of ships.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ShipSet(u128);

const _: () = assert!(MOST_SHIPS <= u128::BITS as usize);

impl ShipSet {
    pub const ALL: Self = Self(u128::MAX);

    pub fn has(self, ship: ShipId) -> bool {
        self.0 >> ship.0 & 1 == 1
    }

    pub fn add(&mut self, ship: ShipId) {
        self.0 |= 1 << ship.0;
    }
}

/// Sorts ships by `rank`, lowest first. Ships of equal rank are sorted by `roll_off`, also lowest first, and roll again
/// for as long as they tie.
pub fn sort_ships<K: Ord>(ships: &mut [ShipId], rank: impl Fn(ShipId) -> K, mut roll_off: impl FnMut(ShipId) -> i32) {
    ships.sort_unstable_by_key(|&ship| (rank(ship), ship));
    for tied in ships.chunk_by_mut(|&a, &b| rank(a) == rank(b)) {
        break_tie(tied, &mut roll_off);
    }
}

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
