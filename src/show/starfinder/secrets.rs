//! Events as one side reads them: what it could see from its own ships, and no statistic that it has not scanned.

use super::events::tell;
use crate::rules::starfinder::{Duty, Event, Fight, Struck, rolls};
use crate::rules::{Check, Checked, Common, Game, ShipId, SideId};
use crate::show::common::Report;
use crate::show::working::{against, capital, d20, spaced, verdict};

pub fn tell_side(fight: &Fight, side: SideId, event: &Event, report: &mut Report) {
    let other = |ship: ShipId| fight.board.pieces[ship].side != side;
    let (veiled, unknown) = (|ship| fight.hides(side, ship), |ship| !fight.knows_all(side, ship));
    match *event {
        Event::Duty { duty: Duty::Taunt(..) | Duty::Release, .. } => tell(fight, event, report),
        Event::Duty { ship, .. }
        | Event::Resolve { ship, .. }
        | Event::Role { ship, .. }
        | Event::Again(ship)
        | Event::Skipped { ship, .. }
        | Event::Patching { ship, .. }
        | Event::Patched { ship, .. }
        | Event::StandingOrder { ship, .. }
        | Event::Bulkheads { ship, .. }
        | Event::ProwIdle { ship, .. }
            if other(ship) => {}
        Event::Shields { ship, .. } | Event::Drained { ship, .. } | Event::DeflectorTorn { ship, .. }
            if veiled(ship) => {}
        Event::Gains { ship, lasting, .. } if other(ship) && !lasting.effect.is_plain_to(side) => {}
        Event::Scanned { side: scanner, .. } if scanner != side => {}
        Event::Critical { ship, .. } if veiled(ship) => report.row("critical", fight.name(ship), "suffers a critical"),
        Event::Struck(ref hit) if veiled(hit.ship) => report.row("struck", fight.name(hit.ship), struck(hit)),
        Event::Collision { ship, parts: [(_, speed), (_, size)], .. } if unknown(ship) => {
            report.row("collision", "Collision", (speed.value + size.value).to_string());
        }
        Event::Common(Common::Contest { ship, name, total, .. }) if unknown(ship) => {
            report.row("contest", fight.name(ship), format!("{} {total}", spaced(name.word)));
        }
        Event::Common(Common::Checked { ref check, result }) => {
            let aboard = [rolls::CAPTAIN, rolls::ENGINEERING, rolls::COMPUTERS].contains(&check.name);
            let dc = check.against.parts.first().is_some_and(|(_, name)| name == "DC");
            let owner = check.foe.unwrap_or(check.ship);
            let secret = if dc { unknown(owner) } else { veiled(owner) };
            if aboard && other(check.ship) {
                return;
            }
            if !unknown(check.ship) && !secret {
                tell(fight, event, report);
            } else {
                let text = checked(check, result, unknown(check.ship), secret);
                report.row("check", capital(&spaced(check.name.word)), text);
            }
        }
        _ => tell(fight, event, report),
    }
}

fn checked(check: &Check, result: Checked, hides_bonus: bool, hides_against: bool) -> String {
    let roll =
        if hides_bonus { (result.die + check.bonus.total).to_string() } else { d20(&[result.die], &check.bonus) };
    let name = check.against.parts.first().map_or("", |(_, name)| name);
    let against = if hides_against { format!("an unknown {name}") } else { against(&check.against) };
    format!("{roll}, against {against}: {}", verdict(check, result))
}

fn struck(hit: &Struck) -> String {
    let harmed = hit.hull[0] != hit.hull[1] || hit.ablative[0] != hit.ablative[1];
    let hull = if harmed { "its hull is hit" } else { "its hull is unharmed" };
    let status = if hit.status[0] == hit.status[1] { String::new() } else { format!("; {}", hit.status[1]) };
    format!("{} damage to its {} quadrant: {hull}{status}", hit.damage, hit.quadrant)
}
