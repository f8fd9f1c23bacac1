//! The optional results of a natural 20 on each crew action. Those of stunts have their own file.

use crate::crewed::*;
use crate::support::Run;

const ON: &str = "ruling crew-criticals=on";

fn on(ships: [Ship; 2], orders: impl AsRef<str>) -> Run {
    play(ships, format!("{ON}; {}", orders.as_ref()))
}

fn then_needs(die: i32, ships: [Ship; 2], orders: impl AsRef<str>) {
    needs(die, ships, format!("{ON}; {}", orders.as_ref()));
}

#[test]
fn without_the_ruling_a_natural_20_does_no_more_and_with_it_the_check_must_still_succeed() {
    needs(8, pair("", ""), format!("Hero encourage gunner captain=20; {MOVES}; {SHOOT}"));
    on(pair("tier = 20", ""), "Hero orders gunner captain=20").lacks("Natural 20");
}

#[test]
fn the_ruling_includes_the_stunts() {
    then_needs(14, pair("", ""), format!("Foe fly; Hero evade piloting=20; {SHOT_AT}"));
}

#[test]
fn a_demand_can_be_made_once_more() {
    let twice = format!(
        "Hero demand gunner captain=20; {MOVES}; Hero pass; Hero pass; Foe pass; Hero demand gunner captain=11"
    );
    on(pair("", ""), &twice).shows("round = 2");
    on(pair("", ""), twice.replace("=20", "=19")).refused("already in this fight");
}

#[test]
fn encouragement_gives_4() {
    then_needs(6, pair("", ""), format!("Hero encourage gunner captain=20; {MOVES}; {SHOOT}"));
}

#[test]
fn a_moving_speech_also_gives_2_to_every_check_of_the_phase() {
    then_needs(8, pair("", ""), format!("Hero speech gunnery captain=20; {MOVES}; {SHOOT} gunnery=1"));
}

#[test]
fn orders_leave_the_captain_another_action() {
    on(pair("", ""), "Hero orders pilot captain=19; Hero encourage gunner").refused("has already acted");
    on(pair("", ""), "Hero orders pilot captain=20; Hero encourage gunner captain=9").tells("encouragement");
}

#[test]
fn a_taunt_covers_all_three_phases() {
    then_needs(12, pair("", ""), format!("Hero taunt Foe helm captain=20 rounds=1; {MOVES}; {SHOT_AT}"));
}

#[test]
fn a_hard_turn_improves_maneuverability_for_the_whole_move() {
    on(seven("turn = 3", ""), "Foe fly; Hero hard-turn athletics=20; Hero fly FFRFFR")
        .shows("Hero.facing = 'southeast'");
    on(seven("turn = 3", ""), "Foe fly; Hero hard-turn athletics=20; Hero fly FR").refused("comes too soon");
}

#[test]
fn panel_access_and_realignment_let_the_next_divert_and_scan_be_rolled_twice() {
    then_needs(6, seven("", ""), "Hero panel-access athletics=20; Hero divert engines engineering=1 engineering=?");
    then_needs(4, seven("", ""), "Foe fly; Hero realign athletics=20; Hero scan Foe computers=1 computers=?");
}

#[test]
fn maximized_speed_lasts_to_the_end_of_the_next_round() {
    let later = |rounds| {
        let rest = format!("{MOVES}; ").repeat(rounds);
        on(
            seven("", ""),
            format!("Foe fly; Hero maximize-speed athletics=20; Hero fly; {rest}Foe fly; Hero fly FRFFFFFFFFF"),
        )
    };
    later(0).shows("Hero.hex = [9, -7]");
    later(1).refused("this move allows 8");
}

#[test]
fn targeting_aid_serves_every_gunner_against_one_ship() {
    let crew = "crew = [{ role = 'chief-mate', athletics = 22 }, { role = 'gunner', count = 2, gunnery = 5 }]";
    let orders = format!(
        "Hero targeting-aid gunner 1 athletics=20; {MOVES}; Hero fire-at-will at Foe by gunner 2 gunnery=1 gunnery=?"
    );
    then_needs(10, seven(&format!("{crew}, {TWO_GUNS}"), ""), orders);
}

#[test]
fn power_to_the_engines_also_shortens_the_turn_distance() {
    on(pair("turn = 2", ""), "Hero divert engines engineering=20; Foe fly; Hero fly FRFR")
        .shows("Hero.facing = 'southeast'");
}

#[test]
fn power_to_the_science_equipment_lets_science_officers_roll_twice() {
    then_needs(2, pair("", ""), "Hero divert science engineering=20; Foe fly; Hero scan Foe computers=1 computers=?");
}

#[test]
fn power_to_the_shields_restores_a_tenth_of_the_pcu() {
    on(pair("shields.aft = 30, now.shields.aft = 0", ""), "Hero divert shields aft engineering=20")
        .shows("Hero.shields.aft = 20");
}

#[test]
fn power_to_the_weapons_counts_each_1_as_the_dies_highest_face() {
    let orders = format!("Hero divert weapons engineering=20; {MOVES}; Hero shoot at Foe gunnery=10");
    on(pair("weapons = [{ name = 'gun', arc = 'turret', damage = '9d2', range = 5 }]", ""), &orders)
        .shows("Foe.hull = 182");
    on(pair("", ""), &orders).tells("1s count as 6");
}

#[test]
fn an_overpower_gives_one_system_the_natural_20_of_a_divert() {
    let run = on(pair("", ""), "Hero overpower engines weapons science engineering=20");
    run.tells("count as their highest face");
    run.lacks("turn distance −1");
}

const GLITCHING: &str = "now.systems.engines = 'glitching'";

#[test]
fn holding_a_system_together_lasts_1d4_rounds() {
    let evade =
        |rounds| format!("Hero hold-together engineering=20 rounds={rounds}; {MOVES}; Foe fly; Hero evade piloting=?");
    then_needs(6, pair(GLITCHING, ""), evade(2));
    then_needs(8, pair(GLITCHING, ""), evade(1));
}

#[test]
fn a_patch_takes_the_next_critical_in_place_of_the_system() {
    let hit = "Hero takes 41 aft target-critical=70";
    on(pair(GLITCHING, ""), format!("Hero patch engineering=20; {hit}")).shows("Hero.systems.engines = 'glitching'");
    on(pair(GLITCHING, ""), format!("Hero patch engineering=20; {hit}; {hit}"))
        .shows("Hero.systems.engines = 'malfunctioning'");
    on(pair(GLITCHING, ""), format!("Hero patch engineering=19; {hit}"))
        .shows("Hero.systems.engines = 'malfunctioning'");
}

#[test]
fn a_quick_fix_lasts_a_day() {
    on(pair(GLITCHING, ""), "Hero quick-fix engineering=20").tells("lasts for a day");
}

#[test]
fn an_eldritch_shot_counts_that_attacks_1s_as_2() {
    let ships = seven("weapons = [{ name = 'gun', arc = 'turret', damage = '9d2', range = 5 }]", "");
    on(ships, format!("Hero eldritch-shot gun mysticism=20; {MOVES}; Hero shoot at Foe gunnery=10"))
        .shows("Foe.hull = 182");
}

#[test]
fn a_mystic_haze_gives_2_to_ac_and_tl() {
    let orders = format!("Hero mystic-haze mysticism=20; {MOVES}; Foe shoot at Hero gunnery=?");
    then_needs(12, seven("", ""), &orders);
    then_needs(12, seven("", &gun("speed = 10")), &orders);
}

#[test]
fn precognition_gives_4() {
    let orders = format!("{ON}; Hero precognition mysticism=20; Hero pass helm-order=1 helm-order=10");
    play_rolling_for_order("", seven("", ""), orders).tells("+ 4 precognition");
}

#[test]
fn psychic_currents_add_2_to_speed() {
    on(seven("", ""), "Hero psychic-currents mysticism=20; Foe fly; Hero fly FRFFFFFFFFF").shows("Hero.hex = [9, -7]");
}

#[test]
fn a_scan_or_scrying_gives_the_next_hit_on_the_hull_a_quarters_chance_of_a_critical() {
    for finding in ["Hero scrying Foe mysticism=20; Foe fly", "Foe fly; Hero scan Foe computers=20"] {
        let shot =
            |rolls| on(seven("", ""), format!("{finding}; Hero fly; Hero shoot at Foe gunnery=10 damage=5 {rolls}"));
        shot("weakness=25 target-critical=70").shows("Foe.systems = { engines = 'glitching' }");
        shot("weakness=26").shows("Foe.systems = {}");
    }
}

#[test]
fn a_gambit_gives_4_to_ac_and_a_maneuver_the_2_of_an_evade() {
    then_needs(14, pair("", ""), format!("Foe fly; Hero gambit piloting=20; Hero fly; {SHOT_AT}"));
    then_needs(12, pair("", ""), format!("Foe fly; Hero maneuver piloting=20; Hero fly; {SHOT_AT}"));
}

#[test]
fn an_ecm_module_or_improved_countermeasures_gives_the_enemys_gunners_minus_2() {
    let ecm = "weapons = [{ name = 'digital strike conduit', arc = 'turret' }]";
    then_needs(12, pair(ecm, ""), format!("{MOVES}; Hero ecm at Foe gunnery=20; {SHOT_AT}"));
    then_needs(
        12,
        pair("", ""),
        format!("Foe fly; Hero countermeasures Foe computers=20; Hero fly; {SHOT_AT} gunnery=20"),
    );
}

#[test]
fn balancing_first_restores_a_twentieth_of_the_pcu() {
    let shields =
        "shields = { forward = 10, port = 10, starboard = 10, aft = 10 }, now.shields = { port = 0, aft = 2 }";
    on(pair(shields, ""), "Foe fly; Hero balance computers=20")
        .shows("Hero.shields = { forward = 8, port = 8, starboard = 8, aft = 8 }");
}

#[test]
fn locking_on_makes_a_19_critical() {
    let orders =
        "Foe fly; Hero lock-on Foe computers=20; Hero fly; Hero shoot at Foe gunnery=19 damage=5 target-critical=70";
    on(pair("", ""), orders).shows("Foe.systems = { engines = 'glitching' }");
}

#[test]
fn a_targeted_system_stays_targeted_for_the_round() {
    let orders = "Foe fly; Hero target-system Foe engines computers=20; Hero fly; Hero fire-at-will at Foe gunnery=19 gunnery=19";
    on(pair(TWO_GUNS, ""), orders).shows("Foe.systems = { engines = 'malfunctioning' }");
}
