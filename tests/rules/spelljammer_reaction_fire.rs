//! Spelljammer reaction fire, and the standing orders that govern it.

use crate::spelljammer::*;

/// Its path FFFFF passes Target at 3, 2, 1, 1, 2 and 3 hexes.
fn passer(overrides: &str) -> Ship {
    rammer(overrides).at(1, 2)
}

fn gunner(guns: &str) -> Ship {
    target(LOADED).with(&format!("now.guns = '{guns}'"))
}

#[test]
fn house_a_ship_with_no_standing_order_holds_fire() {
    let ships = || [passer(""), target(LOADED)];
    play(ships(), "Rammer fly FFFFF").shows("Target.loaded = ['medium ballista'], waiting_for = 'Target'");
    play_with("rulings.reaction-fire = 'best-range'", ships(), "Rammer fly FFFFF shot=9 damage=1")
        .shows("Rammer.hull = 99");
}

#[test]
fn best_range_fires_at_the_closest_hex_without_stopping_play() {
    let run = play([passer(""), target(LOADED)], "Target guns best-range; Rammer fly FFFFF shot=9 damage=2");
    run.shows("Rammer = { hull = 98, hex = [1, -3] }");
    run.tells("at Rammer, 1 hex away");
}

#[test]
fn best_range_is_where_the_most_weapons_bear() {
    let mixed = gunner("best-range").with("weapons = [{ name = 'heavy ballista' }, { name = 'light catapult' }]");
    let run = play([rammer(""), mixed], "Rammer fly FFF shot=2 shot=2");
    run.tells("at Rammer, 1 hex away");
    run.shows("Target.loaded = []");
}

#[test]
fn the_moving_ship_fires_too() {
    play([passer(LOADED).with("now.guns = 'best-range'"), target("")], "Rammer fly FFFFF shot=9 damage=3")
        .shows("Target.hull = 97");
}

#[test]
fn simultaneous_shots_go_in_initiative_order() {
    let ships =
        || [passer(LOADED).with("now = { guns = 'best-range', hull = 1 }"), gunner("best-range").with("now.hull = 1")];
    play(ships(), "Rammer fly FFFFF shot=9 damage=1").shows("winner = 'blue'");
    play(ships().into_iter().rev(), "Target fly shot=9 damage=1").shows("winner = 'red'");
}

#[test]
fn a_ship_shot_down_on_its_run_makes_no_ram() {
    play([rammer("now.hull = 1"), gunner("best-range")], "Rammer ram Target FFF shot=9 damage=1")
        .shows("Target.hull = 100, winner = 'red'");
}

#[test]
fn a_target_shot_down_on_the_way_is_not_rammed() {
    let gunship = rammer(LOADED).with("now.guns = 'best-range'");
    play([gunship, target("now.hull = 1")], "Rammer ram Target FFFF shot=9 damage=1")
        .shows("Rammer = { hull = 100, hex = [0, -1] }");
}

#[test]
fn shock_in_mid_move_stops_the_ship_where_it_is() {
    play([passer(""), gunner("best-range")], "Rammer fly FFFFF shot=20 damage=1 critical=20 shock-save=1")
        .shows("Rammer = { hex = [1, 0], speed = 0, helm = 'empty' }");
}

#[test]
fn ask_stops_a_move_once_at_the_best_range() {
    let ask = |orders| play([passer(""), gunner("ask")], format!("Rammer fly FFFFF; {orders}"));
    ask("").shows("Rammer.hex = [1, 0], waiting_for = 'Target'");
    ask("Target fire shot=9 damage=1").shows("Rammer = { hex = [1, -3], hull = 99 }");
    ask("Target hold-fire").shows("Rammer.hex = [1, -3], Target.loaded = ['medium ballista']");
}

#[test]
fn a_later_order_passes_over_the_question_and_fires_nothing() {
    play([rammer(""), gunner("ask")], "Rammer ram Target FFF attack=2; Target decline")
        .shows("Rammer.hull = 100, Target.loaded = ['medium ballista']");
}

#[test]
fn firing_does_not_spend_the_helmsmans_reaction() {
    play([rammer(""), gunner("best-range")], "Rammer ram Target FFF shot=2 attack=2; Target react reaction=12")
        .shows("Rammer.hull = 88");
}

#[test]
fn ships_that_cannot_move_still_fire_as_their_turns_pass() {
    play([rammer("now.helm = 'empty'"), gunner("best-range")], "next shot=9 damage=1").shows("Rammer.hull = 99");
}
