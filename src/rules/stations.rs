//! How a ship's crew is shared out among players: who acts when, and whose each order is.

use super::{Game, MemberId, ShipId};

/// A part of a crew that one person can play.
#[derive(Clone, Copy, Debug)]
pub struct Station {
    /// The word for its role, by which a bot can be asked to play it.
    pub role: &'static str,
    /// A captain may act in any phase, so no phase waits for them. Before boarders attack, they are asked as anybody is.
    pub is_captain: bool,
    /// A player character's Resolve Points.
    pub resolve: Option<i32>,
}

/// Who gives an order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    Station(MemberId),
    /// The order acts or passes for every station whose turn it is.
    Crew,
    /// The order also acts for stations whose turn is still to come.
    Everyone,
    Gm,
}

pub trait Stations: Game {
    /// Whether each station has one action a round, so that an order stays good while others act.
    const BY_ROUNDS: bool;

    /// Whether two moments of one round are in the same phase. Where a game has no phases, each decision is its own.
    fn same_phase(&self, earlier: &Self) -> bool;

    fn stations(&self, ship: ShipId) -> Vec<Station>;

    /// Whether a station has something to do in this phase.
    fn awaits(&self, ship: ShipId, station: MemberId) -> bool;

    fn actor(&self, ship: ShipId, order: &Self::Order) -> Actor;

    /// The station that moves the ship.
    fn helm_station(&self, ship: ShipId) -> Option<MemberId>;

    /// Whether what a station is asked for is the ship's move, which cannot be passed.
    fn must_steer(&self, ship: ShipId, station: MemberId) -> bool {
        self.helm_station(ship) == Some(station)
    }

    /// Whether the rules have stopped for the GM, so that no player may answer.
    fn is_gms_decision(&self) -> bool {
        false
    }

    /// The chief mate, if this order would end their chance to prepare the ship for it.
    fn may_prepare(&self, _ship: ShipId, _order: &Self::Order) -> Option<MemberId> {
        None
    }

    /// The station that rolls the dice for an order of the GM's.
    fn rolling_station(_order: &Self::Order) -> Option<MemberId> {
        None
    }

    /// The captain, if they can still help with this order's roll.
    fn may_step_in(&self, _ship: ShipId, _order: &Self::Order) -> Option<MemberId> {
        None
    }

    /// The order with which a ship leaves this phase, in a game that has one.
    fn pass_order(&self) -> Option<Self::Order> {
        None
    }

    /// The same order, given by this station. Where several share a role, a bot names none of them.
    fn by_station(order: Self::Order, _station: MemberId) -> Self::Order {
        order
    }

    /// The same order with the help of the ship's computer, if it has a node free and the order can use one.
    fn with_computer(&self, _ship: ShipId, order: Self::Order) -> Self::Order {
        order
    }
}
