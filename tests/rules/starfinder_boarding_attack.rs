//! The boarding attack: its modifiers, the Boarding Resistance, its results, and the fight on deck.

use crate::boarders::*;
use crate::support::Run;

fn attack(of_raider: &str, of_prize: &str, more: &str) -> Run {
    play_with(TEN, pair(of_raider, of_prize), boarding(more))
}

#[test]
fn the_printed_resistance_is_the_tier_alone_and_a_ruling_adds_10() {
    play(pair("", ""), boarding("boarding=1"))
        .tells("5 = 1 (d20) + 4 tier, against Boarding Resistance 4 (4 for tier): success");
    attack("", "", "boarding=1")
        .tells("5 = 1 (d20) + 4 tier, against Boarding Resistance 14 (10 + 4 for tier): failure");
}

#[test]
fn a_fractional_tier_is_rounded_down() {
    attack("", "tier = '1/2'", "boarding=1").tells("against Boarding Resistance 10: failure");
}

#[test]
fn the_party_attacks_again_as_each_round_begins() {
    attack("", "", &format!("boarding=15; {WAIT} boarding=15")).shows("Prize.complement = 16, round = 3");
}

#[test]
fn a_success_deals_a_critical_to_a_random_system() {
    attack("", "", "boarding=10 target-critical=70")
        .shows("Prize = { systems.engines = 'glitching', complement = 20 }");
    attack("", "", "boarding=14 target-critical=70").shows("Prize.complement = 20");
}

#[test]
fn a_success_by_5_also_incapacitates_a_tenth_of_the_complement() {
    attack("", "", "boarding=15 target-critical=70")
        .shows("Prize = { systems.engines = 'glitching', complement = 18 }");
    attack("", "complement = 9", "boarding=15").shows("Prize.complement = 8");
}

#[test]
fn a_failure_by_less_than_5_does_nothing() {
    attack("", "", "boarding=6").shows("Prize = { systems = {}, boarders = 4 }, Raider.complement = 20");
}

#[test]
fn a_failure_by_5_incapacitates_a_third_of_the_original_party_each_time() {
    let (large, twice) = ("complement = 45", format!("boarding=5; {WAIT} boarding=9"));
    attack(large, large, "boarding=5").shows("Prize.boarders = 6, Raider.complement = 42");
    // The 6 who are left are under a fifth of the defenders, and so roll at −4.
    attack(large, large, &twice).shows("Prize.boarders = 3, Raider.complement = 39");
}

#[test]
fn a_failure_by_10_incapacitates_the_whole_party() {
    attack("", "security = 1", "boarding=1").shows("Prize.boarders = 0, Raider.complement = 16");
    attack("", "security = 1", "boarding=2").shows("Prize.boarders = 3");
}

#[test]
fn the_complement_modifier_goes_by_the_partys_share_of_the_defenders() {
    for (boarders, total) in
        [(9, 6), (10, 10), (19, 10), (20, 14), (49, 14), (50, 16), (79, 16), (80, 18), (100, 18), (101, 22)]
    {
        attack("complement = 600", "complement = 100", &format!("{boarders} boarding=10"))
            .tells(&format!("{total} = 10 (d20)"));
    }
}

#[test]
fn training_adds_2_4_or_6_to_the_attack_and_to_the_resistance() {
    for (training, modifier) in [("skilled", 2), ("specialized", 4), ("elite", 6)] {
        let keys = format!("training = '{training}'");
        attack(&keys, "", "boarding=1").tells(&format!("{} = 1 (d20)", 5 + modifier));
        attack("", &keys, "boarding=1").tells(&format!("against Boarding Resistance {}", 14 + modifier));
    }
}

#[test]
fn security_adds_to_the_resistance() {
    attack("", "security = 3", "boarding=12").tells("16 = 12 (d20) + 4 tier, against Boarding Resistance 17");
}

#[test]
fn an_antipersonnel_weapon_counts_against_the_first_attack_and_again_once_it_is_reloaded() {
    let two_attacks = |between| attack("", "antipersonnel = 2", &format!("boarding=11; {between} {WAIT} boarding=9"));
    two_attacks("").tells("15 = 11 (d20) + 4 tier, against Boarding Resistance 16");
    two_attacks("").tells("13 = 9 (d20) + 4 tier, against Boarding Resistance 14");
    two_attacks("Prize reload-antipersonnel;").tells("13 = 9 (d20) + 4 tier, against Boarding Resistance 16");
}

#[test]
fn a_leader_adds_their_key_ability_and_chooses_the_system() {
    let lead = |die| attack(LED, "", &format!("; Raider lead-boarding-party Prize core boarding={die}"));
    lead(5).shows("Prize.systems = { power_core = 'glitching' }");
    lead(4).shows("Prize.systems = {}");
}

#[test]
fn leading_is_the_officers_action_for_that_round() {
    attack(LED, "", "; Raider lead Prize core boarding=4; Raider encourage pilot").refused("has already acted");
}

#[test]
fn leading_needs_a_key_ability_and_a_party() {
    attack("", "", "boarding=9; Raider lead Prize core").refused("no key ability");
    play(pair(LED, ""), "Raider lead Prize core").refused("no party aboard");
}

#[test]
fn a_die_that_is_typed_as_the_round_begins_waits_for_the_leaders() {
    attack(LED, "", "boarding=5; Raider lead Prize core").tells("14 = 5 (d20) + 4 tier + 5 for their leader");
}

#[test]
fn a_natural_20_by_a_led_party_deals_a_second_critical_under_the_ruling() {
    let orders = boarding("; Raider lead Prize core boarding=20 target-critical=70");
    let run = play_with("rulings.crew-criticals = 'on'", pair(LED, ""), orders);
    run.shows("Prize.systems = { power_core = 'glitching', engines = 'glitching' }");
}

/// Raider and its friend each put a party aboard Prize, and `more` follows.
fn two_parties(of_friend: &str, of_prize: &str, more: &str) -> Run {
    let friend = raider(of_friend).named("Friend").at(-3, -1).facing("southeast");
    let orders = "Friend ram Prize FFFF piloting=11 gunnery=10 speed=1 size=1; Raider board Prize";
    play_with(TEN, [prize(of_prize), raider(""), friend], format!("{RAM}; {orders}; {more}"))
}

#[test]
fn parties_that_stay_apart_attack_separately() {
    two_parties("", "", "Friend board Prize boarding=5 boarding=15")
        .shows("Raider.complement = 19, Prize.complement = 18");
}

const COMBINE: &str =
    "Friend board Prize boarding=9 boarding=9; Raider combine-parties Prize; Prize fly; Raider fly; Friend fly";

#[test]
fn combined_parties_add_their_numbers_and_average_their_training() {
    let orders = format!("{COMBINE} boarding=3");
    two_parties("training = 'elite'", "complement = 16, security = 3", &orders)
        .tells("+ 2 for their numbers + 3 training");
}

#[test]
fn combined_parties_lose_a_third_of_their_combined_number() {
    let run = two_parties("complement = 25", "", &format!("{COMBINE} boarding=5"));
    run.shows("Prize.boarders = 6");
    two_parties(
        "",
        "",
        &format!(
            "{COMBINE} boarding=9; Raider split-parties Prize; Prize fly; Raider fly; Friend fly boarding=9 boarding=9"
        ),
    )
    .shows("round = 4");
}

#[test]
fn an_officer_who_subdues_adds_their_key_ability_against_one_attack_or_half_of_it_against_all() {
    attack("", LED, "; Prize subdue-boarding-party boarding=14")
        .tells("18 = 14 (d20) + 4 tier, against Boarding Resistance 19");
    let subdue =
        |whom| two_parties("", LED, &format!("Friend board Prize; Prize subdue {whom} boarding=11 boarding=9"));
    subdue("").tells("15 = 11 (d20) + 4 tier, against Boarding Resistance 16");
    subdue("").tells("13 = 9 (d20) + 4 tier, against Boarding Resistance 16");
    subdue("Raider").tells("15 = 11 (d20) + 4 tier, against Boarding Resistance 19");
    subdue("Raider").tells("13 = 9 (d20) + 4 tier, against Boarding Resistance 14");
}

fn on_deck(of_prize: &str, more: &str) -> Run {
    play_with(&format!("{TEN}, rulings.deck-fight = 'pause'"), pair("", of_prize), boarding(more))
}

#[test]
fn a_fight_on_deck_has_a_cr_of_the_enemys_tier_less_1_and_a_step_either_way_by_the_resistance() {
    let rates = |keys, to_board, to_defend| {
        on_deck(keys, "").tells(&format!("CR {to_board} for player characters who board, and CR {to_defend} for"));
    };
    // The boarders have +4, so the gap is the tier + 6, or with 4 defenders the tier + 2.
    rates("tier = 8", 7, 3);
    rates("tier = 9", 7, 2);
    rates("tier = 3, complement = 4", 3, 4);
    rates("tier = 4, complement = 4", 3, 3);
}

#[test]
fn the_gm_records_the_fight_on_deck_as_one_of_the_attacks_results() {
    on_deck("", "; deck sabotaged target-critical=70")
        .shows("Prize = { systems.engines = 'glitching', complement = 20 }");
    on_deck("", "; deck overran target-critical=70")
        .shows("Prize = { systems.engines = 'glitching', complement = 18 }");
    on_deck("", "; deck repelled").shows("Prize.boarders = 3");
    on_deck("", "; deck routed").shows("Prize.boarders = 0");
    on_deck("", "; deck captured").shows("Prize.status = 'captured'");
}

#[test]
fn after_a_fight_on_deck_the_ships_have_a_round_and_then_it_pauses_again() {
    on_deck("", &format!("; deck held; {WAIT}; deck repelled")).shows("round = 3, Prize.boarders = 3");
}

#[test]
fn the_gm_can_roll_the_attack_after_all_and_cannot_record_a_fight_that_is_not_on() {
    on_deck("", "; next boarding=15").shows("Prize.complement = 18");
    play(pair("", ""), "deck captured").refused("not paused for a fight on deck");
}
