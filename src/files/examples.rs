//! The fights of `examples/`, compiled in with their ships and orders.

use std::path::Path;

use super::{Encounter, Error, ErrorCode, Result, Source, built_in, choose, nearest};
use crate::words::same;

macro_rules! compiled_in {
    ($($path:literal),* $(,)?) => { &[$(($path, include_str!(concat!("../../examples/", $path)))),*] };
}

/// Each file's path in the folder, and its text.
pub const FILES: &[(&str, &str)] = compiled_in![
    "toll-gate.toml",
    "toll-gate.orders",
    "blockade.toml",
    "blockade.orders",
    "prize.toml",
    "prize.orders",
    "ore-run.toml",
    "ore-run.orders",
    "patrol.toml",
    "patrol.orders",
    "ships/second-wind.toml",
    "ships/fair-warning.toml",
    "ships/tithe-barge.toml",
];

pub fn names() -> impl Iterator<Item = &'static str> + Clone {
    FILES.iter().filter_map(|(path, _)| path.strip_suffix(".toml")).filter(|name| !name.contains('/'))
}

fn file(wanted: &str) -> Result<Source> {
    match FILES.iter().find(|(path, _)| same(path, wanted)) {
        Some((path, text)) => Source::new(path, text),
        None => built_in(wanted).ok_or_else(|| Error::new(format!("{wanted} is not compiled in"))),
    }
}

pub fn load(name: &str) -> Result<Encounter> {
    choose("example", name, names())?;
    Encounter::read_with(&file(&format!("{name}.toml"))?, &file)
}

/// The scenario in this file, else the example of this name.
pub fn find(path: &Path) -> Result<Encounter> {
    let name = path.to_string_lossy();
    if path.exists() && !path.is_dir() {
        Encounter::read(&Source::open(path)?, path.parent())
    } else if names().any(|example| same(example, &name)) {
        Ok(Encounter { folder: path.parent().map(Path::to_owned), ..load(&name)? })
    } else {
        let guess = nearest(&name, names()).map_or(".".into(), |example| format!("; did you mean \"{example}\"?"));
        let error = Error::coded(ErrorCode::Unknown, format!("no file or example is called \"{name}\"{guess}"));
        Err(error.with_terminal_hint(Some("`ramjam examples` lists the examples".into())))
    }
}
