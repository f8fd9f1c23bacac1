//! Foundry starship actors.

use proptest::prelude::*;
use serde_json::{Value, json};

use crate::pasted::{Pasted, import};

fn part(kind: &str, name: &str, system: Value) -> Value {
    json!({ "name": name, "type": format!("starship{kind}"), "system": system })
}

fn weapon(name: &str, changes: Value) -> Value {
    let mut system =
        json!({ "mount": { "mounted": true, "arc": "forward" }, "class": "light", "weaponType": "direct" });
    system.as_object_mut().unwrap().extend(changes.as_object().unwrap().clone());
    part("Weapon", name, system)
}

/// A small ship of tier 5 with good maneuverability, whose pilot has 5 ranks.
fn actor(more: impl IntoIterator<Item = Value>) -> Value {
    let frame = json!({ "size": "small", "maneuverability": "good", "hitpoints": { "base": 40, "increment": 10 } });
    let parts =
        [part("Frame", "Courier", frame), part("Thruster", "S12", json!({ "speed": 12, "pilotingModifier": -1 }))];
    json!({
        "name": "Petrel", "type": "starship", "items": Vec::from_iter(parts.into_iter().chain(more)),
        "system": { "details": { "tier": 5 }, "crew": { "useNPCCrew": true, "npcData": {
            "pilot": { "numberOfUses": 1, "skills": { "pil": { "mod": 13, "ranks": 5 } } },
            "gunner": { "numberOfUses": 2, "skills": { "gun": { "mod": 8 } } },
        } } },
    })
}

fn read(actor: &Value) -> Pasted {
    import(&actor.to_string(), "")
}

#[test]
fn totals_are_added_up_from_the_parts() {
    let ship = read(&actor([
        part("Armor", "Mk 9", json!({ "armorBonus": 9, "targetLockPenalty": -2, "turnDistancePenalty": 1 })),
        part("DefensiveCountermeasure", "Mk 3", json!({ "targetLockBonus": 3 })),
        part("Thruster", "Booster", json!({ "speed": 8, "isBooster": true, "isEnabled": true })),
        part("PowerCore", "One", json!({ "pcu": 100 })),
        part("PowerCore", "Two", json!({ "pcu": "50" })),
        part("FortifiedHull", "Steel", json!({ "criticalThresholdBonus": 2 })),
        part("ReinforcedBulkhead", "Bulkheads", json!({ "fortification": 30 })),
        part("OtherSystem", "Mk 2 spines", json!({})),
        part("Computer", "Duonode", json!({ "modifier": 4, "nodes": 2 })),
        part("Computer", "Network node", json!({ "modifier": 4, "nodes": 2 })),
        part("Sensor", "Long", json!({ "modifier": 2, "range": "long" })),
    ]));
    // AC 10 + 5 + 1 + 9; TL 10 + 5 + 1 + 3 - 2; CT 50 / 5 + 2 x 2.
    ship.has("ac = 25\ntl = 17\nhp = 50\nct = 14\nspeed = 14\nturn = 2\nhandling = 0\npcu = 150\nbulkheads = 3");
    ship.has("spines = '3d4'\ncomputer = { bonus = 4, nodes = 3 }\nsensors = { range = 20, modifier = 2 }");
    ship.has("crew = [{ role = 'gunner', count = 2, gunnery = 8 }, { piloting = 13, ranks = { piloting = 5 } }]");
}

#[test]
fn a_lost_target_lock_penalty_is_restored() {
    let ship = read(&actor([part("Armor", "Mk 5", json!({ "armorBonus": 5, "targetLockPenalty": 0 }))]));
    ship.has("tl = 15");
    ship.says("TL includes -1 for Mk 5");
}

#[test]
fn cut_rate_sensors_get_back_the_penalty_that_foundry_cannot_store() {
    let ship = read(&actor([part("Sensor", "Cut-rate sensors", json!({ "modifier": 0, "range": "short" }))]));
    ship.has("sensors = { range = 5, modifier = -2 }");
    ship.says("the file has 0");
}

#[test]
fn every_thrusters_modifier_counts() {
    // Good maneuverability +1, and the thrusters -1 and +2.
    read(&actor([part("Thruster", "S4", json!({ "speed": 4, "pilotingModifier": 2 }))]))
        .has("speed = 16\nhandling = 2");
}

#[test]
fn ablative_armour_that_was_taken_off_is_gone_though_its_points_stay_on_the_sheet() {
    let mut actor = actor([]);
    actor["system"]["quadrants"] = json!({ "port": { "ablative": { "value": 7, "max": 7 } } });
    assert!(!read(&actor).keys().contains_key("ablative"));
    read(&actor).has("handling = 0");
}

#[test]
fn a_weapons_own_bonus_and_a_skill_that_was_never_filled_in_are_pointed_out() {
    let mut actor = actor([weapon("Coilgun", json!({ "attackBonus": 2 }))]);
    actor["system"]["crew"]["npcData"]["pilot"]["skills"]["gun"] = json!({ "mod": 0, "ranks": 0 });
    read(&actor).has("abilities = [{ name = 'The attack bonus of its Coilgun', text = '2' }]");
    read(&actor).says("Setting crew.pilot.gunnery=N");
}

#[test]
fn present_damage_is_kept() {
    let mut actor = actor([part("Shield", "Light", json!({ "shieldPoints": 50 }))]);
    actor["system"]["quadrants"] = json!({ "port": { "shields": { "value": 7 } } });
    actor["system"]["attributes"] =
        json!({ "hp": { "value": 31 }, "systems": { "weaponsArrayAft": { "value": "wrecked", "patch": "patched" } } });
    let ship = read(&actor);
    ship.has("hp = 50\nshields = { forward = 13, port = 12, starboard = 12, aft = 13 }");
    ship.has(
        "[now]\nhp = 31\nshields = { port = 7, aft = 0 }\nsystems.weapons_aft = 'wrecked'\npatches.weapons_aft = 1",
    );
}

#[test]
fn a_deflector_and_ablative_armour_change_the_defences_and_handling() {
    let deflector = json!({ "isDeflector": true, "defenseValue": 8, "armorBonus": 1, "targetLockBonus": 2 });
    let plates = json!({ "ablativeValue": 52, "targetLockPenalty": -1 });
    let ship = read(&actor([part("Shield", "Deflector", deflector), part("AblativeArmor", "Plates", plates)]));
    ship.has("deflector = true\nshields.aft = 8\nablative.aft = 13\nac = 17\ntl = 17\nhandling = -1");
}

#[test]
fn weapons_take_their_numbers_from_the_name_and_their_gaps_from_the_catalogue() {
    let damage = |formula| json!({ "parts": [{ "formula": formula }] });
    let ship = read(&actor([
        weapon(
            "Sleet gun (+9)",
            json!({ "range": "short", "damage": damage("(2d4)*10"), "special": { "point": true } }),
        ),
        weapon("Spare gun", json!({ "mount": { "mounted": false, "arc": "aft" } })),
        weapon("Bone ramming prow", json!({ "weaponType": "melee", "range": "none", "damage": damage("3d4") })),
        weapon("Linked coilguns", json!({})),
        weapon(
            "Darts",
            json!({ "weaponType": "tracking", "speed": 12, "range": "long", "damage": damage("2d8"),
                "capacity": { "value": 3, "max": 5 }, "special": { "limited": true, "gravityWell": true } }),
        ),
    ]));
    ship.has(
        "weapons = [{ name = 'Sleet gun', damage = '2d4x10', range = 5, properties = ['point +9'] },
            { properties = ['ramming'] }, { damage = '8d4', range = 20 },
            { speed = 12, fired = 2, properties = ['gravity well', 'limited fire 5'] }]",
    );
    ship.says("not mounted in an arc: Spare gun");
}

#[test]
fn an_old_file_has_data_for_system_and_gunnery_under_piloting() {
    let new = actor([weapon("Gun", json!({ "range": "short", "damage": { "parts": [["2d6"]] } }))]).to_string();
    let ship = import(&new.replace("\"system\"", "\"data\"").replace("\"gun\"", "\"pil\""), "");
    ship.has("ac = 16\nweapons = [{ damage = '2d6' }]\ncrew = [{ gunnery = 8 }, { gunnery = 8 }]");
    ship.says("often wrong");
}

#[test]
fn a_player_crew_is_asked_for_and_its_pilots_ranks_raise_ac_and_tl() {
    let mut actor = actor([]);
    actor["system"]["crew"]["useNPCCrew"] = false.into();
    read(&actor).is_refused("--set crew.pilot.piloting=");
    let given = |more| import(&actor.to_string(), &format!("crew.pilot.piloting=14,crew.pilot.gunnery=9{more}"));
    given("").has("ac = 11\ntl = 11");
    given("").says("crew.pilot.ranks=N");
    given(",crew.pilot.ranks=4").has("ac = 15\ntl = 15");
    given(",crew.pilot.ranks=4,ac=20").has("ac = 20\ntl = 15");
}

#[test]
fn an_item_of_an_unknown_type_is_not_dropped_silently() {
    read(&actor([part("Wepon", "Gun", json!({}))])).says("not parts of a starship: Gun (starshipWepon)");
}

#[test]
fn json_that_is_no_starship_is_told_why() {
    read(&json!({ "name": "Ada", "type": "character", "system": {} })).is_refused("\"character\", not a starship");
    read(&json!({ "version": 1 })).is_refused("is not a ship");
    read(&json!({ "name": "Bare", "type": "starship", "system": {} })).is_refused("no frame");
    read(&actor([part("Armor", "Plate", json!({ "armorBonus": "lots" }))])).is_refused("\"Plate\".armorBonus");
    import(&format!("// ours\n{}", actor([])), "").is_refused("not whole JSON");
    import(&"{\"a\":".repeat(10_000), "").is_refused("not whole JSON");
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 24, rng_seed: prop::test_runner::RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn whole_shields_keep_their_total(total in 0..100_000) {
        let ship = read(&actor([part("Shield", "Any", json!({ "shieldPoints": total }))])).keys();
        let quadrants = ship["shields"].as_table().unwrap().values();
        prop_assert_eq!(quadrants.map(|points| points.as_integer().unwrap()).sum::<i64>(), i64::from(total));
    }
}

#[test]
fn the_later_roles_the_complement_and_the_parts_that_matter_to_boarders_are_kept() {
    let mut json = actor([
        part("SecuritySystem", "Biometric locks", json!({})),
        part("SecuritySystem", "Antipersonnel weapon, heavy", json!({})),
        part("ExpansionBay", "Combat training facility, basic", json!({})),
        part("ExpansionBay", "Combat training facility, elite", json!({})),
        part("ExpansionBay", "Medical bay", json!({})),
    ]);
    json["system"]["attributes"] = json!({ "complement": { "value": 6 } });
    json["system"]["crew"]["npcData"]["chiefMate"] = json!({ "numberOfUses": 1, "skills": { "ath": { "mod": 11 } } });
    json["system"]["crew"]["npcData"]["magicOfficer"] =
        json!({ "numberOfUses": 1, "skills": { "mys": { "mod": 12 } } });
    let ship = read(&json);
    ship.has("complement = 6\nsecurity = 1\nantipersonnel = 3\ntraining = 'elite'\nmedical_bay = true");
    ship.has("crew = [{}, {}, { role = 'chief-mate', athletics = 11 }, { role = 'magic-officer', mysticism = 12 }]");
}

#[test]
fn ranks_that_were_never_filled_in_are_the_usual_ones() {
    let mut actor = actor([]);
    actor["system"]["crew"]["npcData"]["scienceOfficer"] =
        json!({ "numberOfUses": 1, "skills": { "com": { "mod": 9, "ranks": 0 } } });
    let keys = read(&actor).keys().clone();
    assert!(
        keys["crew"]
            .as_array()
            .unwrap()
            .iter()
            .all(|it| it["role"].as_str() == Some("pilot") || it.get("ranks").is_none())
    );
}

#[test]
fn two_sets_of_sensors_add_their_modifiers_and_have_the_longer_range() {
    let sensors = |modifier, range| part("Sensor", "Eyes", json!({ "modifier": modifier, "range": range }));
    read(&actor([sensors(2, "short"), sensors(1, "long")])).has("sensors = { range = 20, modifier = 3 }");
}

#[test]
fn a_mine_launcher_is_no_gun() {
    let mines = json!({ "weaponType": "tracking", "range": "none", "special": { "mine": true }, "damage": { "parts": [{ "formula": "2d6" }] } });
    read(&actor([weapon("Tar mines (3)", mines)])).has("weapons = [{ name = 'Tar mines', properties = ['mine 3'] }]");
}

#[test]
fn every_bay_and_system_is_kept_and_one_that_is_not_known_keeps_its_description() {
    let odd = part(
        "OtherSystem",
        "Moon lure (Su)",
        json!({ "description": { "value": "<p>It draws @UUID[a.b]{moons} near.</p>" } }),
    );
    let hold = || part("ExpansionBay", "Cargo hold", json!({}));
    let ship = read(&actor([hold(), hold(), part("SecuritySystem", "Gray cloaking device, basic", json!({})), odd]));
    ship.has("equipment = ['Cargo hold (2)', 'Gray cloaking device (basic)']");
    ship.has("abilities = [{ name = 'Moon lure', text = 'It draws moons near.' }]");
}
