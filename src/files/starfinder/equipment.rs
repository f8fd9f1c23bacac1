//! A ship file's `equipment` and `[[abilities]]`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::files::values::{Name, is_default};
use crate::files::{Error, MOST_EQUIPMENT, prose, require};
use crate::rules::starfinder::{Ability, Equipment};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "an ability's keys")]
#[schemars(rename = "StarfinderAbility")]
pub struct AbilityFile {
    name: Name,
    text: Option<String>,
    /// Whether the ship's figures and weapons hold all that it does, so that nothing is left to the GM.
    #[serde(default, skip_serializing_if = "is_default")]
    applied: bool,
}

pub fn read(names: &[Name], abilities: &[AbilityFile]) -> Result<Equipment, Error> {
    for (key, listed) in [("equipment", names.len()), ("abilities", abilities.len())] {
        require!(listed <= MOST_EQUIPMENT, TooLarge, key, "a ship lists at most {MOST_EQUIPMENT} of these");
    }
    let abilities = abilities.iter().enumerate().map(|(at, AbilityFile { name, text, applied })| {
        let text = text.as_deref().filter(|text| !text.trim().is_empty()).map(prose).transpose();
        let text = text.map_err(|error| error.with_field("text").within("abilities", at))?;
        Ok(Ability { name: name.0.clone(), text: text.unwrap_or_default(), applied: *applied })
    });
    Ok(Equipment::new(names.iter().map(|name| name.0.clone()).collect(), abilities.collect::<Result<_, Error>>()?))
}

impl AbilityFile {
    pub fn of(Ability { name, text, applied }: &Ability) -> Self {
        Self { name: Name(name.clone()), text: Some(text.clone()).filter(|text| !text.is_empty()), applied: *applied }
    }
}
