//! What a 5e weapon's rules say of its attack.

use super::prose::{after, bare, feet, measures, numbers, start};
use crate::dice::Dice;
use crate::rules::spelljammer::Ram;

/// A weapon's rules are read for so many bytes.
const LONGEST: usize = 4000;
/// Words which show that a hit does more than damage.
const EFFECTS: [&str; 7] = ["grappled", "saving throw", "restrained", "prone", "pushed", "teleport", "catches fire"];

#[derive(Debug, Default)]
pub struct Attack {
    /// Whether it is made with an attack roll, which may have no printed bonus.
    pub is_rolled: bool,
    pub bonus: Option<i64>,
    pub damage: Vec<Dice>,
    /// The farthest that it reaches, in feet. It is 0 for a melee attack.
    pub range: Option<i64>,
    /// How many actions it takes to load, aim and fire.
    pub actions: Option<i64>,
    /// The kind of ram that deals its type of damage.
    pub strikes_as: Option<Ram>,
    pub has_further_effect: bool,
}

impl Attack {
    pub fn in_rules(rules: &str) -> Self {
        let text = Vec::from_iter(bare(start(rules, LONGEST)).split_whitespace()).join(" ");
        let bonus = bonus(&text);
        let hit = text.split_once("hit:").map_or(text.as_str(), |(_, hit)| hit);
        let kinds = [("bludgeoning", Ram::Blunt), ("piercing", Ram::Piercing)];
        let loading = text.split(". ").find(|sentence| sentence.contains("to load"));
        Self {
            is_rolled: bonus.is_some() || text.contains("weapon attack:"),
            bonus,
            damage: damage(hit),
            range: range(&text),
            actions: loading.map(|it| measures(it, &["action"]).sum()).filter(|&actions| actions > 0),
            strikes_as: kinds.into_iter().find(|(word, _)| hit.contains(word)).map(|(_, ram)| ram),
            has_further_effect: EFFECTS.iter().any(|word| hit.contains(word)),
        }
    }

    /// Twice its average damage, which is a whole number.
    pub fn twice_mean(&self) -> i64 {
        self.damage.iter().map(|dice| i64::from(dice.twice_mean())).sum()
    }
}

/// "+6 to hit", or since 2024 "Attack Roll: +6".
fn bonus(text: &str) -> Option<i64> {
    let signed = |word: &str| word.starts_with(['+', '-']).then(|| word.parse::<i8>().ok()).flatten();
    let before = text.match_indices(" to hit").filter_map(|(at, _)| text[..at].rsplit([' ', '(', ':']).next());
    let following = after(text, "attack roll").filter_map(|rest| rest.split([' ', ',']).next());
    before.chain(following).find_map(signed).map(i64::from)
}

/// The first dice, and those that "plus" or "and" adds to them in the same clause.
fn damage(hit: &str) -> Vec<Dice> {
    let hit = hit.replace(" + ", "+").replace(" - ", "-");
    let mut found = Vec::new();
    for word in hit.split(' ') {
        let notation = word.trim_matches(|c: char| !c.is_ascii_alphanumeric());
        let each = || notation.split('+').map(|it| it.parse::<Dice>().ok()).collect::<Option<Vec<_>>>();
        let dice = notation.parse().ok().map(|dice| vec![dice]).or_else(each);
        found.extend(dice.filter(|_| notation.contains('d')).into_iter().flatten());
        if !found.is_empty() && (word == "or" || word.ends_with(['.', ',', ';'])) {
            break;
        }
    }
    found
}

fn range(text: &str) -> Option<i64> {
    let printed = after(text, "range").find(|rest| numbers(start(rest, 1)).next().is_some());
    printed.and_then(|rest| feet(start(rest, 20)).next()).or(text.contains("melee").then_some(0))
}
