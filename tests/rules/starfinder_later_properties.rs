//! Starfinder: the weapon properties of the later books.

use crate::crewed::*;

const HIT: &str = "Foe fly; Hero fly; Hero shoot gun at Foe gunnery=10";
const ECM: &str = "Foe fly; Hero fly; Hero ecm gun at Foe";
/// Foe has an engineer and a science officer who need 10 for DC 10 + T, and its shields can be restored.
const MANNED: &str =
    "pcu = 200, shields.aft = 10, crew = [{ role = 'pilot', piloting = 10 }, { role = 'gunner', gunnery = 5 },
    { role = 'engineer', engineering = 15 }, { role = 'science-officer', computers = 15 }]";

fn armed(properties: &str, of_foe: &str) -> [Ship; 2] {
    pair(&gun(&format!("properties = ['{}']", properties.replace(", ", "', '"))), of_foe)
}

/// Hero's science officer has 12 ranks, and so hits Foe's TL on a 3.
fn module(property: &str, class: &str, of_foe: &str) -> [Ship; 2] {
    let module = format!(
        "{{ name = 'gun', arc = 'turret', class = '{class}', damage = '0', range = 5, properties = ['{property}'] }}"
    );
    pair(&format!("weapons = [{module}, {}]", module.replace("'gun'", "'twin'").replace("turret", "aft")), of_foe)
}

#[test]
fn an_automated_weapon_fires_by_itself_with_the_ships_tier_unless_told_to_hold() {
    let round = format!("{MOVES}; Foe pass; Hero pass gunnery=?");
    needs(3, armed("automated", ""), &round);
    play(armed("automated", ""), format!("Hero free-attack hold; {MOVES}; Foe pass; Hero pass"))
        .shows("Foe.hull = 200");
    play(armed("automated", ""), format!("{HIT} damage=5; Foe pass")).shows("Foe.hull = 195, round = 2");
}

#[test]
fn half_of_a_burrowing_hit_passes_the_shields_and_the_damage_threshold_is_halved() {
    play(armed("burrowing", "shields.aft = 20"), format!("{HIT} damage=9"))
        .shows("Foe = { hull = 196, shields.aft = 15 }");
    play(armed("burrowing", "shields.aft = 2"), format!("{HIT} damage=9"))
        .shows("Foe = { hull = 193, shields.aft = 0 }");
    play(armed("burrowing", "dt = 10"), format!("{HIT} damage=6")).shows("Foe.hull = 194");
    play(armed("burrowing", "deflector = true, shields.aft = 5"), format!("{HIT} damage=9")).shows("Foe.hull = 194");
}

#[test]
fn a_burrowing_weapon_reaches_one_range_increment() {
    let [foe, hero] = armed("burrowing", "");
    play([foe, hero.at(0, 6)], HIT).refused("cannot fire");
}

#[test]
fn a_buster_spills_into_the_shields_on_each_side_and_then_is_halved() {
    let shields = "shields = { aft = 2, port = 1, starboard = 9, forward = 9 }";
    // 10 is left, of which the sides stop 1 and 5.
    play(armed("buster", shields), format!("{HIT} damage=12"))
        .shows("Foe = { hull = 198, shields = { aft = 0, port = 0, starboard = 4, forward = 9 } }");
    play(armed("buster", "deflector = true, shields.aft = 9"), format!("{HIT} damage=4")).shows("Foe.shields.aft = 7");
}

#[test]
fn after_a_buster_power_to_the_shields_is_5_harder() {
    needs(15, armed("buster", MANNED), format!("{HIT} damage=4; Foe divert shields engineering=?"));
    needs(10, armed("buster", MANNED), format!("{HIT} damage=4; Foe divert engines engineering=?"));
}

#[test]
fn a_suspending_hit_makes_that_quadrant_harder_to_restore() {
    needs(17, armed("suspending +7", MANNED), format!("{HIT} damage=4; Foe divert shields aft engineering=?"));
    needs(10, armed("suspending +7", MANNED), format!("{HIT} damage=4; Foe divert shields port engineering=?"));
}

#[test]
fn a_death_field_deals_its_least_to_the_hull_and_its_dice_to_the_crew() {
    let run = play(armed("death field 3d6", ""), format!("{HIT} damage=11 extra-damage=14"));
    run.shows("Foe.hull = 198");
    run.tells("everyone living aboard Foe takes 14");
    play(armed("death field 3d6", "shields.aft = 20"), format!("{HIT} damage=11")).tells("aboard Foe takes 3 damage");
}

#[test]
fn a_gravity_tether_adds_2_to_a_move_that_only_nears_its_target() {
    let [foe, hero] = armed("gravity tether", "");
    let (ships, chase) = ([foe, hero.at(0, 5)], format!("{HIT}; Foe fly FFFFFFFF"));
    play(ships.clone(), format!("{chase}; Hero fly FFFFFFFFFF")).shows("Hero.hex = [0, -5]");
    play(ships, format!("{chase}; Hero fly FRFRFRFFFFFF")).refused("");
}

#[test]
fn a_gravity_well_needs_diverted_power_and_halves_speed_for_a_round() {
    let well = format!("Hero divert weapons engineering=19; {ECM} gunnery=10");
    play(module("gravity well", "light", ""), ECM).refused("needs power diverted");
    play(module("gravity well", "light", ""), format!("{well}; Foe fly FFFFF")).refused("");
    play(module("gravity well", "light", ""), format!("{well}; Foe fly FFFF; Hero fly; Foe fly FFFFF"))
        .shows("Foe.hex = [0, -9]");
}

#[test]
fn a_hacked_computer_is_lost_and_its_bonus_becomes_a_penalty() {
    let hacked = |class| module("hacking", class, &format!("computer = {{ bonus = 2, nodes = 1 }}, {MANNED}"));
    let divert = format!("{ECM} gunnery=5; Foe divert engines engineering=?");
    needs(12, hacked("light"), &divert);
    needs(13, hacked("heavy"), &divert);
    needs(15, hacked("light"), format!("{}; Foe evade piloting=?", divert.replace('?', "1")));
    play(hacked("light"), format!("{ECM} gunnery=5; Foe divert engines with computer")).refused("no node free");
}

#[test]
fn anti_hacking_adds_to_tl_and_to_the_purge() {
    let guarded = || module("hacking", "light", &format!("equipment = ['anti-hacking systems (3)'], {MANNED}"));
    // TL 15, with 2 for the shields and 3 for the systems.
    needs(8, guarded(), format!("{ECM} gunnery=?"));
    needs(15, guarded(), format!("{ECM} gunnery=8; Foe purge-hack computers=?"));
}

#[test]
fn a_heavy_nav_scram_makes_the_pilot_keep_the_worse_of_two_rolls() {
    let evade = format!("{ECM} gunnery=10; Foe evade piloting=20 piloting=1");
    play(module("nav-scram", "heavy", ""), &evade).tells("failure");
    play(module("nav-scram", "light", ""), format!("{ECM} gunnery=10; Foe evade piloting=20")).lacks("failure");
}

#[test]
fn a_nav_scram_makes_the_roll_for_order_the_worse_of_two() {
    let orders =
        "Hero pass helm-order=1 helm-order=20; Foe fly; Hero fly; Hero ecm gun at Foe gunnery=10; Foe pass; Hero pass";
    play_rolling_for_order("", module("nav-scram", "light", ""), orders).tells("worse");
}

#[test]
fn a_rapid_jam_uses_two_modules_whatever_their_arcs_at_minus_4() {
    needs(
        7,
        module("nav-scram", "light", ""),
        format!("{MOVES}; Hero rapid-jam gun at Foe and twin at Foe gunnery=1 gunnery=?"),
    );
}

#[test]
fn insidious_electronics_cost_a_resolve_point_and_give_an_item_of_a_scan() {
    let run = play(module("nav-scram", "light", ""), format!("{MOVES}; Hero insidious gun at Foe gunnery=10"));
    run.tells("speed 8, turn distance 1");
    run.tells("Resolve");
}

#[test]
fn a_jamming_hit_stops_a_limited_weapon_for_the_next_round() {
    let ships = || armed("jamming", &gun("properties = ['limited fire 5']"));
    let shot = format!("{MOVES}; Foe shoot gun at Hero gunnery=1");
    play(ships(), format!("{HIT}; Foe shoot gun at Hero gunnery=1")).tells("miss");
    play(ships(), format!("{HIT}; {shot}")).refused("jammed");
    play(ships(), format!("{HIT}; {MOVES}; {shot}")).tells("miss");
}

#[test]
fn a_mystical_weapon_uses_the_better_of_the_two_gunnery_bonuses() {
    let crew = "crew = [{ role = 'pilot', piloting = 9 }, { role = 'gunner', gunnery = 5, mystical_gunnery = 8 }]";
    for (properties, die) in [("mystical", 7), ("restricted", 10)] {
        let [foe, hero] = armed(properties, "");
        needs(die, [foe, hero.with(crew)], format!("{MOVES}; Hero shoot gun at Foe gunnery=?"));
    }
}

#[test]
fn a_crew_that_fails_its_save_against_numbing_has_minus_2() {
    // The DC is 28, and Foe adds its tier of 10.
    needs(17, armed("numbing", ""), format!("{HIT} fortitude=17 short-rounds=1; Foe evade piloting=?"));
    needs(15, armed("numbing", ""), format!("{HIT} fortitude=18; Foe evade piloting=?"));
    play(armed("numbing", "shields.aft = 20"), HIT).lacks("Fortitude");
}

#[test]
fn an_orbital_weapon_is_at_minus_4_or_minus_2_by_the_targets_size() {
    for (size, die) in [("medium", 14), ("gargantuan", 12), ("colossal", 10)] {
        needs(
            die,
            armed("orbital 3", &format!("size = '{size}'")),
            format!("{MOVES}; Hero shoot gun at Foe gunnery=?"),
        );
    }
}

#[test]
fn hull_damage_wrecks_a_pod_and_a_critical_to_its_arc_explodes_its_shots() {
    let ships = || pair("", &gun("arc = 'aft', properties = ['pod', 'limited fire 3']"));
    let hit = format!("{MOVES}; Hero shoot laser at Foe damage=5");
    play(ships(), format!("{hit} gunnery=10; {MOVES}; Foe shoot gun at Hero")).refused("wrecked it");
    play(ships(), format!("{hit} gunnery=20 target-critical=40; Foe pass")).shows("Foe.hull = 189");
}

#[test]
fn a_rail_weapon_adds_its_dice_for_each_5_by_which_it_hits() {
    let shot = |rolls| play(armed("rail 1d8", ""), format!("{MOVES}; Hero shoot gun at Foe damage=4 {rolls}"));
    shot("gunnery=14").shows("Foe.hull = 196");
    shot("gunnery=15 extra-damage=8").shows("Foe.hull = 188");
    play(armed("rail 1d8", ""), format!("{MOVES}; Hero broadside forward at Foe")).refused("no weapon left");
    needs(
        10,
        armed("rail 1d8", ""),
        format!("{MOVES}; Hero lock-on Foe computers=20; Hero shoot gun at Foe gunnery=?"),
    );
}

#[test]
fn a_smoldering_hit_burns_again_as_the_next_round_ends() {
    let hit = format!("{HIT} damage=4; Foe pass");
    play(armed("smoldering 2d4", ""), &hit).shows("Foe.hull = 196");
    play(armed("smoldering 2d4", ""), format!("{hit}; {MOVES}; Foe pass; Hero pass extra-damage=7"))
        .shows("Foe.hull = 189");
}

#[test]
fn spores_deal_a_critical_each_round_until_they_are_cleared() {
    let hit = format!("{HIT} damage=12 target-critical=70; Foe pass");
    play(armed("spore", MANNED), &hit).shows("Foe.systems.engines = 'glitching'");
    play(armed("spore", MANNED), format!("{hit}; Foe fly")).shows("Foe.systems.engines = 'malfunctioning'");
    play(armed("spore", MANNED), format!("{hit}; Foe clear-spores engineering=10; Foe fly")).shows("Foe.systems = {}");
    needs(10, armed("spore", MANNED), format!("{hit}; Foe clear-spores engineering=?"));
}

#[test]
fn a_teleportation_hit_moves_its_target_or_changes_places_as_the_round_ends() {
    let teleport = |order| play(armed("teleportation 2", ""), format!("{HIT}; Hero {order} Foe; Foe pass"));
    teleport("teleport-away").shows("Foe.hex = [0, -2]");
    teleport("teleport-closer").shows("Foe.hex = [0, 2]");
    teleport("swap-places").shows("Foe.hex = [0, 3], Hero.hex = [0, 0]");
    play(armed("teleportation 2", "size = 'huge'"), format!("{HIT}; Hero teleport-away Foe")).refused("needs a hit");
}

#[test]
fn vandal_drones_take_hull_in_each_later_gunnery_phase_until_they_are_removed() {
    let (ships, hit) = (|| armed("vandal drones 1d4", MANNED), format!("{HIT} damage=12; Foe pass"));
    play(ships(), format!("{hit}; {MOVES}; Hero pass extra-damage=3")).shows("Foe.hull = 195");
    needs(20, ships(), format!("{hit}; Foe remove-drones engineering=?"));
    play(ships(), format!("{hit}; Foe barrel-roll FFFF piloting=20; Hero fly; Hero pass")).shows("Foe.hull = 198");
}
