//! A 5e ship's stat block, as plain text or Markdown.
//!
//! Its weapons have an Armor Class and hit points too, so the text is cut into sections before any figure is read.

use super::convert::convert;
use super::prose::{after, as_name, bare, feet, figure, speed_of_pace, start, two_lengths};
use super::sections::{Kind, Section, is_statistic, sections};
use super::vessel::{Part, Vessel};
use crate::files::Source;
use crate::files::import::Draft;
use crate::files::import::spelljammer::block::{Block, Label, is_figure, without_footnotes};
use crate::files::import::spelljammer::{maneuver_class_in, name};
use crate::rules::GameName;

const MOST_BYTES: usize = 100_000;
const AC: [&str; 3] = ["armor class", "armour class", "ac"];
const HIT_POINTS: [&str; 2] = ["hit points", "hp"];
/// Words that tell a ship's block from a creature's.
const OF_A_SHIP: [&str; 6] = ["damage threshold", "keel", "vehicle", "cargo", "travel pace", "creature capacity"];

pub fn recognises(text: &str) -> bool {
    let text = start(text, MOST_BYTES);
    let plain = bare(text);
    let has = |labels: &[&str]| labels.iter().any(|label| after(&plain, label).any(is_figure));
    let is_5e = has(&HIT_POINTS) && OF_A_SHIP.iter().any(|words| plain.contains(words));
    let is_starfinder = has(&["tl", "target lock"]) || has(&["tier"]) && has(&["ct", "shields", "drift"]);
    // A conversion that keeps any of the 2nd edition's figures is read by those.
    let keeps_2e_figures = || {
        let block = Block::new(text);
        let figures = [Label::Tonnage, Label::HullPoints, Label::MaxAbility, Label::ArmorRating];
        figures.into_iter().any(|label| block.figure(label).is_some_and(|line| is_figure(&line)))
            || block.line(Label::ManeuverClass).is_some_and(|line| maneuver_class_in(&line).is_some())
    };
    is_5e && !is_starfinder && !text.contains("\":") && !keeps_2e_figures()
}

pub fn read(source: &Source) -> Draft {
    let mut draft = Draft::new(GameName::Spelljammer);
    if source.text.len() > MOST_BYTES {
        draft.note(format!("Only the first {MOST_BYTES} bytes of the text are read."));
    }
    let text = without_footnotes(start(&source.text, MOST_BYTES));
    let heading = text.split_inclusive('\n').take_while(|line| !is_statistic(line)).map(str::len).sum();
    // A paste that has lost its line ends has no line that starts with a statistic.
    let heading = if heading == text.len() { Block::new(&text).heading.len() } else { heading };
    let sections = sections(&text[heading..], &mut draft);
    let mut title = Block::new(&text[..heading]);
    title.fields.retain(|field| field.0 == Label::Name);
    title.heading = &text[..heading];
    let name = as_name(&name(&title, source, &mut draft));
    let name = name.rsplit_once(' ').filter(|(_, last)| last.eq_ignore_ascii_case("summary")).map_or(&*name, |it| it.0);

    let of = |kind| bare(&String::from_iter(sections.iter().filter(|it| it.kind == kind).map(|it| it.text.as_str())));
    let own = of(Kind::Ship);
    let vessel = Vessel {
        name: name.into(),
        ac: figure(&own, &AC),
        points: figure(&own, &HIT_POINTS),
        damage_threshold: figure(&own, &["damage threshold", "dt"]),
        speed: speed(&own).or_else(|| speed(&of(Kind::Movement))).or_else(|| pace(&own)),
        keel_and_beam: size(&own).or_else(|| size(&bare(&text[..heading]))),
        defences: ["damage immunities", "damage resistances", "damage vulnerabilities"]
            .map(|label| after(&own, label).next().unwrap_or_default().into()),
        parts: sections.iter().filter_map(part).collect(),
        ..Vessel::default()
    };
    if own.contains(" to hit") {
        draft.note(
            "An attack among its statistics has no heading to name it, and is left out. Add that weapon by hand.",
        );
    }
    convert(&vessel, draft)
}

fn part(section: &Section) -> Option<Part> {
    let rules = format!("{}\n{}", section.heading, section.text);
    matches!(section.kind, Kind::Weapon | Kind::Trait)
        .then(|| Part::new(&section.heading, &rules, section.kind == Kind::Weapon))
}

/// Its flying speed, or else the first. The line may go on to another field.
fn speed(text: &str) -> Option<i64> {
    after(text, "speed").find_map(|line| {
        let line = line.split(['|', '\t', ':']).next()?;
        let line = line.split("keel").next()?;
        let is_bare = || line.trim().parse().ok().filter(|speed| (1..1000).contains(speed));
        feet(line.split_once("fly").map_or(line, |(_, flying)| flying)).next().or(feet(line).next()).or_else(is_bare)
    })
}

fn pace(text: &str) -> Option<i64> {
    let lines = after(text, "travel pace").chain(after(text, "speed"));
    lines.filter(|line| is_figure(line) && (line.contains("mph") || line.contains("per hour"))).find_map(speed_of_pace)
}

/// "Keel/Beam: 120 ft./30 ft.", a line for each, or "Gargantuan vehicle (120 ft. by 30 ft.)".
fn size(text: &str) -> Option<[i64; 2]> {
    let mut together = ["keel/beam", "keel / beam", "dimensions", "vehicle"].into_iter().flat_map(|it| after(text, it));
    let apart = || Some([figure(text, &["keel length", "keel"])?, figure(text, &["beam length", "beam"])?]);
    together.find_map(|line| two_lengths(line.split(['|', '\t', ':']).next()?)).or_else(apart)
}
