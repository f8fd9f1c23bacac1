//! The stat block's totals, added up from an actor's parts.

use super::node::Node;
use super::{Actor, Draft, Item, condition, figure};
use crate::files::import::parts::{self, CUT_RATE, Range};
use crate::files::import::totals;
use crate::files::starfinder::TierValue;
use crate::files::values::Scalar;
use crate::files::{Result, fail, word};
use crate::rules::starfinder::{Maneuverability, Size};
use crate::words::{Words, letters};

/// `ranks` are the pilot's, in Piloting.
pub fn read(actor: &Actor, ranks: i64, draft: &mut Draft) -> Result<()> {
    let Some(frame) = actor.part("starshipFrame", draft) else {
        fail!(Missing: "this starship has no frame, which gives its size and Hull Points; add one in Foundry and export again");
    };
    let size: Size = frame.system.at("size").read(word)?;
    draft.set("size", size.to_string());
    // Some published ships have the page that they are printed on in place of their frame's name.
    if !frame.name.is_empty() && !is_named(frame, "newstarshipframe") && !frame.name.contains(", p.") {
        draft.set("frame", frame.name.as_str());
    }
    let hp = hull(actor, frame, draft)?;
    let (armour, ablative) = (actor.part("starshipArmor", draft), actor.part("starshipAblativeArmor", draft));
    let plates = condition::ablative(actor, figure(ablative, "ablativeValue")?, draft)?;

    let rating: Maneuverability = frame.system.at("maneuverability").read(word)?;
    let slower = figure(armour, "turnDistancePenalty")? + figure(ablative, "turnDistancePenalty")?;
    draft.set("turn", (i64::from(rating.turn()) + slower).max(0));
    draft.set("maneuverability", rating.word());
    let unwieldy = i64::from(plates != [plates[0]; 4]) + i64::from(plates.iter().sum::<i64>() > hp);
    let thrust = thrusters(actor, draft)?;
    draft.set("handling", i64::from(rating.piloting()) + thrust - unwieldy);

    let shield = actor.part("starshipShield", draft);
    let deflector = shield.filter(|shield| shield.system.at("isDeflector").flag() == Some(true));
    match deflector {
        Some(_) => condition::deflector(actor, figure(deflector, "defenseValue")?, draft)?,
        None => condition::shields(actor, figure(shield, "shieldPoints")?, draft)?,
    }

    let base = 10 + ranks + totals::size_modifier(size);
    let mark = figure(armour, "armorBonus")?;
    let ac = base + mark + figure(deflector, "armorBonus")? + misc(actor, "ac", "AC", draft)?;
    let countermeasures = figure(actor.part("starshipDefensiveCountermeasure", draft), "targetLockBonus")?;
    let bulk = lock_penalty(armour, mark, &totals::ARMOUR, draft)?
        + lock_penalty(ablative, figure(ablative, "ablativeValue")?, &totals::ABLATIVE, draft)?;
    let other = figure(deflector, "targetLockBonus")? + misc(actor, "targetLock", "TL", draft)?;
    draft.set("ac", ac);
    draft.set("tl", base + countermeasures + bulk + other);
    draft.set("countermeasures", countermeasures);

    draft.set("pcu", actor.all("starshipPowerCore").map(|core| core.system.count("pcu")).sum::<Result<i64>>()?);
    computer(actor, draft)?;
    sensors(actor, draft)?;
    reinforcements(actor, draft)
}

fn is_named(item: &Item, part: &str) -> bool {
    letters(&item.name).collect::<String>().contains(part)
}

/// Sets the tier, and the Hull Points that grow with it.
fn hull(actor: &Actor, frame: &Item, draft: &mut Draft) -> Result<i64> {
    let (stored, increment) = (actor.system.at("details.tier"), frame.system.count("hitpoints.increment")?);
    let mut hp = frame.system.count("hitpoints.base")?;
    draft.set("dt", frame.system.count("damageThreshold.base")?);
    if stored.text().is_empty() || stored.is("0") {
        draft.want("tier", "its tier");
        if increment != 0 {
            draft.want("hp", &format!("its Hull Points, which are {hp} and {increment} more for every 4 tiers"));
            if let Some(left) = actor.system.at("attributes.hp.value").number()? {
                draft.note_with_hint(
                    format!("Its present {left} Hull Points are left out."),
                    format!("Setting hull={left} keeps them."),
                );
            }
            return Ok(hp);
        }
    } else {
        let TierValue(tier) = stored.read(|text| TierValue::read(text.strip_suffix(".0").unwrap_or(text)))?;
        draft.set("tier", tier.to_string());
        hp += i64::from(tier.whole() / 4) * increment;
    }
    draft.set("hp", hp);
    condition::hull(actor, hp, draft)?;
    Ok(hp)
}

/// Sets the speed, and gives the thrusters' Piloting modifier.
fn thrusters(actor: &Actor, draft: &mut Draft) -> Result<i64> {
    let (boosters, main): (Vec<_>, Vec<_>) =
        actor.all("starshipThruster").partition(|it| it.system.at("isBooster").flag() == Some(true));
    let mut speed = main.iter().map(|it| it.system.count("speed")).sum::<Result<i64>>()?;
    match main.len() {
        0 => draft.note_with_hint("It has no thrusters, so its speed is 0.", "Setting speed=N changes that."),
        1 => {}
        count => draft.note(format!("Its {count} thrusters' speeds and modifiers are added together, as in Foundry.")),
    }
    for booster in boosters {
        let modifier = booster.system.count("speed")? / 4;
        if booster.system.at("isEnabled").flag() == Some(false) {
            draft.note(format!("{} is switched off, so its +{modifier} speed is left out.", booster.name));
        } else {
            speed += modifier;
            draft.note(format!("Its speed includes +{modifier} for the booster {}.", booster.name));
        }
    }
    draft.set("speed", speed);
    main.iter().map(|it| it.system.count("pilotingModifier")).sum()
}

/// Armour's change to TL, which is 1 worse for each of the `steps` that its `grade` reaches.
fn lock_penalty(armour: Option<&Item>, grade: i64, bulk: &totals::Bulk, draft: &mut Draft) -> Result<i64> {
    let Some(Item { name, system, .. }) = armour else { return Ok(0) };
    let (stored, usual) = (system.count("targetLockPenalty")?, bulk.tl(grade));
    // Some versions of the system cannot store a negative number here, and have turned them all to 0.
    if stored == 0 && usual != 0 {
        draft.note(format!("TL includes {usual} for {name}, as the rules give; the file has 0 for that penalty."));
        return Ok(usual);
    }
    if stored > 0 {
        draft.note(format!("TL includes +{stored} for {name}, as the file has it; the rules give {usual}."));
    }
    Ok(stored)
}

/// The bonus typed on the sheet, which Foundry keeps for each quadrant.
fn misc(actor: &Actor, key: &str, name: &str, draft: &mut Draft) -> Result<i64> {
    let each = condition::by_quadrant(actor, &format!("{key}.misc"))?.map(Option::unwrap_or_default);
    if each != [each[0]; 4] {
        draft.note(format!("Its quadrants have different bonuses to {name}; the forward {:+} is used.", each[0]));
    }
    Ok(each[0])
}

fn computer(actor: &Actor, draft: &mut Draft) -> Result<()> {
    let (network, main): (Vec<_>, Vec<_>) = actor.all("starshipComputer").partition(|it| is_named(it, "networknode"));
    let Some(computer) = main.first().or(network.first()) else { return Ok(()) };
    if main.len() > 1 {
        draft.note(format!("Of its {} computers only the first counts: {}.", main.len(), computer.name));
    }
    // A network node's own `nodes` is how many of them a ship may have.
    if !network.is_empty() {
        draft.note(format!("Each of its {} network nodes is counted as one node of its computer.", network.len()));
    }
    draft.set("computer.bonus", computer.system.count("modifier")?);
    draft.set("computer.nodes", figure(main.first().copied(), "nodes")? + network.len() as i64);
    Ok(())
}

/// A weapon's or sensor's range increment.
pub fn hexes(range: &Node) -> Result<Option<i64>> {
    match range.number() {
        Ok(Some(hexes)) => Ok(Some(hexes).filter(|&hexes| hexes > 0)),
        _ if range.is("") || range.is("none") => Ok(None),
        _ => Ok(Some(range.read(word::<Range>)?.hexes().into())),
    }
}

fn sensors(actor: &Actor, draft: &mut Draft) -> Result<()> {
    let (mut ranges, mut modifier) = (Vec::new(), 0);
    for sensors in actor.all("starshipSensor") {
        ranges.push(hexes(&sensors.system.at("range"))?.unwrap_or(0));
        modifier += match sensors.system.count("modifier")? {
            // Lost in the same way as armour's penalty to TL.
            0 if is_named(sensors, "cutrate") => {
                draft.note(format!("Its cut-rate sensors have {CUT_RATE}, as the rules give; the file has 0."));
                CUT_RATE.into()
            }
            stored => stored,
        };
    }
    let Some(&range) = ranges.iter().max() else {
        draft.note("It lists no sensors, so medium-range ones with no modifier are assumed.");
        return Ok(());
    };
    if ranges.len() > 1 {
        draft.note(format!(
            "Its {} sets of sensors have the longest range, and their modifiers added, as in Foundry.",
            ranges.len()
        ));
    }
    draft.set("sensors.range", range);
    draft.set("sensors.modifier", modifier);
    Ok(())
}

fn reinforcements(actor: &Actor, draft: &mut Draft) -> Result<()> {
    let fortified = figure(actor.part("starshipFortifiedHull", draft), "criticalThresholdBonus")?;
    if fortified != 0 {
        draft.set("fortified", fortified);
    }
    if let Some(bulkheads) = actor.part("starshipReinforcedBulkhead", draft) {
        match (bulkheads.system.count("fortification")?, mark(bulkheads)) {
            (percent @ (10 | 20 | 30 | 40 | 50), _) => draft.set("bulkheads", percent / 10),
            (_, Some(mark)) => draft.set("bulkheads", mark),
            _ => {
                draft.note_with_hint(format!("{} is left out, as it has no mark.", bulkheads.name), "Set bulkheads=N.")
            }
        }
    }
    let marked = actor.items.iter().find_map(spines);
    let unmarked = actor.items.iter().find(|it| is_named(it, "spines") && !it.is("starshipWeapon"));
    match (marked, unmarked) {
        (Some(damage), _) => draft.set("spines", damage),
        (_, Some(it)) => {
            draft.note_with_hint(format!("{} is left out, as it has no mark.", it.name), "Set spines=DICE.")
        }
        _ => {}
    }
    Ok(())
}

/// The damage of an item that is a set of spines. Foundry has no type for them.
pub fn spines(item: &Item) -> Option<&'static str> {
    mark(item).filter(|_| is_named(item, "spine")).and_then(parts::spines)
}

/// The mark in a name, from 1 to 5.
fn mark(item: &Item) -> Option<i32> {
    let name: String = letters(&item.name).filter(|&c| c != '.').collect();
    let digits = name.split_once("mk")?.1.split(|c: char| !c.is_ascii_digit()).next()?;
    digits.parse().ok().filter(|mark| (1..=5).contains(mark))
}
