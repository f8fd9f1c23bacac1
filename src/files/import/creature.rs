//! Reads what it can from a starship's special abilities: that it is alive, its table of criticals, its jaws and its
//! gullet. Every ability is kept, and one counts as applied only if all of it has been understood.

use toml::{Table, Value};

use super::Draft;
use super::scan::{after, after_any, dice, find, has, number, number_after, tidy, word_of, words};
use crate::rules::starfinder::{Harm, Property, Size};
use crate::words::{Words, same};

/// The kinds of creature that a stat block gives in place of a frame, after the word "starship".
const KINDS: &[&str] = &[
    "aberration",
    "animal",
    "construct",
    "dragon",
    "fey",
    "magical beast",
    "ooze",
    "outsider",
    "plant",
    "undead",
    "vermin",
];
/// Only a ship that is grown can have these.
const GROWN_PARTS: &[&str] = &[
    "algal shielding",
    "biocamouflage",
    "docking canopy",
    "healing pod",
    "healing pods",
    "hive bay",
    "hive bays",
    "hive joining",
    "root system",
];

impl Draft {
    /// Each ability is a name and a text. The weapons and the equipment must have been read already.
    pub(super) fn read_abilities(&mut self, abilities: &[(String, String)]) {
        // A list of abilities may name those whose texts follow, and one entry is enough for each.
        let is_described = |name: &str| abilities.iter().any(|(it, _)| same(it, name));
        let listed = self.equipment().join("; ");
        if let Some(names) = self.keys.get_mut("equipment").and_then(Value::as_array_mut) {
            names.retain(|name| !name.as_str().is_some_and(is_described));
        }
        let frame = self.keys.get("frame").and_then(Value::as_str).unwrap_or_default().to_owned();
        let named = abilities.iter().fold(listed, |all, (name, _)| format!("{all}; {name}"));
        if has(&named, &["living starship"])
            || find(&frame, |rest| after_any(after(rest, "starship")?, KINDS)).is_some()
        {
            self.set("living", true);
        }
        if !has(&named, &["biomechanical"]) && (has(&frame, &["biomechanical"]) || has(&named, GROWN_PARTS)) {
            self.equip("biomechanical", 1);
            if !has(&frame, &["biomechanical"]) {
                self.note("It has a part that only a biomechanical ship can have, so it is taken to be one.");
            }
        }
        let plain = Vec::from_iter(abilities.iter().map(|(_, text)| text.replace(['–', '—', '−'], "-")));
        for ((name, text), own) in abilities.iter().zip(&plain) {
            // A page may print the table of criticals below some other ability.
            let table = plain
                .iter()
                .filter(|_| same(name, "living starship") && organs(own).is_empty())
                .find(|it| has(it, &["d%"]));
            let applied = self.apply_ability(name, table.unwrap_or(own));
            self.add_ability(name, text, applied);
        }
    }

    fn equipment(&self) -> Vec<&str> {
        self.keys.get("equipment").and_then(Value::as_array).into_iter().flatten().filter_map(Value::as_str).collect()
    }

    /// Gives whether all that an ability does is now in the ship's figures.
    fn apply_ability(&mut self, name: &str, text: &str) -> bool {
        let is_living = self.keys.contains_key("living");
        if same(name, "automated") {
            // It says only that the listed crew are machines.
            return has(text, &["no crew"]);
        } else if !is_living {
            return false;
        } else if same(name, "living starship") || same(name, "critical damage") {
            return self.read_anatomy(text);
        }
        let holds = has(text, &["holds that ship in place"]);
        let swallows = has(text, &["swallowed"]);
        if !holds && !swallows {
            return self.weapon_named(|weapon| same(weapon, name)).is_some()
                && text.split_inclusive(". ").all(only_describes_weapon);
        }
        let jaws = !holds
            || number_after(text, &["dc"])
                .is_some_and(|dc| self.give_property(|it| same(it, name), format!("jaws {dc}")));
        jaws && (!swallows || self.read_gullet(text))
    }

    fn weapon_named(&mut self, wanted: impl Fn(&str) -> bool) -> Option<&mut Table> {
        let weapons = self.keys.get_mut("weapons")?.as_array_mut()?.iter_mut().filter_map(Value::as_table_mut);
        weapons.into_iter().find(|weapon| weapon.get("name").and_then(Value::as_str).is_some_and(&wanted))
    }

    /// Gives whether there is such a weapon.
    fn give_property(&mut self, wanted: impl Fn(&str) -> bool, property: String) -> bool {
        let properties = self.weapon_named(wanted).and_then(|weapon| weapon.get_mut("properties")?.as_array_mut());
        properties.map(|all| all.push(property.into())).is_some()
    }

    fn read_anatomy(&mut self, text: &str) -> bool {
        let rows = organs(text);
        let is_whole = rows.windows(2).all(|pair| pair[0].1 < pair[1].1) && rows.last().is_some_and(|row| row.1 == 100);
        if !is_whole && has(text, &["life support"]) {
            // Such a creature takes a machine's criticals, with changes that its text gives.
            let machine = [
                ("life support", 10, Harm::Captain),
                ("sensors", 30, Harm::ScienceOfficers),
                ("weapons array", 60, Harm::OneArc),
            ];
            let rest = [("engines", 80, Harm::Pilot), ("power core", 100, Harm::Engineers)];
            self.set_anatomy(machine.into_iter().chain(rest));
            return false;
        } else if !is_whole {
            self.note("It has no table of criticals that can be read, so it takes the usual one for a creature.");
            return !has(text, &["critical"]);
        }
        self.set_anatomy(rows.iter().map(|(name, up_to, effect)| (name.as_str(), *up_to, harm(name, effect).0)));
        rows.iter().all(|(name, _, effect)| harm(name, effect).1)
    }

    fn set_anatomy<'a>(&mut self, organs: impl Iterator<Item = (&'a str, i32, Harm)>) {
        let table = |(name, up_to, harm): (&str, i32, Harm)| {
            Table::from_iter([
                ("name".into(), name.into()),
                ("up_to".into(), up_to.into()),
                ("harms".into(), harm.word().into()),
            ])
        };
        self.set("anatomy", Vec::from_iter(organs.map(table)));
    }

    fn read_gullet(&mut self, text: &str) -> bool {
        let text = words(text).find(|(_, rest)| after(rest, "hold one").is_some()).map_or("", |(at, _)| &text[at..]);
        let Some(gullet) = gullet(text) else { return false };
        let is_bite = |weapon: &str| same(weapon, "bite");
        let swallows =
            |it: &mut Self, wanted: &dyn Fn(&str) -> bool| it.give_property(wanted, Property::Swallow.word().into());
        let is_fitted = swallows(self, &is_bite) || swallows(self, &|weapon| has(weapon, &["membrane", "maw"]));
        if is_fitted {
            self.set("gullet", gullet);
        }
        is_fitted
    }
}

/// Whether a sentence says only how far a weapon reaches, or which known property it has.
fn only_describes_weapon(sentence: &str) -> bool {
    const LONGEST: usize = 110;
    let has_property =
        |rest| after(word_of::<Property>(rest)?.1.trim_start_matches(|c: char| !c.is_alphabetic()), "special property");
    let says_reach = has(sentence, &["adjacent hex", "at short range", "at medium range", "at long range"]);
    let is_plain = !has(sentence, &["if", "when", "must", "and", "dc"]);
    sentence.len() <= LONGEST && is_plain && (says_reach || find(sentence, has_property).is_some())
}

/// Each row of a table of criticals: the organ, the top of its range on a d100, and the words for its effect.
fn organs(text: &str) -> Vec<(String, i32, &str)> {
    const EFFECT_STARTS: &[&str] = &["condition", "randomly", "during", "while", "the", "this"];
    let range = |(at, rest)| {
        let (from, rest) = number(rest)?;
        let (to, rest) = number(rest.strip_prefix('-')?.trim_start()).filter(|&(to, _)| from < to && to <= 100)?;
        Some((at, to, text.len() - rest.len())).filter(|_| !rest.starts_with('/'))
    };
    let ranges = Vec::from_iter(words(text).filter_map(range).take(20));
    let ends = ranges.iter().skip(1).map(|&(at, ..)| at).chain([text.len()]);
    let row = |(&(_, up_to, from), end): (&(usize, i32, usize), usize)| {
        let row = text.get(from..end).unwrap_or_default();
        let cut = words(row).find(|(_, rest)| after_any(rest, EFFECT_STARTS).is_some()).map_or(row.len(), |(at, _)| at);
        let name = tidy(&row[..cut].replace('†', "")).to_lowercase();
        (if name.contains(char::is_alphabetic) { name } else { "organ".into() }, up_to, &row[cut..])
    };
    ranges.iter().zip(ends).map(row).collect()
}

/// What an organ hampers, and whether that is all that its words say.
fn harm(name: &str, effect: &str) -> (Harm, bool) {
    let effect = effect.split('†').next().unwrap_or_default();
    let roles = [
        ("science officer", Harm::ScienceOfficers),
        ("pilot", Harm::Pilot),
        ("engineer", Harm::Engineers),
        ("gunner", if has(effect, &["arc"]) { Harm::OneArc } else { Harm::Gunners }),
    ];
    let named = Vec::from_iter(roles.into_iter().filter(|(role, _)| has(effect, &[role])));
    let says_more = has(effect, &["additionally", "magic officer"]);
    match named[..] {
        _ if has(effect, &["25% chance of failure"]) => (Harm::Daze, true),
        [(_, harm), ..] => (harm, named.len() == 1 && !says_more),
        [] if has(effect, &["all actions"]) => (Harm::Everyone, true),
        [] if has(effect, &["one arc"]) || effect.is_empty() && has(name, &["weapons array"]) => (Harm::OneArc, true),
        [] if effect.is_empty() && has(name, &["engines"]) => (Harm::Pilot, true),
        [] if effect.is_empty() && has(name, &["power core"]) => (Harm::Engineers, true),
        [] => (Harm::LeftToGm, false),
    }
}

/// A gullet's figures, from its text as it goes on from "hold one". It is `None` unless all of them are there.
fn gullet(text: &str) -> Option<Table> {
    let size: Size = word_of(after(text, "hold one")?)?.0;
    let hole = find(text, |rest| number(after(rest, "swallowed starship deals")?))?.0;
    let escape = number_after(find(text, |rest| after(rest, "fly free"))?, &["dc"])?;
    let figure = |key: &str| Some((key.into(), number_after(text, &[key])?.into()));
    Some(Table::from_iter([
        ("size".into(), size.word().into()),
        ("damage".into(), find(text, dice)?.0.into()),
        ("emp".into(), has(text, &["emp"]).into()),
        ("digests".into(), has(text, &["starts a round"]).into()),
        figure("ac")?,
        figure("tl")?,
        figure("dt")?,
        ("hole".into(), hole.into()),
        ("escape".into(), escape.into()),
    ]))
}
