//! What the Starfinder bots work out once. It is kept by design, so that like ships share it.

use std::sync::Arc;

use rustc_hash::FxHashMap as HashMap;

use super::battery::Battery;
use super::rams::{Attempt, Case, Stakes};
use super::rings::ArcPairs;
use super::search::Prospect;
use crate::hex::Pose;
use crate::rules::starfinder::{Design, Fight, MoveLimits};
use crate::rules::{ShipId, SideId};
use crate::tactics::bot::table::MoveTableCache;

/// A design's place in [`Designs`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DesignId(u32);

/// The different designs that have been met. Two are the same if they differ only in their names and Resolve Points.
#[derive(Default)]
pub struct Designs {
    distinct: Vec<Design>,
    /// Each entry holds its `Arc`, so that no other design can come to have its address.
    by_address: HashMap<usize, (Arc<Design>, DesignId)>,
}

impl Designs {
    #[inline]
    pub fn id(&mut self, design: &Arc<Design>) -> DesignId {
        let known = self.by_address.get(&Arc::as_ptr(design).addr()).map(|&(_, id)| id);
        known.unwrap_or_else(|| self.add(design))
    }

    #[cold]
    fn add(&mut self, design: &Arc<Design>) -> DesignId {
        const MOST_ADDRESSES: usize = 1000;
        let mut plain = Design { name: String::new(), ..Design::clone(design) };
        plain.crew.iter_mut().for_each(|member| member.resolve = None);
        let at = self.distinct.iter().position(|it| it.weapons == plain.weapons && *it == plain).unwrap_or_else(|| {
            self.distinct.push(plain);
            self.distinct.len() - 1
        });
        let (address, id) = (Arc::as_ptr(design).addr(), DesignId(at as u32));
        make_room(&mut self.by_address, MOST_ADDRESSES).insert(address, (design.clone(), id));
        id
    }

    pub fn get(&self, id: DesignId) -> &Design {
        &self.distinct[id.0 as usize]
    }
}

/// A stat block that a side has taken a ship to have, with all that it was made from.
struct Estimate {
    knowledge: ([i32; 2], u64),
    /// The ship's true design, and that of its stand-in.
    sources: [Arc<Design>; 2],
    design: Arc<Design>,
}

#[derive(Default)]
pub struct Memory {
    pub tables: MoveTableCache,
    pub designs: Designs,
    /// For each side and each ship, with the one in use first.
    estimates: Vec<Vec<Vec<Estimate>>>,
    /// By the ship that fires, its target, and a bit for each weapon that cannot fire.
    pub batteries: HashMap<([DesignId; 2], u64), Arc<Battery>>,
    pub stakes: HashMap<Case, Stakes>,
    /// By the limits on a move, and the pose of its target.
    pub reaches: HashMap<(MoveLimits, Pose), Box<[ArcPairs]>>,
    /// Lists that each move reuses.
    pub attempts: Vec<Attempt>,
    pub prospects: Vec<Prospect>,
}

impl Memory {
    /// Forgets everything once it has met so many designs that they would take several megabytes.
    pub fn stay_small(&mut self) {
        const MOST_DESIGNS: usize = 1000;
        if self.designs.distinct.len() > MOST_DESIGNS {
            *self = Self::default();
        }
    }

    pub fn estimate(&mut self, fight: &Fight, side: SideId, ship: ShipId) -> &Arc<Design> {
        // Each takes about 3 kB, and there can be one list for every pair of a side and a ship.
        let most = (2000 / (fight.ships.len() * fight.board.sides.len())).min(32);
        self.estimates.resize_with(fight.board.sides.len(), Vec::new);
        self.estimates[side].resize_with(fight.ships.len(), Vec::new);
        let (known, knowledge) = (&mut self.estimates[side][ship], fight.knowledge(side, ship));
        let sources = [ship, fight.stand_in(side, ship)].map(|it| &fight.ships[it].design);
        let holds =
            |it: &Estimate| it.knowledge == knowledge && (0..2).all(|at| Arc::ptr_eq(&it.sources[at], sources[at]));
        let at = known.iter().position(holds).unwrap_or_else(|| {
            known.truncate(most);
            known.push(Estimate {
                knowledge,
                sources: sources.map(Arc::clone),
                design: fight.estimate(side, ship).into(),
            });
            known.len() - 1
        });
        if at > 0 {
            known[..=at].rotate_right(1);
        }
        &known[0].design
    }
}

/// Empties a cache that has grown to its limit.
pub fn make_room<K, V>(cache: &mut HashMap<K, V>, most: usize) -> &mut HashMap<K, V> {
    if cache.len() >= most {
        cache.clear();
    }
    cache
}
