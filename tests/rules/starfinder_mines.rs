//! Starfinder: mines, warp pucks and drones.

use crate::crewed::*;

/// Foe flies 4 hexes north, and so leaves its mines in [0, -3] and [0, -2].
const LAID: &str = "Foe lay-mines gun; Foe fly FFFF";

fn layer(more: &str) -> [Ship; 2] {
    pair("", &gun(&format!("arc = 'aft', properties = ['mine 2', {more}]")))
}

#[test]
fn mines_are_laid_before_the_move_in_hexes_that_it_passes_through() {
    play(layer(""), LAID).tells("leaves 2 mines at [0, -3] and [0, -2]");
    play(layer(""), format!("{MOVES}; Foe shoot gun at Hero")).refused("is not fired");
    play(layer("'limited fire 1'"), format!("{LAID}; Hero fly; Foe lay-mines gun")).refused("no mines ready");
}

#[test]
fn a_mine_strikes_the_bow_of_a_ship_that_enters_its_hex_at_plus_2() {
    let later = format!("{LAID}; Hero fly; Foe fly; Hero fly FFFFF");
    needs(8, layer(""), format!("{later} gunnery=?"));
    play(layer(""), format!("{later} gunnery=8 damage=7")).tells("no forward shields; 7 gets through");
}

#[test]
fn a_mine_strikes_the_stern_of_a_ship_that_leaves_a_hex_beside_it() {
    let past = format!("{LAID}; Hero fly; Foe fly; Hero fly FFFFRF");
    needs(10, layer(""), format!("{past} gunnery=?"));
    play(layer(""), format!("{past} gunnery=10 damage=7")).tells("no aft shields; 7 gets through");
}

#[test]
fn a_mine_is_4_less_likely_to_hit_in_the_round_in_which_it_was_laid() {
    needs(12, layer(""), format!("{LAID}; Hero fly FFFFF gunnery=?"));
}

#[test]
fn a_mine_that_hits_is_gone_and_one_that_misses_stays() {
    let leave = |die| play(layer(""), format!("{LAID}; Hero fly FFFFRF gunnery={die}; Foe fly; Hero fly F"));
    assert_eq!([1, 19].map(|die| crate::support::story(&leave(die).json()).matches("A mine from").count()), [2, 1]);
}

#[test]
fn a_smart_mine_moves_a_hex_towards_the_nearest_enemy() {
    play(layer("'smart'"), format!("{LAID}; Hero fly; Hero pass")).tells("mine closes in at [0, -1]");
}

#[test]
fn a_mine_has_1_hull_point_and_an_ac_of_12_plus_its_ships_tier() {
    let sweep = format!("{LAID}; Hero fly; Hero sweep laser gunnery=?");
    needs(17, layer(""), &sweep);
    play(layer(""), sweep.replace('?', "17")).tells("Mine: is gone");
}

#[test]
fn recall_beacon_teleports_a_ship_to_a_warp_puck_within_its_reach() {
    let pucks = || pair("weapons = [{ name = 'warp puck launcher', arc = 'aft' }]", "");
    // A Medium ship reaches 5 hexes, and the puck is 1 behind the end of the first move.
    let recall = |path, die| {
        format!(
            "Hero lay-mines warp; Foe fly; Hero fly FRF; Foe fly; Hero fly {path}; Foe fly; Hero recall-beacon computers={die}"
        )
    };
    play(pucks(), recall("FFFF", 11)).shows("Hero.hex = [0, 2]");
    play(pucks(), recall("FFFFF", 11)).shows("Hero.hex = [6, -4]");
    play(pucks(), recall("FFFFF", 16)).shows("Hero.hex = [0, 2]");
}

#[test]
fn a_drone_appears_in_the_next_round_and_attacks_three_times_with_its_ships_tier() {
    let ships = || pair(&gun("properties = ['deployed']"), "");
    let (deploy, round) =
        (format!("{MOVES}; Hero deploy-drone gun; Foe pass"), format!("{MOVES}; Foe pass; Hero pass"));
    needs(3, ships(), format!("{deploy}; {round} gunnery=?"));
    let log = crate::support::story(&play(ships(), format!("{deploy}{}", format!("; {round}").repeat(4))).json());
    assert_eq!(log.matches("A drone from").count(), 3);
}
