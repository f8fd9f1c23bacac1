//! Where a move can end on an empty map, worked out once by the rules' own search.

use std::ops::Range;

use crate::hex::{Facing, Hex, Pose};
use crate::rules::{HexKind, Node, Path, Reachable, Search};

/// The moves of a ship that is at `[0, 0]` and faces north. [`Pose::sees`] converts other ships' poses to this frame.
#[derive(Debug)]
pub struct MoveTable {
    /// The hexes in which a move can end, sorted.
    pub stops: Vec<Stop>,
    pub ways: Vec<Way>,
    /// The path of each move in `ways`. Paths are stored apart because a bot reads only that of the move it chooses.
    pub paths: Vec<Path>,
    /// For each hex of the square around the ship, the indices in `ways` of the moves that end in it.
    grid: Vec<Range<u32>>,
    radius: i32,
}

/// A hex, and the indices in [`MoveTable::ways`] of the moves that end in it.
#[derive(Clone, Debug)]
pub struct Stop {
    pub hex: Hex,
    pub ways: Range<usize>,
}

/// One move: the facing in which it ends, and the speed that it uses.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub facing: Facing,
    pub spent: i32,
}

impl MoveTable {
    fn new(search: Search) -> Self {
        let chart = Reachable::search(Node::start(Pose::default(), search.handling), search, |_| HexKind::Open);
        let legs = chart.best_by(|leg| Some((leg.pose, if search.every_speed { leg.spent } else { 0 })));
        let (radius, grid) = (search.budget, vec![0..0; (2 * search.budget + 1).pow(2) as usize]);
        let mut table = Self { stops: Vec::new(), ways: Vec::new(), paths: Vec::new(), grid, radius };
        for alike in legs.chunk_by(|a, b| a.pose.hex == b.pose.hex) {
            let cell = table.cell(alike[0].pose.hex);
            table.grid[cell] = table.ways.len() as u32..(table.ways.len() + alike.len()) as u32;
            table.stops.push(Stop { hex: alike[0].pose.hex, ways: table.ways.len()..table.ways.len() + alike.len() });
            table.ways.extend(alike.iter().map(|leg| Way { facing: leg.pose.facing, spent: leg.spent }));
            table.paths.extend(alike.iter().map(|leg| chart.path(leg)));
        }
        table
    }

    fn cell(&self, hex: Hex) -> usize {
        ((hex.q + self.radius) * (2 * self.radius + 1) + hex.r + self.radius) as usize
    }

    /// The indices in [`Self::ways`] of the moves that end in a hex.
    #[inline]
    pub fn ending_in(&self, hex: Hex) -> Range<usize> {
        let is_near = hex.q.abs().max(hex.r.abs()) <= self.radius;
        let Range { start, end } = if is_near { self.grid[self.cell(hex)].clone() } else { 0..0 };
        start as usize..end as usize
    }
}

/// A cache with one table for each search that has been asked for.
#[derive(Debug, Default)]
pub struct MoveTableCache(Vec<(Search, MoveTable)>);

impl MoveTableCache {
    /// Once the cache holds more paths than this, which take about 8 MB, it is emptied before another table is added.
    const MOST_PATHS: usize = 60_000;

    pub fn get(&mut self, search: Search) -> &MoveTable {
        let at = self.0.iter().position(|(known, _)| *known == search).unwrap_or_else(|| {
            if self.0.iter().map(|(_, table)| table.paths.len()).sum::<usize>() > Self::MOST_PATHS {
                self.0.clear();
            }
            self.0.push((search, MoveTable::new(search)));
            self.0.len() - 1
        });
        &self.0[at].1
    }
}
