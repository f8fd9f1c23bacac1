//! Finds phrases, numbers and dice in plain text, in any letter case and wherever its lines are wrapped.

use super::is_garbled;
use crate::words::Words;

/// The text from the start of each of its words and numbers, with the offset.
pub fn words(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut inside = false;
    text.char_indices().filter_map(move |(at, c)| {
        let was = std::mem::replace(&mut inside, c.is_alphanumeric());
        (inside && !was).then(|| (at, &text[at..]))
    })
}

/// What follows a phrase at the start of the text. A space in the phrase also matches a hyphen, or nothing.
pub fn after<'a>(text: &'a str, phrase: &str) -> Option<&'a str> {
    let mut rest = text;
    for (at, letter) in phrase.bytes().enumerate() {
        if letter == b' ' || letter == b'-' {
            rest = rest.strip_prefix('-').unwrap_or(rest).trim_start();
            continue;
        }
        if at > 0 {
            rest = rest.strip_prefix("-\n").unwrap_or(rest);
        }
        rest.bytes().next().filter(|it| it.eq_ignore_ascii_case(&letter))?;
        rest = rest.get(1..)?;
    }
    (!rest.starts_with(char::is_alphabetic)).then(|| rest.trim_start_matches([' ', '\n', ':']))
}

pub fn after_any<'a>(text: &'a str, phrases: &[&str]) -> Option<&'a str> {
    phrases.iter().find_map(|phrase| after(text, phrase))
}

/// The value of the first phrase that starts the text, and what follows it.
pub fn one_of<'a, T: Copy>(text: &'a str, phrases: &[(&str, T)]) -> Option<(T, &'a str)> {
    phrases.iter().find_map(|&(phrase, value)| Some((value, after(text, phrase)?)))
}

pub fn word_of<T: Words>(text: &str) -> Option<(T, &str)> {
    T::ALL.iter().find_map(|&value| Some((value, after_any(text, value.spellings())?)))
}

/// The first thing that `read` finds at the start of a word.
pub fn find<'a, T>(text: &'a str, read: impl Fn(&'a str) -> Option<T>) -> Option<T> {
    words(text).find_map(|(_, rest)| read(rest))
}

pub fn has(text: &str, phrases: &[&str]) -> bool {
    find(text, |rest| after_any(rest, phrases)).is_some()
}

/// The number after a phrase, anywhere in the text: "turn 2".
pub fn number_after(text: &str, phrases: &[&str]) -> Option<i32> {
    find(text, |rest| Some(number(after_any(rest, phrases)?)?.0))
}

/// The number before a phrase, anywhere in the text: "5 ranks".
pub fn number_before(text: &str, phrases: &[&str]) -> Option<i32> {
    find(text, |rest| number(rest).filter(|(_, rest)| after_any(rest, phrases).is_some())).map(|(number, _)| number)
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// A whole number, with any commas between its thousands. One too large is held at the most, and refused later.
pub fn number(text: &str) -> Option<(i32, &str)> {
    let mut end = Some(digits(text)).filter(|&digits| digits > 0)?;
    while end < 12 && text[end..].strip_prefix(',').is_some_and(|rest| digits(rest) == 3) {
        end += 4;
    }
    if is_garbled(&text[end..]) {
        return None;
    }
    let figures = text[..end].bytes().filter(u8::is_ascii_digit);
    let value = figures.fold(0_i32, |value, digit| value.saturating_mul(10).saturating_add(i32::from(digit - b'0')));
    Some((value, text[end..].trim_start()))
}

/// A number that has its sign.
pub fn bonus(text: &str) -> Option<(i32, &str)> {
    let (value, rest) = number(text.strip_prefix(['+', '-'])?.trim_start())?;
    Some((if text.starts_with('-') { -value } else { value }, rest))
}

/// Dice, as a ship file writes them.
pub fn dice(text: &str) -> Option<(String, &str)> {
    let (count, rest) = number(text)?;
    let (sides, mut rest) = number(rest.strip_prefix(['d', 'D'])?)?;
    let mut dice = format!("{count}d{sides}");
    if let Some((times, more)) = rest.strip_prefix(['x', 'X', '×']).and_then(|rest| number(rest.trim_start())) {
        (dice, rest) = (format!("{dice}x{times}"), more);
    }
    // A line break before the sign may stand for a semicolon, but nothing else in a weapon's brackets starts so.
    if let Some((plus, more)) = bonus(rest).filter(|(_, more)| !more.starts_with(['d', 'D'])) {
        (dice, rest) = (format!("{dice}{plus:+}"), more);
    }
    Some((dice, rest))
}

/// The first bytes of a text, at most.
pub fn start(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}

/// Some text on one line, with no punctuation around it, and short enough for a name or a note.
pub fn tidy(text: &str) -> String {
    let text = text.trim_matches([' ', '\n', ',', ';', ':', '.', '-', '#']);
    start(text, 80).replace("-\n", "-").replace('\n', " ")
}
