//! What a Starfinder ship may do with its move, as orders that can be typed.

use super::refusals;
use crate::rules::starfinder::{Attack, Fight};
use crate::rules::{Game, ShipId, Status, Working};
use crate::show::common::{enemies, from_side, menu, other_sides, typed};
use crate::show::working::list;

pub fn moves(fight: &Fight, ship: ShipId) -> Vec<String> {
    let (me, allowance, runs) = (typed(fight.name(ship)), fight.allowance(ship), fight.runs(ship));
    let mut orders = vec![(format!("{me} fly PATH"), "with no path, it stays where it is".to_owned())];
    let mut passed_over = Vec::new();
    for target in enemies(fight, ship).filter(|&target| fight.status(target) != Status::Destroyed) {
        let listed = orders.len();
        for (attack, verb) in [(Attack::Ram, "ram"), (Attack::Glancing, "glance")] {
            let ways = || runs.iter().filter(|run| run.target == target && run.approach.attack == attack);
            if let Some(run) = ways().min_by_key(|run| run.path.len()) {
                let (order, side) =
                    (format!("{me} {verb} {} {}", typed(fight.name(target)), run.path), run.approach.side);
                let others = other_sides(side, ways().map(|run| run.approach.side));
                orders.push((order.trim_end().to_owned(), format!("{}{others}", from_side(side))));
            }
        }
        if orders.len() == listed {
            passed_over.push(target);
        }
    }
    if fight.ships[ship].design.weapons.iter().any(|weapon| weapon.is_direct_fire()) {
        orders.push((format!("{me} free-attack WEAPON|best|hold"), "a standing order, at any time".into()));
    }
    let limits = format!(
        "Speed {}, turn distance {} ({} in a ram). A path is letters: F forward, L and R to turn.",
        allowance.speed,
        allowance.turn,
        allowance.ramming().turn
    );
    [limits].into_iter().chain(menu(&orders)).chain(no_ram(fight, ship, &passed_over)).collect()
}

/// Why these enemies cannot be rammed on this move.
fn no_ram(fight: &Fight, ship: ShipId, targets: &[ShipId]) -> Vec<String> {
    let approach = |target| fight.approach(Attack::Ram, ship, target, fight.board.pose(ship), 1);
    let barred =
        targets.iter().find_map(|&target| fight.attempt(ship, target, approach(target), Working::Skipped).err());
    if let Some(rule) = barred {
        return vec![refusals::forbidden(fight, rule)];
    }
    let (far, unmoved): (Vec<_>, Vec<_>) =
        targets.iter().partition(|&&target| fight.check_target(ship, target).is_ok());
    let groups = [("Out of a ram's reach", far), ("Not yet moved, so safe from a ram", unmoved)];
    let names = |ships: Vec<ShipId>| list(ships.into_iter().map(|ship| fight.name(ship)), "and");
    let groups = groups.into_iter().filter(|(_, ships)| !ships.is_empty());
    groups.map(|(why, ships)| format!("{why}: {}.", names(ships))).collect()
}
