//! Each Starfinder event in words.

use super::{Names, boarding, crew, damage, effects, equipment, refusals};
use crate::hex::Side;
use crate::rules::starfinder::{
    Action, Attack, CrewAction, Event, Haul, IdleProw, Movement, Outcome, TimedEffect, Verdict,
};
use crate::rules::{ShipId, Status};
use crate::show::common::from_side;
use crate::show::working::{capital, change, count, list, rolled, signed, spaced, stat_name, sum};
use crate::show::{Audience, Lines, events};

pub fn tell(names: Names, event: &Event, lines: &mut Lines) {
    let name = |ship| names.ship(ship);
    match *event {
        Event::Common(ref event) => events::tell(names, event, lines),

        Event::Attempt { ship, target, attack, side } => {
            lines.say("attempt", attempt(names, [ship, target], attack, side));
        }
        Event::Collision { damage, working } => lines.row("collision", "Collision", damage::collision(damage, working)),
        Event::ProwDamage { ref weapon, dice, total } => {
            lines.row("weapon_damage", "Prow", format!("{}, {weapon}", rolled(dice, total)));
        }
        Event::ProwIdle { ref weapon, idle, .. } => {
            let why = match idle {
                IdleProw::Wrecked => "the forward weapons are wrecked",
                IdleProw::TooLarge => "a capital weapon cannot harm a Tiny or Small ship",
                IdleProw::Drained => "a force prow needs forward shields",
            };
            lines.row("prow_idle", "Prow", format!("nothing from the {weapon}: {why}"));
        }
        Event::Recoil { ship, collision } => {
            lines.row("recoil", name(ship), format!("takes half of the {collision} collision damage"));
        }
        Event::Scraped { ship, dice, damage } => {
            lines.row("scraped", name(ship), format!("takes {damage}, the least of its prow's {dice}"));
        }
        Event::AttemptEnded { ship, target, attack, outcome, status } => {
            let mut text = met([name(ship), name(target)], attack, outcome, status[0]);
            for (ship, status) in [ship, target].into_iter().zip(status).filter(|&(_, now)| now != Status::Active) {
                text += &format!(" {} is {status}.", name(ship));
            }
            lines.say("outcome", text);
        }
        // The table sees the push on its map, and has just read of it.
        Event::Pushed { .. } if names.audience == Audience::Table => {}
        Event::Pushed { ship, to } => lines.say("pushed", format!("{} is now at {to}.", name(ship))),
        Event::Breached { ship, target } => {
            let (ship, target) = (name(ship), name(target));
            let text =
                format!("{target}'s hull is breached, so {ship} may send boarders in this round's gunnery phase");
            lines.row("boarding", "Boarding", text);
        }
        Event::Spines { ship, target } => {
            lines.say("spines", format!("{}'s spines strike back at {}", name(ship), name(target)));
        }
        Event::SpinesDamage { dice, total } => {
            lines.row("weapon_damage", "Damage", format!("{}, spines", rolled(dice, total)));
        }

        Event::WeaponDamage { ref weapon, dice, total } => {
            lines.row("weapon_damage", "Damage", format!("{}, {weapon}", rolled(dice, total)));
        }
        Event::DamageTotal { ship, ref damage } => {
            let floor = if damage.total < 0 { ", which counts as 0" } else { "" };
            lines.row("damage", name(ship), format!("takes {}{floor}", sum(damage)));
        }
        Event::Struck(ref hit) => {
            lines.row("struck", name(hit.ship), format!("{} damage: {}", hit.damage, damage::struck(hit)));
            damage::criticals_due(hit).into_iter().for_each(|due| lines.row("criticals_due", name(hit.ship), due));
        }
        Event::SeenStruck { ship, damage, quadrant, harmed, status: [was, now] } => {
            let hull = if harmed { "its hull is hit" } else { "its hull is unharmed" };
            let status = if was == now { String::new() } else { format!("; {now}") };
            lines.row("struck", name(ship), format!("{damage} damage to its {quadrant} quadrant: {hull}{status}"));
        }
        Event::Critical { ship, die, rolled, row, worsened, hull_lost } => {
            lines.row("critical", name(ship), damage::critical(die, [rolled, row], worsened, hull_lost));
        }
        Event::SeenCritical { ship } => lines.row("critical", name(ship), "suffers a critical"),
        Event::Bulkheads { ship, ref dice, chance, held } => {
            let text =
                format!("bulkheads cancel {held} of them: {} (d100), needing {chance} or less", list(dice, "and"));
            lines.row("bulkheads", name(ship), text);
        }
        Event::ShieldsDrained { ship, arc, shields } => {
            lines.row("drained", name(ship), change(format!("its force field drains the {arc} shields"), shields));
        }
        Event::ShieldsOverdrawn { ship, arc, points } => {
            let text =
                format!("the field had {points} of its {arc} shields first, so what they stopped now goes through");
            lines.row("drained", name(ship), text);
        }
        Event::WeaknessRoll { die, chance, .. } => {
            lines.row("weakness", "Weak spot", format!("{die} (d100), needing {chance} or less"));
        }
        Event::DeflectorTorn { ship, lost } => {
            lines.row("deflector", name(ship), format!("every DV falls by {lost} (1d4)"));
        }

        Event::HelmPhase {} => lines.say("phase", "Helm phase"),
        Event::Stunt { ship, member, action, target } => {
            lines.say("action", crew::narration(names, ship, member, CrewAction { target, ..action.alone() }));
        }
        Event::StuntLeeway { ship, action } => {
            let how = if names.audience == Audience::Terminal { "`place` it" } else { "move it by hand" };
            lines.row("for_gm", "For the GM", format!("{} {}; {how} if it does", name(ship), action.row().natural_20));
        }
        Event::FreeAttack { ship, target, ref weapon } => {
            lines.say(
                "free_attack",
                format!("{} takes a free attack on {} with its {weapon}", name(ship), name(target)),
            );
        }
        Event::NoFreeAttack { ship, target, held } => {
            let why = match held {
                Some(true) => "holds its fire",
                Some(false) => "no gunner and weapon that can take it",
                None => "does not fire",
            };
            lines.say("free_attack", format!("{} has a free attack on {}, but {why}.", name(ship), name(target)));
        }
        Event::Drifted { ship, hexes, to } => {
            let to = names.typed(|| format!(" to {to}"));
            lines.say("drifted", format!("{}, disabled, drifts {}{to}.", name(ship), count(hexes, "hex")));
        }
        Event::AsteroidEntered { ship, hex } => {
            lines.say(
                "asteroid",
                format!("{} flies at the asteroid{}", name(ship), names.typed(|| format!(" in {hex}"))),
            );
        }
        Event::HitAsteroid { ship, damage, quadrant, to_port } => {
            let side = if to_port { "port" } else { "starboard" };
            let text = format!("takes {damage} (4d6) on its {quadrant} quadrant, turns to {side} and stops");
            lines.row("aground", name(ship), text);
        }
        Event::Hauled { ship, target, haul, to } => {
            let (verb, to) = (if haul == Haul::Pull { "pulls" } else { "pushes" }, names.typed(|| format!(" to {to}")));
            lines.say("hauled", format!("{}'s tractor beam {verb} {}{to}.", name(ship), name(target)));
        }
        Event::Freed { ship, from } => lines.say("freed", format!("{} is free of {}.", name(ship), name(from))),

        Event::CrewAction { ship, member, order } => lines.say("action", crew::narration(names, ship, member, order)),
        Event::RoleChanged { ship, member, was, now, change } => {
            let who = names.own_name(ship, member).map_or_else(|| format!("The {}", spaced(was)), String::from);
            let ranks =
                if change == 0 { String::new() } else { format!(" The pilot's ranks change AC and TL by {change:+}.") };
            lines.say("role", format!("{who} of {} is now {}.{ranks}", name(ship), spaced(now)));
        }
        Event::Natural20 { ship, action } => {
            lines.row("natural_20", "Natural 20", format!("{} {}", name(ship), action.row().natural_20));
        }
        Event::Deceiving { ship, target } => {
            lines.say("action", format!("{} checks whether {} is about to explode", name(target), name(ship)))
        }
        Event::GmCheck { ship, member, ref skill } => {
            lines.say(
                "action",
                format!("{} makes the {} check that the GM calls for", names.who(ship, member), spaced(skill)),
            );
        }
        Event::Rewarded { ref modifier, .. } => {
            lines.row(
                "effect",
                &modifier.label,
                format!("{} to {}", signed(modifier.amount), stat_name(modifier.stat)),
            );
        }
        Event::ResolveSpent { left, .. } => lines.row("resolve", "Resolve", format!("1 point spent, {left} left")),
        Event::RoutineRepeated { ship } => lines.say("again", format!("{}'s crew do as they did before.", name(ship))),
        Event::ActionSkipped { ship, action, why } => {
            lines.say(
                "skipped",
                format!("{} leaves out {}. {}", name(ship), spaced(action), refusals::skipped(names, why)),
            );
        }
        Event::Passed { ship, phase } => lines.say("pass", crew::passed(name(ship), phase)),
        Event::PassedOver { ship } => {
            lines.say("pass", format!("{} could still fire, and is passed over.", name(ship)))
        }
        Event::FreeAttackOrder { ship, hold, ref weapon } => {
            let weapon = weapon.as_deref().unwrap_or("best weapon");
            let plan = if hold { "no free attacks".into() } else { format!("free attacks with its {weapon}") };
            lines.say("standing_order", format!("{} will make {plan}.", name(ship)));
        }
        Event::DurationRoll { rounds } => lines.row("rounds", "Rounds", format!("{rounds} (1d4)")),
        Event::EffectGained { ship, effect, until, round } => {
            lines.row(
                "effect",
                name(ship),
                effects::timed(names, ship, TimedEffect { effect, until }, round).unwrap_or_default(),
            );
        }
        Event::EffectsLifted { ship } => {
            lines.say("gm", format!("The GM lifts every passing effect from {}.", name(ship)))
        }
        Event::Revealed { ship, side } => {
            lines.say("gm", format!("The GM shows {} to {}, as a full scan would.", name(ship), names.side(side)));
        }
        Event::ShieldsChanged { ship, before, after } => lines.row("shields", name(ship), crew::shields(before, after)),
        Event::PatchProgress { ship, system, done, needed } => {
            let text = format!("{done} of the {needed} actions that the {} patch takes", damage::system(system));
            lines.row("patch", name(ship), text);
        }
        Event::Patched { ship, system, state } => {
            lines.row("patch", name(ship), format!("{} now {state}", damage::system(system)));
        }
        Event::Scanned { ship, ref found, .. } => {
            found.iter().for_each(|item| lines.row("scan", name(ship), crew::scan_item(item)));
        }

        Event::Fired { ship, member, action: Action::ActivateEcm, ref weapon, target, range } => {
            lines.say(
                "fires",
                format!("{} turns the {weapon} on {}, range {range}", names.who(ship, member), name(target)),
            );
        }
        Event::Fired { ship, member, action, ref weapon, target, range } => {
            let how = if action == Action::Shoot { String::new() } else { format!(" ({})", spaced(action)) };
            let who = names.who(ship, member);
            lines.say("fires", format!("{who} fires the {weapon} at {}, range {range}{how}", name(target)));
        }
        Event::AlsoTargeted { ship, range } => {
            lines.row("caught", name(ship), format!("is in its way, at range {range}"))
        }
        Event::BeamStopped { ship } => lines.row("beam_stopped", name(ship), "stops the beam"),
        Event::StoppedByShields { ship, quadrant, property } => {
            lines.row("blocked", name(ship), format!("its {quadrant} shields stop the {property}"));
        }
        Event::EmpRoll { die } => lines.row("emp", "System", format!("{die} (d100)")),
        Event::Irradiated { ship, level, rounds } => {
            let text =
                format!("{}'s living crew suffer {level} radiation for {}", name(ship), count(rounds as i32, "round"));
            lines.row("for_gm", "For the GM", text);
        }
        Event::LeftToGm { ref weapon, ref properties } => {
            lines.row("for_gm", "For the GM", format!("apply the {weapon}'s {}", list(properties, "and")));
        }
        Event::ProjectileTracks { ship, ref weapon, target, there } => {
            let (shot, target) = (format!("The shot from {}'s {weapon}", name(ship)), name(target));
            lines.say(
                "tracks",
                if there { format!("{shot} tracks {target}") } else { format!("{shot} has lost {target}.") },
            );
        }
        Event::QuantumReroll {} => lines.row("projectile", "Projectile", "is quantum, so it checks once more"),
        Event::ProjectileFlies { to, speed, left } => {
            let to = names.typed(|| format!(" to {to}"));
            lines.row("projectile", "Projectile", format!("flies {speed}{to}, {} short", count(left, "hex")));
        }
        Event::ProjectileLost {} | Event::ShotDown {} => lines.row("projectile", "Projectile", "is destroyed"),
        Event::PointDefence { ship, ref weapon } => {
            lines.row("point_defence", name(ship), format!("turns its {weapon} on the projectile"));
        }

        Event::OrganStruck { ship, die, ref organ, harms, worsened } => {
            lines.row("critical", name(ship), equipment::organ_struck(die, organ, harms, worsened));
        }
        Event::DazeRoll { ship, die, chance } => {
            let outcome = if die <= chance { "the action fails" } else { "it can act" };
            lines.row("daze", name(ship), format!("is dazed: {die} (d100), failing on {chance} or less, so {outcome}"));
        }
        Event::ShortDurationRoll { rounds } => lines.row("rounds", "Rounds", format!("{rounds} (1d3)")),
        Event::EffectEnded { ship, effect } => {
            lines.row(
                "effect",
                name(ship),
                format!("this ends: {}", effects::effect(names, ship, effect).unwrap_or_default()),
            );
        }
        Event::PropertyDamage { property, dice, total, .. } => {
            lines.row("weapon_damage", "Damage", format!("{}, {property}", rolled(dice, total)));
        }
        Event::LastingDamage { ship, property } => {
            lines.say("lasting", equipment::lasting_damage(name(ship), property))
        }
        Event::CrewHarmed { ship, damage } => {
            lines.row(
                "for_gm",
                "For the GM",
                format!("everyone living aboard {} takes {damage} damage, and the undead heal as much", name(ship)),
            );
        }
        Event::Blowback { ship, damage } => {
            lines.row("blowback", name(ship), format!("takes half of its own {damage} damage"))
        }
        Event::PodExplodes { ship, ref weapon, least, shots } => {
            lines.say(
                "explosion",
                format!("{}'s {weapon} explodes, for {least} × {}", name(ship), count(shots, "shot")),
            );
        }
        Event::Explodes { ship, hp } => {
            lines.say(
                "explosion",
                format!("{} explodes, and deals half of its {hp} hull to each ship beside it", name(ship)),
            );
        }
        Event::FiresUnmanned { ship, ref weapon, target, from } => {
            let (ship, target) = (name(ship), name(target));
            lines.say(
                "shot",
                match from {
                    None => format!("{ship}'s {weapon} fires by itself at {target}"),
                    Some(kind) => format!("A {} from {ship}'s {weapon} attacks {target}", spaced(kind)),
                },
            );
        }
        Event::DevicesPlaced { ship, kind, ref hexes } => {
            lines.say("device", equipment::placed(names, ship, kind, hexes))
        }
        Event::DeviceMoved { ship, kind, to } => {
            lines.say("device", format!("{}'s {} closes in{}.", name(ship), spaced(kind), equipment::at(names, &[to])));
        }
        Event::DeviceTargeted { kind, hex, .. } => {
            lines.row("device", "Target", format!("the nearest {}{}", spaced(kind), equipment::at(names, &[hex])));
        }
        Event::DeviceHurt { kind, hull, .. } => {
            lines.row(
                "device",
                capital(&spaced(kind)),
                if hull == 0 { "is gone".into() } else { format!("has {hull} hull left") },
            );
        }
        Event::PhasedOut { ship } => {
            lines.row("quantum", name(ship), "phases out, so the attack is rolled again and the lower roll counts")
        }
        Event::Teleported { ship, to } => {
            lines.say("teleport", format!("{} is teleported, and appears {}.", name(ship), names.pose(to)))
        }
        Event::Accelerated { ship } => {
            lines.say("escape", format!("{}'s emergency accelerator takes it out of the fight.", name(ship)))
        }
        Event::Launched { ship, carrier, to } => {
            lines.say("launch", format!("{} launches from {}, and is {}.", name(ship), name(carrier), names.pose(to)));
        }
        Event::Docked { ship, carrier } => lines.row("dock", name(ship), format!("goes aboard {}", name(carrier))),
        Event::LostWithCarrier { ship, carrier } => {
            lines.say("dock", format!("{} was aboard {}, and shares its fate.", name(ship), name(carrier)));
        }
        Event::Decloaked { ship, at, found } => {
            let how = found.map_or("drops its cloak".into(), |by| format!("is found by {}", name(by)));
            lines.say("cloak", format!("{} {how}, and is {}.", name(ship), names.pose(at)));
        }
        Event::Reminder { ship, names: ref things } => {
            lines.say("for_gm", format!("{} has these for the GM to apply: {}.", name(ship), things.join("; ")));
        }

        Event::Boarded { ship, aboard, boarders } => {
            lines.row("boarded", name(aboard), format!("is boarded by {}", boarding::force(names, ship, boarders)));
        }
        Event::BoardingPassedOver { ship } => {
            lines.say("pass", format!("{} could still send boarders, and is passed over.", name(ship)));
        }
        Event::PodLaunched { boarders, .. } => {
            lines.row("projectile", "Pod", format!("carries {}", count(boarders, "boarder")))
        }
        Event::ListedCrew { ship, crew } => {
            lines.row(
                "note",
                name(ship),
                format!("has no complement given, so its listed crew of {crew} are everyone aboard"),
            );
        }
        Event::BoardingAttack { ship, aboard, boarders, parties } => {
            lines.say("boarding_attack", boarding::attack(names, [ship, aboard], boarders, parties));
        }
        Event::DeckFight { ship, aboard, ratings } => boarding::deck_fight(names, [ship, aboard], ratings, lines),
        Event::DeckOutcome { aboard, result, .. } => {
            let outcome = boarding::on_deck(result).to_lowercase();
            lines.say("deck_fight", format!("In the fight on the deck of {}, {outcome}", name(aboard)));
        }
        Event::BoardingEnded { result, pathogen, .. } => {
            lines.row("boarding", "Outcome", boarding::result(result, pathogen))
        }
        Event::Casualties { ship, lost, left, complement } => {
            lines.row(
                "casualties",
                name(ship),
                format!("loses {lost}, and {left} of its {complement} can still fight"),
            );
        }
        Event::BoardersLost { ship, lost, left } => {
            lines.row(
                "casualties",
                name(ship),
                format!("loses {}, which leaves {left} in that party", count(lost, "boarder")),
            );
        }
        Event::LeaderFell { ship, member } => {
            lines.row("casualties", name(ship), format!("loses {}, who led the party", names.whom(ship, member)));
        }
        Event::PathogenLeft { thirds, .. } => {
            lines.row("casualties", "Pathogen", format!("has {} left", count(thirds, "third")))
        }
        Event::PartyEnded { ship, aboard, boarders, lost } => {
            let fate = if lost { "is lost with" } else { "comes back from" };
            lines.say("boarding", format!("{}'s party of {boarders} {fate} {}.", name(ship), name(aboard)));
        }
        Event::Captured { ship, by, joins } => {
            let fate =
                joins.map_or("is out of the fight".into(), |side| format!("now fights for {}", names.side(side)));
            lines.row("captured", name(ship), format!("is captured by {}, and {fate}", name(by)));
        }
    }
}

pub fn attempt(names: Names, [ship, target]: [ShipId; 2], attack: Attack, side: Side) -> String {
    let verb = match attack {
        Attack::Ram => "rams",
        Attack::Glancing => "aims a glancing blow at",
    };
    format!("{} {verb} {} {}", names.ship(ship), names.ship(target), from_side(side))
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
