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

/// The Build Points of each mark of armour from none, for each size category.
pub const ARMOUR_POINTS: [i32; 16] = [0, 1, 2, 3, 5, 7, 9, 12, 15, 18, 21, 25, 30, 35, 40, 45];

/// The grades of a kind of armour at which TL becomes 1 worse, and those at which the turn becomes 1 longer.
pub struct Bulk {
    tl: &'static [i64],
    turn: &'static [i64],
}

/// Its grade is its mark.
pub const ARMOUR: Bulk = Bulk { tl: &[5, 9, 12, 15], turn: &[9, 12, 15] };
/// Its grade is its points.
pub const ABLATIVE: Bulk = Bulk { tl: &[52, 120, 460, 520], turn: &[120, 240] };

impl Bulk {
    pub fn tl(&self, grade: i64) -> i64 {
        -(self.tl.iter().filter(|&&least| grade >= least).count() as i64)
    }

    pub fn turn(&self, grade: i64) -> i64 {
        self.turn.iter().filter(|&&least| grade >= least).count() as i64
    }
}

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
pub type PowerCore = (i32, i32, [Size; 2]);

pub const POWER_CORES: &[(&str, PowerCore)] = &[
    ("micron light", (50, 4, [Tiny, Tiny])),
    ("micron heavy", (70, 6, [Tiny, Tiny])),
    ("micron ultra", (80, 8, [Tiny, Tiny])),
    ("arcus light", (75, 7, [Tiny, Small])),
    ("arcus heavy", (130, 13, [Tiny, Medium])),
    ("arcus ultra", (150, 15, [Small, Large])),
    ("arcus maximum", (200, 20, [Small, Large])),
    ("pulse brown", (90, 9, [Tiny, Small])),
    ("pulse gray", (100, 10, [Tiny, Medium])),
    ("pulse black", (120, 12, [Tiny, Small])),
    ("pulse white", (140, 14, [Tiny, Small])),
    ("pulse green", (150, 15, [Tiny, Medium])),
    ("pulse red", (175, 17, [Tiny, Medium])),
    ("pulse blue", (200, 20, [Tiny, Medium])),
    ("pulse orange", (250, 25, [Small, Large])),
    ("pulse prismatic", (300, 30, [Small, Large])),
    ("nova light", (150, 15, [Medium, Huge])),
    ("nova heavy", (200, 20, [Medium, Huge])),
    ("nova ultra", (300, 30, [Medium, Huge])),
    ("gateway light", (300, 30, [Large, Gargantuan])),
    ("gateway heavy", (400, 40, [Large, Gargantuan])),
    ("gateway ultra", (500, 50, [Huge, Colossal])),
    ("titan light", (700, 50, [Supercolossal, Supercolossal])),
    ("titan heavy", (950, 60, [Supercolossal, Supercolossal])),
    ("titan ultra", (1200, 70, [Supercolossal, Supercolossal])),
];

/// The most nodes of a computer of each mark from none. It costs its mark squared for each node.
pub const MOST_NODES: [i32; 11] = [4, 4, 4, 4, 3, 3, 2, 2, 2, 2, 2];

/// The power that a computer of a mark draws.
pub fn computer_power(mark: i32) -> i32 {
    if mark == 0 { 0 } else { 5 + 5 * mark }
}
