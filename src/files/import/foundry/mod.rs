//! A starship actor from Foundry VTT's Starfinder system, which stores its parts and not its totals.

mod aboard;
mod condition;
mod crew;
mod statistics;
mod weapons;

use serde_json::Value;

use super::draft::Draft;
use super::node::{self, Node};
use crate::files::{MOST_EQUIPMENT, Result, Source, fail};
use crate::rules::GameName;
use crate::words::same;

const MOST_ITEMS: usize = 5000;
/// The types of part, after "starship". Few of those in the last line bear on a fight.
const PARTS: &str = "AblativeArmor Armor Computer DefensiveCountermeasure FortifiedHull Frame PowerCore \
    ReinforcedBulkhead Sensor Shield Thruster Weapon \
    Action CrewQuarter DriftEngine ExpansionBay OtherSystem SecuritySystem SpecialAbility";

struct Actor<'a> {
    system: Node<'a>,
    items: Vec<Item<'a>>,
}

struct Item<'a> {
    name: String,
    kind: String,
    system: Node<'a>,
}

impl Item<'_> {
    fn is(&self, kind: &str) -> bool {
        same(&self.kind, kind)
    }
}

impl<'a> Actor<'a> {
    fn all(&self, kind: &str) -> impl Iterator<Item = &Item<'a>> {
        self.items.iter().filter(move |item| item.is(kind))
    }

    /// A part that a ship has one of. Foundry counts only the first.
    fn part(&self, kind: &str, draft: &mut Draft) -> Option<&Item<'a>> {
        let (first, count) = (self.all(kind).next()?, self.all(kind).count());
        if count > 1 {
            draft.note(format!("Of {count} parts of one kind only the first counts, as in Foundry: {}.", first.name));
        }
        Some(first)
    }
}

/// A figure of a part that the ship may not have.
fn figure(part: Option<&Item>, path: &str) -> Result<i64> {
    part.map_or(Ok(0), |part| part.system.count(path))
}

/// Any JSON, so that what is no starship is told so, and an actor with other text round it.
pub fn recognises(text: &str) -> bool {
    let text = text.trim_start();
    let inner = text.strip_prefix('[').unwrap_or(text).trim_start();
    let opens = inner.strip_prefix('{').is_some_and(|rest| !rest.starts_with(['{', '|']));
    opens || text.trim_end() == "[]" || text.contains("\"starshipFrame\"")
}

pub fn read(source: &Source) -> Result<Draft> {
    read_actor(&node::parse(source)?).map_err(|error| error.with_origin(&source.name))
}

fn read_actor(json: &Value) -> Result<Draft> {
    let root = match json {
        Value::Array(list) if list.len() == 1 => Node::new(&list[0], ""),
        Value::Array(list) => fail!("this JSON is a list of {}, not a starship; export one actor", list.len()),
        _ => Node::new(json, ""),
    };
    let actor = starship(&root)?;
    let mut draft = Draft::new(GameName::Starfinder);
    match root.at("name").text() {
        name if name.is_empty() => draft.want("name", "its name"),
        name => draft.set("name", name),
    }
    let ranks = crew::read(&actor, &mut draft)?;
    if !draft.has_crew() {
        // What is to be said of a ship with no crew depends on who comes aboard.
        draft.notes.clear();
    }
    statistics::read(&actor, ranks, &mut draft)?;
    condition::systems(&actor, &mut draft)?;
    weapons::read(&actor, &mut draft)?;
    aboard::read(&actor, &mut draft)?;
    note_what_is_left(&actor, &mut draft);
    Ok(draft)
}

fn starship<'a>(root: &Node<'a>) -> Result<Actor<'a>> {
    let (kind, system) = (root.at("type"), root.system());
    match kind.text() {
        _ if kind.is("starship") && system.is_object() => {}
        _ if kind.is("starship") => fail!("this starship has no `system` or `data`; export it from Foundry again"),
        kind if system.is_object() && !kind.is_empty() => fail!("this is a Foundry \"{kind}\", not a starship"),
        _ => fail!("this JSON is not a ship: a Foundry starship actor has \"type\": \"starship\""),
    }
    if root.at("items").list().count() > MOST_ITEMS {
        fail!(TooLarge: "this starship has more than the limit of {MOST_ITEMS} items");
    }
    let items = root.at("items").list().map(|item| {
        let name = item.at("name").text();
        Item { kind: item.at("type").text(), system: item.system().called(&format!("\"{name}\"")), name }
    });
    Ok(Actor { system, items: items.collect() })
}

/// Modifiers are formulas in Foundry's own language.
fn note_what_is_left(actor: &Actor, draft: &mut Draft) {
    let owners = actor.items.iter().map(|item| &item.system).chain([&actor.system]);
    let modifiers = owners.flat_map(|it| it.at("modifiers").list());
    let enabled = Vec::from_iter(modifiers.filter(|it| it.at("enabled").flag() != Some(false)));
    // An NPC's totals have the modifiers to skills in them already.
    for it in enabled.iter().filter(|it| !it.at("effectType").is("skill")).take(MOST_EQUIPMENT) {
        let [name, amount, effect] = ["name", "modifier", "effectType"].map(|key| it.at(key).text());
        draft.add_ability(&format!("Modifier: {name}"), &format!("{amount} to {effect}"), false);
    }
    let modifiers = enabled.iter().map(|it| {
        let [name, amount, effect] = ["name", "modifier", "effectType"].map(|key| it.at(key).text());
        format!("{name} ({amount} to {effect})")
    });
    note_list(draft, "Left out, so add by hand any that count in a fight, the Foundry modifiers", modifiers);
    let is_part = |item: &&Item| PARTS.split(' ').any(|part| item.is(&format!("starship{part}")));
    let cargo = actor.items.iter().filter(|item| !is_part(item)).map(|item| format!("{} ({})", item.name, item.kind));
    note_list(draft, "Left out, as not parts of a starship", cargo);
}

/// One note for any number of things.
fn note_list(draft: &mut Draft, heading: &str, mut things: impl Iterator<Item = String>) {
    let named = things.by_ref().take(12).collect::<Vec<_>>().join(", ");
    match things.count() {
        _ if named.is_empty() => {}
        0 => draft.note(format!("{heading}: {named}.")),
        more => draft.note(format!("{heading}: {named}, and {more} more.")),
    }
}
