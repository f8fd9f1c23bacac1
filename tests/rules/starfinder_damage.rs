//! Starfinder clauses 14 to 16: shields, thresholds, criticals and ships out of the fight.

use crate::starfinder::*;

/// The same 18 damage as `HIT`, on a natural 20.
const NATURAL_20: &str = "piloting=11 gunnery=20 speed=3 size=2";

#[test]
fn clause_14_shields_absorb_first() {
    ram(rammer("shields.forward = 10"), target("shields.forward = 10"), HIT)
        .shows("target = { hull = 192, shields.forward = 0 }, attacker = { hull = 200, shields.forward = 1 }");
}

#[test]
fn clause_14_shields_count_as_they_are_now() {
    ram(rammer(""), target("shields.forward = 30, now.shields.forward = 3"), HIT).shows("target.hull = 185");
}

#[test]
fn clause_14_what_is_left_must_exceed_the_damage_threshold_and_then_all_of_it_counts() {
    ram(rammer("dt = 9"), target("shields.forward = 8, dt = 10"), HIT)
        .shows("target = { hull = 200, shields.forward = 0 }, attacker.hull = 200");
    ram(rammer("dt = 8"), target("shields.forward = 7, dt = 10"), HIT).shows("target.hull = 189, attacker.hull = 191");
}

#[test]
fn clause_15_total_hull_damage_must_exceed_a_multiple_of_the_critical_threshold() {
    ram(rammer(""), target("now.hp = 178"), HIT).shows("target = { hull = 160, criticals = [] }");
    ram(rammer(""), target("now.hp = 177"), format!("{HIT} target-critical=5"))
        .shows("target = { hull = 159, criticals = ['life_support'] }");
}

#[test]
fn clause_15_each_multiple_passed_is_a_critical_on_either_ship() {
    ram(
        rammer("ct = 8"),
        target("ct = 8"),
        format!("{HIT} target-critical=20 target-critical=70 attacker-critical=90"),
    )
    .shows("target.criticals = ['sensors', 'engines'], attacker.criticals = ['power_core']");
}

#[test]
fn clause_15_a_natural_20_that_damages_the_hull_is_one_more_critical_on_the_target() {
    ram(rammer(""), target("ct = 17"), format!("{NATURAL_20} target-critical=70 target-critical=70")).shows(
        "target = { hull = 182, criticals = ['engines', 'engines'], systems.engines = 'malfunctioning' },
        attacker.criticals = []",
    );
}

#[test]
fn clause_15_a_natural_20_that_shields_or_threshold_stop_is_no_critical() {
    for tough in ["shields.forward = 18", "dt = 18"] {
        ram(rammer(""), target(tough), NATURAL_20).shows("target = { hull = 200, criticals = [], systems = {} }");
    }
}

#[test]
fn clause_15_the_d100_picks_the_system() {
    let rows = [
        ([1, 10], "life_support"),
        ([11, 30], "sensors"),
        ([31, 60], "weapons"),
        ([61, 80], "engines"),
        ([81, 100], "power_core"),
    ];
    for ([low, high], system) in rows {
        ram(rammer(""), target(LASER).with("ct = 8"), format!("{HIT} target-critical={low} target-critical={high}"))
            .shows(format!("target.criticals = ['{system}', '{system}']"));
    }
}

#[test]
fn clause_15_a_ship_with_no_weapons_skips_that_row_but_a_prow_is_a_weapon() {
    let rolls = format!("{NATURAL_20} target-critical=45");
    ram(rammer(""), target(""), &rolls).shows("target.criticals = ['engines']");
    ram(rammer(""), target(PROW), &rolls).shows("target.systems.weapons_forward = 'glitching'");
}

#[test]
fn clause_15_a_die_picks_among_several_armed_arcs() {
    let turret = "weapons = [{ name = 'laser', arc = 'turret', damage = '2d6', range = 5 }]";
    for (die, arc) in (1..).zip(["forward", "port", "starboard", "aft"]) {
        ram(rammer(""), target(turret), format!("{NATURAL_20} target-critical=45 arc={die}"))
            .shows(format!("target.systems.weapons_{arc} = 'glitching'"));
    }
}

#[test]
fn clause_15_a_wrecked_system_passes_the_critical_on_and_last_to_the_crew() {
    let worn = target("ct = 8, now.systems = { engines = 'wrecked', power_core = 'malfunctioning' }");
    ram(rammer(""), worn, format!("{HIT} target-critical=70 target-critical=70"))
        .shows("target = { criticals = ['power_core', 'crew'], systems.power_core = 'wrecked' }");
}

#[test]
fn clause_15_a_failing_power_core_hampers_the_pilot() {
    for (core, needed) in [("glitching", 11), ("malfunctioning", 13), ("wrecked", 15)] {
        let rolling = |rolls| ram(rammer(&format!("now.systems.power_core = '{core}'")), target(""), rolls);
        rolling(format!("piloting={}", needed - 1)).shows("result = 'piloting_failed'");
        rolling(format!("piloting={needed} gunnery=1")).shows("result = 'missed'");
    }
}

#[test]
fn clause_16_a_ship_is_disabled_at_0_hull() {
    ram(rammer("now.hp = 10"), target("now.hp = 18"), HIT)
        .shows("target = { hull = 0, status = 'disabled' }, attacker = { hull = 1, status = 'active' }");
}

#[test]
fn clause_16_a_ship_is_destroyed_only_below_minus_its_maximum_and_rolls_no_criticals() {
    ram(rammer(""), target("hp = 9, ct = 9"), format!("{HIT} target-critical=20"))
        .shows("target = { hull = -9, status = 'disabled', criticals = ['sensors'] }");
    ram(rammer(""), target("hp = 9, ct = 9, now.hp = 8"), NATURAL_20)
        .shows("target = { hull = -10, status = 'destroyed', criticals = [] }");
}

#[test]
fn corner_a_destroyed_ship_leaves_the_map() {
    // Target's wreck is pushed to [0, -1], where Third may then stop.
    let ships = [target("hp = 5"), rammer(""), third("").at(0, -2).facing("south")];
    play(ships, format!("Target fly; Rammer ram Target FFFF {HIT}; Third fly F")).shows("Third.hex = [0, -1]");
}

#[test]
fn corner_the_fight_is_a_draw_when_no_ship_can_act() {
    play([target("now.hp = 18"), rammer("now.hp = 9")], format!("Target fly; Rammer ram Target FFFF {HIT}"))
        .shows("finished = true, winner = 'null'");
}

#[test]
fn the_last_side_able_to_act_wins_and_no_order_follows() {
    let (ships, orders) = (|| [target("now.hp = 18"), rammer("")], format!("Target fly; Rammer ram Target FFFF {HIT}"));
    play(ships(), &orders).shows("finished = true, winner = 'blue'");
    play(ships(), format!("{orders}; Rammer fly")).refused("fight is over");
}

/// Drifts half its speed of 8, to [0, 0].
fn hulk() -> Ship {
    target("now.hp = -1").at(-4, 0).facing("southeast")
}

#[test]
fn corner_a_disabled_ship_drifts_first_without_an_order() {
    play([rammer(""), hulk(), third("")], "Rammer fly").shows("Target = { hex = [0, 0], facing = 'southeast' }");
    play([rammer(""), hulk(), third("")], "Rammer fly; Target fly F").refused("disabled");
}

#[test]
fn corner_a_disabled_ship_fills_its_hex() {
    play([rammer(""), hulk(), third("")], "Rammer fly FFF").refused("where Target is");
}

#[test]
fn corner_a_disabled_ship_can_be_rammed() {
    play([rammer(""), hulk(), third("")], format!("Rammer ram Target FFFF {HIT}"))
        .shows("Target = { hex = [0, -1], hull = -19 }");
}

#[test]
fn corner_a_disabled_ship_loses_its_pilots_ranks_from_its_ac() {
    let adrift = || target("now.hp = -1, crew = [{ role = 'pilot', piloting = 10, ranks = 4 }]");
    ram(rammer(""), adrift(), "piloting=11 gunnery=5").shows("result = 'missed'");
    ram(rammer(""), adrift(), "piloting=11 gunnery=6").shows("result = 'hit'");
}

#[test]
fn ruling_thresholds_reached_counts_damage_equal_to_either_threshold() {
    let exact = || target("dt = 18, ct = 18");
    ram(rammer(""), exact(), HIT).shows("target = { hull = 200, criticals = [] }");
    ram(rammer(""), exact(), format!("--ruling thresholds=reached {HIT} target-critical=20"))
        .shows("target = { hull = 182, criticals = ['sensors'] }");
}
