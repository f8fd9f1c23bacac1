//! The name, tier, size and frame above a stat block.

use std::path::Path;

use super::Draft;
use super::plain::Plain;
use crate::files::import::scan::{after, after_any, find, has, number, start, tidy, word_of, words};
use crate::rules::starfinder::Size;
use crate::words::Words;

const ALIGNMENTS: &[&str] = &["lg", "ng", "cg", "ln", "n", "cn", "le", "ne", "ce", "size"];
const FRAMES: &[&str] = &[
    "base ship",
    "battleship",
    "bulk freighter",
    "carrier",
    "cruiser",
    "destroyer",
    "dreadnought",
    "explorer",
    "fighter",
    "heavy freighter",
    "heavy hauler",
    "interceptor",
    "light freighter",
    "light hauler",
    "racer",
    "shuttle",
    "supertanker",
    "tanker",
    "transport",
    "tug",
    "ultranought",
];
const NO_NAMES: &[&str] = &["source", "tier", "statistics", "stats", "stat block", "statblock", "xp", "pg", "field"];

pub fn read(heading: &str, plain: &Plain, file: &str, draft: &mut Draft) {
    // The last line that starts with a size, else the last size anywhere, as in a block pasted on one line.
    let sized = || words(heading).filter(|(_, rest)| size(rest).is_some()).map(|(at, _)| at);
    let at = sized().filter(|&at| heading[..at].ends_with('\n')).last().or_else(|| sized().last());
    let aligned = |at: usize| words(&heading[..at]).last().filter(|(_, word)| after_any(word, ALIGNMENTS) == Some(""));
    let at = at.map(|at| aligned(at).filter(|(_, word)| !word.ends_with('\n')).map_or(at, |(at, _)| at));
    let printed = at.and_then(|at| size(&heading[at..]));
    // In "This medium explorer smells of coffee", the first word is no name and the last ones are no frame.
    let begins_sentence = |at: usize| {
        let line = heading[..at].rfind('\n').map_or(0, |end| end + 1);
        (after_any(&heading[line..at], &["this", "the", "a", "an"]) == Some("")).then_some(line)
    };
    let sentence = at.and_then(begins_sentence);
    let at = sentence.or(at);
    match printed.or_else(|| plain.front_matter("type").chain(plain.front_matter("size")).find_map(size)) {
        Some((size, rest)) => {
            draft.set("size", size.word());
            let frame = tidy(title(rest).split([',', '(', ';', '#']).next().unwrap_or_default());
            let known = || FRAMES.iter().find(|it| after(&frame, it).is_some()).map_or(String::new(), |&it| it.into());
            let frame = if sentence.is_some() { known() } else { frame };
            if frame.contains(char::is_alphabetic) {
                draft.set("frame", frame);
            }
        }
        None => draft.want("size", "its size"),
    }
    read_tier(heading, plain, draft);
    let name = name(&heading[..at.unwrap_or(heading.len())]).or_else(|| plain.front_matter("name").next().map(tidy));
    let name = name.unwrap_or_else(|| {
        draft.note("the block has no name, so the ship is named after its file");
        tidy(&Path::new(file).file_stem().unwrap_or_default().to_string_lossy())
    });
    draft.set("name", name);
}

/// Whether a line may be the one that gives the size or the tier.
pub fn tells_of_ship(line: &str) -> bool {
    size(line).is_some() || find(line, |rest| tier(after(rest, "tier")?)).is_some()
}

fn size(text: &str) -> Option<(Size, &str)> {
    word_of(after_any(text, ALIGNMENTS).unwrap_or(text))
}

fn tier(text: &str) -> Option<String> {
    let tier: String = text.chars().take(12).take_while(|&c| c.is_numeric() || "/. ".contains(c)).collect();
    let garbled = text.starts_with(|c: char| c.is_ascii_digit()) && number(text).is_none();
    let tier = tier.replace(" /", "/").replace("/ ", "/");
    // A second number is a page's, unless the two could be one tier: "1 2" may be 1/2, 12 or 1.
    let (tier, next) =
        tier.trim_end_matches(['.', ' ']).split_once(' ').unwrap_or((tier.trim_end_matches(['.', ' ']), ""));
    let could_join = !next.is_empty() && format!("{tier}{next}").parse::<u8>().is_ok_and(|joined| joined <= 20);
    Some(tier.to_owned()).filter(|tier| !tier.is_empty() && !could_join && !garbled)
}

fn read_tier(heading: &str, plain: &Plain, draft: &mut Draft) {
    let printed = words(heading).filter_map(|(_, rest)| tier(after(rest, "tier")?));
    let (mut chosen, mut other) = (None, None);
    for tier in plain.front_matter("tier").filter_map(tier).chain(printed) {
        other = chosen.replace(tier).filter(|last| Some(last) != chosen.as_ref()).or(other);
    }
    let Some(tier) = chosen else { return draft.want("tier", "its tier") };
    if let Some(other) = other {
        draft.note(format!("the tier is given as both {other} and {tier}; took {tier}, the nearer to the statistics"));
    }
    draft.set("tier", tier);
}

/// What comes before any tier or source.
fn title(text: &str) -> &str {
    let ends = |rest| after(rest, "tier").is_some() || after(rest, "source").is_some_and(|book| has(book, &["pg"]));
    &text[..words(start(text, 200)).find(|(_, rest)| ends(rest)).map_or(text.len(), |(at, _)| at)]
}

/// A line with the tier on it, else a heading, else the nearest line that is no sentence.
fn name(above: &str) -> Option<String> {
    let name = |line| tidy(title(line).trim_end_matches([' ', '(', '[']));
    let lines = || {
        above.lines().rev().filter(|line| {
            let named = name(line);
            named.contains(char::is_alphanumeric)
                && after_any(&named, NO_NAMES).is_none_or(|rest| is_name(&named, rest))
        })
    };
    let short = |line: &&str| title(line).len() <= 100 && !line.ends_with('.');
    let titled = |line: &&str| line.starts_with('#') || find(line, |rest| after(rest, "tier")).is_some();
    lines().filter(short).find(titled).or_else(|| lines().find(short)).map(name)
}

/// Whether a line that starts like a caption is a name after all: "Field Surgeon", but not "Source Core Rulebook".
fn is_name(line: &str, rest: &str) -> bool {
    after(line, "source").is_none() && rest.starts_with(char::is_alphabetic) && after(rest, "value").is_none()
}
