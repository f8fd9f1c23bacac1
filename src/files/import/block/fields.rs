//! Cuts a stat block at its labels, which may be anywhere in a line.

use crate::files::import::scan::{after, after_any, bonus, find, number, number_after, one_of, start, word_of, words};
use crate::files::{Result, fail};
use crate::rules::starfinder::{self, Mount, Skill};

/// The most bytes from the first statistic to the last. It bounds the work of all that reads a field.
const LONGEST_BLOCK: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Speed,
    Maneuverability,
    Ac,
    Tl,
    Hp,
    Dt,
    Ct,
    Shields,
    Ablative,
    Attack,
    Skills,
    PowerCore,
    Systems,
    Modifiers,
    Bays,
    Complement,
    Defences,
    Crew,
    Drift,
    Abilities,
}
use Label::*;

const LABELS: &[(&str, Label)] = &[
    ("speed", Speed),
    ("maneuverability", Maneuverability),
    ("manoeuvrability", Maneuverability),
    ("ac", Ac),
    ("armor class", Ac),
    ("armour class", Ac),
    ("tl", Tl),
    ("target lock", Tl),
    ("hp", Hp),
    ("hull points", Hp),
    ("dt", Dt),
    ("damage threshold", Dt),
    ("ct", Ct),
    ("critical threshold", Ct),
    ("shields", Shields),
    ("shield", Shields),
    ("deflector", Shields),
    ("ablative", Ablative),
    ("attack", Attack),
    ("attacks", Attack),
    ("weapons", Attack),
    ("skills", Skills),
    ("power core", PowerCore),
    ("power cores", PowerCore),
    ("systems", Systems),
    ("modifiers", Modifiers),
    ("modifier", Modifiers),
    ("immunities", Defences),
    ("crew", Crew),
    ("drift", Drift),
    ("expansion bays", Bays),
    ("complement", Complement),
    ("other abilities", Abilities),
    ("otherabil", Abilities),
];
const ROLES: &[&str] = &[
    "captain",
    "engineer",
    "engineers",
    "gunner",
    "gunners",
    "pilot",
    "pilots",
    "science officer",
    "chief mate",
    "magic officer",
];
const ENDINGS: &[&str] = &["ecology", "special abilities", "description"];

pub struct Fields<'a> {
    /// What comes before the first statistic.
    pub heading: &'a str,
    /// Each label, with the text from its start to the next.
    fields: Vec<(Label, &'a str)>,
    /// The text from the first statistic, with the special abilities.
    pub body: &'a str,
    /// The end of that, from where the statistics stop.
    tail: &'a str,
}

impl<'a> Fields<'a> {
    pub fn of(text: &'a str) -> Result<Self> {
        let count = |label| words(text).filter(|(_, rest)| statistic(rest) == Some(label)).take(2).count();
        if count(Maneuverability) > 1 && count(Ac) > 1 {
            fail!("it holds more than one ship; give each stat block a file of its own");
        }
        // A description above the block may speak of speed, so the block is found by what prose seldom says.
        let sure = |rest| matches!(statistic(rest), Some(Maneuverability | Tl | Ct | Attack));
        let anchor = words(text).find(|(_, rest)| sure(rest)).map_or(0, |(at, _)| at);
        let near = |&(at, rest): &(usize, &str)| at + 100 >= anchor && statistic(rest).is_some();
        let (heading, body) = text.split_at(words(text).find(near).map_or(0, |(at, _)| at));
        let heading = &heading[heading.ceil_char_boundary(heading.len().saturating_sub(LONGEST_BLOCK))..];
        let body = start(body, LONGEST_BLOCK);
        let mut cuts: Vec<(Label, usize)> = Vec::new();
        let mut end = body.len();
        for (at, rest) in words(body) {
            let starts_line = body[..at].trim_end_matches([' ', '#']).ends_with('\n');
            let seen = |label| cuts.iter().any(|&(cut, _)| cut == label);
            let new_section = body[..at].ends_with("\n# ") && seen(Crew) && !starts_field(rest) && !is_skilled(rest);
            let ending = after_any(rest, ENDINGS).is_some() && (starts_line || rest.starts_with(char::is_uppercase));
            if ending || new_section {
                end = at;
                break;
            }
            let Some(label) = label(rest) else { continue };
            let counts = match label {
                Attack => !seen(Systems) && !seen(Crew) || starts_line && statistic(rest).is_some(),
                Speed => !seen(Speed) && !seen(Attack),
                Shields | Ablative => !seen(label) && !seen(Crew) && (starts_line || !seen(Systems) && !seen(Attack)),
                Bays | Complement | Drift | Abilities => {
                    !seen(Crew) && rest.starts_with(char::is_uppercase) || starts_line
                }
                _ => !seen(label) && !seen(Crew),
            };
            if counts {
                cuts.push((label, at));
            }
        }
        let ends = cuts.iter().skip(1).map(|&(_, at)| at).chain([end]);
        let fields = cuts.iter().zip(ends).map(|(&(label, from), to)| (label, &body[from..to])).collect();
        Ok(Self { heading, fields, body, tail: &body[end..] })
    }

    /// The whole of each such field, with its label.
    pub fn all(&self, label: Label) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |(it, _)| *it == label).map(|&(_, text)| text)
    }

    pub fn whole(&self, label: Label) -> Option<&'a str> {
        self.all(label).next()
    }

    /// Each word of the statistics that starts as a number and is none.
    pub fn garbled(&self) -> impl Iterator<Item = &'a str> {
        let starts = self.fields.iter().flat_map(|&(_, text)| words(text)).map(|(_, rest)| rest);
        let garbled = starts.filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()) && number(rest).is_none());
        garbled.filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next())
    }

    /// An attack that comes after the statistics, as a variant's does.
    pub fn later_attack(&self) -> Option<&'a str> {
        self.tail.lines().find(|line| statistic(line) == Some(Attack))
    }

    /// What follows the label.
    pub fn value(&self, label: Label) -> Option<&'a str> {
        let value = self.whole(label).map(|text| one_of(text, LABELS).map_or(text, |(_, value)| value));
        if matches!(label, Speed | Ac | Tl | Hp | Ct) { value.map(undashed) } else { value }
    }
}

/// The 19 of "AC - 19", where a dash with a space after it stands for a colon.
fn undashed(value: &str) -> &str {
    value.strip_prefix("- ").unwrap_or(value)
}

pub fn is_label(cell: &str) -> bool {
    one_of(cell, LABELS).is_some_and(|(_, rest)| rest.is_empty())
}

pub fn starts_field(text: &str) -> bool {
    label(text).is_some()
}

/// Whether the text has two of the statistics that only a starship has.
pub fn is_block(text: &str) -> bool {
    let mut found = words(text).filter_map(|(_, rest)| statistic(rest)).filter(|it| !matches!(it, Speed | Ac | Hp));
    found.next().is_some_and(|first| found.any(|other| other != first))
}

/// The turn distance that a maneuverability rating usually has.
pub fn usual_turn(text: &str) -> Option<i32> {
    word_of(text).map(|(rating, _)| starfinder::Maneuverability::turn(rating))
}

/// The arcs of an attack, and its weapons: "(Port, Starboard) coilgun", "(F): coilgun" or "Forward: coilgun".
pub fn arcs(value: &str) -> Option<(Vec<Mount>, &str)> {
    let Some(inside) = value.strip_prefix(['(', '[']) else {
        return word_of(value).map(|(arc, rest)| (vec![arc], rest));
    };
    let end = start(inside, 40).find([')', ']'])?;
    let letters = [Mount::Forward, Mount::Port, Mount::Starboard, Mount::Aft, Mount::Turret];
    let letters: Vec<_> = ["f", "p", "s", "a", "t"].into_iter().zip(letters).collect();
    let arcs = words(&inside[..end]).filter_map(|(_, word)| word_of(word).or_else(|| one_of(word, &letters)));
    Some((arcs.map(|(arc, _)| arc).collect(), &inside[end + 1..]))
}

/// A label at the start of the text that is followed by its kind of value.
fn statistic(text: &str) -> Option<Label> {
    let (label, value) = one_of(text, LABELS)?;
    let fits = match label {
        Speed | Ac | Tl | Hp | Ct => number(undashed(value)).is_some(),
        Dt => number(value).is_some() || value.starts_with('-') || after_any(value, &["none", "n/a"]).is_some(),
        Maneuverability => usual_turn(value).is_some() || number_after(start(value, 30), &["turn"]).is_some(),
        Attack => arcs(value).is_some_and(|(arcs, _)| !arcs.is_empty()),
        _ => false,
    };
    fits.then_some(label)
}

/// What follows an attack's label, or a slip for it that stands before an arc: "Attck (Port)".
pub fn after_attack(text: &str) -> Option<&str> {
    after_any(text, &["attack", "attacks", "weapons"]).or_else(|| {
        let (word, value) = text.split_at(start(text, 9).find([' ', '(', '\n'])?);
        let value = Some(value.trim_start()).filter(|value| value.starts_with('('))?;
        let slip = strsim::osa_distance(&word.to_lowercase(), "attack") <= 2;
        Some(value).filter(|value| slip && arcs(value).is_some_and(|(arcs, _)| !arcs.is_empty()))
    })
}

fn is_skilled(text: &str) -> bool {
    find(start(text, 100), |rest| bonus(word_of::<Skill>(rest)?.1)).is_some()
}

fn label(text: &str) -> Option<Label> {
    let Some((label, value)) = one_of(text, LABELS) else {
        if after_attack(text).is_some() {
            return Some(Attack);
        }
        // The crew may have no heading.
        let value = after_any(text, ROLES)?;
        return ((value.starts_with('(') || word_of::<Skill>(value).is_some()) && is_skilled(value)).then_some(Crew);
    };
    match label {
        Speed | Maneuverability | Ac | Tl | Hp | Dt | Ct => statistic(text),
        Attack => arcs(value).map(|_| Attack),
        // A system may be named for the Drift.
        Drift if value.starts_with(char::is_alphabetic) => {
            after_any(value, &["engine", "rating", "none"]).map(|_| Drift)
        }
        Crew => (value.starts_with(char::is_alphabetic) && after(value, "quarters").is_none() && is_skilled(value))
            .then_some(Crew),
        _ => Some(label),
    }
}
