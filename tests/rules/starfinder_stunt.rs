//! Starfinder clauses 1 to 7: declaring Ramming Speed, and its two checks.

use crate::starfinder::*;

#[test]
fn clause_1_malfunctioning_or_wrecked_engines_bar_the_stunt() {
    ram(rammer("now.systems.engines = 'malfunctioning'"), target(""), "").refused("malfunctioning engines");
    ram(rammer("now.systems.engines = 'wrecked'"), target(""), "").refused("wrecked engines");
}

#[test]
fn clause_1_glitching_engines_allow_it_at_minus_2() {
    let glitching = || rammer("now.systems.engines = 'glitching'");
    ram(glitching(), target(""), "piloting=12").shows("result = 'piloting_failed'");
    ram(glitching(), target(""), "piloting=13 gunnery=11").shows("result = 'missed'");
    ram(glitching(), target(""), "piloting=13 gunnery=12").shows("result = 'hit'");
}

#[test]
fn clause_2_the_target_must_have_moved() {
    play([rammer(""), target("")], "Rammer ram Target FFFF").refused("has not moved");
}

#[test]
fn clause_2_the_target_must_be_an_enemy() {
    play([target("").side("blue"), rammer(""), third("")], "Target fly; Rammer ram Target FFFF")
        .refused("not an enemy");
}

#[test]
fn clause_3_turn_distance_grows_by_2_but_not_past_4() {
    for (usual, ramming) in [(0, 2), (1, 3), (2, 4), (3, 4), (4, 4), (5, 5)] {
        let turning_after = |hexes| {
            let ships = [target(""), rammer(&format!("turn = {usual}")).at(0, 1)];
            play(ships, format!("Target fly; Rammer ram Target {}RF piloting=1", "F".repeat(hexes)))
        };
        turning_after(ramming).shows("Rammer.facing = 'northeast'");
        turning_after(ramming - 1).refused("too soon");
    }
}

#[test]
fn clause_3_the_path_is_no_longer_than_the_ships_speed() {
    let ships = || [target(""), rammer("speed = 4")];
    play(ships(), "Target fly; Rammer ram Target FFFF piloting=1").shows("Rammer.hex = [0, -1]");
    play(ships(), "Target fly; Rammer ram Target FFFFF").refused("move allows 4");
}

#[test]
fn clause_3_the_path_crosses_the_targets_hex() {
    play([target(""), rammer("")], "Target fly; Rammer ram Target FF").refused("never enters");
}

#[test]
fn clause_3_the_path_ends_in_a_free_hex() {
    play([target(""), rammer("")], "Target fly; Rammer ram Target FFF").refused("ram-path");
    play([target(""), rammer(""), third("").at(0, -1)], "Target fly; Rammer ram Target FFFF").refused("where Third is");
}

#[test]
fn clause_4_the_dc_is_15_plus_one_and_a_half_times_the_rammers_tier() {
    for (tier, dc) in [("'1/2'", 15), ("1", 16), ("4", 21), ("5", 22), ("10", 30)] {
        let totalling = |total: i32, gunnery| {
            ram(rammer(&format!("tier = {tier}")), target("tier = 20"), format!("piloting={} {gunnery}", total - 10))
        };
        totalling(dc - 1, "").shows("result = 'piloting_failed'");
        totalling(dc, "gunnery=1").shows("result = 'missed'");
    }
}

#[test]
fn clause_4_a_natural_20_does_not_pass_a_piloting_check_by_itself() {
    ram(rammer("tier = 20"), target(""), "piloting=20 --ruling natural-rolls=automatic")
        .shows("result = 'piloting_failed'");
}

#[test]
fn clause_5_a_failed_stunt_flies_its_whole_path() {
    play([target(""), rammer("")], "Target fly; Rammer ram Target FFFFRF piloting=10")
        .shows("Rammer = { hex = [1, -2], facing = 'northeast' }, Target = { hex = [0, 0], hull = 200 }");
}

#[test]
fn clause_6_the_pilots_gunnery_must_reach_the_targets_ac() {
    let crew = "crew = [{ role = 'pilot', piloting = 10, gunnery = 2 }, { role = 'gunner', gunnery = 12 }]";
    ram(rammer(crew), target("ac = 18, tl = 10"), "piloting=11 gunnery=15").shows("result = 'missed'");
    ram(rammer(crew), target("ac = 18, tl = 25"), "piloting=11 gunnery=16").shows("result = 'hit'");
}

#[test]
fn clause_7_a_miss_provokes_no_free_attack() {
    ram(rammer(""), target(LASER), "piloting=11 gunnery=9")
        .shows("result = 'missed', movement = 'passed', free_attack = false, attacker.hull = 200, target.hull = 200");
}

#[test]
fn clause_7_a_miss_flies_its_whole_path() {
    play([target(LASER), rammer("")], "Target fly; Rammer ram Target FFFFF piloting=11 gunnery=9")
        .shows("Rammer = { hex = [0, -2], hull = 200 }");
}

#[test]
fn corner_a_path_that_enters_the_targets_hex_twice_rams_on_the_first_entry() {
    // Six sides of a hexagon, two hexes each, lead back through the target.
    let ships = || [target(""), rammer("speed = 14, turn = 0").at(0, 1)];
    let orders = "Target fly; Rammer ram Target FFRFFRFFRFFRFFRFFRFF piloting=11";
    play_with("rulings.collision-speed = 'hexes-moved'", ships(), format!("{orders} gunnery=10 size=2"))
        .shows("Target.hull = 194");
    play(ships(), format!("{orders} gunnery=9")).shows("Target.hull = 200, Rammer.hex = [0, -1]");
}

#[test]
fn ruling_ram_path_to_target_lets_the_path_end_on_the_target() {
    let at_full_reach = |rolls| {
        let orders = format!("Target fly; Rammer ram Target FFFFFFFF {rolls}");
        play_with("rulings.ram-path = 'to-target'", [target(""), rammer("").at(0, 8)], orders)
    };
    at_full_reach(HIT).shows("Rammer.hex = [0, 0], Target = { hex = [0, -1], hull = 182 }");
    at_full_reach("piloting=11 gunnery=9").shows("Rammer.hex = [0, 1]");
    at_full_reach("piloting=10").shows("Rammer.hex = [0, 1]");
}

#[test]
fn ruling_natural_rolls_automatic_hits_on_a_20_and_misses_on_a_1() {
    for (ac, die, plain, automatic) in [(30, 20, "missed", "hit"), (6, 1, "hit", "missed")] {
        let under =
            |ruling| ram(rammer(""), target(&format!("ac = {ac}")), format!("piloting=11 gunnery={die} {ruling}"));
        under("").shows(format!("result = '{plain}'"));
        under("--ruling natural-rolls=automatic").shows(format!("result = '{automatic}'"));
    }
}
