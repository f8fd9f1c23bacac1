//! A stat block's complement, security and expansion bays, which matter to boarders.

use super::Draft;
use super::fields::{Fields, Label};
use super::scan::{after, after_any, find, has, number, number_after, start, word_of};
use crate::files::import::parts::{Antipersonnel, Fittings};
use crate::rules::starfinder::Training;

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
