//! The chief mate's actions.

use crate::crewed::*;

#[test]
fn the_chief_mate_uses_the_better_of_athletics_and_acrobatics_against_10_plus_the_tier_and_a_half() {
    needs(6, seven("", ""), "Hero maintenance-panel-access athletics=?");
    let nimble = "crew = [{ role = 'chief-mate', athletics = 3, acrobatics = 20 }]";
    needs(8, seven(nimble, ""), "Hero hard-turn acrobatics=?");
}

#[test]
fn a_hard_turn_lets_one_turn_come_a_hex_sooner() {
    let turn =
        |die, path| play(seven("turn = 3", ""), format!("Foe fly; Hero hard-turn athletics={die}; Hero fly {path}"));
    turn(6, "FFRFFFR").shows("Hero.facing = 'southeast'");
    turn(6, "FFRFFR").refused("comes too soon");
    turn(6, "FR").refused("comes too soon");
    turn(5, "FFR").refused("comes too soon");
}

#[test]
fn a_hard_turn_at_good_maneuverability_allows_two_turns_in_one_hex() {
    play(seven("", ""), "Foe fly; Hero hard-turn athletics=6; Hero fly FRRFR").shows("Hero.facing = 'south'");
    play(seven("", ""), "Foe fly; Hero hard-turn athletics=6; Hero fly R").refused("comes too soon");
}

#[test]
fn a_hard_turn_does_nothing_for_a_perfect_ship() {
    play(seven("turn = 0", ""), "Foe fly; Hero hard-turn").refused("perfect");
}

/// With this crew a die of 1 fails a check at 10 + T by 10, and a die of 2 by 9.
const CLUMSY: &str = "crew = [{ role = 'chief-mate', athletics = 17 }, { role = 'engineer', engineering = 22 },
    { role = 'pilot', piloting = 22 }, { role = 'science-officer', computers = 22 }, { role = 'gunner', gunnery = 5 }]";

#[test]
fn a_hard_turn_that_fails_by_10_worsens_maneuverability() {
    play(seven(CLUMSY, ""), "Foe fly; Hero hard-turn athletics=1; Hero fly FR").refused("comes too soon");
    play(seven(CLUMSY, ""), "Foe fly; Hero hard-turn athletics=2; Hero fly FR").shows("Hero.facing = 'northeast'");
}

#[test]
fn panel_access_lets_a_divert_reach_two_systems() {
    let orders = |die| format!("Hero panel-access athletics={die}; Hero divert engines weapons engineering=6");
    play(seven("", ""), orders(6)).tells("power to the engines");
    play(seven("", ""), orders(6)).tells("power to the weapons");
    play(seven("", ""), orders(5)).refused("two systems only after");
    play(seven("", ""), "Hero panel-access athletics=6; Hero divert engines engines").refused("twice");
}

#[test]
fn panel_access_lets_an_overpower_reach_all_four() {
    let run = play(
        seven("shields.aft = 40, now.shields.aft = 0", ""),
        "Hero panel-access athletics=6; Hero overpower engines weapons science engineering=11",
    );
    run.shows("Hero.shields = { forward = 3, port = 3, starboard = 2, aft = 2 }");
}

#[test]
fn panel_access_that_fails_by_10_gives_the_engineers_minus_2() {
    needs(8, seven(CLUMSY, ""), "Hero panel-access athletics=1; Hero divert engines engineering=?");
    needs(6, seven(CLUMSY, ""), "Hero panel-access athletics=2; Hero divert engines engineering=?");
}

#[test]
fn manual_realignment_gives_a_successful_scan_one_more_item() {
    let scan = |mate, science| {
        play(
            seven("", ""),
            format!("Foe fly; Hero manual-realignment athletics={mate}; Hero scan Foe computers={science}"),
        )
    };
    scan(6, 4).tells("AC 15, TL 15");
    scan(5, 4).lacks("AC 15, TL 15");
    scan(6, 3).lacks("turn distance");
}

#[test]
fn manual_realignment_that_fails_by_10_forbids_a_scan() {
    play(seven(CLUMSY, ""), "Foe fly; Hero realign athletics=1; Hero scan Foe").refused("knocked the sensors");
}

#[test]
fn targeting_aid_removes_the_penalty_for_firing_at_will_or_a_broadside() {
    let aided =
        |die, shot| format!("Hero targeting-aid gunner athletics={die}; {MOVES}; Hero {shot} gunnery=1 gunnery=?");
    needs(10, seven(TWO_GUNS, ""), aided(11, "fire-at-will at Foe"));
    needs(10, seven(TWO_GUNS, ""), aided(11, "broadside forward at Foe"));
    needs(14, seven(TWO_GUNS, ""), aided(10, "fire-at-will at Foe"));
}

#[test]
fn targeting_aid_that_fails_by_10_gives_that_gunner_minus_2() {
    needs(12, seven("", ""), format!("Hero targeting-aid gunner athletics=1; {MOVES}; {SHOOT}"));
}

#[test]
fn targeting_aid_needs_6_ranks_and_resolve_and_serves_each_gunner_once() {
    play(seven("tier = 5", ""), "Hero targeting-aid gunner").refused("6 ranks in athletics or acrobatics");
    play(seven("now.resolve = 0", ""), "Hero targeting-aid gunner").refused("no Resolve");
    let two =
        "crew = [{ role = 'chief-mate', count = 2, athletics = 22 }, { role = 'gunner', count = 2, gunnery = 5 }]";
    play(seven(two, ""), "Hero targeting-aid gunner 1; Hero targeting-aid gunner 1").refused("only one in a round");
    play(seven(two, ""), "Hero targeting-aid gunner 1; Hero targeting-aid gunner 2")
        .tells("aids the targeting of gunner 2");
}

#[test]
fn maximize_speed_adds_2_on_top_of_diverted_power() {
    let orders = |die| {
        format!(
            "Hero divert engines engineering=6; Foe fly; Hero maximize-speed athletics={die}; Hero fly FR{}",
            "F".repeat(11)
        )
    };
    play(seven("", ""), orders(16)).shows("Hero.hex = [11, -9]");
    play(seven("", ""), orders(15)).refused("this move allows 10");
    play(seven("tier = 11", ""), "Foe fly; Hero maximize-speed").refused("12 ranks");
}

#[test]
fn a_chief_mate_acts_in_one_phase_and_each_action_is_taken_once_a_round() {
    play(seven("", ""), "Hero panel-access; Foe fly; Hero hard-turn").refused("has already acted");
    let two = "crew = [{ role = 'chief-mate', count = 2, athletics = 22 }]";
    play(seven(two, ""), "Foe fly; Hero hard-turn; Hero hard-turn").refused("only once in a round");
}

#[test]
fn the_routine_repeats_a_hard_turn_as_the_helm_phase_begins() {
    let orders = "Foe fly; Hero hard-turn athletics=6; Hero fly; Hero pass; Hero pass; Foe pass; Hero again athletics=6; Foe fly; Hero fly FRR";
    play(seven("", ""), orders).shows("Hero.facing = 'southeast'");
}
