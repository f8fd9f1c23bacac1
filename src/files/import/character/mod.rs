//! A character actor from Foundry VTT's Starfinder system, as one of a ship's player characters.

mod formula;
mod modifiers;
mod sheet;

use serde_json::{Deserializer, Value};
use toml::Table;

use self::sheet::Sheet;
use super::node::{self, Node};
use crate::files::{Result, Source, fail};
use crate::rules::starfinder::MOST_CREW;

const MOST_ITEMS: usize = 5000;

pub struct Character {
    /// The keys of a crew member, but for their role.
    pub member: Table,
    pub note: Option<String>,
}

/// Whether the text begins with a character, or with a list that does.
pub fn recognises(text: &str) -> bool {
    let is_character = |actor: &Value| Node::new(actor.get(0).unwrap_or(actor), "").at("type").is("character");
    text.contains("\"character\"")
        && Deserializer::from_str(text).into_iter().next().is_some_and(|first| first.is_ok_and(|it| is_character(&it)))
}

/// Reads one character, a list of them, or several that were pasted one after another.
pub fn read(source: &Source) -> Result<Vec<Character>> {
    let mut characters = Vec::new();
    for json in Deserializer::from_str(&source.text).into_iter::<Value>() {
        let json = json.map_err(|error| node::broken(source, &error))?;
        for actor in json.as_array().map_or(std::slice::from_ref(&json), Vec::as_slice) {
            if characters.len() == MOST_CREW {
                fail!(TooLarge: "{} has more than the limit of {MOST_CREW} characters", source.name);
            }
            characters.push(character(&Node::new(actor, "")).map_err(|error| error.with_origin(&source.name))?);
        }
    }
    Ok(characters)
}

fn character(actor: &Node) -> Result<Character> {
    let (name, system) = (actor.at("name").text(), actor.system());
    if name.is_empty() {
        fail!(Missing: "this character has no name; give them one in Foundry and export again");
    } else if !actor.at("type").is("character") {
        fail!("{name} is not a character; give a ship apart from its characters");
    } else if actor.at("abilityScores").is_object() {
        fail!("{name} is from Hephaistos, whose characters cannot be read; export them from Foundry, or type them in");
    } else if !system.at("skills.pil").is_object() {
        fail!(WrongGame: "{name} has no Piloting skill, so is not a character of Foundry's Starfinder system");
    } else if actor.at("items").list().count() > MOST_ITEMS {
        fail!(TooLarge: "{name} has more than the limit of {MOST_ITEMS} items");
    }
    let mut sheet = Sheet::new(actor, &Vec::from_iter(actor.at("items").list()))?;
    let mut member = sheet.member()?;
    let left_out = Vec::from_iter(sheet.modifiers.left_out.into_iter().take(12)).join(", ");
    let note = (!left_out.is_empty())
        .then(|| format!("Left out of {name}'s bonuses, as they are rolled or count only sometimes: {left_out}."));
    member.insert("name".into(), name.into());
    Ok(Character { member, note })
}
