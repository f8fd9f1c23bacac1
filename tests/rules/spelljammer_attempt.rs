//! Spelljammer clauses 1 to 5: who may attempt a ram, relative SR, and the roll.

use crate::spelljammer::*;

#[test]
fn clause_1_the_attempt_is_made_on_entering_the_targets_hex() {
    play([rammer(""), target("")], "Rammer ram Target FFF attack=12").shows("Target.hull = 88");
    play([rammer(""), target("")], "Rammer ram Target FF").refused("never enters");
}

#[test]
fn clause_1_a_ship_going_astern_cannot_ram() {
    play([rammer("").facing("south").moving(-3), target("")], "Rammer ram Target BBB").refused("moving forward");
}

#[test]
fn clause_1_a_ship_makes_one_attempt_a_turn() {
    let orders = "Rammer ram Target FFFF attack=2; Target decline; Rammer ram Third FF";
    play([rammer(""), target(""), third("").at(0, -3)], orders).refused("must wait");
}

#[test]
fn clause_2_a_ship_that_began_its_turn_sharing_a_hex_makes_no_attempt() {
    for attack in ["ram", "shear"] {
        play([rammer(""), target(""), third("").at(0, 3)], format!("Rammer {attack} Target FFF"))
            .refused("in a hex with Third");
    }
}

#[test]
fn clause_3_relative_sr_follows_the_side_crossed() {
    for (side, relative_sr) in [
        ("front", 5 + 4),
        ("front-starboard", 5 + 2),
        ("front-port", 5 + 2),
        ("rear-starboard", 5 - 2),
        ("rear-port", 5 - 2),
        ("rear", 5 - 4),
    ] {
        ram(rammer(""), target(""), format!("--side {side} --target-speed 4 attack=12"))
            .shows(format!("relative_sr = {relative_sr}"));
    }
}

#[test]
fn clause_3_a_target_going_astern_has_a_negative_speed() {
    ram(rammer(""), target(""), "--side front --target-speed -2 attack=12").shows("relative_sr = 3");
    ram(rammer(""), target(""), "--side rear --target-speed -2 attack=12").shows("relative_sr = 7");
}

#[test]
fn clause_3_on_the_map_the_speeds_are_those_last_declared() {
    // The path declares 4, one of it for the turn, and Target is crossed next to its front at speed 2: SR 5.
    let ships = [target("").at(-2, 0).facing("southeast"), rammer("")];
    play(ships, "Target fly FF; Rammer ram Target FFFR attack=12").shows("Target.hull = 80");
}

#[test]
fn clause_3_and_ruling_half_sr_round_half_the_targets_speed_toward_zero_or_away() {
    for (side, speed, down, up) in [("front-port", 3, 6, 7), ("front-port", -3, 4, 3), ("rear-port", 3, 4, 3)] {
        let under =
            |ruling| ram(rammer(""), target(""), format!("--side {side} --target-speed {speed} attack=12 {ruling}"));
        under("").shows(format!("relative_sr = {down}"));
        under("--ruling half-sr=up").shows(format!("relative_sr = {up}"));
    }
}

#[test]
fn clause_4_below_relative_sr_0_there_is_no_ram_and_no_reaction() {
    ram(rammer("ac = 1"), target("ac = 1"), "--speed 2 --target-speed -3 --reaction yes")
        .shows("result = 'no_ram', relative_sr = -1, attacker = { hull = 100, speed = 2 }, target.hull = 100");
}

#[test]
fn clause_4_after_no_ram_the_ship_flies_on() {
    play([rammer(""), target("").facing("north").moving(5)], "Rammer ram Target FFFF")
        .shows("Rammer = { hex = [0, -1], speed = 4 }");
}

#[test]
fn clause_4_at_relative_sr_0_a_ram_has_every_effect_but_damage() {
    ram(rammer(""), target(""), "--side rear --target-speed 5 attack=12")
        .shows("result = 'hit', grappled = true, target = { hull = 100, speed = 0, criticals = ['shaken', 'holed'] }");
}

#[test]
fn clause_5_the_die_plus_proficiency_and_crew_must_reach_the_ac() {
    for (crew, modifier) in [("green", -2), ("average", 0), ("trained", 1), ("crack", 2)] {
        let needed = 17 - 4 - modifier;
        let rolling = |die: i32| {
            let ship = rammer(&format!("crew = '{crew}', helm.proficiency = 4"));
            ram(ship, target("ac = 17"), format!("--reaction no attack={die}"))
        };
        rolling(needed).shows("result = 'hit'");
        rolling(needed - 1).shows("result = 'missed'");
    }
}

#[test]
fn clause_5_a_natural_20_hits_and_does_no_more() {
    ram(rammer(""), target("ac = 25"), "attack=20")
        .shows("result = 'hit', target = { hull = 80, criticals = ['shaken', 'holed'] }");
}

#[test]
fn clause_5_a_natural_1_misses_and_does_no_more() {
    ram(rammer(""), target("ac = 4"), "--reaction no attack=1").shows("result = 'missed', attacker.hull = 100");
}

#[test]
fn corner_a_path_that_enters_the_targets_hex_twice_rams_on_the_first_entry() {
    // In through the rear, about, and back in through the front.
    let (ships, orders) = (|| [rammer("mc = 'A'").at(0, 1), target("").facing("north")], "Rammer ram Target FFRRRFF");
    play(ships(), format!("{orders} attack=12")).shows("Target.hull = 84, Rammer = { hull = 100, facing = 'north' }");
    play(ships(), format!("{orders} attack=11")).shows("Target.hull = 100, Rammer.hex = [0, 1]");
}

#[test]
fn ruling_natural_rolls_plain_counts_only_the_total() {
    let flags = "--ruling natural-rolls=plain --reaction no";
    ram(rammer(""), target("ac = 25"), format!("{flags} attack=20")).shows("result = 'missed'");
    ram(rammer(""), target("ac = 4"), format!("{flags} attack=1")).shows("result = 'hit'");
}

#[test]
fn ruling_zero_sr_no_ram_treats_0_as_below_0() {
    ram(rammer(""), target(""), "--ruling zero-sr=no-ram --side rear --target-speed 5")
        .shows("result = 'no_ram', relative_sr = 0");
}

#[test]
fn ruling_shared_start_that_ship_bars_only_a_ram_on_the_ship_it_started_with() {
    let ordering = |orders| {
        let ships = [rammer("mc = 'A'"), target(""), third("").at(0, 3)];
        play_with("rulings.shared-start = 'that-ship'", ships, orders)
    };
    ordering("Rammer ram Target FFF attack=12").shows("Target.hull = 88");
    ordering("Rammer ram Third FRRRF").refused("in a hex with Third");
}

#[test]
fn a_ship_that_began_its_turn_in_a_shared_hex_cannot_ram_even_after_destroying_the_other() {
    let ships = || [rammer(LOADED), target(""), third("hull = 1").at(0, 3)];
    play(ships(), "Rammer fire Third shot=15 damage=1; Rammer ram Target FFF").refused("began its turn in a hex with");
    play(ships(), "place Third 5 5; Rammer ram Target FFF attack=12").shows("Target.hull = 88");
}
