//! Spelljammer clauses 11 to 13: the half-hull critical and the critical table.

use crate::spelljammer::*;
use crate::support::Run;

const BALLISTAE: &str = "weapons = [{ name = 'medium ballista', count = 2 }]";

/// A blunt ram for 20 hull.
fn blunt(struck: Ship, rolls: impl AsRef<str>) -> Run {
    ram(rammer("ram = 'blunt'"), struck, format!("attack=12 {}", rolls.as_ref()))
}

#[test]
fn clause_11_falling_below_half_hull_rolls_one_more_critical_last() {
    ram(rammer(""), target("now.hull = 69"), "attack=12 target-critical=11")
        .shows("target = { hull = 49, criticals = ['shaken', 'holed', 'fire'] }");
}

#[test]
fn clause_11_exactly_half_is_not_below_it() {
    ram(rammer(""), target("now.hull = 70"), "attack=12").shows("target.criticals = ['shaken', 'holed']");
    ram(rammer(""), target("hull = 39"), "attack=12 target-critical=11")
        .shows("target = { hull = 19, criticals = ['shaken', 'holed', 'fire'] }");
}

#[test]
fn clause_11_a_ship_already_below_half_rolls_none() {
    ram(rammer(""), target("now.hull = 49"), "attack=12").shows("target.criticals = ['shaken', 'holed']");
}

#[test]
fn clause_11_holds_for_the_attacker() {
    ram(rammer("now.hull = 50"), target(""), "attack=12 attacker-critical=11")
        .shows("attacker = { hull = 45, criticals = ['fire'] }");
}

#[test]
fn clause_11_holds_for_both_ships_in_a_crash() {
    ram(rammer("ram = 'none', hull = 60"), target(""), "--speed 2 attack=12 target-critical=11 attacker-critical=7")
        .shows(
            "target = { hull = 38, criticals = ['shaken', 'fire'] }, attacker = { hull = 28, criticals = ['holed'] }",
        );
}

#[test]
fn clause_11_counts_hull_lost_to_a_blunt_rams_critical() {
    blunt(target("now.hull = 72"), "target-critical=1 target-critical=11")
        .shows("target = { hull = 47, criticals = ['shaken', 'lose_5', 'fire'] }");
}

#[test]
fn clause_12_the_d20_picks_the_critical() {
    let table: [(&[i32], &str); 11] = [
        (&[1], "lose_5"),
        (&[2, 6, 13], "deck_casualty"),
        (&[3], "interior_casualty"),
        (&[4, 10, 15], "shaken"),
        (&[5, 14], "weapon_damaged"),
        (&[7, 16], "holed"),
        (&[8, 17], "mc_loss"),
        (&[9, 18], "lose_10"),
        (&[11], "fire"),
        (&[12, 19], "sr_loss"),
        (&[20], "shock"),
    ];
    for (dice, critical) in table {
        for die in dice {
            blunt(target(BALLISTAE), format!("target-critical={die}"))
                .shows(format!("target.criticals = ['shaken', '{critical}']"));
        }
    }
}

#[test]
fn clause_12_hull_mc_and_rating_are_lost_at_once() {
    blunt(target(""), "target-critical=9").shows("target.hull = 70");
    blunt(target(""), "target-critical=8 duration=3").shows("target.mc = 'E'");
    blunt(target(""), "target-critical=12 duration=3").shows("target.rating = 4");
}

#[test]
fn clause_12_a_result_that_cannot_apply_moves_up_the_table() {
    for (ship, die, critical) in [
        ("weapons = []", 5, "deck_casualty"),
        ("mc = 'F'", 8, "lose_10"),
        ("mc = 'E', now.mc_loss = [3]", 17, "lose_10"),
        ("helm.rating = 1", 12, "deck_casualty"),
        ("helm.rating = 2, now.sr_loss = [3]", 19, "shock"),
    ] {
        blunt(target(ship), format!("target-critical={die}"))
            .shows(format!("target.criticals = ['shaken', '{critical}']"));
    }
}

#[test]
fn clause_12_a_damaged_weapon_is_no_longer_a_working_one() {
    let one_ballista = target("weapons = [{ name = 'medium ballista' }], now.hull = 60");
    blunt(one_ballista, "target-critical=5 target-critical=5")
        .shows("target.criticals = ['shaken', 'weapon_damaged', 'deck_casualty']");
}

#[test]
fn clause_12_a_lasting_loss_covers_the_rest_of_this_round_and_then_its_duration() {
    let after = |orders| {
        let ram = "Rammer ram Target FFF attack=12 target-critical=8 duration=1; Target fly";
        play([rammer("ram = 'blunt'"), target("")], format!("{ram}; {orders}"))
    };
    after("Rammer fly").shows("Target.mc = 'E'");
    after("Rammer fly; Target fly; Rammer fly").shows("Target.mc = 'D'");
}

#[test]
fn clause_12_a_failed_save_against_shock_empties_the_helm() {
    blunt(target(""), "target-critical=20 shock-save=15").shows("target.helm = 'manned'");
    blunt(target(""), "target-critical=20 shock-save=14").shows("target.helm = 'empty'");
}

#[test]
fn clause_12_shock_empties_the_helm_before_towing_is_decided() {
    ram(rammer(""), target("now.hull = 60"), "attack=12 target-critical=20 shock-save=1")
        .shows("towed_by = 'attacker'");
}

#[test]
fn clause_12_row_20_applies_even_to_an_empty_helm() {
    blunt(target("now.helm = 'empty'"), "target-critical=20").shows("target.criticals = ['shaken', 'shock']");
}

#[test]
fn clause_13_a_ship_destroyed_by_a_critical_rolls_no_more() {
    blunt(target("hull = 28"), "target-critical=9")
        .shows("target = { hull = 0, status = 'destroyed', criticals = ['shaken', 'lose_10'] }");
}
