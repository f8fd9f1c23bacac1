//! What advice puts first, and what it says when there is none.

use crate::support::{Ship, spelljammer, starfinder};
use crate::{attempts, fight};

fn foe(ship: Ship, q: i32, r: i32) -> Ship {
    ship.named("Foe").side("blue").at(q, r)
}

#[track_caller]
fn none_because(ships: [Ship; 2], orders: &[&str], reason: &str) {
    let mut fight = fight("", ships);
    for order in orders {
        fight.order(order).unwrap();
    }
    let advice = fight.advise("Hero").unwrap().to_string();
    assert!(attempts(&fight).is_empty() && advice.contains(reason), "{advice}");
}

#[test]
fn the_attempt_that_gains_most_comes_first() {
    let weak = starfinder("now.hp = 5").named("Weak").side("blue").at(0, -4);
    let mut fight = fight("", [foe(starfinder(""), 0, -2), weak, starfinder("").named("Hero")]);
    fight.order("Foe fly").unwrap();
    fight.order("Weak fly").unwrap();
    let attempts = attempts(&fight);
    assert_eq!(attempts[0]["target"], "Weak");
    assert_eq!(attempts.last().unwrap()["target"], "Foe");
    assert!(attempts.is_sorted_by(|a, b| a["gain"].as_f64().unwrap() > b["gain"].as_f64().unwrap() - 1e-9));
    // Any hit takes Weak out. The collision averages 17.5 and is odd half the time, so the rammer takes 8.5 of its 200.
    crate::assert_near(attempts[0]["gain"].as_f64().unwrap(), 0.275 * (1.0 - 8.5 / 200.0));
}

#[test]
fn of_equal_attempts_the_shorter_path_comes_first() {
    let mut fight = fight("", [foe(starfinder(""), 0, -3), starfinder(crate::PROW).named("Hero")]);
    fight.order("Foe fly").unwrap();
    let glances = attempts(&fight).into_iter().filter(|attempt| attempt["kind"] == "glancing");
    let steps: Vec<_> = glances.map(|it| it["order"].as_str().unwrap().rsplit(' ').next().unwrap().len()).collect();
    assert!(steps.is_sorted() && steps.first() < steps.last(), "{steps:?}");
}

#[test]
fn of_equal_gains_the_side_without_shields_comes_first() {
    let shielded = starfinder("shields = { forward = 50, port = 50, starboard = 0, aft = 50 }");
    let mut fight = fight("", [foe(shielded, 0, -3), starfinder(crate::PROW).named("Hero")]);
    fight.order("Foe fly").unwrap();
    let glance = attempts(&fight).into_iter().find(|attempt| attempt["kind"] == "glancing").unwrap();
    assert!(glance["side"].as_str().unwrap().ends_with("starboard"), "{}", glance["order"]);
}

#[test]
fn a_long_order_stays_on_one_line() {
    let name = "The Long and Weary Voyage of the Second Mate";
    let ships = [foe(starfinder(""), 0, -3).named(name), starfinder(crate::PROW).named("Hero")];
    let mut fight = fight("", ships);
    fight.order(&format!("\"{name}\" fly")).unwrap();
    let (advice, attempts) = (fight.advise("Hero").unwrap().to_string(), attempts(&fight));
    assert!(!attempts.is_empty() && attempts.iter().all(|it| advice.contains(it["order"].as_str().unwrap())));
}

#[test]
fn an_enemy_that_has_not_moved_is_safe() {
    none_because([starfinder("").named("Hero"), foe(starfinder(""), 0, -2)], &[], "has not moved yet");
}

#[test]
fn a_ship_that_has_moved_has_no_attempt() {
    none_because([starfinder("").named("Hero"), foe(starfinder(""), 0, -2)], &["Hero fly"], "already moved");
}

#[test]
fn an_enemy_out_of_reach_is_too_far() {
    none_because([foe(starfinder(""), 0, -8), starfinder("").named("Hero")], &["Foe fly"], "too far");
    none_because([spelljammer("").named("Hero"), foe(spelljammer(""), 0, -4)], &[], "too far");
}

#[test]
fn an_enemy_astern_cannot_be_turned_on_in_time() {
    none_because([foe(starfinder(""), 0, 2), starfinder("").named("Hero")], &["Foe fly"], "cannot turn in time");
    none_because([spelljammer("").named("Hero"), foe(spelljammer(""), 0, 3)], &[], "cannot turn in time");
}

#[test]
fn an_enemy_that_flees_faster_cannot_be_struck() {
    none_because([spelljammer("").named("Hero"), foe(spelljammer(""), 0, -3).moving(5)], &[], "moving away too fast");
}

#[test]
fn malfunctioning_engines_bar_every_ram() {
    let hero = starfinder("now.systems.engines = 'malfunctioning'").named("Hero");
    none_because([foe(starfinder(""), 0, -2), hero], &["Foe fly"], "push action");
}
