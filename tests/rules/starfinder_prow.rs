//! Starfinder clauses 17 and 18: ramming prows and glancing blows.

use crate::starfinder::*;

const GLANCE: &str = "Target fly; Rammer glance Target FF gunnery=10 prow=5";
const CAPITAL_PROW: &str =
    "weapons = [{ name = 'prow', arc = 'forward', class = 'capital', damage = '2d4x10', properties = ['ramming'] }]";

#[test]
fn clause_17_a_glancing_blow_deals_the_prows_damage_and_costs_the_rammer_nothing() {
    ram(rammer(PROW), target(LASER), "--attack glancing gunnery=10 prow=5")
        .shows("result = 'hit', movement = 'pushed', free_attack = false, target.hull = 195, attacker.hull = 200");
}

#[test]
fn clause_17_it_pushes_the_target_and_the_rammer_stays() {
    play([target(""), rammer(PROW)], GLANCE).shows("Target.hex = [0, -1], Rammer.hex = [0, 1]");
}

#[test]
fn clause_17_a_blocked_push_adds_the_rammers_tier() {
    play([target(""), rammer(PROW), third("").at(0, -1)], GLANCE).shows("Target = { hex = [0, 0], hull = 191 }");
}

#[test]
fn clause_17_a_rammer_two_sizes_smaller_pushes_nothing() {
    ram(rammer(PROW), target("size = 'huge'"), "--attack glancing --blocked gunnery=10 prow=5")
        .shows("result = 'hit', movement = 'none', target.hull = 195");
}

#[test]
fn clause_17_a_miss_costs_the_rammer_the_prows_minimum_damage() {
    ram(rammer(PROW).with("shields.forward = 1"), target(""), "--attack glancing gunnery=9")
        .shows("result = 'missed', movement = 'none', attacker = { hull = 199, shields.forward = 0 }");
    ram(rammer(CAPITAL_PROW).with("size = 'huge'"), target(""), "--attack glancing gunnery=9")
        .shows("attacker.hull = 180");
}

#[test]
fn clause_17_it_needs_a_ramming_weapon() {
    ram(rammer(LASER), target(""), "--attack glancing").refused("no ramming weapon");
}

#[test]
fn clause_17_the_rammer_must_end_adjacent_and_facing_the_target() {
    play([target(""), rammer(PROW)], "Target fly; Rammer glance Target F").refused("facing it");
    play([target(""), rammer(PROW)], "Target fly; Rammer glance Target FFR").refused("facing it");
}

#[test]
fn clause_17_the_target_must_have_moved() {
    play([rammer(PROW), target("")], "Rammer glance Target FF").refused("has not moved");
}

#[test]
fn clause_17_it_is_no_stunt_so_turn_distance_is_as_usual() {
    let ships = [target(""), rammer(PROW).at(-1, 3).facing("northeast")];
    play(ships, "Target fly; Rammer glance Target FLF gunnery=10 prow=5").shows("Target.hull = 195");
}

#[test]
fn clause_17_it_is_no_stunt_so_malfunctioning_engines_allow_it_at_minus_4() {
    let limping = || rammer(PROW).with("now.systems.engines = 'malfunctioning'");
    ram(limping(), target(""), "--attack glancing gunnery=13").shows("result = 'missed'");
    ram(limping(), target(""), "--attack glancing gunnery=14 prow=5").shows("target.hull = 195");
}

#[test]
fn clause_18_a_ship_makes_one_ram_or_glancing_blow_a_round() {
    play([target(""), rammer(PROW), third("")], format!("{GLANCE}; Rammer ram Target FFF")).refused("must wait");
}

#[test]
fn clause_18_only_one_prow_counts() {
    let prows = "weapons = [
        { name = 'spike', arc = 'forward', damage = '2d4', properties = ['ramming'] },
        { name = 'beak', arc = 'forward', damage = '3d4', properties = ['ramming'] }]";
    ram(rammer(prows), target(""), format!("{HIT} prow=12")).shows("target.hull = 170");
}

#[test]
fn clause_18_a_wrecked_forward_array_adds_no_prow_damage() {
    let worn = |wear| rammer(PROW).with(&format!("now.systems.weapons_forward = '{wear}'"));
    ram(worn("malfunctioning"), target(""), format!("{HIT} prow=5")).shows("target.hull = 177");
    ram(worn("wrecked"), target(""), HIT).shows("target.hull = 182");
}

#[test]
fn clause_18_a_capital_prow_adds_nothing_against_a_tiny_or_small_ship() {
    // The collision is 3 × 4 + 2 × 5.
    let huge = || rammer(CAPITAL_PROW).with("size = 'huge'");
    ram(huge(), target("size = 'tiny'"), HIT).shows("target.hull = 178");
    ram(huge(), target("size = 'small'"), HIT).shows("target.hull = 178");
    ram(huge(), target("size = 'medium'"), format!("{HIT} prow=3")).shows("target.hull = 148");
}
