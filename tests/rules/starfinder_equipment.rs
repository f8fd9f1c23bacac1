//! Starfinder: the systems and bays that act in a fight, and what is left to the GM.

use crate::crewed::*;
use crate::support::{Run, duel, scenario};

fn fitted(names: &str) -> String {
    format!("equipment = ['{}']", names.replace(", ", "', '"))
}

/// What the red side, which is Foe's, is shown of these orders.
fn seen_by_foe<const N: usize>(ships: [Ship; N], orders: &str) -> String {
    let dir = scenario("", ships);
    std::fs::write(dir.path().join("orders.txt"), orders.replace(';', "\n")).unwrap();
    Run::of(&dir, &["play", "fight.toml", "--orders", "orders.txt", "--view", "red"]).json().to_string()
}

#[test]
fn a_self_destruct_system_goes_off_as_the_next_round_ends_unless_it_is_stopped() {
    let ships = || [foe("shields.aft = 30"), hero(&fitted("self-destruct system")).at(0, 1)];
    let round = format!("{MOVES}; Foe pass; Hero pass");
    play(ships(), format!("Hero self-destruct; {round}")).shows("Hero.status = 'active'");
    play(ships(), format!("Hero self-destruct; {round}; {round}")).shows("Hero.status = 'destroyed', Foe.hull = 130");
    play(ships(), format!("Hero self-destruct; {round}; Hero stop-countdown; {round}")).shows("Hero.status = 'active'");
    play(pair("", ""), "Hero self-destruct").refused("no self-destruct system");
}

#[test]
fn an_autodestruct_system_goes_off_at_0_hull_and_harms_only_the_ships_beside_it() {
    let kill = format!("{MOVES}; Hero shoot laser at Foe gunnery=15 damage=5; Foe pass");
    let doomed = || foe(&format!("now.hp = 5, {}", fitted("autodestruct system")));
    play([doomed(), hero("").at(0, 1)], &kill).shows("Foe.status = 'destroyed', Hero.hull = 100");
    play([doomed(), hero("").at(0, 2)], &kill).shows("Foe.status = 'destroyed', Hero.hull = 200");
}

#[test]
fn a_quantum_defender_has_the_first_attack_that_would_hit_rolled_again() {
    let on = format!("{MOVES}; Hero quantum-defender computers=6; Foe shoot laser at Hero gunnery=15");
    play(pair(&fitted("quantum defender"), ""), format!("{on} gunnery=9")).shows("Hero.hull = 200");
    play(pair(&fitted("quantum defender"), ""), format!("{on} gunnery=10 damage=5")).shows("Hero.hull = 195");
}

#[test]
fn a_ghost_drive_costs_2_speed_and_draws_no_free_attack() {
    let on = "Foe fly; Hero ghost-drive computers=6; Hero fly";
    play(pair(&fitted("ghost drive"), ""), format!("{on} FFFFFF")).lacks("Free attack: ");
    play(pair(&fitted("ghost drive"), ""), format!("{on} FFFFFF")).shows("Hero.hull = 200");
    play(pair(&fitted("ghost drive"), ""), format!("{on} FFFFFFF")).refused("");
}

#[test]
fn an_emergency_accelerator_takes_the_shields_and_weapons_and_then_the_ship_escapes() {
    let ships = || pair(&format!("shields.forward = 20, {}", fitted("emergency accelerator")), "");
    let on = format!("Hero emergency-accelerator; {MOVES}");
    play(ships(), format!("{on}; Hero shoot laser at Foe")).refused("accelerator");
    play(ships(), format!("{on}; Foe shoot laser at Hero gunnery=15 damage=5"))
        .shows("Hero = { status = 'fled', hull = 195 }");
    play(ships(), format!("{on}; Foe shoot laser at Hero gunnery=20 target-critical=70"))
        .shows("Hero = { status = 'active', shields.forward = 20 }");
}

#[test]
fn a_powersap_deals_one_critical_and_diverts_power_in_the_next_round() {
    let claw = "weapons = [{ name = 'claw', arc = 'turret', damage = '1d4', properties = ['melee'] }]";
    let ships = [foe(""), hero(&format!("{claw}, {}", fitted("powersap"))).at(0, 1)];
    let run = play(ships, format!("{MOVES}; Hero shoot claw at Foe gunnery=10 target-critical=70; Foe pass pick=1"));
    run.shows("Foe.systems.engines = 'glitching'");
    run.tells("power to the engines");
}

#[test]
fn ships_in_a_data_net_share_a_lock() {
    for (net, die) in [("data net", 8), ("cargo hold", 10)] {
        let ships = [foe(""), hero(&fitted(net)), hero(&fitted(net)).named("Mate").at(1, 2)];
        needs(
            die,
            ships,
            format!("{MOVES}; Hero lock-on Foe computers=19; Mate fly; Mate shoot laser at Foe gunnery=?"),
        );
    }
}

#[test]
fn a_thrusters_primer_adds_2_speed_in_the_first_round() {
    let ships = || pair("", &fitted("thrusters primer"));
    play(ships(), "Foe fly FFFFFFFFFF").shows("Foe.hex = [0, -10]");
    play(ships(), format!("{MOVES}; Foe fly FFFFFFFFF")).refused("");
}

#[test]
fn a_biomechanical_ship_is_quicker_when_hurt_evades_better_and_suffers_from_radiation() {
    let grown = fitted("biomechanical");
    play(pair("", &format!("now.systems.sensors = 'glitching', {grown}")), "Foe fly FFFFFFFFFF")
        .shows("Foe.hex = [0, -10]");
    needs(13, pair("", &grown), format!("Foe evade piloting=19; Hero fly; {SHOOT}"));
    let hit = format!("{MOVES}; Hero shoot gun at Foe gunnery=10 target-critical=70 target-critical=70");
    play(pair(&gun("properties = ['irradiate medium']"), &grown), hit).shows("Foe.systems.engines = 'malfunctioning'");
}

#[test]
fn a_bonus_for_the_sensors_only_is_added_to_an_npcs_scan() {
    needs(2, pair("sensors = { range = 10, modifier = 2, separate = true }", ""), "Foe fly; Hero scan Foe computers=?");
    needs(4, pair("sensors = { range = 10, modifier = 2 }", ""), "Foe fly; Hero scan Foe computers=?");
}

fn carrier(bays: &str, size: &str) -> [Ship; 3] {
    let fighter = foe(&format!("size = '{size}'")).named("Gnat").side("blue").starting("docked = 'Hero'");
    [foe(""), hero(&fitted(bays)), fighter]
}

#[test]
fn a_docked_ship_is_unknown_to_enemies_until_it_is_launched_beside_its_carrier() {
    assert!(!seen_by_foe(carrier("hangar bay", "tiny"), MOVES).contains("Gnat"));
    play(carrier("hangar bay", "tiny"), "Hero launch Gnat").shows("Gnat = { status = 'active', hex = [0, 4] }");
    play(carrier("hangar bay", "tiny"), "Hero launch; Foe fly; Hero fly; Gnat fly").tells("Gnat stays at [0, 4]");
}

#[test]
fn only_a_shuttle_bay_holds_a_small_ship() {
    play(carrier("hangar bay, launch tube", "small"), "").refused("no room for Gnat");
    play(carrier("shuttle bay", "small"), "").shows("Gnat.status = 'arriving'");
}

#[test]
fn docking_is_dc_10_with_minus_1_for_each_hex_flown() {
    let back = "Hero launch; set Gnat crew.pilot.piloting=0; Foe fly; Hero fly FF; Gnat fly FF; Gnat dock piloting=?";
    needs(12, carrier("launch tube", "tiny"), back);
    play(carrier("launch tube", "tiny"), back.replace('?', "12")).shows("Gnat.status = 'arriving'");
}

#[test]
fn a_docked_ship_is_lost_with_its_carrier_and_leaves_one_that_is_disabled() {
    play(carrier("hangar bay", "tiny"), "Hero takes 500 aft").shows("Gnat.status = 'destroyed', winner = 'red'");
    play(carrier("hangar bay", "tiny"), "Hero takes 200 aft; Foe fly; Foe pass").shows("Gnat.status = 'active'");
}

fn cloaked(device: &str, of_foe: &str) -> [Ship; 2] {
    [foe(of_foe), hero(&fitted(device)).starting("cloaked = true")]
}

#[test]
fn a_cloaked_ship_is_unknown_to_enemies_until_it_shows_itself() {
    let ships = || cloaked("basic cloaking device", "");
    for orders in ["", "Foe fly F", "Foe fly F; Hero pass"] {
        assert!(!seen_by_foe(ships(), orders).contains("Hero"), "after {orders:?}");
    }
    assert!(seen_by_foe(ships(), "Hero decloak").contains("Hero drops its cloak"));
    play(ships(), format!("Hero decloak; {MOVES}; Hero shoot laser at Foe gunnery=10 damage=5"))
        .shows("Foe.hull = 195");
}

#[test]
fn better_sensors_find_a_cloaked_ship_within_one_range_increment() {
    for (sensors, status) in
        [("5, modifier = 4", "active"), ("2, modifier = 4", "arriving"), ("5, modifier = 2", "arriving")]
    {
        play(cloaked("basic cloaking device", &format!("sensors = {{ range = {sensors} }}")), "")
            .shows(format!("Hero.status = '{status}'"));
    }
}

#[test]
fn only_a_gray_cloak_lets_a_ship_move_unseen() {
    play(cloaked("gray cloaking device (basic)", ""), "Hero creep FF")
        .shows("Hero = { status = 'arriving', hex = [0, 1] }");
    assert!(!seen_by_foe(cloaked("gray cloaking device (basic)", ""), "Hero creep FF").contains("Hero"));
    play(cloaked("basic cloaking device", ""), "Hero creep FF").refused("lies still");
    play(cloaked("cargo hold", ""), "").refused("no cloaking device");
}

#[test]
fn what_is_not_automated_is_named_in_the_log_beside_the_odds_and_in_a_verdict() {
    let odd =
        || hero(&format!("{}, {}", fitted("cargo holds (3), moon lure, data net"), gun("properties = ['radiant']")));
    let named = "moon lure; radiant (on the gun)";
    play([foe(""), odd()], "").tells("Hero has these for the GM to apply: moon lure; radiant.");
    assert!(duel("odds", odd(), foe(""), "").stderr().contains(named));
    let dir = scenario("", [foe(""), odd()]);
    assert!(Run::of(&dir, &["sim", "fight.toml", "-n", "1"]).object()["verdict"].as_str().unwrap().contains(named));
    let card =
        assert_cmd::cargo::cargo_bin_cmd!("ramjam").current_dir(&dir).args(["ships", "1.toml", "--json"]).output();
    assert_eq!(Run(card.unwrap()).object()["left_to_gm"].as_array().unwrap().len(), 2);
}
