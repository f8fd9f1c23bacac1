//! Starfinder: moves, stunts and asteroids.

use crate::crewed::*;

/// Hero's order, with Foe out of its way.
fn flies(order: &str) -> crate::support::Run {
    play([foe("").at(4, -1), hero("")], format!("Foe fly; Hero {order}"))
}

/// Checks what an order does to Hero's AC in this round.
#[track_caller]
fn changes_ac(change: i32, overrides: &str, order: &str) {
    let long = "weapons = [{ name = 'laser', arc = 'turret', damage = '2d6', range = 20 }]";
    needs(10 + change, pair(overrides, long), format!("Foe fly; Hero {order}; {SHOT_AT}"));
}

#[test]
fn an_average_ship_of_speed_8_turns_four_times_at_most() {
    let average = |path: &str| play([foe("").at(9, 0), hero("turn = 2")], format!("Foe fly; Hero fly {path}"));
    average("FFRFFRFFRFFR").shows("Hero.facing = 'southwest'");
    average("FFRFR").refused("too soon");
    average("R").refused("too soon");
}

#[test]
fn a_maneuver_takes_1_off_the_turn_distance() {
    flies("maneuver piloting=11; Hero fly FRR").shows("Hero.facing = 'southeast'");
    flies("maneuver piloting=10; Hero fly FRR").refused("too soon");
}

#[test]
fn full_power_is_half_as_fast_again_with_2_more_between_turns() {
    flies("full-power FFFFFFFFFFFF").shows("Hero.hex = [0, -9]");
    flies("full-power FFFFFFFFFFFFF").refused("allows 12");
    flies("full-power FFFR").shows("Hero.facing = 'northeast'");
    flies("full-power FFR").refused("too soon");
}

#[test]
fn a_gambit_draws_no_free_attack_and_ends_with_any_facing() {
    play(pair("ac = 1", ""), "Foe fly; Hero gambit piloting=16; Hero fly FFFFRRR")
        .shows("Hero = { hull = 200, facing = 'south' }");
    play(pair("", ""), "Foe fly; Hero gambit piloting=15; Hero fly FFFF free-attack=10 free-attack-damage=7")
        .shows("Hero.hull = 193");
}

#[test]
fn evading_adds_2_to_ac_and_a_bad_failure_takes_2_off() {
    for (die, change) in [(6, 2), (5, 0), (2, 0), (1, -2)] {
        changes_ac(change, "", &format!("evade F piloting={die}"));
    }
    needs(10, pair("", ""), format!("Foe fly; Hero evade F piloting=6; {MOVES}; {SHOT_AT}"));
}

#[test]
fn backing_off_goes_half_speed_astern_or_1_hex_or_nowhere() {
    flies("back-off 4 piloting=6").shows("Hero = { hex = [0, 7], facing = 'north' }");
    flies("back-off 5").refused("allows 4");
    flies("back-off 4 piloting=2").shows("Hero.hex = [0, 4]");
    flies("back-off 4 piloting=1").shows("Hero.hex = [0, 3]");
    changes_ac(-4, "", "back-off 4 piloting=1");
}

#[test]
fn a_barrel_roll_swaps_the_side_shields_and_weapons() {
    let ships = || [foe("").at(3, 1), hero(&gun("arc = 'port'")).with("shields = { port = 9, starboard = 9 }")];
    let rolls = |die: i32, then: &str| play(ships(), format!("Foe fly; Hero barrel-roll F piloting={die}; {then}"));
    rolls(6, "Foe fire gunnery=10 damage=7; Hero fire gunnery=10 damage=5")
        .shows("Hero.shields = { port = 2, starboard = 9 }, Foe.hull = 195");
    rolls(5, "Foe fire gunnery=10 damage=7").shows("Hero.shields = { port = 9, starboard = 2 }");
    changes_ac(-4, "", "barrel-roll F piloting=1");
}

#[test]
fn a_barrel_roll_is_at_half_speed_for_a_large_or_smaller_ship() {
    flies("barrel-roll FFFFF").refused("allows 4");
    play(pair("size = 'huge'", ""), "Foe fly; Hero barrel-roll F").refused("Large or smaller");
}

#[test]
fn a_flip_and_burn_faces_about_unless_it_fails() {
    flies("flip-and-burn 4 piloting=11").shows("Hero = { hex = [0, -1], facing = 'south' }");
    flies("flip-and-burn 4 piloting=10").shows("Hero = { hex = [0, -1], facing = 'north' }");
}

#[test]
fn a_flyby_fires_any_arc_at_range_1_into_any_quadrant() {
    let ships = || pair(&gun("arc = 'forward'"), "shields.port = 9").map(|ship| ship.with("speed = 12"));
    let orders = "Foe fly; Hero flyby Foe FFFFFFFFFFFF piloting=8; Hero shoot gun at Foe into port gunnery=10 damage=7";
    play(ships(), orders).shows("Hero.hull = 200, Foe.shields.port = 2");
}

#[test]
fn a_failed_flyby_draws_the_free_attack() {
    play(pair("", ""), "Foe fly; Hero flyby Foe FFFF piloting=7 free-attack=10 free-attack-damage=7")
        .shows("Hero = { hex = [0, -1], hull = 193 }");
}

#[test]
fn a_slide_keeps_its_facing_and_a_failed_one_goes_half_speed_ahead() {
    flies("slide port 8 piloting=6").shows("Hero = { hex = [-8, 3], facing = 'north' }");
    flies("slide starboard 2 piloting=6").shows("Hero.hex = [2, 1]");
    flies("slide port 8 piloting=5").shows("Hero.hex = [0, -1]");
}

#[test]
fn turning_in_place_exposes_a_poor_or_clumsy_ship() {
    flies("turn-in-place south").shows("Hero = { hex = [0, 3], facing = 'south' }");
    for (turn, change) in [(2, 0), (3, -2), (4, -4)] {
        changes_ac(change, &format!("turn = {turn}"), "turn-in-place south");
    }
}

#[test]
fn a_glide_is_half_speed_with_2_more_between_turns() {
    flies("glide FFFR").shows("Hero = { hex = [0, 0], facing = 'northeast' }");
    flies("glide FFR").refused("too soon");
    flies("glide FFFFF").refused("allows 4");
}

#[test]
fn an_asteroid_takes_piloting_or_stops_and_turns_the_ship() {
    let through = |order: &str| {
        play_with("obstacles = [[0, 2]]", [foe("").at(4, 0), hero("")], format!("Foe fly; Hero fly {order}"))
    };
    through("FFF hazard=6").shows("Hero = { hex = [0, 0], hull = 200 }");
    through("FFF hazard=5 damage=14 arc=1 turn=1").shows("Hero = { hex = [0, 3], hull = 186, facing = 'northwest' }");
    through("F").refused("in an asteroid");
}

#[test]
fn whoever_glides_lends_their_piloting_ranks_to_the_ac() {
    changes_ac(3, "crew = [{ role = 'gunner', gunnery = 5, piloting = 5, ranks = { piloting = 3 } }]", "glide F");
}
