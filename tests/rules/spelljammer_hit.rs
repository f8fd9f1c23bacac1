//! Spelljammer clauses 6 to 10, 13 and 20: what a ram does when it hits.

use crate::spelljammer::*;

#[test]
fn clause_6_damage_is_a_tenth_of_the_tonnage_rounded_up_times_relative_sr() {
    for (tons, factor) in [(9, 1), (40, 4), (41, 5), (100, 10)] {
        ram(rammer(&format!("tons = {tons}")), target(""), "--speed 3 attack=12")
            .shows(format!("kind = 'ram', target.hull = {}", 100 - factor * 3));
    }
}

#[test]
fn clause_7_head_on_the_attacker_loses_a_quarter_rounded_down() {
    ram(rammer("tons = 30"), target(""), "attack=12").shows("target.hull = 85, attacker.hull = 97");
}

#[test]
fn clause_7_the_quarter_is_of_the_full_figure_however_little_hull_the_target_had() {
    ram(rammer(""), target("now.hull = 4"), "attack=12").shows("attacker.hull = 95");
}

#[test]
fn clause_7_through_any_other_side_it_loses_nothing() {
    for side in ["front-starboard", "rear-starboard", "rear", "rear-port", "front-port"] {
        ram(rammer(""), target(""), format!("--side {side} attack=12")).shows("target.hull = 80, attacker.hull = 100");
    }
}

#[test]
fn clause_8_a_blunt_ram_shakes_the_target_and_rolls_a_critical() {
    ram(rammer("ram = 'blunt'"), target(""), "attack=12 target-critical=11")
        .shows("grappled = false, target = { hull = 80, criticals = ['shaken', 'fire'] }, attacker.criticals = []");
}

#[test]
fn clause_9_a_piercing_ram_shakes_holes_and_grapples() {
    ram(rammer(""), target(""), "attack=12").shows("grappled = true, target.criticals = ['shaken', 'holed']");
}

#[test]
fn clause_9_there_is_no_grapple_unless_both_ships_survive() {
    ram(rammer(""), target("now.hull = 20"), "attack=12").shows("grappled = false, target.status = 'destroyed'");
    ram(rammer("now.hull = 5"), target(""), "attack=12").shows("grappled = false, attacker.status = 'destroyed'");
}

#[test]
fn clause_10_a_grappling_ram_grapples_and_harms_neither_ship() {
    ram(rammer("ram = 'grappling'"), target(""), "attack=12")
        .shows("grappled = true, target = { hull = 100, criticals = [] }, attacker = { hull = 100, criticals = [] }");
}

#[test]
fn clause_13_hull_stops_at_0_and_a_ship_destroyed_by_the_damage_suffers_no_effects() {
    for kind in ["ram = 'blunt'", "ram = 'piercing'", "ram = 'none'"] {
        ram(rammer(kind), target("hull = 12"), "attack=12")
            .shows("target = { hull = 0, status = 'destroyed', criticals = [] }");
    }
}

#[test]
fn clause_20_a_hit_stops_both_ships_and_ends_the_move() {
    play([rammer(""), target("").moving(2)], "Rammer ram Target FFFRF attack=12")
        .shows("Rammer = { hex = [0, 0], facing = 'north', speed = 0 }, Target = { hex = [0, 0], speed = 0 }");
}

#[test]
fn clause_20_ships_that_are_not_grappled_fly_apart() {
    let orders = "Rammer ram Target FFF attack=12 target-critical=4; Target fly F; Rammer fly FF";
    play([rammer("ram = 'blunt'"), target("")], orders).shows("Target.hex = [0, 1], Rammer.hex = [0, -2]");
}

#[test]
fn corner_a_destroyed_ship_leaves_the_map() {
    // Rammer begins its next turn where Target was, and clause 2 does not bar it.
    let orders = "Rammer ram Target FFF attack=12; Third fly; Rammer ram Third F attack=12";
    play([rammer(""), target("hull = 12"), third("")], orders).shows("Third.hull = 96");
}

#[test]
fn corner_the_fight_is_a_draw_when_no_ship_can_act() {
    play([rammer("now.hull = 3"), target("hull = 12")], "Rammer ram Target FFF attack=12")
        .shows("finished = true, winner = 'null'");
}

#[test]
fn ruling_blunt_ram_locks_leaves_the_ships_grappled() {
    ram(rammer("ram = 'blunt'"), target("helm.kind = 'minor'"), "--ruling blunt-ram=locks attack=12 target-critical=4")
        .shows("grappled = true, towed_by = 'attacker'");
}

#[test]
fn clause_7_the_quarter_is_of_the_damage_done_with_the_gms_modifier_in_it() {
    // 4 × 3 + 8 = 20.
    play([rammer(""), target("")], "modifier Rammer damage+8; Rammer ram Target FFF attack=12")
        .shows("Target.hull = 80, Rammer.hull = 95");
}
