//! A Starfinder crew apart from any ship, and putting it aboard one.

use std::collections::BTreeMap;
use std::sync::Arc;

use toml::{Table, Value};

use super::{Draft, Imported, character, seating};
use crate::files::setting::{set, steps};
use crate::files::{Result, Setting, Ship, Source, fail};
use crate::rules::starfinder::{Design, MOST_CREW, Skill};
use crate::rules::{GameName, starfinder};
use crate::words::{Words, same};

#[derive(Clone, Debug, Default)]
pub struct Party {
    /// The keys of each, as in a ship file, except that a role may be missing and no bonus has a ship's modifier in it.
    pub members: Vec<Table>,
    /// What was left out in reading each, by their name.
    pub notes: BTreeMap<String, String>,
    /// Changes that wait until everybody has a role, since they may pick a member by it.
    later: Vec<Setting>,
}

fn starfinder(ship: &Ship) -> Result<&starfinder::Ship> {
    let Ship::Starfinder(ship) = ship else {
        fail!(WrongGame: "{} is a Spelljammer ship, and only a Starfinder ship has a party", ship.name());
    };
    Ok(ship)
}

fn name(member: &Table) -> Option<&str> {
    member.get("name")?.as_str()
}

/// An NPC's bonuses are totals with their ship's modifiers in them. This adds those, or with a `sign` of -1 takes them out.
fn count_ship_in_npcs(design: &mut Design, sign: i32) {
    let sensors = if design.sensors.separate { 0 } else { design.sensors.modifier };
    let modifiers = [(Skill::Piloting, design.piloting_modifier()), (Skill::Computers, sensors)];
    for npc in design.crew.iter_mut().filter(|member| member.level.is_none()) {
        for (skill, modifier) in modifiers {
            npc.skills.0[skill as usize] = npc.skills[skill].map(|total| (total + sign * modifier).clamp(-100, 100));
        }
    }
}

impl Party {
    pub fn is_characters(source: &Source) -> bool {
        character::recognises(&source.text)
    }

    /// Adds the characters of a Foundry export.
    pub fn add_characters(&mut self, source: &Source) -> Result<()> {
        if !Self::is_characters(source) {
            fail!("{} is not a Foundry character; in Foundry, right-click one and choose Export Data", source.name);
        }
        for character in character::read(source)? {
            let name = name(&character.member).unwrap_or_default().to_owned();
            self.add(character.member)?;
            self.notes.remove(&name);
            self.notes.extend(character.note.map(|note| (name, note)));
        }
        Ok(())
    }

    /// Adds the whole crew of a ship.
    pub fn add_crew(&mut self, ship: &Ship) -> Result<()> {
        let mut ship = starfinder(ship)?.clone();
        count_ship_in_npcs(Arc::make_mut(&mut ship.design), -1);
        let Some(Value::Array(crew)) = Ship::Starfinder(ship.clone()).keys()?.remove("crew") else {
            fail!(Missing: "{} has no crew to take", ship.design.name);
        };
        crew.iter().filter_map(Value::as_table).try_for_each(|member| self.add(member.clone()))
    }

    /// A namesake who is in the party already is brought up to date, and keeps their role.
    pub fn add(&mut self, mut member: Table) -> Result<()> {
        let is_namesake = |it: &Table| name(it).zip(name(&member)).is_some_and(|(a, b)| same(a, b));
        match self.members.iter().position(is_namesake) {
            Some(at) => {
                member.extend(self.members[at].remove("role").map(|role| ("role".into(), role)));
                self.members[at] = member;
            }
            None if self.members.len() >= MOST_CREW => fail!(TooLarge: "a party has at most {MOST_CREW} members"),
            None => self.members.push(member),
        }
        Ok(())
    }

    /// Gives a role to each who has none.
    pub fn seat(&mut self) {
        seating::seat(&mut self.members);
    }

    /// Takes a setting if it is a change to the crew. A role counts at once, so that the others are seated round it.
    pub(super) fn set(&mut self, setting: &Setting) -> Result<bool> {
        match steps(&setting.key)[..] {
            ["crew", who, "role"]
                if self.members.iter().any(|it| name(it).is_some_and(|it| same(it, who)))
                    || who.parse::<u8>().is_ok() =>
            {
                let mut keys = Table::from_iter([("crew".into(), self.members.clone().into())]);
                set(&mut keys, &steps(&setting.key), &setting.value).map_err(|error| error.for_key(&setting.key))?;
                self.members =
                    keys["crew"].as_array().into_iter().flatten().filter_map(Value::as_table).cloned().collect();
            }
            ["crew", ..] => self.later.push(setting.clone()),
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The ship with this party in the place of its crew. Its AC and TL lose the old pilot's ranks, unless they are
    /// among those `without_ranks`, and gain the new one's.
    pub fn aboard(mut self, ship: &Ship, without_ranks: &[&str]) -> Result<Imported> {
        let (old, mut keys, mut told) = (&starfinder(ship)?.design, ship.keys()?, Draft::new(GameName::Starfinder));
        let is_seated = self.members.iter().all(|member| member.contains_key("role"));
        self.seat();
        keys.insert("crew".into(), self.members.into());
        // Hands who take no actions stay with the ship. What the old crew had lost or spent goes with them.
        let hands = old.complement() - old.crew.len() as i32;
        keys.remove("complement");
        if let Some(Value::Table(now)) = keys.get_mut("now") {
            now.retain(|key, _| !["resolve", "casualties", "boarders_lost"].contains(&key));
        }
        let mut ship = starfinder(&Ship::of_keys(GameName::Starfinder, keys)?.with(&self.later)?)?.clone();
        let design = Arc::make_mut(&mut ship.design);
        design.complement = (hands > 0).then(|| old.complement().max(design.crew.len() as i32));
        count_ship_in_npcs(design, 1);

        let Some(pilot) = design.pilot().cloned() else { fail!(Missing: "one of the party has to be the pilot") };
        let called = pilot.name.as_deref().unwrap_or("the pilot");
        if pilot.skills[Skill::Piloting].is_none() {
            fail!(Missing: "{called} needs a Piloting bonus to fly the ship");
        }
        let [was, ranks] = [old, &*design].map(|it| it.piloting_ranks(it.pilot_seat()));
        for (key, defence) in [("ac", &mut design.ac), ("tl", &mut design.tl)] {
            *defence = (*defence + ranks - if without_ranks.contains(&key) { 0 } else { was }).clamp(-20, 100);
        }

        self.notes.into_values().for_each(|note| told.note(note));
        if !is_seated {
            let roles = design
                .crew
                .iter()
                .filter_map(|it| Some(format!("{} is {}", it.name.as_ref()?, it.role.word().replace('-', " "))));
            let roles = format!("The roles were chosen by skill: {}.", Vec::from_iter(roles).join(", "));
            told.note_with_hint(roles, "Setting crew.NAME.role=ROLE changes one.");
        }
        let instead = if was > 0 && without_ranks.is_empty() {
            format!(", in place of the last pilot's {was}")
        } else {
            String::new()
        };
        told.note(format!("AC and TL include {ranks} for {called}'s ranks in Piloting{instead}."));
        if pilot.skills[Skill::Gunnery].is_none() {
            told.note(format!("The ship cannot ram until {called} has a gunnery bonus."));
        }
        Ok(Imported { ship: Ship::Starfinder(ship), notes: told.notes })
    }
}
