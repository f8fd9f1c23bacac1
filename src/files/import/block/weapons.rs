//! Makes a weapon of each attack, with what the block leaves unsaid taken from the catalogue.

use toml::Table;

use super::Draft;
use super::abilities::Abilities;
use super::attacks::Attack;
use super::systems::range;
use crate::dice::Dice;
use crate::files::import::parts;
use crate::files::import::scan::{after, bonus, find, has, start, word_of};
use crate::files::starfinder::add_property;
use crate::files::starfinder::catalogue::Listed;
use crate::rules::starfinder::{Class, Mount, Properties, Property};
use crate::words::{Words, same};

/// What is assumed of a weapon that nobody knows: the middle range, and the commonest tracking speed.
const USUAL_RANGE: i32 = 10;
const USUAL_SPEED: i32 = 12;

pub fn add(mut arc: Mount, mut attack: Attack, abilities: &Abilities, draft: &mut Draft) {
    let name = attack.name.clone();
    let listed = parts::listed(&name);
    if listed.is_none() && !attack.detailed || !name.contains(char::is_alphanumeric) {
        return draft.note(format!("left out \"{name}\", which is no known weapon and has no damage"));
    }
    let class = match listed {
        Some(listed) => fill(&mut attack, listed, draft),
        None => assume(&mut attack, abilities.about(&name), draft),
    };
    let (mut known, mut properties) = (Properties::default(), Vec::<String>::new());
    for property in attack.properties.iter().take(20) {
        // "smoldering 4d8" in the block and in the catalogue is one property.
        let head = |text: &str| text.split(' ').next().unwrap_or_default().to_lowercase();
        let again = properties.iter().position(|it| head(it) == head(property) || same(it, property));
        match (add_property(&mut known, property), again) {
            // The catalogue has the number that the block leaves out.
            (Ok(()), Some(at)) if after(&properties[at], property).is_some() => {}
            (Ok(()), Some(at)) => properties[at].clone_from(property),
            (Ok(()), None) => properties.push(property.clone()),
            (Err(_), Some(_)) => {}
            (Err(error), None) => draft.note(format!("left out \"{property}\" from the {name}: {}", error.message())),
        }
    }
    if known.has(Property::Ramming) && arc != Mount::Forward {
        draft.note(format!("moved the {name} from {arc} to forward, where a ramming weapon must be"));
        arc = Mount::Forward;
    }
    let touches = [Property::Ramming, Property::Melee, Property::Mine].into_iter().any(|it| known.has(it));
    let mut weapon = Table::from_iter([
        ("name".into(), name.as_str().into()),
        ("arc".into(), arc.word().into()),
        ("class".into(), class.word().into()),
        ("damage".into(), attack.damage.unwrap_or("0".into()).into()),
        ("properties".into(), properties.into()),
    ]);
    weapon.extend(attack.range.filter(|_| !touches).map(|hexes| ("range".into(), hexes.max(1).into())));
    weapon.extend(attack.speed.map(|speed| ("speed".into(), speed.into())));
    draft.push("weapons", weapon);
}

fn fill(attack: &mut Attack, (listed, usual): (&Listed, Dice), draft: &mut Draft) -> Class {
    let name = &attack.name;
    match &attack.damage {
        Some(printed) if printed.parse() != Ok(usual) => {
            draft.note(format!("kept the {name}'s printed {printed}, though the catalogue has {usual}"));
        }
        Some(_) => {}
        None => attack.damage = Some(usual.to_string()),
    }
    let range = listed.range.map(|range| range.0);
    if let Some((printed, usual)) = attack.range.zip(range).filter(|(printed, usual)| printed != usual) {
        draft.note(format!("kept the {name}'s printed range of {printed}, though the catalogue has {usual}"));
    }
    attack.range = attack.range.or(range);
    attack.speed = attack.speed.or(listed.speed.map(|speed| speed.0));
    attack.properties.splice(..0, listed.properties.iter().map(|property| property.0.clone()));
    listed.class.0
}

/// Completes a weapon that the catalogue lacks from its name, and from the special ability that describes it.
fn assume(attack: &mut Attack, ability: Option<&str>, draft: &mut Draft) -> Class {
    let (name, ability) = (&attack.name, ability.unwrap_or_default());
    let capital = attack.damage.as_ref().is_some_and(|dice| dice.contains('x')) || has(name, &["super", "capital"]);
    let heavy = if has(name, &["heavy"]) { Class::Heavy } else { Class::Light };
    let class = if capital { Class::Capital } else { heavy };
    let mut assumed = vec![format!("{class} class")];
    let printed = |property| attack.properties.iter().any(|it| Property::from_word(it) == Some(property));
    let range = attack.range.or_else(|| find(ability, |rest| range(rest).filter(|_| has_range(rest))).map(|it| it.0));
    let mut added = Vec::from_iter(find(ability, described));
    if has(name, &["mine", "mines"]) {
        added.extend((!attack.properties.iter().any(|it| after(it, "mine").is_some())).then(|| "mine 1".into()));
    } else if printed(Property::Ramming) || has(name, &["ramming", "prow"]) {
        added.extend((!printed(Property::Ramming)).then(|| Property::Ramming.word().into()));
    } else if printed(Property::Melee) || range.map_or(has(ability, &["adjacent"]), |hexes| hexes <= 1) {
        added.extend((!printed(Property::Melee)).then(|| Property::Melee.word().into()));
    } else {
        assumed.extend(attack.range.is_none().then(|| format!("range {}", range.unwrap_or(USUAL_RANGE))));
        attack.range = range.or(Some(USUAL_RANGE));
        let tracks = has(name, &["missile", "missiles", "torpedo", "torpedoes"]);
        if attack.speed.is_none() {
            attack.speed = tracks.then_some(USUAL_SPEED);
            assumed.push(if tracks { format!("tracking at speed {USUAL_SPEED}") } else { "direct fire".into() });
        }
    }
    assumed.extend(attack.damage.is_none().then(|| "no damage".into()));
    assumed.extend(added.iter().cloned());
    attack.properties.splice(..0, added);
    draft.note(format!("\"{name}\" is not in the weapon catalogue; assumed {}", assumed.join(", ")));
    class
}

/// "short range", but not "Medium or smaller".
fn has_range(text: &str) -> bool {
    has(start(text, "medium range".len()), &["range"])
}

/// "the ripper special property" or "the point (+8) special property".
fn described(text: &str) -> Option<String> {
    let (property, rest) = word_of::<Property>(text)?;
    let value = bonus(rest.trim_start_matches('('));
    after(value.map_or(rest, |(_, rest)| rest.trim_start_matches([')', ' ', '\n'])), "special property")?;
    Some(value.map_or(property.word().into(), |(value, _)| format!("{property} {value:+}")))
}
