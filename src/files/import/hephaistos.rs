//! A starship from Hephaistos, which gives its parts by name. They are added up as the Ship Builder's are.

use serde_json::{Map, Value, json};

use super::node::{self, Node};
use super::{Draft, builder};
use crate::files::{Result, Source, fail, word};
use crate::rules::starfinder::{Mount, System, SystemState};
use crate::words::Words;

/// Each part's key here and in the builder, and the words of its name that the builder's id leaves out.
const PARTS: &[(&str, &str, &str)] = &[
    ("baseFrame", "frameId", "frame"),
    ("thruster", "thrustersId", "thruster thrusters"),
    ("armor", "armorId", "armor"),
    ("ablativeArmor", "ablativeArmorId", "ablative armor"),
    ("fortifiedHull", "fortifiedHullId", "fortified hull"),
    ("reinforcedBulkhead", "reinforcedBulkheadId", "reinforced bulkhead bulkheads"),
    ("shield", "shieldsId", "shield shields"),
    ("shield", "deflectorShieldId", "deflector shield shields"),
    ("computer", "computerId", ""),
    ("crewQuarter", "crewQuartersId", "crew quarters"),
    ("defensiveCountermeasure", "defensiveCountermeasuresId", "defenses defensive countermeasure countermeasures"),
    ("interstellarDrive", "driftEngineId", ""),
    ("sensor", "sensorsId", "sensor sensors"),
];

pub fn recognises(text: &str) -> bool {
    text.contains("\"baseFrame\"") && text.contains("\"powerCores\"")
}

pub fn read(source: &Source) -> Result<Draft> {
    read_ship(&Node::new(&node::parse(source)?, "")).map_err(|error| error.with_origin(&source.name))
}

/// `mk-4` for "Mk 4 Armor".
fn id(part: &Node, unsaid: &str) -> String {
    let name = part.at("name").text().to_lowercase();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    Vec::from_iter(words.filter(|word| unsaid.split(' ').all(|it| it != *word))).join("-")
}

fn read_ship(ship: &Node) -> Result<Draft> {
    let ids = |key| Vec::from_iter(ship.at(key).list().map(|part| id(&part, "")));
    let (mut mounts, mut stowed) = (<[Vec<Value>; 5]>::default(), 0);
    for weapon in ship.at("weapons").list() {
        match weapon.at("installedArc") {
            arc if arc.text().is_empty() => stowed += 1,
            arc => {
                let arc = if arc.is("spinal") { Mount::Forward } else { arc.read(word)? };
                mounts[arc as usize].push(json!({ "weaponId": id(&weapon, "") }));
            }
        }
    }
    let is_deflector = id(&ship.at("shield"), "").contains("deflector");
    let mut build = json!({
        "shipName": ship.at("name").text(),
        "tierId": ship.at("tier").text(),
        "shieldType": if is_deflector { "deflector-shield" } else { "shields" },
        "powerCoreIds": ids("powerCores"),
        "expansionBayIds": ids("expansionBays"),
        "weaponMounts": Map::from_iter(Mount::ALL.iter().map(|&arc| (arc.to_string(), mounts[arc as usize].clone().into()))),
    });
    if !ship.at("baseFrame").is_object() {
        fail!(Missing: "this Hephaistos ship has no frame, which gives its size and Hull Points; choose one there");
    }
    for &(key, builders, unsaid) in PARTS {
        build[builders] = id(&ship.at(key), unsaid).into();
    }
    let mut draft = builder::draft(&build)?;
    for system in System::ALL {
        let arc = system.word().strip_prefix("weapons").map(|arc| ship.at("arcs").at(arc).at("condition"));
        let state = arc.unwrap_or_else(|| ship.at("condition").at(system.word()));
        if !state.is("") && !state.is("normal") {
            draft.set(&format!("now.systems.{system}"), state.read(word::<SystemState>)?.word());
        }
    }
    draft.note(
        "A Hephaistos ship is read by the names of its parts. Its linked weapons, special materials, security, other \
         systems and lost Hull Points are not read, so add any that it has.",
    );
    if stowed > 0 {
        draft.note(format!("Of its weapons, {stowed} in no arc are left out."));
    }
    Ok(draft)
}
