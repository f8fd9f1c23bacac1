//! The rules' tables of starship parts. Open Game Content: see NOTICE.md.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::files::import::parts::Antipersonnel;
use crate::rules::starfinder::Maneuverability::{self, Average, Clumsy, Good, Perfect, Poor};
use crate::rules::starfinder::Size::{self, Colossal, Gargantuan, Huge, Large, Medium, Small, Supercolossal, Tiny};
use crate::words::same;

pub fn row<T: Copy>(table: &[(&'static str, T)], id: &str) -> Option<T> {
    table.iter().find(|(name, _)| same(name, id)).map(|&(_, row)| row)
}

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

/// The speeds in which each size of thruster is made, each with its Piloting modifier.
pub const THRUSTERS: &[(&str, &[(i64, i64)])] = &[
    ("t", &[(6, 1), (8, 0), (10, 0), (12, -1), (14, -2)]),
    ("s", &[(6, 1), (8, 0), (10, 0), (12, -1)]),
    ("m", &[(4, 2), (6, 1), (8, 0), (10, 0), (12, -1)]),
    ("l", &[(4, 2), (6, 1), (8, 0), (10, 0)]),
    ("h", &[(4, 2), (6, 1), (8, 0), (10, 0)]),
    ("g", &[(4, 2), (6, 1), (8, 0)]),
    ("c", &[(4, 2), (6, 1), (8, 0)]),
    ("sc", &[(4, 1), (6, 0), (8, -1)]),
];

/// The PCU of each.
pub const CORES: &[(&str, i64)] = &[
    ("micron light", 50),
    ("micron heavy", 70),
    ("micron ultra", 80),
    ("arcus light", 75),
    ("arcus heavy", 130),
    ("arcus ultra", 150),
    ("arcus maximum", 200),
    ("pulse brown", 90),
    ("pulse gray", 100),
    ("pulse black", 120),
    ("pulse white", 140),
    ("pulse green", 150),
    ("pulse red", 175),
    ("pulse blue", 200),
    ("pulse orange", 250),
    ("pulse prismatic", 300),
    ("nova light", 150),
    ("nova heavy", 200),
    ("nova ultra", 300),
    ("gateway light", 300),
    ("gateway heavy", 400),
    ("gateway ultra", 500),
    ("titan light", 700),
    ("titan heavy", 950),
    ("titan ultra", 1200),
];

/// What each class of deflector adds to AC and to TL.
pub const DEFLECTORS: &[(&str, (i64, i64))] =
    &[("basic", (1, 1)), ("light", (1, 2)), ("medium", (2, 2)), ("heavy", (2, 3)), ("superior", (3, 3))];

/// The modifier of each grade of sensors.
pub const SENSORS: &[(&str, i64)] = &[("budget", 0), ("basic", 2), ("advanced", 4), ("ultra", 6)];

pub const NODES: &[(&str, i64)] = &[("mononode", 1), ("duonode", 2), ("trinode", 3), ("tetranode", 4)];

/// What each adds to the Critical Threshold for every size category.
pub const FORTIFIED_HULLS: &[(&str, i64)] = &[
    ("steel composite", 1),
    ("adamantine alloy", 2),
    ("nanocarbon plate", 3),
    ("polycarbon plate", 4),
    ("pure adamantine", 5),
];

pub fn antipersonnel(id: &str) -> Option<Antipersonnel> {
    static LEVELS: LazyLock<BTreeMap<String, BTreeMap<String, i32>>> =
        LazyLock::new(|| toml::from_str(include_str!("antipersonnel.toml")).expect("the table is read by a test"));
    LEVELS.iter().find_map(|(kind, it)| Some(Antipersonnel { heavy: kind == "heavy", level: Some(*it.get(id)?) }))
}
