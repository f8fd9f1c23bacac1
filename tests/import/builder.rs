//! Ships from the Ship Builder and from Hephaistos, which name their parts.

use serde_json::{Value, json};
use toml::{Table, toml};

use crate::exports::{import, patched, refusal};

const BUILT: &str = include_str!("fixtures/built.json");

/// A tier 4 explorer with mk 3 armour, mk 2 countermeasures, and a pilot with 3 ranks.
fn built(changes: Value) -> Table {
    import(&[&patched(BUILT, changes)], &["0"])
}

#[track_caller]
fn has(ship: &Table, expected: Table) {
    expected.iter().for_each(|(key, value)| assert_eq!(ship.get(key), Some(value), "{key}"));
}

#[test]
fn the_totals_are_added_up_from_the_parts_and_the_pilots_ranks() {
    let totals = toml! { hp = 65 speed = 8 turn = 1 ac = 16 tl = 15 pcu = 150 computer = { bonus = 2, nodes = 2 } };
    has(&built(json!({})), totals);
    has(&built(json!({ "tierId": "1_3" })), toml! { tier = "1/3" hp = 55 });
}

#[test]
fn a_skill_is_its_modifier_its_ranks_and_the_ships_modifier() {
    let ship = built(json!({}));
    assert_eq!(ship["crew"][1]["piloting"], (6 + 3 + 1).into());
    has(ship["crew"][2].as_table().unwrap(), toml! { role = "science-officer" count = 2 computers = 10 });
    has(&ship, toml! { complement = 10 });
}

#[test]
fn with_no_pilot_the_captain_flies_and_adds_their_ranks() {
    let ship = built(json!({ "crewSkills": { "pilot": { "hasRole": 0 } } }));
    assert_eq!((&ship["crew"][1]["role"], &ship["ac"]), (&"pilot".into(), &14.into()));
}

#[test]
fn with_no_captain_either_the_best_at_piloting_flies_and_adds_no_ranks() {
    let flier = json!({ "skills": { "piloting": { "modifier": 4, "ranks": 2 } } });
    let ship = built(
        json!({ "crewSkills": { "pilot": { "hasRole": 0 }, "captain": { "hasRole": 0 }, "scienceOfficer": flier } }),
    );
    assert_eq!((&ship["crew"][1]["piloting"], &ship["ac"]), (&7.into(), &13.into()));
}

#[test]
fn a_linked_pair_is_one_weapon_with_twice_the_dice() {
    let weapons = built(json!({}))["weapons"].as_array().unwrap().clone();
    assert_eq!(weapons.len(), 2);
    has(weapons[0].as_table().unwrap(), toml! { name = "linked coilgun" damage = "8d4" });
}

#[test]
fn a_deflector_counts_only_while_it_is_the_kind_of_shield() {
    assert_eq!(built(json!({}))["shields"]["forward"], 16.into());
    let ship = built(json!({ "shieldType": "deflector-shield" }));
    has(&ship, toml! { deflector = true ac = 17 tl = 17 });
    assert_eq!(ship["shields"]["forward"], 5.into());
}

#[test]
fn heavy_armour_of_either_kind_costs_tl_turn_and_handling() {
    let ship = built(json!({ "armorId": "mk-9", "ablativeArmorId": "medium-120" }));
    has(&ship, toml! { ac = 22 tl = 11 turn = 3 handling = 0 });
}

#[test]
fn materials_alter_the_figures() {
    let ship = built(json!({
        "armorMaterialId": "adamantine-alloy", "thrustersId": "m12", "thrustersMaterialId": "horacalcum",
        "sensorsMaterialId": "djezet", "powerCoreSpecialMaterials": ["abysium"],
        "weaponMounts": { "turret": [{ "weaponId": "railgun", "weight": "heavy", "specialMaterial": "abysium" }] },
    }));
    has(&ship, toml! { dt = 3 speed = 13 handling = 1 pcu = 187 sensors = { range = 15, modifier = 2 } });
    assert_eq!(ship["weapons"][1]["properties"][0], "irradiate medium".into());
}

#[test]
fn a_space_station_is_slow_and_turns_poorly() {
    has(&built(json!({ "hasSpaceStationFramework": 1 })), toml! { speed = 2 turn = 3 });
}

#[test]
fn a_custom_frame_gives_its_own_figures() {
    let frame = json!({ "name": "Gourd", "size": "Large", "maneuverability": "poor", "hp": "90", "hpIncrement": 7, "dt": "n/a" });
    has(
        &built(json!({ "frameId": "custom", "customFrame": frame })),
        toml! { frame = "Gourd" hp = 97 turn = 3 ac = 15 },
    );
}

#[test]
fn everything_aboard_is_kept_by_name() {
    let ship = built(json!({ "hasSelfDestructSystem": 1, "antiPersonnelWeaponId": "shock-caster-static" }));
    for name in ["cargo hold (2)", "self-destruct system"] {
        assert!(ship["equipment"].as_array().unwrap().contains(&name.into()), "{name}");
    }
    has(&ship, toml! { medical_bay = true security = 1 antipersonnel = 4 });
}

#[test]
fn an_unknown_part_is_refused_by_name_and_an_unknown_weapon_is_asked_for() {
    for (key, id, words) in
        [("frameId", "sky-barge", "no frame called \"sky barge\""), ("thrustersId", "m9", "no thrusters")]
    {
        assert!(refusal(&[&patched(BUILT, json!({ key: id }))], &["0"]).contains(words));
    }
    let odd = patched(BUILT, json!({ "weaponMounts": { "aft": [{ "weaponId": "pie-thrower" }] } }));
    assert!(refusal(&[&odd], &["0"]).contains("the damage of its pie thrower (aft)"));
    let ship = import(&[&odd], &["0", "--set", "weapons.2.damage=2d6,weapons.2.range=5"]);
    assert_eq!(ship["weapons"][1]["damage"], "2d6".into());
}

#[test]
fn a_spinal_weapon_fires_forward() {
    let ship = built(json!({ "weaponMounts": { "spinal": [{ "weaponId": "ultramaser", "weight": "spinal" }] } }));
    has(ship["weapons"][2].as_table().unwrap(), toml! { arc = "forward" class = "capital" });
}

#[test]
fn an_export_reads_alike_however_it_is_saved() {
    let resaved = BUILT.replace("true", "1").replace("false", "0").replace("16", "\"16\"").replace('\n', "\r\n");
    assert_eq!(import(&[&format!("\u{feff}{resaved}")], &["0"]), built(json!({})));
}

#[test]
fn a_hephaistos_ship_is_read_by_the_names_of_its_parts() {
    let ship =
        import(&[include_str!("fixtures/forged.json")], &["0", "--set", "crew.pilot.piloting=7,crew.pilot.gunnery=3"]);
    has(&ship, toml! { hp = 40 speed = 10 ac = 13 tl = 12 pcu = 100 sensors = { range = 20, modifier = 0 } });
    assert_eq!(ship["now"]["systems"]["weapons_port"], "glitching".into());
}
