//! The weapons on the builder's mounts.

use toml::Table;

use super::build::{Build, id, list, printed};
use crate::files::import::node::Node;
use crate::files::import::{Draft, parts};
use crate::files::starfinder::catalogue;
use crate::files::{MOST_WEAPONS, Result, fail};
use crate::rules::starfinder::{Class, Mount, Property};
use crate::words::{Words, same};

pub fn read(build: &Build, draft: &mut Draft) -> Result<()> {
    let mut count = 0;
    // A spinal weapon fires forward.
    for (key, arc) in Mount::ALL.iter().map(|&arc| (arc.word(), arc)).chain([("spinal", Mount::Forward)]) {
        let mut mounts = list(&build.at("weaponMounts").at(key))?.into_iter();
        while let Some(mount) = mounts.next() {
            let Some(name) = id(&mount.at("weaponId")) else { continue };
            // The mount after a linked one holds its twin.
            let is_linked = mount.at("isLinked").is_on() && mounts.next().is_some();
            count += 1;
            if count > MOST_WEAPONS {
                fail!(TooLarge: "this ship has more than the limit of {MOST_WEAPONS} weapons");
            }
            let material = id(&mount.at("specialMaterial")).filter(|_| build.has_materials());
            let weapon = Weapon { name: printed(&name), arc, class: class(&mount), is_linked, material };
            let keys = weapon.keys(count, draft);
            draft.push("weapons", keys);
        }
    }
    Ok(())
}

fn class(mount: &Node) -> Class {
    let weight = mount.at("weight");
    Class::from_word(&weight.text()).unwrap_or(if weight.is("spinal") { Class::Capital } else { Class::Light })
}

struct Weapon {
    name: String,
    arc: Mount,
    /// Its mount's.
    class: Class,
    is_linked: bool,
    material: Option<String>,
}

impl Weapon {
    /// `number` is its place in the ship's list, from 1.
    fn keys(&self, number: usize, draft: &mut Draft) -> Table {
        let known = catalogue::names().find(|it| same(it, &self.name)).unwrap_or(&self.name);
        let name = if self.is_linked { format!("linked {known}") } else { known.into() };
        let (mut keys, mut properties, mut arc, mut class) = (Table::new(), Vec::new(), self.arc, self.class);
        if let Some((listed, damage)) = parts::listed(&name) {
            class = listed.class.0;
            keys.insert("damage".into(), damage.to_string().into());
            keys.extend(listed.range.map(|range| ("range".into(), range.0.into())));
            keys.extend(listed.speed.map(|speed| ("speed".into(), speed.0.into())));
            properties.extend(listed.properties.iter().map(|it| it.0.clone()));
        } else {
            let lacks = |what| format!("the {what} of its {name} ({arc}), which is not in the weapon catalogue");
            draft.want(&format!("weapons.{number}.damage"), &lacks("damage"));
            draft.want(&format!("weapons.{number}.range"), &lacks("range in hexes"));
            draft.note(format!("The {name} is not in the catalogue, so it is direct fire with no special properties."));
        }
        let has = |property: Property| properties.iter().any(|it| it.starts_with(property.word()));
        if has(Property::Ramming) && arc != Mount::Forward {
            draft.note(format!("The {name} is mounted forward, as every ramming weapon is."));
            arc = Mount::Forward;
        }
        match self.material.as_deref() {
            Some("abysium") if !has(Property::Irradiate) => {
                properties.push(format!("irradiate {}", ["low", "medium", "high"][(self.class as usize).min(2)]));
            }
            Some(material) => properties.push(format!("{} mount", printed(material))),
            None => {}
        }
        keys.extend([
            ("name".into(), name.into()),
            ("arc".into(), arc.word().into()),
            ("class".into(), class.word().into()),
            ("properties".into(), properties.into()),
        ]);
        keys
    }
}
