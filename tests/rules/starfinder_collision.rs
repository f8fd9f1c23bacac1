//! Starfinder clauses 8 to 13: collision damage, and where the ships end up.

use crate::starfinder::*;

const SHIELDS: &str = "shields = { forward = 30, port = 30, starboard = 30, aft = 30 }";

#[test]
fn clause_8_damage_is_a_d4_times_half_the_speed_plus_a_d4_times_the_size_value() {
    let sizes = ["tiny", "small", "medium", "large", "huge", "gargantuan", "colossal", "supercolossal"];
    for (value, size) in (1..).zip(sizes) {
        ram(rammer(&format!("size = '{size}'")), target(""), HIT)
            .shows(format!("target.hull = {}", 200 - (3 * 4 + 2 * value)));
    }
}

#[test]
fn clause_8_speed_is_halved_before_multiplying() {
    // 3 × 3 + 6, not 21 / 2 + 6.
    ram(rammer(""), target(""), format!("--speed 7 {HIT}")).shows("target.hull = 185");
}

#[test]
fn clause_8_speed_is_the_statistic_however_short_the_run() {
    play([target(""), rammer("").at(0, 1)], format!("Target fly; Rammer ram Target FF {HIT}"))
        .shows("Target.hull = 182");
}

#[test]
fn clause_9_collision_prow_and_blocked_push_are_one_hit() {
    // 18 + 5 + 4 beats a Damage Threshold that no two of them would.
    ram(rammer(PROW), target("dt = 26"), format!("--blocked {HIT} prow=5")).shows("target.hull = 173");
}

#[test]
fn clause_9_the_side_crossed_decides_the_quadrant() {
    for (side, quadrant) in [
        ("front", "forward"),
        ("front-starboard", "starboard"),
        ("rear-starboard", "starboard"),
        ("rear", "aft"),
        ("rear-port", "port"),
        ("front-port", "port"),
    ] {
        ram(rammer(""), target(SHIELDS), format!("--side {side} {HIT}"))
            .shows(format!("target.shields.{quadrant} = 12"));
    }
}

#[test]
fn clause_9_on_the_map_the_side_follows_from_the_two_facings() {
    for (facing, quadrant) in [
        ("south", "forward"),
        ("southeast", "starboard"),
        ("northeast", "starboard"),
        ("north", "aft"),
        ("northwest", "port"),
        ("southwest", "port"),
    ] {
        play([target(SHIELDS).facing(facing), rammer("")], format!("Target fly; Rammer ram Target FFFF {HIT}"))
            .shows(format!("Target.shields.{quadrant} = 12"));
    }
}

#[test]
fn clause_10_the_rammer_takes_half_the_collision_alone_on_its_forward_quadrant() {
    // Half of 3 × 4 + 1 × 3, rounded down, and nothing for the prow or the blocked push.
    ram(rammer(PROW).with(SHIELDS), target(""), "--blocked --side rear piloting=11 gunnery=10 speed=3 size=1 prow=8")
        .shows("attacker.shields = { forward = 23, port = 30, starboard = 30, aft = 30 }");
}

#[test]
fn clause_10_a_hit_ends_the_move() {
    play([target(""), rammer("")], format!("Target fly; Rammer ram Target FFFRFFF {HIT}"))
        .shows("Rammer = { hex = [0, 0], facing = 'north' }");
}

#[test]
fn clause_11_the_target_is_pushed_one_hex_and_keeps_its_facing() {
    play([target("").facing("southeast"), rammer("")], format!("Target fly; Rammer ram Target FFFF {HIT}"))
        .shows("Target = { hex = [0, -1], facing = 'southeast' }, Rammer.hex = [0, 0]");
}

#[test]
fn clause_11_a_rammer_one_size_smaller_still_pushes() {
    ram(rammer(""), target("size = 'large'"), HIT).shows("movement = 'pushed'");
}

#[test]
fn clause_11_the_rammer_takes_the_hex_of_a_target_that_it_destroys() {
    play([target("hp = 5"), rammer("")], format!("Target fly; Rammer ram Target FFFF {HIT}"))
        .shows("Target.status = 'destroyed', Rammer.hex = [0, 0]");
}

#[test]
fn clause_12_a_blocked_push_adds_the_rammers_tier() {
    ram(rammer(""), target("tier = 9"), format!("--blocked {HIT}")).shows("movement = 'blocked', target.hull = 178");
    ram(rammer("tier = '1/2'"), target(""), format!("--blocked {HIT}")).shows("target.hull = 182");
}

#[test]
fn clause_12_after_a_blocked_push_the_target_stays_and_the_rammer_goes_back() {
    play([target(""), rammer(""), third("").at(0, -1)], format!("Target fly; Rammer ram Target FFFFF {HIT}"))
        .shows("Target = { hex = [0, 0], hull = 178 }, Rammer.hex = [0, 1], Third = { hex = [0, -1], hull = 200 }");
}

#[test]
fn clause_13_a_rammer_two_sizes_smaller_bounces() {
    play([target("size = 'huge'"), rammer("")], format!("Target fly; Rammer ram Target FFFF {HIT}"))
        .shows("Target = { hex = [0, 0], hull = 182 }, Rammer = { hex = [0, 1], facing = 'north', hull = 191 }");
}

#[test]
fn clause_13_a_bounce_adds_nothing_for_a_blocked_hex() {
    ram(rammer(""), target("size = 'huge'"), format!("--blocked {HIT}"))
        .shows("movement = 'bounced', target.hull = 182");
}

#[test]
fn clause_13_a_rammer_goes_back_to_the_last_free_hex_of_its_path() {
    let behind = || third("").named("Fourth").at(0, -1);
    for struck in [target(""), target("size = 'huge'")] {
        play([struck, rammer(""), third("").at(0, 1), behind()], format!("Target fly; Rammer ram Target FFFFF {HIT}"))
            .shows("Rammer.hex = [0, 2]");
    }
}

#[test]
fn corner_a_rammer_that_goes_back_keeps_its_facing_at_the_impact() {
    // It flew through [-1, 2] facing northeast, and turned north in Third's hex.
    let ships = [target("size = 'huge'"), rammer("").at(-3, 4).facing("northeast"), third("").at(0, 1)];
    play(ships, format!("Target fly; Rammer ram Target FFFLFF {HIT}"))
        .shows("Rammer = { hex = [-1, 2], facing = 'north' }");
}

#[test]
fn ruling_collision_dice_pooled_adds_up_that_many_d4s() {
    let pooled =
        |dice| ram(rammer(""), target(""), format!("--ruling collision-dice=pooled piloting=11 gunnery=10 {dice}"));
    pooled("speed=13 size=7").shows("target.hull = 180, attacker.hull = 190");
    pooled("speed=3 size=7").refused("4d4");
}

#[test]
fn ruling_collision_speed_hexes_moved_counts_the_run_up_to_the_target() {
    // Five hexes: 3 × 2 + 6.
    ram(rammer(""), target(""), format!("--ruling collision-speed=hexes-moved --hexes 5 {HIT}"))
        .shows("target.hull = 188");
    let orders = format!("Target fly; Rammer ram Target FFFFFFFF {HIT}");
    play_with("rulings.collision-speed = 'hexes-moved'", [target(""), rammer("").at(0, 4)], orders)
        .shows("Target.hull = 188");
}

#[test]
fn a_rammer_that_is_sent_back_goes_back_even_from_a_target_that_it_destroys() {
    let orders = format!("Target fly; Third fly; Rammer ram Target FFFFF {HIT}");
    let wrecked = "Target.status = 'destroyed', Rammer.hex = [0, 1]";
    play([target("hp = 5, size = 'huge'"), third(""), rammer("")], &orders).shows(wrecked);
    play([target("hp = 5"), third("").at(0, -1), rammer("")], &orders).shows(wrecked);
}
