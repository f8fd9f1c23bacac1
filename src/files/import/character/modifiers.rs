//! The modifiers that a character's feats, species, class features and gear give.

use std::collections::{BTreeMap, BTreeSet};

use super::formula;
use crate::files::import::node::Node;
use crate::files::{Result, fail};

const MOST_MODIFIERS: usize = 5000;

struct Modifier {
    /// What gives it.
    source: String,
    effect: String,
    /// The skill or ability that it is for.
    subject: String,
    kind: String,
    formula: String,
    /// Whether it always counts. Foundry asks about any other at each roll.
    is_constant: bool,
}

pub struct Modifiers {
    all: Vec<Modifier>,
    /// The source of each that bears on a figure and could not be counted.
    pub left_out: BTreeSet<String>,
}

impl Modifiers {
    pub fn read(actor: &Node, items: &[Node]) -> Result<Self> {
        let equipped = items.iter().map(Node::system).filter(|it| it.at("equipped").is_on());
        let slotted = equipped.flat_map(|it| it.at("container.contents").list()).map(|it| it.at("id").text()).collect();
        let mut all = Vec::new();
        for owner in items.iter().filter(|item| is_in_use(item, &slotted)).chain([actor]) {
            let name = if std::ptr::eq(owner, actor) { String::new() } else { owner.at("name").text() };
            let lasts = |it: &Node| !it.at("subtab").is("conditions") && !it.at("subtab").is("temporary");
            for stored in owner.system().at("modifiers").list().filter(|it| it.at("enabled").is_on() && lasts(it)) {
                if all.len() == MOST_MODIFIERS {
                    fail!(TooLarge: "this character has more than the limit of {MOST_MODIFIERS} modifiers");
                }
                all.push(Modifier {
                    source: if name.is_empty() { stored.at("name").text() } else { name.clone() },
                    effect: stored.at("effectType").text(),
                    subject: stored.at("valueAffected").text(),
                    kind: stored.at("type").text(),
                    formula: stored.at("modifier").line(),
                    is_constant: !stored.at("modifierType").is("formula"),
                });
            }
        }
        Ok(Self { all, left_out: BTreeSet::new() })
    }

    /// The total of those with any of these effects, each on its subject or, if that is empty, on any. Of the bonuses
    /// of one type only the highest counts.
    pub fn total(&mut self, effects: &[(&str, &str)], named: &dyn Fn(&str) -> Option<i64>) -> i64 {
        let (mut stacked, mut highest) = (0, BTreeMap::new());
        let applies = |it: &&Modifier| {
            effects
                .iter()
                .any(|&(effect, subject)| it.effect == effect && (subject.is_empty() || it.subject == subject))
        };
        for modifier in self.all.iter().filter(applies) {
            match formula::value(&modifier.formula, named).filter(|_| modifier.is_constant) {
                Some(value) if value < 0 || ["", "untyped", "circumstance"].contains(&&*modifier.kind) => {
                    stacked += value
                }
                Some(value) => {
                    let best = highest.entry(&modifier.kind).or_insert(value);
                    *best = value.max(*best);
                }
                None => drop(self.left_out.insert(modifier.source.clone())),
            }
        }
        stacked + highest.values().sum::<i64>()
    }
}

/// `slotted` holds the ids of the items that are inside equipped ones.
fn is_in_use(item: &Node, slotted: &BTreeSet<String>) -> bool {
    let system = item.system();
    match item.at("type").text().as_str() {
        // A condition or a spell will have worn off by the fight.
        "effect" => false,
        "feat" => ["", "none"].iter().any(|it| system.at("activation.type").is(it)) || system.at("isActive").is_on(),
        "upgrade" | "fusion" | "weaponAccessory" => slotted.contains(&item.at("_id").text()),
        "equipment" | "shield" | "weapon" => system.at("equipped").is_on(),
        "actorResource" => system.at("enabled").is_on(),
        _ => !system.at("equippable").is_on() || system.at("equipped").is_on(),
    }
}
