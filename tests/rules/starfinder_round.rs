//! Starfinder: the phases of a round, roles, Resolve, the computer and player characters.

use crate::crewed::*;

fn rolled_order(ships: [Ship; 2], rolls: &str, first: &str) {
    play_rolling_for_order("", ships, format!("Hero pass {rolls}")).shows(format!("waiting_for = '{first}'"));
}

/// Hero with one player character, Ada, in this role, and a pilot if she is none.
fn with_ada(role: &str, keys: &str) -> Ship {
    let pilot = if role == "pilot" { "" } else { ", { role = 'pilot', piloting = 22 }" };
    hero(&format!("crew = [{{ name = 'Ada', role = '{role}', {keys} }}{pilot}]"))
}

#[test]
fn the_lowest_piloting_check_moves_first() {
    rolled_order(pair("", ""), "helm-order=14 helm-order=1", "Hero");
    rolled_order(pair("", ""), "helm-order=12 helm-order=1", "Foe");
}

#[test]
fn a_tie_goes_to_fewer_ranks_and_then_to_the_loser_of_another_piloting_check() {
    rolled_order(pair("", ""), "helm-order=13 helm-order=1", "Foe");
    rolled_order(pair("", "tier = 13"), "helm-order=13 helm-order=1", "Hero");
    rolled_order(pair("", "tier = 12"), "helm-order=13 helm-order=1 roll-off=14 roll-off=1", "Hero");
    rolled_order(pair("", "tier = 12"), "helm-order=13 helm-order=1 roll-off=12 roll-off=1", "Foe");
}

#[test]
fn a_later_order_passes_over_what_is_optional_but_never_over_a_move() {
    play(pair("", ""), format!("{MOVES}; {MOVES}")).shows("round = 2, Hero.hull = 200, Foe.hull = 200");
    play(pair("", ""), "Hero fire").refused("Foe");
}

#[test]
fn each_of_the_crew_acts_once_a_round() {
    play(pair("", ""), "Hero demand pilot; Hero encourage gunner").refused("already acted");
}

#[test]
fn a_ship_destroyed_in_gunnery_still_fires() {
    let orders = format!("{MOVES}; Foe fire gunnery=10 damage=12; Hero fire gunnery=10 damage=7");
    play(pair("hp = 5", ""), orders).shows("Hero.status = 'destroyed', Foe.hull = 193, winner = 'red'");
}

#[test]
fn a_critical_does_not_hamper_the_guns_until_the_next_round() {
    let hit = format!("{MOVES}; Foe fire gunnery=20 damage=2 target-critical=40");
    let forward = "weapons = [{ name = 'laser', arc = 'forward', damage = '2d6', range = 5 }]";
    needs(10, pair(forward, ""), format!("{hit}; {SHOOT}"));
    needs(12, pair(forward, ""), format!("{hit}; {MOVES}; {SHOOT}"));
}

#[test]
fn a_disabled_ship_drifts_at_half_speed_rounded_down() {
    let ships = [foe(""), hero(""), foe("speed = 7, now.hp = 0").named("Hulk").at(5, 0)];
    play(ships, "Foe fly").shows("Hulk.hex = [5, -3]");
}

#[test]
fn again_repeats_the_last_rounds_actions() {
    let orders =
        format!("Hero divert engines engineering=6; {MOVES}; Hero again engineering=6; Foe fly; Hero fly FFFFFFFFFF");
    play([foe("").at(4, 0), hero("")], orders).shows("round = 2, Hero.hex = [0, -7]");
    play(pair("", ""), "Hero again").refused("no earlier actions");
}

#[test]
fn again_scans_after_the_move() {
    needs(4, pair("", ""), format!("{MOVES}; Hero scan computers=1; Hero again; {MOVES} computers=?"));
}

#[test]
fn again_says_what_it_leaves_out() {
    play(pair("", ""), format!("Hero taunt captain=1; {MOVES}; Hero again")).tells("Hero leaves out taunt");
}

#[test]
fn a_crew_member_acts_in_a_new_role() {
    needs(14, pair("", ""), format!("Hero role gunner engineer; Hero role captain gunner; {MOVES}; {SHOOT}"));
}

#[test]
fn roles_change_only_before_any_ship_has_moved_and_into_an_empty_seat() {
    play(pair("", ""), "Hero role captain pilot").refused("seat is taken");
    play(pair("", ""), "Hero divert engines; Hero role engineer gunner").refused("already acted");
    play(pair("", ""), "Foe fly; Hero role captain gunner").refused("start of a round");
}

#[test]
fn a_new_pilots_ranks_change_the_ac() {
    let crew =
        "crew = [{ role = 'pilot', piloting = 22 }, { name = 'Ada', role = 'captain', level = 9, piloting = 12 }]";
    needs(7, pair(crew, ""), format!("Hero role pilot engineer; Hero role Ada pilot; {MOVES}; {SHOT_AT}"));
}

#[test]
fn npcs_share_a_fifth_of_the_tier_plus_3_resolve_points() {
    play(pair("", ""), "Foe fly; Hero lock-on computers=1").tells("1 point spent, 4 left");
    play(pair("now.resolve = 1", ""), "Foe fly; Hero lock-on; Hero full-power F").refused("no Resolve Point");
}

#[test]
fn the_better_actions_need_6_or_12_ranks() {
    play(pair("tier = 5", ""), "Foe fly; Hero full-power F").refused("6 ranks in piloting");
    play(pair("tier = 11", ""), "Foe fly; Hero gambit").refused("12 ranks in piloting");
    play(pair("tier = 11", ""), "Hero speech gunnery").refused("level 12");
}

#[test]
fn a_player_character_spends_her_own_resolve_and_gains_a_point_at_levels_8_and_16() {
    let pushes = |level: i32| {
        play([foe(""), with_ada("pilot", &format!("piloting = 9, level = {level}"))], "Foe fly; Hero full-power F")
    };
    pushes(7).refused("no Resolve Point");
    pushes(8).tells("1 point spent, 0 left");
    pushes(16).tells("1 point spent, 1 left");
}

#[test]
fn a_player_character_adds_the_ships_handling_and_sensors() {
    // Good manoeuvrability is +1, and speed 6 another.
    needs(
        6,
        [foe(""), with_ada("pilot", "level = 5, piloting = 20").with("speed = 6")],
        "Foe fly; Hero evade F piloting=?",
    );
    let scanner =
        with_ada("science-officer", "level = 5, computers = 18").with("sensors = { range = 10, modifier = 4 }");
    needs(4, [foe(""), scanner], "Foe fly; Hero scan computers=?");
}

#[test]
fn an_npcs_bonus_has_the_ships_modifiers_in_it() {
    needs(6, pair("speed = 6", ""), "Foe fly; Hero evade F piloting=?");
    needs(4, pair("sensors = { range = 10, modifier = 4 }", ""), "Foe fly; Hero scan computers=?");
}

#[test]
fn a_computer_node_helps_one_check_a_round() {
    let first = "Hero divert engines with computer engineering=?";
    needs(3, pair("", ""), first);
    let spent = first.replace('?', "1");
    play(pair("", ""), format!("{spent}; Foe fly; Hero scan with computer")).refused("no node free");
    needs(3, pair("", ""), format!("{spent}; {MOVES}; {first}"));
}

#[test]
fn each_damaged_system_costs_its_role_2_and_then_4() {
    for (wear, penalty) in [("glitching", 2), ("malfunctioning", 4)] {
        let damaged = |system: &str| pair(&format!("now.systems.{system} = '{wear}'"), "");
        needs(11 + penalty, damaged("life_support"), "Hero demand pilot captain=?");
        needs(4 + penalty, damaged("sensors"), "Foe fly; Hero scan computers=?");
        needs(11 + penalty, damaged("engines"), "Foe fly; Hero maneuver piloting=?");
        needs(6 + penalty, damaged("power_core"), "Hero divert engines engineering=?");
        needs(10 + penalty, damaged("weapons_forward"), format!("{MOVES}; {SHOOT}"));
        needs(10, damaged("weapons_aft"), format!("{MOVES}; {SHOOT}"));
    }
}

#[test]
fn a_damaged_core_hampers_every_other_action() {
    for (wear, die) in [("glitching", 6), ("malfunctioning", 8), ("wrecked", 10)] {
        let systems = format!("now.systems = {{ power_core = '{wear}', sensors = 'glitching' }}");
        needs(die, pair(&systems, ""), "Foe fly; Hero scan computers=?");
    }
}

#[test]
fn a_malfunctioning_system_bars_push_actions_and_a_wrecked_one_all_but_minor_ones() {
    play(pair("now.systems.engines = 'malfunctioning'", ""), "Foe fly; Hero evade F").refused("push action");
    play(pair("now.systems.sensors = 'wrecked'", ""), "Foe fly; Hero scan").refused("fail automatically");
    let crippled = |path: &str| {
        play([foe("").at(4, 0), hero("now.systems.engines = 'wrecked'")], format!("Foe fly; Hero fly {path}"))
    };
    crippled("FFFF").shows("Hero.hex = [0, -1]");
    crippled("FFFFF").refused("allows 4");
}

#[test]
fn the_log_says_when_a_later_order_costs_a_ship_its_shots() {
    let run = play(pair("", ""), format!("{MOVES}; Hero fire; Hero divert engines"));
    run.tells("Foe could still fire, and is passed over.");
    run.lacks("Hero could still fire");
}
