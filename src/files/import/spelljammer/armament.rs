//! A block's armament, as a ram and the catalogue's weapons.

use toml::Table;

use super::Draft;
use super::block::{first_line, is_sentence};
use crate::files::MOST_WEAPONS;
use crate::rules::spelljammer::Ram;
use crate::words::Words;

const NUMBERS: [&str; 12] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
const SIZES: [(&str, &str); 3] = [("light", "lt"), ("medium", "med"), ("heavy", "hvy")];
/// The word that marks each weapon of the catalogue, and its name there if it comes in one size.
type Kind = (&'static str, Option<&'static str>);
const KINDS: [Kind; 5] = [
    ("ballista", None),
    ("catapult", None),
    ("jettison", None),
    ("bombard", Some("bombard")),
    ("projector", Some("greek fire projector")),
];
/// More words than this are a sentence.
const LONGEST: usize = 7;
const MOST_WORDS: usize = 2000;

#[derive(Debug, Default)]
struct ArmamentItem {
    count: Option<usize>,
    /// In small letters, without what was in brackets.
    words: Vec<String>,
    optional: bool,
}

/// Words in their own right, which are as near to a weapon's as a slip is.
const NO_SLIPS: [&str; 2] = ["ballast", "protector"];

/// Whether a word is this one, its plural or a slip for it. A slip keeps the first letter, so that "un-" is never one.
fn is(word: &str, known: &str) -> bool {
    let word = word.strip_suffix('s').unwrap_or(word);
    let near = word.get(..1) == known.get(..1) && word.len().abs_diff(known.len()) <= 2;
    near && !NO_SLIPS.contains(&word) && strsim::osa_distance(word, known) <= known.len() / 4
}

fn size(word: &str) -> Option<&'static str> {
    let fits = |&&(size, short): &&(&str, &str)| word == short || is(word, size);
    SIZES.iter().find(fits).map(|it| it.0)
}

pub fn count(word: &str) -> Option<usize> {
    let digits = word.trim_matches(['x', '×']);
    let figure = (!digits.is_empty() && digits.bytes().all(|it| it.is_ascii_digit())).then_some(digits);
    figure.map(|it| it.parse().unwrap_or(usize::MAX)).or(NUMBERS.iter().position(|&it| it == word).map(|at| at + 1))
}

pub fn is_ram(word: &str) -> bool {
    word == "ram" || word == "rams"
}

fn kind(word: &str) -> Option<Kind> {
    KINDS.into_iter().find(|(kind, _)| is(word, kind))
}

/// Whether a word comes before a weapon's or a ram's own.
fn leads(word: &str) -> bool {
    size(word).is_some()
        || Ram::from_word(word).is_some_and(|ram| ram != Ram::None)
        || ["greek", "fire"].contains(&word)
}

impl ArmamentItem {
    fn is_ram(&self) -> bool {
        self.words.iter().any(|word| is_ram(word))
    }

    /// Its kind of ram. "Non-piercing" says only what it is not.
    fn ram(&self) -> Option<Ram> {
        let mut words = self.words.iter().take_while(|word| !["non", "not"].contains(&word.as_str()));
        words.find_map(|word| ram(word))
    }

    fn is_denied(&self) -> bool {
        self.words.first().is_some_and(|word| ["no", "without"].contains(&word.as_str()))
    }

    /// The place of the word that marks a weapon of the catalogue, and that weapon.
    fn kind(&self) -> Option<(usize, Kind)> {
        let (at, kind) = self.words.iter().enumerate().find_map(|(at, word)| Some((at, kind(word)?)))?;
        (kind.0 != "projector" || self.words.iter().any(|word| word.ends_with("fire"))).then_some((at, kind))
    }

    fn is_known(&self) -> bool {
        self.is_ram() || self.kind().is_some()
    }

    /// Whether a line was broken before the weapon's own word.
    fn is_unfinished(&self) -> bool {
        self.words.iter().all(|word| leads(word))
    }
}

/// The text's words, with "\n", "," and "(...)" as words of their own.
fn tokens(text: &str) -> Vec<String> {
    let (mut tokens, mut token, mut depth) = (Vec::new(), String::new(), 0_usize);
    for c in text.chars().flat_map(char::to_lowercase).chain(['\n']) {
        let within = depth > 0 && c != '\n';
        depth = if within || c == '(' { depth + usize::from(c == '(') - usize::from(c == ')') } else { 0 };
        let joins = c.is_alphanumeric() || c == '×' || "-/".contains(c) && token.ends_with(char::is_numeric);
        if !within && !joins {
            tokens.extend((!token.is_empty()).then(|| std::mem::take(&mut token)));
            tokens.extend(matches!(c, '\n' | ',' | ';').then(|| c.to_string().replace(';', ",")));
        }
        if (within || joins || c == '(') && token.len() < 60 {
            token.push(c);
        }
    }
    tokens
}

fn entries(text: &str, draft: &mut Draft) -> Vec<ArmamentItem> {
    // Each with whether it began a line.
    let mut pieces = vec![(true, ArmamentItem::default())];
    let mut tokens = tokens(text);
    if tokens.len() > MOST_WORDS {
        tokens.truncate(MOST_WORDS);
        draft.note(format!("Only the first {MOST_WORDS} words of the armament are read."));
    }
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        let last = pieces.len() - 1;
        let entry = &mut pieces[last].1;
        let before_word = tokens.peek().is_some_and(|next| next.starts_with(char::is_alphabetic) && next != "crew");
        match (token.as_str(), count(token.trim_matches(['(', ')']))) {
            ("\n" | "," | "and", _) => pieces.push((token == "\n", ArmamentItem::default())),
            ("or", _) => pieces.push((false, ArmamentItem { optional: true, ..ArmamentItem::default() })),
            ("crew", _) => drop(tokens.next_if(|next| next.starts_with(char::is_numeric))),
            ("each" | "x" | "a" | "an", _) => {}
            (_, Some(count)) if before_word && !entry.words.is_empty() && !token.starts_with('(') => {
                pieces.push((false, ArmamentItem { count: Some(count), ..ArmamentItem::default() }));
            }
            (_, Some(count)) => entry.count = entry.count.or(Some(count)),
            _ if token.contains("optional") && !token.contains("not optional") => entry.optional = true,
            _ if token.starts_with('(') => {
                let inside = token.trim_matches(['(', ')']);
                entry.words.extend((size(inside).is_some() || Ram::from_word(inside).is_some()).then(|| inside.into()));
            }
            // A list that has lost its line ends.
            _ if entry.is_known() && (before_word && leads(&token) || is_ram(&token) || kind(&token).is_some()) => {
                pieces.push((false, ArmamentItem { words: vec![token], ..ArmamentItem::default() }));
            }
            _ if entry.words.len() <= LONGEST => entry.words.push(token),
            _ => {}
        }
    }
    let mut entries: Vec<ArmamentItem> = Vec::new();
    for (begins_line, piece) in pieces {
        let remark = piece.words.is_empty() || !begins_line && !piece.is_known() && !piece.is_unfinished();
        let sized = piece.words.iter().all(|word| size(word).is_some()) && !begins_line;
        let of_ram = !begins_line && matches!(&piece.words[..], [word] if ram(word).is_some());
        match entries.last_mut() {
            Some(last) if of_ram && matches!(&last.words[..], [word] if is_ram(word)) => last.words.extend(piece.words),
            Some(last) if piece.count.is_none() && (last.is_unfinished() || remark || sized) => {
                last.optional |= piece.optional && piece.words.is_empty();
                if (last.is_unfinished() || sized) && last.words.len() <= LONGEST {
                    last.words.extend(piece.words);
                } else if !piece.words.is_empty() {
                    draft.note(format!("Left out of the armament, as a remark: \"{}\".", piece.words.join(" ")));
                }
            }
            _ => entries.push(piece),
        }
    }
    entries.retain(|entry| !entry.words.is_empty() && entry.words != ["none"]);
    entries
}

/// The text up to a sentence that does not begin as an entry does, which is the description.
fn listing<'a>(text: &'a str, draft: &mut Draft) -> &'a str {
    let is_entry = |word: &String| count(word).is_some() || leads(word) || is_ram(word) || kind(word).is_some();
    let is_prose = |line: &str| is_sentence(line) && !tokens(line).iter().take(2).any(is_entry);
    let mut lines = text.split_inclusive('\n');
    let end = lines.next().into_iter().chain(lines.take_while(|line| !is_prose(line))).map(str::len).sum();
    if end < text.len() {
        draft.note(format!("The armament is taken to end before \"{}\"", first_line(&text[end..])));
    }
    &text[..end]
}

/// Rewrites entries that have a key for each part, as a note's front matter does, in the form that a book prints.
fn unnested(text: &str) -> Option<String> {
    const PARTS: [&[&str]; 3] = [&["quantity", "qty", "count", "number"], &["size"], &["type", "weapon", "kind"]];
    let mut entries = Vec::new();
    for field in text.split(['\n', ',']) {
        let Some((key, value)) = field.split_once(':') else { continue };
        let name = key.trim_matches(|c: char| !c.is_alphabetic()).to_lowercase();
        let part = PARTS.iter().position(|keys| keys.contains(&name.as_str()));
        let is_repeated = |last: &[&str; 3]| part.is_some_and(|part| !last[part].is_empty());
        if key.trim_start().starts_with(['-', '{']) || entries.last().is_none_or(is_repeated) {
            entries.push([""; 3]);
        }
        if let (Some(part), Some(last)) = (part, entries.last_mut()) {
            last[part] = value;
        }
    }
    let is_nested = entries.iter().any(|[.., kind]| !kind.is_empty());
    is_nested.then(|| entries.iter().map(|parts| parts.join(" ") + "\n").collect())
}

pub fn read(text: &str, draft: &mut Draft) {
    let flat = unnested(text);
    let text = listing(flat.as_deref().unwrap_or(text), draft);
    let (mut rams, mut room) = (Vec::new(), MOST_WEAPONS);
    for (at, entry) in entries(text, draft).iter().enumerate() {
        let (printed, count) = (entry.words.join(" "), entry.count.unwrap_or(1));
        if entry.words.len() > LONGEST && entry.count.is_none() || at >= 2 * MOST_WEAPONS {
            draft.note(format!("The armament is taken to end before \"{printed}\"."));
            break;
        } else if entry.is_denied() {
            draft.note(format!("Left out, as something that it lacks: \"{printed}\"."));
        } else if entry.optional || count == 0 {
            draft.note(format!("Left out, as optional or an alternative: {count} {printed}."));
        } else if entry.is_ram() {
            rams.push(entry.ram());
        } else {
            if count > room {
                draft.note(format!(
                    "Left out, as a ship has at most {MOST_WEAPONS} weapons: {} {printed}.",
                    count - room
                ));
            }
            let count = count.min(room);
            room -= count;
            if count > 0 {
                let name = weapon(entry, &printed, draft);
                draft.push(
                    "weapons",
                    Table::from_iter([("name".into(), name.into()), ("count".into(), (count as i64).into())]),
                );
            }
        }
    }
    match rams.iter().flatten().next() {
        Some(&first) => {
            draft.set("ram", first.word());
            if rams.iter().any(|&ram| ram != Some(first)) {
                draft.note(format!("It lists more than one kind of ram, and the first is used: {first}."));
            }
        }
        None if rams.is_empty() => {
            draft.set("ram", Ram::None.word());
            draft.note_with_hint(
                "Its armament has no ram.",
                "If its description has one, set ram=blunt, piercing or grappling.",
            );
        }
        None => draft.want("ram", "its kind of ram: blunt, piercing or grappling"),
    }
}

pub fn ram(word: &str) -> Option<Ram> {
    // Nothing is a slip for "none": a cone ram is a ram.
    let fits = |&ram: &Ram| ram != Ram::None && ram.spellings().iter().any(|known| is(word, known));
    Ram::from_word(word)
        .or_else(|| Ram::ALL.iter().copied().find(fits))
        .or((word == "grapple").then_some(Ram::Grappling))
}

/// The name that an entry has in the catalogue, or else its own.
fn weapon(entry: &ArmamentItem, printed: &str, draft: &mut Draft) -> String {
    let Some((at, (kind, whole))) = entry.kind() else {
        draft.note(format!("\"{printed}\" is not in the catalogue, so the GM fires it by hand."));
        return printed.chars().take(80).collect();
    };
    let size = entry.words.iter().find_map(|word| size(word));
    let name = whole.map_or(format!("{} {kind}", size.unwrap_or("medium")), String::from);
    if entry.words[..=at].join(" ").trim_end_matches('s') != name {
        draft.note(format!("\"{printed}\" is read as the catalogue's {name}."));
    }
    name
}
