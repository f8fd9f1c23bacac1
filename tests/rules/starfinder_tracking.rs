//! Starfinder: projectiles and point defence.

use crate::crewed::*;

const LAUNCH: &str = "Foe fly; Hero fly; Hero shoot gun at Foe";
const NET: &str = "weapons = [{ name = 'net', arc = 'aft', damage = '1d4', range = 5, properties = ['point +8'] }]";

#[test]
fn a_projectile_is_launched_against_tl_and_hits_at_once_if_it_arrives() {
    needs(13, pair(&gun("speed = 3"), "tl = 18"), format!("{LAUNCH} gunnery=?"));
    play(pair(&gun("speed = 3"), "shields.aft = 9"), format!("{LAUNCH} gunnery=10 damage=7"))
        .shows("Foe.shields.aft = 2");
}

#[test]
fn a_slower_one_checks_again_in_the_next_gunnery_phase() {
    let next =
        |rolls: &str| play(pair(&gun("speed = 2"), ""), format!("{LAUNCH} gunnery=10; {MOVES}; Hero pass {rolls}"));
    next("tracking=10 damage=7").shows("Foe.hull = 193");
    next("tracking=9").tells("is destroyed");
}

#[test]
fn only_the_launch_has_a_range_penalty_or_the_computers_help() {
    let ships = || [foe("").at(0, -3), hero(&gun("speed = 3"))];
    needs(9, ships(), format!("{LAUNCH} with computer gunnery=?"));
    needs(10, ships(), format!("{LAUNCH} with computer gunnery=9; {MOVES}; Hero pass tracking=?"));
}

#[test]
fn a_quantum_projectile_rerolls_one_miss() {
    let quantum = || pair(&gun("speed = 2, properties = ['quantum']"), "");
    needs(10, quantum(), format!("{LAUNCH} gunnery=10; {MOVES}; Hero pass tracking=1 tracking=?"));
    play(quantum(), format!("{LAUNCH} gunnery=1 gunnery=10; {MOVES}; Hero pass tracking=1")).tells("is destroyed");
}

#[test]
fn a_point_weapon_shoots_a_projectile_down_at_10_plus_its_speed() {
    let guards = |rolls: &str| play(pair(&gun("speed = 12"), NET), format!("{LAUNCH} gunnery=10 {rolls}"));
    guards("point-defence=14").shows("Foe.hull = 200");
    guards("point-defence=13 damage=7").shows("Foe.hull = 193");
}

#[test]
fn a_point_weapon_guards_only_its_own_arc() {
    let ships = [foe(NET).facing("south"), hero(&gun("speed = 12"))];
    play(ships, format!("{LAUNCH} gunnery=10")).lacks("on the projectile");
}
