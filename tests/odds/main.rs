//! Exact odds and advice, held against sums worked by hand, seeded rams and a search of every path.

#[path = "../support/mod.rs"]
mod support;

mod advice;
mod brute_force;
mod by_hand;
mod defences;
mod sampled;

use ramjam::{Fight, Ram, Ship};
use serde_json::Value;

const PROW: &str = "weapons = [{ name = 'prow', arc = 'forward', damage = '2d4', properties = ['ramming'] }]";
const GUN: &str = "weapons = [{ name = 'gun', arc = 'turret', damage = '2d6', range = 5 }]";

fn ram(attacker: support::Ship, target: support::Ship) -> Ram {
    Ram::new(Ship::parse(&attacker.text()).unwrap(), Ship::parse(&target.text()).unwrap())
}

/// A fight in which the ships move in the order listed.
fn fight(rulings: &str, ships: impl IntoIterator<Item = support::Ship>) -> Fight {
    let dir = support::scenario(rulings, ships);
    Fight::start(dir.path().join("fight.toml"), 1).unwrap()
}

fn attempts(fight: &Fight) -> Vec<Value> {
    fight.advise("Hero").unwrap().json()["attempts"].as_array().unwrap().clone()
}

#[track_caller]
fn assert_near(found: f64, expected: f64) {
    assert!((found - expected).abs() < 1e-12, "expected {expected}, found {found}");
}
