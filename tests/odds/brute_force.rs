//! On small random maps, advice lists just the attempts that trying every path finds.

use std::collections::BTreeSet;

use ramjam::Fight;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::support::{Ship, spelljammer, starfinder};
use crate::{PROW, attempts, fight};

const FOES: [&str; 3] = ["Ash", "Birch", "Cedar"];
/// Clockwise from north.
const AHEAD: [(i32, i32); 6] = [(0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0)];
/// The side of a ship facing north that is crossed on each heading.
const CROSSED: [&str; 6] = ["rear", "rear-port", "front-port", "front", "front-starboard", "rear-starboard"];

/// Every path of up to `hexes` hexes with at most `turns` turns in each, legal or not.
fn paths(hexes: usize, turns: usize) -> Vec<String> {
    let bends: Vec<_> = (1..=turns).flat_map(|n| ["L".repeat(n), "R".repeat(n)]).chain([String::new()]).collect();
    let (mut all, mut longest) = (bends.clone(), bends.clone());
    for _ in 0..hexes {
        longest = longest.iter().flat_map(|path| bends.iter().map(move |bend| format!("{path}F{bend}"))).collect();
        all.extend(longest.iter().cloned());
    }
    all
}

/// The side by which a path first enters a hex or, for a glancing blow, ends facing it.
fn side(path: &str, goal: (i32, i32), glancing: bool) -> Option<&'static str> {
    let (mut at, mut heading) = ((0, 0), 0);
    let ahead = |at: (i32, i32), heading: usize| (at.0 + AHEAD[heading].0, at.1 + AHEAD[heading].1);
    for step in path.chars() {
        match step {
            'L' => heading = (heading + 5) % 6,
            'R' => heading = (heading + 1) % 6,
            _ => at = ahead(at, heading),
        }
        if at == goal && !glancing {
            return Some(CROSSED[heading]);
        }
    }
    (glancing && ahead(at, heading) == goal).then_some(CROSSED[heading])
}

/// Three different hexes near the origin, and the foes on them.
fn foes(ship: Ship, seed: u64) -> (Vec<(i32, i32)>, Vec<Ship>) {
    let (mut dice, mut hexes) = (ChaCha8Rng::seed_from_u64(seed), Vec::new());
    while hexes.len() < FOES.len() {
        let hex = ((dice.next_u32() % 3) as i32 - 1, (dice.next_u32() % 5) as i32 - 3);
        if hex != (0, 0) && !hexes.contains(&hex) {
            hexes.push(hex);
        }
    }
    let ships = FOES.iter().zip(&hexes).map(|(name, &(q, r))| ship.clone().named(name).side("blue").at(q, r)).collect();
    (hexes, ships)
}

/// Checks one fight, and gives the number of attempts in it.
fn compare(fight: &Fight, hexes: &[(i32, i32)], verbs: [&str; 2], paths: &[String]) -> usize {
    let mut advised = BTreeSet::new();
    for attempt in attempts(fight) {
        let [order, target, side] = ["order", "target", "side"].map(|key| attempt[key].as_str().unwrap().to_owned());
        fight.clone().order(&order).unwrap_or_else(|error| panic!("{order} was advised, and refused: {error}"));
        advised.insert(format!("{} {target} {side}", order.split(' ').nth(1).unwrap()));
    }
    let (mut found, mut trial) = (BTreeSet::new(), fight.clone());
    for (verb, (foe, &hex)) in verbs.iter().flat_map(|&verb| FOES.iter().zip(hexes).map(move |foe| (verb, foe))) {
        for path in paths {
            let Some(attempt) = side(path, hex, verb == "glance").map(|side| format!("{verb} {foe} {side}")) else {
                continue;
            };
            if !found.contains(&attempt) && trial.order(&format!("Hero {verb} {foe} {path}")).is_ok() {
                found.insert(attempt);
                trial = fight.clone();
            }
        }
    }
    assert_eq!(advised, found, "with foes at {hexes:?}");
    found.len()
}

#[test]
fn starfinder_advice_finds_every_ram_and_glancing_blow() {
    let (agile, slow) = (paths(4, 2), paths(6, 1));
    let found = (0..18).map(|seed| {
        let (hexes, mut ships) = foes(starfinder(""), seed);
        let (speed, paths) = if seed % 3 == 0 { (4, &agile) } else { (6, &slow) };
        ships.push(starfinder(PROW).named("Hero").with(&format!("speed = {speed}, turn = {}", seed % 3)));
        let mut fight = fight(if seed % 2 == 0 { "" } else { "rulings.ram-path = 'to-target'" }, ships);
        for foe in FOES {
            fight.order(&format!("{foe} fly")).unwrap();
        }
        compare(&fight, &hexes, ["ram", "glance"], paths)
    });
    assert!(found.sum::<usize>() > 18, "the maps are too empty to show anything");
}

#[test]
fn spelljammer_advice_finds_every_ram_and_shear() {
    let paths = paths(3, 3);
    let found = (0..18).map(|seed| {
        let (hexes, mut ships) = foes(spelljammer(""), seed);
        let mc = ["A", "B", "C", "D", "E", "F"][seed as usize % 6];
        ships.insert(0, spelljammer(&format!("mc = '{mc}', helm.rating = 3")).named("Hero").moving(2));
        compare(&fight("", ships), &hexes, ["ram", "shear"], &paths)
    });
    assert!(found.sum::<usize>() > 18, "the maps are too empty to show anything");
}
