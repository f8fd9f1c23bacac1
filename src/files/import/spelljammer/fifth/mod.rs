//! A 5e or Wildjammer ship, which has none of the figures that the ramming rules use, and so is converted.
//!
//! Each format's reader fills in a `Vessel` with what is printed. `convert` alone turns that into a draft.

mod arms;
mod attack;
mod convert;
mod fivetools;
mod foundry;
mod json;
mod prose;
mod sections;
mod text;
mod vessel;
mod wildjammer;

use serde_json::Value;

use self::json::{at, list};
use self::vessel::Vessel;
use crate::files::import::Draft;
use crate::files::{Result, Source, fail};
use crate::rules::GameName;

const MOST_SHIPS: usize = 500;

/// How to tell each kind of JSON ship, and how to read it.
type Format = (fn(&Value) -> bool, fn(&Value) -> Result<Vessel>);
const FORMATS: [Format; 3] = [
    (fivetools::recognises, fivetools::read),
    (foundry::recognises, foundry::read),
    (wildjammer::is_from_builder, wildjammer::read_from_builder),
];

pub fn recognises(text: &str) -> bool {
    match serde_json::from_str(text) {
        Ok(json) => !ships(&json).is_empty(),
        Err(_) => text::recognises(text),
    }
}

pub fn read(source: &Source) -> Result<Draft> {
    let draft = match serde_json::from_str(&source.text) {
        Ok(json) => read_json(&json),
        Err(_) => Ok(text::read(source)),
    };
    draft.map_err(|error| error.with_origin(&source.name))
}

/// The ships in some JSON, which is one ship, a list of them, or a 5etools file.
fn ships(json: &Value) -> Vec<(&Value, &'static Format)> {
    let vehicles = list(at(json, "vehicle"));
    if !vehicles.is_empty() {
        return vehicles.iter().map(|vehicle| (vehicle, &FORMATS[0])).collect();
    }
    let each = json.as_array().map_or(std::slice::from_ref(json), Vec::as_slice);
    each.iter().filter_map(|ship| Some((ship, FORMATS.iter().find(|(recognises, _)| recognises(ship))?))).collect()
}

fn read_json(json: &Value) -> Result<Draft> {
    let ships = ships(json);
    if ships.len() > MOST_SHIPS {
        fail!(TooLarge: "this file has more than the limit of {MOST_SHIPS} ships");
    }
    let draft = |&(ship, (_, read)): &(&Value, &Format)| {
        read(ship).map(|vessel| convert::convert(&vessel, Draft::new(GameName::Spelljammer)))
    };
    match &ships[..] {
        [ship] => draft(ship),
        _ => {
            Ok(Draft::of_several(GameName::Spelljammer, ships.iter().map(|it| (json::name(it.0), draft(it))).collect()))
        }
    }
}
