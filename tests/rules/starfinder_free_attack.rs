//! Starfinder clauses 3 and 5: the free attacks that a ram can draw.

use crate::starfinder::*;

/// The cannon can roll higher, but averages 6.5 to the laser's 7.5.
const TWO_GUNS: &str = "weapons = [
    { name = 'cannon', arc = 'forward', damage = '1d12', range = 5 },
    { name = 'laser', arc = 'aft', damage = '1d2+6', range = 5 }]";
const SHOT: &str = "free-attack=10 free-attack-damage=7";

#[test]
fn clause_5_a_failed_stunt_draws_a_free_attack_from_any_arc_into_the_aft_quadrant() {
    ram(rammer("shields = { forward = 5, aft = 5 }"), target(LASER), format!("piloting=10 {SHOT}")).shows(
        "result = 'piloting_failed', movement = 'passed', free_attack = true,
        attacker = { hull = 198, shields = { forward = 5, aft = 0 } }, target.hull = 200",
    );
}

#[test]
fn clause_5_the_best_gunner_fires_against_the_rammers_ac() {
    let crew = "crew = [{ role = 'gunner', gunnery = 2 }, { role = 'gunner', count = 3, gunnery = 8 }]";
    let firing = |rolls| ram(rammer("ac = 18"), target(LASER).with(crew), format!("piloting=10 {rolls}"));
    firing("free-attack=9").shows("attacker.hull = 200");
    firing(SHOT).shows("attacker.hull = 193");
}

#[test]
fn clause_5_the_weapon_with_the_highest_average_fires() {
    ram(rammer(""), target(TWO_GUNS), "piloting=10 free-attack=10 free-attack-damage=2").shows("attacker.hull = 192");
}

#[test]
fn clause_5_the_target_may_name_its_weapon() {
    let rolls = "piloting=10 free-attack=10 free-attack-damage=2";
    ram(rammer(""), target(TWO_GUNS), format!("--free-attack cannon {rolls}")).shows("attacker.hull = 198");
    let after = |standing| {
        play([target(TWO_GUNS), rammer("")], format!("{standing}; Target fly; Rammer ram Target FFFF {rolls}"))
    };
    after("Target free-attack cannon").shows("Rammer.hull = 198");
    after("Target free-attack cannon; Target free-attack best").shows("Rammer.hull = 192");
}

#[test]
fn clause_5_the_target_may_hold_its_fire() {
    // Any shot at AC 1 would hit.
    ram(rammer("ac = 1"), target(LASER), "--free-attack hold piloting=10").shows("attacker.hull = 200");
    play([target(LASER), rammer("ac = 1")], "Target free-attack hold; Target fly; Rammer ram Target FFFF piloting=10")
        .shows("Rammer.hull = 200");
}

#[test]
fn clause_5_a_free_attack_needs_a_gunner_and_a_working_direct_fire_weapon() {
    let torpedo = "weapons = [{ name = 'torpedo', arc = 'forward', damage = '2d8', range = 20, speed = 16 }]";
    let no_gunner = target(LASER).with("crew = [{ role = 'pilot', piloting = 10, gunnery = 5 }]");
    let wrecked = target(LASER).with("now.systems.weapons_port = 'wrecked'");
    for harmless in [target(""), target(PROW), target(torpedo), no_gunner, wrecked] {
        ram(rammer("ac = 1"), harmless, "piloting=10").shows("free_attack = true, attacker.hull = 200");
    }
}

#[test]
fn clause_15_a_natural_20_on_a_free_attack_is_a_critical_on_the_rammer() {
    ram(rammer(""), target(LASER), "piloting=10 free-attack=20 free-attack-damage=7 attacker-critical=70")
        .shows("attacker = { hull = 193, criticals = ['engines'] }");
}

#[test]
fn clause_3_another_enemy_on_the_path_gets_its_free_attack() {
    play([target(""), rammer(""), third(LASER).at(0, 2)], format!("Target fly; Rammer ram Target FFFF {SHOT} {HIT}"))
        .shows("Rammer.hull = 184, Target.hull = 182");
}

#[test]
fn clause_3_a_friend_on_the_path_does_not_fire() {
    let ships = [target(""), rammer("ac = 1"), third(LASER).side("blue").at(0, 2)];
    play(ships, format!("Target fly; Rammer ram Target FFFF {HIT}")).shows("Rammer.hull = 191");
}

#[test]
fn corner_each_enemy_gets_one_free_attack_a_move() {
    // Once round Target and through it again. A second shot at AC 1 would hit.
    play([target(LASER), rammer("ac = 1").at(0, 1)], format!("Target fly; Rammer fly FRFRFRFRFRFRFF {SHOT}"))
        .shows("Rammer = { hex = [0, -1], hull = 193 }");
}

#[test]
fn corner_a_mover_destroyed_by_a_free_attack_stops_there() {
    let ships = [target(""), rammer("hp = 5"), third(LASER).at(0, 2)];
    play(ships, "Target fly; Rammer ram Target FFFF piloting=11 free-attack=10 free-attack-damage=11")
        .shows("Rammer = { hex = [0, 2], status = 'destroyed' }, Target.hull = 200, winner = 'red'");
}

#[test]
fn corner_a_mover_disabled_by_a_free_attack_finishes_its_path_and_makes_no_ram() {
    let ships = [target("ac = 1"), rammer("now.hp = 7"), third(LASER).at(0, 2)];
    play(ships, format!("Target fly; Rammer ram Target FFFF piloting=11 {SHOT}"))
        .shows("Rammer = { hex = [0, -1], status = 'disabled' }, Target = { hex = [0, 0], hull = 200 }");
}
