//! Odds that can be worked out on paper.

use serde_json::Value;

use crate::support::{duel, spelljammer, starfinder};
use crate::{GUN, PROW, assert_near, ram};

#[test]
fn a_stunt_hits_when_both_checks_succeed() {
    let odds = ram(starfinder(""), starfinder("")).odds().unwrap();
    assert_near(odds.chance("piloting_failed").unwrap(), 0.5);
    assert_near(odds.hit(), 0.5 * 0.55);
    // 1d4 × 4 + 1d4 × 3 averages 17.5, and is 28 on one roll in 16. Only a natural 20 is a critical here.
    assert_near(odds.target().mean_hull_lost(), 0.275 * 17.5);
    assert_near(odds.target().hull_lost()[28], 0.275 / 16.0);
    assert_near(odds.attacker().hull_lost()[14], 0.275 / 16.0);
    assert_near(odds.target().criticals()[1], 0.5 / 20.0);
}

#[test]
fn a_failed_stunt_risks_a_free_attack() {
    let mut ram = ram(starfinder("hp = 12"), starfinder(GUN));
    ram.rolls.push("piloting=1".into());
    assert_near(ram.odds().unwrap().attacker().out(), 0.55 / 36.0);
}

#[test]
fn a_missed_glancing_blow_costs_the_prows_least_damage() {
    let mut ram = ram(starfinder(PROW), starfinder(""));
    ram.attack = Some("glancing".into());
    assert_near(ram.odds().unwrap().attacker().hull_lost()[2], 0.45);
}

#[test]
fn a_head_on_miss_risks_a_reaction() {
    let odds = ram(spelljammer(""), spelljammer("")).odds().unwrap();
    assert_near(odds.hit(), 0.45);
    assert_near(odds.chance("reaction_hit").unwrap(), 0.55 * 0.45);
    assert_near(odds.attacker().hull_lost()[20], 0.55 * 0.45);
}

#[test]
fn a_critical_that_takes_a_ship_below_half_rolls_another() {
    let mut ram = ram(spelljammer("ram = 'blunt'"), spelljammer("now.hull = 74"));
    ram.rolls.push("attack=20".into());
    // 20 damage leaves 54 of 100. One row of the table costs 5 more, and two cost 10.
    let odds = ram.odds().unwrap();
    assert_near(odds.target().criticals()[3], 3.0 / 20.0);
    assert_near(odds.target().hull_lost()[40], 0.1 * 0.1);
}

#[test]
fn a_given_roll_is_taken_as_made() {
    let mut ram = ram(starfinder(""), starfinder(""));
    ram.rolls.push("piloting=11,gunnery=10,speed=4".into());
    let odds = ram.odds().unwrap();
    for size in 1..=4 {
        assert_near(odds.target().hull_lost()[16 + 3 * size], 0.25);
    }
}

#[test]
fn a_given_roll_that_the_dice_cannot_show_is_refused() {
    duel("odds", starfinder(""), starfinder(""), "speed=5").refused("speed");
}

fn compared(run: crate::support::Run) -> Vec<Value> {
    run.object()["compared"].as_array().unwrap().clone()
}

fn mean(odds: &Value) -> f64 {
    odds["target"]["mean_hull_lost"].as_f64().unwrap()
}

#[test]
fn comparing_sides_shows_which_shields_are_struck() {
    let rows = compared(duel("odds", starfinder(""), starfinder("shields.port = 28"), "--compare"));
    assert_eq!(rows.len(), 6);
    for row in rows {
        let shielded = row["side"].as_str().unwrap().ends_with("-port");
        assert_near(mean(&row["odds"]), if shielded { 0.0 } else { 0.275 * 17.5 });
    }
}

#[test]
fn comparing_speeds_sets_each_ram_beside_a_shear() {
    let mut rows = compared(duel("odds", spelljammer(""), spelljammer(""), "--compare"));
    rows.retain(|row| row["side"] == "rear");
    assert_eq!(rows.len(), 5);
    for row in rows {
        assert_near(mean(&row["odds"]), 0.45 * 4.0 * row["speed"].as_f64().unwrap());
        assert_near(mean(&row["shear"]), 0.0);
    }
}

#[test]
fn pooled_dice_keep_the_mean_and_narrow_the_spread() {
    let rows = compared(duel("odds", starfinder(""), starfinder(""), "--compare-ruling collision-dice"));
    for (row, (reading, dice)) in rows.iter().zip([("multiplied", 2), ("pooled", 7)]) {
        assert_eq!(row["collision-dice"], reading);
        assert_near(mean(&row["odds"]), 0.275 * 17.5);
        assert_near(row["odds"]["target"]["hull_lost"]["28"].as_f64().unwrap(), 0.275 / 4f64.powi(dice));
    }
    assert_eq!(rows.len(), 2);
}
