//! Starfinder: the captain's actions.

use crate::crewed::*;

#[test]
fn a_demand_adds_4_to_one_check() {
    needs(11, pair("", ""), "Hero demand gunner captain=?");
    needs(6, pair("", ""), format!("Hero demand gunner captain=11; {MOVES}; {SHOOT}"));
    needs(10, pair("", ""), format!("Hero demand gunner captain=10; {MOVES}; {SHOOT}"));
    let both = "Hero fire-at-will cannon at Foe and laser at Foe gunnery=1 gunnery=?";
    needs(14, pair(TWO_GUNS, ""), format!("Hero demand gunner captain=11; {MOVES}; {both}"));
}

#[test]
fn each_person_takes_one_demand_in_a_fight() {
    play(pair("", ""), format!("Hero demand gunner captain=1; {MOVES}; {MOVES}; Hero demand gunner"))
        .refused("already in this fight");
}

#[test]
fn a_captain_cannot_help_herself() {
    play(pair("", ""), "Hero demand captain").refused("only another");
}

#[test]
fn encouragement_adds_2() {
    needs(8, pair("", ""), format!("Hero encourage gunner captain=10; {MOVES}; {SHOOT}"));
}

#[test]
fn encouragement_takes_the_easier_of_the_helped_skill_at_10_and_diplomacy_at_15() {
    let captain = |skills: &str| {
        pair(&format!("crew = [{{ role = 'captain', {skills} }}, {{ role = 'engineer', engineering = 9 }}]"), "")
    };
    needs(8, captain("engineering = 2, diplomacy = 5"), "Hero encourage engineer captain=?");
    needs(6, captain("engineering = 2, diplomacy = 9"), "Hero encourage engineer captain=?");
}

#[test]
fn a_taunt_costs_the_enemy_2_in_one_phase_for_1d4_rounds() {
    needs(8, pair("", ""), "Hero taunt Foe captain=?");
    let taunt = "Hero taunt Foe gunnery captain=8 rounds=2";
    needs(12, pair("", ""), format!("{taunt}; {MOVES}; {MOVES}; {SHOT_AT}"));
    needs(10, pair("", ""), format!("{taunt}; {MOVES}; {MOVES}; {MOVES}; {SHOT_AT}"));
    needs(15, pair("", ""), format!("{taunt}; Foe evade F piloting=?"));
}

#[test]
fn a_taunt_costs_push_actions_4() {
    needs(19, pair("", ""), "Hero taunt Foe helm captain=8 rounds=1; Foe evade F piloting=?");
}

#[test]
fn each_enemy_can_be_taunted_once() {
    play(pair("", ""), format!("Hero taunt captain=1; {MOVES}; {MOVES}; Hero taunt")).refused("one try");
}

#[test]
fn orders_give_a_second_and_different_action() {
    let orders = |die: i32| format!("Hero orders science-officer captain={die}");
    let crew = "crew = [{ role = 'captain', computers = 22 }, { role = 'science-officer', computers = 22 },
        { role = 'pilot', piloting = 22 }]";
    needs(11, pair(crew, ""), "Hero orders science-officer captain=?");
    play(pair(crew, ""), format!("{}; Foe fly; Hero scan; Hero lock-on computers=4", orders(11))).shows("round = 1");
    play(pair(crew, ""), format!("{}; Foe fly; Hero scan; Hero scan", orders(11))).refused("already acted");
    play(pair(crew, ""), format!("{}; Foe fly; Hero scan; Hero lock-on", orders(10))).refused("already acted");
}

#[test]
fn a_moving_speech_lets_the_crew_keep_the_better_of_two_rolls() {
    needs(16, pair("", ""), "Hero speech gunnery captain=?");
    needs(10, pair("", ""), format!("Hero speech gunnery captain=16; {MOVES}; {SHOOT} gunnery=1"));
}

#[test]
fn help_is_refused_for_one_who_has_no_check_left_to_make() {
    for help in ["demand", "encourage"] {
        play(pair("", ""), format!("{MOVES}; Hero {help} pilot")).refused("has already acted");
    }
}
