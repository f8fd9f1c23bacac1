//! A vehicle actor from Foundry VTT's dnd5e system.

use serde_json::Value;

use super::attack::Attack;
use super::json::{at, is, list, name, number, parts, text};
use super::prose::{bare, speed_of_pace, two_lengths};
use super::vessel::{Part, Vessel};
use super::wildjammer;
use crate::dice::Dice;
use crate::files::{Result, fail};

/// The types of item that are a ship's cargo.
const CARGO: [&str; 5] = ["loot", "consumable", "tool", "container", "backpack"];

/// An actor's or item's own figures, which were under `data` before Foundry 10.
fn system(json: &Value) -> &Value {
    Some(at(json, "system")).filter(|it| it.is_object()).unwrap_or(at(json, "data"))
}

/// Starfinder's system has vehicles too, with no ability scores.
pub fn recognises(json: &Value) -> bool {
    let marks = [at(system(json), "abilities.str"), at(system(json), "attributes.hp.dt"), at(json, "flags.wjmais")];
    is(at(json, "type"), "vehicle") && marks.iter().any(|mark| !mark.is_null())
}

pub fn read(json: &Value) -> Result<Vessel> {
    let (name, own) = (name(json), system(json));
    let attributes = at(own, "attributes");
    if ["vehicleType", "details.type"].iter().any(|path| is(at(own, path), "land")) {
        fail!("{name} is a land vehicle, not a ship");
    }
    let lengths = number(own, &["traits.keel.value"]).zip(number(own, &["traits.beam.value"])).map(Into::into);
    let mut vessel = Vessel {
        name,
        ac: ["ac.flat", "ac.value", "ac.formula"].iter().find_map(|it| number(attributes, &[it]).filter(|&ac| ac > 0)),
        points: number(attributes, &["hp.max"]),
        points_left: number(attributes, &["hp.value"]),
        damage_threshold: number(attributes, &["hp.dt"]),
        speed: speed(attributes),
        keel_and_beam: lengths.or_else(|| two_lengths(&bare(&text(at(own, "traits.dimensions"))))),
        defences: ["traits.di.value", "traits.dr.value", "traits.dv.value"].map(|path| text(at(own, path))),
        ..Vessel::default()
    };
    let flags = at(json, "flags.wjmais");
    if flags.is_object() {
        wildjammer::add_flags(flags, &mut vessel);
        vessel.bulwark = number(attributes, &["hp.tempmax"]);
    }
    let aboard = parts(json, "items")?.iter().filter(|item| !CARGO.iter().any(|kind| is(at(item, "type"), kind)));
    vessel.parts = aboard.map(|item| part(item, vessel.is_wildjammer)).collect();
    Ok(vessel)
}

/// Its flying speed, else any other. A ship's is often kept as a travel pace, in miles an hour.
fn speed(attributes: &Value) -> Option<i64> {
    let units = text(at(attributes, "movement.units")).to_lowercase();
    let moving =
        ["movement.fly", "movement.swim", "movement.walk"].into_iter().filter_map(|path| match units.as_str() {
            "" | "ft" => number(attributes, &[path]),
            "mi" => speed_of_pace(&text(at(attributes, path))),
            _ => None,
        });
    let paces = ["travel.speeds.air", "travel.speeds.water"].map(|path| speed_of_pace(&text(at(attributes, path))));
    moving.chain(paces.into_iter().flatten()).find(|&speed| speed > 0)
}

/// An item's fields come before its description, which is often all that holds its bonus.
fn part(item: &Value, is_wildjammer: bool) -> Part {
    let (own, is_weapon) = (system(item), is(at(item, "type"), "weapon"));
    let mut part = Part::new(&text(at(item, "name")), &text(at(own, "description.value")), is_weapon);
    part.count = part.count.max(number(own, &["quantity"]).unwrap_or(1));
    if is_weapon {
        add_fields(own, is_wildjammer, &mut part.attack);
    }
    part
}

fn add_fields(own: &Value, is_wildjammer: bool, attack: &mut Attack) {
    let activities = Vec::from_iter(at(own, "activities").as_object().into_iter().flat_map(|it| it.values()));
    let flat = activities.iter().find_map(|activity| number(activity, &["attack.bonus"]));
    attack.bonus = attack.bonus.or(flat.or(number(own, &["attackBonus", "attack.bonus"])).filter(|&bonus| bonus != 0));
    attack.is_rolled |= ["rwak", "mwak", "rsak", "msak"].iter().any(|kind| is(at(own, "actionType"), kind))
        || activities.iter().any(|activity| is(at(activity, "type"), "attack"));
    let base = format!("{}d{}", text(at(own, "damage.base.number")), text(at(own, "damage.base.denomination")));
    let formulas = list(at(own, "damage.parts")).iter().filter_map(|part| list(part).first()).map(text);
    let dice = formulas.chain([base]).filter_map(|it| it.split('@').next()?.trim_end_matches([' ', '+']).parse().ok());
    let dice: Vec<Dice> = dice.take(10).collect();
    if !dice.is_empty() {
        attack.damage = dice;
    }
    let types = format!("{} {}", text(at(own, "damage.parts")), text(at(own, "damage.base.types")));
    attack.strikes_as = Attack::in_rules(&types).strikes_as.or(attack.strikes_as);
    // Wildjammer's long ranges are three times its normal ones, and would cover the map.
    let paths = if is_wildjammer { &["range.value"][..] } else { &["range.long", "range.value"] };
    let range = paths.iter().find_map(|path| number(own, &[path]).filter(|&feet| feet > 0));
    let is_melee = is(at(own, "actionType"), "mwak") || text(at(own, "type.value")).ends_with('M');
    attack.range = if is_melee { Some(0) } else { range.or(attack.range) };
}
