//! All that a stat block lists aboard: its complement, systems, security and expansion bays.

use super::Draft;
use super::fields::{Fields, Label};
use crate::files::import::parts::{Antipersonnel, Fittings};
use crate::files::import::scan::{after, after_any, find, has, number, number_after, start, tidy, word_of};
use crate::rules::starfinder::{Fitting, Training};

pub fn read(fields: &Fields, draft: &mut Draft) {
    match fields.value(Label::Complement).map(complement) {
        Some(Some(complement @ 1..)) => draft.set("complement", complement),
        Some(None) => draft.note("left out the complement, which is not a number"),
        _ => {}
    }
    // Some blocks list a bay among their systems, or their security among their bays.
    let text = [Label::Systems, Label::Bays].map(|label| fields.value(label).unwrap_or_default()).join("; ");
    let gun = find(&text, |rest| after_any(rest, &["anti personnel weapon", "anti personnel weapons"]));
    let fittings = Fittings {
        biometric_locks: has(&text, &["biometric locks", "biometric lock"]),
        countermeasures: find(&text, |rest| after(rest, "computer countermeasures"))
            .map_or(0, |rest| items(rest).len() as i32),
        antipersonnel: gun.map(|rest| {
            let detail = items(rest).join(", ");
            Antipersonnel { heavy: has(&detail, &["heavy"]), level: number_after(&detail, &["level"]) }
        }),
        training: find(&text, training),
        medical_bay: has(&text, &["medical bay", "medical bays"]),
        arcane_laboratory: has(&text, &["arcane laboratory", "arcane lab", "arcane laboratories"]),
        breaching_pods: find(&text, |rest| after_any(rest, &["breaching pod", "breaching pods"]))
            .map_or(0, |rest| items(rest).first().and_then(|it| number(it)).map_or(1, |(pods, _)| pods)),
    };
    fittings.set(draft).into_iter().for_each(|note| draft.note(note));
    let engines = fields.all(Label::Drift).filter_map(|text| after(text, "drift engine")).map(tidy);
    for engine in engines.filter(|engine| is_something(engine)) {
        draft.equip(&format!("drift engine ({engine})"), 1);
    }
    for list in [Label::Systems, Label::Bays, Label::Abilities].into_iter().filter_map(|label| fields.value(label)) {
        things(list).iter().for_each(|name| draft.equip(name, 1));
    }
}

fn is_something(name: &str) -> bool {
    name.contains(char::is_alphabetic) && after_any(name, &["none", "n/a", "no sensors"]) != Some("")
}

/// Each thing in a list, with its brackets. Those that are in the brackets of "security (…)" are things of their own.
fn things(list: &str) -> Vec<String> {
    // What follows the last field may be a heading or a description.
    let list = list.split("\n#").next().unwrap_or_default();
    let list =
        list.split(".\n").next().unwrap_or_default().replace("name: \"\"", "").replace("desc:", "").replace('"', "");
    let (mut depth, mut all) = (0, Vec::new());
    let ends_item = |c: char| {
        depth = (depth + i32::from(matches!(c, '(' | '[')) - i32::from(matches!(c, ')' | ']'))).max(0);
        depth == 0 && matches!(c, ',' | ';')
    };
    for item in list.split(ends_item).map(str::trim) {
        let item = after(item, "and").unwrap_or(item);
        // A line break stands for a space, unless each line is something known.
        let is_known = |name: &str| Fitting::named(name).is_some();
        match after(item, "security").and_then(|rest| rest.strip_prefix('(')) {
            Some(inside) if !has(inside, &["security"]) => {
                all.extend(things(inside.strip_suffix(')').unwrap_or(inside)))
            }
            _ if item.lines().all(is_known) => all.extend(item.lines().map(tidy)),
            _ => all.push(tidy(item)),
        }
    }
    all.retain(|name| is_something(name));
    all
}

/// "4", "6 (minimum 6, maximum 20)" or "1,200".
fn complement(value: &str) -> Option<i32> {
    let figures: String = value.chars().take_while(|c| c.is_ascii_digit() || *c == ',').filter(|&c| c != ',').collect();
    number(value).and(figures.parse().ok())
}

fn training(text: &str) -> Option<Training> {
    let detail = start(after(text, "combat training facility")?, 30).trim_start_matches([',', '(', '[', ' ']);
    Some(word_of(detail).map_or(Training::Skilled, |(training, _)| training))
}

/// The things that are listed in the brackets with which a text starts.
fn items(text: &str) -> Vec<&str> {
    let inside = text.strip_prefix(['(', '[']).and_then(|inside| inside.split([')', ']']).next());
    inside.into_iter().flat_map(|inside| inside.split(',')).map(str::trim).collect()
}
