//! What each Spelljammer critical leaves behind, and a helm changing hands.

use crate::spelljammer::*;
use crate::support::Run;

const ROUND: &str = "Rammer fly; Target fly;";

/// In round 1, a critical hit for 2 hull on a Target that has a ballista of its own.
fn critical(rulings: &str, rolls: &str, orders: impl AsRef<str>) -> Run {
    let orders = format!("Rammer fire shot=20 damage=2 {rolls}; {}", orders.as_ref());
    play_with(rulings, [rammer(LOADED).moving(0), target(LOADED)], orders)
}

#[test]
fn lost_hull_adds_to_the_shots_damage() {
    critical("", "critical=1", "").shows("Target.hull = 93");
    critical("", "critical=18", "").shows("Target.hull = 88");
}

#[test]
fn a_casualty_takes_a_d10_for_each_hull_point() {
    critical("", "critical=2", "").tells("creature on deck takes 2d10; those within 5 ft take half (DC 15 Dex");
    critical("", "critical=3", "").tells("creature aboard takes 2d10");
}

#[test]
fn a_shaken_ship_calls_for_saves() {
    critical("", "critical=4", "").tells("DC 10 Dex save");
}

#[test]
fn a_damaged_weapon_is_out_until_repaired() {
    critical("", "critical=5", "").tells("take half of 2d10");
    critical("", "critical=5", ROUND.repeat(3) + "Target fire").refused("no working weapon");
    critical("", "critical=5", "set Target damaged_weapons=[]; Target fire shot=9 damage=1").shows("Rammer.hull = 99");
}

#[test]
fn a_hole_is_recorded_and_costs_nothing_more() {
    critical("", "critical=7", ROUND.repeat(2)).shows("Target = { holes = 1, hull = 98 }");
}

#[test]
fn mc_and_sr_losses_limit_the_helm_until_they_run_out() {
    critical("", "critical=12 duration=1", ROUND).shows("Target.rating = 4");
    critical("", "critical=12 duration=1", ROUND.repeat(2)).shows("Target.rating = 5");
    critical("", "critical=8 duration=2", ROUND.repeat(2)).shows("Target.mc = 'E'");
    critical("", "critical=8 duration=2", ROUND.repeat(3)).shows("Target.mc = 'D'");
    critical("rulings.loss-die = '4'", "critical=8 duration=5", "").refused("1d4");
}

#[test]
fn a_fire_is_harmless_in_its_first_round_and_then_burns_each_round() {
    for (rounds, hull) in [(1, 98), (2, 97), (3, 96)] {
        critical("", "critical=11", ROUND.repeat(rounds)).shows(format!("Target.hull = {hull}"));
    }
    critical("rulings.fire-damage = '2'", "critical=11", ROUND.repeat(2)).shows("Target.hull = 96");
}

#[test]
fn fires_can_take_a_ship_below_half_hull_or_destroy_it() {
    let burning =
        |hull, orders| play([rammer("").moving(0), target(&format!("now = {{ fires = 2, hull = {hull} }}"))], orders);
    burning(51, "Rammer fly; Target fly critical=7").shows("Target = { hull = 49, holes = 1 }");
    burning(2, ROUND).shows("winner = 'blue'");
}

#[test]
fn house_a_crew_tries_once_a_round_to_put_out_a_fire() {
    critical("", "critical=11", format!("Target douse douse=10; {ROUND} {ROUND}"))
        .shows("Target = { fires = 0, hull = 98 }");
    critical("", "critical=11", "Target douse douse=9; Target douse").refused("already");
    critical("", "critical=11", format!("Target douse douse=9; {ROUND} Target douse douse=10"))
        .shows("Target.fires = 0");
    critical("rulings.douse-dc = '15'", "critical=11", "Target douse douse=14").shows("Target.fires = 1");
}

#[test]
fn shock_leaves_the_ship_without_power_until_a_new_helmsman_has_control() {
    let shocked = |orders| critical("", "critical=20 shock-save=14", format!("Rammer fly; {orders}"));
    shocked("Target fly F").refused("Nobody is at Target's helm");
    shocked("Target take-helm take-helm=2; Rammer fly; Target fly F").refused("no control");
    shocked("Target take-helm take-helm=2; Rammer fly; Rammer fly; Target fly F").shows("Target.hex = [0, 1]");
    critical("rulings.shock-dc = '12'", "critical=20 shock-save=12", "").shows("Target.helm = 'manned'");
}

fn new_helmsman(kind: &str, caster: &str) -> Run {
    play(
        [rammer(&format!("helm.kind = '{kind}', now.helm = 'empty'")), target("")],
        format!("Rammer take-helm {caster}"),
    )
}

#[test]
fn vector_a_helms_rating_follows_its_helmsmans_level() {
    for (level, minor, major) in [(1, 1, 1), (4, 1, 2), (6, 2, 3), (9, 3, 4), (12, 4, 6), (20, 6, 10)] {
        new_helmsman("minor", &level.to_string()).shows(format!("Rammer.rating = {minor}"));
        new_helmsman("major", &level.to_string()).shows(format!("Rammer.rating = {major}"));
    }
}

#[test]
fn a_half_casters_levels_count_half_for_the_rating_and_in_full_for_proficiency() {
    new_helmsman("major", "9 half").tells("rating 2, with proficiency +4");
    new_helmsman("minor", "2 half").tells("rating 1, with proficiency +2");
}
