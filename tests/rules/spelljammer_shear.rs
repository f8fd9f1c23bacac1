//! Spelljammer clauses 23 to 25: shears.

use crate::spelljammer::*;

#[test]
fn clause_23_a_shear_costs_the_target_one_step_of_mc_and_nothing_else() {
    ram(rammer(""), target(""), "--attack shear --target-speed 2 attack=12").shows(
        "result = 'hit', kind = 'shear', grappled = false,
        target = { mc = 'E', hull = 100, speed = 0, criticals = [] }, attacker = { mc = 'D', hull = 100, speed = 0 }",
    );
}

#[test]
fn clause_23_a_shear_is_never_a_crash() {
    ram(rammer("ram = 'none', tons = 5"), target(""), "--attack shear --side rear attack=12")
        .shows("kind = 'shear', target.mc = 'E', attacker.hull = 100");
}

#[test]
fn clause_23_a_shear_needs_relative_sr_0_like_a_ram() {
    ram(rammer(""), target(""), "--attack shear --side rear --speed 2 --target-speed 3").shows("result = 'no_ram'");
}

#[test]
fn clause_24_shears_take_two_steps_at_most() {
    for sheared in [1, 2] {
        ram(rammer(""), target(&format!("mc = 'B', now.sheared = {sheared}")), "--attack shear attack=12")
            .shows("result = 'hit', target.mc = 'D'");
    }
}

#[test]
fn clause_24_mc_never_passes_f() {
    ram(rammer(""), target("mc = 'F'"), "--attack shear attack=12")
        .shows("result = 'hit', target.mc = 'F', attacker.speed = 0");
}

#[test]
fn clause_25_a_missed_shear_may_be_sheared_back_from_any_side() {
    for side in ["front", "rear-port", "rear"] {
        ram(rammer(""), target("ram = 'none'"), format!("--attack shear --side {side} attack=11 reaction=12"))
            .shows("result = 'reaction_hit', kind = 'shear', attacker = { mc = 'E', hull = 100 }, target.mc = 'D'");
    }
}

#[test]
fn ruling_shear_passes_stops_neither_ship() {
    let (ships, orders) = (|| [rammer(""), target("").moving(2)], "Rammer shear Target FFFFF attack=12");
    play(ships(), orders).shows("Rammer = { hex = [0, 0], speed = 0 }, Target.speed = 0");
    play_with("rulings.shear = 'passes'", ships(), orders)
        .shows("Rammer = { hex = [0, -2], speed = 5 }, Target = { speed = 2, mc = 'E' }");
}
