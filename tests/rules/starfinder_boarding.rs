//! How boarders get aboard, how many go, and what becomes of them and of the ship.

use crate::boarders::*;
use crate::support::ram;

const GUNNERS: &str = "crew = [{ role = 'pilot', piloting = 10, gunnery = 5 }, { role = 'gunner', gunnery = 5 }]";

fn armed(keys: &str) -> String {
    format!("{GUNNERS}, weapons = [{{ name = 'gun', arc = 'turret', damage = '1d6', range = 5, {keys} }}]")
}

fn shields(points: i32) -> String {
    format!("shields = {{ forward = {points}, port = {points}, starboard = {points}, aft = {points} }}")
}

#[test]
fn a_ram_that_damages_the_hull_lets_an_officer_send_a_party_in_that_rounds_gunnery_phase() {
    play_with(TEN, pair("", ""), boarding("boarding=9")).shows("Prize.boarders = 4, round = 2");
    play(pair("", ""), format!("{RAM}; next; {WAIT}; Raider board Prize")).refused("no way into Prize");
}

#[test]
fn a_ram_that_the_shields_stop_opens_no_way_aboard() {
    let ships = [prize(&shields(18)), raider(&armed("")), prize("").named("Third").at(9, 9)];
    play(ships, format!("{RAM}; Third fly; Raider board Prize")).refused("no way into Prize");
}

#[test]
fn directing_the_party_takes_an_officers_action() {
    let ships = pair(&armed(""), &armed(""));
    play(ships.clone(), boarding("; Raider shoot at Prize")).refused("has already acted");
    play(ships, format!("{RAM}; Raider shoot at Prize gunnery=1; Raider board Prize")).refused("has already acted");
}

#[test]
fn a_party_is_at_most_a_fifth_of_the_complement_or_4() {
    play_with(TEN, pair("complement = 54", "complement = 50"), boarding("boarding=9")).shows("Prize.boarders = 10");
    play_with(TEN, pair("complement = 6", ""), boarding("boarding=9")).shows("Prize.boarders = 4");
    play_with(TEN, pair("", ""), boarding("2 boarding=11")).shows("Prize.boarders = 2");
    play(pair("", ""), boarding("5")).refused("at most 4");
}

#[test]
fn a_ship_with_no_complement_uses_its_listed_crew_and_says_so_and_keeps_its_pilot() {
    let crew = "crew = [{ role = 'pilot', piloting = 10, gunnery = 5 }, { role = 'captain' }, { role = 'engineer' }]";
    let ships = [prize(""), starfinder(crew).named("Raider").side("blue").at(0, 3)];
    let run = play_with(TEN, ships, boarding("boarding=13"));
    run.shows("Prize.boarders = 2, Raider.complement = 3");
    run.tells("its listed crew of 3 are everyone aboard");
}

#[test]
fn officers_go_with_the_party_only_when_the_hands_run_out() {
    let orders = boarding("boarding=9; Raider encourage pilot captain=9");
    play_with(TEN, pair("complement = 6", ""), &orders).tells("encouragement");
    play_with(TEN, pair("complement = 5", ""), &orders).refused("captain is away with the boarders");
}

#[test]
fn hands_are_incapacitated_before_officers_and_the_pilot_last() {
    let encourage = "Prize encourage pilot captain=9";
    play(pair("", "now.casualties = 18"), encourage).tells("encouragement");
    play(pair("", "now.casualties = 19"), encourage).refused("captain has been incapacitated");
    play(pair("", "now.casualties = 19"), "Prize evade FFFFFFFF piloting=20").shows("Prize.hex = [0, -8]");
}

#[test]
fn half_of_the_incapacitated_recover_or_three_quarters_of_the_defenders_with_a_medical_bay() {
    let report = |keys: &str| {
        let dir = tempfile::TempDir::new().unwrap();
        prize(keys).write(&dir.path().join("ship.toml"));
        let output = assert_cmd::cargo::cargo_bin_cmd!("ramjam")
            .current_dir(&dir)
            .args(["ram", "gannet", "ship.toml", "--roll", "piloting=1,free-attack=1"])
            .output();
        String::from_utf8(output.unwrap().stdout).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    };
    assert!(report("now.casualties = 8").contains("4 will recover"));
    assert!(report("now.casualties = 8, medical_bay = true").contains("6 will recover"));
    assert!(report("now.boarders_lost = 8, medical_bay = true").contains("4 will recover"));
}

#[test]
fn a_gunner_secures_an_anchored_ship_alongside_for_no_damage_and_the_party_costs_no_action() {
    let ships = [prize(""), raider(&armed("properties = ['anchoring']")).at(0, 1)];
    let anchored = format!("{WAIT}; Raider shoot at Prize gunnery=10 damage=1; {WAIT}");
    let secured = format!("{anchored}; Raider shoot gun at Prize gunnery=10; Raider board Prize boarding=9");
    play_with(TEN, ships.clone(), secured).shows("Prize = { boarders = 4, hull = 199 }");
    let missed = format!("{anchored}; Raider shoot gun at Prize gunnery=9");
    play(ships, missed).shows("Prize.boarders = 0, round = 3");
}

#[test]
fn an_anchored_ship_that_is_not_alongside_cannot_be_secured() {
    let ships = [prize(&armed("")), raider(&armed("properties = ['anchoring']"))];
    let orders = format!("{WAIT}; Raider shoot at Prize gunnery=10 damage=1; {WAIT}; Raider shoot gun at Prize");
    play(ships, orders).refused("it is holding a ship");
}

const POD: &str = "speed = 8, properties = ['breaching pod 8']";

#[test]
fn a_breaching_pod_flies_as_a_tracking_weapon_and_has_its_own_size_of_party() {
    let orders = format!("{WAIT}; Raider shoot gun at Prize gunnery=10 damage=3 boarding=9");
    play_with(TEN, pair(&armed(POD), "dt = 5"), orders)
        .shows("Prize = { boarders = 8, hull = 197 }, Raider.complement = 20");
}

#[test]
fn a_breaching_pod_cannot_pierce_a_quadrant_that_has_shield_points() {
    let orders = format!("{WAIT}; Raider shoot gun at Prize gunnery=10");
    play(pair(&armed(POD), &shields(1)), orders).shows("Prize = { boarders = 0, hull = 200 }, Raider.complement = 12");
}

#[test]
fn those_in_a_pod_that_misses_are_out_of_the_fight_and_no_pod_is_launched_unasked() {
    play(pair(&armed(POD), ""), format!("{WAIT}; Raider shoot gun at Prize gunnery=9")).shows("Raider.complement = 12");
    play(pair(&armed(POD), ""), format!("{WAIT}; Raider fire")).refused("no weapon left");
}

const STING: &str = "Prize fly; Raider fly; Raider shoot at Prize gunnery=10 damage=3";

#[test]
fn a_pathogen_attacks_with_its_creatures_tier_and_a_complement_modifier_of_0() {
    let ships =
        pair(&format!("tier = 6, training = 'elite', {}", armed("properties = ['pathogen']")), "complement = 500");
    play_with(TEN, ships, format!("{STING} boarding=7")).tells("13 = 7 (d20) + 6 tier, against Boarding Resistance 14");
}

#[test]
fn a_pathogen_gets_in_only_through_the_hull() {
    play(pair(&armed("properties = ['pathogen']"), &shields(3)), STING).lacks("pathogen");
}

#[test]
fn life_science_against_10_plus_the_creatures_tier_and_a_half_gives_the_pathogen_minus_4() {
    let weaken =
        |die| format!("{STING} boarding=9; Prize weaken-pathogen life-science={die}; {WAIT}; next boarding=13");
    let ships = pair(&armed("properties = ['pathogen']"), "");
    play_with(TEN, ships.clone(), weaken(6)).tells("13 = 13 (d20) + 4 tier − 4 weakened");
    play_with(TEN, ships, weaken(5)).tells("17 = 13 (d20) + 4 tier, against");
}

#[test]
fn by_the_house_rule_a_successful_attack_takes_a_ship_that_has_lost_over_half_its_complement() {
    play_with(TEN, pair("", "now.casualties = 9"), boarding("boarding=15"))
        .shows("Prize.status = 'captured', winner = 'blue'");
    play_with(TEN, pair("", "now.casualties = 8"), boarding("boarding=15")).shows("Prize.status = 'active'");
    play_with(TEN, pair("", "now.casualties = 11"), boarding("boarding=9")).shows("Prize.status = 'active'");
}

#[test]
fn boarders_fight_on_when_their_own_ship_is_disabled_and_keep_the_prize_that_they_take() {
    let disabled = format!("{}; set Raider hull=0", boarding("boarding=10"));
    let ships = pair("", "now.casualties = 9");
    play_with(TEN, ships.clone(), &disabled).shows("Raider.status = 'disabled', finished = false");
    play_with(TEN, ships, format!("{disabled}; Prize fly boarding=15"))
        .shows("Prize = { side = 'blue', status = 'active' }, winner = 'blue'");
}

#[test]
fn under_the_other_ruling_the_defenders_fight_to_the_last() {
    let last = "rulings.capture = 'to-the-last'";
    play_with(last, pair("", "now.casualties = 17"), boarding("boarding=15")).shows("Prize.status = 'active'");
    play_with(last, pair("", "now.casualties = 18"), boarding("boarding=15")).shows("Prize.status = 'captured'");
}

#[test]
fn a_prize_can_change_sides_and_fight_on() {
    let ships = [prize("now.casualties = 9"), raider(""), prize("").named("Third").at(9, 9)];
    let orders = format!("{RAM}; Third fly; Raider board Prize boarding=15");
    let run = play_with("rulings.prize = 'changes-sides'", ships, orders);
    run.shows("Prize = { side = 'blue', status = 'active', boarders = 0 }, Raider.complement = 20, finished = false");
}

#[test]
fn boarders_are_lost_with_a_ship_that_is_destroyed() {
    let ships = [prize(""), raider(""), prize("").named("Third").at(9, 9)];
    let orders = format!("{RAM}; Third fly; Raider board Prize boarding=9; Prize takes 500 aft");
    play_with(TEN, ships, orders).shows("Raider.complement = 16");
}

#[test]
fn a_lone_ram_can_go_on_from_a_breach_to_the_boarding_attack() {
    let flags = "--side rear --board piloting=11 gunnery=10 speed=3 size=2 boarding=5 target-critical=70";
    let expected = "breached = true, boarding = 'overran', target = { complement = 18, systems.engines = 'glitching' }";
    ram(raider(""), prize(""), flags).shows(expected);
    ram(raider(""), prize(""), "--board piloting=11 gunnery=9").shows("breached = false, boarding = 'null'");
}

const FOUR: &str = "complement = 4, crew = [{ name = 'Cap', role = 'captain' }, { name = 'Pil', role = 'pilot', piloting = 10 },
    { name = 'Eng', role = 'engineer', engineering = 10, diplomacy = 10 }, { name = 'Gun', role = 'gunner', gunnery = 5 }]";

#[test]
fn a_fallen_captain_can_be_replaced_and_stays_fallen() {
    let ships = pair("", &format!("now.casualties = 1, {FOUR}"));
    play(ships.clone(), "Prize role Cap gunner").refused("incapacitated");
    play(ships.clone(), "Prize role Eng captain; Prize encourage Pil captain=9").tells("Eng");
    play(ships, "Prize role Eng captain; Prize role Cap gunner").refused("incapacitated");
}

#[test]
fn an_officer_falls_with_the_last_of_the_party_that_they_lead() {
    let led = |die| {
        let lead = format!("Raider lead Prize engines boarding={die}; Raider role captain gunner");
        play_with(TEN, pair(LED, "security = 10"), format!("{}; {lead}", boarding("")))
    };
    led(5).refused("incapacitated");
    led(6).refused("has already acted");
}

#[test]
fn a_second_party_is_a_fifth_of_the_whole_complement() {
    play(pair("complement = 50, now.casualties = 10", ""), boarding("boarding=1")).shows("Prize.boarders = 10");
}

#[test]
fn a_prow_with_a_pathogen_injects_it() {
    let prow = "weapons = [{ name = 'sting', arc = 'forward', damage = '1d4', properties = ['ramming', 'pathogen'] }]";
    play(pair(prow, ""), RAM).tells("is boarded by Raider's pathogen");
}

#[test]
fn a_ship_with_nobody_left_does_not_strike_back_with_its_spines() {
    play(pair("", "spines = '1d4', now.casualties = 19"), RAM).tells("spines");
    play(pair("", "spines = '1d4', now.casualties = 20"), RAM).lacks("spines");
}

#[test]
fn a_property_that_format_1_left_to_the_gm_is_not_refused_for_how_it_is_written() {
    for property in ["breaching pod", "breaching pod large", "hacking 2", "pathogens"] {
        play(pair(&armed(&format!("properties = ['{property}']")), ""), STING).tells(property);
    }
}
