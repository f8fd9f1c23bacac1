//! Rules that hold on every path through the game, and not only on the commonest.

use crate::crewed::*;

const JAM: &str = "Foe fly; Hero countermeasures Foe computers=15";
const TORPEDO: &str = "weapons = [{ name = 'gun', arc = 'turret', damage = '2d6', range = 5, speed = 10 }]";

#[test]
fn improved_countermeasures_spoil_free_attacks_point_defence_and_spines() {
    needs(10, pair("", ""), format!("{JAM}; Hero fly FFFF free-attack=20 free-attack=?"));
    let point = gun("properties = ['point +8']");
    needs(
        12,
        pair(TORPEDO, &point),
        format!("{JAM}; Hero fly; Hero shoot at Foe gunnery=10 point-defence=20 point-defence=?"),
    );
    needs(
        10,
        pair("", "spines = '1d4'"),
        format!("{JAM}; Hero ram Foe FFFF piloting=11 gunnery=10 spines=20 spines=?"),
    );
}

#[test]
fn improved_countermeasures_spoil_the_gunnery_check_of_a_ram() {
    let orders = "Hero countermeasures Foe computers=15; Hero fly; Foe ram Hero FFFF piloting=20 gunnery=20 gunnery=?";
    needs(10, [hero("").at(0, -3), foe("")], orders);
}

#[test]
fn point_defence_spends_a_shot_and_an_empty_weapon_makes_none() {
    let (point, shot) =
        (gun("properties = ['point +8', 'limited 1']"), format!("{MOVES}; Hero shoot at Foe gunnery=10"));
    play(pair(TORPEDO, &point), format!("{shot} point-defence=12; {shot} damage=5")).shows("Foe.hull = 195");
}

#[test]
fn point_defence_needs_no_gunner_and_suffers_damage_to_its_arc() {
    let point = format!("crew = [{{ role = 'pilot' }}], {}", gun("arc = 'aft', properties = ['point +8']"));
    let orders = format!("{MOVES}; Hero shoot at Foe gunnery=10 point-defence=?");
    needs(12, pair(TORPEDO, &point), &orders);
    needs(14, pair(TORPEDO, &format!("{point}, now.systems.weapons_aft = 'glitching'")), &orders);
}

#[test]
fn a_free_attack_is_never_made_with_a_melee_weapon_or_an_ecm_module() {
    for name in ["light hacksaw arm", "digital strike conduit"] {
        play(pair("", &format!("weapons = [{{ name = '{name}', arc = 'forward' }}]")), "Foe fly; Hero fly FFFF")
            .tells("no gunner and weapon");
    }
}

const DEFLECTOR: &str = "deflector = true, pcu = 100, shields = { forward = 5, port = 5, starboard = 5, aft = 5 }";

#[test]
fn power_to_a_deflector_takes_no_quadrant_past_its_maximum() {
    let divert = |now, share| {
        play(
            pair(&format!("{DEFLECTOR}, now.shields = {{ {now} }}"), ""),
            format!("Hero divert shields {share} engineering=6"),
        )
    };
    divert("aft = 1", "").shows("Hero.shields = { forward = 5, port = 5, starboard = 5, aft = 3 }");
    divert("aft = 1, port = 4, forward = 2", "")
        .shows("Hero.shields = { forward = 3, port = 5, starboard = 5, aft = 2 }");
    divert("aft = 1, port = 4", "port").shows("Hero.shields = { port = 5, aft = 1 }");
    divert("aft = 1", "forward").refused("full strength");
}

#[test]
fn only_a_natural_20_wears_a_deflector_by_2() {
    let shot = |die| {
        format!("Foe fly; Hero target Foe engines computers=15; Hero fly; Hero shoot at Foe gunnery={die} damage=12")
    };
    play(pair("", DEFLECTOR), shot(19)).shows("Foe.shields.aft = 4");
    play(pair("", DEFLECTOR), shot(20)).shows("Foe.shields.aft = 3");
}

#[test]
fn a_force_field_drains_the_shields_before_any_hit_of_the_phase_whoever_is_resolved_first() {
    let ships = || pair(&format!("shields.forward = 10, {}", gun("properties = ['force field 10']")), "");
    let [ours, theirs] = ["Hero shoot at Foe gunnery=15 damage=2", "Foe shoot at Hero gunnery=15 damage=12"];
    for [first, second] in [[ours, theirs], [theirs, ours]] {
        play(ships(), format!("{MOVES}; {first}; {second}"))
            .shows("Foe.hull = 188, Hero = { hull = 188, shields.forward = 0 }");
    }
}

#[test]
fn a_critical_after_a_quick_fix_is_the_systems_first_even_if_it_was_wrecked() {
    let orders = "Hero quick-fix engines engineering=16; Hero takes 41 aft target-critical=70";
    play(pair("now.systems.engines = 'wrecked'", ""), orders).shows("Hero.systems = { engines = 'glitching' }");
}

#[test]
fn a_patch_or_a_quick_fix_ends_an_emps_effect_and_does_not_cancel_the_next() {
    let zap = format!("{MOVES}; Foe shoot at Hero gunnery=15 rounds=4 target-critical=70");
    for repair in ["patch", "quick-fix"] {
        let repaired = format!("{zap}; Hero {repair} engines engineering=16");
        needs(6, pair("", &gun("properties = ['EMP']")), format!("{repaired}; Foe fly; Hero evade piloting=?"));
        needs(8, pair("", &gun("properties = ['EMP']")), format!("{repaired}; {zap}; Foe fly; Hero evade piloting=?"));
    }
}

#[test]
fn turning_in_place_goes_by_maneuverability_which_armour_does_not_change() {
    let orders = format!("Foe fly; Hero turn-in-place south; {SHOT_AT}");
    needs(10, pair("turn = 3, maneuverability = 'average'", ""), &orders);
    needs(8, pair("turn = 4, maneuverability = 'poor'", ""), &orders);
}

#[test]
fn a_vortex_leaves_a_clumsy_ship_clumsy() {
    let orders = format!("{MOVES}; Hero shoot at Foe gunnery=15 damage=2 rounds=2; Foe fly FFFFR");
    let vortex = gun("properties = ['vortex']");
    play(pair(&vortex, "speed = 12, turn = 4"), &orders).shows("Foe.facing = 'northeast'");
    play(pair(&vortex, "speed = 12, turn = 4, maneuverability = 'poor'"), &orders).refused("comes too soon");
}

#[test]
fn a_failed_flip_and_burn_or_barrel_roll_moves_half_the_ships_speed() {
    let ships = || [foe("").at(9, 0), hero("")];
    play(ships(), "Foe fly; Hero flip-and-burn 1 piloting=1").shows("Hero = { hex = [0, -1], facing = 'north' }");
    play(ships(), "Foe fly; Hero barrel-roll F piloting=1").shows("Hero.hex = [0, -1]");
}

#[test]
fn a_tracking_weapon_strikes_the_chosen_quadrant_after_a_flyby_and_otherwise_none_can_be_chosen() {
    let shot = "Hero shoot gun at Foe into port gunnery=10 damage=5";
    let ships = || pair(&gun("speed = 1"), "shields.port = 9");
    play(ships(), format!("Foe fly; Hero flyby Foe FFFFFF piloting=20; {shot}")).shows("Foe.shields.port = 4");
    play(ships(), format!("{MOVES}; {}", shot.replace("port", "aft"))).refused("none can be chosen");
}

#[test]
fn the_super_explosion_injector_deals_3d10_times_10() {
    let ships = [foe("hp = 2000"), hero("weapons = [{ name = 'super explosion injector', arc = 'forward' }]").at(0, 1)];
    play(ships, format!("{MOVES}; Hero shoot at Foe gunnery=15 damage=30")).shows("Foe.hull = 1700");
}

#[test]
fn a_ruling_says_whether_a_failed_demand_uses_the_one_try() {
    let orders =
        format!("Hero demand gunner captain=1; {MOVES}; Hero pass; Hero pass; Foe pass; Hero demand gunner captain=11");
    play(pair("", ""), &orders).refused("already in this fight");
    play_with("rulings.failed-demand = 'kept'", pair("", ""), &orders).tells("the captain's demand");
}

#[test]
fn a_ruling_says_whether_damaged_engines_lower_the_roll_for_the_helm() {
    let roll = |rulings| {
        play_rolling_for_order(
            rulings,
            pair("now.systems.engines = 'glitching'", ""),
            "Hero pass helm-order=1 helm-order=10",
        )
    };
    roll("").tells("32 = 10 (d20)");
    roll("rulings.helm-order-damage = 'counted'").tells("30 = 10 (d20)");
}

#[test]
fn a_ruling_says_whether_a_turret_suffers_the_worst_arc() {
    let ships = || pair("now.systems.weapons_aft = 'glitching'", "");
    needs(10, ships(), format!("{MOVES}; {SHOOT}"));
    needs(12, ships(), format!("ruling turret-damage=worst-arc; {MOVES}; {SHOOT}"));
}
