//! A vehicle from 5etools, official or home-made.

use serde_json::Value;

use super::json::{at, is, list, name, number, parts, text};
use super::prose::{bare, feet, speed_of_pace, two_lengths};
use super::vessel::{Part, Vessel};
use super::wildjammer;
use crate::files::{Result, fail};

/// The lists of things aboard, and whether each holds weapons.
const ABOARD: [(&str, bool); 7] = [
    ("weapon", true),
    ("trait", false),
    ("action", false),
    ("reaction", false),
    ("station", false),
    ("actionStation", false),
    ("other", false),
];

pub fn recognises(json: &Value) -> bool {
    at(json, "vehicleType").is_string()
}

pub fn read(json: &Value) -> Result<Vessel> {
    let name = name(json);
    let terrain = list(at(json, "terrain"));
    if !terrain.is_empty() && terrain.iter().all(|it| is(it, "land")) {
        fail!("{name} is a land vehicle, not a ship");
    }
    if at(json, "_copy").is_object() {
        let original = super::json::name(at(json, "_copy"));
        fail!("{name} holds only its changes to \"{original}\"; copy the whole ship from its page on 5etools");
    }
    let first_ac = list(at(json, "ac")).first().and_then(|ac| ac.as_i64().or_else(|| number(ac, &["ac"])));
    let mut vessel = Vessel {
        name,
        ac: number(json, &["hull.ac", "ac"]).or(first_ac),
        points: number(json, &["hull.hp", "hp", "hp.hp", "hp.average"]),
        damage_threshold: number(json, &["hull.dt", "hp.dt"]),
        speed: speed(json),
        keel_and_beam: two_lengths(&bare(&text(at(json, "dimensions")))),
        defences: ["immune", "resist", "vulnerable"].map(|key| at(json, key).to_string()),
        ..Vessel::default()
    };
    for (key, is_weapon) in ABOARD {
        // An entry with no name is a sentence on how the ship acts.
        for entry in parts(json, key)?.iter().filter(|entry| at(entry, "name").is_string()) {
            let rules = format!("{}\n{}", text(entry), text(at(entry, "action")));
            let part = Part::new(&text(at(entry, "name")), &rules, is_weapon);
            vessel.parts.push(Part { count: number(entry, &["count"]).unwrap_or(part.count), ..part });
        }
    }
    wildjammer::add_from_fivetools(json, &mut vessel);
    Ok(vessel)
}

/// Its flying speed, else any other, else that of its sails or oars, else its travel pace.
fn speed(json: &Value) -> Option<i64> {
    let own = number(json, &["speed.fly", "speed.fly.number", "speed", "speed.swim", "speed.walk"]);
    let printed = |value: &Value| feet(&bare(&text(value))).next();
    let components = list(at(json, "movement")).iter().flat_map(|it| [at(it, "speed"), at(it, "locomotion")]);
    let pace = || ["pace.fly", "pace"].iter().find_map(|path| speed_of_pace(&text(at(json, path))));
    own.or_else(|| printed(at(json, "speed"))).or_else(|| components.filter_map(printed).max()).or_else(pace)
}
