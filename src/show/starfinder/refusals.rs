//! Why a Starfinder order is forbidden, and what would be right.

use super::crew::{self, whom};
use super::damage;
use crate::rules::Game;
use crate::rules::starfinder::{Allowance, Fight, Forbidden, Skill, Task, Unready, rulings};
use crate::show::rulings::switch;
use crate::show::working::{capital, count, list, spaced};

pub fn forbidden(fight: &Fight, rule: Forbidden) -> String {
    let (name, who) = (|ship| fight.name(ship), |ship, member| crew::who(fight, ship, member));
    match rule {
        Forbidden::OrderUnrolled => {
            "The pilots roll for the moving order as the helm phase begins. Change it then, before the first move."
                .into()
        }
        Forbidden::Astern => "An ordinary move or a ram cannot go astern. Use only F, L and R in the path.".into(),
        Forbidden::TooFar { hexes, speed } => {
            format!("The path is {} long, and this move allows {speed}. Shorten it.", count(hexes, "hex"))
        }
        Forbidden::TurnTooSoon { turn: Allowance::NEVER.., .. } => "The anchor keeps the ship from turning.".into(),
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
        Forbidden::NobodyIs { ship, role } => format!(
            "{} has no {}. Give it a [[crew]] entry with role = \"{role}\", or have one of the crew change role.",
            name(ship),
            spaced(role)
        ),
        Forbidden::NotInRole { ship, member, role } => {
            format!(
                "{} is not {}'s {}. Roles change at the start of a round.",
                capital(&whom(fight, ship, member)),
                name(ship),
                spaced(role)
            )
        }
        Forbidden::HasActed { ship, member } => format!("{} has already acted in this round.", who(ship, member)),
        Forbidden::Unskilled { ship, member, skill } => {
            format!("{} has no {skill} bonus to roll. Add `{skill} = N` to their [[crew]] entry.", who(ship, member))
        }
        Forbidden::Inexperienced { ship, member, task } => {
            let (needed, skill) = (task.needs().unwrap_or(0), task.role().skill().filter(|&it| it != Skill::Gunnery));
            let needed = skill.map_or(format!("level {needed}"), |skill| format!("{needed} ranks in {skill}"));
            format!("{} lacks the {needed} that {task} needs.", who(ship, member))
        }
        Forbidden::NoResolve { ship, member } => format!("{} has no Resolve Point to spend.", who(ship, member)),
        Forbidden::BarredBy { task, earlier } if task == earlier => format!("A ship can {task} only once in a round."),
        Forbidden::BarredBy { task, earlier } => {
            format!("A ship cannot {task} in a round in which it has used {earlier}.")
        }
        Forbidden::Damaged { ship, task, system, wear } => {
            let action = if task == Task::Ram { "Ramming Speed".into() } else { capital(&spaced(task)) };
            let why = if task.is_push() {
                "is a push action, which needs that system no worse than glitching"
            } else {
                "would fail automatically"
            };
            format!("{} has {wear} {}. {action} {why}.", name(ship), damage::system(system))
        }
        Forbidden::NoNode(ship) => format!("{}'s computer has no node free in this round.", name(ship)),
        Forbidden::SeatTaken { ship, member } => {
            format!("That seat is taken. {} must change role first.", capital(&whom(fight, ship, member)))
        }
        Forbidden::RoundUnderWay => "That is done at the start of a round, before any ship has moved.".into(),
        Forbidden::NoRoutine(ship) => format!("{}'s crew have no earlier actions to repeat in this round.", name(ship)),
        Forbidden::NotOneself => "A captain can help only another of the crew.".into(),
        Forbidden::DemandedAlready { ship, member } => {
            format!("The captain has made a demand of {} already in this fight.", whom(fight, ship, member))
        }
        Forbidden::TauntedAlready(ship) => format!("The captain has had the one try at taunting {}.", name(ship)),
        Forbidden::NotCowed(ship) => {
            format!("A taunt takes two phases only if an intimidating weapon hit {} in the last round.", name(ship))
        }
        Forbidden::Undamaged(system) => format!("Nothing is wrong with the {}.", damage::system(system)),
        Forbidden::PatchedAlready(system) => format!("There is a patch on the {} already.", damage::system(system)),
        Forbidden::NoPower(ship) => {
            format!("{}'s power core is too small to restore a Shield Point. Set its `pcu`.", name(ship))
        }
        Forbidden::ShieldsFull => "The shields are at their full strength.".into(),
        Forbidden::BadSplit { points } => format!("There are only {points} points to share out."),
        Forbidden::BadShift { least } => {
            format!("Balancing must move some points, and leave each quadrant at least {least}.")
        }
        Forbidden::NoSensors(ship) => format!("{} has no sensors.", name(ship)),
        Forbidden::BeyondSensors { target, distance, reach } => {
            format!("{} is {distance} hexes away, and the sensors reach {reach}.", name(target))
        }
        Forbidden::ScannedAlready(ship) => format!("There is nothing more to learn of {}.", name(ship)),
        Forbidden::Asteroid(hex) => format!("The path ends at {hex}, in an asteroid. A move must end in a free hex."),
        Forbidden::TooBigToRoll => "Only a Large or smaller ship can make a barrel roll.".into(),
        Forbidden::InTractorBeam { by } => {
            format!("The ship is held in {}'s tractor beam. It can break-free, or fly with no path.", name(by))
        }
        Forbidden::Tethered { to, tether } => {
            format!("An anchor keeps the ship within {} of {}.", count(tether, "hex"), name(to))
        }
        Forbidden::NotHeld(ship) => format!("Nothing that this could break is holding {}.", name(ship)),
        Forbidden::NotHolding(ship) => format!("{} has no such hold on a ship.", name(ship)),
        Forbidden::HauledAlready(ship) => format!("{} has been hauled already in this round.", name(ship)),
        Forbidden::Weapon { ship, weapon, target, why } => {
            let arm = &fight.ships[ship].design.weapons[weapon];
            format!("The {} ({}) cannot fire on {}: {}.", arm.name, arm.mount, name(target), unready(why))
        }
        Forbidden::NothingBears { ship, target } => {
            let target = target.map_or("an enemy".into(), |target| {
                format!(
                    "{}, which is {} away in its {} arc",
                    name(target),
                    count(fight.distance(ship, target), "hex"),
                    fight.arcs(ship, target)[0]
                )
            });
            format!("{} has no weapon left that can fire on {target}.", name(ship))
        }
        Forbidden::CannotStrike { target, quadrant } => {
            format!("{}'s {quadrant} quadrant does not face the ship.", name(target))
        }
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
            format!(
                "The path never enters {}'s hex, {hex}. It must cross that hex, and end in a free hex.",
                name(target)
            )
        }
        Forbidden::EndsOnTarget(target) => format!(
            "The path ends in {}'s hex, and a ram's path must go on to a free one. Lengthen it, or allow this with {}.",
            name(target),
            switch(fight, rulings::RAM_PATH, 1)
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

fn unready(why: Unready) -> String {
    match why {
        Unready::Prow => "a prow is used in a ram or a glancing blow".into(),
        Unready::Fired => "it has fired in this round".into(),
        Unready::Empty => "it has no shots left".into(),
        Unready::Holding => "it is holding a ship".into(),
        Unready::Drained => "a force field needs shields in its quadrant".into(),
        Unready::TooSmall => "a capital weapon cannot target a Tiny or Small ship".into(),
        Unready::OutOfArc(arc) => format!("the target is in the {arc} arc"),
        Unready::Committed(arc) => format!("only one arc may fire on it, and the {arc} arc has"),
        Unready::OutOfRange { distance, reach } => format!("the range is {distance}, and it reaches {reach}"),
    }
}
