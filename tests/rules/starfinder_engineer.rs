//! Starfinder: the engineer's actions.

use crate::crewed::*;

const DRAINED: &str =
    "shields = { forward = 20, port = 20, starboard = 20, aft = 20 }, now.shields = { forward = 0, aft = 4 }";

fn engines(wear: &str) -> [Ship; 2] {
    pair(&format!("now.systems.engines = '{wear}'"), "")
}

/// Needs 11 with sound engines.
const MANEUVER: &str = "Foe fly; Hero maneuver piloting=?";

#[test]
fn diverting_to_the_engines_adds_2_speed_for_the_round() {
    let flies = |first: &str| {
        play([foe("").at(4, 0), hero("")], format!("Hero divert engines {first}; Foe fly; Hero fly FFFFFFFFFF"))
    };
    flies("engineering=6").shows("Hero.hex = [0, -7]");
    flies("engineering=5").refused("allows 8");
    flies(&format!("engineering=6; {MOVES}")).refused("allows 8");
}

#[test]
fn diverting_to_science_adds_2() {
    needs(2, pair("", ""), "Hero divert science engineering=6; Foe fly; Hero scan computers=?");
}

#[test]
fn diverting_to_the_weapons_makes_1s_count_as_2() {
    let dice = "weapons = [{ name = 'laser', arc = 'turret', damage = '9d2', range = 5 }]";
    play(pair(dice, ""), format!("Hero divert weapons engineering=6; {MOVES}; Hero fire gunnery=10"))
        .shows("Foe.hull = 182");
}

#[test]
fn diverting_to_the_shields_restores_a_twentieth_of_the_pcu() {
    let divert = |share: &str| play(pair(DRAINED, ""), format!("Hero divert shields {share} engineering=6"));
    divert("").shows("Hero.shields = { forward = 7, aft = 7 }");
    divert("aft").shows("Hero.shields = { forward = 0, aft = 14 }");
    divert("aft 3 port 7").shows("Hero.shields = { port = 27, aft = 7 }");
    divert("aft 11").refused("only 10 points");
}

#[test]
fn the_shields_never_pass_their_total() {
    let nearly = pair("shields.aft = 3, now.shields.aft = 0", "");
    play(nearly, "Hero divert shields aft engineering=6")
        .shows("Hero.shields = { forward = 0, port = 0, starboard = 0, aft = 3 }");
    play(pair("shields.aft = 20", ""), "Hero divert shields").refused("full strength");
}

#[test]
fn a_ship_diverts_once_a_round() {
    let two = pair("crew = [{ role = 'engineer', count = 2, engineering = 22 }]", "");
    play(two.clone(), "Hero divert engines; Hero divert weapons").refused("only once in a round");
    play(two, "Hero divert engines; Hero overpower engines science weapons").refused("has used divert");
}

#[test]
fn holding_it_together_is_two_steps_for_one_round() {
    needs(11, engines("wrecked"), "Hero hold-together engineering=?");
    needs(13, engines("wrecked"), format!("Hero hold-together engineering=11; {MANEUVER}"));
    needs(15, engines("malfunctioning"), format!("Hero hold-together engineering=11; {MOVES}; {MANEUVER}"));
}

#[test]
fn a_patch_is_harder_the_worse_the_damage_and_ignores_the_core() {
    for (wear, die) in [("glitching", 6), ("malfunctioning", 11), ("wrecked", 16)] {
        needs(die, pair(&format!("now.systems.power_core = '{wear}'"), ""), "Hero patch engineering=?");
    }
}

#[test]
fn a_patch_takes_one_two_or_three_successes() {
    needs(11, engines("glitching"), format!("Hero patch engineering=6; {MANEUVER}"));
    needs(15, engines("malfunctioning"), format!("Hero patch engineering=11; {MANEUVER}"));
    needs(
        13,
        engines("malfunctioning"),
        format!("Hero patch engineering=11; {MOVES}; Hero patch engineering=11; {MANEUVER}"),
    );
    play(engines("wrecked"), "Hero patch engineering=16").tells("1 of the 3 actions");
}

#[test]
fn a_quick_patch_adds_5_and_saves_an_action() {
    needs(16, engines("malfunctioning"), "Hero patch engines quickly engineering=?");
    needs(13, engines("malfunctioning"), format!("Hero patch engines quickly engineering=16; {MANEUVER}"));
}

#[test]
fn a_new_critical_removes_the_patch_and_worsens_the_true_condition() {
    let hit = "Foe fire gunnery=20 damage=2 target-critical=70";
    needs(15, engines("glitching"), format!("Hero patch engineering=6; {MOVES}; {hit}; {MANEUVER}"));
}

#[test]
fn overpower_diverts_to_three_systems() {
    needs(11, pair("", ""), "Hero overpower engines science weapons engineering=?");
    let orders = "Hero overpower engines science shields engineering=11; Foe fly; Hero fly FFFFFFFFFF";
    play([foe("").at(4, 0), hero(DRAINED)], orders).shows("Hero = { hex = [0, -7], shields.forward = 7 }");
}

#[test]
fn a_quick_fix_makes_a_system_as_new() {
    needs(16, engines("wrecked"), "Hero quick-fix engineering=?");
    needs(11, engines("wrecked"), format!("Hero quick-fix engineering=16; {MOVES}; {MANEUVER}"));
}
