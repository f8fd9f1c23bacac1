//! A 5e ship's parts, as a ram, weapons and the traits that are left to the GM.

use toml::{Table, Value};

use super::attack::Attack;
use super::vessel::{Part, Vessel, nearest};
use crate::dice::Dice;
use crate::files::MOST_WEAPONS;
use crate::files::import::Draft;
use crate::files::import::spelljammer::armament::{is_ram, ram};
use crate::files::spelljammer::{MOST_ROUNDS, MOST_TRAITS, weapon_names};
use crate::rules::spelljammer::Ram;
use crate::words::{Words, same};

/// Names that stand for a weapon of the catalogue. One with dice in 5e does so only if it has those, or prints none.
const STANDARD: [(&str, &str, Option<Dice>); 6] = [
    ("ballista", "medium ballista", Some(Dice::new(3, 10))),
    ("mangonel", "medium catapult", Some(Dice::new(5, 10))),
    ("catapult", "medium catapult", Some(Dice::new(5, 10))),
    ("jettison", "medium jettison", None),
    ("fire projector", "greek fire projector", None),
    ("greek fire", "greek fire projector", None),
];
/// What every ship has, and the rules already play.
const ORDINARY: [&str; 8] = ["hull", "helm", "sails", "oars", "move", "collide attack", "multiattack", "attributes"];
/// A converted weapon has the medium ballista's figures where it prints none.
const USUAL_BONUS: i64 = 6;
const USUAL_RANGE: i64 = 4;
const USUAL_ROUNDS: i64 = 3;
/// That of the catalogue's longest weapon.
const LONGEST_RANGE: i64 = 6;

/// The name that a part has in the catalogue.
pub fn listed(name: &str, attack: &Attack) -> Option<&'static str> {
    let name = name.to_lowercase();
    let is_named = |known: &str| same(&name, known) || name.strip_suffix(['s', 'e']).is_some_and(|it| same(it, known));
    let is_usual = |dice: Option<Dice>| dice.is_none_or(|dice| attack.damage.is_empty() || attack.damage == [dice]);
    let standard = STANDARD.iter().find(|&&(known, _, dice)| is_named(known) && is_usual(dice));
    weapon_names().find(|known| is_named(known)).or(standard.map(|row| row.1))
}

pub fn is_a_ram(name: &str) -> bool {
    let name = name.to_lowercase();
    name.rsplit([' ', '-']).next().is_some_and(is_ram) || name == "grappling jaws"
}

fn is_ordinary(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_helm = ["spelljamming helm", "wildjammer helm"].iter().any(|helm| name.ends_with(helm));
    is_helm || ORDINARY.contains(&name.as_str())
}

/// `of_class` is the ram of its 2nd edition class, if it has such a class.
pub fn read(vessel: &Vessel, of_class: Option<Ram>, draft: &mut Draft) {
    let parts = vessel.parts.iter().filter(|part| part.count > 0 && part.name.contains(char::is_alphanumeric));
    let (rams, others): (Vec<_>, Vec<_>) = parts.partition(|part| is_a_ram(&part.name));
    let mut traits = Vec::new();
    traits.extend(vessel.damage_threshold.filter(|&it| it > 0).map(|it| format!("damage threshold {it}")));
    traits.extend(vessel.bulwark.filter(|&it| it > 0).map(|it| format!("{it} bulwark points")));
    traits.extend(defences(vessel));
    settle_ram(vessel, rams.first().copied(), of_class.filter(|&ram| ram != Ram::None), draft);
    traits.extend(rams.iter().filter(|it| !same(&it.name, &rams[0].name)).take(MOST_TRAITS).map(|it| it.name.clone()));
    let mut room = MOST_WEAPONS as i64;
    for part in others.into_iter().filter(|part| !is_ordinary(&part.name)) {
        if part.is_weapon || part.attack.is_rolled || listed(&part.name, &part.attack).is_some() {
            let count = part.count.min(room);
            if count < part.count {
                draft.note(format!("Left out, as a ship has at most {MOST_WEAPONS} weapons: more of {}.", part.name));
            }
            if count > 0 {
                let mut entry = weapon(vessel, part, draft);
                entry.insert("count".into(), count.into());
                draft.push("weapons", entry);
            }
            room -= count;
        } else if traits.len() <= MOST_TRAITS && !traits.contains(&part.name) {
            traits.push(part.name.clone());
        }
    }
    if room == MOST_WEAPONS as i64 {
        draft.note("No weapons were found aboard it.");
    } else if vessel.has_example_weapons {
        draft.note("Its hardpoints are empty, so it is given the example weapons of its description.");
    }
    keep_traits(traits, draft);
}

/// Every object is immune to poison and psychic damage, so those go without saying.
fn defences(vessel: &Vessel) -> impl Iterator<Item = String> {
    let types = "acid bludgeoning cold fire force lightning necrotic piercing radiant slashing thunder";
    ["immune", "resistant", "vulnerable"].into_iter().zip(&vessel.defences).flat_map(move |(how, printed)| {
        let printed = printed.to_lowercase();
        types.split(' ').filter(move |kind| printed.contains(kind)).map(move |kind| format!("{how} to {kind}"))
    })
}

fn keep_traits(mut traits: Vec<String>, draft: &mut Draft) {
    if traits.len() > MOST_TRAITS {
        traits.truncate(MOST_TRAITS);
        draft.note(format!("Only its first {MOST_TRAITS} traits are kept."));
    }
    if !traits.is_empty() {
        draft.note(format!("Kept by name, and left to the GM: {}.", traits.join(", ")));
        draft.set("traits", traits);
    }
}

fn settle_ram(vessel: &Vessel, aboard: Option<&Part>, of_class: Option<Ram>, draft: &mut Draft) {
    let mut convert = |kind: Ram, why: String| {
        draft.set("ram", kind.word());
        draft.explain("ram", format!("House conversion: a {kind} ram, {why}."));
    };
    let Some(Part { name, attack, .. }) = aboard else {
        return match of_class {
            Some(kind) => convert(kind, "as its 2nd edition class has, though it lists none".into()),
            None => draft.set("ram", Ram::None.word()),
        };
    };
    let named = name.to_lowercase().split(' ').find_map(ram);
    // Wildjammer has one plain ram, which deals bludgeoning damage.
    let by_damage = attack.strikes_as.or(vessel.is_wildjammer.then_some(Ram::Blunt));
    match (named, of_class, by_damage) {
        (Some(kind), ..) => convert(kind, format!("from its {name}")),
        (None, Some(kind), _) => convert(kind, format!("from its {name} and its 2nd edition class")),
        (None, None, Some(kind)) => convert(kind, format!("from the type of damage that its {name} deals")),
        (None, None, None) => draft.want("ram", &format!("what kind its {name} is: blunt, piercing or grappling")),
    }
}

fn weapon(vessel: &Vessel, Part { name, attack, .. }: &Part, draft: &mut Draft) -> Table {
    let listed = listed(name, attack);
    let mut entry = Table::from_iter([("name".into(), listed.map_or(name.to_lowercase(), String::from).into())]);
    let mut set = |key: &str, value: Value| drop(entry.insert(key.into(), value));
    if attack.has_further_effect {
        set("properties", vec!["the further effect in its own rules"].into());
    }
    if let Some(listed) = listed {
        draft.note(format!("House conversion: the catalogue's {listed}, for its {name}."));
    } else if attack.damage.is_empty() || !attack.is_rolled {
        draft.note(format!("No attack roll and damage were found for its {name}, so the GM fires it by hand."));
    } else {
        let scale = vessel.scale();
        let damage = hull_damage(attack.twice_mean(), scale.points_a_hull_point);
        let hexes = |feet| if feet == 0 { 0 } else { nearest(feet, scale.feet_a_hex).min(LONGEST_RANGE) };
        let range = attack.range.map_or(USUAL_RANGE, hexes);
        let bonus = attack.bonus.unwrap_or(USUAL_BONUS).clamp(-100, 100);
        let every = attack.actions.unwrap_or(USUAL_ROUNDS).min(MOST_ROUNDS.into());
        set("attack", bonus.into());
        set("damage", damage.to_string().into());
        set("range", range.into());
        set("every", every.into());
        let from = |source: Option<String>| source.map_or("as a medium ballista".into(), |it| format!("from {it}"));
        draft.note(format!(
            "House conversion of its {name}: {damage} hull, from {} {}; attack {bonus:+}, {}; range {range}, {}; \
             rate of fire 1 in {every}, {}.",
            Vec::from_iter(attack.damage.iter().map(Dice::to_string)).join(" and "),
            scale.points,
            from(attack.bonus.map(|_| "its own bonus".into())),
            from(attack.range.map(|feet| if feet == 0 { "its melee attack".into() } else { format!("{feet} feet") })),
            from(attack.actions.map(|_| "the actions that a shot takes".into())),
        ));
    }
    entry
}

/// The fewest ordinary dice whose average is near that of the printed damage, in hull points.
fn hull_damage(twice_mean: i64, points_a_hull_point: i64) -> Dice {
    let most_a_die = i64::from(Dice::die(10).twice_mean()) * points_a_hull_point;
    let count = ((twice_mean + most_a_die - 1) / most_a_die).clamp(1, Dice::MOST_DICE.into()) as i32;
    let choices = [2, 3, 4, 6, 8, 10].map(|sides| Dice::new(count, sides));
    let error = |dice: &Dice| (i64::from(dice.twice_mean()) * points_a_hull_point - twice_mean).abs();
    choices.into_iter().chain([Dice::NONE.plus(1)]).min_by_key(error).unwrap_or(Dice::NONE)
}
