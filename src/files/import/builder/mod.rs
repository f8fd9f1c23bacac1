//! A ship from James Turner's Starfinder Ship Builder, whose JSON names each part and holds no totals.

mod aboard;
mod build;
mod crew;
mod statistics;
mod tables;
mod weapons;

use serde_json::Value;

use self::build::Build;
use super::Draft;
use super::node::{self, Node};
use crate::files::{Result, Source, fail};
use crate::rules::GameName;

pub fn recognises(text: &str) -> bool {
    text.contains("\"frameId\"") && text.contains("\"weaponMounts\"")
}

pub fn read(source: &Source) -> Result<Draft> {
    let json = node::parse(source)?;
    let ship = json.as_array().filter(|list| list.len() == 1).map_or(&json, |list| &list[0]);
    draft(ship).map_err(|error| error.with_origin(&source.name))
}

/// Adds up a ship that is in the builder's form.
pub fn draft(ship: &Value) -> Result<Draft> {
    if !ship.is_object() {
        fail!("this JSON is a list, not a starship; copy one ship from the builder");
    }
    let (build, mut draft) = (Build(Node::new(ship, "")), Draft::new(GameName::Starfinder));
    match build.at("shipName").text() {
        name if name.is_empty() => draft.want("name", "its name"),
        name => draft.set("name", name),
    }
    let modifiers = statistics::read(&build, &mut draft)?;
    crew::read(&build, modifiers, &mut draft)?;
    weapons::read(&build, &mut draft)?;
    aboard::read(&build, &mut draft)?;
    Ok(draft)
}
