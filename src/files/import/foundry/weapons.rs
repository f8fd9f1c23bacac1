//! An actor's mounted weapons.

use toml::Table;

use super::statistics::{hexes, spines};
use super::{Actor, Draft, Item, note_list};
use crate::dice::Dice;
use crate::files::import::parts;
use crate::files::starfinder::catalogue::Listed;
use crate::files::values::{Name, number};
use crate::files::{MOST_WEAPONS, Result, word};
use crate::rules::starfinder::{Class, Mount, Property, PropertyValue};
use crate::words::{Words, same};

pub fn read(actor: &Actor, draft: &mut Draft) -> Result<()> {
    let weapons = actor.all("starshipWeapon").filter(|item| spines(item).is_none()).map(Weapon::new);
    let (mounted, stowed): (Vec<_>, Vec<_>) = weapons.partition(Weapon::is_mounted);
    for weapon in mounted.iter().take(MOST_WEAPONS) {
        let keys = weapon.keys(draft)?;
        draft.push("weapons", keys);
    }
    note_list(draft, "Left out, as not mounted in an arc", stowed.iter().map(|it| it.item.name.clone()));
    let heading = format!("Left out, as a ship has at most {MOST_WEAPONS} weapons");
    note_list(draft, &heading, mounted.iter().skip(MOST_WEAPONS).map(|it| it.item.name.clone()));
    Ok(())
}

struct Weapon<'a> {
    item: &'a Item<'a>,
    /// Without the brackets in which Foundry keeps a property's number: "Flak thrower (+8)".
    name: &'a str,
    bracketed: Option<i32>,
    dice: Option<Dice>,
    prow: bool,
}

impl<'a> Weapon<'a> {
    fn new(item: &'a Item<'a>) -> Self {
        let (name, rest) = item.name.split_once('(').unwrap_or((&item.name, ""));
        let named = name.split(' ').any(|word| same(word, "prow") || same(word, "ramming"));
        let prow = named || item.system.at("special.ramming").flag() == Some(true);
        let inside = rest.split(')').next().unwrap_or_default();
        let dice = inside.parse().ok().filter(|_| inside.contains('d'));
        Self { item, name: name.trim(), bracketed: number(inside, 0, 1000).ok(), dice, prow }
    }

    fn is_mounted(&self) -> bool {
        let mount = self.item.system.at("mount");
        mount.at("mounted").flag() != Some(false) && (self.prow || !mount.at("arc").text().is_empty())
    }

    fn keys(&self, draft: &mut Draft) -> Result<Table> {
        let (system, name, mut keys) = (&self.item.system, self.name, Table::new());
        let (listed, kind) = (parts::listed(name).map(|(listed, _)| listed), system.at("weaponType"));
        let mut put = |key: &str, value: toml::Value| drop(keys.insert(key.into(), value));

        let arc = system.at("mount.arc");
        if self.prow && !arc.is("forward") {
            draft.note(format!("{name} is mounted forward, as every ramming weapon is."));
        }
        put("arc", if self.prow { Mount::Forward } else { arc.read(word)? }.word().into());
        let class = match system.at("class") {
            class if class.is("spinal") => {
                draft.note(format!("{name} is a spinal mount, and is fired as a capital weapon."));
                Class::Capital
            }
            class if class.text().is_empty() => {
                let class = listed.map_or(Class::Light, |it| it.class.0);
                draft.note(format!("{name} has no class in the file, and is taken to be {class}."));
                class
            }
            class => class.read(word)?,
        };
        put("class", class.word().into());
        put("damage", self.damage(draft).to_string().into());

        let properties = self.properties(listed, draft)?;
        let is_mine = properties.iter().any(|it| known(it) == Some(Property::Mine));
        if !self.prow && !kind.is("melee") && !is_mine {
            let range = hexes(&system.at("range"))?.or(listed.and_then(|it| it.range).map(|it| it.0.into()));
            if range.is_none() {
                draft.note(format!("{name} has no range in the file or the catalogue, and is given 1 hex."));
            }
            put("range", range.unwrap_or(1).into());
        }
        if !is_mine && (kind.is("tracking") || kind.text().is_empty() || kind.is("ecm") && system.count("speed")? > 0) {
            let stored = system.at("speed").number()?.filter(|&speed| speed > 0);
            match stored.or(listed.and_then(|it| it.speed).map(|it| it.0.into())) {
                Some(speed) => put("speed", speed.into()),
                None => draft.note(format!("{name} has no tracking speed, and is taken to be direct fire.")),
            }
        }
        let (most, left) = (system.count("capacity.max")?, system.at("capacity.value").number()?);
        if let Some(left) = left.filter(|left| (0..most).contains(left)) {
            put("fired", (most - left).into());
            draft.note(format!("{name} has {left} of its {most} shots left."));
        }
        // Older files allow a formula here.
        let bonus = system.at("attackBonus").text();
        if !["", "0"].contains(&bonus.as_str()) {
            draft.add_ability(&format!("The attack bonus of its {name}"), &bonus, false);
        }
        let numbered = properties.iter().filter_map(|it| known(it)).any(|it| it.has_value() && it != Property::Limited);
        put(
            "name",
            if numbered && (self.bracketed.is_some() || self.dice.is_some()) { name } else { &self.item.name }.into(),
        );
        put("properties", properties.into());
        Ok(keys)
    }

    fn damage(&self, draft: &mut Draft) -> Dice {
        // In 2021 a part was a list that began with its formula.
        let parts = self.item.system.at("damage.parts").list();
        let mut formulas = parts.map(|part| part.list().next().unwrap_or(part.at("formula")).text());
        let (name, formula) = (self.name, formulas.find(|it| !it.is_empty()).unwrap_or_default());
        note_list(draft, &format!("Left out, the further damage of {name}"), formulas.filter(|it| !it.is_empty()));
        formula.parse().unwrap_or_else(|_| {
            let listed = parts::listed(name).map(|(_, damage)| damage);
            match listed {
                Some(Dice::NONE) => {}
                Some(dice) => {
                    draft.note(format!("{name} has damage \"{formula}\", so the catalogue's {dice} is used."))
                }
                None => draft.note(format!("{name} has damage \"{formula}\", so deals none; the GM rules on a hit.")),
            }
            listed.unwrap_or(Dice::NONE)
        })
    }

    /// Those that are ticked, then any more that the catalogue has.
    fn properties(&self, listed: Option<&Listed>, draft: &mut Draft) -> Result<Vec<String>> {
        let (system, name, mut properties) = (&self.item.system, self.name, Vec::new());
        let listed = listed.map_or(&[][..], |it| &it.properties);
        let in_catalogue = |property| listed.iter().any(|Name(it)| known(it) == Some(property));
        let shots = system.at("capacity.max").number()?.filter(|&shots| shots > 0);
        let mut unnumbered = Vec::new();
        for key in system.at("special").ticked().take(64) {
            let level = [("irradiateL", "low"), ("irradiateM", "medium"), ("irradiateH", "high")];
            let bracketed = self.bracketed.map(i64::from);
            match (Property::from_word(key), level.iter().find(|(it, _)| same(it, key))) {
                (_, Some((_, level))) => properties.push(format!("irradiate {level}")),
                (Some(Property::Ramming), _) => {}
                (Some(property), _) if property.row().value == PropertyValue::Dice => match self.dice {
                    Some(dice) => properties.push(format!("{property} {dice}")),
                    None if in_catalogue(property) => {}
                    None => properties.push(property.to_string()),
                },
                (Some(property), _) if property.has_value() => {
                    match if property == Property::Limited { shots.or(bracketed) } else { bracketed } {
                        Some(value) if property != Property::Irradiate => {
                            properties.push(format!("{property} {value}"))
                        }
                        _ if in_catalogue(property) => {}
                        // Without its number it is kept for the GM.
                        _ if !property.row().is_strict => properties.push(property.to_string()),
                        _ => unnumbered.push(property.to_string()),
                    }
                }
                (Some(property), _) => properties.push(property.to_string()),
                (None, _) => properties.push(spaced(key)),
            }
        }
        note_list(draft, &format!("Left out of {name}, for want of a number"), unnumbered.into_iter());
        properties.extend(system.at("class").is("spinal").then(|| "spinal".into()));
        if self.prow {
            properties.push(Property::Ramming.to_string());
        } else if system.at("weaponType").is("melee") {
            properties.push(Property::Melee.to_string());
        }
        let lacks = |it: &&Name| !properties.iter().any(|own| known(own) == known(&it.0));
        let more: Vec<_> =
            listed.iter().filter(|it| known(&it.0).is_some()).filter(lacks).map(|it| it.0.clone()).collect();
        note_list(draft, &format!("Added to {name} from the catalogue"), more.iter().cloned());
        properties.extend(more);
        Ok(properties)
    }
}

/// The property that "broad arc" or "point +8" is.
fn known(printed: &str) -> Option<Property> {
    Property::from_word(printed).or_else(|| Property::from_word(printed.rsplit_once(' ')?.0))
}

/// "gravityWell" as "gravity well".
fn spaced(key: &str) -> String {
    let (mut words, mut after_small) = (String::new(), false);
    for letter in key.chars().take(40) {
        words.extend((after_small && letter.is_uppercase()).then_some(' '));
        words.extend(letter.to_lowercase());
        after_small = letter.is_lowercase();
    }
    words
}
