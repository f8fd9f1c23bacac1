//! Hex geometry, in integers only, so that turning or shifting the map can never change a result.

use std::fmt;
use std::ops::{Add, Sub};

use serde::{Deserialize, Serialize};

use crate::words::{Words, words};

/// A hex of the map, in axial coordinates. One step north is `[0, -1]`, northeast `[1, -1]` and southeast `[1, 0]`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "[i32; 2]", try_from = "[i32; 2]")]
pub struct Hex {
    pub q: i32,
    pub r: i32,
}

words! {
    /// A direction on the map, clockwise from the top.
    #[derive(Default)]
    Facing, "facing" {
        #[default]
        North = "north" | "n",
        Northeast = "northeast" | "ne",
        Southeast = "southeast" | "se",
        South = "south" | "s",
        Southwest = "southwest" | "sw",
        Northwest = "northwest" | "nw",
    }
}

words! {
    /// A side of a ship's hex, clockwise from its bow.
    #[derive(Default)]
    Side, "side" {
        /// The side that its bow points at.
        #[default]
        Front = "front" | "forward" | "bow" | "fore" | "head-on",
        /// Ahead and to its right.
        FrontStarboard = "front-starboard" | "forward-starboard" | "starboard-bow" | "bow-starboard",
        /// Behind and to its right.
        RearStarboard = "rear-starboard" | "aft-starboard" | "starboard-quarter" | "stern-starboard",
        /// The side that its stern points at.
        Rear = "rear" | "aft" | "stern",
        /// Behind and to its left.
        RearPort = "rear-port" | "aft-port" | "port-quarter" | "stern-port",
        /// Ahead and to its left.
        FrontPort = "front-port" | "forward-port" | "port-bow" | "bow-port",
    }
}

/// Where a ship is, and which way it points.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pose {
    pub hex: Hex,
    pub facing: Facing,
}

impl From<Hex> for [i32; 2] {
    fn from(Hex { q, r }: Hex) -> Self {
        [q, r]
    }
}

impl TryFrom<[i32; 2]> for Hex {
    type Error = &'static str;

    /// Rejects huge coordinates. The limit is further than any ship can fly, but small enough that sums of distances do
    /// not overflow.
    fn try_from([q, r]: [i32; 2]) -> Result<Self, Self::Error> {
        let near = q.unsigned_abs().max(r.unsigned_abs()) <= 100_000_000;
        near.then_some(Self { q, r }).ok_or("the hex is too far out")
    }
}

impl Hex {
    pub const fn new(q: i32, r: i32) -> Self {
        Self { q, r }
    }

    #[inline]
    pub fn step(self, towards: Facing) -> Self {
        const STEPS: [(i32, i32); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];
        let (q, r) = STEPS[towards as usize];
        self + Self::new(q, r)
    }

    /// Rotates an offset into the frame of a ship with this facing, so that the ship's bow points north.
    #[inline]
    pub fn relative_to(self, facing: Facing) -> Self {
        let Self { q, r } = self;
        const TURNS: [[i32; 4]; 6] =
            [[1, 0, 0, 1], [1, 1, -1, 0], [0, 1, -1, -1], [-1, 0, 0, -1], [-1, -1, 1, 0], [0, -1, 1, 1]];
        let [a, b, c, d] = TURNS[facing as usize];
        Self::new(a * q + b * r, c * q + d * r)
    }

    #[inline]
    pub fn distance(self, other: Self) -> i32 {
        let Self { q, r } = self - other;
        q.abs().max(r.abs()).max((q + r).abs())
    }
}

impl Add for Hex {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.q + other.q, self.r + other.r)
    }
}

impl Sub for Hex {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.q - other.q, self.r - other.r)
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, facing {}", self.hex, self.facing)
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{}, {}]", self.q, self.r)
    }
}

impl Facing {
    /// Turns clockwise (to starboard) by this many hex sides. A negative number turns to port.
    #[inline]
    pub fn turned(self, sides: i32) -> Self {
        Self::ALL[(self as i32 + sides).rem_euclid(6) as usize]
    }

    pub fn opposite(self) -> Self {
        self.turned(3)
    }
}

impl Side {
    /// The side of a ship's hex that something heading this way comes in through.
    pub(crate) fn crossed(heading: Facing, ship_facing: Facing) -> Self {
        Self::ALL[heading.opposite().turned(-(ship_facing as i32)) as usize]
    }
}

impl Pose {
    /// Converts `other` into this pose's frame, in which this pose is at `[0, 0]` and faces north.
    #[inline]
    pub fn sees(self, other: Self) -> Self {
        Self {
            hex: (other.hex - self.hex).relative_to(self.facing),
            facing: other.facing.turned(-(self.facing as i32)),
        }
    }

    pub fn ahead(self) -> Hex {
        self.hex.step(self.facing)
    }

    pub fn behind(self) -> Hex {
        self.hex.step(self.facing.opposite())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ship_heading_south_meets_a_north_facing_ship_through_its_front() {
        assert_eq!(Side::crossed(Facing::South, Facing::North), Side::Front);
        assert_eq!(Side::crossed(Facing::Southwest, Facing::North), Side::FrontStarboard);
        assert_eq!(Side::crossed(Facing::North, Facing::North), Side::Rear);
    }
}
