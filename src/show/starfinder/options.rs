//! What a Starfinder ship may do now, as orders that can be typed.

use super::boarding;
use super::crew::meaning_and_cost;
use crate::files::quoted;
use crate::files::starfinder::{Other, Verb};
use crate::rules::starfinder::{
    Action, Assignment, Attack, BoardingResult, Fight, Question, Role, Staffing, Timing, VolleyContext,
};
use crate::rules::{Game, ShipId, Working};
use crate::show::Wording;
use crate::show::common::{from_side, menu, other_sides};
use crate::show::working::{least, list};
use crate::words::Words;

pub fn options(fight: &Fight, ship: ShipId, question: Question) -> Vec<String> {
    let mut orders = Vec::new();
    match question {
        Question::Move => return moves(fight, ship),
        Question::Cloaked => {
            let creep = fight.creeping(ship).ok().map(|_| help(Verb::Other(Other::Creep)));
            let wait = ("pass".to_owned(), format!("{} stays hidden", fight.name(ship)));
            return menu(&Vec::from_iter([help(Verb::Other(Other::Decloak))].into_iter().chain(creep).chain([wait])))
                .collect();
        }
        Question::Deck => {
            let outcomes =
                BoardingResult::ALL.iter().map(|&it| (format!("deck {it}"), boarding::on_deck(it).to_lowercase()));
            let roll = ("next".to_owned(), "roll the boarding attack instead".to_owned());
            return menu(&Vec::from_iter(outcomes.chain([roll]))).collect();
        }
        Question::Engineering if fight.can_repeat(ship) => {
            orders.push(("again".to_owned(), "the crew do as they did before".into()));
        }
        Question::Gunnery => orders.extend(shots(fight, ship)),
        _ => {}
    }
    orders.extend(crew_actions(fight, ship));
    if question == Question::Engineering {
        orders.push((Verb::Other(Other::Role).usage(), "changes a role".into()));
        let hauls = fight.held_by(ship).filter(|&(held, _)| fight.check_haul(ship, held).is_ok());
        orders
            .extend(hauls.map(|(held, _)| (format!("haul {} pull|push", quoted(fight.name(held))), "2 hexes".into())));
    }
    orders.push(("pass".to_owned(), "or just give the next order".into()));
    menu(&orders).chain(extras(fight, ship)).collect()
}

pub fn verbs() -> Vec<String> {
    menu(&Vec::from_iter(Verb::ALL.iter().copied().map(help))).collect()
}

fn help(verb: Verb) -> (String, String) {
    (verb.usage(), verb.meaning().into())
}

/// An action that is open now. `needs` is the least that its die must show.
fn entry(action: Action, needs: Option<String>) -> (String, String) {
    (Verb::Action(action).usage(), needs.map(|needs| needs + ": ").unwrap_or_default() + &meaning_and_cost(action))
}

/// One line for each crew action that is open, with the captain's last. It gives the roll that the action needs if that
/// is the same for every choice of arguments.
fn crew_actions(fight: &Fight, ship: ShipId) -> Vec<(String, String)> {
    let mut actions = Action::ALL.to_vec();
    actions.sort_by_key(|action| action.is_for(Role::Captain));
    let line = |action| {
        let due = fight.crew_actions(ship, action).into_iter().filter(|&order| fight.is_time_for(ship, order));
        let open = due.filter_map(|order| fight.prepare(ship, order, Staffing::default(), Working::Skipped).ok());
        let needs: Vec<_> = open.map(|prepared| prepared.check.as_ref().map(least)).collect();
        let first = needs.first()?;
        Some(entry(action, first.clone().filter(|_| needs.iter().all(|it| it == first))))
    };
    // The open actions that are always there would double the list, so one line names them.
    let (routine, others): (Vec<_>, Vec<_>) =
        actions.iter().partition(|it| it.row().timing == Timing::RoundStart && it.is_open());
    let routine = Vec::from_iter(routine.into_iter().filter(|&action| line(action).is_some()));
    let routine =
        (!routine.is_empty()).then(|| ("help verbs".to_owned(), format!("the open actions: {}", list(routine, "and"))));
    others.into_iter().filter_map(line).chain(routine).collect()
}

fn shots(fight: &Fight, ship: ShipId) -> Vec<(String, String)> {
    let mut orders = vec![help(Verb::Other(Other::Fire))];
    if let Some(assignment) = fight.shooter(ship) {
        for solution in fight
            .foes(ship)
            .flat_map(|target| fight.firing_solutions(VolleyContext::of(ship, assignment.action), target))
        {
            let (arm, target) =
                (&fight.ships[ship].design.weapons[solution.weapon], quoted(fight.name(solution.target)));
            let needs =
                least(&fight.shot_check(Assignment { computer: false, ..assignment }, &solution, Working::Skipped));
            let order = format!("{} {} at {target}", assignment.action, arm.name);
            orders.push((order, format!("{needs}: {}, range {}", arm.damage, solution.distance)));
        }
    }
    orders.dedup();
    // The plain shots are listed above, one for each weapon.
    let special = Action::ALL.iter().copied().filter(|&action| action != Action::Shoot && !action.is_minor());
    let ready = |volley| fight.ready(ship, volley, Staffing::default()).is_ok();
    let open = special.filter(|&action| fight.volleys(ship, action).into_iter().any(ready));
    orders.into_iter().chain(open.map(|action| entry(action, None))).collect()
}

/// The pilot's push actions that are open. Rams are not among them, and are listed with their paths.
fn stunts(fight: &Fight, ship: ShipId) -> impl Iterator<Item = (String, String)> {
    let actions = Action::ALL.iter().copied().filter(|action| action.is_move() && action.is_push());
    actions.filter_map(move |action| {
        let assignment = fight.assign_helm(ship, action, Staffing::default()).ok()??;
        // The DC of a flyby depends on the enemy.
        let check = (!action.crosses_a_ship()).then(|| fight.piloting_check(assignment, None, Working::Skipped));
        (!fight.ways_to(ship, action).is_empty()).then(|| entry(action, check.flatten().as_ref().map(least)))
    })
}

fn extras(fight: &Fight, ship: ShipId) -> Option<String> {
    let (nodes, bonus) = (fight.nodes(ship), fight.ships[ship].design.computer.bonus);
    (nodes > 0)
        .then(|| format!("End an order `with computer` for +{bonus} ({nodes} left), or `by MEMBER` to say who acts."))
}

fn moves(fight: &Fight, ship: ShipId) -> Vec<String> {
    let (allowance, runs) = (fight.allowance(ship), fight.runs(ship));
    let mut orders = vec![(Verb::Action(Action::Fly).usage(), "with no path, it stays where it is".to_owned())];
    let mut passed_over = Vec::new();
    for target in fight.foes(ship) {
        let listed = orders.len();
        for (attack, verb) in [(Attack::Ram, "ram"), (Attack::Glancing, "glance")] {
            let ways = || runs.iter().filter(|run| run.target == target && run.approach.attack == attack);
            if let Some(run) = ways().min_by_key(|run| run.path.len()) {
                let (order, side) = (format!("{verb} {} {}", quoted(fight.name(target)), run.path), run.approach.side);
                let others = other_sides(side, ways().map(|run| run.approach.side));
                orders.push((order.trim_end().to_owned(), format!("{}{others}", from_side(side))));
            }
        }
        if orders.len() == listed {
            passed_over.push(target);
        }
    }
    orders.extend(stunts(fight, ship).chain(crew_actions(fight, ship)));
    if fight.ships[ship].design.weapons.iter().any(|weapon| weapon.is_direct_fire()) {
        orders.push((Verb::Other(Other::FreeAttack).usage(), "a standing order, at any time".into()));
    }
    let limits = format!(
        "Speed {}, turn distance {} ({} in a ram). A path is letters: F forward, L and R to turn.",
        allowance.speed,
        allowance.turn,
        allowance.ramming().turn
    );
    [limits]
        .into_iter()
        .chain(menu(&orders))
        .chain(extras(fight, ship))
        .chain(no_ram(fight, ship, &passed_over))
        .collect()
}

/// Why these enemies cannot be rammed on this move.
fn no_ram(fight: &Fight, ship: ShipId, targets: &[ShipId]) -> Vec<String> {
    let approach = |target| fight.approach(Attack::Ram, ship, target, fight.board.pose(ship), 1);
    let barred = targets
        .iter()
        .find_map(|&target| fight.attempt(ship, target, approach(target), Staffing::default(), Working::Skipped).err());
    if let Some(rule) = barred {
        return vec![fight.forbidden(rule).to_string()];
    }
    let (far, unmoved): (Vec<_>, Vec<_>) =
        targets.iter().partition(|&&target| fight.check_target(ship, target).is_ok());
    let groups = [("Out of a ram's reach", far), ("Not yet moved, so safe from a ram", unmoved)];
    let names = |ships: Vec<ShipId>| list(ships.into_iter().map(|ship| fight.name(ship)), "and");
    let groups = groups.into_iter().filter(|(_, ships)| !ships.is_empty());
    groups.map(|(why, ships)| format!("{why}: {}.", names(ships))).collect()
}
