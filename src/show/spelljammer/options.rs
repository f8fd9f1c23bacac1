//! What a Spelljammer ship may do now, as orders that can be typed.

use std::cmp::Reverse;

use super::events::verb;
use super::{crash_warning, crew, refusals};
use crate::files::quoted;
use crate::rules::spelljammer::{
    Attack, AttackRoll, Boarding, Fight, Order, Question, Run, Verb, ramming_sr, relative_sr as passing, rolls,
};
use crate::rules::{Decision, Game, Referee, ShipId, Status, Step, WeaponId, Working};
use crate::show::common::{from_side, menu, other_sides};
use crate::show::working::{list, needs, terms};
use crate::show::{Audience, Wording};
use crate::words::Words;

/// An order, and what it does.
type MenuItem = (String, String);

pub fn verbs() -> Vec<String> {
    menu(&Vec::from_iter(Verb::ALL.iter().copied().map(help))).collect()
}

fn help(verb: Verb) -> MenuItem {
    (verb.usage(), verb.row().meaning.into())
}

pub fn answers(fight: &Fight, Decision { ship, question, .. }: Decision<Question>) -> Vec<String> {
    let order = |verb: &str, meaning: String| (verb.to_owned(), meaning);
    let entries = match question {
        Question::Turn => return turn(fight, ship),
        Question::React { on, kind, .. } => {
            let check = fight.swing(rolls::REACTION, Attack::Ram, ship, on, Working::Shown).check;
            let meaning =
                format!("{} {}, with its one reaction of the round: {}", verb(kind), fight.name(on), needs(&check));
            vec![order("react", meaning), order("decline", "keep the reaction".into())]
        }
        Question::Resist { against } => {
            let [pull, hold] = [against, ship].map(|ship| {
                let (bonus, advantage) = fight.grip(ship, Working::Shown);
                format!("d20{}{}", terms(&bonus), if advantage { " with advantage" } else { "" })
            });
            let alone = needs(&fight.release(against, ship, Working::Shown));
            vec![
                order("resist", format!("{hold}, against {pull}; a tie holds")),
                order("decline", format!("{} rolls {alone}", fight.name(against))),
            ]
        }
        Question::Fire { .. } => {
            let shots = fight.legal().into_iter().filter_map(|it| crew_entry(fight, ship, it));
            shots.chain([help(Verb::HoldFire)]).collect()
        }
        Question::Deck { with } => {
            let record = |aboard| {
                let name = fight.name(aboard);
                [
                    (Boarding::HelmTaken, format!("boarders hold {name}'s helm, so it cannot move")),
                    (Boarding::Captured, format!("{name} is out of the fight")),
                    (Boarding::Repelled, format!("{name}'s deck and helm are cleared of boarders")),
                ]
                .map(|(outcome, meaning)| (format!("deck {outcome} {}", quoted(name)), meaning))
            };
            [with, ship]
                .into_iter()
                .flat_map(record)
                .chain([("next".into(), "nothing is settled yet".into())])
                .collect()
        }
    };
    menu(&entries).collect()
}

/// The line for an order to the crew that rolls dice. Any other order has none.
fn crew_entry(fight: &Fight, ship: ShipId, order: Order) -> Option<MenuItem> {
    Some(match order {
        Order::Fire { target: Some(target), weapon: None } => {
            let bearing = fight.bearing(ship, fight.distance(ship, target)).map(|(weapon, _)| weapon);
            (
                format!("fire {}", quoted(fight.name(target))),
                format!("all that bears: {}", crew::weapons(fight, ship, bearing)),
            )
        }
        Order::Fire { target, weapon } => {
            let (weapon, gun, target) = fight.next_shot(ship, target, weapon)?;
            let (name, shot) =
                (&fight.ships[ship].design.weapons[weapon].name, fight.shot(ship, &gun, target, Working::Shown));
            let words = format!("fire {} {}", quoted(fight.name(target)), quoted(name));
            (words, format!("{}; {}", needs(&shot.check), crew::harm(&gun)))
        }
        Order::Grapple { target, .. } => {
            let relative_sr = fight.passing(ship, target, &mut Referee::idle());
            (format!("grapple {}", quoted(fight.name(target))), throw(fight, ship, target, relative_sr))
        }
        Order::Douse => {
            ("douse".into(), format!("put out a fire: {}", needs(&fight.douse_check(ship, Working::Shown).ok()?)))
        }
        Order::Fly(_)
        | Order::Attack { .. }
        | Order::React
        | Order::Resist
        | Order::Decline
        | Order::Release
        | Order::LeaveHelm
        | Order::TakeHelm(_)
        | Order::HoldFire
        | Order::Guns(_)
        | Order::Hooks(_)
        | Order::Deck { .. }
        | Order::Takes(_)
        | Order::TakesHitPoints(_) => return None,
    })
}

pub(super) fn throw(fight: &Fight, ship: ShipId, target: ShipId, relative_sr: i32) -> String {
    let throw = fight.throw(ship, target, relative_sr, Working::Shown);
    format!("{}; each rolls {}", crew::throw(throw.throwers, throw.needed), needs(&throw.check))
}

/// The way into a target's hex that gives lines their best chance.
fn gentlest_run(fight: &Fight, ship: ShipId, target: ShipId) -> Option<MenuItem> {
    fight.check_throw(ship, target).ok()?;
    let closing = |run: &Run| {
        let speeds = [run.speed, fight.ships[target].now.speed];
        passing(run.side, speeds, fight.board.rulings, &mut Referee::idle()).abs()
    };
    let run = fight.runs_at(ship, target).into_iter().min_by_key(closing)?;
    let order = format!("grapple {} {}", quoted(fight.name(target)), run.path);
    Some((order, throw(fight, ship, target, closing(&run))))
}

/// What is easy to miss: an obstacle dead ahead, shots that other ships have, and weapons that are not automated.
fn reminders(fight: &Fight, ship: ShipId) -> Vec<String> {
    let fastest = fight.allowance(ship).map_or(0, |allowance| *allowance.speeds().end());
    let ahead = fight.obstacle_on(ship, &std::iter::repeat_n(Step::Forward, fastest as usize).collect());
    let ahead =
        ahead.map(|(steps, hex)| format!("Step {} straight ahead would meet the obstacle at {hex}.", steps + 1));
    let others = fight.board.ids().filter(|&other| other != ship && fight.status(other) == Status::Active);
    let shots = others.filter(|&other| fight.next_shot(other, None, None).is_some());
    let shots = Some(list(shots.map(|other| format!("`{} fire`", quoted(fight.name(other)))), "or"));
    let shots =
        shots.filter(|shots| !shots.is_empty()).map(|shots| format!("Out of turn, with an enemy in range: {shots}."));
    let (design, now) = (&fight.ships[ship].design, &fight.ships[ship].now);
    let by_hand = WeaponId::all(&design.weapons).filter(|&it| design.weapons[it].gun.is_none() && !now.is_damaged(it));
    let by_hand = Some(crew::weapons(fight, ship, by_hand)).filter(|names| !names.is_empty());
    let by_hand = by_hand.map(|names| format!("The GM fires by hand, for lack of figures: {names}."));
    ahead.into_iter().chain(shots).chain(by_hand).collect()
}

fn turn(fight: &Fight, ship: ShipId) -> Vec<String> {
    let order = |words: &str, meaning: &str| (words.to_owned(), meaning.to_owned());
    let (limits, fly) = match fight.allowance(ship) {
        Ok(allowance) => {
            let ((least, most), mc) = (allowance.speeds().into_inner(), allowance.mc);
            let limits = format!(
                "Speed {}; it may declare {least} to {most}. MC {mc} {}.",
                allowance.speed,
                refusals::turning(mc)
            );
            (limits, order(&Verb::Fly.usage(), "F forward, B astern, L and R to turn; the path's cost is the speed"))
        }
        Err(rule) => (fight.forbidden(rule).to_string(), order("fly", "let the turn pass")),
    };
    let (mut orders, mut notes) = (vec![fly], Vec::new());
    let runs = fight.runs(ship);
    for target in fight.foes(ship) {
        let ways = || runs.iter().filter(|run| run.target == target);
        let sr = |run: &Run| ramming_sr(run.side, [run.speed, fight.ships[target].now.speed], fight.board.rulings);
        let rams = ways().filter_map(|run| Some((sr(run)?, run)));
        let Some((relative_sr, run)) = rams.min_by_key(|&(relative_sr, run)| (Reverse(relative_sr), run.path.len()))
        else {
            continue;
        };
        let AttackRoll { kind, check, .. } = fight.swing(rolls::ATTACK, Attack::Ram, ship, target, Working::Shown);
        let others = other_sides(run.side, ways().map(|run| run.side));
        let meaning =
            format!("a {kind} {} at relative SR {relative_sr}; {}{others}", from_side(run.side), needs(&check));
        orders.push(order(&format!("ram {} {}", quoted(fight.name(target)), run.path), &meaning));
        let rock = fight.obstacle_on(ship, &run.path);
        notes.extend(rock.map(|(_, hex)| format!("After a miss, {} meets the obstacle at {hex}.", run.path)));
        notes.extend(crash_warning(fight, ship, target, relative_sr, Audience::Terminal));
    }
    if orders.len() > 1 {
        orders.push(help(Verb::Shear));
    } else if fight.allowance(ship).is_ok() && fight.partner(ship).is_none() {
        let barred = fight.foes(ship).find_map(|target| fight.check_target(ship, target).err());
        notes.push(
            barred.map_or("No enemy can be rammed on this turn.".into(), |refusal| fight.refusal(refusal).to_string()),
        );
    }
    orders.extend(fight.foes(ship).filter_map(|target| gentlest_run(fight, ship, target)));
    orders.extend(fight.crew_orders(ship).filter_map(|order| crew_entry(fight, ship, order)));
    if fight.guns(ship).next().is_some() {
        let standing = format!("for now its gunners {}", crew::standing(fight.standing(ship)));
        orders.push(order(&Verb::Guns.usage(), &standing));
    }
    notes.extend(reminders(fight, ship));
    orders.extend(fight.helmsman_orders(ship).map(|it| help(it.verb())));
    [limits].into_iter().chain(menu(&orders)).chain(notes).collect()
}
