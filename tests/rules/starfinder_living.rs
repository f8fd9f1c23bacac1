//! Starfinder: living ships.

use crate::crewed::*;

const CRITICAL: &str = "Foe fly; Hero fly; Hero shoot laser at Foe gunnery=20 damage=2";
const BITE: &str = "Foe fly; Hero fly; Hero shoot bite at Foe gunnery=10 damage=2";

fn organ(harms: &str) -> [Ship; 2] {
    pair("", &format!("living = true, anatomy = [{{ name = 'gland', up_to = 100, harms = '{harms}' }}]"))
}

/// Hero is a Huge creature, beside Foe.
fn worm(of_foe: &str) -> [Ship; 2] {
    let worm = "living = true, size = 'huge', shields.aft = 50,
        gullet = { size = 'medium', damage = '4d6', ac = 12, tl = 11, dt = 0, hole = 10, escape = 20 },
        weapons = [{ name = 'bite', arc = 'turret', damage = '2d6', properties = ['melee', 'jaws 22', 'swallow starship'] }]";
    [foe(of_foe), hero(worm).at(0, 1)]
}

#[test]
fn a_living_ship_is_destroyed_at_0_hull() {
    play(pair("", "living = true"), "Foe takes 200 aft").shows("Foe.status = 'destroyed'");
}

#[test]
fn a_living_ship_diverts_one_and_a_half_times_its_tier() {
    let ships = pair("living = true, shields.aft = 30, now.shields.aft = 0", "");
    play(ships, "Hero divert shields aft engineering=19").shows("Hero.shields.aft = 18");
}

#[test]
fn a_creature_with_no_table_of_its_own_uses_the_books() {
    for (die, system) in [(31, "engines"), (60, "engines"), (61, "power_core"), (90, "power_core")] {
        play(pair("", "living = true"), format!("{CRITICAL} target-critical={die}"))
            .shows(format!("Foe.systems.{system} = 'glitching'"));
    }
}

#[test]
fn a_wounded_heart_hampers_only_engineering() {
    needs(15, pair("", "living = true, now.systems.power_core = 'wrecked'"), "Foe evade piloting=?");
}

#[test]
fn a_blow_to_the_brain_makes_each_action_of_the_next_round_fail_one_time_in_four() {
    let shot = |daze| format!("{CRITICAL} target-critical=91; {MOVES}; Foe shoot laser at Hero daze={daze}");
    play(pair("", "living = true"), shot("25")).shows("Hero.hull = 200");
    play(pair("", "living = true"), shot("26 gunnery=15 damage=5")).shows("Hero.hull = 195");
    play(
        pair("", "living = true"),
        format!("{CRITICAL} target-critical=91; {MOVES}; {MOVES}; Foe shoot laser at Hero"),
    )
    .lacks("is dazed");
}

#[test]
fn an_organ_can_hamper_all_gunners_or_every_action_and_the_last_cannot_be_wrecked() {
    needs(12, organ("gunners"), format!("{CRITICAL}; {MOVES}; {SHOT_AT}"));
    needs(17, organ("everyone"), format!("{CRITICAL}; Foe evade piloting=?"));
    play(organ("everyone"), [CRITICAL; 3].join("; ")).shows("Foe.systems.life_support = 'malfunctioning'");
}

#[test]
fn jaws_hold_both_ships_still_at_minus_2_until_the_prey_breaks_free() {
    play(worm(""), format!("{BITE}; Foe fly F")).refused("held fast");
    play(worm(""), format!("{BITE}; Foe fly; Hero evade")).refused("in its jaws");
    needs(8, worm(""), format!("{BITE}; {SHOT_AT}"));
    needs(12, worm(""), format!("{BITE}; Foe break-free piloting=?"));
    play(worm("size = 'gargantuan'"), format!("{BITE}; Foe fly F")).shows("Foe.hex = [0, -1]");
}

#[test]
fn a_second_bite_swallows_a_smaller_ship_that_fits() {
    play(worm(""), format!("{BITE}; {BITE}")).tells("swallowed by Hero");
    play(worm("size = 'large'"), format!("{BITE}; {BITE}")).lacks("swallowed");
}

#[test]
fn crushing_shares_its_damage_clockwise_from_the_bow() {
    let shields = "shields = { forward = 9, starboard = 9, aft = 9, port = 9 }";
    // Both bites have struck the aft shields.
    play(worm(shields), format!("{BITE}; {BITE}; {MOVES}; Hero crush extra-damage=10"))
        .shows("Foe.shields = { forward = 6, starboard = 6, aft = 3, port = 7 }");
}

#[test]
fn a_swallowed_ship_fires_on_the_inside_takes_half_itself_and_can_blow_a_hole() {
    let inside = format!("{BITE}; {BITE}; {MOVES}");
    needs(7, worm(""), format!("{inside}; {SHOT_AT}"));
    let hole = format!("{inside}; Foe shoot laser at Hero gunnery=7 damage=10");
    play(worm(""), &hole).shows("Hero.hull = 190, Foe.hull = 191");
    needs(10, worm(""), format!("{hole}; Foe break-free piloting=?"));
    needs(15, worm(""), format!("{inside}; Foe break-free piloting=?"));
}
