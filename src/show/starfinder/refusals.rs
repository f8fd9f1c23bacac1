//! Why a Starfinder order is forbidden, and what would be right.

use super::{Names, damage};
use crate::files::Error;
use crate::rules::Modifiers;
use crate::rules::starfinder::{CannotFire, Forbidden, MoveLimits, Needs, Refusal, rulings};

use crate::show::working::{capital, count, list, spaced};

pub fn forbidden(names: Names, rule: Forbidden) -> Error {
    let error = Error::new(reason(names, rule)).with_terminal_hint(what_to_type(names, rule));
    part_at_fault(rule).into_iter().fold(error, Error::with_field)
}

/// Why one of a crew's earlier actions cannot be repeated.
pub fn skipped(names: Names, why: Refusal) -> String {
    match why {
        Refusal::Rule(rule) => reason(names, rule),
        Refusal::Out(ship) => format!("{} is out of the fight.", names.ship(ship)),
        Refusal::NotNow(_) | Refusal::Finished | Refusal::Moved(_) | Refusal::Withheld => {
            "It cannot be done now.".into()
        }
    }
}

fn part_at_fault(rule: Forbidden) -> Option<&'static str> {
    use Forbidden::*;
    match rule {
        Astern
        | TooFar { .. }
        | TurnTooSoon { .. }
        | Occupied { .. }
        | Asteroid(_)
        | Tethered { .. }
        | PathMissesTarget { .. }
        | EndsOnTarget(_)
        | NotFacingTarget { .. } => Some("path"),
        TauntedAlready(_)
        | BeyondSensors { .. }
        | ScannedAlready(_)
        | NotAnEnemy(_)
        | NotYetMoved(_)
        | OutOfReach { .. }
        | CannotTurn(_)
        | NoWayAboard { .. }
        | NothingBears { .. } => Some("target"),
        NotInRole { .. }
        | HasActed { .. }
        | Unskilled { .. }
        | Inexperienced { .. }
        | NoResolve { .. }
        | OffPost { .. }
        | Untrained { .. }
        | NoKeyAbility { .. }
        | NotOneself
        | DemandedAlready { .. } => Some("member"),
        NotDirectFire { .. } | Weapon { .. } => Some("weapon"),
        Undamaged(_) | PatchedAlready(_) => Some("system"),
        NoBonus { .. } => Some("bonus"),
        _ => None,
    }
}

fn what_to_type(names: Names, rule: Forbidden) -> Option<String> {
    Some(match rule {
        Forbidden::Astern => "Use only F, L and R in the path.".into(),
        Forbidden::TurnTooSoon { turn: ..MoveLimits::NEVER, .. } => "Each F is one hex.".into(),
        Forbidden::Occupied { hex, .. }
        | Forbidden::Asteroid(hex)
        | Forbidden::PathMissesTarget { hex, .. }
        | Forbidden::NotFacingTarget { hex, .. } => format!("That hex is {hex}."),
        Forbidden::NobodyIs { role, .. } => {
            format!("A ship file gives it one in a [[crew]] entry with role = \"{role}\".")
        }
        Forbidden::Unskilled { skill, .. } => format!("Add `{skill} = N` to their [[crew]] entry."),
        Forbidden::NoPower(_) => "Set its `pcu`.".into(),
        Forbidden::NoKeyAbility { .. } => "Add `key_ability = N` to their [[crew]] entry.".into(),
        Forbidden::NoBonus { .. } => "Type it after the skill, as in `culture +7 dc 15`.".into(),
        Forbidden::NoDeckFight => format!("It pauses for boarders under {}.", names.switch(rulings::DECK_FIGHT, 1)),
        Forbidden::InTractorBeam { .. } => "Type `break-free`, or `fly` with no path.".into(),
        Forbidden::EndsOnTarget(_) => format!("Or allow this with {}.", names.switch(rulings::RAM_PATH, 1)),
        Forbidden::NotDirectFire { .. } => "Choose another, or best or hold.".into(),
        _ => return None,
    })
}

fn reason(names: Names, rule: Forbidden) -> String {
    let name = |ship| names.ship(ship);
    let (who, whom) = (|ship, member| names.who(ship, member), |ship, member| names.whom(ship, member));
    match rule {
        Forbidden::OrderUnrolled => {
            "The pilots roll for the moving order as the helm phase begins. Change it then, before the first move."
                .into()
        }
        Forbidden::Astern => "An ordinary move or a ram cannot go astern. ".into(),
        Forbidden::TooFar { hexes, speed } => {
            format!("The path is {} long, and this move allows {speed}. Shorten it.", count(hexes, "hex"))
        }
        Forbidden::TurnTooSoon { turn: MoveLimits::NEVER.., .. } => "The anchor keeps the ship from turning.".into(),
        Forbidden::TurnTooSoon { step, turn: 0 } => format!(
            "The turn at step {step} comes too soon: at turn distance 0 a ship may turn twice after each hex that it \
             flies."
        ),
        Forbidden::TurnTooSoon { step, turn } => format!(
            "The turn at step {step} comes too soon: the turn distance for this move is {turn}, so fly {} before \
             each turn.",
            count(turn, "hex")
        ),
        Forbidden::Occupied { by, .. } => {
            format!("The path ends in the hex where {} is. A move must end in a free hex.", name(by))
        }
        Forbidden::NobodyIs { ship, role } => format!(
            "{} has no {}. One of the crew can change to that role as a round begins.",
            name(ship),
            spaced(role)
        ),
        Forbidden::NotInRole { ship, member, role } => {
            format!(
                "{} is not {}'s {}. Roles change at the start of a round.",
                capital(&whom(ship, member)),
                name(ship),
                spaced(role)
            )
        }
        Forbidden::HasActed { ship, member } => format!("{} has already acted in this round.", who(ship, member)),
        Forbidden::Unskilled { ship, member, skill } => {
            format!("{} has no {} bonus to roll.", who(ship, member), spaced(skill))
        }
        Forbidden::Inexperienced { ship, member, action } => {
            let (needed, skills) = (action.row().experience, list(action.ranked_skills(), "or"));
            let needed =
                if skills.is_empty() { format!("level {needed}") } else { format!("{needed} ranks in {skills}") };
            format!("{} lacks the {needed} that {} needs.", who(ship, member), spaced(action))
        }
        Forbidden::NoResolve { ship, member } => format!("{} has no Resolve Point to spend.", who(ship, member)),
        Forbidden::BarredBy { action, earlier } if action == earlier => {
            format!("A ship can use {} only once in a round.", action.row().name)
        }
        Forbidden::BarredBy { action, earlier } => {
            format!("A ship cannot use {} in a round in which it has used {}.", action.row().name, earlier.row().name)
        }
        Forbidden::Damaged { ship, action, system, state } => {
            let action_name = capital(action.row().name);
            let why = if action.is_push() {
                "is a push action, which needs that system no worse than glitching"
            } else {
                "would fail automatically"
            };
            format!("{} has {state} {}. {action_name} {why}.", name(ship), damage::system(system))
        }
        Forbidden::Unmet { action, .. } => action.row().unmet.into(),
        Forbidden::NoCrew(ship) => format!("{} lists no crew who could do that.", name(ship)),
        Forbidden::OffPost { ship, member, away: true } => format!("{} is away with the boarders.", who(ship, member)),
        Forbidden::OffPost { ship, member, away: false } => format!("{} has been incapacitated.", who(ship, member)),
        Forbidden::Untrained { ship, member } => {
            format!("{} needs a rank in {} for that.", who(ship, member), list(Needs::SKILLS.map(spaced), "or"))
        }
        Forbidden::NoKeyAbility { ship, member } => {
            format!("{} has no key ability modifier given, and that is what this action adds.", who(ship, member))
        }
        Forbidden::NoBonus { ship, member } => {
            format!("{} has no bonus listed in that skill, so the check needs one of its own.", who(ship, member))
        }
        Forbidden::TooManyModifiers(ship) => {
            format!("{} has {} modifiers waiting already.", name(ship), Modifiers::MOST)
        }
        Forbidden::NoWayAboard { ship, target } => format!(
            "{} has no way into {}. One party can cross in the round in which a ram damages the hull, or a gunner \
             secures an anchored ship alongside.",
            name(ship),
            name(target)
        ),
        Forbidden::PartyTooLarge { ship, most: 0 } => {
            format!("{} has nobody to spare, since one must stay to fly it.", name(ship))
        }
        Forbidden::PartyTooLarge { ship, most } => format!(
            "{} can send at most {most}. A party is a fifth of those aboard, or 4 if that is more, and one must stay.",
            name(ship)
        ),
        Forbidden::NoPathogen(ship) => format!("There is no pathogen aboard {}.", name(ship)),
        Forbidden::NoDeckFight => "The round is not paused for a fight on deck.".into(),
        Forbidden::NoNode(ship) => format!("{}'s computer has no node free in this round.", name(ship)),
        Forbidden::SeatTaken { ship, member } => {
            format!("That seat is taken. {} must change role first.", capital(&whom(ship, member)))
        }
        Forbidden::RoundUnderWay => "That is done at the start of a round, before any ship has moved.".into(),
        Forbidden::NoRoutine(ship) => format!("{}'s crew have no earlier actions to repeat in this round.", name(ship)),
        Forbidden::NotOneself => "That can help only another of the crew.".into(),
        Forbidden::DemandedAlready { ship, member } => {
            format!("The captain has made a demand of {} already in this fight.", whom(ship, member))
        }
        Forbidden::TauntedAlready(ship) => format!("The captain has had the one try at taunting {}.", name(ship)),
        Forbidden::NotIntimidated(ship) => {
            format!("A taunt takes two phases only if an intimidating weapon hit {} in the last round.", name(ship))
        }
        Forbidden::Undamaged(system) => format!("Nothing is wrong with the {}.", damage::system(system)),
        Forbidden::PatchedAlready(system) => format!("There is a patch on the {} already.", damage::system(system)),
        Forbidden::NoPower(ship) => {
            format!("{}'s power core is too small to restore a Shield Point.", name(ship))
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
        Forbidden::Asteroid(_) => "The path ends in an asteroid. A move must end in a free hex.".into(),
        Forbidden::TooBigToRoll => "Only a Large or smaller ship can make a barrel roll.".into(),
        Forbidden::InTractorBeam { by } => {
            format!("The ship is held fast by {}. It can try to break free, or stay where it is.", name(by))
        }
        Forbidden::Tethered { to, tether } => {
            format!("An anchor keeps the ship within {} of {}.", count(tether, "hex"), name(to))
        }
        Forbidden::NotHeld(ship) => format!("Nothing that this could break is holding {}.", name(ship)),
        Forbidden::Biting(ship) => format!("{} cannot move or turn with a ship in its jaws.", name(ship)),
        Forbidden::NotCloaked(ship) => {
            format!("{} is not cloaked. A cloak can be raised only before a fight.", name(ship))
        }
        Forbidden::CloakMustLieStill(ship) => format!("{}'s cloak hides it only while it lies still.", name(ship)),
        Forbidden::NotHolding(ship) => format!("{} has no such hold on a ship.", name(ship)),
        Forbidden::HauledAlready(ship) => format!("{} has been hauled already in this round.", name(ship)),
        Forbidden::Weapon { ship, weapon, mount, target, why } => {
            format!(
                "The {} ({mount}) cannot fire on {}: {}.",
                names.weapon(ship, weapon),
                name(target),
                cannot_fire(why)
            )
        }
        Forbidden::NoTarget(ship) => format!("{} has no weapon left that can fire on an enemy.", name(ship)),
        Forbidden::NothingBears { ship, target, distance, arc } => format!(
            "{} has no weapon left that can fire on {}, which is {} away in its {arc} arc.",
            name(ship),
            name(target),
            count(distance, "hex")
        ),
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
        Forbidden::PathMissesTarget { target, .. } => {
            format!("The path never enters {}'s hex. It must cross that hex, and end in a free hex.", name(target))
        }
        Forbidden::EndsOnTarget(target) => {
            format!("The path ends in {}'s hex, and a ram's path must go on to a free one. Lengthen it.", name(target))
        }
        Forbidden::NotFacingTarget { target, .. } => {
            format!("A glancing blow needs the path to end next to {} and facing it.", name(target))
        }
        Forbidden::NotDirectFire { ship, weapon } => {
            format!("A free attack needs a direct-fire weapon, and the {} is not one.", names.weapon(ship, weapon))
        }
    }
}

fn cannot_fire(why: CannotFire) -> String {
    match why {
        CannotFire::Prow => "a prow is used in a ram or a glancing blow".into(),
        CannotFire::Fired => "it has fired in this round".into(),
        CannotFire::Empty => "it has no shots left".into(),
        CannotFire::Holding => "it is holding a ship".into(),
        CannotFire::Drained => "a force field needs shields in its quadrant".into(),
        CannotFire::TooSmall => "a capital weapon cannot target a Tiny or Small ship".into(),
        CannotFire::Ecm => "an ECM module is for a science officer to activate".into(),
        CannotFire::NotEcm => "it is not an ECM module".into(),
        CannotFire::Launcher => "it lays mines or deploys drones, and is not fired".into(),
        CannotFire::Jammed => "it is jammed for this round".into(),
        CannotFire::PodWrecked => "it is a pod, and damage to the hull there has wrecked it".into(),
        CannotFire::Rail => "a rail weapon needs a plain shot or precise targeting".into(),
        CannotFire::Unpowered => "a gravity well needs power diverted to the weapons".into(),
        CannotFire::Accelerating => "the emergency accelerator has taken its power".into(),
        CannotFire::Swallowed => "nothing can fire into or out of a creature's gullet".into(),
        CannotFire::NoBoarders => "nobody can be spared to ride in it".into(),
        CannotFire::Tracks => {
            "a projectile strikes the quadrant that it reaches, so none can be chosen without a flyby".into()
        }
        CannotFire::OutOfArc(arc) => format!("the target is in the {arc} arc"),
        CannotFire::Committed(arc) => format!("only one arc may fire on it, and the {arc} arc has"),
        CannotFire::OutOfRange { distance, reach } => format!("the range is {distance}, and it reaches {reach}"),
    }
}
