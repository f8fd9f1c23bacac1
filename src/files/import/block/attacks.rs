//! A stat block's attacks, as they are printed.

use super::Draft;
use super::fields::{Fields, Label, after_attack, arcs};
use super::systems::{count, range};
use crate::files::import::parts::listed;
use crate::files::import::scan::{after, after_any, bonus, dice, has, number, start, tidy};
use crate::files::{MOST_WEAPONS, Result, fail};
use crate::rules::starfinder::{Mount, Property};
use crate::words::Words;

/// The mounts in an arc of the largest usual frames.
const MOST_IN_AN_ARC: usize = 4;

/// "linked coilguns (8d4; 20 hexes)".
#[derive(Clone, Default)]
pub struct Attack {
    pub name: String,
    pub gunnery: Option<i32>,
    pub damage: Option<String>,
    pub range: Option<i32>,
    pub speed: Option<i32>,
    pub properties: Vec<String>,
    /// Whether it has brackets. With none, an unknown name may be prose.
    pub detailed: bool,
}

pub fn read(fields: &Fields, draft: &mut Draft) -> Result<Vec<(Mount, Attack)>> {
    let mut attacks = Vec::new();
    for field in fields.all(Label::Attack).flat_map(by_arc) {
        let Some((mut arcs, list)) = arcs(field) else { continue };
        let spinal = arcs.is_empty() && has(start(field, 40), &["spinal"]);
        if spinal {
            arcs.push(Mount::Forward);
        } else if arcs.is_empty() {
            fail!("\"Attack {}\" names no arc; write forward, port, starboard, aft or turret", tidy(field));
        }
        for (count, mut attack) in items(list).into_iter().map(attack) {
            // A page's number may stand before its footer, or before the next weapon.
            let count = if attack.detailed || listed(&attack.name).is_some() { count } else { 1 };
            if !(1..=MOST_IN_AN_ARC).contains(&count) {
                draft.note(format!("read {count} as the number of \"{}\" in one arc", attack.name));
            }
            attack.properties.extend(spinal.then(|| "spinal".into()));
            for &arc in &arcs {
                attacks.extend(std::iter::repeat_n((arc, attack.clone()), count.min(MOST_WEAPONS + 1)));
            }
            if attacks.len() > MOST_WEAPONS {
                fail!(TooLarge: "a ship has at most {MOST_WEAPONS} weapons");
            }
        }
    }
    if let Some(line) = fields.later_attack() {
        draft.note(format!("left out \"{}\", which comes after the block", tidy(line)));
    }
    Ok(attacks)
}

/// Splits a field where another arc follows with no label of its own: "Attacks (F): coilgun (4d4), (T): railgun".
fn by_arc(field: &str) -> Vec<&str> {
    let value = after_attack(field).unwrap_or(field);
    let follows = |at: usize| value[..at].trim_end_matches(' ').ends_with([')', ',', ';', '\n']);
    let is_arc = |at: usize| arcs(&value[at..]).is_some_and(|(arcs, _)| !arcs.is_empty());
    let starts = value.match_indices('(').map(|(at, _)| at);
    let starts = starts.filter(|&at| follows(at) && value[at + 1..].starts_with(char::is_alphabetic) && is_arc(at));
    let cuts: Vec<_> = [0].into_iter().chain(starts).chain([value.len()]).collect();
    cuts.windows(2).map(|cut| &value[cut[0]..cut[1]]).collect()
}

/// Splits a list at its commas and closing brackets, but not inside brackets. New dice end a bracket left unclosed.
fn items(list: &str) -> Vec<&str> {
    let (mut cuts, mut depth, mut comma) = (vec![0], 0, 0);
    for (at, mark) in list.match_indices(['(', ')', ',', ';']) {
        let rest = list[at + 1..].trim_start();
        match mark {
            "(" if depth > 0 && dice(rest).is_some() && cuts.last() < Some(&comma) => cuts.push(comma),
            "(" => depth += 1,
            ")" if depth > 1 => depth -= 1,
            ")" if rest.starts_with('(') => depth = 0,
            "," | ";" if depth > 0 => comma = at,
            _ => {
                depth = 0;
                cuts.push(at + 1);
            }
        }
    }
    cuts.push(list.len());
    let items = cuts.windows(2).map(|cut| &list[cut[0]..cut[1]]);
    items.filter(|item| item.contains(char::is_alphabetic) && after(&tidy(item), "none") != Some("")).collect()
}

/// An attack, and how many of it there are.
fn attack(item: &str) -> (usize, Attack) {
    let (name, details) = item.split_once('(').unwrap_or((item, ""));
    let name = tidy(name);
    let name = after_any(&name, &["and", "or"]).unwrap_or(&name);
    let (mut many, name) = count(name).map_or((1, name), |(many, rest)| (many, after(rest, "x").unwrap_or(rest)));
    let signed = name.rfind(['+', '-']).and_then(|at| Some((at, bonus(&name[at..]).filter(|it| it.1.is_empty())?.0)));
    let signed = signed.filter(|&(at, _)| name[..at].ends_with(' '));
    let mut attack = Attack {
        name: tidy(&name[..signed.map_or(name.len(), |(at, _)| at)]),
        gunnery: signed.map(|(_, gunnery)| gunnery),
        detailed: !details.is_empty(),
        ..Attack::default()
    };
    let mut details = details;
    if let Some((count, rest)) = number(details).filter(|(_, rest)| rest.starts_with([')', ';'])) {
        (many, details) = (count, rest);
    }
    attack.read_details(details);
    (many as usize, attack)
}

/// Whether some words are a property, and not filler or a cost.
fn is_property(words: &str) -> bool {
    const FILLER: &[&str] = &["n/a", "none", "bp", "pcu", "cost"];
    let mut parts = words.split(' ').filter(|word| word.contains(char::is_alphabetic));
    parts.any(|word| after_any(word.trim_start_matches(|c: char| c.is_ascii_digit()), FILLER) != Some(""))
}

impl Attack {
    /// Reads by words, since a line break may stand for a space or for a semicolon.
    fn read_details(&mut self, details: &str) {
        let mut phrase = String::new();
        let mut rest = details;
        loop {
            rest = rest.trim_start_matches([' ', '\n', '(', ')', '[', ']']);
            let figure = self.read_figure(rest, phrase.is_empty());
            let parted = figure.or_else(|| rest.strip_prefix([',', ';'])).or_else(|| after_any(rest, &["plus", "and"]));
            let whole =
                Property::from_word(&phrase).is_some_and(|it| !it.has_value() && it.word().len() <= phrase.len());
            if parted.is_some() || rest.is_empty() || whole {
                let property = tidy(&std::mem::take(&mut phrase));
                self.properties.extend(is_property(&property).then_some(property));
            }
            if rest.is_empty() {
                return;
            }
            rest = parted.unwrap_or_else(|| {
                let (word, more) =
                    rest.split_at(rest.find([' ', '\n', '(', ')', '[', ']', ',', ';']).unwrap_or(rest.len()));
                phrase = tidy(&format!("{phrase} {word}"));
                more
            });
        }
    }

    /// Takes the damage, range or speed that starts the text, and gives what follows.
    fn read_figure<'a>(&mut self, text: &'a str, starts_phrase: bool) -> Option<&'a str> {
        let (dice, hexes) =
            (dice(text), number(text).and_then(|(n, rest)| Some((n, after_any(rest, &["hexes", "hex"])?))));
        if let Some((dice, rest)) = dice.filter(|_| self.damage.is_none()) {
            // No weapon takes anything off its dice, so what follows a dash is its cost.
            self.damage = dice.split('-').next().map(Into::into);
            Some(rest)
        } else if let Some((hexes, rest)) = hexes.or_else(|| range(text).filter(|_| starts_phrase)) {
            self.range = Some(hexes);
            Some(rest)
        } else if let Some((mines, rest)) =
            number(text).and_then(|(n, rest)| Some((n, after_any(rest, &["mines", "mine"])?))).filter(|_| starts_phrase)
        {
            self.properties.push(format!("mine {mines}"));
            Some(rest)
        } else if let Some((speed, rest)) = after(text, "speed").and_then(number) {
            self.speed = Some(speed);
            Some(rest)
        } else {
            after_any(text, &["special", "range", "damage"]).filter(|_| starts_phrase)
        }
    }
}
