//! Each Starfinder event in words.

use super::damage;
use crate::rules::starfinder::{
    Approach, Attack, Event, Fight, FreeAttack, Idle, Movement, Outcome, Property, Verdict,
};
use crate::rules::{Game, ShipId, Status};
use crate::show::common::{Report, from_side, place};
use crate::show::working::{count, rolled, sum};

pub fn tell(fight: &Fight, event: &Event, report: &mut Report) {
    let name = |ship| fight.name(ship);
    let arm = |ship: ShipId, weapon: usize| &fight.ships[ship].design.weapons[weapon];
    match *event {
        Event::Common(ref event) => report.common(fight, event),
        Event::Attempt { ship, target, approach } => report.say("attempt", attempt(fight, [ship, target], approach)),
        Event::FreeAttack { by, on, weapon } => {
            let (gunner, mover) = (name(by), name(on));
            let text = match weapon {
                Some(weapon) => format!("{gunner} takes a free attack on {mover} with its {}", arm(by, weapon).name),
                None if fight.ships[by].free_attack == FreeAttack::Hold => {
                    format!("{gunner} has a free attack on {mover}, but holds its fire.")
                }
                None => format!("{gunner} has a free attack on {mover}, but no gunner and weapon that can take it."),
            };
            report.say("free_attack", text);
        }
        Event::Collision { speed, size, parts, .. } => {
            report.row("collision", "Collision", damage::collision(speed, size, parts));
        }
        Event::WeaponDamage { ship, weapon, dice, total } => {
            let weapon = arm(ship, weapon);
            let label = if weapon.has(Property::Ramming) { "Prow" } else { "Damage" };
            report.row("weapon_damage", label, format!("{}, {}", rolled(dice, total), weapon.name));
        }
        Event::ProwIdle { ship, weapon, idle } => {
            let why = match idle {
                Idle::Wrecked => "the forward weapons are wrecked",
                Idle::TooLarge => "a capital weapon cannot harm a Tiny or Small ship",
            };
            report.row("prow_idle", "Prow", format!("nothing from the {}: {why}", arm(ship, weapon).name));
        }
        Event::Dealt { ship, ref damage } => {
            let floor = if damage.total < 0 { ", which counts as 0" } else { "" };
            report.row("damage", name(ship), format!("takes {}{floor}", sum(damage)));
        }
        Event::Recoil { ship, collision } => {
            report.row("recoil", name(ship), format!("takes half of the {collision} collision damage"));
        }
        Event::Scraped { ship, weapon, damage } => {
            let prow = arm(ship, weapon);
            report.row("scraped", name(ship), format!("takes {damage}, the least of its prow's {}", prow.damage));
        }
        Event::Struck(ref hit) => {
            report.row("struck", name(hit.ship), format!("{} damage: {}", hit.damage, damage::struck(hit)));
            if let Some(due) = damage::criticals_due(hit, fight.ships[hit.ship].design.hp) {
                report.row("criticals_due", name(hit.ship), due);
            }
        }
        Event::Critical { ship, die, rolled, row, worsened, hull_lost } => {
            report.row("critical", name(ship), damage::critical(die, [rolled, row], worsened, hull_lost));
        }
        Event::Met { ship, target, attack, outcome, status } => {
            let mut text = met([name(ship), name(target)], attack, outcome, status[0]);
            for (ship, status) in [ship, target].into_iter().zip(status).filter(|&(_, now)| now != Status::Active) {
                text += &format!(" {} is {status}.", name(ship));
            }
            report.say("outcome", text);
        }
        Event::Pushed { ship, to } => report.say("pushed", format!("{} is now at {}.", name(ship), place(to))),
        Event::Drifted { ship, hexes, to } => {
            report
                .say("drifted", format!("{}, disabled, drifts {} to {}.", name(ship), count(hexes, "hex"), place(to)));
        }
        Event::StandingOrder { ship, free_attack } => {
            let plan = match free_attack {
                FreeAttack::Best => "make free attacks with its best weapon".into(),
                FreeAttack::With(weapon) => format!("make free attacks with its {}", arm(ship, weapon).name),
                FreeAttack::Hold => "make no free attacks".into(),
            };
            report.say("standing_order", format!("{} will {plan}.", name(ship)));
        }
    }
}

pub fn attempt(fight: &Fight, [ship, target]: [ShipId; 2], approach: Approach) -> String {
    let verb = match approach.attack {
        Attack::Ram => "rams",
        Attack::Glancing => "aims a glancing blow at",
    };
    format!("{} {verb} {} {}", fight.name(ship), fight.name(target), from_side(approach.side))
}

/// Where an attempt leaves the two ships.
fn met([ship, target]: [&str; 2], attack: Attack, outcome: Outcome, rammer: Status) -> String {
    let failed = outcome.verdict == Verdict::PilotingFailed;
    match (outcome.movement, attack) {
        (Movement::Passed, _) if failed && rammer == Status::Destroyed => "The stunt fails.".into(),
        (Movement::Passed, _) if failed => format!("The stunt fails, and {ship} flies the rest of its path."),
        (Movement::Passed, _) => format!("{ship} misses and flies the rest of its path; {target} gets no free attack."),
        (Movement::Pushed, Attack::Ram) => format!("{ship} pushes {target} 1 hex, and stops in the hex that it left."),
        (Movement::Pushed, Attack::Glancing) => format!("{ship} pushes {target} 1 hex, and stays where it is."),
        (Movement::Blocked, Attack::Ram) => {
            format!("The push is blocked: {target} stays, and {ship} goes back to the last free hex of its path.")
        }
        (Movement::Blocked, Attack::Glancing) => "The push is blocked, so neither ship moves.".into(),
        (Movement::Bounced, _) => {
            format!("{ship} is too small to push {target}, and bounces back to the last free hex of its path.")
        }
        (Movement::None, _) if outcome.verdict == Verdict::Hit => {
            format!("{ship} is too small to push {target}, so neither ship moves.")
        }
        (Movement::None, _) => format!("{ship} misses, and stays where it is."),
    }
}
