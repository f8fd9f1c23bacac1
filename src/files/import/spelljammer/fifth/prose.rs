//! Figures and names in a 5e ship's sentences.

use crate::files::import::spelljammer::armament::count;
use crate::files::import::spelljammer::leading;
use crate::files::one_line;

/// Far past any ship's figures, and small enough that no product of two overflows.
pub const LARGEST: i64 = 1_000_000;

/// The first `most` bytes, or a little less.
pub fn start(text: &str, most: usize) -> &str {
    &text[..text.floor_char_boundary(most)]
}

/// In small letters, with plain signs, and without markup or the commas of "2,400".
pub fn bare(text: &str) -> String {
    let chars = Vec::from_iter(text.chars().filter(|c| !"*_`#>[]".contains(*c)).flat_map(char::to_lowercase));
    let is_digit = |at: usize| chars.get(at).is_some_and(char::is_ascii_digit);
    let parts_thousands = |at: usize| at > 0 && is_digit(at - 1) && (1..=3).all(|n| is_digit(at + n));
    let kept = chars.iter().enumerate().filter(|&(at, &c)| c != ',' || !parts_thousands(at));
    kept.map(|(_, &c)| if "−–".contains(c) { '-' } else { c }).collect()
}

/// What follows each use of a label as whole words, to the end of the first line that has anything.
pub fn after<'a>(text: &'a str, label: &'a str) -> impl Iterator<Item = &'a str> {
    text.match_indices(label).filter_map(move |(at, _)| {
        let rest = start(&text[at + label.len()..], 120);
        let is_whole = !text[..at].ends_with(char::is_alphanumeric) && !rest.starts_with(char::is_alphabetic);
        rest.trim_start_matches([' ', '\t', '\n', ':', '|', '.', '=']).lines().next().filter(|_| is_whole)
    })
}

/// The number after the first of these labels that has a figure, if that figure is one number.
pub fn figure(text: &str, labels: &[&str]) -> Option<i64> {
    let mut values = labels.iter().flat_map(|label| after(text, label));
    let value = values.find(|value| value.starts_with(|c: char| c.is_ascii_digit()))?;
    leading(value).map(|(number, _)| number).filter(|&number| number <= LARGEST)
}

/// Each run of digits, and what follows it.
pub fn numbers(text: &str) -> impl Iterator<Item = (i64, &str)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let digits = &rest[rest.find(|c: char| c.is_ascii_digit())?..];
        rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
        Some((digits[..digits.len() - rest.len()].parse().map_or(LARGEST, |it: i64| it.min(LARGEST)), rest))
    })
}

/// The numbers that one of these units follows.
pub fn measures<'a>(text: &'a str, units: &'a [&str]) -> impl Iterator<Item = i64> {
    let has_unit = |rest: &str| units.iter().any(|unit| rest.trim_start_matches([' ', '-']).starts_with(unit));
    numbers(text).filter(move |(_, rest)| has_unit(rest)).map(|(number, _)| number)
}

pub fn feet(text: &str) -> impl Iterator<Item = i64> {
    measures(text, &["ft", "feet", "foot", "'", "’", "′"])
}

/// A keel and a beam, as in "120 ft./30 ft.".
pub fn two_lengths(text: &str) -> Option<[i64; 2]> {
    let mut lengths = feet(text);
    Some([lengths.next()?, lengths.next()?])
}

/// 5e's special travel pace is a mile an hour for each 10 feet of speed.
pub fn speed_of_pace(pace: &str) -> Option<i64> {
    let (miles, rest) = numbers(pace).next()?;
    let has_half = ["½", ".5", "1/2"].iter().any(|half| rest.trim_start().starts_with(half));
    Some(10 * miles + if has_half { 5 } else { 0 })
}

/// Text that a ship file takes as a name. It has no commas, which part the entries of a list in a form.
pub fn as_name(text: &str) -> String {
    let words = one_line(start(text, 400)).replace(',', " ");
    let name: String = Vec::from_iter(words.split_whitespace()).join(" ").chars().take(70).collect();
    name.trim_matches([' ', '.', ':', '-']).into()
}

/// "2 Ballistae (Crew: 3 each)", "Ballistas (2)" and "Ballista x2" are two, and "12-Pounder Gun" is one.
pub fn name_and_count(heading: &str) -> (String, i64) {
    let heading = start(heading, 400);
    let (name, brackets) = heading.split_once('(').unwrap_or((heading, ""));
    let name = as_name(name.split_once(':').map_or(name, |(name, _)| name));
    let counted = |word: &str| count(&word.to_lowercase()).map(|it| it.min(LARGEST as usize) as i64);
    let first = name.split_once(' ').filter(|(_, rest)| !rest.to_lowercase().starts_with("pound"));
    let first = first.and_then(|(word, rest)| Some((rest, counted(word)?)));
    let last = name.rsplit_once(' ').filter(|(_, word)| word.contains(['x', 'X', '×']));
    let last = last.and_then(|(rest, word)| Some((rest, counted(word)?)));
    let bracketed =
        brackets.split([')', ',', ';']).next().and_then(|word| Some((name.as_str(), counted(word.trim())?)));
    let (name, count) = first.or(last).or(bracketed).unwrap_or((&name, 1));
    (name.trim_start_matches("× ").trim_start_matches("x ").into(), count)
}
