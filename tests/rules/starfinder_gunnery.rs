//! Starfinder: arcs, range and the gunner's actions.

use crate::crewed::*;

const BOW_AND_BEAM: &str =
    "crew = [{ role = 'pilot', piloting = 9 }, { role = 'gunner', count = 2, gunnery = 5 }], weapons = [
    { name = 'bow', arc = 'forward', damage = '2d6', range = 5 },
    { name = 'beam', arc = 'starboard', damage = '2d6', range = 5 }]";

fn at_range(range: i32) -> [Ship; 2] {
    [foe("").at(0, 3 - range), hero("")]
}

#[test]
fn each_range_increment_past_the_first_costs_2_up_to_ten() {
    for (range, die) in [(5, 10), (6, 12), (10, 12), (11, 14)] {
        needs(die, at_range(range), format!("{MOVES}; {SHOOT}"));
    }
    play(at_range(50), format!("{MOVES}; Hero shoot laser at Foe gunnery=20")).shows("Foe.hull = 200");
    let ships = [foe("").at(0, -48), hero(""), foe("").named("Near")];
    play(ships, format!("{MOVES}; Near fly; Hero shoot laser at Foe")).refused("reaches 50");
}

#[test]
fn a_weapon_fires_only_into_its_arc() {
    play(pair(BOW_AND_BEAM, ""), format!("{MOVES}; Hero shoot beam at Foe")).refused("in the forward arc");
}

#[test]
fn either_arc_but_only_one_fires_on_a_shared_hex() {
    let fires = |orders: &str| play([foe("").at(1, 1), hero(BOW_AND_BEAM)], format!("{MOVES}; {orders}"));
    for weapon in ["bow", "beam"] {
        fires(&format!("Hero shoot {weapon} at Foe gunnery=10 damage=7")).shows("Foe.hull = 193");
    }
    fires("Hero shoot bow at Foe; Hero shoot beam at Foe").refused("only one arc");
}

#[test]
fn from_a_shared_hex_the_gunner_picks_the_quadrant() {
    let ships = || [foe("shields = { aft = 9, port = 9 }").at(1, 1), hero("")];
    let into =
        |quadrant: &str| play(ships(), format!("{MOVES}; Hero shoot laser at Foe {quadrant} gunnery=10 damage=7"));
    into("").shows("Foe.shields = { aft = 2, port = 9 }");
    into("into port").shows("Foe.shields = { aft = 9, port = 2 }");
    into("into forward").refused("does not face");
}

#[test]
fn a_natural_20_is_a_critical_only_if_the_hull_is_damaged() {
    let against = |points: i32, rolls: &str| {
        play(pair("", &format!("shields.aft = {points}")), format!("{MOVES}; Hero fire gunnery=20 damage=7 {rolls}"))
    };
    against(8, "").shows("Foe = { hull = 200, shields.aft = 1 }");
    against(5, "target-critical=70").shows("Foe.hull = 198");
}

#[test]
fn a_weapon_fires_once_a_round() {
    let orders = format!("{MOVES}; Other fly; Hero shoot bow at Foe; Hero shoot bow at Foe");
    play([foe(""), hero(BOW_AND_BEAM), foe("").named("Other").at(3, 2)], orders).refused("has fired");
}

#[test]
fn firing_at_will_is_two_weapons_at_minus_4() {
    needs(
        14,
        pair(TWO_GUNS, ""),
        format!("{MOVES}; Hero fire-at-will cannon at Foe and laser at Foe gunnery=1 gunnery=?"),
    );
}

#[test]
fn a_broadside_is_every_weapon_of_an_arc_and_the_turrets_at_minus_2() {
    needs(12, pair(TWO_GUNS, ""), format!("{MOVES}; Hero broadside forward at Foe gunnery=1 gunnery=?"));
}

#[test]
fn precise_targeting_adds_a_critical_where_the_shields_were_down() {
    let shot = format!("{MOVES}; Hero precise-targeting laser at Foe gunnery=10 damage=7");
    play(pair("", ""), format!("{shot} target-critical=70")).tells("engines glitching");
    play(pair("", "shields.aft = 1"), shot).lacks("critical");
}

#[test]
fn a_snap_shot_is_at_minus_2() {
    needs(
        12,
        pair("crew = [{ role = 'pilot', piloting = 9, gunnery = 5 }]", ""),
        format!("{MOVES}; Hero snap-shot laser at Foe gunnery=?"),
    );
}

#[test]
fn fire_takes_the_best_weapon_and_a_free_node() {
    play(pair(TWO_GUNS, ""), format!("{MOVES}; Hero fire gunnery=7 damage=18")).shows("Foe.hull = 182");
}

#[test]
fn a_capital_weapon_cannot_target_a_small_ship() {
    let ships =
        [foe("size = 'small'"), hero(&gun("class = 'capital'")).with("size = 'huge'"), foe("").named("Big").at(3, 2)];
    play(ships, format!("{MOVES}; Big fly; Hero shoot gun at Foe")).refused("Tiny or Small");
}

#[test]
fn the_catalogue_gives_a_named_weapon_its_statistics() {
    for (name, statistics) in [
        ("coilgun", "4d4, range 20)"),
        ("chain cannon", "6d4, range 5, ripper)"),
        ("flak thrower", "3d4, range 5, point +8)"),
        ("gravity gun", "6d6, range 10, tractor beam)"),
        ("heavy torpedo launcher", "5d8, range 20, speed 14, limited fire 5)"),
    ] {
        play(pair("", &format!("weapons = [{{ name = '{name}', arc = 'aft' }}]")), "Foe reveal to blue")
            .tells(statistics);
    }
}
