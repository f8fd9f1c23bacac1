//! Why a Starfinder order is forbidden, and what would be right.

use super::damage;
use crate::rules::Game;
use crate::rules::starfinder::{Fight, Forbidden, rulings};
use crate::show::rulings::flag;
use crate::show::working::{count, list};

pub fn forbidden(fight: &Fight, rule: Forbidden) -> String {
    let name = |ship| fight.name(ship);
    match rule {
        Forbidden::Astern => "An ordinary move or a ram cannot go astern. Use only F, L and R in the path.".into(),
        Forbidden::TooFar { hexes, speed } => {
            format!("The path is {} long, and the ship's speed allows {speed}. Shorten it.", count(hexes, "hex"))
        }
        Forbidden::TurnTooSoon { step, turn: 0 } => format!(
            "The turn at step {step} comes too soon: at turn distance 0 a ship may turn twice after each hex that it \
             flies. Put an F before it."
        ),
        Forbidden::TurnTooSoon { step, turn } => format!(
            "The turn at step {step} comes too soon: the turn distance for this move is {turn}, so fly {} (F) before \
             each turn.",
            count(turn, "hex")
        ),
        Forbidden::Occupied { hex, by } => {
            format!("The path ends at {hex}, where {} is. A move must end in a free hex.", name(by))
        }
        Forbidden::NoPilot(ship) => format!(
            "{} has no pilot, and only a pilot can ram. Give it a [[crew]] entry with role = \"pilot\".",
            name(ship)
        ),
        Forbidden::Unskilled { ship, skill } => {
            format!("{}'s pilot has no {skill} bonus to roll. Add `{skill} = N` to its [[crew]] entry.", name(ship))
        }
        Forbidden::NoPush { ship, system, wear } => format!(
            "{} has {wear} {}. Ramming Speed is a push action, which needs them no worse than glitching.",
            name(ship),
            damage::system(system)
        ),
        Forbidden::NoProw(ship) => {
            format!("{} has no ramming weapon, and a glancing blow needs one. A full ram does not.", name(ship))
        }
        Forbidden::NotAnEnemy(ship) => format!("{} is not an enemy. Pick a ship of another side.", name(ship)),
        Forbidden::NotYetMoved(ship) => format!(
            "{} has not moved yet in this round. Only an enemy that has already moved can be rammed.",
            name(ship)
        ),
        Forbidden::AlreadyMoved(ship) => format!("{} has already moved in this round.", name(ship)),
        Forbidden::OutOfReach { target, distance, needs, speed } => {
            let past = if needs > distance { ", and a ram must fly on past it" } else { "" };
            format!("{} is too far for speed {speed}: it is {} away{past}.", name(target), count(distance, "hex"))
        }
        Forbidden::CannotTurn(target) => {
            format!("{} is in range, but the ship cannot turn in time to cross it and end in a free hex.", name(target))
        }
        Forbidden::PathMissesTarget { target, hex } => {
            format!("The path never enters {}'s hex, {hex}. A ram must cross it and end in a free hex.", name(target))
        }
        Forbidden::EndsOnTarget(target) => format!(
            "The path ends in {}'s hex, and a ram's path must go on to a free one. Lengthen it, or allow this with {}.",
            name(target),
            flag(rulings::RAM_PATH, 1)
        ),
        Forbidden::NotFacingTarget(target) => format!(
            "A glancing blow needs the path to end next to {} ({}) and facing it.",
            name(target),
            fight.board.pose(target).hex
        ),
        Forbidden::NotDirectFire { ship, weapon } => {
            let weapons = &fight.ships[ship].design.weapons;
            let direct = weapons.iter().filter(|weapon| weapon.is_direct_fire()).map(|weapon| weapon.name.as_str());
            format!(
                "A free attack needs a direct-fire weapon, and the {} is not one. Choose {}.",
                weapons[weapon].name,
                list(direct.chain(["best", "hold"]), "or")
            )
        }
    }
}
