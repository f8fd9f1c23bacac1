//! The scenarios of `examples/`, compiled in with their ship files.

use crate::files::{Encounter, Error, Result, Source, built_in, choose};

/// Each one's file stem and text.
const SCENARIOS: [(&str, &str); 4] = [
    ("toll-gate", include_str!("../../examples/toll-gate.toml")),
    ("blockade", include_str!("../../examples/blockade.toml")),
    ("ore-run", include_str!("../../examples/ore-run.toml")),
    ("patrol", include_str!("../../examples/patrol.toml")),
];
const SHIPS: [(&str, &str); 1] = [("ships/second-wind.toml", include_str!("../../examples/ships/second-wind.toml"))];

pub fn names() -> impl Iterator<Item = &'static str> + Clone {
    SCENARIOS.into_iter().map(|(name, _)| name)
}

pub fn load(name: &str) -> Result<Encounter> {
    let (name, text) = SCENARIOS[choose("example", name, names())?];
    Encounter::read_with(&Source::new(name, text)?, &|ship| match SHIPS.iter().find(|(path, _)| *path == ship) {
        Some((path, text)) => Source::new(path, text),
        None => built_in(ship).ok_or_else(|| Error::new(format!("{ship} is not compiled in"))),
    })
}
