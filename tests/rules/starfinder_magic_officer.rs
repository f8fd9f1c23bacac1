//! The magic officer's actions.

use crate::crewed::*;

#[test]
fn an_arcane_laboratory_adds_2_to_mysticism() {
    needs(6, seven("", ""), "Hero eldritch-shot laser mysticism=?");
    needs(4, seven("arcane_laboratory = true", ""), "Hero eldritch-shot laser mysticism=?");
}

#[test]
fn an_eldritch_shot_makes_a_weapons_range_5_hexes_longer_for_one_attack() {
    let far = || [foe(""), hero(SEVEN).at(0, 10)];
    let charged = format!("Hero eldritch-shot laser mysticism=6; {MOVES}");
    needs(10, far(), format!("{charged}; {SHOOT}"));
    needs(12, far(), format!("{charged}; Hero shoot at Foe gunnery=1; {MOVES}; {SHOOT}"));
}

#[test]
fn an_eldritch_shot_does_not_work_for_a_point_weapon() {
    play(seven(&gun("properties = ['point +8']"), ""), "Hero eldritch-shot gun").refused("point weapon");
}

#[test]
fn precognition_adds_2_to_the_roll_for_the_order_of_moving() {
    let orders = |die| format!("Hero precognition mysticism={die}; Hero pass helm-order=1 helm-order=10");
    play_rolling_for_order("", seven("", ""), orders(6)).tells("34 = 10 (d20) + 22 piloting + 2 precognition");
    play_rolling_for_order("", seven("", ""), orders(5)).tells("32 = 10 (d20) + 22 piloting");
}

#[test]
fn scrying_is_a_scan_made_with_mysticism_in_the_engineering_phase() {
    needs(4, seven("", ""), "Hero scrying Foe mysticism=?");
    play(seven("", ""), "Hero scrying Foe mysticism=9").tells("AC 15, TL 15");
}

#[test]
fn a_mystic_haze_gives_1_ac_until_the_end_of_the_next_round() {
    let hazed = |rounds| format!("Hero mystic-haze mysticism=11; {}{SHOT_AT}", format!("{MOVES}; ").repeat(rounds));
    needs(11, seven("", ""), hazed(1));
    needs(11, seven("", ""), hazed(2));
    needs(10, seven("", ""), hazed(3));
    needs(10, seven("", &gun("speed = 10")), hazed(1).replace("laser", "gun"));
}

#[test]
fn a_mystic_haze_makes_the_enemy_keep_the_worse_of_two_rolls_to_scan_or_lock_on() {
    let science = "crew = [{ role = 'science-officer', computers = 10 }]";
    for action in ["scan", "lock-on"] {
        let orders = format!("Hero mystic-haze mysticism=11; Foe {action} Hero computers=20 computers=2");
        play(seven("", science), orders).tells("12 = 2 (d20) + 10 computers (the worse die");
    }
}

#[test]
fn psychic_currents_shorten_the_turn_distance_by_1() {
    let turn =
        |die| play(seven("turn = 2", ""), format!("Hero psychic-currents mysticism={die}; Foe fly; Hero fly FRFR"));
    turn(16).shows("Hero.facing = 'southeast'");
    turn(15).refused("comes too soon");
}

#[test]
fn the_haze_needs_6_ranks_the_currents_12_and_both_resolve() {
    play(seven("tier = 5", ""), "Hero mystic-haze").refused("6 ranks in mysticism");
    play(seven("tier = 11", ""), "Hero psychic-currents").refused("12 ranks in mysticism");
    play(seven("now.resolve = 0", ""), "Hero mystic-haze").refused("no Resolve");
    play(seven("now.resolve = 0", ""), "Hero psychic-currents").refused("no Resolve");
}

#[test]
fn each_action_is_taken_once_a_round_however_many_magic_officers_there_are() {
    let two = "crew = [{ role = 'magic-officer', count = 2, mysticism = 22 }]";
    play(seven(two, ""), "Hero eldritch-shot laser; Hero eldritch-shot laser").refused("only once in a round");
}
