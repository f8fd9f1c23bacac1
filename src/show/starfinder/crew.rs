//! The crew's actions in words.

use super::Names;
use super::damage::system;
use crate::rules::starfinder::{Action, CrewAction, Phase, Power, Quadrant, Quadrants, ScanItem, WeaponSummary};
use crate::rules::{MemberId, ShipId};
use crate::show::working::{change, list, spaced};
use crate::words::Words;

/// Puts an action's arguments into its row's `phrase` or `narration`.
pub fn fill(names: Names, ship: ShipId, order: CrewAction, template: &str) -> String {
    let place = |power: Power| if power == Power::Science { "science equipment" } else { power.word() };
    let argument = |name| match name {
        "helped" => order.helped.map(|member| names.whom(ship, member)),
        "target" => order.target.map(|target| names.ship(target).into()),
        "weapon" => order.weapon.map(|weapon| names.weapon(ship, weapon).into()),
        "phase" => Some(list(order.phase.into_iter().chain(order.second_phase), "and")),
        "system" => order.system.map(system).or(order.target_system.map(spaced)),
        "power" => Some(list(order.powered(), "and")),
        "the power" => Some(format!("the {}", list(order.powered().map(place), "and"))),
        _ => None,
    };
    // The pieces between the braces are the odd ones. An edited save may lack an argument, and then it is left unnamed.
    let pieces = template.split(['{', '}']).enumerate();
    pieces.map(|(at, piece)| if at % 2 == 0 { piece.into() } else { argument(piece).unwrap_or("?".into()) }).collect()
}

/// One of the crew takes an action: "Gannet's engineer patches the sensors".
pub fn narration(names: Names, ship: ShipId, member: MemberId, order: CrewAction) -> String {
    format!("{} {}", names.who(ship, member), fill(names, ship, order, order.action.row().narration))
}

/// What an action does, and any Resolve Point that it costs.
pub fn meaning_and_cost(action: Action) -> String {
    format!("{}{}", action.row().meaning, if action.row().costs_resolve { " (1 Resolve)" } else { "" })
}

pub fn shields(before: Quadrants, after: Quadrants) -> String {
    let changed = Quadrant::ALL.iter().filter(|&&quadrant| before[quadrant] != after[quadrant]);
    let changes: Vec<_> = changed.map(|&quadrant| change(quadrant, [before[quadrant], after[quadrant]])).collect();
    if changes.is_empty() { "shields stay as they are".into() } else { format!("shields: {}", changes.join(", ")) }
}

pub fn points(points: Quadrants) -> String {
    Vec::from_iter(Quadrant::ALL.iter().map(|&quadrant| format!("{quadrant} {}", points[quadrant]))).join(", ")
}

/// "coilgun (turret, 4d4, range 20)".
pub fn weapon(weapon: &WeaponSummary) -> String {
    let range = (weapon.range > 1).then(|| format!("range {}", weapon.range));
    let speed = weapon.speed.map(|speed| format!("speed {speed}"));
    let parts = [weapon.mount.to_string(), weapon.damage.to_string()].into_iter().chain(range).chain(speed);
    format!("{} ({})", weapon.name, Vec::from_iter(parts.chain(weapon.properties.clone())).join(", "))
}

pub fn scan_item(item: &ScanItem) -> String {
    match item {
        ScanItem::Basics { size, frame, speed, turn, complement } => {
            let aboard = complement.map(|it| format!(", complement {it}")).unwrap_or_default();
            format!("a {size} {}, speed {speed}, turn distance {turn}{aboard}", frame.as_deref().unwrap_or("ship"))
        }
        ScanItem::Totals { hp, shields, pcu } => format!("{hp} hull and {shields} shields when it is whole; {pcu} PCU"),
        ScanItem::Defences { ac, tl, dt, hull, hp, shields, pcu } => {
            format!("AC {ac}, TL {tl}, DT {dt}, hull {hull}/{hp}; shields {}; {pcu} PCU", points(*shields))
        }
        ScanItem::Weapon(summary) => weapon(summary),
        ScanItem::Cargo {} => "its bays and cargo, which the GM describes".into(),
        ScanItem::Rest { tier, countermeasures } => {
            format!("tier {tier}, countermeasures {countermeasures:+}, and all else about it")
        }
    }
}

pub fn passed(name: &str, phase: Phase) -> String {
    match phase {
        Phase::Engineering => format!("{name} is done with engineering."),
        Phase::Helm => format!("{name}'s science officers pass."),
        Phase::Gunnery => format!("{name} holds its fire."),
    }
}
