//! The open crew actions, visual identification, and the science officer's ECM modules.

use crate::crewed::*;

#[test]
fn an_open_action_is_the_members_action_for_the_round() {
    play(pair("", ""), "Hero range-finding gunner by captain; Hero encourage gunner").refused("has already acted");
    play(pair("", ""), "Hero erratic-maneuvering by pilot; Foe fly; Hero fly FFFFFFFF").refused("this move allows 4");
}

#[test]
fn an_open_action_needs_a_rank_in_a_technical_skill_and_is_taken_once_a_round() {
    play(pair("", ""), "Hero erratic-maneuvering by gunner").refused("needs a rank in");
    play(pair("", ""), "Hero erratic-maneuvering; Hero erratic-maneuvering").refused("only once in a round");
}

#[test]
fn an_open_action_comes_before_any_ship_moves() {
    play(pair("", ""), "Foe fly; Hero range-finding gunner").refused("must wait");
}

#[test]
fn range_finding_gives_a_gunner_the_pilot_or_a_science_officer_1_on_one_check() {
    needs(9, pair("", ""), format!("Hero range-finding gunner; {MOVES}; {SHOOT}"));
    needs(5, pair("", ""), "Hero range-finding pilot; Foe fly; Hero evade piloting=?");
    needs(
        14,
        pair(TWO_GUNS, ""),
        format!("Hero range-finding gunner; {MOVES}; Hero fire-at-will at Foe gunnery=1 gunnery=?"),
    );
    play(pair("", ""), "Hero range-finding engineer").refused("helps only");
}

#[test]
fn prioritizing_a_calculation_adds_1_to_the_computers_bonus() {
    let orders = |shot| format!("Hero prioritize-calculation gunner; {MOVES}; Hero shoot at Foe {shot} gunnery=?");
    needs(6, pair("", ""), orders("with computer"));
    needs(10, pair("", ""), orders(""));
}

#[test]
fn a_readied_weapon_that_rests_a_round_deals_1_more_or_2_from_tier_6() {
    let hit = format!("{MOVES}; Hero shoot at Foe gunnery=15 damage=5");
    let rested = format!("Hero ready-weapon-system laser; {MOVES}; {hit}");
    play(pair("tier = 5", ""), &rested).shows("Foe.hull = 194");
    play(pair("tier = 6", ""), &rested).shows("Foe.hull = 193");
    let twice = format!("Hero ready-weapon laser; {MOVES}; Hero ready-weapon laser; {hit}");
    play(pair("tier = 5", ""), twice).shows("Foe.hull = 194");
    play(pair("", ""), format!("Hero ready-weapon laser; {hit}; {hit}")).shows("Foe.hull = 190");
    play(pair("", ""), format!("Hero ready-weapon laser; {MOVES}; {MOVES}; {hit}")).shows("Foe.hull = 195");
}

#[test]
fn erratic_maneuvering_gives_1_ac_against_an_enemy_that_makes_a_flyby() {
    let ships = || [foe("").facing("south"), hero("")];
    needs(
        11,
        ships(),
        format!("Hero erratic-maneuvering; Foe flyby Hero FFFF piloting=20 free-attack=1; Hero fly; {SHOT_AT}"),
    );
    needs(10, ships(), format!("Hero erratic-maneuvering; {MOVES}; {SHOT_AT}"));
}

const WATCHFUL: &str = "crew = [{ role = 'science-officer', computers = 20 }, { role = 'pilot', piloting = 20 }]";

#[test]
fn an_enemy_sees_through_a_feigned_disaster_with_computers_against_10_plus_the_feigners_tier_and_a_half() {
    needs(8, pair("", WATCHFUL), "Hero feign-disaster computers=?");
    let captained = "crew = [{ role = 'science-officer', computers = 20 }, { role = 'captain', computers = 10 }]";
    needs(18, pair("", captained), "Hero feign-disaster computers=?");
}

#[test]
fn an_enemy_that_is_fooled_has_minus_2_to_scan_and_to_piloting_within_1_hex() {
    needs(5, pair("", WATCHFUL), "Hero feign-disaster computers=7; Foe scan Hero computers=?");
    needs(3, pair("", WATCHFUL), "Hero feign-disaster computers=8; Foe scan Hero computers=?");
    needs(7, [foe(WATCHFUL), hero("").at(0, 1)], "Hero feign-disaster computers=7; Foe evade piloting=?");
    needs(5, pair("", WATCHFUL), "Hero feign-disaster computers=7; Foe evade piloting=?");
}

#[test]
fn disaster_can_be_feigned_once_in_a_fight() {
    play(pair("", ""), format!("Hero feign-disaster; {MOVES}; Hero feign-disaster")).refused("only once in a fight");
}

const LOOKOUT: &str = "crew = [{ role = 'pilot', piloting = 22, perception = 15 }]";

#[test]
fn visual_identification_is_perception_computers_or_engineering_against_10_plus_the_enemys_tier_and_a_half() {
    needs(10, pair(LOOKOUT, ""), "Hero visual-identification Foe perception=?");
    needs(3, pair("", ""), "Hero visual-identification Foe by engineer engineering=?");
}

#[test]
fn visual_identification_shows_one_item_at_a_time_and_never_the_armour_class() {
    let looks =
        |times| play(pair(LOOKOUT, "pcu = 90"), format!("Hero identify Foe perception=20; {MOVES}; ").repeat(times));
    looks(1).tells("speed 8, turn distance 1");
    looks(1).lacks("200 hull");
    looks(2).tells("200 hull and 0 shields when it is whole; 90 PCU");
    looks(3).tells("laser (turret, 2d6");
    looks(3).lacks("AC 15");
    looks(4).refused("nothing more to learn");
}

#[test]
fn visual_identification_goes_on_from_a_scan_but_not_in_the_same_round() {
    let scanned = "Foe fly; Hero scan Foe computers=4";
    play(pair("", ""), format!("{scanned}; Hero identify Foe")).refused("in a round in which it has used scan");
    play(pair("", ""), format!("{scanned}; Hero fly; Hero identify Foe by engineer engineering=3")).tells("200 hull");
}

const ECM: &str = "weapons = [{ name = 'digital strike conduit', arc = 'turret' }]";

#[test]
fn a_science_officer_activates_an_ecm_module_against_tl_and_2_more_with_shields() {
    let orders = format!("{MOVES}; Hero activate-ecm-module at Foe gunnery=?");
    // They have no gunnery, and 12 ranks in Computers.
    needs(8, pair(ECM, "tl = 20"), &orders);
    needs(10, pair(ECM, "tl = 20, shields.aft = 1"), &orders);
}

#[test]
fn an_ecm_module_scores_no_critical_and_no_gunner_can_fire_it() {
    play(pair(ECM, ""), format!("{MOVES}; Hero ecm at Foe gunnery=20")).lacks("natural 20:");
    play(pair(ECM, ""), format!("{MOVES}; Hero ecm at Foe gunnery=20")).tells("hacked by Hero");
    play(pair(ECM, ""), format!("{MOVES}; Hero shoot conduit at Foe")).refused("for a science officer");
}
