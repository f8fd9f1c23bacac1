//! The parts that starships are built from, and what they cost. Open Game Content: see NOTICE.md.

use super::Maneuverability::{self, Average, Clumsy, Good, Perfect, Poor};
use super::Size::{self, Colossal, Gargantuan, Huge, Large, Medium, Small, Supercolossal, Tiny};

/// The Build Points of each tier, from 1/4 to 20.
pub const BUILD_POINTS: [i32; 23] =
    [25, 30, 40, 55, 75, 95, 115, 135, 155, 180, 205, 230, 270, 310, 350, 400, 450, 500, 600, 700, 800, 900, 1000];

/// Size, maneuverability, Hull Points, their increment, and Damage Threshold.
pub type Frame = (Size, Maneuverability, i64, i64, i64);

pub const FRAMES: &[(&str, Frame)] = &[
    ("starship drone", (Tiny, Perfect, 15, 5, 0)),
    ("racer", (Tiny, Perfect, 20, 5, 0)),
    ("interceptor", (Tiny, Perfect, 30, 5, 0)),
    ("fighter", (Tiny, Good, 35, 5, 0)),
    ("shuttle", (Small, Perfect, 35, 5, 0)),
    ("tug", (Small, Good, 35, 10, 0)),
    ("light freighter", (Small, Good, 40, 10, 0)),
    ("light hauler", (Small, Average, 50, 10, 0)),
    ("explorer", (Medium, Good, 55, 10, 0)),
    ("transport", (Medium, Average, 70, 15, 0)),
    ("oma", (Medium, Average, 85, 15, 0)),
    ("tanker", (Large, Clumsy, 100, 15, 0)),
    ("heavy freighter", (Large, Average, 120, 20, 0)),
    ("vermelith", (Large, Average, 130, 20, 0)),
    ("heavy hauler", (Large, Poor, 140, 20, 0)),
    ("destroyer", (Large, Average, 150, 20, 0)),
    ("bulk freighter", (Huge, Poor, 160, 20, 5)),
    ("cruiser", (Huge, Average, 180, 25, 5)),
    ("supertanker", (Gargantuan, Clumsy, 200, 25, 0)),
    ("carrier", (Gargantuan, Poor, 240, 30, 10)),
    ("battleship", (Gargantuan, Average, 280, 40, 10)),
    ("dreadnought", (Colossal, Clumsy, 400, 50, 15)),
    ("base ship", (Supercolossal, Clumsy, 450, 75, 15)),
    ("ultranought", (Supercolossal, Clumsy, 550, 100, 20)),
];

/// What each size adds to AC and TL.
pub const SIZE_MODIFIERS: [i32; 8] = [2, 1, 0, -1, -2, -4, -8, -8];

/// For each mark of armour from none: its Build Points for each size category, what it takes off TL, and what it adds to
/// the turn distance.
pub const ARMOUR: [[i32; 3]; 16] = [
    [0, 0, 0],
    [1, 0, 0],
    [2, 0, 0],
    [3, 0, 0],
    [5, 0, 0],
    [7, 1, 0],
    [9, 1, 0],
    [12, 1, 0],
    [15, 1, 0],
    [18, 2, 1],
    [21, 2, 1],
    [25, 2, 1],
    [30, 3, 2],
    [35, 3, 2],
    [40, 3, 2],
    [45, 4, 3],
];

/// For each mark of defensive countermeasures from none: its Build Points and the power that it draws.
pub const COUNTERMEASURES: [[i32; 2]; 16] = [
    [0, 0],
    [2, 1],
    [3, 1],
    [4, 2],
    [6, 3],
    [8, 4],
    [11, 5],
    [14, 7],
    [18, 9],
    [22, 11],
    [27, 13],
    [33, 16],
    [40, 20],
    [50, 25],
    [65, 32],
    [90, 45],
];

/// Shield Points, Build Points and the power drawn.
pub const SHIELDS: [[i32; 3]; 23] = [
    [0, 0, 0],
    [10, 2, 5],
    [20, 3, 10],
    [30, 4, 15],
    [40, 5, 15],
    [50, 6, 20],
    [60, 8, 20],
    [70, 10, 25],
    [80, 12, 30],
    [90, 13, 30],
    [100, 15, 30],
    [120, 17, 35],
    [140, 18, 40],
    [160, 20, 45],
    [200, 22, 50],
    [240, 23, 55],
    [280, 25, 60],
    [320, 27, 70],
    [360, 28, 80],
    [420, 30, 90],
    [480, 32, 110],
    [540, 35, 130],
    [600, 40, 160],
];

/// The output of a power core, its Build Points, and the least and the greatest size of ship that it fits.
pub const POWER_CORES: [(i32, i32, [Size; 2]); 16] = [
    (50, 4, [Tiny, Tiny]),
    (70, 6, [Tiny, Tiny]),
    (75, 7, [Tiny, Small]),
    (80, 8, [Tiny, Tiny]),
    (90, 9, [Tiny, Small]),
    (100, 10, [Tiny, Medium]),
    (120, 12, [Tiny, Small]),
    (130, 13, [Tiny, Medium]),
    (140, 14, [Tiny, Small]),
    (150, 15, [Tiny, Huge]),
    (175, 17, [Tiny, Medium]),
    (200, 20, [Tiny, Huge]),
    (250, 25, [Small, Large]),
    (300, 30, [Small, Gargantuan]),
    (400, 40, [Large, Gargantuan]),
    (500, 50, [Huge, Colossal]),
];

/// The most nodes of a computer of each mark from none. It costs its mark squared for each node.
pub const MOST_NODES: [i32; 11] = [4, 4, 4, 4, 3, 3, 2, 2, 2, 2, 2];

/// The power that a computer of a mark draws.
pub fn computer_power(mark: i32) -> i32 {
    if mark == 0 { 0 } else { 5 + 5 * mark }
}
