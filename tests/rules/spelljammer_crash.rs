//! Spelljammer clauses 14 to 16: crashes.

use crate::spelljammer::*;
use crate::support::story;

fn crasher(overrides: &str) -> Ship {
    rammer("ram = 'none', hull = 21").with(overrides)
}

#[test]
fn clause_14_a_ship_with_no_ram_crashes_on_the_same_roll() {
    ram(crasher(""), target(""), "attack=12").shows("result = 'hit', kind = 'crash', relative_sr = 5");
    ram(crasher(""), target(""), "--reaction no attack=11").shows("result = 'missed', kind = 'crash'");
}

#[test]
fn clause_14_ramming_more_than_five_times_ones_tonnage_is_a_crash() {
    let small = || rammer("tons = 10, hull = 10");
    ram(small(), target("tons = 50"), "--speed 2 attack=12").shows("kind = 'ram', grappled = true");
    ram(small(), target("tons = 51"), "--speed 2 attack=12 attacker-critical=4")
        .shows("kind = 'crash', grappled = false, target.criticals = ['shaken']");
}

#[test]
fn clause_15_the_struck_ship_loses_relative_sr_plus_the_crashers_present_hull() {
    ram(crasher("now.hull = 17"), target(""), "--speed 3 attack=12")
        .shows("target = { hull = 80, criticals = ['shaken'] }");
}

#[test]
fn clause_16_the_crasher_loses_relative_sr_plus_half_its_original_hull() {
    ram(crasher("now.hull = 17"), target(""), "--speed 3 attack=12 attacker-critical=4")
        .shows("attacker = { hull = 4, status = 'active' }");
}

#[test]
fn clause_16_above_relative_sr_3_the_crasher_is_destroyed() {
    ram(crasher(""), target(""), "--speed 4 attack=12")
        .shows("attacker = { hull = 0, status = 'destroyed' }, target.hull = 75");
}

#[test]
fn clause_16_everyone_aboard_takes_a_d10_for_each_point_of_relative_sr() {
    let told = story(&ram(crasher(""), target(""), "--speed 3 attack=12").json());
    assert!(told.contains("3d10") && told.contains("DC 15"), "{told}");
}

#[test]
fn corner_a_crash_at_relative_sr_0_stands_and_the_ruling_against_it_is_shown() {
    let run = ram(crasher(""), target(""), "--side rear --target-speed 5 attack=12");
    run.shows("target.hull = 79, attacker.hull = 11");
    assert!(run.stderr().contains("zero-sr=no-ram"), "{}", run.stderr());
}

#[test]
fn corner_a_great_ship_is_destroyed_on_a_tiny_one_and_the_ruling_against_it_is_shown() {
    let run = ram(crasher("tons = 100, hull = 100"), target("tons = 1, hull = 1"), "attack=12");
    run.shows("attacker.status = 'destroyed'");
    assert!(run.stderr().contains("crash=formula"), "{}", run.stderr());
}

#[test]
fn ruling_crash_formula_spares_a_fast_crasher() {
    ram(crasher(""), target(""), "--ruling crash=formula --speed 4 attack=12 attacker-critical=4")
        .shows("attacker = { hull = 7, status = 'active' }");
}
