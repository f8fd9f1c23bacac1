//! The builder's expansion bays, security and other systems.

use super::build::{Build, graded, id, list, printed};
use super::tables;
use crate::files::Result;
use crate::files::import::Draft;
use crate::files::import::parts::{Antipersonnel, Fittings};
use crate::rules::starfinder::Training;
use crate::words::Words;

/// Each system that is fitted by a tick, and its name.
const TICKED: &[(&str, &str)] = &[
    ("hasAlgalShielding", "algal shielding"),
    ("hasAutoDestruct", "autodestruct system"),
    ("hasBiometricLocks", "biometric locks"),
    ("hasColonyShipFramework", "colony ship framework"),
    ("hasConsciousnessUplink", "consciousness uplink drive"),
    ("hasDataNet", "data net"),
    ("hasEmergencyAccelerator", "emergency accelerator"),
    ("hasHiveJoining", "hive joining"),
    ("hasHolographicMantle", "holographic mantle"),
    ("hasPowersap", "powersap"),
    ("hasReconfigurationSystem", "reconfiguration system"),
    ("hasRootSystem", "root system"),
    ("hasSelfDestructSystem", "self-destruct system"),
    ("hasSpaceStationFramework", "space station framework"),
];

/// Each system that is chosen from a list, and the name that its grade follows.
const GRADED: &[(&str, &str)] = &[
    ("crewQuartersId", "crew quarters"),
    ("roboticAppendageId", "robotic appendage"),
    ("viHoloProjectorId", "holographic projector"),
    ("viSkillExpanderId", "skill expander"),
];

/// Each part that can be made of a special material, and the material whose whole effect is in the ship's figures.
const MATERIALS: &[(&str, &str, &str)] = &[
    ("armorMaterialId", "armor", "adamantine-alloy"),
    ("defensiveCountermeasuresMaterialId", "defensive countermeasures", ""),
    ("sensorsMaterialId", "sensors", "djezet"),
    ("thrustersMaterialId", "thrusters", "horacalcum"),
];

/// The bays whose ids end in a grade.
const GRADED_BAYS: &[&str] = &[
    "breaching-pod",
    "combat-training-facility",
    "drop-pod",
    "guest-quarters",
    "recreation-suite",
    "science-lab",
    "smuggler-compartment",
];

pub fn read(build: &Build, draft: &mut Draft) -> Result<()> {
    let bays = Vec::from_iter(list(&build.at("expansionBayIds"))?.iter().filter_map(id));
    systems(build, &bays, draft)?;
    for (at, bay) in bays.iter().enumerate().filter(|&(at, bay)| !bays[..at].contains(bay)) {
        let graded = GRADED_BAYS.iter().find_map(|kind| Some((kind, bay.strip_prefix(kind)?.strip_prefix('-')?)));
        let name = graded.map_or(bay.clone(), |(kind, grade)| format!("{kind} ({grade})"));
        draft.equip(&printed(&name), bays[at..].iter().filter(|&it| it == bay).count() as i32);
    }
    let has = |bay: &str| bays.iter().any(|it| it == bay);
    let facilities = bays.iter().filter_map(|bay| bay.strip_prefix("combat-training-facility-"));
    // The book's table says "advanced" where its text says "specialized".
    let training = facilities.filter_map(|grade| Training::from_word(&grade.replace("advanced", "specialized")));
    let fittings = Fittings {
        biometric_locks: build.at("hasBiometricLocks").is_on(),
        countermeasures: countermeasures(build, draft),
        antipersonnel: id(&build.at("antiPersonnelWeaponId")).map(|id| {
            draft.equip(&format!("antipersonnel weapon ({})", printed(&id)), 1);
            tables::antipersonnel(&id).unwrap_or(Antipersonnel { heavy: false, level: None })
        }),
        training: training.max(),
        medical_bay: has("medical-bay"),
        arcane_laboratory: has("arcane-laboratory"),
        breaching_pods: bays.iter().filter(|bay| bay.starts_with("breaching-pod")).count() as i32,
    };
    for note in fittings.set(draft) {
        draft.note(format!("{}{}.", note[..1].to_uppercase(), &note[1..]));
    }
    Ok(())
}

fn systems(build: &Build, bays: &[String], draft: &mut Draft) -> Result<()> {
    for (_, name) in TICKED.iter().filter(|(key, _)| build.at(key).is_on()) {
        draft.equip(name, 1);
    }
    for (key, name) in GRADED {
        id(&build.at(key)).inspect(|grade| draft.equip(&format!("{name} ({})", spaced(grade)), 1));
    }
    for (key, part, applied) in MATERIALS {
        let material = build.material(key).filter(|it| it != applied);
        material.inspect(|material| draft.equip(&format!("{} {part}", printed(material)), 1));
    }
    id(&build.at("driftEngineId")).inspect(|drive| draft.equip(&format!("Drift engine ({})", printed(drive)), 1));
    id(&build.at("viId")).inspect(|tier| draft.equip(&format!("virtual intelligence (tier {tier})"), 1));
    let counted = [
        ("anti-hacking system", build.mark("antiHackingSystemsId", "anti-hacking system", 4)?),
        ("training interface module", build.0.count("ctTim")?),
    ];
    for (name, count) in counted.into_iter().filter(|&(_, count)| count > 0) {
        draft.equip(name, count as i32);
    }
    // These two stay in the file after the bay that houses them has been taken out.
    let housed =
        |key, bay: &str| id(&build.at(key)).filter(|it| it != "basic-computer" && bays.iter().any(|it| it == bay));
    if let Some(booster) = housed("thrustersBoosterId", "booster-thruster-housing") {
        let material = build.material("thrustersBoosterMaterialId").map(|it| printed(&it) + " ").unwrap_or_default();
        draft.equip(&format!("booster thrusters ({material}{})", booster.to_uppercase()), 1);
    }
    let computer = housed("dedicatedComputerId", "dedicated-computer-housing");
    computer.inspect(|computer| draft.equip(&format!("dedicated computer ({})", printed(computer)), 1));
    for component in list(&build.at("customComponents"))? {
        let name = Some(component.at("name").text()).filter(|name| !name.is_empty());
        match (name, component.at("notes").line()) {
            (Some(name), notes) if notes.is_empty() => draft.equip(&name, 1),
            (_, notes) if notes.is_empty() => {}
            (name, notes) => draft.add_ability(name.as_deref().unwrap_or("custom component"), &notes, false),
        }
    }
    Ok(())
}

/// "mk 3" for `mk3`.
fn spaced(id: &str) -> String {
    graded(id).map_or(printed(id), |(word, number)| format!("{word} {number}"))
}

/// Keeps the computer's countermeasures, and gives their number.
fn countermeasures(build: &Build, draft: &mut Draft) -> i32 {
    let stored = build.at("computerCountermeasures");
    let ticked = ["alarm", "fake shell", "feedback", "firewall", "lockout", "wipe"].into_iter();
    let names =
        ticked.filter(|name| stored.at(name).is_on()).chain(id(&stored.at("shockGridId")).map(|_| "shock grid"));
    let names = Vec::from_iter(names);
    names.iter().for_each(|name| draft.equip(&format!("computer countermeasures ({name})"), 1));
    names.len() as i32
}
