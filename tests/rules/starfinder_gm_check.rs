//! The GM's own checks, and modifiers that are aimed at one roll.

use crate::crewed::*;

#[test]
fn the_gm_names_who_rolls_which_skill_against_what_dc() {
    needs(8, pair("", ""), "Hero check engineer engineering dc 30 engineering=?");
    needs(5, pair("", ""), "Hero check gunner sense motive +7 dc 12 check=?");
}

#[test]
fn a_success_gives_its_labelled_bonus_to_the_named_roll_and_costs_no_action() {
    let orders =
        |die| format!("Hero check gunner culture +0 dc 10 gunnery+3 old war stories check={die}; {MOVES}; {SHOOT}");
    needs(7, pair("", ""), orders(10));
    needs(10, pair("", ""), orders(9));
    play(pair("", ""), orders(10).replace('?', "7")).tells("+ 3 old war stories");
}

#[test]
fn a_check_with_no_bonus_to_roll_is_refused() {
    play(pair("", ""), "Hero check gunner mysticism dc 10").refused("no bonus listed");
    play(pair("", ""), "Hero check engineer enginering dc 10").refused("did you mean \"engineering\"");
    play(pair("", ""), "Hero check engineer engineering").refused("needs its DC");
}

#[test]
fn a_modifier_aimed_at_one_roll_waits_for_that_roll_and_serves_once() {
    let scan = "Foe fly; Hero scan Foe computers=?";
    needs(6, pair("", ""), "modifier Hero computers+2; Hero divert engines engineering=?");
    needs(2, pair("", ""), format!("modifier Hero computers+2; Hero divert engines; {scan}"));
    needs(4, pair("", ""), format!("modifier Hero computers+2; Foe fly; Hero scan Foe computers=1; Hero fly; {scan}"));
}

#[test]
fn a_modifier_can_be_aimed_at_the_order_of_moving() {
    let orders = "modifier Hero helm-order-3 cramp; Hero pass helm-order=1 helm-order=10";
    play_rolling_for_order("", pair("", ""), orders).tells("29 = 10 (d20) + 22 piloting − 3 cramp");
}

#[test]
fn a_modifier_can_be_aimed_at_a_free_attack_point_defence_or_a_projectile() {
    needs(8, pair("", ""), "modifier Foe free-attack+2; Foe fly; Hero fly FFFF free-attack=?");
    let point = gun("properties = ['point +8']");
    needs(
        10,
        pair(&gun("speed = 10"), &point),
        format!("modifier Foe point-defence+2; {MOVES}; Hero shoot at Foe gunnery=10 point-defence=?"),
    );
    let orders = format!(
        "modifier Hero tracking+2; {MOVES}; Hero shoot at Foe gunnery=10; Foe fly; Hero fly; Hero pass tracking=?"
    );
    needs(8, pair(&gun("speed = 1"), ""), orders);
}
