//! Tunes a captain's weights by self-play. `docs/bots.md` says how to run it.
//!
//! It doubles and halves one weight at a time, and has that captain fight the present one. A change is kept only if it
//! wins by more than luck would explain, and does little harm in any one ship.

use std::ops::Range;

use crate::files::{Scenario, Ship, built_in};
use crate::rules::{Board, Rulings};
use crate::tactics::bot::{Bot, BotPlayable, Weights};
use crate::tactics::sim::{SimSettings, Simulator, Tally};

/// The ships that it tunes on. The rest of the fleet is kept for measuring the result.
const STARSHIPS: &[&str] = &["skua", "bighorn", "osprey", "wren", "mastodon"];
const SPELLJAMMERS: &[&str] = &["squid-ship", "galleon", "wasp", "hammership", "nautiloid"];

/// Each pass tries multiplying and dividing every weight by one of these.
const FACTORS: [f32; 2] = [2.0, 1.5];
/// A longer fight counts for neither side, so that stalling is never learnt.
const LAST_ROUND: u32 = 25;

/// How many more fights the challenger wins than it loses, with each seed played from both sides, and the variance of
/// that number if it is no better.
fn lead<G: BotPlayable>(
    simulator: &mut Simulator<G>,
    [challenger, holder]: [G::Weights; 2],
    seeds: Range<u64>,
) -> [f32; 2] {
    let (mut tally, mut lead, mut variance) = (Tally::new(2), 0.0, 0.0);
    for seed in seeds {
        let mut pair = 0.0;
        for (side, weights) in [[challenger, holder], [holder, challenger]].into_iter().enumerate() {
            simulator.pilot.weights = weights.into();
            simulator.play(seed, &mut tally, || true).unwrap();
            pair += tally.sides[side].won() as f32 - tally.sides[1 - side].won() as f32;
        }
        (lead, variance) = (lead + pair, variance + pair * pair);
    }
    [lead, variance]
}

/// `pairs` is how many pairs of fights each ship plays to judge one change.
fn tune<G: BotPlayable>(duels: Vec<G>, pairs: u64) -> G::Weights {
    let settings = SimSettings { bots: vec![Bot::Captain; 2], rams: true, last_round: LAST_ROUND };
    let mut simulators = Vec::from_iter(duels.into_iter().map(|duel| Simulator::new(duel, settings.clone())));
    let (mut weights, mut count, mut seed) = (G::Weights::default(), 0, 0);
    weights.map(|weight| {
        count += 1;
        weight
    });
    for (factor, changed) in FACTORS.into_iter().flat_map(|factor| (0..count).map(move |at| (factor, at))) {
        for factor in [factor, 1.0 / factor] {
            let mut places = 0..;
            let challenger =
                weights.map(|weight| if places.next() == Some(changed) { weight * factor } else { weight });
            seed += pairs;
            let leads =
                Vec::from_iter(simulators.iter_mut().map(|it| lead(it, [challenger, weights], seed..seed + pairs)));
            let [lead, variance] = [0, 1].map(|at| leads.iter().map(|it| it[at]).sum::<f32>());
            if lead > 2.0 * variance.sqrt() && leads.iter().all(|[lead, variance]| *lead >= -2.0 * variance.sqrt()) {
                weights = challenger;
                break;
            }
        }
    }
    weights
}

pub fn tune_game(ships: &[&str], pairs: u64) -> String {
    let (mut starfinder, mut spelljammer) = (Vec::new(), Vec::new());
    for ship in ships {
        match Scenario::new(Board::duel(12, Rulings::default()), vec![Ship::read(&built_in(ship).unwrap()).unwrap(); 2])
        {
            Scenario::Starfinder(duel) => starfinder.push(duel),
            Scenario::Spelljammer(duel) => spelljammer.push(duel),
        }
    }
    match spelljammer.is_empty() {
        true => format!("{:#.3?}", tune(starfinder, pairs)),
        false => format!("{:#.4?}", tune(spelljammer, pairs)),
    }
}

#[test]
#[ignore = "it takes minutes, and prints weights for a person to adopt"]
fn tune_both_games() {
    for (ships, pairs) in [(STARSHIPS, 200), (SPELLJAMMERS, 600)] {
        println!("{}", tune_game(ships, pairs));
    }
}
