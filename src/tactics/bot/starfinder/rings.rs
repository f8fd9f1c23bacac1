//! The hexes around a ship, by their range and the arc that holds them. Those two decide what a place is worth, so a
//! search can go straight to the best places.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::hex::{Facing, Hex, Pose};
use crate::rules::starfinder::Quadrant;
use crate::tactics::bot::table::{MoveTable, Stop};
use crate::words::Words;

/// The greatest range that has a ring.
pub const MOST_RANGE: i32 = 80;

/// A hex, as a ship sees it from the middle.
#[derive(Clone, Copy)]
pub struct Spot {
    offset: [i8; 2],
    /// For each facing of another ship in this hex, the arc of that ship which holds the middle.
    pub arcs: [Quadrant; 6],
}

impl Spot {
    pub fn hex(self) -> Hex {
        Hex::new(self.offset[0].into(), self.offset[1].into())
    }
}

/// The hexes at a range, in each arc.
pub fn ring(range: i32) -> &'static [Vec<Spot>; 4] {
    static RINGS: LazyLock<Vec<[Vec<Spot>; 4]>> = LazyLock::new(|| (0..=MOST_RANGE).map(work_out).collect());
    &RINGS[range as usize]
}

fn work_out(range: i32) -> [Vec<Spot>; 4] {
    let (mut arcs, mut hex) = (<[Vec<Spot>; 4]>::default(), Hex::new(0, -range));
    for side in Facing::ALL {
        for _ in 0..range {
            let back = |at: usize| Quadrant::holding(Pose { hex, facing: Facing::ALL[at] }, Hex::default())[0];
            let spot = Spot { offset: [hex.q as i8, hex.r as i8], arcs: std::array::from_fn(back) };
            arcs[Quadrant::holding(Pose::default(), hex)[0] as usize].push(spot);
            hex = hex.step(side.turned(2));
        }
    }
    arcs
}

/// A set of pairs of arcs: the mover's that holds the target, and the target's that holds the mover.
#[derive(Clone, Copy, Default)]
pub struct ArcPairs(u16);

impl ArcPairs {
    #[inline]
    pub fn has(self, [ours, theirs]: [usize; 2]) -> bool {
        self.0 >> (4 * ours + theirs) & 1 == 1
    }

    pub fn remove(&mut self, [ours, theirs]: [usize; 2]) {
        self.0 &= !(1 << (4 * ours + theirs));
    }

    /// For each of the target's arcs, 0 if it is paired with this arc of the mover's, and otherwise minus infinity.
    #[inline]
    pub fn barred(self, ours: usize) -> [f32; 4] {
        const ROWS: [[f32; 4]; 16] = {
            let (mut rows, mut at) = ([[0.0; 4]; 16], 0);
            while at < 64 {
                rows[at / 4][at % 4] = if (at / 4) >> (at % 4) & 1 == 1 { 0.0 } else { f32::NEG_INFINITY };
                at += 1;
            }
            rows
        };
        ROWS[usize::from(self.0 >> (4 * ours) & 15)]
    }

    /// The pairs in which a move can end at each of some ranges from a target.
    #[cold]
    pub fn within_reach(table: &MoveTable, at: Pose, spins: bool, ranges: RangeInclusive<i32>) -> Box<[Self]> {
        let mut pairs = vec![Self::default(); ranges.clone().count()];
        for Stop { hex, ways } in table.stops.iter().filter(|stop| ranges.contains(&stop.hex.distance(at.hex))) {
            let (theirs, pairs) =
                (Quadrant::holding(at, *hex)[0] as u16, &mut pairs[(hex.distance(at.hex) - ranges.start()) as usize]);
            for way in &table.ways[ways.clone()] {
                let ours = Quadrant::holding(Pose { hex: *hex, facing: way.facing }, at.hex)[0] as u16;
                pairs.0 |= if spins { 0x1111 } else { 1 << (4 * ours) } << theirs;
            }
        }
        pairs.into()
    }
}
