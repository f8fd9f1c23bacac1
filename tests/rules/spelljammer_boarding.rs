//! Spelljammer grappling lines, and the pause for the fight on deck.

use crate::spelljammer::*;
use crate::support::Run;

/// Two 40-ton ships need 4 lines, and each has 8 throwers. At relative SR 3 a hook needs an 11.
const HOLD: &str = "hook=11 hook=11 hook=11 hook=11";

fn duel(orders: impl AsRef<str>) -> Run {
    play([rammer(""), target("")], orders)
}

#[test]
fn vector_a_25_ton_ship_needs_3_lines_on_a_45_ton_one() {
    let throw = |last| {
        let orders = format!("Rammer grapple Target FFF hook=11 hook=10 hook=11 hook=10 hook={last}");
        play([rammer("tons = 25"), target("tons = 45")], orders)
    };
    throw(11).shows("Rammer.grappled = true");
    throw(10).shows("Rammer.grappled = false");
}

#[test]
fn lines_that_hold_stop_both_ships_unharmed() {
    let orders = "Rammer grapple Target FFFF hook=14 hook=14 hook=14 hook=14";
    play([rammer(""), target("").moving(2)], orders)
        .shows("Rammer = { hex = [0, 0], speed = 0, grappled = true }, Target = { speed = 0, hull = 100 }");
}

#[test]
fn with_too_few_lines_the_ship_flies_on_and_draws_no_reaction() {
    duel(format!("Rammer grapple Target FFFF {}", "hook=11 ".repeat(8)))
        .shows("Rammer = { hex = [0, -1], grappled = false }");
}

#[test]
fn house_a_thrower_adds_the_crews_status_and_a_negative_relative_sr_counts_as_positive() {
    let throw = |die| {
        let ships = [rammer("crew = 'crack', tons = 5"), target("").facing("north").moving(5)];
        play(ships, format!("Rammer grapple Target FFF hook={die}"))
    };
    throw(8).shows("Rammer.grappled = true");
    throw(7).shows("Rammer.grappled = false");
}

#[test]
fn either_ship_in_a_shared_hex_may_throw_once_a_round() {
    duel(format!("Rammer fly FFF; Rammer grapple Target {HOLD}"))
        .shows("Target.grappled = true, waiting_for = 'Target'");
    duel(format!("Rammer fly FFF; Target grapple Rammer {}; Target grapple Rammer", "hook=2 ".repeat(8)))
        .refused("already");
    duel("Target grapple Rammer").refused("within a hex");
}

#[test]
fn a_ship_with_hooks_ready_throws_at_an_enemy_that_passes_through() {
    duel("Target hooks ready; Rammer fly FFFF hook=12 hook=12 hook=12 hook=12")
        .shows("Rammer = { hex = [0, 0], grappled = true }");
}

#[test]
fn if_both_throw_the_ship_with_the_initiative_goes_first() {
    play(
        [target("now.hooks_ready = true"), rammer("throwers = 4")],
        format!("Target fly; Rammer grapple Target FFF hook=2 {HOLD}"),
    )
    .tells("Target throws grappling lines");
}

#[test]
fn too_few_throwers_cannot_try() {
    play([rammer("throwers = 3"), target("")], "Rammer grapple Target FFF").refused("It takes 4 lines");
}

#[test]
fn lines_give_neither_ship_advantage_in_breaking_free() {
    duel(format!("Rammer grapple Target FFF {HOLD}; Target release; Rammer resist release=11 hold=10"))
        .shows("Target.grappled = false");
}

/// Rammer's piercing ram grapples Target, and the ships' phase of round 1 ends.
fn boarded(rulings: &str, orders: &str) -> Run {
    play_with(rulings, [rammer(""), target("")], format!("Rammer ram Target FFF attack=12; Target fly; {orders}"))
}

#[test]
fn each_round_pauses_for_the_fight_on_deck_and_the_pause_can_be_passed() {
    boarded("", "").tells("The fight on deck: Rammer and Target");
    boarded("", "").shows("round = 1");
    boarded("", "next").shows("round = 2");
    boarded("", "Rammer fly; Target fly").shows("round = 2");
    boarded("rulings.deck-fight = 'skip'", "").shows("round = 2");
}

#[test]
fn grappled_friends_have_no_fight_on_deck() {
    let ships = [rammer("").side("red"), target(""), third("").side("blue")];
    play(ships, format!("Rammer grapple Target FFF {HOLD}; Third fly")).shows("round = 2, Rammer.grappled = true");
}

#[test]
fn a_captured_ship_is_out_of_the_fight() {
    boarded("", "deck captured Target").shows("Target.status = 'captured', Rammer.grappled = false, winner = 'blue'");
    boarded("", "Target deck captured Rammer").shows("winner = 'red'");
}

#[test]
fn a_helm_that_boarders_take_gives_no_power_so_the_boarders_ship_can_tow() {
    boarded("", "deck helm-taken Target; Rammer fly F").shows("Target = { helm = 'seized', hex = [0, -1] }");
    boarded("", "deck helm-taken Target; Rammer fly; Target take-helm").refused("Boarders hold Target's helm");
}

#[test]
fn repelling_boarders_frees_the_helm_and_leaves_the_grapple() {
    boarded("", "deck helm-taken Target; Rammer fly; Target fly; deck repelled Target")
        .shows("Target = { helm = 'empty', grappled = true }");
    boarded("", "deck repelled Target").shows("Target = { helm = 'manned', grappled = true }, round = 2");
}

#[test]
fn boarders_give_up_a_helm_when_the_ships_part() {
    boarded("", "deck helm-taken Target; Rammer release release=12")
        .shows("Target = { helm = 'empty', grappled = false }");
}

#[test]
fn there_is_no_fight_on_deck_without_a_grapple() {
    duel("Rammer deck captured Target").refused("two grappled enemies");
}

#[test]
fn a_standing_order_does_not_fire_on_the_ship_being_boarded_or_use_up_the_pause() {
    let ships = [rammer(LOADED), target("")];
    let orders = "Rammer ram Target FFF attack=12; Target fly; Rammer guns best-range; deck repelled Target;
        Rammer fly; Target fly";
    play(ships, orders).shows("round = 2, Rammer.loaded = ['medium ballista']");
}

#[test]
fn each_grappled_pair_has_its_own_pause() {
    let ships = [rammer(""), target(""), rammer("").named("Fourth").at(5, 3), third("").at(5, 0)];
    let orders = "Rammer ram Target FFF attack=12; Fourth ram Third FFF attack=12;
        deck captured Target; deck helm-taken Third";
    play(ships, orders).shows("round = 2, Target.status = 'captured', Third.helm = 'seized'");
}
