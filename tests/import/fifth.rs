//! 5e and Wildjammer ships, and the house conversion.

use proptest::prelude::*;
use ramjam::Ship;
use serde_json::{Value, json};

use crate::pasted::{Pasted, import};

/// In the layout of the official ships.
const HERON: &str = "Tin Heron
Armor Class: 16 (tin)
Hit Points: 280
Damage Threshold: 10
Speed: 20 ft., fly 50 ft. (5½ mph)
Cargo: 8 tons
Crew: 9
Keel/Beam: 110 ft./20 ft.
Cost: 21,000 gp
Folding Mast. The mast lies flat in a storm.
2 Ballistae (Crew: 3 each)
Armor Class: 13
Hit Points: 40 each
Bolt. Ranged Weapon Attack: +6 to hit, range 120/480 ft., one target. Hit: 16 (3d10) piercing damage.
Kettle Gun (Crew: 2)
Armor Class: 18
Hit Points: 60
The crew need 3 actions to load it and 1 action to fire.
Scalding Shot. Ranged Weapon Attack: +7 to hit, range 150/450 ft., one target. Hit: 35 (10d6) fire damage.
Piercing Ram
Armor Class: 20
Hit Points: 90
";
const CONVERTED: &str = "name = 'Tin Heron'\ntons = 22\nhull = 28\nac = 16\nmc = 'C'\nram = 'piercing'
helm = { kind = 'major', rating = 5, proficiency = 3 }\ntraits = ['damage threshold 10', 'Folding Mast']
weapons = [
    { name = 'medium ballista', count = 2 },
    { name = 'kettle gun', attack = 7, damage = '1d6', range = 3, every = 4 },
]";

/// In the layout of the seagoing ships, whose hull is one component among several.
const COMPONENTS: &str = "## Tin Heron
*Gargantuan vehicle (110 ft. by 20 ft.)*
- **Creature Capacity** 9 crew
- **Cargo Capacity** 8 tons
- **Travel Pace** 3 miles per hour

|STR|DEX|CON|
|:-:|:-:|:-:|
|18 (+4)|9 (-1)|15 (+2)|

- **Damage Immunities** poison

***Folding Mast.*** The mast lies flat in a storm.
### Actions
***Fire Ballistas.*** The heron can fire them.

***Move.*** It goes.
### Control: Helm
- **Armor Class** 11
- **Hit Points** 30
### Hull
- **Armor Class** 16
- **Hit Points** 280 (damage threshold 10)
### Movement: Sails
- **Armor Class** 12
- **Speed (air)** 50 ft.
### Weapons: Ballistas (2)
- **Armor Class** 13

*Ranged Weapon Attack:* +6 to hit, range 120/480 ft., one target. *Hit:* 16 (3d10) piercing damage.
### Weapon: Kettle Gun
The crew need 3 actions to load it and 1 action to fire.

*Ranged Attack Roll:* +7, range 150/450 ft. *Hit:* 35 (10d6) Fire damage.
### Piercing Ram
- **Armor Class** 20
";

fn fivetools() -> Value {
    json!({
        "name": "Tin Heron", "source": "Ours", "vehicleType": "SPELLJAMMER", "dimensions": ["110 ft.", "20 ft."],
        "speed": { "walk": 20, "fly": 50 }, "hull": { "ac": 16, "hp": 280, "dt": 10 },
        "trait": [{ "name": "Folding Mast", "entries": ["The mast lies flat in a storm."] }],
        "weapon": [
            { "name": "Ballistae", "count": 2, "ac": 13, "hp": 40, "action": [{ "name": "Bolt", "entries": [
                "{@atk rw} {@hit 6} to hit, range 120/480 ft. {@h}16 ({@damage 3d10}) piercing damage."] }] },
            { "name": "Kettle Gun", "entries": ["The crew need 3 actions to load it and 1 action to fire."],
              "action": [{ "name": "Scalding Shot", "entries": [
                "{@atkr rw} {@hit 7}, range 150/450 ft. {@h}35 ({@damage 10d6}) fire damage."] }] },
            { "name": "Piercing Ram" },
        ],
    })
}

fn foundry() -> Value {
    json!({
        "name": "Tin Heron", "type": "vehicle",
        "system": {
            "attributes": { "ac": { "flat": 16 }, "hp": { "value": 280, "max": 280, "dt": 10 },
                            "movement": { "fly": 50, "units": "ft" } },
            "traits": { "dimensions": "(110 ft. by 20 ft.)" },
        },
        "items": [
            { "name": "Folding Mast", "type": "feat", "system": {} },
            { "name": "Helm", "type": "equipment", "system": {} },
            { "name": "Biscuit", "type": "loot", "system": {} },
            { "name": "Ballista", "type": "weapon", "system": { "quantity": 2 } },
            { "name": "Kettle Gun", "type": "weapon", "system": {
                "description": { "value": "<p>The crew need 3 actions to load it and <b>1 action</b> to fire.</p>" },
                "actionType": "rwak", "attackBonus": "7", "range": { "value": 150, "long": 450 },
                "damage": { "parts": [["10d6 + @mod", "fire"]] } } },
            { "name": "Piercing Ram", "type": "weapon", "system": {} },
        ],
    })
}

fn wildjammers() -> [Value; 3] {
    let in_foundry = json!({
        "name": "Moon Snail", "type": "vehicle",
        "flags": { "wjmais": { "model": "Snail", "crew": { "max": 30 }, "speed": { "tactical": 2000, "mnv": 135 } } },
        "data": { "attributes": { "ac": { "flat": null, "formula": "17" }, "hp": { "max": 140, "tempmax": 12 } } },
        "items": [
            { "name": "Collide Attack", "type": "weapon" },
            { "name": "Ram", "type": "weapon" },
            { "name": "12-Pounder Long Gun", "type": "weapon", "data": {
                "actionType": "rwak", "range": { "value": 5000, "long": 15000 }, "damage": { "parts": [["3d8", "bludgeoning"]] } } },
        ],
    });
    let in_fivetools = json!({
        "name": "Moon Snail", "vehicleType": "SHIP", "hull": { "ac": 17, "hp": 140, "hpNote": "<b>Bulwark Points</b> 12" },
        "other": [{ "name": "Attributes", "entries": [{ "entries": ["{@b Speed} 2000ft. (135°)", "{@b Crew (Min/Max)} 6/30"] }] }],
        "trait": [{ "name": "Ram", "entries": ["A stout one."] }],
        "fluff": { "entries": [{ "entries": ["Slow.", { "name": "Example Weapons", "entries": [
            { "items": ["{@item 12-Pounder Long Gun|ours}, 1x front"] }] }] }] },
    });
    let from_builder = json!({
        "name": "Moon Snail", "hullType": "snail", "ac": 17, "hp": 140, "bp": 12, "speed": 2000, "maneuverability": 135,
        "maxCrew": 30, "weapons": ["twelvePounderLongGun"], "modules": ["ram"],
    });
    [in_foundry, in_fivetools, from_builder]
}

fn every_format() -> Vec<String> {
    let json = [fivetools(), foundry()].into_iter().chain(wildjammers()).map(|json| format!("{json:#}"));
    [HERON.into(), COMPONENTS.into()].into_iter().chain(json).collect()
}

fn read(json: &Value) -> Pasted {
    import(&json.to_string(), "")
}

#[test]
fn a_ship_of_no_class_is_converted_from_its_hit_points_speed_and_size_in_any_format() {
    let in_a_file = json!({ "_meta": {}, "vehicle": [fivetools()] });
    for text in [HERON.into(), COMPONENTS.into(), fivetools().to_string(), in_a_file.to_string(), foundry().to_string()]
    {
        import(&text, "").has(CONVERTED);
    }
}

#[test]
fn a_block_is_the_same_ship_in_columns_in_markdown_or_with_its_values_on_their_own_lines() {
    let columns = HERON.replace("(tin)\n", "(tin) | Cargo: 8 tons\n").replace("mph)\nCargo: 8 tons\n", "mph)\t");
    let markdown = HERON.replace(": ", ":** ").replace('\n', "\n**").replace("**Kettle", "### Kettle");
    let described =
        format!("# Tin Heron\nA tub with 9 hit points of rust.\n\n{}", HERON.replace("Heron", "Heron Summary"));
    let followed = format!("{HERON}Lead Crane\nArmor Class: 9\nCargo: 1 ton\nMangonel (Crew: 4)\n");
    for text in [columns, markdown, HERON.replace("Points: ", "Points\n"), described, followed] {
        import(&text, "").has(CONVERTED);
    }
}

#[test]
fn each_converted_figure_says_where_it_came_from_until_it_is_set() {
    let ship = import(HERON, "");
    for working in ["tonnage 22, from its keel", "hull 28, from its 280 hit points", "maneuver class C, from its speed"]
    {
        ship.says(&format!("House conversion: {working}"));
    }
    let changed = import(HERON, "tons=40,max.hull=50,mc=A,ram=none,helm.rating=2,weapons.2.damage=2d4");
    changed.has("tons = 40\nhull = 50\nmc = 'A'\nram = 'none'\nhelm.rating = 2\nweapons = [{}, { damage = '2d4' }]");
    changed.never_says("tonnage 22");
    changed.never_says("official");
}

#[test]
fn a_ship_of_a_2nd_edition_class_has_that_classs_figures_and_its_own_weapons() {
    for name in ["Hammerhead Ship", "Tin Heron (hammerhead)", "The Hammership"] {
        let ship = import(&HERON.replace("Tin Heron", name), "");
        ship.has("tons = 50\nhull = 50\nac = 14\nmc = 'D'\nram = 'piercing'\nweapons = [{ count = 2 }, {}]");
        ship.says("hull 50, from the 2nd edition's Hammership, in place of its 280 hit points");
    }
    import(&HERON.replace("Tin Heron", "Nightspider"), "").says("the 2nd edition's Deathspider");
    for name in ["Wasp Nest", "Living Ship", "Gannet"] {
        import(&HERON.replace("Tin Heron", name), "").has("tons = 22\nhull = 28");
    }
}

#[test]
fn all_sixteen_official_classes_are_built_in_under_their_5e_names() {
    let classes = "Bombard,Damselfly Ship,Flying Fish Ship,Hammerhead Ship,Lamprey Ship,Living Ship,Nautiloid,Nightspider,\
        Scorpion Ship,Shrike Ship,Space Galleon,Squid Ship,Star Moth,Turtle Ship,Tyrant Ship,Wasp Ship";
    for class in classes.split(',') {
        assert_cmd::cargo::cargo_bin_cmd!("ramjam").args(["ships", class, "--card"]).assert().success();
    }
}

#[test]
fn a_figure_that_the_ship_lacks_is_asked_for_and_never_taken_from_a_weapon() {
    import(&HERON.replace("Armor Class: 16 (tin)\n", ""), "").is_refused("--set ac=");
    for points in ["28O", "200-300", "140/280"] {
        import(&HERON.replace("280", points), "").is_refused("--set hull=");
    }
    import(&HERON.replace("Speed: 20 ft., fly 50 ft. (5½ mph)", "Speed: varies"), "")
        .is_refused("--set mc=… --set helm.rating=");
    import(&HERON.replace("Piercing Ram", "Bone Ram"), "").is_refused("--set ram=");
}

#[test]
fn tonnage_with_no_keel_and_beam_equals_hull_and_is_never_more_than_a_helm_moves() {
    import(&HERON.replace("Keel/Beam: 110 ft./20 ft.\n", ""), "").has("tons = 28");
    let huge = import(&HERON.replace("110 ft.", "1,100 ft."), "");
    huge.has("tons = 100");
    huge.says("cut to the most that a helm moves");
}

#[test]
fn a_list_of_weapons_is_read_and_one_with_no_figures_is_fired_by_hand() {
    let text = "Cork\nAC 12\nHP 90\nSpeed 30 ft.\nCargo 2 tons\nWeapons: two mangonels, a blunt ram and 3 net throwers";
    let ship = import(text, "");
    ship.has(
        "ram = 'blunt'\nweapons = [{ name = 'medium catapult', count = 2 }, { name = 'net throwers', count = 3 }]",
    );
    ship.says("the GM fires it by hand");
}

#[test]
fn a_resistance_is_kept_for_the_gm() {
    let (mut from_fivetools, mut from_foundry) = (fivetools(), foundry());
    from_fivetools["resist"] = json!(["fire"]);
    from_foundry["system"]["traits"]["dr"] = json!({ "value": ["fire"] });
    let block = HERON.replace("Cargo", "Damage Resistances fire\nCargo");
    for text in [block, from_fivetools.to_string(), from_foundry.to_string()] {
        import(&text, "").has("traits = ['damage threshold 10', 'resistant to fire', 'Folding Mast']");
    }
}

#[test]
fn a_ballista_with_other_dice_is_converted_from_them() {
    import(&HERON.replace("(3d10)", "(8d10)"), "").has("weapons = [{ name = 'ballistae', damage = '1d8' }, {}]");
}

#[test]
fn a_wildjammer_is_converted_at_its_own_scale() {
    for ship in wildjammers() {
        read(&ship).has(
            "tons = 30\nhull = 35\nac = 17\nmc = 'C'\nram = 'blunt'\nhelm.rating = 4\ntraits = ['12 bulwark points']
            weapons = [{ damage = '1d6', range = 5 }]",
        );
    }
}

#[test]
fn a_foundry_vehicles_damage_is_kept_in_proportion() {
    import(&foundry().to_string().replace("\"value\":280", "\"value\":140"), "").has("hull = 28\nnow.hull = 14");
}

#[test]
fn one_of_a_files_several_ships_is_chosen_by_name() {
    let cart = json!({ "name": "Cart", "vehicleType": "INFWAR", "terrain": ["land"] });
    let file = json!({ "vehicle": [cart, fivetools()] }).to_string();
    import(&file, "").is_refused("which of its 2 ships to read (Cart, Tin Heron)");
    import(&file, "ship=tin heron").has(CONVERTED);
    import(&file, "tons=9,ship=Tin Heron,mc=A").has("tons = 9\nmc = 'A'");
    import(&file, "ship=cart").is_refused("Cart is a land vehicle");
    import(&file, "ship=tin hero").is_refused("did you mean");
}

#[test]
fn input_past_a_limit_says_so() {
    read(&json!({ "vehicle": vec![json!({}); 501] })).is_refused("limit of 500 ships");
    read(&json!({ "vehicleType": "SHIP", "weapon": vec![0; 5001] })).is_refused("limit of 5000 things");
    import(&format!("{HERON}{}", "\n".repeat(100_000)), "").says("first 100000 bytes");
    import(&HERON.replace("2 Ballistae", "70 Ballistae"), "").says("at most 64 weapons");
}

#[test]
fn a_resaved_file_and_the_written_ship_file_give_the_same_ship() {
    let ship = |text: &str| toml::Value::from(import(text, "").keys()).to_string().to_lowercase();
    for text in every_format() {
        let minified = serde_json::from_str::<Value>(&text).map_or(text.clone(), |json| json.to_string());
        let cased = text.to_uppercase().replace("NULL", "null");
        let written = import(&text, "").keys().to_string();
        for resaved in [format!("\u{feff}{text}"), text.replace('\n', "\r\n"), minified, cased, written] {
            assert_eq!(ship(&resaved), ship(&text), "{resaved}");
        }
    }
}

#[test]
fn the_card_names_what_is_left_to_the_gm() {
    let text = format!("{HERON}Net Thrower (Crew: 1)\n");
    let run = assert_cmd::cargo::cargo_bin_cmd!("ramjam").args(["ships", "-", "--card"]).write_stdin(text).output();
    let card = String::from_utf8(run.unwrap().stdout).unwrap();
    assert!(card.contains("fires its net thrower by hand") && card.contains("trait \"Folding Mast\""), "{card}");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: proptest::test_runner::RngSeed::Fixed(5), ..ProptestConfig::default() })]

    #[test]
    fn a_mangled_ship_is_refused_or_else_survives_being_written_and_read(
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..6_usize, "[0-9]{0,22}|[-+(){}@<>:.,d½İ #*\n]{0,4}"), 1..5),
    ) {
        for mut text in every_format() {
            for (at, cut, put) in &edits {
                let from = text.floor_char_boundary(at.index(text.len()));
                text.replace_range(from..text.floor_char_boundary(from + cut), put);
            }
            if let Ok(ship) = Ship::parse(&text) {
                let keys = |ship: &Ship| ship.to_string().parse::<toml::Table>().unwrap();
                prop_assert_eq!(keys(&Ship::parse(&ship.to_string()).unwrap()), keys(&ship));
            }
        }
    }
}
