//! The stat block's totals, added up from the builder's parts.

use super::build::{Build, graded, id, list, part, printed};
use super::tables::{self, Frame, row};
use crate::files::import::Draft;
use crate::files::import::parts::{CUT_RATE, Range};
use crate::files::import::totals::{ABLATIVE, ARMOUR, evenly, size_modifier, unwieldiness};
use crate::files::starfinder::TierValue;
use crate::files::values::Scalar;
use crate::files::{Result, fail, word};
use crate::rules::starfinder::{Maneuverability, Quadrant, Size};
use crate::words::Words;

/// What the ship adds to its crew's skills.
#[derive(Clone, Copy)]
pub struct Modifiers {
    pub piloting: i64,
    pub computers: i64,
}

pub fn read(build: &Build, draft: &mut Draft) -> Result<Modifiers> {
    let (size, rating, base_hp, increment, dt) = frame(build, draft)?;
    if build.at("tierId").text().is_empty() {
        fail!(Missing: "this ship has no tier, on which its Hull Points depend; choose one in the builder");
    }
    let TierValue(tier) = build.at("tierId").read(|tier| TierValue::read(&tier.replace('_', "/")))?;
    let hp = base_hp + i64::from(tier.whole() / 4) * increment;
    draft.set("tier", tier.to_string());
    draft.set("size", size.word());
    draft.set("hp", hp);

    let armour = build.mark("armorId", "armour", 15)?;
    draft.set("dt", dt + if build.is_made_of("armorMaterialId", "adamantine-alloy") { armour } else { 0 });
    let ablative = part(&build.at("ablativeArmorId"), "ablative armour", points)?.unwrap_or(0);
    let plates = shared_out(build, "ablativeArmorByPosition", ablative, "points of ablative armour", draft)?;
    if ablative > 0 {
        draft.set_quadrants("ablative", plates);
    }

    let is_station = build.at("hasSpaceStationFramework").is_on();
    let rating = if is_station { Maneuverability::Poor } else { rating };
    draft.set("maneuverability", rating.word());
    draft.set("turn", i64::from(rating.turn()) + ARMOUR.turn(armour) + ABLATIVE.turn(ablative));
    let piloting = i64::from(rating.piloting()) + thrusters(build, is_station, draft)? - unwieldiness(plates, hp);
    draft.set("handling", piloting);

    let (deflected_ac, deflected_tl) = shields(build, draft)?;
    let countermeasures = build.mark("defensiveCountermeasuresId", "defensive countermeasures", 15)?;
    let base = 10 + size_modifier(size);
    draft.set("ac", base + armour + deflected_ac);
    draft.set("tl", base + countermeasures + ARMOUR.tl(armour) + ABLATIVE.tl(ablative) + deflected_tl);
    draft.without_ranks = vec!["ac", "tl"];
    draft.set("countermeasures", countermeasures);

    let fortified = part(&build.at("fortifiedHullId"), "fortified hull", |id| row(tables::FORTIFIED_HULLS, id))?;
    fortified.inspect(|&grade| draft.set("fortified", grade));
    draft.set("bulkheads", build.mark("reinforcedBulkheadId", "reinforced bulkheads", 5)?);
    power(build, draft)?;
    computer(build, size, draft)?;
    Ok(Modifiers { piloting, computers: sensors(build, draft)? })
}

fn frame(build: &Build, draft: &mut Draft) -> Result<Frame> {
    let chosen = build.at("frameId");
    if !chosen.is("custom") {
        let Some(frame) = part(&chosen, "frame", |id| row(tables::FRAMES, id))? else {
            fail!(Missing: "this ship has no frame, which gives its size and Hull Points; choose one in the builder");
        };
        draft.set("frame", printed(&chosen.text().to_lowercase()));
        return Ok(frame);
    }
    let custom = build.at("customFrame");
    if !custom.is_object() {
        fail!(Missing: "this ship has a custom frame, but the file lacks its figures; copy it from the builder again");
    }
    if !custom.at("name").text().is_empty() {
        draft.set("frame", custom.at("name").text());
    }
    // No threshold is written as "n/a" or a dash.
    let dt = if custom.at("dt").text().contains(|c: char| c.is_ascii_digit()) { custom.count("dt")? } else { 0 };
    let (size, rating) = (custom.at("size").read(word)?, custom.at("maneuverability").read(word)?);
    Ok((size, rating, custom.count("hp")?, custom.count("hpIncrement")?, dt))
}

/// The number in `basic-40`. Shields and ablative armour come in the same classes as deflectors.
fn points(id: &str) -> Option<i64> {
    graded(id).filter(|(class, _)| row(tables::DEFLECTORS, class).is_some()).map(|(_, points)| points)
}

/// The builder keeps the quadrants as they were typed, even after the part has been changed or taken out.
fn shared_out(build: &Build, key: &str, total: i64, what: &str, draft: &mut Draft) -> Result<[i64; 4]> {
    let mut typed = [0; 4];
    for (points, quadrant) in typed.iter_mut().zip(Quadrant::ALL) {
        *points = build.at(key).count(quadrant.word())?;
    }
    match typed.iter().sum::<i64>() {
        sum if sum == total && typed.iter().all(|&points| points >= 0) => return Ok(typed),
        _ if total == 0 => {}
        0 => draft.note(format!("Its {total} {what} are shared evenly among the quadrants.")),
        sum => {
            draft.note(format!("Its quadrants hold {sum} of its {total} {what}, so they are shared evenly instead."))
        }
    }
    Ok(evenly(total))
}

/// Sets the speed, and gives the thrusters' Piloting modifier.
fn thrusters(build: &Build, is_station: bool, draft: &mut Draft) -> Result<i64> {
    let figures = |id: &str| {
        let (size, speed) = graded(id)?;
        row(tables::THRUSTERS, size)?.iter().copied().find(|it| it.0 == speed)
    };
    let Some((speed, modifier)) = part(&build.at("thrustersId"), "thrusters", figures)? else {
        draft.set("speed", 0);
        draft.note_with_hint("It has no thrusters, so its speed is 0.", "Setting speed=N changes that.");
        return Ok(0);
    };
    let warped = i64::from(build.is_made_of("thrustersMaterialId", "horacalcum"));
    draft.set("speed", if is_station { (speed / 4).max(1) } else { speed } + warped);
    Ok(if modifier < 0 { modifier + warped } else { modifier })
}

/// Sets the shields of either kind, and gives what they add to AC and to TL.
fn shields(build: &Build, draft: &mut Draft) -> Result<(i64, i64)> {
    let kind = part(&build.at("shieldType"), "kind of shield", |id| {
        row(&[("shields", false), ("deflector shield", true)], id)
    });
    if kind? != Some(true) {
        let total = part(&build.at("shieldsId"), "shields", points)?.unwrap_or(0);
        let shields = shared_out(build, "shieldsByPosition", total, "Shield Points", draft)?;
        draft.set_quadrants("shields", shields);
        return Ok((0, 0));
    }
    let figures = |id: &str| graded(id).and_then(|(class, value)| Some((value, row(tables::DEFLECTORS, class)?)));
    let (value, bonuses) = part(&build.at("deflectorShieldId"), "deflector shield", figures)?.unwrap_or_default();
    draft.set("deflector", value > 0);
    draft.set_quadrants("shields", [value; 4]);
    Ok(bonuses)
}

fn power(build: &Build, draft: &mut Draft) -> Result<()> {
    let (materials, mut total) = (list(&build.at("powerCoreSpecialMaterials"))?, 0);
    for (at, core) in list(&build.at("powerCoreIds"))?.iter().enumerate() {
        let Some(core) = id(core) else { continue };
        let Some(pcu) = row(tables::POWER_CORES, &core).map(|(pcu, ..)| i64::from(pcu)) else {
            draft.want("pcu", &format!("its PCU, as ramjam knows no power core called \"{}\"", printed(&core)));
            continue;
        };
        let material = materials.get(at).and_then(id).filter(|_| build.has_materials());
        // What djezet adds can power only expansion bays, so the engineer has no more to divert.
        total += pcu + if material.as_deref() == Some("abysium") { (pcu / 4).min(50) } else { 0 };
        material.inspect(|material| draft.equip(&format!("{} power core", printed(material)), 1));
    }
    draft.set("pcu", total);
    Ok(())
}

fn computer(build: &Build, size: Size, draft: &mut Draft) -> Result<()> {
    let figures = |id: &str| {
        let (mark, nodes) = id.rsplit_once('-')?;
        match graded(mark) {
            Some(("mk", bonus @ 1..=10)) => Some((bonus, row(tables::NODES, nodes)?)),
            _ => (id == "basic-computer").then_some((0, 0)),
        }
    };
    let (bonus, mut nodes) = part(&build.at("computerId"), "computer", figures)?.unwrap_or_default();
    if size == Size::Supercolossal {
        // Only a computer of mark 4 or more can be networked.
        nodes += if bonus >= 4 { build.0.count("ctNetworkNodes")?.max(0) } else { 0 };
        match part(&build.at("secondaryComputerId"), "computer", figures)?.unwrap_or_default() {
            (0, _) => {}
            (second, more) if second == bonus => nodes += more,
            (second, more) => draft.equip(&format!("secondary computer (mk {second} × {more})"), 1),
        }
    }
    draft.set("computer.bonus", bonus);
    draft.set("computer.nodes", nodes);
    Ok(())
}

/// Sets the sensors, and gives their modifier.
fn sensors(build: &Build, draft: &mut Draft) -> Result<i64> {
    let figures = |id: &str| match id.strip_suffix("-range") {
        Some(id) => {
            id.split_once('-').and_then(|(grade, range)| Range::from_word(range).zip(row(tables::SENSORS, grade)))
        }
        None => (id == "cut-rate").then_some((Range::Short, CUT_RATE.into())),
    };
    let fitted = part(&build.at("sensorsId"), "sensors", figures)?;
    let (range, modifier) = fitted.map_or((0, 0), |(range, modifier)| (range.hexes(), modifier));
    draft.set("sensors.range", if build.is_made_of("sensorsMaterialId", "djezet") { range * 3 / 2 } else { range });
    draft.set("sensors.modifier", modifier);
    Ok(modifier)
}
