//! A ship file's `[[weapons]]`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::catalogue;
use crate::dice::Dice;
use crate::files::values::{Damage, Int, Name, Word, number, or, unless};
use crate::files::{Error, ErrorCode, MOST_PROPERTIES, fail, require, word};
use crate::rules::starfinder::{Class, Mount, Properties, Property, PropertyValue, Radiation, Weapon};
use crate::words::{Words, letters};

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields, expecting = "a weapon's keys")]
#[schemars(rename = "StarfinderWeapon")]
pub struct WeaponFile {
    name: Name,
    arc: Word<Mount>,
    class: Option<Word<Class>>,
    /// Left out, the weapon is taken from the catalogue.
    damage: Option<Damage>,
    range: Option<Int<1, 100>>,
    speed: Option<Int<1, 40>>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    properties: Vec<Name>,
    fired: Option<Int<0, 1_000_000>>,
}

impl WeaponFile {
    pub fn weapon(&self) -> Result<Weapon, Error> {
        require!(
            self.properties.len() <= MOST_PROPERTIES,
            TooLarge,
            "properties",
            "a weapon has at most {MOST_PROPERTIES} properties"
        );
        let listed = self.damage.is_none().then(|| catalogue::find(&self.name.0)).transpose();
        let listed = listed
            .map_err(|error| error.about("it is given no damage, so must be in the catalogue").with_field("name"))?;
        let mut properties = Properties::default();
        for Name(text) in listed.iter().flat_map(|it| &it.properties).chain(&self.properties) {
            add_property(&mut properties, text).map_err(|error| error.with_field("properties"))?;
        }
        let (name, ramming) = (&self.name.0, properties.has(Property::Ramming));
        let range = self.range.or(listed.and_then(|it| it.range));
        let reaches = ramming || properties.has(Property::Melee) || properties.has(Property::Mine) || range.is_some();
        if !reaches {
            let error = Error::coded(ErrorCode::Missing, format!("{name} needs a range, unless it is a ramming prow"));
            let hint = "Give `range`, its increment in hexes, or properties = [\"ramming\"]";
            return Err(error.with_field("range").with_terminal_hint(Some(hint.into())));
        }
        require!(!ramming || self.arc.0 == Mount::Forward, Invalid, "arc", "a ramming weapon is mounted forward");
        Ok(Weapon {
            name: name.clone(),
            mount: self.arc.0,
            class: self.class.or(listed.map(|it| it.class)).map_or(Class::Light, |class| class.0),
            damage: self.damage.or(listed.map(|it| it.damage)).map_or(Dice::NONE, |damage| damage.0),
            range: or(range, 1),
            speed: self.speed.or(listed.and_then(|it| it.speed)).map(|speed| speed.0),
            properties,
        })
    }

    pub fn fired(&self) -> i32 {
        or(self.fired, 0)
    }

    pub fn of(weapon: &Weapon, fired: i32) -> Self {
        let touches = weapon.has(Property::Ramming) || weapon.has(Property::Melee) || weapon.has(Property::Mine);
        Self {
            name: Name(weapon.name.clone()),
            arc: Word(weapon.mount),
            class: (weapon.class != Class::Light).then_some(Word(weapon.class)),
            damage: Some(Damage(weapon.damage)),
            range: unless(weapon.range, i32::from(touches)),
            speed: weapon.speed.map(Int),
            properties: weapon.properties.printed().map(Name).collect(),
            fired: unless(fired, 0),
        }
    }
}

/// Reads "broad arc", "limited fire 5", "point (+8)" or "irradiate (low)". Any other is kept for the GM.
pub fn add_property(properties: &mut Properties, text: &str) -> Result<(), Error> {
    let plain = text.replace(['(', ')', '[', ']'], " ");
    let (head, last) = plain.trim().rsplit_once(' ').unwrap_or_default();
    match (Property::from_word(&plain), Property::from_word(head)) {
        (Some(property), _) if !property.has_value() => properties.set(property, 0),
        (Some(property), _) if !property.row().is_strict => properties.others.push(text.into()),
        (_, Some(property)) if property.row().value == PropertyValue::Dice => match last.parse() {
            Ok(dice) => properties.set_dice(property, dice),
            Err(_) => properties.others.push(text.into()),
        },
        (_, Some(property)) if property.has_value() && !property.row().is_strict => match number(last, 0, 1000) {
            Ok(value) => properties.set(property, value),
            Err(_) => properties.others.push(text.into()),
        },
        (Some(Property::Irradiate), _) => fail!(Missing: "irradiate needs its level, as in \"irradiate low\""),
        (Some(property), _) => fail!(Missing: "{property} needs its number, as in \"{property} 5\""),
        (_, Some(property)) if property.row().value == PropertyValue::Radiation => {
            properties.set(property, word::<Radiation>(last)? as i32);
        }
        (_, Some(property)) if property.has_value() => properties.set(property, number(last, 0, 1000)?),
        _ => {
            let typed: String = letters(&plain).filter(|c| c.is_alphabetic()).collect();
            let slip = |property: &&Property| {
                let known: String = letters(property.word()).collect();
                strsim::damerau_levenshtein(&typed, &known) <= known.len() / 5
            };
            if let Some(property) = Property::ALL.iter().filter(|it| it.row().is_strict).find(slip) {
                fail!(Unknown: "unknown weapon property \"{text}\"; did you mean \"{property}\"?");
            }
            properties.others.push(text.into());
        }
    }
    Ok(())
}
