//! A stat block's power core, systems and modifiers.

use super::Draft;
use super::abilities::Abilities;
use super::fields::{Fields, Label};
use crate::files::import::parts::{CUT_RATE, Range, spines};
use crate::files::import::scan::{
    after, after_any, bonus, dice, find, has, number, number_after, number_before, one_of, tidy, word_of, words,
};

const MARK: &[&str] = &["mk.", "mk", "mark"];
const NODES: &[(&str, i32)] = &[("mononode", 1), ("duonode", 2), ("trinode", 3), ("tetranode", 4)];
const SENSOR_GRADES: &[(&str, i32)] =
    &[("cut rate", CUT_RATE), ("budget", 0), ("basic", 2), ("advanced", 4), ("ultra", 6)];
/// The names of power cores, and of the other parts whose PCU a line may give beside them.
const CORES: &[&str] = &["arcus", "gateway", "micron", "nova", "pulse", "titan"];
const DRAWS_POWER: &[&str] = &[
    "computer",
    "drift",
    "engine",
    "essential",
    "sensors",
    "shields",
    "thrusters",
    "total",
    "used",
    "uses",
    "weapons",
];
/// The words by which a system or a modifier is found, so that a slip in one loses a figure.
const TELLING: &[&str] = &[
    "bulkhead",
    "bulkheads",
    "computer",
    "computers",
    "countermeasures",
    "defences",
    "defense",
    "defenses",
    "piloting",
];

pub fn read(fields: &Fields, abilities: &Abilities, draft: &mut Draft) {
    let [systems, modifiers] = [Label::Systems, Label::Modifiers].map(|it| fields.value(it).unwrap_or_default());
    match fields.value(Label::PowerCore).and_then(pcu) {
        Some(pcu) => draft.set("pcu", pcu),
        None => draft.note("the block gives no PCU that can be read, so diverting power restores no shields"),
    }
    if fields.value(Label::Modifiers).is_none() {
        draft.note("the block has no Modifiers, so they are taken from its systems, speed and turn distance");
    }
    read_computer(systems, modifiers, draft);
    read_sensors(systems, modifiers, draft);
    if let Some(piloting) = modifier(modifiers, &["piloting"]) {
        draft.set("handling", piloting);
    }
    let anywhere = |names| mark(systems, names).or_else(|| fields.all(Label::Tl).find_map(|text| mark(text, names)));
    if let Some(mark) = anywhere(&["defenses", "defences", "defense", "defensive countermeasures", "countermeasures"]) {
        draft.set("countermeasures", mark);
    }
    match mark(systems, &["reinforced bulkheads", "reinforced bulkhead", "bulkheads"]) {
        Some(mark) => draft.set("bulkheads", mark),
        None if has(systems, &["bulkheads", "bulkhead"]) => draft.note("left out the bulkheads, which have no mark"),
        None => {}
    }
    let marked = mark(systems, &["spines", "starship spines"]).and_then(spines);
    let described = abilities.about("spines").and_then(|text| find(text, dice)).map(|(dice, _)| dice);
    match marked.map(String::from).or(described) {
        Some(dice) => draft.set("spines", dice),
        None if has(systems, &["spines"]) => draft.note("left out the spines, which have no mark from 1 to 5"),
        None => {}
    }
    for (word, meant) in [systems, modifiers].into_iter().flat_map(slips).take(10) {
        draft.note(format!("left out \"{word}\", which may be a slip for \"{meant}\""));
    }
}

fn slips(text: &str) -> impl Iterator<Item = (String, &'static str)> {
    let words = text.split(|c: char| !c.is_alphabetic()).map(str::to_lowercase);
    words.filter(|word| !TELLING.contains(&word.as_str())).filter_map(|word| {
        let meant = TELLING.iter().find(|meant| strsim::osa_distance(&word, meant) == 1)?;
        Some((word, *meant))
    })
}

/// The sum of the cores: "Gateway Light (300 PCU), Nova Heavy (200 PCU)", "(2, 500 PCU each)" or "(400)".
fn pcu(cores: &str) -> Option<i32> {
    // "1 50 PCU" could be 50 or 150.
    if cores.as_bytes().windows(3).any(|it| matches!(it, [b'0'..=b'9', b' ', b'0'..=b'9'])) {
        return None;
    }
    let is_core =
        |&(at, part): &(usize, &str)| at == 0 || has(part, CORES) || has(part, &["pcu"]) && !has(part, DRAWS_POWER);
    let each = cores.split_inclusive(')').enumerate().filter(is_core).filter_map(|(_, core)| {
        // "130/150" is what is used, and then what the core gives.
        let core = core
            .rsplit_once('/')
            .filter(|(used, _)| used.ends_with(|c: char| c.is_ascii_digit()))
            .map_or(core, |it| it.1);
        let pcu = number_before(core, &["pcu"]).or_else(|| number_after(core, &["pcu"]));
        let first = find(core, count).map(|(first, _)| first);
        match pcu {
            Some(pcu) if has(core, &["each"]) => Some(pcu.saturating_mul(first.filter(|&it| it < 10).unwrap_or(1))),
            Some(pcu) => Some(pcu),
            None => first.filter(|&pcu| pcu >= 10),
        }
    });
    each.reduce(i32::saturating_add)
}

/// A small number, in figures or in words.
pub fn count(text: &str) -> Option<(i32, &str)> {
    let names = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
    number(text).or_else(|| names.iter().zip(1..).find_map(|(name, count)| Some((count, after(text, name)?))))
}

/// "mk 4 defenses" or "defenses (mk 4)".
fn mark(text: &str, names: &[&str]) -> Option<i32> {
    let marked = |text| number(after_any(text, MARK)?);
    let before = find(text, |rest| marked(rest).filter(|(_, rest)| after_any(rest, names).is_some()));
    let behind = || find(text, |rest| marked(after_any(rest, names)?.trim_start_matches('(')));
    before.or_else(behind).map(|(mark, _)| mark)
}

/// Each bonus in the text, with what follows it.
fn bonuses(text: &str) -> impl Iterator<Item = (i32, &str)> {
    let each = text.match_indices(['+', '-']).filter_map(|(at, _)| bonus(&text[at..]));
    each.map(|(bonus, rest)| (bonus, after_any(rest, &["to", "on"]).unwrap_or(rest)))
}

/// "+2 Piloting", "-1 to Piloting" or "Piloting +2".
fn modifier(modifiers: &str, skill: &[&str]) -> Option<i32> {
    let before = bonuses(modifiers).find(|(_, rest)| after_any(rest, skill).is_some());
    before.or_else(|| find(modifiers, |rest| bonus(after_any(rest, skill)?))).map(|(bonus, _)| bonus)
}

fn read_computer(systems: &str, modifiers: &str, draft: &mut Draft) {
    let fitted = find(systems, |rest| {
        let (mark, rest) = number(after_any(rest, MARK)?)?;
        Some((mark, one_of(rest, NODES)?.0))
    });
    let printed = bonuses(modifiers).find_map(|(bonus, rest)| {
        let rest = after(rest, "any")?;
        Some((bonus, count(rest).map(|(nodes, _)| nodes).or(after(rest, "check").map(|_| 1))?))
    });
    let Some((bonus, nodes)) = printed.or(fitted) else {
        if has(systems, &["computer"]) && !has(systems, &["basic computer", "computer countermeasures"]) {
            draft.note("left out the computer, whose bonus is not given");
        }
        return;
    };
    // Network nodes add to the checks, so only a different bonus is a slip.
    if fitted.is_some_and(|(mark, fitted)| mark != bonus || fitted != nodes && !has(systems, &["network"])) {
        draft.note(format!("the computer and the modifiers disagree; took the modifiers' +{bonus} to {nodes} a round"));
    }
    draft.set("computer.bonus", bonus);
    draft.set("computer.nodes", nodes);
}

/// The increment of "short", "medium" or "long" range.
pub fn range(text: &str) -> Option<(i32, &str)> {
    let (range, rest) = word_of::<Range>(text)?;
    Some((range.hexes(), after(rest.trim_start_matches(['-', '\n']), "range").unwrap_or(rest)))
}

fn read_sensors(systems: &str, modifiers: &str, draft: &mut Draft) {
    let item = systems.split([',', ';']).find(|item| has(item, &["sensors", "sensor"])).unwrap_or_default();
    if has(item, &["no sensors"]) || find(item, |rest| after(after(rest, "sensors")?, "none")).is_some() {
        draft.set("sensors.range", 0);
        return draft.set("sensors.modifier", 0);
    }
    let grade = words(item).filter_map(|(_, rest)| one_of(rest, SENSOR_GRADES)).last().map(|(grade, _)| grade);
    let hexes = find(item, range).map(|(hexes, _)| hexes).or((grade == Some(CUT_RATE)).then(|| Range::Short.hexes()));
    let printed = modifier(modifiers, &["computers", "computer"]);
    let (range, modifier) = (hexes.unwrap_or(10), printed.or(grade).unwrap_or(0));
    if hexes.is_none() || printed.or(grade).is_none() {
        draft.note(format!("the sensors are not given in full; assumed range {range} and {modifier:+}"));
    } else if grade.is_some_and(|grade| grade != modifier) {
        draft.note(format!("\"{}\" and the modifiers disagree; took the modifiers' {modifier:+}", tidy(item)));
    }
    draft.set("sensors.range", range);
    draft.set("sensors.modifier", modifier);
    // Blocks that word it so print their science officers' Computers without it.
    draft.set("sensors.separate", has(modifiers, &["sensors only"]));
}
