//! A Spelljammer block in the 2e layout, or one of the later conversions that keep its labels.

mod armament;
mod block;
pub mod fifth;

use std::path::Path;

use self::block::{Block, Label, first_line, is_figure, is_sentence, plain, without_footnotes};
use super::draft::Draft;
use super::is_garbled;
use crate::files::{Result, Source};
use crate::rules::GameName;
use crate::rules::spelljammer::{HelmKind, Mc};
use crate::words::Words;

pub fn recognises(text: &str) -> bool {
    use Label::*;
    let block = Block::new(text);
    let marks = [Tonnage, HullPoints, HitPoints, DamageThreshold, ManeuverClass, MaxAbility, ArmorRating, ArmorClass];
    let marks = marks.into_iter().chain([PowerType, ShipsRating, Armament, Unused]);
    let of_a_ship = [Tonnage, ArmorRating, DamageThreshold, Unused].into_iter().any(|it| block.count(it) > 0);
    let starfinder = block.figure(TargetLock).is_some_and(|line| is_figure(&line));
    of_a_ship && !starfinder && marks.filter(|&label| block.count(label) > 0).count() >= 3
}

pub fn read(source: &Source) -> Result<Draft> {
    let text = without_footnotes(&source.text);
    let (mut block, mut draft) = (Block::new(&text), Draft::new(GameName::Spelljammer));
    keep_first_ship(&mut block, &mut draft);
    let name = name(&block, source, &mut draft);
    // A description may use the labels' words too, and must not be taken for the block.
    block.fields.sort_by_cached_key(|field| is_sentence(&first_line(field.1)));
    draft.set("name", name);
    let tons = tons(&block, &mut draft);
    let later_edition = hull(&block, &mut draft);
    armour(&block, later_edition, &mut draft);
    maneuver_class(&block, &mut draft);
    helm(&block, tons, &mut draft);
    let ram = block.line(Label::Ram).map(|kind| format!("{kind} ram\n")).unwrap_or_default();
    armament::read(&(ram + block.all(Label::Armament).next().unwrap_or_default()), &mut draft);
    average_crew(&mut draft);
    Ok(draft)
}

fn average_crew(draft: &mut Draft) {
    draft.set("crew", "average");
    draft.note_with_hint("Its crew is taken to be average.", "`crew` can be set to green, trained or crack.");
}

/// A page may go on to other ships or configurations, whose fields must not fill the first one's gaps.
fn keep_first_ship(block: &mut Block, draft: &mut Draft) {
    let starts =
        |&(_, (label, text)): &(usize, &(Label, &str))| *label == Label::Tonnage && is_figure(&first_line(text));
    let second = block.fields.iter().enumerate().filter(starts).nth(1).map(|(at, _)| at);
    if let Some(second) = second {
        block.fields.truncate(second);
        draft.note("The text has more than one tonnage, and only the first ship is read.");
    }
}

/// The heading nearest above the block, else the nearest short line, else the file's name.
fn name(block: &Block, source: &Source, draft: &mut Draft) -> String {
    let is_name = |line: &&str| {
        let line = plain(line).to_lowercase();
        let section =
            ["statistics", "stats", "information", "contents", "edit"].contains(&line.trim_start_matches("ship "));
        let kind = line.contains(" vehicle") || line.contains(':') || line.ends_with('.') || line.ends_with(" wiki");
        line.contains(char::is_alphabetic) && line.chars().count() <= 60 && !section && !kind
    };
    let lines: Vec<_> = block.heading.lines().rev().take(200).filter(is_name).collect();
    let heading = lines.iter().find(|line| line.trim_start_matches(['>', ' ']).starts_with(['#', '=']));
    let named = block.fields.first().filter(|field| field.0 == Label::Name).map(|field| first_line(field.1));
    let sure = named.is_some() || heading.is_some() || lines.len() == 1;
    let stem = || Path::new(&source.name).file_stem().unwrap_or_default().to_string_lossy().into_owned();
    let name = named.or(heading.or(lines.first()).map(|line| plain(line))).unwrap_or_else(stem);
    let name: String = name.trim_end_matches(['=', ' ']).chars().take(80).collect();
    if !sure {
        draft.note_with_hint(format!("Its name is taken to be \"{name}\"."), "Setting name=NAME changes that.");
    }
    name
}

/// The whole number that a line starts with, and the rest. Dice, ranges, fractions and "6 0" are not one.
fn leading(line: &str) -> Option<(i64, &str)> {
    let body = line.strip_prefix(['+', '-']).unwrap_or(line);
    let rest = body.trim_start_matches(|c: char| c.is_ascii_digit());
    let joined =
        ["", "d", "D", "-", "/", ".", ",", "to", "or"].iter().filter_map(|it| rest.trim_start().strip_prefix(it));
    let number: i32 = line[..line.len() - rest.len()].parse().ok()?;
    (!joined.map(str::trim_start).any(is_figure) && !is_garbled(rest)).then_some((number.into(), rest.trim()))
}

/// A field's number, with a note if it has more than one.
fn number(line: &str, what: &str, draft: &mut Draft) -> Option<i64> {
    let (number, rest) = leading(line)?;
    if rest.contains(|c: char| c.is_ascii_digit()) {
        draft.note(format!("Its {what} is \"{line}\", which is read as {number}."));
    }
    Some(number)
}

fn want(draft: &mut Draft, key: &str, what: &str, printed: Option<&str>) {
    draft.want(key, &printed.map_or(what.into(), |printed| format!("{what} (the block has \"{printed}\")")));
}

fn tons(block: &Block, draft: &mut Draft) -> Option<i64> {
    let (line, most) = (block.figure(Label::Tonnage), HelmKind::Major.capacity());
    let tons = line.as_deref().and_then(|line| number(line, "tonnage", draft));
    match tons {
        Some(tons) if tons <= i64::from(most) => draft.set("tons", tons),
        _ => want(draft, "tons", &format!("its tonnage, of which no helm moves more than {most}"), line.as_deref()),
    }
    tons
}

/// Gives whether the block has hit points in their place, as those for 3e and 5e do.
fn hull(block: &Block, draft: &mut Draft) -> bool {
    let line = block.figure(Label::HullPoints);
    let is_hit_points = |line: &String| {
        let line = line.to_lowercase();
        let dice = line.trim_start_matches(|c: char| c.is_ascii_digit()).strip_prefix('d').is_some_and(is_figure);
        dice || line.contains("d10") || leading(&line).is_some_and(|(_, rest)| rest.starts_with("hp"))
    };
    let hit_points = line.clone().map_or_else(|| block.figure(Label::HitPoints), |it| Some(it).filter(is_hit_points));
    match &hit_points {
        Some(printed) => {
            draft.hull_follows_tons = true;
            draft.settle();
            draft.explain(
                "hull",
                format!(
                    "\"{printed}\" is hit points, so its hull points are taken to equal its tonnage, as most ships' do."
                ),
            );
        }
        None => match line.as_deref().and_then(|line| number(line, "hull", draft)) {
            Some(hull) => draft.set("hull", hull),
            None => want(draft, "hull", "its hull points", line.as_deref()),
        },
    }
    hit_points.is_some()
}

/// A 2e Armor Rating descends from 10. Later editions' armour ascends.
fn armour(block: &Block, later_edition: bool, draft: &mut Draft) {
    let rating = block.figure(Label::ArmorRating);
    let line = rating.clone().or_else(|| block.figure(Label::ArmorClass));
    let Some((printed, (value, rest))) = line.as_deref().and_then(|line| Some((line, leading(line)?))) else {
        return want(draft, "ac", "its AC, which is 20 less a 2e Armor Rating", line.as_deref());
    };
    let itemised = ["size", "natural"].iter().any(|word| rest.to_lowercase().contains(word));
    let has_dice = later_edition && block.count(Label::HullPoints) > 0;
    if itemised || value > 10 || has_dice || later_edition && rating.is_none() {
        draft.set("ac", value);
        if rating.is_some() {
            draft.note(format!("Its Armor Rating, \"{printed}\", is an ascending one, and is used as AC {value}."));
        }
    } else {
        draft.set("ac", 20 - value);
        draft.note(format!("AC {} is 20 less its Armor Rating, \"{printed}\".", 20 - value));
    }
}

fn maneuver_class_in(line: &str) -> Option<Mc> {
    let line = line.to_lowercase();
    let word = line.trim_start_matches("class ").split(|c: char| !c.is_alphanumeric()).next()?;
    let flight = ["perfect", "good", "average", "poor", "clumsy"].iter().position(|&it| it == word);
    Mc::from_word(word).or(flight.map(|at| Mc::ALL[at])).or((word == "g").then_some(Mc::F))
}

fn maneuver_class(block: &Block, draft: &mut Draft) {
    let printed =
        block.all(Label::ManeuverClass).map(first_line).find_map(|line| Some((maneuver_class_in(&line)?, line)));
    let ability = block.figure(Label::MaxAbility).and_then(|line| leading(&line).map(|(modifier, _)| modifier));
    match (printed, ability) {
        (Some((mc, line)), _) => {
            draft.set("mc", mc.word());
            if Mc::from_word(&line).is_none() {
                draft.note(format!("Its maneuver class is \"{line}\", which is read as {mc}."));
            }
        }
        (None, Some(modifier @ 0..=5)) => {
            let mc = Mc::ALL[5 - modifier as usize];
            draft.set("mc", mc.word());
            draft.note(format!("Maneuver class {mc} stands for its max ability modifier of +{modifier}."));
        }
        _ => want(draft, "mc", "its maneuver class, A to F", block.line(Label::ManeuverClass).as_deref()),
    }
}

fn helm(block: &Block, tons: Option<i64>, draft: &mut Draft) {
    let power = block.line(Label::PowerType);
    let names = |kind: HelmKind| power.as_ref().is_some_and(|power| power.to_lowercase().contains(kind.word()));
    let light = tons.is_some_and(|tons| tons <= i64::from(HelmKind::Minor.capacity()));
    let kind =
        if names(HelmKind::Minor) && !names(HelmKind::Major) && light { HelmKind::Minor } else { HelmKind::Major };
    draft.set("helm.kind", kind.word());
    if !names(kind) || names(HelmKind::Minor) && names(HelmKind::Major) {
        let power = power.as_ref().map_or("not given".into(), |power| format!("\"{power}\""));
        draft.note(format!("Its power type is {power}. A major helm is assumed, which only sets the most tons."));
    }
    let rating = block.figure(Label::ShipsRating);
    let is_fixed =
        |rest: &str| rest.is_empty() || rest.starts_with('(') && !rest.contains(|c: char| c.is_ascii_digit());
    match rating.as_deref().and_then(leading).filter(|&(rating, rest)| rating > 0 && is_fixed(rest)) {
        Some((rating, _)) => draft.set("helm.rating", rating),
        None => want(draft, "helm.rating", "its helm's rating", rating.as_deref()),
    }
    draft.want("helm.proficiency", "its helmsman's proficiency bonus");
}
