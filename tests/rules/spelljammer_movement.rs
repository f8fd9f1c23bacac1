//! The Spelljammer corners on paths and empty helms.

use crate::spelljammer::*;

#[test]
fn corner_a_path_never_mixes_forward_and_astern() {
    play([rammer(""), target("")], "Rammer fly FFB").refused("both forward and astern");
}

#[test]
fn corner_turns_alone_count_as_forward_speed() {
    play([rammer(""), target("")], "Rammer fly R").shows("Rammer = { hex = [0, 3], facing = 'northeast', speed = 1 }");
}

#[test]
fn corner_a_speed_above_the_rating_drops_to_it_before_the_ship_changes_speed() {
    // Speed 5 drops to the rating of 3, from which the ship can stop.
    let slowed = || rammer("now.sr_loss = [5, 5]").moving(5);
    play([slowed(), target("")], "Rammer fly").shows("Rammer.speed = 0");
    play([rammer("").moving(5), target("")], "Rammer fly").refused("can change by at most 3");
}

#[test]
fn corner_an_empty_helm_stops_the_ship_and_its_turns_pass() {
    play([rammer(""), target("")], "Rammer leave-helm; Target fly F; Target fly F")
        .shows("Rammer = { hex = [0, 3], speed = 0, helm = 'empty' }, Target.hex = [0, 2]");
    play([rammer(""), target("")], "Rammer leave-helm; Target fly; Rammer fly F").refused("Nobody is at");
}

#[test]
fn corner_taking_the_helm_takes_1d8_rounds() {
    let after = |orders| {
        let ships = [rammer("now.helm = 'empty'").moving(0), target("")];
        play(ships, format!("Rammer take-helm take-helm=2; {orders}"))
    };
    after("Target fly; Rammer fly").shows("Rammer.helm = 'taking'");
    after("Target fly; Rammer fly F").refused("no control");
    after("Target fly; Target fly; Rammer fly F").shows("Rammer = { hex = [0, 2], helm = 'manned' }");
}
