//! Every attempt that a ship can make on its move, best first.

use super::Odds;
use crate::hex::Side;
use crate::rules::{Game, ShipId};

/// One attempt that is open to a ship.
#[derive(Clone, Debug)]
pub struct Opening<O> {
    pub order: O,
    pub target: ShipId,
    /// ram, glancing, crash or shear.
    pub kind: &'static str,
    pub side: Side,
    /// Other enemies whose hexes the path crosses. What they may do about it is not in the odds.
    pub crosses: usize,
    pub odds: Odds,
}

pub trait Advised: Game {
    fn openings(&self, ship: ShipId) -> Vec<Opening<Self::Order>>;

    /// Ranked by [`Odds::gain`], then by the chance to hit, then by the enemies crossed.
    fn advise(&self, ship: ShipId) -> Vec<Opening<Self::Order>> {
        let mut openings = self.openings(ship);
        // Rounded, so that odds which are equal but were added up in another order count as equal.
        let rank = |chance: f64| -(chance * 1e9).round() as i64;
        openings.sort_by_cached_key(|it| (rank(it.odds.gain()), rank(it.odds.chance("hit")), it.crosses));
        openings
    }
}
