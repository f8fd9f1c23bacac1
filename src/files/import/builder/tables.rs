//! The rules' tables of starship parts. Open Game Content: see NOTICE.md.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use crate::files::import::parts::Antipersonnel;
pub use crate::rules::starfinder::parts::{FRAMES, Frame, POWER_CORES};
use crate::words::same;

pub fn row<T: Copy>(table: &[(&'static str, T)], id: &str) -> Option<T> {
    table.iter().find(|(name, _)| same(name, id)).map(|&(_, row)| row)
}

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
