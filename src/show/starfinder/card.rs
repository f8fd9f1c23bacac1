//! A starship's stat card, in the order of a printed stat block.

use super::crew::{points, weapon};
use super::equipment;
use crate::rules::ShipId;
use crate::rules::starfinder::{Condition, Design, Fight, Member, Ship, Skill};
use crate::show::common::alone;
use crate::show::working::{capital, count, spaced};
use crate::show::{Line, Lines, Wording};
use crate::words::Words;

pub fn card(ship: &Ship) -> Vec<Line> {
    let (design, mut card) = (&*ship.design, Lines::default());
    let frame = design.frame.as_deref().unwrap_or("starship");
    card.say("title", format!("{}: {} {frame}, tier {}", design.name, capital(design.size.word()), design.tier));
    let maneuverability = design.maneuverability.map(|it| format!("; {it} maneuverability")).unwrap_or_default();
    card.row("stat", "Speed", format!("{}; turn {}{maneuverability}", design.speed, design.turn));
    card.row("stat", "Defences", format!("AC {}; TL {}", design.ac, design.tl));
    card.row("stat", "Hull", format!("HP {}; DT {}; CT {}", design.hp, design.dt, design.ct));
    match design.shields.total() {
        0 => card.row("stat", "Shields", "none"),
        _ if design.deflector => card.row("stat", "Deflector", format!("DV {}", points(design.shields))),
        total => card.row("stat", "Shields", format!("{total} ({})", points(design.shields))),
    }
    if design.ablative.total() > 0 {
        card.row("stat", "Ablative", points(design.ablative));
    }
    for alike in design.weapons.chunk_by(|a, b| a == b) {
        card.row("stat", "Attack", times(alike.len()) + &weapon(&alike[0].summary()));
    }
    card.row("stat", "Systems", systems(design));
    let aboard = aboard(design);
    if !aboard.is_empty() {
        card.row("stat", "Aboard", aboard.join("; "));
    }
    let abilities = design.equipment.abilities().iter().map(|it| it.name.as_str());
    for (label, names) in [
        ("Equipment", Vec::from_iter(design.equipment.names().iter().map(String::as_str))),
        ("Abilities", abilities.collect()),
    ] {
        if !names.is_empty() {
            card.row("stat", label, names.join(", "));
        }
    }
    if let Some(creature) = &design.creature {
        card.row("stat", "Alive", equipment::creature(creature));
    }
    for alike in design.crew.chunk_by(|a, b| a == b) {
        card.row("stat", capital(&spaced(alike[0].role)), times(alike.len()) + &member(&alike[0]));
    }
    for sentence in equipment::left_to_gm(design) {
        card.row("for_gm", "For the GM", sentence);
    }
    if let Some(damage) = damage_taken(ship) {
        card.row("stat", "Now", damage);
    }
    card.finish()
}

/// The ship's present condition in one line. `None` for a ship that is whole.
pub fn damage_taken(ship: &Ship) -> Option<String> {
    (ship.now != Condition::whole(&ship.design)).then(|| Fight::new(alone(), vec![ship.clone()]).condition(ShipId(0)))
}

fn times(number: usize) -> String {
    if number > 1 { format!("{number} × ") } else { String::new() }
}

fn systems(design: &Design) -> String {
    let (computer, sensors) = (design.computer, design.sensors);
    let parts = [
        (design.pcu > 0).then(|| format!("{} PCU", design.pcu)),
        (computer.nodes > 0).then(|| format!("computer {:+} with {}", computer.bonus, count(computer.nodes, "node"))),
        Some(match sensors.range {
            0 => "no sensors".into(),
            range => format!("sensors {:+}, range {range}", sensors.modifier),
        }),
        (design.countermeasures > 0).then(|| format!("countermeasures mk {}", design.countermeasures)),
        (design.bulkheads > 0).then(|| format!("bulkheads mk {}", design.bulkheads)),
        design.spines.map(|dice| format!("spines {dice}")),
    ];
    Vec::from_iter(parts.into_iter().flatten()).join("; ")
}

fn aboard(design: &Design) -> Vec<String> {
    let parts = [
        design.complement.map(|it| format!("complement {it}")),
        design.training.map(|it| format!("{it} in combat ({:+})", it.modifier())),
        (design.security > 0).then(|| format!("security {:+}", design.security)),
        (design.antipersonnel > 0).then(|| format!("antipersonnel weapon {:+}", design.antipersonnel)),
        design.medical_bay.then(|| "medical bay".into()),
        design.arcane_laboratory.then(|| "arcane laboratory".into()),
    ];
    parts.into_iter().flatten().collect()
}

fn member(member: &Member) -> String {
    let skills = Skill::ALL.iter().filter_map(|&skill| {
        let ranks =
            member.ranks[skill].filter(|_| skill != Skill::Gunnery).map(|it| format!(" ({})", count(it, "rank")));
        Some(format!("{} {:+}{}", spaced(skill), member.skills[skill]?, ranks.unwrap_or_default()))
    });
    let level = member.level.map(|level| format!("level {level}, {} Resolve", member.resolve.unwrap_or(0)));
    let key_ability = member.key_ability.map(|it| format!("key ability {it:+}"));
    Vec::from_iter(member.name.clone().into_iter().chain(level).chain(key_ability).chain(skills)).join(", ")
}
