//! A spelljamming ship's stat card.

use super::crew::reach;
use super::left_to_gm;
use crate::dice::Dice;
use crate::rules::ShipId;
use crate::rules::spelljammer::{Condition, Fight, Gun, Ship};
use crate::show::common::alone;
use crate::show::working::count;
use crate::show::{Line, Lines, Wording};

pub fn card(ship: &Ship) -> Vec<Line> {
    let (design, helm, mut card) = (&*ship.design, ship.design.helm, Lines::default());
    card.say("title", format!("{}: {}", design.name, count(design.tons, "ton")));
    card.row("stat", "Hull", format!("{}; AC {}", design.hull, design.ac));
    card.row("stat", "Handling", format!("MC {}", design.mc));
    card.row("stat", "Helm", format!("{}, rating {}, proficiency {:+}", helm.kind, helm.rating, helm.proficiency));
    card.row("stat", "Crew", format!("{}; {} can throw lines", design.crew, design.throwers));
    card.row("stat", "Ram", design.ram.to_string());
    for alike in design.weapons.chunk_by(|a, b| a == b) {
        let figures = alike[0].gun.map_or("fired by the GM".into(), gun);
        let properties: String = alike[0].properties.iter().map(|property| format!(", {property}")).collect();
        card.row("stat", "Weapons", format!("{} × {} ({figures}{properties})", alike.len(), alike[0].name));
    }
    for sentence in left_to_gm(design) {
        card.row("stat", "Left to the GM", sentence);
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

fn gun(gun: Gun) -> String {
    let damage =
        if gun.damage == Dice::NONE { format!("{} to crew", gun.crew_damage) } else { format!("{} hull", gun.damage) };
    let rate = if gun.every == 1 { "each round".into() } else { format!("every {} rounds", gun.every) };
    format!("{:+}, {damage}, {}, {rate}", gun.attack, reach(&gun))
}
