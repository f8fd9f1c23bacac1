//! What a Spelljammer ship may do now, as orders that can be typed.

use std::cmp::Reverse;

use super::events::verb;
use super::{crash_warning, refusals};
use crate::hex::Side;
use crate::rules::spelljammer::{Attack, Fight, Helmsman, Kind, Pull, Question, closing};
use crate::rules::{Decision, Game, Referee, ShipId, Status};
use crate::show::Shown;
use crate::show::common::{enemies, from_side, menu, other_sides, typed};

pub fn answers(fight: &Fight, Decision { ship, question, .. }: Decision<Question>) -> Vec<String> {
    let me = typed(fight.name(ship));
    let [yes, no] = match question {
        Question::Turn => return turn(fight, ship),
        Question::React { on, kind, .. } => [
            ("react", format!("{} {}, with its one reaction of the round", verb(kind), fight.name(on))),
            ("decline", "keep the reaction".into()),
        ],
        Question::Resist { against } => [
            ("resist", "both helmsmen roll, and a tie holds".into()),
            ("decline", format!("{} rolls against {}'s AC", fight.name(against), fight.name(ship))),
        ],
    };
    menu(&[yes, no].map(|(verb, meaning)| (format!("{me} {verb}"), meaning))).collect()
}

fn turn(fight: &Fight, ship: ShipId) -> Vec<String> {
    let me = typed(fight.name(ship));
    let order = |words: &str, meaning: &str| (format!("{me} {words}"), meaning.to_owned());
    let (limits, fly) = match fight.allowance(ship) {
        Ok(allowance) => {
            let ((least, most), mc) = (allowance.speeds().into_inner(), allowance.mc);
            let limits = format!(
                "Speed {}; it may declare {least} to {most}. MC {mc} {}.",
                allowance.speed,
                refusals::turning(mc)
            );
            (limits, order("fly PATH", "F forward, B astern, L and R to turn; the path's cost is the speed"))
        }
        Err(rule) => (refusals::forbidden(fight, rule), order("fly", "let the turn pass")),
    };
    let (mut orders, mut notes) = (vec![fly], Vec::new());
    let runs = fight.runs(ship);
    for target in enemies(fight, ship).filter(|&target| fight.status(target) == Status::Active) {
        let ways = || runs.iter().filter(|run| run.target == target);
        let rams = ways()
            .filter_map(|run| Some((relative_sr(fight, [run.speed, fight.ships[target].now.speed], run.side)?, run)));
        let Some((relative_sr, run)) = rams.min_by_key(|&(relative_sr, run)| (Reverse(relative_sr), run.path.len()))
        else {
            continue;
        };
        let kind = Kind::of(Attack::Ram, &fight.ships[ship].design, &fight.ships[target].design);
        let others = other_sides(run.side, ways().map(|run| run.side));
        let meaning = format!("a {kind} {} at relative SR {relative_sr}{others}", from_side(run.side));
        orders.push(order(&format!("ram {} {}", typed(fight.name(target)), run.path), &meaning));
        notes.extend(crash_warning(fight, ship, target, relative_sr));
    }
    if orders.len() > 1 {
        orders.push(order("shear TARGET PATH", "as a ram, but a hit costs the target a step of MC"));
    } else if fight.allowance(ship).is_ok() && fight.partner(ship).is_none() {
        let mut active = enemies(fight, ship).filter(|&target| fight.status(target) == Status::Active);
        let barred = active.find_map(|target| fight.check_target(ship, target).err());
        notes.push(barred.map_or("No enemy can be rammed on this turn.".into(), |refusal| fight.refusal(&refusal)));
    }
    match fight.ships[ship].now.helmsman {
        Helmsman::Seated => {
            if fight.partner(ship).is_some() && fight.pull == Pull::Untried {
                orders.push(order("release", "try to break free, once a turn, before moving"));
            }
            orders.push(order("leave-helm", "stop, and end the turn"));
        }
        Helmsman::Absent => orders.push(order("take-helm", "control comes in 1d8 rounds")),
        Helmsman::Taking(_) => {}
    }
    [limits].into_iter().chain(menu(&orders)).chain(notes).collect()
}

/// `None` where it is too low for a ram.
fn relative_sr(fight: &Fight, speeds: [i32; 2], side: Side) -> Option<i32> {
    let (relative_sr, rams) = closing(side, speeds, fight.board.rulings, &mut Referee::idle());
    rams.then_some(relative_sr)
}
