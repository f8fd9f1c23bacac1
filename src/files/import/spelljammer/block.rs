//! A block cut into its labelled fields, however its lines were broken.

use std::collections::BTreeMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Label {
    Name,
    Tonnage,
    HullPoints,
    HitPoints,
    DamageThreshold,
    Crew,
    ManeuverClass,
    MaxAbility,
    ArmorRating,
    ArmorClass,
    PowerType,
    ShipsRating,
    Armament,
    Ram,
    /// One that marks a Spelljammer block, but that a fight does not use.
    Unused,
    /// One that only ends the field before it.
    Other,
    /// Only a Starfinder block has it.
    TargetLock,
}

/// Each label's spellings, in small letters and with nothing between the words.
const LABELS: &[(Label, &str)] = &[
    (Label::Name, "name shipname"),
    (Label::Tonnage, "tonnage"),
    (Label::HullPoints, "hullpoints hullpts"),
    (Label::HitPoints, "hitpoints"),
    (Label::DamageThreshold, "damagethreshold"),
    (Label::Crew, "crew"),
    (Label::ManeuverClass, "maneuverclass manoeuvreclass maneuverabilityclass manoeuvrabilityclass mc"),
    (Label::ManeuverClass, "maneuverability manoeuvrability"),
    (Label::MaxAbility, "maxabilitymodifier maximumabilitymodifier maxabilitymod"),
    (Label::ArmorRating, "armorrating armourrating ar"),
    (Label::ArmorClass, "armorclass armourclass ac"),
    (Label::PowerType, "powertype helmtype helm"),
    (Label::ShipsRating, "shipsrating shiprating sr"),
    (Label::Armament, "standardarmament standardarmaments armament armaments weapons"),
    (Label::Ram, "ram ramtype"),
    (Label::Unused, "builtby usedprimarilyby savesas saveas keellength beamlength keelbeam"),
    (Label::Other, "cost cargo landing landingland landingwater mandays speed keel beam description shipuses"),
    (Label::TargetLock, "tl targetlock"),
];

/// The spellings by their first letter, since every word of a long page is tried.
static SPELLINGS: LazyLock<BTreeMap<u8, Vec<(Label, &str)>>> = LazyLock::new(|| {
    let mut spellings = BTreeMap::<_, Vec<_>>::new();
    for &(label, all) in LABELS {
        all.split(' ').for_each(|it| spellings.entry(it.as_bytes()[0]).or_default().push((label, it)));
    }
    spellings
});

/// These are also ordinary words, so in mid-line they are labels only before a colon.
const ORDINARY: &[&str] = &[
    "name",
    "crew",
    "helm",
    "weapons",
    "ram",
    "cost",
    "speed",
    "keel",
    "beam",
    "landing",
    "description",
    "ar",
    "ac",
    "mc",
    "sr",
];

#[derive(Debug)]
pub struct Block<'a> {
    /// What comes before the first label.
    pub heading: &'a str,
    pub fields: Vec<(Label, &'a str)>,
}

struct Word {
    start: usize,
    end: usize,
    begins_line: bool,
    bracketed: bool,
}

impl<'a> Block<'a> {
    pub fn new(text: &'a str) -> Self {
        let words = words(text);
        let mut block = Self { heading: text, fields: Vec::new() };
        let (mut at, mut from) = (0, 0);
        while at < words.len() {
            // A weapon's own "Crew: 3" does not end the armament.
            let arming = block.fields.last().is_some_and(|field| field.0 == Label::Armament);
            match label(text, &words[at..]).filter(|&(label, _)| !(arming && label == Label::Crew)) {
                Some((label, length)) => {
                    *block.fields.last_mut().map_or(&mut block.heading, |it| &mut it.1) = &text[from..words[at].start];
                    at += length;
                    from = words[at - 1].end;
                    block.fields.push((label, &text[from..]));
                }
                None => at += 1,
            }
        }
        block
    }

    pub fn count(&self, label: Label) -> usize {
        self.fields.iter().filter(|field| field.0 == label).count()
    }

    /// Each field with this label.
    pub fn all(&self, label: Label) -> impl Iterator<Item = &'a str> {
        self.fields.iter().filter(move |field| field.0 == label).map(|field| field.1)
    }

    pub fn line(&self, label: Label) -> Option<String> {
        self.all(label).map(first_line).find(|line| !line.is_empty())
    }

    /// Prose uses the labels' words too, so a field that starts with a number comes first.
    pub fn figure(&self, label: Label) -> Option<String> {
        self.all(label).map(first_line).find(|line| is_figure(line)).or_else(|| self.line(label))
    }
}

/// Without a wiki's marks, since "60[1]" is not 601.
pub fn without_footnotes(text: &str) -> String {
    let mut parts = text.split('[');
    let mut bare = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let after_mark = part.trim_start_matches(|c: char| c.is_ascii_digit() || c == '^').strip_prefix(']');
        match after_mark.filter(|_| bare.ends_with(|c: char| !c.is_whitespace() && c != '[')) {
            Some(rest) => bare.push_str(rest),
            None => bare.extend(["[", part]),
        }
    }
    bare
}

pub fn is_sentence(line: &str) -> bool {
    line.trim_end().ends_with('.') && line.split_whitespace().nth(3).is_some()
}

pub fn is_figure(line: &str) -> bool {
    line.trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit())
}

pub fn first_line(field: &str) -> String {
    field.lines().map(plain).find(|line| line.contains(char::is_alphanumeric)).unwrap_or_default()
}

/// A short line without its markup and the punctuation round it.
pub fn plain(line: &str) -> String {
    let line = line.trim_start_matches(|c: char| !c.is_alphanumeric() && !"(+-−–".contains(c));
    let line: String = line.chars().filter(|c| !"*_[]#`".contains(*c)).take(200).collect();
    let line = line.replace(['−', '–', '—'], "-").replace('|', " ").split_whitespace().collect::<Vec<_>>().join(" ");
    line.trim_start_matches("- ").trim_end_matches([',', ';', ' ', '-', ':']).into()
}

fn words(text: &str) -> Vec<Word> {
    let (mut words, mut begins_line, mut depth) = (Vec::<Word>::new(), true, 0_usize);
    for (start, c) in text.char_indices() {
        let end = start + c.len_utf8();
        match (c, words.last_mut()) {
            (_, Some(word)) if c.is_alphabetic() && word.end == start => word.end = end,
            _ if c.is_alphabetic() => words.push(Word { start, end, begins_line, bracketed: depth > 0 }),
            ('\n', _) => (begins_line, depth) = (true, 0),
            ('(', _) => depth += 1,
            (')', _) => depth = depth.saturating_sub(1),
            _ => {}
        }
        begins_line &= !c.is_alphanumeric();
    }
    words
}

/// The label that these words start with, and how many of them it is.
fn label(text: &str, words: &[Word]) -> Option<(Label, usize)> {
    const LONGEST: usize = 24;
    let first = words.first().filter(|word| !word.bracketed)?;
    let spellings = SPELLINGS.get(&text.as_bytes()[first.start].to_ascii_lowercase())?;
    let (mut joined, mut runs, mut end) = (String::new(), Vec::new(), first.start);
    for word in words.iter().take(3) {
        let apart = text[end..word.start].contains(|c: char| c.is_ascii_digit() || ":,;(".contains(c));
        if apart || joined.len() + word.end - word.start > LONGEST {
            break;
        }
        joined.extend(text[word.start..word.end].chars().flat_map(char::to_lowercase));
        end = word.end;
        let colon = text[end..].trim_start_matches(['*', '_', '\'', ' ']).starts_with(':');
        let ordinary = || ORDINARY.contains(&joined.as_str());
        let capital = text[first.start..].starts_with(char::is_uppercase);
        let stands = colon || first.begins_line && joined != "ram" || capital && (joined == "tl" || !ordinary());
        runs.push(stands.then(|| joined.clone()));
    }
    let runs = runs.iter().zip(1..4).filter_map(|(run, length)| Some((run.as_deref()?, length)));
    let find = |fits: &dyn Fn(&str) -> bool| spellings.iter().find(|it| fits(it.1)).map(|it| it.0);
    let exact = runs.clone().rev().find_map(|(run, length)| Some((find(&|it| it == run)?, length)));
    let slip = |run: &str, it: &str| {
        // "Min" is two letters from "max".
        let near = it.len() >= 10 && run.len().abs_diff(it.len()) <= 1 && !run.starts_with("min");
        near && strsim::osa_distance(run, it) <= it.len() / 9
    };
    // The D of "Maneuver Clas D" is not a letter of the label.
    let mut runs = runs.rev().filter(|&(_, length)| words[length - 1].end - words[length - 1].start > 1);
    exact.or_else(|| runs.find_map(|(run, length)| Some((find(&|it| slip(run, it))?, length))))
}
