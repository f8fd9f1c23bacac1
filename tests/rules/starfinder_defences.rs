//! Starfinder: deflectors, armour, bulkheads, spines and force prows.

use crate::crewed::*;

/// A ram for 3 × 4 + 2 × 3 = 18, of which the rammer takes 9.
const RAM: &str = "--side rear piloting=11 gunnery=10 speed=3 size=2";
const PROW: &str = "weapons = [{ name = 'prow', arc = 'forward', damage = '2d4', properties = ['ramming'] }]";
const FORCE_PROW: &str = "weapons = [{ name = 'heavy force ramming prow', arc = 'forward' }]";

fn shot(of_foe: &str, rolls: &str) -> crate::support::Run {
    play(pair("", of_foe), format!("{MOVES}; Hero shoot laser at Foe {rolls}"))
}

#[test]
fn a_deflector_takes_its_value_off_each_hit_and_weakens_when_the_hull_is_damaged() {
    let deflector = "deflector = true, shields.aft = 5";
    shot(deflector, "gunnery=10 damage=5").shows("Foe = { hull = 200, shields.aft = 5 }");
    shot(deflector, "gunnery=10 damage=7").shows("Foe = { hull = 198, shields.aft = 4 }");
    shot(deflector, "gunnery=20 damage=7").shows("Foe.shields.aft = 3");
}

#[test]
fn a_deflector_that_is_down_gives_no_bonus_to_ac() {
    needs(
        8,
        pair(
            "",
            "deflector = true, shields = { forward = 10, port = 10, starboard = 10, aft = 10 }, now.shields.aft = 0",
        ),
        format!("{MOVES}; {SHOOT}"),
    );
}

#[test]
fn clause_18_a_deflector_counts_double_only_against_a_prow() {
    let deflector = || foe("deflector = true, shields.aft = 5");
    ram(hero(""), deflector(), RAM).shows("target.hull = 187");
    ram(hero(PROW), deflector(), format!("{RAM} prow=5")).shows("target.hull = 187, target.shields.aft = 4");
}

#[test]
fn ablative_armour_goes_after_the_shields_and_the_threshold() {
    let armour = "shields.aft = 2, ablative = { forward = 3, port = 3, starboard = 3, aft = 3 }";
    shot(armour, "gunnery=10 damage=7").shows("Foe.hull = 198");
    shot(&format!("{armour}, dt = 4"), "gunnery=10 damage=7").shows("Foe.hull = 198");
    shot(armour, "gunnery=20 damage=4 target-critical=70").shows("Foe.hull = 200");
}

#[test]
fn each_mark_of_bulkheads_is_a_tenth_of_a_chance_to_cancel_a_critical() {
    shot("bulkheads = 3", "gunnery=20 damage=7 bulkheads=30").lacks("glitching");
    shot("bulkheads = 3", "gunnery=20 damage=7 bulkheads=31 target-critical=70").tells("engines glitching");
}

#[test]
fn a_fortified_hull_adds_its_grade_times_its_size_to_the_critical_threshold() {
    // 20 / 5 + 2 × 3.
    shot("hp = 20, fortified = 2", "gunnery=10 damage=10").lacks("against CT");
    shot("hp = 20, fortified = 2", "gunnery=10 damage=11").tells("against CT 10");
}

#[test]
fn spines_attack_a_ship_that_rams() {
    ram(hero(""), foe("spines = '3d4'"), format!("{RAM} spines=10 spines-damage=6")).shows("attacker.hull = 185");
    ram(hero(""), foe("spines = '3d4'"), format!("{RAM} spines=9")).shows("attacker.hull = 191");
}

#[test]
fn clause_18_a_force_prow_adds_and_drains_the_forward_shields_before_the_rammer_is_hurt() {
    let with = |points: i32| {
        ram(hero(FORCE_PROW).with(&format!("shields.forward = {points}")), foe(""), format!("{RAM} prow=5"))
    };
    with(10).shows("target.hull = 167, attacker = { hull = 191, shields.forward = 0 }");
    with(45).shows("target.hull = 137, attacker = { hull = 196, shields.forward = 0 }");
}

#[test]
fn clause_18_a_force_prow_drains_on_a_miss_and_is_idle_without_shields() {
    ram(hero(FORCE_PROW).with("shields.forward = 45"), foe(""), "piloting=11 gunnery=9")
        .shows("attacker.shields.forward = 5");
    ram(hero(FORCE_PROW), foe(""), RAM).shows("target.hull = 182");
}

#[test]
fn a_ram_that_damages_the_hull_allows_boarding() {
    let rams =
        |of_foe: &str| play(pair("", of_foe), "Foe fly; Hero ram Foe FFFF piloting=11 gunnery=10 speed=3 size=2");
    rams("").tells("may send boarders");
    rams("shields.aft = 18").lacks("boarders");
}
