//! What the Starfinder bots work out once.

use std::sync::Arc;

use rustc_hash::FxHashMap as HashMap;

use super::battery::Battery;
use super::rams::{Case, Stakes};
use crate::rules::starfinder::{Design, Fight};
use crate::rules::{ShipId, SideId};
use crate::tactics::bot::table::MoveTableCache;

/// What a side knows of a ship's stat block: the items that it has by scan and in all, and a bit for each weapon that it has seen fire.
pub type Knowledge = ([i32; 2], u64);

/// The key for one ship's weapons against another: what a side knows of each ship, the side, and a bit for each weapon
/// that cannot fire.
pub type Pairing = ([(ShipId, Knowledge); 2], SideId, u64);

/// The stat blocks that a side has taken one ship to have, with the one in use first.
type Estimates = Vec<(Knowledge, Arc<Design>)>;

#[derive(Default)]
pub struct Memory {
    pub tables: MoveTableCache,
    /// For each side, and each ship.
    estimates: Vec<Vec<Estimates>>,
    pub batteries: HashMap<Pairing, Arc<Battery>>,
    pub stakes: HashMap<Case, Stakes>,
    pub ceilings: Vec<[f32; 4]>,
    /// Moves that were found to be blocked.
    pub barred: Vec<usize>,
}

impl Memory {
    pub fn estimate(&mut self, fight: &Fight, side: SideId, ship: ShipId) -> Arc<Design> {
        const MOST: usize = 32;
        self.estimates.resize_with(fight.board.sides.len(), Vec::new);
        self.estimates[side].resize_with(fight.ships.len(), Vec::new);
        let (known, knowledge) = (&mut self.estimates[side][ship], fight.knowledge(side, ship));
        let at = known.iter().position(|(then, _)| *then == knowledge).unwrap_or_else(|| {
            known.truncate(MOST);
            known.push((knowledge, fight.estimate(side, ship).into()));
            known.len() - 1
        });
        known.swap(0, at);
        known[0].1.clone()
    }

    /// What the present view of a ship rests on. A side's own ships are known in full.
    pub fn knowledge(&self, side: SideId, ship: ShipId) -> Knowledge {
        let known = self.estimates.get(side.0).and_then(|ships| ships.get(ship.0)?.first());
        known.map(|(knowledge, _)| *knowledge).unwrap_or_default()
    }
}

/// Empties a cache that has grown to its limit.
pub fn make_room<K, V>(cache: &mut HashMap<K, V>, most: usize) -> &mut HashMap<K, V> {
    if cache.len() >= most {
        cache.clear();
    }
    cache
}
