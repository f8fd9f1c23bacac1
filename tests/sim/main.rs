//! Bots in `ramjam play`, and `ramjam sim`.

mod encounters;
mod goals;
mod runs;
mod seats;
#[path = "../support/mod.rs"]
mod support;

use std::fs;

use serde_json::Value;
use support::{Run, Ship, scenario, spelljammer, starfinder};
use tempfile::TempDir;

const EXAMPLES: [&str; 4] = ["blockade", "ore-run", "patrol", "toll-gate"];

fn example(name: &str) -> String {
    format!("{}/examples/{name}.toml", env!("CARGO_MANIFEST_DIR"))
}

/// Runs a command with `--seed 1 --json`.
fn run(dir: &TempDir, command: &str, file: &str, flags: &str) -> Run {
    Run::of(dir, &[command, file].into_iter().chain(flags.split_whitespace()).collect::<Vec<_>>())
}

fn sim(name: &str, flags: &str) -> Run {
    run(&TempDir::new().unwrap(), "sim", &example(name), flags)
}

/// `ramjam play fight.toml`. A `;` ends an order.
fn play(dir: &TempDir, flags: &str, orders: &str) -> Run {
    fs::write(dir.path().join("orders.txt"), orders.replace(';', "\n")).unwrap();
    run(dir, "play", "fight.toml", &format!("--orders orders.txt {flags}"))
}

/// Ant of side red and Bee of side blue, bow to bow.
fn pair(ship: Ship, apart: i32) -> [Ship; 2] {
    [ship.clone().named("Ant"), ship.named("Bee").side("blue").at(0, -apart).facing("south")]
}

fn gunboat() -> Ship {
    starfinder("weapons = [{ name = 'laser', arc = 'turret', damage = '2d4', range = 10 }]")
}

fn number(value: &Value) -> u64 {
    value.as_u64().unwrap()
}
