//! What Wildjammer adds to a 5e ship in Foundry and 5etools, and the ships of the Wildjammer Beyond builder.

use serde_json::Value;

use super::attack::Attack;
use super::json::{at, is, list, name, number, parts, text};
use super::prose::{after, bare, feet, figure, measures, numbers};
use super::vessel::{Part, Vessel};
use crate::dice::Dice;
use crate::files::Result;
use crate::words::same;

/// The weapons that files give by name alone and that the catalogue lacks: their names, damage and range in feet.
const GUNS: [(&[&str], Dice, i64); 4] = [
    (&["carronade"], Dice::new(3, 6), 2500),
    (&["12-pounder long gun", "twelve pounder long gun"], Dice::new(3, 8), 5000),
    (&["24-pounder long gun", "twenty four pounder long gun"], Dice::new(3, 10), 6000),
    (&["36-pounder long gun", "thirty six pounder long gun"], Dice::new(4, 20), 6000),
];

fn named_weapon(heading: &str) -> Part {
    let mut part = Part::new(heading, "", true);
    if let Some(&(names, dice, feet)) = GUNS.iter().find(|(names, ..)| names.iter().any(|it| same(it, &part.name))) {
        part.name = names[0].into();
        part.attack = Attack { is_rolled: true, damage: vec![dice], range: Some(feet), ..Attack::default() };
    }
    part
}

/// The flags of Wildjammer's module for Foundry, which its 5etools file carries too.
pub fn add_flags(flags: &Value, vessel: &mut Vessel) {
    vessel.is_wildjammer = true;
    vessel.model = text(at(flags, "model"));
    vessel.speed = number(flags, &["speed.tactical"]);
    vessel.turn = number(flags, &["speed.mnv"]);
    vessel.most_crew = number(flags, &["crew.max"]);
}

/// Does nothing to a ship that is not Wildjammer's. One that is has its figures in a section of text.
pub fn add_from_fivetools(json: &Value, vessel: &mut Vessel) {
    let lines = bare(&format!("{}\n{}", text(at(json, "hull.hpNote")), text(at(json, "other"))));
    let (flags, bulwark) = (at(json, "foundryFlags.wjmais"), figure(&lines, &["bulwark points"]));
    if !flags.is_object() && bulwark.is_none() && !is(at(json, "source"), "wjmais") {
        return;
    }
    add_flags(flags, vessel);
    let speed = after(&lines, "speed").next().unwrap_or_default();
    let crew = after(&lines, "crew (min/max)").next().and_then(|crew| numbers(crew).nth(1));
    vessel.bulwark = bulwark;
    vessel.speed = feet(speed).next().or(vessel.speed);
    vessel.turn = measures(speed, &["°", "degrees"]).next().or(vessel.turn);
    vessel.most_crew = crew.map(|(most, _)| most).or(vessel.most_crew);
    if !vessel.parts.iter().any(|part| part.is_weapon) {
        let sections = list(at(json, "fluff.entries")).iter().flat_map(|section| list(at(section, "entries")));
        let examples = sections.into_iter().find(|section| is(at(section, "name"), "example weapons")).map(text);
        // After a comma comes where each is mounted.
        let headings = examples.iter().flat_map(|it| it.lines()).filter_map(|line| line.split(',').next());
        vessel.parts.extend(headings.map(named_weapon));
        vessel.has_example_weapons = examples.is_some();
    }
}

pub fn is_from_builder(json: &Value) -> bool {
    at(json, "hullType").is_string() && !at(json, "bp").is_null()
}

pub fn read_from_builder(json: &Value) -> Result<Vessel> {
    let mut aboard = Vec::from_iter(parts(json, "weapons")?.iter().map(|id| named_weapon(&spaced(id))));
    for key in ["modules", "upgrades"] {
        aboard.extend(parts(json, key)?.iter().map(|id| Part::new(&spaced(id), "", false)));
    }
    Ok(Vessel {
        name: name(json),
        model: text(at(json, "hullType")),
        is_wildjammer: true,
        ac: number(json, &["ac"]),
        points: number(json, &["hp"]),
        bulwark: number(json, &["bp"]),
        speed: number(json, &["speed"]),
        turn: number(json, &["maneuverability"]),
        most_crew: number(json, &["maxCrew"]),
        parts: aboard,
        ..Vessel::default()
    })
}

/// The builder's `heavyBallista` is "heavy ballista".
fn spaced(id: &Value) -> String {
    let mut words = String::new();
    for c in text(id).chars() {
        words.extend((c.is_uppercase() && words.ends_with(char::is_lowercase)).then_some(' '));
        words.push(c);
    }
    words.to_lowercase()
}
