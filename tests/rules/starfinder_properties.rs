//! Starfinder: the special properties of weapons.

use crate::crewed::*;

const HIT: &str = "Foe fly; Hero fly; Hero shoot gun at Foe gunnery=10";

fn armed(property: &str, of_foe: &str) -> [Ship; 2] {
    pair(&gun(&format!("properties = ['{property}']")), of_foe)
}

#[test]
fn an_array_attacks_every_ship_in_the_arc_at_minus_4_with_one_damage_roll() {
    let ships = || {
        [foe(""), hero(&gun("arc = 'forward', properties = ['array']")), foe("").named("Friend").side("blue").at(0, 1)]
    };
    let fires = |rolls: &str| play(ships(), format!("{MOVES}; Friend fly; Hero shoot gun at Foe {rolls} damage=7"));
    fires("gunnery=14 gunnery=14").shows("Friend.hull = 193, Foe.hull = 193");
    fires("gunnery=13 gunnery=14").shows("Friend.hull = 200, Foe.hull = 193");
}

#[test]
fn a_broad_arc_weapon_fires_into_the_next_arc_at_minus_2() {
    needs(
        12,
        pair(&gun("arc = 'port', properties = ['broad arc']"), ""),
        format!("{MOVES}; Hero shoot gun at Foe gunnery=?"),
    );
}

#[test]
fn an_emp_makes_a_system_a_step_worse_for_1d4_rounds() {
    let pulse = format!("{HIT} rounds=1 target-critical=70");
    play(armed("EMP", ""), &pulse).shows("Foe.hull = 200");
    needs(17, armed("EMP", ""), format!("{pulse}; Foe evade F piloting=?"));
    needs(15, armed("EMP", ""), format!("{pulse}; {MOVES}; Foe evade F piloting=?"));
}

#[test]
fn shields_stop_an_emp() {
    play(armed("EMP", "shields.aft = 1"), HIT).tells("aft shields stop the EMP");
}

#[test]
fn radiation_and_unknown_properties_are_left_to_the_gm() {
    play(armed("irradiate (low)", "shields.aft = 50"), format!("{HIT} rounds=3")).tells("low radiation for 3 rounds");
    play(armed("smouldering", ""), HIT).tells("apply the gun's smouldering");
}

#[test]
fn a_limited_weapon_runs_out() {
    let ships = pair(
        "weapons = [{ name = 'gun', arc = 'turret', damage = '2d6', range = 5, properties = ['limited fire 1'] },
        { name = 'spare', arc = 'turret', damage = '1d4', range = 5 }]",
        "",
    );
    play(ships, format!("{HIT}; {HIT}")).refused("no shots left");
}

#[test]
fn a_line_strikes_each_ship_with_one_roll_until_a_threshold_stops_it() {
    let fires = |near: &str| {
        let ships = [foe(""), hero(&gun("properties = ['line']")), foe(near).named("Near").at(0, 1)];
        play(ships, format!("{MOVES}; Near fly; Hero shoot gun at Foe gunnery=10 damage=7"))
    };
    fires("").shows("Near.hull = 193, Foe.hull = 193");
    fires("ac = 16").shows("Near.hull = 200, Foe.hull = 193");
    fires("dt = 7").shows("Near.hull = 200, Foe.hull = 200");
}

#[test]
fn each_shield_point_stops_2_from_a_ripper() {
    play(armed("ripper", "shields.aft = 9"), format!("{HIT} damage=8")).shows("Foe = { hull = 200, shields.aft = 5 }");
    play(armed("ripper", "shields.aft = 3"), format!("{HIT} damage=8")).shows("Foe = { hull = 198, shields.aft = 0 }");
}

#[test]
fn a_tractor_beam_holds_a_ship_no_larger_and_hauls_it_2_hexes() {
    let then = |of_foe: &str, orders: &str| play(armed("tractor beam", of_foe), format!("{HIT} damage=7; {orders}"));
    then("", "Foe fly F").refused("held fast by Hero");
    then("size = 'large'", "Foe fly F").shows("Foe = { hex = [0, -1], hull = 193 }");
    then("", "Hero haul Foe pull").shows("Foe.hex = [0, 2]");
    then("", "Hero haul Foe push").shows("Foe.hex = [0, -2]");
    then("", "Hero release; Foe fly F").shows("Foe.hex = [0, -1]");
}

#[test]
fn breaking_free_is_against_the_holders_tier() {
    needs(
        13,
        armed("tractor beam", "crew = [{ role = 'pilot', piloting = 20 }]"),
        format!("{HIT}; Foe break-free piloting=?"),
    );
}

#[test]
fn an_anchor_keeps_both_ships_within_the_range_of_the_shot() {
    let then = |orders: &str| play(armed("anchoring", ""), format!("{HIT}; {orders}"));
    then("Foe fly F").refused("within 3 hexes");
    then("Foe fly; Hero back-off 1").refused("within 3 hexes");
    then("Foe fly; Hero fly F; Foe fly F").shows("Foe.hex = [0, -1]");
}

#[test]
fn an_engineer_cuts_an_anchor_free() {
    let crew = "crew = [{ role = 'pilot', piloting = 9 }, { role = 'engineer', engineering = 20 }]";
    let cuts = |die: i32| play(armed("anchoring", crew), format!("{HIT}; Foe cut-free engineering={die}; Foe fly F"));
    cuts(13).shows("Foe.hex = [0, -1]");
    cuts(12).refused("within 3 hexes");
}

#[test]
fn a_vortex_halves_speed_and_lengthens_turns() {
    let then = |path: &str| play(armed("vortex", ""), format!("{HIT} damage=7 rounds=1; Foe fly {path}"));
    then("FFRFF").shows("Foe.hull = 193");
    then("FFFFF").refused("allows 4");
    then("FR").refused("too soon");
}

#[test]
fn shields_stop_a_vortex_but_are_lost_unless_the_pilot_holds() {
    let rides = |die: i32| play(armed("vortex", "shields.aft = 50"), format!("{HIT} hazard={die}"));
    rides(20).shows("Foe = { hull = 200, shields.aft = 50 }");
    rides(19).shows("Foe = { hull = 200, shields.aft = 0 }");
}

#[test]
fn an_intimidating_hit_allows_a_second_taunt() {
    needs(8, armed("intimidating", ""), format!("Hero taunt captain=1; {HIT}; Foe fly; Hero taunt captain=?"));
}

#[test]
fn a_melee_weapon_reaches_1_hex() {
    let sword = "weapons = [{ name = 'gun', arc = 'forward', damage = '2d6', properties = ['melee'] }]";
    play(pair(sword, ""), "Foe fly; Hero fly FF; Hero fire gunnery=10 damage=7").shows("Foe.hull = 193");
    play(pair(sword, ""), "Foe fly; Hero fly F; Hero shoot gun at Foe").refused("reaches 1");
}
