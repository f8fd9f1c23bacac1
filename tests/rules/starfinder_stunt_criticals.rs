//! Starfinder: the optional effects of a natural 20 on a stunt.

use crate::crewed::*;
use crate::support::{Run, duel};

const ON: &str = "ruling stunt-criticals=on";

fn rams(overrides: &str, flags: &str) -> Run {
    ram(starfinder(overrides), starfinder(""), format!("piloting=20 {flags}"))
}

#[test]
fn a_natural_20_on_a_stunt_does_nothing_more_unless_the_table_uses_the_optional_rule() {
    let run = rams("", "gunnery=9");
    run.shows("result = 'missed'");
    run.tells("stunt-criticals=off");
}

#[test]
fn a_natural_20_on_a_ram_adds_2_to_gunnery_and_the_tier_to_the_targets_damage() {
    // The collision is 3 × 4 + 2 × 3 = 18, and the rammer takes half of that alone.
    rams("", "--ruling stunt-criticals=on gunnery=8 speed=3 size=2").shows("target.hull = 178, attacker.hull = 191");
    rams("", "--ruling stunt-criticals=on gunnery=7").shows("result = 'missed'");
}

#[test]
fn a_natural_20_that_fails_the_stunt_earns_nothing() {
    rams("tier = 20", "--ruling stunt-criticals=on").shows("result = 'piloting_failed'");
}

#[test]
fn the_odds_count_a_natural_20_on_the_ram() {
    let odds = duel("odds", starfinder(""), starfinder(""), "--ruling stunt-criticals=on").object();
    // Piloting dice of 11 to 19 hit on 11 faces, and a 20 on 13.
    let hit = (9.0 * 11.0 + 13.0) / 400.0;
    assert!((odds["results"]["hit"].as_f64().unwrap() - hit).abs() < 1e-12, "{odds}");
}

#[test]
fn a_natural_20_makes_evading_worth_4_and_a_barrel_roll_evade() {
    needs(14, pair("", ""), format!("{ON}; Foe fly; Hero evade F piloting=20; {SHOT_AT}"));
    needs(12, pair("", ""), format!("{ON}; Foe fly; Hero barrel-roll F piloting=20; {SHOT_AT}"));
}

#[test]
fn a_natural_20_on_a_flyby_adds_2_to_its_first_shot() {
    let flyby = format!("{ON}; Foe fly; Hero flyby Foe FFFF piloting=20");
    needs(8, pair("", ""), format!("{flyby}; {SHOOT}"));
    needs(14, pair(TWO_GUNS, ""), format!("{flyby}; Hero fire-at-will gunnery=1 gunnery=?"));
}

#[test]
fn a_natural_20_that_lengthens_a_move_is_stated_for_the_gm() {
    for (stunt, leeway) in
        [("back-off 2", "full speed astern"), ("flip-and-burn 1", "before it flips"), ("slide port 2", "turn once")]
    {
        play(pair("", ""), format!("{ON}; Foe fly; Hero {stunt} piloting=20")).tells(leeway);
    }
}
