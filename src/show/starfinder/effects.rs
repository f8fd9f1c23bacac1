//! What lingers on a ship, in words.

use super::damage::system;
use super::{Names, crew};
use crate::rules::ShipId;
use crate::rules::starfinder::{Action, Degree, Effect, Power, Subject, TimedEffect};
use crate::show::working::{self, count, signed, spaced};

/// An effect in words. One that is only the rules' own bookkeeping has none.
pub fn effect(names: Names, ship: ShipId, effect: Effect) -> Option<String> {
    let (name, whom) = (|ship| names.ship(ship), |member| names.whom(ship, member));
    Some(match effect {
        Effect::Demanded(member) => format!("the captain's demand: +4 to the next check of {}", whom(member)),
        Effect::Encouraged(member) => format!("the captain's encouragement: +2 to the next check of {}", whom(member)),
        Effect::Ordered(member) => format!("the captain's orders: {} may take two different actions", whom(member)),
        Effect::Inspired(phase) => {
            format!("a moving speech: the crew roll twice and keep the better in the {phase} phase")
        }
        Effect::Taunted(phase) => format!("taunted: −2 in the {phase} phase, −4 to push actions"),
        Effect::Intimidated(by) => format!("intimidated: {} has an edge in taunting it", name(by)),
        Effect::Diverted(Power::Engines) => "power to the engines: +2 speed".into(),
        Effect::Diverted(Power::Science) => "power to the science equipment: +2 to science actions".into(),
        Effect::Diverted(_) => "power to the weapons: damage dice that show 1 count as 2".into(),
        Effect::HeldTogether(it) => format!("held together: {} two steps better", system(it)),
        Effect::Emp(it) => format!("EMP: {} one step worse", system(it)),
        Effect::Vortex => "vortex: half speed, maneuverability a step worse".into(),
        Effect::DefenceChange(action, change) => {
            format!("{}: {} AC and TL", spaced(action), signed(change))
        }
        Effect::Rolled => "barrel roll: port and starboard have changed places".into(),
        Effect::Flyby(target) => format!("flyby: one arc may fire on {} as at range 1", name(target)),
        Effect::LinedUp(target) => format!("a perfect flyby: +2 to its first shot at {} from range 1", name(target)),
        Effect::Maneuvered => "maneuver: turn distance −1".into(),
        Effect::Gambit => "audacious gambit: turn distance −2, no free attacks, and any facing at the end".into(),
        Effect::BrokeFree => "just broken free: may move at half speed".into(),
        Effect::StrainingAtAnchor => "straining at an anchor: may only fly straight, within the tether".into(),
        Effect::Targeted(target, it) => {
            format!("targeted: the next hit on {} is aimed at its {}", name(target), spaced(it))
        }
        Effect::LockedOn(target) => format!("locked on: +2 to gunnery against {}", name(target)),
        Effect::Jammed => "jammed: its gunners roll twice and keep the worse".into(),
        Effect::Held { by, tether: None, .. } => format!("held fast by {}", name(by)),
        Effect::Held { by, tether: Some(hexes), .. } => {
            format!("anchored within {} of {}", count(hexes, "hex"), name(by))
        }
        Effect::FromAction { action, degree, subject } => from_action(names, ship, action, degree, subject),
        Effect::Disrupted => "disrupted targeting: −2 to its gunnery checks".into(),
        Effect::Fooled(by) => {
            format!("braced for {} to explode: −2 to scan it or lock on, and to Piloting beside it", name(by))
        }
        Effect::MayBoard(target) => format!("may send boarders into {} in the gunnery phase", name(target)),
        Effect::Secured(target) => format!("has {} made fast, and may send boarders", name(target)),
        Effect::Leading { member, aboard, system } => {
            format!("{} leads the next boarding attack, against {}'s {}", whom(member), name(aboard), spaced(system))
        }
        Effect::Subduing { member, against } => {
            let against = against.map_or("all the boarders".into(), |from| format!("{}'s boarders", name(from)));
            format!("{} leads the defence against {against}", whom(member))
        }
        Effect::AntipersonnelEmpty => "its antipersonnel weapon is empty".into(),
        Effect::Busted => "hit by a buster: power to the shields is 5 harder".into(),
        Effect::Suspended(quadrant, by) => {
            format!("suspended shields: restoring the {quadrant} quadrant is {by} harder")
        }
        Effect::Bugged => "bugged: no cloak can hide it".into(),
        Effect::Towed(by) => {
            format!("a gravity tether on {}: +2 speed straight towards it in the round after the hit", name(by))
        }
        Effect::GravityWell => "in a gravity well: half speed, maneuverability a step worse".into(),
        Effect::Hacked { by, penalty: 0, .. } | Effect::Hacked { by, checks: 0, .. } => {
            format!("hacked by {}: no computer", name(by))
        }
        Effect::Hacked { by, penalty, checks } => {
            format!(
                "hacked by {}: no computer, and {} to its first {} in a round",
                name(by),
                signed(-penalty),
                count(checks, "check")
            )
        }
        Effect::WeaponJammed(weapon) => {
            format!("its {} cannot fire in the round after the hit", names.weapon(ship, weapon))
        }
        Effect::Scrambled(false) => {
            "navigation scrambled: it keeps the worse of two rolls for the order of moving".into()
        }
        Effect::Scrambled(true) => "navigation scrambled: it keeps the worse of two rolls for all Piloting".into(),
        Effect::Numbed(from) => format!("numbed: −2 to its crew's actions from round {from}"),
        Effect::Smoldering { quadrant, dice, .. } => {
            format!("smoldering: {dice} more to its {quadrant} quadrant when that ends")
        }
        Effect::Spores(it) => format!("spores in the {}: another critical after each engineering phase", system(it)),
        Effect::Vandals { dice, .. } => format!("vandal drones: it loses {dice} hull as each gunnery phase begins"),
        Effect::MayTeleport(target, hexes) => format!("may teleport {} up to {}", name(target), count(hexes, "hex")),
        Effect::Teleporting(target, _, action) => {
            format!("will {} as the round ends", crew::fill(names, ship, action.at(target), action.row().phrase))
        }
        Effect::Countdown => "counting down to self-destruction".into(),
        Effect::Swallowed { by, dealt: 0 } => format!("swallowed by {}", name(by)),
        Effect::Swallowed { by, dealt } => format!("swallowed by {}, and has dealt {dealt} damage inside", name(by)),
        Effect::Accelerating(_) => "charging its emergency accelerator, with no shields or weapons".into(),
        Effect::Siphoning => "its powersap will divert power as the next round begins".into(),
        Effect::Exploded
        | Effect::Sapped
        | Effect::MayDock(..)
        | Effect::Feigned
        | Effect::Fallen(_)
        | Effect::FormerRole(..)
        | Effect::Identified(..)
        | Effect::WasDemanded(_)
        | Effect::TauntedBy(_)
        | Effect::TemporaryResolveSpent(_)
        | Effect::Patching(_)
        | Effect::Committed(..)
        | Effect::Scanned(..)
        | Effect::Hauled => return None,
    })
}

fn from_action(names: Names, ship: ShipId, action: Action, degree: Degree, subject: Subject) -> String {
    let row = action.row();
    let name = match subject {
        Subject::Whole => row.name.into(),
        Subject::Member(member) => format!("{} for {}", row.name, names.whom(ship, member)),
        Subject::Weapon(weapon) => format!("{} for the {}", row.name, names.weapon(ship, weapon)),
        Subject::Ship(target) => format!("{} against {}", row.name, names.ship(target)),
        Subject::Phase(phase) => format!("{} for the {phase} phase", row.name),
        Subject::Power(power) => return format!("a natural 20 on the power: {}", surge(power)),
    };
    match degree {
        Degree::Fumble => format!("{name}, failed by 10 or more: {}", row.fumble),
        Degree::Success => format!("{name}: {}", row.meaning),
        Degree::Critical => format!("a natural 20 on {name}: the ship {}", row.natural_20),
    }
}

fn surge(power: Power) -> &'static str {
    match power {
        Power::Engines => "turn distance −1",
        Power::Science => "science officers roll twice and keep the better",
        Power::Weapons => "damage dice that show 1 count as their highest face",
        Power::Shields => "twice the Shield Points",
    }
}

/// An effect in words, and how long it lasts.
pub fn timed(names: Names, ship: ShipId, TimedEffect { effect: it, until }: TimedEffect, round: u32) -> Option<String> {
    let end = until.map(|until| format!(", {}", working::until(until.saturating_sub(round) as i32)));
    Some(effect(names, ship, it)? + &end.unwrap_or_default())
}
