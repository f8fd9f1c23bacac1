//! The parts of a ship's present condition that a page has fields for.

use std::sync::LazyLock;

use crate::files::{Result, Setting, Ship, choose, fail};
use crate::rules::spelljammer::{Helmsman, Losses};
use crate::rules::starfinder::{Condition, Quadrant, System, SystemState};
use crate::rules::{WeaponId, spelljammer, starfinder};
use crate::show::working::{capital, count, spaced};
use crate::words::Words;

pub struct Gauge {
    /// As [`settings`] takes it.
    pub key: String,
    pub label: String,
    pub now: String,
    pub scale: Scale,
}

pub enum Scale {
    OutOf(i32),
    Words(Vec<&'static str>),
}

/// The states of a Spelljammer helm. Spelljammer shock leaves it empty.
pub const HELM_STATES: [&str; 3] = ["manned", "empty", "seized"];
const COUNTS: [&str; 11] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10"];
const WEAPON_STATES: [&str; 2] = ["working", "damaged"];
const DAMAGED_WEAPONS: &str = "damaged_weapons";

/// "none", and then how long a loss can last: the entry after it is for 0 more rounds.
static DURATIONS: LazyLock<Vec<String>> = LazyLock::new(|| {
    let longer = (1..=Losses::LONGEST as i32).map(|rounds| count(rounds, "more round"));
    ["none".into(), "this round".into()].into_iter().chain(longer).collect()
});

impl Gauge {
    fn points(key: &str, label: &str, now: i32, most: i32) -> Self {
        Self { key: key.into(), label: capital(label), now: now.to_string(), scale: Scale::OutOf(most) }
    }

    fn words(key: &str, label: &str, now: &str, words: &[&'static str]) -> Self {
        Self { key: key.into(), label: capital(label), now: now.into(), scale: Scale::Words(words.into()) }
    }

    /// A small number, chosen from a list. One that is past the list has a box instead.
    fn count(key: &str, label: &str, now: i32, listed: &[&'static str]) -> Self {
        match listed.get(now as usize) {
            Some(word) => Self::words(key, label, word, listed),
            None => Self::points(key, label, now, now),
        }
    }
}

/// The gauges that are each one value of a ship's file, with the hull and any shields first.
fn single_gauges(ship: &Ship) -> Vec<Gauge> {
    match ship {
        Ship::Starfinder(ship) => starfinder_gauges(ship),
        Ship::Spelljammer(ship) => spelljammer_gauges(ship),
    }
}

fn starfinder_gauges(starfinder::Ship { design, now, .. }: &starfinder::Ship) -> Vec<Gauge> {
    let mut all = vec![Gauge::points("hull", "hull", now.hull, design.hp)];
    all.extend(
        Quadrant::ALL.iter().map(|&it| Gauge::points(it.word(), it.word(), now.shields[it], design.shields[it])),
    );
    for &it in Quadrant::ALL.iter().filter(|&&it| design.ablative[it] > 0) {
        let (key, label) = (format!("ablative.{it}"), format!("{it} ablative"));
        all.push(Gauge::points(&key, &label, now.ablative[it], design.ablative[it]));
    }
    let states = Vec::from_iter(SystemState::ALL.iter().map(|it| it.word()));
    for (&system, &patches) in System::ALL.iter().zip(&now.patches) {
        let wear = now.systems.damaged().find(|&(it, _)| it == system).map(|(_, wear)| wear);
        all.push(Gauge::words(system.word(), &spaced(system), wear.unwrap_or_default().word(), &states));
        if wear.is_some() || patches > 0 {
            let (key, label) = (format!("patches.{}", system.word()), format!("patches on {}", spaced(system)));
            all.push(Gauge::count(&key, &label, patches.into(), &COUNTS[..states.len()]));
        }
    }
    if now.incapacitated() > 0 {
        all.push(Gauge::points("casualties", "defenders incapacitated", now.casualties, design.complement()));
        all.push(Gauge::points("boarders_lost", "boarders incapacitated", now.boarders_lost, design.complement()));
    }
    if design.crew.iter().any(|member| member.level.is_none()) {
        all.push(Gauge::points("resolve", "NPC crew's Resolve", now.resolve, Condition::whole(design).resolve));
    }
    all
}

fn spelljammer_gauges(spelljammer::Ship { design, now, .. }: &spelljammer::Ship) -> Vec<Gauge> {
    let [manned, empty, seized] = HELM_STATES;
    let helm = match now.helmsman {
        Helmsman::Seated => manned,
        Helmsman::Absent | Helmsman::Taking(_) => empty,
        Helmsman::Seized => seized,
    };
    let mut all = vec![
        Gauge::points("hull", "hull", now.hull, design.hull),
        Gauge::count("sheared", "sheared", now.sheared, &COUNTS[..=2]),
        Gauge::words("helm", "helm", helm, &HELM_STATES),
        Gauge::count("fires", "fires", now.fires, &COUNTS),
        Gauge::count("holes", "holes", now.holes, &COUNTS),
    ];
    if let Helmsman::Taking(rounds) = now.helmsman {
        all.push(Gauge::points("taking_helm", "rounds to take the helm", rounds, Helmsman::LONGEST_WAIT));
    }
    all
}

/// The gauges that are entries of a list in a ship's file: each loss of SR or MC, room for one more, and each weapon.
fn list_gauges(ship: &Ship) -> Vec<Gauge> {
    let Ship::Spelljammer(spelljammer::Ship { design, now, .. }) = ship else { return Vec::new() };
    let (mut all, durations) = (Vec::new(), Vec::from_iter(DURATIONS.iter().map(String::as_str)));
    for (list, name, losses) in [("sr_loss", "SR loss", now.sr_losses), ("mc_loss", "MC loss", now.mc_losses)] {
        let each = losses.rounds().map(|rounds| durations[rounds as usize + 1]).chain([durations[0]]);
        for (number, lasts) in (1..).zip(each) {
            let label = if number == 1 { name.into() } else { format!("{name} {number}") };
            all.push(Gauge::words(&format!("{list}.{number}"), &label, lasts, &durations));
        }
    }
    for (at, weapon) in design.weapons.iter().enumerate() {
        let alike = |among: &[spelljammer::Weapon]| among.iter().filter(|it| it.name == weapon.name).count();
        let label = match alike(&design.weapons) {
            1 => weapon.name.clone(),
            _ => format!("{} {}", weapon.name, alike(&design.weapons[..=at])),
        };
        let state = WEAPON_STATES[usize::from(now.is_damaged(WeaponId(at)))];
        all.push(Gauge::words(&format!("{DAMAGED_WEAPONS}.{}", at + 1), &label, state, &WEAPON_STATES));
    }
    all
}

/// A gauge for every lasting condition. What is entered in these must go through `settings`.
pub fn gauges(ship: &Ship) -> Vec<Gauge> {
    single_gauges(ship).into_iter().chain(list_gauges(ship)).collect()
}

/// What `Ship::with` needs to make some gauges read differently. `entered` gives the new reading for a gauge's key.
pub fn settings<'a>(ship: &Ship, entered: impl Fn(&str) -> Option<&'a str>) -> Result<Vec<Setting>> {
    let changed = |gauge: &Gauge| entered(&gauge.key).filter(|&reading| reading != gauge.now);
    let mut settings =
        Vec::from_iter(single_gauges(ship).iter().filter_map(|it| Some(Setting::new(&it.key, changed(it)?))));
    let list_of = |gauge: &Gauge| gauge.key.split('.').next().unwrap_or_default().to_owned();
    for entries in list_gauges(ship).chunk_by(|a, b| list_of(a) == list_of(b)) {
        if entries.iter().all(|entry| changed(entry).is_none()) {
            continue;
        }
        let (key, mut values) = (list_of(&entries[0]), Vec::new());
        for (number, entry) in (1..).zip(entries) {
            let Scale::Words(words) = &entry.scale else { continue };
            // The first word stands for an entry that is not in the list.
            match choose("choice", changed(entry).unwrap_or(&entry.now), words.iter().copied())? {
                0 => {}
                _ if key == DAMAGED_WEAPONS => values.push(number),
                place => values.push(place as i32 - 1),
            }
        }
        settings.push(Setting { key, value: values.into() });
    }
    Ok(settings)
}

/// The same for one gauge.
pub fn one_setting(ship: &Ship, key: &str, reading: &str) -> Result<Vec<Setting>> {
    if gauges(ship).iter().all(|gauge| gauge.key != key) {
        fail!("a ship has no {key}");
    }
    settings(ship, |entered| (entered == key).then_some(reading))
}
