//! Foundry's characters as a ship's player characters, and moving a crew to another ship.

use serde_json::json;
use toml::{Table, Value};

use crate::exports::{import, patched, refusal, written};

/// AC 13 and TL 12, before its pilot's 3 ranks.
const BUILT: &str = include_str!("fixtures/built.json");
/// Level 5, with Dexterity 18, Intelligence 14, and an insight bonus of 2 to every skill.
const TEEL: &str = include_str!("fixtures/character.json");

fn friend(name: &str, skills: serde_json::Value) -> String {
    let grounded = patched(
        TEEL,
        json!({ "name": name, "system": { "skills": { "pil": { "ranks": 1 }, "eng": { "ranks": 0 } } } }),
    );
    patched(&grounded, json!({ "system": { "skills": skills } }))
}

fn figures<const N: usize>(keys: &Value, names: [&str; N]) -> [Option<i64>; N] {
    names.map(|name| keys.get(name).and_then(Value::as_integer))
}

fn defences(ship: &Table) -> [i64; 2] {
    ["ac", "tl"].map(|key| ship[key].as_integer().unwrap())
}

fn roles(ship: &Table) -> Vec<&str> {
    ship["crew"].as_array().unwrap().iter().map(|member| member["role"].as_str().unwrap()).collect()
}

fn teel() -> Value {
    import(&[BUILT, TEEL], &["0", "--crew", "1"])["crew"][0].clone()
}

#[test]
fn a_skill_adds_ranks_ability_class_theme_and_the_best_bonus_of_a_type_but_not_the_ships_handling() {
    let totals = [5 + 4 + 3 + 1 + 3, 2 + 2 + 3 + 1 + 2].map(Some);
    assert_eq!(figures(&teel(), ["piloting", "engineering"]), totals);
    assert_eq!(figures(&teel()["ranks"], ["piloting", "engineering", "bluff"]), [5, 2, 0].map(Some));
}

#[test]
fn armour_hinders_acrobatics_and_computers_cannot_be_used_untrained() {
    assert_eq!(figures(&teel(), ["acrobatics", "computers"]), [Some(4 + 2 - 2), None]);
}

#[test]
fn resolve_is_half_the_level_and_the_key_ability() {
    assert_eq!(figures(&teel(), ["level", "key_ability", "resolve"]), [5, 4, 6].map(Some));
}

#[test]
fn gunnery_is_the_better_of_attack_bonus_and_piloting_ranks_and_a_mystic_may_do_better() {
    let mystic = patched(
        &friend("Oru", json!({ "mys": { "ranks": 5 } })),
        json!({ "system": { "abilities": { "wis": { "base": 18 } } } }),
    );
    let ship = import(&[BUILT, TEEL, &mystic], &["0", "1", "2"]);
    assert_eq!(figures(&ship["crew"][0], ["gunnery", "mystical_gunnery"]), [Some(5 + 4), None]);
    assert_eq!(figures(&ship["crew"][1], ["gunnery", "mystical_gunnery"]), [3 + 4, 5 + 4].map(Some));
}

#[test]
fn a_bonus_that_is_rolled_is_named_and_left_out() {
    assert!(written(&[BUILT, TEEL], &["0", "1"]).contains("count only sometimes: Lucky guess."));
}

#[test]
fn the_new_pilots_ranks_take_the_place_of_the_old_ones_in_ac_and_tl() {
    let crewless = patched(BUILT, json!({ "hasCrew": false }));
    let whole = written(&[BUILT], &["0"]);
    let crewed = written(&[BUILT, TEEL], &["0", "1"]);
    for ship in [BUILT, &crewless, &whole, &crewed] {
        assert_eq!(defences(&import(&[ship, TEEL], &["1", "0"])), [13 + 5, 12 + 5]);
    }
    assert_eq!(defences(&import(&[BUILT, TEEL], &["0", "1", "--set", "ac=30"])), [30, 17]);
}

#[test]
fn roles_go_by_skill_and_the_rest_are_seated_round_one_that_is_set() {
    let [gunner, wright] = [friend("Oru", json!({})), friend("Big Pim", json!({ "eng": { "ranks": 5 } }))];
    let texts = [BUILT, &gunner, &wright, TEEL];
    assert_eq!(roles(&import(&texts, &["0", "--crew", "1", "2", "3"])), ["gunner", "engineer", "pilot"]);
    let ship = import(&texts, &["0", "--crew", "1", "2", "3", "--set", "crew.big_pim.role=pilot"]);
    assert_eq!((roles(&ship), defences(&ship)), (vec!["gunner", "pilot", "engineer"], [14, 13]));
}

#[test]
fn a_party_moves_to_another_ship_unchanged() {
    let ours = written(&[BUILT, TEEL], &["0", "1"]);
    assert_eq!(import(&[&ours], &["gannet", "--crew", "0"])["crew"][0], teel());
}

#[test]
fn an_npc_who_moves_takes_the_new_ships_modifiers_for_the_old_ones() {
    let clumsier = patched(BUILT, json!({ "thrustersId": "m12", "sensorsId": "cut-rate" }));
    let ship = import(&[&clumsier, BUILT], &["0", "--crew", "1"]);
    assert_eq!(ship["crew"], import(&[&clumsier], &["0"])["crew"]);
}

#[test]
fn a_character_who_is_exported_again_is_brought_up_to_date_and_keeps_their_role() {
    let ours = written(&[BUILT, TEEL, &friend("Oru", json!({}))], &["0", "1", "2", "--set", "crew.oru.role=captain"]);
    let ship = import(&[&ours, &friend("Oru", json!({ "com": { "ranks": 5 } }))], &["0", "--crew", "0", "1"]);
    assert_eq!((roles(&ship), &ship["crew"][1]["computers"]), (vec!["pilot", "captain"], &9.into()));
}

#[test]
fn a_character_reads_alike_however_it_is_saved() {
    let resaved =
        TEEL.replace("true", "1").replace("false", "0").replace(": 14", ": \"14\"").replace("\"system\"", "\"data\"");
    let resaved = format!("\u{feff}[{}]", resaved.replace('\n', "\r\n"));
    assert_eq!(import(&[BUILT, &resaved], &["0", "1"])["crew"][0], teel());
}

#[test]
fn what_cannot_go_aboard_is_refused_with_its_cause() {
    assert!(refusal(&[TEEL], &["0"]).contains("not a starship. Put them aboard one"));
    assert!(refusal(&[TEEL], &["galleon", "0"]).contains("only a Starfinder ship"));
    assert!(refusal(&[&patched(TEEL, json!({ "items": [] }))], &["gannet", "0"]).contains("Teel has no class"));
}
