//! The short lists that flags and orders carry: rolls, rulings and modifiers.

use super::printable::is_control;
use super::values::{Name, Scalar, in_range, number};
use super::{Result, Setting, choose, fail, word};
use crate::dice::TypedRoll;
use crate::rules::{Game, Modifier, Ruling, Rulings};

pub const MOST_ROLLS: usize = 1000;
const LARGEST_MODIFIER: i32 = 1000;

/// `a=1, b = 2 c=3` as its names and values.
pub fn pairs(list: &str) -> Result<Vec<(String, String)>> {
    let spaced = list.replace([',', ';'], " ").replace('=', " = ");
    let words: Vec<_> = spaced.split_whitespace().collect();
    let pair = |words: &[&str]| match *words {
        [name, "=", value] => Ok((name.into(), value.into())),
        _ => fail!("write \"{}\" as NAME=VALUE", words.join(" ")),
    };
    words.chunks(3).map(pair).collect()
}

/// Reads rolls that are typed as `NAME=N,…`.
pub fn read_rolls<G: Game>(list: &str) -> Result<Vec<TypedRoll>> {
    named_rolls::<G, _>(&pairs(list)?, |text, least, most| match text.as_str() {
        // Percentile dice show 100 as two zeros.
        "00" if most == 100 => Ok(100),
        text => number(text, least, most),
    })
}

/// Checks rolls that are given by name, each with the total of its dice.
pub fn check_rolls<G: Game>(rolls: &[(String, i32)]) -> Result<Vec<TypedRoll>> {
    named_rolls::<G, _>(rolls, |&total, least, most| in_range(total, least, most))
}

/// `total` is given a roll's value, and the least and the most that its dice can show.
fn named_rolls<G: Game, V>(rolls: &[(String, V)], total: fn(&V, i32, i32) -> Result<i32>) -> Result<Vec<TypedRoll>> {
    if rolls.len() > MOST_ROLLS {
        fail!(TooLarge: "at most {MOST_ROLLS} rolls can be given at once");
    }
    let roll = |(name, value): &(String, V)| {
        let name = G::ROLLS[choose(&format!("{} roll", G::NAME), name, G::ROLLS.iter().map(|roll| roll.word))?];
        let natural = match name.sides {
            Some(sides) => total(value, 1, sides)
                .map_err(|error| error.about(format!("{} is one d{sides}, before any bonus", name.word)))?,
            None => total(value, 0, 100_000).map_err(|error| error.about(name.word))?,
        };
        Ok(TypedRoll { name, natural: Some(natural) })
    };
    rolls.iter().map(roll).collect()
}

pub fn write_roll(roll: &TypedRoll) -> Option<String> {
    Some(format!("{}={}", roll.name.word, roll.natural?))
}

pub fn find_ruling<G: Game>(name: &str) -> Result<&'static Ruling> {
    let (noun, names) = (format!("{} ruling", G::NAME), G::RULINGS.iter().map(|ruling| ruling.name));
    Ok(G::RULINGS[choose(&noun, &name.replace('_', "-"), names)?])
}

/// A ruling, and the place of one of its readings.
pub fn read_ruling<G: Game>(name: &str, value: &str) -> Result<(&'static Ruling, usize)> {
    let ruling = find_ruling::<G>(name)?;
    Ok((ruling, choose(&format!("reading of {}", ruling.name), value, ruling.values.iter().copied())?))
}

pub fn set_ruling<G: Game>(rulings: &mut Rulings, name: &str, value: &str) -> Result<()> {
    read_ruling::<G>(name, value).map(|(ruling, reading)| rulings.set(ruling, reading))
}

/// `piloting+4 captain's demand`: what it applies to, how much, and its label.
pub fn read_modifier(text: &str) -> Result<Modifier> {
    let text = text.replace(['−', '–'], "-");
    // The name of a roll can have a hyphen in it, as "helm-order+2" has.
    let mut signs = text.match_indices(['+', '-']).map(|(sign, _)| sign);
    let sign = signs.find(|&sign| text[sign..].starts_with('+') || !text[sign + 1..].starts_with(char::is_alphabetic));
    let Some(sign) = sign.filter(|&sign| !text[..sign].trim().is_empty()) else {
        fail!("write the modifier \"{text}\" as what it changes, a signed number and a label: \"piloting+4 demand\"");
    };
    let (stat, signed) = text.split_at(sign);
    let (amount, label) =
        signed.split_at(signed[1..].find(|c: char| !c.is_ascii_digit()).map_or(signed.len(), |at| at + 1));
    if !(label.is_empty() || label.starts_with([' ', ':'])) {
        fail!("the modifier \"{text}\" must be a whole number, then a space, then its label");
    }
    let label = label.trim_start_matches([' ', ':']).trim_matches('"');
    let amount = number(amount, -LARGEST_MODIFIER, LARGEST_MODIFIER)?;
    check_modifier(&Modifier::new(word(stat.trim_end_matches(['=', ' ']))?, amount, label))
}

/// The modifier as the rules can take it: within the limits, and with a label even if it was given none.
pub fn check_modifier(Modifier { stat, amount, label }: &Modifier) -> Result<Modifier> {
    let label = if label.is_empty() { "GM's modifier".into() } else { Name::read(label)?.0 };
    Ok(Modifier::new(*stat, in_range(*amount, -LARGEST_MODIFIER, LARGEST_MODIFIER)?, label))
}

/// The `KEY=VALUE`s that end an order. A value with spaces in it stands in quotes or brackets.
pub fn settings(text: &str) -> Result<Vec<Setting>> {
    let (mut words, mut depth, mut quoted) = (vec![String::new()], 0, false);
    for letter in text.replace(['“', '”'], "\"").chars() {
        match letter {
            '"' => quoted = !quoted,
            _ if quoted => {}
            '#' => break,
            '[' | '{' => depth += 1,
            ']' | '}' => depth -= 1,
            _ => {}
        }
        match words.last_mut() {
            _ if !quoted && depth == 0 && letter == '=' => words.extend(["=".into(), String::new()]),
            Some(word) if quoted || depth != 0 || !(letter.is_whitespace() || letter == ',') => word.push(letter),
            _ => words.push(String::new()),
        }
    }
    words.retain(|word| !word.is_empty());
    let first = words.iter().position(|word| word == "=").map_or(words.len(), |at| at.saturating_sub(1));
    let setting = |words: &[String]| match words {
        [key, equals, value] if equals == "=" => Ok(Setting::new(key, value)),
        _ => fail!("write \"{}\" as KEY=VALUE, with a name in quotes and a list or hex in brackets", words.join(" ")),
    };
    words[first..].chunks(3).map(setting).collect()
}

/// A paragraph of the user's own text, as one line.
pub fn prose(text: &str) -> Result<String> {
    const LONGEST: usize = 2000;
    let text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if text.is_empty() || text.chars().count() > LONGEST || text.contains(is_control) {
        fail!("the text needs 1 to {LONGEST} characters, and no control characters");
    }
    Ok(text)
}
