//! Spelljammer clauses 21 and 22: towing and breaking free.

use crate::spelljammer::*;
use crate::support::Run;

const MINOR: &str = "helm.kind = 'minor'";
const GRAPPLE: &str = "Rammer ram Target FFF attack=12";

/// Two major helms, each able to move the pair's 80 tons. It is Target's turn.
fn deadlocked(orders: &str) -> Run {
    play([rammer(""), target("")], format!("{GRAPPLE}; {orders}"))
}

/// Only Rammer's helm can move the pair.
fn towing(orders: &str) -> Run {
    play([rammer(""), target(MINOR), third("")], format!("{GRAPPLE}; Third fly; {orders}"))
}

#[test]
fn clause_21_the_pair_moves_only_if_exactly_one_helm_can_move_its_tonnage() {
    for (attackers, targets, towed_by) in
        [("", "", "null"), (MINOR, MINOR, "null"), ("", MINOR, "attacker"), (MINOR, "", "target")]
    {
        ram(rammer(attackers), target(targets), "attack=12").shows(format!("towed_by = '{towed_by}'"));
    }
}

#[test]
fn clause_21_a_minor_helm_moves_up_to_50_tons_and_a_major_up_to_100() {
    for (helm, tons, towed_by) in [(MINOR, 10, "attacker"), (MINOR, 11, "null"), ("", 60, "attacker"), ("", 61, "null")]
    {
        ram(rammer(helm), target(&format!("tons = {tons}, now.helm = 'empty'")), "attack=12")
            .shows(format!("towed_by = '{towed_by}'"));
    }
}

#[test]
fn clause_21_a_held_ship_cannot_move() {
    deadlocked("Target fly F").refused("grappled");
    deadlocked("Rammer fly F").refused("grappled");
}

#[test]
fn clause_21_the_tug_moves_both_ships_and_the_towed_one_keeps_its_facing_and_speed_0() {
    towing("Rammer fly FR").shows(
        "Rammer = { hex = [0, -1], facing = 'northeast', speed = 2 },
        Target = { hex = [0, -1], facing = 'south', speed = 0 }",
    );
}

#[test]
fn clause_21_the_tug_has_half_its_rating_but_at_least_1() {
    towing("Rammer fly FF; Third fly; Rammer fly FFF").refused("at most 2");
    let feeble = rammer("helm.rating = 1").at(0, 1).moving(1);
    play([feeble, target(MINOR)], "Rammer ram Target F attack=12; Rammer fly F").shows("Target.hex = [0, -1]");
}

#[test]
fn clause_21_the_tug_handles_at_mc_f() {
    towing("Rammer fly RF").refused("MC F");
}

#[test]
fn clause_21_a_helmsman_who_leaves_the_helm_lets_the_other_ship_tow() {
    deadlocked("Target leave-helm; Rammer fly FF").shows("Target = { hex = [0, -2], helm = 'empty' }");
}

#[test]
fn corner_a_grappled_ship_neither_rams_nor_shears() {
    towing("Rammer ram Third F").refused("grappled");
    towing("Rammer shear Third F").refused("grappled");
}

#[test]
fn corner_towing_collides_with_nothing() {
    towing("Rammer fly FF").shows("Target.hex = [0, -2], Third = { hex = [0, -1], hull = 100 }");
}

#[test]
fn corner_a_grappled_ship_does_not_react() {
    play([rammer(""), target(""), third("")], format!("{GRAPPLE}; Third ram Rammer FF attack=11"))
        .shows("Third.hex = [0, 1]");
}

#[test]
fn corner_a_third_ship_rams_one_of_the_pair_stops_all_three_and_is_not_grappled() {
    // Rammer tows at speed 1 when Third strikes Target, the towed ship, from astern at speed 2.
    let ships = [rammer(""), target(MINOR), third("").side("blue").at(0, -3)];
    play(ships, format!("{GRAPPLE}; Third fly; Rammer fly F; Third ram Target FF attack=12")).shows(
        "Target = { hull = 80, speed = 0, grappled = true }, Rammer = { hull = 97, speed = 0, grappled = true },
        Third = { hex = [0, -1], speed = 0, grappled = false }",
    );
}

#[test]
fn corner_a_grapple_ends_when_either_ship_is_destroyed() {
    let ships = [rammer(""), target("now.hull = 13"), third("").side("blue"), third("").named("Fourth").at(9, 0)];
    play(ships, format!("{GRAPPLE}; Third ram Target F attack=12"))
        .shows("Target.status = 'destroyed', Rammer.grappled = false");
}

#[test]
fn clause_22_an_unresisted_release_is_a_ram_roll_against_the_other_ships_ac() {
    let rolling = |die: i32| {
        let ships = [rammer("ac = 17"), target("crew = 'crack'")];
        play(ships, format!("{GRAPPLE}; Target release; Rammer decline release={die}"))
    };
    rolling(11).shows("Target.grappled = true");
    rolling(12).shows("Target.grappled = false, Rammer.grappled = false");
}

#[test]
fn clause_22_the_ship_whose_ram_hit_holds_with_advantage_and_a_tie_holds() {
    deadlocked("Target release; Rammer resist release=12 hold=3 hold=12").shows("Target.grappled = true");
    deadlocked("Target release; Rammer resist release=13 hold=3 hold=12").shows("Target.grappled = false");
}

#[test]
fn clause_22_the_ship_whose_ram_hit_pulls_free_with_advantage() {
    deadlocked("Rammer release; Target resist release=4 release=10 hold=9").shows("Rammer.grappled = false");
}

#[test]
fn clause_22_a_ship_that_hit_with_its_reaction_has_the_advantage() {
    let orders = "Rammer ram Target FFF attack=11; Target react reaction=12;
        Target release; Rammer resist release=4 release=10 hold=9";
    play([rammer(""), target("")], orders).shows("Target.grappled = false");
}

#[test]
fn clause_22_a_contest_adds_proficiency_but_not_the_crew() {
    let ships = [rammer("crew = 'crack'"), target("helm.proficiency = 4")];
    play(ships, format!("{GRAPPLE}; Target release; Rammer resist release=10 hold=10 hold=10"))
        .shows("Target.grappled = false");
}

#[test]
fn clause_22_a_freed_ship_may_move_on_the_same_turn() {
    deadlocked("Target release; Rammer decline release=12; Target fly FF")
        .shows("Target.hex = [0, 2], Rammer.hex = [0, 0]");
}

#[test]
fn clause_22_a_ship_tries_once_a_turn() {
    let failed = "Target release; Rammer decline release=2";
    deadlocked(&format!("{failed}; Target release")).refused("already tried");
    deadlocked(&format!("{failed}; Rammer fly; Target release; Rammer decline release=12"))
        .shows("Target.grappled = false");
}

#[test]
fn clause_22_an_empty_helm_cannot_resist() {
    deadlocked("Target leave-helm; Rammer release release=12").shows("Rammer.grappled = false");
}
