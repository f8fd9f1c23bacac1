//! Under every kind of attempt and every ruling, the chances sum to 1 and seeded rams agree with them.

use ramjam::{Harm, Ram};
use serde_json::Value;

use crate::support::{spelljammer, starfinder};
use crate::{GUN, PROW, assert_near, ram};

const RAMS: u64 = 250;
const RESULTS: [&str; 5] = ["piloting_failed", "no_ram", "missed", "hit", "reaction_hit"];

/// `hulls` are the attacker's and the target's beforehand.
fn agrees(ram: &Ram, hulls: [i64; 2]) {
    let case = format!("{:?} from {:?} under {:?}", ram.attack, ram.side, ram.rulings);
    let odds = ram.odds().unwrap();
    let runs: Vec<_> = (0..RAMS).map(|seed| ram.resolve(seed).unwrap().json().clone()).collect();
    let check = |what: &str, chance: f64, seen: usize| {
        let expected = chance * RAMS as f64;
        // Four standard deviations, and a little for rare outcomes. What cannot happen must not.
        let slack = if chance == 0.0 { 0.0 } else { 4.0 * (expected * (1.0 - chance)).abs().sqrt() + 2.0 };
        assert!((seen as f64 - expected).abs() <= slack, "{case}: {what} came {seen} times, not about {expected}");
    };
    let spread = |what: &str, chances: &[f64], values: Vec<usize>| {
        assert_near(chances.iter().sum(), 1.0);
        assert!(values.iter().all(|&value| chances[value] > 0.0), "{case}: impossible {what}");
        for most in 0..chances.len() {
            check(what, chances[..=most].iter().sum(), values.iter().filter(|&&value| value <= most).count());
        }
    };
    assert_near(RESULTS.iter().map(|result| odds.chance(result).unwrap_or(0.0)).sum(), 1.0);
    for result in RESULTS {
        check(result, odds.chance(result).unwrap_or(0.0), runs.iter().filter(|run| run["result"] == result).count());
    }
    if let Some(chance) = odds.breach() {
        check("a breach", chance, runs.iter().filter(|run| run["breached"] == true).count());
    }
    if let Some(chance) = odds.boarding().filter(|_| ram.board) {
        let succeeds = |run: &&Value| run["boarding"] == "sabotaged" || run["boarding"] == "overran";
        // The boarders' criticals and captures come after the ram, and are no part of the odds below.
        return check("a boarding attack that succeeds", chance, runs.iter().filter(succeeds).count());
    }
    let ships: [(&str, &Harm); 2] = [("attacker", odds.attacker()), ("target", odds.target())];
    for ((ship, harm), hull) in ships.into_iter().zip(hulls) {
        let each = |read: &dyn Fn(&Value) -> usize| runs.iter().map(|run| read(&run[ship])).collect();
        spread("hull lost", harm.hull_lost(), each(&|it| (hull - it["hull"].as_i64().unwrap()) as usize));
        spread("criticals", harm.criticals(), each(&|it| it["criticals"].as_array().unwrap().len()));
        check("out", harm.out(), runs.iter().filter(|run| run[ship]["status"] != "active").count());
    }
}

#[test]
fn starfinder_rams_and_glancing_blows_agree_with_their_odds() {
    let rulings = [
        "thresholds=exceeded",
        "thresholds=reached",
        "collision-dice=pooled",
        "collision-speed=hexes-moved",
        "ram-path=to-target",
        "natural-rolls=automatic",
    ];
    for (attack, blocked) in [("ram", false), ("ram", true), ("glancing", true)] {
        for ruling in rulings {
            let attacker = starfinder(PROW).with("hp = 10, shields.forward = 2");
            let mut ram = ram(attacker, starfinder(GUN).with("hp = 12, dt = 6, shields.forward = 3"));
            (ram.attack, ram.blocked, ram.hexes) = (Some(attack.into()), blocked, Some(5));
            ram.rulings.push(ruling.into());
            agrees(&ram, [10, 12]);
        }
    }
}

#[test]
fn breaches_and_first_boarding_attacks_agree_with_their_odds_even_where_the_rammer_may_be_taken_out() {
    for (hull, ruling) in
        [(60, "boarding-resistance=printed"), (7, "boarding-resistance=plus-ten"), (7, "collision-dice=pooled")]
    {
        let attacker = starfinder(PROW)
            .with(&format!("hp = {hull}, complement = 20, crew = [{{ role = 'pilot', piloting = 18, gunnery = 12 }}]"));
        let mut ram =
            ram(attacker, starfinder(GUN).with("hp = 40, shields.forward = 18, complement = 30, security = 3"));
        ram.board = true;
        ram.rulings.push(ruling.into());
        agrees(&ram, [hull, 40]);
    }
}

#[test]
fn spelljammer_rams_crashes_and_shears_agree_with_their_odds() {
    let rulings = [
        ("natural-rolls=automatic", "front", 1),
        ("natural-rolls=plain", "front", 0),
        ("half-sr=up", "front-port", 3),
        ("zero-sr=no-ram", "rear", 5),
        ("crash=formula", "front", 0),
        ("shear=passes", "rear-port", 1),
        ("blunt-ram=locks", "front", -1),
        ("shared-start=that-ship", "rear", 0),
    ];
    for (kind, attack) in
        [("blunt", "ram"), ("piercing", "ram"), ("grappling", "ram"), ("none", "ram"), ("none", "shear")]
    {
        for (ruling, side, speed) in rulings {
            let attacker = spelljammer(&format!("ram = '{kind}', hull = 30"));
            let mut ram = ram(attacker, spelljammer("ram = 'blunt', hull = 44"));
            (ram.attack, ram.side, ram.target_speed) = (Some(attack.into()), Some(side.into()), Some(speed));
            ram.rulings.push(ruling.into());
            agrees(&ram, [30, 44]);
        }
    }
}
